// Entries for a frontend's root component and startup. Startup is a fallback entry, reported only if a change
// reaches no other entry.
import {
  deduplicate,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { resolveComponents } from '../components/components.ts'
import { getComponentName } from '../components/elements.ts'

const AUTO_IMPORTED_BOOTSTRAP_PATTERN = /^create(SSR)?App$/
const EFFECT_HOOK_PATTERN = /^use(Layout)?Effect$/

/** Each item is a module name, followed by the names of the module's functions that bootstrap an application. */
const BOOTSTRAP_FUNCTIONS: readonly (readonly [module: string, ...calls: string[]])[] = [
  ['react-dom', 'createRoot', 'hydrateRoot', 'render', 'hydrate'],
  ['react-native', 'registerComponent'],
  ['preact', 'render'],
  ['vue', 'createApp', 'createSSRApp', 'Vue'],
  ['@angular/platform-browser', 'bootstrapApplication', 'bootstrapModule'],
  ['@angular/platform-browser-dynamic', 'bootstrapModule'],
]

export const rootComponentsPlugin: FrameworkPlugin = {
  name: 'root components',
  language: 'js',
  enabledByImports: BOOTSTRAP_FUNCTIONS.map(([module]) => module),
  collectEntries(project, builder) {
    for (const bootstrapCall of BOOTSTRAP_FUNCTIONS.flatMap(([module, ...names]) =>
      findBootstrapCalls(project, module, names),
    )) {
      const { owner } = bootstrapCall
      const { module, path } = owner.file
      const trigger = `open ${project.program.packages.getPackage(path).name.replace(/^\.$/, 'the application')}`
      builder.addEntry({
        kind: 'ui',
        trigger,
        identity: 'root',
        handler: module,
        callees: owner.enclosingDeclaration,
        isFallback: true,
      })
      addComponents(builder, trigger, findRootComponents(project, bootstrapCall))
    }
  },
}

/**
 * Adds an entry for the root component and an entry for the mount effects of each provider. `components` lists
 * the providers, then the root component. These entries ensure that code such as a page header is tested even if
 * a form also runs that code.
 */
function addComponents(
  builder: ModelBuilder,
  triggerPrefix: string,
  components: readonly CodeSymbol[],
): void {
  for (const component of components) {
    const callees = component === components.at(-1) ? [component] : findMountCallbacks(component)
    const trigger = `${triggerPrefix} (${getComponentName(component)})`
    if (callees.length > 0)
      builder.addEntry({
        kind: 'ui',
        trigger,
        handler: undefined,
        location: component,
        callees,
      })
  }
}

/** Finds the root component and its enclosing providers, excluding the pages of inline routes. */
function findRootComponents(project: Project, bootstrapCall: ExprNode): CodeSymbol[] {
  const root = bootstrapCall.getArgument(0)
  const rootNodes =
    root
      ?.evaluateField('render')
      ?.findFunctions()
      .flatMap(({ returnExpressions }) => returnExpressions) ?? (root ? [root] : [])
  const routes = bootstrapCall.findNodes('call').filter(({ name }) => name.endsWith('Route'))
  const routedComponents = new Set(routes.flatMap((route) => resolveComponents(project, route)))
  return deduplicate(rootNodes.flatMap((node) => resolveComponents(project, node))).filter(
    (component) => component.kind !== 'variable' && !routedComponents.has(component),
  )
}

function findMountCallbacks(provider: CodeSymbol): (ExprNode | CodeSymbol)[] {
  return [
    ...provider
      .findCalls()
      .flatMap((call) => (EFFECT_HOOK_PATTERN.test(call.name) && call.getArgument(0)) || []),
    ...provider.getChildrenByName('componentDidMount'),
  ]
}

function findBootstrapCalls(project: Project, module: string, names: readonly string[]): ExprNode[] {
  const files = names.flatMap((name) => project.findCandidateFiles(module, name))
  return project
    .findCalls(names, [...new Set(files)])
    .filter(
      ({ callee, args }) =>
        args.length > 0 &&
        (callee.hasExternalOrigin(module) || callee.hasExternalOrigin(AUTO_IMPORTED_BOOTSTRAP_PATTERN)),
    )
}
