import { describe } from 'vitest'
import { testLiteralEdits } from '../../../support/expect-impact.ts'

const commonImports = `import { Module, Controller, Get, Post, Body, Inject, Injectable, Version, UseGuards, applyDecorators, forwardRef, RequestMethod } from '@nestjs/common'`

describe('HTTP', () => {
  const orderEntries = ['high GET /api/v1/shop/orders/:id', 'high POST /api/v2/shop/orders']
  testLiteralEdits(
    {
      'main.ts': `import { NestFactory } from '@nestjs/core'
        import { ConfigService } from '@nestjs/config'
        import { App } from './app'
        import { Trim } from './parts'
        async function start() {
          const app = await NestFactory.create(App)
          app.setGlobalPrefix(app.get(ConfigService).get('app.prefix'), { exclude: ['health'] })
          app.enableVersioning({ defaultVersion: '1' })
          app.useGlobalPipes(new Trim())
          await app.listen('PORT')
        }
        start()`,
      'settings.ts': `import { registerAs } from '@nestjs/config'
        export default registerAs('app', () => ({ prefix: process.env.PREFIX ?? 'api' }))
        export const mail = registerAs('mail', () => ({ from: 'SENDER' }))`,
      'app.ts': `${commonImports}
        import { APP_FILTER, RouterModule } from '@nestjs/core'
        import { Health, Orders } from './controllers'
        import { JwtModule } from '@nestjs/jwt'
        import { Audit, Errors, Postgres, Store, Stripe } from './parts'
        @Module({ imports: [forwardRef(() => 'CYCLE'), JwtModule.registerAsync({ useFactory: () => 'OPTIONS' })], controllers: [Orders], providers: [{ provide: Store, useClass: Postgres }, { provide: 'PAY', useClass: Stripe },
          { provide: 'CLOCK', useFactory: () => 'FACTORY' }] })
        class Shop { configure(consumer) { consumer.apply(Audit).exclude({ path: 'shop/orders', method: RequestMethod.POST }).forRoutes('shop') } }
        @Module({ imports: [Shop, RouterModule.register([{ path: 'shop', module: Shop }])], controllers: [Health],
          providers: [{ provide: APP_FILTER, useClass: Errors }] })
        export class App {}`,
      'parts.ts': `${commonImports}
        import { AuthGuard, PassportStrategy } from '@nestjs/passport'
        import { Strategy } from 'passport-jwt'
        import { ValidatorConstraint, Validate } from 'class-validator'
        export class Trim { transform() { return 'PIPE' } }
        export class Errors { catch() { return 'FILTER' } }
        export class Audit { use() { return 'MIDDLEWARE' } }
        class Roles { canActivate() { return 'GUARD' } }
        class SignedIn extends AuthGuard('jwt') {}
        export class Jwt extends PassportStrategy(Strategy) { validate() { return 'STRATEGY' } }
        export const Auth = () => applyDecorators(UseGuards(SignedIn, Roles))
        export abstract class Store { abstract load(): string }
        export class Postgres { load() { return 'BY TYPE' } }
        export class Stripe { charge() { return 'BY TOKEN' } }
        @ValidatorConstraint() class InStock { validate() { return 'RULE' } }
        export class Draft { @Validate(InStock) item: string }`,
      'controllers.ts': `${commonImports}
        import { VERSION_NEUTRAL } from '@nestjs/common'
        import { JwtService } from '@nestjs/jwt'
        import { Auth, Draft, Store } from './parts'
        @Controller('orders')
        export class Orders {
          constructor(private store: Store, @Inject('PAY') private gate: any, @Inject('CLOCK') private now, private config, private jwt: JwtService) {}
          @Get(':id') show() { return [this.store.load(), this.now, this.jwt.sign()] }
          @Post() @Version('2') @Auth() place(@Body() draft: Draft) { this.gate.charge(this.config.get('mail.from')) }
        }
        class Pinged { @Get() ping() { return 'INHERITED' } }
        @Controller({ path: 'health', version: VERSION_NEUTRAL }) export class Health extends Pinged {}`,
    },
    {
      INHERITED: ['high GET /health'],
      FILTER: ['high GET /health', ...orderEntries],
      PIPE: [orderEntries[1]],
      GUARD: [orderEntries[1]],
      STRATEGY: [orderEntries[1]],
      RULE: [orderEntries[1]],
      SENDER: [orderEntries[1]],
      'BY TOKEN': [orderEntries[1]],
      'BY TYPE': [orderEntries[0]],
      FACTORY: [orderEntries[0]],
      OPTIONS: [orderEntries[0]],
      MIDDLEWARE: [orderEntries[0]],
      PORT: ['high start main.ts'],
      CYCLE: ['low start main.ts'],
    },
  )
})

describe('non-HTTP entries', () => {
  testLiteralEdits(
    {
      'all.ts': `${commonImports}
        import { ClientProxy, MessagePattern } from '@nestjs/microservices'
        import { Cron, CronExpression } from '@nestjs/schedule'
        import { EventEmitter2, OnEvent } from '@nestjs/event-emitter'
        import { InjectQueue, Processor, WorkerHost } from '@nestjs/bullmq'
        import { SubscribeMessage, WebSocketGateway } from '@nestjs/websockets'
        import { Query, Resolver, ResolveField } from '@nestjs/graphql'
        import { CommandHandler } from '@nestjs/cqrs'
        import { Command } from 'nest-commander'
        class Ship {}
        @Controller() class Api {
          constructor(private client: ClientProxy, private events: EventEmitter2, @InjectQueue('mail') private queue, private bus) {}
          @Get('sum') ask() { this.client.send({ cmd: 'sum' }, []) }
          @Get('event') tell() { this.events.emit('order.placed') }
          @Get('mail') mail() { this.queue.add('welcome', {}) }
          @Get('ship') ship() { this.bus.execute(new Ship()) }
          @MessagePattern({ cmd: 'sum' }) sum() { return 'SUM' }
        }
        @Injectable() class Jobs {
          @Cron(CronExpression.EVERY_HOUR) sweep() { return 'SWEEP' }
          @OnEvent('order.*') note() { return 'NOTE' }
          onModuleInit() { return 'INIT' }
        }
        @Processor('mail') class Mailer extends WorkerHost { process() { return 'MAIL' } }
        class Muted { canActivate() { return 'MUTED' } }
        @WebSocketGateway({ namespace: 'chat' }) class Chat { @UseGuards(Muted) @SubscribeMessage('say') say() {} }
        @Resolver(() => Ship) class Ships { @Query(() => [Ship], { name: 'ships' }) all() { return 'QUERY' } @ResolveField() crew() { return 'FIELD' } }
        @CommandHandler(Ship) class Shipping { execute() { return 'SHIP' } }
        @Command({ name: 'seed' }) class Seed { run() { return 'SEED' } }`,
    },
    {
      SUM: ['high message cmd:sum', 'high GET /sum'],
      SWEEP: ['high cron EVERY_HOUR'],
      NOTE: ['high event order.*', 'high GET /event'],
      INIT: ['high onModuleInit Jobs'],
      MAIL: ['high queue mail', 'high GET /mail'],
      MUTED: ['high socket chat say'],
      QUERY: ['high query ships'],
      FIELD: ['high field Ship.crew'],
      SHIP: ['high GET /ship'],
      SEED: ['high seed'],
    },
  )
})
