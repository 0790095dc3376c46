// Plugin for `main` methods, and for code that runs only during application startup or shutdown.
// https://docs.spring.io/spring-boot/reference/features/spring-application.html#features.spring-application.command-line-runner
import { addToGroup, type CodeSymbol, type FrameworkPlugin } from '../../api/index.ts'
import { findBeanMethods } from '../injection/beans.ts'
import { findAnnotatedSymbols } from './annotations.ts'
import { findBootApplications, findOwningApplications, type Application } from './applications.ts'
import { findSubtypes, getInstanceMethods } from './classes.ts'
import { findSettingsFiles, findSettingsPaths } from './settings.ts'

const LIFECYCLE_TYPES = [
  'CommandLineRunner',
  'ApplicationRunner',
  'InitializingBean',
  'DisposableBean',
  'SmartInitializingSingleton',
  'SmartLifecycle',
  'BeanPostProcessor',
  'BeanFactoryPostProcessor',
  'ServletContextListener',
  'SpringBootServletInitializer',
  'WebApplicationInitializer',
  'ApplicationContextInitializer',
  'EnvironmentPostProcessor',
  'RuntimeHintsRegistrar',
  'ErrorPageRegistrar',
  'WebServerFactoryCustomizer',
  'ApplicationContextAware',
  'WebMvcConfigurer',
  'WebMvcConfigurerAdapter',
  'WebMvcConfigurationSupport',
]
const LIFECYCLE_METHOD_PATTERN =
  /^(run|afterPropertiesSet|destroy|onStartup|customize|context(Initialized|Destroyed)|(postProcess|configure)\w*|add\w+(ers|ors))$/

/**
 * Whether `method` overrides a base method. `@Override` is optional, so a public method without the annotation
 * is matched by name.
 */
const isLifecycleHook = (method: CodeSymbol): boolean =>
  method.hasModifier('override')
    ? !method.name.startsWith('doFilter')
    : LIFECYCLE_METHOD_PATTERN.test(method.name)

/**
 * Finds the fields that `method` writes. A write is an assignment or a `put` or `add` call. Includes the writes
 * of methods in the same class that `method` calls directly.
 */
function findFieldsWrittenBy(method: CodeSymbol): CodeSymbol[] {
  const callees = method.findCalls().flatMap(({ callee }) => callee.findDeclarations())
  const methods = [
    method,
    ...callees.filter((callee) => callee.kind === 'function' && callee.parent === method.parent),
  ]
  const writeTargets = methods.flatMap((writer) => [
    ...writer.roots.filter(({ role }) => role === 'target'),
    ...writer
      .findCalls()
      .flatMap(({ name, receiver }) => (/^(put|add)(All|IfAbsent)?$/.test(name) && receiver) || []),
  ])
  return writeTargets.flatMap((node) => node.findDeclarations()).filter(({ kind }) => kind === 'field')
}

export const javaStartupPlugin: FrameworkPlugin = {
  name: 'Java start-up',
  language: 'java',
  collectEntries(project, builder) {
    const { program } = project
    const symbolsByApplication = new Map<Application, CodeSymbol[]>(
      findBootApplications(program).map((application) => [application, []]),
    )
    const startupSymbols = [
      ...findAnnotatedSymbols(project, ['Configuration', 'AutoConfiguration', 'PostConstruct', 'PreDestroy']),
      ...findBeanMethods(project),
      ...findSettingsPaths(program).flatMap(
        (path) => (path.includes('src/main/resources/') && program.getFile(path)?.module) || [],
      ),
      ...findSubtypes(project, LIFECYCLE_TYPES).flatMap((type) => [
        type,
        ...getInstanceMethods(type).filter(isLifecycleHook),
      ]),
    ]
    for (const symbol of startupSymbols)
      for (const application of findOwningApplications(symbol))
        addToGroup(symbolsByApplication, application, symbol)
    for (const [application, applicationSymbols] of symbolsByApplication) {
      const handler =
        application.main?.getChildrenByName('main')[0] ?? application.main ?? applicationSymbols[0]!
      const trigger = `start-up ${application.main?.name ?? (application.module.slice(0, -1) || '.')}`
      const settingsModules = findSettingsFiles(program, application).map(({ module }) => module)
      builder.addEntry({
        kind: 'event',
        trigger,
        handler,
        callees: [applicationSymbols, settingsModules],
        isFallback: true,
      })
    }
  },
  getSymbolEntries(method, { program }) {
    const isMain = method.name === 'main' && method.kind === 'function' && method.hasModifier('static')
    return isMain && !findBootApplications(program).some(({ main }) => main === method.parent)
      ? [{ kind: 'cli', trigger: `java ${method.parent!.name}` }]
      : []
  },
  collectSymbolEdges(symbol, builder) {
    if (
      !symbol.findDecorator('PostConstruct') &&
      !/^(afterPropertiesSet|setApplicationContext)$/.test(symbol.name)
    )
      return
    for (const field of findFieldsWrittenBy(symbol)) builder.addEdge(field, symbol, { isZeroCost: true })
  },
}
