import { test } from 'vitest'
import { editText, expectImpact } from '../../../support/expect-impact.ts'
import { createJavaFiles } from '../../../support/java-fixtures.ts'

const shopFiles = {
  'src/main/resources/templates/login.html': '<p>Enter</p>',
  'src/main/resources/templates/terms.html': '<p>Rules</p>',
  'src/main/resources/templates/parts/menu.html': '<p>Browse</p>',
  'src/main/resources/templates/home.html': `<nav th:replace="/parts/menu :: top"></nav>
    <a th:href="@{/login}">login</a> <a th:href="@{/terms.html}">terms</a>`,
  ...createJavaFiles(
    '',
    `@Configuration class Pages implements WebMvcConfigurer { public void addViewControllers(ViewControllerRegistry all) {
      all.addViewController("/").setViewName("home");
      all.addViewController("/signin").setViewName("login");
      all.addViewController("/terms.html"); } }`,
  ),
}

test.each([
  ['Enter', ['high GET /signin']],
  ['Rules', ['high GET /terms.html']],
  ['Browse', ['high GET /']],
])(
  'the template containing %s reaches the routes that render it, not those that link to it',
  (text, expected) => expectImpact(shopFiles, editText(text), expected),
)

const siteFiles = {
  'src/main/resources/templates/index.html': `<header th:fragment="top(title)">Welcome <b th:insert="::logo"></b></header>
    <main>Latest <i th:fragment="logo">Brand</i></main>
    <nav th:fragment="pager">Onward <script>let pageSize = 1</script></nav>`,
  'src/main/resources/templates/about.html': `<div th:replace="index :: top('a')"></div>`,
  'src/main/resources/templates/search.html': '<div th:replace="~{index::pager}"></div>',
  'src/main/resources/templates/print.html': '<div th:replace="~{index :: #body}"></div>',
  ...createJavaFiles(
    '',
    `@Controller class Site {
      @GetMapping("/") String root() { return "forward:/index"; }
      @GetMapping("/index") String index() { return "index"; }
      @GetMapping("/more") String more() { return "index :: pager"; }
      @GetMapping("/about") String about() { return "about"; }
      @GetMapping("/search") String search() { return "search"; }
      @GetMapping("/print") String print() { return "print"; } }`,
  ),
}

test.each([
  ['Latest', ['/', '/index', '/print']],
  ['Welcome', ['/', '/about', '/index', '/print']],
  ['Onward', ['/', '/index', '/more', '/print', '/search']],
  ['pageSize', ['/', '/index', '/more', '/print', '/search']],
])('the fragment containing %s reaches the pages that include that fragment', (text, paths) =>
  expectImpact(
    siteFiles,
    editText(text),
    paths.map((path) => `high GET ${path}`),
  ),
)

test('a fragment reaches pages through another fragment in the same file', () =>
  expectImpact(siteFiles, editText('Brand'), [
    'high GET /',
    'medium GET /about',
    'high GET /index',
    'high GET /print',
  ]))

test('a template reaches a handler with a matching computed view name, as a guess', () =>
  expectImpact(
    {
      'src/main/resources/templates/help/returns.html': '<p>Within a month</p>',
      ...createJavaFiles(
        '',
        `@Controller class Help {
          @GetMapping("/help/{page}") String help(String page) { return "help/" + page; }
          @GetMapping("/news/{page}") String news(String page) { return "news/" + page; } }`,
      ),
    },
    editText('Within'),
    ['confirm GET /help/{page}'],
  ))

test('a bean method reaches the templates that call it by bean name', () =>
  expectImpact(
    {
      'src/main/resources/templates/cart.html': '<p th:text="${@money.format(total)}"></p>',
      ...createJavaFiles(
        '',
        '@Service("money") class Amounts { public String format(int total) { return of("in euros"); } }',
        '@Controller class Carts { @GetMapping("/cart") String cart() { return "cart"; } }',
      ),
    },
    editText('in euros'),
    ['high GET /cart'],
  ))

test('an interceptor on paths without a controller is itself an entry', () =>
  expectImpact(
    createJavaFiles(
      '',
      'class Files implements HandlerInterceptor { public boolean preHandle() { return send("from disk"); } }',
      `import org.springframework.web.servlet.config.annotation.*; @Configuration class Web implements WebMvcConfigurer {
        public void addInterceptors(InterceptorRegistry all) { all.addInterceptor(new Files()).addPathPatterns("/images/**"); } }`,
      '@RestController class Api { @GetMapping("/books") void books() {} }',
    ),
    editText('from disk'),
    ['high ANY /images/**'],
  ))

test('a method with parameters is not resolved as a template property', () =>
  expectImpact(
    {
      'src/main/resources/templates/home.html': '<p th:text="${directory.user}"></p>',
      ...createJavaFiles(
        '',
        '@Service class Directory { public Object getUser(String code) { return find("by code"); } }',
        `@Controller class Site { Directory directory;
          @GetMapping("/") String home() { return "home"; }
          @GetMapping("/callback") void callback() { directory.getUser("a"); } }`,
      ),
    },
    editText('by code'),
    ['high GET /callback'],
  ))

test('a route path is not resolved as a template name', () =>
  expectImpact(
    {
      ...createJavaFiles(
        '',
        `@Controller class Pages { @GetMapping("/shop") String shop() { return "shop/index"; }
          @GetMapping({"/admin", "/index.html"}) String admin() { return "admin/index"; } }`,
      ),
      'src/main/resources/templates/shop/index.html': '<p th:text="${offers}"></p>',
      'src/main/resources/templates/admin/index.html': '<p th:text="${sales}"></p>',
    },
    editText('offers'),
    ['high GET /shop'],
  ))
