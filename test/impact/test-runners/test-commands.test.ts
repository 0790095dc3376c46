import { expect, test } from 'vitest'
import { buildTestCommands } from '../../../src/impact/test-runners/test-commands.ts'
import { compareInMemory } from '../../../src/workspace/in-memory.ts'

const createPackageJson = (name) => JSON.stringify({ devDependencies: { [name]: '1' } })

const MANAGE_PY_SOURCE = `import os, sys
os.environ.setdefault('DJANGO_SETTINGS_MODULE', 'site_config.settings')
from django.core.management import execute_from_command_line`
const DJANGO_TEST_CASE =
  'from django.test import TestCase\nclass Cart(TestCase):\n  def test_total(self): pass\n'
const UNITTEST_TEST_CASE = 'import unittest\nclass Cart(unittest.TestCase):\n  def test_total(self): pass\n'
const PYTEST_FUNCTION = 'def test_total(): pass\n'
const DJANGO_SETTINGS_LINE = 'DJANGO_SETTINGS_MODULE = site_config.settings\n'
const MAVEN_COMMAND = 'mvn test -Dsurefire.failIfNoSpecifiedTests=false'
const createJavaTest = (name) => `class ${name} { @Test void runs() {} }`

async function buildCommands(projectFiles, testFiles, platform = 'linux') {
  const files = { ...Object.fromEntries(testFiles.map((file) => [file, ''])), ...projectFiles }
  return buildTestCommands(testFiles, (await compareInMemory(files, files, { tests: true })).after, platform)
}

test.each([
  [
    'npx vitest run a.test.ts p/b.test.ts',
    { 'package.json': createPackageJson('vitest'), 'p/package.json': '{}' },
    ['a.test.ts', 'p/b.test.ts', 'test/data.json'],
  ],
  [
    '(cd api && npx jest --runTestsByPath a.spec.ts)',
    { 'api/package.json': createPackageJson('jest') },
    ['api/a.spec.ts'],
  ],
  [
    'npx mocha test/a.js',
    { 'package.json': createPackageJson('mocha'), 'test/a.js': "it('runs', () => {})" },
    ['test/a.js', 'test/support.js'],
  ],
  [
    'node --test a.test.js',
    { 'package.json': createPackageJson('jest'), 'a.test.js': "import test from 'node:test'" },
    ['a.test.js'],
  ],
  ['python -m pytest tests/test_a.py', {}, ['tests/test_a.py', 'tests/conftest.py']],
  [
    '(cd site && python manage.py test shop.tests)',
    { 'site/manage.py': MANAGE_PY_SOURCE, 'site/shop/tests.py': DJANGO_TEST_CASE },
    ['site/shop/tests.py'],
  ],
  [
    './mvnw test -Dsurefire.failIfNoSpecifiedTests=false -Dtest=ATest,BTest',
    {
      'pom.xml': '<module>m</module>',
      mvnw: '',
      'm/pom.xml': '',
      'm/src/test/java/ATest.java': createJavaTest('ATest'),
      'm/src/test/java/BTest.java': createJavaTest('BTest'),
    },
    ['m/src/test/java/ATest.java', 'm/src/test/java/BTest.java'],
  ],
  [
    'gradle :m:test --tests p.ATest',
    {
      'settings.gradle': '',
      'm/build.gradle': '',
      'm/src/test/java/ATest.java': `package p; ${createJavaTest('ATest')}`,
    },
    ['m/src/test/java/ATest.java'],
  ],
])('builds %s', async (expectedCommand, projectFiles, testFiles) =>
  expect(await buildCommands(projectFiles, testFiles)).toEqual([expectedCommand]),
)

test('a file name is quoted as one argument and is never parsed as an option', async () => {
  const projectFiles = { 'package.json': createPackageJson('mocha') }
  const testFiles = ['-x.test.js', 'a b.test.js', '$(c).test.js']
  expect(await buildCommands(projectFiles, testFiles)).toEqual([
    "npx mocha ./-x.test.js 'a b.test.js' '$(c).test.js'",
  ])
  expect(await buildCommands(projectFiles, testFiles, 'win32')).toEqual([
    'npx mocha "./-x.test.js" "a b.test.js"',
  ])
})

const PYTEST_COMMAND = 'python -m pytest shop/test_cart.py'
const DJANGO_COMMAND = 'python manage.py test shop.test_cart'

