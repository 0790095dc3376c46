import { describe, test } from 'vitest'
import { editText, expectImpact } from '../../../support/expect-impact.ts'
import { createJavaFiles, createPom } from '../../../support/java-fixtures.ts'

const createRouteMethod = (path: string, body: string): string =>
  `@GetMapping("/${path}") void ${path}() { ${body}; }`

describe('name resolution', () => {
  const shopFiles = createJavaFiles(
    '',
    'package shop.tax; public class Rates { public static int vat() { return of("vat"); } public static final String ZONE = "zone"; }',
    'package shop.tax; public class Table { public static class Row { public int sum() { return of("row"); } } }',
    'package shop.other; public class Table { public int sum() { return of("unrelated"); } }',
    'package shop.far; public class Far { public static void go() { log("far"); } }',
    'class Base { void run() { step(); } void step() {} } class Side extends Base { @Override void step() { log("side"); } }',
    'enum Size { BIG { int rank() { return of("big"); } }; int rank() { return 0; } }',
    '@Data @Builder class Item { @Column(name = "title") private String name; private int count; int cost() { return of("cost"); } }',
    'class Format { String show(int a) { return "number"; } String show(String a) { return "text"; } String show(Item a, Object... b) { return "item"; } }',
    `import shop.tax.*; import static shop.tax.Rates.vat; import static shop.tax.Rates.*;
    @RestController class Desk { List<Item> items; Format format; Base base;
      ${createRouteMethod('statics', 'vat(); log(ZONE)')}
      ${createRouteMethod('inner', 'new Table.Row().sum()')}
      ${createRouteMethod('qualified', 'shop.far.Far.go()')}
      ${createRouteMethod('side', 'new Side().run()')}
      ${createRouteMethod('rank', 'Size.BIG.rank()')}
      ${createRouteMethod('lambda', 'items.forEach(item -> item.cost())')}
      ${createRouteMethod('reference', 'items.stream().map(Item::cost)')}
      ${createRouteMethod('loop', 'for (var item : items) item.cost()')}
      ${createRouteMethod('getter', 'items.get(0).getName()')}
      ${createRouteMethod('builder', 'Item.builder().count(1).name("a").build()')}
      ${createRouteMethod('number', 'format.show(1)')}
      ${createRouteMethod('text', 'format.show("a" + 1)')}
      ${createRouteMethod('item', 'format.show(new Item(), 1, 2)')}
      ${createRouteMethod('anonymous', 'pool.submit(new Runnable() { public void run() { log("inside"); } })')} }`,
  )
  test.each([
    ['"vat"', ['statics']],
    ['"zone"', ['statics']],
    ['"row"', ['inner']],
    ['"unrelated"', []],
    ['"far"', ['qualified']],
    ['"side"', ['side']],
    ['"big"', ['rank']],
    ['"cost"', ['lambda', 'reference', 'loop']],
    ['"title"', ['getter', 'builder']],
    ['"number"', ['number']],
    ['"text"', ['text']],
    ['"item"', ['item']],
    ['"inside"', ['anonymous']],
  ])('editing %s reports the expected entries', (text, paths) =>
    expectImpact(
      shopFiles,
      editText(text),
      paths.map((path) => `high GET /${path}`),
    ),
  )
})

describe.each([
  [
    'Maven',
    {
      'a/pom.xml': createPom('a'),
      'b/pom.xml': createPom('b'),
      'mid/pom.xml': createPom('mid', 'b'),
      'app/pom.xml': createPom('app', 'mid'),
    },
  ],
  [
    'Gradle',
    {
      'a/build.gradle': '',
      'b/build.gradle': '',
      'mid/build.gradle': "api project(':b')",
      'app/build.gradle.kts': 'api(project(":mid"))',
    },
  ],
])('the same class name in two %s modules', (_, buildFiles) => {
  const projectFiles = {
    ...buildFiles,
    ...createJavaFiles('a/', 'class Clock { static int now() { return of("in a"); } }'),
    ...createJavaFiles('b/', 'class Clock { static int now() { return of("in b"); } }'),
    ...createJavaFiles('app/', `@RestController class Time { ${createRouteMethod('time', 'Clock.now()')} }`),
  }
  test('the class on the classpath reaches the route', () =>
    expectImpact(projectFiles, editText('"in b"'), ['high GET /time']))
  test('the class outside the classpath reaches no route', () =>
    expectImpact(projectFiles, editText('"in a"'), []))
})

describe('values that flow through third-party code', () => {
  const shopFiles = createJavaFiles(
    '',
    'interface UserMapper { @Select("picked") User pick(); }',
    '@Service class Users extends ServiceImpl<UserMapper, User> { void promote() { baseMapper.pick(); } }',
    '@Data class User { Address address; }',
    'class Address { String zip() { return "zip code"; } }',
    'enum Kind { A("first"); Kind(String label) {} static Kind parse() { return values()[0]; } }',
    '@Service class Cache { Map<String, Object> all; @PostConstruct void warm() { all.put("warm", 1); } Object get() { return all; } }',
    `@RestController class Desk { Users users; Optional<User> user; Cache cache;
      ${createRouteMethod('promote', 'users.promote()')}
      ${createRouteMethod('lambda', 'user.map(u -> u.getAddress()).ifPresent(a -> a.zip())')}
      ${createRouteMethod('reference', 'user.map(User::getAddress).get().zip()')}
      ${createRouteMethod('parse', 'Kind.parse()')}
      ${createRouteMethod('kinds', 'Kind.values()')}
      ${createRouteMethod('cached', 'cache.get()')} }`,
  )
  test.each([
    ['"picked"', ['high GET /promote']],
    ['"zip code"', ['high GET /lambda', 'high GET /reference']],
    ['"first"', ['high GET /parse', 'high GET /kinds']],
    ['"warm"', ['high GET /cached']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})
