import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createShop } from '../../../scripts/harness/example.ts'
import { EnginePool } from '../../../src/dsh/engine/engine-pool.ts'
import { RequestHandlers } from '../../../src/dsh/engine/requests.ts'
import { createTemporaryDirectory, setEnvironmentVariable } from '../../support/git-repository.ts'

function createShopEngineSetup() {
  const home = createTemporaryDirectory()
  setEnvironmentVariable('DSH_HOME', home)
  setEnvironmentVariable('DSH_IMPACT_CACHE_DIR', join(home, 'cache'))
  return { home, base: {}, cwd: createShop(join(home, 'shop')) }
}

test('the first indexing run reports progress, and a run after a restart parses no files', async () => {
  const engineSetup = createShopEngineSetup()
  async function buildIndexAndGetProgress() {
    let latestProgress
    await new RequestHandlers(engineSetup, (progress) => (latestProgress = progress)).buildIndex()
    return latestProgress
  }
  const { done: doneCount, total: totalCount } = await buildIndexAndGetProgress()
  expect([doneCount, totalCount > 10]).toEqual([totalCount, true])
  expect(await buildIndexAndGetProgress()).toBeUndefined()
})

test("cancelling one chat's request does not affect another chat's request", async () => {
  const { cwd, ...engineSetup } = createShopEngineSetup()
  const enginePool = new EnginePool(engineSetup, 60_000)
  onTestFinished(() => enginePool.dispose())
  const abortController = new AbortController()
  const request = { recipe: { options: { scope: { kind: 'worktree' } } } }
  const [cancelledResult, uncancelledResult] = [abortController.signal, undefined].map((signal) =>
    enginePool.sendRequest(cwd, 'formatCompactReport', request, signal),
  )
  abortController.abort()
  await expect(cancelledResult).rejects.toThrow('Cancelled.')
  expect(await uncancelledResult).toContain('POST /api/orders')
})
