import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { load } from '../../../src/languages/markup/extract.ts'
import { createSource } from '../../../src/languages/source.ts'
import { collectIdentifiers } from '../../../src/languages/visitors.ts'
import { load as loadVue } from '../../../src/languages/vue/extract.ts'

const [extractHtml, extractVue] = [await load(), await loadVue()]
const extractFacts = (text: string | Buffer, file = 'a.html') =>
  (file.endsWith('.vue') ? extractVue : extractHtml)(createSource(file, Buffer.from(text)))
const listHashes = (text: string | Buffer, file?: string) =>
  extractFacts(text, file).symbols.map(({ hash }) => hash)

test('the hash ignores comments, formatting and quote style', () =>
  expect(listHashes("<p class='a b'>one two</p>")).toEqual(
    listHashes('<!-- x -->{# y #}\r\n<p\n class="a  b"\n>\n one\n two\n</p>'),
  ))

test.each([
  ['{% if a %}</div>{% endif %}', '{% if a %}{% endif %}'],
  ['<p {% if a %}hidden{% endif %}>', '<p {% if b %}hidden{% endif %}>'],
  ['<script>let a = {{ one }}</script>', '<script>let a = {{ two }}</script>'],
  ['<script>let = = 1</script>', '<script>let = = 2</script>'],
  ['<!-- {% include "a" %} -->', '<!-- {% include "b" %} -->'],
])('%s and %s have different hashes', (left, right) =>
  expect(listHashes(left)).not.toEqual(listHashes(right)),
)

test('detects a change in text that is not UTF-8', () => {
  const createPageSource = (byte: number) =>
    Buffer.concat([Buffer.from('<template><p>'), Buffer.from([0xb1, byte]), Buffer.from('</p></template>')])
  expect(listHashes(createPageSource(0xa3), 'a.vue')).not.toEqual(listHashes(createPageSource(0xa4), 'a.vue'))
})

test('collects the identifiers of Jinja and Thymeleaf expressions', () => {
  const identifiers = collectIdentifiers(
    extractFacts(
      '<p th:object="${owner}" th:text="*{firstName}" th:replace="~{parts/menu :: top}">{{ price | money }}</p>',
    ),
  )
  expect([...identifiers]).toEqual(expect.arrayContaining(['owner', 'firstName', 'menu', 'money']))
})

test("reports a syntax error in a component's script with the line number of the file", () =>
  expect(
    extractFacts('<template>\n<p />\n</template>\n<script>\nconst = 1\n</script>', 'a.vue').syntaxErrorLine,
  ).toBe(5))

test('symbol line ranges are within the file for any sequence of markup fragments', async () => {
  const fragments = [
    '<template>',
    '</template>',
    '<script>',
    '</script>',
    '<p ',
    '>',
    '/>',
    '@click="a(',
    '(click)="',
    'onclick=',
    '"',
    '{{',
    '}}',
    '|',
    '\n',
    'v-for="a in',
    '<!--',
    '<style>',
    ':a',
  ]
  await fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...fragments), { maxLength: 14 }),
      fc.constantFrom('a.vue', 'a.html'),
      (selectedFragments, file) => {
        const text = selectedFragments.join('')
        for (const { start, end } of extractFacts(text, file).symbols) {
          expect(start).toBeGreaterThan(0)
          expect(Math.max(start, end)).toBeLessThanOrEqual(text.split('\n').length)
        }
      },
    ),
    { seed: 1, numRuns: 500 },
  )
})
