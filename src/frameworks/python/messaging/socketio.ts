// Plugin for the event handlers of Flask-SocketIO and python-socketio.
// https://flask-socketio.readthedocs.io/en/latest/getting_started.html#receiving-messages
import type { FrameworkPlugin } from '../../api/index.ts'

const SOCKETIO_MODULES = ['flask_socketio', 'socketio']

export const socketioPlugin: FrameworkPlugin = {
  name: 'python-socketio',
  language: 'python',
  enabledByImports: SOCKETIO_MODULES,
  collectEntries(project, builder) {
    for (const { symbol, decorator } of project.findDecoratedSymbols(['on', 'event'])) {
      if (!SOCKETIO_MODULES.some((moduleName) => decorator.callee.hasExternalOrigin(moduleName))) continue
      const trigger = `socket ${decorator.getArgument(0)?.evaluateString() ?? symbol.name}`
      builder.addEntry({ kind: 'message', trigger, handler: symbol, site: decorator })
      builder.addRegistrationSite(decorator.receiver ?? decorator)
    }
  },
}
