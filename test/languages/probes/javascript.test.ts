import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createSenders } from '../../../src/debug/runtime/senders.ts'
import { openTaskCode } from '../../../src/debug/task/task-code.ts'
import {
  createPrintingSenders,
  OTHER_TASK_LABEL,
  PROBE_URL,
  startTask,
} from '../../support/debug-workspace.ts'
import {
  createExhaustiveRequests,
  runCommand,
  runWithProbes,
  type ProbeLocationRequest,
} from '../../support/probed-program.ts'

const RECORD_PRINTER_URL =
  `data:text/javascript,process.on('exit', () => globalThis.records?.forEach(({ probe, msg = '', hypothesis = '', data: { ms, ...data } }) => console.log('record', probe, msg + hypothesis, JSON.stringify(data, (_, v) => v instanceof Error ? v.name : v))))`.replaceAll(
    '?',
    '%3F',
  )
const runProbedScript = (code: string, requests: ProbeLocationRequest[]) =>
  runWithProbes('a.cjs', code, requests, (testWorkspace) =>
    runCommand(testWorkspace, process.execPath, '--import', RECORD_PRINTER_URL, 'a.cjs'),
  )

test('a line probe records before its statement, and a capture that throws does not affect the others', async () => {
  const { records } = await runProbedScript('let 总计 = 1\n总计 = 2\n', [
    { line: 2, capture: ['总计', 'missing.x'], hypothesis: 'H1' },
  ])
  expect(records).toEqual(['a.cjs:2 H1 {"总计":1,"missing.x":"ReferenceError"}'])
})

test('a symbol probe records arguments, then the result or the exception', async () => {
  const code = `const half = ({ n }, [m = 2] = []) => n / m
async function later(n) { return Promise.resolve(n) }
class A { static fail() { throw new TypeError() } }
half({ n: 4 }); later(1); try { A.fail() } catch {}`
  const { records } = await runProbedScript(code, [
    { symbol: 'half', capture: ['n + m'] },
    { symbol: 'later' },
    { symbol: 'A.fail' },
  ])
  expect(records).toEqual([
    'a.cjs:1 enter {"n":4,"m":2,"n + m":6}',
    'a.cjs:1 return {"result":2}',
    'a.cjs:2 enter {"n":1}',
    'a.cjs:3 enter {}',
    'a.cjs:3 throw {"error":"TypeError"}',
    'a.cjs:2 return {"result":1}',
  ])
})

test('a capture that calls the traced function does not recurse', async () => {
  const { records } = await runProbedScript('const f = (n) => n\nf(1)\n', [
    { symbol: 'f', capture: ['f(2)', 'f(3)'] },
  ])
  expect(records).toEqual(['a.cjs:1 enter {"n":1,"f(2)":2,"f(3)":3}', 'a.cjs:1 return {"result":1}'])
})

const EDGE_CASE_SOURCE = `#!/usr/bin/env node
const log = console.log
const Object = null, Math = null, Date = null
function strict() {
  'use strict'
  return this
}
function onlyDirective() { 'use strict' }
function empty() {}
function shared(a) { var b = 1; function b() {} return [a, b] }
const curried = (a) => (b) => ({ sum: a + b })
const pattern = (text) => /'/.test(text)
function tight(a) { if (a) return(a),a+1; else return}
function* count() { try { const got = yield 1; log(got) } finally { log('closed') } }
async function* stream() { yield await 1 }
class Base { constructor(a) { this.a = a } get twice() { return this.a * 2 } static { log('static') } }
class Child extends Base {
  #secret = () => this.a
  constructor() { super(2) }
  tell() { return [this.#secret(), super.twice, arguments.length, new.target] }
}
function overridden() { try { return 1 } finally { return 2 } }
outer: for (let i = 0; i < 3; i++)
  for (const j of [1, 2])
    if (j === 2) continue outer
    else if (i) log(i)
    else
      do log('once'); while (false)
switch (1) { case 1: log('one')
  default:
    log('through') }
;[1].forEach(n => log(n))
const steps = count(); steps.next(); steps.next('sent')
log(strict(), onlyDirective(), empty(), shared(1), curried(1)(2), pattern("'"), tight(1), tight(0), overridden())
log(new Child().tell(1), curried.name, tight.length)
process.on('unhandledRejection', (reason) => log('unhandled', reason))
const rejecting = () => Promise.reject('plain')
const adopting = async () => { return Promise.reject('adopted') }
rejecting(); adopting()
;(async () => { await (async () => 1)(); log('first') })()
Promise.resolve().then(() => log('second'))
stream().next().then(log)`

