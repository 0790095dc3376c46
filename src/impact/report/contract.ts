// Computes the contract changes of routes. A route's contract consists of its status codes, parameters and fields.
import type { ContractChange } from '../../contracts/report.ts'
import type { Expr, Param, SymbolFacts } from '../../languages/facts.ts'
import { forEachChild, forEachRoot, getLastName } from '../../languages/visitors.ts'
import type { ChangeFinding, SymbolVersion } from '../traversal/findings.ts'
import { getReturnedStatus } from './languages/python.ts'

const STATUS_CALL_PATTERN =
  /^(?:status|sendStatus|code|writeHead|HttpCode|abort|throw|sendError|setStatus|createError|HTTPException)$/
const STATUS_KEY_PATTERN = /^status(?:_code|Code)?$/
const STATUS_CODE_PATTERN = /^[1-5]\d\d$/
const STATUS_ENUM_PATTERN = /^(?:HttpStatus|HTTPStatus|StatusCodes|HttpStatusCode)$/
const REQUEST_NAME_PATTERN = /^(?:req|request|ctx|c)$/
const REQUEST_MEMBER_PATTERN = /^(?:query|body|params|param|args|form|json|data|GET|POST|query_params)$/
const RESPONSE_CALL_PATTERN = /^(?:json|send|jsonify|Response|JsonResponse|JSONResponse)$/
const SERIALIZER_NAME_PATTERN =
  /^(?:to_?(?:json|dict|dto|response|representation)|as_?dict|seriali[sz]e\w*)$/i
const DATA_CLASS_PATTERN =
  /(?:Dto|DTO|Vo|VO|Request|Response|Result|Param|Params|Schema|Serializer|Form|Payload|Input|Out|In)$/
const FRAMEWORK_PARAMETER_PATTERN = /^(?:_.*|req|res|request|response|reply|next|ctx|context|c|args|kwargs)$/
const INJECTION_MARKER_PATTERN =
  /^(?:Depends|Security|Inject|Autowired|Resource|Req|Res|AuthenticationPrincipal)$/

/**
 * Computes the contract differences of a change. `isHandler` is true if the changed symbol is a route handler.
 * `redactLabel` removes secrets from the reported names, since the name of a destructured parameter includes its
 * default values.
 */
export function computeContractChanges(
  { before, after }: ChangeFinding,
  isHandler: boolean,
  redactLabel: (label: string) => string,
): ContractChange[] {
  const version = after ?? before
  if (!version) return []
  const compareVersions = (
    kind: ContractChange['kind'],
    extractNames: (version: SymbolVersion) => string[],
  ): ContractChange[] =>
    diffNames(
      kind,
      getContractSymbols(before).flatMap(extractNames),
      getContractSymbols(after).flatMap(extractNames),
    ).map((change) => ({
      ...change,
      ...(change.before && { before: redactLabel(change.before) }),
      ...(change.after && { after: redactLabel(change.after) }),
    }))
  if (version.symbol.kind === 'field') return compareVersions('field', getDeclaredFields)
  if (!before || !after) return []
  return [
    ...compareVersions('status', (symbolVersion) => collectNames(symbolVersion, extractStatusCodes)),
    ...(isHandler
      ? compareVersions('parameter', (symbolVersion) => [
          ...getDeclaredParameters(symbolVersion),
          ...findAccessedParameters(symbolVersion),
        ])
      : []),
    ...(isHandler || SERIALIZER_NAME_PATTERN.test(version.symbol.name)
      ? compareVersions('field', findResponseFields)
      : []),
  ]
}

/**
 * Returns `[version]` if the symbol is a function or field. Returns the symbol's inline functions if the symbol
 * is a statement or variable.
 */
function getContractSymbols(version: SymbolVersion | undefined): SymbolVersion[] {
  if (!version) return []
  const { facts, symbol } = version
  if (symbol.kind === 'function' || symbol.kind === 'field') return [version]
  if (symbol.kind !== 'statement' && symbol.kind !== 'variable') return []
  const inlineHandlers: SymbolVersion[] = []
  const visitExpression = (expr: Expr): void => {
    const childSymbol = expr.kind === 'symbol' ? facts.symbols[expr.index]! : undefined
    if (childSymbol?.kind === 'function') inlineHandlers.push({ ...version, symbol: childSymbol })
    else forEachChild(expr, visitExpression)
  }
  forEachRoot(symbol, visitExpression)
  return inlineHandlers
}

function diffNames(
  kind: ContractChange['kind'],
  beforeNames: readonly string[],
  afterNames: readonly string[],
): ContractChange[] {
  const subtractNames = (names: readonly string[], excludedNames: ReadonlySet<string>): string[] =>
    [...new Set(names)].filter((name) => !excludedNames.has(name))
  const [removedNames, addedNames] = [
    subtractNames(beforeNames, new Set(afterNames)),
    subtractNames(afterNames, new Set(beforeNames)),
  ]
  if (removedNames.length === 1 && addedNames.length === 1)
    return [{ kind, before: removedNames[0], after: addedNames[0] }]
  return [
    ...removedNames.map((before) => ({ kind, before })),
    ...addedNames.map((after) => ({ kind, after })),
  ]
}

