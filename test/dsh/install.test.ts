import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { submitText } from '../../scripts/harness/browser.ts'
import { commitAll } from '../../scripts/harness/example.ts'
import { startHarness } from '../../scripts/harness/harness.ts'
import { addPlugin, stagePlugin } from '../../scripts/harness/install.ts'
import { runProgramSync } from '../../scripts/harness/programs.ts'
import { createProject, createProjectDirectory, replaceInFile } from '../support/project-fixtures.ts'

// Tests installation with dependency resolution, as on a user's machine. All other tests install with `link:`.
const INSTALL_TIMEOUT_MS = 300_000

const workDirectory = realpathSync.native(mkdtempSync(join(tmpdir(), 'dsh-install-')))
const pluginDirectory = join(workDirectory, 'plugin')
let tarballPath
beforeAll(() => {
  stagePlugin(pluginDirectory, { dependencies: false })
  commitAll(pluginDirectory)
  tarballPath = join(
    workDirectory,
    runProgramSync('npm', ['pack', '--silent', '--pack-destination', workDirectory], {
      cwd: pluginDirectory,
    }).trim(),
  )
})
afterAll(() => rmSync(workDirectory, { recursive: true, force: true, maxRetries: 5 }))

const EXPECTED_TRIGGERS = ['GET /java', 'GET /js', 'GET /python']

/**
 * Creates a project with JavaScript, Python and Java routes, so that the test fails if the installed package
 * lacks a parser grammar.
 */
function createMultiLanguageProject() {
  const files = {
    'app.js': `import express from 'express'\nexpress().get('/js', (request, response) => response.json(1))\n`,
    'app.py': `from flask import Flask\napp = Flask(__name__)\n@app.get('/python')\ndef show():\n    return str(1)\n`,
    'App.java': `import org.springframework.web.bind.annotation.*;\n@RestController class App {\n  @GetMapping("/java") int show() { return (1); }\n}\n`,
  }
  const projectDirectory = createProject({ workDirectory }, files)
  for (const file of Object.keys(files)) replaceInFile(projectDirectory, file, '(1)', '(2)')
  return projectDirectory
}

test.each([
  ['a git URL', () => `git+${pathToFileURL(pluginDirectory)}`],
  ['a tarball', () => tarballPath],
])('installs into DSH from %s', { timeout: INSTALL_TIMEOUT_MS }, async (_, getPackageSpec) => {
  const harness = await startHarness({ install: (_workDirectory, home) => addPlugin(home, getPackageSpec()) })
  onTestFinished(() => harness.stop())
  const page = await harness.open(createMultiLanguageProject())
  await submitText(page, '/impact --no-model')
  await page.getByRole('button', { name: 'Copy as Markdown' }).waitFor()
  expect((await page.locator('.dshi-trigger').allTextContents()).toSorted()).toEqual(EXPECTED_TRIGGERS)
})

test('dsh-impact runs when installed outside the checkout', { timeout: INSTALL_TIMEOUT_MS }, () => {
  const installDirectory = createProjectDirectory({ workDirectory })
  writeFileSync(join(installDirectory, 'package.json'), '{}')
  runProgramSync('npm', ['install', '--no-audit', '--no-fund', tarballPath], { cwd: installDirectory })
  const env = { ...process.env, DSH_IMPACT_CACHE_DIR: join(workDirectory, 'cache') }
  const reportJson = runProgramSync(
    join(installDirectory, 'node_modules', '.bin', 'dsh-impact'),
    ['--json'],
    {
      cwd: createMultiLanguageProject(),
      env,
    },
  )
  expect(
    JSON.parse(reportJson)
      .entries.map(({ trigger }) => trigger)
      .toSorted(),
  ).toEqual(EXPECTED_TRIGGERS)
})
