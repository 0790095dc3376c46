// The plugin's settings in DSH's profile.
import { z } from 'zod'
import { settingsSchema } from '../contracts/config-schema.ts'
import { HOST_MESSAGES } from '../contracts/messages/host.ts'
import { UserError } from '../contracts/user-error.ts'
import { debugSettingsSchema } from './debug/settings.ts'
import { formatFirstIssue } from './failures.ts'

const pluginSettingsSchema = settingsSchema.extend({
  /** A workspace's index is unloaded after this many minutes without a request. */
  idleMinutes: z.number().gt(0).max(1440).default(10),
  debug: debugSettingsSchema.prefault({}),
})

export type Settings = z.infer<typeof pluginSettingsSchema>

/**
 * Validates `rawSettings`. The plugin validates its own settings, because DSH's validation exits on an invalid
 * value. If validation fails, returns the defaults with the model review disabled, in case the user intended to
 * disable the review.
 */
export function readSettings(rawSettings: unknown): { settings: Settings; problems: UserError[] } {
  const { data, error } = pluginSettingsSchema.safeParse(rawSettings ?? {})
  if (!error) return { settings: data, problems: [] }
  return {
    settings: pluginSettingsSchema.parse({ model: { enabled: false } }),
    problems: [new UserError((lang) => HOST_MESSAGES[lang].badSettings(formatFirstIssue(error)))],
  }
}
