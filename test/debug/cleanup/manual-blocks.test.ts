import { describe, expect, test } from 'vitest'
import { formatSnippets, getStubUrl } from '../../../src/debug/runtime/snippets.ts'
import { createRuntimeFiles } from '../../../src/debug/runtime/stubs.ts'
import {
  expandMarkers,
  OTHER_TASK_LABEL,
  PROBE_URL,
  startTask,
  TASK_LABEL,
} from '../../support/debug-workspace.ts'

const RUNTIME_DIRECTORY = `/tmp/dsh-debug-mode/tasks/${TASK_LABEL}/runtime`
const PROBE_ENDPOINTS = {
  url: PROBE_URL,
  spool: `${RUNTIME_DIRECTORY}/../spool.jsonl`,
  runtime: RUNTIME_DIRECTORY,
}
const getSnippet = (title: string) =>
  new RegExp(`## ${title}\\n[^]*?\`\`\`\\w+\\n([^]*?)\\n\`\`\``).exec(formatSnippets(PROBE_ENDPOINTS))![1]!

/**
 * Splits `diffText` into the source `before` and `after` an edit. In `diffText`, `+` prefixes an added line and
 * `-` prefixes a removed line.
 */
const splitDiff = (diffText: string) => ({
  before: diffText.replace(/^\+.*\n/gm, '').replace(/^-/gm, ''),
  after: diffText.replace(/^-.*\n/gm, '').replace(/^\+/gm, ''),
})
const formatAddedBlock = (code: string, commentPrefix = '//') =>
  `${commentPrefix} <<\n${code}\n${commentPrefix} >>`.replace(/^/gm, '+') + '\n'

