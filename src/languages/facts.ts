// Defines the facts of a file: its symbols, imports and exports as plain data. Every extractor produces these
// types, so name resolution is language-independent.

export type Language = 'js' | 'python' | 'java' | 'template' | 'data' | 'style'

export interface Facts {
  readonly language: Language
  /** `symbols[0]` is the module symbol of the file. A parent precedes its children. */
  readonly symbols: readonly SymbolFacts[]
  readonly imports: readonly Import[]
  /** The file's exports. The array is empty for Python, where every top-level name can be imported. */
  readonly exports: readonly Export[]
  /** The Java package. */
  readonly namespace?: string
  /** The first line with a syntax error. If set, the other facts may be incomplete. */
  readonly syntaxErrorLine?: number
}

export type SymbolKind =
  /** The file itself. The module's hash covers the tokens that belong to no other symbol, import or export. */
  | 'module'
  /** A function, method, accessor or lambda, or a component's template. */
  | 'function'
  /** A class, an enum, or a Java interface, record or annotation. */
  | 'class'
  /** A TypeScript interface or type alias: erased at run time. */
  | 'type'
  /** A top-level variable. */
  | 'variable'
  /** A class field, an enum member, or a property of a top-level object or dict. */
  | 'field'
  /** A top-level statement that declares nothing, or a static initialiser. Its name is empty. */
  | 'statement'
  /** A key of a data file, or an element of an XML file. */
  | 'key'

export type Modifier =
  | 'static'
  | 'private'
  /** Marks a Java declaration that is `public`, `protected`, or a member of an interface. */
  | 'public'
  | 'abstract'
  | 'async'
  /** `constructor`, `__init__`, or a Java constructor. */
  | 'constructor'
  /** An accessor that is read like a field: a JavaScript getter or a Python property. */
  | 'getter'
  | 'setter'
  | 'override'
  | 'interface'

/**
 * A unit of code that can be changed or referenced. At any depth, `const f = () => …` and `{ f() {} }` declare a
 * function named `f`. Other inline functions and classes are anonymous. An expression that contains a function
 * or class refers to its symbol with a `symbol` node.
 */
export interface SymbolFacts {
  readonly name: string
  readonly kind: SymbolKind
  /** The index of the enclosing symbol, or -1 for the module. */
  readonly parent: number
  /** The 1-based line of the symbol's name, or its first line if it is anonymous. */
  readonly line: number
  /** `start` and `end` are the symbol's first and last line, including decorators. */
  readonly start: number
  readonly end: number
  /**
   * The hash of the symbol's tokens, excluding comments, formatting, quote style, trailing commas and child
   * symbols. If the order of the children is significant, as for enum members and record fields, the hash
   * includes the children's names.
   */
  readonly hash: number
  readonly modifiers?: readonly Modifier[]
  readonly decorators?: readonly Expr[]
  /** The function's parameters. Python's `self` or `cls` is omitted, and is represented as `this` in expressions. */
  readonly params?: readonly Param[]
  /** The declared type, the return type of a function, or the aliased type of a type alias. */
  readonly type?: Expr
  /** Names of the type parameters of a generic class or function. */
  readonly typeParameters?: readonly string[]
  /** Base classes and interfaces, in order. */
  readonly baseTypes?: readonly Expr[]
  /** The initializer of a variable or field, or the value of a key. */
  readonly value?: Expr
  /**
   * The symbol's statements in source order, with branches and loops flattened. The statements of child symbols
   * are excluded.
   */
  readonly body?: readonly Statement[]
  /** The first sentence of the symbol's doc comment. */
  readonly doc?: string
}

export interface Param {
  /**
   * The parameter name. For a destructuring pattern, this is the pattern's text, such as `{id, name}`, and
   * `declaration` statements bind the pattern's variables.
   */
  readonly name: string
  readonly type?: Expr
  readonly value?: Expr
  readonly decorators?: readonly Expr[]
  readonly rest?: true
}

/** One statement of a symbol's body. Every `Expr` object occurs exactly once in the facts of a file. */
export type Statement =
  /**
   * An expression statement, a condition, a thrown value, or a type reference. For a condition on a URL path or
   * HTTP method, `value` holds the comparisons: `method === 'GET'` becomes `{ method: 'GET' }`. `branchLength`
   * is then the number of following statements that the condition guards.
   */
  | {
      readonly kind: 'expression'
      readonly line: number
      readonly value: Expr
      readonly branchLength?: number
    }
  /** `return`, `yield`, or the body of an arrow function. */
  | { readonly kind: 'return'; readonly line: number; readonly value: Expr }
  /** Declares a function-scoped local variable. Includes Python assignments to an identifier. */
  | {
      readonly kind: 'declaration'
      readonly line: number
      readonly name: string
      readonly type?: Expr
      readonly value?: Expr
    }
  /** `target = value`, or `target += value` if `isAugmented` is set. */
  | {
      readonly kind: 'assignment'
      readonly line: number
      readonly target: Expr
      readonly value: Expr
      readonly isAugmented?: true
    }

