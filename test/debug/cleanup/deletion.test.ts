// Tests that deleting unverified residue preserves all code that the task did not write, and that the confirmation
// prompt lists the removed code and the preserved code.
import { rmSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { formatDetail } from '../../../src/dsh/debug/questions.ts'
import { expandMarkers, OTHER_TASK_LABEL, PROBE_URL, startTask } from '../../support/debug-workspace.ts'

const SOURCES = {
  'a.js': 'function f(a) {\n  first(a)\n  return a\n}\n',
  'a.py': 'def f(a):\n    first(a)\n    return a\n',
  'A.java': 'class A {\n  int f(int a) {\n    first(a);\n    return a;\n  }\n}\n',
}

async function insertProbeAndEdit(file, request, pattern, replacement) {
  const testWorkspace = await startTask({ [file]: SOURCES[file] })
  await testWorkspace.addProbes({ file, ...request })
  expect(testWorkspace.readFile(file)).toMatch(pattern)
  testWorkspace.writeFile(file, testWorkspace.readFile(file).replace(pattern, replacement))
  return testWorkspace
}

const LINE_PROBE = { line: 2, capture: ['a'] }
const JAVA_LINE_PROBE = { line: 3, capture: ['a'] }
const TRACE_PROBE = { symbol: 'f' }

describe.each(['kept', 'lost'])('in a host block, with the ledger %s', (ledgerState) => {
  test.each([
    [
      'code after a probe',
      'a.js',
      LINE_PROBE,
      /_dsh.send\(\) \}/,
      '$& save(a)',
      '  first',
      '  save(a)\n  first',
    ],
    [
      'code before a probe',
      'a.js',
      LINE_PROBE,
      /\{ const _dsh /,
      'save(a); $&',
      '  first',
      '  save(a);\n  first',
    ],
    [
      'code in its braces',
      'a.js',
      LINE_PROBE,
      /_dsh.send\(\)/,
      '$&; save(a)',
      '  first',
      '  save(a)\n  first',
    ],
    ['a line', 'a.js', LINE_PROBE, /_dsh.send\(\) \}\n/, '$&  save(a)\n', '  first', '  save(a)\n  first'],
    ['a comment', 'a.js', LINE_PROBE, /_dsh.send\(\) \}/, '$& // why', '  first', '  // why\n  first'],
    [
      'a line beside an edited capture',
      'a.js',
      LINE_PROBE,
      /"a", a\)(.*\n)/,
      '"a", a.id)$1  save(a)\n',
      '  first',
      '  save(a)\n  first',
    ],
    [
      'the opening line of an if statement',
      'a.js',
      LINE_PROBE,
      /(_dsh.send\(\) \}\n)([^]*first\(a\)\n)/,
      '$1  if (a) {\n$2  }\n',
      '  first(a)\n',
      '  if (a) {\n  first(a)\n  }\n',
    ],
    [
      'code after the sender',
      'a.js',
      LINE_PROBE,
      /\(\).send\(\);\n/,
      '().send(); save()\n',
      '\n}\n',
      '\n}\nsave()\n',
    ],
    [
      'code after the `try` of a trace',
      'a.js',
      TRACE_PROBE,
      /\}\); try \{/,
      '$& save(a)',
      '  first',
      '  save(a)\n  first',
    ],
    [
      'code in the `finally` of a trace',
      'a.js',
      TRACE_PROBE,
      /\.leave\(\)/,
      '$&; save(a)',
      '\n}\n',
      '\nsave(a)\n}\n',
    ],
    [
      'an operand in a traced `return`',
      'a.js',
      TRACE_PROBE,
      /_1\.result = /,
      '$&2 * ',
      'return a',
      'return 2 * a',
    ],
    [
      'code after a probe',
      'a.py',
      LINE_PROBE,
      /\(a\)\}\)/,
      '$&; save(a)',
      '    first',
      '    save(a)\n    first',
    ],
    [
      'a loop',
      'a.py',
      LINE_PROBE,
      /\(a\)\}\)\n/,
      '$&    for b in a:\n        save(b)\n',
      '    first',
      '    for b in a:\n        save(b)\n    first',
    ],
    ['a decorator', 'a.py', TRACE_PROBE, /@_dsh.*\n/, '$&@cache\n', 'def', '@cache\ndef'],
    [
      'code after a probe',
      'A.java',
      JAVA_LINE_PROBE,
      /_dsh.send\(\); \}/,
      '$& save(a);',
      '    first',
      '    save(a);\n    first',
    ],
    [
      'a line after the `try` of a trace',
      'A.java',
      TRACE_PROBE,
      /= 0; try \{\n/,
      '$&    save(a);\n',
      '    first',
      '    save(a);\n    first',
    ],
  ])('preserves %s in %s', async (_, file, request, pattern, replacement, originalText, expectedText) => {
    const testWorkspace = await insertProbeAndEdit(file, request, pattern, replacement)
    if (ledgerState === 'lost') rmSync(testWorkspace.workspace.home, { recursive: true })
    expect(await testWorkspace.getResidueReasons()).toEqual(['altered'])
    expect(await testWorkspace.cleanUp('delete')).toMatchObject({ unresolvedItems: [], remainingResidue: [] })
    expect(testWorkspace.readFile(file)).toBe(SOURCES[file].replace(originalText, expectedText))
  })
})

