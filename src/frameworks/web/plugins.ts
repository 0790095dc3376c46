// The framework plugins for frontends.
import type { FrameworkPlugin } from '../api/index.ts'
import { angularPlugin } from './angular/components.ts'
import { angularReferencesPlugin } from './angular/reference-rules.ts'
import { formikPlugin, reactQueryAuthPlugin, tanstackQueryPlugin } from './components/deferred-callbacks.ts'
import { domPlugin } from './components/dom.ts'
import { hooksPlugin } from './components/hooks.ts'
import { domReferencesPlugin } from './components/reference-rules.ts'
import { angularInterceptorsPlugin, axiosInterceptorsPlugin } from './http/interceptors.ts'
import { reactClassesPlugin } from './react/classes.ts'
import { reactContextPlugin } from './react/context.ts'
import { reactHandlersPlugin } from './react/handlers.ts'
import { reactReducersPlugin, reduxPlugin } from './react/redux.ts'
import { reactReferencesPlugin } from './react/reference-rules.ts'
import { tanstackRouterPlugin } from './react/tanstack-router.ts'
import { zustandPlugin } from './react/zustand.ts'
import { htmlPagesPlugin } from './routing/html-pages.ts'
import { rootComponentsPlugin } from './routing/roots.ts'
import { clientRoutersPlugin } from './routing/routers.ts'
import { vuePlugin } from './vue/components.ts'
import { vueReferencesPlugin } from './vue/reference-rules.ts'

export const WEB_PLUGINS: readonly FrameworkPlugin[] = [
  reactHandlersPlugin,
  reactClassesPlugin,
  reactContextPlugin,
  reduxPlugin,
  reactReducersPlugin,
  zustandPlugin,
  tanstackQueryPlugin,
  formikPlugin,
  reactQueryAuthPlugin,
  hooksPlugin,
  tanstackRouterPlugin,
  vuePlugin,
  angularPlugin,
  clientRoutersPlugin,
  axiosInterceptorsPlugin,
  angularInterceptorsPlugin,
  domPlugin,
  htmlPagesPlugin,
  rootComponentsPlugin,
  reactReferencesPlugin,
  vueReferencesPlugin,
  angularReferencesPlugin,
  domReferencesPlugin,
]
