// Converts the statements and expressions of one Java symbol into facts.
import type { Call, Expr, Field, Statement } from '../facts.ts'
import { NONE, type SyntaxTree } from '../syntax-tree.ts'
import { parseStringLiteral } from './tokens.ts'
import { EMPTY_EXPR, parseDottedName, readType, readVariableType } from './types.ts'

/**
 * Creates a child symbol for `node`, which is a lambda, a local class or an anonymous class body. `base` is the
 * base type of an anonymous class.
 */
export type DeclareSymbol = (node: number, base?: Expr) => Expr

const hasReferences = (expr: Expr): boolean => expr !== EMPTY_EXPR && expr.kind !== 'constant'

function createOpaque(exprs: readonly Expr[]): Expr {
  const parts = exprs.filter(hasReferences)
  return parts.length > 0 ? { kind: 'opaque', parts } : EMPTY_EXPR
}

function isRepeatable(expr: Expr): boolean {
  if (expr.kind === 'call') return expr.args.length === 0 && isRepeatable(expr.callee)
  return (
    expr.kind === 'name' || expr.kind === 'this' || (expr.kind === 'member' && isRepeatable(expr.operand))
  )
}

export class BodyReader {
  readonly statements: Statement[] = []
  private readonly tree: SyntaxTree
  private readonly declareSymbol: DeclareSymbol
  /** The values that the innermost switch expression can yield. */
  private yieldedValues: Expr[] = []

  constructor(tree: SyntaxTree, declareSymbol: DeclareSymbol) {
    this.tree = tree
    this.declareSymbol = declareSymbol
  }

  addStatement(node: number, value: Expr, kind: 'expression' | 'return' = 'expression'): void {
    if (hasReferences(value)) this.statements.push({ kind, line: this.tree.getStartLine(node), value })
  }

  readStatement(node: number): void {
    const { tree } = this
    switch (tree.getType(node)) {
      case 'expression_statement':
        return this.addStatement(node, this.readExpression(node + 1))
      case 'return_statement':
        return this.addStatement(node, this.readExpression(tree.findFirstNamedChild(node)), 'return')
      case 'yield_statement':
        return void this.yieldedValues.push(this.readExpression(tree.findFirstNamedChild(node)))
      case 'local_variable_declaration':
        for (const child of tree.getNamedChildren(node)) {
          if (tree.getFieldName(child) === 'declarator')
            this.addDeclaration(child, tree.findChildByField(node, 'type'))
        }
        return
      case 'resource':
        if (tree.findChildByField(node, 'name') === NONE) return this.readStatement(node + 1)
        return this.addDeclaration(node, tree.findChildByField(node, 'type'))
      case 'catch_formal_parameter':
        return this.addDeclaration(node, tree.findChildByType(node, 'catch_type'))
      case 'enhanced_for_statement':
        this.addDeclaration(node, tree.findChildByField(node, 'type'), true)
        return this.readStatement(tree.findChildByField(node, 'body'))
      case 'switch_expression':
        return this.readSwitch(node, false)
      case 'labeled_statement':
        return this.readStatement(tree.getSubtreeEnd(node + 2))
      case 'class_declaration':
      case 'record_declaration':
      case 'enum_declaration':
      case 'interface_declaration':
        return void this.declareSymbol(node)
      case 'break_statement':
      case 'continue_statement':
        return
      case 'block':
      case 'constructor_body':
      case 'if_statement':
      case 'while_statement':
      case 'do_statement':
      case 'for_statement':
      case 'try_statement':
      case 'try_with_resources_statement':
      case 'resource_specification':
      case 'catch_clause':
      case 'finally_clause':
      case 'synchronized_statement':
      case 'throw_statement':
      case 'assert_statement':
      case 'ERROR':
        for (
          let child = node + 1, endNode = tree.getSubtreeEnd(node);
          child < endNode;
          child = tree.getSubtreeEnd(child)
        ) {
          if (tree.isNamed(child)) this.readStatement(child)
        }
        return
      default:
        return this.addStatement(node, this.readExpression(node))
    }
  }

