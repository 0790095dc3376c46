// Generates probes for Java 8 and later. A probe only inserts text and adds no stack frame.
import { NONE } from '../syntax-tree.ts'
import {
  collapseLines,
  createNameSet,
  SENDER_COMMENT,
  toStringLiteral,
  type Channel,
  type Dialect,
  type Insertion,
  type ProbeTemplate,
} from './dialect.ts'
import type { ParsedProgram } from './program.ts'

const STATEMENT_LIST_TYPES = createNameSet('block constructor_body switch_block_statement_group')
const BRACELESS_PARENT_TYPES = createNameSet(
  'if_statement for_statement enhanced_for_statement while_statement do_statement',
)
const STATEMENT_TYPE_PATTERN = /_statement$|^local_variable_declaration$|^switch_expression$/
const DECLARATION_TYPES =
  createNameSet(`variable_declarator resource enhanced_for_statement method_declaration class_declaration
  formal_parameter catch_formal_parameter`)

function getDeclaredNames(program: ParsedProgram, node: number): number[] {
  const { tree } = program
  if (tree.getType(node) === 'import_declaration')
    return tree.findChildByType(node, 'asterisk') === NONE ? [tree.getSubtreeEnd(node) - 2] : []
  return DECLARATION_TYPES.has(tree.getType(node))
    ? [tree.findChildByField(node, 'name')].filter((name) => name !== NONE)
    : []
}

function isProbeLocation(program: ParsedProgram, node: number): boolean {
  const { tree } = program
  const parentType = tree.getType(program.getParent(node))
  const isBody =
    BRACELESS_PARENT_TYPES.has(parentType) &&
    /^(?:body|consequence|alternative)$/.test(tree.getFieldName(node))
  return (isBody || STATEMENT_LIST_TYPES.has(parentType)) && STATEMENT_TYPE_PATTERN.test(tree.getType(node))
}

/**
 * Whether the variable of `declarator` is definitely assigned at `node`. Recognises only an initializer or an
 * earlier unconditional assignment.
 */
function isDefinitelyAssigned(program: ParsedProgram, declarator: number, node: number): boolean {
  const { tree } = program
  const declaration = program.getParent(declarator)
  if (tree.getType(declaration) !== 'local_variable_declaration') return true
  if (tree.getSubtreeEnd(declaration) > node) return false
  const name = tree.getText(tree.findChildByField(declarator, 'name'))
  const isPriorAssignment = (statement: number): boolean =>
    statement < node &&
    tree.getType(statement + 1) === 'assignment_expression' &&
    tree.getText(statement + 2) === name
  const candidateStatements = program
    .getAncestors(node)
    .flatMap((ancestor) => tree.getNamedChildren(ancestor))
  return tree.findChildByField(declarator, 'value') !== NONE || candidateStatements.some(isPriorAssignment)
}

function getDeclarationScope(program: ParsedProgram, declaration: number): number {
  const type = program.tree.getType(declaration)
  if (type === 'enhanced_for_statement') return program.tree.findChildByField(declaration, 'body')
  if (type === 'catch_formal_parameter') return program.getParent(declaration)
  const [, grandparent, greatGrandparent] = program.getAncestors(declaration)
  const isVarargs = program.tree.getType(program.getParent(declaration)) === 'spread_parameter'
  return (isVarargs ? greatGrandparent : grandparent) ?? 0
}

/**
 * Finds the first of `names` that is undeclared, out of scope or unassigned at `node`. A name that the file uses
 * but never declares is assumed to be inherited or imported, and is skipped.
 */
function findUnresolvedName(
  program: ParsedProgram,
  node: number,
  names: readonly string[],
): string | undefined {
  const { tree } = program
  return names.find((name) => {
    if (/^[A-Z]|^(?:java|javax|com|org)$/.test(name)) return false
    const references = program.findNodes(
      0,
      (identifier) => tree.getType(identifier) === 'identifier' && tree.getText(identifier) === name,
    )
    const declarations = references
      .filter((identifier) => getDeclaredNames(program, program.getParent(identifier)).includes(identifier))
      .map((identifier) => program.getParent(identifier))
    if (declarations.length === 0) return references.length === 0
    const visibleDeclarations = declarations.filter((declaration) =>
      program.containsNode(getDeclarationScope(program, declaration), node),
    )
    return !visibleDeclarations.some((declaration) => isDefinitelyAssigned(program, declaration, node))
  })
}

