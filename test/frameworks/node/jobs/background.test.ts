import { describe } from 'vitest'
import { testLiteralEdits } from '../../../support/expect-impact.ts'

const appPreamble = `const app = require('express')()`

describe('EventEmitter', () => {
  testLiteralEdits(
    {
      'bus.js': `const { EventEmitter } = require('node:events')
        exports.bus = new EventEmitter()
        exports.other = new EventEmitter()
        exports.Feed = class Feed extends EventEmitter { push() { this.emit('item') } }`,
      'app.js': `${appPreamble}
        const { bus, other, Feed } = require('./bus')
        const feed = new Feed()
        bus.on('paid', () => 'PAID')
        other.on('paid', () => 'OTHER')
        feed.once('item', () => 'ITEM')
        app.post('/pay', () => bus.emit('paid'))
        app.post('/feed', (req) => { req.on('data', () => 'STREAM'); feed.push() })`,
    },
    {
      PAID: ['high event paid', 'high POST /pay'],
      OTHER: ['high event paid'],
      ITEM: ['high event item', 'high POST /feed'],
      STREAM: ['high POST /feed'],
    },
  )
})

describe('scheduled jobs', () => {
  testLiteralEdits(
    {
      'jobs.js': `const cron = require('node-cron'), { CronJob } = require('cron'), schedule = require('node-schedule')
        const agenda = new (require('agenda'))()
        const sweep = () => 'SWEEP'
        cron.schedule('0 3 * * *', sweep)
        CronJob.from({ cronTime: '* * * * *', onTick() { return 'TICK' } })
        schedule.scheduleJob('report', '0 0 1 * *', () => 'REPORT')
        agenda.define('remind', () => 'REMIND')
        setInterval(() => 'POLL', 5000)`,
    },
    {
      SWEEP: ['high cron 0 3 * * *'],
      TICK: ['high cron * * * * *'],
      REPORT: ['high cron 0 0 1 * *'],
      REMIND: ['high job remind'],
      POLL: ['high interval 5000'],
    },
  )
})

describe('queues', () => {
  testLiteralEdits(
    {
      'app.js': `${appPreamble}
        const { Queue, Worker } = require('bullmq'), Bull = require('bull'), { Kafka } = require('kafkajs'), amqp = require('amqplib')
        const mail = new Queue('mail'), video = new Bull('video'), kafka = new Kafka({}), producer = kafka.producer()
        new Worker('mail', async () => 'MAIL')
        video.process('cut', async () => 'CUT')
        video.process('join', async () => 'JOIN')
        async function listen() {
          const consumer = kafka.consumer({})
          await consumer.subscribe({ topics: ['orders'] })
          await consumer.run({ eachMessage: async () => 'KAFKA' })
          const channel = await (await amqp.connect()).createChannel()
          const { queue } = await channel.assertQueue('bills')
          channel.bindQueue(queue, 'shop', 'order.#')
          channel.consume(queue, () => 'AMQP')
        }
        app.post('/mail', () => mail.add('welcome', {}))
        app.post('/cut', () => video.add('cut', {}))
        app.post('/kafka', () => producer.send({ topic: 'orders' }))
        app.post('/amqp', (req) => req.channel.publish('shop', 'order.paid.late', req.body))`,
    },
    {
      MAIL: ['high queue mail', 'high POST /mail'],
      CUT: ['high queue video cut', 'high POST /cut'],
      JOIN: ['high queue video join'],
      KAFKA: ['high kafka orders', 'high POST /kafka'],
      AMQP: ['high queue bills', 'high POST /amqp'],
    },
  )
})