  readExpression(node: number): Expr {
    const { tree } = this
    switch (tree.getType(node)) {
      case 'identifier':
        return { kind: 'name', name: tree.getText(node) }
      case 'method_invocation':
        return this.readInvocation(node)
      case 'string_literal':
        return { kind: 'string', text: parseStringLiteral(tree.getText(node)) }
      case 'this':
        return { kind: 'this' }
      case 'super':
        return { kind: 'super' }
      case 'field_access':
      case 'method_reference': {
        const name = tree.getText(tree.getSubtreeEnd(node) - 1)
        const operand = this.readExpression(node + 1)
        return name === 'this'
          ? operand
          : { kind: 'member', operand, name: name === 'new' ? 'constructor' : name }
      }
      case 'parenthesized_expression':
      case 'class_literal':
        return this.readExpression(tree.findFirstNamedChild(node))
      case 'binary_expression':
        return this.readBinary(node)
      case 'unary_expression': {
        const operand = this.readExpression(node + 2)
        return operand.kind === 'constant' ? { kind: 'constant', text: tree.getText(node) } : operand
      }
      case 'assignment_expression':
        return this.addAssignment(
          node + 1,
          tree.findChildByField(node, 'right'),
          tree.getType(tree.getSubtreeEnd(node + 1)) !== '=',
        )
      case 'update_expression':
        return this.addAssignment(tree.findFirstNamedChild(node), NONE, true)
      case 'object_creation_expression':
        if (tree.isNamed(node + 1)) this.addStatement(node, this.readExpression(node + 1))
        return this.readObjectCreation(node, readType(tree, tree.findChildByField(node, 'type')))
      case 'explicit_constructor_invocation':
        return this.createCall(node, this.readExpression(tree.findChildByField(node, 'constructor')), node)
      case 'lambda_expression':
        return this.declareSymbol(node)
      case 'cast_expression':
        return {
          kind: 'cast',
          operand: this.readChildField(node, 'value'),
          type: this.readChildField(node, 'type'),
        }
      case 'ternary_expression': {
        const test = this.readExpression(node + 1)
        return {
          kind: 'union',
          options: [this.readChildField(node, 'consequence'), this.readChildField(node, 'alternative')],
          test,
        }
      }
      case 'array_access':
        return {
          kind: 'subscript',
          operand: this.readExpression(node + 1),
          key: this.readChildField(node, 'index'),
        }
      case 'array_creation_expression': {
        const operand = createOpaque(this.readChildren(node).slice(1))
        const type: Expr = { kind: 'list', items: [this.readChildField(node, 'type')] }
        return {
          kind: 'cast',
          operand: operand.kind === 'opaque' && operand.parts.length === 1 ? operand.parts[0]! : operand,
          type,
        }
      }
      case 'array_initializer':
      case 'element_value_array_initializer':
        return { kind: 'list', items: this.readChildren(node) }
      case 'instanceof_expression': {
        const left = this.readExpression(node + 1)
        if (tree.findChildByField(node, 'name') === NONE)
          return createOpaque([left, this.readExpression(tree.getNamedChildren(node)[1] ?? NONE)])
        this.addDeclaration(node, tree.findChildByField(node, 'right'))
        return createOpaque([left])
      }
      case 'type_pattern':
      case 'record_pattern_component':
        if (tree.getSubtreeEnd(node + 1) < tree.getSubtreeEnd(node))
          this.addDeclaration(node, node + 1, false, tree.getSubtreeEnd(node) - 1)
        return EMPTY_EXPR
      case 'switch_expression':
        return this.readSwitchExpression(node)
      case 'marker_annotation':
      case 'annotation':
        return this.readAnnotation(node)
      case 'type_identifier':
      case 'scoped_type_identifier':
      case 'generic_type':
      case 'array_type':
      case 'annotated_type':
      case 'integral_type':
      case 'floating_point_type':
      case 'boolean_type':
        return readType(tree, node)
      case '':
        return EMPTY_EXPR
      default:
        return tree.isLeaf(node)
          ? { kind: 'constant', text: tree.getText(node) }
          : createOpaque(this.readChildren(node))
    }
  }

  /** Reads `new type(…)` or an enum constant. */
  readObjectCreation(node: number, type: Expr): Call {
    const body = this.tree.findChildByType(node, 'class_body')
    const call = this.createCall(node, type, node)
    return { ...call, callee: body === NONE ? type : this.declareSymbol(body, type), form: 'new' }
  }

  private readChildField(node: number, field: string): Expr {
    return this.readExpression(this.tree.findChildByField(node, field))
  }

  private readChildren(node: number): Expr[] {
    return node === NONE ? [] : this.tree.getNamedChildren(node).map((child) => this.readExpression(child))
  }

  private createCall(node: number, callee: Expr, nameNode: number): Call {
    return {
      kind: 'call',
      callee,
      args: this.readChildren(this.tree.findChildByField(node, 'arguments')),
      line: this.tree.getStartLine(nameNode),
    }
  }

