// Maps file paths to extractors. Each extractor is imported on demand.
import { HTML_FILE_PATTERN, JS_FILE_PATTERN, LANGUAGE_FILE_PATTERNS } from './file-types.ts'
import type { ExtractFacts } from './source.ts'

export interface Extractor {
  /** Matches the files that this extractor handles. The tested path is prefixed with `/`. */
  readonly pathPattern: RegExp
  readonly importModule: () => Promise<{ load(): Promise<ExtractFacts> }>
  /** Set if the parser is native code, which can crash on deeply nested input. */
  readonly isNative?: true
}

/** The extractors in priority order: the first one that matches a path is used. */
export const EXTRACTORS: readonly Extractor[] = [
  { pathPattern: JS_FILE_PATTERN, importModule: () => import('./js/extract.ts'), isNative: true },
  { pathPattern: /\.py$/, importModule: () => import('./python/extract.ts') },
  { pathPattern: LANGUAGE_FILE_PATTERNS.java, importModule: () => import('./java/extract.ts') },
  { pathPattern: /\.vue$/, importModule: () => import('./vue/extract.ts'), isNative: true },
  { pathPattern: HTML_FILE_PATTERN, importModule: () => import('./markup/extract.ts'), isNative: true },
  { pathPattern: LANGUAGE_FILE_PATTERNS.style, importModule: () => import('./style/extract.ts') },
  {
    pathPattern: /\.(?:jinja2?|j2|djhtml)$|\/templates\/.*\.(?:txt|md)$/,
    importModule: () => import('./jinja/extract.ts'),
  },
  { pathPattern: /\.ftlh?$/, importModule: () => import('./java/freemarker.ts') },
  { pathPattern: /\.jsonc?$/, importModule: () => import('./data/json.ts') },
  { pathPattern: /\.ya?ml$/, importModule: () => import('./data/yaml.ts') },
  { pathPattern: /\.properties$/, importModule: () => import('./data/properties.ts') },
  { pathPattern: /\.toml$/, importModule: () => import('./data/toml.ts') },
  { pathPattern: /\.xml$/, importModule: () => import('./data/xml.ts') },
  { pathPattern: /\.gradle(?:\.kts)?$/, importModule: () => import('./data/gradle.ts') },
  { pathPattern: /\/\.env(?:\.[^/]+)?$/, importModule: () => import('./data/env.ts') },
  {
    pathPattern: /requirements(?:[^/]*|\/[^/]+)\.txt$/,
    importModule: () => import('./data/requirements.ts'),
  },
]

export function findExtractor(file: string): Extractor | undefined {
  const path = `/${file}`
  return EXTRACTORS.find(({ pathPattern }) => pathPattern.test(path))
}