test("probes on every line and function preserve the program's behavior", async () => {
  const { added, notes } = await runProbedScript(EDGE_CASE_SOURCE, createExhaustiveRequests(EDGE_CASE_SOURCE))
  expect(added.length).toBeGreaterThan(50)
  expect(notes.filter((note) => !note.includes('no statement'))).toEqual([
    expect.stringContaining('a.cjs:10 records only the arguments'),
  ])
})

test('probes that are added separately, innermost first, nest correctly', async () => {
  const code = 'const f = a => b => { if (b) return a + b}\nconsole.log(f(1)(2))\n'.replace('=> b', '=>\nb')
  const testWorkspace = await startTask({ 'a.cjs': code })
  await testWorkspace.addProbes({ file: 'a.cjs', symbol: '<anonymous>' })
  await testWorkspace.addProbes({ file: 'a.cjs', line: 2 })
  await testWorkspace.addProbes({ file: 'a.cjs', symbol: 'f' })
  expect((await testWorkspace.task.scan()).probes).toHaveLength(3)
  expect(runCommand(testWorkspace, process.execPath, 'a.cjs')).toBe('3\n')
})

const TYPESCRIPT_SOURCE = `export type Shape = { kind: 'dot' } | { kind: 'line'; length: number }
export const isLine = (shape: Shape) => shape.kind === 'line'
export const lengths = (shapes: Shape[]): number[] => shapes.filter(isLine).map((line) => line.length)
export const same = <T extends 'a' | 'b'>(value: T) => value
export const onlyA: 'a' = same('a')
export const maker = (): (<T>(value: T) => T) => (value) => value
export const dot = (): Shape => ({ kind: 'dot' })
export async function pair(): Promise<[number, 'a']> {
  return [1, 'a']
}
export function handler(): (n: number) => string {
  let late
  late = 1
  // @ts-expect-error
  late.nothing
  return (n) => n.toFixed(late)
}
export function fail(this: void, message?: string): never {
  throw new Error(message)
}
export function check(value: unknown): asserts value is string {
  if (typeof value !== 'string') fail()
}
export class Box<T> extends Map<string, T> {
  readonly made: Date
  constructor(private readonly first: T) {
    super()
    this.made = new Date()
  }
  pick(): T
  pick(key: string): T | undefined
  pick(key?: string): T | undefined {
    return key ? this.get(key) : this.first
  }
}
`

test.each(['es2020', 'es2023,dom'])(
  'instrumented TypeScript compiles in strict mode with the production sender (%s)',
  async (lib) => {
    const testWorkspace = await startTask({ 'a.ts': TYPESCRIPT_SOURCE })
    const probeRequests = createExhaustiveRequests(TYPESCRIPT_SOURCE).map((request) => ({
      file: 'a.ts',
      ...request,
      capture: ['late.length', 'unknown'],
    }))
    const { added } = await testWorkspace.task.applyProbeRequests(
      { add: probeRequests },
      { round: 1, senders: createSenders(PROBE_URL) },
    )
    expect(added.length).toBeGreaterThan(20)
    const flags =
      '--strict --noEmit --noUnusedLocals --noUnusedParameters --noImplicitReturns --allowUnreachableCode false --target es2020 --lib'
    const tscPath = join(import.meta.dirname, '../../../node_modules/typescript/bin/tsc')
    expect(runCommand(testWorkspace, process.execPath, tscPath, ...flags.split(' '), lib, 'a.ts')).toBe('')
  },
)

