import { test } from 'vitest'
import { editText, expectImpact } from '../../../support/expect-impact.ts'
import { createJavaFiles } from '../../../support/java-fixtures.ts'

const shopFiles = createJavaFiles(
  '',
  'class Book { String title; Money price; public String getTitle() { return trim("titled"); } }',
  'class Card { String title; Long price; String age; }',
  'class Money {}',
  'class Tag { String name; }',
  'class Chip { String name; }',
  'class Prices { public Long cents(Money money) { return of("in cents"); } }',
  'interface Both<E, D> { D toDto(E entity); }',
  'import org.mapstruct.Mapper; @Mapper interface Tags extends Both<Tag, Chip> { @AfterMapping default void tidy(Tag tag) { log("tidied"); } }',
  `import org.mapstruct.Mapper; @Mapper(uses = Prices.class) interface Books extends Both<Book, Card> {
    @Mapping(target = "age", expression = "java(ageOf(book))") Card card(Book book);
    List<Card> cards(List<Book> books);
    Book parse(Card card);
    default String ageOf(Book book) { return since("printed"); } }`,
  `@RestController class Api { Books books; Tags tags;
    @GetMapping("/one") void one() { books.card(null); }
    @GetMapping("/all") void all() { books.cards(null); }
    @GetMapping("/tag") void tag() { tags.toDto(null); }
    @PostMapping("/new") void add() { books.parse(null); } }`,
)

test.each([
  ['printed', ['high GET /one', 'high GET /all']],
  ['in cents', ['high GET /one', 'high GET /all']],
  ['titled', ['high GET /one', 'high GET /all']],
  ['tidied', ['high GET /tag']],
])('editing %s reaches the callers of the mappings that use it', (text, expected) =>
  expectImpact(shopFiles, editText(text), expected),
)
