// src/languages/file-types.ts
var JS_EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts"];
var STYLE_EXTENSIONS = [".scss", ".sass", ".less", ".css", ".styl"];
var HTML_EXTENSIONS = [".html", ".htm"];
var SCRIPT_HOST_EXTENSIONS = [".vue", ".svelte", ...HTML_EXTENSIONS];
function createAlternation(literals) {
  return `(?:${literals.join("|").replaceAll(".", "\\.")})`;
}
function createExtensionPattern(extensions, flags) {
  return new RegExp(`${createAlternation(extensions)}$`, flags);
}
function createFileNamePattern(fileNames) {
  return new RegExp(`(?:^|/)${createAlternation(fileNames)}$`);
}
var JS_EXTENSION_SOURCE = createAlternation(JS_EXTENSIONS);
var JS_FILE_PATTERN = createExtensionPattern(JS_EXTENSIONS);
var NON_JSX_EXTENSIONS = JS_EXTENSIONS.filter((extension) => !extension.endsWith("x"));
var JSX_FILE_PATTERN = createExtensionPattern([".jsx", ".tsx"]);
var TYPE_DECLARATION_FILE_PATTERN = createExtensionPattern([".d.ts", ".d.mts", ".d.cts"]);
var HTML_FILE_PATTERN = createExtensionPattern(HTML_EXTENSIONS);
var LANGUAGE_FILE_PATTERNS = {
  js: createExtensionPattern([...JS_EXTENSIONS, ".vue"]),
  python: /\.pyi?$/,
  java: /\.java$/,
  template: /\.(?:html?|jinja2?|j2|txt|ftlh?|ejs|hbs|njk)$/,
  data: /\.(?:jsonc?|ya?ml|properties|toml|xml)$/,
  style: createExtensionPattern(STYLE_EXTENSIONS)
};
function isCodeLanguage(language) {
  return language === "js" || language === "python" || language === "java";
}
function isDataLanguage(language) {
  return language === "data";
}
var CODE_EXTENSIONS = [...JS_EXTENSIONS, ".vue", ".py", ".java"];
var NPM_MANIFEST = "package.json";
var MAVEN_MANIFEST = "pom.xml";
var PYPROJECT_MANIFEST = "pyproject.toml";
var GRADLE_MANIFESTS = ["build.gradle", "build.gradle.kts"];
var JAVA_MANIFESTS = [MAVEN_MANIFEST, ...GRADLE_MANIFESTS];
var PYTHON_MANIFESTS = [PYPROJECT_MANIFEST, "setup.py"];
var PYTHON_METADATA_FILES = [...PYTHON_MANIFESTS, "setup.cfg"];
var PYTHON_PROJECT_FILES = [...PYTHON_METADATA_FILES, "manage.py"];
var PACKAGE_MANIFESTS = [...PYTHON_MANIFESTS, ...JAVA_MANIFESTS, NPM_MANIFEST];
var DEPENDENCY_FILE_PATTERN = new RegExp(
  String.raw`(?:^|/)(?:${createAlternation([NPM_MANIFEST, PYPROJECT_MANIFEST, "Pipfile", ...JAVA_MANIFESTS])}|[^/]*requirements[^/]*\.txt|requirements/[^/]+\.txt|[^/]+\.versions\.toml)$`
);

export {
  JS_EXTENSIONS,
  STYLE_EXTENSIONS,
  HTML_EXTENSIONS,
  SCRIPT_HOST_EXTENSIONS,
  createAlternation,
  createExtensionPattern,
  createFileNamePattern,
  JS_EXTENSION_SOURCE,
  JS_FILE_PATTERN,
  NON_JSX_EXTENSIONS,
  JSX_FILE_PATTERN,
  TYPE_DECLARATION_FILE_PATTERN,
  HTML_FILE_PATTERN,
  LANGUAGE_FILE_PATTERNS,
  isCodeLanguage,
  isDataLanguage,
  CODE_EXTENSIONS,
  NPM_MANIFEST,
  MAVEN_MANIFEST,
  PYPROJECT_MANIFEST,
  GRADLE_MANIFESTS,
  JAVA_MANIFESTS,
  PYTHON_MANIFESTS,
  PYTHON_METADATA_FILES,
  PYTHON_PROJECT_FILES,
  PACKAGE_MANIFESTS,
  DEPENDENCY_FILE_PATTERN
};
