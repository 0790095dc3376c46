// Plugin for pluggy, which calls every implementation of a hook by name: `manager.hook.name(…)`.
// https://pluggy.readthedocs.io/en/stable/#calling-hooks
import type { FrameworkPlugin } from '../../api/index.ts'

export const pluggyPlugin: FrameworkPlugin = {
  name: 'pluggy',
  language: 'python',
  enabledByImports: ['pluggy'],
  collectSymbolEdges(symbol, builder) {
    const hookDecorator = symbol.decorators.find(({ callee }) =>
      callee.hasExternalOrigin('pluggy.HookimplMarker()'),
    )
    if (hookDecorator)
      builder.addAlias(symbol, {
        name: hookDecorator.getArgument('specname')?.evaluateString() ?? symbol.name,
        precedingNames: ['hook'],
      })
  },
}
