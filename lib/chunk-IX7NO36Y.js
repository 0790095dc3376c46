import {
  HTML_FILE_PATTERN,
  JS_FILE_PATTERN,
  LANGUAGE_FILE_PATTERNS
} from "./chunk-OWT4F2YT.js";

// src/languages/extractors.ts
var EXTRACTORS = [
  { pathPattern: JS_FILE_PATTERN, importModule: () => import("./extract-NLDLJN3V.js"), isNative: true },
  { pathPattern: /\.py$/, importModule: () => import("./extract-FXS26VWB.js") },
  { pathPattern: LANGUAGE_FILE_PATTERNS.java, importModule: () => import("./extract-H5OSLHND.js") },
  { pathPattern: /\.vue$/, importModule: () => import("./extract-POTX6S26.js"), isNative: true },
  { pathPattern: HTML_FILE_PATTERN, importModule: () => import("./extract-26YIVI7W.js"), isNative: true },
  { pathPattern: LANGUAGE_FILE_PATTERNS.style, importModule: () => import("./extract-NE37LSJN.js") },
  {
    pathPattern: /\.(?:jinja2?|j2|djhtml)$|\/templates\/.*\.(?:txt|md)$/,
    importModule: () => import("./extract-WXGY56EV.js")
  },
  { pathPattern: /\.ftlh?$/, importModule: () => import("./freemarker-VFBRTBIS.js") },
  { pathPattern: /\.jsonc?$/, importModule: () => import("./json-SECZQJMT.js") },
  { pathPattern: /\.ya?ml$/, importModule: () => import("./yaml-E76MC5PX.js") },
  { pathPattern: /\.properties$/, importModule: () => import("./properties-3U6Z55BL.js") },
  { pathPattern: /\.toml$/, importModule: () => import("./toml-LHPZBE6Z.js") },
  { pathPattern: /\.xml$/, importModule: () => import("./xml-DZM2SSIE.js") },
  { pathPattern: /\.gradle(?:\.kts)?$/, importModule: () => import("./gradle-VYWE2YBC.js") },
  { pathPattern: /\/\.env(?:\.[^/]+)?$/, importModule: () => import("./env-JRRV4ELF.js") },
  {
    pathPattern: /requirements(?:[^/]*|\/[^/]+)\.txt$/,
    importModule: () => import("./requirements-M3S4HJWC.js")
  }
];
function findExtractor(file) {
  const path = `/${file}`;
  return EXTRACTORS.find(({ pathPattern }) => pathPattern.test(path));
}

export {
  findExtractor
};
