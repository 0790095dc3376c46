// The `Markup` that renders the checklist as a Markdown task list.
import { sanitizeLine, type Markup } from './markup.ts'

function createFence(text: string, minLength: number): string {
  const backtickRuns = text.match(/`+/g) ?? []
  return '`'.repeat(backtickRuns.reduce((length, run) => Math.max(length, run.length + 1), minLength))
}

function formatCode(text: string): string {
  const fence = createFence(text, 1)
  const padding = fence.length > 1 || text === '' ? ' ' : ''
  return fence + padding + sanitizeLine(text) + padding + fence
}

export const MARKDOWN_MARKUP: Markup = {
  formatCode,
  // URLs and @mentions are formatted as code, since escaping does not prevent autolinks or notifications.
  formatProse: (text) =>
    sanitizeLine(text)
      .trim()
      .split(/(\s+)/)
      .map((word) =>
        /:\/\/|www\.|@\w/.test(word) ? formatCode(word) : word.replace(/[\\`*_[\]<>$&~|#]/g, '\\$&'),
      )
      .join('')
      .replace(/^(\d*)([-+.)])(?=\s|-)/, '$1\\$2'),
  formatStrong: (text) => `**${text}**`,
  formatHeading: (level, text) => `${'#'.repeat(level)} ${text}`,
  formatTask: (isDone, text) => `- [${isDone ? 'x' : ' '}] ${text}`,
  formatBullet: (text) => `- ${text}`,
  formatDetail: (text) => `  - ${text}`,
  formatCommands(lines) {
    const body = lines.map(sanitizeLine).join('\n')
    const fence = createFence(body, 3)
    return `${fence}sh\n${body}\n${fence}`
  },
}
