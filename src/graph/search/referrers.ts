// Computes the edges of the reverse traversal: the nodes that a change to a symbol affects directly.
import { isolateFailure } from '../../base/failures.ts'
import type { Program } from '../../semantic/model/program.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findSubclasses, isSubclass } from '../../semantic/resolution/classes.ts'
import { resolveExport } from '../../semantic/resolution/imports.ts'
import { findImporters } from '../importers.ts'
import { getReferenceSemantics } from '../languages/index.ts'
import type { PayloadRole, SyntheticEdgeProvider } from '../synthetic-edges.ts'
import {
  findInitializedFields,
  isBindingConstructor,
  isEnumLookupMethod,
  isFileLocalConstructor,
  isPlainDataClass,
} from './class-members.ts'
import { findConstructorUses } from './constructions.ts'
import { isAmbiguousNameMatch } from './guesses.ts'
import { followForwardedUses } from './handovers.ts'
import { findAliasReferences, findLifecycleHookUses } from './implicit-uses.ts'
import { findDecoratorRegistries, findRegistryReaders, findStorageVariables } from './keepers.ts'
import type { SymbolUse } from './member-uses.ts'
import {
  hasOnlyExplicitConstructions,
  isLikelyInjected,
  isNonEscapingClass,
  mayHaveExternalCallers,
} from './outside-callers.ts'
import { findClassesWithField, findSubclassesWithAllFields } from './picks.ts'
import {
  getPayloadAspects,
  isConfigurationMember,
  isEnumerableConstant,
  isExported,
  isOmittedFromResponses,
  isRepresentationMethod,
  isValidationRule,
} from './roles.ts'
import { findReferences } from './sites.ts'
import { findUses, findWholeObjectUses } from './uses.ts'

export type SymbolAspect =
  /** The behavior or value of the symbol. */
  | 'itself'
  /** One member of an object, module or enum. It affects only the code that uses the entire container. */
  | 'contents'
  /** One field of a class. It affects the entries that accept or return the class. */
  | PayloadRole
  /** The side effects of importing a file. */
  | 'load'

export interface GraphNode {
  readonly symbol: CodeSymbol
  readonly aspect: SymbolAspect
  /** For a member, the subclass to whose instances the effect is restricted. */
  readonly receiverClass: CodeSymbol | undefined
}

export interface GraphEdge {
  readonly target: GraphNode
  /** 0 for dispatch, re-exports and wrappers. */
  readonly hopCount: 0 | 1
  readonly isGuessed?: boolean
  /** Whether the edge leads through the enclosing class of a member, or through a type annotation. */
  readonly isWeak?: boolean
  /** Whether the edge is weak and only represents the configuration of a class, as `model = Order` does. */
  readonly isConfiguration?: boolean
  /** Whether the edge is followed only for a change that reaches no entry otherwise. */
  readonly isFallback?: boolean
  /** Restricts the edge to the entries that also invoke one of these nodes. */
  readonly requiredNodes?: readonly GraphNode[]
}

/** `typeof schema` in a type is gone when the program runs, and so runs nothing of the value. */
function isTypeQuery({ role, owner }: SymbolUse['site'], { kind, file, parent }: CodeSymbol): boolean {
  const isInType = role === 'type' || owner.kind === 'type' || owner.parent?.kind === 'type'
  return (
    isInType &&
    !!getReferenceSemantics(file).hasTypeQueries &&
    (kind === 'variable' || kind === 'function') &&
    parent?.kind === 'module'
  )
}

export class ReverseGraph {
  readonly #graph: Program
  readonly #links: SyntheticEdgeProvider
  readonly #nodes = new Map<CodeSymbol, Map<SymbolAspect | CodeSymbol, GraphNode>>()
  readonly #edges = new Map<GraphNode, readonly GraphEdge[]>()

  constructor(graph: Program, links: SyntheticEdgeProvider) {
    this.#graph = graph
    this.#links = links
  }

