// Defines the formatting primitives that each output format implements.

export interface Markup {
  /** Formats a name, path or code fragment from the repository. */
  formatCode(text: string): string
  /** Formats untrusted natural-language text, such as a doc comment or model output. */
  formatProse(text: string): string
  formatStrong(text: string): string
  formatHeading(level: number, text: string): string
  formatTask(isDone: boolean, text: string, id: string): string
  formatBullet(text: string): string
  /** Formats a line that is nested under the preceding task or bullet. */
  formatDetail(text: string): string
  formatCommands(lines: readonly string[]): string
}

/**
 * Replaces each run of line breaks, control characters and bidirectional marks in `text` with a space. These
 * characters could alter how the output is displayed.
 */
export function sanitizeLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, ' ')
}
