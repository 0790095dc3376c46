import { describe, test } from 'vitest'
import { editFile, expectImpact, testLiteralEdits } from '../../../support/expect-impact.ts'

const shopFiles = {
  'app.js': `const express = require('express')
    const { auth, audit } = require('./guards')
    const app = express()
    app.get('/health', (req, res) => res.send('HEALTH'))
    app.use((req, res, next) => next('LOG'))
    for (const { path, router } of require('./routes')) app.use('/api' + path, router)
    app.use('/admin', audit)
    require('./admin')(app)
    app.use((req, res) => res.send('MISSING'))
    app.use((error, req, res, next) => res.send('FAILED'))`,
  'routes.js': `module.exports = [{ path: '/orders', router: require('./orders') }]`,
  'admin.js': `module.exports = (app) => { app.post(['/admin/a', '/admin/b'], (req, res) => res.send('ADMIN')) }`,
  'guards.js': `exports.auth = (role) => (req, res, next) => next(role, 'AUTH')
    exports.audit = (req, res, next) => next('AUDIT')
    exports.wrap = (fn) => (req, res, next) => fn(req, res).catch(next, 'WRAP')`,
  'orders.js': `const router = require('express').Router()
    const { auth, wrap } = require('./guards')
    const list = wrap(async () => 'LIST')
    router.param('id', (req, res, next) => next('PARAM'))
    router.get('/', list)
    router.use(auth('clerk'))
    router.route('/:id').all((req, res, next) => next('LOAD')).get((req, res) => 1).delete(wrap(() => 'DELETE'))
    module.exports = router`,
}
const orderByIdEntries = ['high GET /api/orders/:id', 'high DELETE /api/orders/:id']
const adminEntries = ['high POST /admin/a', 'high POST /admin/b']
const entriesAfterLogger = ['high GET /api/orders', ...orderByIdEntries, ...adminEntries, 'high ANY /*']

describe('routers, route tables and middleware order', () => {
  testLiteralEdits(shopFiles, {
    HEALTH: ['high GET /health'],
    LIST: ['high GET /api/orders'],
    DELETE: ['high DELETE /api/orders/:id'],
    WRAP: ['high GET /api/orders', 'high DELETE /api/orders/:id'],
    AUTH: orderByIdEntries,
    PARAM: orderByIdEntries,
    LOAD: orderByIdEntries,
    ADMIN: adminEntries,
    AUDIT: adminEntries,
    MISSING: ['high ANY /*'],
    LOG: entriesAfterLogger,
    FAILED: ['high GET /health', ...entriesAfterLogger],
  })

  test('a changed path reports one removed route and one added route', () =>
    expectImpact(shopFiles, editFile('app.js', '/health', '/ping'), [
      'high GET /health (removed)',
      'high GET /ping (added)',
    ]))

  test('middleware that is moved before a route reaches that route', () =>
    expectImpact(
      shopFiles,
      [
        editFile('orders.js', "router.use(auth('clerk'))", ''),
        editFile('orders.js', "router.get('/'", "router.use(auth('clerk'))\nrouter.get('/'"),
      ],
      ['high GET /api/orders'],
    ))
})

describe('routers defined in classes and by factories', () => {
  testLiteralEdits(
    {
      'base.ts': `import { Router } from 'express'
        export class Base { router = Router(); list(req, res) { return 'INHERITED' } }
        export function guarded() { const router = Router(); router.use((q, s, next) => next('GUARD')); return router }`,
      'app.ts': `import express from 'express'
        import { Base, guarded } from './base'
        class Users extends Base { constructor() { super(); this.router.get('/', this.list.bind(this)) } }
        class Tags extends Base { constructor() { super(); this.router.post('/', this.add) } add = () => 'TAG' }
        const [app, left, right] = [express(), guarded(), guarded()]
        left.get('/l', () => 'LEFT')
        for (const row of [{ method: 'put', path: '/r', handler: () => 'ROW' }]) right[row.method](row.path, row.handler)
        app.use('/users', new Users().router).use('/tags', new Tags().router).use('/left', left).use('/right', right)`,
    },
    {
      INHERITED: ['high GET /users'],
      TAG: ['high POST /tags'],
      LEFT: ['high GET /left/l'],
      ROW: ['high PUT /right/r'],
      GUARD: ['high GET /left/l', 'high PUT /right/r'],
    },
  )
})

