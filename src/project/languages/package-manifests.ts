// Lists the package manifests of each language, and parses the package name from a manifest.
import {
  JAVA_MANIFESTS,
  LANGUAGE_FILE_PATTERNS,
  MAVEN_MANIFEST,
  NPM_MANIFEST,
  PACKAGE_MANIFESTS,
  PYPROJECT_MANIFEST,
  PYTHON_MANIFESTS,
} from '../../languages/file-types.ts'

const MANIFESTS_BY_FILE_PATTERN: readonly (readonly [
  filePattern: RegExp,
  manifestNames: readonly string[],
])[] = [
  [LANGUAGE_FILE_PATTERNS.python, PYTHON_MANIFESTS],
  [LANGUAGE_FILE_PATTERNS.java, JAVA_MANIFESTS],
  [LANGUAGE_FILE_PATTERNS.js, [NPM_MANIFEST]],
]

const PACKAGE_NAME_PARSERS: Readonly<Record<string, (text: string) => string | undefined>> = {
  [NPM_MANIFEST]: (text) => /"name"\s*:\s*"([^"]+)"/.exec(text)?.[1],
  [PYPROJECT_MANIFEST]: (text) => /^name\s*=\s*["']([^"']+)/m.exec(text)?.[1],
  [MAVEN_MANIFEST]: (text) => /<artifactId>([^<]+)/.exec(text.replace(/<parent>[^]*?<\/parent>/, ''))?.[1],
}

/** Returns the file names of the manifests that can define the package of the file at `path`. */
export function getManifestNames(path: string): readonly string[] {
  return MANIFESTS_BY_FILE_PATTERN.find(([filePattern]) => filePattern.test(path))?.[1] ?? PACKAGE_MANIFESTS
}

/** Finds the package name in `text`, the content of a manifest called `manifestName`. */
export function findPackageName(manifestName: string, text: string): string | undefined {
  return PACKAGE_NAME_PARSERS[manifestName]?.(text)
}
