import { describe } from 'vitest'
import { testLiteralEdits } from '../../../support/expect-impact.ts'

describe('Awilix', () => {
  testLiteralEdits(
    {
      'app.js': `const app = require('express')(), { createContainer, asFunction, asValue } = require('awilix')
        const api = require('express').Router()
        app.use((req, res, next) => next('EVERY'))
        app.use('/api', api)
        createContainer().loadModules(['stores/*.js']).register({
          apiRouter: asValue(api), archive: asFunction(require('./make-archiver')).singleton() })`,
      'make-archiver.js': `module.exports = ({ noteStore }) => (id) => noteStore.remove(id, 'FUNCTION')`,
      'stores/note-store.js': `module.exports = function make() {
        const table = 'FACTORY'
        return { find() { return [table, 'FIND'] }, remove() { return [table, 'REMOVE'] } } }`,
      'stores/tag-store.js': `module.exports = class Tags { find() { return 'SAME_NAME' } }`,
      'notes.js': `module.exports = ({ apiRouter, noteStore, archive }) => {
        apiRouter.get('/notes', (req, res) => noteStore.find())
        apiRouter.delete('/notes', (req, res) => archive(1)) }`,
      'tags.js': `const { createController } = require('awilix-express')
        const api = ({ tagStore }) => ({ list: (req, res) => tagStore.find(), add: (req, res) => 'ADD' })
        module.exports = createController(api).prefix('/tags').get('', 'list').post('/:id', 'add')`,
      'invoked.js': `const { makeInvoker } = require('awilix-express'), router = require('express').Router()
        class Lift { up(req) { return 'INVOKED' } down(req) {} }
        const call = makeInvoker(Lift)
        router.get('/up', call('up'))
        router.get('/down', call('down'))`,
    },
    {
      FIND: ['high GET /api/notes'],
      REMOVE: ['high DELETE /api/notes'],
      FUNCTION: ['high DELETE /api/notes'],
      FACTORY: ['high GET /api/notes', 'high DELETE /api/notes'],
      SAME_NAME: ['high GET /tags'],
      ADD: ['high POST /tags/:id'],
      INVOKED: ['high GET /up'],
      EVERY: [
        'high GET /api/notes',
        'high DELETE /api/notes',
        'high GET /tags',
        'high POST /tags/:id',
        'high GET /up',
        'high GET /down',
      ],
    },
  )
})

describe('decorated controllers', () => {
  testLiteralEdits(
    {
      '.env.example': 'URL_START=/api',
      'settings.ts': `const read = (key: string) => process.env[key]\nexport const settings = { start: read('URL_START') }`,
      'app.ts': `import express from 'express'
        import { useExpressServer, Middleware } from 'routing-controllers'
        import { settings } from './settings'
        const app = express()
        app.use((req, res, next) => next('PLAIN'))
        useExpressServer(app, { routePrefix: settings.start, authorizationChecker: () => 'CHECKER' })
        @Middleware({ type: 'before' }) export class Log { use() { return 'GLOBAL' } }`,
      'notes.ts': `import { JsonController, Get, Post, Authorized, UseBefore } from 'routing-controllers'
        class Limit { use() { return 'BEFORE' } }
        @JsonController('/notes') export class Notes {
          @Get('/:id') @UseBefore(Limit) one() {}
          @Post() @Authorized() add() {} }`,
    },
    {
      BEFORE: ['high GET /api/notes/:id'],
      CHECKER: ['high POST /api/notes'],
      GLOBAL: ['high GET /api/notes/:id', 'high POST /api/notes'],
      PLAIN: ['high GET /api/notes/:id', 'high POST /api/notes'],
    },
  )
  testLiteralEdits(
    {
      'tsoa.json': JSON.stringify({ routes: { basePath: '/v1' } }),
      'auth.ts': `export function expressAuthentication() { return 'SECURITY' }`,
      'pets.ts': `import { Route, Get, Security } from 'tsoa'
        @Route('pets') export class Pets { @Get('{id}') @Security('jwt') one() {} @Get() all() {} }`,
      'cars.ts': `import { controller, httpPut } from 'inversify-express-utils'
        const guard = (req, res, next) => next('ARGUMENT')
        @controller('/cars') export class Cars { @httpPut('/:id', guard) save() {} }`,
    },
    { SECURITY: ['high GET /v1/pets/:id'], ARGUMENT: ['high PUT /cars/:id'] },
  )
})