describe('a router used as middleware, and routers loaded from a directory', () => {
  const routerPreamble = `const express = require('express'), router = express.Router()`
  testLiteralEdits(
    {
      'app.js': `const app = require('express')()
        require('fs').readdirSync('routes').forEach((name) => app.use('/api/' + name, require('./routes/' + name)))`,
      'auth.js': `${routerPreamble}\nmodule.exports = router.use((req, res, next) => next('AUTH'))`,
      'routes/blog.js': `${routerPreamble}
        router.get('/', (req, res) => 1).use(require('../auth')).all('/*', (req, res, next) => { log('ALL'); next() })
        module.exports = router.post('/new', (req, res) => 2)`,
      'routes/tags/index.js': `${routerPreamble}\nmodule.exports = router.get('/', (req, res) => 'TAGS')`,
    },
    { AUTH: ['high POST /api/blog/new'], ALL: ['high POST /api/blog/new'], TAGS: ['high GET /api/tags'] },
  )
})

describe('Passport', () => {
  testLiteralEdits(
    {
      'auth.js': `const passport = require('passport')
        const { Strategy } = require('passport-local')
        const jwt = require('passport-jwt')
        passport.use(new Strategy((name, word, done) => done('LOCAL')))
        passport.use('token', new jwt.Strategy({}, (payload, done) => done('TOKEN')))
        passport.serializeUser((user, done) => done('SERIALIZE'))
        exports.required = passport.authenticate('token', { session: false })`,
      'app.js': `const app = require('express')(), passport = require('passport'), auth = require('./auth')
        app.post('/login', passport.authenticate('local'), (req, res) => 1)
        app.get('/me', auth.required, (req, res) => 1)
        app.get('/open', (req, res) => 1)`,
    },
    { LOCAL: ['high POST /login'], SERIALIZE: ['high POST /login'], TOKEN: ['high GET /me'] },
  )
})

describe('an application class that receives its routes as a constructor argument', () => {
  testLiteralEdits(
    {
      'app.ts': `import express from 'express'
        import { config } from './config'
        export interface Routes { router: express.Router }
        export class App {
          public app: express.Application
          constructor(routes: Routes[]) { this.app = express(); this.mount(routes); this.app.use(this.fail) }
          private mount(routes: Routes[]) { routes.forEach((route) => { this.app.use(config.prefix, route.router) }) }
          private fail(error, req, res, next) { return 'FAILED' }
        }`,
      'config.ts': `export const config = { prefix: process.env.PREFIX || '/api' }`,
      'server.ts': `import { App } from './app'\nimport { Users } from './users'\nnew App([new Users()])`,
      'users.ts': `import { Router } from 'express'
        import { body } from 'express-validator'
        import multer from 'multer'
        import { Container } from 'typedi'
        class Service { find() { return 'SERVICE' } add() {} }
        class Controller {
          service = Container.get(Service)
          list = async (req, res) => this.service.find()
          static async add(req, res) { return 'STATIC' }
        }
        const rules = () => [body('name').custom(() => 'RULE')]
        const upload = multer({ fileFilter: () => 'FILTER' })
        export class Users {
          path = '/users'
          router = Router()
          controller = new Controller()
          constructor() { this.route() }
          private route() {
            this.router.get(\`\${this.path}/:id\`, this.controller.list)
            this.router.post(this.path, rules(), Controller.add)
            this.router.put(this.path, upload.single('photo'), (req, res) => 1)
          }
        }`,
    },
    {
      SERVICE: ['high GET /api/users/:id'],
      STATIC: ['high POST /api/users'],
      RULE: ['high POST /api/users'],
      FILTER: ['high PUT /api/users'],
      FAILED: ['high GET /api/users/:id', 'high POST /api/users', 'high PUT /api/users'],
    },
  )
})

describe('handlers created by a factory', () => {
  testLiteralEdits(
    {
      'factory.js': `const guarded = (fn) => (req, res, next) => fn(req, res, next).catch(next)
        exports.getAll = (Model) => guarded(async (req, res) => Model.find('ALL'))
        exports.deleteOne = (Model) => guarded(async (req, res) => Model.findByIdAndDelete(1))`,
      'tour.js': `const mongoose = require('mongoose'), schema = new mongoose.Schema({})
        schema.pre('find', function () { return 'HOOK' })
        module.exports = mongoose.model('Tour', schema)`,
      'tours.js': `const factory = require('./factory'), Tour = require('./tour')
        exports.list = factory.getAll(Tour)
        exports.remove = factory.deleteOne(Tour)`,
      'app.js': `const app = require('express')(), tours = require('./tours')
        app.route('/tours').get(tours.list).delete(tours.remove)`,
    },
    { ALL: ['high GET /tours'], HOOK: ['high GET /tours'] },
  )
})
