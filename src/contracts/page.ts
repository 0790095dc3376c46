// Constants shared by the plugin and its page.

export const PACKAGE_NAME = 'dsh-plugin-impact-debug'

/** The page posts JSON to `PAGE_ROUTE_PREFIX/NAME`. An error response has the body `{ error }`. */
export const PAGE_ROUTE_PREFIX = '/dsh-impact-debug'

/**
 * The name of the request header that carries the page's language. DSH does not otherwise expose the language to
 * a plugin's server code.
 */
export const LANG_HEADER = 'x-dsh-impact-lang'
