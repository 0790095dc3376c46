// Custom constraints of class-validator: https://github.com/typestack/class-validator#custom-validation-classes
import type { FrameworkPlugin } from '../../api/index.ts'
import { getCallableMembers } from '../application/library-callbacks.ts'

export const classValidatorPlugin: FrameworkPlugin = {
  name: 'class-validator',
  language: 'js',
  enabledByImports: ['class-validator'],
  collectEntries(project, builder) {
    for (const { symbol } of project.findDecoratedSymbols('ValidatorConstraint'))
      builder.addEdge(symbol, getCallableMembers(symbol).slice(1))
  },
}
