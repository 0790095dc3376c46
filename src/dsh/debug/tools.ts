// Registers the six debug tools, with their descriptions and parameter schemas.
import { z } from 'zod'
import { LEVELS } from '../../contracts/debug.ts'
import { isCondition } from '../../debug/evidence/filter.ts'
import { parseLevel } from '../../debug/log/record.ts'
import type { Tool, ToolExecution } from '../host.ts'
import { coerceArguments, coerceProbeLocation } from './argument-coercion.ts'
import type { DebugMode } from './debug-mode.ts'
import { createDiffCard } from './diff-card.ts'
import * as handlers from './tool-handlers.ts'

const createTextSchema = (description: string, maxLength = 20_000): z.ZodString =>
  z.string().trim().min(1).max(maxLength).describe(description)
const createFileListSchema = (description: string): z.ZodDefault<z.ZodArray<z.ZodString>> =>
  z.array(z.string()).default([]).describe(description)

const probeRequestSchema = z
  .object({
    file: z.string().min(1).describe("From the workspace's root, or absolute"),
    line: z
      .int()
      .min(1)
      .optional()
      .describe('Records just before the statement on this line of the file as it is now'),
    symbol: z
      .string()
      .optional()
      .describe('`name`, `Class.name` or `*`: records arguments, result or exception, and duration'),
    capture: z.array(z.string().max(500)).max(30).optional().describe('Expressions without effects'),
    hypothesis: z
      .string()
      .max(200)
      .optional()
      .describe('The hypothesis that it tests, such as "A: stale cache"'),
  })
  .refine(({ line, symbol }) => line !== undefined || Boolean(symbol), 'Give `line` or `symbol`')

const PARAMETER_SCHEMAS = {
  start: z.object({
    goal: createTextSchema('What happens, what should happen, and how to trigger it'),
    target: z
      .string()
      .max(20_000)
      .optional()
      .describe('An entry (`POST /api/orders`), a symbol or a stack trace, to get the functions on its path'),
    tempDir: z.string().optional().describe('Where the log goes. Only if the user names a directory'),
  }),
  probe: z
    .object({
      add: z.array(z.preprocess(coerceProbeLocation, probeRequestSchema)).max(2000).optional(),
      remove: z.array(z.string()).optional().describe('Probe ids, files, or `*`'),
      trace: z
        .string()
        .max(20_000)
        .optional()
        .describe('An entry, symbol or stack trace: probes every function on its path'),
    })
    .refine(
      ({ add, remove, trace }) => add?.length || remove?.length || trace,
      'Give `add`, `remove` or `trace`, as in {"add":[{"file":"src/a.js","line":12,"capture":["total"]}]}',
    ),
  report: z.object({
    analysis: createTextSchema('The hypotheses, and what the evidence says of each'),
    headline: createTextSchema("The conclusion so far in one line, in the user's language", 500),
    reproSteps: z
      .array(z.string().trim().min(1).max(2000))
      .min(1)
      .max(30)
      .describe('For the user, unnumbered: what to rebuild or restart first, then what to do and watch for'),
    probeFiles: createFileListSchema('Every file that holds a probe now'),
    changedFiles: createFileListSchema('Every file that holds a fix'),
  }),
  read: z.object({
    limit: z.int().min(1).optional().describe('The most records to show, 30 unless given'),
    level: z
      .preprocess((level) => (level === 'all' ? 'debug' : (parseLevel(level) ?? level)), z.enum(LEVELS))
      .optional()
      .describe('This level and above'),
    probe: z.string().optional().describe('A probe id, or a file'),
    round: z.int().min(1).optional().describe('An earlier round. The current one unless given'),
    hypothesis: z.string().optional().describe('Its label, such as `A`'),
    where: z
      .string()
      .max(500)
      .refine((where) => !where || isCondition(where), 'Write FIELD OPERATOR VALUE, and join several with &&')
      .optional()
      .describe(
        'Such as `order.total < 0` or `items[].id = 7`. Operators: = != < <= > >= ~ (contains). Join several with &&',
      ),
  }),
  continue: z.object({ nextPlan: createTextSchema('What the next round will test or fix, and why') }),
  end: z.object({
    summary: createTextSchema("The cause and the fix, for the receipt, in the user's language"),
  }),
}

export type ToolArguments = {
  [Name in keyof typeof PARAMETER_SCHEMAS]: z.infer<(typeof PARAMETER_SCHEMAS)[Name]>
}

export function registerTools(debugMode: DebugMode): void {
  function addTool<Name extends keyof ToolArguments>(
    name: Name,
    handleCall: (
      debugMode: DebugMode,
      args: ToolArguments[Name],
      execution: ToolExecution,
    ) => Promise<string>,
    description: string,
    presenters: Pick<Tool, 'presentResult'> = {},
  ): void {
    debugMode.services.registerTool({
      name: `dsh_debug_${name}`,
      description,
      ...presenters,
      parameters: z.preprocess(coerceArguments, PARAMETER_SCHEMAS[name]) as z.ZodType as z.ZodType<
        ToolArguments[Name]
      >,
      run: (args, execution) => handleCall(debugMode, args, execution),
    })
  }
  addTool(
    'start',
    handlers.handleStart,
    'Starts a debug task. Only after the user has run /debug in this chat.',
  )
  addTool(
    'probe',
    handlers.handleProbe,
    'In a debug task: has the host place or remove probes in TypeScript, JavaScript, Vue, Python and Java.',
    { presentResult: (_, result) => createDiffCard(result) },
  )
  addTool(
    'report',
    handlers.handleReport,
    'In a debug task: hands the round to the user to reproduce, and ends your turn.',
  )
  addTool('read', handlers.handleRead, 'In a debug task: gives a digest of what the probes recorded.')
  addTool(
    'continue',
    handlers.handleContinue,
    'In a debug task: opens the next round, once the last has been read.',
  )
  addTool(
    'end',
    handlers.handleEnd,
    'In a debug task: removes all probes and closes it, once the user has pressed "Issue resolved".',
  )
}
