// Plugin that links each method of a declarative HTTP client to the first-party route that matches its mapping.
// https://docs.spring.io/spring-cloud-openfeign/reference/spring-cloud-openfeign.html
import type { CodeSymbol, FrameworkPlugin } from '../../api/index.ts'
import { findAnnotationUses } from '../application/annotations.ts'
import { findOwningApplications, isInSameApplication, type Application } from '../application/applications.ts'
import { getClassCallbacks, getInstanceMethods } from '../application/classes.ts'
import { evaluateConfiguredStrings, expandPlaceholders, findSetting } from '../application/settings.ts'
import { joinMappingPaths } from './route-registration.ts'
import { findControllers, getRequestMappings } from './spring-mvc.ts'

const normalizeRoutePath = (path: string): string => path.replace(/\{[^}]*\}/g, '{}').replace(/\/$/, '')

interface RouteTarget {
  readonly handler: CodeSymbol
  readonly application: Application
  readonly method: string
  readonly path: string
}

export const feignPlugin: FrameworkPlugin = {
  name: 'Feign',
  language: 'java',
  enabledByImports: ['org.springframework.cloud.openfeign', 'org.springframework.cloud.netflix.feign'],
  collectEntries(project, builder) {
    const getSettingValue = (application: Application, path: string): string =>
      expandPlaceholders(
        findSetting(project.program, application, path)?.value?.evaluateString() ?? '',
        project.program,
        application,
      )
    const targets = findControllers(project).flatMap((type) =>
      findOwningApplications(type).flatMap((application) =>
        getInstanceMethods(type).flatMap((handler) =>
          getRequestMappings(handler, type, application).map(({ method, path }): RouteTarget => {
            return {
              handler,
              application,
              method,
              path: normalizeRoutePath(
                joinMappingPaths(getSettingValue(application, 'server.servlet.context-path'), path),
              ),
            }
          }),
        ),
      ),
    )
    const extensionClasses = project.findSubclasses(
      ['RequestInterceptor', 'ErrorDecoder', 'Decoder', 'Encoder'],
      /^feign\./,
    )
    for (const client of findAnnotationUses(project, ['FeignClient'])) {
      const [serviceName] = evaluateConfiguredStrings(client.getValue('name', 'value'))
      const [prefix = ''] = evaluateConfiguredStrings(client.getValue('path'))
      const fallbackFactories = client.getValues('fallbackFactory').flatMap((node) => node.findClasses())
      builder.addEdge(
        client.symbol,
        [
          ...fallbackFactories,
          ...extensionClasses.filter((extension) => isInSameApplication(extension, client.symbol)),
        ].map(getClassCallbacks),
      )
      for (const clientMethod of getInstanceMethods(client.symbol)) {
        for (const { method, path } of getRequestMappings(
          clientMethod,
          client.symbol,
          findOwningApplications(client.symbol)[0]!,
        )) {
          const pathMatches = targets.filter(
            (target) =>
              target.path === normalizeRoutePath(joinMappingPaths(prefix, path)) &&
              (target.method === method || [target.method, method].includes('ANY')),
          )
          const serviceMatches = pathMatches.filter(
            ({ application }) => getSettingValue(application, 'spring.application.name') === serviceName,
          )
          // Also match routes by path suffix, because the client's path may start with a context path that is
          // configured outside the repository.
          const suffixMatches = targets.filter(
            (target) =>
              target.method === method &&
              target.path !== '' &&
              normalizeRoutePath(joinMappingPaths(prefix, path)).endsWith(target.path) &&
              getSettingValue(target.application, 'spring.application.name') === serviceName,
          )
          builder.addEdge(
            clientMethod,
            ([serviceMatches, pathMatches].find((candidates) => candidates.length > 0) ?? suffixMatches).map(
              ({ handler }) => handler,
            ),
            { isGuessed: serviceMatches.length === 0 },
          )
        }
      }
    }
  },
}
