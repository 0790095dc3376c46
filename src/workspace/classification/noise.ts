// Identifies noise files, which are changed files that require no retesting, and the reason for each.
import { createRequire } from 'node:module'
import type { Config } from '../../contracts/config.ts'
import type { NoiseReason } from '../../contracts/report.ts'
import { NPM_MANIFEST } from '../../languages/file-types.ts'
import type { Snapshot } from '../snapshot.ts'

const ASSET_FILE_PATTERN =
  /\.(?:png|jpe?g|gif|webp|avif|bmp|ico|icns|svg|tiff?|psd|sketch|fig|woff2?|ttf|otf|eot|mp[34]|webm|ogg|wav|flac|mov|avi|pdf)$/i
const LOCK_FILE_PATTERN =
  /\/(?:package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb|go\.sum|gradle\.lockfile|[^/]+\.lock)$/
const MINIFIED_FILE_PATTERN = /[.-]min\.(?:[cm]?js|css)$|\.(?:[cm]?[jt]s|css)\.map$/
const DEPENDENCY_DIRECTORY_PATTERN =
  /\/(?:node_modules|bower_components|__pycache__|\.venv|site-packages|\.next|\.nuxt|\.output|\.svelte-kit|\.gradle|\.yarn|[^/]+\.egg-info)\//
const COMPILED_FILE_PATTERN =
  /\.(?:pyc|class|tsbuildinfo)$|\/(?:target|build)\/(?:classes|test-classes|generated(?:-sources)?|libs)\/|\/coverage\/(?:lcov|coverage-final)/
const OUTPUT_DIRECTORY_PATTERN = /^(.*?)\/(dist|build|out|lib)\/(.*)$/
const GENERATED_FILE_PATTERN =
  /(?:[._](?:generated|gen|pb)\.\w+|_pb2(?:_grpc)?\.pyi?|_pb\.(?:js|d\.ts))$|\/__generated__\//
