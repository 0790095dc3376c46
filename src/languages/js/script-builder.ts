// Defines `ScriptBuilder`, a `FactsBuilder` that also holds the mutually recursive reader functions.
import type * as Ast from 'oxc-parser'
import type { Expr } from '../facts.ts'
import type { Source } from '../source.ts'
import { FactsBuilder } from './facts-builder.ts'

/**
 * The mutually recursive reader functions. They are passed through the builder, since importing them directly
 * would create an import cycle.
 */
export interface RecursiveReaders {
  readExpression(builder: ScriptBuilder, node: Ast.Argument | Ast.PrivateIdentifier): Expr
  readReturn(builder: ScriptBuilder, node: Ast.Expression | null, offset: number): void
  readDefinition(builder: ScriptBuilder, node: Ast.Expression, isTopLevel: boolean): void
  readStatements(builder: ScriptBuilder, nodes: readonly (Ast.Statement | Ast.Directive)[]): void
  readExportAssignment(builder: ScriptBuilder, node: Ast.ExpressionStatement): boolean
}

export class ScriptBuilder extends FactsBuilder {
  readonly readers: RecursiveReaders

  constructor(source: Source, readers: RecursiveReaders) {
    super(source)
    this.readers = readers
  }
}

export function readString(builder: ScriptBuilder, text: string, node: Ast.Span): Expr {
  builder.hashLabel('text')
  builder.hashString(text, node)
  return { kind: 'string', text }
}