describe('a verified probe is removed without confirmation', () => {
  test.each([
    ['a call', 'a.js', `function f(x) {\n${formatAddedBlock("dshProbe('f', { x })")}  return x\n}\n`],
    [
      'an optional call',
      'a.ts',
      `${formatAddedBlock("(globalThis as any).dshProbe?.('f', { n: items.length })")}f()\n`,
    ],
    [
      'a fetch',
      'a.ts',
      `f();\n${formatAddedBlock(`fetch('${PROBE_URL}', { method: 'POST', body: JSON.stringify({ probe: 'p', data: [...xs].sort() }) }).catch(() => {});`)}`,
    ],
    [
      'an awaited fetch in a try',
      'a.js',
      `async function f() {\n${formatAddedBlock(`try { await fetch('${PROBE_URL}', { method: 'POST' }) } catch (e) {}`)}}\n`,
    ],
    [
      'under a condition',
      'a.js',
      `${formatAddedBlock("if (total < 0) dshProbe('negative', total)\nelse { dshProbe('fine') }")}f()\n`,
    ],
    [
      'in a loop',
      'a.js',
      `${formatAddedBlock("for (const item of items) dshProbe('item', item)\nitems.forEach((item) => dshProbe('each', item))")}use(items.map((item) => item))\n`,
    ],
    [
      'a listener',
      'a.js',
      `${formatAddedBlock("window.addEventListener('error', (event) => { dshProbe('error', event.message) })")}f()\n`,
    ],
    [
      'a timer across two blocks',
      'a.js',
      `${formatAddedBlock('const started = Date.now()')}work()\n${formatAddedBlock("dshProbe('took', Date.now() - started)")}`,
    ],
    [
      'a counter',
      'a.js',
      `${formatAddedBlock('let hits = 0\nconst seen = []')}for (const x of xs) {\n${formatAddedBlock('hits++\nseen.push(x)')}  use(x)\n}\n${formatAddedBlock("dshProbe('hits', { hits, seen })")}`,
    ],
    [
      'a helper and its import',
      'a.js',
      `${formatAddedBlock(`import http from 'node:http'\nfunction tell(data) { const request = http.request('${PROBE_URL}'); request.end(JSON.stringify(data)); return 1 }`)}f()\n${formatAddedBlock('tell({ a })')}`,
    ],
    [
      'a name that user code declares in another scope',
      'a.js',
      `function f() {\n${formatAddedBlock("const data = { a }\ndshProbe('f', data)")}}\nconst data = 1\n`,
    ],
    [
      'a fetch with response and error handlers',
      'a.js',
      `${formatAddedBlock(`fetch('${PROBE_URL}').then((reply) => reply.text()).catch((error) => console.error(error))`)}f()\n`,
    ],
    [
      'a request that drains its response',
      'a.js',
      `${formatAddedBlock(`require('http').request('${PROBE_URL}', (reply) => reply.resume()).end('{}')`)}f()\n`,
    ],
    [
      'a try statement that logs its error',
      'a.js',
      `${formatAddedBlock("try { dshProbe('a') } catch (e) { console.warn(e); }")}f()\n`,
    ],
    [
      'a Python try statement that logs its error',
      'a.py',
      `${formatAddedBlock("try:\n    dsh_probe('a')\nexcept Exception as error:\n    print(error)", '#')}f()\n`,
    ],
    [
      'after a leading semicolon',
      'a.js',
      `f()\n${formatAddedBlock(`;(async () => { await fetch('${PROBE_URL}') })()`)}g()\n`,
    ],
    [
      'the file stub in an ES module',
      'a.mjs',
      `${formatAddedBlock(`import { createRequire } from 'node:module'\nconst require = createRequire(import.meta.url)\nconst probe = require('${RUNTIME_DIRECTORY}/probe.node.cjs')`)}f()\n${formatAddedBlock("probe('f')")}`,
    ],
    [
      'a script element for the stub',
      'a.js',
      `${formatAddedBlock(`const script = document.createElement('script')\nscript.src = '${getStubUrl(PROBE_URL)}'\ndocument.head.appendChild(script)`)}f()\n`,
    ],
    ['before "use strict"', 'a.js', `${formatAddedBlock("dshProbe('top')")}'use strict'\nf()\n`],
    ['a pipe to a file stub', 'a.sh', `${formatAddedBlock(getSnippet('Without a network'), '#')}ls\n`],
    ['before a shebang', 'a.sh', `${formatAddedBlock(getSnippet('curl'), '#')}#!/bin/sh\nls\n`],
    [
      'before a docstring',
      'a.py',
      `def f():\n${formatAddedBlock("    dsh_probe('f')", '    #')}    """Doc."""\n    return 1\n`,
    ],
    [
      'in JSX',
      'a.tsx',
      `const a = (\n  <ul>\n+    {/* << */}\n+    {dshProbe('list', items.length)}\n+    {/* >> */}\n    <li />\n  </ul>\n)\n`,
    ],
    [
      'in a Vue template',
      'a.vue',
      `<template>\n+  <!-- << -->\n+  {{ dshProbe('view', n) }}\n+  <!-- >> -->\n  <p>{{ n }}</p>\n</template>\n<script setup>\nconst n = 1\n${formatAddedBlock("dshProbe('setup', n)")}</script>\n`,
    ],
    ['in a Jinja template', 'a.j2', `<p>\n+{# << #}\n+{{ dsh_probe('view') }}\n+{# >> #}\n</p>\n`],
    ['inside a line', 'a.js', `-if (a) { b() }\n+if (a) { /* << */ dshProbe('a'); /* >> */ b() }\n`],
    ['with blank lines around it', 'a.js', `a()\n\n+\n${formatAddedBlock("dshProbe('a')")}+\nb()\n`],
    ['with text after its markers', 'a.js', `+// << H1: the cache\n+dshProbe('a') // why\n+// >> H1\nb()\n`],
    [
      'Python by urllib',
      'a.py',
      `import os\n${formatAddedBlock('import json, urllib.request', '#')}def f(x):\n${formatAddedBlock(`    try:\n        request = urllib.request.Request('${PROBE_URL}', json.dumps({'probe': 'f'}).encode())\n        request.add_header('a', 'b')\n        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=1).close()\n    except Exception:\n        pass`, '    #')}    return x\n`,
    ],
    [
      'Python to a file',
      'a.py',
      `import json\ndef f(x):\n${formatAddedBlock(`    import json\n    with open('${PROBE_ENDPOINTS.spool}', 'a') as log:\n        log.write(json.dumps({'probe': 'f'}) + '\\n')`, '    #')}    return json.dumps(x)\n`,
    ],
    [
      'Python with a global counter',
      'a.py',
      `${formatAddedBlock('_hits = 0', '#')}def f():\n${formatAddedBlock("    global _hits\n    _hits += 1\n    dsh_probe('f', _hits)", '    #')}    g()\n`,
    ],
    [
      'at the end of a Python block',
      'a.py',
      `if a:\n    b()\n${formatAddedBlock("    dsh_probe('b')", '    #')}c()\n`,
    ],
    [
      'Java with imports',
      'A.java',
      `${formatAddedBlock('import java.net.URI;\nimport java.net.http.*;')}class A {\n  void f(int n) {\n${formatAddedBlock(`try { HttpClient.newHttpClient().sendAsync(HttpRequest.newBuilder(URI.create("${PROBE_URL}")).POST(HttpRequest.BodyPublishers.ofString("{}")).build(), HttpResponse.BodyHandlers.discarding()); } catch (Exception ignored) { }`)}  }\n}\n`,
    ],
    ['the Node snippet', 'a.js', `${formatAddedBlock(getSnippet('Node'))}f()\n`],
    [
      'an imported stub',
      'a.mjs',
      `${formatAddedBlock(`import probe from 'file://${RUNTIME_DIRECTORY}/probe.browser.js'`)}f()\n${formatAddedBlock("probe('f')")}`,
    ],
    ['the Python snippet', 'a.py', `${formatAddedBlock(getSnippet('Python'), '#')}f()\n`],
    ['the Java snippet', 'A.java', `class A {\n  A() {\n${formatAddedBlock(getSnippet('Java'))}  }\n}\n`],
    [
      'the Java class',
      'A.java',
      `class A {\n  A() {\n${formatAddedBlock('DshProbe.send("a", null, "n", 1);')}  }\n}\n${formatAddedBlock(createRuntimeFiles(PROBE_ENDPOINTS)['DshProbe.java']!)}`,
    ],
    [
      'the browser snippet',
      'a.html',
      `<head>\n+<!-- << -->\n${getSnippet('Browser').replace(/^/gm, '+')}\n+<!-- >> -->\n</head>\n`,
    ],
    [
      'the pasted stub',
      'a.js',
      `${formatAddedBlock(createRuntimeFiles(PROBE_ENDPOINTS)['probe.browser.js']!)}f()\n${formatAddedBlock("dshProbe('f')")}`,
    ],
    ['the Ruby snippet', 'a.rb', `def f\n${formatAddedBlock(getSnippet('Ruby'), '#')}  1\nend\n`],
    ['the Go snippet', 'a.go', `func f() {\n${formatAddedBlock(getSnippet('Go'))}}\n`],
    ['the PHP snippet', 'a.php', `<?php\n${formatAddedBlock(getSnippet('PHP'))}f();\n`],
    ['a temp block', 'a.js', `a()\n-const wait = 30\n+// [[\n+const wait = 1\n+// ]]\nb()\n`],
    ['a temp block among equal lines', 'a.yml', `-- x\n+# [[\n+- y\n+# ]]\n-- x\n+- x\n`],
    [
      'a temp block that contains a probe',
      'a.js',
      `-wait(30)\n+// [[\n+wait(1)\n${formatAddedBlock("dshProbe('a')")}+// ]]\n`,
    ],
    ['a temp block inside a line', 'a.js', `-wait(30)\n+wait(/* [[ */ 1 /* ]] */)\n`],
  ])('%s', async (_, file, editText) => {
    const { before, after } = splitDiff(editText)
    const testWorkspace = await startTask({ [file]: before })
    expect(await testWorkspace.editFile(file, after)).toEqual({
      hasNewChangeMarker: false,
      hasCodeChange: false,
      doubts: [],
    })
    const cleanupResult = await testWorkspace.cleanUp()
    expect(testWorkspace.readFile(file)).toBe(before)
    expect(cleanupResult).toMatchObject({
      fixesKept: [],
      unresolvedItems: [],
      failures: [],
      remainingResidue: [],
      fixDiff: '',
    })
  })
})

