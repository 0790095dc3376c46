// Defines the language-specific operations for inserting and verifying probes.
import type { ParsedProgram } from './program.ts'

/** Code to insert into a file. Offsets are byte offsets, and strings have one character per byte. */
export interface Insertion {
  readonly offset: number
  readonly lines: readonly string[]
  /** An `open` insertion and the next `close` insertion of the same probe enclose user code. */
  readonly role: 'lone' | 'open' | 'close'
  /** The indentation of the inserted lines. Set only if the code is inserted as whole lines that start at `offset`. */
  readonly indent?: string
}

export interface Capture {
  /** The source text of the captured expression, as a string literal. */
  readonly key: string
  readonly code: string
}

export interface ProbeTemplate {
  /** The name of the sender function or class that is inserted into the file. */
  readonly sender: string
  /** A variable name that is unique to this probe. */
  readonly variable: string
  /** The probe's id and hypothesis as an argument list. */
  readonly idArguments: string
  readonly captures: readonly Capture[]
}

export interface Senders {
  /** A JavaScript expression that evaluates to `send(probe, data, extra)`. */
  readonly javascript: string
  /** A Python expression that evaluates to `send(probe, data, extra)`. */
  readonly python: string
  /** Returns the source of a top-level sender class named `className`. */
  readonly java: (className: string) => string
}

/**
 * The settings that connect probes to the host. `senders` holds one line of source code per language that posts
 * probe records. `round` is the round number written to each record.
 */
export interface Channel {
  readonly round: number
  readonly senders: Senders
}

/** The grammar's node types, by category. */
export interface NodeTypes {
  /** Nodes whose named children are statements or members. */
  readonly container: ReadonlySet<string>
  readonly function: ReadonlySet<string>
  readonly class: ReadonlySet<string>
  readonly import: ReadonlySet<string>
  /** Statements that transfer control. */
  readonly jump: ReadonlySet<string>
  /** The node types that modify their first child, such as `a = b` and `a++`. */
  readonly assignment: ReadonlySet<string>
  readonly call: ReadonlySet<string>
  /** The node types of member and index accesses, such as `a.b` and `a[i]`. The first child is the accessed object. */
  readonly access: ReadonlySet<string>
  /** Expressions that suspend execution, such as `await` and `yield`. */
  readonly suspension: ReadonlySet<string>
}

export interface Dialect {
  readonly types: NodeTypes
  readonly hasBlockComments: boolean
  /** Returns the identifier nodes that `node` declares directly. */
  getDeclaredNames(program: ParsedProgram, node: number): number[]
  /** Returns a minimal source file that contains the expression `code` in parentheses. */
  wrapExpression(code: string): string
  getSenderName(label: string, file: string): string
  /** Whether a line probe can be inserted before `node`. */
  isProbeLocation(program: ParsedProgram, node: number): boolean
  /** Returns the first of `names` that the compiler would reject at `node`. */
  findUnresolvedName?(program: ParsedProgram, node: number, names: readonly string[]): string | undefined
  /**
   * Returns the insertions for a line probe before `statement`. Returns an empty array if no probe can be
   * inserted there.
   */
  createLineProbe(program: ParsedProgram, statement: number, template: ProbeTemplate): Insertion[]
  /**
   * Returns the insertions that trace the function `node`. If wrapping the body would change the function's
   * behaviour, the probe records only the arguments and the result has `isEntryOnly` set.
   */
  createSymbolProbe(
    program: ParsedProgram,
    node: number,
    template: ProbeTemplate,
  ): { insertions: Insertion[]; isEntryOnly?: boolean }
  /**
   * Returns the insertions that define the file's sender, the function or class through which probes post
   * records. Do not rename the sender's methods, since probes from an earlier release may still call them.
   */
  createSender(
    program: ParsedProgram,
    name: string,
    channel: Channel,
    probeOffsets: readonly number[],
  ): Insertion[]
}

export const createNameSet = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/))

/** Returns an ASCII string literal for `text` that is valid in JavaScript, Python and Java in any file encoding. */
export function toStringLiteral(text: string): string {
  return JSON.stringify(text).replace(
    /[^ -~]|<(?=[/!])/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** Joins multi-line `code` into the single line that is inserted into the user's file. */
export const collapseLines = (code: string): string => code.trim().replace(/\n\s*/g, ' ')

export const SENDER_COMMENT = 'Carries the records of the probes in this file. It leaves with them.'
