// Estimates the nesting depth of JavaScript without parsing it, because a syntax tree that is too deep crashes a
// native parser.
import { MAX_NESTING_DEPTH } from '../files/limits.ts'

const [OPENING_BRACKET, CLOSING_BRACKET, OPERATOR, SEPARATOR, QUOTE, SLASH, ESCAPE, ANGLE_BRACKET, SPACE] = [
  1, 2, 3, 4, 5, 6, 7, 8, 9,
]
const CHARACTER_CLASSES = new Uint8Array(256)
for (const [characterClass, characters] of [
  '',
  '([{',
  ')]}',
  '+-*%&|^!~?:.=`',
  ',;',
  `'"`,
  '/',
  '\\',
  '<',
  ' \t\n',
].entries()) {
  for (const character of characters) CHARACTER_CLASSES[character.charCodeAt(0)] = characterClass
}
const NEWLINE = 10
const STAR = 42
/**
 * The nesting depth that one chained operator adds. A bracket adds 1, because a bracket uses more of the
 * parser's stack than an operator.
 */
const OPERATOR_WEIGHT = 0.5
const WORD_WEIGHT = 0.25

/**
 * Whether the nesting depth of the source in `bytes` may exceed `MAX_NESTING_DEPTH`. False positives are
 * possible. The estimate counts the open brackets. Inside each bracket, it also counts the operators and words
 * after the last comma or semicolon. JSX elements, type arguments and `else` chains can span those separators,
 * so `<` and `else` are counted over the whole file.
 */
export function canExceedNestingLimit(bytes: Buffer): boolean {
  if (bytes.length < 2 * MAX_NESTING_DEPTH) return false
  const bracketStack: number[] = []
  const depthStack = [0]
  let depth = 0
  let maxDepth = MAX_NESTING_DEPTH
  for (let offset = -1; (offset = bytes.indexOf('else', offset + 1)) >= 0;) maxDepth -= OPERATOR_WEIGHT
  for (let offset = 0; offset < bytes.length && depth <= maxDepth; offset++) {
    const byte = bytes[offset]!
    const characterClass = CHARACTER_CLASSES[byte]
    if (characterClass === 0) continue
    if (characterClass === SPACE) {
      if (CHARACTER_CLASSES[bytes[offset + 1] ?? NEWLINE] === 0) depth += WORD_WEIGHT
    } else if (characterClass === OPERATOR) depth += OPERATOR_WEIGHT
    else if (characterClass === OPENING_BRACKET) {
      bracketStack.push(byte)
      depthStack.push(++depth)
    } else if (characterClass === CLOSING_BRACKET) {
      // Ignore a closing bracket that does not match the innermost opening bracket. The character codes of a
      // matching pair differ by at most 2.
      if (Math.abs(byte - (bracketStack.at(-1) ?? 0)) > 2) continue
      bracketStack.pop()
      depth = depthStack.pop()! - 1 + OPERATOR_WEIGHT
    } else if (characterClass === SEPARATOR) depth = depthStack.at(-1)!
    else if (characterClass === ESCAPE) offset++
    else if (characterClass === ANGLE_BRACKET) maxDepth -= OPERATOR_WEIGHT
    else {
      const end = characterClass === QUOTE ? findStringEnd(bytes, offset) : findCommentEnd(bytes, offset)
      if (end === offset) depth += OPERATOR_WEIGHT
      offset = end
    }
  }
  return depth > maxDepth
}

/**
 * Finds the offset of the quote that closes the string at `start`. Returns `start` if the line has no closing
 * quote, as when the opening quote is in a regular expression or in JSX text.
 */
function findStringEnd(bytes: Buffer, start: number): number {
  for (let offset = start + 1; offset < bytes.length && bytes[offset] !== NEWLINE; offset++) {
    if (bytes[offset] === bytes[start]) return offset
    if (CHARACTER_CLASSES[bytes[offset]!] === ESCAPE) offset++
  }
  return start
}

/** Returns the offset of the comment's last byte, or `start` if no comment starts there. */
function findCommentEnd(bytes: Buffer, start: number): number {
  const nextByte = bytes[start + 1] ?? NEWLINE
  if (nextByte !== STAR && CHARACTER_CLASSES[nextByte] !== SLASH) return start
  const end = nextByte === STAR ? bytes.indexOf('*/', start + 2) + 1 : bytes.indexOf(NEWLINE, start) - 1
  return end > start ? end : bytes.length
}
