// Stores each chat's task and ticket in a file under DSH's home, so that this state persists across restarts. A
// ticket is the user's time-limited authorization to start a task.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { readVersionedJson, writeVersionedJson } from '../../base/versioned-json.ts'
import { DEBUG_MESSAGES } from '../../contracts/messages/debug.ts'
import { UserError } from '../../contracts/user-error.ts'
import { getErrorCode } from '../source/source-file.ts'
import type { Task } from '../task/task.ts'

const FORMAT_VERSION = 1

export interface ChatState {
  /** The time at which the ticket from the user's last `/debug` expires. */
  readonly ticketExpiresAt?: number
  readonly task?: Task
}

export interface StoredTask {
  readonly task: Task
  readonly savedAt: number
}

function readChatState(path: string): ChatState {
  const result = readVersionedJson<ChatState>(path, FORMAT_VERSION)
  if (result.kind === 'newer') throw new UserError((lang) => DEBUG_MESSAGES[lang].newerTask(path))
  // Treats a corrupt file as empty. The ledger still records the task's probes, so `/debug clean` can remove the
  // probes.
  if (result.kind !== 'current') return {}
  const storedState = result.value
  const isValidTask = Array.isArray(storedState.task?.rounds) && typeof storedState.task.hash === 'string'
  return { ticketExpiresAt: storedState.ticketExpiresAt, task: isValidTask ? storedState.task : undefined }
}

export class TaskStore {
  readonly #directory: string

  constructor(home: string) {
    this.#directory = join(home, 'tasks')
  }

  #getPath(chatId: string): string {
    return join(this.#directory, `${createHash('sha256').update(chatId).digest('hex').slice(0, 32)}.json`)
  }

  load(chatId: string): ChatState {
    return readChatState(this.#getPath(chatId))
  }

  save(chatId: string, state: ChatState): void {
    const path = this.#getPath(chatId)
    try {
      if (!state.task && !state.ticketExpiresAt) return rmSync(path, { force: true })
      writeVersionedJson(path, FORMAT_VERSION, state)
    } catch (error) {
      const cause = getErrorCode(error)
      throw new UserError((lang) => DEBUG_MESSAGES[lang].cannotSave(this.#directory, cause))
    }
  }

  /** Lists all stored tasks. Reads the disk on every call, since another DSH process may share the home directory. */
  listTasks(): StoredTask[] {
    const names = existsSync(this.#directory) ? readdirSync(this.#directory) : []
    return names
      .filter((name) => name.endsWith('.json'))
      .flatMap((name) => {
        const path = join(this.#directory, name)
        try {
          const { task } = readChatState(path)
          return task ? { task, savedAt: statSync(path).mtimeMs } : []
        } catch {
          // Skips the unreadable file. `load` reports the error to the chat that owns the file.
          return []
        }
      })
  }
}