/** A simplified expression. `await`, `!`, parentheses and `?.` are not represented. */
export type Expr =
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'this' }
  | { readonly kind: 'super' }
  /** A member access, including `x['literal']` and Java's `X::name`. `X.class` is represented as `X`. */
  | { readonly kind: 'member'; readonly operand: Expr; readonly name: string }
  /**
   * `operand[key]` with a computed key. If `key` is absent, denotes any element of `operand`, such as the value
   * of a loop variable.
   */
  | {
      readonly kind: 'subscript'
      readonly operand: Expr
      readonly key?: Expr
      /** Set if the access reads an attribute and not an item, as Python's `getattr(operand, key)` does. */
      readonly attribute?: true
    }
  | Call
  | { readonly kind: 'string'; readonly text: string }
  /** The source text of a number, boolean, null or regular expression (`true`, `False`, `404`, `/^a/`). */
  | { readonly kind: 'constant'; readonly text: string }
  /** A template string, an f-string, or `a + b` of strings or lists. */
  | { readonly kind: 'concat'; readonly parts: readonly Expr[] }
  | { readonly kind: 'list'; readonly items: readonly Expr[] }
  | { readonly kind: 'object'; readonly fields: readonly Field[] }
  /** `...operand` or `*operand`, in a list or an argument list. */
  | { readonly kind: 'spread'; readonly operand: Expr }
  /** A child symbol defined at this position: an inline function or class, or a field of a top-level object. */
  | { readonly kind: 'symbol'; readonly index: number }
  /** `require('x')` or `import('x')`. */
  | { readonly kind: 'import'; readonly from: string }
  /** Alternatives: `a ? b : c` (with `a` as `test`), `a || b`, `a && b`, or a union type. */
  | { readonly kind: 'union'; readonly options: readonly Expr[]; readonly test?: Expr }
  /** A type with arguments: `List<User>`, `Annotated[User, Depends(f)]`. An array type is a `list`. */
  | { readonly kind: 'generic'; readonly operand: Expr; readonly args: readonly Expr[] }
  /** `operand as type` or `(type) operand`. */
  | { readonly kind: 'cast'; readonly operand: Expr; readonly type: Expr }
  /** Any other expression. `parts` are its subexpressions that contain references. */
  | { readonly kind: 'opaque'; readonly parts: readonly Expr[] }

/** A call, a `new` expression, a decorator or annotation with arguments, or a markup element. */
export interface Call {
  readonly kind: 'call'
  /** For a native HTML element, a `string` node with the tag name. */
  readonly callee: Expr
  /** For a markup element, its children, including text nodes. */
  readonly args: readonly Expr[]
  /**
   * The keyword arguments of a call, the elements of an annotation, or the attributes of a markup element. An
   * attribute keeps its source name, such as `onClick` or `@click`.
   */
  readonly named?: readonly Field[]
  readonly types?: readonly Expr[]
  readonly form?: 'new' | 'element'
  /** The line of the last identifier in `callee`. */
  readonly line: number
}

/** A property or named argument. A spread is named `...`; a computed key is named `[]` and has `key`. */
export interface Field {
  readonly name: string
  readonly key?: Expr
  readonly value: Expr
}

/**
 * One imported name. `import { a as b } from 'm'` and `from m import a as b` have `local` `b`, `from` `m` and
 * `name` `a`. A default import has the `name` `default`. A whole-module import (`import * as b from 'm'`, `const
 * b = require('m')`, `import m as b`) has the `name` `*`. In a wildcard import (`from m import *`, `import
 * m.*;`, a Java file's own package), `local` and `name` are `*`. Java's `import p.C;` imports `C` from `p`, and
 * `import static p.C.f;` imports `f` from `p.C`. `import 'm'` has an empty `local` and the `name` `*`.
 */
export interface Import {
  readonly local: string
  readonly from: string
  readonly name: string
  readonly line: number
  /** Set for `import type`. */
  readonly isTypeOnly?: true
}

/**
 * Exports `local`, which is a top-level name or an import, as `name`. If `from` is set, `local` is re-exported
 * from that module. `*` denotes all exports. The name `=` denotes the module's value, such as `x` in
 * `module.exports = x` or a Java file's main class. An exported expression becomes a symbol named `default`.
 */
export interface Export {
  readonly name: string
  readonly local: string
  readonly from?: string
}
