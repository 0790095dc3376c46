// Parses a file into facts synchronously. A file that could crash the parser is parsed in a subprocess, and any
// other file in this process.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { createContext, Script, type Context } from 'node:vm'
import { WORKSPACE_MESSAGES } from '../../contracts/messages/workspace.ts'
import { UserError } from '../../contracts/user-error.ts'
import { findExtractor, type Extractor } from '../../languages/extractors.ts'
import type { Facts } from '../../languages/facts.ts'
import { createSource, type ExtractFacts } from '../../languages/source.ts'
import { hasAddressSpaceLimit, PARSE_TIMEOUT_SECONDS } from '../files/limits.ts'
import { canExceedNestingLimit } from './nesting.ts'

/**
 * The file size above which parsing has a timeout. A timeout starts a thread, and one thread per small file
 * would be too expensive. A smaller file has a timeout only if the file was edited, because edited source may be
 * incomplete.
 */
const TIMEOUT_THRESHOLD_BYTES = 32 * 1024

const loadedExtractors = new Map<Extractor, ExtractFacts>()
const extractorPromises = new Map<Extractor, Promise<ExtractFacts>>()

export async function loadExtractor(extractor: Extractor): Promise<ExtractFacts> {
  if (!extractorPromises.has(extractor))
    extractorPromises.set(
      extractor,
      extractor.importModule().then(({ load }) => load()),
    )
  const extractFacts = await extractorPromises.get(extractor)!.catch((error: unknown) => {
    extractorPromises.delete(extractor)
    throw hasAddressSpaceLimit() ? new UserError((lang) => WORKSPACE_MESSAGES[lang].noAddressSpace()) : error
  })
  loadedExtractors.set(extractor, extractFacts)
  return extractFacts
}

export function canCrashParser(file: string, bytes: Buffer): boolean {
  return !!findExtractor(file)?.isNative && canExceedNestingLimit(bytes)
}

/** Returns the facts of `file`, or undefined if the parser crashed, failed or exceeded the timeout. */
export function parseFile(
  file: string,
  bytes: Buffer,
  { isEdited = false, seconds: timeoutSeconds = PARSE_TIMEOUT_SECONDS } = {},
): Facts | undefined {
  const extractor = findExtractor(file)!
  const extractFacts = loadedExtractors.get(extractor)
  if (!extractFacts || canCrashParser(file, bytes)) return parseInSubprocess(file, bytes, timeoutSeconds)
  const retryDeadlineMs = Date.now() + (timeoutSeconds * 1000) / 2
  try {
    const runExtractor = (): Facts => extractFacts(createSource(file, bytes))
    return isEdited || bytes.length > TIMEOUT_THRESHOLD_BYTES
      ? runWithTimeout(timeoutSeconds, runExtractor)
      : runExtractor()
  } catch (error) {
    if (process.env.DSH_IMPACT_STRICT) throw error
    // Evict the extractor, so that the next comparison reloads it. If the parser failed quickly, an earlier file
    // may have corrupted the parser state, so retry this file in a subprocess.
    extractorPromises.delete(extractor)
    if (Date.now() < retryDeadlineMs) return parseInSubprocess(file, bytes, timeoutSeconds)
    loadedExtractors.delete(extractor)
    return undefined
  }
}

let vmState: { script: Script; context: Context } | undefined

/** Runs `operation` with a timeout. Only `node:vm` can interrupt synchronous code. */
function runWithTimeout<Result>(timeoutSeconds: number, operation: () => Result): Result {
  vmState ??= { script: new Script('operation()'), context: createContext() }
  vmState.context.operation = operation
  return vmState.script.runInContext(vmState.context, {
    timeout: timeoutSeconds * 1000,
    displayErrors: false,
  })
}

function parseInSubprocess(file: string, bytes: Buffer, timeoutSeconds: number): Facts | undefined {
  const scriptPath = fileURLToPath(new URL('./parser.process.ts', import.meta.url))
  const { status, stdout } = spawnSync(process.execPath, [scriptPath, file], {
    input: bytes,
    timeout: timeoutSeconds * 1000,
    killSignal: 'SIGKILL',
    maxBuffer: Infinity,
    stdio: ['pipe', 'pipe', 'ignore'],
    windowsHide: true,
  })
  return status === 0 ? (JSON.parse(stdout.toString()) as Facts) : undefined
}