describe('unverified residue is preserved until the user confirms', () => {
  test.each([
    ['wrapped code', 'a.js', `+// <<\n+dshProbe('a')\nsave(order)\n+// >>\n`, 'holds-code', 'save(order)\n'],
    [
      'wrapped code in another language',
      'a.rb',
      `+# <<\n+dsh_probe(1)\nsave(order)\n+# >>\n`,
      'holds-code',
      'save(order)\n',
    ],
    [
      'a wrapped import',
      'a.py',
      `+# <<\nimport json\n+dsh_probe(json)\n+# >>\n`,
      'holds-code',
      'import json\n',
    ],
    [
      'a wrapped comment',
      'a.js',
      `+// <<\n// Totals are in cents.\n+dshProbe('a')\n+// >>\n`,
      'holds-code',
      '// Totals are in cents.\n',
    ],
    [
      'a call passed through a probe',
      'a.js',
      `-save(order)\n${formatAddedBlock("dshProbe('a', save(order))")}`,
      'replaced-code',
      'save(order)\n',
    ],
    [
      'a fix inside',
      'a.js',
      `${formatAddedBlock("dshProbe('a')\ncache.clear()")}b()\n`,
      'holds-code',
      'cache.clear()\nb()\n',
    ],
    [
      'a marked fix inside',
      'a.rb',
      `${formatAddedBlock('dsh_probe(1)\ncache.clear # @fix', '#')}b\n`,
      'holds-fix',
      'cache.clear\nb\n',
    ],
    [
      'a guard inside',
      'a.js',
      `function f() {\n${formatAddedBlock("if (!a) { dshProbe('a'); return }")}}\n`,
      'holds-code',
      "function f() {\nif (!a) { dshProbe('a'); return }\n}\n",
    ],
    [
      'an assignment inside',
      'a.js',
      `${formatAddedBlock("dshProbe('a', (total = 0))")}b()\n`,
      'holds-code',
      "dshProbe('a', (total = 0))\nb()\n",
    ],
    [
      'a mutation through an alias',
      'a.js',
      `${formatAddedBlock("const list = cart.items\nlist.pop()\ndshProbe('a', list)")}`,
      'holds-code',
      undefined,
    ],
    [
      'a fix in a callback',
      'a.js',
      `${formatAddedBlock("setTimeout(() => { refresh(); dshProbe('a') })")}`,
      'holds-code',
      undefined,
    ],
    [
      'a fix in a response handler',
      'a.js',
      `${formatAddedBlock(`fetch('${PROBE_URL}').then(() => timer.resume())`)}`,
      'holds-code',
      undefined,
    ],
    [
      'a fix in a catch',
      'a.js',
      `${formatAddedBlock("try { dshProbe('a') } catch { console.log(cache.clear()) }")}`,
      'holds-code',
      undefined,
    ],
    [
      'a reassigned Python variable',
      'a.py',
      `total = f()\n${formatAddedBlock("total = 0\ndsh_probe('a', total)", '#')}g(total)\n`,
      'needed',
      'total = f()\ntotal = 0\ng(total)\n',
    ],
    [
      'an import that the fix needs',
      'a.py',
      `${formatAddedBlock("import time\ndsh_probe('a', time.time())", '#')}+time.sleep(1)  # @fix\n`,
      'needed',
      'import time\ntime.sleep(1)\n',
    ],
    [
      'the only statement of a Python block',
      'a.py',
      `if a:\n    b()\n+else:\n${formatAddedBlock("    dsh_probe('a')", '    #')}`,
      'needed',
      'if a:\n    b()\nelse:\n    pass\n',
    ],
    [
      'in place of `pass`',
      'a.py',
      `if a:\n-    pass\n${formatAddedBlock("    dsh_probe('a')", '    #')}`,
      'replaced-code',
      'if a:\n    pass\n',
    ],
    [
      'under a braceless if',
      'a.js',
      `if (a)\n${formatAddedBlock("  dshProbe('a');")}  b()\n`,
      'needed',
      'if (a)\n  b()\n',
    ],
    [
      'a partial statement',
      'a.js',
      `${formatAddedBlock("try { dshProbe('a')")}b()\n${formatAddedBlock('} finally {}')}`,
      'holds-code,holds-code',
      undefined,
    ],
    ['no end marker', 'a.js', `+// <<\nb()\n`, 'unpaired', 'b()\n'],
    ['no start marker', 'a.js', `b()\n+// >>\n`, 'unpaired', 'b()\n'],
    [
      'a doubled start marker',
      'a.js',
      `+// <<\nb()\n${formatAddedBlock("dshProbe('a')")}`,
      'unpaired',
      'b()\n',
    ],
    ['nested blocks', 'a.js', `+// <<\nb()\n${formatAddedBlock("dshProbe('a')")}+// >>\n`, 'nested', 'b()\n'],
    [
      'a marker in the middle of a comment',
      'a.js',
      `-b() // why\n+b() // why @fix\n`,
      'unpaired',
      'b() // why\n',
    ],
    ['no marker at all', 'a.js', `+dshProbe('a', {\n+  n,\n+})\nb()\n`, 'unmarked', 'b()\n'],
    ['no marker around a request', 'a.sh', `+curl '${PROBE_URL}'\nls\n`, 'unmarked', 'ls\n'],
    [
      'a probe in a page inside a string',
      'a.js',
      `send(\`<script>\n${formatAddedBlock("dshProbe('a')")}</script>\`)\n`,
      'unmarked',
      'send(`<script>\n</script>`)\n',
    ],
    [
      'a foreign label',
      'a.js',
      `${expandMarkers(formatAddedBlock("dshProbe('a')"), OTHER_TASK_LABEL)}b()\n`,
      'foreign',
      'b()\n',
    ],
    ['a fix in a temp block', 'a.js', `-a()\n+// [[\n+b() // @fix\n+// ]]\n`, 'holds-fix', 'a()\n'],
    [
      'a temp block adjacent to a fix',
      'a.js',
      `-a()\n-b()\n+// [[\n+c()\n+// ]]\n+d() // @fix\n`,
      'unwatched',
      'c()\nd()\n',
    ],
  ])('%s', async (_, file, editText, expectedReasons, expectedAfterDelete) => {
    const { before, after } = splitDiff(editText)
    const testWorkspace = await startTask({ [file]: before })
    const { doubts: unverifiedResidue } = await testWorkspace.editFile(file, after)
    expect(unverifiedResidue.map(({ reason }) => reason).join()).toBe(expectedReasons)
    const { unresolvedItems } = await testWorkspace.cleanUp('keep')
    expect(unresolvedItems.map(({ answer }) => answer)).toEqual(unverifiedResidue.map(() => 'keep'))
    const getCodeLines = (text: string) =>
      text
        .split('\n')
        .filter((line) => !line.includes('dsh-debug:') && line !== 'time.sleep(1)' && line !== 'd()')
    if (expectedReasons !== 'unpaired')
      expect(getCodeLines(testWorkspace.readFile(file)!)).toEqual(getCodeLines(expandMarkers(after)))
    await testWorkspace.cleanUp('delete')
    expect(testWorkspace.readFile(file)).not.toContain('dsh-debug:')
    if (expectedAfterDelete !== undefined) expect(testWorkspace.readFile(file)).toBe(expectedAfterDelete)
  })
})

