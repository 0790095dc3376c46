// Determines whether each span between probe markers contains only probe code. Such a span can be removed without
// confirmation.
import { NONE, type Span } from '../syntax-tree.ts'
import { getSideEffect } from './effects.ts'
import type { ParsedProgram } from './program.ts'

export interface SpanClassification {
  /**
   * `probes` means that the span contains only probe code. `holds-code` means that the span contains user code.
   * `needed` means that code outside the span depends on the span.
   */
  readonly verdict: 'probes' | 'holds-code' | 'needed'
  /** The complete probe statements in the span that no other code depends on. */
  readonly probes: readonly Span[]
  /** The names that the span declares for other probes. */
  readonly names: readonly string[]
  /** Whether removing the span would leave a Python block empty. */
  readonly isWholeBody: boolean
}

const STUB_PATTERN = /dsh_?probe|\b_dsh(?:\b|_)/i
const TASK_ADDRESS_PATTERN = /dsh-debug-mode|debug-mode[\\/]+tasks|probe\.(?:node\.cjs|browser\.js)/
const NO_OP_PATTERN = /^(?:pass|;|\.\.\.|["']use strict["'];?|\{\s*\}|(?:global|nonlocal)\s.*)$/
const PRINT_CALL_PATTERN = /^(?:console\.\w+|print|System\.(?:out|err)\.print\w*|traceback\.print_exc)\(/
const FIRST_PARAMETER_PATTERN = /^(?:async |function)?[\s(]*(\w+)/
const DRAIN_CALL_PATTERN = /^\w+\.(?:text|json|arrayBuffer|resume)\(\)$/

/** Returns the outermost nodes inside a span, excluding the surrounding punctuation. */
function findOutermostNodes(program: ParsedProgram, { start, end }: Span): number[] {
  const { tree } = program
  const isInside = (node: number): boolean =>
    node > 0 && start <= tree.getStart(node) && tree.getEnd(node) <= end && !isPythonBlock(program, node)
  const isOutside = (node: number): boolean => tree.getEnd(node) <= start || end <= tree.getStart(node)
  const nodes = program
    .findNodes(0, isInside, (node) => isInside(node) || isOutside(node))
    .filter((node) => tree.getText(node).trim() !== '')
  // Drop a leading `;` before `(` or `[`. In semicolon-free style, that `;` terminates the previous statement.
  const hasLeadingSemicolon =
    nodes.length > 1 && tree.getType(nodes[0]!) === ';' && /^[([]/.test(tree.getText(nodes[1]!))
  return hasLeadingSemicolon ? nodes.slice(1) : nodes
}

const isPythonBlock = (program: ParsedProgram, node: number): boolean =>
  !program.dialect.hasBlockComments && program.hasCategory('container', node)

class ProbeClassifier {
  private readonly program: ParsedProgram
  private readonly spans: readonly Span[]
  private readonly declarationsByName = new Map<string, number[]>()
  /** The variables whose values refer, directly or indirectly, to a probe stub or to the task's URL or directory. */
  private readonly probeVariables = new Set<string>()
  private readonly referencesByName = new Map<string, number[]>()

  constructor(program: ParsedProgram, spans: readonly Span[], roots: readonly number[]) {
    this.program = program
    this.spans = spans
    const { tree, dialect } = program
    for (const node of roots.flatMap((statementRoot) => program.findNodes(statementRoot, () => true)))
      for (const name of dialect.getDeclaredNames(program, node))
        this.declarationsByName.set(tree.getText(name), [
          ...(this.declarationsByName.get(tree.getText(name)) ?? []),
          node,
        ])
    if (this.declarationsByName.size === 0) return
    for (const name of this.declarationsByName.keys()) this.referencesByName.set(name, [])
    for (const node of program.findNodes(0, (candidate) => program.isVariable(candidate)))
      this.referencesByName.get(tree.getText(node))?.push(node)
    for (const node of roots.flatMap((statementRoot) =>
      program.findNodes(statementRoot, (candidate) => program.hasCategory('assignment', candidate)),
    )) {
      const scriptVariable = /^(\w+)\.src\s*=/.exec(tree.getText(node))?.[1] ?? ''
      if (this.declarationsByName.has(scriptVariable) && this.hasMatchingToken(node, TASK_ADDRESS_PATTERN))
        this.probeVariables.add(scriptVariable)
    }
    for (let previousSize = -1; previousSize < this.probeVariables.size;) {
      previousSize = this.probeVariables.size
      for (const [name, nodes] of this.declarationsByName)
        if (nodes.some((node) => this.hasProbeReference(this.getDeclaredValue(node))))
          this.probeVariables.add(name)
    }
  }

  /**
   * Returns the node that contains the value of `declaration`, which is normally `declaration` itself. For `log`
   * in `open(…) as log`, returns the whole `as` expression. For a loop variable, returns `NONE`.
   */
  private getDeclaredValue(declaration: number): number {
    const type = this.program.tree.getType(declaration)
    if (/for_/.test(type)) return NONE
    return type === 'as_pattern_target' ? this.program.getParent(declaration) : declaration
  }

  private isMarked(node: number): boolean {
    const offset = this.program.tree.getStart(node)
    return this.spans.some(({ start, end }) => start <= offset && offset < end)
  }

  /** Whether a token under `node` matches `pattern`. Comments are not tokens. */
  private hasMatchingToken(node: number, pattern: RegExp): boolean {
    const { tree } = this.program
    return (
      this.program.findNodes(
        node,
        (candidate) => tree.isLeaf(candidate) && pattern.test(tree.getText(candidate)),
      ).length > 0
    )
  }

  private hasProbeReference(node: number): boolean {
    const { program } = this
    const isProbeVariable = (candidate: number): boolean =>
      program.isVariable(candidate) && this.probeVariables.has(program.tree.getText(candidate))
    return (
      this.hasMatchingToken(node, STUB_PATTERN) ||
      this.hasMatchingToken(node, TASK_ADDRESS_PATTERN) ||
      program.findNodes(node, isProbeVariable).length > 0
    )
  }

  /** Whether `target` is state that belongs to probes. Returns false if `target` may be an alias of user state. */
  private isProbeState(target: number): boolean {
    const { program } = this
    const { tree } = program
    if (this.hasMatchingToken(target, /^_*dsh/i)) return true
    // The inlined browser stub assigns itself to `module.exports`.
    if (tree.getText(target) === 'module.exports')
      return this.hasMatchingToken(program.getParent(target), STUB_PATTERN)
    const root = program.getChainRoot(target)
    const declarations = this.declarationsByName.get(tree.getText(root))
    if (!declarations) return false
    const isAlias = (declaration: number): boolean => {
      const value = Math.max(
        tree.findChildByField(declaration, 'value'),
        tree.findChildByField(declaration, 'right'),
      )
      return (
        this.getDeclaredValue(declaration) === NONE ||
        tree.getType(value) === 'identifier' ||
        program.hasCategory('access', value)
      )
    }
    const isRebinding = root === target && program.hasCategory('assignment', program.getParent(target))
    const isImported = declarations.some((declaration) => program.hasCategory('import', declaration))
    return (
      isRebinding ||
      this.probeVariables.has(tree.getText(root)) ||
      !(isImported || declarations.some(isAlias))
    )
  }

  private isDeclaration(statement: number): boolean {
    const { tree, dialect } = this.program
    if (/^(?:lexical|(?:local_)?variable|field|ambient)_declaration$/.test(tree.getType(statement)))
      return true
    const isBinding =
      tree.getType(statement + 1) === 'assignment' || tree.getType(statement) === 'decorated_definition'
    if (/for_/.test(tree.getType(statement))) return false
    const nodes = isBinding ? tree.getNamedChildren(statement) : [statement]
    return nodes.some((node) => dialect.getDeclaredNames(this.program, node).length > 0)
  }

  /**
   * Whether `node` is a function or class that only probes can call, or is an inlined sender. The body of such a
   * definition is not checked for side effects.
   */
  private isProbeOnlyDefinition(node: number): boolean {
    const { program } = this
    const { tree, dialect } = program
    if (!program.hasCategory('function', node) && !program.hasCategory('class', node)) return false
    const parent = program.getParent(node)
    if (
      dialect.getDeclaredNames(program, node).length > 0 ||
      dialect.getDeclaredNames(program, parent).length > 0
    )
      return true
    if (program.hasCategory('assignment', parent)) return this.isProbeState(tree.findFirstNamedChild(parent))
    const statement = program
      .getAncestors(node)
      .find((candidate) => program.hasCategory('container', program.getParent(candidate)))!
    return (
      tree.getType(parent) === 'parenthesized_expression' &&
      this.hasMatchingToken(statement, TASK_ADDRESS_PATTERN)
    )
  }

  private isStatement(node: number): boolean {
    const { program } = this
    const isContainerChild =
      program.hasCategory('container', program.getParent(node)) && program.tree.getFieldName(node) !== 'value'
    return program.tree.isNamed(node) && (isContainerChild || program.dialect.isProbeLocation(program, node))
  }

  /** Whether `node` reads the HTTP response of a sent record, or prints the error of a failed send. */
  private isResponseHandling(node: number, statementRoot: number): boolean {
    const { program } = this
    const { tree } = program
    const text = tree.getText(node).replace(/;$/, '')
    if (!PRINT_CALL_PATTERN.test(text) && !DRAIN_CALL_PATTERN.test(text)) return false
    return program.getAncestors(node).some((candidate) => {
      if (candidate <= statementRoot) return false
      const parent = program.getParent(candidate)
      if (/^(?:catch|except)_clause$/.test(tree.getType(candidate)))
        return PRINT_CALL_PATTERN.test(text) && this.hasProbeReference(parent)
      if (!program.hasCategory('function', candidate) || tree.getType(parent) !== 'arguments') return false
      const isReply =
        PRINT_CALL_PATTERN.test(text) ||
        FIRST_PARAMETER_PATTERN.exec(tree.getText(candidate))?.[1] === text.split('.')[0]
      const siblingNodes = [
        tree.findFirstNamedChild(program.getParent(parent)),
        ...tree.getNamedChildren(parent).filter((relatedNode) => relatedNode !== candidate),
      ]
      return isReply && siblingNodes.some((relatedNode) => this.hasProbeReference(relatedNode))
    })
  }

  private isProbeNode(node: number, statementRoot: number): boolean {
    const { program } = this
    const { tree } = program
    if (
      (this.isStatement(node) || program.hasCategory('call', node)) &&
      this.isResponseHandling(node, statementRoot)
    )
      return true
    const isInCallback = program
      .getAncestors(node)
      .some((candidate) => candidate >= statementRoot && program.hasCategory('function', candidate))
    if (program.hasCategory('jump', node))
      return (
        isInCallback &&
        program
          .findNodes(node, (candidate) => program.hasCategory('call', candidate))
          .every((call) => this.hasProbeReference(call))
      )
    const effect = getSideEffect(program, node)
    if (effect && !(effect.target !== NONE && this.isProbeState(effect.target)))
      return program.hasCategory('call', node) && this.isSendCall(node)
    if (
      !this.isStatement(node) ||
      effect ||
      this.hasProbeReference(node) ||
      NO_OP_PATTERN.test(tree.getText(node))
    )
      return true
    if (tree.getType(node) === 'export_statement') return false
    if (program.hasCategory('import', node))
      return this.getDeclaredNames(node).length > 0 || tree.getText(node).includes('*')
    if (this.isDeclaration(node))
      return this.getDeclaredNames(node).every((name) => this.isUsedByProbes(name))
    const value = tree.getType(node) === 'expression_statement' ? tree.findFirstNamedChild(node) : node
    if (program.hasCategory('call', value)) return this.isProbeState(value)
    // Nested statements and assignments are classified individually.
    const hasNestedStatements =
      program.findNodes(node, (candidate) => candidate !== node && this.isStatement(candidate)).length > 0
    return (
      hasNestedStatements ||
      program.hasCategory('assignment', value) ||
      !this.hasMatchingToken(value, /^\(|^new$/)
    )
  }

  /** Whether `call` sends a probe record, or only prepares the request or data for an enclosing send call. */
  private isSendCall(call: number): boolean {
    const { program } = this
    const { target } = getSideEffect(program, call)!
    const hasVariableReceiver =
      target !== NONE && /^(?:this|self|[a-z_]\w*)$/.test(program.tree.getText(program.getChainRoot(target)))
    const isLoadCall = /^(?:require|import|open)\b/.test(program.tree.getText(call))
    const enclosingCalls = program
      .getAncestors(call)
      .filter((candidate) => program.hasCategory('call', candidate) && this.isMarked(candidate))
    return (
      isLoadCall ||
      this.hasProbeReference(call) ||
      (!hasVariableReceiver &&
        target !== NONE &&
        enclosingCalls.some((candidate) => this.hasProbeReference(candidate)))
    )
  }

  private isUsedByProbes(nameNode: number): boolean {
    return (
      this.referencesByName
        .get(this.program.tree.getText(nameNode))
        ?.some((candidate) => candidate !== nameNode && this.isMarked(candidate)) ?? true
    )
  }

  isProbe(statementRoot: number): boolean {
    const { program } = this
    const nodes = program.findNodes(
      statementRoot,
      () => true,
      (node) => this.isProbeOnlyDefinition(node),
    )
    return (this.isProbeOnlyDefinition(statementRoot) ? [statementRoot] : nodes).every((node) =>
      this.isProbeNode(node, statementRoot),
    )
  }

  /** Returns the names that `statementRoot` declares, excluding those in nested functions and classes. */
  getDeclaredNames(statementRoot: number): number[] {
    const { program } = this
    const isScope = (node: number): boolean =>
      program.hasCategory('function', node) || program.hasCategory('class', node)
    const nodes = isScope(statementRoot)
      ? [statementRoot]
      : program.findNodes(statementRoot, () => true, isScope)
    return nodes.flatMap((node) => program.dialect.getDeclaredNames(program, node))
  }

  isNeeded(statementRoot: number): boolean {
    const { program } = this
    const { tree, dialect } = program
    return this.getDeclaredNames(statementRoot).some((name) => {
      const text = tree.getText(name)
      const isScope = (candidate: number): boolean =>
        (dialect.hasBlockComments
          ? program.hasCategory('container', candidate)
          : program.hasCategory('function', candidate)) && !this.isVar(name, candidate)
      const ancestors = program.getAncestors(name).slice(1)
      const scope =
        (program.hasCategory('import', statementRoot) && dialect.hasBlockComments
          ? 0
          : ancestors.find(isScope)) ?? 0
      const unmarkedReferences = (this.referencesByName.get(text) ?? []).filter(
        (candidate) => !this.isMarked(candidate),
      )
      const isImport = (candidate: number): boolean =>
        program.getAncestors(candidate).some((relatedNode) => program.hasCategory('import', relatedNode))
      // The probe's import is not needed if user code imports the same name itself.
      if (
        isImport(name) &&
        unmarkedReferences.some((candidate) => isImport(candidate) && this.isVisibleAt(candidate, name))
      )
        return false
      return unmarkedReferences.some(
        (candidate) =>
          (program.containsNode(scope, candidate) || this.isGlobal(scope, text)) &&
          !this.isShadowed(candidate, scope, unmarkedReferences),
      )
    })
  }

  /** Whether `name` is declared with `var`, whose scope extends beyond `block`. */
  private isVar(name: number, block: number): boolean {
    const { program } = this
    const isVar = program
      .getAncestors(name)
      .some((candidate) => candidate > block && program.tree.getType(candidate) === 'variable_declaration')
    return isVar && block > 0 && !program.hasCategory('function', program.getParent(block))
  }

  private isGlobal(scope: number, name: string): boolean {
    const { program } = this
    const isGlobalDeclaration = (candidate: number): boolean =>
      /^(?:global|nonlocal)_statement$/.test(program.tree.getType(program.getParent(candidate)))
    return this.referencesByName
      .get(name)!
      .some((candidate) => program.containsNode(scope, candidate) && isGlobalDeclaration(candidate))
  }

  private isVisibleAt(declaration: number, node: number): boolean {
    const { program } = this
    return program.containsNode(
      program.getAncestors(declaration).find((candidate) => program.hasCategory('function', candidate)) ?? 0,
      node,
    )
  }

  /** Whether a function between `reference` and `scope` declares the same name. */
  private isShadowed(reference: number, scope: number, unmarkedReferences: readonly number[]): boolean {
    const { program } = this
    const isBinding = (candidate: number): boolean =>
      program
        .getAncestors(candidate)
        .some((relatedNode) => program.dialect.getDeclaredNames(program, relatedNode).includes(candidate)) ||
      [candidate, ...program.getAncestors(candidate).slice(0, 2)].some((relatedNode) =>
        /^parameters?$/.test(program.tree.getFieldName(relatedNode)),
      )
    const functions = program
      .getAncestors(reference)
      .filter((candidate) => candidate > scope && program.hasCategory('function', candidate))
    const hasLocalBinding = (functionNode: number): boolean =>
      unmarkedReferences.some(
        (candidate) => program.containsNode(functionNode, candidate) && isBinding(candidate),
      )
    return functions.some(
      (functionNode) =>
        hasLocalBinding(functionNode) && !this.isGlobal(functionNode, program.tree.getText(reference)),
    )
  }
}

/** Classifies each of `spans`. Code in `ignoredSpans` is not treated as user code. */
export function classifySpans(
  program: ParsedProgram,
  spans: readonly Span[],
  ignoredSpans: readonly Span[],
): SpanClassification[] {
  const { tree } = program
  const nodesBySpan = spans.map((span) => findOutermostNodes(program, span))
  const classifier = new ProbeClassifier(program, [...spans, ...ignoredSpans], nodesBySpan.flat())
  const spanNodes = new Set(nodesBySpan.flat())
  const isContainerChild = (node: number): boolean =>
    program.hasCategory('container', program.getParent(node)) && tree.getFieldName(node) !== 'value'
  const isCompleteStatement = (node: number): boolean =>
    isContainerChild(node) &&
    (tree.isNamed(node) || tree.getType(node) === ';') &&
    tree.getType(node) !== 'jsx_text'
  return nodesBySpan.map((nodes) => {
    const probes = nodes.filter((node) => isCompleteStatement(node) && classifier.isProbe(node))
    const removableProbes = probes.filter((node) => !classifier.isNeeded(node))
    const block = nodes.length > 0 ? program.getParent(nodes[0]!) : NONE
    const isWholeBody =
      block > 0 &&
      isPythonBlock(program, block) &&
      tree.getNamedChildren(block).every((node) => spanNodes.has(node))
    const isBraceless = nodes.some(
      (node) => !isContainerChild(node) && program.dialect.isProbeLocation(program, node),
    )
    const isNeeded = isBraceless || isWholeBody || removableProbes.length < probes.length
    return {
      verdict: !isBraceless && probes.length < nodes.length ? 'holds-code' : isNeeded ? 'needed' : 'probes',
      probes: removableProbes.map((node) => ({ start: tree.getStart(node), end: tree.getEnd(node) })),
      names: probes
        .flatMap((node) => classifier.getDeclaredNames(node))
        .map((name) => program.getRawText(name)),
      isWholeBody,
    }
  })
}
