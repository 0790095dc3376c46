import { expect, test } from 'vitest'
import { createPrintingSenders, startTask } from '../../support/debug-workspace.ts'
import {
  createExhaustiveRequests,
  runCommand,
  runWithProbes,
  type ProbeLocationRequest,
} from '../../support/probed-program.ts'

const PYTHON_COMMAND = process.platform === 'win32' ? 'python' : 'python3'
const runProbedScript = (code: string, requests: ProbeLocationRequest[]) =>
  runWithProbes('a.py', code, requests, (testWorkspace) => runCommand(testWorkspace, PYTHON_COMMAND, 'a.py'))

test('probes record captures, arguments, results and exceptions', async () => {
  const code = `import asyncio
def half(n, *rest, by=2):
    return n / by
async def later(名):
    return 名
half(4, 5)
asyncio.run(later(1))
try: half(1, by=0)
except ZeroDivisionError: pass
`
  const { records } = await runProbedScript(code, [
    { symbol: 'half', capture: ['n + by'] },
    { symbol: 'later' },
    { line: 5, capture: ['名', '1 // 0'] },
  ])
  expect(records.map((record) => record.replace(/Error\(.*?\)/, 'Error'))).toEqual([
    "a.py:2 enter {'n': 4, 'rest': (5,), 'by': 2, 'n + by': 6}",
    "a.py:2 return {'result': 2.0}",
    "a.py:4 enter {'名': 1}",
    "a.py:5 None {'名': 1, '1 // 0': ZeroDivisionError}",
    "a.py:4 return {'result': 1}",
    "a.py:2 enter {'n': 1, 'rest': (), 'by': 0, 'n + by': 1}",
    "a.py:2 throw {'error': ZeroDivisionError}",
  ])
})

const EDGE_CASE_SOURCE = `\ufeff# -*- coding: utf-8 -*-
"""The module's doc."""
from __future__ import annotations
import asyncio, contextlib, inspect, pickle, sys, warnings
def every(a, /, b=[], *c, d: int = 1, **e) -> list:
	"""Doc."""
	b.append(a)
	return b
def count():
    try:
        print((yield 1))
    finally:
        print('closed')
    return 2
async def stream():
    yield 1
async def first():
    return [item async for item in stream()]
@contextlib.contextmanager
def held():
    yield 'held'
def caller():
    return sys._getframe(1).f_code.co_name
def old():
    warnings.warn('old', stacklevel=2)
def one_line(): return 1
class Base:
    size = 1
    def __init_subclass__(cls): print(cls.__name__)
    def __new__(cls): return super().__new__(cls)
    @property
    def twice(self):
        return self.__hidden(2)
    def __hidden(self, __by): return self.size * __by
    @staticmethod
    def plain(): ...
class Child(Base):
    def __repr__(self): return 'Child'
if not Child().twice:
    pass
elif Base.plain(): print('never')
else:
    total = 1 + \\
        2; print(total)
steps = count(); next(steps); steps.close()
with held() as value, warnings.catch_warnings(record=True) as caught:
    old()
    print(value, caught[0].filename.endswith('a.py'))
try:
    count(1)
except TypeError as error:
    print(error)
print(__doc__, every.__doc__, every(1), every(2), inspect.getfullargspec(every), every.__globals__ is globals())
print(inspect.iscoroutinefunction(first), inspect.isgeneratorfunction(count), inspect.isasyncgenfunction(stream))
print(asyncio.run(first()), caller(), one_line(), pickle.loads(pickle.dumps(every)) is every)`

test("probes on every line and function preserve the program's behavior and introspection results", async () => {
  const { added, notes } = await runProbedScript(EDGE_CASE_SOURCE, createExhaustiveRequests(EDGE_CASE_SOURCE))
  expect(added.length).toBeGreaterThan(40)
  expect(notes.filter((note) => note.includes('only the arguments'))).toHaveLength(2)
})

test.each([
  '(a := 1)',
  'items.pop()',
  'next(steps)',
  'await a',
  'order.save()',
  'a)\nimport os\n(b',
  'a # b',
])('rejects the capture %j', async (capture) => {
  const testWorkspace = await startTask({ 'a.py': 'f()\n' })
  const { notes } = await testWorkspace.addProbes({ file: 'a.py', line: 1, capture: [capture] })
  expect([notes.length, testWorkspace.readFile('a.py')]).toEqual([1, 'f()\n'])
})

test('cleanup does not remove a probe that is the only remaining statement of its block', async () => {
  const testWorkspace = await startTask({ 'a.py': 'if a:\n    b()\nc()\n' })
  await testWorkspace.addProbes({ file: 'a.py', line: 2 })
  testWorkspace.writeFile('a.py', testWorkspace.readFile('a.py')!.replace('    b()\n', ''))
  expect(await testWorkspace.getResidueReasons()).toEqual(['stuck'])
  const text = testWorkspace.readFile('a.py')
  expect((await testWorkspace.cleanUp('delete')).unresolvedItems).toMatchObject([{ answer: 'handle' }])
  expect(testWorkspace.readFile('a.py')).toBe(text)
})

test('the sender is inserted outside a manual block, and is restored after deletion', async () => {
  const testWorkspace = await startTask({ 'a.py': 'print(1)\n' })
  await testWorkspace.editFile('a.py', '# <<\nimport json\n# >>\nprint(1)\n')
  await testWorkspace.addProbes({ file: 'a.py', line: 4 })
  expect(testWorkspace.readFile('a.py')).toMatch(/^.* start sender\n/)
  testWorkspace.writeFile('a.py', testWorkspace.readFile('a.py')!.replace(/^[^]*? end\n/, ''))
  await testWorkspace.task.refreshSenders(createPrintingSenders(2))
  expect(runCommand(testWorkspace, PYTHON_COMMAND, 'a.py')).toBe('record a.py:1 None {}\n1\n')
})
