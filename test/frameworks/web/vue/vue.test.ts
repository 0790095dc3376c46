import { describe, test } from 'vitest'
import { editFile, expectImpact } from '../../../support/expect-impact.ts'

const apiSource = ['save', 'load', 'drop', 'check']
  .map((functionName) => `export function ${functionName}() { return '${functionName}' }`)
  .join('\n')
const editApiFunction = (functionName: string) =>
  editFile('api.js', `'${functionName}'`, `'${functionName}!'`)
const API_IMPORT = "import { save, load, drop, check } from './api'"
const createShopFiles = (template: string, script: string, extraFiles = {}, scriptAttributes = '') => ({
  'api.js': apiSource,
  'router.js': `import { createRouter } from 'vue-router'
    import Layout from './Layout.vue'
    export const routes = [{ path: '/shop', component: Layout, children: [
      { path: 'orders', component: () => import('./Orders.vue') },
      { path: '/about', component: () => import('./About.vue') },
    ] }]
    export default createRouter({ routes })`,
  'Layout.vue':
    '<template><a v-for="route in routes">{{ route.component }}</a></template><script setup>import { routes } from \'./router\'</script>',
  'About.vue': '<template><p>About</p></template>',
  'Orders.vue': `<template>${template}</template>\n<script ${scriptAttributes}>${API_IMPORT}\n${script}</script>\n<style>p { color: red }</style>`,
  ...extraFiles,
})

describe('script setup', () => {
  const appFiles = createShopFiles(
    '<p>{{ check() }}<a @click="remove(1)">Delete</a><order-form ref="form" @saved="refresh" /><a @click="form.open()">Open</a></p>',
    `import OrderForm from './Form.vue'
    const form = ref()
    const remove = (id) => drop(id)
    function refresh() { return 1 }
    onMounted(() => load(0))`,
    {
      'Form.vue': `<template><button @click.stop="submit">Save</button></template><script setup>${API_IMPORT}
        const emit = defineEmits(['saved'])
        function submit() { emit('saved') }
        function open() { save() }
        defineExpose({ open })</script>`,
    },
    'setup',
  )

  test('a handler reaches its control', () =>
    expectImpact(appFiles, editApiFunction('drop'), ['high click "Delete" in Orders']))

  test('the template, lifecycle hooks and styles reach only their page', async () => {
    const edits = [
      editApiFunction('check'),
      editApiFunction('load'),
      editFile('Orders.vue', 'load(0)', 'load(1)'),
      editFile('Orders.vue', 'red', 'blue'),
      editFile('Form.vue', '<button', '<button disabled'),
    ]
    for (const fileEdit of edits) await expectImpact(appFiles, fileEdit, ['high page /shop/orders'])
  })

  test("an event listener also reaches the child's handler that emits the event", () =>
    expectImpact(appFiles, editFile('Orders.vue', 'return 1', 'return 2'), [
      'high saved OrderForm in Orders',
      'high click "Save" in Form',
    ]))

  test('an exposed method is resolved through a template ref', () =>
    expectImpact(appFiles, editApiFunction('save'), ['high click "Open" in Orders']))

  test('edits to comments and whitespace report no entries', () =>
    expectImpact(
      appFiles,
      [
        editFile('Orders.vue', '<a @click="remove(1)">', "<!-- x -->\n<a\n@click='remove( 1 )'\n>\n"),
        editFile('Orders.vue', 'red }', 'red; /* x */\n}'),
      ],
      [],
    ))
})

describe('Options API', () => {
  const optionsSource = `{
    mixins: [paging],
    created() { this.fetch() },
    methods: { fetch() { load() }, store() { const that = this; later(() => that.send()) }, send() { save() } },
  }`
  const mixinFiles = { 'paging.js': `${API_IMPORT}\nexport default { methods: { next() { drop() } } }` }

  test.each([optionsSource, `defineComponent(${optionsSource})`])(
    'methods, lifecycle hooks and mixins reach separate entries: %#',
    async (componentSource) => {
      const appFiles = createShopFiles(
        '<p><a @click="store">Save</a><a v-on:click="next()">Next</a></p>',
        `import paging from './paging'\nexport default ${componentSource}`,
        mixinFiles,
      )
      await expectImpact(appFiles, editApiFunction('save'), ['high click "Save" in Orders'])
      await expectImpact(appFiles, editApiFunction('load'), ['high page /shop/orders'])
      await expectImpact(appFiles, editApiFunction('drop'), ['high click "Next" in Orders'])
    },
  )

  test("a class component's members are resolved, and a control's trigger includes its dialog title", async () => {
    const appFiles = createShopFiles(
      '<el-dialog title="Ship order"><a @click="confirm">OK</a></el-dialog>',
      '@Component export default class Orders extends Vue { mounted() { load() } confirm() { save() } }',
      {},
      'lang="ts"',
    )
    await expectImpact(appFiles, editApiFunction('save'), ['high click "OK" under "Ship order" in Orders'])
    await expectImpact(appFiles, editApiFunction('load'), ['high page /shop/orders'])
  })

  test('global components, directives, filters and properties reach the templates that use them', async () => {
    const appFiles = createShopFiles(
      '<price-tag v-can="1" @click="$api.drop()">{{ 1 | money }}</price-tag>',
      '',
      {
        'main.js': `import Vue from 'vue'
        ${API_IMPORT}
        import Tag from './Tag.vue'
        Vue.component('PriceTag', Tag)
        Vue.directive('can', { inserted() { check() } })
        Vue.filter('money', load)
        Vue.prototype.$api = { save, drop }`,
        'Tag.vue': '<template><b>1</b></template>',
      },
    )
    for (const fileEdit of [editFile('Tag.vue', '1', '2'), editApiFunction('check'), editApiFunction('load')])
      await expectImpact(appFiles, fileEdit, ['high page /shop/orders'])
    await expectImpact(appFiles, editApiFunction('drop'), ['high click price-tag in Orders'])
  })
})

