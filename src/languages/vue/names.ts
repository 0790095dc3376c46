// Converts the names of components, directives, props and events between script and template casing.

export function toCamelCase(name: string): string {
  return name.replace(/[-_](\w)/g, (_, letter: string) => letter.toUpperCase())
}

export function toPascalCase(name: string): string {
  return toCamelCase(name).replace(/^\w/, (letter) => letter.toUpperCase())
}

export function toKebabCase(name: string): string {
  return name.replace(/\B[A-Z]/g, '-$&').toLowerCase()
}

const NATIVE_TAGS = new Set(
  `a abbr address area article aside audio b base blockquote body br button canvas caption circle cite code col
  component data dd del details dfn dialog div dl dt em embed fieldset figure filter footer form g head header hr html
  i iframe image img input ins kbd label legend li line link main map mark mask menu meta meter nav object ol option
  output p path pattern picture polygon pre progress q rect s section select slot small source span strong style sub
  summary sup svg switch symbol table tbody td template text textarea tfoot th thead time title tr track transition u
  ul use var video view`.split(/\s+/),
)

/** Whether `tag` is a native element. `<button>` is native even if a `Button` is imported. */
export function isNativeTag(tag: string): boolean {
  return NATIVE_TAGS.has(tag)
}
