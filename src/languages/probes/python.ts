// Generates probes for Python. Each probe is a call or a decorator on separate lines, since probe markers are
// comments and Python has only line comments.
import {
  createNameSet,
  SENDER_COMMENT,
  toStringLiteral,
  type Channel,
  type Dialect,
  type Insertion,
  type ProbeTemplate,
} from './dialect.ts'
import type { ParsedProgram } from './program.ts'

const UNPROBEABLE_TYPES = createNameSet(
  'function_definition decorated_definition class_definition future_import_statement case_clause',
)
/**
 * Matches code that inspects stack frames. In a wrapped function, such code would get the tracing wrapper's
 * frame instead of the caller's frame.
 */
const FRAME_INSPECTION_PATTERN = /\b(?:_getframe|currentframe|f_back|extract_stack|inspect\.stack)\b/

/**
 * The Python source of the tracer. Each wrapper has the same parameters, globals and function kind (plain, async
 * or generator) as the traced function, so that framework introspection still works. The wrapper's file name
 * makes `warnings` and `logging` skip the wrapper's frames. Probes are suppressed while a captured expression is
 * evaluated, to prevent recursion.
 */
const TRACER_SOURCE = `
import _thread, functools, time
thread_state = _thread._local()
def post_record(probe, hypothesis, values, msg, level=None, captures={}):
 if getattr(thread_state, 'is_capturing', False): return
 try:
  thread_state.is_capturing, data = True, dict(values)
  for key, capture in captures.items():
   try: data[key] = capture(**values)
   except Exception as error: data[key] = error
  extra = {'round': ROUND}
  if hypothesis: extra['hypothesis'] = hypothesis
  if msg: extra['msg'] = msg
  if level: extra['level'] = level
  send(probe, data, extra)
 except Exception: pass
 finally: thread_state.is_capturing = False
class Probe:
 wrapper_factories, get_time, result = {}, staticmethod(time.perf_counter), None
 def __init__(self, probe, hypothesis=None): self.id, self.hypothesis = probe, hypothesis
 def send(self, captures={}, msg=None): post_record(self.id, self.hypothesis, {}, msg, None, captures)
 def __enter__(self): self.start_time = self.get_time(); return self
 def __exit__(self, error_type, error, _):
  elapsed_ms = round((self.get_time() - self.start_time) * 1000, 3)
  if error_type in (None, GeneratorExit): post_record(self.id, self.hypothesis, {'result': self.result, 'ms': elapsed_ms}, 'return')
  else: post_record(self.id, self.hypothesis, {'error': error, 'ms': elapsed_ms}, 'throw', 'error')
def trace(probe, hypothesis=None, captures={}):
 def enter(values):
  post_record(probe, hypothesis, values, 'enter', None, captures)
  return Probe(probe, hypothesis)
 def decorate(function):
  code = function.__code__
  if code not in Probe.wrapper_factories:
   positional_count, positional_only_count = code.co_argcount, getattr(code, 'co_posonlyargcount', 0)
   names = list(code.co_varnames); positional, keyword_only = names[:positional_count], names[positional_count:positional_count + code.co_kwonlyargcount]
   remaining_names = names[positional_count + len(keyword_only):]
   var_positional = ['*' + remaining_names.pop(0)] if code.co_flags & 4 else []
   var_keyword = ['**' + remaining_names.pop(0)] if code.co_flags & 8 else []
   parameters = positional[:positional_only_count] + ['/'] * (positional_only_count > 0) + positional[positional_only_count:] + (var_positional or ['*'] * bool(keyword_only)) + keyword_only + var_keyword
   arguments = positional + var_positional + [name + '=' + name for name in keyword_only] + var_keyword
   values = ['%r: %s' % ((name.lstrip('*'),) * 2) for name in positional + var_positional + keyword_only + var_keyword]
   def_prefix, call_prefix = ('async ', 'await ') if code.co_flags & 128 else ('', 'yield from ' if code.co_flags & 32 else '')
   template = 'def create_wrapper(_dsh_function, _dsh_enter):\\n %sdef %s(%s):\\n  with _dsh_enter({%s}) as _dsh:\\n   _dsh.result = %s_dsh_function(%s)\\n   return _dsh.result\\n return %s'
   scope = {}
   exec(compile(template % (def_prefix, code.co_name, ', '.join(parameters), ', '.join(values), call_prefix, ', '.join(arguments), code.co_name), '<dsh-debug, hidden like importlib._bootstrap>', 'exec'), function.__globals__, scope)
   Probe.wrapper_factories[code] = scope['create_wrapper']
  wrapper = functools.wraps(function)(Probe.wrapper_factories[code](function, enter))
  wrapper.__defaults__, wrapper.__kwdefaults__ = function.__defaults__, function.__kwdefaults__
  return wrapper
 return decorate
Probe.trace = staticmethod(trace)
`

function findTargetNames(program: ParsedProgram, target: number): number[] {
  const isAccess = (node: number): boolean => program.hasCategory('access', node)
  return isAccess(target)
    ? []
    : program.findNodes(target, (node) => program.tree.getType(node) === 'identifier', isAccess)
}

