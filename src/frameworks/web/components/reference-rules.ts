// The conventions of the DOM that affect the reference search: only the browser calls an assigned event handler.
import { type FrameworkPlugin } from '../../api/index.ts'

const EVENT_HANDLER_PATTERN = /^on(load|error|message|open|close|change|click)$/

export const domReferencesPlugin: FrameworkPlugin = {
  name: 'DOM references',
  language: 'js',
  referenceRules: {
    isPlatformEventHandler: ({ definingExpression, name }) =>
      definingExpression?.role === 'assignment' && EVENT_HANDLER_PATTERN.test(name),
  },
}
