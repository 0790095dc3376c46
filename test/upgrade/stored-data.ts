// Restores the data that release 0.1.0 (commit 5db2674) stored. stored-0.1.0.json was recorded from that commit in
// a running DSH, and is never regenerated. In that file, only paths and path-derived names were replaced with
// `{{placeholders}}`.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { devNull } from 'node:os'
import { dirname, join } from 'node:path'
import { computeFingerprint } from '../../src/impact/report/revision.ts'

/**
 * Sets a constant git author, committer and date. The restored commit then has the same id as the commit
 * recorded at the start of the stored debug task.
 */
const COMMIT_ENVIRONMENT = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'Example'],
    [`GIT_${role}_EMAIL`, 'example@example.invalid'],
    [`GIT_${role}_DATE`, '2026-01-01T00:00:00Z'],
  ]),
)

function writeFiles(directory, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, file)), { recursive: true, mode: 0o700 })
    writeFileSync(join(directory, file), text, 'latin1')
  }
}

/**
 * Loads the stored-data fixture. Resolves the path placeholders against `workDirectory`, and shifts the
 * timestamps to the current time.
 */
export function loadStoredData(workDirectory) {
  const fixtureTemplate = readFileSync(join(import.meta.dirname, 'stored-0.1.0.json'), 'utf8')
  const { generatedAt } = JSON.parse(fixtureTemplate)
  const elapsedMs = Date.now() - generatedAt
  const getRoot = (name) => join(workDirectory, name)
  return JSON.parse(
    fixtureTemplate
      .replace(/\b\d{13}\b/g, (timestamp) =>
        Math.abs(timestamp - generatedAt) < 3_600_000 ? +timestamp + elapsedMs : timestamp,
      )
      .replaceAll('{{work}}', workDirectory.replaceAll('\\', '/'))
      .replace(/\{\{(\w+)\.rootFingerprint\}\}/g, (_, name) => computeFingerprint(getRoot(name)))
      .replace(/\{\{(\w+)\.rootDigest\}\}/g, (_, name) =>
        createHash('sha256').update(getRoot(name)).digest('hex').slice(0, 20),
      ),
  )
}

/**
 * Writes the fixture's workspaces and task directories under `workDirectory`, and the plugin's data under
 * `dshHome`. Returns the workspaces by name.
 */
export function restoreStoredData(workDirectory, dshHome) {
  const { workspaces, home: homeFiles, temp: temporaryFiles } = loadStoredData(workDirectory)
  const env = { ...process.env, ...COMMIT_ENVIRONMENT, GIT_CONFIG_GLOBAL: devNull }
  for (const [name, workspace] of Object.entries(workspaces)) {
    workspace.root = join(workDirectory, name)
    writeFiles(workspace.root, workspace.committed)
    for (const args of [['init'], ['add', '--all'], ['commit', '--message', 'Start']])
      execFileSync('git', args, { cwd: workspace.root, env, stdio: 'ignore' })
    writeFiles(workspace.root, workspace.changed)
  }
  writeFiles(join(dshHome, 'impact-debug'), homeFiles)
  writeFiles(join(workDirectory, 'tmp', 'dsh-debug-mode'), temporaryFiles)
  return workspaces
}
