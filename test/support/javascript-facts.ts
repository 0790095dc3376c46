import { load } from '../../src/languages/js/extract.ts'
import { createSource } from '../../src/languages/source.ts'

const extractFacts = await load()

export const extractJavaScriptFacts = (source, file = 'a.tsx') =>
  extractFacts(createSource(file, typeof source === 'string' ? Buffer.from(source) : source))
