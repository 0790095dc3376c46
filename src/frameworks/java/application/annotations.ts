// Looks up Java annotations, including framework annotations that are applied through a composed annotation.
import {
  deduplicate,
  MAX_WRAPPER_DEPTH,
  type CodeSymbol,
  type ExprNode,
  type Project,
} from '../../api/index.ts'

export class Annotation {
  readonly symbol: CodeSymbol
  /**
   * The chain of annotations from `symbol` to the requested annotation. The first item is written on `symbol`;
   * each later item is a meta-annotation of the previous item.
   */
  readonly #chain: readonly ExprNode[]

  constructor(symbol: CodeSymbol, chain: readonly ExprNode[]) {
    this.symbol = symbol
    this.#chain = chain
  }

  get site(): ExprNode {
    return this.#chain[0]!
  }

  get name(): string {
    return this.#chain.at(-1)!.name
  }

  getValues(...elementNames: string[]): ExprNode[] {
    return (
      this.#chain
        .map((node) => getElementValues(node, ...elementNames))
        .find((values) => values.length > 0) ?? []
    )
  }

  getValue(...elementNames: string[]): ExprNode | undefined {
    return this.getValues(...elementNames)[0]
  }
}

/**
 * Returns the values of the first element in `elementNames` that is set on `annotation`. The name `value` also
 * matches the unnamed argument, as in `@Path("/a")`.
 */
export function getElementValues(annotation: ExprNode, ...elementNames: string[]): ExprNode[] {
  const argument = annotation.getArgument(
    ...elementNames.flatMap((elementName) => (elementName === 'value' ? [0, elementName] : elementName)),
  )
  return argument?.expr.kind === 'list' ? argument.evaluateItems() : argument ? [argument] : []
}

function findAnnotationChains(symbol: CodeSymbol, names: readonly string[], depth: number): ExprNode[][] {
  return symbol.decorators.flatMap((decorator) => {
    if (names.includes(decorator.name)) return [[decorator]]
    // A repeatable annotation may be nested in its container annotation.
    const repeatedAnnotations = getElementValues(decorator, 'value').filter(
      (item) => item.expr.kind === 'call' && names.includes(item.name),
    )
    if (repeatedAnnotations.length > 0 || depth === MAX_WRAPPER_DEPTH)
      return repeatedAnnotations.map((item) => [item])
    const composedChains = decorator.callee
      .findDeclarations()
      .flatMap((type) => findAnnotationChains(type, names, depth + 1))
    return composedChains.map((chain) => [decorator, ...chain])
  })
}

export function findAnnotations(symbol: CodeSymbol, names: readonly string[]): Annotation[] {
  return findAnnotationChains(symbol, names, 0).map((chain) => new Annotation(symbol, chain))
}

/** Returns the first annotation whose name is in `names`, searching `symbols` in order. */
export function findAnnotation(
  symbols: CodeSymbol | readonly CodeSymbol[],
  names: readonly string[],
): Annotation | undefined {
  for (const symbol of [symbols].flat()) {
    const [annotation] = findAnnotations(symbol, names)
    if (annotation) return annotation
  }
  return undefined
}

export const isAnnotationType = (symbol: CodeSymbol): boolean =>
  symbol.hasModifier('interface') && symbol.findDecorator('Retention', 'Target') !== undefined

/** Finds every use of the annotations in `names` on a class or member. */
export function findAnnotationUses(project: Project, names: readonly string[]): Annotation[] {
  const symbols = new Set<CodeSymbol>()
  const annotationNames = new Set(names)
  for (const annotationName of annotationNames) {
    for (const { role, owner } of project.findReferences(annotationName)) {
      if (role !== 'decorator') continue
      if (isAnnotationType(owner)) annotationNames.add(owner.name)
      else symbols.add(owner)
    }
  }
  return [...symbols].flatMap((symbol) => findAnnotations(symbol, names))
}

export function findAnnotatedSymbols(project: Project, names: readonly string[]): CodeSymbol[] {
  return deduplicate(findAnnotationUses(project, names).map(({ symbol }) => symbol))
}
