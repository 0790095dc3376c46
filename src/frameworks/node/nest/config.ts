// Links NestJS settings to the code that reads each setting by a dotted name such as `mail.from`:
// https://docs.nestjs.com/techniques/configuration
import {
  createCycleGuard,
  deduplicate,
  evaluateFields,
  findReferences,
  MAX_SETTING_DEPTH,
  memoize,
  splitIdentifiers,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { formatValue } from '../application/search-scope.ts'
import { CONFIG_GETTERS, findFactoryReaders, findReadersByName } from './config-readers.ts'

const guardNameCycle = createCycleGuard()
const guardTextCycle = createCycleGuard()

const CONFIG_FILE_PATTERN = /\.(ya?ml|toml)$|(config|settings).*\.json$/

interface Setting {
  readonly name: string
  readonly value: ExprNode
  readonly factory: CodeSymbol
  /** The number of leading segments of `name` that form the factory's namespace. */
  readonly prefixLength: number
  /** The field symbol that declares the setting. `undefined` if the setting has no symbol of its own. */
  readonly field?: CodeSymbol
}

export const nestConfigPlugin: FrameworkPlugin = {
  name: 'NestJS configuration',
  language: 'js',
  enabledByImports: ['@nestjs/config'],
  collectEntries(project, builder) {
    for (const { name, factory, field } of getSettings(project)) {
      const alias = { text: name, precedingNames: CONFIG_GETTERS }
      builder.addAlias(factory, alias)
      if (field && isAccessedOnlyAsSetting(field, factory))
        builder.addRegistrationSite(field.definingExpression!)
      else if (field) builder.addAlias(field, alias)
    }
    for (const factory of deduplicate(getSettings(project).map((setting) => setting.factory)))
      for (const returnValue of factory.returnExpressions.filter(isObjectOfFieldSymbols))
        builder.addRegistrationSite(returnValue)
  },
  collectSymbolEdges(symbol, builder, project) {
    const settings = symbol.kind === 'field' && !symbol.parent!.isClass ? getSettings(project) : []
    for (const { name, factory, prefixLength } of settings.filter(({ field }) => field === symbol)) {
      const path = name.split('.')
      for (const reader of [
        ...findReadersByName(project, path),
        ...findFactoryReaders(factory, path.slice(prefixLength)),
      ])
        builder.addEdge(reader, symbol)
    }
  },
}

function isAccessedOnlyAsSetting({ enclosingDeclaration }: CodeSymbol, factory: CodeSymbol): boolean {
  return (
    enclosingDeclaration === factory.enclosingDeclaration ||
    findReferences(enclosingDeclaration).every(({ owner }) => owner === factory)
  )
}

/**
 * Whether `node` references a top-level object in which each setting has its own field symbol. A change to one
 * such setting does not affect the other settings.
 */
function isObjectOfFieldSymbols(node: ExprNode): boolean {
  const objectExpr = node.expr.kind === 'name' ? node.findDeclarations()[0]?.value?.expr : undefined
  return (
    objectExpr?.kind === 'object' &&
    objectExpr.fields.every(({ value }) => value.kind === 'symbol') &&
    [...node.evaluateFields().values()].every(({ owner }) => owner.kind === 'field')
  )
}

const getSettings = memoize((project: Project): Setting[] => {
  const files = project.findImporters('@nestjs/config')
  const namespacedFactories = project
    .findCalls('registerAs', files)
    .map((call) => [call.getArgument(0)?.evaluateString(), call.getArgument(1)] as const)
  const loadedFactories = project
    .findCalls('forRoot', files)
    .flatMap((call) => call.getArgument(0)?.evaluateField('load')?.evaluateItems() ?? [])
    .filter((factory) => !factory.hasExternalOrigin('@nestjs/config'))
  return [...namespacedFactories, ...loadedFactories.map((factory) => ['', factory] as const)].flatMap(
    ([namespace = '', node]) =>
      (node?.findFunctions() ?? []).flatMap((factory) =>
        factory.returnExpressions.flatMap((value) =>
          flattenSetting({
            name: namespace,
            value,
            factory,
            prefixLength: namespace ? namespace.split('.').length : 0,
          }),
        ),
      ),
  )
})

function flattenSetting(setting: Setting, depth = 0): Setting[] {
  const fields = depth < MAX_SETTING_DEPTH ? [...setting.value.evaluateFields()] : []
  const declaredFields = evaluateFields(setting.value, 'declared')
  const nestedSettings = fields.flatMap(([key, value]) => {
    const fieldNode = declaredFields.get(key)
    const field =
      fieldNode?.expr.kind === 'symbol'
        ? fieldNode.findDeclarations().find(({ kind }) => kind === 'field')
        : undefined
    return flattenSetting(
      { ...setting, name: setting.name ? `${setting.name}.${key}` : key, value, field },
      depth + 1,
    )
  })
  return setting.name ? [setting, ...nestedSettings] : nestedSettings
}

/**
 * Resolves the string value of `node`. Each setting that `node` reads is replaced with the setting's default
 * value.
 */
export function resolveSettingText(project: Project, node: ExprNode): string {
  return guardTextCycle(node, `{${node.name}}`, () => {
    const [definition] = node.findDefinitions()
    if (definition?.expr.kind === 'concat')
      return definition.expr.parts
        .map((part) => resolveSettingText(project, definition.createChild(part)))
        .join('')
    const names = resolveSettingNames(node)
    const declaredSetting = getSettings(project).find(({ name }) => names.includes(name))
    const fallback =
      definition && CONFIG_GETTERS.includes(definition.name) ? definition.getArgument(1) : undefined
    return (
      declaredSetting?.value.evaluateString() ??
      names.flatMap((name) => findConfigFileValues(project, name, node.owner.file))[0] ??
      fallback?.evaluateString() ??
      node.evaluateString() ??
      (names[0] ? `{${names[0]}}` : formatValue(node))
    )
  })
}

/**
 * Finds the values of the setting `name` in the configuration files of the package that contains `reader`.
 * Values from development files come first, because the active file is known only at runtime.
 */
function findConfigFileValues(project: Project, name: string, reader: SourceFile): string[] {
  const { packages } = project.program
  const getPriority = ({ path }: SourceFile): number =>
    /\b(dev|development)\b/.test(path) ? 0 : /\b(prod|production|test|docker|staging)\b/.test(path) ? 2 : 1
  return project.program
    .findCandidateFiles(splitIdentifiers(name), (path) => CONFIG_FILE_PATTERN.test(path))
    .filter(({ path }) => packages.getPackage(path).directory === packages.getPackage(reader.path).directory)
    .sort((left, right) => getPriority(left) - getPriority(right))
    .flatMap(({ module }) =>
      name.split('.').reduce((keys, part) => keys.flatMap((key) => key.getChildrenByName(part)), [module]),
    )
    .flatMap(({ value }) => value?.evaluateString() ?? [])
}

/**
 * Resolves the dotted names of the settings that `node` reads. Both `config.get('app.prefix')` and
 * `config.get('app').prefix` yield `app.prefix`.
 */
function resolveSettingNames(node: ExprNode): string[] {
  return guardNameCycle(node, [], () => {
    return node.findDefinitions().flatMap((definition) => {
      if (definition.expr.kind === 'member')
        return resolveSettingNames(definition.receiver!).map((name) => `${name}.${definition.name}`)
      return (CONFIG_GETTERS.includes(definition.name) && definition.getArgument(0)?.evaluateString()) || []
    })
  })
}