function formatCaptures(variable: string, { captures }: ProbeTemplate): string {
  const formatCapture = ({ key, code }: ProbeTemplate['captures'][number]): string =>
    `try { if (${variable}.look()) ${variable}.saw(${key}, ${code}); } catch (Throwable _dshError) { ${variable}.saw(${key}, _dshError); } `
  return captures.map(formatCapture).join('')
}

function createLineProbe(program: ParsedProgram, statement: number, template: ProbeTemplate): Insertion[] {
  const { tree } = program
  const initCode = `new ${template.sender}(${template.idArguments})`
  const probe = template.captures.length
    ? `{ ${template.sender} _dsh = ${initCode}; ${formatCaptures('_dsh', template)}_dsh.send(); }`
    : `${initCode}.send();`
  if (STATEMENT_LIST_TYPES.has(tree.getType(program.getParent(statement))))
    return [program.createInsertionBefore(tree.getStart(statement), [probe])]
  return [
    { offset: tree.getStart(statement), lines: [`{ ${probe}`], role: 'open' },
    { offset: tree.getEnd(statement), lines: ['}'], role: 'close' },
  ]
}

function getParameters(program: ParsedProgram, node: number): number[] {
  const { tree } = program
  const parameterList = tree.findChildByField(node, 'parameters')
  return (parameterList === NONE ? [] : tree.getNamedChildren(parameterList))
    .map((parameter) =>
      tree.getType(parameter) === 'spread_parameter'
        ? tree.findChildByType(parameter, 'variable_declarator')
        : parameter,
    )
    .flatMap((parameter) => getDeclaredNames(program, parameter))
}

/**
 * Formats the declaration of a variable `name` whose type is the return type of the method `node`. Returns
 * undefined for a `void` method. An assignment to the variable applies the same conversions and type inference
 * as `return`.
 */
function formatResultDeclaration(program: ParsedProgram, node: number, name: string): string | undefined {
  const { tree } = program
  const type = tree.findChildByField(node, 'type')
  if (type === NONE || tree.getType(type) === 'void_type') return undefined
  const returnType = program.getRawText(type) + program.getRawText(tree.findChildByField(node, 'dimensions'))
  const isNumber = /^(?:byte|short|char|int|long|float|double)$/.test(returnType)
  const defaultValue = returnType === 'boolean' ? 'false' : isNumber ? '0' : 'null'
  return `${returnType.replace(/\/\*[^]*?\*\/|\/\/.*/g, '').replace(/[ \t\r\n]+/g, ' ')} ${name} = ${defaultValue}; `
}

function createSymbolProbe(
  program: ParsedProgram,
  node: number,
  template: ProbeTemplate,
): ReturnType<Dialect['createSymbolProbe']> {
  const { tree } = program
  const { sender, variable } = template
  const body = tree.findChildByField(node, 'body')
  const parameterCaptures = getParameters(program, node).map(
    (name) => `.see(${toStringLiteral(program.getDecodedText(name))}, ${program.getRawText(name)})`,
  )
  const initCode = `${sender} ${variable} = new ${sender}(${template.idArguments})${parameterCaptures.join('')}; `
  const enterCode = `${initCode}${formatCaptures(variable, template)}${variable}.enter(); `
  const end = tree.getEnd(body) - 1
  const firstStatement = tree
    .getNamedChildren(body)
    .find((statement) => tree.getType(statement) !== 'explicit_constructor_invocation')
  if (firstStatement === undefined)
    return { insertions: [program.createInsertionBefore(end, [`${enterCode}${variable}.leave(null);`])] }
  const resultVariable = `${variable}Result`
  const declaration = formatResultDeclaration(program, node, resultVariable)
  const resultInsertions = program
    .findNodesInFunction(node, 'return_statement')
    .filter((statement) => tree.findFirstNamedChild(statement) !== NONE)
    .map((statement): Insertion => ({
      offset: tree.getStart(tree.findFirstNamedChild(statement)),
      lines: [`${resultVariable} =`],
      role: 'lone',
    }))
  const catchClause = `catch (Throwable _dshError) { ${variable}.fail(_dshError); throw _dshError; }`
  const leaveCode = `} ${catchClause} finally { ${variable}.leave(${declaration ? resultVariable : 'null'}); }`
  const openInsertion = program.createInsertionBefore(
    tree.getStart(firstStatement),
    [`${enterCode}${declaration ?? ''}try {`],
    'open',
  )
  return {
    insertions: [
      openInsertion,
      ...resultInsertions,
      program.createInsertionBefore(end, [leaveCode], 'close'),
    ],
  }
}

