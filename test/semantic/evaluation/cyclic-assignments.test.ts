// Tests that alias resolution terminates on self-referential and mutually recursive assignments, for each language
// and framework construct that uses aliases.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { computeReport, editFile, expectImpact } from '../../support/expect-impact.ts'

const VARIABLE_NAMES = ['a', 'b', 'c']
const COMMON_EXPRESSION_TEMPLATES = {
  js: ['$', '$ || $', '$ + "/x"', '$.x', '$.x()', 'wrap($)', '[...$, $]', '({ ...$, x: $ })', '() => $'],
  py: ['$', '$ or $', '$ + "/x"', '$.x', '$.x()', 'wrap($)', '[*$, $]', '{**$, "x": $}', 'lambda: $'],
  java: ['$', 'flag ? $ : $', '$ + "/x"', '$.x', '$.x().y()', 'wrap($)', 'List.of($, $)', '() -> $'],
}
const VUE_COMPONENT = { 'App.vue': '<template><p /></template>' }

// The test scenarios, by name. The placeholder `ASSIGNMENTS` in `source` is replaced with generated assignments.
// Each assigns the expression `initial` or an expression template, such as those in `forms`, in which `$` is
// replaced with a random variable name.
const SCENARIOS = {
  'a computed member in Python': {
    file: 'report.py',
    source:
      'class Report:\n  def title(self):\n    return 100\n  def get(self, name):\n    ASSIGNMENTS\n    return a\n',
    initial: 'getattr(self, name)',
    forms: ['$ or ""'],
  },
  'a computed member in JavaScript': {
    file: 'report.js',
    source: 'export class Report { title() { return 100 }\n get(name) {\nASSIGNMENTS\nreturn a } }',
    initial: 'this[name]',
    forms: ['$ ?? ""'],
  },
  'an object that is used as a whole': {
    file: 'table.js',
    source: 'const table = { x() { return 100 } }\nexport function run() {\nASSIGNMENTS\nreturn a }',
    initial: 'table',
    forms: ['$'],
  },
  'an Express router': {
    file: 'app.js',
    source: `import express from 'express'\nconst app = express()\nASSIGNMENTS
      a.get(b, c, () => 100)\napp.use(b, a)`,
    initial: 'express.Router()',
    forms: ['$.use($)', '$.route($)'],
  },
  'Koa middleware': {
    file: 'app.js',
    source: `import Koa from 'koa'\nimport mount from 'koa-mount'\nimport compose from 'koa-compose'
      const app = new Koa()\nASSIGNMENTS\napp.use(a)`,
    initial: 'compose([() => 100])',
    forms: ['mount("/x", $)', 'compose([$, $])'],
  },
  'a tRPC router': {
    file: 'app.ts',
    source: `import { initTRPC, lazy } from '@trpc/server'\nconst t = initTRPC.create()\nASSIGNMENTS
      export const root = t.router({ a })`,
    initial: 't.router({ list: t.procedure.query(() => 100) })',
    forms: ['t.mergeRouters($, $)', 'lazy(() => $)', 't.router({ x: $ })'],
  },
  'a Mongoose model in a hook': {
    file: 'user.js',
    source: `import mongoose from 'mongoose'\nconst schema = new mongoose.Schema({})
      schema.pre('save', function () {\nASSIGNMENTS\na.find(100) })\nexport const User = mongoose.model('User', schema)`,
    initial: 'load()',
    forms: ['$.model'],
  },
  'a NestJS prefix and module tree': {
    file: 'main.ts',
    source: `import { Controller, Get, Module, forwardRef } from '@nestjs/common'
      import { NestFactory, RouterModule } from '@nestjs/core'\nimport { ConfigService } from '@nestjs/config'\nASSIGNMENTS
      @Controller('x') class X { @Get() get() { return 100 } }
      @Module({ imports: [b, RouterModule.register([a])], controllers: [X] }) class App {}
      async function start() { const app = await NestFactory.create(App); app.setGlobalPrefix(a) }`,
    initial: 'config.get("app")',
    forms: ['`${$}/x`', '$.x', '({ path: "x", children: [$] })', 'forwardRef(() => $)'],
  },
  'a React Router config': {
    file: 'app/routes.ts',
    source: `import { route, prefix } from '@react-router/dev/routes'\nASSIGNMENTS\nexport default [...a]`,
    initial: '[route("100", "./home.tsx")]',
    forms: ['[route("x", "./x.tsx", $)]', 'prefix("x", $)'],
  },
  'a React handler': {
    file: 'Page.jsx',
    source: `import { useCallback, memo } from 'react'\nexport function Page(props) {\nASSIGNMENTS
      return <button onClick={a} title={b}>{c}</button> }`,
    initial: '() => 100',
    forms: ['useCallback($, [$])', 'memo($)', 'props.x ?? $'],
  },
  'a Vue global': {
    otherFiles: VUE_COMPONENT,
    file: 'main.js',
    source: `import Vue from 'vue'\nASSIGNMENTS\nVue.prototype.$api = a\nVue.mixin(b)\nVue.component('x', c)`,
    initial: '({ load() { return 100 } })',
    forms: ['({ x: $, y: $ })', '({ mixins: [$] })'],
  },
  'a Pinia store': {
    otherFiles: VUE_COMPONENT,
    file: 'cart.js',
    source: `import { defineStore, storeToRefs } from 'pinia'\nimport { ref } from 'vue'
      const useCart = defineStore('cart', { actions: { add() { return 100 } } })
      export function run() {\nASSIGNMENTS\na.add() }`,
    initial: 'useOther()',
    forms: ['storeToRefs($)'],
  },
  'a Flask view': {
    file: 'app.py',
    source: `from flask import Flask\napp = Flask(__name__)\ndef view():\n  return 100\nASSIGNMENTS
app.add_url_rule(b, view_func=a)\napp.register_blueprint(c)\n`,
    initial: 'view',
    forms: ['login_required($)'],
  },
  'Django URL patterns and nested routers': {
    file: 'urls.py',
    source: `from django.urls import include, path\nfrom rest_framework import routers, viewsets
from rest_framework_nested.routers import NestedSimpleRouter
class View(viewsets.ViewSet):\n  def list(self, request):\n    return 100\nASSIGNMENTS
a.register("x", View)\nb.register("y", View)\nurlpatterns = [path("", include(a.urls)), path("x", include(b.urls))] + c\n`,
    initial: 'routers.DefaultRouter()',
    forms: ['NestedSimpleRouter($, "x")', 'NestedSimpleRouter($, "y")', '[path("x", include($))]'],
  },
  'a Spring builder': {
    file: 'src/main/java/Web.java',
    source: `import org.springframework.context.annotation.Configuration;
      import org.springframework.web.servlet.config.annotation.*;
      @Configuration class Web implements WebMvcConfigurer {
      public void addInterceptors(InterceptorRegistry registry) {\nASSIGNMENTS\na.order(100); b.addPathPatterns(c); } }`,
    initial: 'registry.addInterceptor(new Guard())',
    forms: ['$.addPathPatterns("/x").order(1)'],
  },
}

