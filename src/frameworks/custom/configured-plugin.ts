// Adds the custom entry rules and manual links of the configuration to the framework model.
import {
  findSymbols,
  formatAccessChain,
  matchesAnyGlob,
  type CodeSymbol,
  type Config,
  type EntryRule,
  type ExprNode,
  type ManualLink,
  type ModelBuilder,
  type Project,
} from '../api/index.ts'

export function addConfiguredDeclarations(
  project: Project,
  builder: ModelBuilder,
  { entries, links }: Config,
): void {
  for (const rule of entries) {
    const addRuleEntry = (handler: ExprNode | CodeSymbol, symbol: CodeSymbol, site?: ExprNode): void =>
      builder.addEntry({
        kind: rule.kind,
        trigger: formatTrigger(rule, symbol, site),
        handler,
        site,
        callees: site?.role === 'decorator' ? undefined : site?.args,
      })
    for (const { symbol, decorator } of rule.decorator
      ? project.findDecoratedSymbols(getLastSegment(rule.decorator))
      : []) {
      const methods = symbol.children.filter(
        (member) =>
          member.kind === 'function' && !member.hasModifier('private') && !member.hasModifier('constructor'),
      )
      for (const handler of symbol.isClass ? methods : [symbol]) addRuleEntry(handler, handler, decorator)
    }
    for (const call of rule.call ? findRegistrationCalls(project, rule.call) : []) {
      const handlerCandidates = [...call.args, ...call.namedArgs.values()].flatMap((argument) => [
        argument,
        ...argument.evaluateFields().values(),
      ])
      for (const candidate of handlerCandidates)
        for (const symbol of [...candidate.findFunctions(), ...candidate.findClasses()].slice(0, 1))
          addRuleEntry(candidate, symbol, call)
    }
    for (const symbol of rule.glob ? findExportedFunctions(project, rule.glob) : [])
      addRuleEntry(symbol, symbol)
  }
  for (const link of links) addManualLink(project, builder, link)
}

function getLastSegment(name: string): string {
  return name.replace(/^@|.*\./g, '')
}

function findRegistrationCalls(project: Project, name: string): ExprNode[] {
  return project
    .findCalls(getLastSegment(name))
    .filter((call) => `.${formatAccessChain(call.callee.expr)}`.endsWith(`.${name}`) || !name.includes('.'))
    .flatMap((call) => call.expandBindings())
}

function findExportedFunctions(project: Project, glob: string): CodeSymbol[] {
  return project
    .findLanguageFiles((path) => matchesAnyGlob([glob], path))
    .flatMap((file) => {
      return project
        .getExportedNames(file)
        .flatMap((name) => (name && !name.startsWith('_') ? project.resolveExport(file, name) : []))
        .flatMap((symbol) =>
          symbol.kind === 'class' || symbol.facts.value?.kind === 'object' ? symbol.children : [symbol],
        )
        .filter(
          (symbol) =>
            (symbol.kind === 'function' || symbol.value?.findFunctions().length) &&
            !symbol.hasModifier('private') &&
            !symbol.hasModifier('constructor'),
        )
    })
}

function formatTrigger(rule: EntryRule, symbol: CodeSymbol, site: ExprNode | undefined): string {
  const template = rule.trigger ?? (site?.getArgument(0)?.evaluateString() ? '{0}' : '{name}')
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    if (name === 'name') return symbol.label
    if (name === 'file') return symbol.file.path
    return site?.getArgument(/^\d+$/.test(name) ? Number(name) : name)?.evaluateString() ?? placeholder
  })
}

function addManualLink(
  project: Project,
  builder: ModelBuilder,
  { symbol: symbolQuery, title, caller }: ManualLink,
): void {
  for (const symbol of findSymbols(project.program, symbolQuery).filter(
    ({ file }) => project.isLanguageFile(file.path) || !file.isCode,
  )) {
    if (title)
      builder.addEntry({
        kind: 'manual',
        trigger: title,
        title,
        handler: symbol,
        callees: symbol.children,
      })
    for (const callerSymbol of caller ? findSymbols(project.program, caller) : [])
      builder.addEdge(callerSymbol, [symbol, symbol.children])
  }
}