test.each([
  ['a string', 'a.js', `const a = '// <<'\nb()\nconst c = '// >>'\n`],
  ['a template string', 'a.js', 'const a = `\n// <<\ntext\n// >>\n`\n'],
  ['a docstring', 'a.py', '"""\n# <<\ntext\n# >>\n"""\n'],
  ['a string of another language', 'a.rb', `a = "# <<"\nb\nc = "# >>"\n`],
  ['a URL', 'a.yml', `a: https://dsh-debug:probe ${OTHER_TASK_LABEL} start\n`],
  ['a document', 'a.md', "Write `// <<`:\n```js\n// <<\ndshProbe('a')\n// >>\n```\n"],
])('marker text in %s is not modified', async (_, file, text) => {
  const testWorkspace = await startTask({})
  expect((await testWorkspace.editFile(file, text)).doubts).toEqual([])
  await testWorkspace.cleanUp()
  expect(testWorkspace.readFile(file)).toBe(expandMarkers(text))
})

test.each([
  ['on its own line', 'a.js', 'a()\n', '// @fix\nb()\n', 'b()\n'],
  ['with a reason', 'a.js', 'a()\n', 'b() // @fix: refresh first\n', 'b()\n'],
  ['before a directive', 'a.py', 'a()  # noqa\n', 'b()  # @fix  # noqa\n', 'b()  # noqa\n'],
  ['in front of an old comment', 'a.js', 'a() // in cents\n', 'b() // @fix in cents\n', 'b() // in cents\n'],
  ['inside a line', 'a.js', 'f(1)\n', 'f(/* @fix */ 2)\n', 'f( 2)\n'.replace(' ', ' ')],
  ['in JSX', 'a.jsx', 'x = <p>a</p>\n', 'x = <p>{/* @fix */}b</p>\n', 'x = <p>b</p>\n'],
  [
    'as the whole body of a function',
    'a.js',
    'f = () => { a() }\n',
    'f = () => {/* @fix */}\n',
    'f = () => {}\n',
  ],
  ['on the last line', 'a.js', 'a()', 'b()\n// @fix', 'b()'],
])('cleanup preserves a fix and removes its marker %s', async (_, file, before, editText, after) => {
  const testWorkspace = await startTask({ [file]: before })
  expect(await testWorkspace.editFile(file, editText)).toEqual({
    hasNewChangeMarker: true,
    hasCodeChange: true,
    doubts: [],
  })
  expect((await testWorkspace.cleanUp()).fixesKept).toEqual([{ file, count: 1 }])
  expect(testWorkspace.readFile(file)).toBe(after)
})