const GENERATED_HEADER_PATTERN =
  /^\s*(?:\/\/|\/?\*|#|<!--).*(?:@generated\b|\b(?:auto-?)?generated\b.*\bdo not (?:edit|modify)\b|\bdo not (?:edit|modify)\b.*\bgenerated\b|\bthis file (?:is|was) (?:auto-?|automatically )generated\b)/im
const DOCUMENTATION_FILE_PATTERN =
  /\.(?:md|markdown|rst|adoc|docx?)$|\/(?:LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUTORS|CHANGELOG|CHANGES|README)(?:-[\w.]+|\.txt)?$/
const DOCUMENTATION_DIRECTORY_PATTERN =
  /^\/docs?\/(?!.*(?:requirements|constraints)).*\.(?:txt|mdx|html|css|drawio|puml)$/
/**
 * Matches a directory of templates, prompts or resources. A program uses these text files at run time, so they
 * are not documentation.
 */
const RUNTIME_TEXT_DIRECTORY_PATTERN = /\/(?:templates?|prompts?|src\/main\/resources)\//
const MAX_HEADER_LENGTH = 600
const MINIFIED_LINE_LENGTH_THRESHOLD = 500

type NoiseConfig = Pick<Config, 'ignore' | 'include'>

/**
 * Returns the reason why a change to `file` requires no retesting, or undefined if no reason applies. `snapshot`
 * must contain `file`.
 */
export function findNoiseReason(
  file: string,
  config: NoiseConfig,
  snapshot: Snapshot,
): NoiseReason | undefined {
  if (matchesAnyGlob(config.include, file)) return undefined
  if (matchesAnyGlob(config.ignore, file)) return 'config'
  if (snapshot.isTest(file)) return 'test'
  const path = `/${file}`
  if (ASSET_FILE_PATTERN.test(path)) return 'asset'
  if (LOCK_FILE_PATTERN.test(path)) return 'lock'
  if (MINIFIED_FILE_PATTERN.test(path)) return 'minified'
  if (isBuildOutput(path, snapshot)) return 'build'
  if (isDocumentation(path, snapshot)) return 'docs'
  if (GENERATED_FILE_PATTERN.test(path)) return 'generated'
  const text = snapshot.getText(file) ?? ''
  if (isMinified(file, text)) return 'minified'
  return GENERATED_HEADER_PATTERN.test(text.slice(0, MAX_HEADER_LENGTH)) ? 'generated' : undefined
}

/**
 * Whether `file` is an installed dependency, a lock file or minified code. Such a file is never part of an
 * impact chain.
 */
export function isThirdPartyFile(file: string): boolean {
  const path = `/${file}`
  return (
    DEPENDENCY_DIRECTORY_PATTERN.test(path) ||
    LOCK_FILE_PATTERN.test(path) ||
    MINIFIED_FILE_PATTERN.test(path)
  )
}

export function isMinified(file: string, content: string | Buffer): boolean {
  if (content.length < 4 * MINIFIED_LINE_LENGTH_THRESHOLD || !/\.(?:[cm]?js|css)$/.test(file)) return false
  // One long line of data does not make a file minified: minified code also has a high statement density.
  const text = typeof content === 'string' ? content : content.toString('latin1')
  const lineCount = text.split('\n', Math.ceil(text.length / MINIFIED_LINE_LENGTH_THRESHOLD) + 1).length
  if (text.length / lineCount <= MINIFIED_LINE_LENGTH_THRESHOLD) return isMostlyMinified(text)
  return text.split(/[;{]/, 201).length > Math.min(200, text.length / 100)
}

const BUNDLE_LINE_LENGTH_THRESHOLD = 10_000

/**
 * Whether a few very long lines contain most of the code in `text`. The mean line length does not detect such a
 * bundle, because licence comments and template strings add many short lines.
 */
function isMostlyMinified(text: string): boolean {
  if (text.length < BUNDLE_LINE_LENGTH_THRESHOLD) return false
  const longLinesText = text
    .split('\n')
    .filter((line) => line.length > BUNDLE_LINE_LENGTH_THRESHOLD)
    .join('')
  return longLinesText.length > text.length / 2 && longLinesText.split(/[;{}]return\b/, 201).length > 200
}

/**
 * Whether `path` is build output. The directory name is not always sufficient: for example, `build/a.js` is
 * output only if `src/a.ts`, `src/a.tsx` or `build/a.js.map` exists.
 */
export function isBuildOutput(path: string, snapshot: Snapshot): boolean {
  if (DEPENDENCY_DIRECTORY_PATTERN.test(path)) return true
  if (path.includes('/src/main/')) return false
  if (COMPILED_FILE_PATTERN.test(path)) return true
  const [, parentDirectory, outputDirectory, outputPath] = OUTPUT_DIRECTORY_PATTERN.exec(path) ?? []
  if (outputPath === undefined || !/\.(?:[cm]?js|css|html|d\.[cm]?ts)$/.test(outputPath)) return false
  const hasSiblingPath = (name: string): boolean => snapshot.hasFile(`${parentDirectory}/${name}`.slice(1))
  if (hasSiblingPath(`${outputDirectory}/__init__.py`) || parentDirectory!.includes('/src')) return false
  if (outputDirectory === 'dist' && (parentDirectory === '' || hasSiblingPath(NPM_MANIFEST))) return true
  const stem = outputPath.replace(/\.(?:[cm]?js|d\.[cm]?ts)$/, '')
  return [`${outputDirectory}/${outputPath}.map`, `src/${stem}.ts`, `src/${stem}.tsx`].some(hasSiblingPath)
}

function isDocumentation(path: string, snapshot: Snapshot): boolean {
  if (RUNTIME_TEXT_DIRECTORY_PATTERN.test(path) && !path.includes('/README')) return false
  return (
    DOCUMENTATION_FILE_PATTERN.test(path) ||
    (DOCUMENTATION_DIRECTORY_PATTERN.test(path) && !snapshot.hasFile(`${path.split('/')[1]}/__init__.py`))
  )
}

const matcherCache = new WeakMap<readonly string[], (file: string) => boolean>()

/**
 * Whether `file` matches one of `globs`. As in `.gitignore`, a directory name matches its contents, and a
 * pattern without a slash matches at any depth.
 */
export function matchesAnyGlob(globs: readonly string[], file: string): boolean {
  if (globs.length === 0) return false
  let isMatch = matcherCache.get(globs)
  if (!isMatch) {
    // Loaded lazily, because most projects configure no globs and the import takes 10 ms.
    const picomatch = createRequire(import.meta.url)('picomatch') as typeof import('picomatch')
    const patterns = globs.flatMap((glob) => {
      const normalizedGlob = glob.replace(/\\(?=[\w*])/g, '/').replace(/\/$/, '')
      const pattern = normalizedGlob.includes('/')
        ? normalizedGlob.replace(/^\.?\//, '')
        : `**/${normalizedGlob}`
      return pattern === '' ? [] : [pattern, `${pattern}/**`]
    })
    const isNegated = (pattern: string): boolean => /^(?:\*\*\/)?!(?!\()/.test(pattern)
    const negatedPatterns = patterns.filter(isNegated).map((pattern) => pattern.replace('!', ''))
    isMatch = picomatch(
      patterns.filter((pattern) => !isNegated(pattern)),
      { dot: true, ignore: negatedPatterns },
    )
    matcherCache.set(globs, isMatch)
  }
  return isMatch(file)
}
