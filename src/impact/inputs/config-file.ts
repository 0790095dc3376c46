// Reads and validates the repository's config file. Comments and trailing commas are allowed.
import { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode } from 'jsonc-parser'
import type { Node, ParseError } from 'jsonc-parser'
import { realpathSync } from 'node:fs'
import { join, sep } from 'node:path'
import * as z from 'zod'
import { CONFIG_VERSION, configFileSchema, type Settings } from '../../contracts/config-schema.ts'
import { CONFIG_FILE } from '../../contracts/config.ts'
import { INPUT_MESSAGES } from '../../contracts/messages/inputs.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { UserError } from '../../contracts/user-error.ts'
import { createInputError, readInput } from './read.ts'

const MAX_MEGABYTES = 4
const LOCALES = { en: z.locales.en, zh: z.locales.zhCN }

export function readConfigText(root: string): string {
  const path = join(root, CONFIG_FILE)
  const text = readInput(path, CONFIG_FILE, MAX_MEGABYTES)
  if (!realpathSync(path).startsWith(join(realpathSync(root), sep)))
    throw createInputError((messages) => messages.outside(CONFIG_FILE))
  return text
}

export function parseConfig(text: string): Settings {
  const tree = parseJsonTree(text)
  if (!tree) return {}
  if (tree.type !== 'object') throw createInputError((messages) => messages.notAnObject(CONFIG_FILE))
  const value = getNodeValue(tree)
  if (typeof value.version === 'number' && value.version > CONFIG_VERSION) {
    throw createInputError((messages) => messages.unsupportedVersion(CONFIG_FILE, value.version))
  }
  const { data } = configFileSchema.safeParse(value)
  if (!data) throw new UserError((lang) => formatFirstIssue(text, tree, lang))
  assertUniqueKeys(text, tree)
  const { $schema: _, version: __, ...settings } = data
  return settings
}

function formatLocation(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/)
  return `${CONFIG_FILE}:${lines.length}:${lines.at(-1)!.length + 1}`
}

function parseJsonTree(text: string): Node | undefined {
  const errors: ParseError[] = []
  try {
    const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
    const [firstError] = errors
    if (!firstError) return tree
    const errorDescription = printParseErrorCode(firstError.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase()
    const tokenSuffix = firstError.length > 0 ? `: ${JSON.stringify(text[firstError.offset])}` : ''
    throw createInputError((messages) =>
      messages.badJson(formatLocation(text, firstError.offset), errorDescription + tokenSuffix),
    )
  } catch (error) {
    throw error instanceof RangeError
      ? createInputError((messages) => messages.badJson(CONFIG_FILE, messages.tooDeep))
      : error
  }
}

/**
 * Throws if an object in `node` has a duplicate key. JSON parsing keeps only the last value, so a duplicate
 * `links` key from a git merge would silently drop links.
 */
function assertUniqueKeys(text: string, node: Node): void {
  const seenKeys = new Set<string>()
  for (const child of node.children ?? []) {
    const key = child.type === 'property' ? JSON.stringify(child.children![0]!.value) : undefined
    if (key && seenKeys.has(key))
      throw createInputError((messages) => messages.repeatedKey(formatLocation(text, child.offset), key))
    if (key) seenKeys.add(key)
    assertUniqueKeys(text, child)
  }
}

function formatFirstIssue(text: string, tree: Node, lang: Lang): string {
  const messages = INPUT_MESSAGES[lang]
  const { issues } = configFileSchema.safeParse(getNodeValue(tree), {
    error: LOCALES[lang]().localeError,
  }).error!
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!
  const path = issue.path as (string | number)[]
  if (issue.code === 'unrecognized_keys') {
    const key = issue.keys[0]!
    const { offset } = findNodeAtLocation(tree, [...path, key])?.parent ?? tree
    return messages.unknownKey(
      formatLocation(text, offset),
      JSON.stringify(key),
      getAllowedKeys(path).join(', '),
    )
  }
  const { offset } = findNodeAtLocation(tree, path) ?? findNodeAtLocation(tree, path.slice(0, -1)) ?? tree
  const errorDescription =
    issue.code === 'custom' ? messages.oneOf(issue.params!.oneOf.join(', ')) : issue.message
  return messages.badSetting(formatLocation(text, offset), z.core.toDotPath(path), errorDescription)
}

function getAllowedKeys([section]: readonly (string | number)[]): string[] {
  const { entries, links, model } = configFileSchema.shape
  const sections = { entries: entries.unwrap().element, links: links.unwrap().element, model: model.unwrap() }
  return Object.keys((sections[section as keyof typeof sections] ?? configFileSchema).shape)
}
