import { describe } from 'vitest'
import { testLiteralEdits } from '../../support/expect-impact.ts'

describe('routes registered by called functions preserve their order relative to middleware', () =>
  testLiteralEdits(
    {
      'app.js': `import express from 'express'
        import { open, closed } from './routes.js'
        const app = express()
        open(app)
        app.use((req, res, next) => next('AUTH'))
        closed(app)`,
      'routes.js': `export const open = (app) => { app.post('/login', (req, res) => res.end()) }
        export const closed = (app) => { app.get('/orders', (req, res) => res.end()) }`,
    },
    { AUTH: ['high GET /orders'] },
  ))

describe('generic code over any model or array', () =>
  testLiteralEdits(
    {
      'app.ts': `import express from 'express'
        import { BaseEntity, BeforeInsert, Entity } from 'typeorm'
        @Entity() class Order extends BaseEntity { @BeforeInsert() stamp() { return 'LISTENER' } }
        @Entity() class Note extends BaseEntity {}
        const store = (row) => row.save()
        const add = (Model, input) => store(Model.create(input))
        const load = (Model) => Model.find()
        Array.prototype.asPage = function () { return 'PROTOTYPE' }
        const app = express()
        app.post('/orders', (req, res) => add(Order, req.body))
        app.get('/orders', async (req, res) => (await load(Order)).asPage())
        app.post('/notes', (req, res) => add(Note, req.body))`,
    },
    { LISTENER: ['high POST /orders'], PROTOTYPE: ['high GET /orders'] },
  ))

describe('methods of injected classes', () =>
  testLiteralEdits(
    {
      'app.ts': `import { Controller, Get, Injectable, Module } from '@nestjs/common'
        @Injectable() class Orders { list() {} archive() { return 'UNUSED' } }
        @Controller() class Shop {
          constructor(private orders: Orders) {}
          @Get('orders') list(request) { return this.orders.list(request.customer) }
          @Get('customer') customer() { return 'HANDLER' }
        }
        @Module({ controllers: [Shop], providers: [Orders] }) export class App {}`,
    },
    { UNUSED: [], HANDLER: ['high GET /customer'] },
  ))

const serviceSources = Array.from(
  { length: 9 },
  (_, index) => `@Injectable() export class Kind${index}Service { create() { return 'KIND ${index}' } }`,
)

describe('generic code over any service calls only the services that are passed to it', () =>
  testLiteralEdits(
    {
      'services.ts': `import { Injectable } from '@nestjs/common'\n${serviceSources.join('\n')}`,
      'generic.ts': 'export const make = (service) => service.create()',
      'app.ts': `import { Controller, Get, Post } from '@nestjs/common'
        import { make } from './generic'
        import { Kind0Service, Kind1Service } from './services'
        @Controller('kept') class Kept {
          constructor(private kept: Kind0Service) {}
          @Post() add() { return this.kept.create() }
          @Get() list() {}
        }
        @Controller('passed') class Passed {
          constructor(private passed: Kind1Service) {}
          @Post() add() { return make(this.passed) }
        }`,
    },
    { 'KIND 0': ['high POST /kept'], 'KIND 1': ['confirm POST /passed'] },
  ))

describe('routes of an unsupported library', () =>
  testLiteralEdits(
    {
      'server.js': `import restify from 'restify'
        import Hapi from '@hapi/hapi'
        import axios from 'axios'
        const total = () => 'CALL'
        const remove = () => 'OBJECT'
        restify.createServer().get('/orders/:id', (req, res) => res.send(total()))
        Hapi.server().route([{ method: 'DELETE', path: '/orders/{id}', options: { handler: remove } }])
        axios.create().get('/remote', () => 'CLIENT')`,
    },
    { CALL: ['high GET /orders/:id'], OBJECT: ['high DELETE /orders/{id}'], CLIENT: [] },
  ))

describe('a field reaches the mapped types that select it', () =>
  testLiteralEdits(
    {
      'app.ts': `import { Body, Controller, Post } from '@nestjs/common'
        import { OmitType, PartialType, PickType } from '@nestjs/swagger'
        import { Matches } from 'class-validator'
        class User { @Matches('NAME') name: string; @Matches('SECRET') secret: string }
        class Reset extends PickType(User, ['secret'] as const) {}
        class Profile extends PartialType(OmitType(User, ['secret'])) {}
        @Controller() export class Users {
          @Post('users') add(@Body() user: User) {}
          @Post('reset') reset(@Body() reset: Reset) {}
          @Post('profile') profile(@Body() profile: Profile) {}
        }`,
    },
    { NAME: ['high POST /users', 'high POST /profile'], SECRET: ['high POST /users', 'high POST /reset'] },
  ))

describe('a callback that a provider stores in a field', () =>
  testLiteralEdits(
    {
      'app.ts': `import { Controller, Get, Injectable } from '@nestjs/common'
        import { cached } from 'cache'
        @Injectable() class Tags {
          private cache
          constructor() { this.cache = cached({ load: () => this.read() }) }
          read() { return 'STORED' }
          all() { return this.cache.get() }
          count() {}
        }
        @Controller() export class Site {
          constructor(private tags: Tags) {}
          @Get('tags') all() { return this.tags.all() }
          @Get('count') count() { return this.tags.count() }
        }`,
    },
    { STORED: ['medium GET /tags'] },
  ))

describe('a hook on the underlying server of a NestJS application', () =>
  testLiteralEdits(
    {
      'main.ts': `import { Controller, Get, Module } from '@nestjs/common'
        import { NestFactory } from '@nestjs/core'
        const verify = () => 'HOOK'
        @Controller() class Site { @Get('tags') all() {} }
        @Module({ controllers: [Site] }) class App {}
        async function start() {
          const app = await NestFactory.create(App)
          app.getHttpAdapter().getInstance().addHook('onRequest', async () => verify())
        }`,
    },
    { HOOK: ['high GET /tags'] },
  ))

describe('methods that a Sequelize factory assigns', () =>
  testLiteralEdits(
    {
      'models/user.js': `const { DataTypes } = require('sequelize')
        module.exports = (sequelize) => {
          const User = sequelize.define('User', {}, { hooks: { beforeDestroy: () => 'ON DESTROY' } })
          User.prototype.signToken = function () { return 'INSTANCE' }
          User.prototype.retire = function () { return this.destroy() }
          User.byLogin = function () { return 'STATIC' }
          return User
        }`,
      'app.js': `const app = require('express')()
        app.post('/login', (req) => req.db.User.byLogin())
        app.get('/token', (req) => req.user.signToken())
        app.delete('/me', (req) => req.user.retire())
        app.get('/users', (req) => req.db.User.findAll())`,
    },
    { INSTANCE: ['high GET /token'], STATIC: ['high POST /login'], 'ON DESTROY': ['high DELETE /me'] },
  ))

describe('a command object used as a request body', () =>
  testLiteralEdits(
    {
      'notes.ts': `import { Body, Controller, Get, Post } from '@nestjs/common'
        import { CommandBus, CommandHandler } from '@nestjs/cqrs'
        export class AddNote {}
        @CommandHandler(AddNote) export class AddNoteHandler { execute() { return 'ADD' } }
        @Controller('notes') export class Notes {
          constructor(private readonly bus: CommandBus) {}
          @Post() add(@Body() command: AddNote) { return this.bus.execute(command) }
          @Get() list() {}
        }`,
    },
    { ADD: ['high POST /notes'] },
  ))
