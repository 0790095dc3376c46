// The standard HTTP methods. Each plugin derives its framework's method names from this list.

export const HTTP_METHODS: readonly string[] = ['get', 'post', 'put', 'patch', 'delete', 'head', 'options']

export interface HttpMethodSelection {
  /** Lowercase names that the framework uses like an HTTP method, such as `all`. */
  readonly add?: readonly string[]
  /** The standard methods to omit. */
  readonly omit?: readonly ('head' | 'options')[]
  /** The casing of the returned names: `upper` gives `GET`, and `pascal` gives `Get`. The default is lowercase. */
  readonly casing?: 'upper' | 'pascal'
}

/**
 * Returns the `HTTP_METHODS` that are not in `omit`, followed by the names in `add`. Converts every name to
 * `casing`.
 */
export function selectHttpMethods({ add = [], omit = [], casing }: HttpMethodSelection): string[] {
  const omittedMethods = new Set<string>(omit)
  const methods = [...HTTP_METHODS.filter((method) => !omittedMethods.has(method)), ...add]
  if (casing === 'upper') return methods.map((method) => method.toUpperCase())
  if (casing === 'pascal') return methods.map((method) => method.charAt(0).toUpperCase() + method.slice(1))
  return methods
}

/** Returns a regular expression source that captures one of the methods in `selection`. */
export function createHttpMethodGroup(selection: HttpMethodSelection): string {
  return `(${selectHttpMethods(selection).join('|')})`
}
