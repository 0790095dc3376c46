// Decorated controller classes on Express and Koa: https://github.com/typestack/routing-controllers,
// https://tsoa-community.github.io/docs, https://github.com/inversify/inversify-express-utils,
// https://github.com/jeffijoe/awilix-express and similar libraries.
import { posix } from 'node:path'
import {
  createHttpMethodGroup,
  findAllMembers,
  type Callees,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { getCallableMembers } from '../application/library-callbacks.ts'
import { formatValue } from '../application/search-scope.ts'
import { joinAllPaths, substituteEnvVariables } from '../routing/path-patterns.ts'

const MODULES = [
  'routing-controllers',
  'inversify-express-utils',
  'tsoa',
  '@tsoa/runtime',
  'awilix-express',
  'awilix-koa',
  '@overnightjs/core',
  '@decorators/express',
]
const CONTROLLER_DECORATORS = ['JsonController', 'Controller', 'controller', 'Route', 'route']
const SERVER_FACTORIES = ['createExpressServer', 'useExpressServer', 'createKoaServer', 'useKoaServer']
const HTTP_METHOD_PATTERN = new RegExp(`^(?:http)?${createHttpMethodGroup({ add: ['all'] })}$`, 'i')
const MIDDLEWARE_DECORATOR_PATTERN = /^(Use|before$|after$)|Middleware/
/** Maps a decorator name to the server option that holds the checker function for that decorator. */
const CHECKER_OPTION_BY_DECORATOR = new Map([
  ['Authorized', 'authorizationChecker'],
  ['CurrentUser', 'currentUserChecker'],
])

/** Returns the key of the router that all decorated controllers in the given file's package share. */
export function getControllerRouterKey({ program, path }: SourceFile): string {
  return `controllers of ${program.packages.getPackage(path).directory}`
}

export const controllersPlugin: FrameworkPlugin = {
  name: 'Decorated controllers',
  language: 'js',
  enabledByImports: MODULES,
  collectEntries(project, builder) {
    const files = project.findImporters(...MODULES)
    const options = [
      ...project.findCalls(SERVER_FACTORIES, files).map(({ args }) => args.at(-1)),
      ...project.findCalls('InversifyExpressServer', files).map((call) => call.getArgument(2)),
    ].filter((node) => node !== undefined)
    for (const { symbol, decorator } of project.findDecoratedSymbols(CONTROLLER_DECORATORS, files)) {
      const packageOptions = options.filter(
        ({ owner }) => getControllerRouterKey(owner.file) === getControllerRouterKey(symbol.file),
      )
      if (symbol.isClass)
        addRoutes(project, builder, decorator, packageOptions.length > 0 ? packageOptions : options)
    }
    for (const { symbol } of project.findDecoratedSymbols(['Middleware', 'Interceptor'], files))
      if (symbol.isClass)
        builder.addMiddleware({
          router: getControllerRouterKey(symbol.file),
          callees: getCallableMembers(symbol),
        })
  },
}

function addRoutes(
  project: Project,
  builder: ModelBuilder,
  decorator: ExprNode,
  options: readonly ExprNode[],
): void {
  const { owner: controller } = decorator
  const getOption = (name: string): ExprNode | undefined =>
    options.flatMap((optionsObject) => optionsObject.evaluateField(name) ?? [])[0]
  const isTsoa = decorator.name === 'Route'
  const prefix =
    getOption('routePrefix') ??
    getOption('rootPath') ??
    (isTsoa ? findTsoaBasePath(controller.file) : undefined)
  const getDecoratorCallees = (node: ExprNode): Callees => [
    node,
    MIDDLEWARE_DECORATOR_PATTERN.test(node.name)
      ? node.args.flatMap((arg) => arg.findClasses()).map(getCallableMembers)
      : [],
    CHECKER_OPTION_BY_DECORATOR.has(node.name) ? getOption(CHECKER_OPTION_BY_DECORATOR.get(node.name)!) : [],
    node.name === 'Security'
      ? ['expressAuthentication', 'koaAuthentication'].map((name) => project.findTopLevelSymbols(name))
      : [],
  ]
  for (const handler of findAllMembers(controller)) {
    for (const site of handler.decorators.filter(({ name }) => HTTP_METHOD_PATTERN.test(name))) {
      const methodPath = formatValue((handler.findDecorator('route') ?? site).getArgument(0))
      const routePath = joinAllPaths(formatValue(decorator.getArgument(0)), methodPath)
      builder.addRoute({
        router: getControllerRouterKey(controller.file),
        method: HTTP_METHOD_PATTERN.exec(site.name)![1]!.replace(/^all$/i, 'ANY'),
        path: substituteEnvVariables(
          joinAllPaths(formatValue(prefix), isTsoa ? routePath.replace(/\{(\w+)\}/g, ':$1') : routePath),
          controller.file,
        ),
        handler,
        callees: collectDecorators(controller, handler).map(getDecoratorCallees),
        receiverClass: controller,
        site,
      })
    }
  }
}

function collectDecorators(controller: CodeSymbol, handler: CodeSymbol): ExprNode[] {
  return [controller, handler, ...handler.parameters].flatMap(({ decorators }) => decorators)
}

function findTsoaBasePath({ program, path }: SourceFile): ExprNode | undefined {
  const configFile = program.getFile(posix.join(program.packages.getPackage(path).directory, 'tsoa.json'))
  return configFile?.module.value?.evaluateField('routes')?.evaluateField('basePath')
}
