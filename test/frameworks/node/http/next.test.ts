import { describe } from 'vitest'
import { testLiteralEdits } from '../../../support/expect-impact.ts'

const manifestFiles = { 'package.json': '{ "dependencies": { "next": "15" } }' }

describe.each([
  [String.raw`/((?!api|.*\\.(?:js|map|css)$).*)`, ['high page /maps', 'high page /maps/:id']],
  ['/(api|trpc)(.*)', ['high GET /api/ping']],
  ['/maps/:id+', ['high page /maps/:id']],
  [String.raw`/api/:name(\\w+)`, ['high GET /api/ping']],
])('the middleware matcher %s', (matcher, expected) => {
  testLiteralEdits(
    {
      ...manifestFiles,
      'middleware.ts': `export default () => 'GATE'\nexport const config = { matcher: '${matcher}' }`,
      'app/maps/page.tsx': 'export default function Maps() {}',
      'app/maps/[id]/page.tsx': 'export default function Map() {}',
      'app/api/ping/route.ts': 'export function GET() {}',
    },
    { GATE: expected },
  )
})

describe('pageExtensions', () => {
  testLiteralEdits(
    {
      ...manifestFiles,
      'next.config.js': `module.exports = { pageExtensions: ['page.tsx', 'api.ts'] }`,
      'pages/cart/index.page.tsx': `import Row from './row'\nexport default () => <Row />`,
      'pages/cart/row.tsx': `export default () => 'ROW'`,
      'pages/api/pay.api.ts': `export default () => 'PAY'`,
    },
    { ROW: ['high page /cart'], PAY: ['high ANY /api/pay'] },
  )
})

describe('handlers created by a library', () => {
  testLiteralEdits(
    {
      ...manifestFiles,
      'auth.ts': `import NextAuth from 'next-auth'\nexport const { handlers } = NextAuth({ callbacks: { jwt: () => 'JWT' } })`,
      'app/auth/route.ts': `import { handlers } from '../../auth'\nexport const { GET, POST } = handlers`,
      'app/hook/route.ts': `const handler = () => 'HOOK'\nexport { handler as GET, handler as PUT }`,
    },
    { JWT: ['high GET /auth', 'high POST /auth'], HOOK: ['high GET /hook', 'high PUT /hook'] },
  )
})

describe('lazy tRPC routers', () => {
  const createChildRouterSource = (literal: string) =>
    `import { t } from './trpc'\nexport const child = t.router({ list: t.procedure.query(() => '${literal}') })`
  testLiteralEdits(
    {
      'trpc.ts': `import { initTRPC } from '@trpc/server'\nexport const t = initTRPC.create()`,
      'posts.ts': createChildRouterSource('ONLY'),
      'users.ts': createChildRouterSource('PICKED'),
      'root.ts': `import { lazy } from '@trpc/server'
        import { t } from './trpc'
        export const root = t.router({
          posts: lazy(() => import('./posts')),
          users: lazy(() => import('./users').then((loaded) => loaded.child)),
        })`,
    },
    { ONLY: ['high query posts.list'], PICKED: ['high query users.list'] },
  )
})

describe('a tRPC caller in a server component', () => {
  testLiteralEdits(
    {
      ...manifestFiles,
      'api.ts': `import { initTRPC } from '@trpc/server'
        const t = initTRPC.create()
        const timed = t.procedure.use(() => 'TIMING')
        const root = t.router({ post: { list: timed.query(() => 'LIST'), count: t.procedure.query(() => 'COUNT') } })
        export const api = t.createCallerFactory(root)({})`,
      'app/page.tsx': `import { api } from '../api'\nexport default () => api.post.list()`,
    },
    {
      LIST: ['high query post.list', 'high page /'],
      TIMING: ['high query post.list', 'high page /'],
      COUNT: ['high query post.count'],
    },
  )
})
