// Parses LCOV, Istanbul JSON, Cobertura XML and JaCoCo XML into `FileCoverage` records.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml'
import { createInputError, isRecord, parseGeneratedJson, readInput } from './read.ts'

const MAX_MEGABYTES = 256

/** The line coverage of one source file in one coverage report. */
export interface FileCoverage {
  /** The path in the report: absolute on the machine that ran the tests, or relative to one of `roots`. */
  readonly path: string
  readonly roots: readonly string[]
  /** Maps each executable line to whether it was executed. */
  readonly lines: ReadonlyMap<number, boolean>
}

export function readCoverageFile(path: string, name: string): FileCoverage[] {
  const text = readInput(path, name, MAX_MEGABYTES)
  const firstCharacter = /\S/.exec(text)?.[0]
  if (!firstCharacter) throw createInputError((messages) => messages.empty(name))
  const fileCoverages =
    firstCharacter === '<'
      ? parseXmlCoverage(text, name)
      : firstCharacter === '{'
        ? parseIstanbul(text, name)
        : parseLcov(text, name)
  if (!fileCoverages) throw createInputError((messages) => messages.notCoverage(name))
  return fileCoverages
}

function parseLcov(text: string, name: string): FileCoverage[] | undefined {
  if (!/^\s*SF:/m.test(text)) return undefined
  const fileCoverages: FileCoverage[] = []
  let lines: Map<number, boolean> | undefined
  const records = text.trimEnd().split(/\r\n?|\n/)
  for (const [index, rawRecord] of records.entries()) {
    const record = rawRecord.trim()
    if (record.startsWith('SF:')) {
      lines = new Map()
      fileCoverages.push({ path: record.slice(3).trim(), roots: [], lines })
    } else if (record.startsWith('DA:')) {
      const [line = NaN, hitCount = NaN] = record.slice(3).split(',', 2).map(Number.parseFloat)
      if (!lines || Number.isNaN(line + hitCount))
        throw createInputError((messages) => messages.brokenCoverage(name, index + 1))
      lines.set(line, hitCount > 0 || lines.get(line) === true)
    } else if (record === 'end_of_record') lines = undefined
  }
  if (lines) throw createInputError((messages) => messages.brokenCoverage(name, records.length))
  return fileCoverages
}

interface IstanbulStatement {
  readonly start?: { readonly line?: number }
}

function parseIstanbul(text: string, name: string): FileCoverage[] | undefined {
  const files = parseGeneratedJson(text, name)
  if (!isRecord(files)) return undefined
  const fileCoverages: FileCoverage[] = []
  for (const [path, rawRecord] of Object.entries(files)) {
    // Some releases of Jest wrap each file in `data`.
    const file = isRecord(rawRecord) && isRecord(rawRecord.data) ? rawRecord.data : rawRecord
    if (!isRecord(file) || !isRecord(file.statementMap) || !isRecord(file.s)) return undefined
    const lines = new Map<number, boolean>()
    for (const [id, statement] of Object.entries(file.statementMap)) {
      const line = Number((statement as IstanbulStatement | null)?.start?.line)
      const hitCount = Number(file.s[id])
      if (!(line > 0) || Number.isNaN(hitCount)) return undefined
      // A line is covered only if all its statements were executed. For example, `const f = () => x` contains two
      // statements, and loading the module executes only the first.
      lines.set(line, hitCount > 0 && lines.get(line) !== false)
    }
    fileCoverages.push({ path, roots: [], lines })
  }
  return fileCoverages
}

/** Returns the outermost descendants of `parent` with the tag `name`. */
function findElements(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.flatMap((child) =>
    child instanceof XmlElement ? (child.name === name ? child : findElements(child, name)) : [],
  )
}

function readLineCoverage(
  parent: XmlElement,
  lineAttribute: string,
  hitsAttribute: string,
): Map<number, boolean> {
  return new Map(
    findElements(parent, 'line').map(({ attributes }) => [
      Number(attributes[lineAttribute]),
      Number(attributes[hitsAttribute]) > 0,
    ]),
  )
}

function parseXmlCoverage(text: string, name: string): FileCoverage[] | undefined {
  try {
    const root = parseXml(text.trimStart(), { ignoreUndefinedEntities: true }).root!
    if (root.name === 'report') return parseJacoco(root)
    // Require a `packages` element to identify Cobertura, since Clover's root element is also named `coverage`.
    return root.name === 'coverage' && findElements(root, 'packages').length > 0
      ? parseCobertura(root)
      : undefined
  } catch (error) {
    if (error instanceof RangeError) return undefined
    throw error instanceof XmlError
      ? createInputError((messages) => messages.brokenCoverage(name, error.line))
      : error
  }
}

function parseCobertura(root: XmlElement): FileCoverage[] {
  const roots = findElements(root, 'source').map((source) => source.text.trim())
  return findElements(root, 'class').map((element) => ({
    path: element.attributes.filename ?? '',
    roots,
    lines: readLineCoverage(element, 'number', 'hits'),
  }))
}

/**
 * Parses a JaCoCo report. JaCoCo records no source directory, so `roots` is derived from the report or group
 * name, which is usually the module name.
 */
function parseJacoco(root: XmlElement): FileCoverage[] {
  return findElements(root, 'package').flatMap((packageElement) => {
    const module = packageElement.parent instanceof XmlElement ? packageElement.parent.attributes.name : ''
    return findElements(packageElement, 'sourcefile').map((file) => ({
      path: [packageElement.attributes.name, file.attributes.name].filter(Boolean).join('/'),
      roots: [`${module}/src/main/java`],
      lines: readLineCoverage(file, 'nr', 'ci'),
    }))
  })
}
