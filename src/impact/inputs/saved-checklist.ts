// Reads a checklist that was saved with `--json`.
import { REPORT_VERSION } from '../../contracts/report.ts'
import { createInputError, isRecord, parseGeneratedJson, readInput } from './read.ts'

const MAX_MEGABYTES = 256

/** Returns the entry ids of the checklist at `path`. */
export function readSavedChecklist(path: string, name: string): Set<string> {
  const savedReport = parseGeneratedJson(readInput(path, name, MAX_MEGABYTES), name)
  if (!isRecord(savedReport) || typeof savedReport.version !== 'number')
    throw createInputError((messages) => messages.notAChecklist(name))
  if (savedReport.version !== REPORT_VERSION)
    throw createInputError((messages) => messages.unsupportedVersion(name, String(savedReport.version)))
  const ids = Array.isArray(savedReport.entries) ? savedReport.entries.map((entry) => entry?.id) : [undefined]
  if (ids.some((id) => typeof id !== 'string'))
    throw createInputError((messages) => messages.notAChecklist(name))
  return new Set(ids.map((id) => id.trim()))
}
