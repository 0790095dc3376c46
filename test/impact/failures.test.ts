// Tests that an internal error in one analysis operation is reported and does not affect the other operations.
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { memoize } from '../../src/base/memoize.ts'
import { DEFAULT_CONFIG } from '../../src/contracts/config.ts'
import { FrameworkEdgeProvider } from '../../src/frameworks/model/symbol-edges.ts'
import { FRAMEWORK_PLUGINS } from '../../src/frameworks/plugins.ts'
import { ReverseGraph } from '../../src/graph/search/referrers.ts'
import { findFailedChecks } from '../../src/impact/report/checks.ts'
import { redactFindings } from '../../src/impact/report/redaction.ts'
import { buildReport } from '../../src/impact/report/report.ts'
import { EntryDiff } from '../../src/impact/traversal/entry-diff.ts'
import { findImpact } from '../../src/impact/traversal/find-impact.ts'
import { FindingsBuilder } from '../../src/impact/traversal/findings-builder.ts'
import { compareInMemory } from '../../src/workspace/in-memory.ts'
import { computeReport, editFile, formatEntries, writeFile } from '../support/expect-impact.ts'

/**
 * Maps the name of each method that `injectFailure` can mock to `[prototype, getArgumentFile]`. `prototype`
 * declares the method, and `getArgumentFile` returns the source file of the method's first argument.
 */
const INJECTION_TARGETS = {
  getNode: [ReverseGraph.prototype, (symbol) => symbol.file],
  isRegistrationSite: [FrameworkEdgeProvider.prototype, (site) => site.owner.file],
  findEntriesChangedBy: [EntryDiff.prototype, ({ after }) => after.file],
  addFileChanges: [FindingsBuilder.prototype, ([{ after }]) => after.file],
}

function injectFailure(methodName, path) {
  const [prototype, getArgumentFile] = INJECTION_TARGETS[methodName]
  const originalMethod = prototype[methodName]
  vi.spyOn(prototype, methodName).mockImplementation(function (...args) {
    if (getArgumentFile(args[0]).path === path) throw new TypeError('text from the source')
    return originalMethod.apply(this, args)
  })
}

beforeEach(() => {
  vi.stubEnv('DSH_IMPACT_STRICT', '')
})
afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

const createRouteSource = (path, name) => `import express from 'express'
import { ${name} } from './${name}.js'
express().get('${path}', (request, response) => response.json(${name}()))`
const SHOP_FILES = {
  'price.js': 'export function price() { return 100 }',
  'tax.js': 'export function tax() { return 100 }',
  'cart.js': createRouteSource('/cart', 'price'),
  'orders.js': createRouteSource('/orders', 'price'),
  'invoices.js': createRouteSource('/invoices', 'tax'),
}
const EDITS = [editFile('price.js', '100', '200'), editFile('tax.js', '100', '200')]
const ALL_ENTRIES = ['high GET /cart', 'high GET /invoices', 'high GET /orders']

function expectFileFailure(report, file) {
  expect(report.incomplete).toEqual([{ cause: 'analysis-failed', file }])
  expect(report.warnings).toEqual([expect.stringContaining(`The analysis failed in ${file}`)])
  expect(JSON.stringify(report)).not.toContain('text from the source')
  expect(report.unreached).toEqual([])
  expect(findFailedChecks(report, { failOn: 'high' }, 'en').at(-1)).toContain('incomplete')
}

test.each([
  ['one of several references', 'getNode', 'cart.js', ['high GET /invoices', 'high GET /orders'], []],
  ['the only reference', 'getNode', 'invoices.js', ['high GET /cart', 'high GET /orders'], ['tax.js']],
  ['the traversal of a change', 'findEntriesChangedBy', 'price.js', ['high GET /invoices'], ['price.js']],
  ['the changes of a file', 'addFileChanges', 'price.js', ['high GET /invoices'], ['price.js']],
  ['the alias tracking of a reference', 'isRegistrationSite', 'cart.js', ALL_ENTRIES, []],
])('a failure in %s does not affect the other entries', async (_, name, file, expected, unanalysedFiles) => {
  injectFailure(name, file)
  const report = await computeReport(SHOP_FILES, EDITS)
  expect(formatEntries(report)).toEqual(expected)
  expect(report.unanalysed).toEqual(unanalysedFiles.map((path) => ({ file: path, cause: 'analysis-failed' })))
  expectFileFailure(report, file)

  vi.stubEnv('DSH_IMPACT_STRICT', '1')
  await expect(computeReport(SHOP_FILES, EDITS)).rejects.toThrow(TypeError)
})

