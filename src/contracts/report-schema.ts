// The zod schema of the report. schemas/report.schema.json is generated from this schema. The compiler checks that
// the zod schema matches the `Report` type.
import * as z from 'zod'
import { ENTRY_KINDS, GAP_CAUSES, PRIORITIES, REPORT_VERSION, type Report } from './report.ts'

const stringSchema = z.string()
const countSchema = z.int().min(0)
const flagSchema = z.literal(true).optional()
const stringListSchema = z.array(stringSchema)
const locationShape = {
  file: stringSchema.describe('Relative to the root, with forward slashes.'),
  line: countSchema,
}
const linkSchema = z.object({ symbol: stringSchema, ...locationShape, guessed: flagSchema })
const versionsShape = { before: stringSchema.optional(), after: stringSchema.optional() }
const contractSchema = z
  .array(z.object({ kind: z.enum(['status', 'parameter', 'field']), ...versionsShape }))
  .optional()

const scopeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('worktree') }),
  z.object({ kind: z.literal('staged') }),
  z.object({ kind: z.literal('base'), ref: stringSchema }),
  z.object({ kind: z.literal('range'), from: stringSchema, to: stringSchema, mergeBase: z.boolean() }),
  z.object({ kind: z.literal('symbol'), name: stringSchema }),
])

const changeSchema = z.object({
  id: stringSchema,
  symbol: stringSchema,
  ...locationShape,
  endLine: countSchema,
  status: z.enum(['modified', 'added', 'deleted']),
  global: flagSchema.describe('A top-level change that reaches its whole file.'),
  lines: z.array(countSchema),
  diff: stringSchema.optional(),
  leftBehind: z.array(linkSchema).optional().describe('Callers that still name a deleted symbol.'),
  onlyWhen: stringSchema.optional(),
  contract: contractSchema,
  tested: z.boolean().optional().describe('With --tests.'),
  covered: z.boolean().optional().describe('With --coverage.'),
  class: z.enum(['behavior_change', 'refactor', 'cosmetic']).optional(),
})

const reasonSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('entry-broke'), times: countSchema }),
  z.object({ kind: z.literal('file-broke'), file: stringSchema, times: countSchema }),
  z.object({ kind: z.literal('changes-often'), file: stringSchema, times: countSchema }),
  z.object({ kind: z.literal('uncovered') }),
])

const entrySchema = z.object({
  id: stringSchema.describe('Survives edits that move lines.'),
  kind: z.enum(ENTRY_KINDS),
  trigger: stringSchema,
  title: stringSchema,
  ...locationShape,
  package: stringSchema,
  priority: z.enum(PRIORITIES),
  weight: z.number().min(0),
  status: z.enum(['added', 'removed']).optional(),
  changes: stringListSchema.describe('Ids of changes, the one that ranks highest first.'),
  reaches: z.array(
    z.object({
      change: stringSchema,
      hops: countSchema,
      share: z.number(),
      guessed: flagSchema,
      weak: flagSchema,
      broken: flagSchema,
    }),
  ),
  chain: z.array(linkSchema).describe('From the changed symbol to the handler.'),
  revision: stringSchema.describe('Differs whenever one of its changes is edited again.'),
  usedBy: z.array(z.object({ title: stringSchema, ...locationShape })).optional(),
  onlyWhen: stringSchema.optional(),
  contract: contractSchema,
  reasons: z.array(reasonSchema).optional(),
  businessName: stringSchema.optional(),
  testPoints: stringListSchema.optional(),
})

const IGNORE_REASONS = [
  'asset',
  'lock',
  'build',
  'minified',
  'generated',
  'docs',
  'test',
  'config',
  'formatting',
] as const
const UNANALYSED_CAUSES = [
  'language',
  'binary',
  'symlink',
  'submodule',
  'mode',
  'too-large',
  'unreadable',
  'unparsed',
  'analysis-failed',
] as const

export const reportSchema = z
  .object({
    version: z.literal(REPORT_VERSION),
    scope: scopeSchema,
    changes: z.array(changeSchema),
    entries: z.array(entrySchema),
    unreached: stringListSchema.describe('Ids of the changes that reach no entry.'),
    ignored: z.array(z.object({ file: stringSchema, reason: z.enum(IGNORE_REASONS) })),
    unanalysed: z.array(z.object({ file: stringSchema, cause: z.enum(UNANALYSED_CAUSES) })),
    beforeYouTest: z.array(
      z.object({
        kind: z.enum(['migration', 'setting', 'dependency']),
        file: stringSchema,
        name: stringSchema.optional(),
        ...versionsShape,
      }),
    ),
    startHere: stringListSchema.describe(
      'Ids of the fewest entries that between them run every reached change.',
    ),
    groups: z.array(
      z.object({
        kind: z.enum(['shared', 'repeated']),
        changes: stringListSchema,
        entries: stringListSchema,
        samples: stringListSchema,
      }),
    ),
    tests: stringListSchema.optional().describe('With --tests.'),
    testCommands: stringListSchema.optional().describe('With --tests.'),
    blindSpots: stringListSchema
      .optional()
      .describe('With --coverage: ids of changes that ran with no known caller.'),
    newEntries: stringListSchema
      .optional()
      .describe('With --compare: ids of the entries that the saved checklist lacked.'),
    incomplete: z
      .array(
        z.object({
          cause: z.enum(GAP_CAUSES),
          file: stringSchema.optional(),
          detail: stringSchema.optional(),
        }),
      )
      .optional()
      .describe('Present if entries may be missing because of a failure. --fail-on and --compare then fail.'),
    warnings: stringListSchema,
  })
  .meta({ title: 'dsh-impact report' })

/**
 * Recursively makes every key of `T` mutable and required. An assignability check between two such types then
 * also detects a missing optional key.
 */
type DeepRequired<T> = T extends object ? { -readonly [Key in keyof T]-?: DeepRequired<T[Key]> } : T
type AssertAssignable<Source extends Target, Target> = Source
type InferredReport = DeepRequired<z.infer<typeof reportSchema>>
export type SchemaMatchesReport = [
  AssertAssignable<InferredReport, DeepRequired<Report>>,
  AssertAssignable<DeepRequired<Report>, InferredReport>,
]
