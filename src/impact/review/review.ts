// The model review of a checklist. It can re-rank entries and add names and test points, but never removes an
// entry.
import type { Lang } from '../../contracts/messages/lang.ts'
import type { Change, Entry, Report } from '../../contracts/report.ts'
import type { DerivedCache } from '../../workspace/snapshot.ts'
import { rankReport } from '../ranking/rank.ts'
import type { Analysis } from '../run.ts'
import { createBatches, createQuestions, formatPrompt, type Batch, type Question } from './batches.ts'
import { createSystemPrompt, parseReply } from './prompt.ts'

const CACHE_KEY = 'review-1'
const MAX_CACHED_ANSWERS = 2000

export interface ReviewFailure {
  readonly cause: 'timeout' | 'failure' | 'nonsense' | 'no-model'
  readonly detail?: string
}

export interface ReviewResult {
  readonly report: Report
  readonly failure?: ReviewFailure
}

/** A planned review. The caller sends `prompts` to a model and passes the replies to `finish` in the same order. */
export interface Review {
  readonly system: string
  readonly prompts: readonly string[]
  finish(replies: readonly (string | ReviewFailure)[]): ReviewResult
}

type Answer = Pick<Change, 'class'> & Pick<Entry, 'businessName' | 'testPoints'>
/** The answers by question key, oldest first. */
type Answers = Map<string, Answer>

export function planReview(analysis: Analysis, lang: Lang, model: string): Review {
  const { report, findings, comparison } = analysis
  const systemPrompt = createSystemPrompt(lang)
  const questions = createQuestions(report, findings, model + systemPrompt)
  const answers = readCachedAnswers(comparison.derivedCache)
  const batches = createBatches(questions.filter(({ key }) => !answers.has(key)))
  return {
    system: systemPrompt,
    prompts: batches.map(formatPrompt),
    finish(replies) {
      const failures = batches.map((batch, index) =>
        recordAnswers(answers, batch, replies[index] ?? { cause: 'failure' }),
      )
      if (failures.includes(undefined)) writeCachedAnswers(comparison.derivedCache, answers)
      return { report: applyAnswers(analysis, questions, answers), failure: failures.find(Boolean) }
    },
  }
}

/**
 * Adds the answers in `text` to `answers`, ignoring ids that are not in `batch`. Returns the failure if the
 * reply is unusable.
 */
function recordAnswers(
  answers: Answers,
  batch: Batch,
  text: string | ReviewFailure,
): ReviewFailure | undefined {
  if (typeof text !== 'string') return text
  const reply = parseReply(text)
  const changes = reply?.changes.filter(({ id }) => batch.get(id)?.kind === 'change') ?? []
  if (!reply || changes.length === 0) return { cause: 'nonsense' }
  for (const change of changes) answers.set(batch.get(change.id)!.key, { class: change.class })
  for (const { id, name, testPoints } of reply.entries) {
    const question = batch.get(id)
    if (question?.kind === 'entry')
      answers.set(question.key, { ...(name && { businessName: name }), testPoints })
  }
  return undefined
}

function applyAnswers(
  { report, config, findings }: Analysis,
  questions: Question[],
  answers: Answers,
): Report {
  const answersByKind = { change: new Map<string, Answer>(), entry: new Map<string, Answer>() }
  for (const { kind, id, key, isComplete } of questions) {
    const answer = answers.get(key)
    if (answer && (isComplete || answer.class === 'behavior_change')) answersByKind[kind].set(id, answer)
  }
  if (answersByKind.change.size + answersByKind.entry.size === 0) return report
  const changes = report.changes.map((change) => ({ ...change, ...answersByKind.change.get(change.id) }))
  const entries = report.entries.map((entry) => ({ ...entry, ...answersByKind.entry.get(entry.id) }))
  return rankReport({ ...report, changes, entries }, config, findings)
}

function readCachedAnswers(cache: DerivedCache): Answers {
  try {
    return new Map(JSON.parse(new TextDecoder().decode(cache.readEntry(CACHE_KEY))))
  } catch {
    return new Map()
  }
}

function writeCachedAnswers(cache: DerivedCache, answers: Answers): void {
  const mergedAnswers = new Map([...readCachedAnswers(cache), ...answers])
  cache.writeEntry(
    CACHE_KEY,
    new TextEncoder().encode(JSON.stringify([...mergedAnswers].slice(-MAX_CACHED_ANSWERS))),
  )
}