function getDeclaredNames(program: ParsedProgram, node: number): number[] {
  const { tree } = program
  switch (tree.getType(node)) {
    case 'assignment':
    case 'for_statement':
      return findTargetNames(program, tree.findChildByField(node, 'left'))
    case 'as_pattern_target':
      return findTargetNames(program, node)
    case 'import_statement':
    case 'import_from_statement':
      return tree
        .getNamedChildren(node)
        .filter((child) => tree.getFieldName(child) === 'name')
        .map((name) =>
          tree.getType(name) === 'aliased_import' ? tree.findChildByField(name, 'alias') : name + 1,
        )
    case 'function_definition':
    case 'class_definition':
      return [tree.findChildByField(node, 'name')]
    default:
      return []
  }
}

function isDocstring(program: ParsedProgram, node: number): boolean {
  const { tree } = program
  const value = tree.getType(node) === 'expression_statement' ? node + 1 : node
  return (
    tree.findFirstNamedChild(program.getParent(node)) === node &&
    /^(?:concatenated_)?string$/.test(tree.getType(value))
  )
}

function isProbeLocation(program: ParsedProgram, node: number): boolean {
  const { tree } = program
  const isStatement = program.hasCategory('container', program.getParent(node)) && tree.isNamed(node)
  return isStatement && !UNPROBEABLE_TYPES.has(tree.getType(node)) && !isDocstring(program, node)
}

function createLineInsertion(
  program: ParsedProgram,
  node: number | undefined,
  lines: readonly string[],
): Insertion[] {
  if (node === undefined) return []
  const insertion = program.createInsertionBefore(program.tree.getStart(node), lines)
  const isContinued = /\\\r?\n$/.test(program.raw.slice(Math.max(0, insertion.offset - 3), insertion.offset))
  return insertion.indent === undefined || isContinued ? [] : [insertion]
}

function formatCaptures(captures: ProbeTemplate['captures'], parameters = ''): string {
  return `{${captures.map(({ key, code }) => `${key}: lambda${parameters}: (${code})`).join(', ')}}`
}

function createLineProbe(
  program: ParsedProgram,
  statement: number,
  { sender, idArguments, captures }: ProbeTemplate,
): Insertion[] {
  return createLineInsertion(program, statement, [
    `${sender}(${idArguments}).send(${captures.length ? formatCaptures(captures) : ''})`,
  ])
}

function getParameters(program: ParsedProgram, node: number): number[] {
  const { tree } = program
  return tree
    .getNamedChildren(tree.findChildByField(node, 'parameters'))
    .flatMap((parameter) =>
      program.findNodes(parameter, (name) => tree.getType(name) === 'identifier').slice(0, 1),
    )
}

function isUnwrappable(program: ParsedProgram, node: number): boolean {
  const { tree } = program
  const isAsyncGenerator =
    tree.getType(node + 1) === 'async' && program.findNodesInFunction(node, 'yield').length > 0
  return isAsyncGenerator || FRAME_INSPECTION_PATTERN.test(tree.getText(node))
}

function createSymbolProbe(
  program: ParsedProgram,
  node: number,
  template: ProbeTemplate,
): ReturnType<Dialect['createSymbolProbe']> {
  const { tree } = program
  const { sender, idArguments, captures } = template
  const parameters = getParameters(program, node)
  if (isUnwrappable(program, node)) {
    const parameterCaptures = parameters.map((name) => ({
      key: toStringLiteral(program.getDecodedText(name)),
      code: program.getRawText(name),
    }))
    const firstStatement = tree
      .getNamedChildren(tree.findChildByField(node, 'body'))
      .find((statement) => !isDocstring(program, statement))
    const probeCode = `${sender}(${idArguments}).send(${formatCaptures([...parameterCaptures, ...captures])}, "enter")`
    return { insertions: createLineInsertion(program, firstStatement, [probeCode]), isEntryOnly: true }
  }
  const parameterList = [...parameters.map((name) => program.getRawText(name)), '**_dsh'].join(', ')
  const capturesArgument =
    captures.length > 0 ? `, captures=${formatCaptures(captures, ` ${parameterList}`)}` : ''
  return {
    insertions: createLineInsertion(program, node, [`@${sender}.trace(${idArguments}${capturesArgument})`]),
  }
}

function createSender(program: ParsedProgram, name: string, { round, senders }: Channel): Insertion[] {
  const { tree } = program
  const firstStatement = tree
    .getNamedChildren(0)
    .find((node) => !isDocstring(program, node) && tree.getType(node) !== 'future_import_statement')
  const scopeLiteral = `{"__name__": "dsh_debug", "send": ${senders.python}, "ROUND": ${round}}`
  const code = `${name} = (lambda scope: exec(${toStringLiteral(TRACER_SOURCE.trim())}, scope) or scope["Probe"])(${scopeLiteral})`
  return createLineInsertion(program, firstStatement, [
    `# ${SENDER_COMMENT}`,
    `${code}  # type: ignore  # noqa  # fmt: skip`,
  ])
}

export const pythonDialect: Dialect = {
  types: {
    container: createNameSet('module block'),
    function: createNameSet('function_definition lambda'),
    class: createNameSet('class_definition'),
    import: createNameSet('import_statement import_from_statement'),
    jump: createNameSet(
      'return_statement raise_statement break_statement continue_statement assert_statement',
    ),
    assignment: createNameSet('assignment augmented_assignment named_expression delete_statement'),
    call: createNameSet('call'),
    access: createNameSet('attribute subscript'),
    suspension: createNameSet('await yield'),
  },
  hasBlockComments: false,
  getDeclaredNames,
  wrapExpression: (code) => `capture = (${code})\n`,
  getSenderName: (label) => `_dsh_${label}`,
  isProbeLocation,
  createLineProbe,
  createSymbolProbe,
  createSender,
}
