// Runs the impact analysis on in-memory files and edits, and asserts the resulting entries.
import { expect, test } from 'vitest'
import { DEFAULT_CONFIG, type Config } from '../../src/contracts/config.ts'
import type { Report, Scope } from '../../src/contracts/report.ts'
import { redactFindings } from '../../src/impact/report/redaction.ts'
import { buildReport } from '../../src/impact/report/report.ts'
import { findImpact } from '../../src/impact/traversal/find-impact.ts'
import { compareInMemory } from '../../src/workspace/in-memory.ts'

process.env.DSH_IMPACT_STRICT = '1'

export type FileMap = Record<string, string>
export type FileEdit = (files: FileMap) => FileMap
interface AnalysisOptions {
  config?: Partial<Config>
  scope?: Scope
  tests?: boolean
}
interface ExpectOptions extends AnalysisOptions {
  /** Expected `report.warnings`, as strings or matchers. Defaults to none. */
  warnings?: unknown[]
}

/** Creates an edit that replaces the first occurrence of `oldText` in `file` with `newText`. */
export const editFile =
  (file: string, oldText: string, newText: string): FileEdit =>
  (files) => {
    expect(files[file], `${file} must contain the text to replace`).toContain(oldText)
    return { ...files, [file]: files[file]!.replace(oldText, () => newText) }
  }

/**
 * Creates an edit that replaces `oldText` with `newText`. Exactly one file must contain `oldText`. By default,
 * `newText` appends `2` to the first word of `oldText`.
 */
export const editText =
  (oldText: string, newText = oldText.replace(/\w+/, '$&2')): FileEdit =>
  (files) => {
    const matchingPaths = Object.keys(files).filter((path) => files[path]!.includes(oldText))
    expect(matchingPaths, `files that contain ${oldText}`).toHaveLength(1)
    return editFile(matchingPaths[0]!, oldText, newText)(files)
  }

export const writeFile =
  (file: string, text: string): FileEdit =>
  (files) => ({ ...files, [file]: text })

export const removeFile =
  (file: string): FileEdit =>
  (files) =>
    Object.fromEntries(Object.entries(files).filter(([path]) => path !== file))

export async function computeReport(
  files: FileMap,
  edits: FileEdit | FileEdit[],
  options: AnalysisOptions = {},
): Promise<Report> {
  const { scope = { kind: 'worktree' }, tests: shouldFindTests } = options
  const config = { ...DEFAULT_CONFIG, ...options.config }
  const filesAfter = [edits].flat().reduce((editedFiles, applyEdit) => applyEdit(editedFiles), files)
  const comparison = await compareInMemory(files, filesAfter, { config, tests: shouldFindTests })
  const findings = await redactFindings(findImpact(comparison, scope, config, 'en'), comparison)
  return buildReport(findings, comparison, {
    scope,
    config,
    lang: 'en',
    testCommands: shouldFindTests ? [] : undefined,
  })
}

/**
 * Formats each report entry as `priority trigger`, and returns the sorted lines. Appends `(added)` or
 * `(removed)` if the entry has a status. Appends `(guessed)` if the entry has a guessed hop but not the usual
 * priority for guesses, `confirm`.
 */
export function formatEntries({ entries }: Report): string[] {
  return entries
    .map(({ priority, trigger, status, chain }) => {
      const hasUnexpectedGuess = priority !== 'confirm' && chain.some((hop) => hop.guessed)
      return `${priority} ${trigger}${status ? ` (${status})` : ''}${hasUnexpectedGuess ? ' (guessed)' : ''}`
    })
    .toSorted()
}

/**
 * Applies `edits` to `files`, and asserts that the report has exactly the `expected` entries in any order.
 * `expected` uses the format of `formatEntries`.
 */
export async function expectImpact(
  files: FileMap,
  edits: FileEdit | FileEdit[],
  expected: string[],
  options: ExpectOptions = {},
): Promise<Report> {
  const report = await computeReport(files, edits, options)
  expect(formatEntries(report)).toEqual(expected.toSorted())
  expect(report.warnings).toEqual(options.warnings ?? [])
  return report
}

/**
 * Registers one `expectImpact` test per key of `expectedByLiteral`. Each key is the content of a single-quoted
 * string literal in `files`. The test edits that literal and expects the entries listed under the key.
 */
export function testLiteralEdits(files: FileMap, expectedByLiteral: Record<string, string[]>): void {
  test.each(Object.entries(expectedByLiteral))(
    "editing '%s' reports the expected entries",
    (literal, expected) => expectImpact(files, editText(`'${literal}'`, "'edited'"), expected),
  )
}
