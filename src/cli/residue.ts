// `dsh-impact residue`: lists debug markers and probe calls, and exits 1 if there are any.
import { parseArgs } from 'node:util'
import { CLEANUP_MESSAGES } from '../contracts/messages/cleanup.ts'
import { WORKSPACE_MESSAGES } from '../contracts/messages/workspace.ts'
import type { AnalysisGap } from '../contracts/report.ts'
import { UserError } from '../contracts/user-error.ts'
import { findResidue } from '../debug/cleanup/residue.ts'
import type { Residue } from '../debug/source/types.ts'
import { sanitizeLine } from '../impact/formats/markup.ts'
import { formatGaps } from '../impact/report/gaps.ts'
import { readGitIndex } from '../workspace/git/git-trees.ts'
import { findWorkspaceLayout, type Repository } from '../workspace/git/repositories.ts'
import { getLocaleLang, printOutput } from './terminal.ts'

const OPTIONS = {
  staged: { type: 'boolean' },
  json: { type: 'boolean' },
  lang: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const

function parseOptions(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'] {
  try {
    const { values } = parseArgs({ args, options: OPTIONS })
    if (/^(?:en|zh)?$/.test(values.lang ?? '')) return values
  } catch {
    // The usage message below replaces the parser's error.
  }
  throw new UserError((lang) => CLEANUP_MESSAGES[lang].residueUsage)
}

/**
 * Throws a `UserError` that lists the unmerged files if any of `repositories` has a merge conflict. An unmerged
 * file has no staged version to search.
 */
async function assertNoConflicts(repositories: readonly Repository[]): Promise<void> {
  const gaps: AnalysisGap[] = []
  for (const repository of repositories) {
    const { unmerged: unmergedPaths } = await readGitIndex({ ...repository, signal: undefined }, [
      '--unmerged',
    ])
    for (const path of unmergedPaths) gaps.push({ cause: 'unmerged', file: repository.prefix + path })
  }
  if (gaps.length > 0) throw new UserError((lang) => formatGaps(gaps, lang).join(' '))
}

export async function runResidue(argv: string[]): Promise<number> {
  const {
    staged: isStaged = false,
    json: isJson,
    lang = getLocaleLang(),
    help: shouldShowHelp,
  } = parseOptions(argv)
  const messages = CLEANUP_MESSAGES[lang === 'zh' ? 'zh' : 'en']
  if (shouldShowHelp) return printOutput(`${messages.residueUsage}\n`).then(() => 0)
  const { root, repositories } = await findWorkspaceLayout(process.cwd())
  if (isStaged && repositories.length === 0)
    throw new UserError((errorLang) => WORKSPACE_MESSAGES[errorLang].notRepository(root))
  if (isStaged) await assertNoConflicts(repositories)
  const residue = await findResidue(root, { staged: isStaged })
  const formatRow = ({ file, line, kind, label }: Residue): string =>
    `${sanitizeLine(file)}:${line}: ${messages.residueKind[kind]}${label ? ` (${label})` : ''}`
  const summary = residue.length > 0 ? messages.residueFound(residue.length) : messages.noResidue
  await printOutput(
    `${isJson ? JSON.stringify({ version: 1, residue }) : [...residue.map(formatRow), summary].join('\n')}\n`,
  )
  return residue.length > 0 ? 1 : 0
}
