// Detects side effects from syntax alone: assignments, and calls of functions with names such as `push` or
// `setValue`.
import { NONE } from '../syntax-tree.ts'
import { createNameSet } from './dialect.ts'
import type { ParsedProgram } from './program.ts'

const MUTATING_FUNCTIONS =
  createNameSet(`push pop shift unshift splice sort reverse fill copyWithin assign defineProperty freeze set add
  delete clear append extend insert remove discard update setdefault popitem popleft appendleft put poll offer take
  next send throw read readline readlines recv write flush close open exec eval exit quit kill save create commit
  rollback execute emit dispatch publish fetch input print sleep wait notify lock unlock acquire release start stop
  cancel abort reset destroy increment decrement setattr delattr unlink rmtree mkdir system require import run`)
const MUTATING_NAME_PATTERN =
  /^(?:set|add|put|remove|delete|insert|update|save|create|write|send|clear|reset|push|pop|increment|decrement|execute)(?:[A-Z]|_[a-z])|^getAnd[A-Z]|^compute(?:If|$)|^next[A-Z]|^__(?:next|set\w*|del\w*)__$/

/** Matches functions that only create an object although their names suggest mutation, such as Python's `set(…)`. */
const FACTORY_FUNCTION_PATTERN = /^(?:set|document\.createElement)$|\bcreate(?:Require|Hash)$/

export interface SideEffect {
  readonly node: number
  /** The node of the mutated expression, or `NONE` for a call without a receiver. */
  readonly target: number
}

function getCallEffect(program: ParsedProgram, call: number): SideEffect | undefined {
  const { tree } = program
  const callee = Math.max(tree.findChildByField(call, 'function'), tree.findChildByField(call, 'name'))
  const name = /\w*$/.exec(tree.getText(callee))![0]
  if (
    FACTORY_FUNCTION_PATTERN.test(tree.getText(callee)) ||
    !(MUTATING_FUNCTIONS.has(name) || MUTATING_NAME_PATTERN.test(name))
  )
    return undefined
  const receiver = program.hasCategory('access', callee)
    ? tree.findFirstNamedChild(callee)
    : tree.findChildByField(call, 'object')
  // Mutating a temporary copy is not a side effect.
  const isCopy =
    tree.getType(receiver) === 'array' ||
    (program.hasCategory('call', receiver) && /^(?:sort|reverse)$/.test(name))
  return isCopy ? undefined : { node: call, target: receiver }
}

/** Returns the side effect of `node` itself, ignoring its descendants. */
export function getSideEffect(program: ParsedProgram, node: number): SideEffect | undefined {
  const { tree } = program
  const isDelete = tree.getType(node) === 'unary_expression' && tree.getType(node + 1) === 'delete'
  if (isDelete || program.hasCategory('assignment', node))
    return { node, target: tree.findFirstNamedChild(node) }
  return program.hasCategory('call', node) ? getCallEffect(program, node) : undefined
}

/**
 * Finds the first node in `expression` that has a side effect or suspends execution. Returns `NONE` if there is
 * no such node.
 */
export function findFirstSideEffect(program: ParsedProgram, expression: number): number {
  const hasEffect = (node: number): boolean =>
    program.hasCategory('suspension', node) || getSideEffect(program, node) !== undefined
  return program.findNodes(expression, hasEffect)[0] ?? NONE
}
