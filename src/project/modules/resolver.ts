// The interface that each language implements to resolve its imports.
import type { Snapshot } from '../../workspace/snapshot.ts'

export type ResolvedModule =
  | { readonly kind: 'file'; readonly file: string }
  /** A first-party package that has no file: a Java package, or a Python directory without `__init__.py`. */
  | { readonly kind: 'namespace'; readonly name: string }
  /** A third-party or built-in module. `name` is the specifier without a `node:` prefix. */
  | { readonly kind: 'external'; readonly name: string }

export interface SpecifierPattern {
  /** A matching specifier contains all identifiers in this text. */
  readonly text: string
  /** The path of a matching importer starts with this prefix. */
  readonly importerPrefix?: string
}

export interface ModuleResolver {
  /** Resolves `specifier` in the file `importer`. Returns `undefined` for a relative import of a missing file. */
  resolveSpecifier(specifier: string, importer: string): ResolvedModule | undefined
  /** Resolves the submodule or class `name` in the first-party package `parent`. */
  resolveChild(parent: ResolvedModule, name: string, importer: string): ResolvedModule | undefined
  /**
   * Returns the patterns for finding imports of `file`. Every such import matches at least one pattern, unless
   * its specifier contains no identifier, such as `..`.
   */
  getSpecifierPatterns(file: string): readonly SpecifierPattern[]
}

/** Creates a resolver that reads only `snapshot` and never the file system, because the snapshot can be a commit. */
export type ResolverFactory = (snapshot: Snapshot) => ModuleResolver
