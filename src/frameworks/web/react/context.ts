// Links each function in a React context value to the components that use the function:
// https://react.dev/reference/react/useContext
import {
  findReferences,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { isElement } from '../components/elements.ts'
import { findMemberAccesses, linkUsages } from '../components/member-usages.ts'

export const reactContextPlugin: FrameworkPlugin = {
  name: 'React context',
  language: 'js',
  enabledByImports: ['react', 'preact'],
  collectEntries(project, builder) {
    const creationCalls = project.findCalls('createContext').filter(({ owner }) => owner.kind === 'variable')
    for (const { owner: context } of creationCalls) {
      const providers = findReferences(context).flatMap(
        (site) =>
          (site.name && site.parentMemberAccess?.name === 'Provider' ? site.parentMemberAccess : site)
            .parentCall ?? [],
      )
      for (const value of providers
        .filter(isElement)
        .flatMap((provider) => provider.getArgument('value') ?? [])) {
        for (const [name, field] of getProvidedFields(value))
          addContextFunction(project, builder, context, name, field)
      }
    }
  },
}

function getProvidedFields(value: ExprNode): [string, ExprNode][] {
  return value
    .findDefinitions()
    .flatMap((definition) =>
      definition.name === 'useMemo'
        ? (definition.getArgument(0)?.findFunctions()[0]?.returnExpressions ?? [])
        : definition,
    )
    .flatMap((object) => [...object.evaluateFields()])
}

/**
 * Links the function expression `field` to the consumers that read the property `name` from `context`. If no
 * consumer is found, the function remains a dependency of the provider.
 */
function addContextFunction(
  project: Project,
  builder: ModelBuilder,
  context: CodeSymbol,
  name: string,
  field: ExprNode,
): void {
  const functions = field.findFunctions()
  if (functions.length === 0) return
  const consumers = findMemberAccesses(project, name).filter(({ sources }) =>
    sources.some((source) => isContextRead(source, context)),
  )
  if (consumers.length > 0) builder.addRegistrationSite(field)
  for (const { site } of consumers)
    for (const providedFunction of functions) linkUsages(builder, site, providedFunction)
}

function isContextRead(source: ExprNode, context: CodeSymbol): boolean {
  if (/^(useContext|use)$/.test(source.name))
    return source.getArgument(0)?.findDeclarations().includes(context) ?? false
  const contextType =
    source.name === 'context' ? source.owner.enclosingClass?.getChildrenByName('contextType')[0] : undefined
  return contextType?.value?.findDeclarations().includes(context) ?? false
}
