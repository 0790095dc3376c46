// Simulates a killed process or a full disk by failing file system operations after a specified number of
// operations.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

/**
 * Runs `action` and injects `fault` after `allowedOperationCount` file system operations. Returns whether the
 * fault was triggered. With `kill`, all later operations fail, including those in a `finally` block. With
 * `full`, only writes fail. Either fault can interrupt a write after half of the bytes are written.
 */
export async function runWithDiskFault(
  fault: 'kill' | 'full',
  allowedOperationCount: number,
  action: () => Promise<unknown>,
) {
  const { renameSync, rmSync } = fs
  const { open, rm, mkdir } = fs.promises
  const countOperation = (isDiskSpaceRequired: boolean) => {
    if (fault === 'full' && !isDiskSpaceRequired) return
    if (allowedOperationCount-- <= 0)
      throw Object.assign(new Error(fault), { code: fault === 'full' ? 'ENOSPC' : 'EIO' })
  }
  const wrapWithFault =
    (operation: Function) =>
    (...args: unknown[]) => (countOperation(false), operation(...args))
  Object.assign(fs, { renameSync: wrapWithFault(renameSync), rmSync: wrapWithFault(rmSync) })
  Object.assign(fs.promises, {
    rm: async (...args: unknown[]) => wrapWithFault(rm)(...args),
    mkdir: async (...args: unknown[]) => wrapWithFault(mkdir)(...args),
    open: async (...args: unknown[]) => {
      const fileHandle = await wrapWithFault(open)(...args)
      const originalWriteFile = fileHandle.writeFile.bind(fileHandle)
      fileHandle.writeFile = async (bytes: Uint8Array) => {
        await originalWriteFile(bytes.subarray(0, bytes.length >> 1))
        countOperation(true)
        await originalWriteFile(bytes.subarray(bytes.length >> 1))
      }
      return fileHandle
    },
  })
  syncBuiltinESMExports()
  try {
    await action()
  } catch (error) {
    if (allowedOperationCount >= 0 || !/Cannot write to|^kill$/.test((error as Error).message)) throw error
  } finally {
    Object.assign(fs, { renameSync, rmSync })
    Object.assign(fs.promises, { open, rm, mkdir })
    syncBuiltinESMExports()
  }
  return allowedOperationCount < 0
}
