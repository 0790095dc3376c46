// The rules through which plugins describe the conventions of frameworks and libraries to the reference search.
import { addToGroup } from '../base/collections.ts'
import { memoize } from '../base/memoize.ts'
import type { Language } from '../languages/facts.ts'
import type { ExprNode } from '../semantic/model/expr-node.ts'
import type { Program } from '../semantic/model/program.ts'
import type { SourceFile } from '../semantic/model/source-file.ts'
import type { CodeSymbol } from '../semantic/model/symbol.ts'

/** Predicates that apply only to code in the language of the plugin that defines them. */
export interface LanguageRules {
  /** Whether `reference` passes a class to a query, which loads instances without calling the constructor. */
  isQueryArgument?(reference: ExprNode): boolean
  /** Whether the unresolved `access` cannot refer to `member`, although their names match. */
  shouldExcludeNameMatch?(access: ExprNode, member: CodeSymbol): boolean
  /** Whether `member` is an event handler that only the platform calls. */
  isPlatformEventHandler?(member: CodeSymbol): boolean
  /** Whether `member` belongs to a view that a framework instantiates for each request. */
  isViewMember?(member: CodeSymbol): boolean
  /**
   * Whether `member` mirrors a model field of the same name. An access with that name then more likely refers to
   * the model field.
   */
  isModelFieldMirror?(member: CodeSymbol): boolean
  /** Whether `method` has an annotation that makes it a route handler. */
  isRouteHandler?(method: CodeSymbol): boolean
  /**
   * Whether the third-party base class identified by `origin` calls only methods that the base class itself
   * declares.
   */
  isPassiveBaseClass?(origin: string): boolean
  /**
   * Whether an annotation only describes the annotated class, and does not cause a dependency injection
   * container to instantiate the class.
   */
  isDescriptiveAnnotation?(annotationName: string): boolean
  /**
   * Whether an annotation only wraps or describes the annotated method, and does not cause a library to call the
   * method.
   */
  isWrapperAnnotation?(annotationName: string): boolean
  /** Whether a constructor without parameters is generated for `type`. */
  hasGeneratedDefaultConstructor?(type: CodeSymbol): boolean
  /** Whether a library generates a builder that calls the constructor of `type`. */
  hasGeneratedBuilder?(type: CodeSymbol): boolean
  /** Whether a library generates the implementation of the interface `type`. */
  hasGeneratedImplementation?(type: CodeSymbol): boolean
  /** Whether serializers omit `member`, a field or getter, from responses. */
  isOmittedFromResponses?(member: CodeSymbol): boolean
  /** Whether `reference` only injects or provides a class, and does not pass the class to other code. */
  isInjectionReference?(reference: ExprNode): boolean
  /** Whether `reference` requests an instance of a class from a dependency injection container. */
  isContainerLookup?(reference: ExprNode): boolean
  /** Whether a container calls the methods named `methodName` on the instances that it creates. */
  isLifecycleMethod?(methodName: string): boolean
  /**
   * Whether `call`, in an `extends` clause, creates a class that has only some fields of the class passed as the
   * first argument.
   */
  isFieldSelection?(call: ExprNode): boolean
  /** Whether the class that `call` creates includes the field `fieldName`. `call` satisfies `isFieldSelection`. */
  isFieldSelected?(call: ExprNode, fieldName: string): boolean
}

