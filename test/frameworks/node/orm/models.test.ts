import { describe, test } from 'vitest'
import { editFile, expectImpact, testLiteralEdits } from '../../../support/expect-impact.ts'

describe('Mongoose', () => {
  testLiteralEdits(
    {
      'user.js': `const mongoose = require('mongoose')
        const schema = new mongoose.Schema({ name: { type: String, validate: (name) => name !== 'VALIDATOR' } })
        schema.pre('save', function () { return 'SAVE' })
        schema.pre(/^find/, function () { return 'FIND' })
        schema.methods.ban = function () { this.save('BAN') }
        schema.static('top', function () { return 'TOP' })
        schema.plugin((target) => { target.statics.page = function () { return 'PAGE' } })
        schema.plugin((target) => { target.options.toJSON = { transform: () => 'SHAPE' } })
        module.exports = mongoose.model('User', schema)`,
      'app.js': `const app = require('express')(), mongoose = require('mongoose'), User = require('./user')
        const Named = mongoose.model('User'), Tag = mongoose.model('Tag', new mongoose.Schema({}))
        app.post('/users', () => Named.create({}))
        app.post('/ban', async () => (await User.findById(1)).ban())
        app.put('/me', (req) => req.user.save())
        app.get('/top', () => User.top())
        app.get('/page', () => User.page())
        app.post('/tags', () => new Tag().save())`,
    },
    {
      SAVE: ['high POST /users', 'high POST /ban', 'confirm PUT /me'],
      VALIDATOR: ['high POST /users', 'high POST /ban', 'confirm PUT /me'],
      FIND: ['high POST /ban'],
      BAN: ['high POST /ban'],
      SHAPE: ['medium POST /users', 'high POST /ban', 'high GET /top', 'high GET /page'],
      TOP: ['high GET /top'],
      PAGE: ['high GET /page'],
    },
  )
})

describe('TypeORM', () => {
  testLiteralEdits(
    {
      'app.ts': `import express from 'express'
        import { Entity, BeforeInsert, AfterLoad, EventSubscriber, getRepository } from 'typeorm'
        @Entity() class User { @BeforeInsert() hash() { return 'INSERT' } @AfterLoad() dress() { return 'LOAD' } }
        @Entity() class Tag {}
        @EventSubscriber() class Audit { listenTo() { return Tag } afterRemove() { return 'REMOVED' } }
        const app = express()
        app.post('/users', () => getRepository(User).save({}))
        app.get('/users', () => getRepository(User).find())
        app.post('/tags', () => getRepository(Tag).save({}))
        app.delete('/tags', () => getRepository(Tag).remove({}))`,
    },
    { INSERT: ['high POST /users'], LOAD: ['high GET /users'], REMOVED: ['high DELETE /tags'] },
  )
})

describe('Sequelize', () => {
  testLiteralEdits(
    {
      'models/user.js': `module.exports = (sequelize) => {
          const User = sequelize.define('User', { role: { defaultValue: 'COLUMN' } }, { hooks: { beforeCreate: () => 'CREATE' } })
          User.addHook('afterDestroy', () => 'DESTROY')
          return User
        }`,
      'models/tag.js': `const { Model } = require('sequelize')
        class Tag extends Model {}
        Tag.init({}, {})
        Tag.beforeSave(() => 'SAVE')
        module.exports = Tag`,
      'app.js': `const app = require('express')(), db = load(), Tag = require('./models/tag')
        app.post('/users', () => db.User.create({}))
        app.delete('/me', (req) => req.user.destroy())
        app.put('/tags', async () => (await Tag.findByPk(1)).update({}))
        app.get('/tags', () => Tag.findAll())`,
    },
    {
      COLUMN: ['high POST /users'],
      CREATE: ['high POST /users'],
      DESTROY: ['confirm DELETE /me'],
      SAVE: ['high PUT /tags'],
    },
  )
})

test('a new Mongoose method reaches its callers, not every user of the model', () =>
  expectImpact(
    {
      'user.js': `const mongoose = require('mongoose'), schema = new mongoose.Schema({})
        module.exports = mongoose.model('User', schema)`,
      'app.js': `const app = require('express')(), User = require('./user')
        app.get('/users', () => User.find())
        app.get('/top', () => User.top())`,
    },
    editFile('user.js', 'module.exports', 'schema.statics.top = function () {}\nmodule.exports'),
    ['high GET /top'],
  ))

describe('Mongoose schema path options', () =>
  testLiteralEdits(
    {
      'user.js': `const mongoose = require('mongoose')
        const ROLES = ['ROLE']
        const address = new mongoose.Schema({ city: { type: String, default: 'EMBEDDED' } })
        const schema = new mongoose.Schema({
          role: { type: String, enum: ROLES, default: 'DEFAULT' },
          name: { first: { type: String, minlength: [2, 'SHORT'], validate: { validator: (name) => name !== 'CHECK' } } },
          team: { type: String, ref: 'REF' },
          address,
        })
        module.exports = mongoose.model('User', schema)`,
      'app.js': `const app = require('express')(), User = require('./user')
        app.post('/users', () => new User({}).save())
        app.put('/users', () => User.updateOne({}, {}))
        app.get('/users', () => User.find())`,
    },
    {
      ROLE: ['high POST /users'],
      SHORT: ['high POST /users'],
      CHECK: ['high POST /users'],
      DEFAULT: ['high POST /users', 'high PUT /users'],
      REF: ['high POST /users', 'high PUT /users', 'high GET /users'],
      EMBEDDED: ['high POST /users', 'high PUT /users', 'high GET /users'],
    },
  ))
