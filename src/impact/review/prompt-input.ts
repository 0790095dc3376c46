// Builds the redacted model input for a change and for an entry.
import { structuredPatch } from 'diff'
import { isSecretFile, REDACTED, SECRET_NAME_PATTERN } from '../../base/redaction/secrets.ts'
import type { Entry } from '../../contracts/report.ts'
import type { SymbolFacts } from '../../languages/facts.ts'
import type { RedactedSnapshot, Redactor } from '../report/redaction.ts'
import type { ChangeFinding, SymbolVersion } from '../traversal/findings.ts'

const MAX_CODE_LENGTH = 2000
const MAX_DIFF_LENGTH = 4000
const MAX_LINE_LENGTH = 200
const MAX_EDIT_DISTANCE = 2000
const MAX_CALLERS = 5
const MAX_CHAIN_LINKS = 8

export interface ChangeInput {
  /**
   * The data sent to the model. It contains no line numbers, so that the cached review of moved code remains
   * valid.
   */
  readonly payload: object
  /**
   * False if part of the change was truncated or redacted. In that case, the model's answer is used only if the
   * answer is `behavior_change`.
   */
  readonly isComplete: boolean
}

const hasValue = ({ kind, value }: SymbolFacts): boolean =>
  kind === 'key' || (value !== undefined && (kind === 'variable' || kind === 'field'))

const isSecret = ({ file, symbol }: SymbolVersion, name: string): boolean =>
  isSecretFile(file) || (hasValue(symbol) && SECRET_NAME_PATTERN.test(name))

/**
 * Returns the redacted code of `version`. If a nested variable, field or key has a name that matches
 * `SECRET_NAME_PATTERN`, its value is always redacted.
 */
function getRedactedCode(version: SymbolVersion | undefined, snapshot: RedactedSnapshot): string {
  if (!version) return ''
  const { start, end } = version.symbol
  const lines = (snapshot.getText(version.file) ?? '').split('\n')
  for (const nestedSymbol of version.facts.symbols) {
    if (
      nestedSymbol.end < start ||
      nestedSymbol.start > end ||
      !hasValue(nestedSymbol) ||
      !SECRET_NAME_PATTERN.test(nestedSymbol.name)
    )
      continue
    lines.fill('', nestedSymbol.start - 1, nestedSymbol.end)
    lines[Math.max(nestedSymbol.start, start) - 1] = `${nestedSymbol.name} ${REDACTED}`
  }
  return `${lines.slice(start - 1, end).join('\n')}\n`
}

const truncateLine = (text: string): string => text.trim().slice(0, MAX_LINE_LENGTH)

/**
 * Builds the model input for `change`. Returns undefined if the changed symbol is a secret, if the redacted code
 * of both versions is equal, or if the diff is too large.
 */
export function buildChangeInput(change: ChangeFinding, redactor: Redactor): ChangeInput | undefined {
  const versions = [change.after, change.before].filter((version) => version !== undefined)
  const [latestVersion] = versions
  if (!latestVersion || versions.some((version) => isSecret(version, change.symbol))) return undefined
  const before = getRedactedCode(change.before, redactor.before)
  const after = getRedactedCode(change.after, redactor.after)
  if (before === after) return undefined
  const metadata = {
    file: change.file,
    symbol: truncateLine(change.symbol),
    status: change.status,
    signature: truncateLine(
      (after || before).split('\n')[latestVersion.symbol.line - latestVersion.symbol.start] ?? '',
    ),
    callers: change.callers
      .slice(0, MAX_CALLERS)
      .map(({ symbol, file }) => truncateLine(`${symbol} (${file})`)),
  }
  const isUnredacted = !before.includes(REDACTED) && !after.includes(REDACTED)
  if (Math.max(before.length, after.length) <= MAX_CODE_LENGTH) {
    return { payload: { ...metadata, before, after }, isComplete: isUnredacted }
  }
  const patch = structuredPatch('', '', before, after, '', '', {
    context: 5,
    maxEditLength: MAX_EDIT_DISTANCE,
  })
  if (!patch) return undefined
  const diff = patch.hunks.map((hunk) => hunk.lines.join('\n')).join('\n…\n')
  const isTruncated = diff.length > MAX_DIFF_LENGTH
  return {
    payload: { ...metadata, diff: isTruncated ? `${diff.slice(0, MAX_DIFF_LENGTH)}\n… (cut)` : diff },
    isComplete: isUnredacted && !isTruncated,
  }
}

export function buildEntryInput({ kind, trigger, title, file, chain }: Entry): object {
  const symbols = chain.slice(0, MAX_CHAIN_LINKS).map(({ symbol }) => truncateLine(symbol))
  return { kind, trigger: truncateLine(trigger), title: truncateLine(title), file, chain: symbols }
}
