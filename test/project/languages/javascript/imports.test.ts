import { expect, test } from 'vitest'
import { computeReport, editText, formatEntries } from '../../../support/expect-impact.ts'

const config = { entries: [{ kind: 'job' as const, glob: '**/jobs.*' }] }

/**
 * In each fixture, editing the literal `'X'` must reach the job `hit` with priority `high`, and must not reach
 * `miss`.
 */
const FIXTURES = {
  'a cycle of barrels': {
    'a.ts': `export * from './b'\nexport const f = () => 'X'`,
    'b.ts': `export * from './a'\nexport const g = () => 1`,
    'jobs.ts': `import { f, g } from './b'\nexport const hit = () => f()\nexport const miss = () => g()`,
  },
  'export * as': {
    'a.ts': `export const f = () => 'X', g = () => 1`,
    'index.ts': `export * as a from './a'`,
    'jobs.ts': `import { a } from '.'\nexport const hit = () => a.f()\nexport const miss = () => a.g()`,
  },
  'a CommonJS barrel of objects': {
    'c/a.js': `module.exports = { f() { return 'X' }, g() {} }`,
    'c/index.js': `const a = require('./a')\nmodule.exports = { a }`,
    'jobs.js': `const a = require('./c').a\nexports.hit = () => a.f()\nexports.miss = () => a.g()`,
  },
  'a spread of required modules': {
    'c/a.js': `exports.f = () => 'X'\nexports.g = () => 1`,
    'c/index.js': `module.exports = { ...require('./a') }`,
    'jobs.js': `const { f, g } = require('./c')\nexports.hit = () => f()\nexports.miss = () => g()`,
  },
  'exports that call each other': {
    'a.js': `exports.inner = () => 'X'\nexports.f = function () { return module.exports.inner() }\nexports.g = () => 1`,
    'jobs.js': `const a = require('./a')\nexports.hit = () => a.f()\nexports.miss = () => a.g()`,
  },
  'a conditional export': {
    'a.js': `exports.f = () => 'X'\nexports.g = () => 1`,
    'index.js': `if (process.env.CI) module.exports = { f() {}, g() {} }\nelse module.exports = require('./a')`,
    'jobs.js': `const a = require('./index')\nexports.hit = () => a.f()\nexports.miss = () => a.g()`,
  },
  'an exported instance': {
    'a.js': `class A { f() { return 'X' } g() {} }\nmodule.exports = new A()`,
    'jobs.js': `const a = require('./a')\nexports.hit = () => a.f()\nexports.miss = () => a.g()`,
  },
  'a default object of functions': {
    'a.ts': `function f() { return 'X' }\nfunction g() {}\nexport default { f, g }`,
    'jobs.ts': `import a from './a'\nexport const hit = () => a.f()\nexport const miss = () => a.g()`,
  },
  'import = require and export =': {
    'a.ts': `class A { static f() { return 'X' } static g() {} }\nexport = A`,
    'jobs.ts': `import A = require('./a')\nexport const hit = () => A.f()\nexport const miss = () => A.g()`,
  },
  'a namespace': {
    'a.ts': `export namespace A { const inner = () => 'X'\nexport const f = () => inner()\nexport function g() {} }`,
    'jobs.ts': `import { A } from './a'\nexport const hit = () => A.f()\nexport const miss = () => A.g()`,
  },
  'import() with then': {
    'a.ts': `export const f = () => 'X', g = () => 1`,
    'jobs.ts': `export const hit = () => import('./a').then(({ f }) => f())\nexport const miss = async () => (await import('./a')).g()`,
  },
  'tsconfig paths through extends': {
    'tsconfig.base.json': '{ "compilerOptions": { "paths": { "money": ["libs/cash/main.ts"] } } }',
    'app/tsconfig.json': '{ "extends": "../tsconfig.base.json" }',
    'libs/cash/main.ts': `export default () => 'X'`,
    'app/jobs.ts': `import total from 'money'\nexport const hit = () => total()`,
  },
  'a bundler alias': {
    'vite.config.js': `export default { resolve: { alias: { money: '/libs/cash' } } }`,
    'libs/cash/index.js': `export default () => 'X'`,
    'jobs.js': `import total from 'money'\nexport const hit = () => total()`,
  },
  'a workspace package whose main is unbuilt': {
    'pnpm-workspace.yaml': 'packages: [packages/*]',
    'packages/a/package.json': '{ "name": "@shop/money", "private": true, "main": "dist/index.js" }',
    'packages/a/src/index.ts': `export { default } from './total.js'`,
    'packages/a/src/total.ts': `export default () => 'X'`,
    'packages/b/package.json': '{ "dependencies": { "@shop/money": "workspace:*" } }',
    'packages/b/jobs.ts': `import total from '@shop/money'\nexport const hit = () => total()`,
  },
  'a return type and a field along a chain': {
    'a.ts': `export class Cart { total() { return 'X' } }\nexport class User { cart: Cart }\nexport declare function load(): Promise<User[]>`,
    'jobs.ts': `import { load } from './a'\nexport async function hit() { for (const { cart } of await load()) cart.total() }\nexport const miss = () => load()`,
  },
  'this in two classes': {
    'a.ts': `export class A { f() { return this.g() } g() { return 1 } }\nexport class B { f() { return this.g() } g() { return 'X' } }`,
    'jobs.ts': `import { A, B } from './a'\nexport const miss = () => new A().f()\nexport const hit = () => new B().f()`,
  },
  'an interface augmented in another file': {
    'core.ts': 'export interface Context { id: string }',
    'a.ts': `export class Store { get() { return 'X' } }\ndeclare module './core' { interface Context { store: Store } }`,
    'jobs.ts': `import type { Context } from './core'\nexport const hit = (ctx: Context) => { const { store: s } = ctx; s.get() }`,
  },
  'a recursive function around a library call': {
    'a.ts': `import wrap from 'lib'\nexport function f(x) { return wrap(f(x), x) }\nexport class A { total() { return 'X' } }`,
    'jobs.ts': `import { A, f } from './a'\nexport const hit = () => new A().total()\nexport const other = () => f(1).length.total`,
  },
}

test.each(Object.entries(FIXTURES))('references are resolved through %s', async (_, files) => {
  const report = await computeReport(files, editText("'X'", "'Y'"), { config })
  expect(formatEntries(report).filter((entry) => !entry.endsWith(' other'))).toEqual(['high hit'])
})
