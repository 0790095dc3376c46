import { expect, test } from 'vitest'
import { DEFAULT_CONFIG } from '../../../src/contracts/config.ts'
import { loadFrameworkModels } from '../../../src/frameworks/model/model-cache.ts'
import { FRAMEWORK_PLUGINS } from '../../../src/frameworks/plugins.ts'
import { compareInMemory } from '../../../src/workspace/in-memory.ts'
import { editFile, expectImpact } from '../../support/expect-impact.ts'

async function loadModelsForEdit(files, path, oldText, newText) {
  const filesAfter = { ...files, [path]: files[path].replace(oldText, newText) }
  expect(filesAfter).not.toEqual(files)
  return loadFrameworkModels(await compareInMemory(files, filesAfter), DEFAULT_CONFIG, FRAMEWORK_PLUGINS)
}

const getTriggers = ({ data }) => data.entries.map(({ trigger }) => trigger)

const springFiles = {
  'src/main/java/shop/Order.java': 'package shop; public class Order { int total; }',
  'src/main/java/shop/Orders.java': `package shop;
import org.springframework.web.bind.annotation.*;
@RestController
public class Orders {
  @PostMapping("/orders")
  public Order place(@RequestBody Order order) { return price(order, 1); }
}`,
}

test('the framework model is reused when only a handler body changes', async () => {
  const { before, after } = await loadModelsForEdit(
    springFiles,
    'src/main/java/shop/Orders.java',
    ', 1)',
    ', 2)',
  )
  expect(after).toBe(before)
})

test('the framework model is rebuilt when a handler path changes', async () => {
  const { after } = await loadModelsForEdit(
    springFiles,
    'src/main/java/shop/Orders.java',
    '/orders',
    '/sales',
  )
  expect(getTriggers(after)).toEqual(['POST /sales'])
})

const expressFiles = {
  'package.json': '{ "dependencies": { "express": "5" } }',
  'server.js': `import express from 'express'
class Server {
  constructor() { this.app = express() }
  configure() { console.log('ready') }
  route() { this.app.get(this.path, (request, response) => response.end()) }
}
new Server().route()`,
}

test('the framework model is rebuilt when an edit assigns a field that a route reads', async () => {
  const { before, after } = await loadModelsForEdit(
    expressFiles,
    'server.js',
    "console.log('ready')",
    "this.path = '/sales'",
  )
  expect(getTriggers(before)).not.toContain('GET /sales')
  expect(getTriggers(after)).toContain('GET /sales')
})

test("a view's get method reaches the views that call it", () =>
  expectImpact(
    {
      'shop/urls.py': `from django.urls import path
from shop import exports, legacy, views
urlpatterns = [
    path('orders/', views.Orders.as_view()),
    path('export/', exports.Export.as_view()),
    path('old/', legacy.old),
    path('other/', legacy.other),
]`,
      'shop/views.py': `from django.views import View
class Orders(View):
    def get(self, request):
        return 1
`,
      'shop/exports.py': `from shop.views import Orders
class Export(Orders):
    def get(self, request):
        return super().get(request)
`,
      'shop/legacy.py': `from shop import views
def old(request):
    return views.Orders().get(request)
def other(request):
    return request.GET.get('page')
`,
    },
    editFile('shop/views.py', 'return 1', 'return 2'),
    ['high GET /orders/', 'high GET /export/', 'high ANY /old/'],
  ))