describe('stores', () => {
  test('Vuex actions and mutations are resolved by name within their namespace', async () => {
    const createStoreModule = (functionName: string) => `import { save, load, drop } from '../api'
      const mutations = { SET(state) { ${functionName === 'save' ? 'load()' : ''} } }
      export default { namespaced: true, mutations, actions: { send({ commit }) { commit('SET'); ${functionName}() } } }`
    const appFiles = createShopFiles(
      '<p><a @click="send">Send</a><a @click="$store.dispatch(\'user/send\')">Leave</a></p>',
      "import { mapActions } from 'vuex'\nexport default { methods: { ...mapActions('cart', ['send']) } }",
      { 'store/cart.js': createStoreModule('save'), 'store/user.js': createStoreModule('drop') },
    )
    await expectImpact(appFiles, editApiFunction('load'), ['high click "Send" in Orders'])
    await expectImpact(appFiles, editApiFunction('drop'), ['high click "Leave" in Orders'])
  })

  test.each([
    '{ actions: { send() { this.post() }, post() { save() }, clear() {} } }',
    '() => { const send = () => post(); const post = () => save(); const clear = () => {}; return { send, post, clear } }',
  ])('a Pinia action reaches only its callers: %#', (storeSource) =>
    expectImpact(
      createShopFiles(
        '<p>{{ cart.count }}<a @click="cart.send()">Send</a><a @click="cart.clear">Clear</a></p>',
        "import { useCart } from './cart'\nconst cart = useCart()",
        {
          'cart.js': `import { defineStore } from 'pinia'\n${API_IMPORT}\nexport const useCart = defineStore('cart', ${storeSource})`,
        },
        'setup',
      ),
      editApiFunction('save'),
      ['medium click "Send" in Orders'],
    ),
  )
})

describe('routes', () => {
  test('a global guard reaches every page', () =>
    expectImpact(
      createShopFiles('<p />', '', {
        'guard.js': `import router from './router'\n${API_IMPORT}\nrouter.beforeEach(() => check())`,
      }),
      editApiFunction('check'),
      ['high page /shop', 'high page /shop/orders', 'high page /about'],
    ))

  test('a view that is routed only by server data is a page', () =>
    expectImpact(
      createShopFiles('<p />', '', { 'views/system/user/index.vue': '<template><p>1</p></template>' }),
      editFile('views/system/user/index.vue', '1', '2'),
      ['high page system/user'],
    ))

  test('Nuxt pages, middleware and auto-imports are resolved by convention', async () => {
    const appFiles = {
      'package.json': '{ "dependencies": { "nuxt": "3" } }',
      'nuxt.config.ts': 'export default defineNuxtConfig({})',
      'pages/index.vue': '<template><BaseCard /></template>',
      'pages/orders/[id].vue':
        "<template>{{ total }}</template><script setup>definePageMeta({ middleware: 'auth' })\nconst total = useTotal()</script>",
      'components/base/Card.vue': '<template><p>1</p></template>',
      'server/api/orders/[id].get.ts': 'export default defineEventHandler(() => find(1))',
      'composables/total.ts': 'export const useTotal = () => 1',
      'middleware/auth.ts': 'export default defineNuxtRouteMiddleware(() => allow(1))',
    }
    await expectImpact(appFiles, editFile('components/base/Card.vue', '1', '2'), ['high page /'])
    await expectImpact(appFiles, editFile('composables/total.ts', '1', '2'), ['high page /orders/:id'])
    await expectImpact(appFiles, editFile('server/api/orders/[id].get.ts', '1', '2'), [
      'high GET /api/orders/:id',
    ])
    await expectImpact(appFiles, editFile('middleware/auth.ts', '1', '2'), ['high page /orders/:id'])
  })
})

test('a translation and an imported stylesheet reach the page that uses them', async () => {
  const appFiles = createShopFiles("<p>{{ $t('order.title') }}</p>", '', {
    'lang/zh.js': "export default { order: { title: '订单' } }",
    'About.vue': '<template><p /></template><style lang="scss">@use "./theme";</style>',
    '_theme.scss': '$gap: 1px;',
  })
  await expectImpact(appFiles, editFile('lang/zh.js', '订单', '订单列表'), ['high page /shop/orders'])
  await expectImpact(appFiles, editFile('_theme.scss', '1px', '2px'), ['high page /about'])
})
