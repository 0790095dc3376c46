import { describe, expect, test } from 'vitest'
import { editFile, expectImpact } from '../../../support/expect-impact.ts'

const apiSource = ['save', 'load', 'drop', 'check', 'menu']
  .map((functionName) => `export function ${functionName}() { return '${functionName}' }`)
  .join('\n')
const editApiFunction = (functionName: string) =>
  editFile('api.js', `'${functionName}'`, `'${functionName}!'`)
const createShopFiles = (ordersSource: string, extraFiles = {}) => ({
  'api.js': apiSource,
  'index.css': 'body { margin: 0 }',
  'main.jsx': `import { createRoot } from 'react-dom/client'
    import { lazy } from 'react'
    import { Navigate, Outlet, Route, Routes } from 'react-router-dom'
    import { check, menu } from './api'
    import './index.css'
    const Orders = lazy(() => import('./Orders'))
    const Shell = () => <main>{menu()}<Outlet /></main>
    const Members = () => (check() ? <Outlet /> : <Navigate to="/" />)
    const Home = () => <p>Hello</p>
    createRoot(root).render(<Routes><Route element={<Shell />}>
      <Route index element={<Home />} />
      <Route element={<Members />}><Route path="orders/:id" element={<Orders />} /></Route>
    </Route></Routes>)`,
  'Orders.jsx': `import React, { useCallback, useEffect } from 'react'
    import { save, load, drop } from './api'
    ${ordersSource}`,
  ...extraFiles,
})

describe('event handlers', () => {
  const appFiles = createShopFiles(`export default function Orders() {
    useEffect(() => { load() }, [])
    const submit = useCallback(() => save(), [])
    return <form onSubmit={submit}><a onClick={() => drop()}>Delete</a><button type="submit">Save</button></form>
  }`)

  test("a handler's trigger identifies its control, and its title includes the page", async () => {
    const report = await expectImpact(appFiles, editApiFunction('save'), ['high submit "Save" in Orders'])
    expect(report.entries[0]!.title).toContain('page /orders/:id')
    await expectImpact(appFiles, editApiFunction('drop'), ['high click "Delete" in Orders'])
  })

  test('an effect reaches the page', () =>
    expectImpact(appFiles, editApiFunction('load'), ['high page /orders/:id']))

  test('relabelling a button or inserting one before it does not affect the other entries', async () => {
    await expectImpact(appFiles, editFile('Orders.jsx', '>Save<', '>Keep<'), ['high page /orders/:id'])
    await expectImpact(appFiles, editFile('Orders.jsx', '<a ', '<a onClick={() => load()}>Again</a><a '), [
      'high page /orders/:id',
      'high click "Again" in Orders (added)',
    ])
  })

  test('the condition that selects a handler reaches its control', () =>
    expectImpact(
      createShopFiles(`const EDITABLE = true
        export default function Orders() { const store = () => save(); return <a onClick={EDITABLE ? store : undefined}>Save</a> }`),
      editFile('Orders.jsx', 'true', 'false'),
      ['high click "Save" in Orders'],
    ))

  test('a function is resolved through the props of first-party components', () =>
    expectImpact(
      createShopFiles(`const Item = ({ action, text }) => <li onClick={action}>{text}</li>
        const Row = ({ after }) => { const finish = () => after(); return <b onClick={finish}>Done</b> }
        export default function Orders() {
          const erase = () => drop()
          const store = () => drop()
          return <ul><Item text="Erase" action={erase} /><Row after={store} /></ul>
        }`),
      editApiFunction('drop'),
      ['high click "Erase" in Orders', 'high click "Done" in Row'],
    ))

  test("a class component's handlers are separate from its render method", async () => {
    const classComponentFiles = createShopFiles(`export default class Orders extends React.Component {
      constructor() { super(); this.store = this.store.bind(this) }
      componentDidMount() { load() }
      store() { save() }
      render() { return <button onClick={this.store}>Save</button> }
    }`)
    await expectImpact(classComponentFiles, editApiFunction('save'), ['high click "Save" in Orders'])
    await expectImpact(classComponentFiles, editApiFunction('load'), ['high page /orders/:id'])
  })

  test('a control is labelled with its translation, and the translation key reaches the page', async () => {
    const translatedFiles = createShopFiles(
      `export default () => <a onClick={() => save()}>{t('order.keep')}</a>`,
      {
        'locales/en.json': '{ "order": { "keep": "Keep it", "other": "Other" } }',
      },
    )
    await expectImpact(translatedFiles, editApiFunction('save'), ['high click "Keep it" in Orders'])
    await expectImpact(translatedFiles, editFile('locales/en.json', 'Keep it', 'Hold'), [
      'high page /orders/:id',
    ])
  })

  test("a context's function reaches its consumers, not its provider", () =>
    expectImpact(
      createShopFiles(`const Cart = React.createContext()
        const useCart = () => React.useContext(Cart)
        function Provider({ children }) {
          const clear = useCallback(() => drop(), [])
          const value = React.useMemo(() => ({ clear, count: 1 }), [clear])
          return <Cart.Provider value={value}>{children}</Cart.Provider>
        }
        function Clear() { const { clear } = useCart(); return <a onClick={clear}>Clear</a> }
        function Count() { const { count } = useCart(); return <a onClick={() => alert(count)}>Count</a> }
        export default () => <Provider><Clear /><Count /></Provider>`),
      editApiFunction('drop'),
      ['high click "Clear" in Clear'],
    ))

  test('a mutation reaches the control that triggers it', () =>
    expectImpact(
      createShopFiles(`import { useMutation } from '@tanstack/react-query'
        export default function Orders() {
          const { mutate, isPending } = useMutation({ mutationFn: () => save() })
          return <a hidden={isPending} onClick={() => mutate()}>Save</a>
        }`),
      editApiFunction('save'),
      ['high click "Save" in Orders'],
    ))
})

