import { expect, test } from 'vitest'
import { DEFAULT_CONFIG as config } from '../../../src/contracts/config.ts'
import { redactFindings } from '../../../src/impact/report/redaction.ts'
import { buildReport } from '../../../src/impact/report/report.ts'
import { planReview } from '../../../src/impact/review/review.ts'
import { findImpact } from '../../../src/impact/traversal/find-impact.ts'
import { compareInMemory } from '../../../src/workspace/in-memory.ts'

const scope = { kind: 'worktree' }
const createAppSource = (code) => `import express from 'express'\nconst app = express()\n${code}\n`

/**
 * Analyses the edit from `createFiles(1)` to `createFiles(2)`. Returns the unredacted findings as `original`,
 * the redacted `report`, and the JSON text of the report, review prompts and chains as `output`.
 */
async function analyseEdit(createFiles) {
  const comparison = await compareInMemory(createFiles(1), createFiles(2))
  const unredactedFindings = findImpact(comparison, scope, config, 'en')
  const findings = await redactFindings(unredactedFindings, comparison)
  const report = buildReport(findings, comparison, { scope, config, lang: 'en' })
  const { prompts } = planReview({ report, config, findings, comparison }, 'en', 'model')
  const chains = findings.entries.map((entry) => entry.reaches.map(({ change }) => entry.buildChain(change)))
  return { original: unredactedFindings, report, output: JSON.stringify([report, prompts, chains]) }
}

test.each([
  [
    'a guard',
    (version) => ({
      'a.js': `function run() {\n  if (config.password === 'canary') {\n    step(${version})\n  }\n}\n`,
    }),
    `"onlyWhen":"config.password === '[redacted]'"`,
  ],
  [
    'a hunk that starts inside the secret',
    (version) => ({
      'a.py': `def run():\n    secret = """\n${'canary\n'.repeat(6)}canary${version}\ncanary\ncanary\n"""\n`,
    }),
    String.raw` [redacted]\n-[redacted]\n+[redacted]\n [redacted]`,
  ],
  [
    'a symbol name',
    (version) => ({ 'a.js': `client.setPassword('canary${version}')\n` }),
    "client.setPassword('[redacted]')",
  ],
  [
    'a truncated symbol name',
    (version) => ({ 'a.js': `connect('postgres://app:${'canary'.repeat(12)}@db/shop', ${version})\n` }),
    "connect('postgres://app:[redacted]')",
  ],
  [
    'a chain through an unchanged file',
    (version) => ({
      'fee.js': `export const fee = () => ${version}\n`,
      'app.js': createAppSource(
        `import { fee } from './fee.js'\napp.get('/a?token=canary', (req, res) => res.json(fee()))`,
      ),
    }),
    'token=[redacted]',
  ],
  [
    'a trigger that contains a constant from an unchanged file',
    (version) => ({
      'keys.js': "export const BOT_TOKEN = 'canary2024'\n",
      'app.js': createAppSource(
        `import { BOT_TOKEN } from './keys.js'\napp.post(\`/bot/\${BOT_TOKEN}\`, (req, res) => res.json(${version}))`,
      ),
    }),
    'POST /bot/[redacted]',
  ],
  [
    'a title',
    (version) => ({
      'app.js': createAppSource(
        `/** Signs in with password=canary. */\nfunction run() { return ${version} }\napp.get('/a', run)`,
      ),
    }),
    'Signs in with password=[redacted]',
  ],
  [
    'a parameter of the contract and the signature',
    (version) => ({
      'app.js': createAppSource(`function run({ page${version}, token = 'canary' }) {}\napp.get('/a', run)`),
    }),
    '"kind":"parameter"',
  ],
  [
    'a dependency',
    (version) => ({
      'package.json': `{ "dependencies": { "lib": "git+https://canary${version}@example.invalid/lib.git" } }`,
    }),
    '"after":"git+https://[redacted]@example.invalid/lib.git"',
  ],
  [
    'the version in which the variable name is not a secret key',
    (version) => ({
      'a.js': `function run() {\n  const ${version === 1 ? 'password' : 'word'} = 'canary2024'\n}\n`,
    }),
    "+  const word = '[redacted]'",
  ],
])('redacts the secret in %s', async (_, createFiles, expected) => {
  const { output } = await analyseEdit(createFiles)
  expect(output).not.toContain('canary')
  expect(output).toContain(expected)
})

test('a changed secret is a change, with the original ids and a revision for each value', async () => {
  const createFiles = (secretSuffix) => (version) => ({
    'app.js': createAppSource(
      `app.get('/a', (req, res) => {\n  db.setPassword('canary${version === 1 ? '' : secretSuffix}')\n})`,
    ),
  })
  const [firstAnalysis, secondAnalysis] = [
    await analyseEdit(createFiles(1)),
    await analyseEdit(createFiles(2)),
  ]
  expect(firstAnalysis.report.changes[0].diff).toContain(
    "-  db.setPassword('[redacted]')\n+  db.setPassword('[redacted]')",
  )
  expect(firstAnalysis.report.entries.map(({ id }) => id)).toEqual([firstAnalysis.original.entries[0].id])
  expect(firstAnalysis.report.entries[0].revision).not.toBe(secondAnalysis.report.entries[0].revision)
})