test('removing a marker that a formatter moved to the end of a code line preserves that code', async () => {
  const testWorkspace = await startTask({ 'a.js': 'if (a) {\n  b()\n}\n' })
  await testWorkspace.replaceText('a.js', '  b()', "  // <<\n  dshProbe('a')\n  // >>\n  b()")
  testWorkspace.writeFile('a.js', expandMarkers("if (a) { // <<\n  dshProbe('a'); // >>\n  b()\n}\n"))
  await testWorkspace.cleanUp()
  expect(testWorkspace.readFile('a.js')).toBe('if (a) {\n  b()\n}\n')
})

test('cleanup restores the lines that a temp block replaced, after any number of edits', async () => {
  const testWorkspace = await startTask({ 'a.js': 'wait(30)\nb()\nwait(30)\n' })
  await testWorkspace.replaceText('a.js', 'wait(30)', 'wait(60) // @fix')
  await testWorkspace.replaceText('a.js', 'b()', '// [[\nc()\n// ]]')
  await testWorkspace.replaceText('a.js', 'c()', 'd()')
  await testWorkspace.replaceText('a.js', '// ]]\nwait(30)', 'wait(1)\n// ]]')
  const cleanupResult = await testWorkspace.cleanUp()
  expect(testWorkspace.readFile('a.js')).toBe('wait(60)\nb()\nwait(30)\n')
  expect(cleanupResult.tempsUndone).toEqual([{ file: 'a.js', count: 1 }])
  expect(cleanupResult.fixDiff).toContain('-wait(30)\n+wait(60)\n')
})

