// Defines `CodeSymbol`, a declaration in the symbol tree of a file. Each symbol has a key that is stable across
// edits.
import { groupBy } from '../../base/collections.ts'
import { getBaseName } from '../../base/paths.ts'
import type { Expr, Modifier, SymbolFacts, SymbolKind } from '../../languages/facts.ts'
import type { SymbolHeader } from '../../languages/serialization.ts'
import { ExprNode } from './expr-node.ts'
import { assignChildLabels } from './labels.ts'
import type { SourceFile } from './source-file.ts'

export interface Parameter {
  readonly name: string
  readonly type: ExprNode | undefined
  readonly value: ExprNode | undefined
  readonly decorators: readonly ExprNode[]
}

export class CodeSymbol {
  readonly file: SourceFile
  readonly index: number
  readonly parent: CodeSymbol | undefined
  readonly name: string
  readonly kind: SymbolKind

  /**
   * The outermost function, variable or statement that contains this symbol. A class or class member is its own
   * enclosing declaration.
   */
  readonly enclosingDeclaration: CodeSymbol
  /**
   * Whether the body of this declaration has been read. A change to an unread body cannot affect any computed
   * result.
   */
  isBodyRead = false
  /** The label and key relative to `parent`. Computed for all siblings on first use. */
  localLabel: { readonly text: string; readonly key: string } | undefined
  readonly #children: CodeSymbol[] = []
  #childrenByName: Map<string, CodeSymbol[]> | undefined
  #definingExpressions: Map<number, ExprNode> | undefined
  #key: string | undefined
  #facts: SymbolFacts | undefined

  constructor(file: SourceFile, index: number, header: SymbolHeader, parent: CodeSymbol | undefined) {
    this.file = file
    this.index = index
    this.parent = parent
    this.name = header.name
    this.kind = header.kind
    this.enclosingDeclaration =
      !parent || (parent.enclosingDeclaration === parent && parent.isContainer)
        ? this
        : parent.enclosingDeclaration
    if (parent) parent.#children.push(this)
  }

  /** Whether this symbol is a module or a class. Such a symbol has members but no body of its own. */
  get isContainer(): boolean {
    return this.kind === 'module' || this.isClass
  }

  get isClass(): boolean {
    return this.kind === 'class' || this.kind === 'type'
  }

  get isTopLevel(): boolean {
    return this.parent?.kind === 'module'
  }

  /**
   * The parsed facts of this symbol. Unlike `facts`, this getter does not set `isBodyRead`. Use this getter only
   * for the signature and position. Read the body and value through `facts`.
   */
  get untrackedFacts(): SymbolFacts {
    return (this.#facts ??= this.file.symbolTable.getSymbol(this.index))
  }

  get facts(): SymbolFacts {
    this.enclosingDeclaration.isBodyRead = true
    return this.untrackedFacts
  }

  get line(): number {
    return this.untrackedFacts.line
  }

  hasModifier(modifier: Modifier): boolean {
    return this.untrackedFacts.modifiers?.includes(modifier) ?? false
  }

  get children(): readonly CodeSymbol[] {
    if (!this.isContainer) this.enclosingDeclaration.isBodyRead = true
    return this.#children
  }

  /**
   * Returns the children called `name`. Overloads, accessor pairs and redeclarations produce several children
   * with the same name.
   */
  getChildrenByName(name: string): readonly CodeSymbol[] {
    this.#childrenByName ??= groupBy(this.children, (child) => child.name)
    return this.#childrenByName.get(name) ?? []
  }

  /** The nearest class that contains this symbol. */
  get enclosingClass(): CodeSymbol | undefined {
    return this.parent?.isClass ? this.parent : this.parent?.enclosingClass
  }

  isWithin(ancestor: CodeSymbol): boolean {
    return this === ancestor || (this.parent?.isWithin(ancestor) ?? false)
  }

  /** The expression that defines this symbol inline, or `undefined` if the symbol is a standalone declaration. */
  get definingExpression(): ExprNode | undefined {
    const { parent } = this
    if (!parent || parent.isClass) return undefined
    parent.#definingExpressions ??= new Map(
      parent.roots.flatMap((root) => root.findNodes('symbol')).map((node) => [node.expr.index, node]),
    )
    return parent.#definingExpressions.get(this.index)
  }

  /** The root expressions of this symbol, excluding those of its children, in source order. */
  get roots(): ExprNode[] {
    return ExprNode.createRoots(this, this.facts)
  }

  /** Finds the calls in this symbol and in its descendants, outermost first. */
  findCalls(): ExprNode[] {
    return [
      ...this.roots.flatMap((root) => root.findNodes('call')),
      ...this.children.flatMap((child) => child.findCalls()),
    ]
  }

  get returnExpressions(): ExprNode[] {
    return this.roots.filter((root) => root.role === 'return')
  }

  get value(): ExprNode | undefined {
    return this.#createNode(this.facts.value, 'value')
  }

  get type(): ExprNode | undefined {
    return this.#createNode(this.untrackedFacts.type, 'type')
  }

  get baseTypes(): ExprNode[] {
    return this.untrackedFacts.baseTypes?.map((baseType) => this.#createNode(baseType, 'super')!) ?? []
  }

  get decorators(): ExprNode[] {
    return this.untrackedFacts.decorators?.map((decorator) => this.#createNode(decorator, 'decorator')!) ?? []
  }

  /** Finds the first decorator or annotation whose last identifier is one of `names`. */
  findDecorator(...names: string[]): ExprNode | undefined {
    return this.decorators.find((decorator) => names.includes(decorator.name))
  }

  get parameters(): Parameter[] {
    return (this.untrackedFacts.params ?? []).map((param) => ({
      name: param.name,
      type: this.#createNode(param.type, 'type'),
      value: this.#createNode(param.value, 'default'),
      decorators: param.decorators?.map((decorator) => this.#createNode(decorator, 'decorator')!) ?? [],
    }))
  }

  /** The display name: `Order.total`, or `checkout.then` for an anonymous function. */
  get label(): string {
    if (!this.parent) return getBaseName(this.file.path)
    const { text } = this.#getLocalLabel()
    if (this.isTopLevel) return this.name === 'default' ? getDefaultExportName(this.file.path) : text
    return this.parent.kind === 'statement' && !this.name ? this.parent.label : `${this.parent.label}.${text}`
  }

  /** An identifier that is unique within the file and stable under edits to other symbols. */
  get key(): string {
    return (this.#key ??= this.parent ? `${this.parent.key}/${this.#getLocalLabel().key}` : '')
  }

  get id(): string {
    return `${this.file.path}\0${this.key}`
  }

  #getLocalLabel(): NonNullable<CodeSymbol['localLabel']> {
    if (!this.localLabel) assignChildLabels(this.parent!)
    return this.localLabel!
  }

  #createNode(expr: Expr | undefined, role: ExprNode['role']): ExprNode | undefined {
    return expr && new ExprNode(expr, this, role, this.line)
  }
}

/**
 * Returns the conventional name of the default export of `path`: the file stem, or the directory name for an
 * index file.
 */
function getDefaultExportName(path: string): string {
  return /([^/]+?)(\/index)?\.\w+$/.exec(path)?.[1] ?? path
}
