import { test } from 'vitest'
import { editText, expectImpact } from '../../../support/expect-impact.ts'
import { createBootApplication, createJavaFiles, createPom } from '../../../support/java-fixtures.ts'

const API_SOURCE = `import org.springframework.web.bind.annotation.*; import org.apache.shiro.subject.Subject;
  @RestController class Api {
    @GetMapping("/books") void books(Pageable page) {}
    @PostMapping("/shiro") void shiro(Subject subject) { subject.login(token()); }
    @PostMapping("/spring") void spring() { manager().authenticate(token()); } }`
const ALL_ENTRIES = ['high GET /books', 'high POST /shiro', 'high POST /spring']
const createImplementation = (interfaceName: string, methodName: string): string =>
  `@Component class Own implements ${interfaceName} { @Override public void ${methodName}() { log("changed"); } }`

test.each<[string, string[], string[]]>([
  [
    'a Pageable resolver customizer',
    [createImplementation('PageableHandlerMethodArgumentResolverCustomizer', 'customize')],
    ['high GET /books'],
  ],
  ['an error view resolver', [createImplementation('ErrorViewResolver', 'resolveErrorView')], ALL_ENTRIES],
  [
    'a servlet request listener',
    [createImplementation('ServletRequestListener', 'requestInitialized')],
    ALL_ENTRIES,
  ],
  [
    'a Shiro credentials matcher',
    [
      createImplementation('CredentialsMatcher', 'doCredentialsMatch'),
      'class Realm extends AuthorizingRealm {}',
    ],
    ['high POST /shiro'],
  ],
  [
    'a BadCredentialsException handler',
    [
      '@RestControllerAdvice class Errors { @ExceptionHandler(BadCredentialsException.class) void bad() { log("changed"); } }',
    ],
    ['high POST /spring'],
  ],
  [
    "Sentinel's block handler",
    [
      `@RestController class Sales { @GetMapping("/sales") @SentinelResource(blockHandler = "busy") void sales() {}
        void busy(BlockException cause) { log("changed"); } }`,
    ],
    ['high GET /sales'],
  ],
  [
    'a WebSocket handshake interceptor',
    [
      createImplementation('HandshakeInterceptor', 'beforeHandshake'),
      'class Chat extends TextWebSocketHandler { @Override public void afterConnectionEstablished() {} @Override public void handleTextMessage() {} }',
    ],
    ['high Chat.afterConnectionEstablished'],
  ],
  [
    'a DGS field whose type is a generated constant',
    [
      '@DgsComponent class Shelf { @DgsData(parentType = DgsConstants.QUERY.TYPE_NAME, field = "books") void all() { log("changed"); } }',
    ],
    ['high Query.books'],
  ],
  [
    'a consumer that uses the RabbitMQ Java client',
    [
      'import com.rabbitmq.client.Channel; class Worker { void listen(Channel channel) { channel.basicConsume("orders", (tag, body) -> log("changed")); } }',
    ],
    ['high orders'],
  ],
])('%s reaches the entries that invoke it', (_, sources, expected) =>
  expectImpact(
    createJavaFiles('', createBootApplication('App'), API_SOURCE, ...sources),
    editText('changed'),
    expected,
  ),
)

test('a Feign client path may start with an externally configured context path', () =>
  expectImpact(
    {
      'stock/pom.xml': createPom('stock'),
      'stock/src/main/resources/application.properties': 'spring.application.name=stock',
      ...createJavaFiles(
        'stock/',
        createBootApplication('Stock', 'stock'),
        'package stock; @RestController class Counts { @GetMapping("/counts") void counts() { log("changed"); } }',
      ),
      'shop/pom.xml': createPom('shop'),
      ...createJavaFiles(
        'shop/',
        createBootApplication('Shop'),
        'import org.springframework.cloud.openfeign.FeignClient; @FeignClient("stock") interface Remote { @GetMapping("/v1/counts") void counts(); }',
        '@RestController class Api { Remote remote; @GetMapping("/books") void books() { remote.counts(); } }',
      ),
    },
    editText('changed'),
    ['high GET /counts', 'confirm GET /books'],
  ))