  private readInvocation(node: number): Expr {
    const { tree } = this
    const nameNode = tree.findChildByField(node, 'name')
    const name = tree.getText(nameNode)
    if (nameNode === node + 1) return this.createCall(node, { kind: 'name', name }, nameNode)
    const call = this.createCall(
      node,
      { kind: 'member', operand: this.readExpression(node + 1), name },
      nameNode,
    )
    const typeArgumentsNode = tree.findChildByField(node, 'type_arguments')
    return typeArgumentsNode === NONE
      ? call
      : { ...call, types: tree.getNamedChildren(typeArgumentsNode).map((type) => readType(tree, type)) }
  }

  private readAnnotation(node: number): Expr {
    const { tree } = this
    const callee = parseDottedName(tree.getText(tree.findChildByField(node, 'name')))
    const argumentList = tree.findChildByField(node, 'arguments')
    if (argumentList === NONE) return callee
    const args: Expr[] = []
    const namedArgs: Field[] = []
    for (const child of tree.getNamedChildren(argumentList)) {
      if (tree.getType(child) !== 'element_value_pair') args.push(this.readExpression(child))
      else namedArgs.push({ name: tree.getText(child + 1), value: this.readChildField(child, 'value') })
    }
    return {
      kind: 'call',
      callee,
      args,
      ...(namedArgs.length > 0 && { named: namedArgs }),
      line: tree.getStartLine(node),
    }
  }

  /**
   * Reads a chain of binary operations as a `concat` or `opaque` node. Iterates instead of recursing, since
   * generated SQL concatenates thousands of strings and each `+` adds a nesting level.
   */
  private readBinary(node: number): Expr {
    const { tree } = this
    const isAddition = (binaryNode: number): boolean =>
      tree.getType(tree.getSubtreeEnd(binaryNode + 1)) === '+'
    const operands: number[] = []
    let left = node
    for (; tree.getType(left) === 'binary_expression' && isAddition(left) === isAddition(node); left++) {
      operands.push(tree.findChildByField(left, 'right'))
    }
    const parts = [left, ...operands.toReversed()].map((operand) => this.readExpression(operand))
    const canBeString = parts.some(({ kind }) => kind === 'string') || parts.every(hasReferences)
    return isAddition(node) && canBeString ? { kind: 'concat', parts } : createOpaque(parts)
  }

  private addAssignment(left: number, right: number, isAugmented: boolean): Expr {
    const target = this.readExpression(left)
    const value = this.readExpression(right)
    this.statements.push({
      kind: 'assignment',
      line: this.tree.getStartLine(left),
      target,
      value,
      ...(isAugmented && { isAugmented }),
    })
    return EMPTY_EXPR
  }

  private addDeclaration(
    node: number,
    typeNode: number,
    isLoopVariable = false,
    nameNode = this.tree.findChildByField(node, 'name'),
  ): void {
    const { tree } = this
    const type = readVariableType(tree, typeNode, node)
    const initializer = this.readChildField(node, 'value')
    const value: Expr = isLoopVariable ? { kind: 'subscript', operand: initializer } : initializer
    const statement = {
      kind: 'declaration',
      line: tree.getStartLine(node),
      name: tree.getText(nameNode),
    } as const
    this.statements.push({ ...statement, ...(type && { type }), ...(value !== EMPTY_EXPR && { value }) })
  }

  private readSwitchExpression(node: number): Expr {
    const outerYieldedValues = this.yieldedValues
    const options: Expr[] = (this.yieldedValues = [])
    this.readSwitch(node, true)
    this.yieldedValues = outerYieldedValues
    return { kind: 'union', options }
  }

  private readSwitch(node: number, isExpression: boolean): void {
    const { tree } = this
    const subject = this.readChildField(node, 'condition')
    this.addStatement(node, subject)
    for (const branch of tree.getNamedChildren(tree.findChildByField(node, 'body'))) {
      const isExpressionRule = isExpression && tree.getType(branch) === 'switch_rule'
      for (const child of tree.getNamedChildren(branch)) {
        if (tree.getType(child) === 'switch_label') this.readSwitchLabel(child, subject)
        else if (isExpressionRule && tree.getType(child) === 'expression_statement') {
          this.yieldedValues.push(this.readExpression(child + 1))
        } else this.readStatement(child)
      }
    }
  }

  /**
   * Adds the labels of the `case` at `node` as references. `subject` is the expression that the `switch` tests.
   * The label `A` is recorded as both `A` and `subject.A`, since `subject` may be an enum.
   */
  private readSwitchLabel(node: number, subject: Expr): void {
    for (const label of this.readChildren(node)) {
      this.addStatement(node, label)
      if (label.kind === 'name' && isRepeatable(subject)) {
        this.addStatement(node, { kind: 'member', operand: subject, name: label.name })
      }
    }
  }
}
