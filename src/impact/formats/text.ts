// The `Markup` that renders the checklist as plain text, for a terminal, a ticket or a chat.
import { sanitizeLine, type Markup } from './markup.ts'

export const TEXT_MARKUP: Markup = {
  formatCode: sanitizeLine,
  formatProse: sanitizeLine,
  formatStrong: (text) => text,
  formatHeading: (level, text) => (level === 1 ? text : level === 2 ? `== ${text} ==` : `-- ${text} --`),
  formatTask: (isDone, text) => `[${isDone ? 'x' : ' '}] ${text}`,
  formatBullet: (text) => `  • ${text}`,
  formatDetail: (text) => `      ${text}`,
  formatCommands: (lines) => lines.map((line) => `    ${sanitizeLine(line)}`).join('\n'),
}
