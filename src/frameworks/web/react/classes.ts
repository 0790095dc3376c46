// Links React class components to their lifecycle members: https://react.dev/reference/react/Component
import { hasExternalBase, type FrameworkPlugin } from '../../api/index.ts'

const LIFECYCLE_MEMBER_PATTERN =
  /^(render|state|(UNSAFE_)?component(Will|Did)\w+|shouldComponentUpdate|get(Derived|Snapshot)\w+|defaultProps)$/

export const reactClassesPlugin: FrameworkPlugin = {
  name: 'React class components',
  language: 'js',
  enabledByImports: ['react', 'preact'],
  collectSymbolEdges(symbol, builder) {
    const { parent, name } = symbol
    if (
      parent?.kind === 'class' &&
      LIFECYCLE_MEMBER_PATTERN.test(name) &&
      hasExternalBase(parent, /^p?react\b/i)
    ) {
      builder.addEdge(parent, symbol, { isZeroCost: true })
    }
  },
}
