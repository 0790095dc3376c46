// Finds a route handler by method name when the receiver is assigned at runtime, for example by a dependency
// injection container.
import { deduplicate, type CodeSymbol, type ExprNode, type Project } from '../../api/index.ts'

const REQUEST_PARAMETER_PATTERN = /^_?(req|request|ctx)$/

/**
 * Finds the candidate handlers for a `node` such as `controller.list` or `wrap(controller.list)`. A candidate is
 * a function named `list` in the same package, with a request as its first parameter.
 */
export function findHandlersByName(project: Project, node: ExprNode): CodeSymbol[] {
  const members = node.name === 'bind' ? [node.receiver] : node.expr.kind === 'call' ? node.args : [node]
  return members.flatMap((member) => {
    if (member?.expr.kind !== 'member' || member.findFunctions().length > 0) return []
    if (!member.receiver!.evaluateValues().some((value) => value.kind === 'unknown')) return []
    const candidates = findPackageHandlers(project, member)
    const resourceName = member.receiver!.name.toLowerCase().replace(/s?(controller|ctrl|handler)?s?$/, '')
    const resourceHandlers = candidates.filter(({ file }) => file.path.toLowerCase().includes(resourceName))
    return resourceHandlers.length > 0 ? resourceHandlers : candidates
  })
}

function findPackageHandlers(project: Project, { name, owner }: ExprNode): CodeSymbol[] {
  const { packages } = project.program
  const ownerPackage = packages.getPackage(owner.file.path)
  const files = project.program.findCandidateFiles(
    [name],
    (path) => project.isLanguageFile(path) && packages.getPackage(path) === ownerPackage,
  )
  const declarations = files.flatMap(({ symbols }) => symbols.filter((symbol) => symbol.name === name))
  const assignedValues = [
    ...declarations.flatMap(({ value }) => value ?? []),
    ...project.findReferences(name, files).flatMap(({ assignedValue }) => assignedValue ?? []),
  ]
  return deduplicate([...declarations, ...assignedValues.flatMap((node) => node.findFunctions())]).filter(
    ({ parameters }) => REQUEST_PARAMETER_PATTERN.test(parameters[0]?.name ?? ''),
  )
}
