// Converts the declarations of a Java file into symbols.
import type { Expr, Modifier, Param, SymbolFacts, SymbolKind } from '../facts.ts'
import { EMPTY_HASH, mixText } from '../source.ts'
import { NONE, type SyntaxTree } from '../syntax-tree.ts'
import { BodyReader } from './body.ts'
import { findDocSummary, type TokenHasher } from './tokens.ts'
import { EMPTY_EXPR, readType, readVariableType } from './types.ts'

type MutableSymbol = { -readonly [Key in keyof SymbolFacts]: SymbolFacts[Key] }

/** A symbol whose declaration is being read, with the reader of its body. */
interface OpenSymbol {
  readonly index: number
  readonly symbol: MutableSymbol
  readonly body: BodyReader
}

function addModifier(symbol: MutableSymbol, modifier: Modifier): void {
  if (!symbol.modifiers?.includes(modifier)) symbol.modifiers = [...(symbol.modifiers ?? []), modifier]
}

export class DeclarationReader {
  readonly symbols: MutableSymbol[]
  private readonly tree: SyntaxTree
  private readonly hasher: TokenHasher
  /**
   * Maps each type parameter in scope to its upper bound. Given `T extends Base`, the method parameter `T value`
   * is recorded with the type `Base`.
   */
  private typeBounds: ReadonlyMap<string, Expr> = new Map()

  constructor(tree: SyntaxTree, hasher: TokenHasher) {
    this.tree = tree
    this.hasher = hasher
    const end = tree.getLineAtOffset(Math.max(0, tree.source.length - 1))
    this.symbols = [{ name: '', kind: 'module', parent: -1, line: 1, start: 1, end, hash: EMPTY_HASH }]
  }

  readMembers(node: number, parent: number): void {
    const { tree } = this
    for (
      let child = node + 1, endNode = tree.getSubtreeEnd(node);
      child < endNode;
      child = tree.getSubtreeEnd(child)
    ) {
      this.readMember(child, parent)
    }
  }

  private readMember(node: number, parent: number): void {
    switch (this.tree.getType(node)) {
      case 'method_declaration':
      case 'constructor_declaration':
      case 'compact_constructor_declaration':
      case 'annotation_type_element_declaration':
        return this.readMethod(node, parent)
      case 'field_declaration':
      case 'constant_declaration':
        return this.readFields(node, parent)
      case 'class_declaration':
      case 'record_declaration':
      case 'enum_declaration':
      case 'interface_declaration':
      case 'annotation_type_declaration':
        return this.readClass(node, parent)
      case 'enum_constant':
        return this.readEnumConstant(node, parent)
      case 'static_initializer':
      case 'block':
        return this.readInitializer(node, parent)
      case 'enum_body_declarations':
      case 'ERROR':
        return this.readMembers(node, parent)
      case ';':
      case ',':
        return this.hasher.excludeNode(node)
      default:
    }
  }

  private openSymbol(node: number, kind: SymbolKind, parent: number, nameNode: number): OpenSymbol {
    const { tree, symbols } = this
    const start = tree.getStartLine(node)
    const line = nameNode === NONE ? start : tree.getStartLine(nameNode)
    const symbol: MutableSymbol = {
      name: tree.getText(nameNode),
      kind,
      parent,
      line,
      start,
      end: tree.getEndLine(node),
      hash: EMPTY_HASH,
    }
    const index = symbols.push(symbol) - 1
    const pendingSymbol = {
      index,
      symbol,
      body: new BodyReader(tree, (child, base) => this.readInlineSymbol(child, index, base)),
    }
    if (tree.getType(node + 1) === 'modifiers') this.readModifiers(node + 1, pendingSymbol)
    const isInInterface = symbols[parent]!.modifiers?.includes('interface')
    if (isInInterface && !symbol.modifiers?.includes('private')) addModifier(symbol, 'public')
    return pendingSymbol
  }

  private closeSymbol(node: number, { symbol, body }: OpenSymbol): void {
    if (body.statements.length > 0) symbol.body = body.statements
    symbol.hash = this.hasher.mixNode(symbol.hash, node)
    this.hasher.excludeNode(node)
  }

  private readModifiers(node: number, { symbol, body }: OpenSymbol): void {
    const { tree } = this
    for (
      let child = node + 1, endNode = tree.getSubtreeEnd(node);
      child < endNode;
      child = tree.getSubtreeEnd(child)
    ) {
      const type = tree.getType(child)
      if (type === 'static' || type === 'private' || type === 'abstract') addModifier(symbol, type)
      if (type === 'public' || type === 'protected') addModifier(symbol, 'public')
      if (!tree.isNamed(child)) continue
      const decorator = body.readExpression(child)
      if (decorator.kind === 'name' && decorator.name === 'Override') addModifier(symbol, 'override')
      else symbol.decorators = [...(symbol.decorators ?? []), decorator]
    }
  }

