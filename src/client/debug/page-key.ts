// Provides a random key that identifies this browser. The plugin uses the key to verify that a verdict comes from
// this browser.

const STORAGE_KEY = 'dsh-impact-debug.page-key'

function loadPageKey(): string {
  // Uses `getRandomValues`, since `randomUUID` is unavailable on a page that is served over plain HTTP from
  // another machine.
  const newKey = crypto.getRandomValues(new Uint32Array(4)).join('-').padEnd(16, '0')
  try {
    localStorage.setItem(STORAGE_KEY, localStorage.getItem(STORAGE_KEY) ?? newKey)
    return localStorage.getItem(STORAGE_KEY)!
  } catch {
    // If `localStorage` is blocked, the key is valid until the page reloads.
    return newKey
  }
}

export const PAGE_KEY = loadPageKey()
