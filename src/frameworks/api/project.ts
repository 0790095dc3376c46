// The queries with which a plugin finds code in an application. A query by name opens only the files that may
// contain that name.
import { deduplicate } from '../../base/collections.ts'
import { findPackageImporters } from '../../graph/package-users.ts'
import type { Language } from '../../languages/facts.ts'
import { splitIdentifiers } from '../../languages/visitors.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import { createLanguageFilter, type Program } from '../../semantic/model/program.ts'
import type { SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findSubclasses, hasExternalBase } from '../../semantic/resolution/classes.ts'
import { resolveExport, resolveModule } from '../../semantic/resolution/imports.ts'

export interface DecoratedSymbol {
  readonly symbol: CodeSymbol
  readonly decorator: ExprNode
}

type NameList = string | readonly string[]

export class Project {
  readonly program: Program
  readonly #language: Language
  readonly #importersByModule = new Map<string, readonly SourceFile[]>()

  constructor(program: Program, language: Language) {
    this.program = program
    this.#language = language
  }

  /** Returns the files of any language whose path matches `pathPattern`. */
  findFilesByPath(pathPattern: RegExp): SourceFile[] {
    return this.program.getFiles(this.program.snapshot.files.filter((filePath) => pathPattern.test(filePath)))
  }

  /** Returns the files in the plugin's language whose path satisfies `isIncluded`. */
  findLanguageFiles(isIncluded: (path: string) => boolean): SourceFile[] {
    return this.program.getFiles(
      this.program.snapshot.files.filter((path) => this.isLanguageFile(path) && isIncluded(path)),
    )
  }

  isLanguageFile(path: string): boolean {
    return createLanguageFilter(this.#language)(path)
  }

  /** Returns the files in the plugin's language that may contain all of `tokens`. */
  findCandidateFiles(...tokens: string[]): SourceFile[] {
    return this.program.findCandidateFiles(
      tokens.flatMap(splitIdentifiers),
      createLanguageFilter(this.#language),
    )
  }

  /** Returns the files that import one of the third-party modules `moduleNames`, or a submodule. */
  findImporters(...moduleNames: string[]): SourceFile[] {
    return deduplicate(
      moduleNames.flatMap((moduleName) => {
        if (!this.#importersByModule.has(moduleName))
          this.#importersByModule.set(moduleName, [
            ...findPackageImporters(this.program, this.#language, moduleName),
          ])
        return this.#importersByModule.get(moduleName)!
      }),
    )
  }

  isModuleImported(moduleName: string): boolean {
    return !findPackageImporters(this.program, this.#language, moduleName).next().done
  }

  /**
   * Finds the references whose last name segment is one of `names`. Searches `files`, or all files in the
   * plugin's language if `files` is omitted.
   */
  findReferences(names: NameList, files?: readonly SourceFile[]): ExprNode[] {
    return [names]
      .flat()
      .flatMap((name) =>
        (files ?? this.findCandidateFiles(name)).flatMap((file) => file.findOccurrences(name)),
      )
  }

  /** Finds the calls, decorators with arguments and markup elements whose last name segment is one of `names`. */
  findCalls(names: NameList, files?: readonly SourceFile[]): ExprNode[] {
    return this.findReferences(names, files).flatMap((reference) => reference.parentCall ?? [])
  }

  /**
   * Finds the symbols with a decorator or annotation whose last name segment is one of `names`. Parameter
   * decorators are excluded.
   */
  findDecoratedSymbols(names: NameList, files?: readonly SourceFile[]): DecoratedSymbol[] {
    return this.findReferences(names, files).flatMap((reference) => {
      const decorator = reference.parentCall ?? reference
      const isSymbolDecorator =
        reference.role === 'decorator' && reference.owner.untrackedFacts.decorators?.includes(decorator.expr)
      return isSymbolDecorator ? [{ symbol: reference.owner, decorator }] : []
    })
  }

  /**
   * Finds the direct and transitive subtypes of the third-party classes or interfaces listed in `names`. Each
   * name is unqualified. `origin` restricts the library that declares the base type.
   */
  findSubclasses(names: NameList, origin: string | RegExp = /^/): CodeSymbol[] {
    const directSubclasses = [names]
      .flat()
      .flatMap((name) => this.findCandidateFiles(name).flatMap((file) => file.findBaseTypeOccurrences(name)))
      .flatMap(({ owner }) => (hasExternalBase(owner, origin) ? [owner] : []))
    return deduplicate([...directSubclasses, ...directSubclasses.flatMap(findSubclasses)])
  }

  /** Finds the top-level symbols named `name`. */
  findTopLevelSymbols(name: string): CodeSymbol[] {
    return this.findCandidateFiles(name).flatMap((file) => file.module.getChildrenByName(name))
  }

  /** Resolves `specifier`, as imported by `importer`, to a first-party file. */
  resolveImport(specifier: string, importer: SourceFile): SourceFile | undefined {
    const resolvedModule = resolveModule(importer, specifier)
    return resolvedModule?.kind === 'file' ? this.program.getFile(resolvedModule.file) : undefined
  }

  /** Returns the names that other files can import from `file`. */
  getExportedNames(file: SourceFile): string[] {
    const declarations = file.semantics.hasImplicitExports ? file.module.children : file.facts.exports
    return declarations.map(({ name }) => name)
  }

  /** Resolves the export `name` of `file` to its declarations. */
  resolveExport(file: SourceFile, name: string): CodeSymbol[] {
    return resolveExport(file, name).flatMap((resolution) =>
      'symbol' in resolution
        ? [resolution.symbol]
        : 'node' in resolution
          ? resolution.node.findDeclarations()
          : [],
    )
  }

  /** Resolves `qualifiedName`, such as `shop.auth.Backend` or `com.shop.OrderMapper`, to its declarations. */
  resolveQualifiedName(qualifiedName: string, importer: SourceFile): CodeSymbol[] {
    const [, moduleName = '', symbolName = ''] = /^(.*)[.:](\w+)$/.exec(qualifiedName) ?? []
    const file = this.resolveImport(importer.semantics.hasClassModules ? qualifiedName : moduleName, importer)
    return file ? this.resolveExport(file, symbolName) : []
  }
}
