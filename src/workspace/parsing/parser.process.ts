// A subprocess that parses one file from stdin, so that a parser crash does not affect the parent.
import { buffer } from 'node:stream/consumers'
import { findExtractor } from '../../languages/extractors.ts'
import { createSource } from '../../languages/source.ts'

const file = process.argv[2]!
const extractFacts = await (await findExtractor(file)!.importModule()).load()
process.stdout.write(JSON.stringify(extractFacts(createSource(file, await buffer(process.stdin)))))