test('cleanup restores a marked fix that a temp block replaced', async () => {
  const testWorkspace = await startTask({ 'a.js': 'wait(30)\n' })
  await testWorkspace.replaceText('a.js', 'wait(30)', 'wait(60) // @fix')
  await testWorkspace.replaceText('a.js', 'wait(60) // @fix', '// [[\nwait(1)\n// ]]')
  await testWorkspace.cleanUp()
  expect(testWorkspace.readFile('a.js')).toBe('wait(60)\n')
})

test('identical temp blocks are each restored to their original lines', async () => {
  const testWorkspace = await startTask({ 'a.js': 'a()\nx()\nb()\n' })
  await testWorkspace.replaceText('a.js', 'b()', '// [[\nskip()\n// ]]')
  await testWorkspace.replaceText('a.js', 'a()', '// [[\nskip()\n// ]]')
  await testWorkspace.cleanUp()
  expect(testWorkspace.readFile('a.js')).toBe('a()\nx()\nb()\n')
})

test('user edits inside a block require confirmation', async () => {
  const testWorkspace = await startTask({ 'a.js': 'a()\n', 'b.rb': 'b\n' })
  await testWorkspace.editFile('a.js', '// [[\nb()\n// ]]\n')
  await testWorkspace.editFile('b.rb', '# <<\ndsh_probe(1)\n# >>\nb\n')
  testWorkspace.writeFile('a.js', expandMarkers('// [[\nb()\nmine()\n// ]]\n'))
  testWorkspace.writeFile('b.rb', expandMarkers('# <<\ndsh_probe(1)\nmine\n# >>\nb\n'))
  expect(await testWorkspace.getResidueReasons()).toEqual(['unwatched', 'unwatched'])
  await testWorkspace.cleanUp()
  expect(testWorkspace.readFile('a.js')! + testWorkspace.readFile('b.rb')).toMatch(/mine[^]*mine/)
})

