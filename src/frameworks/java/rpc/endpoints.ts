// Plugin for non-HTTP endpoints that one annotation or supertype declares: GraphQL, WebSocket, gRPC, shell
// commands and health checks.
// https://docs.spring.io/spring-graphql/reference/controllers.html
// https://docs.spring.io/spring-framework/reference/web/websocket.html
import type { Callees, CodeSymbol, EntryKind, FrameworkPlugin } from '../../api/index.ts'
import {
  findAnnotatedSymbols,
  findAnnotation,
  findAnnotationUses,
  type Annotation,
} from '../application/annotations.ts'
import { isInSameApplication } from '../application/applications.ts'
import { findSubtypes, getClassCallbacks, getInstanceMethods, isConcrete } from '../application/classes.ts'
import { evaluateConfiguredStrings } from '../application/settings.ts'
import { joinMappingPaths } from '../http/route-registration.ts'

const getElementString = (
  annotation: Annotation | undefined,
  ...elementNames: string[]
): string | undefined => evaluateConfiguredStrings(annotation?.getValue(...elementNames))[0]
const findClassAnnotation = ({ symbol }: Annotation, ...names: string[]): Annotation | undefined =>
  findAnnotation(symbol.parent!, names)

function formatGraphqlField(field: Annotation): string {
  const operation = /Query|Mutation|Subscription/.exec(field.name)?.[0]
  const parentTypeNode =
    field.getValue('typeName', 'parentType') ??
    findClassAnnotation(field, 'SchemaMapping')?.getValue('typeName')
  const generatedTypeName = parentTypeNode?.receiver?.name.replace(
    /^(Q|M|S)(UERY|UTATION|UBSCRIPTION)$/,
    (_, initial, suffix) => initial + suffix.toLowerCase(),
  )
  const typeName =
    operation ??
    parentTypeNode?.evaluateString() ??
    generatedTypeName ??
    field.symbol.parameters[0]?.type?.name
  return `${typeName}.${getElementString(field, 'field', 'value', 'name') ?? field.symbol.name}`
}

const ANNOTATION_ENDPOINTS: readonly (readonly [
  readonly string[],
  EntryKind,
  (annotation: Annotation) => string,
])[] = [
  [
    [
      'QueryMapping',
      'MutationMapping',
      'SubscriptionMapping',
      'SchemaMapping',
      'BatchMapping',
      'DgsQuery',
      'DgsMutation',
      'DgsSubscription',
      'DgsData',
    ],
    'rpc',
    formatGraphqlField,
  ],
  [
    ['MessageMapping', 'SubscribeMapping'],
    'message',
    (annotation) =>
      joinMappingPaths(
        getElementString(findClassAnnotation(annotation, 'MessageMapping'), 'value') ?? '',
        getElementString(annotation, 'value') ?? '',
      ),
  ],
  [
    ['OnOpen', 'OnMessage', 'OnTextMessage', 'OnClose', 'OnError'],
    'message',
    (annotation) =>
      `${getElementString(findClassAnnotation(annotation, 'ServerEndpoint', 'WebSocket'), 'value', 'path') ?? annotation.symbol.parent!.name} ${annotation.name}`,
  ],
  [['ShellMethod'], 'cli', (annotation) => getElementString(annotation, 'key') ?? annotation.symbol.name],
  [
    ['ReadOperation', 'WriteOperation', 'DeleteOperation'],
    'rpc',
    (annotation) =>
      `/actuator/${getElementString(findClassAnnotation(annotation, 'Endpoint'), 'id') ?? ''} ${annotation.name}`,
  ],
]

const SUPERTYPE_ENDPOINTS: readonly (readonly [readonly string[], EntryKind])[] = [
  [
    [
      'WebSocketHandler',
      'TextWebSocketHandler',
      'BinaryWebSocketHandler',
      'AbstractWebSocketHandler',
      'SimpleChannelInboundHandler',
      'ChannelInboundHandlerAdapter',
    ],
    'message',
  ],
  [['HealthIndicator', 'AbstractHealthIndicator', 'HealthCheck'], 'rpc'],
]

const HANDSHAKE_TYPES = ['HandshakeInterceptor', 'HttpSessionHandshakeInterceptor', 'DefaultHandshakeHandler']
const STOMP_INTERCEPTOR_TYPES = [...HANDSHAKE_TYPES, 'ChannelInterceptor', 'WebSocketMessageBrokerConfigurer']

export const rpcEndpointsPlugin: FrameworkPlugin = {
  name: 'Other endpoints',
  language: 'java',
  collectEntries(project, builder) {
    const findInterceptorCallbacks = (types: readonly string[], handler: CodeSymbol): Callees =>
      findSubtypes(project, types)
        .filter((type) => isInSameApplication(type, handler))
        .map(getClassCallbacks)
    for (const [names, kind, formatTrigger] of ANNOTATION_ENDPOINTS) {
      for (const annotation of findAnnotationUses(project, names).filter(
        ({ symbol }) => symbol.kind === 'function',
      )) {
        const configurator =
          annotation.name === 'OnOpen'
            ? findClassAnnotation(annotation, 'ServerEndpoint')?.getValue('configurator')
            : undefined
        const callees = [
          configurator?.findClasses().map(getClassCallbacks),
          annotation.name.endsWith('Mapping') && kind === 'message'
            ? findInterceptorCallbacks(STOMP_INTERCEPTOR_TYPES, annotation.symbol)
            : [],
        ]
        builder.addEntry({
          kind,
          trigger: formatTrigger(annotation),
          handler: annotation.symbol,
          site: annotation.site,
          callees,
        })
      }
    }
    const declareOverrides = (receiverClass: CodeSymbol, kind: EntryKind): void => {
      for (const handler of getInstanceMethods(receiverClass).filter((method) =>
        method.hasModifier('override'),
      )) {
        const callees =
          handler.name === 'afterConnectionEstablished'
            ? findInterceptorCallbacks(HANDSHAKE_TYPES, receiverClass)
            : []
        builder.addEntry({
          kind,
          trigger: `${receiverClass.label}.${handler.name}`,
          handler,
          receiverClass,
          callees,
        })
      }
    }
    for (const [names, kind] of SUPERTYPE_ENDPOINTS)
      for (const type of findSubtypes(project, names).filter(isConcrete)) declareOverrides(type, kind)
    for (const type of findAnnotatedSymbols(project, ['GrpcService', 'GRpcService']))
      if (type.isClass) declareOverrides(type, 'rpc')
  },
}
