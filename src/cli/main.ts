#!/usr/bin/env node
// The entry point of `dsh-impact`. Exits 0 with a checklist, 1 if a requested check fails, and 2 if there is no
// checklist.
import { createRequire } from 'node:module'
import { CONFIG_FILE } from '../contracts/config.ts'
import { ARGUMENT_MESSAGES } from '../contracts/messages/arguments.ts'
import type { Lang } from '../contracts/messages/lang.ts'
import { UserError } from '../contracts/user-error.ts'
import { findRequestedLang, parseArguments, type Invocation } from '../impact/inputs/arguments.ts'
import { findFailedChecks } from '../impact/report/checks.ts'
import { addLink, runImpact } from '../impact/run.ts'
import { openWorkspace, type Workspace } from '../workspace/workspace.ts'
import { createProgressLine, getLocaleLang, printError, printOutput } from './terminal.ts'

async function runAnalysis(
  workspace: Workspace,
  { options, format, all: shouldShowAll }: Extract<Invocation, { kind: 'analyse' }>,
  lang: Lang,
): Promise<number> {
  const progressLine = createProgressLine(lang)
  const [{ report }, { renderReport }] = await Promise.all([
    runImpact(workspace, options, { lang, cwd: process.cwd(), onProgress: progressLine.show }).finally(
      progressLine.clear,
    ),
    import('../impact/formats/render.ts'),
  ])
  await printOutput(await renderReport(report, format, lang, [], shouldShowAll))
  const failures = findFailedChecks(report, options, lang)
  for (const failure of failures) printError(failure)
  return failures.length > 0 ? 1 : 0
}

async function main(argv: string[], lang: Lang): Promise<number> {
  if (argv[0] === 'residue') return (await import('./residue.ts')).runResidue(argv.slice(1))
  const messages = ARGUMENT_MESSAGES[lang]
  const invocation = parseArguments(argv)
  if (invocation.kind === 'help')
    return printOutput(messages.help('dsh-impact') + messages.terminalHelp).then(() => 0)
  if (invocation.kind === 'version') {
    const { version } = createRequire(import.meta.url)('dsh-plugin-impact-debug/package.json')
    return printOutput(`${version}\n`).then(() => 0)
  }
  const workspace = await openWorkspace(process.cwd())
  try {
    if (invocation.kind === 'analyse') return await runAnalysis(workspace, invocation, lang)
    const isNew = await addLink(workspace, invocation.link, { lang })
    await printOutput(`${isNew ? messages.linkSaved(CONFIG_FILE) : messages.linkExists(CONFIG_FILE)}\n`)
    return 0
  } finally {
    await workspace.close()
  }
}

const argv = process.argv.slice(2)
const lang = findRequestedLang(argv) ?? getLocaleLang()
main(argv, lang).then(
  // On success, exits immediately to skip the teardown of a large heap. Otherwise only sets the exit code, so that
  // stderr can drain.
  (exitCode) => (exitCode === 0 ? process.exit() : (process.exitCode = exitCode)),
  (error: unknown) => {
    printError(
      error instanceof UserError
        ? error.localize(lang)
        : ARGUMENT_MESSAGES[lang].internalError(String(error)),
    )
    if (process.env.DSH_IMPACT_STRICT) console.error(error)
    process.exitCode = 2
  },
)
