// Tests which entries get a new revision when already changed code is edited again. A new revision invalidates the
// entry's tick.
import { expect, test } from 'vitest'
import { computeReport, editFile, writeFile } from '../../support/expect-impact.ts'

const createAppFiles = (declarations, leftExpression, rightExpression) => ({
  'app.js': `import express from 'express'
const app = express()
${declarations}
app.get('/left', (request, response) => response.json(${leftExpression}))
app.get('/right', (request, response) => response.json(${rightExpression}))
`,
})

const JAVA_CONTROLLER_FILES = {
  'Orders.java': `import org.springframework.web.bind.annotation.*;
@RestController
@CrossOrigin(maxAge = 100)
public class Orders {
  @GetMapping("/left")
  public int left() { return 200; }
  @GetMapping("/right")
  public int right() { return 0; }
  @RestController
  static class Nested {
    @GetMapping("/nested")
    public int nested() { return 300; }
  }
}
`,
}
const OBJECT_LITERAL_FILES = createAppFiles(
  'const store = {\n  ...defaults(100),\n  left() { return 200 },\n  right() { return 0 },\n}',
  'store.left()',
  'store.right()',
)
const CALLBACK_FILES = createAppFiles('function load() {\n  return [100].map(() => 200)\n}', 'load()', '0')

/**
 * Returns the sorted triggers of the entries whose revision changes when `secondEdit` is applied after
 * `firstEdit`.
 */
async function findRevisedEntries(files, firstEdit, secondEdit) {
  const before = await computeReport(files, firstEdit)
  const after = await computeReport(files, [firstEdit, secondEdit].flat())
  const revisions = new Map(after.entries.map(({ id, revision }) => [id, revision]))
  expect(before.entries).not.toEqual([])
  return before.entries
    .filter(({ id, revision }) => revisions.get(id) !== revision)
    .map(({ trigger }) => trigger)
    .toSorted()
}

test.each([
  ['a method of a changed class', JAVA_CONTROLLER_FILES, '200', '201', ['GET /left']],
  ['a method of a nested class that the first edit did not reach', JAVA_CONTROLLER_FILES, '300', '301', []],
  [
    'a new method',
    JAVA_CONTROLLER_FILES,
    '  @GetMapping("/left")',
    '  void f() {}\n  @GetMapping("/left")',
    [],
  ],
  ['the annotation of the class', JAVA_CONTROLLER_FILES, '101', '102', ['GET /left', 'GET /right']],
  ['a method of a changed object literal', OBJECT_LITERAL_FILES, '200', '201', ['GET /left']],
  ['a callback of a changed function', CALLBACK_FILES, '200', '201', ['GET /left']],
  ['a comment', CALLBACK_FILES, '200)', '200) // note', []],
])('an edit of %s revises only its entries', async (_, files, oldText, newText, expected) => {
  const [file] = Object.keys(files)
  expect(
    await findRevisedEntries(files, editFile(file, '100', '101'), editFile(file, oldText, newText)),
  ).toEqual(expected)
})

test('an edit of a function keeps the revisions of the entries that a changed module reaches', async () => {
  const files = createAppFiles('setup(100)\nconst load = () => 200', 'load()', '0')
  const report = await computeReport(files, editFile('app.js', '100', '101'))
  expect(report.changes).toMatchObject([{ global: true }])
  expect(
    await findRevisedEntries(files, editFile('app.js', '100', '101'), editFile('app.js', '200', '201')),
  ).toEqual(['GET /left'])
})

test('an edit of a local function that the change added revises the entry', async () => {
  const addFunctionEdit = editFile(
    'app.js',
    '  return [100]',
    '  function get() { return 300 }\n  return [get()]',
  )
  expect(await findRevisedEntries(CALLBACK_FILES, addFunctionEdit, editFile('app.js', '300', '301'))).toEqual(
    ['GET /left'],
  )
})

test('an edit of any route in a new file revises its entry', async () => {
  const addFileEdit = writeFile('app.js', createAppFiles('', '100', '200')['app.js'])
  expect(await findRevisedEntries({}, addFileEdit, editFile('app.js', '200', '201'))).toContain('GET /right')
})

test('a second edit of an import or of a file with a syntax error revises the entry', async () => {
  const files = {
    ...createAppFiles("import { get } from './a.js'", 'get()', '0'),
    ...Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}.js`, 'export const get = () => 1\n'])),
  }
  expect(
    await findRevisedEntries(files, editFile('app.js', './a', './b'), editFile('app.js', './b', './c')),
  ).toEqual(['GET /left'])
  expect(
    await findRevisedEntries(
      CALLBACK_FILES,
      editFile('app.js', '[100]', '[100 +'),
      editFile('app.js', '100 +', '101 +'),
    ),
  ).toEqual(['GET /left'])
})
