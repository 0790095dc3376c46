// An oxlint plugin that enforces the architecture of src/. It is JavaScript so that every supported Node can load it.
import { dirname, join, relative, resolve, sep } from 'node:path'

const SOURCE_DIRECTORY = join(import.meta.dirname, '..', '..', 'src')
/** The directories of src/, lowest layer first. A layer can import only itself and the preceding layers. */
const LAYERS = [
  'contracts',
  'base',
  'languages',
  'workspace',
  'project',
  'semantic',
  'graph',
  'frameworks',
  'impact',
  'debug',
  'dsh',
  'cli',
  'client',
]
const PLUGIN_API_PATH = 'frameworks/api/index.ts'
/** Matches the directory of an ecosystem's framework plugins, such as `frameworks/java/`. */
const ECOSYSTEM_DIRECTORY_PATTERN = /^frameworks\/(?!api\/|model\/)[^/]+\//
const LANGUAGES_DIRECTORY_PATTERN = /(?:^|\/)languages\//
const LANGUAGE_IDENTIFIER_PATTERN = /^language$|Language$/

/** Returns the absolute `path` relative to src/, with forward slashes. */
function getSourcePath(path) {
  return relative(SOURCE_DIRECTORY, path).replaceAll(sep, '/')
}

/**
 * Creates a lint rule that checks each relative import, re-export and dynamic import, including type-only
 * imports. `findViolation(importerPath, importedPath)` receives paths relative to src/, and returns an error
 * message or undefined.
 */
function createImportRule(findViolation) {
  return {
    create(context) {
      const checkImport = ({ source }) => {
        if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return
        const importedPath = getSourcePath(resolve(dirname(context.filename), source.value))
        const message = findViolation(getSourcePath(context.filename), importedPath)
        if (message) context.report({ node: source, message })
      }
      return {
        ImportDeclaration: checkImport,
        ImportExpression: checkImport,
        ExportAllDeclaration: checkImport,
        ExportNamedDeclaration: checkImport,
        TSImportType: checkImport,
      }
    },
  }
}

function findLayerViolation(importerPath, importedPath) {
  const [importerLayer] = importerPath.split('/')
  const [importedLayer] = importedPath.split('/')
  if (!LAYERS.includes(importerLayer))
    return `src/${importerLayer} is not in LAYERS of scripts/lint/plugin.mjs.`
  const lowerLayers =
    importerLayer === 'client' ? ['contracts'] : LAYERS.slice(0, LAYERS.indexOf(importerLayer))
  if (importedLayer === importerLayer || lowerLayers.includes(importedLayer)) return undefined
  return `src/${importerLayer} cannot import ${importedPath}. Allowed layers: ${[...lowerLayers, importerLayer].join(', ')}.`
}

function findPluginImportViolation(importerPath, importedPath) {
  const ecosystemDirectory = ECOSYSTEM_DIRECTORY_PATTERN.exec(importerPath)?.[0]
  if (!ecosystemDirectory || importedPath === PLUGIN_API_PATH || importedPath.startsWith(ecosystemDirectory))
    return undefined
  return `A framework plugin cannot import ${importedPath}. Import ${PLUGIN_API_PATH} or a file in ${ecosystemDirectory}.`
}

function findModelImportViolation(importerPath, importedPath) {
  if (
    !importerPath.startsWith('semantic/model/') ||
    !/^semantic\/(?:resolution|evaluation)\//.test(importedPath)
  )
    return undefined
  return `semantic/model holds only data, and cannot import ${importedPath}.`
}

/** Whether `node` is an identifier or property access whose name is `language` or ends in `Language`. */
function isLanguageExpression(node) {
  if (node.type === 'ChainExpression' || node.type === 'TSNonNullExpression')
    return isLanguageExpression(node.expression)
  if (node.type === 'MemberExpression') return !node.computed && isLanguageExpression(node.property)
  return node.type === 'Identifier' && LANGUAGE_IDENTIFIER_PATTERN.test(node.name)
}

function isStringLiteral(node) {
  return node.type === 'Literal' && typeof node.value === 'string'
}

/** Whether `node` is an array literal, a `new` expression or an upper-case identifier. */
function isConstantCollection(node) {
  return (
    node.type === 'ArrayExpression' ||
    node.type === 'NewExpression' ||
    /^[A-Z][A-Z\d_]+$/.test(node.name ?? '')
  )
}

/**
 * Reports code outside `languages/` directories that compares a language value with a literal or constant, as in
 * `file.language === 'java'`. Comparing the languages of two files is allowed.
 */
const noLanguageComparisonRule = {
  create(context) {
    if (LANGUAGES_DIRECTORY_PATTERN.test(getSourcePath(context.filename))) return {}
    const reportComparison = (node) =>
      context.report({
        node,
        message:
          'Test for a specific language only in a languages/ directory. Use LanguageSemantics or languages/file-types.ts.',
      })
    return {
      BinaryExpression(node) {
        const operands = [node.left, node.right]
        if (
          /^[=!]==?$/.test(node.operator) &&
          operands.some(isLanguageExpression) &&
          operands.some(isStringLiteral)
        )
          reportComparison(node)
      },
      SwitchStatement({ discriminant }) {
        if (isLanguageExpression(discriminant)) reportComparison(discriminant)
      },
      CallExpression(node) {
        const { callee } = node
        if (callee.type !== 'MemberExpression' || !/^(?:has|includes)$/.test(callee.property.name)) return
        if (isConstantCollection(callee.object) && node.arguments.some(isLanguageExpression))
          reportComparison(node)
      },
    }
  },
}

export default {
  meta: { name: 'architecture' },
  rules: {
    'layer-order': createImportRule(findLayerViolation),
    'plugin-imports': createImportRule(findPluginImportViolation),
    'model-imports': createImportRule(findModelImportViolation),
    'no-language-comparison': noLanguageComparisonRule,
  },
}
