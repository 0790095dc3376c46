// Generates probes for JavaScript and TypeScript. A probe only inserts text and adds no stack frame or `await`.
import { NONE } from '../syntax-tree.ts'
import {
  createNameSet,
  SENDER_COMMENT,
  type Channel,
  type Dialect,
  type Insertion,
  type ProbeTemplate,
} from './dialect.ts'
import { generateSenderCode } from './javascript-sender.ts'
import type { ParsedProgram, Script } from './program.ts'

const STATEMENT_LIST_TYPES = createNameSet('program statement_block switch_case switch_default')
const BRACELESS_PARENT_TYPES = createNameSet(
  'if_statement else_clause for_statement for_in_statement while_statement do_statement',
)
const NON_EXECUTABLE_TYPES = createNameSet(
  'import_statement empty_statement statement_block function_signature',
)
const BINDING_NAME_TYPES = createNameSet('identifier shorthand_property_identifier_pattern')
/**
 * Node types whose TypeScript type does not depend on the contextual type. Identifiers are excluded, since a
 * variable of a generic type is narrowed by its contextual type.
 */
const CONTEXT_FREE_TYPES = createNameSet(
  'unary_expression update_expression as_expression string number true false null undefined regex',
)
const TYPE_TRANSPARENT_TYPES = createNameSet(
  'parenthesized_expression non_null_expression ternary_expression await_expression',
)
const TS_IGNORE_DIRECTIVE = '// @ts-ignore'

export function isTypeScript(file: string, scripts: readonly Script[]): boolean {
  return /\.[cm]?tsx?$/i.test(file) || scripts.some(({ attributes }) => /\blang=.?ts/.test(attributes))
}

function findBindingNames(program: ParsedProgram, pattern: number): number[] {
  const { tree } = program
  const isNonBinding = (node: number): boolean =>
    /^(?:right|value|type|key|decorator)$/.test(tree.getFieldName(node)) &&
    !(tree.getFieldName(node) === 'value' && tree.getType(program.getParent(node)) === 'pair_pattern')
  const isName = (node: number): boolean =>
    BINDING_NAME_TYPES.has(tree.getType(node)) && (node === pattern || !isNonBinding(node))
  return program.findNodes(pattern, isName, isNonBinding)
}

function getParameters(program: ParsedProgram, node: number): number[] {
  const { tree } = program
  return findBindingNames(
    program,
    Math.max(tree.findChildByField(node, 'parameters'), tree.findChildByField(node, 'parameter')),
  )
}

function getDeclaredNames(program: ParsedProgram, node: number): number[] {
  const { tree } = program
  switch (tree.getType(node)) {
    case 'variable_declarator':
      return findBindingNames(program, tree.findChildByField(node, 'name'))
    case 'for_in_statement':
      return findBindingNames(program, tree.findChildByField(node, 'left'))
    case 'import_statement':
      return program.findNodes(
        node,
        (name) => tree.getType(name) === 'identifier' && tree.getType(name + 1) !== 'as',
      )
    case 'function_declaration':
    case 'function_signature':
    case 'class_declaration':
      return [tree.findChildByField(node, 'name')]
    default:
      return []
  }
}

function isDirective({ tree }: ParsedProgram, node: number): boolean {
  return tree.getType(node) === 'expression_statement' && tree.getType(node + 1) === 'string'
}

/**
 * Matches functions whose arguments cannot access the file's sender function. For example, the callback of
 * `page.evaluate` runs in a browser, and the factory of `jest.mock` is hoisted.
 */
const DETACHED_CALLEE_PATTERN =
  /^(?:define(?:Props|Emits|Options|Model)|withDefaults|jest\.mock)$|\.(?:evaluate(?:All|Handle|OnNewDocument)?|\$\$?eval|addInitScript|waitForFunction|execute(?:Async)?Script)$/

function isDetached(program: ParsedProgram, node: number): boolean {
  const { tree } = program
  const isDetachedArgumentList = (ancestor: number): boolean =>
    tree.getType(ancestor) === 'arguments' &&
    DETACHED_CALLEE_PATTERN.test(tree.getText(program.getParent(ancestor) + 1))
  return program.getAncestors(node).some(isDetachedArgumentList)
}

