// Spawns git from a small helper process. On Linux, a fork copies the page tables of the parent. For a parent that
// has loaded the file index, this copy takes longer than the git command.
import { fork } from 'node:child_process'
import { RpcClient, type RpcResponse } from '../../base/rpc.ts'
import { spawnGit, type GitCommand, type GitExitStatus, type GitSpawner } from './spawner.ts'

/**
 * Creates a spawner that runs git through the helper process. The spawner runs git directly while the helper is
 * unavailable, and for any command that has an abort `signal`.
 */
export function createProxySpawner(): GitSpawner {
  const child = fork(new URL('./spawner.process.ts', import.meta.url), {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })
  const client = new RpcClient<GitCommand, GitExitStatus, Buffer>((request) => child.send(request))
  let isReady = false
  const handleDisconnect = (): void => {
    isReady = false
    // Use an empty error message, because the message becomes the `stderr` of each pending command.
    client.rejectPendingCalls(new Error(''))
  }
  child.on('error', handleDisconnect).on('disconnect', handleDisconnect)
  child.on('message', (message: RpcResponse<GitExitStatus, Buffer> | 'ready') => {
    if (message === 'ready') isReady = true
    else client.handleResponse(message)
  })
  return (command, onChunk, signal) => {
    if (!isReady || signal) return spawnGit(command, onChunk, signal)
    return client
      .callRemote(command, onChunk)
      .catch((error: Error) => ({ code: null, stderr: error.message }))
  }
}
