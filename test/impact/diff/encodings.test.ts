// The encoding and the line endings of a file do not affect the report.
import { describe, expect, test } from 'vitest'
import { computeReport, editFile } from '../../support/expect-impact.ts'

const FILES = {
  'package.json': '{\n  "dependencies": {\n    "express": "4.1.0"\n  }\n}\n',
  'requirements.txt': '# web\nflask==3.0.1\n',
  'pyproject.toml': '# build\n[project]\ndependencies = ["celery==5.1"]\n',
  'pom.xml': '<project>\n<properties>\n<boot.version>3.1</boot.version>\n</properties>\n</project>\n',
  'build.gradle': "// deps\ndependencies {\n  implementation 'a:b:1.1'\n}\n",
  'application.yml': '# app\nshop:\n  limit: 1\n',
  'application.properties': '# app\nshop.size=1\n',
  '.env.example': '# app\nSIZE=1\n',
  'limit.js': '// 限额\nexport function getLimit() {\n  return `a\nb` + 1\n}\n',
  'app.js': `// routes
import express from 'express'
import { getLimit } from './limit.js'
const app = express()
app.get('/limit', (req, res) => res.json(getLimit()))
`,
  'app.py': `# 价格
from flask import Flask, render_template
app = Flask(__name__)

@app.get('/price')
def get_price():
    return render_template('price.html', price=1)
`,
  'templates/price.html': '<!-- price -->\n<p>\n{{ price }} 1\n</p>\n',
  'Stock.java': `// stock
import org.springframework.web.bind.annotation.*;
@RestController
class Stock {
  @GetMapping("/stock")
  int getStock() { return 1; }
}
`,
  'Cart.vue':
    '<template>\n<p>{{ size }}</p>\n</template>\n<script setup>\n// cart\nconst size = 1\n</script>\n',
  'site.scss': '// site\na {\n  top: 1px;\n}\n',
  'schema.sql': '-- schema\nSELECT 1;\n',
}
const EDITED_FILES = Object.keys(FILES)
  .filter((file) => file !== 'app.js')
  .reduce((files, file) => editFile(file, '1', '2')(files), FILES)

const encodeUtf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')
const mapFiles = (files, encode) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [file, encode(text)]))

describe.each([
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  [
    'mixed line endings',
    (text) => text.replace(/\n/g, (_, offset) => ['\r', '\r\n'][offset % 2]).replace(/\r\n?/, '\n'),
  ],
  ['UTF-8 with a BOM', (text) => `\uFEFF${text}`],
  ['UTF-16 LE with CRLF', (text) => encodeUtf16(text.replaceAll('\n', '\r\n'))],
  ['UTF-16 BE', (text) => encodeUtf16(text).swap16()],
])('%s', (_, encode) => {
  test('produces the same report as UTF-8 with LF, whether one or both versions use it', async () => {
    const expected = await computeReport(FILES, () => EDITED_FILES)
    expect(expected.entries.map(({ trigger }) => trigger)).toEqual(
      expect.arrayContaining(['GET /limit', 'GET /price', 'GET /stock']),
    )
    expect(await computeReport(mapFiles(FILES, encode), () => mapFiles(EDITED_FILES, encode))).toEqual(
      expected,
    )
    const convertedFiles = { ...mapFiles(EDITED_FILES, encode), 'app.js': FILES['app.js'] }
    expect(await computeReport(FILES, () => convertedFiles)).toEqual(expected)
  })

  test('a conversion without other edits is not reported as a change', async () => {
    const files = {
      ...FILES,
      'broken.py': 'def f(:\n  pass\n',
      'migrations/0001_init.sql': 'SELECT 1;\n-- end\n',
    }
    const report = await computeReport(files, () => mapFiles(files, encode))
    expect(report).toMatchObject({ changes: [], entries: [], unanalysed: [], beforeYouTest: [] })
    expect(report.ignored.map(({ reason }) => reason)).toEqual(Object.keys(files).map(() => 'formatting'))
  })
})

test('an edit inside a GBK string is a change in a file with CR line endings', async () => {
  const encode = (text) => Buffer.from(`# gbk\rdef get_text():\r    return "${text}"\r`, 'latin1')
  const report = await computeReport({ 'a.py': encode('\xb3\xc9\xb9\xa6') }, () => ({
    'a.py': encode('\xca\xa7\xb0\xdc'),
  }))
  expect(report.changes.map(({ symbol }) => symbol)).toEqual(['get_text'])
})
