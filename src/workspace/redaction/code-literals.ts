// Finds the literals in a JavaScript, TypeScript, Python or Java syntax tree, and the name to which each literal
// is bound.
import { NONE, type Span, type SyntaxTree } from '../../languages/syntax-tree.ts'
import { bindArguments } from './calls.ts'
import {
  bindMember,
  classifyKeyString,
  classifyName,
  isNameKey,
  isValueKey,
  selectStrongest,
  splitWords,
  UNBOUND,
  weakenBinding,
  type Binding,
} from './names.ts'
import type { Literal } from './values.ts'

const createTypeSet = (types: string): ReadonlySet<string> => new Set(types.split(/\s+/))

const STRING_NODE_TYPES = createTypeSet('string template_string string_literal')
const NUMBER_NODE_TYPES = createTypeSet('number integer decimal_integer_literal')
const INTERPOLATION_NODE_TYPES = createTypeSet('template_substitution interpolation')
/**
 * The node types of assignments. The target is the field `name` or `pattern`, or else the first named child. The
 * value is the field `value` or `right`.
 */
const ASSIGNMENT_NODE_TYPES = createTypeSet(
  `variable_declarator assignment_expression augmented_assignment_expression assignment augmented_assignment
  public_field_definition required_parameter optional_parameter assignment_pattern object_assignment_pattern
  default_parameter typed_default_parameter named_expression enum_assignment annotation_type_element_declaration`,
)
/** The node types of key-value members. The first named child is the key, and the last named child is the value. */
const MEMBER_NODE_TYPES = createTypeSet('pair pair_pattern keyword_argument element_value_pair jsx_attribute')
const MAPPING_NODE_TYPES = createTypeSet(
  'object object_pattern dictionary jsx_opening_element jsx_self_closing_element',
)
const SEQUENCE_NODE_TYPES = createTypeSet(
  'array list tuple set expression_list array_initializer element_value_array_initializer array_pattern pattern_list tuple_pattern',
)
/** The node types that evaluate to the value of one of their children. */
const WRAPPER_NODE_TYPES = createTypeSet(
  `parenthesized_expression as_expression satisfies_expression non_null_expression type_assertion cast_expression
  await_expression await concatenated_string jsx_expression template_substitution interpolation spread_element
  array_creation_expression case_pattern`,
)
const OPERATION_NODE_TYPES = createTypeSet(
  'binary_expression binary_operator boolean_operator comparison_operator',
)
const CONDITIONAL_NODE_TYPES = createTypeSet('ternary_expression conditional_expression')
const CALL_NODE_TYPES = createTypeSet(
  'call_expression new_expression call method_invocation object_creation_expression annotation enum_constant',
)
const MEMBER_ACCESS_NODE_TYPES = createTypeSet('member_expression attribute field_access')
const SUBSCRIPT_NODE_TYPES = createTypeSet('subscript_expression subscript array_access')
const FUNCTION_NODE_TYPES = createTypeSet(
  `function_declaration function_expression arrow_function method_definition function_definition lambda
  method_declaration constructor_declaration lambda_expression`,
)
const SWITCH_NODE_TYPES = createTypeSet('switch_statement switch_expression match_statement')
const COMPARISON_OPERATOR_PATTERN = /^(?:[=!]==?|in|not in|is)$/
/**
 * Matches the leading verb of an action function, such as `reset` in `resetPassword`. Such a function does not
 * return the secret in its name.
 */
const ACTION_VERB_PATTERN =
  /^(?:reset|update|validate|check|verify|delete|remove|revoke|set|save|send|confirm|edit|add|test|to)$/
const MAX_NAME_DEPTH = 8
const MAX_PREFIX_LENGTH = 60

/**
 * Returns the binding of a value that is appended to the string `prefix`. For example, the prefixes
 * `'password='`, `'Bearer '` and `'mysql://root:'` indicate a secret.
 */
function classifyPrefix(prefix: string): Binding {
  const suffix = prefix.slice(-MAX_PREFIX_LENGTH)
  const isCredentialPrefix = /(?:Bearer |Basic |:\/\/[\w-]+:)$/.test(suffix)
  return classifyName(isCredentialPrefix ? 'credential' : (/([\w-]+)=$/.exec(suffix)?.[1] ?? ''))
}

