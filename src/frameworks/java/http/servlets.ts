// Plugin for servlets, and for the filters that run before an application's routes.
// https://docs.spring.io/spring-boot/reference/web/servlet.html#web.servlet.embedded-container.servlets-filters-listeners
import {
  createHttpMethodGroup,
  findReferences,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { findAnnotation, findAnnotationUses } from '../application/annotations.ts'
import { findOwningApplications } from '../application/applications.ts'
import {
  getArgumentCallbacks,
  getClassCallbacks,
  getInstanceMethods,
  isConcrete,
  resolveClassName,
  resolveInstanceClasses,
} from '../application/classes.ts'
import { evaluateStringLists } from '../application/settings.ts'
import { parseWebXmlComponents } from '../application/xml.ts'
import { COMPONENT_ANNOTATIONS, findBeanMethods, resolveBeanClasses } from '../injection/beans.ts'
import { addBeanMiddleware, createServletMatcher, ensureRouter } from './route-registration.ts'

const FILTER_TYPES = [
  'Filter',
  'HttpFilter',
  'OncePerRequestFilter',
  'GenericFilterBean',
  'WebFilter',
  'GlobalFilter',
  'ZuulFilter',
  'AbstractRequestLoggingFilter',
]
const FILTER_ORIGIN_PATTERN =
  /^(?:(?:javax|jakarta)\.servlet|org\.springframework|com\.netflix\.zuul)\..*Filter(?:Bean)?$/
const FILTER_BEAN_TYPE_PATTERN =
  /^(Filter|CorsFilter|CorsWebFilter|WebFilter|GlobalFilter|CorsConfigurationSource|\w+RequestFilter)$/
const SERVLET_METHOD_PATTERN = new RegExp(
  `^(?:do${createHttpMethodGroup({ omit: ['head', 'options'], casing: 'pascal' })}|service)$`,
)

function declareServlet(
  project: Project,
  builder: ModelBuilder,
  receiverClass: CodeSymbol,
  paths: readonly string[],
  registrationSite: ExprNode,
): void {
  for (const handler of getInstanceMethods(receiverClass)) {
    const [handlerName, method = 'ANY'] = SERVLET_METHOD_PATTERN.exec(handler.name) ?? []
    for (const application of handlerName ? findOwningApplications(receiverClass) : []) {
      const router = ensureRouter(project.program, builder, application)
      for (const path of paths)
        builder.addRoute({ router, method, path, handler, receiverClass, site: registrationSite })
    }
  }
}

/**
 * Parses the `FilterRegistrationBean` or `ServletRegistrationBean` that the factory method `bean` creates.
 * Returns the registered filter or servlet, its URL patterns, and whether the registration is enabled.
 */
function parseRegistrationBean(bean: CodeSymbol): {
  component: ExprNode | undefined
  patterns: string[]
  isEnabled: boolean
} {
  const calls = bean.findCalls()
  const findCallArguments = (namePattern: RegExp): ExprNode[] =>
    calls.flatMap((call) => (namePattern.test(call.name) ? call.args : []))
  const [constructorArgument, ...mappings] = findCallArguments(/RegistrationBean$/)
  const patterns = [...mappings, ...findCallArguments(/^(add|set)Url(Patterns|Mappings)$/)]
  return {
    component: findCallArguments(/^set(Filter|Servlet)$/)[0] ?? constructorArgument,
    patterns: patterns.every((node) => evaluateStringLists([node]).length > 0)
      ? evaluateStringLists(patterns)
      : [],
    isEnabled: findCallArguments(/^setEnabled$/)[0]?.evaluateString() !== 'false',
  }
}

function declareWebXmlComponents(project: Project, builder: ModelBuilder, file: SourceFile): void {
  for (const { element, type, patterns } of parseWebXmlComponents(file, 'servlet')) {
    const servlet = resolveClassName(type, file)
    if (servlet) declareServlet(project, builder, servlet, patterns, element)
  }
  for (const { element, type, patterns } of parseWebXmlComponents(file, 'filter')) {
    const filter = resolveClassName(type, file)
    addBeanMiddleware(builder, element.owner, [element.owner, filter && getClassCallbacks(filter)], {
      matchesRoute: createServletMatcher(patterns),
      site: element,
    })
  }
}

export const servletsPlugin: FrameworkPlugin = {
  name: 'Servlets',
  language: 'java',
  collectEntries(project, builder) {
    const registeredClasses = new Set<CodeSymbol>()
    for (const bean of findBeanMethods(project).filter(({ type }) =>
      /^(Filter|Servlet)RegistrationBean$/.test(type?.name ?? ''),
    )) {
      const { component, patterns, isEnabled } = parseRegistrationBean(bean)
      for (const type of component ? resolveInstanceClasses(component) : []) {
        registeredClasses.add(type)
        declareServlet(project, builder, type, patterns, component!)
      }
      if (isEnabled && bean.type!.name.startsWith('Filter'))
        addBeanMiddleware(builder, bean, [bean, component && getArgumentCallbacks(component)], {
          matchesRoute: createServletMatcher(patterns),
        })
    }
    // Spring Boot applies a filter bean that has no registration bean to all routes.
    const filters = project
      .findSubclasses(FILTER_TYPES, FILTER_ORIGIN_PATTERN)
      .filter((type) => isConcrete(type) && !registeredClasses.has(type))
    for (const type of filters) {
      const webFilterAnnotation = findAnnotation(type, ['WebFilter'])
      if (findAnnotation(type, COMPONENT_ANNOTATIONS))
        addBeanMiddleware(builder, type, getClassCallbacks(type))
      else if (webFilterAnnotation)
        addBeanMiddleware(builder, type, getClassCallbacks(type), {
          matchesRoute: createServletMatcher(
            evaluateStringLists(webFilterAnnotation.getValues('value', 'urlPatterns')),
          ),
        })
      const factoryMethods = findReferences(type).flatMap(({ owner }) =>
        owner.findDecorator('Bean') && resolveBeanClasses(owner).includes(type) ? owner : [],
      )
      for (const bean of new Set(factoryMethods))
        addBeanMiddleware(builder, bean, [bean, getClassCallbacks(type)])
    }
    for (const bean of findBeanMethods(project))
      if (FILTER_BEAN_TYPE_PATTERN.test(bean.type?.name ?? '')) addBeanMiddleware(builder, bean, bean)
    for (const servlet of findAnnotationUses(project, ['WebServlet'])) {
      declareServlet(
        project,
        builder,
        servlet.symbol,
        evaluateStringLists(servlet.getValues('value', 'urlPatterns')),
        servlet.site,
      )
    }
    for (const file of project.findFilesByPath(/(^|\/)web(-fragment)?\.xml$/))
      declareWebXmlComponents(project, builder, file)
  },
}