function isProbeLocation(program: ParsedProgram, node: number): boolean {
  const { tree } = program
  const parentType = tree.getType(program.getParent(node))
  const type = tree.getType(node)
  if (parentType === 'arrow_function') return tree.getFieldName(node) === 'body' && type !== 'statement_block'
  if (
    !STATEMENT_LIST_TYPES.has(parentType) &&
    !(BRACELESS_PARENT_TYPES.has(parentType) && tree.getFieldName(node) !== 'initializer')
  )
    return false
  const declarationType =
    type === 'export_statement' ? tree.getType(tree.findChildByField(node, 'declaration')) : type
  if (/^(?:lexical|variable)_declaration$/.test(declarationType)) return true
  if (type === 'export_statement') return tree.findChildByField(node, 'value') !== NONE
  return type.endsWith('_statement') && !NON_EXECUTABLE_TYPES.has(type) && !isDirective(program, node)
}

/**
 * Creates an insertion of `lines` above the leading comments of `node`. A comment such as `@ts-expect-error`
 * applies to the next line, so it must stay adjacent to `node`.
 */
function createInsertionAbove(
  program: ParsedProgram,
  node: number,
  lines: readonly string[],
  role?: Insertion['role'],
): Insertion {
  const { tree } = program
  let offset = tree.getStart(node)
  const previousCommentIndex = tree.comments.findLastIndex(({ end }) => end <= offset)
  for (let index = previousCommentIndex; index >= 0; index--) {
    const { start, end } = tree.comments[index]!
    if (/\S/.test(program.raw.slice(end, offset)) || program.getIndent(start) === undefined) break
    // Do not insert above the file's first comment, which may be a pragma. Do not insert above a `dsh-debug:`
    // marker either, since a marker must stay adjacent to the code it marks.
    if (!/\S/.test(tree.source.slice(0, start)) || program.raw.slice(start, end).includes('dsh-debug:')) break
    offset = start
  }
  return program.createInsertionBefore(offset, lines, role)
}

/**
 * Formats the code that evaluates each capture in its own `try` block. A closure is not used, since it would
 * lose type narrowing and make TypeScript reject an untyped `let x`.
 */
function formatCaptures(variable: string, { captures }: ProbeTemplate): string {
  const formatCapture = ({ key, code }: ProbeTemplate['captures'][number]): string =>
    `try { if (${variable}.look()) ${variable}.see(${key}, ${code}) } catch (error) { ${variable}.see(${key}, error) } `
  return captures.map(formatCapture).join('')
}

function suppressTypeErrors(program: ParsedProgram, template: ProbeTemplate, code: string): string[] {
  return template.captures.length > 0 && isTypeScript(program.file, program.scripts)
    ? [TS_IGNORE_DIRECTIVE, code]
    : [code]
}

function createWrappingInsertions(
  { tree }: ParsedProgram,
  node: number,
  openingLines: readonly string[],
  closingCode: string,
): Insertion[] {
  return [
    { offset: tree.getStart(node), lines: openingLines, role: 'open' },
    { offset: tree.getEnd(node), lines: [closingCode], role: 'close' },
  ]
}

function createLineProbe(program: ParsedProgram, statement: number, template: ProbeTemplate): Insertion[] {
  if (isDetached(program, statement)) return []
  const initCode = `${template.sender}(${template.idArguments})`
  const probe = template.captures.length
    ? `{ const _dsh = ${initCode}; ${formatCaptures('_dsh', template)}_dsh.send() }`
    : `${initCode}.send();`
  const parentType = program.tree.getType(program.getParent(statement))
  if (STATEMENT_LIST_TYPES.has(parentType))
    return [createInsertionAbove(program, statement, suppressTypeErrors(program, template, probe))]
  if (parentType !== 'arrow_function')
    return createWrappingInsertions(
      program,
      statement,
      suppressTypeErrors(program, template, `{ ${probe}`),
      '}',
    )
  return createWrappingInsertions(
    program,
    statement,
    suppressTypeErrors(program, template, `((() => { ${probe} })(),`),
    ')',
  )
}

