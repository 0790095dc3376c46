import { describe, test } from 'vitest'
import { editText, expectImpact } from '../../../support/expect-impact.ts'
import { createBootApplication, createJavaFiles } from '../../../support/java-fixtures.ts'

const SPRING_SECURITY_IMPORT = 'import org.springframework.security.core.*;'

describe('login and logout', () => {
  const shopFiles = createJavaFiles(
    '',
    createBootApplication('App'),
    `${SPRING_SECURITY_IMPORT} @Configuration class Rules { Welcome welcome;
      @Bean SecurityFilterChain chain(HttpSecurity http) {
        http.formLogin(form -> form.loginPage("/signin").successHandler(welcome));
        http.logout().logoutUrl("/bye").logoutSuccessHandler((request, response, user) -> log("farewell"));
        return http.addFilter(new JsonLogin()).build(); } }`,
    '@Component class Welcome implements AuthenticationSuccessHandler { @Override public void onAuthenticationSuccess() { log("greeted"); } }',
    '@Service class Users implements UserDetailsService { public Account loadUserByUsername(String name) { return find("by name"); } }',
    `class JsonLogin extends UsernamePasswordAuthenticationFilter { JsonLogin() { setFilterProcessesUrl("/token");
      setAuthenticationFailureHandler((request, response, error) -> log("wrong password")); }
      @Override public Authentication attemptAuthentication() { return getAuthenticationManager().authenticate(read("as json")); } }`,
    `@RestController class Api {
      @GetMapping("/books") void books() {}
      @PreAuthorize("hasRole('A')") @GetMapping("/sales") void sales() {} }`,
    '@RestControllerAdvice class Errors { @ExceptionHandler(AccessDeniedException.class) void denied() { log("refused"); } }',
  )
  test.each([
    ['greeted', ['high POST /signin']],
    ['farewell', ['high ANY /bye']],
    ['as json', ['high POST /token']],
    ['wrong password', ['high POST /token']],
    ['by name', ['high POST /signin', 'high POST /token']],
    ['refused', ['high GET /sales']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

test('a Sa-Token permission provider reaches the routes that check permissions', () =>
  expectImpact(
    createJavaFiles(
      '',
      '@Component class Rights implements StpInterface { public List<String> getRoleList(Object id, String type) { return find("roles"); } }',
      `@RestController class Api {
        @GetMapping("/books") void books() {}
        @SaCheckRole("admin") @GetMapping("/sales") void sales() {}
        @GetMapping("/staff") void staff() { StpUtil.checkRole("boss"); } }`,
    ),
    editText('roles'),
    ['high GET /sales', 'high GET /staff'],
  ))

test('a handler that is injected by a third-party type resolves to the bean with the same name', () => {
  const shopFiles = createJavaFiles(
    '',
    createBootApplication('App'),
    `import org.springframework.security.web.AuthenticationSuccessHandler;
      @Configuration class Rules { @Autowired AuthenticationSuccessHandler welcome;
      @Bean SecurityFilterChain chain(HttpSecurity http) { return http.formLogin().successHandler(welcome).and().build(); } }`,
    '@Component class Welcome implements AuthenticationSuccessHandler { @Override public void onAuthenticationSuccess() { log("greeted"); } }',
  )
  return expectImpact(shopFiles, editText('greeted'), ['high POST /login'])
})

test.each([
  ['', '/oauth/token'],
  ['endpoints.pathMapping("/oauth/token", "/signin");', '/signin'],
])('the user lookup reaches the token endpoint of an authorization server %s', (mapping, path) =>
  expectImpact(
    createJavaFiles(
      '',
      createBootApplication('App'),
      `${SPRING_SECURITY_IMPORT} @Configuration @EnableAuthorizationServer class Server { void configure(Endpoints endpoints) { ${mapping} } }`,
      '@Service class Users implements UserDetailsService { public Account loadUserByUsername(String name) { return find("by name"); } }',
    ),
    editText('by name'),
    [`high POST ${path}`],
  ),
)

describe('code that may run for any request', () => {
  const apiSource = '@RestController class Api { @GetMapping("/books") void books() {} }'
  test.each([
    [
      'a Shiro session DAO',
      'import org.apache.shiro.session.mgt.eis.CachingSessionDAO; class Sessions extends CachingSessionDAO { @Override protected Session doReadSession(Serializable id) { return find("changed"); } }',
    ],
    [
      'a Shiro filter without a chain definition in the source',
      'import org.apache.shiro.web.filter.AccessControlFilter; class Gate extends AccessControlFilter { @Override protected boolean isAccessAllowed() { return find("changed"); } }',
    ],
    [
      'a token introspector',
      `${SPRING_SECURITY_IMPORT} @Component class Tokens implements OpaqueTokenIntrospector { @Override public Principal introspect(String token) { return find("changed"); } }`,
    ],
  ])('%s reaches every route', (_, source) =>
    expectImpact(createJavaFiles('', createBootApplication('App'), apiSource, source), editText('changed'), [
      'high GET /books',
    ]),
  )

  test('the remember-me user lookup reaches every route, as a guess', () =>
    expectImpact(
      createJavaFiles(
        '',
        createBootApplication('App'),
        apiSource,
        `${SPRING_SECURITY_IMPORT} @Configuration class Rules { @Bean SecurityFilterChain chain(HttpSecurity http) { return http.rememberMe().and().build(); } }`,
        '@Service class Users implements UserDetailsService { public Account loadUserByUsername(String name) { return find("by name"); } }',
      ),
      editText('by name'),
      ['confirm GET /books'],
    ))
})
