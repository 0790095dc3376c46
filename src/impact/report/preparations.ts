// Computes the "Before you test" section: the migrations, new settings and changed dependencies of a diff.
import { isolateFailure } from '../../base/failures.ts'
import type { Ignored, Preparation } from '../../contracts/report.ts'
import type { Expr, Facts, SymbolFacts } from '../../languages/facts.ts'
import { DEPENDENCY_FILE_PATTERN, isDataLanguage } from '../../languages/file-types.ts'
import type { Comparison, FileChange } from '../../workspace/snapshot.ts'

const MIGRATION_FILE_PATTERN =
  /\/(?:migrations?|migrate|alembic\/versions|db\/changelog|liquibase|flyway)\/(?:.*\.(?:sql|xml|ya?ml)|(?:.*\/)?(?:[\da-f]{4}|V\d|Migration\d)[^/]*\.(?:py|[cm]?[jt]s|java|rb))$|\/(?:V\d[\d._]*|R)__[^/]+\.sql$/
const SETTINGS_FILE_PATTERN =
  /\/(?:\.env(?:\.[\w.-]+)?|(?:application|bootstrap)(?:-[\w-]+)?\.(?:ya?ml|properties)|(?:config|settings)(?:\/[\w.-]+|\.\w+)?\.(?:py|json|ya?ml|toml))$/
const ENVIRONMENT_READ_PATTERN =
  /\b(?:(?:process|import\.meta)\.env(?:\.|\[['"])|environ(?:\[|\.get\()['"]|getenv\(['"])([A-Z][A-Z\d_]+)/g
const DEPENDENCY_TABLE_PATTERN =
  /^(?:(?:dev|peer|optional)Dependencies|(?:dev-)?(?:dependencies|packages)|versions)$/

export function findPreparations(
  comparison: Comparison,
  ignoredFiles: readonly Ignored[],
  redactLabel: (label: string) => string,
): Preparation[] {
  // Generated files are not skipped, since a generated migration must still be run.
  const skippedFiles = new Set(
    ignoredFiles.filter(({ reason }) => reason !== 'generated').map(({ file }) => file),
  )
  const changes = comparison.changes.filter(
    ({ file, status }) => status !== 'deleted' && !skippedFiles.has(file),
  )
  const settings = new Map<string | undefined, Preparation>()
  for (const change of changes) {
    for (const name of isolateFailure(change.file, [], () => findNewSettings(change, comparison))) {
      if (!settings.has(name))
        settings.set(name, { kind: 'setting', file: change.file, name: redactLabel(name) })
    }
  }
  return [
    ...changes.flatMap((change) =>
      isolateFailure(change.file, [], () => findChangedDependencies(change, comparison, redactLabel)),
    ),
    ...settings.values(),
    ...changes
      .filter(({ file, status }) => status !== 'renamed' && MIGRATION_FILE_PATTERN.test(`/${file}`))
      .map(({ file }): Preparation => ({ kind: 'migration', file })),
  ]
}

function findNewSettings({ file, from = file }: FileChange, { before, after }: Comparison): string[] {
  const facts = after.getFacts(file)
  if (SETTINGS_FILE_PATTERN.test(`/${file}`)) {
    const existingNames = new Set(listSettings(before.getFacts(from)))
    return listSettings(facts).filter((name) => !existingNames.has(name))
  }
  if (!facts || isDataLanguage(facts.language)) return []
  const variableNames = new Set(
    [...(after.getText(file) ?? '').matchAll(ENVIRONMENT_READ_PATTERN)].map((match) => match[1]!),
  )
  return [...variableNames].filter(
    (name) =>
      ![from, ...before.findCandidateFiles(name)].some((beforeFile) =>
        before.getText(beforeFile)?.includes(name),
      ),
  )
}

/**
 * Lists the setting names in `facts`. In a data file, these are the dotted paths of the leaf keys. In a Python
 * module, these are the names of the constants.
 */
function listSettings(facts: Facts | undefined): string[] {
  const paths: string[] = []
  return (facts?.symbols ?? []).flatMap(({ kind, name, parent, value }) => {
    paths.push(parent > 0 ? `${paths[parent]}.${name}` : name)
    const isSetting =
      kind === 'key' ? value?.kind !== 'object' : kind === 'variable' && /^[A-Z][A-Z\d_]+$/.test(name)
    return isSetting ? paths.at(-1)! : []
  })
}

function findChangedDependencies(
  { file, from = file }: FileChange,
  comparison: Comparison,
  redactLabel: (label: string) => string,
): Preparation[] {
  const facts = comparison.after.getFacts(file)
  if (!DEPENDENCY_FILE_PATTERN.test(file) || !facts || facts.syntaxErrorLine) return []
  const beforeVersions = collectDependencies(from, comparison.before.getFacts(from))
  const afterVersions = collectDependencies(file, facts)
  // Versions are redacted, since a version can be a URL that contains a password.
  const redactVersion = (version: string | undefined): string | undefined => version && redactLabel(version)
  return [...new Set([...afterVersions.keys(), ...beforeVersions.keys()])]
    .filter((name) => beforeVersions.get(name) !== afterVersions.get(name))
    .map((name) => ({
      kind: 'dependency',
      file,
      name: redactLabel(name),
      before: redactVersion(beforeVersions.get(name)),
      after: redactVersion(afterVersions.get(name)),
    }))
}

/** Maps each dependency to its version, or to an empty string if the manifest specifies none. */
function collectDependencies(file: string, facts: Facts | undefined): Map<string, string> {
  const symbols = facts?.symbols ?? []
  const extractVersion = (value: Expr | undefined): string => {
    if (value?.kind === 'string' || value?.kind === 'constant') return value.text
    if (value?.kind === 'symbol') return extractVersion(symbols[value.index]!.value)
    if (value?.kind === 'object')
      return extractVersion(value.fields.find(({ name }) => name === 'version')?.value)
    if (value?.kind !== 'call') return ''
    const isVersion = (child: Expr): boolean =>
      child.kind === 'string' || (child.kind === 'call' && extractVersion(child.callee) === 'version')
    return extractVersion(value.args.find(isVersion))
  }
  const getDeclaredDependencies = ({ name, parent, value }: SymbolFacts): [string, string][] => {
    const tableName = symbols[parent]?.name ?? ''
    if (
      value?.kind === 'list' &&
      (name === 'dependencies' || /^(?:optional-dependencies|dependency-groups)$/.test(tableName))
    ) {
      return value.items.flatMap((item) => {
        const [, distribution, version = ''] =
          /^([\w.-]+)(.*)/.exec(extractVersion(item).replaceAll(' ', '')) ?? []
        return distribution ? [[distribution, version]] : []
      })
    }
    const isDependency =
      (parent === 0 && /\.(?:txt|gradle|kts)$/.test(file)) ||
      DEPENDENCY_TABLE_PATTERN.test(tableName) ||
      (file.endsWith('.xml') &&
        (tableName === 'properties'
          ? /[.-]version$/.test(name)
          : tableName === 'project' && name.includes(':')))
    return isDependency ? [[name, extractVersion(value)]] : []
  }
  return new Map(symbols.flatMap(getDeclaredDependencies))
}