/** Predicates that apply to code in every language. */
export interface GlobalRules {
  /** Whether the template `file` is rendered in the browser, and therefore cannot refer to server code. */
  isClientTemplate?(file: SourceFile): boolean
  /** Whether `type` is a nested class of options that only a framework reads. */
  isOptionsClass?(type: CodeSymbol): boolean
  /** Whether an ORM loads the instances of `type` from a database. */
  isPersistentClass?(type: CodeSymbol): boolean
  /** Whether the third-party base class with this `origin` makes its subclasses enums. */
  isEnumBaseClass?(origin: string): boolean
  /** Whether the arguments of a field's decorator run when the field's class is validated. */
  isValidationDecorator?(decoratorName: string): boolean
  /** Whether `functionName` is the name of a hook. The caller of a hook often returns the hook's result unchanged. */
  isHookName?(functionName: string): boolean
  /**
   * Whether `wrapperCall` wraps the function `argument`, so that the variable holding the result is an alias of
   * `argument`. `aliasReferences` are the references to that variable.
   */
  isFunctionWrapper?(wrapperCall: ExprNode, argument: ExprNode, aliasReferences: readonly ExprNode[]): boolean
  /**
   * Whether the method `methodName` of a function wrapper cancels a pending call without running the wrapped
   * function.
   */
  isCancellationMethod?(methodName: string): boolean
  /** Whether the string `literal` is the name or path of a route. A route name often equals a template name. */
  isRouteReference?(literal: ExprNode): boolean
  /** Whether a function takes the name of a template to render. */
  isRenderFunction?(functionName: string): boolean
  /** Whether template names are resolved relative to the directories named `directoryName`. */
  isTemplateDirectory?(directoryName: string): boolean
  /**
   * Whether `template` is never included by an absolute path. An absolute path in a page is then a URL, not a
   * reference to `template`.
   */
  isClasspathTemplate?(template: SourceFile): boolean
}

/**
 * The predicates that a plugin can define. A rule matches if the predicate of any plugin returns `true`, even if
 * no file imports that plugin's framework.
 */
export interface ReferenceRules extends LanguageRules, GlobalRules {}

type RuleName = keyof ReferenceRules
type RuleArguments<Name extends RuleName> = Parameters<NonNullable<ReferenceRules[Name]>>
type Predicate = (...args: readonly unknown[]) => boolean

/** The part of a plugin that the reference search reads. */
export interface RuleProvider {
  readonly language: Language
  /** Conventions for the reference search. They apply even if no file imports the framework. */
  readonly referenceRules?: ReferenceRules
}

/** Maps a language to its predicates, keyed by rule name. The `global` key holds the predicates of all languages. */
type RuleIndex = Partial<Record<Language | 'global', Map<string, Predicate[]>>>

const createRuleIndex = memoize((providers: readonly RuleProvider[]): RuleIndex => {
  const ruleIndex: RuleIndex = {}
  for (const { language, referenceRules = {} } of providers)
    for (const [ruleName, predicate] of Object.entries(referenceRules) as [string, Predicate][])
      for (const scope of [language, 'global'] as const)
        addToGroup((ruleIndex[scope] ??= new Map()), ruleName, predicate)
  return ruleIndex
})

const ruleIndexByProgram = new WeakMap<Program, RuleIndex>()

/** Makes the rules of `providers` apply to the files of `program`. */
export function registerReferenceRules(program: Program, providers: readonly RuleProvider[]): void {
  ruleIndexByProgram.set(program, createRuleIndex(providers))
}

function getPredicates(file: SourceFile, scope: keyof RuleIndex, ruleName: RuleName): readonly Predicate[] {
  return ruleIndexByProgram.get(file.program)?.[scope]?.get(ruleName) ?? []
}

/** Whether a plugin for the language of `file` defines the rule `ruleName`. */
export function hasRule(file: SourceFile, ruleName: keyof LanguageRules): boolean {
  return getPredicates(file, file.language, ruleName).length > 0
}

/**
 * Whether any predicate for `ruleName` returns true for `args`. Only the plugins for the language of `file` are
 * checked.
 */
export function matchesRule<Name extends keyof LanguageRules>(
  file: SourceFile,
  ruleName: Name,
  ...args: RuleArguments<Name>
): boolean {
  return getPredicates(file, file.language, ruleName).some((predicate) => predicate(...args))
}

/**
 * Whether any predicate for `ruleName` returns true for `args`. All plugins of `file.program` are checked,
 * regardless of language.
 */
export function matchesGlobalRule<Name extends keyof GlobalRules>(
  file: SourceFile,
  ruleName: Name,
  ...args: RuleArguments<Name>
): boolean {
  return getPredicates(file, 'global', ruleName).some((predicate) => predicate(...args))
}
