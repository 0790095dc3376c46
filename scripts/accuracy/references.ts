// Measures the recall of the plugin's reference search in a repository, using the TypeScript compiler's references
// as ground truth.
import { createRequire } from 'node:module'
import { join, relative, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { addToGroup } from '../../src/base/collections.ts'
import { DEFAULT_CONFIG as config } from '../../src/contracts/config.ts'
import { FRAMEWORK_PLUGINS } from '../../src/frameworks/plugins.ts'
import { createProgram } from '../../src/graph/create-program.ts'
import { isMember } from '../../src/graph/search/declaration-sites.ts'
import { findMemberUses } from '../../src/graph/search/member-uses.ts'
import { findReferences } from '../../src/graph/search/sites.ts'
import type { CodeSymbol } from '../../src/semantic/model/symbol.ts'
import { openWorkspace } from '../../src/workspace/workspace.ts'

const { values: cliOptions, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    typescript: { type: 'string' },
    tsconfig: { type: 'string', default: 'tsconfig.json' },
    misses: { type: 'boolean' },
  },
})
if (!cliOptions.typescript || !positionals[0]) {
  console.error(
    'Usage: node scripts/accuracy/references.ts REPOSITORY --typescript TYPESCRIPT_5_DIRECTORY [--tsconfig FILE] [--misses]',
  )
  process.exit(2)
}
const ts = createRequire(import.meta.url)(resolve(cliOptions.typescript))
const workspace = await openWorkspace(resolve(positionals[0]))
const analysedProgram = createProgram(
  (await workspace.compare({ kind: 'symbol', name: '' }, { config })).after,
  FRAMEWORK_PLUGINS,
)
const { root } = workspace

const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: console.error }
const { options } = ts.getParsedCommandLineOfConfigFile(join(root, cliOptions.tsconfig), {}, host)
const paths = analysedProgram.snapshot.files
  .filter((path) => /(?<!\.d)\.tsx?$/.test(path))
  .map((path) => join(root, path))
const compilerProgram = ts.createProgram(paths, { ...options, noEmit: true })
const checker = compilerProgram.getTypeChecker()
type Node = ReturnType<typeof ts.createSourceFile>

function locateNode(node: Node): { symbols: readonly CodeSymbol[]; line: number } {
  const source = node.getSourceFile()
  const symbols =
    analysedProgram.getFile(relative(root, source.fileName).replaceAll('\\', '/'))?.symbols ?? []
  return { symbols, line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1 }
}

/** Returns the top-level declaration or class member that the identifier `name` references, if any. */
function findDeclaredSymbol(name: Node): CodeSymbol | undefined {
  let compilerSymbol = checker.getSymbolAtLocation(name)
  if (compilerSymbol && compilerSymbol.flags & ts.SymbolFlags.Alias)
    compilerSymbol = checker.getAliasedSymbol(compilerSymbol)
  const declaration = compilerSymbol?.declarations?.findLast((candidate: Node) => candidate.name)
  if (!declaration || compilerSymbol.declarations.some((candidate: Node) => candidate.name === name))
    return undefined
  const { symbols, line } = locateNode(declaration.name)
  const isCounted = ({ isTopLevel, parent }: CodeSymbol): boolean => isTopLevel || parent?.kind === 'class'
  const isParameter = ts.isParameter(declaration) && !ts.isPropertyAccessExpression(name.parent)
  return isParameter
    ? undefined
    : symbols.find(
        (symbol) => symbol.line === line && symbol.name === declaration.name.text && isCounted(symbol),
      )
}

const referrers = new Map<CodeSymbol, CodeSymbol[]>()
function visitNode(node: Node): void {
  if (
    ts.isImportDeclaration(node) ||
    ts.isExportDeclaration(node) ||
    (ts.isExportAssignment(node) && ts.isIdentifier(node.expression))
  )
    return
  const target = ts.isIdentifier(node) || ts.isPrivateIdentifier(node) ? findDeclaredSymbol(node) : undefined
  if (target) {
    const { symbols, line } = locateNode(node)
    const referrer = symbols.findLast(
      ({ facts }) => facts.start <= line && line <= facts.end,
    )?.enclosingDeclaration
    if (referrer && referrer !== target && !referrers.get(target)?.includes(referrer))
      addToGroup(referrers, target, referrer)
  }
  ts.forEachChild(node, visitNode)
}
for (const path of paths) visitNode(compilerProgram.getSourceFile(path))

let [referenceCount, certainCount, guessedCount] = [0, 0, 0]
for (const [target, targetReferrers] of referrers) {
  const uses =
    isMember(target) && !target.isClass
      ? findMemberUses(target)
      : findReferences(target).map((site) => ({ site, isGuessed: false }))
  for (const referrer of targetReferrers) {
    // Match by line range, since several symbols can share a line.
    const referrerUses = uses.filter(
      ({ site: { owner } }) =>
        owner.file === referrer.file &&
        owner.enclosingDeclaration.facts.start <= referrer.facts.end &&
        referrer.facts.start <= owner.enclosingDeclaration.facts.end,
    )
    referenceCount++
    if (referrerUses.some((use) => !use.isGuessed)) certainCount++
    else if (referrerUses.length > 0) guessedCount++
    else if (cliOptions.misses)
      console.log(
        `${target.kind} ${target.label} <- ${referrer.file.path}:${referrer.line} ${referrer.label}`,
      )
  }
}
const formatPercentage = (count: number): string => `${((100 * count) / referenceCount).toFixed(1)}%`
console.log(
  `${formatPercentage(certainCount + guessedCount)} of ${referenceCount} references found, ${formatPercentage(guessedCount)} of them only by name`,
)
await workspace.close()
