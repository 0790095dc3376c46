import { readdirSync } from 'node:fs'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { undoCleanup } from '../../../src/debug/cleanup/undo.ts'
import { decodeRawText, encodeRawText, stripProbes } from '../../../src/workspace/markers/marker-blocks.ts'
import {
  createPrintingSenders,
  expandMarkers,
  startTask,
  type TestWorkspace,
} from '../../support/debug-workspace.ts'
import { runWithDiskFault } from '../../support/disk-faults.ts'

const RUN_COUNT = Number(process.env.CLEANUP_ROUNDS ?? 40)
const FILES = { 'a.js': 'function f(a) {\r\n  return a\r\n}', 'b.py': 'def f(a):\n    return a\n' }
const insertProbes = (testWorkspace: TestWorkspace) =>
  testWorkspace.addProbes({ file: 'a.js', symbol: 'f' }, { file: 'b.py', line: 2 })
const readAllFiles = (testWorkspace: TestWorkspace) =>
  Object.fromEntries(readdirSync(testWorkspace.root).map((file) => [file, testWorkspace.readFile(file)]))

describe.each(['kill', 'full'] as const)('a fault (%s) at each step', (fault) => {
  test('of probe insertion causes no data loss', async () => {
    for (let allowedOperationCount = 0, isFaultTriggered = true; isFaultTriggered; allowedOperationCount++) {
      const testWorkspace = await startTask(FILES)
      isFaultTriggered = await runWithDiskFault(fault, allowedOperationCount, () =>
        insertProbes(testWorkspace),
      )
      expect(await testWorkspace.cleanUp()).toMatchObject({
        unresolvedItems: [],
        failures: [],
        remainingResidue: [],
      })
      expect(readAllFiles(testWorkspace)).toEqual(FILES)
    }
  })

  test('of cleanup causes no data loss, and a retry produces the same result and undo state', async () => {
    for (let allowedOperationCount = 0, isFaultTriggered = true; isFaultTriggered; allowedOperationCount++) {
      const testWorkspace = await startTask(FILES)
      await insertProbes(testWorkspace)
      await testWorkspace.replaceText('b.py', '    return a', '    # [[\n    return 0\n    # ]]')
      const instrumentedFiles = readAllFiles(testWorkspace)
      isFaultTriggered = await runWithDiskFault(fault, allowedOperationCount, () => testWorkspace.cleanUp())
      for (const [file, originalSource] of Object.entries(FILES))
        expect([originalSource, instrumentedFiles[file]]).toContain(testWorkspace.readFile(file))
      expect(await testWorkspace.cleanUp()).toMatchObject({
        probesRemoved: [{ count: 1 }, { count: 1 }],
        tempsUndone: [{ count: 1 }],
        failures: [],
      })
      expect(readAllFiles(testWorkspace)).toEqual(FILES)
      await undoCleanup(testWorkspace.workspace)
      expect(readAllFiles(testWorkspace)).toEqual(instrumentedFiles)
    }
  })
})

const LANGUAGES = [
  { file: 'a.ts', sign: '//', head: 'export function f(n: number) {', tail: '}', end: '' },
  { file: 'a.py', sign: '#', head: 'def f(n):', tail: 'f(1)', end: '' },
  { file: 'A.java', sign: '//', head: 'class A { void f(int n) {', tail: '} }', end: ';' },
  { file: 'a.rb', sign: '#', head: 'def f(n)', tail: 'end', end: '' },
]

const scenarioArbitrary = fc.record({
  language: fc.constantFrom(...LANGUAGES),
  lines: fc.array(
    fc.record({ filler: fc.constantFrom('', '', '\n', '    same(1)$\n', '    %\n'), isCrlf: fc.boolean() }),
    { minLength: 1, maxLength: 6 },
  ),
  ends: fc.constantFrom('lf', 'crlf', 'mixed'),
  hasBom: fc.boolean(),
  hasFinalEnd: fc.boolean(),
  actions: fc.array(
    fc.record({
      kind: fc.constantFrom('line', 'symbol', 'remove', 'stamp', 'hand', 'padded', 'temp', 'fix', 'user'),
      at: fc.nat(),
      killAt: fc.option(fc.nat(24), { freq: 2 }),
    }),
    { minLength: 1, maxLength: 7 },
  ),
  killAt: fc.nat(50),
})

