import { describe } from 'vitest'
import { testLiteralEdits } from '../../../support/expect-impact.ts'

describe('Commander', () => {
  testLiteralEdits(
    {
      'cli.js': `import { Command } from 'commander'
        const program = new Command()
        const port = (text) => 'PARSER'
        program.command('serve <dir>').option('-p', 'port', port).action(() => 'SERVE')
        const db = new Command('db')
        db.command('seed').action(() => 'SEED')
        program.addCommand(db)`,
    },
    { SERVE: ['high serve'], PARSER: ['high serve'], SEED: ['high db seed'] },
  )
})

describe('yargs', () => {
  testLiteralEdits(
    {
      'cli.js': `import yargs from 'yargs'
        import * as init from './init.js'
        yargs().command('get <url>', 'Fetch', {}, () => 'GET').command(init).commandDir('more')
          .command('db', 'Database', (inner) => inner.command({ command: 'seed', handler: () => 'SEED' }))`,
      'init.js': `export const command = 'init'\nexport const handler = () => 'INIT'`,
      'more/sync.js': `exports.command = 'sync [dir]'\nexports.handler = function () { return 'SYNC' }`,
    },
    { GET: ['high get'], INIT: ['high init'], SEED: ['high db seed'], SYNC: ['high sync'] },
  )
})

describe('DeepSeek Harness plugins', () => {
  testLiteralEdits(
    {
      'plugin.ts': `import { defineTool } from '@deepseek-ai/dsh-tools'
        export function apply(ctx) {
          ctx.commands.register({ name: 'goal', handler: () => 'COMMAND' })
          ctx.tools.register(defineTool({ name: 'read', execute() { return 'TOOL' } }))
          ctx.webServer.register({ kind: 'prefix', path: '/files', handler: () => 'ROUTE' })
        }`,
    },
    { COMMAND: ['high /goal'], TOOL: ['high tool read'], ROUTE: ['high ANY /files/*'] },
  )
})

describe('package.json', () => {
  testLiteralEdits(
    {
      'package.json': JSON.stringify({
        name: 'shop',
        bin: { shopctl: 'dist/cli.js' },
        scripts: { start: 'cross-env A=1 node -r dotenv/config src/server.js', seed: 'tsx tools/seed.ts' },
      }),
      'src/cli.ts': `function main() { return 'BIN' }\nmain()`,
      'src/server.js': `require('./db')`,
      'src/db.js': `connect('START')`,
      'tools/seed.ts': `fill('SEED')`,
    },
    { BIN: ['high shopctl'], START: ['high start src/server.js'], SEED: ['high npm run seed'] },
  )
})

describe('a library', () => {
  testLiteralEdits(
    {
      'package.json': JSON.stringify({
        name: 'money',
        exports: { '.': './dist/index.js', './tax': './dist/tax.js' },
      }),
      'src/index.ts': `export { sum as total } from './sum.js'\nexport * from './cart.js'`,
      'src/sum.ts': `export const round = () => 'INTERNAL'\nexport const sum = () => round()`,
      'src/cart.ts': `export class Cart { add() { return this.#check() } #check() { return 'PRIVATE' } empty() {} }`,
      'src/tax.ts': `export default function rate() { return 'SUBPATH' }`,
    },
    { INTERNAL: ['high money total'], PRIVATE: ['high money Cart.add'], SUBPATH: ['high money/tax rate'] },
  )
})

describe('a monorepo of libraries', () => {
  testLiteralEdits(
    {
      'package.json': '{ "workspaces": ["*"] }',
      'a/package.json': '{ "name": "money", "exports": "./index.js" }',
      'a/index.js': `export const round = () => 'FAR'`,
      'b/package.json': '{ "name": "shop", "exports": "./index.js" }',
      'b/index.js': `import { round } from 'money'
        export const near = () => round()
        const middle = () => near()
        export const far = () => middle()`,
    },
    { FAR: ['high money round', 'high shop near'] },
  )
})
