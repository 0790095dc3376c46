import { describe } from 'vitest'
import { testLiteralEdits } from '../../../support/expect-impact.ts'

const commonImports = `import { Module, Controller, Get, Inject, SetMetadata, UseGuards, applyDecorators } from '@nestjs/common'
  import { APP_GUARD, NestFactory, Reflector } from '@nestjs/core'`

describe('guards that depend on route metadata', () => {
  testLiteralEdits(
    {
      'guards.ts': `${commonImports}
        import { AuthGuard, PassportStrategy } from '@nestjs/passport'
        import { Strategy } from 'passport-jwt'
        const OPEN = 'isPublic'
        export const Public = () => applyDecorators(SetMetadata(OPEN, true))
        export const Roles = (...roles) => SetMetadata('roles', roles)
        export const Paid = () => SetMetadata('paid', true)
        const count = () => 'BEFORE', verify = () => 'AFTER', compare = () => 'ROLE', charge = () => 'CHARGE'
        export class Jwt extends PassportStrategy(Strategy) { validate() { return 'STRATEGY' } }
        export class Login extends AuthGuard('jwt') {
          constructor(private reflector: Reflector) { super() }
          canActivate(context) {
            count('GUARD')
            const open = this.reflector.getAllAndOverride(OPEN, [context.getHandler()])
            if (open) return true
            return verify()
          }
        }
        export class Role {
          constructor(private reflector: Reflector) {}
          canActivate(context) {
            const wanted = this.reflector.get('roles', context.getHandler())
            if (!wanted || !wanted.length) { return true }
            return compare()
          }
        }
        export class Billing {
          constructor(private reflector: Reflector) {}
          canActivate(context) {
            const paid = this.reflector.get('paid', context.getHandler())
            if (!paid) return true
            return charge()
          }
        }`,
      'main.ts': `${commonImports}
        import { Billing, Login, Paid, Public, Role, Roles } from './guards'
        @Controller() @UseGuards(Role)
        class Shop {
          @Get('open') @Public() open() {}
          @Get('admin') @Roles('admin') @Paid() @UseGuards(Billing) admin() {}
        }
        @Module({ controllers: [Shop], providers: [{ provide: APP_GUARD, useClass: Login }] })
        class App {}
        NestFactory.create(App)`,
    },
    {
      GUARD: ['high GET /open', 'high GET /admin'],
      BEFORE: ['high GET /open', 'high GET /admin'],
      AFTER: ['confirm GET /open', 'high GET /admin'],
      STRATEGY: ['confirm GET /open', 'high GET /admin'],
      ROLE: ['confirm GET /open', 'high GET /admin'],
      CHARGE: ['high GET /admin'],
    },
  )
})

const createShopSource = (prefixExpression: string) => `${commonImports}
  import { ConfigService } from '@nestjs/config'
  import { InjectRepository } from '@nestjs/typeorm'
  import { Entity, Repository } from 'typeorm'
  const CLOCK = 'TOKEN'
  @Entity('TABLE') class Order {}
  @Controller()
  class Shop {
    constructor(@InjectRepository(Order) private orders: Repository<Order>, @Inject(CLOCK) private clock) {}
    @Get('orders') list() { return this.orders.find('LIST') }
    @Get('time') time() { return this.clock.now() }
  }
  @Module({ controllers: [Shop] })
  class App {}
  const app = await NestFactory.create(App)
  const config = app.get(ConfigService)
  app.setGlobalPrefix(${prefixExpression})`

describe('an injected field, under a prefix from a YAML file', () => {
  testLiteralEdits(
    {
      'main.ts': createShopSource(`config.get('http.base')`),
      'config/docker.yml': 'http:\n  base: /inner\n',
      'config/dev.yml': 'http:\n  base: /api\n',
    },
    { TOKEN: ['high GET /api/time'], TABLE: ['high GET /api/orders'] },
  )
})

describe('a prefix built from a setting with a default', () => {
  testLiteralEdits(
    { 'main.ts': createShopSource(`config.get('BASE', 'api') + '/v2'`) },
    { LIST: ['high GET /api/v2/orders'] },
  )
})

describe('values that are initialized once and read later', () => {
  testLiteralEdits(
    {
      'settings.ts': `const settings = { mail: { from: 'SENDER' }, shop: { name: 'NAME' } }\nexport default () => settings`,
      'main.ts': `${commonImports}
        import { OnQueueEvent, QueueEventsListener } from '@nestjs/bullmq'
        import { ConfigModule, ConfigService } from '@nestjs/config'
        import { Column, Entity, Repository } from 'typeorm'
        import settings from './settings'
        class Cents { to() { return 'CENTS' } }
        @Entity() class Order { @Column({ transformer: new Cents() }) total: number }
        @QueueEventsListener('mail') class Watch { @OnQueueEvent('added') added() { return 'ADDED' } }
        @Controller()
        class Shop {
          private client
          constructor(private config: ConfigService, private orders: Repository<Order>) {}
          onModuleInit() { this.client = connect('ADDRESS') }
          @Get('stock') stock() { return this.client.ask() }
          @Get('mail') mail() { return this.config.get('mail').from }
          @Get('name') name() { return this.config.get('shop.name') }
          @Get('pay') pay() { return this.orders.save({}) }
        }
        @Module({ imports: [ConfigModule.forRoot({ load: [settings] })], controllers: [Shop] })
        class App {}`,
    },
    {
      ADDRESS: ['high GET /stock'],
      SENDER: ['high GET /mail'],
      NAME: ['high GET /name'],
      CENTS: ['high GET /pay'],
      ADDED: ['high queue mail added'],
    },
  )
})
