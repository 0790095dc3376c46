// Validates the capture expressions that the agent requests for a probe.
import { isUtf8 } from 'node:buffer'
import { toStringLiteral, type Capture } from '../../languages/probes/dialect.ts'
import { findFirstSideEffect } from '../../languages/probes/effects.ts'
import type { ParsedProgram } from '../../languages/probes/program.ts'
import { readExpression } from '../../languages/probes/read-program.ts'
import { NONE } from '../../languages/syntax-tree.ts'
import { decodeRawText, encodeRawText } from '../../workspace/markers/marker-blocks.ts'
import { PROBE_NOTES as messages } from './probe-notes.ts'

export interface CheckedCapture extends Capture {
  /** The variables that the expression reads. */
  readonly variableNames: readonly string[]
}

/**
 * Matches text that could break out of the generated probe code. For example, Java reads `\u000a` as a line
 * break even in a string, and HTML ends a script at `</script`.
 */
const UNSAFE_TEXT_PATTERN = /[\r\n]|\\u|<\/script|<!--|dsh-debug/i

function collectVariableNames(program: ParsedProgram, node: number): string[] {
  const { tree } = program
  const isRead = (descendant: number): boolean =>
    tree.getType(descendant) === 'identifier' &&
    program.isVariable(descendant) &&
    tree.getFieldName(descendant) !== 'name' &&
    tree.getType(descendant - 1) !== '::'
  return program
    .findNodes(node, isRead, (descendant) => program.hasCategory('function', descendant))
    .map((descendant) => tree.getText(descendant))
}

/**
 * Parses and validates the capture expressions `texts`. Returns an error message for the agent if any expression
 * is rejected.
 */
export async function checkCaptures(
  { file, raw }: ParsedProgram,
  texts: readonly string[] = [],
): Promise<CheckedCapture[] | string> {
  const captures: CheckedCapture[] = []
  for (const text of new Set(texts.map((expression) => expression.trim()))) {
    const code = decodeRawText(Buffer.from(text))
    if (code !== text && !isUtf8(encodeRawText(raw))) return messages.notAscii(file, text)
    const parsedExpression = UNSAFE_TEXT_PATTERN.test(code) ? undefined : await readExpression(file, code)
    if (!parsedExpression) return messages.notExpression(file, text)
    const effectNode = findFirstSideEffect(parsedExpression.program, parsedExpression.node)
    if (effectNode !== NONE)
      return messages.hasEffect(file, text, parsedExpression.program.getDecodedText(effectNode))
    captures.push({
      key: toStringLiteral(text),
      code,
      variableNames: collectVariableNames(parsedExpression.program, parsedExpression.node),
    })
  }
  return captures
}
