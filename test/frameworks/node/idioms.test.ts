import { describe } from 'vitest'
import { testLiteralEdits } from '../../support/expect-impact.ts'

const appPreamble = `const app = require('express')()\n`

describe('nonstandard forms of require', () => {
  testLiteralEdits(
    {
      'package.json': JSON.stringify({ private: true, dependencies: { express: '4' } }),
      'express.js': `module.exports = 'SAME_NAME'`,
      'web/app.js': `${appPreamble} const path = require('path'), all = require('./all')
        app.get('/root', require('guards/admin'), (req, res) => 1)
        app.get('/resolved', require(path.resolve('./guards/owner')), (req, res) => 1)
        const beside = require(path.join(__dirname, 'beside'))
        app.get('/beside', beside)
        app.get('/a', all.a)
        app.get('/b', all.b)`,
      'web/all.js': `module.exports = Object.assign({}, require('./a'), require('./b'))`,
      'web/a.js': `exports.a = (req, res) => 'MERGED'`,
      'web/b.js': `exports.b = (req, res) => 1`,
      'web/beside.js': `module.exports = (req, res) => 'BESIDE'`,
      'guards/admin.js': `module.exports = (req, res, next) => next('ROOT')`,
      'guards/owner.js': `module.exports = (req, res, next) => next('RESOLVED')`,
    },
    {
      ROOT: ['high GET /root'],
      RESOLVED: ['high GET /resolved'],
      BESIDE: ['high GET /beside'],
      MERGED: ['high GET /a'],
      SAME_NAME: [],
    },
  )
})

describe('objects populated by assignment', () => {
  testLiteralEdits(
    {
      'app.js': `${appPreamble} const notes = require('./notes'), auth = require('./auth')('admin'), Tag = require('./tag')
        app.get('/notes', notes.list)
        app.post('/notes', notes.create)
        app.put('/notes', notes.update)
        app.post('/login', auth.login)
        app.post('/logout', auth.logout)
        app.get('/tags', (req, res) => Tag.getAll())
        app.post('/tags', (req, res) => new Tag().save())
        app.get('/count', (req, res) => notes.count())`,
      'notes.js': `const notes = {}
        notes.list = (req, res) => 'LIST'
        notes.create = wrap(async (req, res) => 'WRAPPED')
        function update(req, res) { return 'NAMED' }
        notes.update = update
        notes.count = () => 'CALLED'
        module.exports = notes`,
      'auth.js': `module.exports = (role) => {
          const methods = {}
          methods.login = (req, res) => 'LOGIN'
          methods.logout = (req, res) => 1
          return methods
        }`,
      'tag.js': `const Tag = function (tag) { this.name = tag.name }
        Tag.getAll = () => 'STATIC'
        Tag.prototype.save = function () { return 'PROTOTYPE' }
        module.exports = Tag`,
    },
    {
      LIST: ['high GET /notes'],
      WRAPPED: ['high POST /notes'],
      NAMED: ['high PUT /notes'],
      CALLED: ['high GET /count'],
      LOGIN: ['high POST /login'],
      STATIC: ['high GET /tags'],
      PROTOTYPE: ['high POST /tags'],
    },
  )
})

describe('ORM models', () => {
  testLiteralEdits(
    {
      'app.js': `${appPreamble} const Review = require('./review'), db = require('./db')
        app.get('/', () => Review.findById(1))
        app.put('/', () => Review.findByIdAndUpdate(1))
        app.post('/token', (req) => req.token.isActive)`,
      'review.js': `const mongoose = require('mongoose'), schema = new mongoose.Schema({})
        schema.statics.average = function () { return 'STATIC' }
        schema.post(/^findOneAnd/, function (found) { found.constructor.average() })
        module.exports = mongoose.model('Review', schema)`,
      'db.js': `const { DataTypes } = require('sequelize')
        module.exports = (sequelize) => sequelize.define('grant', { isActive: { type: DataTypes.VIRTUAL, get() { return 'GETTER' } } })`,
    },
    { STATIC: ['high PUT /'], GETTER: ['high POST /token'] },
  )
})

describe('nested Koa routers from different libraries', () => {
  testLiteralEdits(
    {
      'app.js': `import Koa from 'koa'
        import Router from '@koa/router'
        import { SwaggerRouter } from 'koa-swagger-decorator'
        const app = new Koa(), api = new Router(), first = new Router(), own = new Router({ prefix: '/own' }), last = new SwaggerRouter()
        first.use((ctx, next) => next('LEAKS'))
        first.get('/first', (ctx) => 1)
        own.use((ctx, next) => next('KEPT'))
        own.get('/', (ctx) => 1)
        last.get('/last', (ctx) => 1)
        api.use(own.routes())
        api.use(first.routes())
        api.use(last.routes())
        app.use(api.routes())
        app.on('error', () => 'FAILED')`,
    },
    {
      LEAKS: ['high GET /first', 'high GET /last'],
      KEPT: ['high GET /own'],
      FAILED: ['high GET /own', 'high GET /first', 'high GET /last'],
    },
  )
})

