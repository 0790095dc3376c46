import { describe, test } from 'vitest'
import { editText, expectImpact } from '../../../support/expect-impact.ts'
import { createBootApplication, createJavaFiles, createPom } from '../../../support/java-fixtures.ts'

describe('dependency injection and configuration properties', () => {
  const shopFiles = {
    'src/main/resources/application.yml':
      'pay:\n  max-amount: 100\n  bank: { url: "http://bank" }\nmail.from: noreply',
    ...createJavaFiles(
      '',
      createBootApplication('App'),
      'interface Pay { void pay(); }',
      '@Service @Primary class Card implements Pay { public void pay() { log("by card"); } }',
      '@Service("coins") class Cash implements Pay { Cash() { log("made"); } public void pay() { log("by cash"); } }',
      '@Data @ConfigurationProperties("pay") class Limits { private int maxAmount; private Bank bank; @Data static class Bank { private String url; } }',
      `@Configuration class Clients { @Bean RestTemplate fast() { return make("fast one"); } @Bean RestTemplate slow() { return make("slow one"); }
        @Bean Clock unused() { return make("clock"); } }`,
      `@RestController class Till { @Autowired Pay usual; @Resource(name = "coins") Pay other; @Autowired @Qualifier("slow") RestTemplate rest;
        Limits limits; @Value("\${mail.from:x}") String from;
        @PostMapping("/usual") void usual() { usual.pay(); limits.getMaxAmount(); }
        @PostMapping("/other") void other() { other.pay(); log(from); }
        @GetMapping("/bank") void bank() { rest.get(limits.getBank().getUrl()); } }`,
    ),
  }
  test.each([
    ['"by card"', ['high POST /usual']],
    ['"by cash"', ['high POST /other']],
    ['"made"', ['high POST /other']],
    ['"slow one"', ['high GET /bank']],
    ['"fast one"', ['high start-up App']],
    ['"clock"', ['high start-up App']],
    ['100', ['high POST /usual']],
    ['http://bank', ['high GET /bank']],
    ['noreply', ['high POST /other']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

describe('aspects and constraints', () => {
  const shopFiles = createJavaFiles(
    '',
    createBootApplication('App'),
    '@Retention(RUNTIME) @interface Audited {}',
    `@Aspect @Component class Watch {
      @Pointcut("execution(public * shop..*Service.save*(..)) && !within(shop.Tag*)") void saves() {}
      @Around("saves()") void time() { log("time"); }
      @AfterReturning(pointcut = "@annotation(audited)") void audit(Audited audited) { log("audit"); } }`,
    'interface OrderService { void saveOrder(); void load(); }',
    '@Service class Keeper implements OrderService { public void saveOrder() {} public void load() {} }',
    '@Service class TagService { public void saveTag() {} }',
    '@Retention(RUNTIME) @Constraint(validatedBy = PhoneCheck.class) @interface Phone {}',
    'class PhoneCheck implements ConstraintValidator<Phone, String> { public boolean isValid(String s, Object c) { return is("phone"); } }',
    'class Contact { @Phone String number; }',
    'class Order { @Valid Contact contact; @JsonSerialize(using = Mask.class) String card; }',
    'import com.fasterxml.jackson.databind.JsonSerializer; class Mask extends JsonSerializer<String> { @Override public void serialize() { log("mask"); } }',
    `@RestController class Orders { OrderService orders; TagService tags;
      @PostMapping("/orders") void add(@Valid @RequestBody Order order) { orders.saveOrder(); }
      @PostMapping("/drafts") void draft(@RequestBody Order order) { tags.saveTag(); }
      @GetMapping("/orders") @Audited Order find(@Phone String number) { orders.load(); } }`,
  )
  test.each([
    ['"time"', ['high POST /orders']],
    ['"audit"', ['high GET /orders']],
    ['"phone"', ['high POST /orders', 'high GET /orders']],
    ['"mask"', ['high GET /orders']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

describe('executables and libraries', () => {
  const projectFiles = {
    'text/pom.xml': createPom('text'),
    'tool/pom.xml': createPom('tool').replace('</project>', '<mainClass>shop.Tool</mainClass></project>'),
    ...createJavaFiles(
      'text/',
      'public class Slugs { public String of() { return clean(); } String clean() { return "clean"; } public void other() {} }',
    ),
    ...createJavaFiles(
      'tool/',
      'public class Tool { public static void main(String[] argv) { help(); } public static void help() { log("help"); } }',
    ),
  }
  test.each([
    ['"clean"', ['high Slugs.of']],
    ['"help"', ['high java Tool']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(projectFiles, editText(text), expected),
  )

  test('a CommandLineRunner reaches the startup entry', () =>
    expectImpact(
      createJavaFiles(
        '',
        createBootApplication('App'),
        '@Component class Seed implements CommandLineRunner { @Override public void run() { log("seed"); } }',
      ),
      editText('"seed"'),
      ['high start-up App'],
    ))
})

describe('two applications that share a module', () => {
  const createApplicationFiles = (name: string): Record<string, string> => ({
    [`${name}/pom.xml`]: createPom(name, 'core'),
    [`${name}/src/main/resources/application.yml`]: `token.secret: ${name}_secret`,
    ...createJavaFiles(
      `${name}/`,
      createBootApplication(`${name}App`),
      `@Service class ${name}Users implements Users { public void find() { log("${name} user"); } }`,
      `@RestController class ${name}Desk { Login login; @GetMapping("/${name}") void show() { login.check(); } }`,
    ),
  })
  const projectFiles = {
    'core/pom.xml': createPom('core'),
    ...createJavaFiles(
      'core/',
      'interface Users { void find(); }',
      '@Component class Login { Users users; @Value("${token.secret}") String secret; void check() { users.find(); log(secret, "shared"); } }',
    ),
    ...createApplicationFiles('admin'),
    ...createApplicationFiles('store'),
  }
  test.each([
    ['"shared"', ['high GET /admin', 'high GET /store']],
    ['"admin user"', ['high GET /admin']],
    ['admin_secret', ['medium GET /admin']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(projectFiles, editText(text), expected),
  )

  test('a remote service also reaches the other application, as a guess', () => {
    const remoteServiceFiles = createJavaFiles(
      'admin/',
      '@DubboService class adminUsers implements Users { public void find() { log("remote user"); } }',
    )
    return expectImpact({ ...projectFiles, ...remoteServiceFiles }, editText('"remote user"'), [
      'high Users.find',
      'high GET /admin',
      'confirm GET /store',
    ])
  })
})

test('a handler behind a shared dispatcher reaches the callers that pass its request type', () =>
  expectImpact(
    createJavaFiles(
      '',
      'interface Step<T> { void check(T request); }',
      'class Order {}',
      'class Refund {}',
      '@Component class Stock implements Step<Order> { public void check(Order order) { log("stocked"); } }',
      `@Component class Steps<T> { List<Step> steps;
        public void run(String mark, T request) { steps.forEach(each -> each.check(request)); } }`,
      `@RestController class Api { Steps steps;
        @PostMapping("/orders") void order(Order order) { steps.run("order", order); }
        @PostMapping("/refunds") void refund(Refund refund) { steps.run("refund", refund); }
        @PostMapping("/any") void any(Object request) { steps.run("any", request); } }`,
    ),
    editText('stocked'),
    ['high POST /any', 'high POST /orders'],
  ))

test("a lambda parameter's type is inferred from the collection's elements or a generic method's arguments", () =>
  expectImpact(
    createJavaFiles(
      '',
      'class Order { int total() { return sum("of order"); } }',
      'class Refund { int total() { return 0; } }',
      'class Pages { static <T, R> List<R> convert(List<T> all, Function<? super T, R> each) { return null; } }',
      `@RestController class Api { List<Order> orders; List<Refund> refunds;
        @GetMapping("/grouped") void grouped() { orders.stream().collect(Collectors.groupingBy(each -> each.total())); }
        @GetMapping("/paged") void paged() { Pages.convert(orders, each -> each.total()); }
        @GetMapping("/refunds") void refunds() { Pages.convert(refunds, each -> each.total()); } }`,
    ),
    editText('of order'),
    ['high GET /grouped', 'high GET /paged'],
  ))
