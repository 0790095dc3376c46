// Plugin for settings. Code reads a setting through `settings.NAME` or `app.config['NAME']`. A setting can
// reference code by dotted path. https://docs.djangoproject.com/en/stable/topics/settings/
// https://flask.palletsprojects.com/en/stable/config/
import { posix } from 'node:path'
import {
  groupBy,
  memoize,
  STRING_LITERAL_KEY,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { createNameReference, selectNearest } from './expressions.ts'

const SETTINGS_PATH_PATTERN = /(?:^|\/)(?:\w*settings\w*|configs?|conf)(?:\.py$|\/(?:\w+\/)?\w+\.py$)/
const SETTING_NAME_PATTERN = /^[A-Z][A-Z\d_]*$/
const SETTINGS_OBJECT_NAMES = ['settings', 'django_settings', 'dj_settings', 'config', 'conf']
const DOTTED_PATH_PATTERN = /^\w+(?:[.:]\w+)+$/

function isSetting({ name, file, kind }: CodeSymbol): boolean {
  return (
    (kind === 'variable' || kind === 'field') &&
    SETTING_NAME_PATTERN.test(name) &&
    SETTINGS_PATH_PATTERN.test(file.path)
  )
}

const groupSettingsByName = memoize((project: Project): Map<string, CodeSymbol[]> => {
  const scopes = project
    .findLanguageFiles((path) => SETTINGS_PATH_PATTERN.test(path))
    .flatMap(({ module }) => [module, ...module.children.filter(({ isClass }) => isClass)])
  return groupBy(
    scopes.flatMap((scope) => scope.children.filter(isSetting)),
    ({ name }) => name,
  )
})

/** Finds the declarations of the setting `name` in the application that contains `file`. */
export function findSettingSymbols(project: Project, name: string, file: SourceFile): CodeSymbol[] {
  const getNormalizedPath = (symbol: CodeSymbol): string =>
    symbol.file.path.replace(SETTINGS_PATH_PATTERN, '/settings.py').replace(/^\//, '')
  return selectNearest(groupSettingsByName(project).get(name) ?? [], file, getNormalizedPath)
}

/**
 * Finds all settings of the application that contains `file`. Includes the settings that only third-party code
 * reads at startup.
 */
export function findApplicationSettings(project: Project, file: SourceFile): CodeSymbol[] {
  return [...groupSettingsByName(project).keys()].flatMap((name) => findSettingSymbols(project, name, file))
}

/** Finds the value of the setting `name` in each settings file that assigns it. */
export function findSettingValues(project: Project, name: string, file: SourceFile): ExprNode[] {
  return findSettingSymbols(project, name, file).flatMap((symbol) =>
    symbol.isTopLevel ? createNameReference(symbol.file, name) : (symbol.value ?? []),
  )
}

/**
 * Finds the values that are appended or assigned to the list setting `name`. Searches all settings files in each
 * directory that declares `name`, because a settings file can import the list with `import *`.
 */
export function findSettingAdditions(project: Project, name: string, file: SourceFile): ExprNode[] {
  const directories = new Set(
    findSettingSymbols(project, name, file).map((symbol) => posix.dirname(symbol.file.path)),
  )
  const files = project.findLanguageFiles(
    (path) => SETTINGS_PATH_PATTERN.test(path) && directories.has(posix.dirname(path)),
  )
  return project.findReferences(name, files).flatMap(({ parentMemberAccess, assignedValue }) => {
    const call = /^(?:append|insert|extend)$/.test(parentMemberAccess?.name ?? '')
      ? parentMemberAccess!.parentCall
      : undefined
    return call?.args.at(-1) ?? assignedValue ?? []
  })
}

/**
 * Evaluates `node` as a path or prefix, substituting the default values of settings. An unresolved part becomes
 * `{name}`.
 */
export function evaluatePath(project: Project, node: ExprNode | undefined): string {
  if (!node || node.expr.kind === 'constant') return ''
  const selectResolvedText = (texts: readonly string[]): string | undefined =>
    texts.find((text) => !text.includes('{')) ?? texts[0]
  const getSettingText = (name: string): string | undefined =>
    SETTING_NAME_PATTERN.test(name)
      ? selectResolvedText(
          findSettingValues(project, name, node.owner.file).flatMap((value) => value.evaluateStrings()),
        )
      : undefined
  const pathTemplate = selectResolvedText(node.evaluateStrings())
  if (pathTemplate !== undefined)
    return pathTemplate.replace(/\{(\w+)\}/g, (part, name: string) => getSettingText(name) ?? part)
  const name = node.name === 'get' ? (node.getArgument(0)?.evaluateString() ?? '') : node.name
  return (
    getSettingText(name) ??
    (node.evaluateValues().some((value) => value.kind === 'literal') ? '' : `{${name}}`)
  )
}

/** Resolves the dotted paths in `node`, a string or a list of strings, to symbols. */
export function resolveDottedPaths(project: Project, node: ExprNode | undefined): CodeSymbol[] {
  return (node?.evaluateItems() ?? []).flatMap((item) =>
    item.evaluateStrings().flatMap((path) => project.resolveQualifiedName(path, item.owner.file)),
  )
}

const groupDottedPathsByName = memoize((file: SourceFile) =>
  groupBy(
    file
      .findOccurrences(STRING_LITERAL_KEY)
      .filter((literal) => DOTTED_PATH_PATTERN.test(literal.evaluateString()!)),
    (literal) => literal.evaluateString()!.split(/[.:]/).at(-1),
  ),
)

/**
 * Finds the string literals that pass the setting's `name` to a first-party lookup function, as in
 * `option('NAME')`.
 */
function findLookupsByName(project: Project, { name }: CodeSymbol): ExprNode[] {
  const isSettingsReader = ({ roots }: CodeSymbol): boolean =>
    roots.some((root) =>
      root
        .findNodes('subscript')
        .some(
          (subscript) =>
            subscript.expr.key &&
            SETTINGS_OBJECT_NAMES.includes(subscript.createChild(subscript.expr.operand).name),
        ),
    )
  return project
    .findCandidateFiles(name)
    .flatMap((file) => file.findStringLiterals(name))
    .filter(
      ({ parent }) => parent?.expr.kind === 'call' && parent.callee.findDeclarations().some(isSettingsReader),
    )
}

export const pythonSettingsPlugin: FrameworkPlugin = {
  name: 'Settings',
  language: 'python',
  // Matches django-environ's `env(…)` and `env.str(…)`. Also matches python-decouple's `config(…)`.
  librarySummary: { defaultValueFunctions: /^(env|config|str)$/ },
  collectSymbolEdges(symbol, builder, project) {
    if (isSetting(symbol)) {
      builder.addAlias(symbol, {
        name: symbol.name,
        precedingNames: SETTINGS_OBJECT_NAMES,
        languages: ['python', 'template'],
      })
      builder.addAlias(symbol, { text: symbol.name, precedingNames: ['get', 'setdefault', 'hasattr'] })
      for (const { owner } of findLookupsByName(project, symbol))
        builder.addEdge(owner, symbol, { isGuessed: true })
    }
    if (!symbol.isTopLevel || !symbol.name) return
    for (const file of project.findCandidateFiles(symbol.name)) {
      for (const literal of groupDottedPathsByName(file).get(symbol.name) ?? []) {
        if (resolveDottedPaths(project, literal).includes(symbol)) builder.addEdge(literal.owner, symbol)
      }
    }
  },
}
