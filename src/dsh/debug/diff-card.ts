// Presents the probe tool's edits as a diff card, as DSH does for its own edit tools.
import type { DiffCard, ToolResult } from '../host.ts'

const DIFF_CHANGE_PATTERN = /^--- a\/.*\n\+\+\+ b\/(.*)\n@@|(?:^[-+].*\n)+/gm

const extractDiffSide = (lines: string, sign: string): string =>
  lines
    .split('\n')
    .flatMap((line) => (line.startsWith(sign) ? `${line.slice(1)}\n` : []))
    .join('')

/**
 * Creates the diff card from the tool's result text. Uses no other state, because DSH calls this function on
 * every render of the chat.
 */
export function createDiffCard({ isError, content }: ToolResult): DiffCard | undefined {
  const text = content[0]?.text ?? ''
  const diffs: DiffCard['diffs'][number][] = []
  let path: string | undefined
  for (const [lines, file] of isError ? [] : text.matchAll(DIFF_CHANGE_PATTERN)) {
    if (file !== undefined) path = file
    else if (path)
      diffs.push({ path, oldText: extractDiffSide(lines, '-') || null, newText: extractDiffSide(lines, '+') })
  }
  return diffs.length > 0 ? { card: 'diff', diffs } : undefined
}
