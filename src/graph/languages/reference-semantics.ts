// The properties of a language that determine how the references to a symbol are found.
import type { Language } from '../../languages/facts.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'

/**
 * Describes the language features that affect the reference search. An omitted flag is false, and an omitted
 * function means that the language lacks the feature.
 */
export interface ReferenceSemantics {
  // Modules

  /** The languages of the files that can import a file of this language. */
  readonly importerLanguages: readonly Language[]
  /** The language of the code that can refer to a symbol of this language by name. */
  readonly referrerLanguage: Language
  /** Whether a symbol must be exported and imported before another file can refer to it. */
  readonly hasExplicitExports?: boolean
  /** Whether an expression such as `require(…)` can load a module. */
  readonly hasImportExpressions?: boolean
  /** Whether the identifier index stores the tokens of import specifiers under separate keys. */
  readonly hasSpecifierWordIndex?: boolean
  /** Whether a change to an imported file affects every export of the importer, as with a stylesheet. */
  readonly canAffectImporterExports?: boolean
  /** Finds the files that may import `file` with a specifier that contains no identifier, such as `..`. */
  findWordlessImporters?(file: SourceFile): SourceFile[]
  /** Returns the name by which the file at `path` is imported as a member of its package. */
  getSubmoduleName?(path: string): string
  /** Finds the expressions that may use the module `file` as a value. Expressions are matched by the module's name. */
  findModuleCandidates?(file: SourceFile): ExprNode[]
  /** Returns the modules of `dependency`, or `undefined` if `manifestName` belongs to another language. */
  getDependencyModules?(manifestName: string, dependency: string): string[] | undefined

  // Members and calls

  /** Whether the fields of a class have getters and setters that follow the JavaBeans naming convention. */
  readonly hasBeanAccessors?: boolean
  /** Whether a field of a subclass hides the field of its base class instead of overriding it. */
  readonly hasFieldHiding?: boolean
  /** Whether `Type::method` refers to an instance method, for any instance. */
  readonly hasUnboundMethodReferences?: boolean
  /** Whether a class can be a mixin. The receiver of a mixin's member may be named after a subclass of the mixin. */
  readonly hasMixins?: boolean
  /**
   * Whether the caller determines a function's `this`, so that any function can be assigned to an object as a
   * method.
   */
  readonly hasDynamicThis?: boolean
  /** Whether a built-in function reads an attribute by a name that is given as a string. */
  readonly hasAttributeLookup?: boolean
  /** Whether a reference to a method calls it without an argument list. */
  readonly hasImplicitCalls?: boolean
  /** Whether a type can refer to a value, as in `typeof schema`. */
  readonly hasTypeQueries?: boolean
  /** Whether a class can have initializer blocks that assign its static fields. */
  readonly hasStaticInitializers?: boolean
  /** The implicit static methods that enumerate the constants of an enum. */
  readonly enumLookupMethods?: readonly string[]
  /** The reflection methods that take a method name as a string. */
  readonly reflectionMethods?: readonly string[]
  /** The subset of `reflectionMethods` that is called on a class object. */
  readonly classReflectionMethods?: readonly string[]
  /** Whether the unresolved `access` cannot refer to `member`, although their names match. */
  shouldExcludeNameMatch?(access: ExprNode, member: CodeSymbol): boolean
  /**
   * Whether `field` is an enum constant. Defined only for languages in which the field's declaration is
   * sufficient to decide.
   */
  isEnumConstant?(field: CodeSymbol): boolean
  /** Whether `field` is a property without a setter. */
  isReadOnlyProperty?(field: CodeSymbol): boolean
  /**
   * Whether `type` is a plain data class or an exception class. Libraries instantiate such a class only to bind
   * request data.
   */
  isPlainDataClass?(type: CodeSymbol): boolean

  // Idioms

  /**
   * Whether code in this language can run in a browser. A repository may then also contain compiled copies of
   * that code.
   */
  readonly canRunInBrowser?: boolean
  /**
   * Whether libraries call a first-party method only if the method is annotated or is an override. In such a
   * language, libraries also generate implementations of abstract methods.
   */
  readonly hasAnnotationDrivenCalls?: boolean
  /** Whether a class decorator indicates that a framework calls the methods of the class. */
  readonly hasManagedClassDecorators?: boolean
  /** Whether a route handler is a method of a view that is instantiated for each request. */
  readonly hasRequestScopedViews?: boolean
  /** Whether functions are commonly stored in module-level registries by calls and decorators. */
  readonly hasFunctionRegistries?: boolean
  /** Whether a model class is commonly passed to generic functions that call the static methods of the class. */
  readonly hasModelClassArguments?: boolean
  /**
   * Whether a receiver's name restricts its class. For example, a receiver named `order` is assumed not to be an
   * instance of a class unrelated to `Order`.
   */
  readonly hasClassNamedReceivers?: boolean
  /**
   * Whether a name-only match in generic code is restricted to the entries that also execute that generic code.
   * Generic code is code that handles many classes.
   */
  readonly shouldRestrictGenericMatches?: boolean
}
