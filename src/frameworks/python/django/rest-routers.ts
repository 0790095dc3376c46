// Reads Django REST framework routers, which generate the URLs of a viewset.
// https://www.django-rest-framework.org/api-guide/routers/
// https://github.com/alanjds/drf-nested-routers
import {
  createCycleGuard,
  deduplicate,
  findAllMembers,
  getLinearization,
  HTTP_METHODS,
  isAliasOf,
  type CodeSymbol,
  type ExprNode,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import {
  evaluateStringList,
  findConstructorCalls,
  getClassAttribute,
  isTrueLiteral,
} from '../application/expressions.ts'
import { evaluatePath } from '../application/settings.ts'
import type { RestViewResolver } from './rest-views.ts'

const guardParentCycle = createCycleGuard()

export const REST_ROUTER_ORIGIN_PATTERN = /^(?:rest_framework|drf_)\w*\b.*Router$/
type ActionMappings = [method: string, action: string][]
const LIST_ACTIONS: ActionMappings = [
  ['get', 'list'],
  ['post', 'create'],
]
const DETAIL_ACTIONS: ActionMappings = [
  ['get', 'retrieve'],
  ['put', 'update'],
  ['patch', 'partial_update'],
  ['delete', 'destroy'],
]

export class RestRouterReader {
  readonly #project: Project
  readonly #builder: ModelBuilder
  readonly #viewResolver: RestViewResolver
  readonly #visitedRouters = new Set<ExprNode['expr']>()

  constructor(project: Project, builder: ModelBuilder, viewResolver: RestViewResolver) {
    this.#project = project
    this.#builder = builder
    this.#viewResolver = viewResolver
  }

  /** Declares the routes of the routers that `node` refers to, and returns those routers. */
  readRouters(node: ExprNode | undefined): ExprNode[] {
    const routers = findConstructorCalls(node, REST_ROUTER_ORIGIN_PATTERN)
    for (const router of routers.filter(({ expr }) => !this.#visitedRouters.has(expr))) {
      this.#visitedRouters.add(router.expr)
      for (const callSite of this.#findRouterCalls(router, 'register'))
        this.#registerViewSet(router, callSite)
      for (const { parentMemberAccess } of this.#findRouterCalls(router, 'registry')) {
        for (const child of this.readRouters(parentMemberAccess?.parentCall?.getArgument(0)?.receiver))
          this.#builder.addMount({ parent: router, child })
      }
    }
    return routers
  }

  #findRouterCalls(router: ExprNode, member: string): ExprNode[] {
    const name = router.boundLocalName ?? router.owner.name
    const files = deduplicate([
      router.owner.file,
      ...(router.boundLocalName ? [] : this.#project.findCandidateFiles(name, member)),
    ])
    return this.#project
      .findReferences(member, files)
      .filter(({ receiver }) => isAliasOf(receiver, router))
      .flatMap((reference) => reference.parentCall?.expandBindings() ?? reference)
  }

  #registerViewSet(router: ExprNode, callSite: ExprNode): void {
    const viewSetArgument = callSite.getArgument(1, 'viewset')
    const prefix =
      this.#computeNestedPrefix(router) +
      evaluatePath(this.#project, callSite.getArgument(0, 'prefix')).replace(/^\^/, '')
    const trailingSlash = router.getArgument('trailing_slash')?.evaluateString() === 'False' ? '' : '/'
    for (const view of viewSetArgument?.findClasses() ?? []) {
      const lookupName =
        (
          getClassAttribute(view, 'lookup_url_kwarg') ?? getClassAttribute(view, 'lookup_field')
        )?.evaluateString() ?? 'pk'
      const addActionRoutes = (
        isDetail: boolean,
        pathSuffix: string,
        actions: ActionMappings,
        actionDecorator?: ExprNode,
      ): void => {
        const parts = [prefix, isDetail ? `<${lookupName}>` : '', pathSuffix].filter(Boolean)
        const path = convertRegexToPath(parts.length > 0 ? parts.join('/') + trailingSlash : '')
        for (const viewRoute of this.#viewResolver.getActionRoutes(view, actions, actionDecorator)) {
          this.#builder.addRoute({
            ...viewRoute,
            router,
            path,
            site: callSite,
            callees: [viewSetArgument, viewRoute.callees],
          })
        }
      }
      addActionRoutes(false, '', [...LIST_ACTIONS, ...findCustomRouterActions(router)])
      addActionRoutes(true, '', DETAIL_ACTIONS)
      const members = findAllMembers(view)
      for (const member of members) {
        const action = member.findDecorator('action', 'detail_route', 'list_route')
        if (!action) continue
        const isDetail = action.name === 'detail_route' || isTrueLiteral(action.getArgument('detail', 1))
        addActionRoutes(
          isDetail,
          action.getArgument('url_path')?.evaluateString() ?? member.name,
          getExtraActions(member, action, members),
          action,
        )
      }
    }
  }

  #computeNestedPrefix(router: ExprNode): string {
    return guardParentCycle(router, '', () => {
      const [parent] = router.name.includes('Nested')
        ? findConstructorCalls(router.getArgument(0, 'parent_router'), REST_ROUTER_ORIGIN_PATTERN)
        : []
      if (!parent || parent.expr === router.expr) return ''
      const lookupName = router.getArgument('lookup')?.evaluateString() ?? 'nested_1'
      return `${this.#computeNestedPrefix(parent)}${evaluatePath(this.#project, router.getArgument(1, 'parent_prefix'))}/<${lookupName}_pk>/`
    })
  }
}

