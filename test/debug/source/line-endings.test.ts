import { expect, test } from 'vitest'
import { expandMarkers, startTask } from '../../support/debug-workspace.ts'

test.each([
  ['a change marker', 'a()\rx() // @fix\rb()\rc()\r', 'a()\rx()\rb()\rc()\r'],
  ['a change marker before the only CR', 'a()\nx() // @fix\rb()\nc()\n', 'a()\nx()\rb()\nc()\n'],
  ['a probe block', 'a()\r// <<\rdshProbe(1)\r// >>\rb()\r', 'a()\rb()\r'],
  ['a probe block before the only CR', 'a()\n// <<\ndshProbe(1)\n// >>\rb()\n', 'a()\nb()\n'],
  ['an unmarked probe call', 'a()\rdshProbe(1)\rb()\r', 'a()\rb()\r'],
])('removing %s keeps the code after a lone CR', async (_, source, expectedSource) => {
  const testWorkspace = await startTask({ 'a.js': expectedSource })
  testWorkspace.writeFile('a.js', expandMarkers(source))
  await testWorkspace.cleanUp('delete')
  expect(testWorkspace.readFile('a.js')).toBe(expectedSource)
})

test.each([
  ['LE', (bytes) => bytes],
  ['BE', (bytes) => bytes.swap16()],
])('a UTF-16 %s file gets no probe and is not modified', async (_, applyByteOrder) => {
  const rawSource = applyByteOrder(Buffer.from('\uFEFFa = 1\nb = 2\n', 'utf16le')).toString('latin1')
  const testWorkspace = await startTask({ 'a.js': rawSource, 'a.py': rawSource })
  const { added: addedProbes, notes } = await testWorkspace.addProbes(
    { file: 'a.js', line: 1 },
    { file: 'a.py', line: 2 },
  )
  expect([addedProbes, notes.length, testWorkspace.readFile('a.js'), testWorkspace.readFile('a.py')]).toEqual(
    [[], 2, rawSource, rawSource],
  )
})
