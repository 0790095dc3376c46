// Runs oxlint with the repository's configuration and plugin on a fixture tree.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'

const REPOSITORY_ROOT = join(import.meta.dirname, '..', '..')
const LAYER_RULE = 'architecture(layer-order)'
const PLUGIN_RULE = 'architecture(plugin-imports)'
const MODEL_RULE = 'architecture(model-imports)'
const LANGUAGE_RULE = 'architecture(no-language-comparison)'

/**
 * The test cases, as `[path, sourceText, expectedRule]`. `path` is relative to `src/`, and `expectedRule` is
 * omitted if the file violates no rule.
 */
const CASES = [
  ['graph/lower-layer.ts', "export * from '../semantic/a.ts'"],
  ['project/nested-directory.ts', "export * from './languages/a.ts'"],
  ['base/higher-layer.ts', "export { a } from '../workspace/a.ts'", LAYER_RULE],
  ['base/dynamic-import.ts', "export const a = import('../cli/a.ts')", LAYER_RULE],
  ['base/type-import.ts', "export type A = import('../cli/a.ts').A", LAYER_RULE],
  ['unlisted/layer.ts', "export * from '../base/a.ts'", LAYER_RULE],
  ['client/contracts-import.ts', "export * from '../contracts/a.ts'"],
  ['client/base-import.ts', "import { a } from '../base/a.ts'\na()", LAYER_RULE],
  ['frameworks/java/http/api-import.ts', "export * from '../../api/index.ts'"],
  ['frameworks/java/http/same-ecosystem.ts', "export * from '../orm/a.ts'"],
  ['frameworks/java/http/api-internals.ts', "export * from '../../api/project.ts'", PLUGIN_RULE],
  ['frameworks/java/http/other-ecosystem.ts', "export * from '../../node/a.ts'", PLUGIN_RULE],
  ['frameworks/java/http/lower-layer.ts', "export * from '../../../semantic/a.ts'", PLUGIN_RULE],
  ['frameworks/model/lower-layer.ts', "export * from '../../semantic/a.ts'"],
  ['semantic/model/resolution-import.ts', "export type { A } from '../resolution/a.ts'", MODEL_RULE],
  ['semantic/resolution/model-import.ts', "export * from '../model/a.ts'"],
  ['impact/equality.ts', "export const a = (file) => 'js' !== file?.language", LANGUAGE_RULE],
  ['impact/switch.ts', 'export function a(language) { switch (language) { default: } }', LANGUAGE_RULE],
  ['impact/membership.ts', "export const a = (file) => ['js'].includes(file.language)", LANGUAGE_RULE],
  ['impact/same-language.ts', 'export const a = (left, right) => left.language === right.language'],
  ['impact/languages/equality.ts', "export const a = (file) => file.language === 'js'"],
  ['base/cycle-a.ts', "export { a } from './cycle-b.ts'\nexport const b = 1", 'import(no-cycle)'],
  ['base/cycle-b.ts', "export { b } from './cycle-a.ts'\nexport const a = 1", 'import(no-cycle)'],
]

let diagnostics

beforeAll(() => {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'lint-')))
  for (const path of ['.oxlintrc.json', 'scripts/lint'])
    cpSync(join(REPOSITORY_ROOT, path), join(directory, path), { recursive: true })
  for (const [path, sourceText] of CASES) {
    mkdirSync(dirname(join(directory, 'src', path)), { recursive: true })
    writeFileSync(join(directory, 'src', path), sourceText)
  }
  const args = [join(REPOSITORY_ROOT, 'node_modules/oxlint/bin/oxlint'), '--format=json', 'src']
  const { stdout } = spawnSync(process.execPath, args, { cwd: directory, encoding: 'utf8' })
  rmSync(directory, { recursive: true })
  diagnostics = JSON.parse(stdout).diagnostics
})

for (const [path, , expectedRule] of CASES) {
  test(`${path} violates ${expectedRule ?? 'no rule'}`, () => {
    const actualRules = diagnostics
      .filter(({ filename }) => filename.replaceAll('\\', '/') === `src/${path}`)
      .map(({ code }) => code)
    expect(actualRules).toEqual(expectedRule ? [expectedRule] : [])
  })
}
