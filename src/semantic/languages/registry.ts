// The semantics of each supported language.
import type { ProgramServices } from '../model/services.ts'
import { javaSemantics } from './java/semantics.ts'
import { javascriptSemantics } from './javascript/semantics.ts'
import { pythonSemantics } from './python/semantics.ts'

export const SEMANTICS_BY_LANGUAGE: ProgramServices['semanticsByLanguage'] = {
  js: javascriptSemantics,
  python: pythonSemantics,
  java: javaSemantics,
  template: { hasContextVariables: true },
  data: { isData: true },
  style: {},
}
