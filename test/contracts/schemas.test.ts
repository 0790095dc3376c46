// The published JSON Schemas are generated from the zod schemas. `vitest run test/contracts -u` regenerates them.
import { expect, test } from 'vitest'
import * as z from 'zod'
import { configFileSchema } from '../../src/contracts/config-schema.ts'
import { reportSchema } from '../../src/contracts/report-schema.ts'

test.each([
  ['config', configFileSchema],
  ['report', reportSchema],
])('schemas/%s.schema.json is up to date', async (name, schema) => {
  const json = JSON.stringify(z.toJSONSchema(schema, { target: 'draft-7', io: 'input' }), undefined, 2)
  await expect(`${json}\n`).toMatchFileSnapshot(`../../schemas/${name}.schema.json`)
})
