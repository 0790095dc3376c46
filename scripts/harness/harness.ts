// Runs the real DSH with a fresh build of the plugin, a scripted model and a browser, in a temporary directory.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { launchBrowser, openPage } from './browser.ts'
import { createIsolatedEnvironment, getModelVariables, startDsh, type Dsh } from './dsh.ts'
import { addPlugin, stagePlugin } from './install.ts'
import { startModel, type ScriptedModel } from './model.ts'

export interface HarnessOptions {
  /** The plugin's settings. */
  readonly settings?: object
  readonly env?: NodeJS.ProcessEnv
  /**
   * Installs the plugin into the DSH `home` directory. By default, a fresh build is installed with a `link:`
   * specifier.
   */
  readonly install?: (workDirectory: string, home: string) => void
}

export interface Harness {
  /** The temporary directory, which `stop` deletes. */
  readonly workDirectory: string
  /** The value of `DSH_HOME`. */
  readonly home: string
  readonly model: ScriptedModel
  /** The running DSH process. `restart` replaces it with a new instance. */
  dsh: Dsh
  /**
   * Writes the profile's `cordis.patch.yml`, and the running DSH reloads the file. `settings` becomes the
   * plugin's config. `fields` are added to the plugin's patch entry, and `otherPatches` follow that entry.
   */
  configure(settings: object, fields?: object, ...otherPatches: object[]): void
  /** Opens a blank chat for `directory` in a new browser page. */
  open(directory: string, options?: BrowserContextOptions): Promise<Page>
  /** Stops DSH and starts it again on the same port. */
  restart(signal?: NodeJS.Signals): Promise<void>
  stop(): Promise<void>
}

const linkFreshBuild = (workDirectory: string, home: string): void =>
  addPlugin(home, `link:${stagePlugin(join(workDirectory, 'plugin'))}`)

export async function startHarness({
  settings,
  env,
  install = linkFreshBuild,
}: HarnessOptions = {}): Promise<Harness> {
  const workDirectory = realpathSync.native(mkdtempSync(join(tmpdir(), 'dsh-harness-')))
  const home = join(workDirectory, 'home')
  const configurePlugin = (config: object, fields: object = {}, ...otherPatches: object[]): void =>
    writeFileSync(
      join(home, 'profiles', 'web', 'cordis.patch.yml'),
      JSON.stringify([{ id: 'impact-debug', config, ...fields }, ...otherPatches]),
    )
  install(workDirectory, home)
  if (settings) configurePlugin(settings)
  const model = await startModel()
  const environment = { ...createIsolatedEnvironment(workDirectory), ...getModelVariables(model.url), ...env }
  let browser: Browser | undefined

  const harness: Harness = {
    workDirectory,
    home,
    model,
    dsh: await startDsh(environment),
    configure: configurePlugin,
    async open(path, options) {
      await harness.dsh.callApi('workspace.create', { path })
      browser ??= await launchBrowser()
      return openPage(browser, harness.dsh.url, options)
    },
    async restart(signal) {
      await harness.dsh.stop(signal)
      harness.dsh = await startDsh(environment, Number(new URL(harness.dsh.url).port))
    },
    async stop() {
      await browser?.close()
      await harness.dsh.stop()
      model.stop()
      rmSync(workDirectory, { recursive: true, force: true, maxRetries: 5 })
    },
  }
  return harness
}
