// Reference search rules for Vue. A component can access the members of another component only by rendering that
// component or obtaining it dynamically.
import { normalizeName, type FrameworkPlugin, type SourceFile } from '../../api/index.ts'

/**
 * Whether the Vue file `userFile` cannot access the component at `componentPath`. This holds if `userFile` does
 * not mention the component's name and uses none of `<component>`, `inject` and `$parent`.
 */
function isUnrelatedComponent(userFile: SourceFile, componentPath: string): boolean {
  const componentName = /([^/]+?)(?:\/index)?\.vue$/.exec(componentPath)?.[1]
  if (!componentName || !userFile.path.endsWith('.vue')) return false
  const sourceText = userFile.program.snapshot.getText(userFile.path) ?? ''
  return (
    !/<component\b|inject\(|\$parent/i.test(sourceText) &&
    !normalizeName(sourceText).includes(normalizeName(componentName))
  )
}

export const vueReferencesPlugin: FrameworkPlugin = {
  name: 'Vue references',
  language: 'js',
  referenceRules: {
    shouldExcludeNameMatch: ({ owner, receiver }, member) =>
      receiver!.name !== 'props' &&
      member.parent!.kind === 'module' &&
      isUnrelatedComponent(owner.file, member.file.path),
  },
}
