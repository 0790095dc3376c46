// Selects the changes and entries for the model review in rank order, and packs them into batches.
import { createHash } from 'node:crypto'
import type { Report } from '../../contracts/report.ts'
import type { RedactedFindings } from '../report/redaction.ts'
import { MAX_BATCH_BYTES, MAX_BATCHES } from './budget.ts'
import { buildChangeInput, buildEntryInput } from './prompt-input.ts'

const MAX_REVIEWED_ENTRIES = 24
const MAX_ENTRIES_PER_BATCH = 12
const MAX_CHANGES_PER_ENTRY = 3
/**
 * The maximum number of changes that are converted to questions. The limit is higher than the total capacity of
 * the batches.
 */
const MAX_CANDIDATE_CHANGES = 400

/** One change or entry to review. */
export interface Question {
  readonly kind: 'change' | 'entry'
  readonly id: string
  /** The cache key: a hash of every input of the answer. */
  readonly key: string
  readonly payload: object
  readonly byteCount: number
  readonly isComplete: boolean
  /** The changes that must be in the same batch as this question. */
  readonly dependencies: readonly Question[]
}

/**
 * The questions of one prompt. Each key is the short id that the prompt uses for the question, such as `c1` or
 * `e2`.
 */
export type Batch = ReadonlyMap<string, Question>

/**
 * Creates the questions for `report`. `salt` is hashed into each cache key, so that a key is specific to the
 * model and the system prompt.
 */
export function createQuestions(report: Report, findings: RedactedFindings, salt: string): Question[] {
  function createQuestion(parts: Omit<Question, 'key' | 'byteCount'>): Question {
    const content = JSON.stringify([parts.payload, parts.dependencies.map(({ key }) => key)])
    const key = createHash('sha256').update(salt).update(content).digest('base64url')
    return { ...parts, key, byteCount: Buffer.byteLength(content) + 16 }
  }
  const nonSampleIds = new Set(
    report.groups.flatMap(({ entries, samples }) => entries.filter((id) => !samples.includes(id))),
  )
  const topEntries = report.entries
    .filter(({ id, priority }) => priority !== 'deep' && !nonSampleIds.has(id))
    .slice(0, MAX_REVIEWED_ENTRIES)
  const rankedChangeIds = new Set([
    ...topEntries.flatMap((entry) => entry.changes.slice(0, MAX_CHANGES_PER_ENTRY)),
    ...report.entries.flatMap((entry) => entry.changes),
  ])
  const changesById = new Map(findings.changes.map((change) => [change.id, change]))
  const changeQuestionsById = new Map<string, Question>()
  for (const id of [...new Set([...rankedChangeIds, ...changesById.keys()])].slice(
    0,
    MAX_CANDIDATE_CHANGES,
  )) {
    const changeInput = changesById.has(id) && buildChangeInput(changesById.get(id)!, findings.redactor)
    if (changeInput)
      changeQuestionsById.set(id, createQuestion({ kind: 'change', id, ...changeInput, dependencies: [] }))
  }
  const entries = topEntries.flatMap((entry) => {
    const dependencies = entry.changes
      .slice(0, MAX_CHANGES_PER_ENTRY)
      .flatMap((id) => changeQuestionsById.get(id) ?? [])
    if (dependencies.length === 0) return []
    return createQuestion({
      kind: 'entry',
      id: entry.id,
      payload: buildEntryInput(entry),
      isComplete: true,
      dependencies,
    })
  })
  return [...entries, ...changeQuestionsById.values()]
}

/** Packs `questions` into batches, omitting those that exceed the budget. */
export function createBatches(questions: readonly Question[]): Batch[] {
  const batches: Set<Question>[] = []
  const canFit = (batch: Iterable<Question>, question: Question): boolean => {
    const combinedQuestions = [...new Set([...batch, question, ...question.dependencies])]
    return (
      combinedQuestions.reduce((sum, { byteCount }) => sum + byteCount, 0) <= MAX_BATCH_BYTES &&
      combinedQuestions.filter(({ kind }) => kind === 'entry').length <= MAX_ENTRIES_PER_BATCH
    )
  }
  for (const question of questions) {
    if (batches.some((batch) => batch.has(question)) || !canFit([], question)) continue
    let targetBatch = batches.find((batch) => canFit(batch, question))
    if (!targetBatch && batches.length < MAX_BATCHES) batches.push((targetBatch = new Set()))
    for (const member of [...question.dependencies, question]) targetBatch?.add(member)
  }
  return batches.map(
    (batch) => new Map([...batch].map((question, index) => [`${question.kind[0]}${index + 1}`, question])),
  )
}

export function formatPrompt(batch: Batch): string {
  const labels = new Map([...batch].map(([label, question]) => [question, label]))
  const selectQuestions = (kind: Question['kind']): [string, Question][] =>
    [...batch].filter(([, question]) => question.kind === kind)
  return JSON.stringify({
    changes: selectQuestions('change').map(([id, { payload }]) => ({ id, ...payload })),
    entries: selectQuestions('entry').map(([id, { payload, dependencies }]) => ({
      id,
      ...payload,
      changes: dependencies.map((dependency) => labels.get(dependency)),
    })),
  })
}