test('in a Vue file, probes and the sender are inserted in the script block and outside compiler macros', async () => {
  const vueSource = `<template>\n  <p @click="save">it's</p>\n</template>\n<script setup lang="ts">\ndefineProps({ a: { default: () => 1 } })\nfunction save() {\n  return 1\n}\n</script>\n<style>p {}</style>`
  const testWorkspace = await startTask({ 'A.vue': vueSource })
  const { added, notes } = await testWorkspace.addProbes({ file: 'A.vue', symbol: '*' })
  expect([added.map(({ id }) => id), notes]).toEqual([
    ['A.vue:6'],
    [expect.stringContaining('A.vue:5: no probe fits')],
  ])
  expect(testWorkspace.readFile('A.vue')).toMatch(/ end\n<\/script>\n<style>p \{\}<\/style>$/)
  await testWorkspace.cleanUp()
  expect(testWorkspace.readFile('A.vue')).toBe(vueSource)
})

test('a line inside JSX markup resolves to the enclosing statement or the event handler', async () => {
  const jsxSource = `function A() {\n  return (\n    <p title="it's"\n      onClick={() => save()}>\n      don't\n    </p>\n  )\n}\n`
  const testWorkspace = await startTask({ 'a.jsx': jsxSource })
  const { added } = await testWorkspace.addProbes({ file: 'a.jsx', line: 4 }, { file: 'a.jsx', line: 5 })
  expect(added.map(({ id }) => id)).toEqual(['a.jsx:4', 'a.jsx:2'])
  await testWorkspace.cleanUp()
  expect(testWorkspace.readFile('a.jsx')).toBe(jsxSource)
})

test.each([
  'a = 1',
  'a++',
  'delete a.b',
  'list.push(1)',
  'list.sort()',
  'await a',
  'setCount(1)',
  'a) + (b',
  'a, b',
  'a // b',
  'a\nb',
  'a }) } //',
])('rejects the capture %j', async (capture) => {
  const testWorkspace = await startTask({ 'a.js': 'f()\n' })
  const { added, notes } = await testWorkspace.addProbes({ file: 'a.js', line: 1, capture: [capture] })
  expect([added, notes.length, testWorkspace.readFile('a.js')]).toEqual([[], 1, 'f()\n'])
})

test('ids use original line numbers, requests use current ones, and probes can be replaced, refreshed and removed', async () => {
  const code = 'a()\nb()\nc()\n'
  const testWorkspace = await startTask({ 'a.js': code })
  await testWorkspace.addProbes({ file: 'a.js', line: 1 })
  const line = testWorkspace.readFile('a.js')!.split('\n').indexOf('c()') + 1
  await testWorkspace.addProbes(
    { file: 'a.js', line },
    { file: 'a.js', line: 1, capture: ['[...x].sort()'], hypothesis: 'H2' },
  )
  expect((await testWorkspace.task.scan()).probes).toEqual([
    { id: 'a.js:1', file: 'a.js', kind: 'line', hypothesis: 'H2' },
    { id: 'a.js:3', file: 'a.js', kind: 'line' },
  ])
  expect([
    await testWorkspace.task.refreshSenders(createPrintingSenders(1)),
    await testWorkspace.task.refreshSenders(createPrintingSenders(2)),
  ]).toEqual([[], ['a.js']])
  expect(testWorkspace.readFile('a.js')).toContain('round: 2')
  const { removed, notes } = await testWorkspace.task.applyProbeRequests(
    { remove: ['a.js:1', 'a.js:3', 'a.js:9'] },
    createPrintingSenders(),
  )
  expect([removed, notes.length, testWorkspace.readFile('a.js')]).toEqual([['a.js:1', 'a.js:3'], 1, code])
})