function createStatementArbitrary(language, { initial, forms }) {
  const variableArbitrary = fc.constantFrom(...VARIABLE_NAMES)
  const templateArbitrary = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...forms) },
    { weight: 1, arbitrary: fc.constantFrom(initial, ...COMMON_EXPRESSION_TEMPLATES[language]) },
  )
  return fc
    .tuple(variableArbitrary, templateArbitrary, variableArbitrary, variableArbitrary, fc.boolean())
    .map(([target, expressionTemplate, left, right, isDeclaration]) => {
      const value = expressionTemplate.replace(/\$(?!\{)/, left).replace(/\$(?!\{)/, right)
      return { target, value, isDeclaration }
    })
}

function formatSource(language, source, statements) {
  const declaredNames = new Set()
  const lines = statements.map(({ target, value, isDeclaration }) => {
    const keyword = language !== 'py' && (isDeclaration || !declaredNames.has(target)) ? 'var ' : ''
    declaredNames.add(target)
    return `${keyword}${target} = ${value};`
  })
  return source.replace(/( *)ASSIGNMENTS/, (_, indent) => lines.map((line) => indent + line).join('\n'))
}

test.each(Object.entries(SCENARIOS))('the analysis terminates on cyclic assignments of %s', (_, scenario) => {
  const { file, source, initial } = scenario
  const language = /\.(py|java)$/.exec(file)?.[1] ?? 'js'
  const statementsArbitrary = fc.array(createStatementArbitrary(language, scenario), {
    minLength: 1,
    maxLength: 5,
  })
  return fc.assert(
    fc.asyncProperty(statementsArbitrary, fc.nat(5), async (generatedStatements, index) => {
      const text = formatSource(
        language,
        source,
        generatedStatements.toSpliced(index, 0, { target: 'a', value: initial }),
      )
      const report = await computeReport(
        { ...scenario.otherFiles, [file]: text },
        editFile(file, '100', '200'),
      )
      expect(report.warnings).toEqual([])
      expect(report.changes).not.toEqual([])
    }),
    { seed: 1, numRuns: 60 },
  )
})

test.each([
  ['return value', []],
  ['alias = value or None\n        value = alias or None\n        return alias()', ['confirm GET /option']],
])(
  'a computed member that is assigned from itself is a call only if it is called: %s',
  (trailingStatements, expected) => {
    const source = `from flask import Flask
app = Flask(__name__)
class Report:
    def render_title(self):
        return "Sales"
    def get_option(self, name):
        value = getattr(self, name)
        value = value or ""
        ${trailingStatements}
@app.get("/report")
def get_report():
    return Report().render_title()
@app.get("/option")
def get_option(name):
    return Report().get_option(name)
`
    return expectImpact({ 'app.py': source }, editFile('app.py', 'Sales', 'Revenue'), [
      'high GET /report',
      ...expected,
    ])
  },
)

test.each([
  [
    'a list',
    'let guards = [first]',
    (index) => `guards = [...guards, guard${index}]`,
    "app.get('/a', guards, run)",
  ],
  [
    'an object',
    'let table = { first }',
    (index) => `table = { ...table, key${index}: 1 }`,
    "app.get('/a', table.first)",
  ],
  ['a router', 'let api = app', (index) => `api = api.use(guard${index})`, "api.get('/a', first)"],
])(
  '%s that is assigned from itself 20 times is resolved without visiting every permutation',
  (_, declaration, formatAssignment, usage) => {
    const source = [
      "import express from 'express'\nconst app = express()\nfunction first() { return 100 }",
      declaration,
      ...Array.from({ length: 20 }, (_item, index) => formatAssignment(index)),
      usage,
    ].join('\n')
    return expectImpact({ 'app.js': source }, editFile('app.js', '100', '200'), ['high GET /a'])
  },
)

test('a wrapper that is applied to its own result is not a cycle', () => {
  const source = `import Koa from 'koa'
import mount from 'koa-mount'
import Router from '@koa/router'
const router = new Router().get('/orders', () => 100)
const mountAt = (path, inner) => mount(path, inner)
new Koa().use(mountAt('/api', mountAt('/v1', router.routes())))`
  return expectImpact({ 'app.js': source }, editFile('app.js', '100', '200'), ['high GET /api/v1/orders'])
})

test('mutually mounted routers produce a bounded number of paths', async () => {
  const routerNames = ['a', 'b', 'c', 'd', 'e', 'f']
  const source = [
    "import express from 'express'",
    ...routerNames.map((name) => `const ${name} = express.Router()`),
    ...routerNames.flatMap((parent) => routerNames.map((child) => `${parent}.use('/${child}', ${child})`)),
    "a.get('/orders', () => 100)",
  ].join('\n')
  const report = await computeReport({ 'app.js': source }, editFile('app.js', '100', '200'))
  expect(report.entries).toHaveLength(32)
})
