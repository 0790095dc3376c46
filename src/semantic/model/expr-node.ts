// Defines `ExprNode`, which pairs an expression with its owner, parent and bindings. The class provides syntactic
// and semantic queries.
import type { Expr, Field, Statement, SymbolFacts } from '../../languages/facts.ts'
import { forEachChild, forEachRoot, getLastName, type ExprRole } from '../../languages/visitors.ts'
import type { MergedLibrarySummary } from './library-summary.ts'
import type { Evaluator } from './services.ts'
import type { CodeSymbol } from './symbol.ts'
import type { AbstractValue, Bindings, ExternalValue, Resolution } from './values.ts'

type NodeOfKind<ExprKind extends Expr['kind']> = ExprNode & {
  readonly expr: Extract<Expr, { kind: ExprKind }>
}

export class ExprNode {
  readonly expr: Expr
  /** The symbol that contains the expression. */
  readonly owner: CodeSymbol
  /** The syntactic position of the root expression in `owner`, such as `return` or `decorator`. */
  readonly role: ExprRole
  readonly line: number
  /** The directly enclosing expression. */
  readonly parent: ExprNode | undefined
  /**
   * The expressions bound to parameters and loop variables when the node is evaluated for one call or one
   * iteration.
   */
  readonly bindings: Bindings | undefined

  constructor(
    expr: Expr,
    owner: CodeSymbol,
    role: ExprRole,
    line: number,
    parent?: ExprNode,
    bindings?: Bindings,
  ) {
    this.expr = expr
    this.owner = owner
    this.role = role
    this.line = expr.kind === 'call' ? expr.line : line
    this.parent = parent
    this.bindings = bindings
  }

  static createRoots(owner: CodeSymbol, facts: SymbolFacts): ExprNode[] {
    const roots: ExprNode[] = []
    forEachRoot(facts, (expr, role, line) => roots.push(new ExprNode(expr, owner, role, line)))
    return roots
  }

  createChild(expr: Expr): ExprNode {
    return new ExprNode(expr, this.owner, this.role, this.line, this, this.bindings)
  }

  withBindings(bindings: Bindings | undefined): ExprNode {
    return new ExprNode(
      this.expr,
      this.owner,
      this.role,
      this.line,
      this.parent?.withBindings(bindings),
      bindings,
    )
  }

  // Syntactic queries.

  /**
   * The last identifier of the expression, or an empty string. For example, `app.get(…)` yields `get`, and
   * `@Get()` yields `Get`.
   */
  get name(): string {
    return getLastName(this.expr) ?? ''
  }

  /**
   * The callee of a call. Any other node is its own callee, because a decorator can be written with or without
   * arguments.
   */
  get callee(): ExprNode {
    return this.expr.kind === 'call' ? this.createChild(this.expr.callee) : this
  }

  /** The object of a member access or method call: `a.b` in `a.b.c` and `a.b.c(…)`. */
  get receiver(): ExprNode | undefined {
    const { callee } = this
    return callee.expr.kind === 'member' ? callee.createChild(callee.expr.operand) : undefined
  }

  get args(): ExprNode[] {
    return this.expr.kind === 'call' ? this.expr.args.map((arg) => this.createChild(arg)) : []
  }

  /** The keyword arguments, annotation elements or attributes of a call, by name. */
  get namedArgs(): Map<string, ExprNode> {
    const fields = this.expr.kind === 'call' ? (this.expr.named ?? []) : []
    return new Map(fields.map(({ name, value }) => [name, this.createChild(value)]))
  }

  /**
   * Returns the first argument that matches a selector, as in `getArgument(0, 'value', 'path')`. Each of
   * `selectors` is a positional index or a keyword.
   */
  getArgument(...selectors: (number | string)[]): ExprNode | undefined {
    if (this.expr.kind !== 'call') return undefined
    for (const selector of selectors) {
      const { args, named } = this.expr
      const argument =
        typeof selector === 'number' ? args[selector] : named?.find(({ name }) => name === selector)?.value
      if (argument) return this.createChild(argument)
    }
    return undefined
  }

  /** The type arguments of a generic type or of a call. */
  get typeArgs(): ExprNode[] {
    const { expr } = this
    const types = expr.kind === 'generic' ? expr.args : expr.kind === 'call' ? (expr.types ?? []) : []
    return types.map((type) => this.createChild(type))
  }

  /** The call of which this node is the callee. */
  get parentCall(): ExprNode | undefined {
    const parent = this.parent
    return parent?.expr.kind === 'call' && parent.expr.callee === this.expr ? parent : undefined
  }

  /** The member access of which this node is the object: `a.b.c` for `a.b`. */
  get parentMemberAccess(): ExprNode | undefined {
    return this.parent?.expr.kind === 'member' ? this.parent : undefined
  }

  /** The name of the property, keyword argument or attribute of which this node is the value. */
  get key(): string | undefined {
    const parentExpr = this.parent?.expr
    const fields: readonly Field[] | undefined =
      parentExpr?.kind === 'object'
        ? parentExpr.fields
        : parentExpr?.kind === 'call'
          ? parentExpr.named
          : undefined
    return fields?.find(({ value }) => value === this.expr)?.name
  }