const PYTHON_PROJECTS = [
  ['Django without pytest', DJANGO_COMMAND, DJANGO_TEST_CASE, {}],
  [
    'pytest in setup.cfg',
    PYTEST_COMMAND,
    PYTEST_FUNCTION,
    { 'setup.cfg': `[tool:pytest]\n${DJANGO_SETTINGS_LINE}` },
  ],
  [
    'pytest in setup.cfg, with a test case',
    PYTEST_COMMAND,
    DJANGO_TEST_CASE,
    { 'setup.cfg': `[tool:pytest]\n${DJANGO_SETTINGS_LINE}` },
  ],
  ['pytest in tox.ini', PYTEST_COMMAND, DJANGO_TEST_CASE, { 'tox.ini': `[pytest]\n${DJANGO_SETTINGS_LINE}` }],
  [
    'pytest in pytest.ini',
    PYTEST_COMMAND,
    DJANGO_TEST_CASE,
    { 'pytest.ini': '[pytest]\naddopts = --ds=site_config.settings' },
  ],
  [
    'pytest in pyproject.toml',
    PYTEST_COMMAND,
    DJANGO_TEST_CASE,
    { 'pyproject.toml': '[tool.pytest.ini_options]\nDJANGO_SETTINGS_MODULE = "site_config.settings"' },
  ],
  [
    'settings in conftest.py',
    PYTEST_COMMAND,
    DJANGO_TEST_CASE,
    { 'conftest.py': 'import django\ndjango.setup()' },
  ],
  [
    'a tox.ini without pytest',
    DJANGO_COMMAND,
    DJANGO_TEST_CASE,
    { 'tox.ini': `[testenv]\nsetenv =\n  ${DJANGO_SETTINGS_LINE}` },
  ],
  ['a pytest.ini that cannot load Django', DJANGO_COMMAND, DJANGO_TEST_CASE, { 'pytest.ini': '[pytest]' }],
  [
    'pytest-django without settings',
    'python -m pytest --ds=site_config.settings shop/test_cart.py',
    PYTEST_FUNCTION,
    { 'requirements/dev.txt': 'pytest-django' },
  ],
  ['a module with a test function and a test case', PYTEST_COMMAND, DJANGO_TEST_CASE + PYTEST_FUNCTION, {}],
  ['a plain test class', PYTEST_COMMAND, 'class TestCart:\n  def test_total(self): pass\n', {}],
  [
    'an inherited test case',
    DJANGO_COMMAND,
    'from .base import Cart\nclass Sale(Cart): pass\n',
    { 'shop/base.py': DJANGO_TEST_CASE },
  ],
  [
    'a mixin',
    DJANGO_COMMAND,
    'from django.test import TestCase\nclass TestMixin:\n  def test_a(self): pass\nclass Cart(TestMixin, TestCase): pass\n',
    {},
  ],
  ['a module without tests', undefined, 'from django.test import TestCase\nclass Base(TestCase): pass\n', {}],
  ["Flask's manage.py", PYTEST_COMMAND, PYTEST_FUNCTION, { 'manage.py': 'from flask.cli import FlaskGroup' }],
  [
    "Flask's manage.py and unittest",
    'python -m unittest shop/test_cart.py',
    UNITTEST_TEST_CASE,
    { 'manage.py': 'from flask.cli import FlaskGroup' },
  ],
  [
    "Flask's manage.py and a pytest requirement",
    PYTEST_COMMAND,
    UNITTEST_TEST_CASE,
    { 'manage.py': 'from flask.cli import FlaskGroup', 'requirements.txt': 'pytest' },
  ],
]

test.each(PYTHON_PROJECTS)(
  'selects the Python runner for %s, at the root and in a subdirectory',
  async (_, expectedCommand, source, otherFiles) => {
    const projectFiles = {
      'manage.py': MANAGE_PY_SOURCE,
      'shop/__init__.py': '',
      'shop/test_cart.py': source,
      ...otherFiles,
    }
    const nestedFiles = Object.fromEntries(
      Object.entries(projectFiles).map(([file, text]) => [`api/${file}`, text]),
    )
    expect(await buildCommands(projectFiles, ['shop/test_cart.py'])).toEqual(
      expectedCommand ? [expectedCommand] : [],
    )
    expect(await buildCommands(nestedFiles, ['api/shop/test_cart.py'])).toEqual(
      expectedCommand ? [`(cd api && ${expectedCommand})`] : [],
    )
  },
)

test('node:test runs a file directly if its path would be read as a glob', async () => {
  const testFiles = ['[id]/a.test.js', '[id]/b.test.js']
  const projectFiles = Object.fromEntries(testFiles.map((file) => [file, "import test from 'node:test'"]))
  expect(await buildCommands(projectFiles, testFiles)).toEqual([
    "node '[id]/a.test.js'",
    "node '[id]/b.test.js'",
  ])
})

const createSurefirePom = (configuration) =>
  `<plugin><artifactId>maven-surefire-plugin</artifactId><configuration>${configuration}</configuration></plugin>`

test.each([
  [
    'a module outside the reactor',
    [`(cd m && ${MAVEN_COMMAND} -Dtest=ATest)`],
    { 'pom.xml': '<!-- <module>m</module> -->' },
  ],
  [
    'a module of a profile',
    [`(cd m && ${MAVEN_COMMAND} -Dtest=ATest)`],
    { 'pom.xml': '<profiles><module>m</module></profiles>' },
  ],
  [
    'a skipTests property',
    [`${MAVEN_COMMAND} -DskipTests=false -Dtest=ATest`],
    { 'm/pom.xml': '<skipTests>true</skipTests>' },
  ],
  [
    'tests that the plugin always skips',
    [],
    { 'm/pom.xml': createSurefirePom('<skipTests>true</skipTests>') },
  ],
  [
    'a class without tests',
    [],
    { 'm/src/test/java/ATest.java': 'class ATest { static void createOrder() {} }' },
  ],
  [
    'an abstract class',
    [`${MAVEN_COMMAND} -Dtest=BTest`],
    {
      'm/src/test/java/ATest.java': `abstract ${createJavaTest('ATest')}`,
      'm/src/test/java/BTest.java': 'class BTest extends ATest {}',
    },
  ],
])('builds the Maven command for %s', async (_, expected, otherFiles) => {
  const file = 'm/src/test/java/ATest.java'
  const projectFiles = {
    'pom.xml': '<module>m</module>',
    'm/pom.xml': '',
    [file]: createJavaTest('ATest'),
    ...otherFiles,
  }
  expect(await buildCommands(projectFiles, [file])).toEqual(expected)
})

test("Gradle runs the task of a test's source set", async () => {
  const file = 'src/integrationTest/java/ATest.java'
  expect(await buildCommands({ 'build.gradle': '', [file]: createJavaTest('ATest') }, [file])).toEqual([
    'gradle :integrationTest --tests ATest',
  ])
})
