import { describe } from 'vitest'
import { testLiteralEdits } from '../../../support/expect-impact.ts'

describe('Koa', () => {
  testLiteralEdits(
    {
      'app.js': `import Koa from 'koa'
        import mount from 'koa-mount'
        import Router from '@koa/router'
        const app = new Koa(), api = new Router({ prefix: '/api' }), users = new Router()
        users.prefix('/users')
        users.get('list', '/', (ctx) => 'LIST')
        users.use((ctx, next) => next('AUTH'))
        users.del('/:id', (ctx) => 'REMOVE')
        api.use('/v1', users.routes(), users.allowedMethods())
        app.use((ctx, next) => next('LOG'))
        app.use(mount('/shop', api.routes()))`,
    },
    {
      LIST: ['high GET /shop/api/v1/users'],
      AUTH: ['high DELETE /shop/api/v1/users/:id'],
      LOG: ['high GET /shop/api/v1/users', 'high DELETE /shop/api/v1/users/:id'],
    },
  )
})

describe('Hono', () => {
  testLiteralEdits(
    {
      'app.ts': `import { Hono } from 'hono'
        import { OpenAPIHono, createRoute } from '@hono/zod-openapi'
        const make = () => new OpenAPIHono()
        const show = createRoute({ method: 'get', path: '/{id}', request: check('SCHEMA') })
        const books = make().openapi(show, (c) => 'SHOW')
        const tags = make().get('/', (c) => 1).post((c) => 'ADD')
        const app = new Hono().basePath('/api')
        app.use('/books/*', (c, next) => next('AUTH'))
        app.use('/books', (c, next) => next('EXACT'))
        app.on(['PUT'], '/books', (c) => 1)
        app.route('/books', books).route('/tags', tags)
        app.onError(() => 'FAILED')`,
    },
    {
      SCHEMA: ['high GET /api/books/:id'],
      ADD: ['high POST /api/tags'],
      AUTH: ['high GET /api/books/:id', 'high PUT /api/books'],
      EXACT: ['high PUT /api/books'],
      FAILED: ['high GET /api/books/:id', 'high PUT /api/books', 'high GET /api/tags', 'high POST /api/tags'],
    },
  )
})

describe('Fastify', () => {
  testLiteralEdits(
    {
      'app.js': `const app = require('fastify')()
        app.register(require('./auth'))
        app.register(require('./orders'), { prefix: '/orders' })
        app.register(require('@fastify/autoload'), { dir: require('path').join(__dirname, 'routes'), autoHooks: true, routeParams: true })`,
      'auth.js': `module.exports = require('fastify-plugin')(async (server) => {
          server.decorate('authenticate', async () => 'AUTH')
          server.decorate('store', { find() { return 'FIND' }, drop() {} })
          server.addHook('onSend', async () => 'EVERYWHERE')
        })`,
      'orders.js': `const body = { type: 'SCHEMA' }
        module.exports = async (f) => {
          f.get('/', async () => f.store.find())
          f.route({ method: ['POST'], url: '/:id', schema: { body }, onRequest: [f.authenticate], handler: async () => 1 })
          f.addHook('preHandler', async () => 'ENCAPSULATED')
        }`,
      'routes/users/_id/index.js': `module.exports = async (f) => { f.get('/', { handler: async () => 'USER' }) }`,
      'routes/users/_id/autohooks.js': `module.exports = async (f) => { f.addHook('onRequest', async () => 'DIRECTORY') }`,
    },
    {
      AUTH: ['high POST /orders/:id'],
      SCHEMA: ['high POST /orders/:id'],
      FIND: ['high GET /orders'],
      ENCAPSULATED: ['high GET /orders', 'high POST /orders/:id'],
      USER: ['high GET /users/:id'],
      DIRECTORY: ['high GET /users/:id'],
      EVERYWHERE: ['high GET /orders', 'high POST /orders/:id', 'high GET /users/:id'],
    },
  )
})

