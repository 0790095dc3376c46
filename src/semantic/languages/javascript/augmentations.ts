// Finds the members that TypeScript's `declare module` and `declare global` add to a type declared in another
// module.
import { memoize, memoizeByName } from '../../../base/memoize.ts'
import { createLanguageFilter, type Program } from '../../model/program.ts'
import type { CodeSymbol } from '../../model/symbol.ts'
import type { AbstractValue, Resolution } from '../../model/values.ts'
import { getLinearization } from '../../resolution/classes.ts'

/** Captures the third-party type name in a value's origin: `Request` in `express.Request()`. */
const DECLARED_TYPE_PATTERN = /\.(\p{Lu}\w*)\(\)$/u

/**
 * Finds the members called `name` that module augmentations add to the type of `receiver`. Types are matched by
 * name, because the augmented module often only re-exports the type.
 */
export function findAugmentedMembers(program: Program, receiver: AbstractValue, name: string): Resolution[] {
  return getTypeNames(receiver)
    .flatMap((typeName) => findAugmentedTypeMembers(program, typeName, name))
    .map((symbol) => ({ symbol, receiver }))
}

function getTypeNames(value: AbstractValue): string[] {
  if (value.kind === 'instance')
    return getLinearization(value.classSymbol)
      .map(({ name }) => name)
      .filter(Boolean)
  return value.kind === 'external' && !value.parent
    ? (DECLARED_TYPE_PATTERN.exec(value.origin)?.slice(1) ?? [])
    : []
}

const findCandidatePaths = memoizeByName(
  (program: Program, typeName) =>
    new Set(program.findCandidatePaths(['declare', 'interface', typeName], createLanguageFilter('js'))),
)
const getMemberCache = memoize<Program, Map<string, CodeSymbol[]>>(() => new Map())

function findAugmentedTypeMembers(program: Program, typeName: string, name: string): CodeSymbol[] {
  const [paths, memberCache, key] = [
    findCandidatePaths(program, typeName),
    getMemberCache(program),
    `${typeName} ${name}`,
  ]
  if (paths.size > 0 && !memberCache.has(key)) {
    const blocks = program
      .findCandidateFiles([name], (path) => paths.has(path))
      .flatMap(({ module }) => module.children.filter(isAmbientBlock))
    const interfaces = blocks.flatMap((block) =>
      [block, ...block.children].flatMap((scope) => scope.getChildrenByName(typeName)),
    )
    memberCache.set(
      key,
      interfaces.flatMap((augmentation) => augmentation.getChildrenByName(name)),
    )
  }
  return memberCache.get(key) ?? []
}

function isAmbientBlock({ name, kind }: CodeSymbol): boolean {
  return kind === 'type' && (name === 'global' || name.startsWith("'"))
}

export function isAugmentation({ parent }: CodeSymbol): boolean {
  return !!parent && (isAmbientBlock(parent) || isAugmentation(parent))
}