  private readInlineSymbol(node: number, parent: number, base?: Expr): Expr {
    const index = this.symbols.length
    if (base) {
      const pendingSymbol = this.openSymbol(node, 'class', parent, NONE)
      pendingSymbol.symbol.baseTypes = [base]
      this.readMembers(node, index)
      this.closeSymbol(node, pendingSymbol)
    } else if (this.tree.getType(node) === 'lambda_expression') this.readLambda(node, parent)
    else this.readClass(node, parent)
    return { kind: 'symbol', index }
  }

  private readClass(node: number, parent: number): void {
    const { tree, typeBounds } = this
    const pendingSymbol = this.openSymbol(node, 'class', parent, tree.findChildByField(node, 'name'))
    const { symbol, index } = pendingSymbol
    const baseTypes: Expr[] = []
    this.readDocComment(node, symbol)
    for (
      let child = node + 1, endNode = tree.getSubtreeEnd(node);
      child < endNode;
      child = tree.getSubtreeEnd(child)
    ) {
      const type = tree.getType(child)
      if (type === 'interface' || type === '@interface') addModifier(symbol, 'interface')
      else if (type === 'type_parameters') this.readTypeParameters(child, pendingSymbol)
      else if (type === 'superclass') baseTypes.push(readType(tree, tree.findFirstNamedChild(child)))
      else if (type === 'super_interfaces' || type === 'extends_interfaces') {
        baseTypes.push(
          ...tree.getNamedChildren(tree.findFirstNamedChild(child)).map((base) => readType(tree, base)),
        )
      } else if (type === 'formal_parameters') {
        for (const component of tree.getNamedChildren(child)) this.readRecordComponent(component, index)
      } else if (tree.getFieldName(child) === 'body') this.readMembers(child, index)
    }
    if (baseTypes.length > 0) symbol.baseTypes = baseTypes
    this.typeBounds = typeBounds
    this.closeSymbol(node, pendingSymbol)
  }

  private readDocComment(node: number, symbol: MutableSymbol): void {
    const doc = findDocSummary(this.tree, node)
    if (doc) symbol.doc = doc
  }

  private readTypeParameters(node: number, { symbol, body }: OpenSymbol): void {
    const { tree } = this
    const typeBounds = new Map(this.typeBounds)
    symbol.typeParameters = tree.getNamedChildren(node).map((parameter) => {
      const name = tree.getText(tree.findChildByType(parameter, 'type_identifier'))
      const bound = tree.findChildByType(parameter, 'type_bound')
      typeBounds.delete(name)
      if (bound === NONE) return name
      typeBounds.set(name, readType(tree, tree.findFirstNamedChild(bound)))
      for (const type of tree.getNamedChildren(bound)) body.addStatement(type, readType(tree, type))
      return name
    })
    this.typeBounds = typeBounds
  }

  private readMethod(node: number, parent: number): void {
    const { tree, typeBounds } = this
    const pendingSymbol = this.openSymbol(node, 'function', parent, tree.findChildByField(node, 'name'))
    const { symbol, body } = pendingSymbol
    let hasBody = false
    this.readDocComment(node, symbol)
    for (
      let child = node + 1, endNode = tree.getSubtreeEnd(node);
      child < endNode;
      child = tree.getSubtreeEnd(child)
    ) {
      const field = tree.getFieldName(child)
      if (field === 'type') symbol.type = readType(tree, child)
      else if (field === 'parameters') this.readParameters(child, pendingSymbol)
      else if (field === 'type_parameters') this.readTypeParameters(child, pendingSymbol)
      else if (field === 'value') body.addStatement(child, body.readExpression(child), 'return')
      else if (field === 'body') {
        hasBody = true
        body.readStatement(child)
      } else if (tree.getType(child) === 'throws') body.addStatement(child, body.readExpression(child))
    }
    if (!hasBody) addModifier(symbol, 'abstract')
    if (!symbol.type) {
      symbol.name = 'constructor'
      addModifier(symbol, 'constructor')
    }
    if (tree.getType(node) === 'compact_constructor_declaration')
      symbol.params = this.getRecordComponents(parent)
    this.typeBounds = typeBounds
    this.closeSymbol(node, pendingSymbol)
  }

  private getRecordComponents(recordIndex: number): Param[] {
    return this.symbols
      .slice(recordIndex + 1)
      .filter(({ parent, kind, modifiers }) => parent === recordIndex && kind === 'field' && !modifiers)
      .map(({ name, type }) => ({ name, ...(type && { type }) }))
  }