function hasContextFreeType(program: ParsedProgram, node: number): boolean {
  const { tree } = program
  const type = tree.getType(node)
  const isLogical =
    type === 'binary_expression' && /^(?:&&|\|\||\?\?)$/.test(tree.getType(tree.getSubtreeEnd(node + 1)))
  if (isLogical || TYPE_TRANSPARENT_TYPES.has(type))
    return tree.getNamedChildren(node).every((part) => hasContextFreeType(program, part))
  // Treat a call such as `isUser(x)` as context-free, since wrapping a type guard in another call would disable
  // type narrowing.
  if (type === 'call_expression') return /(?:^|\.)is[A-Z]\w*$/.test(tree.getText(node + 1))
  return type === 'binary_expression' || CONTEXT_FREE_TYPES.has(type)
}

/**
 * Formats the declared return type of `node` as a type argument. Returns an empty string unless each `return` is
 * checked against exactly that type.
 */
function formatReturnTypeArgument(program: ParsedProgram, node: number): string {
  const { tree } = program
  const annotation = tree.findChildByField(node, 'return_type')
  const isSynchronous =
    tree.findChildByType(node, 'async') === NONE && tree.findChildByType(node, '*') === NONE
  const type =
    tree.getType(annotation) === 'type_annotation'
      ? program.getRawText(tree.findFirstNamedChild(annotation))
      : ''
  return isSynchronous && type && !/[\n/]/.test(type) ? `<${type.startsWith('<') ? `(${type})` : type}>` : ''
}

/**
 * Returns the code to insert around `value`, a return value of the function `node`, to record the value in the
 * probe object `variable`. The code is normally an assignment. If an assignment would lose TypeScript's
 * contextual type, the code calls the generic `keep` method instead.
 */
function getResultWrapper(
  program: ParsedProgram,
  node: number,
  value: number,
  variable: string,
): { open: string; close: string } {
  const isExact = formatReturnTypeArgument(program, node) !== '' || hasContextFreeType(program, value)
  return isTypeScript(program.file, program.scripts) && !isExact
    ? { open: `${variable}.keep(`, close: ')' }
    : { open: `${variable}.result =`, close: '' }
}

function createResultInsertions(program: ParsedProgram, node: number, variable: string): Insertion[] {
  const { tree } = program
  return program.findNodesInFunction(node, 'return_statement').flatMap((statement): Insertion[] => {
    let value = tree.findFirstNamedChild(statement)
    if (value === NONE) return []
    while (tree.getType(value) === 'sequence_expression') value = tree.getNamedChildren(value).at(-1)!
    const { open, close } = getResultWrapper(program, node, value, variable)
    return close
      ? createWrappingInsertions(program, value, [open], close)
      : [{ offset: tree.getStart(value), lines: [open], role: 'lone' }]
  })
}

/**
 * Whether wrapping `statements` in a block would be a syntax error: inside a block, a function cannot share its
 * name with a `var` or another function.
 */
function isFunctionScopeRequired(
  program: ParsedProgram,
  node: number,
  statements: readonly number[],
): boolean {
  const { tree } = program
  const functionNames = statements
    .filter((statement) => tree.getType(statement).endsWith('function_declaration'))
    .map((statement) => tree.getText(tree.findChildByField(statement, 'name')))
  if (functionNames.length === 0) return false
  const variables = program
    .findNodesInFunction(node, 'variable_declaration')
    .flatMap((declaration) =>
      tree.getNamedChildren(declaration).flatMap((declarator) => getDeclaredNames(program, declarator)),
    )
  const variableNames = new Set(
    [...variables, ...getParameters(program, node)].map((name) => tree.getText(name)),
  )
  return (
    new Set(functionNames).size < functionNames.length ||
    functionNames.some((name) => variableNames.has(name))
  )
}

