// Plugin for django-rules. Treats each string that names a permission as a reference to the permission's
// predicate. https://github.com/dfunckt/django-rules#using-rules-with-django
import { findReferences, type FrameworkPlugin } from '../../api/index.ts'

export const djangoRulesPlugin: FrameworkPlugin = {
  name: 'django-rules',
  language: 'python',
  enabledByImports: ['rules'],
  collectSymbolEdges(symbol, builder) {
    for (const { root } of symbol.isTopLevel ? findReferences(symbol) : []) {
      const text = /^(?:add|set)_(?:perm|rule)$/.test(root.name)
        ? root.getArgument(0)?.evaluateString()
        : undefined
      if (text) builder.addAlias(symbol, { text, languages: ['python', 'template'] })
    }
  },
}