  get root(): ExprNode {
    return this.parent?.root ?? this
  }

  /** The statement in the body of `owner` that contains this node. */
  get statement(): Statement | undefined {
    const { expr } = this.root
    return this.owner.facts.body?.find(
      (statement) =>
        statement.value === expr || (statement.kind === 'assignment' && statement.target === expr),
    )
  }

  /** The name of the local variable that this node initializes: `x` for the node `f()` in `const x = f()`. */
  get boundLocalName(): string | undefined {
    const statement = !this.parent && this.role === 'declaration' ? this.statement : undefined
    return statement?.kind === 'declaration' ? statement.name : undefined
  }

  /** The right-hand side of the assignment of which this node is the target. */
  get assignedValue(): ExprNode | undefined {
    const statement = !this.parent && this.role === 'target' ? this.statement : undefined
    return (
      statement?.value &&
      new ExprNode(statement.value, this.owner, 'assignment', statement.line, undefined, this.bindings)
    )
  }

  /** Finds the nodes of `kind` in this subtree, in pre-order. Does not descend into inline functions. */
  findNodes<ExprKind extends Expr['kind']>(kind: ExprKind): NodeOfKind<ExprKind>[] {
    const matches: ExprNode[] = []
    const visit = (node: ExprNode): void => {
      if (node.expr.kind === kind) matches.push(node)
      forEachChild(node.expr, (child) => visit(node.createChild(child)))
    }
    visit(this)
    return matches as NodeOfKind<ExprKind>[]
  }

  // Semantic queries. These methods follow constants, imports, fields and return values.

  /** Resolves a name, member access or import to its declarations or values. Empty for other expressions. */
  resolveReference(): readonly Resolution[] {
    return getEvaluator(this).resolveReference(this)
  }

  evaluateValues(): readonly AbstractValue[] {
    return getEvaluator(this).evaluateExpression(this)
  }

  /** Returns the possible string values. An unknown part of a string is formatted as `{name}`. */
  evaluateStrings(): string[] {
    return getEvaluator(this).evaluateStrings(this)
  }

  evaluateString(): string | undefined {
    return getEvaluator(this).evaluateStrings(this)[0]
  }

  /**
   * Returns the items of a list, including spread, concatenated and appended items. A node that is not a list is
   * returned as the only item.
   */
  evaluateItems(): ExprNode[] {
    return getEvaluator(this).evaluateItems(this)
  }

  /** Returns the properties of an object or dict, including spread properties. */
  evaluateFields(): Map<string, ExprNode> {
    return getEvaluator(this).evaluateFields(this)
  }

  evaluateField(name: string): ExprNode | undefined {
    return getEvaluator(this).evaluateFields(this).get(name)
  }

  /**
   * Finds the symbols to which this node refers by name. For a variable, returns the variable's symbol and does
   * not follow its value.
   */
  findDeclarations(): CodeSymbol[] {
    return getEvaluator(this).findDeclarations(this)
  }

  /**
   * Finds the expressions that create this node's value, in any file. For example, returns `express()` for `app`
   * after `app = express()`.
   */
  findDefinitions(): ExprNode[] {
    return getEvaluator(this).findDefinitions(this)
  }

  /**
   * Finds the first-party functions that this node references or wraps, as in `catchAsync(fn)`, `fn.bind(this)`
   * and `memo(fn)`.
   */
  findFunctions(): CodeSymbol[] {
    return getEvaluator(this).findFunctions(this)
  }

  /**
   * Finds the first-party classes of this node's values. A value can be a class or an instance. For a type
   * annotation, also includes the classes of the type arguments.
   */
  findClasses(): CodeSymbol[] {
    return getEvaluator(this).findClasses(this)
  }

  /** Finds all symbols that this subtree references. */
  findReferencedSymbols(): CodeSymbol[] {
    return getEvaluator(this).findReferencedSymbols(this)
  }

  findExternalValues(): ExternalValue[] {
    return this.evaluateValues().filter((value) => value.kind === 'external')
  }

  /**
   * Whether this node can be a third-party value that matches `origin`. `origin` is a string prefix or a regular
   * expression.
   */
  hasExternalOrigin(origin: string | RegExp): boolean {
    return this.findExternalValues().some((value) => matchesOrigin(value.origin, origin))
  }

  /**
   * Returns one copy of this node per loop iteration or call site. Each copy binds the loop variables and
   * parameters that the node uses. For example, `app.use(row.path, row.router)` can then be evaluated for each
   * `row`.
   */
  expandBindings(): ExprNode[] {
    return getEvaluator(this).expandBindings(this)
  }
}

export function getLibraries(node: ExprNode): MergedLibrarySummary {
  return node.owner.file.program.services.libraries
}

export function getEvaluator(node: ExprNode): Evaluator {
  return node.owner.file.program.services.evaluator
}

/**
 * Whether `origin` matches the pattern or prefix `expected`. The prefix `express` matches `express.Router()` and
 * `express/lib`, but not `express-session`.
 */
export function matchesOrigin(origin: string, expected: string | RegExp): boolean {
  if (typeof expected !== 'string') return expected.test(origin)
  return origin.startsWith(expected) && (/\W$/.test(expected) || !/[\w-]/.test(origin[expected.length] ?? ''))
}