describe('a socket passed as an argument', () => {
  testLiteralEdits(
    {
      'app.js': `import { Server } from 'socket.io'
        import { start } from './chat.js'
        start(new Server())`,
      'chat.js': `const mount = (room, client) => client.on('join', () => 'JOIN')
        export const start = (io) => io.on('connection', (socket) => { mount(1, socket) })`,
    },
    { JOIN: ['high socket join'] },
  )
})

describe('NestJS jobs', () => {
  testLiteralEdits(
    {
      'jobs.ts': `import { Module, Injectable } from '@nestjs/common'
        import { ModuleRef } from '@nestjs/core'
        import { Processor } from '@nestjs/bullmq'
        import { OnEvent } from '@nestjs/event-emitter'
        import { Command, Console } from 'nestjs-console'
        const Worker = (name: string) => Processor({ name })
        @Injectable() class Cleaner { sweep() { return 'BY_NAME' } }
        @Worker('tasks') class Tasks {
          constructor(private moduleRef: ModuleRef) {}
          process(job) { const service = this.moduleRef.get(job.service); return service[job.method]('WRAPPED') }
        }
        class Paid {}
        @Console({ command: 'db' }) class Tools {
          @Command({ command: 'seed <count>' }) seed() { return 'CONSOLE' }
          @OnEvent(Paid.name) paid() { return 'CLASS_NAME' }
        }
        const aliases = [Cleaner].map((job) => ({ provide: job.name, useExisting: job }))
        @Module({ providers: [Cleaner, Tasks, Tools, ...aliases] }) export class Jobs {}`,
    },
    {
      BY_NAME: ['confirm queue tasks'],
      WRAPPED: ['high queue tasks'],
      CONSOLE: ['high db seed'],
      CLASS_NAME: ['high event Paid'],
    },
  )
})

describe('a middleware array returned by a call, under a prefix from an environment variable', () => {
  testLiteralEdits(
    {
      '.env.example': 'API_PREFIX=/api/v1\n',
      'app.js': `${appPreamble} const router = require('express').Router(), ADMIN = 'ROLE'
        function authorize(role) { check('FACTORY'); return [jwt(), (req, res, next) => next(role)] }
        router.get('/users', authorize(ADMIN), (req, res) => 1)
        router.get('/me', authorize(), (req, res) => 1)
        app.use(process.env.API_PREFIX, router)`,
    },
    { ROLE: ['high GET /api/v1/users'], FACTORY: ['high GET /api/v1/users', 'high GET /api/v1/me'] },
  )
})

describe('branches in a node:http request handler', () => {
  testLiteralEdits(
    {
      'work.js': ['LOG', 'LIST', 'ADD', 'FILE', 'PING', 'MISSING']
        .map((literal) => `exports.${literal.toLowerCase()} = () => '${literal}'`)
        .join('\n'),
      'server.js': `const work = require('./work')
        require('node:http').createServer((req, res) => {
          work.log()
          if (req.url === '/notes') {
            if (req.method === 'GET') return work.list()
            if (req.method === 'POST') req.on('end', () => work.add())
          } else if (req.url.startsWith('/files/') && req.method === 'GET') work.file()
          switch (req.url) {
            case '/ping':
            case '/health':
              return work.ping()
            default:
              work.missing()
          }
        })`,
    },
    {
      LIST: ['high GET /notes'],
      ADD: ['high POST /notes'],
      FILE: ['high GET /files/*'],
      PING: ['high ANY /ping', 'high ANY /health'],
      LOG: [
        'high ANY /*',
        'high GET /notes',
        'high POST /notes',
        'high GET /files/*',
        'high ANY /ping',
        'high ANY /health',
      ],
    },
  )
})

describe('Cordis events', () => {
  testLiteralEdits(
    {
      'package.json': JSON.stringify({ private: true, peerDependencies: { '@deepseek-ai/cordis': '*' } }),
      'plugin.ts': `function onStep() { return 'NAMED' }
        export function apply(ctx) {
          ctx.on('agent/pre-step', onStep)
          ctx.on('goal/set', () => 'INLINE')
          ctx.commands.register({ name: 'goal', handler: () => ctx.emit('goal/set') })
        }`,
    },
    { NAMED: ['high event agent/pre-step'], INLINE: ['high event goal/set', 'high /goal'] },
  )
})

