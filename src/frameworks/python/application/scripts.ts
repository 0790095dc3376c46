// Plugin for command-line programs: `if __name__ == '__main__'`, `__main__.py` and a package's console scripts.
// https://docs.python.org/3/library/__main__.html
// https://packaging.python.org/en/latest/specifications/entry-points/
import { posix } from 'node:path'
import {
  createFileNamePattern,
  getDirectoryPrefix,
  memoize,
  PYTHON_METADATA_FILES,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { createNameReference, getModuleName } from './expressions.ts'

const MANIFEST_PATH_PATTERN = createFileNamePattern(PYTHON_METADATA_FILES)
const SCRIPT_ENTRY_PATTERN = /([\w.-]+)["']?\s*=\s*["']?([\w.]+:\w+)/g
const SCRIPTS_SECTION_PATTERN =
  /^\[(?:project|tool\.poetry)\.(?:gui-)?scripts\][^[]*|console_scripts["']?\s*[:=]\s*\[?[^[\]]*/gm
const SERVER_START_PATTERN =
  /^(?:uvicorn|waitress|hypercorn|flask|quart|flask_socketio)\b.*\.(?:run|serve)$|^django\.core\.management\./

export const findConsoleScripts = memoize((project: Project): { name: string; handler: CodeSymbol }[] =>
  project.program.snapshot.files
    .filter((path) => MANIFEST_PATH_PATTERN.test(path))
    .flatMap((path) => {
      const directory = getDirectoryPrefix(path)
      const packageInitPath = project.program.snapshot.files.find(
        (file) => file.startsWith(directory) && file.endsWith('__init__.py'),
      )
      const contextFile = project.program.getFile(packageInitPath ?? path)
      const sections = project.program.snapshot.getText(path)?.match(SCRIPTS_SECTION_PATTERN) ?? []
      return [...sections.join('\n').matchAll(SCRIPT_ENTRY_PATTERN)].flatMap(([, name, target]) =>
        (contextFile?.isCode ? project.resolveQualifiedName(target!, contextFile) : []).map((handler) => ({
          name: name!,
          handler,
        })),
      )
    }),
)

const isCommand = (symbol: CodeSymbol): boolean => !!symbol.findDecorator('command', 'group')

export const scriptsPlugin: FrameworkPlugin = {
  name: 'Scripts',
  language: 'python',
  collectEntries(project, builder) {
    const installedScripts = findConsoleScripts(project).filter(({ handler }) => handler.kind === 'function')
    for (const { name, handler } of installedScripts) {
      if (!isCommand(handler)) builder.addEntry({ kind: 'cli', trigger: name, handler })
    }
    const isDeclaredCommand = (symbol: CodeSymbol): boolean =>
      isCommand(symbol) || installedScripts.some(({ handler }) => handler === symbol)
    for (const file of new Set([
      ...project.findCandidateFiles('__main__'),
      ...project.findFilesByPath(/(?:^|\/)__main__\.py$/),
    ])) {
      declareScript(builder, file, isDeclaredCommand)
    }
  },
}

function declareScript(
  builder: ModelBuilder,
  file: SourceFile,
  isDeclaredCommand: (symbol: CodeSymbol) => boolean,
): void {
  const isPackage = posix.basename(file.path) === '__main__.py'
  const guardedBlocks = file
    .findOccurrences('__name__')
    .flatMap(({ owner, parent }) => (owner.kind === 'statement' && isMainGuard(parent) ? owner : []))
  const blocks =
    guardedBlocks.length > 0 || !isPackage
      ? guardedBlocks
      : file.module.children.filter(({ kind }) => kind === 'statement')
  if (blocks.length === 0) return
  const calls = blocks.flatMap((block) => block.findCalls())
  const calledFunctions = calls
    .flatMap((call) => call.callee.findDeclarations())
    .filter(({ kind }) => kind === 'function')
  const handler = calledFunctions.findLast((symbol) => symbol.file === file) ?? blocks[0]!
  const isServer = [
    ...calls,
    ...createNameReference(file, 'main')
      .findFunctions()
      .flatMap((mainFunction) => mainFunction.findCalls()),
  ].some((call) => call.callee.hasExternalOrigin(SERVER_START_PATTERN))
  const isCommandWrapper =
    calledFunctions.some(isDeclaredCommand) ||
    calls.some((call) => call.callee.hasExternalOrigin(/^typer\.Typer\(\)$/))
  const { directory } = file.program.packages.getPackage(file.path)
  const command = isPackage
    ? `-m ${getModuleName(file).replace(/\.?__main__$/, '')}`
    : posix.relative(directory, file.path)
  builder.addEntry({
    kind: 'cli',
    trigger: `python ${command}`,
    handler,
    callees: [blocks, file.module],
    isFallback: isServer || isCommandWrapper,
  })
}

function isMainGuard(condition: ExprNode | undefined): boolean {
  return (
    condition?.expr.kind === 'opaque' &&
    condition.expr.parts.some((part) => part.kind === 'string' && part.text === '__main__')
  )
}
