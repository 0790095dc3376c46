// Finds a condition that guards all lines of a change and that tests a setting, a role or an error. Block
// structure is inferred from indentation.
import type { Excerpt, Excerpts } from './excerpt.ts'

const MAX_GUARD_LENGTH = 160
const NON_CODE_LINE_PATTERN = /^\s*(?:$|\/\/|\/?\*|#|\{\s*$)/
const CONDITION_PATTERN = /^(?:(?:else\s+)?if|elif)\b\s*(.*?)\s*[:{]?$/
const ERROR_HANDLER_PATTERN = /^(?:catch|except)\b.*?(?=\s*[:{]?$)/
const EXIT_PATTERN = /^(?:return|throw|raise)\b/
const INLINE_EXIT_PATTERN = /^if\s*(\(.*?\)|.*?:)\s*\{?\s*(?:return|throw|raise)\b/
/**
 * Matches a condition that checks for an error. The code after an early exit with such a condition is the normal
 * path, so no guard is reported for it.
 */
const ERROR_CHECK_PATTERN = /err|exception|fail/i
const GUARD_KEYWORDS = new Set(
  `env environ getenv config conf cfg setting settings properties feature features flag flags toggle enabled
  disabled debug role roles admin superuser staff permission permissions perm perms authority authorities
  authenticated anonymous owner vip err error errors exception failed failure`.split(/\s+/),
)

interface Block {
  readonly indent: number
  header: string
  /** The header of the preceding sibling block. For an `else` block, this is the header of the matching `if`. */
  readonly previousHeader: string
  /** The negated conditions of the early exits seen so far in the block. */
  readonly exitGuards: string[]
}

export function findCommonGuard({ before, after }: Excerpts): string | undefined {
  const [firstLineGuards = [], ...remainingLineGuards] = [
    ...collectLineGuards(after),
    ...collectLineGuards(before),
  ]
  const guard = firstLineGuards.find((candidate) =>
    remainingLineGuards.every((guards) => guards.includes(candidate)),
  )
  return guard !== undefined && guard.length <= MAX_GUARD_LENGTH ? guard : undefined
}

/** Returns the enclosing guards of each changed line of code, outermost first. */
function collectLineGuards({ text, start, changedLines }: Excerpt): string[][] {
  const changedLineSet = new Set(changedLines)
  const openBlocks: Block[] = []
  const lineGuards: string[][] = []
  for (let line = Math.min(start, changedLines[0] ?? start); line <= (changedLines.at(-1) ?? 0); line++) {
    const rawLine = text[line - 1] ?? ''
    if (NON_CODE_LINE_PATTERN.test(rawLine)) continue
    const indent = rawLine.search(/\S/)
    const code = rawLine
      .slice(indent, indent + 2 * MAX_GUARD_LENGTH)
      .replace(/^\}\s*|\s+(?:\/\/|#) .*/g, '')
      .trim()
    // A continuation line of a condition is not guarded by that condition.
    const incompleteBlock = openBlocks.findLast(
      ({ header }) => CONDITION_PATTERN.test(header) && !isBalanced(header),
    )
    if (
      incompleteBlock &&
      indent >= incompleteBlock.indent &&
      incompleteBlock.header.length < 4 * MAX_GUARD_LENGTH
    ) {
      incompleteBlock.header += ` ${code}`
      if (changedLineSet.has(line)) return [[]]
      continue
    }
    let siblingHeader = ''
    while (openBlocks.length > 0 && openBlocks.at(-1)!.indent >= indent) {
      const closedBlock = openBlocks.pop()!
      siblingHeader = closedBlock.header || closedBlock.previousHeader
    }
    if (changedLineSet.has(line)) {
      const guards = openBlocks.flatMap((block) => [getBlockGuard(block) ?? [], block.exitGuards].flat())
      if (guards.length === 0) return [[]]
      lineGuards.push(guards)
    }
    recordEarlyExit(code, openBlocks)
    openBlocks.push({ indent, header: code, previousHeader: siblingHeader, exitGuards: [] })
  }
  return lineGuards
}

function isBalanced(code: string): boolean {
  return code.split('(').length <= code.split(')').length
}

/**
 * Records an early exit, which is a `return`, `throw` or `raise` inside an `if`. If `code` is an early exit,
 * adds the negated condition to the `exitGuards` of the block that contains the `if`.
 */
function recordEarlyExit(code: string, openBlocks: readonly Block[]): void {
  const inlineCondition = INLINE_EXIT_PATTERN.exec(code)?.[1]
  const header = inlineCondition
    ? `if ${inlineCondition}`
    : EXIT_PATTERN.test(code)
      ? openBlocks.at(-1)?.header
      : undefined
  const condition = header && /^if\b/.test(header) ? parseGuardCondition(header) : undefined
  if (condition && !ERROR_CHECK_PATTERN.test(condition))
    openBlocks.at(inlineCondition ? -1 : -2)?.exitGuards.push(negateCondition(condition, header!))
}

function getBlockGuard({ header, previousHeader }: Block): string | undefined {
  if (!/^else\s*[:{]?$/.test(header))
    return parseGuardCondition(header) ?? ERROR_HANDLER_PATTERN.exec(header)?.[0]
  const condition = parseGuardCondition(previousHeader)
  return condition && negateCondition(condition, header)
}

/**
 * Parses the condition of the `if` in `header`. Returns undefined unless the condition contains a word from
 * `GUARD_KEYWORDS`.
 */
function parseGuardCondition(header: string): string | undefined {
  const condition = CONDITION_PATTERN.exec(header)?.[1] ?? ''
  const unwrappedCondition =
    /^\(.*\)$/.test(condition) && !/^\([^(]*\)./.test(condition) ? condition.slice(1, -1).trim() : condition
  const tokens = unwrappedCondition.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/)
  return tokens.some((token) => GUARD_KEYWORDS.has(token.toLowerCase())) ? unwrappedCondition : undefined
}

function negateCondition(condition: string, header: string): string {
  const operand = /^(?:!|not )(\S+)$/.exec(condition)?.[1]
  if (operand && !/[&|=]/.test(operand)) return operand
  return header.endsWith(':') ? `not (${condition})` : `!(${condition})`
}
