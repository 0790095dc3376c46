import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { UserError } from '../../../src/contracts/user-error.ts'
import { findRequestedLang, parseArguments } from '../../../src/impact/inputs/arguments.ts'

test.each([
  ['', { kind: 'worktree' }],
  ['--staged', { kind: 'staged' }],
  ['--cached', { kind: 'staged' }],
  ['--base=origin/main', { kind: 'base', ref: 'origin/main' }],
  ['v1.2..HEAD~1', { kind: 'range', from: 'v1.2', to: 'HEAD~1', mergeBase: false }],
  ['main...', { kind: 'range', from: 'main', to: 'HEAD', mergeBase: true }],
  ['--symbol "my app/a.ts:total"', { kind: 'symbol', name: 'my app/a.ts:total' }],
  ['--symbol=“订单 服务.ts:total”', { kind: 'symbol', name: '订单 服务.ts:total' }],
  ['--symbol\u3000src\\a.ts:total', { kind: 'symbol', name: 'src\\a.ts:total' }],
])('parses the scope of %j', (commandLine, scope) =>
  expect(parseArguments(commandLine)).toMatchObject({ options: { scope } }),
)

test('a command line string parses like the equivalent argument array', () => {
  const argumentInput =
    '--json --depth 0 --lang zh --tests --coverage a --coverage b --compare c --fail-on HIGH --no-model'
  expect(parseArguments(argumentInput)).toEqual(parseArguments(argumentInput.split(' ')))
  expect(parseArguments(argumentInput)).toEqual({
    kind: 'analyse',
    lang: 'zh',
    format: 'json',
    all: false,
    options: {
      scope: { kind: 'worktree' },
      depth: 0,
      tests: true,
      coverage: ['a', 'b'],
      compare: 'c',
      failOn: 'high',
      model: false,
    },
  })
})

test('add accepts an unquoted title or a caller', () => {
  expect(parseArguments("add total The user's invoice")).toEqual({
    kind: 'add',
    link: { symbol: 'total', title: "The user's invoice" },
  })
  expect(parseArguments('add total --caller a.ts:run')).toEqual({
    kind: 'add',
    link: { symbol: 'total', caller: 'a.ts:run' },
  })
})

test.each([
  ['--stagd', 'Unknown option "--stagd"'],
  ['--constructor', 'Unknown option'],
  ['--base', '--base needs a value'],
  ['--base --json', '--base needs a value'],
  ['--base=--output=x', '--base needs a value'],
  ['--json=1', '--json takes no value'],
  ['--depth -1', '--depth cannot be "-1"'],
  ['--format pdf', 'markdown, text, json, csv'],
  ['--json --format csv', 'cannot be used together'],
  ['--staged a..b', '--staged and "a..b"'],
  ['--symbol a --symbol b', 'cannot be used together'],
  ['main', '--base REF'],
  ['../src', 'not a range'],
  ['a..--output=x', 'not a range'],
  ['--symbol "a', 'never closed'],
  ['add total', 'a title or a caller'],
])('rejects %j', (commandLine, expectedMessage) =>
  expect(() => parseArguments(commandLine)).toThrow(expectedMessage),
)

test('detects the requested language in invalid arguments', () => {
  expect(findRequestedLang(['--nope', '--lang=zh'])).toBe('zh')
  expect(findRequestedLang('--nope')).toBeUndefined()
})

test('any input returns an invocation or throws a single-line UserError', async () => {
  const knownTokens =
    '-- - -h --base --symbol --depth --lang --format --json --caller add a..b ... " \' “ = --__proto__'.split(
      ' ',
    )
  const argumentInput = fc.array(fc.oneof(fc.constantFrom(...knownTokens), fc.string({ unit: 'binary' })), {
    maxLength: 6,
  })
  await fc.assert(
    fc.property(
      fc.oneof(
        argumentInput,
        argumentInput.map((tokens) => tokens.join(' ')),
        argumentInput.map((tokens) => tokens.join('')),
      ),
      (input) => {
        try {
          expect(['help', 'version', 'add', 'analyse']).toContain(parseArguments(input).kind)
        } catch (error) {
          expect(error).toBeInstanceOf(UserError)
          expect(error.localize('zh')).not.toContain('\n')
        }
      },
    ),
    { seed: 1, numRuns: 3000 },
  )
})
