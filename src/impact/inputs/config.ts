// Loads the settings of one run. The repository's file overrides the user's settings, which override the defaults.
import { lstatSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CONFIG_FILE, DEFAULT_CONFIG, type Config } from '../../contracts/config.ts'

export type PartialConfig = Partial<Omit<Config, 'model'>> & { readonly model?: Partial<Config['model']> }

export function hasConfigFile(root: string): boolean {
  return lstatSync(join(root, CONFIG_FILE), { throwIfNoEntry: false }) !== undefined
}

/**
 * Loads the config of `root` by applying its config file to `userSettings`. Throws a `UserError` if the config
 * file is invalid.
 */
export async function loadConfig(root: string, userSettings: PartialConfig = {}): Promise<Config> {
  const userConfig = mergeConfig(DEFAULT_CONFIG, userSettings)
  return hasConfigFile(root) ? mergeConfig(userConfig, await readFileSettings(root)) : userConfig
}

/**
 * Reads the config file. The validated settings are cached by file content, since loading the validator takes
 * longer than a small run.
 */
async function readFileSettings(root: string): Promise<PartialConfig> {
  const { getCacheDirectory } = await import('../../workspace/cache/cache-directory.ts')
  const cachePath = join(getCacheDirectory(root), 'config.json')
  const path = join(root, CONFIG_FILE)
  try {
    const { text, settings } = JSON.parse(readFileSync(cachePath, 'utf8'))
    const stats = lstatSync(path)
    const hasSameSize = stats.isFile() && stats.size === Buffer.byteLength(text)
    if (hasSameSize && settings && readFileSync(path).equals(Buffer.from(text))) return settings
  } catch {
    // The cache file is missing or corrupt.
  }
  const { parseConfig, readConfigText } = await import('./config-file.ts')
  const text = readConfigText(root)
  const settings = parseConfig(text)
  try {
    writeFileSync(cachePath, JSON.stringify({ text, settings }))
  } catch {
    // A failed write is ignored, since the next run parses the config again. The cache directory does not exist
    // yet on the first run.
  }
  return settings
}

/** Applies `overrides` to `base`. The model review is enabled only if neither `base` nor `overrides` disables it. */
export function mergeConfig(base: Config, overrides: PartialConfig): Config {
  const keys = Object.keys(DEFAULT_CONFIG) as (keyof Config)[]
  const mergedConfig = Object.fromEntries(
    keys.map((key) => [key, overrides[key] ?? base[key]]),
  ) as unknown as Config
  return {
    ...mergedConfig,
    model: {
      enabled: base.model.enabled && (overrides.model?.enabled ?? true),
      timeoutSeconds: overrides.model?.timeoutSeconds ?? base.model.timeoutSeconds,
    },
  }
}