describe('libraries', () => {
  test('Formik and Zustand callbacks reach the controls that invoke them', async () => {
    const appFiles = createShopFiles(`import { useFormik } from 'formik'
      import { create } from 'zustand'
      const useCart = create((set) => ({ count: 0, clear: () => set(drop()), add() {} }))
      export default function Orders() {
        const form = useFormik({ onSubmit: () => save() })
        const clear = useCart((state) => state.clear)
        const { add } = useCart()
        return <form onSubmit={form.handleSubmit}><a onClick={clear}>Clear</a><a onClick={() => add()}>Add</a><button>Save</button></form>
      }`)
    await expectImpact(appFiles, editApiFunction('save'), ['high submit "Save" in Orders'])
    await expectImpact(appFiles, editApiFunction('drop'), ['high click "Clear" in Orders'])
  })

  test.each([
    [
      'app/routes.ts',
      "import { prefix, route } from '@react-router/dev/routes'\nexport default [...prefix('shop', [route('cart', '../src/pages/Cart.tsx')])]",
    ],
    [
      'config/routes.ts',
      "import 'umi'\nexport default [{ path: '/shop', routes: [{ path: 'cart', component: './Cart' }] }]",
    ],
  ])('%s references a page by file path', (file, routesSource) =>
    expectImpact(
      { [file]: routesSource, 'src/pages/Cart.tsx': 'export default () => <p>1</p>' },
      editFile('src/pages/Cart.tsx', '1', '2'),
      ['high page /shop/cart'],
    ),
  )
})

