// GraphQL resolver maps and graphql-js types: https://www.apollographql.com/docs/apollo-server/data/resolvers
// and https://graphql.org/graphql-js/constructing-types/
import { deduplicate, type ExprNode, type FrameworkPlugin, type ModelBuilder } from '../../api/index.ts'
import { createCallFinder, getSearchScope } from '../application/search-scope.ts'

const MODULES = [
  'graphql',
  'graphql-tag',
  'graphql-yoga',
  'graphql-tools',
  '@graphql-tools/schema',
  '@apollo/server',
  'mercurius',
  ...['', '-express', '-koa', '-lambda', '-micro', '-fastify'].map((suffix) => `apollo-server${suffix}`),
]
const ROOT_TYPE_NAMES = ['Query', 'Mutation', 'Subscription']

export const graphqlPlugin: FrameworkPlugin = {
  name: 'GraphQL',
  language: 'js',
  enabledByImports: MODULES,
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES)
    const isInScope = getSearchScope(project, MODULES)
    const serverCalls = findCalls(
      'ApolloServer',
      'createYoga',
      'expressMiddleware',
      'startStandaloneServer',
      'createSchema',
      'makeExecutableSchema',
    )
    const getServerOptions = (name: string): ExprNode[] =>
      serverCalls.flatMap(({ args }) => args.flatMap((arg) => arg.evaluateField(name) ?? []))
    const addResolvers = createResolverRegistrar(builder, getServerOptions('context'))
    const resolverMaps = deduplicate(
      ROOT_TYPE_NAMES.flatMap((root) => project.program.findCandidateFiles([root], isInScope)),
    )
      .flatMap(({ symbols }) =>
        symbols.filter(
          ({ kind, enclosingDeclaration }) => kind !== 'type' && enclosingDeclaration.kind !== 'type',
        ),
      )
      .flatMap(({ roots }) => roots.flatMap((root) => (root.role === 'type' ? [] : root.findNodes('object'))))
      .filter(({ expr }) => expr.fields.some(({ name }) => ROOT_TYPE_NAMES.includes(name)))
    for (const resolverMap of [
      ...resolverMaps,
      ...getServerOptions('resolvers').flatMap((maps) => maps.evaluateItems()),
    ]) {
      for (const [type, fields] of resolverMap.evaluateFields()) addResolvers(type, fields)
    }
    for (const call of findCalls('GraphQLObjectType')) {
      const [name, fields] = [
        call.getArgument(0)?.evaluateField('name')?.evaluateString() ?? call.owner.name,
        call.getArgument(0)?.evaluateField('fields'),
      ]
      const type =
        ROOT_TYPE_NAMES.find((root) => new RegExp(`^(Root)?${root}(Root)?(Type)?$`).test(name)) ?? name
      for (const fieldMap of fields
        ? [fields, ...fields.findFunctions().flatMap(({ returnExpressions }) => returnExpressions)]
        : [])
        addResolvers(type, fieldMap)
    }
  },
}

function createResolverRegistrar(
  builder: ModelBuilder,
  context: readonly ExprNode[],
): (type: string, fields: ExprNode) => void {
  return (type, fields) => {
    for (const [name, field] of fields.evaluateFields()) {
      const handler = field.evaluateField('resolve') ?? field.evaluateField('subscribe') ?? field
      const trigger = ROOT_TYPE_NAMES.includes(type)
        ? `${type.toLowerCase()} ${name}`
        : `field ${type}.${name}`
      if (handler.findFunctions().length > 0)
        builder.addEntry({
          kind: 'rpc',
          trigger,
          handler,
          callees: [field.evaluateField('subscribe'), context],
        })
    }
  }
}
