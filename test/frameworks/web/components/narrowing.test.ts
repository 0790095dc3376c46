import { describe } from 'vitest'
import { testLiteralEdits } from '../../../support/expect-impact.ts'

describe('reducer cases', () =>
  testLiteralEdits(
    {
      'store.js': `import { combineReducers } from 'redux'
        export const ADD = 'add', OPEN = 'open', SHUT = 'shut'
        function cart(state = 'INITIAL', action) {
          switch (action.type) {
            case ADD: return 'ADDED'
            case OPEN:
            case SHUT: { return 'TOGGLED' }
            case 'clear': return 'CLEARED'
            default: return state
          }
        }
        export default combineReducers({ cart })`,
      'Cart.jsx': `import { useDispatch } from 'react-redux'
        import { ADD, OPEN, SHUT } from './store'
        export function Cart({ shown }) {
          const dispatch = useDispatch()
          return <p>
            <a onClick={() => dispatch({ type: ADD })}>Add</a>
            <a onClick={() => dispatch({ type: shown ? SHUT : OPEN })}>Toggle</a>
            <a onClick={() => dispatch({ type: 'clear' })}>Clear</a>
          </p>
        }`,
      'Count.jsx': `import { useReducer } from 'react'
        function count(state, action) {
          if (action.type === 'up') return 'UP'
          if (action.type === 'down') return 'DOWN'
        }
        export function Count() {
          const [, dispatch] = useReducer(count, 0)
          return <p><a onClick={() => dispatch({ type: 'up' })}>Up</a><a onClick={() => dispatch({ type: 'down' })}>Down</a></p>
        }`,
    },
    {
      ADDED: ['high click "Add" in Cart'],
      TOGGLED: ['high click "Toggle" in Cart'],
      CLEARED: ['high click "Clear" in Cart'],
      INITIAL: ['high click "Add" in Cart', 'high click "Toggle" in Cart', 'high click "Clear" in Cart'],
      UP: ['high click "Up" in Count'],
    },
  ))

const createConnectedComponent = (componentName: string): string => `import { connect } from 'react-redux'
  const ${componentName} = (props) => <a onClick={() => props.onWipe()}>Wipe</a>
  const actions = (dispatch) => ({ onWipe: () => dispatch('${componentName.toUpperCase()}') })
  export default connect(null, actions)(${componentName})`

describe('same-named functions in different components', () =>
  testLiteralEdits(
    {
      'Notes.jsx': createConnectedComponent('Notes'),
      'Tags.jsx': createConnectedComponent('Tags'),
      'Picker.vue': `<script setup>
        function setChecked() { return 'EXPOSED' }
        defineExpose({ setChecked })
        </script>`,
      'Users.vue': `<script setup>
        import Picker from './Picker.vue'
        const picker = ref()
        </script>
        <template><Picker ref="picker" /><a @click="picker.setChecked()">All</a></template>`,
      'Roles.vue': `<script setup>
        const tree = ref()
        function reset() { tree.value.setChecked() }
        </script>
        <template><el-tree ref="tree" /><a @click="reset">Reset</a></template>`,
    },
    { NOTES: ['high click "Wipe" in Notes'], EXPOSED: ['high click "All" in Users'] },
  ))

describe('react-query-auth, and a type inferred from a schema', () =>
  testLiteralEdits(
    {
      'auth.ts': `import { configureAuth } from 'react-query-auth'
        import { z } from 'zod'
        export const credentials = z.object({ name: z.string('SCHEMA') })
        type Credentials = z.infer<typeof credentials>
        const logout = () => fetch('LOGOUT')
        const config = { userFn: () => null, loginFn: (data: Credentials) => fetch('LOGIN'), logoutFn: logout }
        export const { useUser, useLogin, useLogout } = configureAuth(config)`,
      'Account.tsx': `import { credentials, useLogin, useLogout, useUser } from './auth'
        export function Account() {
          const user = useUser(), login = useLogin(), logout = useLogout()
          return <p>
            <a onClick={() => credentials.parse(user)}>Check</a>
            <a onClick={() => login.mutate(user)}>In</a>
            <a onClick={() => logout.mutate()}>Out</a>
          </p>
        }`,
    },
    {
      LOGIN: ['high click "In" in Account'],
      LOGOUT: ['high click "Out" in Account'],
      SCHEMA: ['high click "Check" in Account'],
    },
  ))

describe('functions returned by a hook', () =>
  testLiteralEdits(
    {
      'usePost.js': `import { useMutation } from '@tanstack/react-query'
        export function usePost() {
          const { mutate: hide } = useMutation({ mutationFn: () => fetch('HIDE') })
          const { mutate: pin } = useMutation({ mutationFn: () => fetch('PIN') })
          return { hide, pin }
        }`,
      'Post.jsx': `import { usePost } from './usePost'
        import { Tab } from './Tab'
        export function Post({ notify }) {
          const { hide, pin } = usePost()
          const warn = () => notify({ onUndo: () => 'UNDO' })
          return <p><a onClick={hide}>Hide</a><a onClick={() => pin()}>Pin</a><a onClick={warn}>Warn</a><Tab /></p>
        }`,
      'Tab.jsx': `export const Tab = ({ onUndo }) => <a onClick={() => onUndo()}>Undo</a>`,
    },
    {
      HIDE: ['high click "Hide" in Post'],
      PIN: ['high click "Pin" in Post'],
      UNDO: ['high click "Warn" in Post'],
    },
  ))

describe('an anonymous debounced function', () =>
  testLiteralEdits(
    {
      'useFind.ts': `import { useEffect, useMemo } from 'react'
        import { debounce } from 'lodash'
        export function useFind() {
          const find = useMemo(() => debounce(() => fetch('FIND'), 300), [])
          useEffect(() => () => find.cancel(), [find])
          return { find }
        }`,
      'Search.tsx': `import { Route } from 'react-router'
        import { useFind } from './useFind'
        export const routes = <Route path="/search" element={<Search />} />
        function Search() {
          const { find } = useFind()
          return <a onClick={() => find()}>Find</a>
        }`,
    },
    { FIND: ['high click "Find" in Search'] },
  ))

describe('a function passed to a Vue component as a prop', () =>
  testLiteralEdits(
    {
      'views/Users.vue': `<script setup>
        import { ref } from 'vue'
        import Bar from '../Bar.vue'
        const find = () => 'FIND', store = () => 'STORE', show = () => 'SHOW'
        </script>
        <template><Bar :search="find" :on-done="store" :format="show" /></template>`,
      'Bar.vue': `<script setup>
        const props = defineProps(['search', 'onDone', 'format'])
        </script>
        <template><a @click="search">{{ format() }}</a><a @click="props.onDone(1)">Save</a></template>`,
    },
    { FIND: ['high search Bar in Users'], STORE: ['high done Bar in Users'], SHOW: ['high page Users'] },
  ))
