// The module resolver of each supported language.
import type { Language } from '../../languages/facts.ts'
import type { ResolverFactory } from '../modules/resolver.ts'
import { createJavaResolver } from './java/resolver.ts'
import { createJsResolver } from './javascript/resolver.ts'
import { createPythonResolver } from './python/resolver.ts'

/** Maps each language to its resolver factory. Templates, data files and stylesheets use the JavaScript resolver. */
export const RESOLVER_FACTORIES: Readonly<Record<Language, ResolverFactory>> = {
  js: createJsResolver,
  python: createPythonResolver,
  java: createJavaResolver,
  template: createJsResolver,
  data: createJsResolver,
  style: createJsResolver,
}