test(
  `${RUN_COUNT} random sequences of probe insertion, edit, kill and cleanup yield the original bytes plus the fix`,
  { timeout: 0 },
  () =>
    fc.assert(
      fc.asyncProperty(
        scenarioArbitrary,
        async ({
          language,
          lines,
          ends: lineEndingStyle,
          hasBom,
          hasFinalEnd: hasTrailingNewline,
          actions,
          killAt: killAfterOperationCount,
        }) => {
          const { file, sign: commentPrefix, head: header, tail: footer, end: terminator } = language
          const formatStatement = (index: number) => `    step(${index}, "é")${terminator}`
          const bodyLines = lines.map(
            ({ filler }, index) =>
              `${filler.replace('$', terminator).replace('%', `${commentPrefix} 注释`)}${formatStatement(index)}\n`,
          )
          let lineCount = 0
          const getNextLineEnding = () =>
            lineEndingStyle === 'crlf' ||
            (lineEndingStyle === 'mixed' && lines[lineCount++ % lines.length]!.isCrlf)
              ? '\r\n'
              : '\n'
          const text = `${hasBom ? '\ufeff' : ''}${header}\n${bodyLines.join('')}${footer}${hasTrailingNewline ? '\n' : ''}`
          let expectedSource = decodeRawText(Buffer.from(text.replaceAll('\n', getNextLineEnding)))
          const testWorkspace = await startTask({ [file]: expectedSource })
          const uneditedIndexes = lines.map((_, index) => index)
          for (const action of actions) {
            const index = uneditedIndexes[action.at % uneditedIndexes.length]
            if (index === undefined) break
            const runWithKillFault = (operation: () => Promise<unknown>) =>
              runWithDiskFault('kill', action.killAt ?? Infinity, operation)
            const line =
              testWorkspace
                .readFile(file)!
                .split('\n')
                .findIndex((sourceLine) => sourceLine.includes(`step(${index},`)) + 1
            const probeBlock = `    ${commentPrefix} <<\n    dshProbe("p")${terminator}\n    ${commentPrefix} >>\n`
            const applyFix = (code: string) => code.replace(`step(${index},`, `mended(${index},`)
            if (action.kind === 'line')
              await runWithKillFault(() => testWorkspace.addProbes({ file, line, capture: ['n'] }))
            if (action.kind === 'symbol')
              await runWithKillFault(() => testWorkspace.addProbes({ file, symbol: 'f' }))
            if (action.kind === 'remove')
              await runWithKillFault(() =>
                testWorkspace.task.applyProbeRequests({ remove: ['*'] }, createPrintingSenders()),
              )
            if (action.kind === 'stamp')
              await runWithKillFault(() => testWorkspace.task.refreshSenders(createPrintingSenders(2)))
            if (action.kind === 'hand')
              await testWorkspace.replaceText(
                file,
                formatStatement(index),
                probeBlock + formatStatement(index),
              )
            if (action.kind === 'padded')
              await testWorkspace.replaceText(
                file,
                `${formatStatement(index)}\n`,
                `${formatStatement(index)}\n\n${probeBlock}\n`,
              )
            if (action.kind === 'temp')
              await testWorkspace.replaceText(
                file,
                formatStatement(index),
                `    ${commentPrefix} [[\n    skip()${terminator}\n    ${commentPrefix} ]]`,
              )
            if (action.kind === 'fix')
              await testWorkspace.replaceText(
                file,
                formatStatement(index),
                `${applyFix(formatStatement(index))} ${commentPrefix} @fix`,
              )
            if (action.kind === 'user') testWorkspace.writeFile(file, applyFix(testWorkspace.readFile(file)!))
            if (/fix|user/.test(action.kind)) expectedSource = applyFix(expectedSource)
            if (/fix|user|temp/.test(action.kind)) uneditedIndexes.splice(uneditedIndexes.indexOf(index), 1)
          }
          await runWithDiskFault('kill', killAfterOperationCount, () => testWorkspace.cleanUp())
          expect(await testWorkspace.cleanUp()).toMatchObject({
            unresolvedItems: [],
            failures: [],
            remainingResidue: [],
          })
          expect(JSON.stringify(readAllFiles(testWorkspace))).toBe(JSON.stringify({ [file]: expectedSource }))
          testWorkspace.removeDirectory()
        },
      ),
      { seed: 7, numRuns: RUN_COUNT, endOnFailure: true },
    ),
)

const SOURCE_FRAGMENTS = [
  '// <<',
  '// >>',
  '/* << */',
  '/* >> */',
  '# <<',
  '# >>',
  '// [[',
  '// ]]',
  '// @fix',
  '/* @fix',
  '{',
  '}',
  '"',
  '`',
  '\\',
  '\xff',
  ' ',
  '\r\n',
  '\n',
  '\n',
  '\n',
  '\n',
  'dshProbe(1)',
]

test(
  'for arbitrary markers, cleanup deletes no user statement without confirmation, and stripping probes preserves the line count',
  { timeout: 0 },
  () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom('a.js', 'a.py', 'a.rb'),
        fc.array(fc.constantFrom(...SOURCE_FRAGMENTS, '\nmine()\n', '\nmine()\n'), {
          maxLength: 24,
          size: 'max',
        }),
        async (file, fragments) => {
          const rawSource = expandMarkers(fragments.join(''))
          const countLines = (text: string) => text.split('\n').length
          expect(
            countLines(
              decodeRawText(stripProbes(file, encodeRawText(rawSource)) ?? encodeRawText(rawSource)),
            ),
          ).toBe(countLines(rawSource))
          const countUserStatements = (text: string) => text.match(/mine\(\)/g)?.length ?? 0
          const testWorkspace = await startTask({ [file]: 'mine()\n'.repeat(countUserStatements(rawSource)) })
          testWorkspace.writeFile(file, rawSource)
          await testWorkspace.cleanUp()
          expect(countUserStatements(testWorkspace.readFile(file)!)).toBe(countUserStatements(rawSource))
          testWorkspace.removeDirectory()
        },
      ),
      { seed: 11, numRuns: RUN_COUNT * 2 },
    ),
)
