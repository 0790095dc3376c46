import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

test.skipIf(process.platform === 'win32')(
  'a write that exceeds the file size limit preserves the existing file',
  () => {
    const directory = mkdtempSync(join(tmpdir(), 'atomic-write-'))
    onTestFinished(() => rmSync(directory, { recursive: true }))
    writeFileSync(join(directory, 'config'), 'old')
    const moduleUrl = new URL('../../src/base/atomic-write.ts', import.meta.url).href
    const program = `import(${JSON.stringify(moduleUrl)}).then(({ writeFileAtomic }) => writeFileAtomic('config', 'x'.repeat(99999)))`
    const shellArgs = ['-c', 'ulimit -f 8; exec "$0" -e "$1"', process.execPath, program]
    expect(spawnSync('sh', shellArgs, { cwd: directory, encoding: 'utf8' }).stderr).toContain('EFBIG')
    expect(readFileSync(join(directory, 'config'), 'utf8')).toBe('old')
    expect(readdirSync(directory)).toEqual(['config'])
  },
)
