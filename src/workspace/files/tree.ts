// A file tree: maps each path to the id of its content at one revision.
import { createHash } from 'node:crypto'
import type { FileGap } from '../snapshot.ts'

export type FileMode = 'file' | 'executable' | 'symlink' | 'submodule'

export interface TreeEntry {
  /**
   * The git blob id. If the content was not hashed, this is a substitute id that changes whenever the content
   * changes.
   */
  readonly id: string
  readonly mode: FileMode
}

export type FileTree = Map<string, TreeEntry>

export interface TreePair {
  readonly before: FileTree
  readonly after: FileTree
  /** The commit id of `before`. */
  readonly commit?: string | undefined
  /** The paths that have an unknown state in `after`: unmerged files and unreadable directories. */
  readonly gaps?: readonly FileGap[] | undefined
}

export function isRegularFile({ mode }: TreeEntry): boolean {
  return mode === 'file' || mode === 'executable'
}

/**
 * Computes the git blob id of `bytes`. `sampleId` is any object id from the same repository, and its length
 * selects SHA-1 or SHA-256.
 */
export function computeBlobId(bytes: Uint8Array, sampleId = ''): string {
  return createHash(sampleId.length === 64 ? 'sha256' : 'sha1')
    .update(`blob ${bytes.length}\0`)
    .update(bytes)
    .digest('hex')
}

/**
 * Whether `bytes` hash to the blob id `id`, either unchanged or after CRLF is converted to LF. git may write
 * CRLF line endings on checkout.
 */
export function matchesBlobId(bytes: Buffer, id: string): boolean {
  if (computeBlobId(bytes, id) === id) return true
  const normalizedBytes = convertCrlfToLf(bytes)
  return normalizedBytes !== bytes && computeBlobId(normalizedBytes, id) === id
}

function convertCrlfToLf(bytes: Buffer): Buffer {
  if (!bytes.includes(13)) return bytes
  return Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')
}
