import {
  forEachChild
} from "./chunk-AOZF4UIS.js";
import {
  NPM_MANIFEST
} from "./chunk-OWT4F2YT.js";

// src/languages/serialization.ts
var NEWLINE_BYTE = 10;
var QUOTE_BYTE = 34;
var LITERAL_PREFIX = '"text":"';
var tablesByFacts = /* @__PURE__ */ new WeakMap();
function getSymbolTable(facts) {
  let baseNames;
  return tablesByFacts.get(facts) ?? {
    getHeaders: () => facts.symbols,
    getSymbol: (index) => facts.symbols[index],
    getBaseNames: () => baseNames ??= collectBaseNames(facts.symbols)
  };
}
function collectBaseNames(symbols) {
  const names = /* @__PURE__ */ new Set();
  const visit = (expr) => {
    if (expr.kind === "name" || expr.kind === "member") names.add(expr.name);
    forEachChild(expr, visit);
  };
  for (const { baseTypes } of symbols) baseTypes?.forEach(visit);
  return [...names];
}
function serializeFacts({ symbols, ...metadata }) {
  const headers = symbols.map(({ name, kind, parent }) => [name, kind, parent]);
  return Buffer.from(
    `${[[metadata, collectBaseNames(symbols)], headers, ...symbols].map((line) => JSON.stringify(line)).join("\n")}
`
  );
}
function deserializeFacts(bytes) {
  const headersOffset = bytes.indexOf(NEWLINE_BYTE) + 1;
  const [metadata, baseNames] = JSON.parse(bytes.toString("utf8", 0, headersOffset));
  const table = createLazyTable(bytes, headersOffset, baseNames);
  let symbols;
  const facts = Object.defineProperty(metadata, "symbols", {
    enumerable: true,
    get: () => symbols ??= table.getHeaders().map((_, index) => table.getSymbol(index))
  });
  tablesByFacts.set(facts, table);
  return facts;
}
function createLazyTable(bytes, headersOffset, baseNames) {
  const symbols = [];
  const lineStarts = [bytes.indexOf(NEWLINE_BYTE, headersOffset) + 1];
  const getLineStart = (index) => {
    while (lineStarts.length <= index) lineStarts.push(bytes.indexOf(NEWLINE_BYTE, lineStarts.at(-1)) + 1);
    return lineStarts[index];
  };
  let headers;
  return {
    getHeaders: () => headers ??= JSON.parse(bytes.toString("utf8", headersOffset, lineStarts[0])).map((header) => ({ name: header[0], kind: header[1], parent: header[2] })),
    getSymbol: (index) => symbols[index] ??= JSON.parse(bytes.toString("utf8", getLineStart(index), getLineStart(index + 1))),
    getBaseNames: () => baseNames,
    findSymbolsContaining(text, mode) {
      const searchBytes = Buffer.from(JSON.stringify(text).slice(1, mode === "part" ? -1 : void 0));
      const isMatchAt = (offset) => mode === "part" || bytes[offset - 1] === QUOTE_BYTE && (mode === "whole" || bytes.toString("latin1", offset - LITERAL_PREFIX.length, offset) === LITERAL_PREFIX);
      const symbolIndexes = [];
      let index = 0;
      for (let offset = lineStarts[0]; (offset = bytes.indexOf(searchBytes, offset)) >= 0; ) {
        if (!isMatchAt(offset++)) continue;
        while (getLineStart(index + 1) < offset) index++;
        symbolIndexes.push(index);
        offset = getLineStart(++index);
      }
      return symbolIndexes;
    }
  };
}

