// Uses DSH's question card to ask the user about debug residue that cannot be verified as safe to remove.
import { CLEANUP_MESSAGES } from '../../contracts/messages/cleanup.ts'
import { DEBUG_MESSAGES } from '../../contracts/messages/debug.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { canDelete } from '../../debug/cleanup/removal.ts'
import { clipLongLines } from '../../debug/source/diffs.ts'
import type { UnverifiedResidue } from '../../debug/source/types.ts'
import type { ResidueAnswers } from '../../debug/task/close-task.ts'
import { formatCodeBlock } from '../../debug/task/receipt.ts'
import { MARKDOWN_MARKUP } from '../../impact/formats/markdown.ts'
import type { Agent, Context } from '../host.ts'

const RESIDUE_CHOICES = ['keep', 'delete', 'handle'] as const
const MAX_REMOVED_LINE_COUNT = 4
const MAX_REMOVED_LINE_LENGTH = 80
const MAX_KEPT_LINE_COUNT = 10

/**
 * Formats a residue item as Markdown, starting with the explanation of `reason`. For a deletable item, also
 * shows `diff` and the lines that deletion would remove, keep or restore.
 */
export function formatDetail({ reason, effect, diff }: UnverifiedResidue, lang: Lang): string {
  const messages = DEBUG_MESSAGES[lang].question
  const explanation = CLEANUP_MESSAGES[lang].unverifiedReason[reason]
  if (!canDelete(reason)) return explanation
  const formatLines = (lines: readonly string[], maxCount: number): string =>
    [
      ...lines.slice(0, maxCount).map((line) => MARKDOWN_MARKUP.formatCode(clipLongLines(line))),
      ...(lines.length > maxCount ? [messages.moreLines(lines.length - maxCount)] : []),
    ].join(messages.separator)
  const removedLines = effect.removed.map((line) =>
    line.length > MAX_REMOVED_LINE_LENGTH
      ? `${line.slice(0, MAX_REMOVED_LINE_LENGTH).toWellFormed()} …`
      : line,
  )
  const items = [
    removedLines.length > 0
      ? messages.removes(formatLines(removedLines, MAX_REMOVED_LINE_COUNT))
      : messages.removesMarkers,
    effect.kept.length > 0
      ? messages.keeps(formatLines(effect.kept, MAX_KEPT_LINE_COUNT))
      : messages.keepsRest,
    ...(effect.restored.length > 0
      ? [messages.restores(formatLines(effect.restored, MAX_KEPT_LINE_COUNT))]
      : []),
  ]
  return [
    explanation,
    items.map(MARKDOWN_MARKUP.formatBullet).join('\n'),
    formatCodeBlock('diff', diff),
  ].join('\n\n')
}

/**
 * Asks the user about each of `unverifiedItems`, and returns the answers by item id. The result is empty if the
 * question card is dismissed or cannot be shown. A free-text answer maps to `handle`, meaning that the user will
 * handle the item manually.
 */
export async function askAboutResidue(
  ctx: Context,
  unverifiedItems: readonly UnverifiedResidue[],
  { agent, lang, signal }: { agent: Agent; lang: Lang; signal: AbortSignal },
): Promise<ResidueAnswers> {
  const messages = DEBUG_MESSAGES[lang].question
  const questions = unverifiedItems.map((residueItem) => ({
    id: residueItem.id,
    question: messages.ask(`${residueItem.file}:${residueItem.line}`),
    detail: formatDetail(residueItem, lang),
    options: RESIDUE_CHOICES.filter((choice) => choice !== 'delete' || canDelete(residueItem.reason)).map(
      (choice) => ({
        label: messages[choice],
      }),
    ),
  }))
  const reply = await ctx
    .get('userQuestions')
    ?.ask({ agent, signal, questions })
    .catch(() => undefined)
  return Object.fromEntries(
    (reply?.answers ?? []).flatMap(({ id, selected, custom }) => {
      const answer = custom ? 'handle' : RESIDUE_CHOICES.find((choice) => selected[0] === messages[choice])
      return answer ? [[id, answer]] : []
    }),
  )
}