test('a confirmation is invalid once the block text changes', async () => {
  const testWorkspace = await startTask({ 'a.rb': 'b\n' })
  testWorkspace.writeFile('a.rb', expandMarkers('# <<\ndsh_probe(1)\n# >>\nb\n'))
  const [residue] = (await testWorkspace.task.scan()).unverifiedItems
  testWorkspace.writeFile('a.rb', expandMarkers('# <<\ndsh_probe(1)\nmine\n# >>\nb\n'))
  const { unresolvedItems } = await testWorkspace.task.cleanUp({ [residue!.id]: 'delete' })
  expect(unresolvedItems).toHaveLength(1)
  expect(testWorkspace.readFile('a.rb')).toContain('mine')
})

test('the import of a retained probe is preserved', async () => {
  const testWorkspace = await startTask({ 'a.py': 'b()\n' })
  await testWorkspace.editFile(
    'a.py',
    '# <<\nimport time\n# >>\nb()\n# <<\ndsh_probe(time.time())\nc()\n# >>\n',
  )
  await testWorkspace.cleanUp('handle')
  expect(testWorkspace.readFile('a.py')).toContain('import time')
})

test('a whitespace fix in a string literal on a line with a probe is preserved', async () => {
  const testWorkspace = await startTask({ 'a.js': "join('a  b')\n" })
  const { hasCodeChange } = await testWorkspace.editFile(
    'a.js',
    "/* << */ dshProbe('p'); /* >> */join('a b')\n",
  )
  await testWorkspace.cleanUp()
  expect([hasCodeChange, testWorkspace.readFile('a.js')]).toEqual([true, "join('a b')\n"])
})
