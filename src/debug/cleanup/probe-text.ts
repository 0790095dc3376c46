// Finds probe code in text that has no syntax tree, such as a file in an unsupported language, a template or a
// string literal.
import { expandToWholeLines, type MarkerBlock, type Range } from '../../workspace/markers/marker-blocks.ts'
import { splitLines } from '../source/lines.ts'

export interface SourceLine extends Range {
  readonly line: string
}

const PROBE_REFERENCE_PATTERN = /dsh.?(?:probe|debug-mode)|debug-mode[\\/]+tasks|\b_dsh_/i
const TOKEN_PATTERN = /(["'`])(?:\\.|(?!\1)[^\\\n])*\1|\\\r?\n|[()[\]{};\n]/g

/** Returns the lines between the markers of `block`, each with its range. */
export function getInnerLines(raw: string, { open: openMarker, close }: MarkerBlock): SourceLine[] {
  let start = expandToWholeLines(raw, openMarker).end
  return splitLines(raw.slice(start, expandToWholeLines(raw, close).start)).map((line) => ({
    line,
    start,
    end: (start += line.length),
  }))
}

function trimRange(raw: string, { start, end }: Range): Range {
  const text = raw.slice(start, end)
  return {
    start: end - text.replace(/^[ \t]+/, '').length,
    end: start + text.replace(/[ \t\r\n]+$/, '').length,
  }
}

/**
 * Finds the statements in `range` that reference a stub or a task's address. A statement ends at a semicolon
 * outside all brackets, or at a line ending outside parentheses and square brackets.
 */
export function findProbeStatements(raw: string, range: Range): Range[] {
  const endOffsets: number[] = []
  let [bracketDepth, braceDepth] = [0, 0]
  for (const { index, 0: token } of raw.slice(range.start, range.end).matchAll(TOKEN_PATTERN)) {
    if (token === '(' || token === '[') bracketDepth++
    else if (token === ')' || token === ']') bracketDepth--
    else if (token === '{' || token === '}') braceDepth += token === '{' ? 1 : -1
    else if (bracketDepth <= 0 && (token === '\n' || (token === ';' && braceDepth <= 0))) {
      endOffsets.push(range.start + index + 1)
      bracketDepth = braceDepth = 0
    }
  }
  // If a bracket is never closed, treats each remaining line as one statement.
  let offset = endOffsets.at(-1) ?? range.start
  for (const line of splitLines(raw.slice(offset, range.end))) endOffsets.push((offset += line.length))
  return endOffsets
    .map((end, index) => trimRange(raw, { start: endOffsets[index - 1] ?? range.start, end }))
    .filter(({ start, end }) => PROBE_REFERENCE_PATTERN.test(raw.slice(start, end)))
}

/**
 * Finds the ranges of `lines` that match `agentLines`. For a line with appended code, only the matching prefix
 * is returned.
 */
export function findAgentRanges(
  raw: string,
  lines: readonly SourceLine[],
  agentLines: readonly string[],
): Range[] {
  const sortedAgentLines = agentLines.toSorted((left, right) => right.length - left.length)
  return lines.flatMap((line) => {
    const { start, end } = trimRange(raw, line)
    if (start >= end) return { start: line.start, end: line.start }
    const text = raw.slice(start, end)
    const getSeparator = (prefix: string): string | undefined =>
      (prefix.endsWith(';') ? /^/ : /^(?:$|[ \t]*;|(?=[ \t]+(?:#|\/\/)))/).exec(
        text.slice(prefix.length),
      )?.[0]
    const prefix = sortedAgentLines.find(
      (agentLine) => text.startsWith(agentLine) && getSeparator(agentLine) !== undefined,
    )
    return prefix === undefined ? [] : { start, end: start + prefix.length + getSeparator(prefix)!.length }
  })
}
