import { describe, expect, test } from 'vitest'
import { editFile, expectImpact } from '../../../support/expect-impact.ts'

const apiSource = ['save', 'load', 'drop', 'session']
  .map((functionName) => `export function ${functionName}() { return '${functionName}' }`)
  .join('\n')
const editApiFunction = (functionName: string) =>
  editFile('api.js', `'${functionName}'`, `'${functionName}!'`)

describe('React', () => {
  const appFiles = {
    'api.js': apiSource,
    'main.jsx': `import { createRoot } from 'react-dom/client'
      import App from './App'
      createRoot(root).render(<App />)`,
    'App.jsx': `import { useEffect } from 'react'
      import { Route, Routes } from 'react-router-dom'
      import { session } from './api'
      import Orders from './Orders'
      const Private = ({ component: Page }) => <Page />
      export default function App() {
        useEffect(() => { session() }, [])
        return <Routes><Route path="/orders" element={<Private component={Orders} />} /></Routes>
      }`,
    'hooks.js': `import { useCallback } from 'react'
      import { save } from './api'
      function useRequest() { const send = useCallback(() => save(), []); return [false, send] }
      export const useOrder = () => useRequest()`,
    'Orders.jsx': `import { load, session } from './api'
      import { useOrder } from './hooks'
      export default function Orders() {
        const [busy, send] = useOrder()
        return <p>{load()}<a onClick={() => send(1)}>Save</a><a onClick={() => session()}>Renew</a></p>
      }`,
  }

  test("a page passed to a guard as a prop is located in the page's file", async () => {
    const report = await expectImpact(appFiles, editApiFunction('load'), ['high page /orders'])
    expect(report.entries[0]!.file).toBe('Orders.jsx')
  })

  test("the root component's effect is reported in addition to a control", () =>
    expectImpact(appFiles, editApiFunction('session'), [
      'high open the application (App)',
      'high click "Renew" in Orders',
    ]))

  test('a function returned by a hook is resolved through a wrapping hook', () =>
    expectImpact(appFiles, editApiFunction('save'), ['high click "Save" in Orders']))
})

describe('React without a router', () => {
  const appFiles = {
    'api.js': apiSource,
    'main.jsx': `import { createRoot } from 'react-dom/client'
      import { useEffect } from 'react'
      import App from './App'
      import { session } from './api'
      function Session({ children }) { useEffect(() => { session() }, []); return children }
      createRoot(root).render(<Session><App /></Session>)`,
    'App.jsx': `import styled from 'styled-components'
      import { load, save } from './api'
      function Box({ toggled }) { const flip = () => toggled(); return <a onClick={flip}>Flip</a> }
      const Wide = styled(Box)\`width: 100%\`
      export default function App() {
        const keep = () => save()
        return <p>{load()}<a onClick={() => load()}>Again</a><Wide toggled={keep} /></p>
      }`,
  }

  test("the root component's rendering is reported in addition to a control", () =>
    expectImpact(appFiles, editApiFunction('load'), [
      'high open the application (App)',
      'high click "Again" in App',
    ]))

  test("a provider's effect is reported", () =>
    expectImpact(appFiles, editApiFunction('session'), ['high open the application (Session)']))

  test('a callback is resolved through a styled component', () =>
    expectImpact(appFiles, editApiFunction('save'), ['high click "Flip" in Box']))
})

describe('Vue', () => {
  const appFiles = {
    'api.js': apiSource,
    'main.js': `import Vue from 'vue'
      import App from './App.vue'
      new Vue({ render: (h) => h(App) })`,
    'App.vue': `<template><router-view /></template><script>import { session } from './api'
      export default { created() { session() } }</script>`,
    'router.js': `import { createRouter } from 'vue-router'
      export default createRouter({ routes: [{ path: '/orders', component: () => import('./Orders.vue') }] })`,
    'use-task.js': 'export function useTask(work) { const run = () => work(); return { run } }',
    'use-orders.js': `import { onMounted } from 'vue'
      import { save, load, drop } from './api'
      import { useTask } from './use-task'
      export function useOrders() {
        onMounted(() => load())
        const { run: store } = useTask(save)
        const { run: remove } = useTask(drop)
        return { store, remove }
      }`,
    'Orders.vue': `<template><a @click="store">Save</a><a @click="remove(1)">Delete</a></template>
      <script setup>import { useOrders } from './use-orders'
      const { store, remove } = useOrders()</script>`,
  }

  test.each([
    ['load', 'high page /orders'],
    ['save', 'high click "Save" in Orders'],
    ['drop', 'high click "Delete" in Orders'],
    ['session', 'high open the application (App)'],
  ])('%s reaches only %s', (functionName, expectedEntry) =>
    expectImpact(appFiles, editApiFunction(functionName), [expectedEntry]),
  )
})
