// Evaluates conditions on `self.action` or the HTTP method. A view uses such conditions to select a serializer or
// permissions. https://www.django-rest-framework.org/api-guide/viewsets/#introspecting-viewset-actions
import { getLinearization, type CodeSymbol, type ExprNode, type Field } from '../../api/index.ts'

/** The action and HTTP method of a request. An undefined field matches every branch. */
export interface RequestContext {
  readonly action?: string
  readonly method?: string
}

/**
 * Returns the condition of each conditional statement that encloses the node. A condition is an array with one
 * `Field` per comparison.
 */
function getEnclosingConditions({ owner, statement }: ExprNode): (readonly Field[])[] {
  const statements = owner.facts.body ?? []
  const statementIndex = statement ? statements.indexOf(statement) : -1
  return statements.flatMap((candidate, index) =>
    candidate.kind === 'expression' &&
    candidate.value.kind === 'object' &&
    index < statementIndex &&
    statementIndex <= index + (candidate.branchLength ?? 0)
      ? [candidate.value.fields]
      : [],
  )
}

export const isConditional = (node: ExprNode): boolean => getEnclosingConditions(node).length > 0

function isReachableForRequest(node: ExprNode, request: RequestContext): boolean {
  return getEnclosingConditions(node).every((fields) => {
    const { name } = fields[0]!
    const actualValue = name.endsWith('action') ? request.action : request.method?.toUpperCase()
    const isListed = fields.some(({ value }) => value.kind === 'string' && value.text === actualValue)
    return actualValue === undefined || isListed !== name.startsWith('not ')
  })
}

/**
 * Finds the nodes in `method` of `view` that run for `request`. Follows calls to the base class implementations
 * of `method`.
 */
export function findReachableNodes(view: CodeSymbol, method: string, request: RequestContext): ExprNode[] {
  const reachableNodes: ExprNode[] = []
  for (const { roots } of getLinearization(view).flatMap((base) => base.getChildrenByName(method))) {
    const methodNodes = roots.filter((node) => node.role !== 'target' && isReachableForRequest(node, request))
    reachableNodes.push(...methodNodes)
    const hasBaseCall = methodNodes.some((node) =>
      node.findNodes('member').some(({ name }) => name === method),
    )
    if (!hasBaseCall) break
  }
  return reachableNodes
}

/** Finds the members and serializer classes that represent the input of `view` for `request`. */
export function findRequestSerializers(view: CodeSymbol, request: RequestContext): CodeSymbol[] {
  const findDeclarations = (name: string): CodeSymbol[] =>
    getLinearization(view).flatMap((base) => base.getChildrenByName(name))
  const reachableNodes = findReachableNodes(view, 'get_serializer_class', request)
  const conditionalNodes = reachableNodes.filter(isConditional)
  const canUseDefaultSerializer =
    conditionalNodes.length === 0 ||
    reachableNodes.some((node) =>
      node.findNodes('member').some(({ name }) => name.endsWith('serializer_class')),
    )
  return [
    ...findDeclarations('get_serializer_class'),
    ...(canUseDefaultSerializer ? findDeclarations('serializer_class') : []),
    ...conditionalNodes.flatMap((node) => node.findReferencedSymbols()),
  ]
}