function createSymbolProbe(
  program: ParsedProgram,
  node: number,
  template: ProbeTemplate,
): ReturnType<Dialect['createSymbolProbe']> {
  if (isDetached(program, node)) return { insertions: [] }
  const { tree } = program
  const { variable } = template
  const body = tree.findChildByField(node, 'body')
  const parameterNames = getParameters(program, node).map((name) => program.getRawText(name))
  const initCode = `const ${variable} = ${template.sender}${formatReturnTypeArgument(program, node)}(${template.idArguments}); ${formatCaptures(variable, template)}`
  const enterCode = `${initCode}${variable}.enter(${parameterNames.length > 0 ? `{ ${parameterNames.join(', ')} }` : ''});`
  const isAsync = tree.findChildByType(node, 'async') !== NONE
  const leaveCode = `} catch (error) { ${variable}.fail(error); throw error } finally { ${variable}.leave(${isAsync || ''}) }`
  if (tree.getType(body) !== 'statement_block') {
    const { open, close } = getResultWrapper(program, node, body, variable)
    const openingLines = suppressTypeErrors(program, template, `{ ${enterCode} try { return ${open}`)
    return {
      insertions: createWrappingInsertions(
        program,
        body,
        openingLines,
        `${close} ${leaveCode} }`.trimStart(),
      ),
    }
  }
  const bodyStatements = tree.getNamedChildren(body)
  // TypeScript requires `super(…)` at the top level of a constructor.
  const superCallIndex = bodyStatements.findIndex((statement) => /^super\s*\(/.test(tree.getText(statement)))
  const statements = bodyStatements
    .slice(superCallIndex + 1)
    .filter((statement) => !isDirective(program, statement))
  const end = tree.getEnd(body) - 1
  const [firstStatement] = statements
  if (firstStatement === undefined) {
    const lines = suppressTypeErrors(
      program,
      template,
      `; ${enterCode} ${variable}.leave();`.slice(bodyStatements.length > 0 ? 0 : 2),
    )
    return { insertions: [program.createInsertionBefore(end, lines)] }
  }
  if (isFunctionScopeRequired(program, node, statements))
    return {
      insertions: [
        createInsertionAbove(program, firstStatement, suppressTypeErrors(program, template, enterCode)),
      ],
      isEntryOnly: true,
    }
  const resultInsertions = createResultInsertions(program, node, variable).filter(
    ({ offset }) => offset > tree.getStart(firstStatement),
  )
  const open = createInsertionAbove(
    program,
    firstStatement,
    suppressTypeErrors(program, template, `${enterCode} try {`),
    'open',
  )
  return { insertions: [open, ...resultInsertions, program.createInsertionBefore(end, [leaveCode], 'close')] }
}

function createSender(
  program: ParsedProgram,
  name: string,
  channel: Channel,
  probeOffsets: readonly number[],
): Insertion[] {
  const probedScripts = program.scripts.filter(({ start, end }) =>
    probeOffsets.some((offset) => start <= offset && offset <= end),
  )
  // If both scripts of a Vue component have probes, insert the sender only into the plain `<script>`. `<script
  // setup>` can access the plain script's declarations.
  const isShared = probedScripts.length > 1 && !/\.html?$/i.test(program.file)
  const targetScripts = isShared
    ? probedScripts.filter(({ attributes }) => !/\bsetup\b/.test(attributes)).slice(0, 1)
    : probedScripts
  const code = generateSenderCode(name, channel, isTypeScript(program.file, program.scripts))
  const lines = [`/* eslint-disable */ // ${SENDER_COMMENT}`, '// prettier-ignore', TS_IGNORE_DIRECTIVE, code]
  return targetScripts.map((script) => program.createInsertionAtEnd(script, lines))
}

export const javascriptDialect: Dialect = {
  types: {
    container: new Set([...STATEMENT_LIST_TYPES, 'class_body', 'jsx_element']),
    function:
      createNameSet(`function_declaration function_expression generator_function_declaration generator_function
      arrow_function method_definition`),
    class: createNameSet('class_declaration abstract_class_declaration class'),
    import: createNameSet('import_statement'),
    jump: createNameSet(
      'return_statement throw_statement break_statement continue_statement export_statement',
    ),
    assignment: createNameSet('assignment_expression augmented_assignment_expression update_expression'),
    call: createNameSet('call_expression'),
    access: createNameSet('member_expression subscript_expression non_null_expression'),
    suspension: createNameSet('await_expression yield_expression'),
  },
  hasBlockComments: true,
  getDeclaredNames,
  wrapExpression: (code) => `async function* capture() { return (${code}) }`,
  getSenderName: (label) => `_dsh_${label}`,
  isProbeLocation,
  createLineProbe,
  createSymbolProbe,
  createSender,
}