test.each([
  ['one expression', /\.send\(\);\n/, '.send() || save(a);\n'],
  ['one condition', /(_dsh_\w+\(".*)\n/, 'if (a) { $1 save(a) }\n'],
])('a host probe and other code in %s are never deleted', async (_, pattern, replacement) => {
  const testWorkspace = await insertProbeAndEdit('a.js', { line: 2 }, pattern, replacement)
  const editedSource = testWorkspace.readFile('a.js')
  expect(await testWorkspace.getResidueReasons()).toEqual(['entangled'])
  expect((await testWorkspace.cleanUp('delete')).unresolvedItems).toHaveLength(1)
  expect(testWorkspace.readFile('a.js')).toBe(editedSource)
})

describe('in a manual block', () => {
  test.each([
    ['a line', 'a.rb', 'b\n', '# <<\nx = 1\ndsh_probe(x)\n# >>\nb\n', 'x = 1\n', '$&save\n', 'save\nb\n'],
    ['appended code', 'a.rb', 'b\n', '# <<\ndsh_probe(1)\n# >>\nb\n', '(1)', '$&; save', 'save\nb\n'],
    [
      'appended code',
      'a.js',
      'b()\n',
      '// <<\ndshProbe(1);\n// >>\nb()\n',
      '(1);',
      '$& save()',
      'save()\nb()\n',
    ],
    [
      'a line in a temp block',
      'a.js',
      'wait(30)\n',
      '// [[\nwait(1)\n// ]]\n',
      '(1)\n',
      '$&save()\n',
      'wait(30)\nsave()\n',
    ],
    [
      'appended code in a temp block',
      'a.js',
      'wait(30)\n',
      '// [[\nwait(1)\n// ]]\n',
      '(1)',
      '$&; save()',
      'wait(30)\nsave()\n',
    ],
  ])(
    'preserves %s in %s, including after a later agent edit',
    async (_, file, source, instrumentedSource, anchor, replacement, expectedText) => {
      const testWorkspace = await startTask({ [file]: source })
      await testWorkspace.editFile(file, instrumentedSource)
      testWorkspace.writeFile(file, testWorkspace.readFile(file).replace(anchor, replacement))
      await testWorkspace.editFile(file, (text) => text)
      await testWorkspace.cleanUp('delete')
      expect(testWorkspace.readFile(file)).toBe(expectedText)
    },
  )
})

test.each([
  [
    'wrapped by a foreign block',
    'a.js',
    'save()\n',
    expandMarkers("// <<\ndshProbe('a')\nsave()\n// >>\n", OTHER_TASK_LABEL),
    'save()\n',
  ],
  [
    'wrapped by a foreign block',
    'a.go',
    'save()\n',
    expandMarkers(`// <<\nhttp.Post("${PROBE_URL}",\n\t"a", nil)\nsave()\n// >>\n`, OTHER_TASK_LABEL),
    'save()\n',
  ],
  ['beside an unmarked probe', 'a.sh', 'ls\n', `curl '${PROBE_URL}'; ls\n`, 'ls\n'],
  [
    'beside an unmarked probe',
    'a.js',
    'save()\n',
    `fetch('${PROBE_URL}').catch(() => {}); save()\n`,
    'save()\n',
  ],
  [
    'in a block inside a string',
    'a.js',
    'send(`\nsave()\n`)\n',
    expandMarkers("send(`\n// <<\ndshProbe('a')\nsave()\n// >>\n`)\n"),
    'send(`\nsave()\n`)\n',
  ],
])('preserves code that is %s in %s', async (_, file, source, instrumentedSource, expectedText) => {
  const testWorkspace = await startTask({ [file]: source }, { git: true })
  testWorkspace.writeFile(file, instrumentedSource)
  await testWorkspace.cleanUp('delete')
  expect(testWorkspace.readFile(file)).toBe(expectedText)
})

test.each([
  ['a.js', 'function f() {\n  return total\n}\n', "function f() {\n  return dshProbe('a') || total\n}\n"],
  ['a.j2', '<p>{{ total }}</p>\n', "<p>{{ dsh_probe('a') }}{{ total }}</p>\n"],
])(
  'an unmarked probe inside a statement of %s is never deleted',
  async (file, source, instrumentedSource) => {
    const testWorkspace = await startTask({ [file]: source }, { git: true })
    testWorkspace.writeFile(file, instrumentedSource)
    expect(await testWorkspace.getResidueReasons()).toEqual(['entangled'])
    await testWorkspace.cleanUp('delete')
    expect(testWorkspace.readFile(file)).toBe(instrumentedSource)
  },
)

describe('the confirmation prompt', () => {
  test('shows code appended to a long line in both its text and its diff', async () => {
    const request = { line: 2, capture: ['a', 'a.id', 'a.total', 'a.items'] }
    const testWorkspace = await insertProbeAndEdit('a.js', request, /_dsh.send\(\) \}/, '$& save(a)')
    const [residue] = (await testWorkspace.task.scan()).unverifiedItems
    const detail = formatDetail(residue, 'en')
    expect(detail).toMatch(/^- Delete removes the markers and this code: `\{ const _dsh = /m)
    expect(detail).toContain('- This code stays, with everything outside the markers: `save(a)`\n')
    expect(detail).toMatch(/^- {2}\{ const _dsh .* … .* save\(a\)\n[^]*^\+ {2}save\(a\)$/m)
    expect(formatDetail(residue, 'zh')).toContain('这些代码会保留，标记之外的内容也都保留：`save(a)`')
  })

  test('distinguishes the removed, kept and restored code of a temp block', async () => {
    const testWorkspace = await startTask({ 'a.js': 'wait(30)\n' })
    await testWorkspace.editFile('a.js', '// [[\nwait(1)\n// ]]\n')
    testWorkspace.writeFile('a.js', testWorkspace.readFile('a.js').replace('(1)', '(1); save()'))
    const [{ effect }] = (await testWorkspace.task.scan()).unverifiedItems
    expect(effect).toEqual({ removed: ['wait(1);'], kept: ['save()'], restored: ['wait(30)'] })
  })
})