test.each(['collectSymbolEdges', 'getSymbolEntries'])(
  'a failure in the framework hook %s does not affect the entries of other hooks',
  async (hookName) => {
    for (const plugin of FRAMEWORK_PLUGINS.filter(
      (candidate) => candidate[hookName] && candidate.language === 'js',
    ))
      vi.spyOn(plugin, hookName).mockImplementation(({ file }) => {
        if (file.path === 'tax.js') throw new TypeError('text from the source')
        return []
      })
    const report = await computeReport(SHOP_FILES, EDITS)
    expect(formatEntries(report)).toEqual(ALL_ENTRIES)
    expectFileFailure(report, 'tax.js')
  },
)

test('a failed framework model is not cached, and its missing entries do not count as added', async () => {
  const files = { ...SHOP_FILES, 'uncached.js': 'export const version = 1' }
  const expressPlugin = FRAMEWORK_PLUGINS.find(({ name }) => name === 'Express')
  vi.spyOn(expressPlugin, 'collectEntries').mockImplementationOnce((project) => {
    project.findCalls('get', [project.program.getFile('cart.js')])[0].callee.evaluateValues()
    throw new TypeError('text from the source')
  })
  const failedReport = await computeReport(files, EDITS)
  expect(formatEntries(failedReport)).toEqual(ALL_ENTRIES)
  expectFileFailure(failedReport, 'cart.js')

  const repeatedReport = await computeReport(files, [...EDITS, writeFile('tax.js', SHOP_FILES['tax.js'])])
  expect(formatEntries(repeatedReport)).toEqual(['high GET /cart', 'high GET /orders'])
  expect(repeatedReport.incomplete).toBeUndefined()
})

test('a stack overflow in one file does not affect the entries reached through other files', async () => {
  const aliases = Array.from({ length: 3000 }, (_, index) => `const alias${index + 1} = alias${index}`)
  const deepSource = `import { price } from './price.js'\nexport function run() {\nconst alias0 = price\n${aliases.join('\n')}\n}`
  const report = await computeReport({ ...SHOP_FILES, 'deep.js': deepSource }, EDITS)
  expect(formatEntries(report)).toEqual(ALL_ENTRIES)
  expectFileFailure(report, 'deep.js')
  expect(report.warnings[0]).toContain('too deeply')
})

test('a failure in a report detail omits only that detail', async () => {
  const context = { scope: { kind: 'worktree' }, config: DEFAULT_CONFIG, lang: 'en' }
  const comparison = await compareInMemory(
    SHOP_FILES,
    EDITS.reduce((files, applyEdit) => applyEdit(files), SHOP_FILES),
  )
  const findings = await redactFindings(
    findImpact(comparison, context.scope, DEFAULT_CONFIG, 'en'),
    comparison,
  )
  const isCovered = ({ file }) => {
    if (file === 'price.js') throw new TypeError('text from the source')
    return true
  }
  const report = buildReport(findings, comparison, { ...context, coverage: { isCovered } })
  expect(formatEntries(report)).toEqual(ALL_ENTRIES)
  expect(report.changes.map(({ file, covered }) => [file, covered])).toEqual([
    ['price.js', undefined],
    ['tax.js', true],
  ])
  expectFileFailure(report, 'price.js')
})

test('a memoized function that throws is evaluated again', () => {
  const computeResult = vi
    .fn(() => ['result'])
    .mockImplementationOnce(() => {
      throw new RangeError('first call')
    })
  const getMemoizedResult = memoize(computeResult, [])
  expect(() => getMemoizedResult(SHOP_FILES)).toThrow('first call')
  expect(getMemoizedResult(SHOP_FILES)).toEqual(['result'])
})
