// Links first-party exception classes to their Flask or FastAPI exception handlers.
// https://flask.palletsprojects.com/en/stable/errorhandling/
// https://fastapi.tiangolo.com/tutorial/handling-errors/
import type { Callees, ExprNode, ModelBuilder } from '../../api/index.ts'

/**
 * Adds an edge from the first-party exception class at `callSite` to the handlers `callees`. Returns whether an
 * edge was added. A third-party exception gets no edge, because any route may raise that exception.
 */
export function linkFirstPartyExceptionHandler(
  builder: ModelBuilder,
  callSite: ExprNode,
  callees: Callees,
): boolean {
  const exceptionArgument = /error_?handler$|exception_handler$/.test(callSite.name)
    ? callSite.getArgument(0)
    : undefined
  const firstPartyExceptions = exceptionArgument?.findDeclarations().filter(({ isClass }) => isClass) ?? []
  if (firstPartyExceptions.length === 0) return false
  for (const node of [callSite.receiver!, ...callSite.args]) builder.addRegistrationSite(node)
  for (const exceptionClass of firstPartyExceptions) builder.addEdge(exceptionClass, callees)
  return true
}
