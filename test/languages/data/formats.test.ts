import { expect, test } from 'vitest'
import { createSource } from '../../../src/languages/source.ts'

async function extractFacts(format, text) {
  const { load } = await import(`../../../src/languages/data/${format}.ts`)
  return (await load())(createSource(`file.${format}`, Buffer.from(text)))
}

function getKeyPath(symbols, { name, parent }) {
  return parent > 0 ? `${getKeyPath(symbols, symbols[parent])}/${name}` : name
}

async function listKeys(format, text) {
  const { symbols, syntaxErrorLine } = await extractFacts(format, text)
  expect(syntaxErrorLine).toBeUndefined()
  return symbols
    .slice(1)
    .map((key) => `${key.line} ${getKeyPath(symbols, key)} ${key.value.text ?? key.value.kind}`)
}

test.each([
  [
    'json',
    '{ // note\n"a": { "b.c": 1.0,\n"d": [{ "e": "x" }], } }',
    ['2 a object', '2 a/b.c 1.0', '3 a/d list'],
  ],
  ['yaml', 'a:\n  b: @app.name@\n---\na: "x"\n---\n', ['1 a object', '2 a/b @app.name@', '4 a x']],
  [
    'yaml',
    'base: &b {x: 1, y: 2}\nmine:\n  <<: *b\n  y: 3',
    ['1 base object', '1 base/x 1', '1 base/y 2', '2 mine object', '4 mine/y 3', '1 mine/x 1'],
  ],
  ['properties', '# note\na.b = one \\\n  two\r\nc:\\u4e2d', ['2 a.b one two', '4 c 中']],
  ['env', '# note\nexport A="x y" # why\r\nB=2', ['2 A x y', '3 B 2']],
  [
    'toml',
    '[a.b]\nc = "x"\n[[d]]\ne = 1\n[a]\nf.g = true',
    ['1 a object', '1 a/b object', '2 a/b/c x', '6 a/f object', '6 a/f/g true', '3 d list'],
  ],
  [
    'requirements',
    '-r base.txt\nDjango >= 4 # why\ncelery[redis]==5 \\\n --hash=sha256:1\nrq',
    ['2 Django >=4', '3 celery [redis]==5', '5 rq '],
  ],
  [
    'gradle',
    `dependencies {\n api 'a.b:c:1' // old\n// api 'x:y:1'\n api(project(":core"))\n api group: 'g', name: 'n', version: '2'\n}`,
    ['2 a.b:c 1', '4 :core ', '5 g:n 2'],
  ],
  [
    'xml',
    '<mapper>\n<select id="find">a <if test="b">c</if></select>\n<dependency><groupId>g</groupId><artifactId>a</artifactId></dependency></mapper>',
    ['1 mapper call', '2 mapper/find call', '3 mapper/g:a call'],
  ],
])('extracts the keys of %s', async (format, text, expectedKeys) =>
  expect(await listKeys(format, text)).toEqual(expectedKeys),
)

test.each([
  ['json', '{"a":[1,2],"b":"x"}', '{ "b": "\\u0078", /* c */\n "a": [ 1, 2 ] }', []],
  ['json', '{"a":{"b":1}}', '{"a":{"b":"1"}}', ['a/b']],
  ['json', '{"a":[[1],2]}', '{"a":[[1,2]]}', ['a']],
  ['yaml', 'a: {b: x}', '# note\r\na:\r\n    b: "x"\r\n', []],
  ['yaml', 'a: &v 1\nb: *v', 'a: &v 2\nb: *v', ['a', 'b']],
  ['properties', Buffer.from('a=\xb3\xc9\nb=1', 'latin1'), Buffer.from('a=\xb4\xed\nb=1', 'latin1'), ['a']],
  ['xml', '<m><s id="a" x="1">b  c</s></m>', '<m>\n<!-- n --><s x=\'1\' id="a">\nb\n c\n</s></m>', []],
  ['xml', `<m><s id="a"><if>'b c'</if></s></m>`, `<m><s id="a"><if>'b  c'</if></s></m>`, ['m/a']],
  ['gradle', "api 'a:b:1'", 'api("a:b:1")', []],
  ['gradle', "api 'a:b:1'", "testImplementation 'a:b:1'", ['a:b']],
  ['requirements', '-r a.txt\nx==1', '-r b.txt\nx == 1', ['']],
])('reports only the changed keys in %s: %s', async (format, before, after, expectedPaths) => {
  const hashesBefore = new Set(
    (await extractFacts(format, before)).symbols.map(({ name, hash }) => name + hash),
  )
  const { symbols } = await extractFacts(format, after)
  const changedSymbols = symbols.filter(({ name, hash }) => !hashesBefore.has(name + hash))
  expect(changedSymbols.map((key) => getKeyPath(symbols, key))).toEqual(expectedPaths)
})

test.each([
  ['json', '{\n"a": }', 2],
  ['json', '['.repeat(100_000), 1],
  ['yaml', 'a: 1\nb: c: d', 2],
  ['yaml', 'a: *missing', 1],
  ['toml', 'a = 1\nb =', 2],
  ['xml', '<a>\n<b></a>', 2],
])('invalid %s reports the error line', async (format, text, expectedLine) => {
  expect((await extractFacts(format, text)).syntaxErrorLine).toBe(expectedLine)
})

test('rejects exponential alias expansion', async () => {
  const aliasLines = Array.from(
    { length: 40 },
    (_, index) => `k${index + 1}: &k${index + 1} [*k${index}, *k${index}]`,
  )
  expect(
    (await extractFacts('yaml', ['k0: &k0 x', ...aliasLines].join('\n'))).syntaxErrorLine,
  ).toBeGreaterThan(1)
})

test.each(['json', 'yaml', 'toml', 'properties', 'env', 'gradle', 'requirements'])(
  'an empty %s file has no keys',
  async (format) => {
    expect(await listKeys(format, '')).toEqual([])
  },
)
