import { test } from 'vitest'
import { editFile, expectImpact } from '../../support/expect-impact.ts'

const siteFiles = {
  'index.html': `<html><link rel="stylesheet" href="site.css"><h1>Shop</h1>
    <button onclick="save()">Save</button><button onclick="clear(1)">Clear</button>
    <script src="shop.js"></script><script>function clear() { return 'clear' }</script></html>`,
  'site.css': "@import 'colours.css';",
  'colours.css': 'h1 { color: red }',
  'shop.js': `function save() { return 'save' }
    function search() { return 'search' }
    function open() { return 'open' }
    document.querySelector('#query').addEventListener('input', search)
    $('.menu').on('click', () => open())`,
}

test('inline handlers resolve to functions in the page and in its scripts', async () => {
  await expectImpact(siteFiles, editFile('shop.js', "'save'", "'keep'"), ['high click "Save" in index.html'])
  await expectImpact(siteFiles, editFile('index.html', "'clear'", "'wipe'"), [
    'high click "Clear" in index.html',
  ])
})

test('event listeners are labelled with their selector', async () => {
  await expectImpact(siteFiles, editFile('shop.js', "'search'", "'find'"), ['high input #query in shop'])
  await expectImpact(siteFiles, editFile('shop.js', "'open'", "'show'"), ['high click .menu in shop'])
})

test('markup and imported styles reach the page', async () => {
  await expectImpact(siteFiles, editFile('index.html', 'Shop', 'Store'), ['high page index.html'])
  await expectImpact(siteFiles, editFile('colours.css', 'red', 'blue'), ['high page index.html'])
})
