// Determines the package of each file, and which packages can access each other.
import { posix } from 'node:path'
import { getParentDirectory } from '../base/paths.ts'
import type { Snapshot } from '../workspace/snapshot.ts'
import { findPackageName, getManifestNames } from './languages/package-manifests.ts'

export interface Package {
  /** The directory of the manifest, or `''` for the repository root. */
  readonly directory: string
  readonly name: string
  /** The content of the manifest, or `''` if there is none. */
  readonly manifestText: string
}

export class PackageGraph {
  readonly #snapshot: Snapshot
  readonly #packagesByFile = new Map<string, Package>()
  readonly #packagesByDirectory = new Map<string, Package>()

  constructor(snapshot: Snapshot) {
    this.#snapshot = snapshot
  }

  /**
   * Returns the package that contains `file`. The package is defined by the nearest manifest for the file's
   * language.
   */
  getPackage(file: string): Package {
    let enclosingPackage = this.#packagesByFile.get(file)
    if (!enclosingPackage) {
      const manifestNames = getManifestNames(file)
      this.#packagesByFile.set(
        file,
        (enclosingPackage = this.#findEnclosingPackage(getParentDirectory(file), manifestNames)),
      )
    }
    return enclosingPackage
  }

  /** Whether, according to the manifests, code in `file` can use a declaration in `targetFile`. */
  canAccess(file: string, targetFile: string): boolean {
    const [sourcePackage, targetPackage] = [this.getPackage(file), this.getPackage(targetFile)]
    return (
      sourcePackage.directory === targetPackage.directory ||
      !targetPackage.directory ||
      !sourcePackage.directory ||
      sourcePackage.manifestText.includes(targetPackage.name)
    )
  }

  #findEnclosingPackage(directory: string, manifestNames: readonly string[]): Package {
    const key = `${manifestNames.length}${manifestNames[0]}:${directory}`
    let enclosingPackage = this.#packagesByDirectory.get(key)
    if (!enclosingPackage) {
      const manifestName = manifestNames.find((name) => this.#snapshot.hasFile(posix.join(directory, name)))
      enclosingPackage =
        manifestName || !directory
          ? this.#readPackage(directory, manifestName)
          : this.#findEnclosingPackage(getParentDirectory(directory), manifestNames)
      this.#packagesByDirectory.set(key, enclosingPackage)
    }
    return enclosingPackage
  }

  #readPackage(directory: string, manifestName: string | undefined): Package {
    const manifestText = (manifestName && this.#snapshot.getText(posix.join(directory, manifestName))) ?? ''
    return {
      directory,
      manifestText,
      name: findPackageName(manifestName ?? '', manifestText) ?? (posix.basename(directory) || '.'),
    }
  }
}
