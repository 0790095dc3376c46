import { describe, test } from 'vitest'
import { editText, expectImpact } from '../../../support/expect-impact.ts'
import { createBootApplication, createJavaFiles } from '../../../support/java-fixtures.ts'

describe('a class member reaches only the users of that member', () => {
  const shopFiles = createJavaFiles(
    '',
    `class Reply<T> { private Reply(T body, int code) { log("with a body"); } private Reply() {}
      static <T> Reply<T> of(T body) { return new Reply<>(body, 0); } static Reply<String> empty() { return new Reply<>(); } }`,
    `class Words { static final Words YES = new Words("agreed"); static final List<String> BANNED = new ArrayList<>();
      static { BANNED.add("rude"); } Words(String text) {} static Words other() { return new Words(""); }
      static void spare() { log("never called"); } }`,
    `enum Status { OPEN("still open"); Status(String text) {}
      static Status first() { return values()[0]; } static boolean isFault(int code) { return code > 499; } }`,
    `@RestController class Api {
      @GetMapping("/full") Reply<String> full() { return Reply.of(""); }
      @GetMapping("/empty") Reply<String> empty() { return Reply.empty(); }
      @GetMapping("/yes") void yes() { log(Words.YES); }
      @GetMapping("/other") void other() { Words.other(); }
      @GetMapping("/banned") void banned() { log(Words.BANNED); }
      @GetMapping("/first") void first() { Status.first(); }
      @GetMapping("/fault") void fault() { Status.isFault(500); } }`,
  )
  test.each([
    ['with a body', ['high GET /full']],
    ['agreed', ['high GET /yes']],
    ['rude', ['high GET /banned']],
    ['still open', ['high GET /first']],
    ['never called', []],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

test('a @JsonIgnore property does not make its type part of the response', () =>
  expectImpact(
    createJavaFiles(
      '',
      'class Author { public String getBio() { return "a life"; } }',
      'class Book { private Author author; @JsonIgnore public Author getAuthor() { return null; } }',
      `@RestController class Api { @GetMapping("/book") Book book() { return null; }
        @GetMapping("/author") Author author() { return null; } }`,
    ),
    editText('a life'),
    ['high GET /author'],
  ))

test('an overload with an incompatible return type is not resolved as the callee', () =>
  expectImpact(
    createJavaFiles(
      '',
      `class Shelf { Optional<Book> fill(Optional<Book> one) { return log("just one"); } List<Book> fill(List<Book> all) { return all; } }`,
      `@RestController class Api { Shelf shelf;
        @GetMapping("/one") Optional<Book> one() { return shelf.fill(find()); }
        @GetMapping("/all") List<Book> all() { return shelf.fill(find()); } }`,
    ),
    editText('just one'),
    ['high GET /one'],
  ))

test('an exception handler is not reached from code that only catches or type-checks the exception', () =>
  expectImpact(
    createJavaFiles(
      '',
      'class Sold extends RuntimeException {}',
      '@RestControllerAdvice class Errors { @ExceptionHandler(Sold.class) void sold() { log("too late"); } }',
      `@RestController class Api { @PostMapping("/buy") void buy() { throw new Sold(); }
        @PostMapping("/wait") void hold() { stock().orElseThrow(Sold::new); }
        @GetMapping("/why") boolean why() { return last() instanceof Sold; } }`,
    ),
    editText('too late'),
    ['high POST /buy', 'high POST /wait'],
  ))

test.each([
  ['META-INF/services/java.sql.Driver', 'shop.Plug # ours', 'java.sql.Driver'],
  ['application.yml', 'naming-strategy: shop.Plug', 'application.yml'],
  ['META-INF/spring.factories', 'org.Listener=\\\n  shop.Other,shop.Plug', 'spring.factories'],
  [
    'logback-spring.xml',
    '<configuration><appender class="shop.Plug"/></configuration>',
    'logback-spring.xml',
  ],
])('a class that is referenced only in %s is an entry', (path, text, expectedFileName) =>
  expectImpact(
    {
      ...createJavaFiles(
        '',
        'public class Plug extends Base { @Override protected void append() { log("plugged"); } }',
        createBootApplication('App'),
      ),
      [`src/main/resources/${path}`]: text,
    },
    editText('plugged'),
    [`high Plug in ${expectedFileName}`],
  ),
)

test('an uncalled transactional method does not reach the users of its class', () =>
  expectImpact(
    createJavaFiles(
      '',
      'interface Stock { void count(); void shrink(); }',
      '@Service class Shelves implements Stock { public void count() {} @Transactional public void shrink() { log("fewer"); } }',
      '@RestController class Api { Shelves shelves; @GetMapping("/count") void count() { shelves.count(); } }',
    ),
    editText('fewer'),
    [],
  ))
