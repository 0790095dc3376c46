import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { CONFIG_FILE, DEFAULT_CONFIG } from '../../../src/contracts/config.ts'
import { loadConfig } from '../../../src/impact/inputs/config.ts'
import { saveLink } from '../../../src/impact/inputs/save-link.ts'
import { getCacheDirectory } from '../../../src/workspace/cache/cache-directory.ts'

function createProjectDirectory(content = undefined) {
  const root = mkdtempSync(join(tmpdir(), 'impact-config-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  if (content !== undefined) writeFileSync(join(root, CONFIG_FILE), content)
  return root
}
const readConfigText = (root) => readFileSync(join(root, CONFIG_FILE), 'utf8')

test('the config file overrides the settings, which override the defaults', async () =>
  expect(await loadConfig(createProjectDirectory('{"depth": 2}'), { depth: 9, decay: 0.5 })).toEqual({
    ...DEFAULT_CONFIG,
    depth: 2,
    decay: 0.5,
  }))

test.each([
  [true, false, false],
  [false, true, false],
  [true, true, true],
])(
  'model.enabled requires both settings: user %s, repository %s',
  async (isEnabledByUser, isEnabledByRepository, expected) => {
    const config = await loadConfig(
      createProjectDirectory(`{"model": {"enabled": ${isEnabledByRepository}}}`),
      {
        model: { enabled: isEnabledByUser },
      },
    )
    expect(config.model.enabled).toBe(expected)
  },
)

test.each([
  '\ufeff{\r\n"depth": 2\r\n}',
  '// why\n{"version": 1, "$schema": "x", "depth": 2, /* more */}',
  Buffer.from('\ufeff{"depth": 2}', 'utf16le'),
])('reads %j', async (content) => expect((await loadConfig(createProjectDirectory(content))).depth).toBe(2))

test.each([
  ['{\n "depth": 2\n "decay": 1}', ':3:2 is not valid JSON (comma expected'],
  ['{"depth"：2}', 'is not valid JSON'],
  ['[]', 'must contain one JSON object'],
  ['{"dept": 2}', ':1:2: "dept" is not a setting. Use one of:'],
  ['{"model": {"on": true}}', 'Use one of: enabled, timeoutSeconds.'],
  ['{"depth": "2"}', ':1:11: depth: Invalid input: expected number'],
  ['{"decay": 2}', 'decay: Too big'],
  ['{"entries": [{"kind": "job"}]}', 'entries[0]: needs exactly one of decorator, call, glob'],
  ['{"links": [], "links": []}', '"links" is set twice'],
  ['{"version": 2, "other": 1}', 'has version 2'],
  [Buffer.from([0x7b, 0x22, 0xb6, 0xa9, 0x22]), 'not UTF-8'],
  ['['.repeat(100_000), 'nested too deeply'],
])('rejects invalid config file %#', (content, expectedMessage) =>
  expect(loadConfig(createProjectDirectory(content))).rejects.toThrow(expectedMessage),
)

test.skipIf(process.platform === 'win32')(
  'a symlink that points outside the repository is neither read nor written',
  async () => {
    const [root, externalRoot] = [createProjectDirectory(), createProjectDirectory('{}')]
    symlinkSync(join(externalRoot, CONFIG_FILE), join(root, CONFIG_FILE))
    await expect(loadConfig(root)).rejects.toThrow('leads out of the repository')
    await expect(saveLink(root, { symbol: 'a', title: 'b' })).rejects.toThrow('leads out of the repository')
    expect(readConfigText(externalRoot)).toBe('{}')
  },
)

test('saving a link preserves formatting and skips duplicates', async () => {
  const root = createProjectDirectory('{\r\n\t// ours\r\n\t"ignore": ["a",  "b"] // why\r\n}\r\n')
  const savePromises = [
    { symbol: 'a', title: '对账 "单"' },
    { symbol: 'b', caller: 'c' },
    { symbol: 'b', caller: 'c' },
  ].map((link) => saveLink(root, link))
  expect(await Promise.all(savePromises)).toEqual([true, true, false])
  expect(readConfigText(root).split('\r\n')).toEqual([
    '{',
    '\t// ours',
    '\t"ignore": ["a",  "b"], // why',
    '\t"links": [',
    '\t\t{ "symbol": "a", "title": "对账 \\"单\\"" },',
    '\t\t{ "symbol": "b", "caller": "c" }',
    '\t]',
    '}',
    '',
  ])
})

test.each([undefined, '', '// nothing yet', '{}', '{"depth": 1,}', '{"links": [ // a, b\n]}'])(
  'a link can be saved into %j',
  async (content) => {
    const root = createProjectDirectory(content)
    await saveLink(root, { symbol: 'a', title: 'b' })
    expect((await loadConfig(root)).links).toEqual([{ symbol: 'a', title: 'b' }])
  },
)

test('an invalid config file is not overwritten', async () => {
  const root = createProjectDirectory('{"depth": ')
  await expect(saveLink(root, { symbol: 'a', title: 'b' })).rejects.toThrow('not valid JSON')
  expect(readConfigText(root)).toBe('{"depth": ')
})

test('the config cache is invalidated by an edit and ignored if it is corrupt', async () => {
  const root = createProjectDirectory('{"depth": 1}')
  vi.stubEnv('DSH_IMPACT_CACHE_DIR', createProjectDirectory())
  mkdirSync(getCacheDirectory(root), { recursive: true })
  const loadDepth = async () => (await loadConfig(root)).depth
  expect([await loadDepth(), await loadDepth()]).toEqual([1, 1])
  writeFileSync(join(root, CONFIG_FILE), '{"depth": 2}')
  expect(await loadDepth()).toBe(2)
  writeFileSync(join(getCacheDirectory(root), 'config.json'), '{"text": ')
  expect(await loadDepth()).toBe(2)
})