describe('first-party interfaces and event buses', () => {
  testLiteralEdits(
    {
      'store.ts': `export interface Store { get(): string; set(): void }
        export const inMemory = (): Store => ({ get() { return 'SHAPE' }, set() {} })`,
      'bus.ts': `export class Paid {}
        export const bus = { register(handler, key) {}, subscribe(key, handler) {}, publish(message) {} }`,
      'mail.ts': `import { bus, Paid } from './bus'
        export class Mail {
          start() { bus.register(this.thank.bind(this), Paid.name); bus.subscribe('left', () => 'TEXT') }
          thank() { return 'CLASS' } }`,
      'app.ts': `import express from 'express'
        import { bus, Paid } from './bus'
        import type { Store } from './store'
        const app = express()
        export function serve(kept: Store) {
          app.get('/value', (req, res) => kept.get())
          app.put('/value', (req, res) => kept.set()) }
        app.post('/pay', (req, res) => bus.publish(new Paid()))
        app.post('/leave', (req, res) => bus.publish('left'))`,
    },
    { SHAPE: ['high GET /value'], CLASS: ['confirm POST /pay'], TEXT: ['confirm POST /leave'] },
  )
})

describe('Fastify plugins loaded from a directory', () => {
  testLiteralEdits(
    {
      'app.js': `const load = require('@fastify/autoload'), path = require('path')
        async function all(server, config) { server.register(load, { dir: path.join(__dirname, 'routes'), options: config }) }
        require('fastify')().register(require('fastify-plugin')(all), { prefix: '/api' })`,
      'routes/own.js': `module.exports = require('fastify-plugin')(async (server, options) => {
        server.get(options.prefix + 'own', () => 'OFFERED') })`,
      'routes/typed.ts': `export default async function typed(server: AppInstance) { server.get('/typed', () => 'ALIAS') }`,
    },
    { OFFERED: ['high GET /api/own'], ALIAS: ['high GET /api/typed'] },
  )
})

describe('containers with injection tokens', () => {
  testLiteralEdits(
    {
      'cache.ts': `export class Redis { constructor() { this.url = 'SET UP' } get() { return 'UNTYPED' } set() {} }`,
      'app.ts': `import express from 'express'
        import { container, inject, injectable } from 'tsyringe'
        import { Redis } from './cache'
        container.registerSingleton('Cache', Redis)
        @injectable() class Show { constructor(@inject('Cache') private kept: any) {} run() { return this.kept.get() } }
        const app = express()
        app.get('/show', (req, res) => container.resolve(Show).run())
        app.get('/other', (req, res) => 1)`,
    },
    { 'SET UP': ['medium GET /show'], UNTYPED: ['high GET /show'] },
  )
})

describe('dependencies provided by name', () => {
  testLiteralEdits(
    {
      'app.js': `const app = require('express')(), mapRoutes = require('express-routes-mapper')
        const limit = { most: 'LOCALS' }, mailer = () => 'SETTING', schema = make('TABLE'), other = make()
        app.locals.limit = limit
        app.set('mailer', mailer)
        app.schemas = { note: schema, other }
        app.get('/limit', (req, res) => req.app.locals.limit)
        app.get('/mail', (req, res) => req.app.get('mailer')())
        app.get('/note', (req, res) => req.app.schemas.note.check())
        app.use('/open', mapRoutes({ 'POST /in': 'Door.enter', 'POST /out': 'Door.leave' }, 'controllers/'))
        const load = (name) => require(root + name)()
        app.use('/orders', load('order').router)`,
      'controllers/Door.js': `module.exports = () => {
        const enter = (req, res) => 'MAPPED', leave = (req, res) => 1
        return { enter, leave } }`,
      'order/router.js': `module.exports = ({ placing, guard }) => {
        const router = require('express').Router()
        router.post('/', (req, res) => placing.create())
        router.get('/', guard, (req, res) => 1)
        return { router } }`,
      'make.js': `module.exports = () => { const create = () => 'MANUAL'; return { create } }`,
      'guard.js': `module.exports = () => (req, res, next) => next('GUARD')`,
      'wiring.js': `const make = require('./make'), { asFunction } = require('awilix')
        module.exports = { placing: make(), guard: asFunction(require('./guard')) }`,
    },
    {
      LOCALS: ['high GET /limit'],
      SETTING: ['high GET /mail'],
      TABLE: ['high GET /note'],
      MAPPED: ['high POST /open/in'],
      MANUAL: ['confirm POST /orders'],
      GUARD: ['high GET /orders'],
    },
  )
})
