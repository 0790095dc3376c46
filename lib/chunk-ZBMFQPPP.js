// src/languages/vue/names.ts
function toCamelCase(name) {
  return name.replace(/[-_](\w)/g, (_, letter) => letter.toUpperCase());
}
function toPascalCase(name) {
  return toCamelCase(name).replace(/^\w/, (letter) => letter.toUpperCase());
}
function toKebabCase(name) {
  return name.replace(/\B[A-Z]/g, "-$&").toLowerCase();
}
var NATIVE_TAGS = new Set(
  `a abbr address area article aside audio b base blockquote body br button canvas caption circle cite code col
  component data dd del details dfn dialog div dl dt em embed fieldset figure filter footer form g head header hr html
  i iframe image img input ins kbd label legend li line link main map mark mask menu meta meter nav object ol option
  output p path pattern picture polygon pre progress q rect s section select slot small source span strong style sub
  summary sup svg switch symbol table tbody td template text textarea tfoot th thead time title tr track transition u
  ul use var video view`.split(/\s+/)
);
function isNativeTag(tag) {
  return NATIVE_TAGS.has(tag);
}

export {
  toCamelCase,
  toPascalCase,
  toKebabCase,
  isNativeTag
};
