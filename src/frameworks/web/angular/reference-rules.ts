// The conventions of Angular that affect the reference search: an HTML file with a same-named TypeScript file is a
// component template.
import { type FrameworkPlugin } from '../../api/index.ts'

export const angularReferencesPlugin: FrameworkPlugin = {
  name: 'Angular references',
  language: 'js',
  referenceRules: {
    isClientTemplate: ({ path, program }) =>
      path.endsWith('.html') && program.snapshot.hasFile(path.replace(/html$/, 'ts')),
  },
}
