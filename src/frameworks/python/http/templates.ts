// Plugin for the filters, tags and globals that Jinja and Django templates call by name.
// https://docs.djangoproject.com/en/stable/howto/custom-template-tags/
// https://flask.palletsprojects.com/en/stable/templating/
import {
  createLanguageFilter,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { getModuleName, splitOnWhitespace, type EdgeBuilder } from '../application/expressions.ts'

const DJANGO_TAG_DECORATORS = splitOnWhitespace(
  'filter simple_tag simple_block_tag inclusion_tag tag assignment_tag',
)
const FLASK_TEMPLATE_DECORATORS = ['filter', 'global', 'test'].flatMap((kind) => [
  `template_${kind}`,
  `app_template_${kind}`,
])
const ENVIRONMENT_REGISTRY_NAMES = ['filters', 'globals', 'tests']

export const templatesPlugin: FrameworkPlugin = {
  name: 'Templates',
  language: 'python',
  collectEntries(project, builder) {
    for (const call of project.findCalls(FLASK_TEMPLATE_DECORATORS.map((name) => `add_${name}`))) {
      registerTemplateCallable(
        builder,
        call.getArgument(1, 'name')?.evaluateString(),
        call.getArgument(0, 'f'),
      )
    }
    for (const call of project.findCalls(
      DJANGO_TAG_DECORATORS,
      project.findLanguageFiles((path) => path.includes('templatetags/')),
    )) {
      if (call.role !== 'decorator' && isTemplateLibraryCall(call))
        registerTemplateCallable(builder, getRegisteredName(call), call.args.at(-1))
    }
    for (const { symbol } of project.findDecoratedSymbols(['context_processor', 'app_context_processor']))
      for (const context of symbol.returnExpressions) registerContext(builder, context)
    for (const registry of findEnvironmentRegistries(project)) {
      const { parentMemberAccess } = registry
      if (parentMemberAccess?.assignedValue) {
        registerTemplateCallable(builder, parentMemberAccess.name, parentMemberAccess.assignedValue)
        linkToRenderers(builder, registry, parentMemberAccess.assignedValue)
      }
      if (parentMemberAccess?.name !== 'update' || !parentMemberAccess.parentCall) continue
      for (const [name, value] of [
        ...parentMemberAccess.parentCall.namedArgs,
        ...(parentMemberAccess.parentCall.getArgument(0)?.evaluateFields() ?? []),
      ])
        registerTemplateCallable(builder, name, value)
    }
  },
  collectSymbolEdges(symbol, builder, project) {
    // Add the alias `directory/templatePath`, because a template loader may prefix template names with the theme
    // or plugin directory.
    const [, directory, templatePath] = symbol.parent
      ? []
      : (/([^/]+)\/templates\/(.+)$/.exec(symbol.file.path) ?? [])
    if (templatePath && !templatePath.startsWith(`${directory}/`))
      builder.addAlias(symbol, { text: `${directory}/${templatePath}`, languages: ['python', 'template'] })
    // Link template calls such as `forms.signup()`, where `forms` is a module in the template context.
    if (symbol.isTopLevel && symbol.file.isCode && (symbol.isClass || symbol.kind === 'function'))
      linkThroughModule(builder, project, symbol)
    for (const decorator of symbol.decorators) {
      const isTag =
        FLASK_TEMPLATE_DECORATORS.includes(decorator.name) ||
        (DJANGO_TAG_DECORATORS.includes(decorator.name) && isTemplateLibraryCall(decorator))
      if (isTag) addTemplateAlias(builder, symbol, getRegisteredName(decorator))
    }
  },
}

function linkThroughModule(builder: EdgeBuilder, { program }: Project, symbol: CodeSymbol): void {
  const moduleName = getModuleName(symbol.file).split('.').at(-1)!
  for (const file of program.findCandidateFiles(
    [moduleName, symbol.name],
    createLanguageFilter('template'),
  )) {
    for (const { receiver, parentCall, owner } of file.findOccurrences(symbol.name))
      if (parentCall && receiver?.name === moduleName) builder.addEdge(owner, symbol, { isGuessed: true })
  }
}

function isTemplateLibraryCall(call: ExprNode): boolean {
  return call.receiver?.hasExternalOrigin(/^django\.template\b.*Library\(\)/) ?? false
}

/**
 * Returns the tag or filter name that `call` registers. Ignores the first argument of `inclusion_tag`, because
 * that argument is a template path.
 */
function getRegisteredName(call: ExprNode): string | undefined {
  return (
    call.name === 'inclusion_tag' ? call.getArgument('name') : call.getArgument('name', 0)
  )?.evaluateString()
}

function findEnvironmentRegistries(project: Project): ExprNode[] {
  const files = new Set(
    ['jinja_env', 'jinja2', 'Jinja2Templates'].flatMap((identifier) =>
      project.findCandidateFiles(identifier),
    ),
  )
  return project.findReferences(ENVIRONMENT_REGISTRY_NAMES, [...files])
}

/**
 * Links a Jinja environment without a loader to `value`. `registry` is the environment's `filters`, `globals` or
 * `tests`. Such an environment renders templates from outside the repository, and those templates may call any
 * filter.
 */
function linkToRenderers(builder: ModelBuilder, registry: ExprNode, value: ExprNode): void {
  const constructorCalls =
    registry.receiver?.findDefinitions().filter(({ name }) => name.endsWith('Environment')) ?? []
  if (constructorCalls.length === 0 || constructorCalls.some((call) => call.getArgument('loader'))) return
  for (const environment of registry.receiver!.findDeclarations())
    for (const symbol of value.findReferencedSymbols())
      builder.addEdge(environment, symbol, { isGuessed: true })
}

function registerTemplateCallable(
  builder: ModelBuilder,
  name: string | undefined,
  value: ExprNode | undefined,
): void {
  if (!value) return
  builder.addRegistrationSite(value)
  for (const symbol of value.findReferencedSymbols()) addTemplateAlias(builder, symbol, name)
}

/**
 * Registers the classes and functions in `context`, the return value of a context processor. The processor runs
 * for every page, but a registered symbol runs only in the templates that reference the symbol.
 */
function registerContext(builder: ModelBuilder, context: ExprNode): void {
  for (const [name, value] of context.name === 'dict' ? context.namedArgs : context.evaluateFields()) {
    const [declaration] = value.expr.kind === 'name' ? value.findDeclarations() : []
    if (!declaration?.isClass && declaration?.kind !== 'function') continue
    registerTemplateCallable(builder, name, value)
    for (const member of declaration.isClass ? declaration.children : [])
      builder.addAlias(member, { name: member.name, precedingNames: [name], languages: ['template'] })
  }
}

function addTemplateAlias(builder: EdgeBuilder, symbol: CodeSymbol, name = symbol.name): void {
  builder.addAlias(symbol, { name, languages: ['template'] })
}
