// Defines `LanguageSemantics`, the interface for the language-specific rules of name resolution and evaluation.
import type { ExprNode } from './expr-node.ts'
import type { Program } from './program.ts'
import type { CodeSymbol } from './symbol.ts'
import type { AbstractValue, Resolution } from './values.ts'

/** The rules of one language, available as `file.semantics`. An omitted flag is false; an omitted method does not apply. */
export interface LanguageSemantics {
  /** Whether files of the language contain executable code, as opposed to data, styles or markup. */
  readonly isCode?: boolean
  /** Whether files of the language contain only keys and values, as in JSON and YAML. */
  readonly isData?: boolean

  // Module rules.

  /** Whether a module can have a default export. A module that is used as a value resolves to the default export. */
  readonly hasDefaultExports?: boolean
  /** Whether every top-level name of a file is exported, including imported names. */
  readonly hasImplicitExports?: boolean
  /** Whether a file in a package resolves to the class of the same name instead of a module object. */
  readonly hasClassModules?: boolean
  /**
   * Whether a module lists its exports in export statements. An export statement can change while the exported
   * symbols stay unchanged.
   */
  readonly hasExplicitExports?: boolean
  /**
   * Whether visibility follows the class path. If true, a build module can import a file only if the file is on
   * that module's class path.
   */
  readonly hasClassPath?: boolean

  // Name resolution rules.

  /**
   * Whether an undeclared name refers to a run-time context variable, as in a template. If false, the name
   * refers to a built-in global.
   */
  readonly hasContextVariables?: boolean
  /** Whether methods and variables are in separate namespaces, so that a local never shadows a method. */
  readonly hasMethodNamespace?: boolean
  /** Resolves the unqualified `name` at `node` among the members of the enclosing class `scope`. */
  resolveInClassScope?(
    node: ExprNode,
    scope: CodeSymbol,
    name: string,
    isInSignature: boolean,
  ): readonly Resolution[]
  /** Resolves `name` at `node` as the first segment of a fully qualified name. */
  resolveRootPackage?(node: ExprNode, name: string): Resolution | undefined
  /** Resolves a `name` without a first-party declaration as a member inherited from a third-party base class. */
  resolveInheritedName?(node: ExprNode, name: string): readonly Resolution[] | undefined
  /**
   * Returns the values of `this` in `owner` if the function has its own receiver. Returns `undefined` if `owner`
   * inherits `this` from the enclosing scope. `resolveOuterThis` evaluates `this` in that scope.
   */
  resolveImplicitThis?(
    owner: CodeSymbol,
    resolveOuterThis: () => readonly AbstractValue[],
  ): readonly AbstractValue[] | undefined

  // Class and member rules.

  /**
   * Whether methods of the same name are distinguished by their parameter types. If true, a subclass inherits
   * every overload that the subclass does not override.
   */
  readonly hasOverloads?: boolean
  /** Whether the argument types and the expected result type of `call` are compatible with the overload `method`. */
  isOverloadApplicable?(method: CodeSymbol, call: ExprNode): boolean
  /** Whether all fields are declared with a type, so that assignments to `this.name` are not analyzed. */
  readonly hasDeclaredFields?: boolean
  /** Whether the compiler can generate members that are absent from the source, such as an enum's `values`. */
  readonly hasGeneratedMembers?: boolean
  /** Finds the fields of `classSymbol` for which `methodName` is a generated accessor. */
  findAccessorFields?(classSymbol: CodeSymbol, methodName: string): readonly CodeSymbol[]
  /** Whether an assignment such as `fn.cache = …` can add a member to a function or object after its declaration. */
  readonly hasExpandoMembers?: boolean
  /** Finds the members called `name` that separate declarations add to the type of `receiver`. */
  findAugmentedMembers?(program: Program, receiver: AbstractValue, name: string): Resolution[]
  /** Whether a base class can be a variable that holds a class created at run time. */
  readonly hasComputedBaseClasses?: boolean
  /**
   * Whether a field with framework-injected values is a descriptor, such as the ORM relation `post.comments`.
   * Reading a descriptor returns the injected values, not a wrapper of the receiver.
   */
  readonly hasDescriptorFields?: boolean

  // Type and value inference rules.

  /** Whether declared types are enforced, so that function bodies and initializers need not be evaluated. */
  readonly isStaticallyTyped?: boolean
  /** The generic types that denote the union of their type arguments. */
  readonly unionTypeNames?: readonly string[]
  /** Returns the call that supplies arguments to `callback`. `call` is the call that directly receives `callback`. */
  findCallbackInvoker?(callback: CodeSymbol, call: ExprNode): ExprNode
  /** Infers parameter `index` of `callback` from the signature of the first-party `method` that `call` invokes. */
  inferCallbackArgument?(
    callback: CodeSymbol,
    call: ExprNode,
    method: CodeSymbol,
    index: number,
  ): readonly AbstractValue[]
  /**
   * Infers the values that the third-party `call` returns from its callback argument, as in
   * `stream.map(callback)`.
   */
  inferCallbackResults?(call: ExprNode): readonly AbstractValue[]
}
