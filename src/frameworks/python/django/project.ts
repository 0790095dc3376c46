// Plugin for a Django project. Declares the management commands, the startup entry and the middleware that the
// settings configure. https://docs.djangoproject.com/en/stable/topics/http/middleware/
// https://docs.djangoproject.com/en/stable/howto/custom-management-commands/
import { posix } from 'node:path'
import {
  deduplicate,
  findAllMembers,
  type CodeSymbol,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
  type RouteInfo,
  type SourceFile,
} from '../../api/index.ts'
import { declareStartupEntry } from '../application/applications.ts'
import { findMembersByName, splitOnWhitespace } from '../application/expressions.ts'
import {
  findApplicationSettings,
  findSettingAdditions,
  findSettingSymbols,
  findSettingValues,
  resolveDottedPaths,
} from '../application/settings.ts'
import { createHandlerSpec } from '../application/template-methods.ts'
import { isRestView } from './rest-views.ts'

const MIDDLEWARE_HOOKS = splitOnWhitespace(
  '__call__ __acall__ process_request process_view process_response process_exception process_template_response',
)
const BACKEND_HOOKS = splitOnWhitespace(
  'get_user has_perm has_module_perms get_all_permissions get_user_permissions get_group_permissions',
)
const DATABASE_ROUTER_HOOKS = splitOnWhitespace('db_for_read db_for_write allow_relation')
const PASSWORD_VALIDATION_CALLERS = splitOnWhitespace(
  'validate_password UserCreationForm SetPasswordForm PasswordChangeForm',
)
const COMMAND_HOOKS = splitOnWhitespace('add_arguments execute run_from_argv help')

/** Returns the id of the root router for the file's Django project. The nearest `manage.py` identifies the project. */
export function getProjectRouterId({ path, program }: SourceFile): string {
  let directory = posix.dirname(path)
  while (directory !== '.' && !program.snapshot.hasFile(`${directory}/manage.py`))
    directory = posix.dirname(directory)
  return `django ${directory}`
}

export const djangoProjectPlugin: FrameworkPlugin = {
  name: 'Django',
  language: 'python',
  enabledByImports: ['django'],
  librarySummary: { stringIdentityFunctions: /^gettext_lazy$/ },
  collectEntries(project, builder) {
    const settingsFiles = project.findTopLevelSymbols('ROOT_URLCONF').map(({ file }) => file)
    for (const file of new Map(
      settingsFiles.map((settingsFile) => [getProjectRouterId(settingsFile), settingsFile]),
    ).values())
      declareSettings(project, builder, file)
    for (const file of project.findFilesByPath(/\/management\/commands\/[^_/][^/]*\.py$/)) {
      const name = posix.basename(file.path, '.py')
      for (const command of project.resolveExport(file, 'Command')) {
        const handlerSpec = createHandlerSpec(command, ['handle', 'handle_label', 'handle_app_config'])
        const callees = findMembersByName(command, COMMAND_HOOKS)
        builder.addSubscription({
          channel: 'manage.py',
          topic: name,
          kind: 'cli',
          trigger: `manage.py ${name}`,
          ...handlerSpec,
          callees,
        })
      }
    }
    for (const callSite of project.findCalls('register_converter')) {
      const matchesRoute = ({ path }: RouteInfo): boolean =>
        path.includes(`<${callSite.getArgument(1, 'type_name')?.evaluateString()}:`)
      const callees = callSite.getArgument(0, 'converter')?.findClasses().flatMap(findAllMembers)
      builder.addMiddleware({ router: getProjectRouterId(callSite.owner.file), callees, matchesRoute })
    }
    for (const callSite of project.findCalls('call_command')) {
      for (const topic of callSite.getArgument(0)?.evaluateStrings() ?? [])
        builder.addPublication({ channel: 'manage.py', topic, site: callSite })
    }
  },
  getSymbolEntries(symbol) {
    const isCheck = symbol.findDecorator('register')?.callee.hasExternalOrigin('django.core.checks')
    return isCheck ? [{ kind: 'cli', trigger: 'manage.py check' }] : []
  },
}

function declareSettings(project: Project, builder: ModelBuilder, file: SourceFile): void {
  const router = getProjectRouterId(file)
  const resolveListSetting = (name: string): CodeSymbol[] =>
    deduplicate(
      [...findSettingValues(project, name, file), ...findSettingAdditions(project, name, file)].flatMap(
        (value) => resolveDottedPaths(project, value),
      ),
    )
  for (const name of ['MIDDLEWARE', 'MIDDLEWARE_CLASSES']) {
    const callees = resolveListSetting(name).map((symbol) => [
      symbol,
      findMembersByName(symbol, MIDDLEWARE_HOOKS),
    ])
    builder.addMiddleware({ router, callees: [callees, findSettingSymbols(project, name, file)] })
  }
  const databaseRouterHooks = resolveListSetting('DATABASE_ROUTERS').map((databaseRouter) =>
    findMembersByName(databaseRouter, DATABASE_ROUTER_HOOKS),
  )
  builder.addMiddleware({ router, callees: databaseRouterHooks })
  for (const backend of resolveListSetting('AUTHENTICATION_BACKENDS')) {
    builder.addMiddleware({ router, callees: findMembersByName(backend, BACKEND_HOOKS) })
    for (const method of findMembersByName(backend, ['authenticate'])) {
      for (const name of ['authenticate', 'AuthenticationForm', 'LoginView'])
        builder.addAlias(method, { name })
    }
  }
  const validators = findSettingValues(project, 'AUTH_PASSWORD_VALIDATORS', file)
    .flatMap((validatorList) => validatorList.evaluateItems())
    .flatMap((item) => resolveDottedPaths(project, item.evaluateField('NAME')))
  for (const method of validators.flatMap((validator) => findMembersByName(validator, ['validate'])))
    for (const name of PASSWORD_VALIDATION_CALLERS) builder.addAlias(method, { name })
  const processors = findSettingValues(project, 'TEMPLATES', file)
    .flatMap((engines) => engines.evaluateItems())
    .flatMap((engine) =>
      resolveDottedPaths(project, engine.evaluateField('OPTIONS')?.evaluateField('context_processors')),
    )
  builder.addMiddleware({ router, callees: processors, matchesRoute: mayRenderPage })
  const [rootUrlConf] = findSettingValues(project, 'ROOT_URLCONF', file)
  const [startupNode = rootUrlConf] = project
    .findCalls(['get_wsgi_application', 'get_asgi_application'])
    .filter(({ owner }) => getProjectRouterId(owner.file) === router)
  const readyMethods = project
    .findCandidateFiles('AppConfig', 'ready')
    .flatMap(({ module }) =>
      module.children.flatMap((appConfigClass) => appConfigClass.getChildrenByName('ready')),
    )
  if (startupNode)
    declareStartupEntry(builder, startupNode, [
      file.module,
      findApplicationSettings(project, file),
      readyMethods,
    ])
}

function mayRenderPage({ receiverClass: selfClass, handler }: RouteInfo): boolean {
  return !(selfClass && isRestView(selfClass)) && !handler?.findDecorator('api_view')
}
