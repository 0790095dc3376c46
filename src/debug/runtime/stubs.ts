// Generates the files in a task's `runtime/` directory, which manual probes load.
import { createNodeFileStub, createPythonFileStub } from './file-stubs.ts'
import { createReadableJavaSender } from './java.ts'
import { createReadableJsSender } from './javascript.ts'
import { createPythonModule } from './python.ts'
import { formatSnippets } from './snippets.ts'

export interface TaskAddresses {
  /** The URL to which records are posted. */
  readonly url: string
  /** The path of the file to which programs without network access append records. */
  readonly spool: string
  /** The path of the `runtime/` directory. */
  readonly runtime: string
}

/**
 * Returns the source of a classic script that also loads as a CommonJS module. The script leaves
 * `module.exports` unchanged when pasted into another module.
 */
export const createBrowserStub = (url: string): string =>
  `// dshProbe(id, data, extra) sends a record to DSH. It never throws.
globalThis.dshProbe = ${createReadableJsSender(url)};
if (typeof module === 'object' && module && /probe[.]browser[.]js$/.test(module.filename)) {
  module.exports = dshProbe;
  module.exports.dshProbe = dshProbe;
}
`

export const createRuntimeFiles = (addresses: TaskAddresses): Record<string, string> => ({
  'probe.http.md': formatSnippets(addresses),
  'probe.browser.js': createBrowserStub(addresses.url),
  'probe.node.cjs': createNodeFileStub(addresses.spool),
  'probe.file.py': createPythonFileStub(addresses.spool),
  'probe.py': `${createPythonModule(addresses.url)}dsh_probe = send\n`,
  'DshProbe.java': `${createReadableJavaSender(addresses.url, 'DshProbe')}\n`,
  // Declares the runtime files as CommonJS. Otherwise they could inherit `"type": "module"` from the workspace.
  'package.json': '{ "type": "commonjs" }\n',
})