/** Applies `extractNames` to every expression of `symbol` and its inline functions. */
function collectNames({ facts, symbol }: SymbolVersion, extractNames: (expr: Expr) => string[]): string[] {
  const names: string[] = []
  const visitSymbol = (childSymbol: SymbolFacts): void => {
    forEachRoot(childSymbol, visitExpression)
    for (const statement of childSymbol.body ?? []) {
      // Convert `ctx.status = 201` and Flask's `return body, 201` to `{ status: 201 }`, so that `extractNames`
      // recognizes the status.
      const name = statement.kind === 'assignment' ? getLastName(statement.target) : undefined
      if (statement.kind === 'assignment' && name)
        names.push(...extractNames({ kind: 'object', fields: [{ name, value: statement.value }] }))
      const statusExpr = getReturnedStatus(facts, statement)
      if (statusExpr) {
        names.push(...extractNames({ kind: 'object', fields: [{ name: 'status', value: statusExpr }] }))
      }
    }
  }
  const visitExpression = (expr: Expr): void => {
    names.push(...extractNames(expr))
    if (expr.kind === 'symbol') visitSymbol(facts.symbols[expr.index]!)
    else forEachChild(expr, visitExpression)
  }
  visitSymbol(symbol)
  return names
}

function extractStatusCodes(expr: Expr): string[] {
  const parseStatusCode = (value: Expr | undefined): string[] =>
    value?.kind === 'constant' && STATUS_CODE_PATTERN.test(value.text) ? [value.text] : []
  if (expr.kind === 'member') {
    if (STATUS_ENUM_PATTERN.test(getLastName(expr.operand) ?? '')) return [expr.name]
    return /^HTTP_(\d{3})_/.exec(expr.name)?.slice(1) ?? []
  }
  const fields = expr.kind === 'object' ? expr.fields : expr.kind === 'call' ? (expr.named ?? []) : []
  const namedStatusCodes = fields.flatMap(({ name, value }) =>
    STATUS_KEY_PATTERN.test(name) ? parseStatusCode(value) : [],
  )
  if (expr.kind !== 'call') return namedStatusCodes
  const callee = getLastName(expr.callee) ?? ''
  return [
    ...namedStatusCodes,
    ...(STATUS_CALL_PATTERN.test(callee)
      ? parseStatusCode(expr.args[0])
      : RESPONSE_CALL_PATTERN.test(callee)
        ? parseStatusCode(expr.args[1])
        : []),
  ]
}

/**
 * Finds the request parameters read as `req.query.page`, `const { page } = req.query` or
 * `request.args.get('page')`.
 */
function findAccessedParameters(version: SymbolVersion): string[] {
  const aliases = new Set<string>()
  const isRequestData = (expr: Expr): boolean =>
    expr.kind === 'name'
      ? aliases.has(expr.name)
      : expr.kind === 'member' &&
        REQUEST_MEMBER_PATTERN.test(expr.name) &&
        REQUEST_NAME_PATTERN.test(getLastName(expr.operand) ?? '')
  for (const statement of version.symbol.body ?? []) {
    if (statement.kind === 'declaration' && statement.value && isRequestData(statement.value))
      aliases.add(statement.name)
  }
  return collectNames(version, (expr) => {
    if (expr.kind === 'member')
      return isRequestData(expr.operand) && !/^get(?:list)?$/.test(expr.name) ? [expr.name] : []
    if (expr.kind !== 'call' || expr.callee.kind !== 'member' || expr.args[0]?.kind !== 'string') return []
    return isRequestData(expr.callee.operand) || isRequestData(expr.callee) ? [expr.args[0].text] : []
  })
}

function isInjected({ decorators = [], value }: Pick<Param, 'decorators' | 'value'>): boolean {
  return [...decorators, ...(value ? [value] : [])].some((expr) =>
    INJECTION_MARKER_PATTERN.test(getLastName(expr.kind === 'call' ? expr.callee : expr) ?? ''),
  )
}

function formatTypedName({ name, type }: Pick<Param, 'name' | 'type'>): string {
  const typeName = type && getLastName(type)
  return typeName ? `${name}: ${typeName}` : name
}

function getDeclaredParameters({ symbol }: SymbolVersion): string[] {
  return (symbol.params ?? [])
    .filter((param) => !FRAMEWORK_PARAMETER_PATTERN.test(param.name) && !isInjected(param))
    .map(formatTypedName)
}

/** Returns the keys of the objects that a function returns or sends. */
function findResponseFields(version: SymbolVersion): string[] {
  const getKeys = (expr: Expr | undefined): string[] =>
    expr?.kind === 'object' ? expr.fields.map(({ name }) => name).filter((name) => !/^[.[]/.test(name)) : []
  const returnedKeys = (version.symbol.body ?? []).flatMap((statement) =>
    statement.kind === 'return'
      ? getKeys(statement.value.kind === 'list' ? statement.value.items[0] : statement.value)
      : [],
  )
  const sentKeys = collectNames(version, (expr) =>
    expr.kind === 'call' && RESPONSE_CALL_PATTERN.test(getLastName(expr.callee) ?? '')
      ? getKeys(expr.args[0])
      : [],
  )
  return [...returnedKeys, ...sentKeys]
}

/**
 * Returns the field names that `symbol` declares. A field of a data class declares its own name and type. A
 * serializer's `Meta.fields` declares the names in its list.
 */
function getDeclaredFields({ facts, symbol }: SymbolVersion): string[] {
  const owner = facts.symbols[symbol.parent]
  if (owner?.name === 'Meta' && symbol.name === 'fields' && symbol.value?.kind === 'list') {
    return symbol.value.items.flatMap((item) => (item.kind === 'string' ? item.text : []))
  }
  if (!owner || symbol.modifiers?.includes('static') || isInjected(symbol)) return []
  const isModel = owner.baseTypes?.some((base) => /^(?:BaseModel|SQLModel)$/.test(getLastName(base) ?? ''))
  return owner.kind !== 'variable' && (isModel || DATA_CLASS_PATTERN.test(owner.name))
    ? [formatTypedName(symbol)]
    : []
}
