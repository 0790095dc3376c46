// Fixture programs that each contain one deliberate bug.

/** Bug: `saveNote` does not invalidate the cache. */
export const NOTES_SERVER = {
  'package.json': '{ "name": "notes", "type": "module" }\n',
  'server.js': `import { createServer } from 'node:http'
import { listNotes, saveNote } from './store.js'

const server = createServer((request, response) => {
  if (request.method === 'POST' && request.url === '/notes') saveNote('milk')
  response.end(JSON.stringify(listNotes()))
})
server.listen(0, '127.0.0.1', () => console.log(server.address().port))
`,
  'store.js': `const notes = []
let cache

export function saveNote(text) {
  notes.push(text)
}

export function listNotes() {
  cache ??= [...notes]
  return cache
}
`,
}

/**
 * Creates the files of a counter page, with `headHtml` in the `<head>` element. The deliberate bug is that `add`
 * receives the input value as a string and concatenates instead of adding.
 */
export const createCounterPage = (headHtml = '') => ({
  'index.html': `<!doctype html>
<head>
${headHtml}
</head>
<input value="2" /><button>Add</button><output></output>
<script src="app.js"></script>
`,
  'app.js': `function add(total, amount) {
  const sum = total + amount
  return sum
}
document.querySelector('button').onclick = () => {
  document.querySelector('output').textContent = add(1, document.querySelector('input').value)
}
`,
})

/** Bug: all carts share the mutable default argument `items`. */
export const PYTHON_CARTS = {
  'carts.py': `"""Shopping carts."""


def new_cart(item, items=[]):
    items.append(item)
    return items
`,
  'main.py': `from carts import new_cart

new_cart("tea")
print(new_cart("milk"))
`,
}

/** Bug: integer division truncates the result. */
export const JAVA_PRICES = {
  'Prices.java': `public class Prices {
    static double discounted(int price, int percent) {
        double share = percent / 100;
        return price * (1 - share);
    }

    public static void main(String[] arguments) {
        System.out.println(discounted(200, 25));
    }
}
`,
}
