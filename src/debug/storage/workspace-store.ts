// Reads and writes a workspace's store: a directory under DSH's home that persists when the temp directory is
// deleted.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { readVersionedJson } from '../../base/versioned-json.ts'
import { CLEANUP_MESSAGES } from '../../contracts/messages/cleanup.ts'
import { UserError } from '../../contracts/user-error.ts'
import { encodeRawText } from '../../workspace/markers/marker-blocks.ts'
import { replaceFile } from '../source/replace-file.ts'
import { getErrorCode, resolveRealPath } from '../source/source-file.ts'
import type { DebugWorkspace } from '../source/types.ts'

export const FORMAT_VERSION = 1
export const RETENTION_MS = 7 * 24 * 60 * 60 * 1000

export const hashText = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 20)

export const getStoreDirectory = ({ home, root }: DebugWorkspace): string =>
  join(home, 'code', hashText(resolveRealPath(root)))

/** Returns the sorted entry names of `directory`, or an empty array if it does not exist. */
export const listDirectory = (directory: string): string[] =>
  existsSync(directory) ? readdirSync(directory).toSorted() : []

export async function storeBytes(path: string, bytes: Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 })
    await replaceFile(path, bytes, { mode: 0o600 })
  } catch (error) {
    throw new UserError((lang) => CLEANUP_MESSAGES[lang].cannotStore(dirname(path), getErrorCode(error)))
  }
}

export const storeJson = (path: string, value: object): Promise<void> =>
  storeBytes(path, Buffer.from(JSON.stringify({ ...value, version: FORMAT_VERSION })))

/**
 * Loads the JSON file at `path`. Returns undefined if the file is missing or corrupt; cleanup then treats the
 * affected residue as unverified. Throws a `UserError` for a newer format version.
 */
export function loadJson<Value extends object>(path: string): Value | undefined {
  const result = readVersionedJson<Value>(path, FORMAT_VERSION)
  if (result.kind === 'newer') throw new UserError((lang) => CLEANUP_MESSAGES[lang].newerLedger(path))
  return result.kind === 'current' ? result.value : undefined
}

/** Stores `raw` under a name that consists of its digest and `suffix`, and returns that name. */
export async function storeText(directory: string, raw: string, suffix = ''): Promise<string> {
  const name = hashText(raw) + suffix
  if (loadText(directory, name) === undefined) await storeBytes(join(directory, name), encodeRawText(raw))
  return name
}

/** Returns the text stored as `name`, or undefined if it is missing or does not match its digest. */
export function loadText(directory: string, name: string): string | undefined {
  try {
    const raw = readFileSync(join(directory, name), 'latin1')
    return name.startsWith(hashText(raw)) ? raw : undefined
  } catch {
    return undefined
  }
}

const queues = new Map<string, Promise<unknown>>()

/** Runs `operation` after all previously queued operations on `storeDirectory`. */
export function withStoreLock<Result>(
  storeDirectory: string,
  operation: () => Promise<Result>,
): Promise<Result> {
  const result = (queues.get(storeDirectory) ?? Promise.resolve()).then(operation)
  queues.set(
    storeDirectory,
    result.catch(() => {}),
  )
  return result
}

/** Runs `operation` after all previously queued operations on `workspace`, since two chats may edit the same file. */
export const withWorkspaceLock = <Result>(
  workspace: DebugWorkspace,
  operation: () => Promise<Result>,
): Promise<Result> => withStoreLock(getStoreDirectory(workspace), operation)
