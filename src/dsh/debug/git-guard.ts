// Blocks two kinds of git command from the agent: commands that discard changes during a debug task, and commits
// that contain a probe.
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { findCommitResidue } from '../../debug/cleanup/residue.ts'
import {
  canCommitWorkTree,
  expandAliases,
  findGitCalls,
  isDestructive,
  type GitCall,
} from '../../debug/task/git-commands.ts'
import { tryRunGit } from '../../workspace/git/git.ts'
import { logFailure } from '../failures.ts'
import type { ToolCall } from '../host.ts'
import type { DebugMode } from './debug-mode.ts'
import { getStringArgument, isShellCall } from './edits.ts'

const MAX_LOCATION_COUNT = 10

function resolveGitCalls(call: ToolCall): Promise<GitCall[]> {
  const parsedCalls = isShellCall(call) ? findGitCalls(getStringArgument(call, 'command')) : []
  return expandAliases(parsedCalls, (gitCall) =>
    tryRunGit(resolveWorkingDirectory(call, gitCall), ['config', '--get', `alias.${gitCall.name}`]).catch(
      () => undefined,
    ),
  )
}

/**
 * Resolves the working directory of a git call. Falls back to the chat's workspace if the path does not exist,
 * for example because the path contains a shell variable.
 */
function resolveWorkingDirectory(call: ToolCall, { directories }: GitCall): string {
  const cwd = call.agent?.session.header.cwd ?? ''
  const directory = resolve(cwd, getStringArgument(call, 'workdir'), ...directories)
  return existsSync(directory) ? directory : cwd
}

/**
 * Returns the denial reason if one of `gitCalls` is destructive and a task is open. Calls from other chats are
 * also denied, since those chats share the task's work tree.
 */
function checkDestructiveCalls(
  debugMode: DebugMode,
  call: ToolCall,
  gitCalls: readonly GitCall[],
): string | undefined {
  for (const gitCall of gitCalls.filter(isDestructive)) {
    const task =
      debugMode.findTask(call.agent)?.task ??
      debugMode
        .findOverlappingTasks(resolveWorkingDirectory(call, gitCall))
        .find((listing) => !listing.isAbandoned)?.task
    if (!task) continue
    return (
      `Refused. \`git ${gitCall.name}\` is blocked while debug task ${task.label} is open in this workspace: it could destroy the ` +
      "user's uncommitted work along with the probes. Take a change back by editing the file. The user can end the task with /debug abort."
    )
  }
  return undefined
}

async function checkCommits(call: ToolCall, gitCalls: readonly GitCall[]): Promise<string | undefined> {
  for (const gitCall of gitCalls.filter(({ name }) => name === 'commit')) {
    const residue = await findCommitResidue(resolveWorkingDirectory(call, gitCall), {
      shouldIncludeWorkTree: canCommitWorkTree(gitCalls),
    })
    if (residue.length === 0) continue
    const locations = residue.slice(0, MAX_LOCATION_COUNT).map(({ file, line }) => `${file}:${line}`)
    return (
      `Refused. This commit would hold debug probes or markers: ${JSON.stringify(locations)}. ` +
      'They are removed when the debug task closes, or when the user runs /debug clean. Stage the files again after that.'
    )
  }
  return undefined
}

export function registerGitGuard(debugMode: DebugMode): void {
  debugMode.ctx.on('tools/pre-execute', async (call, next) => {
    const reason = await resolveGitCalls(call)
      .then((gitCalls) => checkDestructiveCalls(debugMode, call, gitCalls) ?? checkCommits(call, gitCalls))
      .catch(logFailure)
    return reason ? { kind: 'deny', reason } : next()
  })
}