describe('routers', () => {
  const appFiles = createShopFiles('import "./orders.css"\nexport default () => <p />', {
    'orders.css': 'p { color: red }',
  })

  test('a layout is one entry, and a guard reaches the pages that it protects', async () => {
    await expectImpact(appFiles, editApiFunction('menu'), ['high page / (layout)'])
    await expectImpact(appFiles, editApiFunction('check'), ['high page / (layout)', 'high page /orders/:id'])
  })

  test('a component stylesheet reaches its page, and the global stylesheet reaches the root', async () => {
    await expectImpact(appFiles, editFile('orders.css', 'red', 'blue'), ['high page /orders/:id'])
    await expectImpact(appFiles, editFile('index.css', '0', '1px'), ['high open the application'])
  })

  test('a changed path reports one removed page and one added page', () =>
    expectImpact(appFiles, editFile('main.jsx', 'orders/:id', 'sales/:id'), [
      'high page /orders/:id (removed)',
      'high page /sales/:id (added)',
    ]))

  test('the loader of a parent route object reaches its child routes', () =>
    expectImpact(
      {
        'api.js': apiSource,
        'routes.jsx': `import { createBrowserRouter } from 'react-router'
          import { check } from './api'
          const Page = () => <p />
          export default createBrowserRouter([
            { path: '/', Component: Page },
            { path: '/admin', loader: () => check(), children: [{ index: true, element: <Page /> }, { path: 'users', lazy: () => import('./Users') }] },
          ])`,
        'Users.jsx': 'export const Component = () => <p />',
      },
      editApiFunction('check'),
      ['high page /admin', 'high page /admin/users'],
    ))

  test('a pathless TanStack Router layout reaches its child routes', () => {
    const createRouteSource = (
      routeId: string,
      extraOptions = '',
    ) => `import { createFileRoute } from '@tanstack/react-router'
      import { check } from './api'
      export const Route = createFileRoute('${routeId}')({ component: Page, ${extraOptions} })
      function Page() { return <p /> }`
    return expectImpact(
      {
        'api.js': apiSource,
        'a.tsx': createRouteSource('/_auth', 'beforeLoad: () => check()'),
        'b.tsx': createRouteSource('/_auth/posts/$id'),
        'c.tsx': createRouteSource('/login'),
      },
      editApiFunction('check'),
      ['high page / (layout)', 'high page /posts/:id'],
    )
  })
})

describe('Redux', () => {
  const toolkitFiles = createShopFiles(
    `import { added, refresh, useDropMutation } from './store'
    export default function Orders({ dispatch }) {
      const [remove] = useDropMutation()
      return <p><a onClick={() => dispatch(added())}>Add</a><a onClick={() => dispatch(refresh())}>Refresh</a><a onClick={() => remove()}>Drop</a></p>
    }`,
    {
      'store.js': `import { createSlice, createAsyncThunk, createApi } from '@reduxjs/toolkit'
        import { save, load, check, drop } from './api'
        export const refresh = createAsyncThunk('refresh', () => load())
        const slice = createSlice({
          reducers: { added() { save() }, cleared() {} },
          extraReducers: (builder) => builder.addCase(refresh.fulfilled, (state) => { state.count = 1 }),
        })
        export const { added, cleared } = slice.actions
        export const { useDropMutation } = createApi({ endpoints: (build) => ({ drop: build.mutation({ query: () => drop() }) }) })`,
    },
  )

  test('reducers, thunks and endpoints reach only their dispatchers', async () => {
    await expectImpact(toolkitFiles, editApiFunction('save'), ['high click "Add" in Orders'])
    await expectImpact(toolkitFiles, editApiFunction('load'), ['high click "Refresh" in Orders'])
    await expectImpact(toolkitFiles, editFile('store.js', 'count = 1', 'count = 2'), [
      'high click "Refresh" in Orders',
    ])
    await expectImpact(toolkitFiles, editApiFunction('drop'), ['high click "Drop" in Orders'])
  })

  test('a saga reaches the form action that dispatches its action type', () =>
    expectImpact(
      createShopFiles(
        `export default ({ dispatch }) => <form action={() => dispatch({ type: 'PAY' })}><button>Pay</button></form>`,
        {
          'sagas.js': `import 'redux'
          function* pay() { yield call(1) }
          export function* root() { yield takeLatest('PAY', pay) }`,
        },
      ),
      editFile('sagas.js', '1', '2'),
      ['high submit "Pay" in Orders'],
    ))

  test('a plain reducer is matched by action type through connect', () =>
    expectImpact(
      createShopFiles(
        `import { connect } from 'react-redux'
        const Orders = (props) => <p><a onClick={props.add}>Add</a><a onClick={props.other}>Other</a></p>
        export default connect(null, (dispatch) => ({ add: () => dispatch({ type: 'ADD' }), other: () => dispatch({ type: 'OTHER' }) }))(Orders)`,
        {
          'store.js': `import { combineReducers } from 'redux'
            function cart(state, action) { switch (action.type) { case 'ADD': return state + 1 } }
            export default combineReducers({ cart })`,
        },
      ),
      editFile('store.js', '+ 1', '+ 2'),
      ['high click "Add" in Orders'],
    ))
})
