import {
  DEFAULT_CONFIG
} from "./chunk-SOEV2CYP.js";
import {
  ENTRY_KINDS
} from "./chunk-7N2LF5E4.js";

// src/contracts/config-schema.ts
import * as z from "zod";
var CONFIG_VERSION = 1;
var nonEmptyStringSchema = z.string().trim().min(1);
function createSettingSchema(schema, description, defaultValue) {
  return schema.optional().meta({ description, default: defaultValue });
}
function requireExactlyOneKey(schema, keys) {
  return schema.refine((value) => keys.filter((key) => value[key] !== void 0).length === 1, {
    params: { oneOf: keys },
    error: `Needs exactly one of: ${keys.join(", ")}`
  }).meta({ oneOf: keys.map((key) => ({ required: [key] })) });
}
var entryRuleSchema = requireExactlyOneKey(
  z.strictObject({
    kind: z.enum(ENTRY_KINDS),
    decorator: nonEmptyStringSchema.optional().describe("Functions that carry a decorator or annotation of this name."),
    call: nonEmptyStringSchema.optional().describe("Functions passed to calls of this name, such as bus.subscribe."),
    glob: nonEmptyStringSchema.optional().describe("Functions that matching files export."),
    trigger: nonEmptyStringSchema.optional().describe("{0} and {1} stand for arguments, {name} for the handler, {file} for its file.")
  }),
  ["decorator", "call", "glob"]
);
var linkSchema = requireExactlyOneKey(
  z.strictObject({
    symbol: nonEmptyStringSchema.describe("NAME or FILE:NAME."),
    title: nonEmptyStringSchema.optional().describe("Listed as a manual entry whenever the symbol is affected."),
    caller: nonEmptyStringSchema.optional().describe("A symbol that calls it in a way that static analysis cannot detect.")
  }),
  ["title", "caller"]
);
var defaults = DEFAULT_CONFIG;
var settingsSchema = z.strictObject({
  depth: createSettingSchema(z.int().min(0), "Entries more hops away than this are deep.", defaults.depth),
  decay: createSettingSchema(
    z.number().gt(0).max(1),
    "The share of its weight that a change keeps at each hop.",
    defaults.decay
  ),
  confirmAfter: createSettingSchema(
    z.int().min(0),
    "Entries more hops away than this are to confirm.",
    defaults.confirmAfter
  ),
  minWeight: createSettingSchema(
    z.number().min(0),
    "Entries that weigh less than this are low.",
    defaults.minWeight
  ),
  cacheHours: createSettingSchema(
    z.number().min(0),
    "After this long, every file is hashed again.",
    defaults.cacheHours
  ),
  ignore: createSettingSchema(
    z.array(nonEmptyStringSchema),
    "Globs of files whose changes need no retest.",
    defaults.ignore
  ),
  include: createSettingSchema(
    z.array(nonEmptyStringSchema),
    "Globs of files that are never noise.",
    defaults.include
  ),
  entries: createSettingSchema(
    z.array(entryRuleSchema),
    "Entry points of your own framework.",
    defaults.entries
  ),
  links: createSettingSchema(z.array(linkSchema), "Manual impact points.", defaults.links),
  model: z.strictObject({
    enabled: createSettingSchema(
      z.boolean(),
      "Whether a model reviews the checklist in DSH.",
      defaults.model.enabled
    ),
    timeoutSeconds: createSettingSchema(
      z.number().gt(0).max(3600),
      "How long the review may take.",
      defaults.model.timeoutSeconds
    )
  }).optional()
});
var configFileSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(CONFIG_VERSION).optional().describe("The version of this format."),
  ...settingsSchema.shape
}).meta({ title: "dsh-impact.config.json" });

export {
  CONFIG_VERSION,
  linkSchema,
  settingsSchema,
  configFileSchema
};
