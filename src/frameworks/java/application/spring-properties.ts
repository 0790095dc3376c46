// Plugin that links settings to the class fields to which they are bound.
// https://docs.spring.io/spring-boot/reference/features/external-config.html#features.external-config.typesafe-configuration-properties
import {
  getAccessorNames,
  type CodeSymbol,
  type FrameworkPlugin,
  type ModelBuilder,
} from '../../api/index.ts'
import { findAnnotatedSymbols } from './annotations.ts'
import { findApplicationsByClassPath } from './applications.ts'
import { findMethodsByName, getAllFields, getInstanceMethods } from './classes.ts'
import {
  findSettingsFiles,
  getConfigurationPrefix,
  normalizeSettingPath,
  parseSettings,
  type Setting,
} from './settings.ts'

/**
 * Adds an edge to `setter` from each field that `setter` assigns. A setter may store a setting in a static field
 * that other code reads.
 */
function linkSetter(builder: ModelBuilder, setter: CodeSymbol): void {
  const targets = setter.roots.filter(({ role }) => role === 'target')
  for (const field of targets.flatMap((target) => target.findDeclarations())) builder.addEdge(field, setter)
}

function bindSettings(
  builder: ModelBuilder,
  type: CodeSymbol,
  prefix: string,
  settings: readonly Setting[],
): void {
  for (const member of type.hasModifier('interface') ? getInstanceMethods(type) : getAllFields(type)) {
    const path = `${prefix}.${normalizeSettingPath(member.name)}`
    const memberSettings = settings.filter((setting) => `${setting.path}.`.startsWith(`${path}.`))
    if (memberSettings.length === 0) continue
    const [nestedClass] = member.type?.expr.kind === 'name' ? member.type.findClasses() : []
    const keys = memberSettings
      .filter((setting) => setting.key.children.length === 0 && (!nestedClass || setting.path === path))
      .map(({ key }) => key)
    if (nestedClass) bindSettings(builder, nestedClass, path, memberSettings)
    builder.addEdge(member, keys)
    for (const setter of findMethodsByName(type, getAccessorNames(member.name, ['set'])[0]!))
      linkSetter(builder, setter)
  }
}

export const springPropertiesPlugin: FrameworkPlugin = {
  name: 'Configuration properties',
  language: 'java',
  collectEntries(project, builder) {
    for (const symbol of findAnnotatedSymbols(project, ['ConfigurationProperties', 'ConfigMapping'])) {
      const prefix = normalizeSettingPath(getConfigurationPrefix(symbol) ?? '')
      const sources =
        symbol
          .findDecorator('PropertySource')
          ?.findNodes('string')
          .map(({ expr }) => expr.text.replace(/^.*[:/]/, '/')) ?? []
      const files = [
        ...findApplicationsByClassPath(symbol).flatMap((application) =>
          findSettingsFiles(project.program, application),
        ),
        ...project.program.snapshot.files
          .filter((path) => sources.some((source) => path.endsWith(source)))
          .flatMap((path) => project.program.getFile(path) ?? []),
      ]
      const settings = files.flatMap(parseSettings).filter(({ path }) => path.startsWith(`${prefix}.`))
      const [type] = symbol.isClass ? [symbol] : (symbol.type?.findClasses() ?? [])
      if (type) bindSettings(builder, type, prefix, settings)
      else
        builder.addEdge(
          symbol,
          settings.map(({ key }) => key),
        )
    }
    for (const { symbol } of project.findDecoratedSymbols(
      'Value',
      project.findImporters('org.springframework.beans.factory.annotation.Value'),
    )) {
      if (symbol.kind === 'function') linkSetter(builder, symbol)
    }
  },
}