// src/workspace/classification/noise.ts
import { createRequire } from "node:module";
var ASSET_FILE_PATTERN = /\.(?:png|jpe?g|gif|webp|avif|bmp|ico|icns|svg|tiff?|psd|sketch|fig|woff2?|ttf|otf|eot|mp[34]|webm|ogg|wav|flac|mov|avi|pdf)$/i;
var LOCK_FILE_PATTERN = /\/(?:package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb|go\.sum|gradle\.lockfile|[^/]+\.lock)$/;
var MINIFIED_FILE_PATTERN = /[.-]min\.(?:[cm]?js|css)$|\.(?:[cm]?[jt]s|css)\.map$/;
var DEPENDENCY_DIRECTORY_PATTERN = /\/(?:node_modules|bower_components|__pycache__|\.venv|site-packages|\.next|\.nuxt|\.output|\.svelte-kit|\.gradle|\.yarn|[^/]+\.egg-info)\//;
var COMPILED_FILE_PATTERN = /\.(?:pyc|class|tsbuildinfo)$|\/(?:target|build)\/(?:classes|test-classes|generated(?:-sources)?|libs)\/|\/coverage\/(?:lcov|coverage-final)/;
var OUTPUT_DIRECTORY_PATTERN = /^(.*?)\/(dist|build|out|lib)\/(.*)$/;
var GENERATED_FILE_PATTERN = /(?:[._](?:generated|gen|pb)\.\w+|_pb2(?:_grpc)?\.pyi?|_pb\.(?:js|d\.ts))$|\/__generated__\//;
var GENERATED_HEADER_PATTERN = /^\s*(?:\/\/|\/?\*|#|<!--).*(?:@generated\b|\b(?:auto-?)?generated\b.*\bdo not (?:edit|modify)\b|\bdo not (?:edit|modify)\b.*\bgenerated\b|\bthis file (?:is|was) (?:auto-?|automatically )generated\b)/im;
var DOCUMENTATION_FILE_PATTERN = /\.(?:md|markdown|rst|adoc|docx?)$|\/(?:LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUTORS|CHANGELOG|CHANGES|README)(?:-[\w.]+|\.txt)?$/;
var DOCUMENTATION_DIRECTORY_PATTERN = /^\/docs?\/(?!.*(?:requirements|constraints)).*\.(?:txt|mdx|html|css|drawio|puml)$/;
var RUNTIME_TEXT_DIRECTORY_PATTERN = /\/(?:templates?|prompts?|src\/main\/resources)\//;
var MAX_HEADER_LENGTH = 600;
var MINIFIED_LINE_LENGTH_THRESHOLD = 500;
function findNoiseReason(file, config, snapshot) {
  if (matchesAnyGlob(config.include, file)) return void 0;
  if (matchesAnyGlob(config.ignore, file)) return "config";
  if (snapshot.isTest(file)) return "test";
  const path = `/${file}`;
  if (ASSET_FILE_PATTERN.test(path)) return "asset";
  if (LOCK_FILE_PATTERN.test(path)) return "lock";
  if (MINIFIED_FILE_PATTERN.test(path)) return "minified";
  if (isBuildOutput(path, snapshot)) return "build";
  if (isDocumentation(path, snapshot)) return "docs";
  if (GENERATED_FILE_PATTERN.test(path)) return "generated";
  const text = snapshot.getText(file) ?? "";
  if (isMinified(file, text)) return "minified";
  return GENERATED_HEADER_PATTERN.test(text.slice(0, MAX_HEADER_LENGTH)) ? "generated" : void 0;
}
function isThirdPartyFile(file) {
  const path = `/${file}`;
  return DEPENDENCY_DIRECTORY_PATTERN.test(path) || LOCK_FILE_PATTERN.test(path) || MINIFIED_FILE_PATTERN.test(path);
}
function isMinified(file, content) {
  if (content.length < 4 * MINIFIED_LINE_LENGTH_THRESHOLD || !/\.(?:[cm]?js|css)$/.test(file)) return false;
  const text = typeof content === "string" ? content : content.toString("latin1");
  const lineCount = text.split("\n", Math.ceil(text.length / MINIFIED_LINE_LENGTH_THRESHOLD) + 1).length;
  if (text.length / lineCount <= MINIFIED_LINE_LENGTH_THRESHOLD) return isMostlyMinified(text);
  return text.split(/[;{]/, 201).length > Math.min(200, text.length / 100);
}
var BUNDLE_LINE_LENGTH_THRESHOLD = 1e4;
function isMostlyMinified(text) {
  if (text.length < BUNDLE_LINE_LENGTH_THRESHOLD) return false;
  const longLinesText = text.split("\n").filter((line) => line.length > BUNDLE_LINE_LENGTH_THRESHOLD).join("");
  return longLinesText.length > text.length / 2 && longLinesText.split(/[;{}]return\b/, 201).length > 200;
}
function isBuildOutput(path, snapshot) {
  if (DEPENDENCY_DIRECTORY_PATTERN.test(path)) return true;
  if (path.includes("/src/main/")) return false;
  if (COMPILED_FILE_PATTERN.test(path)) return true;
  const [, parentDirectory, outputDirectory, outputPath] = OUTPUT_DIRECTORY_PATTERN.exec(path) ?? [];
  if (outputPath === void 0 || !/\.(?:[cm]?js|css|html|d\.[cm]?ts)$/.test(outputPath)) return false;
  const hasSiblingPath = (name) => snapshot.hasFile(`${parentDirectory}/${name}`.slice(1));
  if (hasSiblingPath(`${outputDirectory}/__init__.py`) || parentDirectory.includes("/src")) return false;
  if (outputDirectory === "dist" && (parentDirectory === "" || hasSiblingPath(NPM_MANIFEST))) return true;
  const stem = outputPath.replace(/\.(?:[cm]?js|d\.[cm]?ts)$/, "");
  return [`${outputDirectory}/${outputPath}.map`, `src/${stem}.ts`, `src/${stem}.tsx`].some(hasSiblingPath);
}
function isDocumentation(path, snapshot) {
  if (RUNTIME_TEXT_DIRECTORY_PATTERN.test(path) && !path.includes("/README")) return false;
  return DOCUMENTATION_FILE_PATTERN.test(path) || DOCUMENTATION_DIRECTORY_PATTERN.test(path) && !snapshot.hasFile(`${path.split("/")[1]}/__init__.py`);
}
var matcherCache = /* @__PURE__ */ new WeakMap();
function matchesAnyGlob(globs, file) {
  if (globs.length === 0) return false;
  let isMatch = matcherCache.get(globs);
  if (!isMatch) {
    const picomatch = createRequire(import.meta.url)("picomatch");
    const patterns = globs.flatMap((glob) => {
      const normalizedGlob = glob.replace(/\\(?=[\w*])/g, "/").replace(/\/$/, "");
      const pattern = normalizedGlob.includes("/") ? normalizedGlob.replace(/^\.?\//, "") : `**/${normalizedGlob}`;
      return pattern === "" ? [] : [pattern, `${pattern}/**`];
    });
    const isNegated = (pattern) => /^(?:\*\*\/)?!(?!\()/.test(pattern);
    const negatedPatterns = patterns.filter(isNegated).map((pattern) => pattern.replace("!", ""));
    isMatch = picomatch(
      patterns.filter((pattern) => !isNegated(pattern)),
      { dot: true, ignore: negatedPatterns }
    );
    matcherCache.set(globs, isMatch);
  }
  return isMatch(file);
}

// src/base/paths.ts
function getParentDirectory(path) {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}
function getDirectoryPrefix(path) {
  return path.slice(0, path.lastIndexOf("/") + 1);
}
function getBaseName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

export {
  getParentDirectory,
  getDirectoryPrefix,
  getBaseName,
  getSymbolTable,
  serializeFacts,
  deserializeFacts,
  findNoiseReason,
  isThirdPartyFile,
  isMinified,
  isBuildOutput,
  matchesAnyGlob
};