/**
 * Returns the `[HTTP method, action name]` pairs of the `@action` method `member`. Includes the pairs added by
 * decorators such as `@name.mapping.delete`.
 */
function getExtraActions(
  member: CodeSymbol,
  action: ExprNode,
  members: readonly CodeSymbol[],
): ActionMappings {
  const methods = evaluateStringList(action.getArgument('methods', 0))
  const mappedActions = members.flatMap((candidate): ActionMappings => {
    const decorator = candidate.decorators.find(
      ({ receiver }) => receiver?.name === 'mapping' && receiver.receiver?.name === member.name,
    )
    return decorator ? [[decorator.name, candidate.name]] : []
  })
  return [
    ...(methods.length > 0 ? methods : ['get']).map((method): ActionMappings[number] => [
      method.toLowerCase(),
      member.name,
    ]),
    ...mappedActions,
  ]
}

/**
 * Finds the non-standard `[HTTP method, action name]` pairs that the first-party class of `router` adds. These
 * are typically bulk operations on the list route.
 */
function findCustomRouterActions(router: ExprNode): ActionMappings {
  const calls = router.callee
    .findClasses()
    .flatMap(getLinearization)
    .flatMap((routerClass) => routerClass.findCalls())
  const mappings = calls.flatMap(
    (call) => (call.receiver?.name === 'mapping' ? call.getArgument(0) : call.getArgument('mapping')) ?? [],
  )
  const standardActions = new Set([...LIST_ACTIONS, ...DETAIL_ACTIONS].map(([, action]) => action))
  return mappings
    .flatMap((mapping) =>
      [...mapping.evaluateFields()].map(([method, action]): ActionMappings[number] => [
        method,
        action.evaluateString() ?? '',
      ]),
    )
    .filter(([method, action]) => HTTP_METHODS.includes(method) && !standardActions.has(action))
}

/** Converts the regular expression `pattern` to a readable path: `^a/(?P<id>\d+)/?$` becomes `a/<id>`. */
export function convertRegexToPath(pattern: string): string {
  return pattern
    .replace(/\(\?P<(\w+)>(?:\\.|\[[^\]]*\]|\((?:\\.|[^()])*\)|[^()])*\)/g, '<$1>')
    .replace(/^\^|(?:\/\?)?(?:\$|\\Z)$/g, '')
    .replace(/\\([./-])/g, '$1')
}
