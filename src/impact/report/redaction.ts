// Redacts the secrets that occur in the changed files. Redaction applies to both the report and the model review's
// input.
import { isSecretFile, REDACTED } from '../../base/redaction/secrets.ts'
import type { Link } from '../../contracts/report.ts'
import type { Span } from '../../languages/syntax-tree.ts'
import { classifyName } from '../../workspace/redaction/names.ts'
import {
  findSecretSpans,
  getSpanValues,
  isDistinctiveValue,
  redactFragment,
  redactSpans,
} from '../../workspace/redaction/source.ts'
import { isCredentialLike } from '../../workspace/redaction/values.ts'
import type { Comparison, Snapshot } from '../../workspace/snapshot.ts'
import type { EntryFinding, Findings } from '../traversal/findings.ts'

/** The redacted text of the changed files. Reading any other file returns undefined. */
export type RedactedSnapshot = Pick<Snapshot, 'getText'>

export interface Redactor {
  readonly before: RedactedSnapshot
  readonly after: RedactedSnapshot
  /** Redacts a symbol name, trigger, title, version or message. */
  redactLabel(label: string): string
}

/** Findings with redacted labels. Ids and `SymbolVersion` objects are not redacted. */
export interface RedactedFindings extends Findings {
  readonly redactor: Redactor
}

interface ScannedFile {
  readonly text: string
  readonly spans: readonly Span[]
}

/** A long secret is matched by a prefix of this length, since a label can contain a truncated secret. */
const SECRET_PREFIX_LENGTH = 24
/** The number of lines to search on each side of an entry's line for constants that the entry's trigger uses. */
const DECLARATION_CONTEXT_LINES = 3
/**
 * Matches the password of a URL that was truncated before its `@`, as in the argument of a label such as
 * `connect('…')`.
 */
const TRUNCATED_URL_PASSWORD_PATTERN = /(:\/\/[^\s:/@']{0,100}:)(?!\d{1,5}')[^\s/@']+(?='\))/g
const QUOTED_ARGUMENT_PATTERN = /(?<=\(')[^']+(?='\))/g

async function scanFiles(snapshot: Snapshot, files: Iterable<string>): Promise<Map<string, ScannedFile>> {
  const scannedFiles = new Map<string, ScannedFile>()
  for (const file of new Set(files)) {
    const text = isSecretFile(file) ? undefined : snapshot.getText(file)
    if (text !== undefined) scannedFiles.set(file, { text, spans: await findSecretSpans(file, text) })
  }
  return scannedFiles
}

/**
 * Finds the files that may declare a secret constant in a trigger such as `POST /bot/${TOKEN}`, including
 * unchanged files.
 */
function findTriggerSourceFiles({ trigger, file, line }: EntryFinding, snapshot: Snapshot): string[] {
  if (!trigger.split(/[\s/]/).some(isCredentialLike)) return []
  const declarationLines = (snapshot.getText(file) ?? '')
    .split('\n')
    .slice(Math.max(0, line - 1 - DECLARATION_CONTEXT_LINES), line + DECLARATION_CONTEXT_LINES)
  const names = new Set(declarationLines.join('\n').match(/\w+/g))
  return [...names].flatMap((name) =>
    classifyName(name).sensitivity === 'secret' ? snapshot.findCandidateFiles(name) : [],
  )
}

function createLabelRedactor(
  values: ReadonlySet<string>,
  distinctiveValues: ReadonlySet<string>,
): Redactor['redactLabel'] {
  const alternatives = [...distinctiveValues].map(
    (value) =>
      value.slice(0, SECRET_PREFIX_LENGTH).replace(/\W/g, '\\$&') +
      (value.length > SECRET_PREFIX_LENGTH ? `[^\\s'"/]*` : ''),
  )
  const secretPattern = new RegExp(
    alternatives.toSorted((left, right) => right.length - left.length).join('|') || '(?!)',
    'g',
  )
  const prefixes = new Set([...values].map((value) => value.slice(0, SECRET_PREFIX_LENGTH)))
  const cache = new Map<string, string>()
  return (label) => {
    let redactedLabel = cache.get(label)
    if (redactedLabel === undefined) {
      redactedLabel = redactFragment(label)
        .replace(secretPattern, REDACTED)
        .replace(TRUNCATED_URL_PASSWORD_PATTERN, `$1${REDACTED}`)
        .replace(QUOTED_ARGUMENT_PATTERN, (argument) =>
          prefixes.has(argument.slice(0, SECRET_PREFIX_LENGTH)) ? REDACTED : argument,
        )
      cache.set(label, redactedLabel)
    }
    return redactedLabel
  }
}

async function createRedactor({ changes, entries }: Findings, comparison: Comparison): Promise<Redactor> {
  const before = await scanFiles(
    comparison.before,
    changes.map((change) => change.before?.file ?? change.file),
  )
  const after = await scanFiles(comparison.after, [
    ...changes.map((change) => change.after?.file ?? change.file),
    ...entries.flatMap((entry) => findTriggerSourceFiles(entry, comparison.after)),
  ])
  // A value that is a secret in any scanned file, before or after the change, is redacted everywhere.
  const values = new Set(
    [...before.values(), ...after.values()].flatMap(({ text, spans }) => getSpanValues(text, spans)),
  )
  const distinctiveValues = new Set([...values].filter(isDistinctiveValue))
  const createSnapshot = (scannedFiles: ReadonlyMap<string, ScannedFile>): RedactedSnapshot => {
    const texts = new Map(
      [...scannedFiles].map(([file, { text, spans }]) => [file, redactSpans(text, spans, distinctiveValues)]),
    )
    return { getText: (file) => texts.get(file) }
  }
  return {
    before: createSnapshot(before),
    after: createSnapshot(after),
    redactLabel: createLabelRedactor(values, distinctiveValues),
  }
}

export async function redactFindings(findings: Findings, comparison: Comparison): Promise<RedactedFindings> {
  const redactor = await createRedactor(findings, comparison)
  const { redactLabel } = redactor
  const redactLink = (link: Link): Link => ({ ...link, symbol: redactLabel(link.symbol) })
  return {
    ...findings,
    redactor,
    changes: findings.changes.map((change) => ({
      ...change,
      symbol: redactLabel(change.symbol),
      callers: change.callers.map(redactLink),
      leftBehind: change.leftBehind?.map(redactLink),
    })),
    entries: findings.entries.map((entry) => ({
      ...entry,
      trigger: redactLabel(entry.trigger),
      title: redactLabel(entry.title),
      usedBy: entry.usedBy?.map((screen) => ({ ...screen, title: redactLabel(screen.title) })),
      buildChain: (change) => entry.buildChain(change).map(redactLink),
    })),
    warnings: findings.warnings.map(redactLabel),
  }
}