  private readLambda(node: number, parent: number): void {
    const { tree } = this
    const pendingSymbol = this.openSymbol(node, 'function', parent, NONE)
    const bodyNode = tree.findChildByField(node, 'body')
    this.readParameters(node + 1, pendingSymbol)
    if (tree.getType(bodyNode) === 'block') pendingSymbol.body.readStatement(bodyNode)
    else pendingSymbol.body.addStatement(bodyNode, pendingSymbol.body.readExpression(bodyNode), 'return')
    this.closeSymbol(node, pendingSymbol)
  }

  private readParameters(node: number, { symbol, body }: OpenSymbol): void {
    const { tree } = this
    const params = (tree.isLeaf(node) ? [node] : tree.getNamedChildren(node))
      .filter((child) => tree.getType(child) !== 'receiver_parameter')
      .map((child) => this.readParameter(child, body))
    if (params.length > 0) symbol.params = params
  }

  private readParameter(node: number, body: BodyReader): Param {
    const { tree } = this
    if (tree.isLeaf(node)) return { name: tree.getText(node) }
    const hasModifiers = tree.getType(node + 1) === 'modifiers'
    const isVarargs = tree.getType(node) === 'spread_parameter'
    const param: { -readonly [Key in keyof Param]: Param[Key] } = {
      name: tree.getText(this.findNameNode(node)),
    }
    const declaredType = readVariableType(tree, hasModifiers ? tree.getSubtreeEnd(node + 1) : node + 1, node)
    const type = (declaredType?.kind === 'name' && this.typeBounds.get(declaredType.name)) || declaredType
    if (type) param.type = isVarargs ? { kind: 'list', items: [type] } : type
    if (isVarargs) param.rest = true
    const decorators = hasModifiers
      ? tree.getNamedChildren(node + 1).map((child) => body.readExpression(child))
      : []
    if (decorators.length > 0) param.decorators = decorators
    return param
  }

  private findNameNode(parameter: number): number {
    const nameNode = this.tree.findChildByField(parameter, 'name')
    return nameNode === NONE ? this.tree.getSubtreeEnd(parameter) - 1 : nameNode
  }

  /**
   * Mixes `name` into the hash of the parent class, since the order of record components and enum constants is
   * significant.
   */
  private hashMemberOrder({ parent, name }: MutableSymbol): void {
    const owner = this.symbols[parent]!
    owner.hash = mixText(owner.hash, name)
  }

  private readRecordComponent(node: number, parent: number): void {
    const pendingSymbol = this.openSymbol(node, 'field', parent, this.findNameNode(node))
    const type = readVariableType(this.tree, this.tree.findChildByField(node, 'type'), node)
    if (type) pendingSymbol.symbol.type = type
    this.hashMemberOrder(pendingSymbol.symbol)
    this.closeSymbol(node, pendingSymbol)
  }

  private readEnumConstant(node: number, parent: number): void {
    const pendingSymbol = this.openSymbol(node, 'field', parent, this.tree.findChildByField(node, 'name'))
    addModifier(pendingSymbol.symbol, 'static')
    pendingSymbol.symbol.value = pendingSymbol.body.readObjectCreation(node, {
      kind: 'name',
      name: this.symbols[parent]!.name,
    })
    this.hashMemberOrder(pendingSymbol.symbol)
    this.closeSymbol(node, pendingSymbol)
  }

  private readFields(node: number, parent: number): void {
    const { tree, hasher } = this
    const typeNode = tree.findChildByField(node, 'type')
    const sharedHash = hasher.mixNode(
      typeNode > node + 1 ? hasher.mixNode(EMPTY_HASH, node + 1) : EMPTY_HASH,
      typeNode,
    )
    for (const declarator of tree.getNamedChildren(node)) {
      if (tree.getFieldName(declarator) !== 'declarator') continue
      const pendingSymbol = this.openSymbol(node, 'field', parent, declarator + 1)
      const { symbol, body } = pendingSymbol
      const type = readVariableType(tree, typeNode, declarator)
      const value = body.readExpression(tree.findChildByField(declarator, 'value'))
      if (tree.getType(node) === 'constant_declaration') addModifier(symbol, 'static')
      if (type) symbol.type = type
      if (value !== EMPTY_EXPR) symbol.value = value
      symbol.hash = sharedHash
      this.closeSymbol(declarator, pendingSymbol)
    }
    hasher.excludeNode(node)
  }

  private readInitializer(node: number, parent: number): void {
    const pendingSymbol = this.openSymbol(node, 'statement', parent, NONE)
    const isStatic = this.tree.getType(node) === 'static_initializer'
    if (isStatic) addModifier(pendingSymbol.symbol, 'static')
    pendingSymbol.body.readStatement(isStatic ? this.tree.findFirstNamedChild(node) : node)
    this.closeSymbol(node, pendingSymbol)
  }
}
