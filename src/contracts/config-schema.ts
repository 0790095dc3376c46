// Schemas of the config file and of the plugin's settings. Import this module lazily, since zod is slow to load.
import * as z from 'zod'
import { DEFAULT_CONFIG } from './config.ts'
import { ENTRY_KINDS } from './report.ts'

export const CONFIG_VERSION = 1

const nonEmptyStringSchema = z.string().trim().min(1)

/**
 * Makes `schema` optional, and attaches `description` and `defaultValue` as metadata for editors. Parsing does
 * not apply `defaultValue`, so that a lower-precedence config can supply a missing key.
 */
function createSettingSchema<Schema extends z.ZodType>(
  schema: Schema,
  description: string,
  defaultValue: unknown,
): z.ZodOptional<Schema> {
  return schema.optional().meta({ description, default: defaultValue })
}

function requireExactlyOneKey<Schema extends z.ZodObject>(schema: Schema, keys: readonly string[]): Schema {
  return schema
    .refine((value) => keys.filter((key) => value[key] !== undefined).length === 1, {
      params: { oneOf: keys },
      error: `Needs exactly one of: ${keys.join(', ')}`,
    })
    .meta({ oneOf: keys.map((key) => ({ required: [key] })) })
}

const entryRuleSchema = requireExactlyOneKey(
  z.strictObject({
    kind: z.enum(ENTRY_KINDS),
    decorator: nonEmptyStringSchema
      .optional()
      .describe('Functions that carry a decorator or annotation of this name.'),
    call: nonEmptyStringSchema
      .optional()
      .describe('Functions passed to calls of this name, such as bus.subscribe.'),
    glob: nonEmptyStringSchema.optional().describe('Functions that matching files export.'),
    trigger: nonEmptyStringSchema
      .optional()
      .describe('{0} and {1} stand for arguments, {name} for the handler, {file} for its file.'),
  }),
  ['decorator', 'call', 'glob'],
)

export const linkSchema = requireExactlyOneKey(
  z.strictObject({
    symbol: nonEmptyStringSchema.describe('NAME or FILE:NAME.'),
    title: nonEmptyStringSchema
      .optional()
      .describe('Listed as a manual entry whenever the symbol is affected.'),
    caller: nonEmptyStringSchema
      .optional()
      .describe('A symbol that calls it in a way that static analysis cannot detect.'),
  }),
  ['title', 'caller'],
)

const defaults = DEFAULT_CONFIG

export const settingsSchema = z.strictObject({
  depth: createSettingSchema(z.int().min(0), 'Entries more hops away than this are deep.', defaults.depth),
  decay: createSettingSchema(
    z.number().gt(0).max(1),
    'The share of its weight that a change keeps at each hop.',
    defaults.decay,
  ),
  confirmAfter: createSettingSchema(
    z.int().min(0),
    'Entries more hops away than this are to confirm.',
    defaults.confirmAfter,
  ),
  minWeight: createSettingSchema(
    z.number().min(0),
    'Entries that weigh less than this are low.',
    defaults.minWeight,
  ),
  cacheHours: createSettingSchema(
    z.number().min(0),
    'After this long, every file is hashed again.',
    defaults.cacheHours,
  ),
  ignore: createSettingSchema(
    z.array(nonEmptyStringSchema),
    'Globs of files whose changes need no retest.',
    defaults.ignore,
  ),
  include: createSettingSchema(
    z.array(nonEmptyStringSchema),
    'Globs of files that are never noise.',
    defaults.include,
  ),
  entries: createSettingSchema(
    z.array(entryRuleSchema),
    'Entry points of your own framework.',
    defaults.entries,
  ),
  links: createSettingSchema(z.array(linkSchema), 'Manual impact points.', defaults.links),
  model: z
    .strictObject({
      enabled: createSettingSchema(
        z.boolean(),
        'Whether a model reviews the checklist in DSH.',
        defaults.model.enabled,
      ),
      timeoutSeconds: createSettingSchema(
        z.number().gt(0).max(3600),
        'How long the review may take.',
        defaults.model.timeoutSeconds,
      ),
    })
    .optional(),
})

export type Settings = z.infer<typeof settingsSchema>

export const configFileSchema = z
  .strictObject({
    $schema: z.string().optional(),
    version: z.literal(CONFIG_VERSION).optional().describe('The version of this format.'),
    ...settingsSchema.shape,
  })
  .meta({ title: 'dsh-impact.config.json' })
