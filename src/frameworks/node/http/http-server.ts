// Detects the routes of a plain Node.js server from the conditions on the request path in its listener:
// https://nodejs.org/api/http.html#httpcreateserveroptions-requestlistener
import {
  groupBy,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type RouteDeclaration,
} from '../../api/index.ts'

const SERVER_ORIGIN_PATTERN = /^(https?|http2)\.create(Secure)?Server\(\)$/
const PATH_NAME_PATTERN = /(url|path|pathname)$/i

interface Branch {
  readonly paths: readonly string[]
  readonly methods: readonly string[]
  /** The expressions in the branch's statements, excluding nested branches. */
  readonly expressions: ExprNode[]
  readonly parent?: Branch
  readonly condition?: ExprNode
  /** The index of the branch's last statement in the listener body. */
  readonly endIndex: number
}

export const httpServerPlugin: FrameworkPlugin = {
  name: 'node:http',
  language: 'js',
  collectEntries(project, builder) {
    const serverCalls = project
      .findCalls(['createServer', 'createSecureServer'])
      .filter((call) => call.hasExternalOrigin(SERVER_ORIGIN_PATTERN))
    const listenerCalls = project
      .findCalls('on', [...new Set(serverCalls.map(({ owner }) => owner.file))])
      .filter(
        (call) =>
          call.getArgument(0)?.evaluateString() === 'request' &&
          call.receiver?.hasExternalOrigin(SERVER_ORIGIN_PATTERN),
      )
    for (const site of [...serverCalls, ...listenerCalls]) {
      const handler = site.args.at(-1)
      const listeners = handler?.findFunctions() ?? []
      if (listeners.length > 0) builder.addRoute({ router: site, method: 'ANY', path: '*', handler, site })
      for (const branch of listeners.flatMap(findListenerRoutes))
        builder.addRoute({ router: site, handler, site, ...branch })
    }
  },
}

function findListenerRoutes(
  listener: CodeSymbol,
): Pick<RouteDeclaration, 'method' | 'path' | 'callees' | 'location'>[] {
  // Collects the expressions of `branch` and of the enclosing branches that test a path. Other statements are
  // omitted, because the listener is already the handler of every route.
  const collectExpressions = (branch: Branch | undefined): ExprNode[] =>
    branch?.paths.length ? [...branch.expressions, ...collectExpressions(branch.parent)] : []
  const branches = parseBranches(listener)
  return branches
    .filter((branch) => !branches.some(({ parent }) => parent === branch) || branch.expressions.some(hasCall))
    .flatMap((branch) =>
      branch.paths.flatMap((path) =>
        branch.methods.map((method) => ({
          method,
          path,
          callees: collectExpressions(branch),
          location: branch.condition,
        })),
      ),
    )
}

function hasCall(node: ExprNode): boolean {
  return node.findNodes('call').length > 0
}

function parseBranches(listener: CodeSymbol): Branch[] {
  const rootsByStatement = groupBy(listener.roots, ({ statement }) => statement)
  const statements = listener.facts.body ?? []
  const branches: Branch[] = []
  let currentBranch: Branch = { paths: [], methods: ['ANY'], expressions: [], endIndex: statements.length }
  for (const [index, statement] of statements.entries()) {
    while (index > currentBranch.endIndex) currentBranch = currentBranch.parent!
    const nodes = rootsByStatement.get(statement) ?? []
    if (
      statement.kind !== 'expression' ||
      statement.branchLength === undefined ||
      statement.value.kind !== 'object'
    ) {
      currentBranch.expressions.push(...nodes)
      continue
    }
    const { fields } = statement.value
    const findComparedStrings = (namePattern: RegExp, defaults: readonly string[]): readonly string[] => {
      const literals = fields.flatMap((field) =>
        namePattern.test(field.name) && field.value.kind === 'string' ? field.value.text : [],
      )
      return literals.length > 0 ? literals : defaults
    }
    const [paths, methods] = [
      findComparedStrings(PATH_NAME_PATTERN, currentBranch.paths),
      findComparedStrings(/method$/i, currentBranch.methods),
    ]
    branches.push(
      (currentBranch = {
        paths,
        methods,
        expressions: [],
        parent: currentBranch,
        condition: nodes[0],
        endIndex: index + statement.branchLength,
      }),
    )
  }
  return branches
}
