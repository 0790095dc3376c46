import { expect, test } from 'vitest'
import { load as loadJson } from '../../../../src/languages/data/json.ts'
import { load as loadYaml } from '../../../../src/languages/data/yaml.ts'
import { load as loadJs } from '../../../../src/languages/js/extract.ts'
import { createSource } from '../../../../src/languages/source.ts'
import { collectIdentifiers, splitIdentifiers } from '../../../../src/languages/visitors.ts'
import { createJsResolver } from '../../../../src/project/languages/javascript/resolver.ts'

const extractors = { json: await loadJson(), yaml: await loadYaml(), js: await loadJs(), ts: await loadJs() }

function createResolver(fileContents) {
  const files = Object.keys(fileContents).sort()
  const getFacts = (file) => {
    const text =
      typeof fileContents[file] === 'object' ? JSON.stringify(fileContents[file]) : fileContents[file]
    return text ? extractors[file.split('.').at(-1)](createSource(file, Buffer.from(text))) : undefined
  }
  const findCandidateFiles = (identifier) =>
    files.filter((file) => getFacts(file) && collectIdentifiers(getFacts(file)).has(identifier))
  return createJsResolver({ files, hasFile: (file) => file in fileContents, getFacts, findCandidateFiles })
}

/**
 * Asserts that each specifier in `expected` (a map from specifier to file path) resolves from `importer` to that
 * file, and matches a pattern that `getSpecifierPatterns` returns for the file.
 */
function expectImports(fileContents, importer, expected) {
  const resolver = createResolver({
    ...Object.fromEntries(Object.values(expected).map((file) => [file, ''])),
    ...fileContents,
  })
  for (const [specifier, file] of Object.entries(expected)) {
    expect(resolver.resolveSpecifier(specifier, importer), specifier).toEqual({ kind: 'file', file })
    const identifiers = splitIdentifiers(specifier)
    if (identifiers.length > 0)
      expect(
        resolver
          .getSpecifierPatterns(file)
          .filter(
            ({ text, importerPrefix = '' }) =>
              importer.startsWith(importerPrefix) &&
              splitIdentifiers(text).every((identifier) => identifiers.includes(identifier)),
          ),
        specifier,
      ).not.toEqual([])
  }
}

test('resolves relative paths, extensions and index files', () =>
  expectImports({ 'package.json': {}, 'src.ts': '' }, 'src/a/main.ts', {
    './user.service': 'src/a/user.service.ts',
    './b.js': 'src/a/b.ts',
    './c.mjs': 'src/a/c.mts',
    '../views/404': 'src/views/404.vue',
    '../data': 'src/data.json',
    '../store': 'src/store/index.js',
    '../store/index.js': 'src/store/index.js',
    '..': 'src/index.ts',
    './look.css?inline': 'src/a/look.css',
    '../../dist/cli.js': 'src/cli.ts',
  }))

test('resolves stylesheet partials and sibling files', () =>
  expectImports({ 'package.json': {}, 'src/theme.ts': '' }, 'src/main.scss', {
    mixins: 'src/_mixins.scss',
    './theme': 'src/theme.scss',
    '~@/look/colours': 'src/look/_colours.scss',
  }))

test('resolves tsconfig paths, baseUrl, extends and references', () =>
  expectImports(
    {
      'tsconfig.base.json':
        '{ /* shared */ "compilerOptions": { "paths": { "@shop/money": ["libs/cash/src/main.ts"], "@shop/*": ["none/*", "libs/*/src/api.ts"] }, } }',
      'app/tsconfig.json': {
        extends: ['../tsconfig.base', './tsconfig.json'],
        references: [{ path: './tsconfig.app.json' }],
      },
      'app/tsconfig.app.json': { compilerOptions: { baseUrl: 'src', paths: { '#ui/*': ['widgets/*'] } } },
    },
    'app/src/main.ts',
    {
      '@shop/money': 'libs/cash/src/main.ts',
      '@shop/orders': 'libs/orders/src/api.ts',
      '#ui/button': 'app/src/widgets/button.tsx',
      'pages/home': 'app/src/pages/home.tsx',
    },
  ))

test.each([
  [
    'vite.config.ts',
    `export default defineConfig({ resolve: { alias: { ui: fileURLToPath(new URL('./src/parts', import.meta.url)) } } })`,
  ],
  [
    'vite.config.ts',
    "const src = resolve(__dirname, 'src'); export default () => ({ resolve: { alias: [{ find: /^ui\\//, replacement: `${src}/parts/` }] } })",
  ],
  [
    'build/webpack.base.conf.js',
    `const alias = { ui: resolve('src/parts') }; module.exports = { resolve: { alias } }`,
  ],
  [
    'vue.config.js',
    `module.exports = { chainWebpack(c) { c.resolve.alias.set('a', r('b')).set('ui', r('src/parts')) } }`,
  ],
  [
    'next.config.js',
    `module.exports = { webpack(c) { c.resolve.alias['ui'] = path.join(__dirname, 'src', 'parts') } }`,
  ],
])('resolves aliases defined in %s', (file, configSource) =>
  expectImports({ 'web/package.json': {}, [`web/${file}`]: configSource }, 'web/src/main.js', {
    'ui/Button': 'web/src/parts/Button.vue',
    ui: 'web/src/parts/index.js',
    '@/api': 'web/src/api.js',
  }),
)

test.each([
  { 'package.json': { workspaces: ['packages/*'] } },
  { 'package.json': { workspaces: { packages: ['packages/*'] } } },
  { 'pnpm-workspace.yaml': 'packages:\n  - packages/*' },
])('resolves workspace packages, exports and unbuilt output: %j', (rootManifest) =>
  expectImports(
    {
      ...rootManifest,
      'packages/app/package.json': {
        imports: { '#db': { node: './src/postgres.js' } },
        dependencies: { near: 'file:../../near' },
      },
      'packages/a/package.json': { name: '@shop/money', main: 'dist/main.cjs.js' },
      'packages/b/package.json': {
        name: 'kit',
        exports: {
          '.': { types: './lib/types/index.d.ts', default: './lib/index.js' },
          './time': './lib/clock.js',
          './tools/*': './lib/t/*.js',
        },
      },
      'packages/b/lib/index.js': '',
      'near/package.json': { name: 'near' },
    },
    'packages/app/src/main.ts',
    {
      '@shop/money': 'packages/a/src/main.ts',
      '../../a': 'packages/a/src/main.ts',
      '@shop/money/dist/tax': 'packages/a/src/tax.ts',
      kit: 'packages/b/src/index.ts',
      'kit/time': 'packages/b/src/clock.ts',
      'kit/tools/saw': 'packages/b/src/t/saw.ts',
      '#db': 'packages/app/src/postgres.ts',
      near: 'near/index.js',
    },
  ),
)

test('third-party packages resolve as external, and missing files as undefined', () => {
  const resolver = createResolver({
    'package.json': { workspaces: ['packages/*'] },
    'examples/express/package.json': { name: 'express' },
    'examples/express/index.js': '',
  })
  expect(
    ['express', 'node:fs', './gone', '@/gone'].map((specifier) =>
      resolver.resolveSpecifier(specifier, 'a.js'),
    ),
  ).toEqual([{ kind: 'external', name: 'express' }, { kind: 'external', name: 'fs' }, undefined, undefined])
})