/**
 * Generates the sender class. `java.lang` names are fully qualified, since the file may import another `String`,
 * `Object` or `System`.
 */
function createSender(program: ParsedProgram, name: string, { round, senders }: Channel): Insertion[] {
  const code = collapseLines(`
    final class ${name} {
      private static final ThreadLocal<Object> CAPTURE_GUARD = new ThreadLocal<Object>();
      private final String id, hypothesis;
      private final java.util.List<Object> data = new java.util.ArrayList<Object>();
      private long startNanos; private boolean hasFailed;
      ${name}(String id) { this(id, null); }
      ${name}(String id, String hypothesis) { this.id = id; this.hypothesis = hypothesis; }
      ${name} see(String key, Object value) { data.add(key); data.add(value); return this; }
      boolean look() { if (CAPTURE_GUARD.get() != null) return false; CAPTURE_GUARD.set(this); return true; }
      void saw(String key, Object value) { CAPTURE_GUARD.remove(); see(key, value); }
      void send() { postRecord(null, null, data.toArray()); }
      void enter() { postRecord("enter", null, data.toArray()); startNanos = System.nanoTime(); }
      void fail(Throwable error) { hasFailed = true; postRecord("throw", "error", "error", error, "ms", getElapsedMs()); }
      void leave(Object result) { if (!hasFailed) postRecord("return", null, "result", result, "ms", getElapsedMs()); }
      private double getElapsedMs() { return (System.nanoTime() - startNanos) / 1000 / 1000.0; }
      private void postRecord(String msg, String level, Object... values) {
        if (CAPTURE_GUARD.get() != null) return;
        java.util.Map<String, Object> extra = new java.util.HashMap<String, Object>();
        extra.put("round", ${round});
        if (hypothesis != null) extra.put("hypothesis", hypothesis);
        if (msg != null) extra.put("msg", msg);
        if (level != null) extra.put("level", level);
        ${name}Sender.send(id, extra, values); } }`).replace(
    /\b(?:String|Object|System|ThreadLocal|Throwable)\b/g,
    'java.lang.$&',
  )
  return [
    program.createInsertionAtEnd(program.scripts[0]!, [
      `// ${SENDER_COMMENT}`,
      code,
      senders.java(`${name}Sender`),
    ]),
  ]
}

export const javaDialect: Dialect = {
  types: {
    container: new Set([...STATEMENT_LIST_TYPES, 'program', 'class_body']),
    function: createNameSet(
      'method_declaration constructor_declaration compact_constructor_declaration lambda_expression',
    ),
    class: createNameSet('class_declaration interface_declaration enum_declaration record_declaration'),
    import: createNameSet('import_declaration'),
    jump: createNameSet(
      'return_statement throw_statement break_statement continue_statement yield_statement assert_statement',
    ),
    assignment: createNameSet('assignment_expression update_expression'),
    call: createNameSet('method_invocation'),
    access: createNameSet('field_access array_access'),
    suspension: new Set(),
  },
  hasBlockComments: true,
  getDeclaredNames,
  wrapExpression: (code) => `class Capture { Object value = (${code}); }`,
  // The name includes the file name, since sender classes must be unique within a package.
  getSenderName: (label, file) =>
    `_dsh_${label}_${/([^/\\]*)\.java$/i.exec(file)![1]!.replace(/\W/g, (character) => character.charCodeAt(0).toString(16))}`,
  isProbeLocation,
  findUnresolvedName,
  createLineProbe,
  createSymbolProbe,
  createSender,
}
