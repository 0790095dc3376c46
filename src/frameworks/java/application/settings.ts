// Reads an application's settings, and evaluates the strings that code builds from them.
// https://docs.spring.io/spring-boot/reference/features/external-config.html
import { posix } from 'node:path'
import {
  addToGroup,
  deduplicate,
  getJavaBuild,
  groupBy,
  MAX_PLACEHOLDER_DEPTH,
  memoize,
  type CodeSymbol,
  type ExprNode,
  type Program,
  type SourceFile,
} from '../../api/index.ts'
import { findAnnotation } from './annotations.ts'
import { findOwningApplications, type Application } from './applications.ts'

const SETTINGS_PATH_PATTERN =
  /(?:^|\/)(?:application|bootstrap|microprofile-config)(?:-([\w-]+))?\.(?:ya?ml|properties)$/
const PLACEHOLDER_PATTERN = /\$\{([^{}:]+)(?::([^{}]*))?\}/g
const DOCUMENT_PROFILE_KEYS = ['spring.config.activate.onprofile', 'spring.profiles']
const MAX_STRING_COUNT = 32

export interface Setting {
  readonly key: CodeSymbol
  /** The dotted path of `key`, normalized by `normalizeSettingPath`. */
  readonly path: string
  readonly profile: string | undefined
}

/** Normalizes a setting key by Spring's relaxed binding rules: `max-size`, `max_size` and `maxSize` are equivalent. */
export const normalizeSettingPath = (path: string): string => path.toLowerCase().replace(/[-_]|\[\d+\]/g, '')

export const parseSettings = memoize((file: SourceFile): Setting[] => {
  const root = file.module.value
  const documents = root?.expr.kind === 'union' ? root.expr.options : root ? [root.expr] : []
  const flattenKeys = (key: CodeSymbol, parentPath: string): { key: CodeSymbol; path: string }[] => {
    const path = parentPath + normalizeSettingPath(key.name)
    return [{ key, path }, ...key.children.flatMap((child) => flattenKeys(child, `${path}.`))]
  }
  return documents.flatMap((document) => {
    const topLevelValues = document.kind === 'object' ? document.fields.map(({ value }) => value) : []
    const keys = topLevelValues.flatMap((topLevelValue) =>
      topLevelValue.kind === 'symbol' ? flattenKeys(file.symbols[topLevelValue.index]!, '') : [],
    )
    const profiles = keys.flatMap(
      ({ key, path }) => (DOCUMENT_PROFILE_KEYS.includes(path) && key.value?.evaluateString()) || [],
    )
    return keys.map((setting) => ({
      ...setting,
      profile: profiles[0] ?? SETTINGS_PATH_PATTERN.exec(file.path)?.[1],
    }))
  })
})

export const findSettingsPaths = memoize((program: Program) =>
  program.snapshot.files.filter((path) => SETTINGS_PATH_PATTERN.test(path)),
)

export function findSettingsFiles(program: Program, { classPath }: Application): SourceFile[] {
  const build = getJavaBuild(program.snapshot)
  return classPath
    .flatMap((module) => findSettingsPaths(program).filter((path) => build.getModule(path) === module))
    .flatMap((path) => program.getFile(path) ?? [])
}

const groupConfigPathsByStem = memoize((program: Program) =>
  groupBy(
    program.snapshot.files.filter((path) => /\.(ya?ml|properties)$/.test(path)),
    (path) => posix.parse(path).name,
  ),
)

/**
 * Finds the settings that a configuration server provides for `activeProfiles`. The server's files are named
 * after `applicationName`, and are often in the same repository.
 */
function findConfigServerSettings(
  program: Program,
  applicationName: string,
  activeProfiles: readonly string[],
): Setting[] {
  return [...activeProfiles.map((profile) => `${applicationName}-${profile}`), applicationName]
    .flatMap((stem) => groupConfigPathsByStem(program).get(stem) ?? [])
    .flatMap((path) => program.getFile(path) ?? [])
    .flatMap(parseSettings)
    .filter(({ profile }) => !profile || activeProfiles.includes(profile))
}

const settingTableCache = new WeakMap<Application, Map<string, CodeSymbol[]>>()

/**
 * Finds the key symbol of a setting of `application`. Tries the dotted setting names in `paths` in order.
 * Assumes the default profiles and no command-line options.
 */
export function findSetting(
  program: Program,
  application: Application,
  ...paths: string[]
): CodeSymbol | undefined {
  let keysByPath = settingTableCache.get(application)
  if (!keysByPath) {
    settingTableCache.set(application, (keysByPath = new Map()))
    const allSettings = findSettingsFiles(program, application).flatMap(parseSettings)
    const baseSettings = allSettings.filter(({ profile }) => !profile)
    const activeProfilesText =
      baseSettings.find(({ path }) => path === 'spring.profiles.active')?.key.value?.evaluateString() ??
      'default'
    const activeProfiles = activeProfilesText.replace(PLACEHOLDER_PATTERN, '$2').split(/\s*,\s*/)
    const profileSettings = allSettings.filter(({ profile }) => profile && activeProfiles.includes(profile))
    const applicationName = [...profileSettings, ...baseSettings]
      .find(({ path }) => path === 'spring.application.name')
      ?.key.value?.evaluateString()
    const configServerSettings = applicationName
      ? findConfigServerSettings(program, applicationName, activeProfiles)
      : []
    for (const { path, key } of [...configServerSettings, ...profileSettings, ...baseSettings])
      addToGroup(keysByPath, path, key)
  }
  return paths.flatMap((path) => keysByPath.get(normalizeSettingPath(path)) ?? [])[0]
}

