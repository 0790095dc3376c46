// Finds the symbols that match a user's query of the form `NAME` or `FILE:NAME`.
import { splitIdentifiers } from '../../languages/visitors.ts'
import type { Program } from '../model/program.ts'
import type { CodeSymbol } from '../model/symbol.ts'

/**
 * Finds the symbols that match `query`. The name can omit enclosing classes, and the file can omit parent
 * directories.
 */
export function findSymbols(program: Program, query: string): CodeSymbol[] {
  const [, path = '', rawName = ''] = /^(?:(.*\.\w+):)?(.*)$/s.exec(query.trim().replaceAll('\\', '/'))!
  const name = rawName.replace(/\(\)$/, '').replace(/(?<=\w)(#|::)/, '.')
  const isPathMatch = (file: string): boolean => `/${file}`.endsWith(`/${path.replace(/^\.\//, '')}`) || !path
  const symbols = program
    .findCandidateFiles(splitIdentifiers(name), isPathMatch)
    .flatMap((file) => file.symbols)
    .filter((symbol) => symbol.name && name.endsWith(symbol.name) && `.${symbol.label}`.endsWith(`.${name}`))
  const codeSymbols = symbols.filter(({ file }) => file.isCode)
  return codeSymbols.length > 0 ? codeSymbols : symbols
}
