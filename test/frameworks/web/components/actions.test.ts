import { describe } from 'vitest'
import { testLiteralEdits } from '../../../support/expect-impact.ts'

describe('actions that are grouped in an object', () =>
  testLiteralEdits(
    {
      'Cart.jsx': `import { create } from 'zustand'
        const useCart = create(() => ({ actions: { add: () => 'GROUPED', clear: () => 'SELECTED' } }))
        const useActions = () => useCart((state) => state.actions)
        export function Cart() {
          const { actions } = useCart()
          const { clear } = useActions()
          return <p><button onClick={() => actions.add()}>Add</button><button onClick={() => clear()}>Clear</button></p>
        }`,
      'List.vue': `<script setup>
        import { reactive } from 'vue'
        const rows = reactive({ open: false, remove() { return 'REACTIVE' }, show() { rows.open = true } })
        </script>
        <template><a @click="rows.remove()">Remove</a><a @click="rows.show()">Show</a></template>`,
    },
    {
      GROUPED: ['high click "Add" in Cart'],
      SELECTED: ['high click "Clear" in Cart'],
      REACTIVE: ['high click "Remove" in List'],
    },
  ))

describe('callbacks invoked by a React control', () =>
  testLiteralEdits(
    {
      'Cart.jsx': `import { Route } from 'react-router-dom'
        import { Formik } from 'formik'
        const rules = { name: 'RULE' }
        const renderAmount = (name, update) => <input aria-label="Amount" onChange={() => { update(name) }} />
        const Line = ({ update }) => <p>{renderAmount('amount', update)}</p>
        function Cart() {
          const update = () => 'UPDATE'
          return <Formik validationSchema={rules} onSubmit={() => {}}><Line update={update} /></Formik>
        }
        export const routes = <Route path="/cart" element={<Cart />} />`,
    },
    {
      UPDATE: ['high change "Amount" in renderAmount'],
      RULE: ['high page /cart', 'high submit Formik in Cart'],
    },
  ))

describe('action creators that are bound for every component', () =>
  testLiteralEdits(
    {
      'cart.js': `export const add = () => 'ADD'
        export const load = () => 'LOAD'`,
      'actions.js': `import { bindActionCreators } from 'redux'
        import * as cart from './cart'
        export default function bind(dispatch) { return bindActionCreators({ ...cart }, dispatch) }`,
      'App.jsx': `import { useEffect } from 'react'
        import { connect } from 'react-redux'
        import { Route } from 'react-router-dom'
        import actions from './actions'
        const Row = ({ addItem }) => <button onClick={() => addItem()}>Add</button>
        const Shop = (props) => <Row addItem={props.add} />
        const Cart = ({ load }) => { useEffect(() => { load() }, []) }
        const ShopPage = connect(null, actions)(Shop)
        const CartPage = connect(null, actions)(Cart)
        export const routes = [<Route path="/shop" component={ShopPage} />, <Route path="/cart" component={CartPage} />]`,
    },
    { ADD: ['high click "Add" in Row'], LOAD: ['high page /cart'] },
  ))

describe('action creators that a component binds', () =>
  testLiteralEdits(
    {
      'cart.js': `export const add = () => 'BOUND'`,
      'actions.js': `export * from './cart'`,
      'Shop.jsx': `import { bindActionCreators } from 'redux'
        import { Route } from 'react-router-dom'
        import * as actions from './actions'
        function Shop({ dispatch }) {
          const { add } = bindActionCreators(actions, dispatch)
          return <button onClick={() => { add(); close() }}>Add</button>
        }
        export const routes = <Route path="/shop" component={Shop} />`,
    },
    { BOUND: ['high click "Add" in Shop'] },
  ))

describe('a Vue form in an application that auto-imports Vue', () =>
  testLiteralEdits(
    {
      'package.json': '{ "name": "shop" }',
      'main.js': `import 'vue'
        import App from './App.vue'
        createApp(App).mount('#app')`,
      'App.vue': `<template>
          <el-form ref="form" :rules="rules">
            <el-select placeholder="Owner" :remote-method="search" /><el-button @click="save">Save</el-button>
          </el-form>
        </template>
        <script>
        const check = () => 'VALIDATOR'
        export default {
          data() { return { rules: { owner: [{ validator: check }] } } },
          methods: { search() { return 'REMOTE' }, save() { this.$refs.form.validate() } },
        }
        </script>`,
    },
    {
      REMOTE: ['high remote-method "Owner" in App'],
      VALIDATOR: ['high click "Save" in App', 'high open shop (App)'],
    },
  ))

describe("a mutation's callback reaches only the callers of that mutation", () =>
  testLiteralEdits(
    {
      'Cart.jsx': `import { useMutation } from '@tanstack/react-query'
        const useAdd = () => useMutation({ onSuccess: () => 'ADDED' })
        const useClear = (options) => useMutation({ onSuccess: () => options.onSuccess() })
        export function Cart() {
          const add = useAdd()
          const clear = useClear(window.options)
          return <p><button onClick={() => add.mutate()}>Add</button><button onClick={() => clear.mutate()}>Clear</button></p>
        }`,
    },
    { ADDED: ['high click "Add" in Cart'] },
  ))