  getNode(symbol: CodeSymbol, aspect: SymbolAspect = 'itself', subclass?: CodeSymbol): GraphNode {
    const self =
      subclass && symbol.enclosingClass && subclass !== symbol.enclosingClass ? subclass : undefined
    let nodes = this.#nodes.get(symbol)
    if (!nodes) this.#nodes.set(symbol, (nodes = new Map()))
    let node = nodes.get(self ?? aspect)
    if (!node) nodes.set(self ?? aspect, (node = { symbol, aspect, receiverClass: self }))
    return node
  }

  getEdges(node: GraphNode): readonly GraphEdge[] {
    let edges = this.#edges.get(node)
    if (!edges)
      this.#edges.set(node, (edges = isolateFailure(node.symbol.file.path, [], () => this.#find(node))))
    return edges
  }

  #find(node: GraphNode): GraphEdge[] {
    const { symbol, aspect } = node
    switch (aspect) {
      case 'itself':
        return this.#users(node)
      case 'contents':
        if (symbol.isClass) return this.#enumUsers(symbol)
        return [...this.#wholeUsers(symbol), ...this.#toContainer(symbol), ...this.#implicit(node)]
      case 'load':
        return findImporters(symbol.file).map((importer) => this.#free(importer.module, 'load'))
      default:
        return this.#payloadHolders(symbol, aspect)
    }
  }

  #users(node: GraphNode): GraphEdge[] {
    const { symbol, receiverClass } = node
    const uses = findUses(symbol, receiverClass, this.#links)
    const generic = new Set(
      uses.filter(
        ({ site, isGuessed }) =>
          isGuessed && isolateFailure(site.owner.file.path, false, () => isAmbiguousNameMatch(site, symbol)),
      ),
    )
    const telling = uses.filter((use) => !generic.has(use))
    const direct = [
      ...telling.flatMap((use) =>
        isolateFailure(use.site.owner.file.path, [], () => this.#toUser(use, symbol)),
      ),
      ...isolateFailure(symbol.file.path, [], () => this.#implicit(node)),
    ]
    // Code that is written for many classes runs this member only where someone brought its class.
    if (generic.size > 0 && !isNonEscapingClass(receiverClass ?? symbol.parent!)) {
      const along = getReferenceSemantics(symbol.file).shouldRestrictGenericMatches
        ? [...generic].map(({ site }) => this.getNode(site.owner))
        : undefined
      direct.push({
        target: this.getNode(receiverClass ?? symbol.parent!),
        hopCount: 1,
        isGuessed: true,
        requiredNodes: along,
      })
    }
    const isUsed = direct.length > 0 || this.#links.isEntryCallee(symbol)
    return [...direct, ...isolateFailure(symbol.file.path, [], () => this.#outward(node, isUsed))]
  }

  #enumUsers(symbol: CodeSymbol): GraphEdge[] {
    const lookUps = symbol.children.filter(isEnumLookupMethod)
    return [
      ...this.#wholeUsers(symbol),
      ...lookUps.map((method): GraphEdge => ({ target: this.getNode(method), hopCount: 1 })),
      ...findSubclasses(symbol).map((subclass) => this.#free(subclass, 'contents')),
    ]
  }

  #free(symbol: CodeSymbol, aspect?: SymbolAspect): GraphEdge {
    return { target: this.getNode(symbol, aspect), hopCount: 0 }
  }

  #toUser({ site, isGuessed, receiverClass }: SymbolUse, symbol: CodeSymbol): GraphEdge[] {
    const { owner, role } = site
    if (owner === symbol) return []
    // A rule on a field runs when its class is checked, not when the field is read.
    if (role === 'decorator' && owner.kind === 'field' && isValidationRule(site)) {
      return findClassesWithField(owner, owner.parent!).map((type) => ({
        target: this.getNode(type, 'accepted'),
        hopCount: 1,
        isGuessed,
      }))
    }
    const isWrapped =
      site.expr.kind === 'symbol' ||
      (role === 'value' && !site.parentCall && !site.parentMemberAccess && symbol.kind === 'function')
    const isFree = isWrapped || (role === 'value' && !site.parent)
    const weak =
      symbol.isClass &&
      symbol.kind !== 'type' &&
      role === 'type' &&
      owner.kind === 'function' &&
      !owner.hasModifier('constructor')
    const edge: GraphEdge = {
      target: this.getNode(owner, 'itself', receiverClass),
      hopCount: isFree ? 0 : 1,
      isGuessed,
      isWeak: weak,
      isFallback: isTypeQuery(site, symbol),
    }
    return [
      edge,
      ...findStorageVariables(site, symbol).map((keeper): GraphEdge => ({
        target: this.getNode(keeper),
        hopCount: 1,
        isGuessed,
      })),
      ...findRegistryReaders(site, symbol).map((table): GraphEdge => ({
        target: this.getNode(table),
        hopCount: 1,
        isGuessed: true,
      })),
    ]
  }

  #implicit({ symbol, receiverClass }: GraphNode): GraphEdge[] {
    return this.#links.getSyntheticEdges(symbol).flatMap((use): GraphEdge[] => {
      if (use.kind === 'name')
        return findAliasReferences(symbol, use)
          .flatMap((site) => followForwardedUses({ site }, symbol, this.#links))
          .flatMap((found) => this.#toUser(found, symbol))
      const other = this.#graph.getSymbol(use.kind === 'symbol' ? use.callerId : use.classId)
      if (!other) return []
      // What a base class does for one subclass, it does only for that one.
      const type = receiverClass && other.isClass && isSubclass(receiverClass, other) ? receiverClass : other
      if (
        receiverClass &&
        use.kind !== 'symbol' &&
        isSubclass(other, symbol.enclosingClass!) &&
        !isSubclass(type, receiverClass)
      )
        return []
      if (use.kind === 'hook')
        return findLifecycleHookUses(type, use.methodNames).flatMap((found) => this.#toUser(found, symbol))
      if (receiverClass && use.linearization && !use.linearization.includes(receiverClass.id)) return []
      if (use.kind !== 'symbol') return [this.#free(type, use.kind)]
      const isInherited = !!other.enclosingClass && !!use.linearization?.includes(other.enclosingClass.id)
      const subclass = isInherited ? this.#graph.getSymbol(use.linearization![0]!) : undefined
      return [
        {
          target: this.getNode(other, 'itself', subclass),
          hopCount: other.isClass || use.isZeroCost ? 0 : 1,
          isGuessed: use.isGuessed,
        },
      ]
    })
  }

  /** What a symbol affects by being part of something, whether or not anything names it. */
  #outward({ symbol, receiverClass }: GraphNode, isUsed: boolean): GraphEdge[] {
    const { parent, file } = symbol
    if (!parent) return file.isCode ? [] : this.#styled(symbol)
    if (parent.isClass) return this.#toClass(symbol, receiverClass ?? parent, isUsed)
    const runsOnLoad =
      symbol.kind === 'statement' ||
      (symbol.kind === 'variable' && !isUsed && symbol.facts.value?.kind === 'call')
    const onLoad = runsOnLoad ? [this.#free(file.module), this.#free(file.module, 'load')] : []
    const registries =
      isUsed || this.#links.getSyntheticEdges(symbol).length > 0
        ? []
        : findDecoratorRegistries(symbol).map((registry): GraphEdge => ({
            target: this.getNode(registry),
            hopCount: 1,
            isGuessed: true,
          }))
    return [...onLoad, ...registries, ...this.#toContainer(symbol)]
  }

  #toClass(member: CodeSymbol, owner: CodeSymbol, isUsed: boolean): GraphEdge[] {
    const fields = findInitializedFields(member)
    if (fields.length > 0) return fields.map((field) => this.#free(field))
    const isPlain = member.hasModifier('constructor') && !this.#isManaged(owner)
    const made = isPlain ? findConstructorUses(member, owner) : []
    const bound = isPlain && isBindingConstructor(member) ? [this.#free(owner, 'accepted')] : []
    if (made.length > 0)
      return [
        ...made.flatMap((use) =>
          this.#links.isRegistrationSite(use.site) ? [this.#free(owner)] : this.#toUser(use, member.parent!),
        ),
        ...bound,
      ]
    if (isPlain && isFileLocalConstructor(member)) return bound
    if (isPlain && hasOnlyExplicitConstructions(member) && findSubclasses(owner).length === 0) return []
    if (member.hasModifier('constructor') || member.kind === 'statement' || member.name === '__call__')
      return [this.#free(owner)]
    if (!member.parent!.name) return [this.#free(member.parent!)]
    const carried = (aspect: SymbolAspect): GraphEdge[] =>
      findClassesWithField(member, owner).map((type) => this.#free(type, aspect))
    if (isEnumerableConstant(member)) return (['contents', 'accepted', 'returned'] as const).flatMap(carried)
    const payload = getPayloadAspects(member).flatMap(carried)
    if (!mayHaveExternalCallers(member, isUsed, this.#links)) return payload
    const doubts = {
      isWeak: true,
      isConfiguration: isConfigurationMember(member),
      isFallback: isRepresentationMethod(member),
    }
    return [...payload, { ...this.#free(owner), ...doubts }]
  }

  /** Whether a framework may make instances of the class, or of one below it. */
  #isManaged(symbol: CodeSymbol): boolean {
    return [symbol, ...findSubclasses(symbol)].some(
      (each) =>
        !(
          isPlainDataClass(each) &&
          !this.#links.isRouteHandler(each) &&
          this.#links.getSyntheticEdges(each).length === 0
        ) &&
        (this.#links.isEntryCallee(each) ||
          this.#links.getSyntheticEdges(each).length > 0 ||
          isLikelyInjected(each)),
    )
  }

  #toContainer(symbol: CodeSymbol): GraphEdge[] {
    const { parent, file } = symbol
    if (!parent || !symbol.name || parent.isClass) return []
    if (symbol.definingExpression && this.#links.isRegistrationSite(symbol.definingExpression)) return []
    if (parent.kind === 'module' && file.isCode)
      return isExported(symbol) ? [this.#free(parent, 'contents')] : []
    return symbol.kind === 'key' || symbol.definingExpression?.role === 'value'
      ? [this.#free(parent, 'contents')]
      : []
  }

  #wholeUsers(symbol: CodeSymbol): GraphEdge[] {
    return findWholeObjectUses(symbol, this.#links).map(({ site }): GraphEdge => {
      const isAlias = site.role === 'value' && (!site.parent || (site.key === '...' && !site.parent.parent))
      return isAlias
        ? this.#free(site.owner, 'contents')
        : { target: this.getNode(site.owner), hopCount: 1, isFallback: isTypeQuery(site, symbol) }
    })
  }

  /** A stylesheet that a file imports for its effect belongs to what that file exports. */
  #styled({ file }: CodeSymbol): GraphEdge[] {
    if (!getReferenceSemantics(file).canAffectImporterExports) return []
    return findImporters(file).flatMap((importer) => {
      const names = importer.facts.exports.map(({ name }) => name)
      const symbols = names
        .flatMap((name) => resolveExport(importer, name))
        .flatMap((target) => ('symbol' in target ? target.symbol : []))
      const own = symbols.filter((symbol) => symbol.file === importer && symbol.kind !== 'type')
      return [
        ...own.map((symbol) => this.#free(symbol)),
        this.#free(importer.module),
        this.#free(importer.module, 'load'),
      ]
    })
  }

  /** A class is also sent as part of its subclasses, and of the classes that have a field of its type. */
  #payloadHolders(symbol: CodeSymbol, aspect: SymbolAspect): GraphEdge[] {
    const holders = findReferences(symbol).flatMap(({ role, owner }) => {
      if (role !== 'type' || (aspect === 'returned' && isOmittedFromResponses(owner))) return []
      if (owner.kind === 'type') return [owner]
      return owner.kind === 'field' && owner.parent!.isClass && !owner.hasModifier('static')
        ? findClassesWithField(owner, owner.parent!)
        : []
    })
    return [
      ...findSubclassesWithAllFields(symbol).map((subclass) => this.#free(subclass, aspect)),
      ...holders.map((holder): GraphEdge => ({ target: this.getNode(holder, aspect), hopCount: 1 })),
    ]
  }
}
