import { expect, test } from 'vitest'
import { editFile, editText, expectImpact } from '../../support/expect-impact.ts'
import { createJavaFiles } from '../../support/java-fixtures.ts'

const INT_OVERLOAD = 'int total(int count) { return count * 2; }'
const STRING_OVERLOAD = 'int total(String code) { return 7; }'
const shopFiles = createJavaFiles(
  '',
  'package shop.old; public class Tax { public static int of() { return 1; } }',
  'package shop.fresh; public class Tax { public static int of() { return 1; } }',
  `import java.util.List; import shop.old.Tax;\nclass Prices {\n${INT_OVERLOAD}\n${STRING_OVERLOAD}\nint taxed() { return Tax.of(); }\n}`,
  `@RestController class Desk { Prices prices;
    @GetMapping("/count") int count() { return prices.total(1); }
    @GetMapping("/code") int code() { return prices.total("a"); }
    @GetMapping("/taxed") int taxed() { return prices.taxed(); }
  }`,
)

test.each([
  [
    'a comment and formatting',
    INT_OVERLOAD,
    '/** Doubles. */ int total( int count )\r\n{\r\n  return count * 2; // twice\r\n}',
    [],
  ],
  [
    'the order of imports',
    'import java.util.List; import shop.old.Tax;',
    'import shop.old.Tax; import java.util.List;',
    [],
  ],
  ['a moved overload', `${INT_OVERLOAD}\n${STRING_OVERLOAD}`, `${STRING_OVERLOAD}\n${INT_OVERLOAD}`, []],
  ['one overload', 'return 7', 'return 8', ['high GET /code']],
  [
    'an annotation',
    'int taxed() { return Tax',
    '@Transactional int taxed() { return Tax',
    ['high GET /taxed'],
  ],
  ["an import's source", 'import shop.old.Tax', 'import shop.fresh.Tax', ['high GET /taxed']],
  [
    'a removed route',
    '@GetMapping("/count") int count() { return prices.total(1); }',
    '',
    ['high GET /count (removed)'],
  ],
])('%s', (_, oldText, newText, expected) => expectImpact(shopFiles, editText(oldText, newText), expected))

test('a renamed method reports its dangling caller', async () => {
  const report = await expectImpact(
    shopFiles,
    editText('int taxed() { return Tax', 'int gross() { return Tax'),
    ['high GET /taxed'],
  )
  expect(JSON.stringify(report.changes.find(({ status }) => status === 'deleted'))).toContain('Desk.taxed')
})

test('a method with a syntax error produces no deletions', async () => {
  const report = await expectImpact(
    shopFiles,
    editFile('src/main/java/shop/Prices.java', 'return 7; }', 'if (code { return'),
    ['high GET /code'],
    { warnings: [expect.stringContaining('Prices.java has a syntax error')] },
  )
  expect(report.changes.map(({ status }) => status)).toEqual(['modified'])
})
