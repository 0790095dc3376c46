// The list of all framework plugins.
import type { FrameworkPlugin } from './api/plugin.ts'
import { JAVA_PLUGINS } from './java/plugins.ts'
import { NODE_PLUGINS } from './node/plugins.ts'
import { PYTHON_PLUGINS } from './python/plugins.ts'
import { WEB_PLUGINS } from './web/plugins.ts'

export const FRAMEWORK_PLUGINS: readonly FrameworkPlugin[] = [
  ...NODE_PLUGINS,
  ...WEB_PLUGINS,
  ...PYTHON_PLUGINS,
  ...JAVA_PLUGINS,
]
