// The fixtures in coverage/ are the output of c8, nyc, coverage.py and JaCoCo for these three programs.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { readCoverage } from '../../../src/impact/ranking/coverage.ts'
import { compareInMemory } from '../../../src/workspace/in-memory.ts'

const programs = {
  'src/price.js': `function price(total) {
  if (total > 100) {
    return total - 10
  }
  return Math.max(
    total,
    1,
  )
}
function unused(total) {
  return total
}
price(5)
`,
  'shop/price.py': `def price(total):
    if total > 100:
        return total - 10

    return max(
        total,
        1,
    )

def unused(total):
    return total

price(5)
`,
  'api/src/main/java/shop/Price.java': `package shop; public class Price { static int price(int total) {
  if (total > 100) {
    return total - 10;
  }
  return Math.max(
    total,
    1
  );
}
static int unused(int total) {
  return total;
}
public static void run() { price(5); } }
`,
}
const [JS_FILE, PYTHON_FILE, JAVA_FILE] = Object.keys(programs)
const sameNameFiles = {
  'admin/src/main/java/shop/Price.java': programs[JAVA_FILE],
  'price.py': programs[PYTHON_FILE],
  'web/src/price.js': programs[JS_FILE],
}
const { after } = await compareInMemory({}, { ...programs, ...sameNameFiles })
const readFixture = (name) => readFileSync(join(import.meta.dirname, 'coverage', name), 'utf8')

function loadCoverage(content, subdirectory = '') {
  const directory = mkdtempSync(join(tmpdir(), 'impact-coverage-'))
  onTestFinished(() => rmSync(directory, { recursive: true }))
  mkdirSync(join(directory, subdirectory), { recursive: true })
  writeFileSync(join(directory, subdirectory, 'report'), content)
  return readCoverage([join(subdirectory, 'report')], directory, directory, after)
}

function isCovered(coverage, file, symbolName, lines) {
  const facts = after.getFacts(file)
  return coverage.isCovered({
    file,
    lines,
    after: { file, facts, symbol: facts.symbols.find((candidate) => candidate.name === symbolName) },
  })
}

test.each([
  ...['c8', 'nyc'].flatMap((tool) => ['info', 'json', 'xml'].map((format) => [`${tool}.${format}`, JS_FILE])),
  ['coveragepy.xml', PYTHON_FILE],
  ['coveragepy.info', PYTHON_FILE],
  ['jacoco.xml', JAVA_FILE],
])('reads line coverage from %s', (name, file) => {
  const coverage = loadCoverage(readFixture(name))
  expect(after.files.filter((candidate) => coverage.hasFile(candidate))).toEqual([file])
  expect({
    condition: isCovered(coverage, file, 'price', [2]),
    branchNotTaken: isCovered(coverage, file, 'price', [3]),
    inPart: isCovered(coverage, file, 'price', [2, 3]),
    withinAStatement: isCovered(coverage, file, 'price', [7]),
    head: isCovered(coverage, file, 'price', [1]),
    headOfUnused: isCovered(coverage, file, 'unused', [10]),
  }).toEqual({
    condition: true,
    branchNotTaken: false,
    inPart: false,
    withinAStatement: true,
    head: true,
    headOfUnused: false,
  })
})

test('resolves a relative path against the package that contains the coverage file', () => {
  const coverage = loadCoverage(readFixture('nyc.info'), 'web/coverage')
  expect(after.files.filter((candidate) => coverage.hasFile(candidate))).toEqual(['web/src/price.js'])
})

test('reads a coverage file with Windows paths, CRLF and a BOM', () => {
  const text = readFixture('c8.info').replace('SF:src/', 'SF:C:\\ci\\src\\').replaceAll('\n', '\r\n')
  expect(isCovered(loadCoverage(`\ufeff${text}`), JS_FILE, 'price', [2])).toBe(true)
})

test.each([
  ['', 'is empty'],
  [readFixture('nyc.json').slice(0, -9), 'it was truncated'],
  ['{"total": {}}', 'is not LCOV'],
  ['<coverage clover="3"><project/></coverage>', 'is not LCOV'],
  [readFixture('c8.info').replace('end_of_record', ''), 'damaged or truncated'],
  [readFixture('jacoco.xml').slice(0, -40), 'damaged or truncated'],
  ['SF:other/app.js\nDA:1,1\nend_of_record', 'covers no file of this repository'],
])('rejects invalid coverage file %#', (content, expectedMessage) =>
  expect(() => loadCoverage(content)).toThrow(expectedMessage),
)