describe('callbacks that libraries invoke in addition to the handler', () => {
  testLiteralEdits(
    {
      'package.json': JSON.stringify({ private: true, dependencies: { next: '15' } }),
      'cli.js': `const { program } = require('commander')
        program.option('-p <n>', 'port', () => 'GLOBAL')
        program.command('seed').action(() => 1)
        const serve = program.command('serve')
        serve.option('-x <n>', 'size', () => 'APART')
        serve.action(() => 1)`,
      'jobs.js': `${appPreamble} const { Worker, FlowProducer } = require('bullmq')
        new Worker('mail', () => 'CHILD')
        app.post('/flow', () => new FlowProducer().add({ queueName: 'all', children: [{ name: 'send', queueName: 'mail' }] }))`,
      'app/shop/page.tsx': `export default function Shop() {}`,
      'app/shop/forbidden.tsx': `export default function Forbidden() { return 'FORBIDDEN' }`,
      'app/shop/opengraph-image.tsx': `export default function Image() { return 'IMAGE' }`,
    },
    {
      GLOBAL: ['high seed', 'high serve'],
      APART: ['high serve'],
      CHILD: ['high queue mail', 'high POST /flow'],
      FORBIDDEN: ['high page /shop'],
      IMAGE: ['high GET /shop/opengraph-image'],
    },
  )
})

describe('routes mounted by a dynamic loader', () => {
  testLiteralEdits(
    {
      'app.js': `${appPreamble} app.use((req, res, next) => next('LOG'))
        for (const file of glob('routes/*.js')) require(file)(app)
        app.use((error, req, res, next) => 'FAILED')`,
      'routes/notes.js': `module.exports = (app) => app.get('/notes', (req, res) => 1)`,
    },
    { LOG: ['high GET /notes'], FAILED: ['high GET /notes'] },
  )
  testLiteralEdits(
    {
      'routes/index.js': `const api = require('koa-router')({ prefix: '/api' })
        for (const file of files) { const router = require('./' + file); api.use(router.routes()) }`,
      'routes/notes.js': `const router = require('koa-router')()
        router.get('/notes', (ctx) => 'DIRECTORY')
        module.exports = router`,
    },
    { DIRECTORY: ['high GET /api/notes'] },
  )
})

describe('`this` in the exported functions of a CommonJS module', () => {
  testLiteralEdits(
    {
      'app.js': `${appPreamble} const store = require('./store')
        app.get('/one', () => store.one())
        app.get('/other', () => store.other())`,
      'store.js': `exports.one = function () { return this.get() }
        exports.get = () => 'SIBLING'
        exports.other = () => 1`,
    },
    { SIBLING: ['high GET /one'] },
  )
})

describe('implicit globals, bound functions and extension methods', () => {
  testLiteralEdits(
    {
      'app.ts': `import express, { Response, response } from 'express'
        import guards from './guards.js'
        declare module 'express' { interface Response { succeed(): void } }
        response.succeed = function () { return 'ADDED' }
        class Notes {
          constructor() { this.list = this.list.bind(this); this.drop = this.drop.bind(this) }
          list(req, res: Response) { res.succeed('BOUND') }
          drop(req, res: Response) {}
        }
        const app = express(), notes = new Notes()
        app.get('/notes', notes.list)
        app.delete('/notes', guards.isAdmin, notes.drop)`,
      'guards.js': `isAdmin = (req, res, next) => next('UNDECLARED')
        module.exports = { isAdmin: isAdmin }`,
    },
    { UNDECLARED: ['high DELETE /notes'], BOUND: ['high GET /notes'], ADDED: ['high GET /notes'] },
  )
})

describe('handlers from a registry that is populated at run time', () => {
  testLiteralEdits(
    {
      'app.js': `${appPreamble} module.exports = ({ notesController, tagController }) => {
          app.get('/notes', wrap(notesController.list))
          app.post('/notes', notesController.create)
          app.get('/tags', tagController.list)
        }`,
      'notes.js': `module.exports = class { list(req, res) { return 'NOTES' } create(req, res) {} }`,
      'tags.js': `module.exports = () => ({ list: (req, res) => 'TAGS' })`,
    },
    { NOTES: ['high GET /notes'], TAGS: ['high GET /tags'] },
  )
})

describe('registrations in the same try block', () => {
  testLiteralEdits(
    {
      'app.js': `${appPreamble} const passport = require('passport'), Strategy = require('passport-github2')
        try {
          passport.deserializeUser(() => 1)
          passport.use(new Strategy({ scope: 'OPTION' }, () => 1))
        } catch {}
        app.use(passport.session())
        app.get('/github', passport.authenticate('github'), (req, res) => 1)
        app.get('/other', (req, res) => 1)`,
    },
    { OPTION: ['high GET /github'] },
  )
})