test('escapes quotes, comment delimiters and markers in `hypothesis`', async () => {
  const hypothesis = '"\n*/ </script> \\ // dsh-debug:probe a1b2c3d4 end'
  const { records } = await runProbedScript('const f = () => 1\nf()\n', [
    { line: 2, hypothesis: hypothesis.replace('\n', '') },
  ])
  expect(records[0]).toContain('"*/ </script> \\')
})

test('a trace records the return statements added by a fix after `refreshSenders`', async () => {
  const testWorkspace = await startTask({ 'a.cjs': 'function f(n) {\n  return n\n}\nf(0)\n' })
  await testWorkspace.addProbes({ file: 'a.cjs', symbol: 'f', capture: ['n + 1'] })
  await testWorkspace.replaceText('a.cjs', '  return /*', '  if (!n) return -1 // @fix\n  return /*')
  await testWorkspace.task.refreshSenders(createPrintingSenders(2))
  expect(runCommand(testWorkspace, process.execPath, '--import', RECORD_PRINTER_URL, 'a.cjs')).toBe(
    'record a.cjs:1 enter {"n":0,"n + 1":1}\nrecord a.cjs:1 return {"result":-1}\n',
  )
  await testWorkspace.cleanUp()
  expect(testWorkspace.readFile('a.cjs')).toBe('function f(n) {\n  if (!n) return -1\n  return n\n}\nf(0)\n')
})

test.each([
  ['a braceless if', 'if (a)\n  b()\n', { line: 2 }, 'b()', 'b(); c()', 'if (a)\n  { b(); c() }\n'],
  ['an arrow function', 'f = () => b()\n', { symbol: 'f' }, 'b()', '{ c }', 'f = () => { return { c } }\n'],
])(
  'cleanup preserves the inserted braces in %s if a fix depends on them',
  async (_, code, request, oldText, newText, expected) => {
    const testWorkspace = await startTask({ 'a.js': code })
    await testWorkspace.addProbes({ file: 'a.js', ...request })
    expect((await testWorkspace.replaceText('a.js', `*/${oldText}`, `*/${newText}`)).doubts).toMatchObject([
      { reason: 'needed' },
    ])
    expect(await testWorkspace.task.refreshSenders(createPrintingSenders(2))).toEqual([])
    await testWorkspace.cleanUp('delete')
    expect(testWorkspace.readFile('a.js')).toBe(expected)
  },
)

test("rejects a second task's trace on an expression body that is already traced", async () => {
  const testWorkspace = await startTask({ 'a.js': 'const double = (n) => n * 2\n' })
  const probeRequests = [{ file: 'a.js', symbol: 'double' }]
  await testWorkspace.addProbes(...probeRequests)
  const { added, notes } = await (
    await openTaskCode(testWorkspace.workspace, OTHER_TASK_LABEL)
  ).applyProbeRequests({ add: probeRequests }, createPrintingSenders())
  expect([added, notes]).toEqual([[], [expect.stringContaining('another debug task already traces')]])
})

test('the line number in an id excludes preceding manual blocks', async () => {
  const testWorkspace = await startTask({ 'a.js': 'a()\nb()\n' })
  await testWorkspace.replaceText('a.js', 'b()', "// <<\ndshProbe('p')\n// >>\nb()")
  await testWorkspace.addProbes({ file: 'a.js', line: 5 })
  expect((await testWorkspace.task.scan()).probes.map(({ id }) => id)).toEqual(['a.js:2', 'p'])
})

test('a trace encloses a manual block at the start of its function', async () => {
  const code = 'function f() {\n  return 1\n}\n'
  const testWorkspace = await startTask({ 'a.js': code })
  await testWorkspace.replaceText('a.js', '  return', "  // <<\n  dshProbe('p')\n  // >>\n  return")
  expect((await testWorkspace.addProbes({ file: 'a.js', symbol: 'f' })).added).toHaveLength(1)
  await testWorkspace.task.refreshSenders(createPrintingSenders(2))
  await testWorkspace.cleanUp()
  expect(testWorkspace.readFile('a.js')).toBe(code)
})
