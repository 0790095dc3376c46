// Entries for the programs in the `bin`, `scripts` and `main` fields of package.json:
// https://docs.npmjs.com/cli/configuring-npm/package-json
import { posix } from 'node:path'
import {
  NPM_MANIFEST,
  type EntryDeclaration,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
  type SourceFile,
} from '../../api/index.ts'

const RUNNER_COMMAND_PATTERN =
  /\b(?:node|nodemon|tsx|ts-node(?:-dev|-esm)?|babel-node|bun|deno|vite-node|pm2|fastify)\s[^&|;]*/g
const START_SCRIPT_PATTERN = /^(start|dev|serve)\b/

export function createStartupEntry(file: SourceFile): EntryDeclaration {
  return { kind: 'cli', trigger: `start ${file.path}`, handler: file.module, isFallback: true }
}

export const packageScriptsPlugin: FrameworkPlugin = {
  name: 'package.json',
  language: 'js',
  collectEntries(project, builder) {
    const manifests = ['bin', 'start', 'dev', 'serve', 'node', 'tsx'].flatMap((keyword) =>
      project.program.findCandidateFiles([keyword], (path) => posix.basename(path) === NPM_MANIFEST),
    )
    for (const manifest of new Set([...manifests, ...project.findFilesByPath(/^package\.json$/)])) {
      addPrograms(
        project,
        builder,
        manifest,
        manifest.module.value?.evaluateFields() ?? new Map<string, ExprNode>(),
      )
    }
  },
}

function addPrograms(
  project: Project,
  builder: ModelBuilder,
  manifest: SourceFile,
  manifestFields: ReadonlyMap<string, ExprNode>,
): void {
  const resolveScript = (path: string | undefined): SourceFile[] => {
    const file = path && !path.startsWith('-') ? project.resolveImport(`./${path}`, manifest) : undefined
    return file?.isCode ? [file] : []
  }
  const addCliEntry = (trigger: string, { module }: SourceFile): void =>
    builder.addEntry({ kind: 'cli', trigger, handler: module, isFallback: true })
  const bin = manifestFields.get('bin')
  const programs = bin?.evaluateString()
    ? [[posix.basename(manifestFields.get('name')?.evaluateString() ?? ''), bin] as const]
    : (bin?.evaluateFields() ?? [])
  for (const [name, path] of programs)
    for (const file of resolveScript(path.evaluateString())) addCliEntry(name, file)
  const visitedFiles = new Set<SourceFile>()
  for (const [name, command] of manifestFields.get('scripts')?.evaluateFields() ?? []) {
    for (const invocation of command.evaluateString()?.match(RUNNER_COMMAND_PATTERN) ?? []) {
      const [file] = invocation
        .split(/[\s'"]+/)
        .slice(1)
        .filter((token) => /[./]/.test(token) || START_SCRIPT_PATTERN.test(name))
        .flatMap(resolveScript)
        .slice(-1)
      if (!file || visitedFiles.has(file)) continue
      visitedFiles.add(file)
      if (START_SCRIPT_PATTERN.test(name)) builder.addEntry(createStartupEntry(file))
      else addCliEntry(`npm run ${name}`, file)
    }
  }
  const [mainFile] = manifestFields.has('exports')
    ? []
    : resolveScript(manifestFields.get('main')?.evaluateString())
  if (mainFile && mainFile.facts.exports.length === 0) builder.addEntry(createStartupEntry(mainFile))
}