/** Expands each `${key:default}` in `text`. An undefined key without a default becomes `{key}`. */
export function expandPlaceholders(text: string, program: Program, application: Application): string {
  for (let depth = 0; depth < MAX_PLACEHOLDER_DEPTH && text.includes('${'); depth++) {
    text = text.replace(
      PLACEHOLDER_PATTERN,
      (_, path: string, fallback?: string) =>
        findSetting(program, application, path)?.value?.evaluateString() ?? fallback ?? `{${path}}`,
    )
  }
  return text
}

/** Returns the prefix of the settings that are bound to `symbol`. */
export function getConfigurationPrefix(symbol: CodeSymbol): string | undefined {
  return findAnnotation(symbol, ['ConfigurationProperties', 'ConfigMapping'])
    ?.getValue('value', 'prefix')
    ?.evaluateString()
}

function getInjectedPlaceholder(member: CodeSymbol): string | undefined {
  const key = member.findDecorator('ConfigProperty')?.getArgument('name')?.evaluateString()
  const prefix =
    member.kind === 'field' && member.parent?.isClass ? getConfigurationPrefix(member.parent) : undefined
  if (prefix) return `\${${prefix}.${member.name}${member.value ? `:${member.value.evaluateString()}` : ''}}`
  return key ? `\${${key}}` : member.findDecorator('Value')?.getArgument(0, 'value')?.evaluateString()
}

/**
 * Finds the constructor argument that initializes `field` of an enum constant. `node` reads the field through
 * the constant, as in `Queue.ORDERS.getName()`.
 */
function findEnumConstructorArgument(node: ExprNode, field: CodeSymbol): ExprNode | undefined {
  const constructorCall = node.receiver
    ?.findDeclarations()
    .find((constant) => constant.parent === field.parent)?.value
  const enumConstructor = field
    .parent!.getChildrenByName('constructor')
    .find(({ parameters }) => parameters.length === constructorCall?.args.length)
  const assignedValue = enumConstructor?.roots.find(
    (root) => root.role === 'target' && root.name === field.name,
  )?.assignedValue
  const fields = field.parent!.children.filter(
    (member) => member.kind === 'field' && !member.hasModifier('static'),
  )
  return constructorCall?.getArgument(
    enumConstructor
      ? enumConstructor.parameters.findIndex(({ name }) => name === assignedValue?.name)
      : fields.indexOf(field),
  )
}

function evaluateUnexpandedStrings(node: ExprNode, depth: number): string[] {
  const { expr } = node
  if (expr.kind === 'string' || depth > MAX_PLACEHOLDER_DEPTH) return node.evaluateStrings()
  const evaluateOperand = (operand: ExprNode): string[] => evaluateUnexpandedStrings(operand, depth + 1)
  if (expr.kind === 'union')
    return expr.options.flatMap((option) => evaluateOperand(node.createChild(option)))
  if (expr.kind === 'concat') {
    return expr.parts.reduce(
      (prefixes, part) => {
        const partStrings = evaluateOperand(node.createChild(part))
        const suffixes = partStrings.length > 0 ? partStrings : [`{${node.createChild(part).name}}`]
        return prefixes
          .flatMap((prefix) => suffixes.map((suffix) => prefix + suffix))
          .slice(0, MAX_STRING_COUNT)
      },
      [''],
    )
  }
  const parameter =
    expr.kind === 'name' ? node.owner.parameters.find(({ name }) => name === expr.name) : undefined
  const valueExpression = parameter?.decorators.find(({ name }) => name === 'Value')?.getArgument(0, 'value')
  if (valueExpression) return evaluateOperand(valueExpression)
  const members = node.callee
    .findDeclarations()
    .flatMap((member) =>
      member.kind === 'function'
        ? member.returnExpressions.flatMap((returnValue) => returnValue.findDeclarations())
        : member,
    )
  const strings = members.flatMap((member) => {
    const source =
      member.value ?? (member.kind === 'field' ? findEnumConstructorArgument(node, member) : undefined)
    return getInjectedPlaceholder(member) ?? (source ? evaluateOperand(source) : [])
  })
  return strings.length > 0 ? strings : node.evaluateStrings()
}

/** Returns the possible string values of `node`, with setting placeholders expanded. */
export function evaluateConfiguredStrings(node: ExprNode | undefined, application?: Application): string[] {
  if (!node) return []
  const expandText = (text: string): string[] =>
    text.includes('${')
      ? (application ? [application] : findOwningApplications(node.owner)).map((candidate) =>
          expandPlaceholders(text, node.owner.file.program, candidate),
        )
      : [text]
  return deduplicate(evaluateUnexpandedStrings(node, 0).flatMap(expandText))
}

/** Returns the string values of `nodes`, each of which may be an array or a list. */
export function evaluateStringLists(nodes: readonly ExprNode[], application?: Application): string[] {
  return nodes
    .flatMap((node) => node.evaluateItems())
    .flatMap((item) => evaluateConfiguredStrings(item, application))
}
