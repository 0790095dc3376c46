// Computes a debug plan: the functions on the execution path of an entry, a symbol or a stack trace.
import { deduplicate } from '../../base/collections.ts'
import { collectFailures, isolateFailure } from '../../base/failures.ts'
import type { Config } from '../../contracts/config.ts'
import { createHttpMethodGroup } from '../../frameworks/api/http-methods.ts'
import { createRequestMatcher } from '../../frameworks/api/requests.ts'
import { findCallees } from '../../graph/callees.ts'
import { CODE_EXTENSIONS, createAlternation } from '../../languages/file-types.ts'
import type { Program } from '../../semantic/model/program.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findSymbols } from '../../semantic/resolution/symbol-query.ts'
import type { Comparison } from '../../workspace/snapshot.ts'
import { classifyFiles, computeSymbolChanges } from '../diff/files.ts'
import { createRevisionPair } from './revision-analysis.ts'
import type { RevisionAnalysis } from './traverse.ts'

export interface PlanStep {
  readonly file: string
  readonly symbol: string
  readonly line: number
  readonly endLine: number
  /** Whether the uncommitted diff modifies the function. */
  readonly isChanged: boolean
}

const MAX_PLAN_STEPS = 40
const MAX_MATCHES_PER_NAME = 3
/** Matches `a/b.js:12:5`, `(B.java:12)` and `File "a/b.py", line 12`. */
const STACK_FRAME_PATTERN = new RegExp(
  String.raw`File "([^"]+)", line (\d+)|([^\s("']+${createAlternation(CODE_EXTENSIONS)})(?:\?[^\s:]*)?:(\d+)`,
  'g',
)
const REQUEST_PATTERN = new RegExp(
  String.raw`(?:\b${createHttpMethodGroup({ casing: 'upper' })}\s+)?(?:https?://[^/\s]+)?((?<![\w.])/[\w:{}<>./-]*|(?<=\d)/[\w./-]+)`,
  'g',
)
/** Matches an identifier that is distinguishable from prose: dotted, camelCase, snake_case, or followed by `(`. */
const SYMBOL_NAME_PATTERN =
  /(?:[\w./-]+\.\w+:)?(?:[A-Za-z_$][\w$]*(?:[.#][A-Za-z_$][\w$]*)+|\w*(?:[a-z][A-Z]|[a-z]_[a-z])\w*|\w+(?=\())/g

/**
 * Returns the functions on the execution path that `target` describes, callers first. `target` is free text,
 * such as a request, a symbol name or a stack trace. Returns an empty array if nothing in `target` resolves.
 */
export function planDebug(comparison: Comparison, config: Config, target: string): PlanStep[] {
  // Ignore the collected failures. A plan only suggests probe locations, so a partial result is still useful.
  return collectFailures(() => findPlanSteps(comparison, config, target)).result
}

function findPlanSteps(comparison: Comparison, config: Config, target: string): PlanStep[] {
  const files = classifyFiles(comparison, config)
  const { before, after, getNewPath } = createRevisionPair(comparison, config, files)
  const changedSymbols = files.analysed
    .flatMap((change) =>
      isolateFailure(change.file, [], () =>
        computeSymbolChanges(change, before.program, after.program, getNewPath),
      ),
    )
    .flatMap((symbolChange) => symbolChange.changedSymbols)
  const frames = resolveStackFrames(target, after.program)
  const entryFunctions = frames.length > 1 ? [] : findEntryFunctions(target, after)
  const pathFunctions =
    frames.length > 1
      ? frames
      : collectTransitiveCallees(
          entryFunctions.length > 0
            ? entryFunctions
            : [...frames, ...findMentionedFunctions(target, after.program)],
        )
  return pathFunctions.slice(0, MAX_PLAN_STEPS).map((symbol) => ({
    file: symbol.file.path,
    symbol: symbol.label,
    line: symbol.line,
    endLine: symbol.facts.end,
    isChanged: changedSymbols.some((changedSymbol) => changedSymbol.isWithin(symbol)),
  }))
}

function collectTransitiveCallees(roots: readonly CodeSymbol[]): CodeSymbol[] {
  const reachableFunctions = new Set(roots)
  for (const symbol of reachableFunctions)
    if (reachableFunctions.size < MAX_PLAN_STEPS)
      for (const callee of isolateFailure(symbol.file.path, [], () => findCallees(symbol)))
        reachableFunctions.add(callee)
  return [...reachableFunctions]
}

function resolveFunctions(symbol: CodeSymbol): CodeSymbol[] {
  return symbol.kind === 'function' ? [symbol] : (symbol.value?.findFunctions() ?? [])
}

function resolveStackFrames(text: string, program: Program): CodeSymbol[] {
  const frames = [...text.matchAll(STACK_FRAME_PATTERN)].flatMap(([, pythonPath, pythonLine, path, line]) => {
    const framePath = `/${(pythonPath ?? path!).replaceAll('\\', '/')}`
    const lineNumber = Number(pythonLine ?? line)
    const matchesFramePath = (file: string): boolean =>
      framePath.endsWith(`/${file}`) || `/${file}`.endsWith(framePath.replace(/^\/+(\w+:\/\/[^/]+)?\/?/, '/'))
    const paths = /node_modules|site-packages/.test(framePath)
      ? []
      : program.snapshot.files.filter(matchesFramePath)
    const enclosingFunctions = paths
      .toSorted((a, b) => b.length - a.length)
      .flatMap(
        (file) =>
          program
            .getFile(file)
            ?.symbols.findLast(
              ({ kind, facts }) =>
                kind === 'function' && facts.start <= lineNumber && lineNumber <= facts.end,
            ) ?? [],
      )
    // A Java frame has no directory, so the file is selected by the package name in the trace.
    return (
      enclosingFunctions.find(
        ({ file }) =>
          file.facts.namespace === undefined ||
          text.includes(`${file.facts.namespace}.`) ||
          !file.facts.namespace,
      ) ?? []
    )
  })
  // Order the frames outermost first. Python already prints that order, and other languages print the reverse.
  return deduplicate(text.includes('File "') ? frames : frames.toReversed())
}

function findEntryFunctions(text: string, analysis: RevisionAnalysis): CodeSymbol[] {
  const { entries, symbolLists } = analysis.model.data
  const requests = [...text.matchAll(REQUEST_PATTERN)].flatMap(([, method = 'ANY', path]) =>
    [path!, path!.replace(/\/[\da-f-]*\d[\da-f-]*(?=\/|$)/g, '/{id}')].map((pathVariant) => ({
      method,
      path: pathVariant.replace(/\.$/, ''),
      source: true,
    })),
  )
  const matchRequests = createRequestMatcher(requests)
  const matchingEntries = entries.filter(({ kind, trigger, isFallback }) => {
    const [method = '', path = ''] = trigger.split(' ')
    if (kind === 'http') return matchRequests({ method, path }).length > 0
    return (
      !isFallback &&
      (text.trim() === trigger || (/\W/.test(trigger) && text.includes(trigger) && !trigger.endsWith(' /')))
    )
  })
  return matchingEntries
    .slice(0, MAX_MATCHES_PER_NAME)
    .flatMap(({ calleeLists: [entryListIndex, ...sharedListIndexes] }) =>
      [...sharedListIndexes, entryListIndex!]
        .flatMap((listIndex) => symbolLists[listIndex]!)
        .flatMap((symbolRef) => analysis.getSymbol(symbolRef) ?? [])
        .flatMap(resolveFunctions),
    )
}

function findMentionedFunctions(text: string, program: Program): CodeSymbol[] {
  const names = /^\S+$/.test(text.trim()) ? [text.trim()] : (text.match(SYMBOL_NAME_PATTERN) ?? [])
  return deduplicate(names).flatMap((name) =>
    findSymbols(program, name)
      .flatMap(resolveFunctions)
      .filter((symbol) => !symbol.hasModifier('abstract'))
      .slice(0, MAX_MATCHES_PER_NAME),
  )
}
