// Reads user-specified input files, and reports failures as `UserError`.
import { readFileSync, statSync } from 'node:fs'
import { INPUT_MESSAGES } from '../../contracts/messages/inputs.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { UserError } from '../../contracts/user-error.ts'
import { transcodeToUtf8 } from '../../workspace/files/encoding.ts'

export const createInputError = (
  formatMessage: (messages: (typeof INPUT_MESSAGES)[Lang]) => string,
): UserError => new UserError((lang) => formatMessage(INPUT_MESSAGES[lang]))

/** Reads the text file at `path`. `name` is the file name used in error messages. */
export function readInput(path: string, name: string, maxMegabytes: number): string {
  try {
    const stats = statSync(path)
    if (!stats.isFile()) throw createInputError((messages) => messages.notAFile(name))
    if (stats.size > maxMegabytes * 2 ** 20)
      throw createInputError((messages) => messages.tooLarge(name, maxMegabytes))
    const text = new TextDecoder('utf-8', { fatal: true }).decode(transcodeToUtf8(readFileSync(path)))
    if (text.includes('\0')) throw createInputError((messages) => messages.notText(name))
    return text
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code === undefined) throw error
    if (code === 'ENOENT' || code === 'ENOTDIR') throw createInputError((messages) => messages.missing(name))
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
      throw createInputError((messages) => messages.notText(name))
    throw createInputError((messages) => messages.unreadable(name, code))
  }
}

/**
 * Parses `text`, the JSON content of the generated file `name`. Throws a `UserError` if the JSON is invalid. The
 * error has no line number, since users regenerate such a file instead of editing it.
 */
export function parseGeneratedJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    throw createInputError((messages) => (text.trim() ? messages.damagedJson(name) : messages.empty(name)))
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
