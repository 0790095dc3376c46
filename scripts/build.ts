// Builds lib/ from src/. `--out DIR` selects another output directory, and `--check` fails if lib/ is out of date.
import { build, type Plugin } from 'esbuild'
import { cpSync, existsSync, globSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'

const root = resolve(import.meta.dirname, '..')
const { name } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const BASE_OPTIONS = { absWorkingDir: root, bundle: true, packages: 'external', charset: 'utf8' } as const
const NODE_OPTIONS = { platform: 'node', target: 'node20.19' } as const

/**
 * Creates an esbuild plugin that rewrites run-time paths to the files' locations in lib/. Rewrites `.process.ts`
 * and `.thread.ts` paths, as in `new URL('../engine.process.ts', import.meta.url)`. Also rewrites
 * `import.meta.resolve('grammar/….wasm')` and copies the grammar to `outputDirectory`.
 */
function createRuntimePathPlugin(outputDirectory: string): Plugin {
  return {
    name: 'runtime-paths',
    setup(plugin) {
      plugin.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
        loader: 'ts',
        contents: readFileSync(path, 'utf8')
          .replace(/'[./\w-]*\/([\w-]+\.process)\.ts'/g, "'./$1.js'")
          .replace(/'[./\w-]*\/([\w-]+\.thread)\.ts'/g, "'./$1.cjs'")
          .replace(/import\.meta\.resolve\('([\w-]+)\/([\w-]+\.wasm)'\)/g, (_, grammar, file) => {
            const source = fileURLToPath(import.meta.resolve(`${grammar}/${file}`))
            cpSync(source, join(outputDirectory, 'grammars', file))
            cpSync(join(dirname(source), 'LICENSE'), join(outputDirectory, 'grammars', `${grammar}.LICENSE`))
            return `new URL('./grammars/${file}', import.meta.url).href`
          }),
      }))
    },
  }
}

/**
 * Makes the CLI load each external module with `require` on the first use of an export, to reduce startup time.
 * Most runs need only some modules. `import` is slower than `require` for packages, and evaluates all lazy
 * getters of a built-in module.
 */
const lazyRequirePlugin: Plugin = {
  name: 'lazy-require',
  setup(plugin) {
    plugin.onResolve({ filter: /^[@\w]/ }, ({ path, kind, namespace, importer }) => {
      if (kind === 'entry-point') return undefined
      if (namespace !== 'file') return { path, external: true }
      const importPattern = new RegExp(`^import \\{([^}]*)\\} from '${path}'`, 'm')
      const names = importPattern
        .exec(readFileSync(importer, 'utf8'))?.[1]!
        .match(/(?<=(?:^|,)\s*)(?!type )\w+/g)
      return { path, namespace: 'required', suffix: `?${names?.join() ?? ''}` }
    })
    plugin.onLoad({ filter: /^/, namespace: 'required' }, ({ path, suffix }) => {
      const getters = suffix
        .match(/\w+/g)
        ?.map((name) => `get ${name}() { return (library ??= require('${path}')).${name} }`)
      return {
        contents: getters
          ? `let library; module.exports = { ${getters.join(', ')} }`
          : `module.exports = require('${path}')`,
      }
    })
  },
}

async function buildCommandLine(outputDirectory: string): Promise<void> {
  const options = {
    ...BASE_OPTIONS,
    ...NODE_OPTIONS,
    plugins: [createRuntimePathPlugin(outputDirectory), lazyRequirePlugin],
  }
  await build({
    ...options,
    entryPoints: ['src/cli/launch.ts'],
    outfile: join(outputDirectory, 'cli.js'),
    format: 'esm',
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  })
  await build({
    ...options,
    entryPoints: ['src/cli/main.ts', ...globSync('src/**/*.thread.ts', { cwd: root })],
    entryNames: '[name]',
    outdir: outputDirectory,
    outExtension: { '.js': '.cjs' },
    // V8 stores ASCII source with one byte per character, which halves the bundle's memory use and speeds up
    // loading.
    charset: 'ascii',
    format: 'cjs',
    define: { 'import.meta': 'importMeta' },
    banner: {
      js: `'use strict';
const toFileUrl = (path) => require('node:url').pathToFileURL(path).href;
const importMeta = { url: toFileUrl(__filename), resolve: (name) => toFileUrl(require.resolve(name)) };`,
    },
  })
}

async function buildLibrary(outputDirectory: string): Promise<void> {
  rmSync(outputDirectory, { recursive: true, force: true })
  await buildCommandLine(outputDirectory)
  const processEntries = globSync('src/**/*.process.ts', { cwd: root }).toSorted()
  await build({
    ...BASE_OPTIONS,
    entryPoints: [
      { in: 'src/dsh/plugin.ts', out: 'index' },
      ...processEntries.map((file) => ({ in: file, out: basename(file, '.ts') })),
    ].filter((entry) => existsSync(join(root, entry.in))),
    outdir: outputDirectory,
    format: 'esm',
    ...NODE_OPTIONS,
    splitting: true,
    plugins: [createRuntimePathPlugin(outputDirectory)],
  })
  if (!existsSync(join(root, 'src/client/main.tsx'))) return
  await build({
    ...BASE_OPTIONS,
    entryPoints: ['src/client/main.tsx'],
    outfile: join(outputDirectory, 'client.js'),
    format: 'cjs',
    target: 'es2022',
    loader: { '.css': 'text' },
    banner: {
      js: `window.__ModuleLoader__.load({ id: '${name}', factory: (require) => {\nconst module = {};`,
    },
    footer: { js: 'return module.exports } });' },
  })
}

const readDirectoryContents = (directory: string): string =>
  readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => `${entry.name}\n${readFileSync(join(entry.parentPath, entry.name), 'latin1')}`)
    .toSorted()
    .join('\n')

const { values: cliOptions } = parseArgs({ options: { out: { type: 'string' }, check: { type: 'boolean' } } })
if (cliOptions.check) {
  const temporaryDirectory = mkdtempSync(join(tmpdir(), 'dsh-impact-lib-'))
  await buildLibrary(temporaryDirectory)
  const isFresh = readDirectoryContents(temporaryDirectory) === readDirectoryContents(join(root, 'lib'))
  rmSync(temporaryDirectory, { recursive: true })
  if (!isFresh) console.error('lib/ differs from a build of src/. Run `npm run build` and commit the result.')
  process.exitCode = isFresh ? 0 : 1
} else {
  await buildLibrary(resolve(cliOptions.out ?? join(root, 'lib')))
}
