// Python's conventions for the status code of an HTTP response.
import type { Expr, Facts, Statement } from '../../../languages/facts.ts'

/** Returns the second item of a returned tuple, as in `return body, 201`, if `facts` describes a Python file. */
export function getReturnedStatus(facts: Facts, statement: Statement): Expr | undefined {
  if (facts.language !== 'python' || statement.kind !== 'return' || statement.value.kind !== 'list')
    return undefined
  return statement.value.items[1]
}