/** Propagates bindings from the root to the leaves, in one pass over the nodes in pre-order. */
class BindingResolver {
  readonly #tree: SyntaxTree
  readonly #text: string
  readonly #bindings = new Map<number, Binding>()
  /** The parameter names of each function that the file declares. */
  readonly #parameters = new Map<string, string[]>()
  /**
   * Maps a variable name to the string node that initialises the variable. The value is `NONE` if the file
   * assigns any other value to the variable.
   */
  readonly #constants = new Map<string, number>()
  readonly #functions: { readonly end: number; readonly result: Binding }[] = []

  constructor(tree: SyntaxTree, text: string) {
    this.#tree = tree
    this.#text = text
  }

  findLiterals(): Literal[] {
    const tree = this.#tree
    const nodeCount = tree.getSubtreeEnd(0)
    for (let node = 0; node < nodeCount; node++) if (tree.isNamed(node)) this.#recordDeclaration(node)
    for (let node = 0; node < nodeCount; node++) if (tree.isNamed(node)) this.#bindChildren(node)
    const literals: Literal[] = []
    for (let node = 0; node < nodeCount; node++) {
      const binding = this.#getBinding(node)
      if (this.#isString(node))
        for (const span of this.#getContentSpans(node)) literals.push({ ...span, binding })
      else if (
        NUMBER_NODE_TYPES.has(tree.getType(node)) &&
        binding.sensitivity === 'secret' &&
        /pass|pwd|pin|secret$/i.test(binding.name)
      )
        literals.push({ start: tree.getStart(node), end: tree.getEnd(node), binding })
    }
    return literals
  }

  #isString(node: number): boolean {
    return STRING_NODE_TYPES.has(this.#tree.getType(node)) && this.#tree.isNamed(node)
  }

  #getText(node: number): string {
    return this.#text.slice(this.#tree.getStart(node), this.#tree.getEnd(node))
  }

  /** Returns the spans of literal text in the string `node`. The spans exclude the quotes and the interpolations. */
  #getContentSpans(node: number): Span[] {
    const tree = this.#tree
    const [openingDelimiter = '', quote = ''] = /^\w*("""|'''|["'`])/.exec(this.#getText(node)) ?? []
    const spans: Span[] = []
    let start = tree.getStart(node) + openingDelimiter.length
    for (const child of tree.getNamedChildren(node)) {
      if (!INTERPOLATION_NODE_TYPES.has(tree.getType(child))) continue
      spans.push({ start, end: tree.getStart(child) })
      start = tree.getEnd(child)
    }
    return [...spans, { start, end: Math.max(start, tree.getEnd(node) - quote.length) }]
  }

  #getContent(node: number): string {
    const { start, end } = this.#getContentSpans(node).at(-1)!
    return this.#text.slice(start, end)
  }

  #getField(node: number, ...fields: string[]): number {
    for (const field of fields) {
      const child = this.#tree.findChildByField(node, field)
      if (child !== NONE) return child
    }
    return NONE
  }

  /**
   * Returns the name that identifies the expression `node`: `password` for `user.password`, `form['password']`
   * and `get('password')`.
   */
  #getName(node: number, depth = 0): string {
    if (node === NONE || depth > MAX_NAME_DEPTH) return ''
    const tree = this.#tree
    const type = tree.getType(node)
    if (this.#isString(node))
      return /^#?[\p{L}\w.:-]+$/u.test(this.#getContent(node)) ? this.#getContent(node) : ''
    if (type.endsWith('identifier') || type === 'shorthand_property_identifier_pattern')
      return this.#getText(node)
    if (MEMBER_ACCESS_NODE_TYPES.has(type))
      return this.#getName(tree.getNamedChildren(node).at(-1)!, depth + 1)
    if (SUBSCRIPT_NODE_TYPES.has(type)) {
      const key = this.#getName(tree.getNamedChildren(node).at(-1)!, depth + 1)
      return classifyName(key).sensitivity === 'none' && !this.#isString(tree.getNamedChildren(node).at(-1)!)
        ? this.#getName(tree.findFirstNamedChild(node), depth + 1)
        : key
    }
    if (CALL_NODE_TYPES.has(type)) {
      const { name, receiver, argumentList } = this.#readCall(node, depth + 1)
      const key = argumentList === NONE ? NONE : tree.findFirstNamedChild(argumentList)
      if (/^(?:trim|strip|toString|lower|toLowerCase)$/.test(name)) return this.#getName(receiver, depth + 1)
      const isLookup =
        /get|env|header|param|^(?:expect|assertThat|ofNullable|str|String)$/i.test(name) && key !== NONE
      return (isLookup && classifyName(name).sensitivity === 'none' && this.#getName(key, depth + 1)) || name
    }
    const isNamedByFirstChild =
      WRAPPER_NODE_TYPES.has(type) || /^(?:computed_property_name|generic_type|typed_parameter)$/.test(type)
    if (isNamedByFirstChild) return this.#getName(tree.findFirstNamedChild(node), depth + 1)
    return OPERATION_NODE_TYPES.has(type) && /^(?:\|\||\?\?|or)$/.test(this.#getOperator(node))
      ? this.#getName(tree.getNamedChildren(node).at(-1)!, depth + 1)
      : ''
  }

  #classifyNode(node: number): Binding {
    return classifyName(this.#getName(node))
  }

  #getOperator(node: number): string {
    return this.#tree.getType(this.#tree.getSubtreeEnd(node + 1))
  }

  #getTarget(node: number): number {
    const target = this.#getField(node, 'name', 'pattern', 'left')
    return target === NONE ? this.#tree.findFirstNamedChild(node) : target
  }

  #readCall(node: number, depth = 0): { name: string; receiver: number; argumentList: number } {
    const callee = this.#getField(node, 'function', 'constructor', 'name', 'type')
    const isMethod = MEMBER_ACCESS_NODE_TYPES.has(this.#tree.getType(callee))
    return {
      name: this.#getName(callee, depth),
      receiver: this.#tree.findChildByField(isMethod ? callee : node, 'object'),
      argumentList: this.#tree.findChildByField(node, 'arguments'),
    }
  }

  #recordDeclaration(node: number): void {
    const tree = this.#tree
    if (FUNCTION_NODE_TYPES.has(tree.getType(node)))
      this.#recordParameters(this.#getName(tree.findChildByField(node, 'name')), node)
    if (tree.getType(node) === 'class_declaration' || tree.getType(node) === 'class_definition') {
      const constructor = tree
        .getNamedChildren(tree.findChildByField(node, 'body'))
        .find((member) =>
          /^(?:constructor|__init__)$/.test(this.#getName(tree.findChildByField(member, 'name'))),
        )
      if (constructor !== undefined)
        this.#recordParameters(this.#getName(tree.findChildByField(node, 'name')), constructor)
    }
    if (!ASSIGNMENT_NODE_TYPES.has(tree.getType(node))) return
    const name = this.#getName(this.#getTarget(node))
    const value = this.#getField(node, 'value', 'right')
    if (FUNCTION_NODE_TYPES.has(tree.getType(value))) this.#recordParameters(name, value)
    this.#constants.set(name, this.#isString(value) && !this.#constants.has(name) ? value : NONE)
  }

  #recordParameters(name: string, node: number): void {
    const parameterList = this.#tree.findChildByField(node, 'parameters')
    if (!name || parameterList === NONE) return
    const names = this.#tree
      .getNamedChildren(parameterList)
      .map((parameter) => this.#getName(parameter) || this.#getName(this.#getTarget(parameter)))
    this.#parameters.set(name, /^(?:self|cls)$/.test(names[0] ?? '') ? names.slice(1) : names)
  }

  #getBinding(node: number): Binding {
    return this.#bindings.get(node) ?? UNBOUND
  }

  #bindNode(node: number, binding: Binding): void {
    if (node !== NONE && binding.sensitivity !== 'none')
      this.#bindings.set(node, selectStrongest(this.#getBinding(node), binding))
  }

  #bindChildren(node: number): void {
    const tree = this.#tree
    const type = tree.getType(node)
    const binding = this.#getBinding(node)
    while (this.#functions.length > 0 && this.#functions.at(-1)!.end <= node) this.#functions.pop()
    if (type === 'identifier') {
      if (binding.sensitivity === 'secret')
        this.#bindNode(this.#constants.get(this.#getText(node)) ?? NONE, binding)
    } else if (ASSIGNMENT_NODE_TYPES.has(type)) this.#bindAssignment(node, binding)
    else if (MAPPING_NODE_TYPES.has(type)) this.#bindMembers(tree.getNamedChildren(node), binding, UNBOUND)
    else if (CALL_NODE_TYPES.has(type)) this.#bindCall(node, binding)
    else if (OPERATION_NODE_TYPES.has(type)) this.#bindOperands(node, binding)
    else if (SEQUENCE_NODE_TYPES.has(type)) this.#bindItems(node, binding)
    else if (FUNCTION_NODE_TYPES.has(type)) this.#enterFunction(node, binding)
    else if (SWITCH_NODE_TYPES.has(type)) this.#bindCases(node)
    else if (type === 'return_statement')
      this.#bindNode(tree.findFirstNamedChild(node), this.#functions.at(-1)?.result ?? UNBOUND)
    else if (type === 'field_declaration' || type === 'formal_parameter') this.#bindValueAnnotation(node)
    else if (CONDITIONAL_NODE_TYPES.has(type)) {
      const conditionIndex = type === 'ternary_expression' ? 0 : 1
      tree
        .getNamedChildren(node)
        .forEach((child, index) => this.#bindNode(child, index === conditionIndex ? UNBOUND : binding))
    } else if (WRAPPER_NODE_TYPES.has(type) || STRING_NODE_TYPES.has(type))
      for (const child of tree.getNamedChildren(node)) this.#bindNode(child, binding)
  }

  #bindAssignment(node: number, outerBinding: Binding): void {
    const tree = this.#tree
    const target = this.#getTarget(node)
    const value = this.#getField(node, 'value', 'right')
    if (value === NONE) return
    if (!SEQUENCE_NODE_TYPES.has(tree.getType(target))) {
      const name = this.#getName(target)
      // `password.value = …` assigns the content of a ref or an input.
      const ownerBinding =
        isValueKey(name) && MEMBER_ACCESS_NODE_TYPES.has(tree.getType(target))
          ? this.#classifyNode(tree.findFirstNamedChild(target))
          : outerBinding
      return this.#bindNode(value, selectStrongest(classifyName(name), ownerBinding))
    }
    const targets = tree.getNamedChildren(target)
    const values = SEQUENCE_NODE_TYPES.has(tree.getType(value)) ? tree.getNamedChildren(value) : [value]
    values.forEach((item, index) => this.#bindNode(item, this.#classifyNode(targets[index] ?? NONE)))
  }

  /**
   * Binds the value of each key-value member in `nodes`. `parent` is the binding of the enclosing mapping or
   * call. A `value` or `default` member is also bound to the more sensitive of `subject` and the name in a
   * sibling member such as `name: 'DB_PASSWORD'`.
   */
  #bindMembers(nodes: readonly number[], parent: Binding, subject: Binding): void {
    const tree = this.#tree
    const members = nodes
      .filter((node) => MEMBER_NODE_TYPES.has(tree.getType(node)))
      .map((node) => ({
        key: this.#getName(tree.findFirstNamedChild(node)),
        value: tree.getNamedChildren(node).at(-1)!,
      }))
    const hasDefault = members.some(({ key }) => key === 'defaultValue')
    const isName = (key: string): boolean =>
      isNameKey(key) || key === 'type' || (key === 'value' && hasDefault)
    const pairBinding = members
      .filter(({ key, value }) => isName(key) && this.#isString(value))
      .map(({ value }) => classifyKeyString(this.#getContent(value)))
      .reduce(selectStrongest, subject)
    for (const { key, value } of members) {
      this.#bindNode(value, bindMember(parent, key))
      if (isValueKey(key) && !isName(key)) this.#bindNode(value, pairBinding)
    }
    for (const node of nodes) if (tree.getType(node) === 'spread_element') this.#bindNode(node, parent)
  }

  #bindCall(node: number, result: Binding): void {
    const tree = this.#tree
    const { name, receiver, argumentList } = this.#readCall(node)
    const children =
      argumentList === NONE || this.#isString(argumentList) ? [] : tree.getNamedChildren(argumentList)
    const positionalArguments = children.filter((child) => !MEMBER_NODE_TYPES.has(tree.getType(child)))
    const argumentNames = positionalArguments.map((child) => this.#classifyNode(child))
    const bindings = bindArguments({
      name,
      receiver: this.#getName(receiver),
      argumentNames,
      isKeyArgument: positionalArguments.map(
        (child) => this.#isString(child) || /^[A-Z_]+$/.test(this.#getName(child)),
      ),
      parameters: this.#parameters.get(name) ?? [],
      result,
    })
    positionalArguments.forEach((child, index) => {
      this.#bindNode(
        child,
        tree.getType(child) === 'object' ? weakenBinding(bindings[index]!) : bindings[index]!,
      )
      if (tree.getType(child) === 'object' && index > 0)
        this.#bindMembers(tree.getNamedChildren(child), UNBOUND, argumentNames[0]!)
    })
    const subject = positionalArguments
      .slice(0, 2)
      .filter((child) => this.#isString(child))
      .map((child) => this.#classifyNode(child))
    this.#bindMembers(children, result, subject.reduce(selectStrongest, UNBOUND))
    if (this.#isString(argumentList)) this.#bindNode(argumentList, result)
    // Bind the receiver too. In `"…".toCharArray()`, the receiver inherits the binding of the result. In
    // `"…".equals(password)`, the receiver is bound to the name of the argument.
    if (tree.getType(receiver) !== 'identifier') this.#bindNode(receiver, result)
    if (
      /^(?:equals|contentEquals)/.test(name) ||
      (name === 'includes' && SEQUENCE_NODE_TYPES.has(tree.getType(receiver)))
    )
      this.#bindNode(receiver, argumentNames[0] ?? UNBOUND)
  }

  #bindOperands(node: number, binding: Binding): void {
    const operands = this.#tree.getNamedChildren(node)
    const [left, right] = [operands[0] ?? NONE, operands.at(-1) ?? NONE]
    const operator = this.#getOperator(node)
    if (COMPARISON_OPERATOR_PATTERN.test(operator)) {
      if (!this.#isString(left)) this.#bindNode(right, this.#classifyNode(left))
      if (!this.#isString(right) && !operator.endsWith('in')) this.#bindNode(left, this.#classifyNode(right))
    } else if (/^(?:\|\||\?\?|or|\+|%|&&|and)$/.test(operator)) {
      if (!/&&|and/.test(operator)) this.#bindNode(left, binding)
      this.#bindNode(right, binding)
      if (/\|\||\?\?|or/.test(operator)) this.#bindNode(right, this.#classifyNode(left))
      const prefix = OPERATION_NODE_TYPES.has(this.#tree.getType(left))
        ? this.#tree.getNamedChildren(left).at(-1)!
        : left
      if (operator === '+' && this.#isString(prefix))
        this.#bindNode(right, classifyPrefix(this.#getContent(prefix)))
    }
  }

  #bindItems(node: number, binding: Binding): void {
    const items = this.#tree.getNamedChildren(node)
    // The second item of `auth=('user', '…')` is a password.
    const isLogin = items.length === 2 && /^(?:basic|http|proxy)?_?auth$/i.test(binding.name)
    items.forEach((item, index) => {
      this.#bindNode(item, isLogin && index === 1 ? classifyName('password') : binding)
      const previousItem = items[index - 1] ?? NONE
      if (!this.#isString(previousItem)) return
      const name = this.#getName(previousItem)
      const isPair =
        name.startsWith('--') || (items.length === 2 && /^(?:Authorization$|X-|[A-Z_]+$)/.test(name))
      this.#bindNode(item, isPair ? classifyName(name) : weakenBinding(classifyName(name)))
    })
  }

  #enterFunction(node: number, binding: Binding): void {
    const functionBinding = selectStrongest(
      this.#classifyNode(this.#tree.findChildByField(node, 'name')),
      binding,
    )
    const result = ACTION_VERB_PATTERN.test(splitWords(functionBinding.name)[0] ?? '')
      ? weakenBinding(functionBinding)
      : functionBinding
    this.#functions.push({ end: this.#tree.getSubtreeEnd(node), result })
    this.#bindNode(this.#tree.findChildByField(node, 'body'), result)
  }

  #bindCases(node: number): void {
    const tree = this.#tree
    const binding = this.#classifyNode(tree.findFirstNamedChild(node))
    for (const branch of tree.getNamedChildren(tree.findChildByField(node, 'body'))) {
      const label = tree.findFirstNamedChild(branch)
      this.#bindNode(
        tree.getType(label) === 'switch_label' ? tree.findFirstNamedChild(label) : label,
        binding,
      )
    }
  }

  /**
   * Binds the argument of Spring's `@Value("…")` annotation to the name of `node`. `node` is the annotated field
   * or parameter that receives the injected value.
   */
  #bindValueAnnotation(node: number): void {
    const tree = this.#tree
    const declarator = tree.findChildByField(node, 'declarator')
    const binding = this.#classifyNode(tree.findChildByField(declarator === NONE ? node : declarator, 'name'))
    const modifiers = tree.findChildByType(node, 'modifiers')
    if (binding.sensitivity === 'none' || modifiers === NONE) return
    for (const annotation of tree.getNamedChildren(modifiers)) {
      const { name, argumentList } = this.#readCall(annotation)
      if (name === 'Value' && argumentList !== NONE)
        this.#bindNode(tree.findFirstNamedChild(argumentList), binding)
    }
  }
}

/**
 * Finds all string literals in `tree`, including unbound strings. Also finds the number literals that are bound
 * to a password name. `text` is the source text of `tree`.
 */
export function findCodeLiterals(tree: SyntaxTree, text: string): Literal[] {
  return new BindingResolver(tree, text).findLiterals()
}
