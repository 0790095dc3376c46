// Adds a `ManualLink` to the config file, preserving the file's comments and formatting.
import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser'
import { accessSync, constants } from 'node:fs'
import { join } from 'node:path'
import { writeFileAtomic } from '../../base/atomic-write.ts'
import { withFileLock } from '../../base/file-lock.ts'
import { CONFIG_VERSION, linkSchema } from '../../contracts/config-schema.ts'
import { CONFIG_FILE, type ManualLink } from '../../contracts/config.ts'
import { UserError } from '../../contracts/user-error.ts'
import { parseConfig, readConfigText } from './config-file.ts'
import { hasConfigFile } from './config.ts'
import { createInputError } from './read.ts'

/**
 * Adds the link `input` to the config file of `root`. Resolves to false if the file already contains the link.
 * On failure, rejects with a `UserError` and does not modify the file.
 */
export async function saveLink(root: string, input: ManualLink): Promise<boolean> {
  const link = linkSchema.safeParse(input).data
  if (!link) throw createInputError((messages) => messages.badLink)
  try {
    return await withFileLock(join(root, CONFIG_FILE), () => appendLink(root, link))
  } catch (error) {
    if (error instanceof UserError) throw error
    throw createInputError((messages) =>
      messages.unwritable(CONFIG_FILE, (error as NodeJS.ErrnoException).code ?? String(error)),
    )
  }
}

function appendLink(root: string, link: ManualLink): boolean {
  const hasFile = hasConfigFile(root)
  const text = hasFile ? readConfigText(root) : ''
  const { links = [] } = parseConfig(text)
  const isSameLink = ({ symbol, title, caller }: ManualLink): boolean =>
    symbol === link.symbol && title === link.title && caller === link.caller
  if (links.some(isSameLink)) return false
  const path = join(root, CONFIG_FILE)
  // Check write access first, since an atomic write would replace even a read-only file.
  accessSync(hasFile ? path : root, constants.W_OK)
  writeFileAtomic(path, insertLink(text, link), { newMode: 0o666 })
  return true
}

function insertLink(text: string, link: ManualLink): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n'
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
  const formatLineBreak = (level: number): string => newline + indent.repeat(level)
  const tree = parseTree(text)
  if (!tree) {
    const comments = text.trim() && text + newline
    return insertLink(
      `${comments}{${formatLineBreak(1)}"version": ${CONFIG_VERSION}${newline}}${newline}`,
      link,
    )
  }
  /** Inserts `item` into `parent` after the last item and any trailing comment. */
  const appendItem = (parent: Node, item: string, level: number): string => {
    const lastItem = parent.children!.at(-1)
    const lastItemEnd = lastItem ? lastItem.offset + lastItem.length : parent.offset + 1
    const closeOffset = parent.offset + parent.length - 1
    const trailingText = text.slice(lastItemEnd, closeOffset)
    const comma = lastItem && !trailingText.replace(/\/\/.*|\/\*[^]*?\*\//g, '').includes(',') ? ',' : ''
    return (
      text.slice(0, lastItemEnd) +
      comma +
      trailingText.trimEnd() +
      formatLineBreak(level) +
      item +
      formatLineBreak(level - 1) +
      text.slice(closeOffset)
    )
  }
  const linkJson = JSON.stringify(link, undefined, 1).replace(/\n */g, ' ')
  const linksNode = findNodeAtLocation(tree, ['links'])
  return linksNode
    ? appendItem(linksNode, linkJson, 2)
    : appendItem(tree, `"links": [${formatLineBreak(2)}${linkJson}${formatLineBreak(1)}]`, 1)
}
