import { expect, test } from 'vitest'
import { createPythonResolver } from '../../../../src/project/languages/python/resolver.ts'

const files = [
  'api/pyproject.toml',
  'api/src/shop/__init__.py',
  'api/src/shop/celery.py',
  'api/src/shop/orders/__init__.py',
  'api/src/shop/orders/views.py',
  'api/src/shop/tools/json.py',
  'api/src/shop/tools/export.py',
  'one/app/__init__.py',
  'one/app/main.py',
  'site/manage.py',
  'site/apps/__init__.py',
  'site/apps/users/__init__.py',
  'site/apps/users/models.py',
  'scripts/redis.py',
  'scripts/seed.py',
  'two/app/__init__.py',
  'two/app/main.py',
]
const resolver = createPythonResolver({ files, hasFile: (file: string) => files.includes(file) } as never)

test.each([
  ['..celery', 'api/src/shop/orders/views.py', 'api/src/shop/celery.py'],
  ['.', 'api/src/shop/orders/views.py', 'api/src/shop/orders/__init__.py'],
  ['shop.orders.views', 'api/src/shop/celery.py', 'api/src/shop/orders/views.py'],
  ['shop', 'scripts/seed.py', 'api/src/shop/__init__.py'],
  ['app', 'two/app/main.py', 'two/app/__init__.py'],
  ['redis', 'scripts/seed.py', 'scripts/redis.py'],
  ['users.models', 'site/manage.py', 'site/apps/users/models.py'],
])('%s imported from %s resolves to a first-party file', (specifier, importer, file) => {
  expect(resolver.resolveSpecifier(specifier, importer)).toEqual({ kind: 'file', file })
})

test.each([
  ['celery', 'api/src/shop/celery.py'],
  ['celery', 'api/src/shop/orders/views.py'],
  ['json', 'api/src/shop/tools/export.py'],
  ['redis', 'one/app/main.py'],
])('%s imported from %s resolves to a third-party package', (moduleName, importer) => {
  expect(resolver.resolveSpecifier(moduleName, importer)).toEqual({ kind: 'external', name: moduleName })
})

test('a directory without __init__.py is a namespace package with submodules', () => {
  const namespacePackage = resolver.resolveSpecifier('shop.tools', 'api/src/shop/celery.py')!
  expect(resolver.resolveChild(namespacePackage, 'json', '')).toEqual({
    kind: 'file',
    file: 'api/src/shop/tools/json.py',
  })
})

test('a relative import of a missing file resolves to undefined', () => {
  expect(resolver.resolveSpecifier('.gone', 'one/app/main.py')).toBeUndefined()
})
