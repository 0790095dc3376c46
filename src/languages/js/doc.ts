// Extracts the first sentence of a JSDoc comment.
import type { Comment } from 'oxc-parser'

const SPACE_CHAR_CODE = 32
const SLASH_CHAR_CODE = 47
const MAX_SCAN_LENGTH = 300
const FIRST_SENTENCE_PATTERN = /^[*\s]*([^@*\s][^]*?)(?:[.!?](?=\s|$)|[。！？]|\n[ \t*\r]*(?:\n|@)|$)/
const SUMMARY_TAG_PATTERN = /@(?:desc|description|summary)[ \t]+([^\n]+?)\.?\s*(?:\n|$)/
const LINE_PREFIX_PATTERN = /\s*\n[\s*]*/g

/**
 * Returns the first sentence of the JSDoc comment before `nodeOffset`. `scriptOffset` is the offset of the
 * script in `text`. `nodeOffset` and the offsets in `comments` are relative to the script.
 */
export function findDocSummary(
  text: string,
  comments: readonly Comment[],
  nodeOffset: number,
  scriptOffset: number,
): string | undefined {
  let end = nodeOffset + scriptOffset
  while (end > 0 && text.charCodeAt(end - 1) <= SPACE_CHAR_CODE) end--
  if (text.charCodeAt(end - 1) !== SLASH_CHAR_CODE) return undefined
  const comment = findCommentByEnd(comments, end - scriptOffset)
  if (comment?.type !== 'Block' || comment.value[0] !== '*') return undefined
  const sentenceMatch =
    FIRST_SENTENCE_PATTERN.exec(comment.value.slice(0, MAX_SCAN_LENGTH)) ??
    SUMMARY_TAG_PATTERN.exec(comment.value)
  return sentenceMatch?.[1]!.replace(LINE_PREFIX_PATTERN, ' ').trim()
}

function findCommentByEnd(comments: readonly Comment[], end: number): Comment | undefined {
  for (let low = 0, high = comments.length; low < high;) {
    const middle = (low + high) >> 1
    const comment = comments[middle]!
    if (comment.end === end) return comment
    if (comment.end < end) low = middle + 1
    else high = middle
  }
  return undefined
}
