// The table of file types: the extensions of each language, and the file names of manifests.
import type { Language } from './facts.ts'

/** The extensions of JavaScript and TypeScript, in the order in which module resolution tries them. */
export const JS_EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mjs', '.cjs', '.mts', '.cts'] as const
/** The extensions of stylesheets, in the order in which module resolution tries them. */
export const STYLE_EXTENSIONS = ['.scss', '.sass', '.less', '.css', '.styl'] as const
export const HTML_EXTENSIONS = ['.html', '.htm'] as const
/** The extensions of files that contain JavaScript in `<script>` elements. */
export const SCRIPT_HOST_EXTENSIONS = ['.vue', '.svelte', ...HTML_EXTENSIONS] as const

/** Returns a regular expression source that matches one of `literals`, for use inside a larger pattern. */
export function createAlternation(literals: readonly string[]): string {
  return `(?:${literals.join('|').replaceAll('.', '\\.')})`
}

/** Returns a pattern that matches a path that ends in one of `extensions`. */
export function createExtensionPattern(extensions: readonly string[], flags?: 'i'): RegExp {
  return new RegExp(`${createAlternation(extensions)}$`, flags)
}

/** Returns a pattern that matches a path whose last segment is one of `fileNames`. */
export function createFileNamePattern(fileNames: readonly string[]): RegExp {
  return new RegExp(`(?:^|/)${createAlternation(fileNames)}$`)
}

/** A regular expression source that matches one of `JS_EXTENSIONS`, including the dot. It has no capture group. */
export const JS_EXTENSION_SOURCE = createAlternation(JS_EXTENSIONS)

export const JS_FILE_PATTERN = createExtensionPattern(JS_EXTENSIONS)
/** JavaScript and TypeScript without JSX, as in the configuration files of build tools. */
export const NON_JSX_EXTENSIONS = JS_EXTENSIONS.filter((extension) => !extension.endsWith('x'))
export const JSX_FILE_PATTERN = createExtensionPattern(['.jsx', '.tsx'])
export const TYPE_DECLARATION_FILE_PATTERN = createExtensionPattern(['.d.ts', '.d.mts', '.d.cts'])
export const HTML_FILE_PATTERN = createExtensionPattern(HTML_EXTENSIONS)

/**
 * Maps each language to a pattern for the paths of its files. A matching file is parsed only if `EXTRACTORS`
 * also has an entry for it.
 */
export const LANGUAGE_FILE_PATTERNS: Readonly<Record<Language, RegExp>> = {
  js: createExtensionPattern([...JS_EXTENSIONS, '.vue']),
  python: /\.pyi?$/,
  java: /\.java$/,
  template: /\.(?:html?|jinja2?|j2|txt|ftlh?|ejs|hbs|njk)$/,
  data: /\.(?:jsonc?|ya?ml|properties|toml|xml)$/,
  style: createExtensionPattern(STYLE_EXTENSIONS),
}

/** Whether `language` is a programming language, as opposed to a template, data or stylesheet format. */
export function isCodeLanguage(language: Language | undefined): boolean {
  return language === 'js' || language === 'python' || language === 'java'
}

/** Whether `language` is that of data and configuration files, such as JSON and YAML. */
export function isDataLanguage(language: Language): boolean {
  return language === 'data'
}

/** The extensions of the files that are parsed as a programming language. */
export const CODE_EXTENSIONS = [...JS_EXTENSIONS, '.vue', '.py', '.java'] as const

export const NPM_MANIFEST = 'package.json'
export const MAVEN_MANIFEST = 'pom.xml'
export const PYPROJECT_MANIFEST = 'pyproject.toml'
export const GRADLE_MANIFESTS = ['build.gradle', 'build.gradle.kts'] as const
export const JAVA_MANIFESTS = [MAVEN_MANIFEST, ...GRADLE_MANIFESTS] as const
/** The files that define a Python distribution. `setup.cfg` is excluded, since it may contain only tool settings. */
export const PYTHON_MANIFESTS = [PYPROJECT_MANIFEST, 'setup.py'] as const
/** The files that can declare the metadata and the entry points of a Python distribution. */
export const PYTHON_METADATA_FILES = [...PYTHON_MANIFESTS, 'setup.cfg'] as const
/** The file names that mark a directory as the root of a Python project. */
export const PYTHON_PROJECT_FILES = [...PYTHON_METADATA_FILES, 'manage.py'] as const
/** The files that define a package, in any ecosystem. */
export const PACKAGE_MANIFESTS = [...PYTHON_MANIFESTS, ...JAVA_MANIFESTS, NPM_MANIFEST] as const

/** Matches the files whose facts list dependencies. `setup.py` is absent, since it is parsed as code. */
export const DEPENDENCY_FILE_PATTERN = new RegExp(
  String.raw`(?:^|/)(?:${createAlternation([NPM_MANIFEST, PYPROJECT_MANIFEST, 'Pipfile', ...JAVA_MANIFESTS])}|[^/]*requirements[^/]*\.txt|requirements/[^/]+\.txt|[^/]+\.versions\.toml)$`,
)
