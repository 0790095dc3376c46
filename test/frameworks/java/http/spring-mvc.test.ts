import { describe, test } from 'vitest'
import { editText, expectImpact } from '../../../support/expect-impact.ts'
import { createBootApplication, createJavaFiles, createPom } from '../../../support/java-fixtures.ts'

describe('route paths', () => {
  const shopFiles = {
    'src/main/resources/application.yml': `spring.profiles.active: dev
server.servlet.context-path: /unused
api: { root: /v1 }
spring.datasource.url: "jdbc:a"
---
spring.config.activate.on-profile: dev
server: { servlet: { contextPath: /shop } }`,
    'src/main/resources/openapi.yaml': 'paths: { "/pets/{id}": { delete: { operationId: deletePet } } }',
    ...createJavaFiles(
      '',
      createBootApplication('App'),
      'class Paths { static final String ORDERS = "/orders"; }',
      '@Retention(RUNTIME) @RequestMapping(method = RequestMethod.PUT) @interface OpenPut { String[] value(); }',
      `@RestController @RequestMapping("\${api.root}" + Paths.ORDERS) class Orders {
        @GetMapping({"", "/{id:\\\\d+}"}) Object read() { return "read"; }
        @RequestMapping(path = "sync", method = {RequestMethod.POST, PATCH}) void sync() { log("sync it"); }
        @RequestMapping("/any/") void any() { log("any"); }
        @OpenPut("/open") void open() { log("open"); } }`,
      '@RequestMapping("/users") interface UserApi { @PostMapping("/new") void add(@RequestBody String name); }',
      '@RestController class Users implements UserApi { @Override public void add(String name) { log("add"); } }',
      `abstract class Crud<T> { @GetMapping("/all") Object all() { return load("all"); } abstract Object load(String s); }`,
      '@RestController @RequestMapping("/tags") class Tags extends Crud<String> { Object load(String s) { return "tags"; } }',
      '@RestController @RequestMapping("/notes") class Notes extends Crud<String> { Object load(String s) { return "notes"; } }',
      'import shop.made.PetsApi; @RestController class Pets implements PetsApi { @Override public void deletePet(int id) { log("pet"); } }',
    ),
  }
  test.each([
    ['"read"', ['high GET /shop/v1/orders', 'high GET /shop/v1/orders/{id}']],
    ['"sync it"', ['high POST /shop/v1/orders/sync', 'high PATCH /shop/v1/orders/sync']],
    ['"any"', ['high ANY /shop/v1/orders/any/']],
    ['"open"', ['high PUT /shop/v1/orders/open']],
    ['"add"', ['high POST /shop/users/new']],
    ['"/new"', ['high POST /shop/users/new (removed)', 'high POST /shop/users/new2 (added)']],
    ['"all"', ['high GET /shop/tags/all', 'high GET /shop/notes/all']],
    ['"tags"', ['high GET /shop/tags/all']],
    ['"pet"', ['high DELETE /shop/pets/{id}']],
    ['"jdbc:a"', ['high start-up App']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

describe('advice, interceptors, argument resolvers and converters', () => {
  const shopFiles = createJavaFiles(
    '',
    createBootApplication('App'),
    `@RestController class Orders {
      @ModelAttribute void common() { log("model"); }
      @InitBinder("order") void bind(WebDataBinder binder) { binder.addValidators(new OrderRules()); }
      @PostMapping("/orders") void add(@Valid Order order) { throw new SoldOut(); }
      @GetMapping("/orders/open") Object open(@Current User user) { return null; } }`,
    '@Controller class Pages { @GetMapping("/home") String home(Money price) { return "home"; } }',
    'class Order {}',
    'class Money {}',
    'class SoldOut extends RuntimeException {}',
    'import org.springframework.validation.Validator; class OrderRules implements Validator { public void validate(Object o, Errors e) { log("rules"); } }',
    `@RestControllerAdvice class Failures {
      @ExceptionHandler(SoldOut.class) Object soldOut() { return "sold out"; }
      @ExceptionHandler Object invalid(MethodArgumentNotValidException e) { return "invalid"; }
      @ExceptionHandler(Exception.class) Object other() { return "other"; } }`,
    '@ControllerAdvice(assignableTypes = Pages.class) class Menus { @ModelAttribute Object menu() { return "menu"; } }',
    '@ControllerAdvice class Wrap implements ResponseBodyAdvice<Object> { @Override public Object beforeBodyWrite() { return "wrap"; } }',
    'class Login implements HandlerInterceptor { @Override public boolean preHandle() { return is("login"); } }',
    `class Users implements HandlerMethodArgumentResolver {
      public boolean supportsParameter(MethodParameter p) { return p.hasParameterAnnotation(Current.class); }
      public Object resolveArgument() { return "resolve"; } }`,
    'import org.springframework.core.convert.converter.Converter; @Component class ToMoney implements Converter<String, Money> { public Money convert(String s) { return of("convert"); } }',
    `@Configuration class Web implements WebMvcConfigurer {
      @Override public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new Login()).addPathPatterns("/orders/**").excludePathPatterns("/*/open"); } }`,
  )
  const orderEntries = ['high POST /orders', 'high GET /orders/open']
  test.each([
    ['"model"', orderEntries],
    ['"rules"', ['high POST /orders']],
    ['"sold out"', ['high POST /orders']],
    ['"invalid"', ['high POST /orders']],
    ['"other"', [...orderEntries, 'high GET /home']],
    ['"menu"', ['high GET /home']],
    ['"wrap"', orderEntries],
    ['"login"', ['high POST /orders']],
    ['"resolve"', ['high GET /orders/open']],
    ['"convert"', ['high GET /home']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )

  test('a changed interceptor pattern reaches the route that it newly matches', () =>
    expectImpact(shopFiles, editText('"/*/open"'), orderEntries))
})

describe('filters in a build with two applications', () => {
  const createFilterSource = (name: string, annotations = ''): string =>
    `import org.springframework.web.filter.OncePerRequestFilter; ${annotations} class ${name} extends OncePerRequestFilter { @Override protected void doFilterInternal() { log("${name} runs"); } }`
  const projectFiles = {
    'core/pom.xml': createPom('core'),
    'admin/pom.xml': createPom('admin', 'core'),
    'store/pom.xml': createPom('store', 'core'),
    ...createJavaFiles(
      'core/',
      createFilterSource('Trace', '@Component'),
      createFilterSource('Token'),
      createFilterSource('Audit'),
    ),
    ...createJavaFiles(
      'admin/',
      createBootApplication('Admin'),
      `@RestController class Staff { AuthenticationManager manager;
        @GetMapping("/staff") @PreAuthorize("@rights.has('staff')") void list() {}
        @PostMapping("/login") void login() { manager.authenticate(null); } }`,
      '@Service("rights") class Permissions { public boolean has(String name) { return is("rights check"); } }',
      'import org.springframework.security.core.userdetails.UserDetailsService; @Service class Accounts implements UserDetailsService { @Override public Object loadUserByUsername(String n) { return "account"; } }',
      `import org.springframework.security.web.*; @Configuration class Security {
        @Bean SecurityFilterChain chain(HttpSecurity http) { return http.addFilterBefore(new Token(), Other.class).build(); }
        @Bean FilterRegistrationBean audit() { var bean = new FilterRegistrationBean(); bean.setFilter(new Audit()); bean.addUrlPatterns("/staff/*"); return bean; } }`,
    ),
    ...createJavaFiles(
      'store/',
      createBootApplication('Store', 'store'),
      'package store; @RestController class Goods { @GetMapping("/goods") void list() {} }',
      'package store; @WebServlet("/ping") class Ping extends HttpServlet { protected void doGet() { log("ping"); } }',
    ),
  }
  const adminEntries = ['high GET /staff', 'high POST /login']
  test.each([
    ['"Trace runs"', adminEntries],
    ['"Token runs"', adminEntries],
    ['"Audit runs"', ['high GET /staff']],
    ['"rights check"', ['high GET /staff']],
    ['"account"', ['high POST /login']],
    ['"ping"', ['high GET /ping']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(projectFiles, editText(text), expected),
  )
})

describe('router functions', () => {
  const shopFiles = createJavaFiles(
    '',
    `@Configuration class Routes { @Bean RouterFunction<ServerResponse> routes(Handlers h) {
      return route().path("/api", b -> b.GET("/a", h::a).nest(path("/v2"), inner(h)).filter(h::guard)).POST("/c", r -> ok("c")).build(); }
      RouterFunction<ServerResponse> inner(Handlers h) { return route(PUT("/b").and(accept(JSON)), h::b); } }`,
    'class Handlers { Object a(Object r) { return "a"; } Object b(Object r) { return "b"; } Object guard(Object r, Object n) { return "guard"; } }',
  )
  test.each([
    ['"a"', ['high GET /api/a']],
    ['"b"', ['high PUT /api/v2/b']],
    ['"c"', ['high POST /c']],
    ['"guard"', ['high GET /api/a', 'high PUT /api/v2/b']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

describe('views', () => {
  const shopFiles = {
    'src/main/resources/templates/cart/list.html':
      '<p th:replace="~{parts :: top}"></p><b th:text="#{cart.title}">cart</b>',
    'src/main/resources/templates/parts.html': '<i th:fragment="top">banner</i>',
    'src/main/resources/messages.properties': 'cart.title=Basket',
    ...createJavaFiles(
      '',
      '@Controller class Cart { @GetMapping("/cart") String list() { return "cart/list"; } @GetMapping("/x") void x() {} }',
    ),
  }
  test.each([
    ['>cart<', ['high GET /cart']],
    ['banner', ['high GET /cart']],
    ['Basket', ['high GET /cart']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

describe('Shiro', () => {
  const shopFiles = createJavaFiles(
    '',
    'class Captcha extends AccessControlFilter { @Override protected boolean isAccessAllowed() { return is("solved"); } }',
    'class Online extends AccessControlFilter { @Override protected boolean isAccessAllowed() { return is("is online"); } }',
    `class Users extends AuthorizingRealm { @Override protected Object doGetAuthenticationInfo() { return "who"; }
      @Override protected Object doGetAuthorizationInfo() { return "what"; } }`,
    `@Configuration class Chains { @Bean ShiroFilterFactoryBean shiro() {
      rules.put("/login", "anon,captcha"); rules.put("/**", "user,online");
      filters.put("captcha", new Captcha()); filters.put("online", new Online()); } }`,
    `import org.apache.shiro.SecurityUtils; @RestController class Desk {
      @PostMapping("/login") void login() { SecurityUtils.getSubject().login(null); }
      @GetMapping("/staff") @RequiresPermissions("staff") void staff() {} @GetMapping("/home") void home() {} }`,
  )
  test.each([
    ['"solved"', ['high POST /login']],
    ['"is online"', ['high GET /staff', 'high GET /home']],
    ['"who"', ['high POST /login']],
    ['"what"', ['high GET /staff']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

describe('a web application without Spring Boot', () => {
  const createMappingXml = (kind: string, name: string, urlPattern: string): string =>
    `<${kind}><${kind}-name>${name}</${kind}-name><${kind}-class>${name}</${kind}-class></${kind}>
    <${kind}-mapping><${kind}-name>${name}</${kind}-name><url-pattern>${urlPattern}</url-pattern></${kind}-mapping>`
  const shopFiles = {
    'src/main/webapp/WEB-INF/web.xml': `<web-app>${createMappingXml('filter', 'shop.Gate', '/admin/*')}${createMappingXml('servlet', 'shop.Files', '/files')}</web-app>`,
    'src/main/resources/mvc.xml': `<beans><mvc:interceptors><mvc:interceptor><mvc:mapping path="/cart/**"/><bean class="shop.Timer"/></mvc:interceptor></mvc:interceptors>
      <task:scheduled-tasks><task:scheduled ref="sweeper" method="sweep" cron="0 0 1 * * *"/></task:scheduled-tasks></beans>`,
    ...createJavaFiles(
      '',
      'class Gate implements Filter { public void doFilter() { log("gate"); } }',
      'import org.springframework.web.servlet.*; class Timer implements HandlerInterceptor { public boolean preHandle() { return is("timed"); } }',
      'class Files extends HttpServlet { protected void doPost() { log("upload"); } }',
      '@Component class Sweeper { public void sweep() { log("swept"); } }',
      '@Controller class Pages { @GetMapping("/admin/a") void a() {} @GetMapping("/cart") void b() {} }',
    ),
  }
  test.each([
    ['"gate"', ['high GET /admin/a']],
    ['"timed"', ['high GET /cart']],
    ['"upload"', ['high POST /files']],
    ['"swept"', ['high 0 0 1 * * *']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})
