// Redacts the data of a record before it is logged.
import { REDACTED, redactText, redactValue } from '../../base/redaction/secrets.ts'
import { MASK_PATTERN } from '../runtime/environment-rules.ts'
import { mayContainEnvironment, omitEnvironment } from './environment-filter.ts'

/**
 * Copies each `[env NAME]` mask of `originalValue` back into `redactedValue`. A mask contains only the name of
 * an environment variable, so the mask needs no redaction.
 */
function restoreMasks(redactedValue: unknown, originalValue: unknown): unknown {
  if (redactedValue === REDACTED)
    return typeof originalValue === 'string' && MASK_PATTERN.test(originalValue)
      ? originalValue
      : redactedValue
  if (typeof redactedValue !== 'object' || redactedValue === null || !originalValue) return redactedValue
  const fields = redactedValue as Record<string, unknown>
  const originalFields = originalValue as Record<string, unknown>
  for (const originalKey of Object.keys(originalFields)) {
    const key = Object.hasOwn(fields, originalKey) ? originalKey : redactText(originalKey)
    if (Object.hasOwn(fields, key)) fields[key] = restoreMasks(fields[key], originalFields[originalKey])
  }
  return fields
}

/**
 * Copies the JSON `data` without secrets and process environments. If `secretName` is given, all of `data` is
 * redacted as the value of a secret with that name.
 */
export function redactData(data: unknown, secretName?: string): unknown {
  const redactedValue = restoreMasks(redactValue(data, secretName), data)
  return mayContainEnvironment(JSON.stringify(redactedValue)) ? omitEnvironment(redactedValue) : redactedValue
}
