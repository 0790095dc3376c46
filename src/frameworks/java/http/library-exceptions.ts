// Finds the code that can throw a third-party exception, for exceptions that only specific calls or annotations
// cause.
// https://docs.spring.io/spring-security/reference/servlet/authorization/method-security.html
import type { CodeSymbol, Project } from '../../api/index.ts'
import { findAnnotatedSymbols } from '../application/annotations.ts'
import { getInstanceMethods } from '../application/classes.ts'

const EXCEPTION_CAUSES: readonly {
  exceptionPattern: RegExp
  methodNames: readonly string[]
  annotations: readonly string[]
}[] = [
  {
    exceptionPattern:
      /^(BadCredentials|UsernameNotFound|Locked|Disabled|(Account|Credentials)Expired|AccountStatus)Exception$/,
    methodNames: ['authenticate'],
    annotations: [],
  },
  {
    exceptionPattern: /^(IncorrectCredentials|UnknownAccount|LockedAccount)Exception$/,
    methodNames: ['login'],
    annotations: [],
  },
  {
    exceptionPattern: /^(Access|Authorization)DeniedException$/,
    methodNames: [],
    annotations: ['PreAuthorize', 'PostAuthorize', 'Secured', 'RolesAllowed', 'DenyAll'],
  },
  {
    exceptionPattern: /^(NotPermission|NotRole)Exception$/,
    methodNames: ['checkPermission', 'checkRole'],
    annotations: ['SaCheckPermission', 'SaCheckRole'],
  },
  { exceptionPattern: /^(Mail\w*|Messaging)Exception$/, methodNames: ['send'], annotations: [] },
  { exceptionPattern: /^FeignException$/, methodNames: [], annotations: ['FeignClient'] },
]

/**
 * Finds the symbols that can throw the exception named `exceptionName`. Returns `undefined` if no specific
 * symbol is known, so the caller must assume that any code can throw the exception.
 */
export function findThrowingSymbols(project: Project, exceptionName: string): CodeSymbol[] | undefined {
  const cause = EXCEPTION_CAUSES.find(({ exceptionPattern }) => exceptionPattern.test(exceptionName))
  if (!cause) return undefined
  const calls = project
    .findCalls([exceptionName, ...cause.methodNames])
    .filter(({ callee }) => callee.findDeclarations().length === 0)
  const throwingSymbols = [
    ...calls.flatMap(({ owner, role }) => (role === 'decorator' ? [] : owner)),
    ...findAnnotatedSymbols(project, cause.annotations).flatMap((symbol) =>
      symbol.isClass ? getInstanceMethods(symbol) : symbol,
    ),
  ]
  return throwingSymbols.length > 0 ? throwingSymbols : undefined
}
