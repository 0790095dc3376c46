// The table of the reference semantics of each language.
import type { Language } from '../../languages/facts.ts'
import { javaReferences } from './java.ts'
import { javascriptReferences } from './javascript.ts'
import { pythonReferences } from './python.ts'
import type { ReferenceSemantics } from './reference-semantics.ts'

const assetReferences: ReferenceSemantics = {
  importerLanguages: ['js', 'style', 'template'],
  referrerLanguage: 'js',
}

/**
 * The reference semantics of each language. The `python` key must come after `js` and `java`.
 * `findDependencyModules` uses the first language that accepts a manifest, and Python accepts every manifest.
 */
const REFERENCE_SEMANTICS: Readonly<Record<Language, ReferenceSemantics>> = {
  js: javascriptReferences,
  java: javaReferences,
  python: pythonReferences,
  template: { ...assetReferences, hasImplicitCalls: true },
  style: { ...assetReferences, canAffectImporterExports: true },
  data: assetReferences,
}

const LANGUAGES = Object.keys(REFERENCE_SEMANTICS) as Language[]

export const ATTRIBUTE_LOOKUP_LANGUAGES = LANGUAGES.filter(
  (language) => REFERENCE_SEMANTICS[language].hasAttributeLookup,
)

export function getReferenceSemantics({ language }: { readonly language: Language }): ReferenceSemantics {
  return REFERENCE_SEMANTICS[language]
}

/**
 * Finds the modules that `dependency` provides. `manifestName` is the file name of the declaring manifest, and
 * determines the language of the modules.
 */
export function findDependencyModules(
  manifestName: string,
  dependency: string,
): { readonly language: Language; readonly moduleName: string }[] {
  for (const language of LANGUAGES) {
    const moduleNames = REFERENCE_SEMANTICS[language].getDependencyModules?.(manifestName, dependency)
    if (moduleNames) return moduleNames.map((moduleName) => ({ language, moduleName }))
  }
  return []
}
