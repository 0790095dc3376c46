import { describe } from 'vitest'
import { testLiteralEdits } from '../../../support/expect-impact.ts'

describe('a setting reaches its readers and the readers of its namespace', () =>
  testLiteralEdits(
    {
      'settings.ts': `import { registerAs } from '@nestjs/config'
        export const mail = registerAs('mail', () => {
          check('FACTORY')
          return { from: 'BY NAME', host: 'PICKED', limits: { daily: 'INJECTED', size: 'UNREAD' } }
        })`,
      'app.ts': `import { Controller, Get, Inject } from '@nestjs/common'
        import { ConfigService } from '@nestjs/config'
        import { mail } from './settings'
        @Controller() export class Mail {
          constructor(private config: ConfigService, @Inject(mail.KEY) private own) {}
          @Get('from') from() { return this.config.get('mail.from') }
          @Get('host') host() { const { host } = this.config.get('mail'); return host }
          @Get('daily') daily() { return this.own.limits.daily }
          @Get('all') all() { return this.config.get('mail') }
        }`,
    },
    {
      'BY NAME': ['high GET /from', 'high GET /all'],
      PICKED: ['high GET /host', 'high GET /all'],
      INJECTED: ['high GET /daily', 'high GET /all'],
      UNREAD: ['high GET /all'],
      FACTORY: ['high GET /from', 'high GET /host', 'high GET /daily', 'high GET /all'],
    },
  ))