describe('Next.js', () => {
  testLiteralEdits(
    {
      'package.json': '{ "dependencies": { "next": "15" } }',
      'next.config.js': `module.exports = { basePath: '/shop' }`,
      'middleware.ts': `export function middleware() { return 'GATE' }\nexport const config = { matcher: ['/orders/:path*'] }`,
      'app/(main)/layout.tsx': `export default function Layout() { return 'LAYOUT' }`,
      'app/(main)/orders/[id]/page.tsx': `export default function Order() {}\nexport const generateMetadata = () => 'META'`,
      'app/api/[...rest]/route.ts': `export const GET = () => 'READ'\nexport async function POST() {}`,
      'app/actions.ts': `'use server'\nexport async function pay() { return 'PAY' }`,
      'pages/about.tsx': `export default () => 1\nexport const getServerSideProps = () => 'PROPS'`,
      'pages/_app.tsx': `export default () => 'SHELL'`,
      'pages/api/ping/index.ts': `export default function ping() { return 'PING' }`,
    },
    {
      GATE: ['high page /shop/orders/:id'],
      LAYOUT: ['high page /shop/orders/:id'],
      META: ['high page /shop/orders/:id'],
      READ: ['high GET /shop/api/:rest*'],
      PAY: ['high action pay'],
      PROPS: ['high page /shop/about'],
      SHELL: ['high page /shop/about'],
      PING: ['high ANY /shop/api/ping'],
    },
  )
})

describe('tRPC', () => {
  testLiteralEdits(
    {
      'trpc.ts': `import { initTRPC } from '@trpc/server'
        const t = initTRPC.create()
        export const makeRouter = t.router, open = t.procedure
        export const guarded = t.procedure.use(({ next }) => next('AUTH'))`,
      'root.ts': `import { makeRouter, open, guarded } from './trpc'
        const input = schema('INPUT')
        const posts = makeRouter({ list: open.query(() => 'LIST'), add: guarded.input(input).mutation(() => 1) })
        export const root = makeRouter({ blog: { posts } })`,
    },
    {
      LIST: ['high query blog.posts.list'],
      AUTH: ['high mutation blog.posts.add'],
      INPUT: ['high mutation blog.posts.add'],
    },
  )
})

describe('GraphQL', () => {
  testLiteralEdits(
    {
      'server.js': `import { ApolloServer } from '@apollo/server'
        import { GraphQLObjectType } from 'graphql'
        import * as mutations from './mutations.js'
        const resolvers = { Query: { books: () => 'BOOKS' }, Mutation: { add: mutations.add }, Book: { author() { return 'AUTHOR' } } }
        new ApolloServer({ resolvers })
        export const root = new GraphQLObjectType({ name: 'RootQueryType', fields: () => ({ tag: { resolve: () => 'TAG' } }) })`,
      'mutations.js': `export const add = () => 'ADD'`,
    },
    {
      BOOKS: ['high query books'],
      ADD: ['high mutation add'],
      AUTHOR: ['high field Book.author'],
      TAG: ['high query tag'],
    },
  )
})

describe('Socket.IO and node:http', () => {
  testLiteralEdits(
    {
      'server.js': `const io = new (require('socket.io').Server)()
        require('node:http').createServer((req, res) => res.end('PLAIN'))
        const chat = (socket) => socket.on('say', () => 'SAY')
        io.on('connection', (socket) => { socket.on('join', () => 'JOIN'); chat(socket) })
        const admin = io.of('/admin')
        function onAdmin(socket) { socket.on('kick', () => 'KICK') }
        admin.use((socket, next) => next('AUTH'))
        admin.on('connection', onAdmin)`,
    },
    {
      PLAIN: ['high ANY /*'],
      SAY: ['high socket say'],
      JOIN: ['high socket join'],
      KICK: ['high socket /admin kick'],
      AUTH: ['high socket /admin connection', 'high socket /admin kick'],
    },
  )
})
