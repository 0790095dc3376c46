// Links reducers, sagas and effects to the dispatchers of their actions: https://redux.js.org,
// https://redux-toolkit.js.org and https://ngrx.io/guide/store
import {
  deduplicate,
  findReferences,
  isAliasOf,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { resolveComponents } from '../components/components.ts'
import { findMemberAccesses, getNamespaceExports, linkUsages } from '../components/member-usages.ts'
import { findPropReferences } from './props.ts'

const REDUX_TOOLKIT_MODULE = '@reduxjs/toolkit'
const LISTENER_FUNCTIONS = ['addCase', 'addMatcher', 'takeEvery', 'takeLatest', 'takeLeading']

export const reduxPlugin: FrameworkPlugin = {
  name: 'Redux',
  language: 'js',
  enabledByImports: ['redux', 'react-redux', REDUX_TOOLKIT_MODULE, '@ngrx/store'],
  collectEntries(project, builder) {
    for (const slice of project.findCalls('createSlice')) addSlice(project, builder, slice)
    for (const call of project.findCalls('combineReducers'))
      addReducers(project, builder, call.getArgument(0))
    for (const call of project.findCalls('configureStore'))
      addReducers(project, builder, call.getArgument(0)?.evaluateField('reducer'))
    for (const call of project.findCalls('connect', project.findImporters('react-redux')))
      addConnectedComponent(project, builder, call)
    for (const call of project.findCalls('bindActionCreators')) addBoundActionCreators(project, builder, call)
    const listeners = [
      ...project.findCalls(LISTENER_FUNCTIONS),
      ...project.findCalls('on', project.findImporters('@ngrx/store')),
    ]
    for (const call of listeners)
      addListener(project, builder, call, call.args.slice(0, -1), call.args.at(-1))
    for (const call of project.findCalls('ofType'))
      addListener(project, builder, call, call.args, call.owner.enclosingDeclaration)
    for (const call of project.findCalls(['createApi', 'injectEndpoints']))
      addEndpoints(project, builder, call)
  },
}

/** Links the cases of a `useReducer` reducer to their dispatchers: https://react.dev/reference/react/useReducer */
export const reactReducersPlugin: FrameworkPlugin = {
  name: 'React reducers',
  language: 'js',
  enabledByImports: ['react', 'preact'],
  collectEntries(project, builder) {
    const reducers = project
      .findCalls('useReducer')
      .flatMap((call) => call.getArgument(0)?.findFunctions() ?? [])
    for (const reducer of deduplicate(reducers)) addCases(project, builder, reducer)
  },
}

function addSlice(project: Project, builder: ModelBuilder, slice: ExprNode): void {
  for (const [name, reducer] of slice.getArgument(0)?.evaluateField('reducers')?.evaluateFields() ?? []) {
    const isSliceActions = (source: ExprNode): boolean =>
      source.name === 'actions' && isAliasOf(source.receiver, slice)
    for (const { site, sources } of findMemberAccesses(project, name))
      if (sources.some(isSliceActions)) linkUsages(builder, site, reducer)
  }
}

/**
 * Links each reducer in `table` to the code that dispatches its actions. Without these edges, a change to a
 * reducer would reach every importer of the store and no dispatcher.
 */
function addReducers(project: Project, builder: ModelBuilder, table: ExprNode | undefined): void {
  for (const field of table?.evaluateFields().values() ?? []) {
    for (const reducer of field.findFunctions().filter(({ parameters }) => parameters.length === 2)) {
      const conditions = [
        ...reducer.roots.filter(({ role }) => role === 'expression'),
        ...findSwitchCases(reducer).flatMap(({ args }) => args),
      ]
      const actionTypes = conditions
        .flatMap((root) => [...root.findNodes('name'), ...root.findNodes('member')])
        .filter(isConstant)
      const dispatchers = [
        ...actionTypes.flatMap((type) => findDispatchers(project, type)),
        ...findLiteralDispatchers(project, reducer),
      ]
      for (const dispatcher of deduplicate(dispatchers)) builder.addEdge(dispatcher, reducer)
      if (dispatchers.length > 0)
        for (const node of [field, ...actionTypes]) builder.addRegistrationSite(node)
      addCases(project, builder, reducer)
    }
  }
}

function findSwitchCases({ returnExpressions }: CodeSymbol): ExprNode[] {
  return returnExpressions.filter(({ expr }) => expr.kind === 'call' && expr.callee.kind === 'symbol')
}

/**
 * Links each `switch` case of `reducer` to the code that dispatches the case's action types. If any action type
 * has no dispatcher, the case remains a dependency of `reducer`.
 */
function addCases(project: Project, builder: ModelBuilder, reducer: CodeSymbol): void {
  for (const { args, callee } of findSwitchCases(reducer)) {
    const dispatchers = args.map((type) => findDispatchers(project, type))
    if (dispatchers.length === 0 || dispatchers.some(({ length }) => length === 0)) continue
    for (const dispatcher of deduplicate(dispatchers.flat()))
      builder.addEdge(dispatcher, callee.findFunctions())
    builder.addRegistrationSite(callee.parentCall!)
  }
}

/**
 * Whether `site` is used as the type of a dispatched action, as in `{ type: ADD }` or `send(ADD)`. `site` may be
 * nested in a conditional or an array.
 */
function isDispatched(site: ExprNode): boolean {
  const { key, parent } = site
  if (key) return /^types?$|Type$/.test(key)
  if (parent?.expr.kind === 'union' || parent?.expr.kind === 'list') return isDispatched(parent)
  if (parent?.expr.kind !== 'call') return !!site.boundLocalName
  return (
    !!site.parentCall ||
    parent.callee.findDeclarations().some(({ kind, name }) => kind === 'function' && !!name)
  )
}

function isConstant(node: ExprNode): boolean {
  return !node.parentMemberAccess && /^[A-Z][A-Z\d_]+$/.test(node.name)
}

/**
 * Finds the symbols that dispatch an action type as a string literal. The action types are the string `case`
 * labels in the file of `reducer`.
 */
function findLiteralDispatchers(project: Project, reducer: CodeSymbol): CodeSymbol[] {
  const caseMatches =
    project.program.snapshot.getText(reducer.file.path)?.matchAll(/\bcase\s+['"]([^'"\n]+)/g) ?? []
  return [...caseMatches].flatMap(([, type]) => findTypeStringDispatchers(project, type!))
}

function findTypeStringDispatchers(project: Project, type: string): CodeSymbol[] {
  return project
    .findCandidateFiles(type)
    .flatMap((file) => file.findStringLiterals(type))
    .flatMap((site) => (isDispatched(site) ? site.owner : []))
}

/** Finds the dispatchers of `action`, which is a string, a constant, an action creator or a thunk lifecycle action. */
function findDispatchers(project: Project, action: ExprNode): CodeSymbol[] {
  if (action.expr.kind === 'string') return findTypeStringDispatchers(project, action.expr.text)
  const actionReference = /^(pending|fulfilled|rejected|type)$/.test(action.name)
    ? (action.receiver ?? action)
    : action
  const declarations = actionReference.findDeclarations()
  // A member of an action group has no declaration, so it is matched by name.
  const sites =
    declarations.length > 0
      ? declarations.flatMap(findReferences)
      : actionReference.receiver
        ? project.findReferences(actionReference.name)
        : []
  return sites.flatMap((site) => (isDispatched(site) ? site.owner : []))
}

function addListener(
  project: Project,
  builder: ModelBuilder,
  call: ExprNode,
  actions: readonly ExprNode[],
  listener: ExprNode | CodeSymbol | undefined,
): void {
  const dispatchers = actions
    .flatMap((action) => action.evaluateItems())
    .flatMap((action) => findDispatchers(project, action))
  for (const dispatcher of deduplicate(dispatchers))
    if (dispatcher !== call.owner) builder.addEdge(dispatcher, listener)
  for (const action of actions) builder.addRegistrationSite(action)
}

/** Links the action creators in `connect(mapState, mapDispatch)(Component)` to the component's props. */
function addConnectedComponent(project: Project, builder: ModelBuilder, connectCall: ExprNode): void {
  const [table, wrappedComponent] = [connectCall.getArgument(1), connectCall.parentCall?.getArgument(0)]
  if (!table || !wrappedComponent) return
  const objects = [
    table,
    ...table.findFunctions().flatMap(({ returnExpressions }) => returnExpressions),
  ].flatMap((object) => (object.name === 'bindActionCreators' ? (object.getArgument(0) ?? []) : object))
  const components = resolveComponents(project, wrappedComponent)
  const tables = objects.map((object) => collectActionCreators(project, object))
  for (const module of tables.flatMap(({ modules }) => modules)) builder.addRegistrationSite(module)
  for (const [name, creator] of tables.flatMap(({ named: creators }) => creators)) {
    for (const site of components.flatMap((component) => findPropReferences(component, name)))
      linkUsages(builder, site, creator)
  }
}

/**
 * Links the action creators bound by `call` to their usages. `call` has the form `const { add } =
 * bindActionCreators(actions, dispatch)`.
 */
function addBoundActionCreators(project: Project, builder: ModelBuilder, call: ExprNode): void {
  const table = call.getArgument(0)
  if (!table) return
  const isBound = (source: ExprNode): boolean =>
    source.expr === call.expr ||
    (source.name === 'useMemo' && call.owner.definingExpression?.parent?.expr === source.expr)
  const { named: creators, modules } = collectActionCreators(project, table)
  const creatorUsages = creators.flatMap(([name, creator]) =>
    findMemberAccesses(project, name).flatMap(({ site, sources }) =>
      sources.some(isBound) ? { site, creator } : [],
    ),
  )
  for (const { site, creator } of creatorUsages) linkUsages(builder, site, creator)
  if (creatorUsages.length > 0) for (const module of modules) builder.addRegistrationSite(module)
}

/**
 * Collects the action creators in the object or namespace `table`. `named` contains a `[name, creator]` pair for
 * each property and each namespace export. `modules` contains the `import * as actions` namespaces that `table`
 * references or spreads.
 */
function collectActionCreators(
  project: Project,
  table: ExprNode,
): { named: [string, ExprNode | CodeSymbol][]; modules: ExprNode[] } {
  const { expr } = table
  const spreadFields = expr.kind === 'object' ? expr.fields.filter(({ name }) => name === '...') : []
  const modules = [table, ...spreadFields.map(({ value }) => table.createChild(value))].filter(
    (node) => getNamespaceExports(project, node).length > 0,
  )
  return {
    named: [...table.evaluateFields(), ...modules.flatMap((node) => getNamespaceExports(project, node))],
    modules,
  }
}

/** Links each RTK Query endpoint to the calls of its generated hooks. */
function addEndpoints(project: Project, builder: ModelBuilder, api: ExprNode): void {
  const tables =
    api
      .getArgument(0)
      ?.evaluateField('endpoints')
      ?.findFunctions()
      .flatMap(({ returnExpressions }) => returnExpressions) ?? []
  for (const [name, endpoint] of tables.flatMap((table) => [...table.evaluateFields()])) {
    const capitalizedName = name[0]!.toUpperCase() + name.slice(1)
    const hooks = project.findCalls([
      `use${capitalizedName}Query`,
      `useLazy${capitalizedName}Query`,
      `use${capitalizedName}Mutation`,
    ])
    for (const hook of hooks) {
      const triggers = /^useLazy|Mutation$/.test(hook.name)
        ? hook.owner.file.findOccurrences('0').filter((site) => isAliasOf(site.receiver, hook))
        : []
      for (const site of triggers) linkUsages(builder, site, endpoint)
      if (triggers.length === 0) builder.addEdge(hook.owner, endpoint)
    }
  }
}
