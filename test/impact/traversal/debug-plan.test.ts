import { expect, test } from 'vitest'
import { DEFAULT_CONFIG } from '../../../src/contracts/config.ts'
import { planDebug } from '../../../src/impact/traversal/debug-plan.ts'
import { compareInMemory } from '../../../src/workspace/in-memory.ts'

const files = {
  'app.js': `const express = require('express')
const { placeOrder } = require('./orders')
const app = express()
function signedIn(req, res, next) { next() }
app.post('/api/orders/:id', signedIn, placeOrder)
app.get('/health', () => 1)`,
  'orders.js': `function total(items) {
  return items.length
}
exports.placeOrder = (req) => {
  return total(req.body)
}`,
  'jobs/run.py': 'def outer():\n    inner()\ndef inner():\n    raise ValueError()\n',
  'src/shop/Store.java': 'package shop;\ninterface Store { void keep(); }',
  'src/shop/Disk.java':
    'package shop;\nclass Disk implements Store {\n  public void keep() {}\n  void go(Store store) {\n    store.keep();\n  }\n}',
}

async function listPlanSteps(target: string, filesAfter = files) {
  const steps = planDebug(await compareInMemory(files, filesAfter), DEFAULT_CONFIG, target)
  return steps.map(({ symbol, isChanged }) => symbol + (isChanged ? ' (changed)' : ''))
}

test('lists the middleware, handler and callees of an entry, and marks changed symbols', async () => {
  const filesAfter = { ...files, 'orders.js': files['orders.js'].replace('length', 'size') }
  expect(await listPlanSteps('POST /api/orders/42 answers 500.', filesAfter)).toEqual([
    'signedIn',
    'placeOrder',
    'total (changed)',
  ])
})

test('lists the callees of a symbol named in a sentence, through interfaces', async () => {
  expect(await listPlanSteps('I think Disk.go is slow')).toEqual(['Disk.go', 'Disk.keep'])
})

test.each([
  [
    'Node',
    'Error\n  at total (C:\\work\\shop\\orders.js:2:3)\n  at /srv/orders.js:5:10\n  at x (/srv/node_modules/y/app.js:4:1)',
    ['placeOrder', 'total'],
  ],
  [
    'Python',
    'File "/srv/jobs/run.py", line 2, in outer\nFile "/srv/jobs/run.py", line 4, in inner',
    ['outer', 'inner'],
  ],
  ['Java', 'at shop.Disk.keep(Disk.java:3)\nat shop.Disk.go(Disk.java:5)', ['Disk.go', 'Disk.keep']],
])('lists the frames of a %s stack trace, outermost first', async (_, stackTrace, expected) => {
  expect(await listPlanSteps(stackTrace)).toEqual(expected)
})

test('returns an empty plan for text that names no symbol', async () => {
  expect(await listPlanSteps('the total is sometimes wrong')).toEqual([])
})
