import { describe, test } from 'vitest'
import { editText, expectImpact } from '../../../support/expect-impact.ts'
import { createJavaFiles } from '../../../support/java-fixtures.ts'

const CONSTRAINT_IMPORTS =
  'import jakarta.validation.constraints.*; import jakarta.validation.constraints.Size;'
const sources = [
  `${CONSTRAINT_IMPORTS} @Entity class Book { @Column(name = "heading") @Size(max = 140) private String title = "untitled";
    public String getTitle() { return title; } }`,
  `import org.springframework.data.jpa.repository.JpaRepository; interface Books extends JpaRepository<Book, Long> {}`,
  `@RestController class Api { Books books;
    @PostMapping("/checked") void checked(@Valid @RequestBody Book book) {}
    @PostMapping("/saved") void saved() { books.save(new Book()); }
    @PostMapping("/read") String read(@RequestBody Book book) { return book.getTitle(); } }`,
]

describe('a field constraint', () => {
  const shopFiles = createJavaFiles('', ...sources)
  const validatingEntries = ['high POST /checked', 'high POST /saved']

  test('reaches the routes that validate or save its class, not those that read the field', () =>
    expectImpact(shopFiles, editText('max = 140', 'max = 141'), validatingEntries))

  test('reaches the same routes when it is removed', () =>
    expectImpact(shopFiles, editText('@Size(max = 140)', ''), validatingEntries))

  test("also reaches the field's readers when the initializer changes too", () =>
    expectImpact(
      shopFiles,
      editText('140) private String title = "untitled"', '141) private String title = ""'),
      ['high POST /checked', 'high POST /read'],
    ))

  test('reaches every user of the class, as a guess, if a method validates arbitrary objects', () =>
    expectImpact(
      createJavaFiles(
        '',
        ...sources,
        'import jakarta.validation.Validator; class Checks { static Validator validator; static void check(Object any) { validator.validate(any); } }',
      ),
      editText('max = 140', 'max = 141'),
      [...validatingEntries, 'confirm POST /read'],
    ))
})
