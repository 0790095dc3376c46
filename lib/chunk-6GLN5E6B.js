import {
  getBaseName,
  getDirectoryPrefix,
  getParentDirectory,
  getSymbolTable,
  isBuildOutput
} from "./chunk-QED64NMY.js";
import {
  isolateFailure
} from "./chunk-FSLE4PCL.js";
import {
  memoize,
  memoizeByName
} from "./chunk-3XXSWDEU.js";
import {
  isNativeTag,
  toCamelCase,
  toKebabCase,
  toPascalCase
} from "./chunk-ZBMFQPPP.js";
import {
  forEachChild,
  forEachRoot,
  getLastName,
  splitIdentifiers,
  toSpecifierKey
} from "./chunk-AOZF4UIS.js";
import {
  addToGroup,
  deduplicate,
  groupBy
} from "./chunk-YFMUW6RF.js";
import {
  HTML_FILE_PATTERN,
  JAVA_MANIFESTS,
  JSX_FILE_PATTERN,
  JS_EXTENSIONS,
  JS_EXTENSION_SOURCE,
  LANGUAGE_FILE_PATTERNS,
  MAVEN_MANIFEST,
  NON_JSX_EXTENSIONS,
  NPM_MANIFEST,
  PACKAGE_MANIFESTS,
  PYPROJECT_MANIFEST,
  PYTHON_MANIFESTS,
  PYTHON_METADATA_FILES,
  PYTHON_PROJECT_FILES,
  STYLE_EXTENSIONS,
  TYPE_DECLARATION_FILE_PATTERN,
  createAlternation,
  createFileNamePattern
} from "./chunk-OWT4F2YT.js";

// src/project/languages/java/build-modules.ts
var BUILD_FILE_PATTERN = createFileNamePattern(JAVA_MANIFESTS);
var SOURCE_SET_PATTERN = /(?<=^|\/)src\/\w+\/(?:java|resources|webapp)\//;
function readPom({ symbols }) {
  const dependencies = [];
  let artifact;
  for (const { name, parent, value } of symbols) {
    if (value?.kind !== "call" || value.callee.kind !== "string") continue;
    const [content] = value.args;
    if (parent === 1 && name === "artifactId" && content?.kind === "string") artifact = content.text;
    const isDependency = value.callee.text === "dependency" && symbols[parent].parent === 1;
    if (isDependency || value.callee.text === "parent") dependencies.push(name.slice(name.indexOf(":") + 1));
  }
  return { artifact, dependencies };
}
function findProjectDependencies(script) {
  return script?.symbols.flatMap(({ name }) => name.startsWith(":") ? name.split(":").at(-1) : []) ?? [];
}
function computeDirectDependencies(snapshot, buildFiles) {
  const modulesByName = /* @__PURE__ */ new Map();
  const dependencyNamesByModule = /* @__PURE__ */ new Map();
  const appendValues = (map, key, ...values) => map.set(key, [...map.get(key) ?? [], ...values]);
  const sharedDependencies = snapshot.files.some((path) => path.startsWith("src/")) ? [] : findProjectDependencies(snapshot.getFacts("build.gradle"));
  for (const file of buildFiles) {
    const facts = snapshot.getFacts(file);
    const module = getDirectoryPrefix(file);
    if (facts && file.endsWith(".xml")) {
      const { artifact, dependencies } = readPom(facts);
      if (artifact) appendValues(modulesByName, artifact, module);
      appendValues(dependencyNamesByModule, module, ...dependencies);
    } else if (facts) {
      appendValues(modulesByName, module.split("/").at(-2) ?? "", module);
      appendValues(dependencyNamesByModule, module, ...findProjectDependencies(facts), ...sharedDependencies);
    }
  }
  const resolveDependency = (module, name) => {
    const nearestModule = findClosestPath(modulesByName.get(name) ?? [], module);
    return nearestModule === void 0 ? [] : [nearestModule];
  };
  return new Map(
    [...dependencyNamesByModule].map(([module, names]) => [
      module,
      names.flatMap((name) => resolveDependency(module, name))
    ])
  );
}
function findClosestPath(paths, referencePath) {
  const getCommonPrefixLength = (path) => {
    let length = 0;
    while (length < path.length && path[length] === referencePath[length]) length++;
    return path.lastIndexOf("/", length - 1);
  };
  return paths.length < 2 ? paths[0] : paths.reduce(
    (closestPath, path) => getCommonPrefixLength(path) > getCommonPrefixLength(closestPath) ? path : closestPath
  );
}
var buildsBySnapshot = /* @__PURE__ */ new WeakMap();
function getJavaBuild(snapshot) {
  const cached = buildsBySnapshot.get(snapshot);
  if (cached) return cached;
  const buildFiles = snapshot.files.filter((file) => BUILD_FILE_PATTERN.test(file));
  const modules = new Set(buildFiles.map(getDirectoryPrefix));
  const classPaths = /* @__PURE__ */ new Map();
  let dependenciesByModule;
  const build = {
    modules,
    getModule(file) {
      const sourceSetOffset = file.search(SOURCE_SET_PATTERN);
      if (sourceSetOffset >= 0) return file.slice(0, sourceSetOffset);
      let directory = getDirectoryPrefix(file);
      while (directory && !modules.has(directory)) directory = getDirectoryPrefix(directory.slice(0, -1));
      return directory;
    },
    getClassPath(module) {
      if (!classPaths.has(module)) {
        dependenciesByModule ??= computeDirectDependencies(snapshot, buildFiles);
        const reachableModules = /* @__PURE__ */ new Set([module]);
        for (const reachableModule of reachableModules)
          for (const dependency of dependenciesByModule.get(reachableModule) ?? [])
            reachableModules.add(dependency);
        classPaths.set(module, [...reachableModules]);
      }
      return classPaths.get(module);
    }
  };
  buildsBySnapshot.set(snapshot, build);
  return build;
}

// src/project/languages/java/resolver.ts
var PACKAGE_DIRECTORY_PATTERN = /(?:^|\/)src\/\w+\/java\/(.*)$/;
var COMMON_JDK_CLASSES = new Set(
  `Boolean Byte Character Class Deprecated Double Exception Float IllegalArgumentException IllegalStateException
  Integer List Long Map Math Object RuntimeException Set Short String StringBuilder SuppressWarnings System Thread
  Throwable Void`.split(/\s+/)
);
var getClassName = (file) => file.slice(file.lastIndexOf("/") + 1, -".java".length);
var qualifyName = (packageName, name) => packageName ? `${packageName}.${name}` : name;
function buildClassIndex(snapshot) {
  const filesByClassName = /* @__PURE__ */ new Map();
  const packagesByDirectory = /* @__PURE__ */ new Map();
  const packageNames = /* @__PURE__ */ new Set([""]);
  for (const file of snapshot.files) {
    if (!file.endsWith(".java")) continue;
    const name = getClassName(file);
    if (!filesByClassName.get(name)?.push(file)) filesByClassName.set(name, [file]);
    const directory = getDirectoryPrefix(file);
    if (packagesByDirectory.has(directory)) continue;
    const packageFromPath = PACKAGE_DIRECTORY_PATTERN.exec(directory)?.[1]?.slice(0, -1).replaceAll("/", ".");
    const packageName = packageFromPath ?? snapshot.getFacts(file)?.namespace ?? "";
    packagesByDirectory.set(directory, packageName);
    for (let endOffset = packageName.length; endOffset > 0; endOffset = packageName.lastIndexOf(".", endOffset - 1))
      packageNames.add(packageName.slice(0, endOffset));
  }
  return { filesByClassName, packagesByDirectory, packageNames };
}
var createJavaResolver = (snapshot) => {
  let classIndex;
  const getClassIndex = () => classIndex ??= buildClassIndex(snapshot);
  const auxiliaryClassFiles = /* @__PURE__ */ new Map();
  function selectFile(files, importer) {
    if (files.length < 2) return files[0];
    const build = getJavaBuild(snapshot);
    for (const module of build.getClassPath(build.getModule(importer))) {
      const moduleFiles = files.filter((file) => build.getModule(file) === module);
      if (moduleFiles.length > 0) return findClosestPath(moduleFiles, importer);
    }
    return findClosestPath(files, importer);
  }
  function findClassFile(packageName, name, importer) {
    const { filesByClassName, packagesByDirectory } = getClassIndex();
    const sameNamedFiles = filesByClassName.get(name) ?? [];
    const filesInPackageDirectory = sameNamedFiles.filter(
      (file) => packagesByDirectory.get(getDirectoryPrefix(file)) === packageName
    );
    const candidates2 = filesInPackageDirectory.length > 0 ? filesInPackageDirectory : sameNamedFiles.filter((file) => snapshot.getFacts(file)?.namespace === packageName);
    return selectFile(candidates2, importer);
  }
  function findAuxiliaryClassFile(packageName, name, importer) {
    const directory = getDirectoryPrefix(importer);
    if (getClassIndex().packagesByDirectory.get(directory) !== packageName || COMMON_JDK_CLASSES.has(name) || !/^[A-Z]/.test(name))
      return void 0;
    const key = directory + name;
    if (!auxiliaryClassFiles.has(key)) {
      const hasClassDeclaration = (file) => file.endsWith(".java") && getDirectoryPrefix(file) === directory && (snapshot.getFacts(file)?.exports.some((exportEntry) => exportEntry.name === name) ?? false);
      auxiliaryClassFiles.set(key, snapshot.findCandidateFiles(name).find(hasClassDeclaration));
    }
    return auxiliaryClassFiles.get(key);
  }
  return {
    resolveSpecifier(specifier, importer) {
      if (getClassIndex().packageNames.has(specifier)) return { kind: "namespace", name: specifier };
      const segments = specifier.split(".");
      for (let index = segments.length - 1; index > 0; index--) {
        const file = findClassFile(segments.slice(0, index).join("."), segments[index], importer);
        if (file) return { kind: "file", file };
      }
      const isImporterPackage = snapshot.getFacts(importer)?.namespace === specifier;
      return { kind: isImporterPackage ? "namespace" : "external", name: specifier };
    },
    resolveChild(parent, name, importer) {
      if (parent.kind !== "namespace") return void 0;
      const file = findClassFile(parent.name, name, importer) ?? findAuxiliaryClassFile(parent.name, name, importer);
      if (file) return { kind: "file", file };
      const subpackageName = qualifyName(parent.name, name);
      return getClassIndex().packageNames.has(subpackageName) ? { kind: "namespace", name: subpackageName } : void 0;
    },
    getSpecifierPatterns: (file) => [{ text: getClassName(file) }]
  };
};

// src/project/languages/javascript/resolver.ts
import { isBuiltin } from "node:module";
import { posix as posix2 } from "node:path";

// src/project/languages/javascript/paths.ts
import { posix } from "node:path";
var RESOLVABLE_EXTENSIONS = [...JS_EXTENSIONS, ".vue", ".json", ".d.ts", ...STYLE_EXTENSIONS];
var SCRIPT_EXTENSION_PATTERN = new RegExp(`(?:\\.d)?${JS_EXTENSION_SOURCE}$`);
var EXTENSION_PATTERN = /(?:\.d)?\.\w+$/;
var OUTPUT_DIRECTORY_PATTERN = /^(?:(?:dist|lib|build|out|es|esm|cjs|umd|types|typings)(?:-\w+)?\/)+(?:src\/)?/;
var BUNDLE_FORMAT_PATTERN = /\.(?:esm?|cjs|umd|min|module|common)$/;
function isStylesheet(file) {
  return STYLE_EXTENSIONS.includes(posix.extname(file));
}
function joinPath(...segments) {
  const path = posix.join(".", ...segments).replace(/\/$/, "");
  return path === "." ? "" : path;
}
function getAncestorDirectories(file) {
  const directories = [getParentDirectory(file)];
  while (directories.at(-1)) directories.push(getParentDirectory(directories.at(-1)));
  return directories;
}
function getImportPaths(file) {
  const stem = file.replace(EXTENSION_PATTERN, "");
  return /^_?index$/.test(posix.basename(stem)) ? [getParentDirectory(stem), stem, file] : [stem, file];
}
function findFile(snapshot, path, isStyleImport = false) {
  if (snapshot.hasFile(path)) return path;
  const indexPath = path ? `${path}/index` : "index";
  const partialPaths = isStyleImport ? [path, indexPath].map((stem) => joinPath(getParentDirectory(stem), `_${posix.basename(stem)}`)) : [];
  for (const stem of /* @__PURE__ */ new Set([
    path.replace(SCRIPT_EXTENSION_PATTERN, ""),
    path,
    indexPath,
    ...partialPaths
  ])) {
    if (isStyleImport && snapshot.hasFile(stem)) return stem;
    const extension = (isStyleImport ? STYLE_EXTENSIONS : RESOLVABLE_EXTENSIONS).find(
      (suffix) => snapshot.hasFile(stem + suffix)
    );
    if (extension) return stem + extension;
  }
  return void 0;
}
function getSourceCandidates(directory, path) {
  const fullPath = joinPath(directory, path);
  const relativePath = `${joinPath(path)}/`;
  if (!OUTPUT_DIRECTORY_PATTERN.test(relativePath)) return [fullPath];
  const stem = joinPath(relativePath.replace(OUTPUT_DIRECTORY_PATTERN, "")).replace(SCRIPT_EXTENSION_PATTERN, "").replace(BUNDLE_FORMAT_PATTERN, "");
  const pathBelowOutputDirectory = joinPath(relativePath.slice(relativePath.indexOf("/"))).replace(
    SCRIPT_EXTENSION_PATTERN,
    ""
  );
  return [
    .../* @__PURE__ */ new Set([
      joinPath(directory, "src", stem),
      joinPath(directory, "src", pathBelowOutputDirectory),
      fullPath,
      joinPath(directory, stem)
    ])
  ];
}
function matchWildcard(pattern, text) {
  const wildcardOffset = pattern.indexOf("*");
  if (wildcardOffset < 0) return pattern === text ? "" : void 0;
  const endOffset = text.length - (pattern.length - wildcardOffset - 1);
  const isMatch = endOffset >= wildcardOffset && text.startsWith(pattern.slice(0, wildcardOffset)) && text.endsWith(pattern.slice(wildcardOffset + 1));
  return isMatch ? text.slice(wildcardOffset, endOffset) : void 0;
}
function sortByPrecedence(aliases) {
  const getRank = ({ key }) => key.includes("*") ? key.indexOf("*") : Number.MAX_SAFE_INTEGER;
  return aliases.toSorted((a, b) => getRank(b) - getRank(a) || b.key.length - a.key.length);
}

// src/project/languages/javascript/bundler-aliases.ts
var BUNDLER_CONFIG_PATTERN = new RegExp(
  String.raw`(?:^|/)(?:[^/]*(?:\.conf|config|webpack|vite)[^/]*|(?:build|config|webpack)/[^/]+)${createAlternation(NON_JSX_EXTENSIONS)}$`
);
var MAX_ALIAS_DEPTH = 8;
function isBundlerConfig(file) {
  return BUNDLER_CONFIG_PATTERN.test(file);
}
function findBundlerAliases(file, facts, root) {
  const aliases = [];
  const addAlias = (key, target) => {
    const name = key && getAliasKey(key);
    if (!name || !target) return;
    const pathSegments = collectPathSegments(facts, target, 0);
    const targets = [.../* @__PURE__ */ new Set([getParentDirectory(file), root])].map(
      (directory) => joinPath(directory, ...pathSegments)
    );
    if (pathSegments.length === 0 && target.kind !== "name" && target.kind !== "call") return;
    aliases.push({ key: name.replace(/[/$]$/, ""), targets });
    if (!name.endsWith("$"))
      aliases.push({ key: joinPath(name, "*"), targets: targets.map((path) => joinPath(path, "*")) });
  };
  const addAliasTable = (table, depth = 0) => {
    const value = table && depth < MAX_ALIAS_DEPTH ? resolveValue(facts, table) : void 0;
    if (value?.kind === "list") for (const item of value.items) addAliasTable(item, depth + 1);
    if (value?.kind !== "object") return;
    const getField = (name) => value.fields.find((field) => field.name === name)?.value;
    if (getField("find")) return addAlias(getField("find"), getField("replacement"));
    for (const { name, value: target } of value.fields) {
      if (name === "...") addAliasTable(target, depth + 1);
      else addAlias({ kind: "string", text: name }, target);
    }
  };
  const visitExpr = (expr) => {
    if (expr.kind === "object") addAliasTable(expr.fields.find(({ name }) => name === "alias")?.value);
    else if (expr.kind === "call" && isAliasSetCall(expr)) addAlias(expr.args[0], expr.args[1]);
    else if (expr.kind === "call" && getLastName(expr) === "addWebpackAlias") addAliasTable(expr.args[0]);
    forEachChild(expr, visitExpr);
  };
  for (const symbol of facts.symbols) {
    forEachRoot(symbol, visitExpr);
    for (const statement of symbol.body ?? []) {
      if (statement.kind !== "assignment" || statement.target.kind !== "member") continue;
      if (statement.target.name === "alias") addAliasTable(statement.value);
      else if (getLastName(statement.target.operand) === "alias")
        addAlias({ kind: "string", text: statement.target.name }, statement.value);
    }
  }
  return sortByPrecedence(aliases);
}
function isAliasSetCall(expr) {
  if (expr.kind !== "call" || expr.callee.kind !== "member" || expr.callee.name !== "set") return false;
  return getLastName(expr.callee.operand) === "alias" || isAliasSetCall(expr.callee.operand);
}
function getAliasKey(expr) {
  if (expr.kind === "string") return expr.text;
  return expr.kind === "constant" ? /^\/\^?(.*)\/\w*$/.exec(expr.text)?.[1].replaceAll("\\", "") : void 0;
}
function resolveValue(facts, expr) {
  const unwrappedExpr = expr.kind === "symbol" ? facts.symbols[expr.index].value : expr.kind === "cast" ? expr.operand : expr;
  if (unwrappedExpr?.kind !== "name") return unwrappedExpr;
  for (const symbol of facts.symbols) {
    if (symbol.kind === "variable" && symbol.name === unwrappedExpr.name) return symbol.value;
    const declaration = symbol.body?.find(
      (statement) => statement.kind === "declaration" && statement.name === unwrappedExpr.name
    );
    if (declaration) return declaration.value;
  }
  return void 0;
}
function collectPathSegments(facts, expr, depth) {
  const value = depth < MAX_ALIAS_DEPTH ? resolveValue(facts, expr) : void 0;
  if (value?.kind === "string") return [value.text];
  if (value?.kind === "member") return collectPathSegments(facts, value.operand, depth + 1);
  const parts = value?.kind === "call" ? value.args : value?.kind === "concat" ? value.parts : [];
  return parts.flatMap((part) => collectPathSegments(facts, part, depth + 1));
}

// src/project/languages/javascript/manifests.ts
var MAIN_KEYS = ["source", "module", "main", "browser", "types", "typings"];
var DEPENDENCY_KEYS = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];
var LINK_PROTOCOL_PATTERN = /^(?:file|link|portal):(.*)/;
var toJsonObject = (value) => typeof value === "object" && !Array.isArray(value) ? value : {};
var collectStrings = (value) => typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(collectStrings);
function toJson(facts, expr) {
  if (expr?.kind === "symbol") return toJson(facts, facts.symbols[expr.index].value);
  if (expr?.kind === "list") return expr.items.map((item) => toJson(facts, item));
  if (expr?.kind !== "object") return expr?.kind === "string" ? expr.text : void 0;
  return Object.fromEntries(expr.fields.map(({ name, value }) => [name, toJson(facts, value)]));
}
function getPackageName(specifier) {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
var ManifestReader = class {
  snapshot;
  objectsByPath = /* @__PURE__ */ new Map();
  directoriesByPackageName = /* @__PURE__ */ new Map();
  aliasesByPaths = /* @__PURE__ */ new Map();
  constructor(snapshot) {
    this.snapshot = snapshot;
  }
  readJsonObject(directory, name = NPM_MANIFEST) {
    const file = joinPath(directory, name);
    let jsonObject = this.objectsByPath.get(file);
    if (!jsonObject) {
      const facts = this.snapshot.getFacts(file);
      this.objectsByPath.set(
        file,
        jsonObject = toJsonObject(facts && toJson(facts, facts.symbols[0].value))
      );
    }
    return jsonObject;
  }
  isPackage(directory) {
    return this.snapshot.hasFile(directory ? `${directory}/${NPM_MANIFEST}` : NPM_MANIFEST);
  }
  findEnclosingPackages(file) {
    return getAncestorDirectories(file).filter((directory) => this.isPackage(directory));
  }
  /**
   * Returns the directory of the package that contains `importer`, if the enclosing manifests declare
   * dependencies and `name` is not among them.
   */
  findPackageWithoutDependency(name, importer) {
    const enclosingPackages = this.findEnclosingPackages(importer);
    const dependencyTables = enclosingPackages.flatMap(
      (directory) => DEPENDENCY_KEYS.flatMap((key) => this.readJsonObject(directory)[key] ?? [])
    );
    const isMissing = dependencyTables.length > 0 && dependencyTables.every((dependencyTable) => !Object.hasOwn(toJsonObject(dependencyTable), name));
    return isMissing ? enclosingPackages[0] : void 0;
  }
  /** Finds the directory of the first-party package to which `name` resolves from `importer`. */
  findPackage(name, importer) {
    const enclosingPackages = this.findEnclosingPackages(importer);
    for (const directory of enclosingPackages) {
      const manifest = this.readJsonObject(directory);
      const version = DEPENDENCY_KEYS.flatMap((key) => collectStrings(toJsonObject(manifest[key])[name]))[0];
      const path = LINK_PROTOCOL_PATTERN.exec(version ?? "")?.[1];
      if (path !== void 0 && this.isPackage(joinPath(directory, path))) return joinPath(directory, path);
      if (manifest.name === name && version === void 0) return directory;
    }
    const workspacePrefixes = getAncestorDirectories(importer).flatMap(
      (directory) => this.getWorkspacePrefixes(directory)
    );
    if (workspacePrefixes.length === 0) return void 0;
    return this.findPackagesByName(name).find(
      (directory) => workspacePrefixes.some((prefix) => `${directory}/`.startsWith(prefix))
    );
  }
  /**
   * Returns the literal prefix of each workspace glob declared in `directory`. Matching by prefix is sufficient
   * to exclude example and fixture packages.
   */
  getWorkspacePrefixes(directory) {
    if (!this.isPackage(directory) && directory) return [];
    const { workspaces } = this.readJsonObject(directory);
    const declaredGlobs = ["pnpm-workspace.yaml", "lerna.json"].map(
      (name) => this.readJsonObject(directory, name).packages
    );
    return collectStrings([toJsonObject(workspaces).packages ?? workspaces, ...declaredGlobs]).filter((glob) => !glob.startsWith("!")).map((glob) => joinPath(directory, glob).replace(/[*{].*/, ""));
  }
  findPackagesByName(name) {
    let directories = this.directoriesByPackageName.get(name);
    if (!directories) {
      const files = this.snapshot.findCandidateFiles(splitIdentifiers(name).at(-1) ?? "name");
      directories = files.filter((file) => `/${file}`.endsWith(`/${NPM_MANIFEST}`)).map(getParentDirectory);
      this.directoriesByPackageName.set(
        name,
        directories = directories.filter((directory) => this.readJsonObject(directory).name === name)
      );
    }
    return directories;
  }
  getName(directory) {
    return collectStrings(this.readJsonObject(directory).name)[0] ?? "";
  }
  /** Returns the entry points of the package in `directory`, keyed as in `exports`: `.` and `./subpath`. */
  getExportAliases(directory) {
    const manifest = this.readJsonObject(directory);
    const subpaths = Object.entries(toJsonObject(manifest.exports)).filter(([key]) => key.startsWith("."));
    const mainTargets = [subpaths.length > 0 ? toJsonObject(manifest.exports)["."] : manifest.exports];
    return [
      this.createAlias(directory, ".", [
        ...mainTargets,
        ...MAIN_KEYS.map((key) => manifest[key]),
        "src/index",
        "index"
      ]),
      ...sortByPrecedence(subpaths.map(([key, value]) => this.createAlias(directory, key, value))),
      ...["dist", "lib"].map(
        (outputDirectory) => this.createAlias(directory, `./${outputDirectory}/*`, `${outputDirectory}/*`)
      ),
      this.createAlias(directory, "./*", ["*", "dist/*"])
    ];
  }
  /** Returns the aliases in Node's `imports` field and in the `_moduleAliases` field of the module-alias package. */
  getImportAliases(directory) {
    const { imports, _moduleAliases: aliases } = this.readJsonObject(directory);
    return sortByPrecedence([
      ...Object.entries(toJsonObject(imports)).map(([key, value]) => this.createAlias(directory, key, value)),
      ...Object.entries(toJsonObject(aliases)).flatMap(([key, value]) => [
        this.createAlias(directory, key, value),
        this.createAlias(directory, `${key}/*`, `${value}/*`)
      ])
    ]);
  }
  /**
   * Creates an alias from `key` to every path in `value`, regardless of export conditions such as `import` or
   * `require`. Type declaration files are ordered last.
   */
  createAlias(directory, key, value) {
    const targets = collectStrings(value).flatMap((path) => getSourceCandidates(directory, path));
    const getDeclarationRank = (path) => +TYPE_DECLARATION_FILE_PATTERN.test(path);
    return {
      key,
      targets: [...new Set(targets)].sort((a, b) => getDeclarationRank(a) - getDeclarationRank(b))
    };
  }
  /**
   * Returns the alias tables that the tsconfig `file` defines through `paths` and `baseUrl`. Also appends the
   * tables of each tsconfig in `references` that is in the same directory as `file`.
   */
  getCompilerAliases(file) {
    const directory = getParentDirectory(file);
    const referencedPaths = collectStrings(this.readJsonObject("", file).references).map(
      (path) => joinPath(directory, path)
    );
    const siblingConfigPaths = referencedPaths.filter(
      (path) => path.endsWith(".json") && getParentDirectory(path) === directory
    );
    return [file, ...siblingConfigPaths].flatMap((configPath) => {
      const { baseUrl, paths, pathsDirectory } = this.resolveCompilerPaths(configPath, []);
      const baseUrlAliases = baseUrl === void 0 ? [] : [[{ key: "*", targets: [joinPath(baseUrl, "*")] }]];
      return paths ? [this.getPathAliases(paths, baseUrl ?? pathsDirectory, directory), ...baseUrlAliases] : baseUrlAliases;
    });
  }
  /** Converts `paths` to aliases. The result is cached, because hundreds of packages can extend one large table. */
  getPathAliases(paths, baseDirectory, configDirectory) {
    const aliasesByBase = this.aliasesByPaths.get(paths) ?? /* @__PURE__ */ new Map();
    const cached = aliasesByBase.get(baseDirectory);
    if (cached) return cached;
    const aliases = sortByPrecedence(
      Object.entries(paths).map(([key, value]) => ({
        key,
        targets: collectStrings(value).map((path) => resolveConfigPath(baseDirectory, path, configDirectory))
      }))
    );
    if (!collectStrings(paths).some((path) => path.startsWith("$")))
      this.aliasesByPaths.set(paths, aliasesByBase.set(baseDirectory, aliases));
    return aliases;
  }
  resolveCompilerPaths(file, extendingConfigPaths) {
    if (extendingConfigPaths.includes(file)) return {};
    const config = this.readJsonObject("", file);
    const directory = getParentDirectory(file);
    const baseConfigPaths = collectStrings(config.extends).flatMap(
      (path) => this.findConfig(path, file) ?? []
    );
    const { baseUrl, paths } = toJsonObject(config.compilerOptions);
    return Object.assign(
      {},
      ...baseConfigPaths.map(
        (baseConfigPath) => this.resolveCompilerPaths(baseConfigPath, [...extendingConfigPaths, file])
      ),
      typeof baseUrl === "string" && {
        baseUrl: resolveConfigPath(directory, baseUrl, getParentDirectory(extendingConfigPaths[0] ?? file))
      },
      paths && { paths: toJsonObject(paths), pathsDirectory: directory }
    );
  }
  findConfig(specifier, extendingConfigPath) {
    const name = specifier.startsWith(".") ? "" : getPackageName(specifier);
    const directory = name ? this.findPackage(name, extendingConfigPath) : getParentDirectory(extendingConfigPath);
    if (directory === void 0) return void 0;
    const path = joinPath(directory, specifier.slice(name.length));
    return [path, `${path}.json`, joinPath(path, "tsconfig.json")].find((file) => this.snapshot.hasFile(file));
  }
};
function resolveConfigPath(baseDirectory, path, configDirectory) {
  return path.startsWith("${configDir}") ? joinPath(configDirectory, path.replace("${configDir}", "")) : joinPath(baseDirectory, path);
}

// src/project/languages/javascript/resolver.ts
var RELATIVE_SPECIFIER_PATTERN = /^\.\.?(?:\/|$)/;
var LOADERS_AND_QUERY_PATTERN = /^.*!|\?.*$/g;
var FIRST_PARTY_SPECIFIER_PATTERN = /^(?:\.\.?(?:\/|$)|[@~]{1,2}\/|\/)/;
var COMPILER_CONFIG_PATTERN = /(?:^|\/)[jt]sconfig[^/]*\.json$/;
var DEFAULT_ALIASES = {
  "@/*": ["src/*", "app/*", "*"],
  "~/*": ["app/*", "src/*", "*"],
  "@@/*": ["*"],
  "~~/*": ["*"],
  "#shared/*": ["shared/*"],
  "$lib/*": ["src/lib/*"],
  $lib: ["src/lib"],
  "/*": ["*"]
};
var createJsResolver = (snapshot) => new JsResolver(snapshot);
function getOrCompute(cache, key, computeValue) {
  if (!cache.has(key)) cache.set(key, computeValue());
  return cache.get(key);
}
var JsResolver = class {
  snapshot;
  manifests;
  moduleCache = /* @__PURE__ */ new Map();
  aliasesByDirectory = /* @__PURE__ */ new Map();
  exportsByDirectory = /* @__PURE__ */ new Map();
  aliasCache = /* @__PURE__ */ new Map();
  bundlerTables;
  declaredAliases;
  constructor(snapshot) {
    this.snapshot = snapshot;
    this.manifests = new ManifestReader(snapshot);
  }
  resolveSpecifier(rawSpecifier, importer) {
    if (rawSpecifier.startsWith("node:"))
      return { kind: "external", name: rawSpecifier.slice("node:".length) };
    const isStyleImport = isStylesheet(importer);
    return getOrCompute(
      this.moduleCache,
      `${getParentDirectory(importer)}
${rawSpecifier}
${isStyleImport || importer.endsWith(".vue") && "vue"}`,
      () => {
        const specifier = rawSpecifier.replace(LOADERS_AND_QUERY_PATTERN, "").replace(/^~(?=@|\w)/, isStyleImport ? "" : "~");
        const canBeStyleImport = importer.endsWith(".vue") && (FIRST_PARTY_SPECIFIER_PATTERN.test(specifier) || specifier.startsWith("~"));
        const file = this.resolveFile(specifier, importer, isStyleImport) ?? (canBeStyleImport ? this.resolveFile(specifier.replace(/^~(?=@|\w)/, ""), importer, true) : void 0);
        if (file !== void 0) return { kind: "file", file };
        return FIRST_PARTY_SPECIFIER_PATTERN.test(specifier) ? void 0 : { kind: "external", name: specifier };
      }
    );
  }
  resolveChild() {
    return void 0;
  }
  resolveFile(specifier, importer, isStyleImport) {
    const path = joinPath(getParentDirectory(importer), specifier);
    if (RELATIVE_SPECIFIER_PATTERN.test(specifier)) {
      return this.resolvePath(/(?:^|\/)\.{0,2}$/.test(specifier) ? `${path}/` : path, isStyleImport) ?? this.findBuildSource(path);
    }
    const siblingFile = isStyleImport ? findFile(this.snapshot, path, true) : void 0;
    if (siblingFile) return siblingFile;
    for (const aliases of this.getAliasTables(getParentDirectory(importer))) {
      const file = this.resolveAlias(aliases, specifier, isStyleImport);
      if (file) return file;
    }
    const name = getPackageName(specifier);
    const directory = FIRST_PARTY_SPECIFIER_PATTERN.test(specifier) ? void 0 : this.manifests.findPackage(name, importer);
    if (directory === void 0)
      return isStyleImport ? void 0 : this.resolveFromPackageRoot(specifier, importer);
    return this.resolveAlias(
      this.getExportAliases(directory),
      `.${specifier.slice(name.length)}`,
      isStyleImport
    );
  }
  /**
   * Resolves a `specifier` that no manifest declares as a dependency. Such a module can only be loaded through
   * `NODE_PATH`. `NODE_PATH` is assumed to be the package root or the package's `src` directory.
   */
  resolveFromPackageRoot(specifier, importer) {
    if (FIRST_PARTY_SPECIFIER_PATTERN.test(specifier) || isBuiltin(specifier)) return void 0;
    const root = this.manifests.findPackageWithoutDependency(getPackageName(specifier), importer);
    if (root === void 0) return void 0;
    const file = this.findFirstFile([joinPath(root, specifier), joinPath(root, `src/${specifier}`)]);
    const isSameNamedSibling = file && !/[/.]/.test(specifier) && getParentDirectory(file) === getParentDirectory(importer);
    return isSameNamedSibling ? void 0 : file;
  }
  resolvePath(path, isStyleImport) {
    const directory = joinPath(path);
    const file = findFile(this.snapshot, path.endsWith("/") ? joinPath(path, "index") : path, isStyleImport);
    if (file || !this.manifests.isPackage(directory)) return file;
    return this.findFirstFile(this.getExportAliases(directory)[0].targets);
  }
  findBuildSource(path) {
    const [directory = ""] = this.manifests.findEnclosingPackages(path);
    return this.findFirstFile(getSourceCandidates(directory, path.slice(directory.length)));
  }
  findFirstFile(paths) {
    return paths.flatMap((path) => findFile(this.snapshot, path) ?? [])[0];
  }
  resolveAlias(aliases, specifier, isStyleImport) {
    const cache = this.aliasCache.get(aliases) ?? /* @__PURE__ */ new Map();
    this.aliasCache.set(aliases, cache);
    return getOrCompute(cache, `${specifier}
${isStyleImport}`, () => {
      for (const { key, targets } of aliases) {
        const wildcardMatch = matchWildcard(key, specifier);
        if (wildcardMatch === void 0) continue;
        for (const target of targets) {
          const file = this.resolvePath(
            target.replaceAll("*", () => wildcardMatch),
            isStyleImport
          );
          if (file) return file;
        }
      }
      return void 0;
    });
  }
  getExportAliases(directory) {
    return getOrCompute(this.exportsByDirectory, directory, () => this.manifests.getExportAliases(directory));
  }
  /** Returns the alias tables that apply in `directory`, nearest first. */
  getAliasTables(directory) {
    return getOrCompute(this.aliasesByDirectory, directory, () => {
      const configPaths = ["tsconfig.json", "jsconfig.json"].map((name) => joinPath(directory, name));
      const localTables = configPaths.filter((file) => this.snapshot.hasFile(file)).flatMap((file) => this.manifests.getCompilerAliases(file));
      if (!directory || this.manifests.isPackage(directory)) {
        const defaultAliases = Object.entries(DEFAULT_ALIASES).map(([key, paths]) => ({
          key,
          targets: paths.map((path) => directory ? `${directory}/${path}` : path)
        }));
        const bundlerTables = this.getBundlerTables().flatMap(
          ({ root, aliases }) => root === directory ? [aliases] : []
        );
        localTables.push(this.manifests.getImportAliases(directory), ...bundlerTables, defaultAliases);
      }
      return directory ? [...localTables, ...this.getAliasTables(getParentDirectory(directory))] : localTables;
    });
  }
  getBundlerTables() {
    if (this.bundlerTables) return this.bundlerTables;
    const files = ["alias", "addWebpackAlias"].flatMap(
      (identifier) => this.snapshot.findCandidateFiles(identifier)
    );
    return this.bundlerTables = files.filter(isBundlerConfig).flatMap((file) => {
      const facts = this.snapshot.getFacts(file);
      const [root = ""] = this.manifests.findEnclosingPackages(file);
      return facts ? [{ root, aliases: findBundlerAliases(file, facts, root) }] : [];
    });
  }
  /**
   * Returns the compiler and bundler aliases of all config files in the snapshot. All config files are read,
   * because an alias can target a file in any package.
   */
  getDeclaredAliases() {
    if (this.declaredAliases) return this.declaredAliases;
    const configPaths = ["paths", "baseUrl"].flatMap((identifier) => this.snapshot.findCandidateFiles(identifier)).filter((file) => COMPILER_CONFIG_PATTERN.test(file));
    const tables = new Set(configPaths.flatMap((file) => this.manifests.getCompilerAliases(file)));
    return this.declaredAliases = [
      ...tables,
      ...this.getBundlerTables().map(({ aliases }) => aliases)
    ].flat();
  }
  getSpecifierPatterns(file) {
    const importPaths = getImportPaths(file);
    const names = importPaths.slice(0, -1).flatMap((importPath) => {
      const name = posix2.basename(importPath).replace(/^_/, isStylesheet(file) ? "" : "_");
      return splitIdentifiers(name).length > 0 ? name : getAncestorDirectories(importPath).map((directory) => posix2.basename(directory));
    });
    if (importPaths[0].endsWith("src/lib")) names.push("$lib");
    const specifiers = this.findAliasSpecifiers(file, importPaths, this.getDeclaredAliases());
    const packageDirectories = this.manifests.findEnclosingPackages(file);
    for (const directory of packageDirectories) {
      specifiers.push(
        ...this.findAliasSpecifiers(file, importPaths, this.manifests.getImportAliases(directory))
      );
      for (const subpath of this.findAliasSpecifiers(file, importPaths, this.getExportAliases(directory))) {
        specifiers.push(this.manifests.getName(directory) + subpath);
        if (subpath === ".")
          specifiers.push(
            posix2.basename(directory),
            ...this.findAliasSpecifiers(file, [directory], this.getDeclaredAliases())
          );
      }
    }
    const [packageDirectory] = packageDirectories;
    const importerPrefix = packageDirectory && !isStylesheet(file) ? `${packageDirectory}/` : "";
    const crossPackageNames = importPaths.length > 2 ? [""] : names;
    if (packageDirectory)
      specifiers.push(...crossPackageNames.map((name) => `${posix2.basename(packageDirectory)}/${name}`));
    return [
      ...deduplicate(names).map((text) => ({ text, importerPrefix })),
      ...deduplicate(specifiers).map((text) => ({ text }))
    ].filter(({ text }) => splitIdentifiers(text).length > 0);
  }
  findAliasSpecifiers(file, importPaths, aliases) {
    const specifiers = [];
    const compiledPath = file.replace(/\.([cm]?)tsx?$/, ".$1js");
    for (const { key, targets } of aliases) {
      for (const target of targets) {
        for (const importPath of [...importPaths, compiledPath]) {
          const wildcardMatch = matchWildcard(target, importPath);
          if (wildcardMatch === void 0) continue;
          specifiers.push(key.replace("*", () => wildcardMatch));
          break;
        }
      }
    }
    return specifiers;
  }
};

// src/project/languages/python/resolver.ts
import { posix as posix3 } from "node:path";
var INIT_FILE_NAME = "__init__.py";
var joinPath2 = (directory, path) => directory && path ? `${directory}/${path}` : directory || path;
var createPythonResolver = (snapshot) => {
  const directories = /* @__PURE__ */ new Set();
  for (const file of snapshot.files) {
    if (!file.endsWith(".py")) continue;
    for (let directory = getParentDirectory(file); directory && !directories.has(directory); directory = getParentDirectory(directory))
      directories.add(directory);
  }
  const isPackage = (directory) => snapshot.hasFile(joinPath2(directory, INIT_FILE_NAME));
  const isProject = (directory) => PYTHON_PROJECT_FILES.some((file) => snapshot.hasFile(joinPath2(directory, file)));
  const isRoot = (directory) => !directory || isProject(directory) || !isPackage(directory) && isRoot(getParentDirectory(directory));
  const sharedRoots = ["", ...directories].filter(
    (directory) => isRoot(directory) && (isProject(directory) || /(?:^|\/)(?:src|lib)$/.test(directory))
  );
  const otherRoots = [...directories].filter(isRoot);
  const moduleCache = /* @__PURE__ */ new Map();
  function findModule(path) {
    if (isPackage(path)) return { kind: "file", file: joinPath2(path, INIT_FILE_NAME) };
    if (snapshot.hasFile(`${path}.py`)) return { kind: "file", file: `${path}.py` };
    return directories.has(path) || !path ? { kind: "namespace", name: path } : void 0;
  }
  function resolveRelativeImport(specifier, directory) {
    const path = specifier.replace(/^\.+/, "");
    for (let dotCount = specifier.length - path.length; dotCount > 1; dotCount--)
      directory = getParentDirectory(directory);
    return findModule(joinPath2(directory, path.replaceAll(".", "/")));
  }
  function resolveAbsoluteImport(specifier, importer) {
    const path = specifier.replaceAll(".", "/");
    const ancestorDirectories = [getParentDirectory(importer)];
    while (ancestorDirectories.at(-1))
      ancestorDirectories.push(getParentDirectory(ancestorDirectories.at(-1)));
    const findCandidates = (roots) => roots.flatMap((root) => findModule(joinPath2(root, path)) ?? []).filter(
      (candidate) => candidate.kind !== "file" || candidate.file !== importer || importer.endsWith(INIT_FILE_NAME)
    );
    const candidates2 = findCandidates([...ancestorDirectories.filter(isRoot), ...sharedRoots]);
    return candidates2.find((candidate) => candidate.kind === "file") ?? candidates2[0] ?? resolveFromCustomRoots(specifier, ancestorDirectories, findCandidates) ?? {
      kind: "external",
      name: specifier
    };
  }
  function resolveFromCustomRoots(specifier, ancestorDirectories, findCandidates) {
    const isDotted = specifier.includes(".");
    const roots = [
      ...isDotted ? ancestorDirectories.filter((directory) => isRoot(getParentDirectory(directory))) : [],
      ...otherRoots
    ];
    if (isDotted) roots.push(...[...directories].filter((directory) => posix3.basename(directory) === "apps"));
    return findCandidates(roots).find(
      (candidate) => candidate.kind === "file" && (isDotted || candidate.file.endsWith(INIT_FILE_NAME))
    );
  }
  return {
    resolveSpecifier(specifier, importer) {
      const isImporterName = importer.endsWith(`${specifier}.py`);
      const key = `${isImporterName ? importer : getParentDirectory(importer)}
${specifier}`;
      if (!moduleCache.has(key)) {
        moduleCache.set(
          key,
          specifier.startsWith(".") ? resolveRelativeImport(specifier, getParentDirectory(importer)) : resolveAbsoluteImport(specifier, importer)
        );
      }
      return moduleCache.get(key);
    },
    resolveChild(parent, name) {
      if (parent.kind === "namespace") return findModule(joinPath2(parent.name, name));
      if (parent.kind !== "file" || posix3.basename(parent.file) !== INIT_FILE_NAME) return void 0;
      return findModule(joinPath2(getParentDirectory(parent.file), name));
    },
    getSpecifierPatterns(file) {
      const isPackage2 = posix3.basename(file) === INIT_FILE_NAME;
      return [{ text: isPackage2 ? posix3.basename(getParentDirectory(file)) : posix3.basename(file, ".py") }];
    }
  };
};

// src/project/languages/registry.ts
var RESOLVER_FACTORIES = {
  js: createJsResolver,
  python: createPythonResolver,
  java: createJavaResolver,
  template: createJsResolver,
  data: createJsResolver,
  style: createJsResolver
};

// src/project/package-graph.ts
import { posix as posix4 } from "node:path";

// src/project/languages/package-manifests.ts
var MANIFESTS_BY_FILE_PATTERN = [
  [LANGUAGE_FILE_PATTERNS.python, PYTHON_MANIFESTS],
  [LANGUAGE_FILE_PATTERNS.java, JAVA_MANIFESTS],
  [LANGUAGE_FILE_PATTERNS.js, [NPM_MANIFEST]]
];
var PACKAGE_NAME_PARSERS = {
  [NPM_MANIFEST]: (text) => /"name"\s*:\s*"([^"]+)"/.exec(text)?.[1],
  [PYPROJECT_MANIFEST]: (text) => /^name\s*=\s*["']([^"']+)/m.exec(text)?.[1],
  [MAVEN_MANIFEST]: (text) => /<artifactId>([^<]+)/.exec(text.replace(/<parent>[^]*?<\/parent>/, ""))?.[1]
};
function getManifestNames(path) {
  return MANIFESTS_BY_FILE_PATTERN.find(([filePattern]) => filePattern.test(path))?.[1] ?? PACKAGE_MANIFESTS;
}
function findPackageName(manifestName, text) {
  return PACKAGE_NAME_PARSERS[manifestName]?.(text);
}

// src/project/package-graph.ts
var PackageGraph = class {
  #snapshot;
  #packagesByFile = /* @__PURE__ */ new Map();
  #packagesByDirectory = /* @__PURE__ */ new Map();
  constructor(snapshot) {
    this.#snapshot = snapshot;
  }
  /**
   * Returns the package that contains `file`. The package is defined by the nearest manifest for the file's
   * language.
   */
  getPackage(file) {
    let enclosingPackage = this.#packagesByFile.get(file);
    if (!enclosingPackage) {
      const manifestNames = getManifestNames(file);
      this.#packagesByFile.set(
        file,
        enclosingPackage = this.#findEnclosingPackage(getParentDirectory(file), manifestNames)
      );
    }
    return enclosingPackage;
  }
  /** Whether, according to the manifests, code in `file` can use a declaration in `targetFile`. */
  canAccess(file, targetFile) {
    const [sourcePackage, targetPackage] = [this.getPackage(file), this.getPackage(targetFile)];
    return sourcePackage.directory === targetPackage.directory || !targetPackage.directory || !sourcePackage.directory || sourcePackage.manifestText.includes(targetPackage.name);
  }
  #findEnclosingPackage(directory, manifestNames) {
    const key = `${manifestNames.length}${manifestNames[0]}:${directory}`;
    let enclosingPackage = this.#packagesByDirectory.get(key);
    if (!enclosingPackage) {
      const manifestName = manifestNames.find((name) => this.#snapshot.hasFile(posix4.join(directory, name)));
      enclosingPackage = manifestName || !directory ? this.#readPackage(directory, manifestName) : this.#findEnclosingPackage(getParentDirectory(directory), manifestNames);
      this.#packagesByDirectory.set(key, enclosingPackage);
    }
    return enclosingPackage;
  }
  #readPackage(directory, manifestName) {
    const manifestText = (manifestName && this.#snapshot.getText(posix4.join(directory, manifestName))) ?? "";
    return {
      directory,
      manifestText,
      name: findPackageName(manifestName ?? "", manifestText) ?? (posix4.basename(directory) || ".")
    };
  }
};

// src/semantic/model/expr-node.ts
var ExprNode = class _ExprNode {
  expr;
  /** The symbol that contains the expression. */
  owner;
  /** The syntactic position of the root expression in `owner`, such as `return` or `decorator`. */
  role;
  line;
  /** The directly enclosing expression. */
  parent;
  /**
   * The expressions bound to parameters and loop variables when the node is evaluated for one call or one
   * iteration.
   */
  bindings;
  constructor(expr, owner, role, line, parent, bindings) {
    this.expr = expr;
    this.owner = owner;
    this.role = role;
    this.line = expr.kind === "call" ? expr.line : line;
    this.parent = parent;
    this.bindings = bindings;
  }
  static createRoots(owner, facts) {
    const roots = [];
    forEachRoot(facts, (expr, role, line) => roots.push(new _ExprNode(expr, owner, role, line)));
    return roots;
  }
  createChild(expr) {
    return new _ExprNode(expr, this.owner, this.role, this.line, this, this.bindings);
  }
  withBindings(bindings) {
    return new _ExprNode(
      this.expr,
      this.owner,
      this.role,
      this.line,
      this.parent?.withBindings(bindings),
      bindings
    );
  }
  // Syntactic queries.
  /**
   * The last identifier of the expression, or an empty string. For example, `app.get(…)` yields `get`, and
   * `@Get()` yields `Get`.
   */
  get name() {
    return getLastName(this.expr) ?? "";
  }
  /**
   * The callee of a call. Any other node is its own callee, because a decorator can be written with or without
   * arguments.
   */
  get callee() {
    return this.expr.kind === "call" ? this.createChild(this.expr.callee) : this;
  }
  /** The object of a member access or method call: `a.b` in `a.b.c` and `a.b.c(…)`. */
  get receiver() {
    const { callee } = this;
    return callee.expr.kind === "member" ? callee.createChild(callee.expr.operand) : void 0;
  }
  get args() {
    return this.expr.kind === "call" ? this.expr.args.map((arg) => this.createChild(arg)) : [];
  }
  /** The keyword arguments, annotation elements or attributes of a call, by name. */
  get namedArgs() {
    const fields = this.expr.kind === "call" ? this.expr.named ?? [] : [];
    return new Map(fields.map(({ name, value }) => [name, this.createChild(value)]));
  }
  /**
   * Returns the first argument that matches a selector, as in `getArgument(0, 'value', 'path')`. Each of
   * `selectors` is a positional index or a keyword.
   */
  getArgument(...selectors) {
    if (this.expr.kind !== "call") return void 0;
    for (const selector of selectors) {
      const { args, named } = this.expr;
      const argument = typeof selector === "number" ? args[selector] : named?.find(({ name }) => name === selector)?.value;
      if (argument) return this.createChild(argument);
    }
    return void 0;
  }
  /** The type arguments of a generic type or of a call. */
  get typeArgs() {
    const { expr } = this;
    const types = expr.kind === "generic" ? expr.args : expr.kind === "call" ? expr.types ?? [] : [];
    return types.map((type) => this.createChild(type));
  }
  /** The call of which this node is the callee. */
  get parentCall() {
    const parent = this.parent;
    return parent?.expr.kind === "call" && parent.expr.callee === this.expr ? parent : void 0;
  }
  /** The member access of which this node is the object: `a.b.c` for `a.b`. */
  get parentMemberAccess() {
    return this.parent?.expr.kind === "member" ? this.parent : void 0;
  }
  /** The name of the property, keyword argument or attribute of which this node is the value. */
  get key() {
    const parentExpr = this.parent?.expr;
    const fields = parentExpr?.kind === "object" ? parentExpr.fields : parentExpr?.kind === "call" ? parentExpr.named : void 0;
    return fields?.find(({ value }) => value === this.expr)?.name;
  }
  get root() {
    return this.parent?.root ?? this;
  }
  /** The statement in the body of `owner` that contains this node. */
  get statement() {
    const { expr } = this.root;
    return this.owner.facts.body?.find(
      (statement) => statement.value === expr || statement.kind === "assignment" && statement.target === expr
    );
  }
  /** The name of the local variable that this node initializes: `x` for the node `f()` in `const x = f()`. */
  get boundLocalName() {
    const statement = !this.parent && this.role === "declaration" ? this.statement : void 0;
    return statement?.kind === "declaration" ? statement.name : void 0;
  }
  /** The right-hand side of the assignment of which this node is the target. */
  get assignedValue() {
    const statement = !this.parent && this.role === "target" ? this.statement : void 0;
    return statement?.value && new _ExprNode(statement.value, this.owner, "assignment", statement.line, void 0, this.bindings);
  }
  /** Finds the nodes of `kind` in this subtree, in pre-order. Does not descend into inline functions. */
  findNodes(kind) {
    const matches = [];
    const visit = (node) => {
      if (node.expr.kind === kind) matches.push(node);
      forEachChild(node.expr, (child) => visit(node.createChild(child)));
    };
    visit(this);
    return matches;
  }
  // Semantic queries. These methods follow constants, imports, fields and return values.
  /** Resolves a name, member access or import to its declarations or values. Empty for other expressions. */
  resolveReference() {
    return getEvaluator(this).resolveReference(this);
  }
  evaluateValues() {
    return getEvaluator(this).evaluateExpression(this);
  }
  /** Returns the possible string values. An unknown part of a string is formatted as `{name}`. */
  evaluateStrings() {
    return getEvaluator(this).evaluateStrings(this);
  }
  evaluateString() {
    return getEvaluator(this).evaluateStrings(this)[0];
  }
  /**
   * Returns the items of a list, including spread, concatenated and appended items. A node that is not a list is
   * returned as the only item.
   */
  evaluateItems() {
    return getEvaluator(this).evaluateItems(this);
  }
  /** Returns the properties of an object or dict, including spread properties. */
  evaluateFields() {
    return getEvaluator(this).evaluateFields(this);
  }
  evaluateField(name) {
    return getEvaluator(this).evaluateFields(this).get(name);
  }
  /**
   * Finds the symbols to which this node refers by name. For a variable, returns the variable's symbol and does
   * not follow its value.
   */
  findDeclarations() {
    return getEvaluator(this).findDeclarations(this);
  }
  /**
   * Finds the expressions that create this node's value, in any file. For example, returns `express()` for `app`
   * after `app = express()`.
   */
  findDefinitions() {
    return getEvaluator(this).findDefinitions(this);
  }
  /**
   * Finds the first-party functions that this node references or wraps, as in `catchAsync(fn)`, `fn.bind(this)`
   * and `memo(fn)`.
   */
  findFunctions() {
    return getEvaluator(this).findFunctions(this);
  }
  /**
   * Finds the first-party classes of this node's values. A value can be a class or an instance. For a type
   * annotation, also includes the classes of the type arguments.
   */
  findClasses() {
    return getEvaluator(this).findClasses(this);
  }
  /** Finds all symbols that this subtree references. */
  findReferencedSymbols() {
    return getEvaluator(this).findReferencedSymbols(this);
  }
  findExternalValues() {
    return this.evaluateValues().filter((value) => value.kind === "external");
  }
  /**
   * Whether this node can be a third-party value that matches `origin`. `origin` is a string prefix or a regular
   * expression.
   */
  hasExternalOrigin(origin) {
    return this.findExternalValues().some((value) => matchesOrigin(value.origin, origin));
  }
  /**
   * Returns one copy of this node per loop iteration or call site. Each copy binds the loop variables and
   * parameters that the node uses. For example, `app.use(row.path, row.router)` can then be evaluated for each
   * `row`.
   */
  expandBindings() {
    return getEvaluator(this).expandBindings(this);
  }
};
function getLibraries(node) {
  return node.owner.file.program.services.libraries;
}
function getEvaluator(node) {
  return node.owner.file.program.services.evaluator;
}
function matchesOrigin(origin, expected) {
  if (typeof expected !== "string") return expected.test(origin);
  return origin.startsWith(expected) && (/\W$/.test(expected) || !/[\w-]/.test(origin[expected.length] ?? ""));
}

// src/semantic/model/labels.ts
var MAX_ARGUMENT_LENGTH = 60;
function assignChildLabels(parent) {
  const countsByKey = /* @__PURE__ */ new Map();
  for (const child of parent.children) {
    const text = child.name || describeAnonymousSymbol(child);
    const baseKey = parent.getChildrenByName(child.name).length > 1 ? text + formatSignature(child) : text;
    const duplicateCount = countsByKey.get(baseKey) ?? 0;
    countsByKey.set(baseKey, duplicateCount + 1);
    child.localLabel = { text, key: duplicateCount === 0 ? baseKey : `${baseKey}#${duplicateCount}` };
  }
}
function formatSignature(symbol) {
  if (symbol.hasModifier("setter")) return "=";
  if (!symbol.file.semantics.hasOverloads || !symbol.name || symbol.kind !== "function") return "";
  return `(${(symbol.untrackedFacts.params ?? []).map(({ type }) => (type && getLastName(type)) ?? "").join()})`;
}
function describeAnonymousSymbol(symbol) {
  if (symbol.kind === "statement") {
    const [statement] = symbol.untrackedFacts.body ?? [];
    const leadingExpr = statement?.kind === "assignment" ? statement.target : statement?.value;
    return leadingExpr && formatAccessChain(leadingExpr) || "(top level)";
  }
  const definingExpression = symbol.definingExpression;
  return definingExpression && describeContext(definingExpression) || "(anonymous)";
}
function describeContext(node) {
  const parent = node.parent;
  if (!parent) return node.boundLocalName ?? "";
  if (node.key) return node.key;
  return parent.expr.kind === "call" ? parent.boundLocalName ?? parent.name + formatFirstStringArgument(parent.expr.args) : describeContext(parent);
}
function formatFirstStringArgument([firstArgument]) {
  return firstArgument?.kind === "string" ? `('${firstArgument.text.slice(0, MAX_ARGUMENT_LENGTH)}')` : "";
}
function formatAccessChain(expr) {
  switch (expr.kind) {
    case "name":
      return expr.name;
    case "this":
      return "this";
    case "member": {
      const base = formatAccessChain(expr.operand);
      return base.endsWith(")") ? base : [base, expr.name].filter(Boolean).join(".");
    }
    case "call": {
      const callee = formatAccessChain(expr.callee);
      return callee.endsWith(")") ? callee : callee && callee + formatFirstStringArgument(expr.args);
    }
    case "subscript":
    case "cast":
      return formatAccessChain(expr.operand);
    default:
      return "";
  }
}

// src/semantic/model/symbol.ts
var CodeSymbol = class {
  file;
  index;
  parent;
  name;
  kind;
  /**
   * The outermost function, variable or statement that contains this symbol. A class or class member is its own
   * enclosing declaration.
   */
  enclosingDeclaration;
  /**
   * Whether the body of this declaration has been read. A change to an unread body cannot affect any computed
   * result.
   */
  isBodyRead = false;
  /** The label and key relative to `parent`. Computed for all siblings on first use. */
  localLabel;
  #children = [];
  #childrenByName;
  #definingExpressions;
  #key;
  #facts;
  constructor(file, index, header, parent) {
    this.file = file;
    this.index = index;
    this.parent = parent;
    this.name = header.name;
    this.kind = header.kind;
    this.enclosingDeclaration = !parent || parent.enclosingDeclaration === parent && parent.isContainer ? this : parent.enclosingDeclaration;
    if (parent) parent.#children.push(this);
  }
  /** Whether this symbol is a module or a class. Such a symbol has members but no body of its own. */
  get isContainer() {
    return this.kind === "module" || this.isClass;
  }
  get isClass() {
    return this.kind === "class" || this.kind === "type";
  }
  get isTopLevel() {
    return this.parent?.kind === "module";
  }
  /**
   * The parsed facts of this symbol. Unlike `facts`, this getter does not set `isBodyRead`. Use this getter only
   * for the signature and position. Read the body and value through `facts`.
   */
  get untrackedFacts() {
    return this.#facts ??= this.file.symbolTable.getSymbol(this.index);
  }
  get facts() {
    this.enclosingDeclaration.isBodyRead = true;
    return this.untrackedFacts;
  }
  get line() {
    return this.untrackedFacts.line;
  }
  hasModifier(modifier) {
    return this.untrackedFacts.modifiers?.includes(modifier) ?? false;
  }
  get children() {
    if (!this.isContainer) this.enclosingDeclaration.isBodyRead = true;
    return this.#children;
  }
  /**
   * Returns the children called `name`. Overloads, accessor pairs and redeclarations produce several children
   * with the same name.
   */
  getChildrenByName(name) {
    this.#childrenByName ??= groupBy(this.children, (child) => child.name);
    return this.#childrenByName.get(name) ?? [];
  }
  /** The nearest class that contains this symbol. */
  get enclosingClass() {
    return this.parent?.isClass ? this.parent : this.parent?.enclosingClass;
  }
  isWithin(ancestor) {
    return this === ancestor || (this.parent?.isWithin(ancestor) ?? false);
  }
  /** The expression that defines this symbol inline, or `undefined` if the symbol is a standalone declaration. */
  get definingExpression() {
    const { parent } = this;
    if (!parent || parent.isClass) return void 0;
    parent.#definingExpressions ??= new Map(
      parent.roots.flatMap((root) => root.findNodes("symbol")).map((node) => [node.expr.index, node])
    );
    return parent.#definingExpressions.get(this.index);
  }
  /** The root expressions of this symbol, excluding those of its children, in source order. */
  get roots() {
    return ExprNode.createRoots(this, this.facts);
  }
  /** Finds the calls in this symbol and in its descendants, outermost first. */
  findCalls() {
    return [
      ...this.roots.flatMap((root) => root.findNodes("call")),
      ...this.children.flatMap((child) => child.findCalls())
    ];
  }
  get returnExpressions() {
    return this.roots.filter((root) => root.role === "return");
  }
  get value() {
    return this.#createNode(this.facts.value, "value");
  }
  get type() {
    return this.#createNode(this.untrackedFacts.type, "type");
  }
  get baseTypes() {
    return this.untrackedFacts.baseTypes?.map((baseType) => this.#createNode(baseType, "super")) ?? [];
  }
  get decorators() {
    return this.untrackedFacts.decorators?.map((decorator) => this.#createNode(decorator, "decorator")) ?? [];
  }
  /** Finds the first decorator or annotation whose last identifier is one of `names`. */
  findDecorator(...names) {
    return this.decorators.find((decorator) => names.includes(decorator.name));
  }
  get parameters() {
    return (this.untrackedFacts.params ?? []).map((param) => ({
      name: param.name,
      type: this.#createNode(param.type, "type"),
      value: this.#createNode(param.value, "default"),
      decorators: param.decorators?.map((decorator) => this.#createNode(decorator, "decorator")) ?? []
    }));
  }
  /** The display name: `Order.total`, or `checkout.then` for an anonymous function. */
  get label() {
    if (!this.parent) return getBaseName(this.file.path);
    const { text } = this.#getLocalLabel();
    if (this.isTopLevel) return this.name === "default" ? getDefaultExportName(this.file.path) : text;
    return this.parent.kind === "statement" && !this.name ? this.parent.label : `${this.parent.label}.${text}`;
  }
  /** An identifier that is unique within the file and stable under edits to other symbols. */
  get key() {
    return this.#key ??= this.parent ? `${this.parent.key}/${this.#getLocalLabel().key}` : "";
  }
  get id() {
    return `${this.file.path}\0${this.key}`;
  }
  #getLocalLabel() {
    if (!this.localLabel) assignChildLabels(this.parent);
    return this.localLabel;
  }
  #createNode(expr, role) {
    return expr && new ExprNode(expr, this, role, this.line);
  }
};
function getDefaultExportName(path) {
  return /([^/]+?)(\/index)?\.\w+$/.exec(path)?.[1] ?? path;
}

// src/semantic/model/source-file.ts
var STRING_LITERAL_KEY = '"';
var COMPUTED_ACCESS_KEY = "[]";
var DYNAMIC_IMPORT_KEY = "()";
var EXPR_KINDS_BY_KEY = /* @__PURE__ */ new Map([
  [STRING_LITERAL_KEY, "string"],
  [COMPUTED_ACCESS_KEY, "subscript"],
  [DYNAMIC_IMPORT_KEY, "import"]
]);
var MAX_SEARCH_COUNT = 60;
var SourceFile = class {
  program;
  path;
  facts;
  language;
  semantics;
  symbolTable;
  /** The names and keys that have been searched for in this file. */
  searchedNames = /* @__PURE__ */ new Set();
  #symbols;
  #allOccurrences;
  /** The results of searches in serialized facts. */
  #occurrenceCache = /* @__PURE__ */ new Map();
  #occurrencesBySymbol = [];
  #importsByLocalName;
  #symbolsByKey = /* @__PURE__ */ new Map();
  constructor(program, path, facts) {
    this.program = program;
    this.path = path;
    this.facts = facts;
    this.language = facts.language;
    this.semantics = program.services.semanticsByLanguage[facts.language];
    this.symbolTable = getSymbolTable(facts);
  }
  get symbols() {
    if (this.#symbols) return this.#symbols;
    const symbols = [];
    for (const header of this.symbolTable.getHeaders())
      symbols.push(new CodeSymbol(this, symbols.length, header, symbols[header.parent]));
    return this.#symbols = symbols;
  }
  /** The root symbol, which represents the entire file. */
  get module() {
    return this.symbols[0];
  }
  get isCode() {
    return this.semantics.isCode ?? false;
  }
  getImports(localName) {
    this.#importsByLocalName ??= groupBy(this.facts.imports, (importEntry) => importEntry.local);
    return this.#importsByLocalName.get(localName) ?? [];
  }
  getSymbol(key) {
    if (!this.#symbolsByKey.has(key)) this.#symbolsByKey.set(key, findDescendantByKey(this.module, key));
    return this.#symbolsByKey.get(key);
  }
  /** Finds all occurrences of `name` as an identifier, a member or a tag, in source order. */
  findOccurrences(name) {
    return this.#searchOccurrences(name, EXPR_KINDS_BY_KEY.get(name) ?? name, "whole");
  }
  /** Finds the occurrences of `name` in the base types of classes. */
  findBaseTypeOccurrences(name) {
    this.searchedNames.add(name);
    const canBeBaseType = EXPR_KINDS_BY_KEY.has(name) || this.symbolTable.getBaseNames().includes(name);
    return canBeBaseType ? this.findOccurrences(name).filter(({ role }) => role === "super") : [];
  }
  /**
   * Finds the string literals equal to `text`. This method and `findStringLiteralsContaining` are faster than
   * filtering all literals.
   */
  findStringLiterals(text) {
    return this.#searchOccurrences(STRING_LITERAL_KEY, text, "literal").filter(
      (literal) => literal.evaluateString() === text
    );
  }
  findStringLiteralsContaining(substring) {
    return this.#searchOccurrences(STRING_LITERAL_KEY, substring, "part").filter(
      (literal) => literal.evaluateString().includes(substring)
    );
  }
  /**
   * Finds the occurrences of `name`. `text` is a prefilter that selects symbols by their serialized facts. The
   * result may also include occurrences in symbols that do not contain `text`.
   */
  #searchOccurrences(name, text, matchMode) {
    this.searchedNames.add(name);
    const { findSymbolsContaining } = this.symbolTable;
    const key = matchMode === "whole" ? name : `${matchMode} ${text}`;
    const cachedOccurrences = this.#occurrenceCache.get(key);
    if (cachedOccurrences) return cachedOccurrences;
    if (!findSymbolsContaining || this.#occurrenceCache.size > MAX_SEARCH_COUNT)
      return (this.#allOccurrences ??= indexOccurrences(this.symbols)).get(name) ?? [];
    const occurrences = findSymbolsContaining(text, matchMode).flatMap(
      (index) => (this.#occurrencesBySymbol[index] ??= indexOccurrences([this.symbols[index]])).get(name) ?? []
    );
    this.#occurrenceCache.set(key, occurrences);
    return occurrences;
  }
};
var getChildrenByKey = memoize(
  (parent) => new Map(parent.children.map((child) => [child.key, child]))
);
function findDescendantByKey(ancestor, key) {
  if (ancestor.key === key) return ancestor;
  for (let endOffset = ancestor.key.length; endOffset >= 0; ) {
    endOffset = key.indexOf("/", endOffset + 1);
    const child = getChildrenByKey(ancestor).get(endOffset < 0 ? key : key.slice(0, endOffset));
    const descendant = child && findDescendantByKey(child, key);
    if (descendant) return descendant;
  }
  return void 0;
}
function indexOccurrences(symbols) {
  const occurrences = /* @__PURE__ */ new Map();
  const stack = symbols.flatMap((symbol) => ExprNode.createRoots(symbol, symbol.untrackedFacts)).toReversed();
  for (let nextNode = stack.pop(); nextNode; nextNode = stack.pop()) {
    const node = nextNode;
    const name = getOccurrenceKey(node);
    if (name !== void 0) addToGroup(occurrences, name, node);
    const children = [];
    forEachChild(node.expr, (child) => {
      if (child.kind !== "constant" && child.kind !== "this") children.push(node.createChild(child));
    });
    while (children.length > 0) stack.push(children.pop());
  }
  return occurrences;
}
function getOccurrenceKey({ expr, parent }) {
  switch (expr.kind) {
    case "name":
    case "member":
      return expr.name;
    case "string":
      return parent?.expr.kind === "call" && parent.expr.callee === expr ? expr.text : STRING_LITERAL_KEY;
    case "subscript":
      return expr.key && expr.key.kind !== "constant" ? COMPUTED_ACCESS_KEY : void 0;
    case "import":
      return DYNAMIC_IMPORT_KEY;
    default:
      return void 0;
  }
}

// src/semantic/model/program.ts
var toPathSet = memoize((paths) => new Set(paths));
var Program = class {
  snapshot;
  services;
  packages;
  /** The memoized values of expressions that are evaluated without bindings. */
  valueCache = /* @__PURE__ */ new Map();
  /** Returns the symbols that a framework injects into the variable or field `symbol`. */
  getInjectedValues;
  /**
   * The path of the file that contains the most recently resolved reference. Error reporting uses this path to
   * attribute an error to a file.
   */
  lastResolvedPath;
  #files = /* @__PURE__ */ new Map();
  #resolvers = /* @__PURE__ */ new Map();
  constructor(snapshot, services, getInjectedValues = () => []) {
    this.snapshot = snapshot;
    this.services = services;
    this.packages = new PackageGraph(snapshot);
    this.getInjectedValues = getInjectedValues;
  }
  getFile(path) {
    if (!this.#files.has(path)) {
      const facts = this.snapshot.getFacts(path);
      this.#files.set(path, facts && new SourceFile(this, path, facts));
    }
    return this.#files.get(path);
  }
  /**
   * Returns the source files at `paths`. Faster than repeated `getFile` calls, because their facts are
   * prefetched in one batch.
   */
  getFiles(paths) {
    this.snapshot.prefetchFacts(paths);
    return paths.flatMap((path) => this.getFile(path) ?? []);
  }
  get openFiles() {
    return [...this.#files.values()].filter((file) => file !== void 0);
  }
  getSymbol(id) {
    const [path, key] = parseSymbolId(id);
    return this.getFile(path)?.getSymbol(key);
  }
  /**
   * Finds the files that may contain all of `identifiers`. Only files whose path satisfies `pathFilter` are
   * loaded.
   */
  findCandidateFiles(identifiers, pathFilter) {
    return this.getFiles(this.findCandidatePaths(identifiers, pathFilter));
  }
  findCandidatePaths(identifiers, pathFilter) {
    const [shortestPathList = [], ...otherPathLists] = identifiers.map((identifier) => this.snapshot.findCandidateFiles(identifier)).toSorted((a, b) => a.length - b.length);
    const pathSets = otherPathLists.map(toPathSet);
    return shortestPathList.filter(
      (path) => pathSets.every((pathSet) => pathSet.has(path)) && (pathFilter?.(path) ?? true)
    );
  }
  getResolver(language) {
    const createResolver = RESOLVER_FACTORIES[language];
    let resolver = this.#resolvers.get(createResolver);
    if (!resolver) this.#resolvers.set(createResolver, resolver = createResolver(this.snapshot));
    return resolver;
  }
};
function parseSymbolId(id) {
  const separatorIndex = id.indexOf("\0");
  return [id.slice(0, separatorIndex), id.slice(separatorIndex + 1)];
}
function createLanguageFilter(...languages) {
  return (path) => languages.some((language) => LANGUAGE_FILE_PATTERNS[language].test(path));
}

// src/semantic/resolution/symbol-query.ts
function findSymbols(program, query) {
  const [, path = "", rawName = ""] = /^(?:(.*\.\w+):)?(.*)$/s.exec(query.trim().replaceAll("\\", "/"));
  const name = rawName.replace(/\(\)$/, "").replace(/(?<=\w)(#|::)/, ".");
  const isPathMatch = (file) => `/${file}`.endsWith(`/${path.replace(/^\.\//, "")}`) || !path;
  const symbols = program.findCandidateFiles(splitIdentifiers(name), isPathMatch).flatMap((file) => file.symbols).filter((symbol) => symbol.name && name.endsWith(symbol.name) && `.${symbol.label}`.endsWith(`.${name}`));
  const codeSymbols = symbols.filter(({ file }) => file.isCode);
  return codeSymbols.length > 0 ? codeSymbols : symbols;
}

// src/semantic/model/limits.ts
var MAX_EVALUATION_DEPTH = 150;
var MAX_CALL_DEPTH = 3;
var MAX_WRAPPING_DEPTH = 60;
var MAX_DEFINITION_DEPTH = 24;
var MAX_CALLER_DEPTH = 4;
var MAX_EXPANSION_STEP_COUNT = 2e3;
var MAX_BINDING_COUNT = 2e3;
var MAX_VALUE_COUNT = 48;
var MAX_STRING_COUNT = 64;
var MAX_ORIGIN_LENGTH = 200;

// src/semantic/model/values.ts
var UNKNOWN_VALUES = [{ kind: "unknown" }];
var getNoValues = () => [];
function createExternalValue(origin, getWrappedValues = getNoValues, canBeFirstParty = false) {
  return { kind: "external", origin, getWrappedValues, canBeFirstParty };
}
function deriveExternalValue(parent, originSuffix, libraries) {
  const origin = parent.origin.length < MAX_ORIGIN_LENGTH ? parent.origin + originSuffix : parent.origin;
  const canBeFirstParty = parent.canBeFirstParty || parent.origin.includes(")") || libraries.contextProxyOrigins.test(parent.origin);
  return { kind: "external", origin, parent, getWrappedValues: parent.getWrappedValues, canBeFirstParty };
}
var wrappingDepth = 0;
function createLazyValues(computeValues) {
  let cachedValues;
  return () => {
    if (cachedValues || wrappingDepth > MAX_WRAPPING_DEPTH) return cachedValues ?? [];
    cachedValues = [];
    wrappingDepth++;
    try {
      return cachedValues = joinValues(computeValues());
    } catch (error) {
      cachedValues = void 0;
      throw error;
    } finally {
      wrappingDepth--;
    }
  };
}
function findBoundExpression(bindings, local) {
  return bindings && (bindings.local === local ? bindings.node : findBoundExpression(bindings.parent, local));
}
function joinValues(values) {
  if (values.length < 2) return values;
  const valuesByIdentity = /* @__PURE__ */ new Map();
  for (const value of values)
    if (!valuesByIdentity.has(getValueIdentity(value))) valuesByIdentity.set(getValueIdentity(value), value);
  return valuesByIdentity.size > MAX_VALUE_COUNT ? [...valuesByIdentity.values()].slice(0, MAX_VALUE_COUNT).concat(UNKNOWN_VALUES) : [...valuesByIdentity.values()];
}
function getValueIdentity(value) {
  if (value.kind === "unknown") return value.reason;
  if (value.kind === "literal") return value.node.expr;
  if (value.kind === "instance" && !value.receiverKeyword && !value.getWrappedValues)
    return value.allocationSite?.expr ?? value.classSymbol.untrackedFacts;
  return value.kind === "symbol" ? value.symbol : value;
}

// src/semantic/evaluation/types.ts
var TRANSPARENT_GENERIC_TYPES = new Set(
  "Promise PromiseLike Awaited Awaitable Readonly Partial Required NonNullable Pick Omit Annotated Final ClassVar Type type InstanceType".split(
    " "
  )
);
var OPAQUE_TYPES = /* @__PURE__ */ new Set(["any", "unknown", "object", "Object", "Any", "var", "Function", "Callable"]);
function evaluateType(type) {
  const { expr } = type;
  switch (expr.kind) {
    case "union":
      return expr.options.flatMap((option) => evaluateType(type.createChild(option)));
    case "opaque":
      return expr.parts.length > 0 ? expr.parts.flatMap((part) => evaluateType(type.createChild(part))) : UNKNOWN_VALUES;
    case "list":
      return [
        createExternalValue(
          "Array()",
          createTypeArgumentGetter(expr.items.map((item) => type.createChild(item)))
        )
      ];
    case "generic":
      return evaluateGenericType(type, type.createChild(expr.operand));
    case "string":
    case "constant":
      return [];
    case "object":
      return [{ kind: "literal", node: type }];
    default:
      if (OPAQUE_TYPES.has(type.name)) return UNKNOWN_VALUES;
      return type.name === "Self" ? evaluateSelfType(type) : type.evaluateValues().flatMap(instantiateType);
  }
}
function evaluateSelfType({ owner }) {
  return owner.enclosingClass ? [{ kind: "instance", classSymbol: owner.enclosingClass }] : UNKNOWN_VALUES;
}
function evaluateGenericType(type, base) {
  const args = type.typeArgs;
  if (args[0] && TRANSPARENT_GENERIC_TYPES.has(type.name)) return evaluateType(args[0]);
  if (type.owner.file.semantics.unionTypeNames?.includes(type.name)) return args.flatMap(evaluateType);
  if (type.name === "ReturnType" && args[0])
    return args[0].createChild({ kind: "call", callee: args[0].expr, args: [], line: type.line }).evaluateValues();
  const getWrappedValues = createTypeArgumentGetter(args);
  return evaluateType(base).map(
    (value) => value.kind === "instance" || value.kind === "external" ? { ...value, getWrappedValues } : value
  );
}
function createTypeArgumentGetter(types) {
  return createLazyValues(() => types.flatMap(evaluateType).flatMap(unwrapValue));
}
function unwrapValue(value) {
  if (value.kind === "external") return value.getWrappedValues();
  return value.kind === "instance" ? [value, ...(value.getWrappedValues ?? getNoValues)()] : [value];
}
var evaluateTypeAlias = memoize(
  (alias) => evaluateType(alias.type),
  []
);
function instantiateType(value) {
  switch (value.kind) {
    case "symbol": {
      const { symbol } = value;
      if (!symbol.isClass) return [value];
      const isAlias = symbol.kind === "type" && symbol.type && symbol.children.length === 0;
      return isAlias ? evaluateTypeAlias(symbol) : [{ kind: "instance", classSymbol: symbol }];
    }
    case "external":
      if (value.origin === "typing.TypeVar()") return [{ kind: "unknown", reason: "generic" }];
      return [
        value.origin.endsWith(")") ? value : createExternalValue(`${value.origin}()`, value.getWrappedValues)
      ];
    default:
      return [value];
  }
}
function findImplementedInterfaces({ definingExpression }) {
  const isInReturnedObject = !!definingExpression?.key && !definingExpression.parent.parent && definingExpression.role === "return";
  const type = isInReturnedObject ? definingExpression.owner.type : void 0;
  return (type ? evaluateType(type) : []).flatMap(
    (value) => value.kind === "instance" && value.classSymbol.kind === "type" ? [value.classSymbol] : []
  );
}

// src/semantic/resolution/classes.ts
var evaluateBaseTypes = memoize(
  (symbol) => [...symbol.baseTypes, ...getAliasedTypes(symbol)].flatMap(evaluateBaseType),
  []
);
function getAliasedTypes(symbol) {
  return symbol.kind === "type" && symbol.type ? [symbol.type] : [];
}
function evaluateBaseType(base) {
  if (base.expr.kind !== "call")
    return evaluateType(base).flatMap((value) => [value, ...findWrappedBaseClasses(value, base)]);
  return [
    ...evaluateType(base),
    ...base.args.flatMap(evaluateBaseType).filter((value) => value.kind === "instance")
  ];
}
var getLinearization = memoize((symbol) => {
  const ancestors = evaluateBaseTypes(symbol).flatMap(
    (base) => base.kind === "instance" ? getLinearization(base.classSymbol) : []
  );
  return [
    symbol,
    ...ancestors.filter((base, index) => base !== symbol && ancestors.lastIndexOf(base) === index)
  ];
}, []);
var getExternalBases = memoize(
  (symbol) => getLinearization(symbol).flatMap(
    (base) => evaluateBaseTypes(base).filter((value) => value.kind === "external")
  )
);
function hasExternalBase(symbol, origin) {
  return getExternalBases(symbol).some((base) => matchesOrigin(base.origin.replace(/\(\)$/, ""), origin));
}
function findInheritedTypeArguments(symbol) {
  return getLinearization(symbol).flatMap((base) => base.baseTypes).flatMap((base) => base.typeArgs).flatMap(evaluateType).filter((value) => value.kind === "instance");
}
function isSubclass(symbol, base) {
  return getLinearization(symbol).includes(base);
}
var findSubclasses = memoize((symbol) => {
  const directSubclasses = symbol.file.program.services.referenceSearch.findBaseTypeReferences(symbol).filter(({ owner }) => owner !== symbol && isSubclass(owner, symbol)).map(({ owner }) => owner);
  return deduplicate([...directSubclasses, ...directSubclasses.flatMap(findSubclasses)]);
}, []);
function findMember(symbol, name, accessKind = "any", shouldSkipOwnMembers = false) {
  const { hasOverloads } = symbol.file.semantics;
  const visibleMembers = [];
  for (const base of getLinearization(symbol)) {
    if (shouldSkipOwnMembers && base === symbol) continue;
    const members = base.getChildrenByName(name);
    if (members.length === 0) continue;
    if (!hasOverloads) return members;
    const matchingMembers = members.filter(
      (member) => accessKind === "any" || member.kind === "function" === (accessKind === "call")
    );
    visibleMembers.push(
      ...matchingMembers.filter(
        (member) => !visibleMembers.some((visibleMember) => hasSameParameters(visibleMember, member))
      )
    );
  }
  return visibleMembers;
}
function hasSameParameters(left, right) {
  const formatParameterTypes = (symbol) => symbol.parameters.map(({ type }) => type?.name).join();
  return left.kind === right.kind && formatParameterTypes(left) === formatParameterTypes(right);
}
function findAllMembers(symbol) {
  const names = deduplicate(
    getLinearization(symbol).flatMap((base) => base.children.map((member) => member.name))
  );
  return names.flatMap((name) => name ? findMember(symbol, name) : []);
}
function resolveDeclaredMember(receiver, name, accessKind) {
  const symbol = receiver.kind === "instance" ? receiver.classSymbol : receiver.symbol;
  const shouldSkipOwnMembers = receiver.kind === "instance" && receiver.receiverKeyword === "super";
  let members = findMember(symbol, name, accessKind, shouldSkipOwnMembers);
  if (members.length === 0 && accessKind !== "read")
    members = symbol.file.semantics.findAccessorFields?.(symbol, name) ?? [];
  return members.map((member) => ({ symbol: member, receiver }));
}
function findAssignedMemberNames({ untrackedFacts }) {
  return (untrackedFacts.body ?? []).flatMap(
    (statement) => statement.kind === "assignment" && statement.target.kind === "member" && statement.target.operand.kind === "this" ? statement.target.name : []
  );
}
var indexAssigningMethods = memoize((symbol) => {
  const methodsByMemberName = /* @__PURE__ */ new Map();
  for (const method of symbol.children)
    for (const name of new Set(findAssignedMemberNames(method))) addToGroup(methodsByMemberName, name, method);
  return methodsByMemberName;
});
var findMemberAssignmentTargets = memoize(
  (method) => method.roots.filter(({ role, receiver }) => role === "target" && receiver?.expr.kind === "this")
);
function findMemberAssignments(symbol, name) {
  return getLinearization(symbol).flatMap((base) => indexAssigningMethods(base).get(name) ?? []).flatMap(findMemberAssignmentTargets).flatMap((target) => target.name === name && target.assignedValue || []);
}
function findWrappedBaseClasses(value, base) {
  const canBeGenerated = value.kind === "external" && base.expr.kind !== "generic" && base.owner.file.semantics.hasComputedBaseClasses;
  return canBeGenerated && getLibraries(base).generatedBaseOrigins.test(value.origin) ? value.getWrappedValues().filter((wrappedValue) => wrappedValue.kind === "instance") : [];
}

// src/semantic/resolution/imports.ts
var resolveModule = memoizeByName(
  (file, specifier) => file.program.getResolver(file.language).resolveSpecifier(specifier, file.path)
);
var resolveTopLevelName = memoizeByName((file, name) => {
  const declaredTargets = file.module.getChildrenByName(name).map((symbol) => ({ symbol }));
  const explicitTargets = [
    ...declaredTargets,
    ...file.getImports(name).flatMap((importEntry) => resolveImport(file, importEntry))
  ];
  if (explicitTargets.length > 0) return explicitTargets;
  const modules = file.getImports("*").flatMap(({ from }) => resolveModule(file, from) ?? []);
  const firstPartyTargets = modules.flatMap(
    (module) => module.kind === "external" ? [] : resolveModuleMember(file, module, name)
  );
  if (firstPartyTargets.length > 0) return firstPartyTargets;
  return modules.flatMap(
    (module) => module.kind === "external" ? resolveModuleMember(file, module, name) : []
  );
}, []);
function resolveImport(file, { from, name }) {
  const module = resolveModule(file, from);
  if (!module) return [{ value: { kind: "unknown" } }];
  if (name === "*") return resolveModuleObject(file, module);
  const targets = resolveModuleMember(file, module, name);
  if (targets.length > 0) return targets;
  if (name === "default") return resolveModuleObject(file, module);
  return [
    { value: module.kind === "namespace" ? createExternalValue(`${from}.${name}`) : { kind: "unknown" } }
  ];
}
function resolveModuleObject(importer, module) {
  if (module.kind === "external") return [{ value: createExternalValue(module.name) }];
  const file = module.kind === "file" ? importer.program.getFile(module.file) : void 0;
  if (file && !file.isCode) return [{ symbol: file.module }];
  const exportAssignmentTargets = file ? resolveExport(file, "=") : [];
  const hasOtherExports = file?.semantics.hasDefaultExports && file.facts.exports.some(({ name }) => name !== "=");
  const value = { kind: "module", module, importer };
  return exportAssignmentTargets.length > 0 && !hasOtherExports ? exportAssignmentTargets : [...exportAssignmentTargets, { value }];
}
function resolveModuleMember(importer, module, name) {
  if (module.kind === "external")
    return [{ value: createExternalValue(name === "default" ? module.name : `${module.name}.${name}`) }];
  const file = module.kind === "file" ? importer.program.getFile(module.file) : void 0;
  const targets = file ? resolveExport(file, name) : [];
  const isFirstParty = targets.some((target) => !("value" in target) || target.value.kind === "module");
  if (isFirstParty) return targets;
  const child = importer.program.getResolver(importer.language).resolveChild(module, name, importer.path);
  if (!child) return targets;
  const childFile = importer.semantics.hasClassModules && child.kind === "file" ? importer.program.getFile(child.file) : void 0;
  return childFile ? resolveExport(childFile, name) : resolveModuleObject(importer, child);
}
var resolveExport = memoizeByName((file, name) => {
  const { evaluator: evaluator2, libraries } = file.program.services;
  if (file.semantics.hasImplicitExports) return name === "=" ? [] : resolveTopLevelName(file, name);
  if (!file.isCode)
    return name === "default" ? [{ symbol: file.module }] : evaluator2.resolveTargetMembers([{ symbol: file.module }], name, libraries);
  const { exports } = file.facts;
  const matchingExports = exports.filter((entry) => entry.name === name);
  if (matchingExports.length > 0) {
    return matchingExports.flatMap(({ local, from }) => {
      if (from !== void 0) return resolveImport(file, { from, name: local });
      return local === "" ? [{ symbol: file.module }] : resolveTopLevelName(file, local);
    });
  }
  if (name === "=" || name === "default") return [];
  const reexportedModules = exports.flatMap(
    ({ name: exportName, from }) => exportName === "*" && from && resolveModule(file, from) || []
  );
  const firstPartyTargets = reexportedModules.flatMap(
    (module) => module.kind === "external" ? [] : resolveModuleMember(file, module, name)
  );
  if (firstPartyTargets.length > 0) return firstPartyTargets;
  const exportAssignmentMembers = evaluator2.resolveTargetMembers(resolveExport(file, "="), name, libraries);
  if (exportAssignmentMembers.length > 0) return exportAssignmentMembers;
  return reexportedModules.flatMap(
    (module) => module.kind === "external" ? resolveModuleMember(file, module, name) : []
  );
}, []);

// src/semantic/resolution/scopes.ts
var getLocals = memoize((owner) => {
  const locals = /* @__PURE__ */ new Map();
  const { params = [], body = [] } = owner.facts;
  params.forEach(
    (param, parameterIndex) => locals.set(param.name, { owner, name: param.name, param, parameterIndex, declarations: [] })
  );
  for (const statement of body) {
    if (statement.kind !== "declaration") continue;
    if (!locals.has(statement.name))
      locals.set(statement.name, { owner, name: statement.name, parameterIndex: -1, declarations: [] });
    locals.get(statement.name).declarations.push(statement);
  }
  return locals;
});
function isInSignature({ role, root, owner }) {
  if (role !== "type") return role === "decorator" || role === "super" || role === "default";
  const { type, params } = owner.untrackedFacts;
  return type === root.expr || !!params?.some((param) => param.type === root.expr);
}
function resolveName(node, name) {
  const { owner, role } = node;
  const { file } = owner;
  const { semantics } = file;
  const hasSignatureRole = role === "decorator" || role === "super" || role === "default" || role === "type";
  const isMethodLookup = semantics.hasMethodNamespace && isMethodCall(node);
  for (let scope = owner; scope.parent; scope = scope.parent) {
    if (scope.untrackedFacts.typeParameters?.includes(name))
      return [{ value: { kind: "unknown", reason: "generic" } }];
    const isScopeVisible = scope !== owner || !hasSignatureRole;
    const targets2 = scope.isClass ? semantics.resolveInClassScope?.(node, scope, name, hasSignatureRole) ?? [] : resolveInFunctionScope(
      scope,
      name,
      isScopeVisible && !isMethodLookup,
      isScopeVisible || !isInSignature(node)
    );
    if (targets2.length > 0) return targets2;
  }
  const rootPackage = semantics.resolveRootPackage?.(node, name);
  if (rootPackage) return [rootPackage];
  const targets = resolveTopLevelName(file, name).filter(
    (target) => !isSelfReferenceInInitializer(node, target)
  );
  const inheritedMembers = targets.every((target) => "value" in target) && semantics.resolveInheritedName?.(node, name);
  if (inheritedMembers) return inheritedMembers;
  if (targets.length > 0) return targets;
  if (semantics.hasContextVariables) return [{ value: { kind: "unknown" } }];
  return [{ value: createExternalValue(name) }];
}
function isMethodCall(node) {
  const call = node.parentCall?.expr;
  return call?.kind === "call" && !call.form && node.role !== "decorator";
}
function isSelfReferenceInInitializer(node, target) {
  return "symbol" in target && target.symbol === node.owner && node.role === "value";
}
function resolveInFunctionScope(scope, name, canAccessLocals, canAccessChildren) {
  const local = canAccessLocals ? getLocals(scope).get(name) : void 0;
  const children = canAccessChildren ? scope.getChildrenByName(name).filter((child) => !child.definingExpression && child.kind !== "field") : [];
  const targets = children.map((symbol) => ({ symbol }));
  return local ? [{ local }, ...targets] : targets;
}

// src/semantic/evaluation/calls.ts
var callDepth = 0;
function evaluateCall(call) {
  const { callee } = call;
  if (call.expr.kind === "call" && call.expr.form === "element") return [createExternalValue("Element()")];
  const { hasGeneratedMembers, hasDeclaredFields } = call.owner.file.semantics;
  const isAccessor = hasGeneratedMembers && callee.findDeclarations().some((symbol) => symbol.kind === "field");
  if (isAccessor)
    return call.args.length > 0 && call.receiver ? call.receiver.evaluateValues() : callee.evaluateValues();
  return callee.evaluateValues().flatMap((value) => {
    switch (value.kind) {
      case "symbol":
        if (!value.symbol.isClass) return evaluateFunctionCall(value, call);
        return [
          {
            kind: "instance",
            classSymbol: value.symbol,
            // Omit `allocationSite` for `new this.field()`, since a subclass can assign another class to the
            // field.
            allocationSite: call.receiver?.expr.kind === "this" && !hasDeclaredFields ? void 0 : call,
            getWrappedValues: createLazyValues(() => call.typeArgs.flatMap(evaluateType))
          }
        ];
      case "external":
        return [evaluateExternalCall(value, call)];
      case "instance": {
        const [method] = findMember(value.classSymbol, "__call__");
        return method ? inferReturnValues(method) : [value];
      }
      case "unknown":
        return [value];
      default:
        return UNKNOWN_VALUES;
    }
  });
}
function runAtCallDepth(depth, compute) {
  const previousDepth = callDepth;
  callDepth = Math.max(previousDepth, depth);
  try {
    return compute();
  } finally {
    callDepth = previousDepth;
  }
}
function evaluateExternalCall(callee, call) {
  const isNew = call.expr.kind === "call" && call.expr.form === "new";
  const isFirstCall = !callee.origin.includes(")");
  const getArguments = () => [...call.args, ...call.namedArgs.values()];
  const depth = callDepth;
  const getWrappedValues = createLazyValues(
    () => runAtCallDepth(depth, () => [
      ...callee.getWrappedValues(),
      ...call.owner.file.semantics.inferCallbackResults?.(call) ?? [],
      ...call.typeArgs.flatMap(evaluateType).flatMap(unwrapValue),
      ...getArguments().flatMap((argument) => findWrappedArgumentValues(argument, isFirstCall))
    ])
  );
  const hasFirstPartyArgument = !isNew && getArguments().some(
    ({ expr }) => expr.kind === "name" || expr.kind === "member" || expr.kind === "symbol"
  );
  const result = deriveExternalValue(callee, "()", getLibraries(call));
  return {
    ...result,
    allocationSite: call,
    getWrappedValues,
    canBeFirstParty: result.canBeFirstParty || hasFirstPartyArgument && new RegExp("^\\P{Lu}", "u").test(call.name)
  };
}
function findWrappedArgumentValues(argument, canWrap) {
  if (!canWrap && argument.expr.kind !== "call" && !new RegExp("^\\p{Lu}", "u").test(argument.name)) return [];
  return argument.evaluateValues().flatMap((value) => {
    if (value.kind === "symbol" && value.symbol.isClass)
      return [{ kind: "instance", classSymbol: value.symbol }];
    if (value.kind === "external") return value.getWrappedValues();
    if (!canWrap || value.kind === "unknown") return [];
    return value.kind !== "literal" || value.node.expr.kind === "object" ? [value] : [];
  });
}
var inferReturnValues = memoize(
  (symbol) => evaluateReturns(symbol, void 0),
  []
);
function evaluateReturns(symbol, bindings) {
  const declaredValues = symbol.type ? evaluateType(symbol.type) : [];
  const isDeclaredTypeSufficient = symbol.file.semantics.isStaticallyTyped || declaredValues.some((value) => value.kind === "instance" && value.classSymbol.kind === "class");
  if (isDeclaredTypeSufficient || declaredValues.some(isPrimitive)) return declaredValues;
  const returnedValues = symbol.returnExpressions.flatMap(
    (node) => node.withBindings(bindings).evaluateValues()
  );
  return [...declaredValues, ...returnedValues];
}
function isPrimitive(value) {
  return value.kind === "external" && /^(void|boolean|number|bool|int|float)\(\)$/.test(value.origin);
}
function evaluateFunctionCall({ symbol, receiver }, call) {
  if (symbol.kind !== "function") return UNKNOWN_VALUES;
  let values = inferReturnValues(symbol);
  if (callDepth < MAX_CALL_DEPTH && !symbol.file.semantics.isStaticallyTyped && values.some(isArgumentDependent)) {
    const bindings = bindArguments(symbol, call);
    callDepth++;
    try {
      if (bindings) values = evaluateReturns(symbol, bindings);
    } finally {
      callDepth--;
    }
  }
  if (values.length === 0) return UNKNOWN_VALUES;
  return values.map((value) => {
    if (value.kind === "instance" && value.receiverKeyword === "this" && receiver?.kind === "instance")
      return receiver;
    return substituteTypeArguments(value, receiver, call);
  });
}
function isArgumentDependent(value) {
  if (value.kind === "unknown") return value.reason === "parameter";
  return value.kind === "literal" ? value.node.expr.kind !== "constant" : value.kind === "external" && !!value.allocationSite;
}
function substituteTypeArguments(value, receiver, call) {
  const isGeneric = (candidate) => candidate.kind === "unknown" && candidate.reason === "generic";
  if (!isGeneric(value) && (value.kind !== "external" || value.parent)) return value;
  const collectTypeArguments = () => [
    ...receiver?.kind === "instance" ? [...receiver.getWrappedValues?.() ?? [], ...findInheritedTypeArguments(receiver.classSymbol)] : [],
    ...call?.typeArgs.flatMap(evaluateType) ?? [],
    ...call?.args.flatMap((arg) => findWrappedArgumentValues(arg, true)) ?? []
  ];
  if (value.kind !== "external")
    return createExternalValue("Generic()", createLazyValues(collectTypeArguments), true);
  return {
    ...value,
    getWrappedValues: createLazyValues(
      () => value.getWrappedValues().some(isGeneric) ? collectTypeArguments() : value.getWrappedValues()
    )
  };
}
function bindArguments(symbol, call, parentBindings) {
  let bindings = parentBindings;
  for (const local of getLocals(symbol).values()) {
    if (!local.param) continue;
    const restArguments = local.param.rest && call.expr.kind === "call" ? call.expr.args.slice(local.parameterIndex) : void 0;
    const node = restArguments ? call.createChild({ kind: "list", items: restArguments }) : call.getArgument(local.name, local.parameterIndex);
    if (node) bindings = { local, node, parent: bindings };
  }
  return bindings;
}

// src/semantic/model/cycle-guard.ts
var MAX_CYCLE_COUNT = 2e3;
function createCycleGuard(maxBoundVisitCount = 4) {
  const visitCounts = /* @__PURE__ */ new Map();
  let cycleCount = 0;
  let depth = 0;
  return ({ expr, bindings }, cycleResult, traverse) => {
    const visitCount = visitCounts.get(expr) ?? 0;
    if (visitCount >= (bindings ? maxBoundVisitCount : 1)) {
      cycleCount++;
      return cycleResult;
    }
    const cycleCountBefore = cycleCount;
    visitCounts.set(expr, visitCount + 1);
    depth++;
    try {
      return traverse();
    } finally {
      if (--depth === 0) {
        visitCounts.clear();
        cycleCount = 0;
      } else if (cycleCount <= MAX_CYCLE_COUNT || cycleCount === cycleCountBefore) {
        visitCounts.set(expr, visitCount);
      }
    }
  };
}

// src/semantic/evaluation/literals.ts
var LIST_CONVERSION_PATTERN = /^(list|tuple|set|frozenset|sorted|freeze|from)$/;
var LIST_PRESERVING_METHOD_PATTERN = /^(concat|filter|slice|flat|sort|stream)$/;
var guardCycle = createCycleGuard(1);
function evaluateStrings(node) {
  if (node.expr.kind === "string") return [node.expr.text];
  return deduplicate(
    node.evaluateValues().flatMap((value) => {
      if (value.kind === "literal")
        return guardCycle(value.node, [], () => evaluateLiteralStrings(value.node));
      const allocationSite = value.kind === "external" ? value.allocationSite : void 0;
      return allocationSite ? guardCycle(allocationSite, [], () => evaluateCallStrings(allocationSite)) : [];
    })
  );
}
function evaluateLiteralStrings(node) {
  const { expr } = node;
  if (expr.kind === "string") return [expr.text];
  if (expr.kind === "constant") return /^(null|None|undefined)$/.test(expr.text) ? [] : [expr.text];
  if (expr.kind !== "concat") return [];
  return concatenateStrings(
    expr.parts.map((part) => node.createChild(part)),
    ""
  );
}
function concatenateStrings(parts, separator) {
  let strings = [""];
  for (const [index, part] of parts.entries()) {
    const partStrings = evaluateStrings(part);
    const alternatives = partStrings.length > 0 ? partStrings : [`{${part.name}}`];
    strings = strings.flatMap(
      (prefix) => alternatives.map((alternative) => (index > 0 ? prefix + separator : "") + alternative)
    ).slice(0, MAX_STRING_COUNT);
  }
  return strings;
}
function evaluateCallStrings(call) {
  if (call.name === "join" && call.hasExternalOrigin(/^(path|os\.path|posixpath)\./))
    return concatenateStrings(call.args, "/");
  const { defaultValueFunctions, stringIdentityFunctions } = getLibraries(call);
  const defaultValue = call.getArgument("default") ?? (defaultValueFunctions.test(call.name) && call.args.length > 1 ? call.args.at(-1) : void 0);
  const source = defaultValue ?? (stringIdentityFunctions.test(call.name) ? call.getArgument(0) ?? call.receiver : void 0);
  return source ? evaluateStrings(source) : [];
}
function evaluateItems(node) {
  return evaluateList(node) ?? [node];
}
function evaluateList(node) {
  return guardCycle(node, [], () => {
    const { expr } = node;
    if (expr.kind === "list")
      return expr.items.flatMap(
        (item) => item.kind === "spread" ? evaluateItems(node.createChild(item.operand)) : [node.createChild(item)]
      );
    const sources = expr.kind === "concat" ? expr.parts.map((part) => node.createChild(part)) : getEvaluator(node).findDirectDefinitions(node);
    const lists = sources.map(evaluateList);
    if (expr.kind === "call" && sources.length === 0) return evaluateListCall(node);
    if (lists.every((items) => !items)) return void 0;
    return [
      ...lists.flatMap((items, index) => items ?? omitConstant(sources[index])),
      ...findAppendedItems(node)
    ];
  });
}
function omitConstant(node) {
  return node.expr.kind === "constant" ? [] : [node];
}
function evaluateListCall(call) {
  const [firstArgument, { name, receiver }] = [call.getArgument(0), call];
  if (getLibraries(call).listFactories.test(name)) return call.args;
  if (LIST_CONVERSION_PATTERN.test(name)) return firstArgument && evaluateList(firstArgument);
  if (name === "values" && (firstArgument ?? receiver))
    return [...evaluateFields(firstArgument ?? receiver).values()];
  const items = LIST_PRESERVING_METHOD_PATTERN.test(name) && receiver ? evaluateList(receiver) : void 0;
  return items && name === "concat" ? [...items, ...call.args.flatMap(evaluateItems)] : items;
}
function findAppendedItems(node) {
  return node.resolveReference().flatMap((target) => {
    const scope = "local" in target ? target.local.owner : "symbol" in target ? target.symbol.parent : void 0;
    const name = "local" in target ? target.local.name : "symbol" in target ? target.symbol.name : "";
    return (scope?.file.findOccurrences(name) ?? []).flatMap((reference) => {
      const call = reference.owner.isWithin(scope) ? reference.parentMemberAccess?.parentCall : void 0;
      if (call?.name === "extend" || call?.name === "addAll") return call.args.flatMap(evaluateItems);
      if (call?.name === "insert") return call.args.slice(1);
      return call && /^(push|append|unshift|add)$/.test(call.name) ? call.args.flatMap((arg) => arg.expr.kind === "spread" ? evaluateItems(arg) : [arg]) : [];
    });
  });
}
function evaluateFields(node, mode) {
  const fields = /* @__PURE__ */ new Map();
  const addFields = (source) => evaluateFields(source, mode).forEach((value, name) => fields.set(name, value));
  const readObjectLiteral = (object) => {
    for (const { name, key, value } of object.expr.kind === "object" ? object.expr.fields : []) {
      const field = object.createChild(value);
      const symbol = value.kind === "symbol" && !mode ? object.owner.file.symbols[value.index] : void 0;
      if (name === "...") addFields(field);
      else fields.set((key && evaluateStrings(object.createChild(key))[0]) ?? name, symbol?.value ?? field);
    }
  };
  if (node.expr.kind === "object") guardCycle(node, void 0, () => readObjectLiteral(node));
  else {
    for (const value of node.evaluateValues()) {
      if (value.kind === "literal" && value.node.expr.kind === "object") addFields(value.node);
      const allocationSite = value.kind === "external" ? value.allocationSite : void 0;
      if (allocationSite?.name === "dict")
        allocationSite.namedArgs.forEach((field, name) => fields.set(name, field));
      if (allocationSite && /^(assign|freeze|dict)$/.test(allocationSite.name))
        guardCycle(allocationSite, void 0, () => allocationSite.args.forEach(addFields));
    }
  }
  return fields;
}

// src/semantic/resolution/expando-members.ts
function getBaseIdentifier({ receiver }) {
  const base = receiver?.name === "prototype" ? receiver.receiver : receiver;
  return base?.expr.kind === "name" ? base : void 0;
}
function findExpandoMembers(scope, objectName, name) {
  if (!objectName || !scope?.file.semantics.hasExpandoMembers) return [];
  return scope.file.findOccurrences(name).flatMap((reference) => {
    const assignedValue = reference.role === "target" && getBaseIdentifier(reference)?.name === objectName ? reference.assignedValue : void 0;
    if (!assignedValue || !reference.owner.isWithin(scope)) return [];
    return [
      assignedValue.expr.kind === "symbol" ? { symbol: scope.file.symbols[assignedValue.expr.index] } : { node: assignedValue }
    ];
  });
}
function findSymbolExpandoMembers(symbol, name) {
  return findExpandoMembers(symbol.parent, symbol.name, name);
}
function findObjectExpandoMembers(object, name) {
  const initializer = object.parent?.expr.kind === "cast" ? object.parent : object;
  if (initializer.role === "value" && !initializer.parent)
    return findSymbolExpandoMembers(initializer.owner, name);
  return findExpandoMembers(initializer.owner, initializer.boundLocalName, name);
}
function findExpandoAssignment(reference) {
  const { owner, role } = reference;
  const statement = role === "assignment" && owner.kind === "statement" && owner.file.semantics.hasExpandoMembers && reference.statement;
  if (!statement || statement.kind !== "assignment" || statement.target.kind !== "member") return void 0;
  const [declaration] = owner.file.module.getChildrenByName(
    getBaseIdentifier(reference.root.createChild(statement.target))?.name ?? ""
  );
  const isFunctionOrObject = declaration?.kind === "function" || declaration?.value?.expr.kind === "object";
  return declaration?.name && isFunctionOrObject ? { owner: declaration, name: statement.target.name } : void 0;
}

// src/semantic/resolution/members.ts
var UNKNOWN_RESOLUTIONS = [{ value: UNKNOWN_VALUES[0] }];
function resolveMember(value, name, accessKind, libraries) {
  switch (value.kind) {
    case "module":
      return resolveModuleMember(value.importer, value.module, name);
    case "instance":
      return resolveClassMember(value, name, accessKind);
    case "symbol": {
      if (value.symbol.isClass) return resolveClassMember(value, name, accessKind);
      const expandoMembers = findSymbolExpandoMembers(value.symbol, name);
      return expandoMembers.length > 0 ? expandoMembers : [{ value: createExternalValue(`Function.${name}`, () => [value]) }];
    }
    case "external": {
      const wrappedMembers = resolveWrappedMember(value, name, accessKind);
      const memberValue = deriveExternalValue(value, `.${name}`, libraries);
      return [
        ...wrappedMembers,
        {
          value: wrappedMembers.some(isRelationField) ? { ...memberValue, getWrappedValues: () => [] } : memberValue
        }
      ];
    }
    case "literal":
      return resolveLiteralMember(value.node, name);
    case "unknown":
      return [{ value }];
  }
}
function isRelationField(target) {
  if (!("symbol" in target)) return false;
  const { kind, file } = target.symbol;
  return kind === "field" && !!file.semantics.hasDescriptorFields && file.program.getInjectedValues(target.symbol).length > 0;
}
function findWrappedReceivers(value) {
  return value.getWrappedValues().flatMap((wrappedValue) => {
    if (wrappedValue.kind !== "symbol" || wrappedValue.symbol.kind !== "function") return [wrappedValue];
    return inferReturnValues(wrappedValue.symbol).flatMap(unwrapValue);
  });
}
function resolveWrappedMember(value, name, accessKind) {
  const sameNamedSymbols = value.getWrappedValues().flatMap(
    (wrappedValue) => wrappedValue.kind === "symbol" && wrappedValue.symbol.name === name ? [{ symbol: wrappedValue.symbol }] : []
  );
  const members = findWrappedReceivers(value).flatMap((wrappedValue) => {
    if (wrappedValue.kind === "instance" || wrappedValue.kind === "symbol" && wrappedValue.symbol.isClass)
      return resolveDeclaredMember(wrappedValue, name, accessKind);
    return wrappedValue.kind === "literal" && wrappedValue.node.expr.kind === "object" ? resolveLiteralMember(wrappedValue.node, name) : [];
  });
  return [...sameNamedSymbols, ...members.filter((target) => !("value" in target))];
}
function resolveClassMember(receiver, name, accessKind) {
  const symbol = receiver.kind === "instance" ? receiver.classSymbol : receiver.symbol;
  const declaredMembers = resolveDeclaredMember(receiver, name, accessKind);
  if (declaredMembers.length > 0) return declaredMembers;
  const { hasDeclaredFields, hasGeneratedMembers } = symbol.file.semantics;
  const assignedExpressions = hasDeclaredFields ? [] : findMemberAssignments(symbol, name);
  if (assignedExpressions.length > 0) return assignedExpressions.map((node) => ({ node }));
  const instance = receiver.kind === "instance" ? receiver : { kind: "instance", classSymbol: symbol };
  const getWrappedValues = createLazyValues(() => [
    ...findInheritedTypeArguments(symbol),
    ...unwrapValue({ kind: "instance", classSymbol: symbol, getWrappedValues: instance.getWrappedValues })
  ]);
  const origins = getExternalBases(symbol).map(
    ({ origin }) => receiver.kind === "instance" ? origin : origin.replace(/\(\)$/, "")
  );
  if (origins.length === 0)
    return hasGeneratedMembers ? [{ value: createExternalValue(`Object.${name}`, getWrappedValues) }] : UNKNOWN_RESOLUTIONS;
  return origins.map((origin) => ({
    value: deriveExternalValue(
      createExternalValue(origin, getWrappedValues),
      `.${name}`,
      symbol.file.program.services.libraries
    )
  }));
}
function resolveLiteralMember(node, name) {
  const { expr } = node;
  if (expr.kind === "constant") return [];
  const member = expr.kind === "object" ? evaluateFields(node, "declared").get(name) : /^\d+$/.test(name) ? evaluateItems(node)[Number(name)] : void 0;
  if (member?.expr.kind === "symbol") return [{ symbol: member.owner.file.symbols[member.expr.index] }];
  if (member)
    return [
      member.role === "type" ? { value: evaluateType(member)[0] ?? UNKNOWN_VALUES[0] } : { node: member }
    ];
  const additionalMembers = expr.kind === "object" ? [...resolveSpreadExport(node, name), ...findObjectExpandoMembers(node, name)] : [];
  if (additionalMembers.length > 0) return additionalMembers;
  if (expr.kind === "string")
    return [name === "value" ? { node } : { value: createExternalValue(`String().${name}`) }];
  const getElementValues2 = createLazyValues(
    () => evaluateElements({ kind: "literal", node }, getLibraries(node)).flatMap(unwrapValue)
  );
  return [
    {
      value: createExternalValue(
        `${expr.kind === "object" ? "Object" : "Array"}().${name}`,
        getElementValues2,
        true
      )
    }
  ];
}
function resolveSpreadExport(object, name) {
  const spreads = object.expr.kind === "object" ? object.expr.fields.filter((field) => field.name === "...") : [];
  return spreads.flatMap(({ value }) => object.createChild(value).evaluateValues()).flatMap(
    (value) => value.kind === "module" ? resolveModuleMember(value.importer, value.module, name) : []
  );
}
function evaluateElements(value, libraries) {
  if (value.kind === "external") return [deriveExternalValue(value, "[]", libraries)];
  if (value.kind === "instance")
    return [
      createExternalValue(
        "Iterable()[]",
        createLazyValues(() => unwrapValue(value)),
        true
      )
    ];
  if (value.kind !== "literal") return value.kind === "unknown" ? [value] : UNKNOWN_VALUES;
  const { node } = value;
  const elements = node.expr.kind === "object" ? [...evaluateFields(node).values()] : evaluateItems(node);
  return elements.length > 0 ? elements.flatMap((node2) => node2.evaluateValues()) : UNKNOWN_VALUES;
}

// src/semantic/resolution/overloads.ts
function filterOverloads(targets, call) {
  if (targets.length < 2 || !call?.owner.file.semantics.hasOverloads) return targets;
  const arityMatches = targets.filter(
    (target) => !("symbol" in target) || isArgumentCountCompatible(target.symbol, call)
  );
  if (arityMatches.length === 1) return arityMatches;
  const typeMatches = arityMatches.filter(
    (target) => !("symbol" in target) || (call.owner.file.semantics.isOverloadApplicable?.(target.symbol, call) ?? true)
  );
  return [typeMatches, arityMatches].find((candidates2) => candidates2.length > 0) ?? targets;
}
function canAcceptCall(method, call) {
  if (!call || !method.file.semantics.hasOverloads || method.kind !== "function") return true;
  const overloads = method.parent.getChildrenByName(method.name).map((symbol) => ({ symbol }));
  return isArgumentCountCompatible(method, call) && filterOverloads(overloads, call).some((target) => "symbol" in target && target.symbol === method);
}
function isArgumentCountCompatible(method, call) {
  if (method.kind !== "function") return true;
  const params = method.untrackedFacts.params ?? [];
  return params.at(-1)?.rest ? call.args.length >= params.length - 1 : call.args.length === params.length;
}

// src/semantic/evaluation/evaluate.ts
var evaluationDepth = 0;
var getBoundValueCache = memoize(() => /* @__PURE__ */ new Map());
function evaluateExpression(node) {
  const cache = node.bindings ? getBoundValueCache(node.bindings) : node.owner.file.program.valueCache;
  const cachedValues = cache.get(node.expr);
  if (cachedValues) return cachedValues;
  if (evaluationDepth > MAX_EVALUATION_DEPTH) return UNKNOWN_VALUES;
  cache.set(node.expr, []);
  evaluationDepth++;
  try {
    const values = joinValues(evaluateUncached(node));
    cache.set(node.expr, values);
    return values;
  } catch (error) {
    cache.delete(node.expr);
    throw error;
  } finally {
    evaluationDepth--;
  }
}
function evaluateUncached(node) {
  const { expr } = node;
  switch (expr.kind) {
    case "name":
    case "member":
    case "import":
    case "symbol":
      return resolveReference(node).flatMap((target) => evaluateResolution(target, node.bindings));
    case "this":
    case "super":
      return evaluateThis(node.owner, expr.kind);
    case "call":
      return evaluateCall(node);
    case "subscript": {
      const elementTargets = resolveReference(node);
      if (elementTargets.length > 0) return elementTargets.flatMap((target) => evaluateResolution(target));
      return evaluateExpression(node.createChild(expr.operand)).flatMap(
        (value) => evaluateElements(value, getLibraries(node))
      );
    }
    case "union":
      return expr.options.flatMap((option) => evaluateExpression(node.createChild(option)));
    case "cast":
      return combineWithDeclaredType(
        evaluateExpression(node.createChild(expr.operand)),
        evaluateType(node.createChild(expr.type))
      );
    case "generic":
      return evaluateType(node);
    case "spread":
      return evaluateExpression(node.createChild(expr.operand));
    case "opaque":
      return UNKNOWN_VALUES;
    default:
      return [{ kind: "literal", node }];
  }
}
function resolveReference(node) {
  const { expr, owner } = node;
  owner.file.program.lastResolvedPath = owner.file.path;
  switch (expr.kind) {
    case "name":
      return filterOverloads(resolveName(node, expr.name), node.parentCall);
    case "member": {
      const accessKind = isMethodCall(node) ? "call" : "any";
      const targets = evaluateExpression(node.createChild(expr.operand)).flatMap((value) => {
        const members = resolveMember(value, expr.name, accessKind, getLibraries(node));
        const { semantics, program } = owner.file;
        const hasNoDeclaration = members.every((target) => "value" in target);
        const augmentedMembers = hasNoDeclaration ? semantics.findAugmentedMembers?.(program, value, expr.name) : void 0;
        return augmentedMembers?.length ? augmentedMembers : members;
      });
      return filterOverloads(targets, node.parentCall);
    }
    case "subscript": {
      const keys = expr.key ? evaluateExpression(node.createChild(expr.key)).map(getKeyString) : [];
      if (!keys.every((key) => key !== void 0)) return [];
      const targets = keys.flatMap(
        (key) => evaluateExpression(node.createChild(expr.operand)).flatMap(
          (value) => resolveMember(value, key, "any", getLibraries(node))
        )
      );
      return targets.filter((target) => !("value" in target));
    }
    case "import":
      return resolveImport(owner.file, { from: expr.from, name: "*" });
    case "symbol":
      return [{ symbol: owner.file.symbols[expr.index] }];
    default:
      return [];
  }
}
function resolveTargetMembers(targets, name, libraries) {
  return targets.flatMap((target) => evaluateResolution(target)).flatMap((value) => resolveMember(value, name, "any", libraries)).filter((target) => !("value" in target) || target.value.kind !== "unknown");
}
function getKeyString(value) {
  const expr = value.kind === "literal" ? value.node.expr : void 0;
  return expr?.kind === "string" || expr?.kind === "constant" ? expr.text : void 0;
}
function evaluateResolution(target, bindings) {
  if ("value" in target) return [target.value];
  if ("node" in target) return evaluateExpression(target.node);
  if ("local" in target) return evaluateLocal(target.local, bindings);
  const { symbol, receiver } = target;
  const isFunctionOrClass = symbol.isClass || symbol.kind === "function" && !symbol.hasModifier("getter");
  if (isFunctionOrClass || symbol.kind === "module" && symbol.file.isCode)
    return [{ kind: "symbol", symbol, receiver }];
  const values = symbol.kind === "function" ? inferReturnValues(symbol) : evaluateVariable(symbol);
  return receiver ? values.map((value) => substituteTypeArguments(value, receiver)) : values;
}
function combineWithDeclaredType(assignedValues, declaredValues) {
  const typedValues = declaredValues.filter((value) => value.kind !== "unknown" || value.reason);
  if (typedValues.length === 0) return assignedValues.length > 0 ? assignedValues : UNKNOWN_VALUES;
  const knownValues = assignedValues.filter((value) => value.kind !== "unknown");
  return [
    ...knownValues.map((value) => value.kind === "external" ? { ...value, canBeFirstParty: false } : value),
    ...typedValues
  ];
}
var evaluateVariable = memoize((symbol) => {
  const declaredValues = symbol.type ? evaluateType(symbol.type) : [];
  const assignedValues = findAssignedExpressions(symbol).flatMap(evaluateExpression);
  const values = combineWithDeclaredType(
    assignedValues.every(isConstantLiteral) ? [...assignedValues, ...UNKNOWN_VALUES] : assignedValues,
    declaredValues
  );
  const injectedSymbols = symbol.file.program.getInjectedValues(symbol);
  if (injectedSymbols.length === 0) return values;
  if (symbol.file.semantics.isStaticallyTyped)
    return injectedSymbols.map((classSymbol) => ({
      kind: "instance",
      classSymbol,
      allocationSite: symbol.type
    }));
  const wrappedValues = injectedSymbols.map(
    (injectedSymbol) => injectedSymbol.isClass ? { kind: "instance", classSymbol: injectedSymbol } : { kind: "symbol", symbol: injectedSymbol }
  );
  return [...values, createExternalValue("Object()", () => wrappedValues)];
}, []);
function isConstantLiteral(value) {
  return value.kind === "literal" && value.node.expr.kind === "constant";
}
function findAssignedExpressions(symbol) {
  const initializers = symbol.value ? [symbol.value] : [];
  if (symbol.kind === "variable") return [...initializers, ...findVariableReassignments(symbol)];
  const isUntypedField = symbol.parent?.kind === "class" && !symbol.file.semantics.hasDeclaredFields;
  return isUntypedField ? [...initializers, ...findMemberAssignments(symbol.parent, symbol.name)] : initializers;
}
var findVariableReassignments = memoize(
  ({ file, name }) => findReassignments(file.module, name)
);
function findReassignments(scope, name) {
  return scope.file.findOccurrences(name).filter(
    ({ role, expr, parent, owner }) => role === "target" && expr.kind === "name" && !parent && owner.isWithin(scope)
  ).filter(
    (target) => resolveName(target, name).some(
      (resolution) => "local" in resolution ? resolution.local.owner === scope : !scope.parent
    )
  ).flatMap((target) => target.assignedValue ?? []);
}
var findLocalReassignments = memoize(({ owner, name }) => {
  const hasAssignment = (symbol) => symbol.facts.body?.some(
    (statement) => statement.kind === "assignment" && statement.target.kind === "name" && statement.target.name === name
  ) || symbol.children.some(hasAssignment);
  return hasAssignment(owner) ? findReassignments(owner, name) : [];
});
function findLocalAssignedExpressions(local, bindings) {
  const boundExpression = findBoundExpression(bindings, local);
  if (boundExpression) return [boundExpression];
  const { owner, param, declarations } = local;
  const initializers = declarations.flatMap(
    ({ value, line }) => value ? new ExprNode(value, owner, "declaration", line, void 0, bindings) : []
  );
  const defaultValues = param?.value ? [new ExprNode(param.value, owner, "default", owner.line)] : [];
  return [
    ...defaultValues,
    ...initializers,
    ...findLocalReassignments(local).map((node) => node.withBindings(bindings))
  ];
}
function evaluateLocal(local, bindings) {
  const { owner, param } = local;
  const types = [param?.type, ...local.declarations.map(({ type }) => type)].filter(
    (type) => type !== void 0
  );
  const declaredValues = types.flatMap((type) => evaluateType(new ExprNode(type, owner, "type", owner.line)));
  if (owner.file.semantics.isStaticallyTyped && declaredValues.some((value) => value.kind === "instance") && local.declarations.length < 2)
    return declaredValues;
  const assignedValues = findLocalAssignedExpressions(local, bindings).flatMap(evaluateExpression);
  return combineWithDeclaredType(
    param && !findBoundExpression(bindings, local) ? [...assignedValues, ...inferCallbackParameter(local)] : assignedValues,
    declaredValues
  );
}
function inferCallbackParameter({ owner, parameterIndex }) {
  const parentNode = owner.name ? void 0 : owner.definingExpression?.parent;
  const { semantics } = owner.file;
  const call = parentNode && (semantics.findCallbackInvoker?.(owner, parentNode) ?? parentNode);
  const argumentValues = (call?.expr.kind === "call" ? evaluateExpression(call.callee) : []).flatMap(
    (callee) => {
      if (callee.kind === "symbol")
        return semantics.inferCallbackArgument?.(owner, call, callee.symbol, parameterIndex) ?? [];
      if (callee.kind !== "external") return [];
      return [
        {
          ...deriveExternalValue(callee, `()=>${parameterIndex}`, getLibraries(call)),
          allocationSite: call,
          canBeFirstParty: true
        }
      ];
    }
  );
  if (call?.name === "then" && call.receiver && parameterIndex === 0) {
    if (call.receiver.expr.kind === "import") return evaluateExpression(call.receiver);
    return [
      createExternalValue(
        "Promise()=>0",
        createLazyValues(() => evaluateExpression(call.receiver).flatMap(unwrapValue)),
        true
      ),
      ...argumentValues
    ];
  }
  return argumentValues.length > 0 ? argumentValues : [{ kind: "unknown", reason: "parameter" }];
}
function evaluateThis(owner, receiverKeyword) {
  if (owner.isClass) return [{ kind: "instance", classSymbol: owner, receiverKeyword }];
  const resolveOuterThis = () => owner.parent ? evaluateThis(owner.parent, receiverKeyword) : UNKNOWN_VALUES;
  return owner.file.semantics.resolveImplicitThis?.(owner, resolveOuterThis) ?? resolveOuterThis();
}

// src/semantic/resolution/symbol-targets.ts
function findDeclarations(node) {
  return resolveReference(node).flatMap(getResolvedSymbols);
}
function getResolvedSymbols(target) {
  if ("symbol" in target) return [target.symbol];
  return "value" in target ? resolveDefaultExport(target.value) : [];
}
function resolveDefaultExport(value) {
  const file = value.kind === "module" && value.module.kind === "file" ? value.importer.program.getFile(value.module.file) : void 0;
  return file?.semantics.hasDefaultExports ? resolveExport(file, "default").flatMap((target) => "symbol" in target ? [target.symbol] : []) : [];
}
function findDirectDefinitions(node) {
  const { expr } = node;
  if (expr.kind === "union") return expr.options.map((option) => node.createChild(option));
  if (expr.kind === "cast" || expr.kind === "spread") return [node.createChild(expr.operand)];
  if (expr.kind === "subscript" && !expr.key) return evaluateList(node.createChild(expr.operand)) ?? [];
  if (expr.kind === "call") {
    const callees = expr.form ? [] : evaluateExpression(node.callee).flatMap((value) => value.kind === "symbol" ? [value.symbol] : []);
    return callees.flatMap((symbol) => {
      const bindings = bindArguments(symbol, node);
      return symbol.returnExpressions.map((returnExpression) => returnExpression.withBindings(bindings));
    });
  }
  return resolveReference(node).flatMap((target) => {
    if ("node" in target) return [target.node];
    if ("local" in target) return findLocalAssignedExpressions(target.local, node.bindings);
    return getResolvedSymbols(target).flatMap(
      (symbol) => symbol.hasModifier("getter") ? symbol.returnExpressions : findAssignedExpressions(symbol)
    );
  });
}
function findDefinitions(startNode) {
  const visitedExprs = /* @__PURE__ */ new Set();
  const followDefinitions = (node, depth) => {
    if (visitedExprs.has(node.expr)) return [];
    visitedExprs.add(node.expr);
    const directDefinitions = depth < MAX_DEFINITION_DEPTH ? findDirectDefinitions(node) : [];
    return directDefinitions.length > 0 ? directDefinitions.flatMap((definition) => followDefinitions(definition, depth + 1)) : [node];
  };
  return followDefinitions(startNode, 0);
}
function findFunctions(startNode) {
  const visitedExprs = /* @__PURE__ */ new Set();
  const collectFunctions = (node) => {
    if (visitedExprs.has(node.expr)) return [];
    visitedExprs.add(node.expr);
    if (node.expr.kind === "call") {
      const inputs = node.name === "bind" && node.receiver ? [node.receiver] : node.args;
      const wrappedFunctions = inputs.map(collectFunctions).findLast((functions) => functions.length > 0);
      if (wrappedFunctions) return wrappedFunctions;
    }
    const declaredFunctions = findDeclarations(node).filter(
      (symbol) => symbol.kind === "function" && !symbol.hasModifier("getter")
    );
    return declaredFunctions.length > 0 ? declaredFunctions : findDirectDefinitions(node).flatMap(collectFunctions);
  };
  return deduplicate(collectFunctions(startNode));
}
function findClasses(node) {
  const isType = node.role === "type" || node.role === "super" || node.expr.kind === "generic";
  const parts = node.expr.kind === "list" && !isType ? node.evaluateItems() : [node];
  const values = isType ? evaluateType(node).flatMap(unwrapValue) : parts.flatMap(evaluateExpression);
  return deduplicate(
    values.flatMap(
      (value) => value.kind === "instance" ? [value.classSymbol] : value.kind === "symbol" && value.symbol.isClass ? [value.symbol] : []
    )
  );
}
function findReferencedSymbols(startNode) {
  const symbols = /* @__PURE__ */ new Set();
  const visitedExprs = /* @__PURE__ */ new Set();
  const visitNode = (node, isReceiver) => {
    if (visitedExprs.has(node.expr)) return;
    visitedExprs.add(node.expr);
    for (const target of resolveReference(node)) {
      if ("node" in target) visitNode(target.node, isReceiver);
      else if ("local" in target) {
        const sources = findLocalAssignedExpressions(target.local, node.bindings);
        for (const source of sources)
          if (!isReceiver || source.expr.kind === "call") visitNode(source, isReceiver);
      } else if (!isReceiver || "symbol" in target) {
        for (const symbol of getResolvedSymbols(target))
          if (!isReceiver || !isModuleOrObject(symbol)) symbols.add(symbol);
      }
    }
    forEachChild(node.expr, (child) => visitNode(node.createChild(child), node.expr.kind === "member"));
  };
  visitNode(startNode, false);
  return [...symbols];
}
function isModuleOrObject(symbol) {
  const values = symbol.kind !== "function" && symbol.value ? evaluateExpression(symbol.value) : [];
  return values.some(
    (value) => value.kind === "module" || value.kind === "literal" && value.node.expr.kind === "object"
  );
}

// src/semantic/evaluation/expansion.ts
var ITERATION_METHOD_PATTERN = /^(forEach|map|flatMap)$/;
var remainingStepCount = 0;
function expandBindings(node) {
  remainingStepCount = MAX_EXPANSION_STEP_COUNT;
  return expandNode(node, 0);
}
function expandNode(node, depth, expandedLocals = /* @__PURE__ */ new Set()) {
  const local = depth > MAX_CALLER_DEPTH || remainingStepCount-- <= 0 ? void 0 : findFreeLocal(node, expandedLocals, /* @__PURE__ */ new Set());
  if (!local) return [node];
  const nextExpandedLocals = new Set(expandedLocals).add(local);
  const candidateBindings = findCandidateBindings(local, node.bindings, depth);
  if (candidateBindings.length === 0) return expandNode(node, depth, nextExpandedLocals);
  return candidateBindings.slice(0, MAX_BINDING_COUNT).flatMap((bindings) => expandNode(node.withBindings(bindings), depth, nextExpandedLocals));
}
function findFreeLocal(node, expandedLocals, visitedLocals) {
  for (const nameNode of node.findNodes("name")) {
    for (const target of resolveReference(nameNode)) {
      if (!("local" in target)) continue;
      const { local } = target;
      if (visitedLocals.has(local) || expandedLocals.has(local) || findBoundExpression(node.bindings, local))
        continue;
      visitedLocals.add(local);
      if (local.param || findIterables(local, void 0).length > 0) return local;
      for (const source of findLocalAssignedExpressions(local, node.bindings)) {
        const freeLocal = findFreeLocal(source, expandedLocals, visitedLocals);
        if (freeLocal) return freeLocal;
      }
    }
  }
  return void 0;
}
function findIterables(local, bindings) {
  if (local.param) {
    const call = local.parameterIndex === 0 && !local.owner.name ? local.owner.definingExpression?.parent : void 0;
    return call?.receiver && ITERATION_METHOD_PATTERN.test(call.name) ? [call.receiver.withBindings(bindings)] : [];
  }
  return findLocalAssignedExpressions(local, bindings).flatMap(
    (node) => node.expr.kind === "subscript" && !node.expr.key ? [node.createChild(node.expr.operand)] : []
  );
}
function findCandidateBindings(local, parentBindings, depth) {
  const iterables = findIterables(local, parentBindings).flatMap(
    (iterable) => expandNode(iterable, depth + 1)
  );
  if (iterables.length > 0)
    return iterables.flatMap(
      (iterable) => evaluateIterations(iterable).map((node) => ({ local, node, parent: iterable.bindings }))
    );
  const callSites = local.owner.file.program.services.referenceSearch.findCallSites(local.owner).filter((call) => !call.owner.isWithin(local.owner));
  return callSites.flatMap((call) => expandNode(call, depth + 1)).flatMap((call) => bindArguments(local.owner, call, parentBindings) ?? []);
}
function evaluateIterations(iterable) {
  const object = /^(entries|items|keys)$/.test(iterable.name) && iterable.expr.kind === "call" ? iterable.getArgument(0) ?? iterable.receiver : void 0;
  if (!object) return evaluateList(iterable) ?? [];
  return [...evaluateFields(object)].map(([name, value]) => {
    const key = { kind: "string", text: name };
    const element = iterable.name === "keys" ? key : { kind: "list", items: [key, value.expr] };
    return new ExprNode(element, value.owner, value.role, value.line, void 0, value.bindings);
  });
}
function bindPositionalArguments(node, owner, args) {
  let { bindings } = node;
  for (const local of getLocals(owner).values()) {
    const arg = local.param && args[local.parameterIndex];
    if (arg) bindings = { local, node: arg, parent: bindings };
  }
  return node.withBindings(bindings);
}

// src/semantic/evaluation/evaluator.ts
var evaluator = {
  evaluateExpression,
  resolveReference,
  resolveTargetMembers,
  evaluateStrings,
  evaluateItems,
  evaluateFields,
  findDeclarations,
  findDirectDefinitions,
  findDefinitions,
  findFunctions,
  findClasses,
  findReferencedSymbols,
  expandBindings
};

// src/semantic/languages/java/bean-accessors.ts
var ACCESSOR_PREFIXES = ["get", "set", "is", "with"];
var ACCESSOR_PATTERN = new RegExp("^(get|set|is|with)(\\p{Lu})(.*)", "u");
function parseAccessorName(methodName, prefixes = ACCESSOR_PREFIXES) {
  const match = ACCESSOR_PATTERN.exec(methodName);
  const prefix = match && prefixes.find((candidate) => candidate === match[1]);
  return prefix ? { prefix, propertyName: match[2].toLowerCase() + match[3] } : void 0;
}
function getAccessedFieldName(methodName) {
  return parseAccessorName(methodName)?.propertyName ?? methodName;
}
function getAccessorNames(propertyName, prefixes = ACCESSOR_PREFIXES) {
  const capitalizedName = propertyName.charAt(0).toUpperCase() + propertyName.slice(1);
  return prefixes.map((prefix) => prefix + capitalizedName);
}

// src/semantic/languages/java/lambdas.ts
var COLLECTOR_METHOD_PATTERN = /^(to(Concurrent|Unmodifiable)?Map|groupingBy|partitioningBy|(summing|averaging)(Int|Long|Double)|comparing(Int|Long|Double)?)$/;
var FUNCTIONAL_INTERFACE_PATTERN = /^((Bi)?(Function|Consumer|Predicate)|To(Int|Long|Double)Function|UnaryOperator)$/;
function findCallbackInvoker(lambda, call) {
  const isNested = lambda.parameters.length === 1 && COLLECTOR_METHOD_PATTERN.test(call.name) && call.parent?.expr.kind === "call";
  return isNested ? findCallbackInvoker(lambda, call.parent) : call;
}
function inferCallbackArgument(lambda, call, method, parameterIndex) {
  const { parameters } = method;
  const lambdaType = parameters[call.args.findIndex(({ expr }) => expr === lambda.definingExpression.expr)]?.type;
  const type = lambdaType && FUNCTIONAL_INTERFACE_PATTERN.test(lambdaType.name) ? lambdaType.typeArgs[parameterIndex] : void 0;
  if (!type) return [];
  if (!method.untrackedFacts.typeParameters?.includes(type.name))
    return evaluateType(type).filter(({ kind }) => kind === "instance");
  const sources = parameters.flatMap((parameter, index) => {
    const isSource = !FUNCTIONAL_INTERFACE_PATTERN.test(parameter.type?.name ?? "") && parameter.type?.typeArgs.map(({ name }) => name).join() === type.name;
    return isSource && call.getArgument(index) || [];
  });
  return sources.flatMap((node) => node.evaluateValues()).flatMap((value) => value.kind === "instance" ? unwrapValue(value).slice(1) : unwrapValue(value)).slice(0, 1);
}
function inferCallbackResults(call) {
  const mapper = getLibraries(call).mappingMethods.test(call.name) ? call.args.at(-1) : void 0;
  if (!mapper) return [];
  const results = mapper.findDeclarations().flatMap((symbol) => {
    if (!symbol.name) return symbol.returnExpressions.flatMap((node) => node.evaluateValues());
    return symbol.kind === "function" ? inferReturnValues(symbol) : mapper.evaluateValues();
  });
  const constructedValues = mapper.name === "constructor" ? evaluateType(mapper.receiver) : [];
  return [...results, ...constructedValues].flatMap(unwrapValue).filter((value) => value.kind === "instance");
}

// src/semantic/languages/java/overloads.ts
var BUILTIN_TYPE_PATTERNS = [
  ["text", /\b(String|CharSequence)\(\)$/],
  ["number", /\b(int|long|short|byte|double|float|Integer|Long|Short|Byte|Double|Float|BigDecimal)\(\)$/],
  ["boolean", /\b[bB]oolean\(\)$/],
  ["collection", /\b(Array|List|ArrayList|LinkedList|Set|HashSet|Collection)\(\)$/],
  ["map", /\b(Map|HashMap|LinkedHashMap|TreeMap)\(\)$/]
];
function isOverloadApplicable(method, call) {
  return areArgumentTypesCompatible(method, call) && isReturnTypeCompatible(method, call);
}
function isReturnTypeCompatible(method, { role, parent, owner }) {
  if (role !== "return" || parent) return true;
  const [actual, expected] = [method.type?.name ?? "", owner.type?.name ?? ""];
  const { disjointTypeNames } = owner.file.program.services.libraries;
  return actual === expected || !disjointTypeNames.test(actual) || !disjointTypeNames.test(expected);
}
function areArgumentTypesCompatible(method, call) {
  return method.parameters.every(({ type }, parameterIndex) => {
    const arg = call.getArgument(parameterIndex);
    if (!type || !arg || method.untrackedFacts.params[parameterIndex].rest) return true;
    const [expected, actual] = [evaluateType(type), arg.evaluateValues()];
    return expected.length === 0 || actual.length === 0 || actual.some((value) => expected.some((expectedValue) => isAssignable(value, expectedValue)));
  });
}
function getBuiltinKind(value) {
  if (value.kind === "external")
    return BUILTIN_TYPE_PATTERNS.find(([, originPattern]) => originPattern.test(value.origin))?.[0];
  if (value.kind !== "literal") return void 0;
  const { expr } = value.node;
  if (expr.kind === "string" || expr.kind === "concat" && expr.parts.some(({ kind }) => kind === "string"))
    return "text";
  if (expr.kind !== "constant") return void 0;
  return /^-?[\d.]/.test(expr.text) ? "number" : /^(true|false)$/.test(expr.text) ? "boolean" : void 0;
}
function isAssignable(actual, expected) {
  if (expected.kind === "unknown" || actual.kind === "unknown") return true;
  const [actualKind, expectedKind] = [getBuiltinKind(actual), getBuiltinKind(expected)];
  if (actualKind && expectedKind) return actualKind === expectedKind;
  if (actual.kind === "instance") {
    if (expected.kind === "instance") return isSubclass(actual.classSymbol, expected.classSymbol);
    return getExternalBases(actual.classSymbol).length > 0 && (!expectedKind || getLinearization(actual.classSymbol).length > 1 || expectedKind === "map" || expectedKind === "collection");
  }
  if (actualKind)
    return expected.kind === "external" && /(Serializable|Comparable|Number|Iterable)\(\)$/.test(expected.origin);
  if (actual.kind !== "external" || actual.parent) return true;
  if (expected.kind !== "external") return false;
  if (expectedKind) return expectedKind === "map" || expectedKind === "collection";
  const getLibraryPrefix = ({ origin }) => origin.split(".", 2).join();
  return getLibraryPrefix(actual) === getLibraryPrefix(expected) || /^(javax?\.|jakarta\.|\w+\(\))/.test(expected.origin);
}

// src/semantic/languages/java/scopes.ts
var CAMEL_CASE_PATTERN = new RegExp("^\\p{Ll}+\\p{Lu}", "u");
function resolveInClassScope(node, scope, name) {
  if (scope === node.owner && node.role === "super") return [];
  return resolveDeclaredMember(
    { kind: "instance", classSymbol: scope, receiverKeyword: "this" },
    name,
    getAccessKind(node)
  );
}
function resolveRootPackage(node, name) {
  const { file } = node.owner;
  const module = node.parentMemberAccess && new RegExp("^\\p{Ll}", "u").test(name) ? resolveModule(file, name) : void 0;
  return module?.kind === "namespace" ? { value: { kind: "module", module, importer: file } } : void 0;
}
function resolveInheritedName(node, name) {
  const { file, enclosingClass } = node.owner;
  const libraries = getLibraries(node);
  if (!CAMEL_CASE_PATTERN.test(name) && !libraries.inheritedFieldNames.test(name)) return void 0;
  const canInherit = enclosingClass && file.getImports(name).length === 0 && findInheritedTypeArguments(enclosingClass).length > 0 && getExternalBases(enclosingClass).length > 0;
  if (!canInherit) return void 0;
  return resolveMember(
    { kind: "instance", classSymbol: enclosingClass, receiverKeyword: "this" },
    name,
    getAccessKind(node),
    libraries
  );
}
function getAccessKind(node) {
  return isMethodCall(node) ? "call" : "read";
}

// src/semantic/languages/java/semantics.ts
var javaSemantics = {
  isCode: true,
  isStaticallyTyped: true,
  hasClassModules: true,
  hasClassPath: true,
  hasMethodNamespace: true,
  hasOverloads: true,
  hasDeclaredFields: true,
  hasGeneratedMembers: true,
  resolveInClassScope,
  resolveRootPackage,
  resolveInheritedName,
  isOverloadApplicable,
  findAccessorFields,
  findCallbackInvoker,
  inferCallbackArgument,
  inferCallbackResults
};
function findAccessorFields(classSymbol, methodName) {
  const findFields = (name) => findMember(classSymbol, name, "read").filter((member) => member.kind === "field");
  const beanFields = findFields(getAccessedFieldName(methodName));
  return beanFields.length > 0 ? beanFields : findFields(methodName);
}

// src/semantic/languages/javascript/augmentations.ts
var DECLARED_TYPE_PATTERN = new RegExp("\\.(\\p{Lu}\\w*)\\(\\)$", "u");
function findAugmentedMembers(program, receiver, name) {
  return getTypeNames(receiver).flatMap((typeName) => findAugmentedTypeMembers(program, typeName, name)).map((symbol) => ({ symbol, receiver }));
}
function getTypeNames(value) {
  if (value.kind === "instance")
    return getLinearization(value.classSymbol).map(({ name }) => name).filter(Boolean);
  return value.kind === "external" && !value.parent ? DECLARED_TYPE_PATTERN.exec(value.origin)?.slice(1) ?? [] : [];
}
var findCandidatePaths = memoizeByName(
  (program, typeName) => new Set(program.findCandidatePaths(["declare", "interface", typeName], createLanguageFilter("js")))
);
var getMemberCache = memoize(() => /* @__PURE__ */ new Map());
function findAugmentedTypeMembers(program, typeName, name) {
  const [paths, memberCache, key] = [
    findCandidatePaths(program, typeName),
    getMemberCache(program),
    `${typeName} ${name}`
  ];
  if (paths.size > 0 && !memberCache.has(key)) {
    const blocks = program.findCandidateFiles([name], (path) => paths.has(path)).flatMap(({ module }) => module.children.filter(isAmbientBlock));
    const interfaces = blocks.flatMap(
      (block) => [block, ...block.children].flatMap((scope) => scope.getChildrenByName(typeName))
    );
    memberCache.set(
      key,
      interfaces.flatMap((augmentation) => augmentation.getChildrenByName(name))
    );
  }
  return memberCache.get(key) ?? [];
}
function isAmbientBlock({ name, kind }) {
  return kind === "type" && (name === "global" || name.startsWith("'"));
}
function isAugmentation({ parent }) {
  return !!parent && (isAmbientBlock(parent) || isAugmentation(parent));
}

// src/semantic/languages/javascript/semantics.ts
var javascriptSemantics = {
  isCode: true,
  hasDefaultExports: true,
  hasExplicitExports: true,
  hasExpandoMembers: true,
  findAugmentedMembers,
  resolveImplicitThis
};
function resolveImplicitThis(owner, resolveOuterThis) {
  if (owner.kind !== "function") return void 0;
  const object = owner.name ? owner.definingExpression?.parent : void 0;
  if (object?.expr.kind === "object")
    return [
      { kind: "literal", node: object },
      ...owner.enclosingClass ? resolveOuterThis() : UNKNOWN_VALUES
    ];
  const { file } = owner;
  if (owner.isTopLevel && file.facts.exports.some(({ local }) => local === owner.name))
    return [{ kind: "module", module: { kind: "file", file: file.path }, importer: file }, ...UNKNOWN_VALUES];
  return void 0;
}

// src/semantic/languages/python/semantics.ts
var pythonSemantics = {
  isCode: true,
  hasImplicitExports: true,
  hasComputedBaseClasses: true,
  hasDescriptorFields: true,
  unionTypeNames: ["Optional", "Union"],
  resolveInClassScope: resolveInClassScope2
};
function resolveInClassScope2({ owner }, scope, name, isInSignature2) {
  const isInClassBody = owner.parent === scope && (isInSignature2 || owner.kind !== "function");
  if (!isInClassBody) return [];
  return scope.getChildrenByName(name).filter((symbol) => symbol.index < owner.index).map((symbol) => ({ symbol }));
}

// src/semantic/languages/registry.ts
var SEMANTICS_BY_LANGUAGE = {
  js: javascriptSemantics,
  python: pythonSemantics,
  java: javaSemantics,
  template: { hasContextVariables: true },
  data: { isData: true },
  style: {}
};

// src/semantic/model/library-summary.ts
var NO_MATCH_PATTERN = /(?!)/;
var STANDARD_LIBRARY_SUMMARY = {
  defaultValueFunctions: /^(get|getenv|getattr|getProperty|getOrDefault)$/,
  stringIdentityFunctions: /^(str|String|toString|trim|strip|_|gettext|getName|getValue)$/,
  listFactories: /^(of|asList|singletonList)$/,
  mappingMethods: /^(map|flatMap|then(Apply|Compose)(Async)?|supplyAsync|orElseGet|computeIfAbsent)$/,
  contextProxyOrigins: NO_MATCH_PATTERN,
  generatedBaseOrigins: NO_MATCH_PATTERN,
  inheritedFieldNames: NO_MATCH_PATTERN,
  disjointTypeNames: /^(Optional|List|Set|Map|Stream|String)$/
};
var mergeLibrarySummaries = memoize(
  (providers) => {
    const mergedSummary = { ...STANDARD_LIBRARY_SUMMARY };
    for (const key of Object.keys(mergedSummary)) {
      const patterns = [
        mergedSummary[key],
        ...providers.flatMap((provider) => provider.librarySummary?.[key] ?? [])
      ].filter((pattern) => pattern !== NO_MATCH_PATTERN);
      if (patterns.length > 0)
        mergedSummary[key] = new RegExp(patterns.map(({ source }) => source).join("|"), "u");
    }
    return mergedSummary;
  }
);

// src/graph/reference-rules.ts
var createRuleIndex = memoize((providers) => {
  const ruleIndex = {};
  for (const { language, referenceRules = {} } of providers)
    for (const [ruleName, predicate] of Object.entries(referenceRules))
      for (const scope of [language, "global"])
        addToGroup(ruleIndex[scope] ??= /* @__PURE__ */ new Map(), ruleName, predicate);
  return ruleIndex;
});
var ruleIndexByProgram = /* @__PURE__ */ new WeakMap();
function registerReferenceRules(program, providers) {
  ruleIndexByProgram.set(program, createRuleIndex(providers));
}
function getPredicates(file, scope, ruleName) {
  return ruleIndexByProgram.get(file.program)?.[scope]?.get(ruleName) ?? [];
}
function hasRule(file, ruleName) {
  return getPredicates(file, file.language, ruleName).length > 0;
}
function matchesRule(file, ruleName, ...args) {
  return getPredicates(file, file.language, ruleName).some((predicate) => predicate(...args));
}
function matchesGlobalRule(file, ruleName, ...args) {
  return getPredicates(file, "global", ruleName).some((predicate) => predicate(...args));
}

// src/graph/languages/java.ts
import { posix as posix5 } from "node:path";
function getDependencyModules(manifestName, dependency) {
  if (manifestName !== MAVEN_MANIFEST && !manifestName.includes(".gradle")) return void 0;
  const groupId = dependency.split(":")[0];
  return groupId.includes(".") ? [groupId.split(".").slice(0, 3).join(".")] : [];
}
function isServerExpression(access, member) {
  const isHandler = member.kind === "function" && matchesRule(member.file, "isRouteHandler", member);
  return (access.owner.kind === "module" || access.owner.name.startsWith("::")) && !isHandler && (member.kind === "field" || !!access.parentCall || member.name !== access.name);
}
function isPlainDataClass(type) {
  return type.decorators.every(
    ({ name }) => name === "SuppressWarnings" || matchesRule(type.file, "isDescriptiveAnnotation", name)
  ) && getExternalBases(type).every(({ origin }) => /(Serializable|Comparable|Exception)\(\)$/.test(origin));
}
var CLASS_REFLECTION_METHODS = ["getMethod", "getDeclaredMethod"];
var javaReferences = {
  importerLanguages: ["java"],
  referrerLanguage: "java",
  getSubmoduleName: (path) => posix5.parse(path).name,
  getDependencyModules,
  hasBeanAccessors: true,
  hasFieldHiding: true,
  hasUnboundMethodReferences: true,
  hasStaticInitializers: true,
  enumLookupMethods: ["values", "valueOf"],
  reflectionMethods: [...CLASS_REFLECTION_METHODS, "findMethod", "invokeMethod"],
  classReflectionMethods: CLASS_REFLECTION_METHODS,
  shouldExcludeNameMatch: (access, member) => !access.owner.file.isCode && !isServerExpression(access, member),
  isEnumConstant: (field) => !field.type && field.hasModifier("static"),
  isPlainDataClass,
  hasAnnotationDrivenCalls: true
};

// src/graph/languages/javascript.ts
function findIndexImporters({ program, path }) {
  if (!/(^|\/)index\.\w+$/.test(path)) return [];
  const directoryPrefix = getDirectoryPrefix(path);
  return program.snapshot.files.filter(
    (candidatePath) => candidatePath.startsWith(directoryPrefix) && createLanguageFilter("js")(candidatePath) && candidatePath.slice(directoryPrefix.length).split("/").length <= 2
  ).filter((candidatePath) => /['"]\.\.?\/?['"]/.test(program.snapshot.getText(candidatePath) ?? "")).flatMap((candidatePath) => program.getFile(candidatePath) ?? []);
}
var javascriptReferences = {
  importerLanguages: ["js"],
  referrerLanguage: "js",
  hasExplicitExports: true,
  hasImportExpressions: true,
  hasSpecifierWordIndex: true,
  findWordlessImporters: findIndexImporters,
  getDependencyModules: (manifestName, dependency) => manifestName === NPM_MANIFEST ? [dependency] : void 0,
  hasDynamicThis: true,
  hasTypeQueries: true,
  canRunInBrowser: true,
  hasManagedClassDecorators: true,
  hasModelClassArguments: true
};

// src/graph/languages/python.ts
import { posix as posix6 } from "node:path";
var MODULES_BY_DISTRIBUTION = {
  beautifulsoup4: "bs4",
  djangorestframework: "rest_framework",
  opencv_python: "cv2",
  pillow: "PIL",
  scikit_learn: "sklearn"
};
function getDistributionModules(requirement) {
  const distribution = (/^[\w.-]+/.exec(requirement)?.[0] ?? "").toLowerCase().replace(/[-.]/g, "_");
  return deduplicate([
    MODULES_BY_DISTRIBUTION[distribution] ?? distribution,
    distribution.replace(/^(python_|py|django_)|_(binary|python)$/g, "")
  ]);
}
function getSubmoduleName(path) {
  const { name: stem, dir: directory } = posix6.parse(path);
  return stem === "__init__" ? posix6.basename(directory) : stem;
}
function findModuleCandidates({ program, path }) {
  const moduleName = /([^/]+?)(\/__init__)?\.py$/.exec(path)?.[1] ?? "";
  return program.findCandidateFiles([...splitIdentifiers(moduleName), "getattr"], createLanguageFilter("python")).flatMap((file) => file.findOccurrences(moduleName));
}
function shouldExcludeNameMatch(access, member) {
  const { receiver, parentCall } = access;
  if (receiver.expr.kind === "call" && receiver.name === member.name) return true;
  if (receiver.expr.kind === "super") return !!member.parent && getExternalBases(member.parent).length > 0;
  if (matchesRule(member.file, "shouldExcludeNameMatch", access, member)) return true;
  if (!parentCall || member.kind !== "function" || member.decorators.length > 0) return false;
  if (matchesRule(member.file, "isViewMember", member)) return false;
  const { params: parameters = [] } = member.untrackedFacts;
  const argumentCount = parentCall.args.filter(({ expr }) => expr.kind !== "spread").length;
  return argumentCount > parameters.length + 1 && !parameters.some((parameter) => parameter.rest);
}
var pythonReferences = {
  importerLanguages: ["python"],
  referrerLanguage: "python",
  getSubmoduleName,
  findModuleCandidates,
  getDependencyModules: (_manifestName, requirement) => getDistributionModules(requirement),
  hasMixins: true,
  hasAttributeLookup: true,
  shouldExcludeNameMatch,
  isReadOnlyProperty: ({ value }) => /^(?:cached_)?property$/.test(value?.name ?? "") && !value.getArgument(1, "fset"),
  hasRequestScopedViews: true,
  hasFunctionRegistries: true,
  hasClassNamedReceivers: true,
  shouldRestrictGenericMatches: true
};

// src/graph/languages/index.ts
var assetReferences = {
  importerLanguages: ["js", "style", "template"],
  referrerLanguage: "js"
};
var REFERENCE_SEMANTICS = {
  js: javascriptReferences,
  java: javaReferences,
  python: pythonReferences,
  template: { ...assetReferences, hasImplicitCalls: true },
  style: { ...assetReferences, canAffectImporterExports: true },
  data: assetReferences
};
var LANGUAGES = Object.keys(REFERENCE_SEMANTICS);
var ATTRIBUTE_LOOKUP_LANGUAGES = LANGUAGES.filter(
  (language) => REFERENCE_SEMANTICS[language].hasAttributeLookup
);
function getReferenceSemantics({ language }) {
  return REFERENCE_SEMANTICS[language];
}
function findDependencyModules(manifestName, dependency) {
  for (const language of LANGUAGES) {
    const moduleNames = REFERENCE_SEMANTICS[language].getDependencyModules?.(manifestName, dependency);
    if (moduleNames) return moduleNames.map((moduleName) => ({ language, moduleName }));
  }
  return [];
}

// src/graph/importers.ts
function isSpecifierOfFile(importer, specifier, file) {
  const module = resolveModule(importer, specifier);
  return module?.kind === "file" && module.file === file.path;
}
var findImporters = memoize((file) => {
  const { program } = file;
  const semantics = getReferenceSemantics(file);
  const isImporterPath = createLanguageFilter(...semantics.importerLanguages);
  const specifierVariants = program.getResolver(file.language).getSpecifierPatterns(file.path);
  const candidateFiles = specifierVariants.flatMap(
    ({ text, importerPrefix = "" }) => program.findCandidateFiles(
      getSpecifierTokens(text, file.language),
      (path) => path.startsWith(importerPrefix) && isImporterPath(path)
    )
  );
  const variantTokens = specifierVariants.map(({ text }) => splitIdentifiers(text));
  const mayResolveToFile = (specifier) => {
    const specifierTokens = splitIdentifiers(specifier);
    return specifierTokens.length === 0 || variantTokens.some((tokens) => tokens.every((token) => specifierTokens.includes(token)));
  };
  return deduplicate([...candidateFiles, ...semantics.findWordlessImporters?.(file) ?? []]).filter(
    (importer) => collectSpecifiers(importer).some(
      (specifier) => mayResolveToFile(specifier) && isSpecifierOfFile(importer, specifier, file)
    ) || hasSubmoduleImport(importer, file)
  );
});
function getSpecifierTokens(specifier, language) {
  return getReferenceSemantics({ language }).hasSpecifierWordIndex ? splitIdentifiers(specifier).map(toSpecifierKey) : splitIdentifiers(specifier);
}
function collectSpecifiers(file) {
  const { imports, exports } = file.facts;
  const importExpressions = getReferenceSemantics(file).hasImportExpressions ? file.findOccurrences(DYNAMIC_IMPORT_KEY) : [];
  return [...imports, ...exports, ...importExpressions.map(({ expr }) => expr)].flatMap(
    (declaration) => "from" in declaration && declaration.from || []
  );
}
function hasSubmoduleImport(importer, file) {
  const submoduleName = getReferenceSemantics(file).getSubmoduleName?.(file.path);
  if (submoduleName === void 0) return false;
  return importer.facts.imports.some((importDeclaration) => {
    const parentModule = importDeclaration.name === submoduleName ? resolveModule(importer, importDeclaration.from) : void 0;
    const submodule = parentModule && parentModule.kind !== "external" && importer.program.getResolver(file.language).resolveChild(parentModule, submoduleName, importer.path);
    return !!submodule && submodule.kind === "file" && submodule.file === file.path;
  });
}

// src/graph/search/declaration-sites.ts
function isMember(symbol) {
  return !!symbol.name && !!symbol.parent && (symbol.parent.isClass || symbol.kind === "key" || !!symbol.definingExpression);
}
var sitesByName = memoize(() => /* @__PURE__ */ new Map());
function findReferencesByName({ program, language }, name) {
  const [known, key] = [sitesByName(program), `${language} ${name}`];
  if (!known.has(key)) {
    const files = program.findCandidateFiles(
      splitIdentifiers(name),
      createLanguageFilter(getReferenceSemantics({ language }).referrerLanguage, "template")
    );
    known.set(
      key,
      files.flatMap((file) => file.findOccurrences(name))
    );
  }
  return known.get(key);
}
var findDeclarationReferences = memoize(
  (symbol) => sitesAmong(symbol, (file, name) => file.findOccurrences(name)),
  []
);
function findBaseTypeReferences(symbol) {
  return sitesAmong(symbol, (file, name) => file.findBaseTypeOccurrences(name));
}
function sitesAmong(symbol, search) {
  if (!symbol.name && symbol.parent) return [];
  const isVisible = !symbol.parent || symbol.parent.isContainer || isMember(symbol);
  const candidates2 = isVisible ? namedAnywhere(symbol, search) : search(symbol.file, symbol.name);
  return candidates2.filter(
    (site) => isolateFailure(
      site.owner.file.path,
      false,
      () => findDeclarations(site).includes(symbol) && !isModuleBase(site)
    )
  );
}
function isModuleBase(site) {
  return !!site.parentMemberAccess && site.expr.kind !== "import" && evaluateExpression(site).some((value) => value.kind === "module");
}
function namedAnywhere(symbol, search) {
  const { file } = symbol;
  const sites = [];
  const seen = /* @__PURE__ */ new Set();
  const isNew = (...key) => !seen.has(key.join("\0")) && !!seen.add(key.join("\0"));
  const underLocalName = (holder, local) => {
    if (!isNew("local", holder.path, local)) return;
    sites.push(...search(holder, local));
    if (!getReferenceSemantics(holder).hasExplicitExports) return underPublicName(holder, local);
    for (const entry of holder.facts.exports)
      if (entry.local === local && !entry.from) underPublicName(holder, entry.name);
  };
  const inImporter = (importer, name, isFrom) => {
    const names = name === "default" ? [name, "*"] : [name];
    for (const imported of importer.facts.imports) {
      if (names.includes(imported.name) && imported.local && isFrom(imported.from))
        underLocalName(importer, imported.local);
    }
    for (const entry of importer.facts.exports) {
      if (entry.from && entry.name !== "*" && names.includes(entry.local) && isFrom(entry.from))
        underPublicName(importer, entry.name);
    }
  };
  const underPublicName = (exporter, name) => {
    if (name === "default" || name === "=") {
      if (!isNew("default", exporter.path)) return;
      for (const importer of findImporters(exporter)) {
        inImporter(importer, "default", (specifier) => isSpecifierOfFile(importer, specifier, exporter));
        sites.push(...search(importer, DYNAMIC_IMPORT_KEY), ...search(importer, "default"));
      }
    } else if (isNew("public", name)) {
      const accept = createLanguageFilter(getReferenceSemantics(file).referrerLanguage);
      for (const other of file.program.findCandidateFiles(splitIdentifiers(name), accept)) {
        sites.push(...search(other, name));
        inImporter(other, name, () => true);
      }
    }
  };
  if (!file.isCode) underPublicName(file, "default");
  else if (symbol.parent && !symbol.isTopLevel) underPublicName(file, symbol.name);
  else underLocalName(file, symbol.parent ? symbol.name : "");
  return deduplicate([...search(file, symbol.name), ...sites]);
}

// src/graph/search/accesses.ts
var MANY_SITES = 24;
var UNRESOLVED = { symbols: [], receivers: [], uncertainty: "open" };
var resolveAccess = memoize((site) => {
  const targets = resolveReference(site);
  const symbols = targets.flatMap((target) => "symbol" in target ? target.symbol : []);
  if (site.expr.kind !== "member") {
    const receivers2 = targets.flatMap((target) => "symbol" in target && target.receiver || []);
    return { symbols, receivers: receivers2, uncertainty: void 0 };
  }
  const values = evaluateExpression(site.receiver);
  const receivers = values.flatMap(
    (value) => value.kind === "external" ? [value, ...findWrappedReceivers(value)] : [value]
  );
  const doubts = values.map(doubtAbout);
  if (doubts.length > 0 && !doubts.includes("open"))
    return { symbols, receivers, uncertainty: doubts.includes("foreign") ? "foreign" : void 0 };
  const isSettled = symbols.length > 0 && !values.some((value) => value.kind === "unknown");
  return { symbols, receivers, uncertainty: isSettled ? void 0 : "open" };
});
function doubtAbout(value) {
  if (value.kind === "unknown") return "open";
  if (value.kind === "external") return value.canBeFirstParty ? "open" : "foreign";
  return value.kind === "literal" && value.node.role === "type" ? "open" : void 0;
}
function isStructuralType(declared) {
  return declared.kind === "type" || declared.baseTypes.some(({ name }) => name === "Protocol");
}
function filterRelatedReferences(sites, member, self = member.parent) {
  if (sites.length < MANY_SITES) return sites;
  const { bySymbol, anywhere, isMixable } = sorted(sites);
  const family = self.isClass ? [self, ...isMixable ? findSubclasses(self) : []].flatMap(getLinearization) : [];
  const near = deduplicate([member, ...family]).flatMap((symbol) => bySymbol.get(symbol) ?? []);
  return deduplicate([...near, ...anywhere]).sort((one, other) => one - other).map((position) => sites[position]);
}
var sorted = memoize((sites) => {
  const bySymbol = /* @__PURE__ */ new Map();
  const anywhere = [];
  let isMixable = false;
  for (const [position, site] of sites.entries()) {
    const { symbols, receivers, uncertainty } = isolateFailure(
      site.owner.file.path,
      UNRESOLVED,
      () => resolveAccess(site)
    );
    let isLoose = uncertainty !== void 0;
    for (const symbol of symbols) addToGroup(bySymbol, symbol, position);
    for (const receiver of receivers) {
      if (receiver.kind === "external") isLoose ||= !receiver.parent;
      else if (receiver.kind === "symbol") addToGroup(bySymbol, receiver.symbol, position);
      else if (receiver.kind === "instance") {
        addToGroup(bySymbol, receiver.classSymbol, position);
        isMixable ||= !!receiver.receiverKeyword || receiver.classSymbol.hasModifier("interface");
        isLoose ||= isStructuralType(receiver.classSymbol);
      }
    }
    if (isLoose) anywhere.push(position);
  }
  return { bySymbol, anywhere, isMixable };
});

// src/graph/search/outside-callers.ts
var BY_CONVENTION = new RegExp("^((get|set|is)\\p{Lu}.*|toString|equals|hashCode|clone|close|shutdown|(read|write)(Object|Resolve|Replace))$", "u");
var INERT_ANNOTATION_PATTERN = /^(Deprecated|SuppressWarnings|Nullable|NonNull)$/;
var mayInviteCalls = ({ decorators, file }) => decorators.some(
  ({ name }) => !INERT_ANNOTATION_PATTERN.test(name) && !matchesRule(file, "isWrapperAnnotation", name)
);
function mayHaveExternalCallers(member, isUsed, links) {
  if (member.hasModifier("private") || links.isEntryCallee(member) || links.getSyntheticEdges(member).length > 0)
    return false;
  const owner = member.parent;
  const hasForeignBase = getExternalBases(owner).some(
    ({ origin }) => !/\b(object|ABC|Generic|Protocol|Enum|Serializable)\(\)$/.test(origin)
  );
  const overridesForeign = hasForeignBase && findMember(owner, member.name, "any", true).length === 0;
  const { hasAnnotationDrivenCalls } = getReferenceSemantics(member.file);
  const isBare = hasAnnotationDrivenCalls && member.hasModifier("abstract") && member.returnExpressions.length === 0;
  if (isBare && (isUsed || !member.hasModifier("override"))) return false;
  if (member.hasModifier("override")) return overridesForeign;
  if (isUsed)
    return overridesForeign && member.file.findOccurrences(member.name).some((site) => site.owner === member && site.receiver?.expr.kind === "super");
  if (/^__\w+__$|^(toJSON|toString|valueOf|\[.*)$/.test(member.name)) return true;
  if (hasAnnotationDrivenCalls) return member.kind === "function" && mayInviteCalls(member);
  if (hasOnlyKnownCallers(member)) return false;
  return hasForeignBase || member.isClass || owner.decorators.length > 0 || !!owner.parent?.isClass;
}
function isNonEscapingClass(type) {
  if (!hasRule(type.file, "isInjectionReference") || type.decorators.length === 0 || type.baseTypes.length > 0)
    return false;
  return findDeclarationReferences(type).every((site) => {
    const { owner, role } = site;
    if (role !== "type")
      return !matchesRule(type.file, "isContainerLookup", site) && matchesRule(type.file, "isInjectionReference", site);
    const holders = owner.kind === "field" ? [owner] : owner.parameters.filter((one) => one.type?.name === site.name);
    return holders.length > 0 && holders.every(
      ({ name }) => owner.file.findOccurrences(name).every(({ parentMemberAccess }) => parentMemberAccess)
    );
  });
}
function hasOnlyKnownCallers(member) {
  const { parent: owner, file, kind, name } = member;
  if (getReferenceSemantics(file).hasAnnotationDrivenCalls) return isPlainJavaMethod(member);
  if (!hasRule(file, "isInjectionReference") || kind !== "function" || member.hasModifier("constructor") || !owner?.isClass)
    return false;
  const [mark, ...others] = [...owner.decorators, ...member.decorators];
  if (mark?.owner !== owner || mark.args.length > 0 || others.length > 0) return false;
  return owner.baseTypes.length === 0 && findDeclarationReferences(owner).every((site) => matchesRule(file, "isInjectionReference", site)) && !/^to(JSON|String)$/.test(name) && !matchesRule(file, "isLifecycleMethod", name) && findReferencesByName(file, name).every(
    (site) => !site.parentCall || resolveAccess(site).uncertainty !== "open"
  );
}
function isUnreferencedModelMethod(member) {
  const { file, kind, name, parent, decorators } = member;
  if (!hasRule(file, "isPassiveBaseClass") || kind !== "function" || !parent?.isClass || parent.decorators.length > 0)
    return false;
  if (/^(_|(on|do|to|as|get|is|has|handle|visit|process|validate|clean)_|[a-z]+$)/.test(name)) return false;
  const isSpelled = (other) => other.findOccurrences(name).length > 0 || other.findStringLiteralsContaining(name).length > 0;
  return decorators.every((decorator) => /^(static|class)method$/.test(decorator.name)) && [parent, ...findSubclasses(parent)].flatMap(getExternalBases).every(
    ({ origin }) => /\b(object|ABC|Generic)\(\)$/.test(origin) || matchesRule(file, "isPassiveBaseClass", origin)
  ) && getExternalBases(parent).length > 0 && !file.program.findCandidateFiles(splitIdentifiers(name), createLanguageFilter(file.language, "template")).some(isSpelled);
}
function isPlainJavaMethod(member) {
  const { parent: owner, file, kind, name } = member;
  if (kind !== "function" || !owner?.isClass || member.hasModifier("constructor")) return false;
  if (member.hasModifier("override") && findMember(owner, name, "any", true).length === 0) return false;
  if (member.hasModifier("abstract"))
    return getExternalBases(owner).length > 0 || matchesRule(file, "hasGeneratedImplementation", owner);
  const isNamedInText = (other) => other.findStringLiteralsContaining(name).length > 0;
  return !mayInviteCalls(member) && (member.hasModifier("static") || getExternalBases(owner).length === 0 && !BY_CONVENTION.test(name)) && findReferencesByName(file, name).every(
    (site) => !site.parentCall || resolveAccess(site).uncertainty !== "open"
  ) && !file.program.findCandidateFiles([name]).some(isNamedInText);
}
var isStored = (symbol) => matchesGlobalRule(symbol.file, "isPersistentClass", symbol);
function hasOnlyExplicitConstructions(constructor) {
  const owner = constructor.parent;
  return isStored(owner) && constructor.parameters.length > 0 && constructor.decorators.length === 0 && owner.children.some((other) => other.hasModifier("constructor") && other.parameters.length === 0);
}
function isLikelyInjected(symbol) {
  const parameters = symbol.children.flatMap(
    (member) => member.hasModifier("constructor") ? member.parameters : []
  );
  const isService = (type) => type.decorators.length > 0 || type.hasModifier("interface");
  return symbol.decorators.length > 0 && !isStored(symbol) && parameters.some(({ type, decorators }) => decorators.length > 0 || type?.findClasses().some(isService));
}

// src/graph/search/guesses.ts
var COMMON = new Set(
  `add all append apply assign at bind build call cancel catch clear clone close concat connect contains copy count create
  data debug decode delete describe destroy dispatch dispose emit encode end entries equals error every exec execute exists
  extend fetch filter finally find first flush forEach format get getClass getId getMessage getName getValue has hashCode id
  includes index indexOf info init insert isEmpty items join json keys last length list load log lower map match message
  name next now of off on once open parse pop post push put query read reduce register reject remove render replace reset
  resolve reverse run save send set setdefault shift size slice some sort splice split start status stop strip subscribe test
  text then toJSON toString trim type update upper use validate value values warn where write`.split(/\s+/)
);
var FEW_FILES = 6;
function isCommonName(name) {
  return COMMON.has(name);
}
function isPlausibleNameMatch(site, member) {
  const { owner } = site;
  const { uncertainty } = resolveAccess(site);
  if (!uncertainty || isReadByMachinery(member) || isCompiledCopy(owner.file) !== isCompiledCopy(member.file))
    return false;
  const memberSemantics = getReferenceSemantics(member.file);
  const { isStaticallyTyped } = owner.file.semantics;
  if (!memberSemantics.canRunInBrowser && matchesGlobalRule(owner.file, "isClientTemplate", owner.file))
    return false;
  if (isStaticallyTyped && site.receiver.name === member.name) return false;
  if (memberSemantics.shouldExcludeNameMatch?.(site, member)) return false;
  if (memberSemantics.hasDynamicThis && isAnothers(site, member)) return false;
  const likeness = likenessOf(site.receiver.name, member);
  if (uncertainty === "foreign")
    return likeness === "longer" && !isCommonName(member.name) && !isStaticallyTyped;
  if (!owner.file.program.packages.canAccess(owner.file.path, member.file.path)) return false;
  if (likeness) return true;
  if (isCommonName(member.name) || namesRival(site.receiver.name, member)) return false;
  const seesClass = member.parent.isClass && owner.file.findOccurrences(member.parent.name).length > 0;
  if (isStaticallyTyped || matchesRule(member.file, "isModelFieldMirror", member)) return seesClass;
  return member.kind === "function" || seesClass || isRare(member);
}
function isAnothers(site, member) {
  const { owner, receiver } = site;
  if (member.kind !== "function" || owner.file === member.file) return false;
  if (site.assignedValue && !member.hasModifier("setter")) return true;
  if (matchesRule(member.file, "isPlatformEventHandler", member)) return true;
  if (receiver.expr.kind === "this")
    return member.parent.isClass && !owner.enclosingClass && owner.file.findOccurrences(member.parent.name).length === 0 && isNonEscapingClass(member.parent);
  return matchesRule(member.file, "shouldExcludeNameMatch", site, member);
}
var heirsByName = memoize((base) => groupBy(findSubclasses(base), ({ name }) => plain(name)));
function likenessOf(receiver, member) {
  const isMixable = getReferenceSemantics(member.file).hasMixins && member.parent.isClass;
  const heir = isMixable ? heirsByName(member.parent).get(plain(receiver))?.[0] : void 0;
  return compareReceiverName(receiver, member) ?? (heir && findMember(heir, member.name).includes(member) ? "same" : void 0);
}
var namedAfter = memoizeByName(
  (members, receiver) => members.filter(({ parent }) => plain(parent.name) === plain(receiver))
);
var resembling = memoizeByName(
  (members, receiver) => members.filter((member) => compareReceiverName(receiver, member))
);
function namesRival(receiver, member) {
  return !!getReferenceSemantics(member.file).hasClassNamedReceivers && namedAfter(namesakesOf(member), receiver).some(
    ({ parent }) => !isSubclass(member.parent, parent) && !isSubclass(parent, member.parent)
  );
}
var isCompiledCopy = memoize(
  ({ path, program, language }) => !!getReferenceSemantics({ language }).canRunInBrowser && isBuildOutput(`/${path}`, program.snapshot)
);
var isReadByMachinery = memoize(
  ({ name, parent, file }) => /^__\w+__$/.test(name) || matchesGlobalRule(file, "isOptionsClass", parent)
);
function compareReceiverName(receiver, member) {
  const owner = member.isClass ? member : member.parent;
  const [own, other] = [plain(receiver), plain(owner.name)];
  if (own.length < 3 || other.length < 3) return void 0;
  if (other.endsWith(own)) return "same";
  return own.endsWith(other) ? "longer" : void 0;
}
var plainNames = /* @__PURE__ */ new Map();
function plain(name) {
  if (!plainNames.has(name)) plainNames.set(name, normalizeName(name));
  return plainNames.get(name);
}
function normalizeName(name) {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "").replace(/(impl|entity|model)$/, "");
}
var isRare = memoize(
  (member) => new Set(findReferencesByName(member.file, member.name).map(({ owner }) => owner.file)).size <= FEW_FILES
);
var MANY_NAMESAKES = 8;
var namesakesIn = memoize(() => /* @__PURE__ */ new Map());
function namesakesOf({ file: { program, language }, name }) {
  const [known, key] = [namesakesIn(program), `${language} ${name}`];
  if (!known.has(key)) {
    const classes = program.findCandidateFiles(splitIdentifiers(name), createLanguageFilter(language)).flatMap(({ module }) => module.children.filter(({ kind }) => kind === "class"));
    known.set(
      key,
      classes.flatMap((symbol) => symbol.getChildrenByName(name)[0] ?? [])
    );
  }
  return known.get(key);
}
function isAmbiguousNameMatch(site, member) {
  const { expr, owner } = site;
  const receiver = expr.kind === "subscript" && expr.attribute && !site.parentCall ? site.createChild(expr.operand) : site.receiver;
  if (!receiver || !member.parent.isClass || owner.file.findOccurrences(member.parent.name).length > 0)
    return false;
  const namesakes = namesakesOf(member);
  const rivals = compareReceiverName(receiver.name, member) ? resembling(namesakes, receiver.name) : namesakes;
  return rivals.length >= MANY_NAMESAKES;
}

// src/graph/search/member-uses.ts
function findMemberUses(member, self, isRouted = false) {
  const uses = [];
  const isOfView = isRouted && getReferenceSemantics(member.file).hasRequestScopedViews && isCommonName(member.name);
  for (const site of isOfView ? sitesAround(self ?? member.parent, member.name) : candidates(member, self)) {
    const use = isolateFailure(
      site.owner.file.path,
      { site, isGuessed: true },
      () => member.parent.isClass ? classMemberUse(site, member, self) : objectMemberUse(site, member)
    );
    if (use) uses.push(use);
  }
  return uses;
}
function sitesAround(view, name) {
  return filesAround(view).flatMap((file) => file.findOccurrences(name));
}
var filesAround = memoize((view) => {
  const heirs = [view, ...findSubclasses(view)];
  const places = [
    ...heirs.flatMap(getLinearization),
    ...heirs.flatMap(findDeclarationReferences).map(({ owner }) => owner)
  ];
  return deduplicate(places.map(({ file }) => file));
});
function candidates(member, self) {
  const { file, name } = member;
  const named = (spelling) => filterRelatedReferences(findReferencesByName(file, spelling), member, self);
  const { hasBeanAccessors } = getReferenceSemantics(file);
  if (member.hasModifier("private") && !(hasBeanAccessors && member.kind === "field" && !member.hasModifier("static")))
    return file.findOccurrences(name);
  if (!hasBeanAccessors) return named(name);
  if (member.kind === "field") return [name, ...getAccessorNames(name)].flatMap(named);
  const property = member.parameters.length === 0 ? parseAccessorName(name, ["get", "is"])?.propertyName : void 0;
  const inTemplates = property ? file.program.findCandidateFiles([property], createLanguageFilter("template")) : [];
  return [...named(name), ...inTemplates.flatMap((template) => template.findOccurrences(property))];
}
function objectMemberUse(site, member) {
  const { symbols } = resolveAccess(site);
  if (symbols.includes(member) || isCalledAsShape(site, member)) return { site };
  if (member.definingExpression?.role === "assignment" && site.parentCall && symbols.some(isAugmentation))
    return { site };
  if (site.parentCall && isAddedToPrototype(site, member)) return { site };
  const isAccountedFor = member.kind !== "function" || member.definingExpression?.role === "value" || isCallbackOption(member);
  return !isAccountedFor && isPlausibleNameMatch(site, member) ? { site, isGuessed: true } : void 0;
}
function isAddedToPrototype(site, { definingExpression, name }) {
  const step = definingExpression?.role === "assignment" && !definingExpression.parent ? definingExpression.statement : void 0;
  const base = step?.kind === "assignment" ? definingExpression.createChild(step.target).receiver : void 0;
  if (base?.name !== "prototype" || !base.receiver?.findExternalValues().length || isCommonName(name))
    return false;
  return !!site.receiver && resolveAccess(site).symbols.every(isAugmentation);
}
function isCallbackOption({ name, definingExpression }) {
  const call = /^on[A-Z]/.test(name) && definingExpression?.parent?.expr.kind === "object" ? definingExpression.parent.parent : void 0;
  return call?.expr.kind === "call" && call.callee.expr.kind === "name" && call.callee.findExternalValues().length > 0;
}
function isCalledAsShape(site, member) {
  const { receivers } = resolveAccess(site);
  if (member.kind !== "function") return false;
  const isMade = (value) => value.kind === "literal" && value.node.role !== "type";
  return !receivers.some(isMade) && receivers.some(
    (value) => value.kind === "instance" && findImplementedInterfaces(member).some((shape) => isSubclass(shape, value.classSymbol))
  );
}
function classMemberUse(site, member, self) {
  const { symbols, receivers } = resolveAccess(site);
  const isNamed = symbols.includes(member);
  if (!isNamed && !canAcceptCall(member, site.parentCall)) return void 0;
  if (isNamed && (member.hasModifier("static") || !receivers.some(isOfClass)) && !receivers.some(isThis))
    return { site };
  let guess;
  for (const receiver of receivers) {
    const use = useThrough(receiver, site, member, self, isNamed);
    if (use && !use.isGuessed) return use;
    guess ??= use;
  }
  if (isReadAsData(site, member) && !isNamed) return void 0;
  if (guess || isNamed) return guess;
  return isPlausibleNameMatch(site, member) ? { site, isGuessed: true } : void 0;
}
function isReadAsData(site, member) {
  if (site.parentCall || member.kind !== "function" || !site.receiver) return false;
  if (!getReferenceSemantics(member.file).hasManagedClassDecorators) return false;
  const isAccessor = member.hasModifier("getter") || member.hasModifier("setter");
  return !isAccessor && member.parent.decorators.length > 0 && !compareReceiverName(site.receiver.name, member);
}
function isOfClass(value) {
  return value.kind === "instance" || value.kind === "symbol" && value.symbol.isClass;
}
function isThis(value) {
  return value.kind === "instance" && !!value.receiverKeyword;
}
function useThrough(receiver, site, member, self, isNamed) {
  const actual = self ?? member.parent;
  if (receiver.kind === "external") {
    const implementsIt = !receiver.parent && !isCommonName(member.name) && getExternalBases(actual).some(({ origin }) => origin === receiver.origin);
    return implementsIt && !/^(java\.|\w+\(\))/.test(receiver.origin) ? { site, isGuessed: true } : void 0;
  }
  if (receiver.kind !== "instance" && (receiver.kind !== "symbol" || !receiver.symbol.isClass))
    return void 0;
  const declared = receiver.kind === "instance" ? receiver.classSymbol : receiver.symbol;
  const through = receiver.kind === "instance" ? receiver.receiverKeyword : void 0;
  if (isSubclass(declared, actual)) {
    const inherits = isNamed && findMember(declared, member.name, "any", through === "super").includes(member);
    if (inherits) return { site };
    if (!through || !isMixedInto(declared, member, actual)) return void 0;
  }
  const use = through ? { site, receiverClass: actual } : { site };
  const isOpen = receiver.kind === "instance" ? !receiver.allocationSite : getReferenceSemantics(member.file).hasUnboundMethodReferences && !member.hasModifier("static");
  if (!isOpen || member.hasModifier("private")) return void 0;
  if (isSubclass(actual, declared)) {
    if (isNamed) return use;
    const overrides = member.kind !== "field" || !getReferenceSemantics(member.file).hasFieldHiding;
    return overrides && through !== "super" ? use : void 0;
  }
  const isAbstract = declared.kind === "type" || declared.hasModifier("interface");
  if ((through || isAbstract) && isMixedInto(declared, member, actual)) return use;
  return !through && fitsStructurally(declared, member) ? { site, isGuessed: true } : void 0;
}
function isMixedInto(declared, member, actual) {
  if (declared === actual || isSubclass(declared, actual)) return false;
  return findSubclasses(actual).some(
    (subclass) => isSubclass(subclass, declared) && findMember(subclass, member.name).includes(member)
  );
}
function fitsStructurally(declared, member) {
  if (!isStructuralType(declared) || member.kind !== "function" || member.parent.kind === "type" || findMember(declared, member.name).length === 0)
    return false;
  return declared.children.every(
    ({ name, kind }) => kind !== "function" || findMember(member.parent, name).length > 0
  );
}

// src/graph/search/sites.ts
var findReferences = memoize((symbol) => {
  if (isMember(symbol) && !symbol.isClass)
    return findMemberUses(symbol).flatMap(({ site, isGuessed }) => isGuessed ? [] : site);
  return findDeclarationReferences(symbol);
}, []);
var findCallSites = memoize((symbol) => {
  const target = symbol.hasModifier("constructor") ? symbol.parent : symbol;
  return [
    ...findReferences(target),
    ...target.definingExpression ? [target.definingExpression] : []
  ].flatMap((site) => {
    if (site.parentCall) return [site.parentCall];
    return site.role === "value" && !site.parent ? findCallSites(site.owner) : [];
  });
}, []);
var findModuleReferences = memoize((file) => {
  const isModule = (site) => evaluateExpression(site).some(
    (value) => value.kind === "module" && value.module.kind === "file" && value.module.file === file.path
  );
  const candidates2 = getReferenceSemantics(file).findModuleCandidates?.(file);
  if (candidates2) return candidates2.filter(isModule);
  return findImporters(file).flatMap((importer) => {
    const { imports, exports } = importer.facts;
    const locals = imports.flatMap(({ name, local }) => name === "*" && local ? local : []);
    const passedOn = exports.filter(
      ({ local, from }) => local === "*" && from && isSpecifierOfFile(importer, from, file)
    );
    const renamed = passedOn.flatMap(
      ({ name }) => name === "*" ? [] : file.program.findCandidateFiles([name], createLanguageFilter(file.language)).flatMap((other) => other.findOccurrences(name))
    );
    const direct = [
      ...locals.flatMap((local) => importer.findOccurrences(local)),
      ...importer.findOccurrences(DYNAMIC_IMPORT_KEY),
      ...renamed
    ].filter(isModule);
    return passedOn.some(({ name }) => name === "*") ? [...direct, ...findModuleReferences(importer)] : direct;
  });
}, []);

// src/graph/create-program.ts
function createProgram(snapshot, plugins, getInjectedValues) {
  const referenceSearch = { findBaseTypeReferences, findCallSites };
  const libraries = mergeLibrarySummaries(plugins);
  const services = { evaluator, referenceSearch, libraries, semanticsByLanguage: SEMANTICS_BY_LANGUAGE };
  const program = new Program(snapshot, services, getInjectedValues);
  registerReferenceRules(program, plugins);
  return program;
}

// src/graph/package-users.ts
function isSpecifierOfModule(specifier, moduleName) {
  return matchesOrigin(specifier.replace(/^node:/, ""), moduleName);
}
function* findPackageImporters(program, language, moduleName) {
  for (const path of program.findCandidatePaths(
    getSpecifierTokens(moduleName, language),
    createLanguageFilter(language)
  )) {
    const file = program.getFile(path);
    const importedNames = file?.facts.imports.map(({ from, name }) => `${from}.${name}`) ?? [];
    if (file && [...collectSpecifiers(file), ...importedNames].some(
      (specifier) => isSpecifierOfModule(specifier, moduleName)
    ))
      yield file;
  }
}
function findDependencyKeyReferences(manifestKey) {
  if (manifestKey.kind !== "key") return [];
  const manifestName = getBaseName(manifestKey.file.path);
  const isDependencyKey = /dependencies$|^packages$/i.test(manifestKey.parent.name) || /requirements/.test(manifestKey.file.path) || /\.gradle/.test(manifestName);
  return isDependencyKey ? findDependencyReferences(manifestKey.file, manifestKey.name) : [];
}
function findDependencyReferences(manifest, dependency) {
  const modules = findDependencyModules(getBaseName(manifest.path), dependency);
  const directoryPrefix = manifest.path.replace(/(requirements\/)?[^/]*$/, "");
  return modules.flatMap(
    ({ language, moduleName }) => [...findPackageImporters(manifest.program, language, moduleName)].filter(({ path }) => path.startsWith(directoryPrefix)).flatMap((file) => [
      ...file.facts.imports.flatMap(
        ({ from, local }) => isSpecifierOfModule(from, moduleName) ? file.findOccurrences(local) : []
      ),
      ...file.findOccurrences(DYNAMIC_IMPORT_KEY).filter(({ expr }) => expr.kind === "import" && isSpecifierOfModule(expr.from, moduleName))
    ]).filter(({ expr }) => expr.kind !== "member")
  );
}

// src/frameworks/api/project.ts
var Project = class {
  program;
  #language;
  #importersByModule = /* @__PURE__ */ new Map();
  constructor(program, language) {
    this.program = program;
    this.#language = language;
  }
  /** Returns the files of any language whose path matches `pathPattern`. */
  findFilesByPath(pathPattern) {
    return this.program.getFiles(this.program.snapshot.files.filter((filePath) => pathPattern.test(filePath)));
  }
  /** Returns the files in the plugin's language whose path satisfies `isIncluded`. */
  findLanguageFiles(isIncluded) {
    return this.program.getFiles(
      this.program.snapshot.files.filter((path) => this.isLanguageFile(path) && isIncluded(path))
    );
  }
  isLanguageFile(path) {
    return createLanguageFilter(this.#language)(path);
  }
  /** Returns the files in the plugin's language that may contain all of `tokens`. */
  findCandidateFiles(...tokens) {
    return this.program.findCandidateFiles(
      tokens.flatMap(splitIdentifiers),
      createLanguageFilter(this.#language)
    );
  }
  /** Returns the files that import one of the third-party modules `moduleNames`, or a submodule. */
  findImporters(...moduleNames) {
    return deduplicate(
      moduleNames.flatMap((moduleName) => {
        if (!this.#importersByModule.has(moduleName))
          this.#importersByModule.set(moduleName, [
            ...findPackageImporters(this.program, this.#language, moduleName)
          ]);
        return this.#importersByModule.get(moduleName);
      })
    );
  }
  isModuleImported(moduleName) {
    return !findPackageImporters(this.program, this.#language, moduleName).next().done;
  }
  /**
   * Finds the references whose last name segment is one of `names`. Searches `files`, or all files in the
   * plugin's language if `files` is omitted.
   */
  findReferences(names, files) {
    return [names].flat().flatMap(
      (name) => (files ?? this.findCandidateFiles(name)).flatMap((file) => file.findOccurrences(name))
    );
  }
  /** Finds the calls, decorators with arguments and markup elements whose last name segment is one of `names`. */
  findCalls(names, files) {
    return this.findReferences(names, files).flatMap((reference) => reference.parentCall ?? []);
  }
  /**
   * Finds the symbols with a decorator or annotation whose last name segment is one of `names`. Parameter
   * decorators are excluded.
   */
  findDecoratedSymbols(names, files) {
    return this.findReferences(names, files).flatMap((reference) => {
      const decorator = reference.parentCall ?? reference;
      const isSymbolDecorator = reference.role === "decorator" && reference.owner.untrackedFacts.decorators?.includes(decorator.expr);
      return isSymbolDecorator ? [{ symbol: reference.owner, decorator }] : [];
    });
  }
  /**
   * Finds the direct and transitive subtypes of the third-party classes or interfaces listed in `names`. Each
   * name is unqualified. `origin` restricts the library that declares the base type.
   */
  findSubclasses(names, origin = /^/) {
    const directSubclasses = [names].flat().flatMap((name) => this.findCandidateFiles(name).flatMap((file) => file.findBaseTypeOccurrences(name))).flatMap(({ owner }) => hasExternalBase(owner, origin) ? [owner] : []);
    return deduplicate([...directSubclasses, ...directSubclasses.flatMap(findSubclasses)]);
  }
  /** Finds the top-level symbols named `name`. */
  findTopLevelSymbols(name) {
    return this.findCandidateFiles(name).flatMap((file) => file.module.getChildrenByName(name));
  }
  /** Resolves `specifier`, as imported by `importer`, to a first-party file. */
  resolveImport(specifier, importer) {
    const resolvedModule = resolveModule(importer, specifier);
    return resolvedModule?.kind === "file" ? this.program.getFile(resolvedModule.file) : void 0;
  }
  /** Returns the names that other files can import from `file`. */
  getExportedNames(file) {
    const declarations = file.semantics.hasImplicitExports ? file.module.children : file.facts.exports;
    return declarations.map(({ name }) => name);
  }
  /** Resolves the export `name` of `file` to its declarations. */
  resolveExport(file, name) {
    return resolveExport(file, name).flatMap(
      (resolution) => "symbol" in resolution ? [resolution.symbol] : "node" in resolution ? resolution.node.findDeclarations() : []
    );
  }
  /** Resolves `qualifiedName`, such as `shop.auth.Backend` or `com.shop.OrderMapper`, to its declarations. */
  resolveQualifiedName(qualifiedName, importer) {
    const [, moduleName = "", symbolName = ""] = /^(.*)[.:](\w+)$/.exec(qualifiedName) ?? [];
    const file = this.resolveImport(importer.semantics.hasClassModules ? qualifiedName : moduleName, importer);
    return file ? this.resolveExport(file, symbolName) : [];
  }
};

// src/graph/local-aliases.ts
function getBoundLocal(node) {
  return node.boundLocalName ? getLocals(node.owner).get(node.boundLocalName) : void 0;
}
function findReferencesToLocal(local) {
  return local.owner.file.findOccurrences(local.name).filter((reference) => reference.expr.kind === "name" && reference.owner.isWithin(local.owner)).filter(
    (reference) => resolveReference(reference).some((resolution) => "local" in resolution && resolution.local === local)
  );
}

// src/frameworks/api/aliases.ts
function isAliasOf(node, definition) {
  return node?.findDefinitions().some(({ expr }) => expr === definition.expr) ?? false;
}
function findLocalReferences(owner, name) {
  const local = name ? getLocals(owner).get(name) : void 0;
  return local && findReferencesToLocal(local);
}

// src/frameworks/api/limits.ts
var MAX_ALIAS_DEPTH2 = 6;
var MAX_FORWARDING_DEPTH = 4;
var MAX_WRAPPER_DEPTH = 3;
var MAX_NESTING_DEPTH = 8;
var MAX_METHOD_CHAIN_LENGTH = 32;
var MAX_ROUTER_DEFINITION_DEPTH = 24;
var MAX_ROUTER_FUNCTION_DEPTH = 200;
var MAX_URL_PATTERN_DEPTH = 12;
var MAX_SETTING_DEPTH = 4;
var MAX_PLACEHOLDER_DEPTH = 6;
var MAX_MIXIN_DEPTH = 4;
var MAX_LABEL_DEPTH = 3;

// src/graph/limits.ts
var MAX_FOLLOWED_CALL_DEPTH = 3;

// src/graph/search/implicit-uses.ts
function findLifecycleHookUses(model, methods) {
  const isModel2 = (value) => {
    const symbol = value.kind === "instance" ? value.classSymbol : value.kind === "symbol" ? value.symbol : void 0;
    return symbol === model || !!symbol?.isClass && model.isClass && isSubclass(symbol, model);
  };
  const direct = methods.flatMap((method) => findReferencesByName(model.file, method)).flatMap((site) => {
    if (!site.parentCall) return [];
    const receivers = resolveAccess(site).receivers;
    const args = site.parentCall.args.flatMap(evaluateExpression).flatMap(unwrapValue);
    const isLibrary = !resolveReference(site).some(
      (target) => "symbol" in target && !target.symbol.hasModifier("abstract")
    );
    if (receivers.some(isModel2) || isLibrary && args.some(isModel2)) return [{ site }];
    const inBase = receivers.some(
      (value) => value.kind === "instance" && value.receiverKeyword && isSubclass(model, value.classSymbol)
    );
    if (inBase) return [{ site, receiverClass: model }];
    const isUnknown = isLibrary && !receivers.some((value) => value.kind === "instance") && !args.some((value) => value.kind === "instance");
    const isAlike = [site.receiver, ...site.parentCall.args].some(
      (code) => code && compareReceiverName(code.name, model)
    );
    return isUnknown && isAlike ? [{ site, isGuessed: true }] : [];
  });
  return [...direct, ...handoversOf(model, methods)];
}
function handoversOf(model, methods) {
  if (!getReferenceSemantics(model.file).hasModelClassArguments || !model.isClass) return [];
  return findReferences(model).flatMap((site) => {
    const call = !site.parentCall && site.parent?.expr.kind === "call" ? site.parent : void 0;
    return call && leadsToMethod(call, methods, 0) ? { site: call.callee } : [];
  });
}
function leadsToMethod(call, methods, depth) {
  const called = call.callee.findDeclarations().filter(({ kind }) => kind === "function");
  if (called.length === 0) return depth > 0 && methods.includes(call.name);
  return depth < MAX_FOLLOWED_CALL_DEPTH && called.some((symbol) => symbol.findCalls().some((inner) => leadsToMethod(inner, methods, depth + 1)));
}
function findAliasReferences(symbol, known) {
  const { name, text, precedingNames } = known;
  const files = symbol.file.program.findCandidateFiles(
    splitIdentifiers(name ?? text ?? ""),
    createLanguageFilter(...known.languages ?? [symbol.file.language])
  );
  const follows = (code) => !precedingNames || precedingNames.includes(code?.name ?? "");
  if (name === void 0) {
    const enclosingCall = (site) => !site || site.expr.kind === "call" ? site : enclosingCall(site.parent);
    return files.flatMap((file) => file.findStringLiterals(text ?? "")).filter((site) => follows(enclosingCall(site)));
  }
  return files.flatMap((file) => file.findOccurrences(name)).filter((site) => follows(site.receiver) && resolveReference(site).every((target) => "value" in target));
}

// src/graph/search/roles.ts
function isValidationRule(site) {
  return site.root.callee.expr === site.expr || matchesGlobalRule(site.owner.file, "isValidationDecorator", site.root.name);
}
function isExported(symbol) {
  const { semantics, facts } = symbol.file;
  if (symbol.kind === "type") return false;
  if (semantics.hasImplicitExports) return true;
  return !!getReferenceSemantics(symbol.file).hasExplicitExports && facts.exports.some(({ local }) => local === symbol.name);
}
function getPayloadAspects(member) {
  if (member.hasModifier("static")) return [];
  if (isOmittedFromResponses(member)) return member.kind === "field" ? ["accepted"] : [];
  if (member.kind === "field") return isReadOnlyProperty(member) ? ["returned"] : ["accepted", "returned"];
  const count = member.untrackedFacts.params?.length ?? 0;
  if (!getReferenceSemantics(member.file).hasBeanAccessors || member.kind !== "function") return [];
  if (new RegExp("^(get|is)\\p{Lu}", "u").test(member.name) && count === 0) return ["returned"];
  return new RegExp("^set\\p{Lu}", "u").test(member.name) && count === 1 ? ["accepted"] : [];
}
function isOmittedFromResponses(member) {
  return matchesRule(member.file, "isOmittedFromResponses", member);
}
function isReadOnlyProperty(field) {
  return getReferenceSemantics(field.file).isReadOnlyProperty?.(field) ?? false;
}
function isConfigurationMember(member) {
  return member.isClass || member.kind === "field" && member.value?.expr.kind !== "call";
}
function isRepresentationMethod({ name }) {
  return /^(__(repr|str|unicode|eq|hash)__|toString|equals|hashCode)$/.test(name);
}
function isEnumerableConstant(member) {
  const owner = member.parent;
  if (member.kind !== "field" || owner.kind !== "class") return false;
  const { isEnumConstant } = getReferenceSemantics(member.file);
  if (isEnumConstant) return isEnumConstant(member);
  if (getExternalBases(owner).some(
    ({ origin }) => /(Enum|Flag)\(\)$/.test(origin) || matchesGlobalRule(member.file, "isEnumBaseClass", origin)
  ))
    return true;
  return owner.children.every(
    (other) => other.kind === "field" && (other.hasModifier("static") || /^[A-Z]/.test(other.name))
  );
}

// src/frameworks/api/callees.ts
function flattenCallees(callees) {
  return Array.isArray(callees) ? callees.flatMap(flattenCallees) : callees ? [callees] : [];
}
function locateDeclaration(callees) {
  const [firstCallee] = flattenCallees(callees);
  return firstCallee ? { file: (firstCallee instanceof ExprNode ? firstCallee.owner : firstCallee).file.path } : { framework: "routing" };
}

// src/frameworks/model/routing.ts
var MAX_MOUNT_PATH_COUNT = 32;
function getRouterKeys(router) {
  return router instanceof ExprNode ? router.findDefinitions().map(({ expr }) => expr) : [router];
}
function resolveHandlerSymbol({ handler }) {
  if (!(handler instanceof ExprNode)) return handler;
  const [wrappedFunction] = handler.findFunctions();
  if (wrappedFunction?.name) return wrappedFunction;
  const variable = wrappedFunction?.parent;
  if (wrappedFunction)
    return variable?.name && wrappedFunction.definingExpression?.role === "value" && wrappedFunction.definingExpression.root.args.length > 0 && variable !== handler.owner ? variable : wrappedFunction;
  return handler.findClasses()[0] ?? handler.findDefinitions().find(({ owner, role }) => role === "value" && owner !== handler.owner)?.owner;
}
function joinPaths(prefix, path, hasTrailingSlash = false) {
  const trimmedPrefix = prefix.replace(/\/+$/, "");
  if (path === "" || path === "/" && !hasTrailingSlash) return path === "" ? prefix : trimmedPrefix;
  return `${trimmedPrefix}/${path.replace(/^\/+/, "")}`;
}
function matchesPathPrefix(path, prefix) {
  const segments = path.split("/").filter(Boolean);
  return prefix.split("/").filter(Boolean).every(
    (segment, index) => segment === segments[index] || /^\{?\*|^\(\.\*\)$/.test(segment) || index < segments.length && /^[:{<]/.test(segment)
  );
}
var RouteTable = class {
  routes = [];
  #mountsByChild = /* @__PURE__ */ new Map();
  #middlewareByRouter = /* @__PURE__ */ new Map();
  addMount(mount) {
    for (const key of getRouterKeys(mount.child)) addToGroup(this.#mountsByChild, key, mount);
  }
  addMiddleware(middleware) {
    for (const key of getRouterKeys(middleware.router)) addToGroup(this.#middlewareByRouter, key, middleware);
  }
  resolveEntries() {
    return this.routes.flatMap(
      (route) => isolateFailure(
        () => locateDeclaration([route.site, route.handler]),
        [],
        () => this.#resolveRoute(route)
      )
    );
  }
  /** Returns one entry for each path under which `route` is mounted. */
  #resolveRoute(route) {
    const method = route.method.toUpperCase();
    const routeInfo = { method, handler: resolveHandlerSymbol(route), receiverClass: route.receiverClass };
    const resolveMounts = (router, site, childPath, visitedMounts, maxCount) => {
      const routerKeys = getRouterKeys(router);
      const matchingMiddleware = deduplicate(
        routerKeys.flatMap((key) => this.#middlewareByRouter.get(key) ?? [])
      ).filter(
        (middleware) => matchesRegistrationOrder(middleware, site) && (middleware.matchesRoute?.({ ...routeInfo, path: joinPaths("/", childPath.path) || "/" }) ?? true)
      );
      const mountedPath = {
        path: childPath.path,
        callees: [...matchingMiddleware.map(({ callees }) => callees), ...childPath.callees],
        registrationSites: [
          ...childPath.registrationSites,
          ...matchingMiddleware.map((middleware) => middleware.site)
        ]
      };
      const mounts = deduplicate(routerKeys.flatMap((key) => this.#mountsByChild.get(key) ?? [])).filter(
        (mount) => !visitedMounts.includes(mount)
      );
      const mountedPaths = [];
      for (const mount of mounts) {
        if (mountedPaths.length >= maxCount) break;
        const path = mount.prefix ? joinPaths(mount.prefix, mountedPath.path, route.hasTrailingSlash) : mountedPath.path;
        mountedPaths.push(
          ...resolveMounts(
            mount.parent,
            mount.site,
            {
              path,
              callees: [mount.callees, ...mountedPath.callees],
              registrationSites: [...mountedPath.registrationSites, mount.site]
            },
            [...visitedMounts, mount],
            maxCount - mountedPaths.length
          )
        );
      }
      return mountedPaths.length > 0 ? mountedPaths : [mountedPath];
    };
    return resolveMounts(
      route.router,
      route.site,
      { path: route.path, callees: [route.callees], registrationSites: [] },
      [],
      MAX_MOUNT_PATH_COUNT
    ).map((mountedPath) => {
      const path = joinPaths("/", mountedPath.path, true) || "/";
      const kind = route.kind ?? "http";
      const trigger = route.formatTrigger?.(path) ?? `${method} ${path}`;
      const sites = mountedPath.registrationSites.filter((site) => site !== void 0);
      return {
        ...route,
        kind,
        trigger,
        callees: mountedPath.callees,
        registrationSites: sites,
        isScreen: kind === "ui",
        route: kind === "http" ? { method, path } : void 0
      };
    });
  }
};
function matchesRegistrationOrder({ order, site }, routeSite) {
  if (!order || !site || !routeSite) return true;
  const isSameScope = getExecutionScope(site) === getExecutionScope(routeSite);
  for (const middlewareCall of isSameScope ? [site] : getCallerChain(site)) {
    const routeCall = isSameScope ? routeSite : getCallerChain(routeSite).find(
      (call) => getExecutionScope(call) === getExecutionScope(middlewareCall)
    );
    if (!routeCall) continue;
    const distance = routeCall.line - middlewareCall.line || getNestingDepth(middlewareCall) - getNestingDepth(routeCall);
    return order === "later" ? distance >= 0 : distance <= 0;
  }
  return true;
}
function getCallerChain(site, depth = 0) {
  const scope = getExecutionScope(site);
  const calls = scope.parent && !scope.hasModifier("async") && depth < MAX_FOLLOWED_CALL_DEPTH ? findCallSites(scope) : [];
  return calls.length === 1 ? [site, ...getCallerChain(calls[0], depth + 1)] : [site];
}
function getExecutionScope({ owner }) {
  let scope = owner;
  while (scope.parent && (scope.kind !== "function" || /^(forEach|map)$/.test(scope.definingExpression?.parent?.name ?? "")))
    scope = scope.parent;
  return scope;
}
function getNestingDepth(node) {
  return node.parent ? getNestingDepth(node.parent) + 1 : 0;
}

// src/frameworks/api/http-methods.ts
var HTTP_METHODS = ["get", "post", "put", "patch", "delete", "head", "options"];
function selectHttpMethods({ add = [], omit = [], casing }) {
  const omittedMethods = new Set(omit);
  const methods = [...HTTP_METHODS.filter((method) => !omittedMethods.has(method)), ...add];
  if (casing === "upper") return methods.map((method) => method.toUpperCase());
  if (casing === "pascal") return methods.map((method) => method.charAt(0).toUpperCase() + method.slice(1));
  return methods;
}
function createHttpMethodGroup(selection) {
  return `(${selectHttpMethods(selection).join("|")})`;
}

// src/frameworks/api/requests.ts
var WILDCARD = "*";
function getReversedSegments(path) {
  return path.replace(/\(\?P<\w+>[^)]*\)/g, WILDCARD).replace(/^(\w+:)?\/\/[^/]*|^\{[^}]*\}|[?#].*/g, "").split("/").filter(Boolean).map((segment) => /^[:{<[*]/.test(segment) ? WILDCARD : segment.replace(/\{[^}]*\}$/, "")).toReversed();
}
function createRequestMatcher(requests) {
  const parsedRequests = requests.map((request) => ({
    ...request,
    segments: getReversedSegments(request.path)
  }));
  const requestsByLastSegment = groupBy(parsedRequests, ({ segments }) => segments[0]);
  return ({ method, path }) => {
    const segments = getReversedSegments(path);
    return (requestsByLastSegment.get(segments[0]) ?? []).filter(
      (request) => [method, request.method.toUpperCase()].includes("ANY") || method === request.method.toUpperCase()
    ).filter((request) => {
      const [shorterSegments, longerSegments] = [segments, request.segments].toSorted(
        (a, b) => a.length - b.length
      );
      const hasProxyPrefix = longerSegments.slice(shorterSegments.length).every((segment) => /api|^v\d|^(rest|admin|backend|gateway|\*)$/i.test(segment));
      return hasProxyPrefix && shorterSegments.some((segment) => segment !== WILDCARD) && shorterSegments.every((segment, index) => segment === longerSegments[index]);
    }).map(({ source }) => source);
  };
}

// src/graph/search/dynamic-uses.ts
var guardAliasCycle = createCycleGuard();
function findDynamicUses(method) {
  const owner = method.parent;
  if (method.kind !== "function" || owner.kind !== "class" || method.hasModifier("constructor")) return [];
  if (getReferenceSemantics(method.file).reflectionMethods)
    return reflectiveCalls(method).map((site) => ({ site, isGuessed: true }));
  return computedCalls(owner).filter(
    (site) => site.expr.kind === "subscript" && maySpell(site.createChild(site.expr.key), method.name)
  ).map((site) => ({
    site,
    isGuessed: true,
    receiverClass: site.expr.kind === "subscript" && site.expr.operand.kind === "this" ? owner : void 0
  }));
}
var computedCalls = memoize((symbol) => {
  const { file } = symbol;
  const users = getReferenceSemantics(file).hasExplicitExports ? findImporters(file) : findReferences(symbol).map(({ owner }) => owner.file);
  return deduplicate([...getLinearization(symbol).map((base) => base.file), ...users]).flatMap((other) => other.findOccurrences(COMPUTED_ACCESS_KEY)).filter(
    (site) => isCalled(site) && site.expr.kind === "subscript" && evaluateExpression(site.createChild(site.expr.operand)).some((value) => {
      const declared = value.kind === "instance" ? value.classSymbol : value.kind === "symbol" ? value.symbol : void 0;
      return !!declared?.isClass && (isSubclass(symbol, declared) || isSubclass(declared, symbol));
    })
  );
});
function isCalled(site) {
  return guardAliasCycle(site, false, () => {
    if (site.parentCall || /^(call|apply|bind)$/.test(site.parentMemberAccess?.name ?? "")) return true;
    const local = getBoundLocal(site.parent?.expr.kind === "union" ? site.parent : site);
    return !!local && findReferencesToLocal(local).some(isCalled);
  });
}
function maySpell(key, name) {
  const texts = key.evaluateStrings();
  const isOpen = texts.length === 0 || key.evaluateValues().some((value) => value.kind !== "literal");
  return isOpen || texts.some((text) => matchesPlaceholderPattern(text, name));
}
function matchesPlaceholderPattern(pattern, text) {
  const parts = pattern.split(/\{[^}]*\}/);
  if (parts.length === 1) return pattern === text;
  return text.startsWith(parts[0]) && text.endsWith(parts.at(-1)) && parts.every((part) => text.includes(part));
}
function reflectiveCalls(method) {
  const { program } = method.file;
  const { reflectionMethods = [], classReflectionMethods = [] } = getReferenceSemantics(method.file);
  const files = reflectionMethods.flatMap((word) => program.findCandidateFiles([word, method.name]));
  return deduplicate(files).flatMap((file) => [
    ...file.findStringLiterals(method.name).filter((site) => reflectionMethods.includes(site.parent?.name ?? "")),
    ...(file === method.file ? classReflectionMethods.flatMap((methodName) => file.findOccurrences(methodName)) : []).filter((site) => {
      const name = site.parentCall?.getArgument(0);
      return !!name && new RegExp("^(getClass|this)?$|^\\p{Lu}", "u").test(site.receiver?.name ?? "") && maySpell(name, method.name);
    })
  ]);
}

// src/frameworks/java/application/classes.ts
var guardChainCycle = createCycleGuard();
var NON_CALLBACK_NAME_PATTERN = new RegExp("^(?:init|destroy|afterPropertiesSet|set\\p{Lu}.*)$", "u");
var decapitalize = (name) => new RegExp("^\\p{Lu}\\p{Lu}", "u").test(name) ? name : name.charAt(0).toLowerCase() + name.slice(1);
var isConcrete = (type) => type.isClass && !type.hasModifier("abstract") && !type.hasModifier("interface");
var getClassAndSubclasses = (type) => [type, ...findSubclasses(type)];
function getQualifiedName(type) {
  return [type.file.facts.namespace, type.label].filter(Boolean).join(".");
}
function isInPackage(symbol, packagePattern) {
  const parts = (symbol.file.facts.namespace ?? "").split(".");
  const prefixParts = packagePattern.trim().replace(/\.?\*\*.*/, "").split(".").filter(Boolean);
  return prefixParts.every((part, index) => part === parts[index] || part.includes("*"));
}
function resolveClassName(name, fromFile) {
  const [topLevelName = "", ...nestedNames] = name.trim().split("$");
  const module = fromFile.program.getResolver("java").resolveSpecifier(topLevelName, fromFile.path);
  const file = module?.kind === "file" ? fromFile.program.getFile(module.file) : void 0;
  const [target] = file ? resolveExport(file, topLevelName.slice(topLevelName.lastIndexOf(".") + 1)) : [];
  const type = target && "symbol" in target ? target.symbol : void 0;
  return nestedNames.reduce(
    (enclosingClass, nestedName) => enclosingClass?.getChildrenByName(nestedName)[0],
    type
  );
}
function findSubtypes(project, names) {
  return project.findSubclasses(names, new RegExp(`(?:^|\\.)(?:${names.join("|")})$`));
}
function findTypeArguments(type, names) {
  const bases = getLinearization(type).flatMap((base) => base.baseTypes);
  return bases.find(({ name }) => names.includes(name))?.typeArgs ?? [];
}
function findMethodDeclarations(method, type = method.parent) {
  const ownParameters = method.parameters;
  const hasSameSignature = (candidate) => candidate.parameters.length === ownParameters.length && candidate.parameters.every(({ type: parameterType }, index) => {
    const name = parameterType?.name ?? "";
    return name === ownParameters[index].type?.name || candidate.parent.untrackedFacts.typeParameters !== void 0;
  });
  const overriddenMethods = (type?.isClass ? getLinearization(type) : []).filter((base) => base !== method.parent).flatMap(
    (base) => base.getChildrenByName(method.name).filter((candidate) => candidate.kind === "function" && hasSameSignature(candidate))
  );
  return [method, ...overriddenMethods];
}
var getInstanceMethods = memoize((type) => {
  const overriddenMethods = /* @__PURE__ */ new Set();
  const bases = getLinearization(type).toSorted(
    (a, b) => Number(a.hasModifier("interface")) - Number(b.hasModifier("interface"))
  );
  return bases.flatMap(
    (base) => base.children.filter((member) => {
      if (member.kind !== "function" || member.hasModifier("constructor") || member.hasModifier("static") || overriddenMethods.has(member))
        return false;
      if (bases.length > 1)
        for (const candidate of findMethodDeclarations(member, type)) overriddenMethods.add(candidate);
      return true;
    })
  );
});
function findMethodsByName(type, ...names) {
  return names.flatMap((name) => findMember(type, name, "call"));
}
function getAllFields(type) {
  return getLinearization(type).flatMap((base) => base.children.filter((member) => member.kind === "field"));
}
var getMergedParameters = memoize((method) => {
  const parameterLists = findMethodDeclarations(method).map(({ parameters }) => parameters);
  return parameterLists[0].map((parameter, index) => ({
    ...parameter,
    decorators: parameterLists.flatMap((parameterList) => parameterList[index].decorators)
  }));
});
function hasParameterAnnotation({ decorators }, ...names) {
  return decorators.some(({ name }) => names.includes(name));
}
function getClassCallbacks(type) {
  const isCallback = (method) => (!NON_CALLBACK_NAME_PATTERN.test(method.name) || method.parameters.length > 1) && (method.hasModifier("override") || method.hasModifier("public") && !new RegExp("^get\\p{Lu}", "u").test(method.name));
  return [type, ...getInstanceMethods(type).filter(isCallback)];
}
function resolveInstanceClasses(node) {
  const firstPartyClasses = deduplicate(
    [node, ...node.findDefinitions()].flatMap((definition) => definition.findClasses()).flatMap(getClassAndSubclasses)
  );
  return firstPartyClasses.length > 0 ? firstPartyClasses : findInjectedClasses(node);
}
function findInjectedClasses(node) {
  const { owner, name } = node;
  const [field] = node.parentCall || node.expr.kind === "call" ? [] : node.findDeclarations().filter(({ kind }) => kind === "field");
  const injectionPoint = field ?? (node.expr.kind === "name" ? owner.enclosingDeclaration.parameters.find((parameter) => parameter.name === name) : void 0);
  if (!injectionPoint?.type || injectionPoint.value || !injectionPoint.type.hasExternalOrigin(/^(?!java\.)\w+\./))
    return [];
  const candidates2 = findSubtypes(new Project(owner.file.program, "java"), [injectionPoint.type.name]).filter(
    isConcrete
  );
  const expectedNames = [
    name,
    ...injectionPoint.decorators.map(
      (decorator) => decorator.getArgument(0, "value", "name")?.evaluateString()
    )
  ];
  const nameMatches = candidates2.filter(
    (type) => [
      decapitalize(type.name),
      ...type.decorators.map((candidate) => candidate.getArgument(0, "value")?.evaluateString())
    ].some((candidate) => candidate && expectedNames.includes(candidate))
  );
  return nameMatches.length > 0 ? nameMatches : candidates2;
}
function getArgumentCallbacks(node) {
  return [node, resolveInstanceClasses(node).map(getClassCallbacks)];
}
function getCallChain(call) {
  return guardChainCycle(call, [], () => {
    const { boundLocalName, owner } = call;
    const nextCall = call.parentMemberAccess?.parentCall;
    if (nextCall) return [call, ...getCallChain(nextCall)];
    const callsOnLocal = boundLocalName ? owner.findCalls().filter(({ receiver }) => receiver?.expr.kind === "name" && receiver.name === boundLocalName) : [];
    return [
      call,
      ...callsOnLocal.flatMap(
        (localCall) => localCall.boundLocalName ? [localCall] : getCallChain(localCall)
      )
    ];
  });
}

// src/frameworks/java/application/library-callbacks.ts
var CALLBACK_TYPE_PATTERN = /\b(Runnable|Callable|Thread|TimerTask|RecursiveTask|Comparator|(Bi)?(Function|Predicate|Consumer)|Supplier|Iterator|\w*Callback|\w*Visitor|RowMapper|\w*ResultSetExtractor|Specification|\w*RedisSerializer|ThreadFactory|InvocationHandler|ReadListener|AnalysisEventListener|HttpServlet(Request|Response)Wrapper|ClientHttpRequestInterceptor)\(\)$/;
function hasFallbackMethod(guardedMethod, method) {
  return guardedMethod.decorators.some(
    (decorator) => decorator.name === "Retryable" && !!method.findDecorator("Recover") || ["fallbackMethod", "fallback", "blockHandler"].some(
      (key) => decorator.getArgument(key)?.evaluateString() === method.name
    )
  );
}
function findGuardedMethods(method) {
  const type = method.parent;
  const isSentinelHandler = method.hasModifier("static") && method.parameters.some((parameter) => /^(BlockException|Throwable)$/.test(parameter.type?.name ?? ""));
  const externalMethods = isSentinelHandler ? findReferences(type).flatMap(({ role, owner }) => role === "decorator" ? owner : []) : [];
  return [...type.children, ...externalMethods].filter(
    (guardedMethod) => hasFallbackMethod(guardedMethod, method)
  );
}
function findClassNameLiterals(project, type) {
  if (getExternalBases(type).length === 0) return [];
  const name = getQualifiedName(type);
  return project.findCandidateFiles(type.name).flatMap((file) => file.findStringLiterals(name));
}
var javaCallbacksPlugin = {
  name: "Java callbacks",
  language: "java",
  // These method names belong to Guava, Reactor and Mutiny.
  librarySummary: {
    listFactories: /^newArrayList$/,
    mappingMethods: /^(flatMapMany|concatMap|fromCallable|transform|chain)$/
  },
  collectSymbolEdges(symbol, builder, project) {
    const type = symbol.parent;
    if (symbol.kind === "function" && type?.isClass)
      for (const guardedMethod of findGuardedMethods(symbol)) builder.addEdge(guardedMethod, symbol);
    if (symbol.hasModifier("override") && type?.isTopLevel)
      for (const { owner } of findClassNameLiterals(project, type)) builder.addEdge(owner, symbol);
    const isCallback = symbol.kind === "function" && (symbol.hasModifier("override") || /^(run|call)$/.test(symbol.name));
    if (!isCallback || !type?.name || !getExternalBases(type).some(({ origin }) => CALLBACK_TYPE_PATTERN.test(origin)))
      return;
    builder.addEdge(type, symbol, { isZeroCost: true });
  }
};

// src/frameworks/java/application/annotations.ts
var Annotation = class {
  symbol;
  /**
   * The chain of annotations from `symbol` to the requested annotation. The first item is written on `symbol`;
   * each later item is a meta-annotation of the previous item.
   */
  #chain;
  constructor(symbol, chain) {
    this.symbol = symbol;
    this.#chain = chain;
  }
  get site() {
    return this.#chain[0];
  }
  get name() {
    return this.#chain.at(-1).name;
  }
  getValues(...elementNames) {
    return this.#chain.map((node) => getElementValues(node, ...elementNames)).find((values) => values.length > 0) ?? [];
  }
  getValue(...elementNames) {
    return this.getValues(...elementNames)[0];
  }
};
function getElementValues(annotation, ...elementNames) {
  const argument = annotation.getArgument(
    ...elementNames.flatMap((elementName) => elementName === "value" ? [0, elementName] : elementName)
  );
  return argument?.expr.kind === "list" ? argument.evaluateItems() : argument ? [argument] : [];
}
function findAnnotationChains(symbol, names, depth) {
  return symbol.decorators.flatMap((decorator) => {
    if (names.includes(decorator.name)) return [[decorator]];
    const repeatedAnnotations = getElementValues(decorator, "value").filter(
      (item) => item.expr.kind === "call" && names.includes(item.name)
    );
    if (repeatedAnnotations.length > 0 || depth === MAX_WRAPPER_DEPTH)
      return repeatedAnnotations.map((item) => [item]);
    const composedChains = decorator.callee.findDeclarations().flatMap((type) => findAnnotationChains(type, names, depth + 1));
    return composedChains.map((chain) => [decorator, ...chain]);
  });
}
function findAnnotations(symbol, names) {
  return findAnnotationChains(symbol, names, 0).map((chain) => new Annotation(symbol, chain));
}
function findAnnotation(symbols, names) {
  for (const symbol of [symbols].flat()) {
    const [annotation] = findAnnotations(symbol, names);
    if (annotation) return annotation;
  }
  return void 0;
}
var isAnnotationType = (symbol) => symbol.hasModifier("interface") && symbol.findDecorator("Retention", "Target") !== void 0;
function findAnnotationUses(project, names) {
  const symbols = /* @__PURE__ */ new Set();
  const annotationNames = new Set(names);
  for (const annotationName of annotationNames) {
    for (const { role, owner } of project.findReferences(annotationName)) {
      if (role !== "decorator") continue;
      if (isAnnotationType(owner)) annotationNames.add(owner.name);
      else symbols.add(owner);
    }
  }
  return [...symbols].flatMap((symbol) => findAnnotations(symbol, names));
}
function findAnnotatedSymbols(project, names) {
  return deduplicate(findAnnotationUses(project, names).map(({ symbol }) => symbol));
}

// src/frameworks/java/application/applications.ts
var BOOT_ANNOTATIONS = ["SpringBootApplication", "SpringCloudApplication", "EnableAutoConfiguration"];
var AUTO_CONFIGURATION_PATH_PATTERN = /\/META-INF\/(spring\.factories|spring\/.*\.imports)$/;
function getBuildModule({ file }) {
  return getJavaBuild(file.program.snapshot).getModule(file.path);
}
function getScannedPackages(scanAnnotation) {
  const packageLists = scanAnnotation.getValues("scanBasePackages", "basePackages", "value").flatMap((node) => node.evaluateStrings());
  const markerClasses = scanAnnotation.getValues("scanBasePackageClasses", "basePackageClasses").flatMap((node) => node.findClasses());
  return [
    ...packageLists.flatMap((packageList) => packageList.split(/[,;]/)),
    ...markerClasses.map(({ file }) => file.facts.namespace ?? "")
  ];
}
function createBootApplication(project, bootAnnotation) {
  const { snapshot } = project.program;
  const build = getJavaBuild(snapshot);
  const mainClass = bootAnnotation.symbol;
  const classPath = build.getClassPath(getBuildModule(mainClass));
  const isVisible = ({ symbol }) => classPath.includes(getBuildModule(symbol));
  const packages = [
    bootAnnotation,
    ...findAnnotationUses(project, ["ComponentScan"]).filter(isVisible)
  ].flatMap((scanAnnotation) => {
    const scannedPackages = getScannedPackages(scanAnnotation);
    return scannedPackages.length > 0 ? scannedPackages : [scanAnnotation.symbol.file.facts.namespace ?? ""];
  });
  const importedClasses = findAnnotationUses(project, ["Import"]).filter(isVisible).flatMap((annotation) => annotation.getValues("value"));
  const autoConfigurationTexts = snapshot.files.filter((path) => AUTO_CONFIGURATION_PATH_PATTERN.test(path)).map((path) => snapshot.getText(path));
  const isClassScanned = (type) => packages.some((name) => isInPackage(type, name)) || importedClasses.some(({ name }) => name === type.name) || autoConfigurationTexts.some((text) => text?.includes(getQualifiedName(type)));
  return {
    router: `java ${mainClass.id}`,
    module: getBuildModule(mainClass),
    classPath,
    main: mainClass,
    isClassScanned
  };
}
var findBootApplications = memoize((program) => {
  const project = new Project(program, "java");
  const isStartupClass = (type) => type.getChildrenByName("main").length > 0 || !type.findDecorator("EnableAutoConfiguration");
  const bootAnnotations = findAnnotationUses(project, BOOT_ANNOTATIONS);
  return findAnnotatedSymbols(project, BOOT_ANNOTATIONS).filter(isStartupClass).map(
    (mainClass) => createBootApplication(
      project,
      bootAnnotations.find(({ symbol }) => symbol === mainClass)
    )
  );
});
var getNonBootApplicationCache = memoize(() => /* @__PURE__ */ new Map());
function findNonBootApplications(program, module) {
  const build = getJavaBuild(program.snapshot);
  const dependentModules = [...build.modules].filter(
    (candidate) => build.getClassPath(candidate).includes(module)
  );
  const rootModules = dependentModules.filter(
    (dependentModule) => !dependentModules.some(
      (candidate) => candidate !== dependentModule && build.getClassPath(candidate).includes(dependentModule)
    )
  );
  const cache = getNonBootApplicationCache(program);
  return (rootModules.length > 0 ? rootModules : [module]).map((rootModule) => {
    if (!cache.has(rootModule))
      cache.set(rootModule, {
        router: `java ${rootModule}`,
        module: rootModule,
        classPath: build.getClassPath(rootModule),
        isClassScanned: () => true
      });
    return cache.get(rootModule);
  });
}
function findApplicationsByClassPath(symbol) {
  const { program } = symbol.file;
  const module = getBuildModule(symbol);
  const bootApplications = findBootApplications(program).filter(({ classPath }) => classPath.includes(module));
  return bootApplications.length > 0 ? bootApplications : findNonBootApplications(program, module);
}
var findOwningApplications = memoize((symbol) => {
  if (!symbol.isTopLevel && symbol.parent) return findOwningApplications(symbol.parent);
  const candidates2 = findApplicationsByClassPath(symbol);
  const isScanned = symbol.isClass && symbol.decorators.length > 0 && !symbol.hasModifier("abstract");
  const scanningApplications = isScanned ? candidates2.filter((application) => application.isClassScanned(symbol)) : [];
  return scanningApplications.length > 0 ? scanningApplications : candidates2;
});
function isInSameApplication(bean, consumer) {
  const applications = [...findOwningApplications(bean), ...findApplicationsByClassPath(consumer)];
  return deduplicate(applications).length < applications.length;
}

// src/frameworks/java/application/settings.ts
import { posix as posix7 } from "node:path";
var SETTINGS_PATH_PATTERN = /(?:^|\/)(?:application|bootstrap|microprofile-config)(?:-([\w-]+))?\.(?:ya?ml|properties)$/;
var PLACEHOLDER_PATTERN = /\$\{([^{}:]+)(?::([^{}]*))?\}/g;
var DOCUMENT_PROFILE_KEYS = ["spring.config.activate.onprofile", "spring.profiles"];
var MAX_STRING_COUNT2 = 32;
var normalizeSettingPath = (path) => path.toLowerCase().replace(/[-_]|\[\d+\]/g, "");
var parseSettings = memoize((file) => {
  const root = file.module.value;
  const documents = root?.expr.kind === "union" ? root.expr.options : root ? [root.expr] : [];
  const flattenKeys = (key, parentPath) => {
    const path = parentPath + normalizeSettingPath(key.name);
    return [{ key, path }, ...key.children.flatMap((child) => flattenKeys(child, `${path}.`))];
  };
  return documents.flatMap((document) => {
    const topLevelValues = document.kind === "object" ? document.fields.map(({ value }) => value) : [];
    const keys = topLevelValues.flatMap(
      (topLevelValue) => topLevelValue.kind === "symbol" ? flattenKeys(file.symbols[topLevelValue.index], "") : []
    );
    const profiles = keys.flatMap(
      ({ key, path }) => DOCUMENT_PROFILE_KEYS.includes(path) && key.value?.evaluateString() || []
    );
    return keys.map((setting) => ({
      ...setting,
      profile: profiles[0] ?? SETTINGS_PATH_PATTERN.exec(file.path)?.[1]
    }));
  });
});
var findSettingsPaths = memoize(
  (program) => program.snapshot.files.filter((path) => SETTINGS_PATH_PATTERN.test(path))
);
function findSettingsFiles(program, { classPath }) {
  const build = getJavaBuild(program.snapshot);
  return classPath.flatMap((module) => findSettingsPaths(program).filter((path) => build.getModule(path) === module)).flatMap((path) => program.getFile(path) ?? []);
}
var groupConfigPathsByStem = memoize(
  (program) => groupBy(
    program.snapshot.files.filter((path) => /\.(ya?ml|properties)$/.test(path)),
    (path) => posix7.parse(path).name
  )
);
function findConfigServerSettings(program, applicationName, activeProfiles) {
  return [...activeProfiles.map((profile) => `${applicationName}-${profile}`), applicationName].flatMap((stem) => groupConfigPathsByStem(program).get(stem) ?? []).flatMap((path) => program.getFile(path) ?? []).flatMap(parseSettings).filter(({ profile }) => !profile || activeProfiles.includes(profile));
}
var settingTableCache = /* @__PURE__ */ new WeakMap();
function findSetting(program, application, ...paths) {
  let keysByPath = settingTableCache.get(application);
  if (!keysByPath) {
    settingTableCache.set(application, keysByPath = /* @__PURE__ */ new Map());
    const allSettings = findSettingsFiles(program, application).flatMap(parseSettings);
    const baseSettings = allSettings.filter(({ profile }) => !profile);
    const activeProfilesText = baseSettings.find(({ path }) => path === "spring.profiles.active")?.key.value?.evaluateString() ?? "default";
    const activeProfiles = activeProfilesText.replace(PLACEHOLDER_PATTERN, "$2").split(/\s*,\s*/);
    const profileSettings = allSettings.filter(({ profile }) => profile && activeProfiles.includes(profile));
    const applicationName = [...profileSettings, ...baseSettings].find(({ path }) => path === "spring.application.name")?.key.value?.evaluateString();
    const configServerSettings = applicationName ? findConfigServerSettings(program, applicationName, activeProfiles) : [];
    for (const { path, key } of [...configServerSettings, ...profileSettings, ...baseSettings])
      addToGroup(keysByPath, path, key);
  }
  return paths.flatMap((path) => keysByPath.get(normalizeSettingPath(path)) ?? [])[0];
}
function expandPlaceholders(text, program, application) {
  for (let depth = 0; depth < MAX_PLACEHOLDER_DEPTH && text.includes("${"); depth++) {
    text = text.replace(
      PLACEHOLDER_PATTERN,
      (_, path, fallback) => findSetting(program, application, path)?.value?.evaluateString() ?? fallback ?? `{${path}}`
    );
  }
  return text;
}
function getConfigurationPrefix(symbol) {
  return findAnnotation(symbol, ["ConfigurationProperties", "ConfigMapping"])?.getValue("value", "prefix")?.evaluateString();
}
function getInjectedPlaceholder(member) {
  const key = member.findDecorator("ConfigProperty")?.getArgument("name")?.evaluateString();
  const prefix = member.kind === "field" && member.parent?.isClass ? getConfigurationPrefix(member.parent) : void 0;
  if (prefix) return `\${${prefix}.${member.name}${member.value ? `:${member.value.evaluateString()}` : ""}}`;
  return key ? `\${${key}}` : member.findDecorator("Value")?.getArgument(0, "value")?.evaluateString();
}
function findEnumConstructorArgument(node, field) {
  const constructorCall = node.receiver?.findDeclarations().find((constant) => constant.parent === field.parent)?.value;
  const enumConstructor = field.parent.getChildrenByName("constructor").find(({ parameters }) => parameters.length === constructorCall?.args.length);
  const assignedValue = enumConstructor?.roots.find(
    (root) => root.role === "target" && root.name === field.name
  )?.assignedValue;
  const fields = field.parent.children.filter(
    (member) => member.kind === "field" && !member.hasModifier("static")
  );
  return constructorCall?.getArgument(
    enumConstructor ? enumConstructor.parameters.findIndex(({ name }) => name === assignedValue?.name) : fields.indexOf(field)
  );
}
function evaluateUnexpandedStrings(node, depth) {
  const { expr } = node;
  if (expr.kind === "string" || depth > MAX_PLACEHOLDER_DEPTH) return node.evaluateStrings();
  const evaluateOperand = (operand) => evaluateUnexpandedStrings(operand, depth + 1);
  if (expr.kind === "union")
    return expr.options.flatMap((option) => evaluateOperand(node.createChild(option)));
  if (expr.kind === "concat") {
    return expr.parts.reduce(
      (prefixes, part) => {
        const partStrings = evaluateOperand(node.createChild(part));
        const suffixes = partStrings.length > 0 ? partStrings : [`{${node.createChild(part).name}}`];
        return prefixes.flatMap((prefix) => suffixes.map((suffix) => prefix + suffix)).slice(0, MAX_STRING_COUNT2);
      },
      [""]
    );
  }
  const parameter = expr.kind === "name" ? node.owner.parameters.find(({ name }) => name === expr.name) : void 0;
  const valueExpression = parameter?.decorators.find(({ name }) => name === "Value")?.getArgument(0, "value");
  if (valueExpression) return evaluateOperand(valueExpression);
  const members = node.callee.findDeclarations().flatMap(
    (member) => member.kind === "function" ? member.returnExpressions.flatMap((returnValue) => returnValue.findDeclarations()) : member
  );
  const strings = members.flatMap((member) => {
    const source = member.value ?? (member.kind === "field" ? findEnumConstructorArgument(node, member) : void 0);
    return getInjectedPlaceholder(member) ?? (source ? evaluateOperand(source) : []);
  });
  return strings.length > 0 ? strings : node.evaluateStrings();
}
function evaluateConfiguredStrings(node, application) {
  if (!node) return [];
  const expandText = (text) => text.includes("${") ? (application ? [application] : findOwningApplications(node.owner)).map(
    (candidate) => expandPlaceholders(text, node.owner.file.program, candidate)
  ) : [text];
  return deduplicate(evaluateUnexpandedStrings(node, 0).flatMap(expandText));
}
function evaluateStringLists(nodes, application) {
  return nodes.flatMap((node) => node.evaluateItems()).flatMap((item) => evaluateConfiguredStrings(item, application));
}

// src/frameworks/java/http/openapi.ts
function findOpenApiOperation(handler) {
  const { program, path } = handler.file;
  if (!handler.hasModifier("override") || getExternalBases(handler.parent).length === 0) return void 0;
  const operations = program.findCandidateFiles(["operationId", handler.name], (file) => /\.(ya?ml|json)$/.test(file)).flatMap((file) => file.module.getChildrenByName("paths")).flatMap((paths) => paths.children.flatMap((pathItem) => pathItem.children)).filter((key2) => key2.getChildrenByName("operationId")[0]?.value?.evaluateString() === handler.name);
  const nearestPath = findClosestPath(
    operations.map(({ file }) => file.path),
    path
  );
  const key = operations.find(({ file }) => file.path === nearestPath);
  return key && {
    method: key.name,
    path: key.parent.name,
    title: key.getChildrenByName("summary")[0]?.value?.evaluateString(),
    key
  };
}

// src/frameworks/java/http/route-registration.ts
import picomatch from "picomatch";

// src/frameworks/java/application/xml.ts
function findXmlFiles(project, ...identifiers) {
  return project.program.findCandidateFiles(
    identifiers,
    (path) => path.endsWith(".xml") && !path.endsWith(MAVEN_MANIFEST)
  );
}
function getChildElements(element, tag) {
  return element.args.flatMap(
    (arg) => arg.expr.kind === "symbol" ? arg.owner.file.symbols[arg.expr.index].value ?? [] : arg
  ).filter((child) => child.expr.kind === "call" && (!tag || hasTag(child, tag)));
}
function hasTag({ name }, tag) {
  return name === tag || name.endsWith(`:${tag}`);
}
function getDescendantElements(element) {
  return getChildElements(element).flatMap((child) => [child, ...getDescendantElements(child)]);
}
function findElementsByTag(file, tag) {
  const root = file.symbols[1]?.value;
  return root ? getDescendantElements(root).filter((element) => hasTag(element, tag)) : [];
}
function getAttribute(element, name) {
  return element?.getArgument(name)?.evaluateString();
}
function getChildTexts(element, tag) {
  return getChildElements(element, tag).flatMap((child) => child.getArgument(0)?.evaluateString() ?? []);
}
function getBeanProperty(bean, name) {
  const property = getChildElements(bean, "property").find(
    (candidate) => getAttribute(candidate, "name") === name
  );
  if (!property) return getAttribute(bean, `p:${name}`) ?? getAttribute(bean, `p:${name}-ref`);
  return property.getArgument("value", "ref")?.evaluateString() ?? getChildTexts(property, "value")[0] ?? getAttribute(getChildElements(property, "ref")[0], "bean");
}
function parseWebXmlComponents(file, kind) {
  const getComponentName2 = (element) => getChildTexts(element, `${kind}-name`)[0];
  const mappings = findElementsByTag(file, `${kind}-mapping`);
  return findElementsByTag(file, kind).map((element) => ({
    element,
    type: getChildTexts(element, `${kind}-class`)[0] ?? "",
    patterns: mappings.filter((mapping) => getComponentName2(mapping) === getComponentName2(element)).flatMap((mapping) => getChildTexts(mapping, "url-pattern"))
  }));
}

// src/frameworks/java/http/route-registration.ts
var CONTEXT_PATH_KEYS = [
  "server.servlet.context-path",
  "server.context-path",
  "spring.webflux.base-path",
  "quarkus.http.root-path"
];
var mountedRouterCache = /* @__PURE__ */ new WeakMap();
function getWebXmlPrefix(program, { module }, classNamePattern) {
  const file = program.getFile(`${module}src/main/webapp/WEB-INF/web.xml`);
  const servlets = file && classNamePattern ? parseWebXmlComponents(file, "servlet").filter(({ type }) => classNamePattern.test(type)) : [];
  const patterns = servlets.flatMap((servlet) => servlet.patterns);
  return patterns.length === 1 && patterns[0].endsWith("/*") ? patterns[0].slice(0, -2) : "";
}
function ensureRouter(program, builder, application, servlet) {
  const mountedRouters = mountedRouterCache.get(application) ?? /* @__PURE__ */ new Set();
  mountedRouterCache.set(application, mountedRouters);
  const mountRouter = (parent, child, { settingKeys, classNamePattern }) => {
    if (mountedRouters.has(child)) return;
    mountedRouters.add(child);
    const key = findSetting(program, application, ...settingKeys);
    const configuredPrefix = key?.value?.evaluateString() ?? getWebXmlPrefix(program, application, classNamePattern);
    builder.addMount({
      parent,
      child,
      prefix: expandPlaceholders(configuredPrefix, program, application),
      callees: key
    });
  };
  const router = getServletRouterId(application, servlet);
  mountRouter("java", application.router, { settingKeys: CONTEXT_PATH_KEYS });
  if (servlet) mountRouter(application.router, router, servlet);
  return router;
}
function getServletRouterId({ router }, servlet) {
  return [router, ...servlet?.settingKeys ?? []].join(" ");
}
function joinMappingPaths(...parts) {
  const path = parts.reduce((prefix, part) => joinPaths(prefix, part, true), "");
  return path.replace(/\{\s*(\w+)\s*:(?:[^{}]|\{[^{}]*\})*\}/g, "{$1}");
}
function getOperationSummary(declarations) {
  return findAnnotation(declarations, ["Operation", "ApiOperation"])?.getValue("summary", "value")?.evaluateString() || void 0;
}
function createAntMatcher(patterns, isStrict = false) {
  const globs = patterns.map(
    (pattern) => joinPaths("/", pattern.replace(/\{\*\w+\}/, "**").replace(/\{[^}]*\}/g, "*")) || "/"
  );
  const matchesGlob = globs.length > 0 ? picomatch(globs, { dot: true, nobrace: true, noextglob: true }) : () => false;
  const canMatchVariables = (path) => globs.some((glob) => {
    const globSegments = glob.split("/");
    return matchesGlob(
      path.split("/").map((part, index) => part.startsWith("{") && globSegments[index] || part).join("/")
    );
  });
  return (path) => matchesGlob(path) || !isStrict && canMatchVariables(path);
}
function createServletMatcher(patterns) {
  if (patterns.length === 0 || patterns.some((pattern) => pattern.includes("{"))) return void 0;
  const matchesPath = createAntMatcher(
    patterns.map((pattern) => pattern.replace(/\/\*$/, "/**").replace(/^\*/, "/**/*"))
  );
  return ({ path }) => matchesPath(path);
}
function addBeanMiddleware(builder, bean, callees, { servlet, ...options } = {}) {
  for (const application of findOwningApplications(bean)) {
    builder.addMiddleware({ router: getServletRouterId(application, servlet), callees, ...options });
  }
}

// src/frameworks/java/http/spring-mvc.ts
var DISPATCHER_SERVLET = {
  settingKeys: ["spring.mvc.servlet.path", "server.servlet.path"],
  classNamePattern: /DispatcherServlet$/
};
var HTTP_METHOD_PREFIXES = selectHttpMethods({ omit: ["head", "options"], casing: "pascal" });
var MAPPING_ANNOTATIONS = ["Request", "Http", ...HTTP_METHOD_PREFIXES].flatMap((methodPrefix) => [
  `${methodPrefix}Mapping`,
  `${methodPrefix}Exchange`
]);
function getHttpMethods(mapping) {
  const methodPrefix = HTTP_METHOD_PREFIXES.find((prefix) => mapping?.name.startsWith(prefix));
  return methodPrefix ? [methodPrefix.toUpperCase()] : (mapping?.getValues("method") ?? []).map((node) => node.name || (node.evaluateString() ?? "ANY"));
}
function getRequestMappings(handler, type, application) {
  const declarations = findMethodDeclarations(handler, type);
  const methodMapping = findAnnotation(declarations, MAPPING_ANNOTATIONS);
  const operation = methodMapping ? void 0 : findOpenApiOperation(handler);
  if (!methodMapping && !operation) return [];
  const classMapping = findAnnotation(getLinearization(type), MAPPING_ANNOTATIONS);
  const getMappingPaths = (mapping) => {
    const paths2 = (mapping?.getValues("value", "path", "url") ?? []).flatMap((node) => {
      const resolvedPaths = evaluateStringLists([node], application);
      return resolvedPaths.length > 0 ? resolvedPaths : [`{${node.name}}`];
    });
    return paths2.length > 0 ? paths2 : [""];
  };
  const methods = deduplicate([
    ...getHttpMethods(classMapping),
    ...operation ? [operation.method.toUpperCase()] : getHttpMethods(methodMapping)
  ]);
  const paths = getMappingPaths(classMapping).flatMap(
    (prefix) => (operation ? [operation.path] : getMappingPaths(methodMapping)).map(
      (path) => joinMappingPaths(prefix, path)
    )
  );
  const commonFields = {
    site: methodMapping?.site,
    title: getOperationSummary(declarations) ?? operation?.title,
    declarations: operation ? [operation.key] : declarations.slice(1)
  };
  return deduplicate(paths).flatMap(
    (path) => (methods.length > 0 ? methods : ["ANY"]).map((method) => ({ method, path, ...commonFields }))
  );
}
var findControllers = memoize(
  (project) => findAnnotatedSymbols(project, [
    "Controller",
    "RestController",
    "RequestMapping",
    "RepositoryRestController"
  ]).filter(isConcrete)
);
function matchesHandlerType(predicate, type) {
  const { name, args } = predicate;
  if (name === "forAnnotation")
    return !!findAnnotation(
      type,
      args.map((arg) => arg.name)
    );
  if (name === "forAssignableType")
    return args.some((arg) => arg.findClasses().some((base) => isSubclass(type, base)));
  return name === "forBasePackage" && evaluateStringLists(args).some((packageName) => isInPackage(type, packageName));
}
function findViewTemplates({ program }, viewName) {
  const normalizeViewPath = (path) => path.replace(/^\/|\.\w+$/g, "");
  return program.snapshot.files.filter((path) => `/${normalizeViewPath(path)}`.endsWith(`/templates/${normalizeViewPath(viewName)}`)).flatMap((path) => program.getFile(path)?.module ?? []);
}
function declareViewControllers(project, builder) {
  for (const callSite of project.findCalls(["addViewController", "addRedirectViewController"])) {
    const viewNameCall = getCallChain(callSite).find(({ name }) => name === "setViewName");
    for (const application of findOwningApplications(callSite.owner)) {
      const router = ensureRouter(project.program, builder, application, DISPATCHER_SERVLET);
      const path = evaluateConfiguredStrings(callSite.getArgument(0), application)[0] ?? "";
      for (const argument of callSite.args)
        if (argument.expr.kind === "string") builder.addRegistrationSite(argument);
      builder.addRoute({
        router,
        method: "GET",
        path,
        site: callSite,
        location: callSite,
        handler: void 0,
        callees: [
          viewNameCall?.args,
          findViewTemplates(project, viewNameCall?.getArgument(0)?.evaluateString() ?? path)
        ]
      });
    }
  }
}
function declareForwards(project, builder, handlerRoutes) {
  const forwards = project.findCandidateFiles("forward").flatMap((file) => file.findStringLiteralsContaining("forward:")).flatMap((literal) => {
    const [, path] = /^forward:([^?]*)/.exec(
      (literal.parent?.expr.kind === "concat" ? literal.parent : literal).evaluateString() ?? ""
    ) ?? [];
    return path && literal.evaluateString().startsWith("forward:") ? { owner: literal.owner, path } : [];
  });
  const dispatches = project.findCalls("getRequestDispatcher").map((call) => ({ owner: call.owner, path: call.getArgument(0)?.evaluateString() }));
  for (const { owner, path } of [...forwards, ...dispatches]) {
    const candidates2 = path ? handlerRoutes.filter(({ handler }) => isInSameApplication(handler, owner)) : [];
    const exactMatches = candidates2.filter((route) => route.path === path);
    const targets = exactMatches.length > 0 ? exactMatches : candidates2.filter((route) => createAntMatcher([route.path])(path));
    builder.addEdge(
      owner,
      targets.map(({ handler }) => handler),
      { isZeroCost: true }
    );
  }
}
var springMvcPlugin = {
  name: "Spring MVC",
  language: "java",
  collectEntries(project, builder) {
    const prefixCalls = project.findCalls("addPathPrefix").filter(({ args }) => args.length === 2);
    const handlerRoutes = [];
    for (const receiverClass of findControllers(project)) {
      for (const application of findOwningApplications(receiverClass)) {
        const router = ensureRouter(project.program, builder, application, DISPATCHER_SERVLET);
        const prefixCall = prefixCalls.find(
          (call) => findOwningApplications(call.owner).includes(application) && matchesHandlerType(call.getArgument(1), receiverClass)
        );
        const prefix = evaluateConfiguredStrings(prefixCall?.getArgument(0), application)[0] ?? "";
        for (const handler of getInstanceMethods(receiverClass)) {
          for (const { path, declarations, ...mapping } of getRequestMappings(
            handler,
            receiverClass,
            application
          )) {
            const callees = [declarations, getLinearization(receiverClass)];
            handlerRoutes.push({ path: joinMappingPaths(prefix, path), handler });
            builder.addRoute({
              ...mapping,
              router,
              path: joinMappingPaths(prefix, path),
              hasTrailingSlash: true,
              handler,
              receiverClass,
              callees
            });
          }
        }
      }
    }
    declareViewControllers(project, builder);
    declareForwards(project, builder, handlerRoutes);
  }
};

// src/frameworks/java/application/library.ts
var EXECUTABLE_BUILD_PATTERN = /<packaging>\s*(?:war|ear)|mainClass|Main-Class|quarkus-maven-plugin|(?:id|plugin)\W+(?:war|application|io\.quarkus|com\.android\.application)\b/;
var SAMPLE_MODULE_PATTERN = /(?:^|[/_-])(?:samples?|examples?|demos?|benchmarks?|tests?)(?:[/_-]|$)/;
var INTERNAL_PATH_PATTERN = /\/internal\//;
var findLibraryModules = memoize((project) => {
  const { snapshot } = project.program;
  const build = getJavaBuild(snapshot);
  const isExecutableModule = (module) => JAVA_MANIFESTS.some((name) => EXECUTABLE_BUILD_PATTERN.test(snapshot.getText(module + name) ?? ""));
  const resourceModules = project.findImporters("javax.ws.rs.Path", "jakarta.ws.rs.Path").map(({ module }) => module);
  const executableModules = /* @__PURE__ */ new Set([
    ...findBootApplications(project.program).map(({ module }) => module),
    ...[...findControllers(project), ...resourceModules].map(getBuildModule),
    ...[...build.modules].filter(isExecutableModule)
  ]);
  const applicationModules = new Set(
    [...executableModules].flatMap(
      (module) => SAMPLE_MODULE_PATTERN.test(module) ? [module] : build.getClassPath(module)
    )
  );
  return new Set(
    [...build.modules].filter(
      (module) => !applicationModules.has(module) && !SAMPLE_MODULE_PATTERN.test(module)
    )
  );
});
var isPubliclyAccessible = (symbol) => !symbol.parent || symbol.hasModifier("public") && isPubliclyAccessible(symbol.parent);
function isInBootApplication(symbol) {
  return findApplicationsByClassPath(symbol).some(
    ({ main, module }) => main && !SAMPLE_MODULE_PATTERN.test(module)
  );
}
var javaLibraryPlugin = {
  name: "Java library",
  language: "java",
  getSymbolEntries(symbol, project) {
    const { path, isCode } = symbol.file;
    if (!isCode || !symbol.parent || !symbol.name || !isPubliclyAccessible(symbol) || INTERNAL_PATH_PATTERN.test(path))
      return [];
    if (isInBootApplication(symbol)) return [];
    const isLibrary = findLibraryModules(project).has(getBuildModule(symbol)) && !project.program.snapshot.isTest(path);
    return isLibrary ? [{ kind: "export", trigger: symbol.label }] : [];
  }
};

// src/frameworks/java/application/service-providers.ts
import { posix as posix8 } from "node:path";
var CLASS_LIST_PATH_PATTERN = /src\/main\/resources\/(META-INF\/((services|dubbo|spring)\/[^/]+|spring\.factories)|(logback|log4j|application)[^/]*)$/;
var loadClassLists = memoize(
  ({ snapshot }) => snapshot.files.filter((path) => CLASS_LIST_PATH_PATTERN.test(path)).map((path) => ({
    path,
    names: new Set(
      snapshot.getText(path)?.replace(/^\s*#.*|<!--[^]*?-->/gm, "").replaceAll("$", ".").match(/[\w.]+/g)
    )
  }))
);
function findClassListPaths(type) {
  const name = getQualifiedName(type);
  const canInstantiate = (path) => path.includes("/META-INF/") || getExternalBases(type).length > 0;
  return loadClassLists(type.file.program).flatMap(
    ({ path, names }) => names.has(name) && canInstantiate(path) ? path : []
  );
}
var serviceProvidersPlugin = {
  name: "Listed classes",
  language: "java",
  getSymbolEntries(symbol) {
    const isPublicInstanceMethod = symbol.kind === "function" && symbol.hasModifier("public") && !symbol.hasModifier("static");
    const type = isPublicInstanceMethod ? symbol.parent : symbol;
    return (type.isClass ? findClassListPaths(type) : []).map((path) => ({
      kind: "event",
      trigger: `${type.name} in ${posix8.basename(path)}`,
      isFallback: true
    }));
  }
};

// src/frameworks/java/application/spring-properties.ts
function linkSetter(builder, setter) {
  const targets = setter.roots.filter(({ role }) => role === "target");
  for (const field of targets.flatMap((target) => target.findDeclarations())) builder.addEdge(field, setter);
}
function bindSettings(builder, type, prefix, settings) {
  for (const member of type.hasModifier("interface") ? getInstanceMethods(type) : getAllFields(type)) {
    const path = `${prefix}.${normalizeSettingPath(member.name)}`;
    const memberSettings = settings.filter((setting) => `${setting.path}.`.startsWith(`${path}.`));
    if (memberSettings.length === 0) continue;
    const [nestedClass] = member.type?.expr.kind === "name" ? member.type.findClasses() : [];
    const keys = memberSettings.filter((setting) => setting.key.children.length === 0 && (!nestedClass || setting.path === path)).map(({ key }) => key);
    if (nestedClass) bindSettings(builder, nestedClass, path, memberSettings);
    builder.addEdge(member, keys);
    for (const setter of findMethodsByName(type, getAccessorNames(member.name, ["set"])[0]))
      linkSetter(builder, setter);
  }
}
var springPropertiesPlugin = {
  name: "Configuration properties",
  language: "java",
  collectEntries(project, builder) {
    for (const symbol of findAnnotatedSymbols(project, ["ConfigurationProperties", "ConfigMapping"])) {
      const prefix = normalizeSettingPath(getConfigurationPrefix(symbol) ?? "");
      const sources = symbol.findDecorator("PropertySource")?.findNodes("string").map(({ expr }) => expr.text.replace(/^.*[:/]/, "/")) ?? [];
      const files = [
        ...findApplicationsByClassPath(symbol).flatMap(
          (application) => findSettingsFiles(project.program, application)
        ),
        ...project.program.snapshot.files.filter((path) => sources.some((source) => path.endsWith(source))).flatMap((path) => project.program.getFile(path) ?? [])
      ];
      const settings = files.flatMap(parseSettings).filter(({ path }) => path.startsWith(`${prefix}.`));
      const [type] = symbol.isClass ? [symbol] : symbol.type?.findClasses() ?? [];
      if (type) bindSettings(builder, type, prefix, settings);
      else
        builder.addEdge(
          symbol,
          settings.map(({ key }) => key)
        );
    }
    for (const { symbol } of project.findDecoratedSymbols(
      "Value",
      project.findImporters("org.springframework.beans.factory.annotation.Value")
    )) {
      if (symbol.kind === "function") linkSetter(builder, symbol);
    }
  }
};

// src/frameworks/java/injection/beans.ts
var COMPONENT_ANNOTATIONS = [
  "Component",
  "Service",
  "Repository",
  "Controller",
  "RestController",
  "Configuration",
  "Named"
];
var QUALIFIER_ANNOTATIONS = ["Qualifier", "Resource", "Named"];
var GENERAL_TYPE_PATTERN = /^(String|Object|List|Set|Map|Integer|Long|Boolean|Function|Consumer|Supplier|void|)$/;
var BEAN_CALL_PATTERN = /@(\w+)\.(\w+)\s*\(/g;
var CACHE_ANNOTATIONS = ["Cacheable", "CacheEvict", "CachePut"];
var CACHE_BEAN_TYPE_PATTERN = /(CacheManager\w*|CacheConfiguration|KeyGenerator|CacheErrorHandler)$/;
var EXPRESSION_ANNOTATIONS = [
  "PreAuthorize",
  "PostAuthorize",
  "PreFilter",
  "PostFilter",
  ...CACHE_ANNOTATIONS
];
var findBeanMethods = memoize((project) => [
  ...findAnnotatedSymbols(project, ["Bean"]),
  ...project.findDecoratedSymbols(
    "Produces",
    project.findImporters("javax.enterprise.inject", "jakarta.enterprise.inject")
  ).flatMap(({ symbol, decorator }) => decorator.args.length > 0 ? [] : symbol)
]);
function findBeansByType(project, typePattern, consumer) {
  return findBeanMethods(project).filter(
    (bean) => typePattern.test(bean.type?.name ?? "") && isInSameApplication(bean, consumer)
  );
}
function getBeanNames(bean) {
  const explicitNames = findAnnotation(bean, ["Bean", ...COMPONENT_ANNOTATIONS])?.getValues("value", "name") ?? [];
  const names = explicitNames.length > 0 ? explicitNames.flatMap((node) => node.evaluateStrings()) : [decapitalize(bean.name)];
  return [...names, ...getQualifiers(bean.decorators)];
}
function getQualifiers(decorators) {
  return decorators.filter(({ name }) => QUALIFIER_ANNOTATIONS.includes(name)).flatMap(
    (qualifier) => getElementValues(qualifier, "value", "name").flatMap((node) => node.evaluateStrings())
  );
}
function findBeansByName(project, name, consumer) {
  const files = deduplicate(
    [name, name.charAt(0).toUpperCase() + name.slice(1)].flatMap(
      (identifier) => project.findCandidateFiles(identifier)
    )
  );
  const components = files.flatMap((file) => file.module.children).filter((type) => findAnnotation(type, COMPONENT_ANNOTATIONS));
  return [...components, ...findBeanMethods(project)].filter(
    (bean) => getBeanNames(bean).includes(name) && isInSameApplication(bean, consumer)
  );
}
function resolveBeanClasses(bean) {
  return bean.isClass ? [bean] : deduplicate(bean.returnExpressions.flatMap(resolveInstanceClasses));
}
function createFieldInjection(field) {
  const parameters = field.parent.children.flatMap((member) => member.parameters).filter(({ name }) => name === field.name);
  const qualifiers = getQualifiers([
    ...field.decorators,
    ...parameters.flatMap(({ decorators }) => decorators)
  ]);
  return { target: field, name: field.name, qualifiers };
}
function findInjectionPoints(reference) {
  const { owner, role, root } = reference;
  if (role !== "type" || !owner.parent?.isClass) return [];
  if (owner.kind === "field") return owner.value ? [] : [createFieldInjection(owner)];
  const parameter = owner.parameters.find(({ type }) => type?.expr === root.expr);
  const isInjected2 = owner.hasModifier("constructor") || owner.findDecorator("Bean", "Autowired", "Inject");
  return parameter && isInjected2 ? [{ target: owner, name: parameter.name, qualifiers: getQualifiers(parameter.decorators) }] : [];
}
function selectBeans(beans, { name, qualifiers, target }) {
  const filterByName = (names) => beans.filter((bean) => getBeanNames(bean).some((beanName) => names.includes(beanName)));
  if (qualifiers.length > 0) return filterByName(qualifiers);
  const primaryBeans = beans.filter((bean) => bean.findDecorator("Primary"));
  const rankedCandidates = target.findDecorator("Resource") ? [filterByName([name]), primaryBeans] : [primaryBeans, filterByName([name])];
  const isConditional2 = beans.some(
    ({ decorators }) => decorators.some((decorator) => /^(Conditional|Profile)/.test(decorator.name))
  );
  return (isConditional2 ? void 0 : rankedCandidates.find((candidates2) => candidates2.length > 0)) ?? beans;
}
function declareFactories(project, builder) {
  const typedBeans = findBeanMethods(project).flatMap((bean) => {
    const beanClasses = bean.type?.callee.findClasses().slice(0, 1).flatMap(getLinearization) ?? [];
    const supertypes = beanClasses.filter(
      ({ name }) => name !== bean.type?.name && beanClasses[0].name === bean.type?.name
    );
    const typeName = bean.type?.name.replace(/^(RestClient|WebClient)Customizer$/, "$1").replace(/^RestTemplateCustomizer$/, "RestTemplateBuilder");
    return [typeName ?? "", ...supertypes.map(({ name }) => name)].map((type) => ({ bean, type }));
  });
  for (const [type, group] of groupBy(typedBeans, (typedBean) => typedBean.type)) {
    const beans = group.map(({ bean }) => bean);
    const isGeneralType = GENERAL_TYPE_PATTERN.test(type);
    const files = isGeneralType ? deduplicate(beans.flatMap(getBeanNames).flatMap((name) => project.findCandidateFiles(name))) : void 0;
    for (const reference of type ? project.findReferences(type, files) : []) {
      for (const injection of findInjectionPoints(reference)) {
        const visibleBeans = beans.filter(
          (bean) => bean !== injection.target && isInSameApplication(bean, injection.target)
        );
        const effectiveInjection = isGeneralType && injection.qualifiers.length === 0 ? { ...injection, qualifiers: [injection.name] } : injection;
        builder.addEdge(
          injection.target,
          reference.root.name === type ? selectBeans(visibleBeans, effectiveInjection) : visibleBeans
        );
      }
    }
  }
}
function resolveInjectedComponent(field, project) {
  const isInjected2 = field.kind === "field" && !field.value && field.type?.expr.kind === "name" && findAnnotation(field.parent, COMPONENT_ANNOTATIONS);
  const [declaredType] = isInjected2 ? field.type.findClasses() : [];
  if (!declaredType?.hasModifier("interface") && !declaredType?.hasModifier("abstract")) return [];
  const components = findSubclasses(declaredType).filter(
    (type) => isConcrete(type) && findAnnotation(type, COMPONENT_ANNOTATIONS)
  );
  if (components.length < 2) return [];
  const hasFactoryMethod = findBeanMethods(project).some(
    (bean) => bean.type?.findClasses().some((type) => isSubclass(type, declaredType))
  );
  const selectedBeans = hasFactoryMethod ? [] : selectBeans(components, createFieldInjection(field));
  return selectedBeans.length === 1 ? selectedBeans : [];
}
function declareExpressions(project, builder) {
  for (const { symbol, decorator } of project.findDecoratedSymbols(EXPRESSION_ANNOTATIONS)) {
    const findBeanClasses = (name) => findBeansByName(project, name, symbol).flatMap(resolveBeanClasses);
    for (const text of [...decorator.args, ...decorator.namedArgs.values()].flatMap(
      (node) => node.evaluateStrings()
    )) {
      for (const [, beanName, methodName] of text.matchAll(BEAN_CALL_PATTERN)) {
        builder.addEdge(
          symbol,
          findBeanClasses(beanName).flatMap((type) => findMethodsByName(type, methodName))
        );
      }
    }
  }
}
function findTemplateCalls({ name, parent, file }) {
  const names = parent && findAnnotation(parent, ["Component", "Service"]) ? getBeanNames(parent) : [];
  return names.flatMap(
    (beanName) => file.program.findCandidateFiles([beanName, name], (path) => path.endsWith(".html")).filter(({ path }) => file.program.snapshot.getText(path)?.includes(`@${beanName}.${name}`)).flatMap((template) => template.findOccurrences(name))
  );
}
function declareProxies(project, builder) {
  for (const { symbol, decorator } of project.findDecoratedSymbols([...CACHE_ANNOTATIONS, "Async"])) {
    const isAsync = decorator.name === "Async";
    const beanNameNodes = (isAsync ? ["value"] : ["keyGenerator", "cacheManager"]).flatMap(
      (name) => getElementValues(decorator, name)
    );
    const namedBeans = beanNameNodes.flatMap(
      (name) => findBeansByName(project, name.evaluateString() ?? "", symbol)
    );
    const beansByType = isAsync && namedBeans.length > 0 ? [] : findBeansByType(project, isAsync ? /Executor$/ : CACHE_BEAN_TYPE_PATTERN, symbol);
    const configurers = isAsync && namedBeans.length === 0 ? findSubtypes(project, ["AsyncConfigurer"]) : [];
    for (const method of symbol.isClass ? getInstanceMethods(symbol) : [symbol]) {
      builder.addEdge(method, [
        namedBeans,
        beansByType,
        [...namedBeans.flatMap(resolveBeanClasses), ...configurers].map(getClassCallbacks)
      ]);
    }
  }
}
var beansPlugin = {
  name: "Beans",
  language: "java",
  collectEntries(project, builder) {
    declareFactories(project, builder);
    declareExpressions(project, builder);
    declareProxies(project, builder);
  },
  getInjectedValues: resolveInjectedComponent,
  // Adds an edge from each template that calls the bean method `symbol`. If `symbol` is an annotated class, adds
  // an edge from each overriding method to the class. Consumers reference only a bean's interfaces, so no other
  // edge reaches the bean's constructor or annotations.
  collectSymbolEdges(symbol, builder) {
    for (const { owner } of symbol.kind === "function" ? findTemplateCalls(symbol) : [])
      builder.addEdge(owner, symbol);
    if (!symbol.isClass || symbol.decorators.length === 0) return;
    for (const method of getInstanceMethods(symbol)) {
      if (method.parent === symbol && findMethodDeclarations(method).length > 1)
        builder.addEdge(method, symbol, { isZeroCost: true });
    }
  }
};

// src/frameworks/java/application/startup.ts
var LIFECYCLE_TYPES = [
  "CommandLineRunner",
  "ApplicationRunner",
  "InitializingBean",
  "DisposableBean",
  "SmartInitializingSingleton",
  "SmartLifecycle",
  "BeanPostProcessor",
  "BeanFactoryPostProcessor",
  "ServletContextListener",
  "SpringBootServletInitializer",
  "WebApplicationInitializer",
  "ApplicationContextInitializer",
  "EnvironmentPostProcessor",
  "RuntimeHintsRegistrar",
  "ErrorPageRegistrar",
  "WebServerFactoryCustomizer",
  "ApplicationContextAware",
  "WebMvcConfigurer",
  "WebMvcConfigurerAdapter",
  "WebMvcConfigurationSupport"
];
var LIFECYCLE_METHOD_PATTERN = /^(run|afterPropertiesSet|destroy|onStartup|customize|context(Initialized|Destroyed)|(postProcess|configure)\w*|add\w+(ers|ors))$/;
var isLifecycleHook = (method) => method.hasModifier("override") ? !method.name.startsWith("doFilter") : LIFECYCLE_METHOD_PATTERN.test(method.name);
function findFieldsWrittenBy(method) {
  const callees = method.findCalls().flatMap(({ callee }) => callee.findDeclarations());
  const methods = [
    method,
    ...callees.filter((callee) => callee.kind === "function" && callee.parent === method.parent)
  ];
  const writeTargets = methods.flatMap((writer) => [
    ...writer.roots.filter(({ role }) => role === "target"),
    ...writer.findCalls().flatMap(({ name, receiver }) => /^(put|add)(All|IfAbsent)?$/.test(name) && receiver || [])
  ]);
  return writeTargets.flatMap((node) => node.findDeclarations()).filter(({ kind }) => kind === "field");
}
var javaStartupPlugin = {
  name: "Java start-up",
  language: "java",
  collectEntries(project, builder) {
    const { program } = project;
    const symbolsByApplication = new Map(
      findBootApplications(program).map((application) => [application, []])
    );
    const startupSymbols = [
      ...findAnnotatedSymbols(project, ["Configuration", "AutoConfiguration", "PostConstruct", "PreDestroy"]),
      ...findBeanMethods(project),
      ...findSettingsPaths(program).flatMap(
        (path) => path.includes("src/main/resources/") && program.getFile(path)?.module || []
      ),
      ...findSubtypes(project, LIFECYCLE_TYPES).flatMap((type) => [
        type,
        ...getInstanceMethods(type).filter(isLifecycleHook)
      ])
    ];
    for (const symbol of startupSymbols)
      for (const application of findOwningApplications(symbol))
        addToGroup(symbolsByApplication, application, symbol);
    for (const [application, applicationSymbols] of symbolsByApplication) {
      const handler = application.main?.getChildrenByName("main")[0] ?? application.main ?? applicationSymbols[0];
      const trigger = `start-up ${application.main?.name ?? (application.module.slice(0, -1) || ".")}`;
      const settingsModules = findSettingsFiles(program, application).map(({ module }) => module);
      builder.addEntry({
        kind: "event",
        trigger,
        handler,
        callees: [applicationSymbols, settingsModules],
        isFallback: true
      });
    }
  },
  getSymbolEntries(method, { program }) {
    const isMain = method.name === "main" && method.kind === "function" && method.hasModifier("static");
    return isMain && !findBootApplications(program).some(({ main }) => main === method.parent) ? [{ kind: "cli", trigger: `java ${method.parent.name}` }] : [];
  },
  collectSymbolEdges(symbol, builder) {
    if (!symbol.findDecorator("PostConstruct") && !/^(afterPropertiesSet|setApplicationContext)$/.test(symbol.name))
      return;
    for (const field of findFieldsWrittenBy(symbol)) builder.addEdge(field, symbol, { isZeroCost: true });
  }
};

// src/frameworks/java/http/dynamic-templates.ts
var TEMPLATE_PATH_PATTERN = /\/(?:templates?|views)\/(.+\/.+?)(\.(?:html|ftlh?|vm))$/;
var TEMPLATE_LOADER_PATTERN = /^(getTemplate|process|ModelAndView|setViewName)$/;
var isViewName = ({ parent, role, owner }) => parent ? TEMPLATE_LOADER_PATTERN.test(parent.name) : role === "return" && !!owner.parent?.findDecorator("Controller");
var dynamicTemplatesPlugin = {
  name: "Built view names",
  language: "java",
  collectSymbolEdges(symbol, builder, project) {
    const [, viewName, extension] = (symbol.parent ? void 0 : TEMPLATE_PATH_PATTERN.exec(symbol.file.path)) ?? [];
    if (!viewName) return;
    const files = new Set(viewName.split("/").flatMap((part) => project.findCandidateFiles(part)));
    for (const { parent } of project.findReferences(STRING_LITERAL_KEY, [...files])) {
      if (parent?.expr.kind !== "concat" || !isViewName(parent) || !isInSameApplication(parent.owner, symbol))
        continue;
      const patterns = parent.evaluateStrings().map((text) => text.replace(/^\//, ""));
      const matchesViewName = (pattern) => pattern.includes("{") && [viewName, viewName + extension].some((name) => matchesPlaceholderPattern(pattern, name));
      if (patterns.some(matchesViewName)) builder.addEdge(parent.owner, symbol, { isGuessed: true });
    }
  }
};

// src/frameworks/java/http/feign.ts
var normalizeRoutePath = (path) => path.replace(/\{[^}]*\}/g, "{}").replace(/\/$/, "");
var feignPlugin = {
  name: "Feign",
  language: "java",
  enabledByImports: ["org.springframework.cloud.openfeign", "org.springframework.cloud.netflix.feign"],
  collectEntries(project, builder) {
    const getSettingValue = (application, path) => expandPlaceholders(
      findSetting(project.program, application, path)?.value?.evaluateString() ?? "",
      project.program,
      application
    );
    const targets = findControllers(project).flatMap(
      (type) => findOwningApplications(type).flatMap(
        (application) => getInstanceMethods(type).flatMap(
          (handler) => getRequestMappings(handler, type, application).map(({ method, path }) => {
            return {
              handler,
              application,
              method,
              path: normalizeRoutePath(
                joinMappingPaths(getSettingValue(application, "server.servlet.context-path"), path)
              )
            };
          })
        )
      )
    );
    const extensionClasses = project.findSubclasses(
      ["RequestInterceptor", "ErrorDecoder", "Decoder", "Encoder"],
      /^feign\./
    );
    for (const client of findAnnotationUses(project, ["FeignClient"])) {
      const [serviceName] = evaluateConfiguredStrings(client.getValue("name", "value"));
      const [prefix = ""] = evaluateConfiguredStrings(client.getValue("path"));
      const fallbackFactories = client.getValues("fallbackFactory").flatMap((node) => node.findClasses());
      builder.addEdge(
        client.symbol,
        [
          ...fallbackFactories,
          ...extensionClasses.filter((extension) => isInSameApplication(extension, client.symbol))
        ].map(getClassCallbacks)
      );
      for (const clientMethod of getInstanceMethods(client.symbol)) {
        for (const { method, path } of getRequestMappings(
          clientMethod,
          client.symbol,
          findOwningApplications(client.symbol)[0]
        )) {
          const pathMatches = targets.filter(
            (target) => target.path === normalizeRoutePath(joinMappingPaths(prefix, path)) && (target.method === method || [target.method, method].includes("ANY"))
          );
          const serviceMatches = pathMatches.filter(
            ({ application }) => getSettingValue(application, "spring.application.name") === serviceName
          );
          const suffixMatches = targets.filter(
            (target) => target.method === method && target.path !== "" && normalizeRoutePath(joinMappingPaths(prefix, path)).endsWith(target.path) && getSettingValue(target.application, "spring.application.name") === serviceName
          );
          builder.addEdge(
            clientMethod,
            ([serviceMatches, pathMatches].find((candidates2) => candidates2.length > 0) ?? suffixMatches).map(
              ({ handler }) => handler
            ),
            { isGuessed: serviceMatches.length === 0 }
          );
        }
      }
    }
  }
};

// src/frameworks/java/http/gateway.ts
var ROUTES_SETTING_KEYS = ["", "server.webflux.", "server.webmvc.", "mvc."].map(
  (stackPrefix) => `spring.cloud.gateway.${stackPrefix}routes`
);
var FACTORY_TYPES = [
  "AbstractGatewayFilterFactory",
  "GatewayFilterFactory",
  "AbstractRoutePredicateFactory"
];
function getPredicatesAndFilters(route) {
  const definitions = ["predicates", "filters"].flatMap(
    (name) => route.evaluateField(name)?.evaluateItems() ?? []
  );
  return definitions.flatMap(
    (definition) => definition.evaluateString() ?? definition.evaluateField("name")?.evaluateString() ?? []
  );
}
function isFactoryReferenced(definitions, factory) {
  const name = factory.name.replace(/(GatewayFilter|RoutePredicate)Factory$/, "");
  return definitions.some((definition) => definition.split("=")[0].trim() === name);
}
var gatewayPlugin = {
  name: "Spring Cloud Gateway",
  language: "java",
  collectEntries(project, builder) {
    const factories = findSubtypes(project, FACTORY_TYPES);
    const filters = [...factories, ...findSubtypes(project, ["GlobalFilter"])];
    for (const application of findBootApplications(project.program)) {
      const key = findSetting(project.program, application, ...ROUTES_SETTING_KEYS);
      const routes = key?.value?.expr.kind === "list" ? key.value.evaluateItems().map(getPredicatesAndFilters) : [];
      const isInApplication = (type) => findOwningApplications(type).includes(application);
      const addGatewayRoute = (path, definitions) => {
        const isUsedByAnyRoute = (factory) => routes.some((routeDefinitions) => isFactoryReferenced(routeDefinitions, factory));
        const routeFactories = factories.filter(
          (factory) => isInApplication(factory) && (isFactoryReferenced(definitions, factory) || !isUsedByAnyRoute(factory))
        );
        const router = ensureRouter(project.program, builder, application);
        const locationSymbol = key ?? application.main;
        builder.addRoute({
          router,
          method: "ANY",
          path,
          handler: void 0,
          location: locationSymbol,
          callees: [key, routeFactories.map(getClassCallbacks)]
        });
      };
      for (const definitions of routes) {
        const pathListText = definitions.find((definition) => definition.startsWith("Path="))?.slice("Path=".length) ?? "/**";
        for (const path of pathListText.split(",")) addGatewayRoute(path.trim(), definitions);
      }
      if (routes.length === 0 && filters.some(isInApplication)) addGatewayRoute("/**", []);
    }
  }
};

// src/frameworks/java/http/jax-rs.ts
var HTTP_METHOD_ANNOTATIONS = selectHttpMethods({ casing: "upper" });
var JAX_RS_SERVLET = {
  settingKeys: [
    "spring.jersey.application-path",
    "quarkus.rest.path",
    "quarkus.resteasy-reactive.path",
    "quarkus.resteasy.path",
    "cxf.path"
  ],
  classNamePattern: /(ServletContainer|HttpServlet\d*Dispatcher|CXF\w*Servlet)$/
};
var PROVIDER_TYPES = [
  "ContainerRequestFilter",
  "ContainerResponseFilter",
  "ReaderInterceptor",
  "WriterInterceptor",
  "MessageBodyReader",
  "MessageBodyWriter",
  "ParamConverterProvider",
  "DynamicFeature"
];
var getAnnotatedPath = (symbols) => evaluateConfiguredStrings(findAnnotation(symbols, ["Path"])?.getValue("value"))[0] ?? "";
var getHttpMethod = (symbols) => findAnnotation(symbols, HTTP_METHOD_ANNOTATIONS)?.name;
function declareResource(builder, router, receiverClass, prefix, locators) {
  for (const handler of getInstanceMethods(receiverClass)) {
    const declarations = findMethodDeclarations(handler, receiverClass);
    const annotatedMethod = getHttpMethod(declarations);
    const operation = annotatedMethod ? void 0 : findOpenApiOperation(handler);
    const path = joinMappingPaths(prefix, operation?.path ?? getAnnotatedPath(declarations));
    const method = annotatedMethod ?? operation?.method;
    const site = findAnnotation(declarations, ["Path"])?.site;
    if (method) {
      const callees = [declarations, locators, operation?.key, getLinearization(receiverClass)];
      builder.addRoute({
        router,
        method,
        path,
        handler,
        receiverClass,
        site,
        callees,
        title: getOperationSummary(declarations) ?? operation?.title
      });
    } else if (site && !locators.includes(handler)) {
      const types = [
        ...handler.type?.findClasses() ?? [],
        ...handler.returnExpressions.flatMap((node) => node.findClasses())
      ];
      for (const type of deduplicate(types.flatMap(getClassAndSubclasses)).filter(isConcrete))
        declareResource(builder, router, type, path, [...locators, handler]);
    }
  }
}
function findResourceClasses(project) {
  const annotatedClasses = findAnnotatedSymbols(project, ["Path"]).filter(
    (type) => type.isClass && !type.findDecorator("RegisterRestClient", "FeignClient")
  );
  const hasContract = project.program.findCandidateFiles(["operationId"], (path) => /\.(ya?ml|json)$/.test(path)).length > 0;
  const generatedImplementations = (hasContract ? project.findCandidateFiles("implements", "Override") : []).flatMap((file) => file.module.children).filter(
    (type) => !type.findDecorator("RestController", "Controller") && type.baseTypes.some(({ name }) => /(Resource|Api)$/.test(name))
  );
  return deduplicate([
    ...annotatedClasses.flatMap(getClassAndSubclasses),
    ...generatedImplementations
  ]).filter(isConcrete);
}
function declareProviders(project, builder) {
  for (const type of findSubtypes(project, PROVIDER_TYPES).filter(isConcrete)) {
    const bindings = type.decorators.filter(
      (decorator) => decorator.callee.findDeclarations().some((binding) => binding.findDecorator("NameBinding"))
    );
    addBeanMiddleware(builder, type, getClassCallbacks(type), {
      matchesRoute: ({ handler, receiverClass }) => !!handler && bindings.every(
        ({ name }) => findAnnotation(
          [...findMethodDeclarations(handler), ...getLinearization(receiverClass ?? handler)],
          [name]
        )
      )
    });
  }
  const mappers = [
    ...findSubtypes(project, ["ExceptionMapper"]).map((type) => ({
      type,
      runs: getClassCallbacks(type),
      exceptionType: findTypeArguments(type, ["ExceptionMapper"])[0]
    })),
    ...findAnnotatedSymbols(project, [
      "ServerExceptionMapper",
      "ServerRequestFilter",
      "ServerResponseFilter"
    ]).map((method) => ({ type: method, runs: [method], exceptionType: method.parameters[0]?.type }))
  ];
  for (const { type, runs: callees, exceptionType } of mappers) {
    const [firstPartyClass] = exceptionType?.findClasses() ?? [];
    if (firstPartyClass) builder.addEdge(firstPartyClass, callees);
    else addBeanMiddleware(builder, type, callees);
  }
}
var jaxRsPlugin = {
  name: "JAX-RS",
  language: "java",
  enabledByImports: ["javax.ws.rs", "jakarta.ws.rs"],
  collectEntries(project, builder) {
    const rootAnnotations = findAnnotationUses(project, ["ApplicationPath"]);
    const getApplicationPath = (application) => {
      const rootAnnotation = rootAnnotations.find(
        ({ symbol }) => findOwningApplications(symbol).includes(application)
      );
      return findSetting(project.program, application, ...JAX_RS_SERVLET.settingKeys) ? "" : evaluateConfiguredStrings(rootAnnotation?.getValue("value"))[0]?.replace(/\/?\*$/, "") ?? "";
    };
    for (const resource of findResourceClasses(project)) {
      for (const application of findOwningApplications(resource)) {
        const prefix = joinMappingPaths(
          getApplicationPath(application),
          getAnnotatedPath(getLinearization(resource))
        );
        declareResource(
          builder,
          ensureRouter(project.program, builder, application, JAX_RS_SERVLET),
          resource,
          prefix,
          []
        );
      }
    }
    declareProviders(project, builder);
  }
};

// src/frameworks/java/http/reference-rules.ts
var WRAPPER_ANNOTATION_PATTERN = /^(Transactional|Async|Cach(eable|ePut|eEvict|ing)|PreAuthorize|Retryable)$/;
var ROUTE_METHOD_PATTERN = /^(sendRedirect|loginPage)$|(Matchers?|PathPatterns|(Success|[fF]ailure|Session|Processing|logout|Login|Target|expired)Url)$/;
function isMappedPath({ role, root, owner }) {
  return role === "decorator" && root.name.endsWith("Mapping") && /^(String|ResponseEntity)$/.test(owner.type?.name ?? "");
}
var springReferencesPlugin = {
  name: "Spring references",
  language: "java",
  referenceRules: {
    isRouteHandler: ({ decorators }) => decorators.some(({ name }) => name.endsWith("Mapping")),
    isDescriptiveAnnotation: (annotationName) => /^(Schema|ApiModel|ResponseStatus)$/.test(annotationName),
    isWrapperAnnotation: (annotationName) => WRAPPER_ANNOTATION_PATTERN.test(annotationName),
    isRouteReference: (literal) => ROUTE_METHOD_PATTERN.test(literal.parent?.name ?? "") || isMappedPath(literal),
    isRenderFunction: (functionName) => /view|^process$|^getTemplate$/i.test(functionName),
    isClasspathTemplate: ({ path }) => /resources\/templates\/.*\.html$/.test(path)
  }
};

// src/frameworks/java/http/router-functions.ts
var HTTP_METHODS2 = selectHttpMethods({ casing: "upper" });
var NESTING_METHOD_PATTERN = /^(path|nest|andNest)$/;
var FILTER_METHOD_PATTERN = /^(filter|before|after|onError)$/;
function extractPath(node) {
  const call = node.findNodes("call").find(({ name }) => name === "path" || HTTP_METHODS2.includes(name));
  return evaluateConfiguredStrings(call ? call.getArgument(0) : node)[0] ?? "";
}
function computeRouteContext(node, depth = 0) {
  const { parent, owner } = node;
  const findCaller = () => findCallSites(owner).find((call) => call.owner !== owner);
  const enclosingNode = parent ?? owner.definingExpression ?? (node.role === "return" ? findCaller() : void 0);
  if (!enclosingNode || depth > MAX_ROUTER_FUNCTION_DEPTH) return { prefix: "", callees: [] };
  const { prefix, callees } = computeRouteContext(enclosingNode, depth + 1);
  const isNested = NESTING_METHOD_PATTERN.test(enclosingNode.name) && enclosingNode.getArgument(1)?.expr === node.expr;
  const filters = enclosingNode.expr.kind === "call" && FILTER_METHOD_PATTERN.test(enclosingNode.name) && enclosingNode.callee.expr === node.expr ? enclosingNode.args : [];
  return {
    prefix: isNested ? joinMappingPaths(prefix, extractPath(enclosingNode.getArgument(0))) : prefix,
    callees: [...callees, ...filters.map(getArgumentCallbacks)]
  };
}
function collectPrecedingFilters(call) {
  if (call?.expr.kind !== "call") return [];
  return [
    ...collectPrecedingFilters(call.receiver),
    ...FILTER_METHOD_PATTERN.test(call.name) ? call.args.map(getArgumentCallbacks) : []
  ];
}
var routerFunctionsPlugin = {
  name: "Router functions",
  language: "java",
  collectEntries(project, builder) {
    for (const callSite of project.findCalls(
      [...HTTP_METHODS2, "route", "andRoute"],
      project.findCandidateFiles("RouterFunction")
    )) {
      const [firstArgument, handler] = [callSite.getArgument(0), callSite.args.at(-1)];
      const isHttpMethodCall = HTTP_METHODS2.includes(callSite.name);
      const isRoute2 = callSite.args.length > 1 || isHttpMethodCall && !!handler?.findFunctions().length;
      if (!firstArgument || !handler || !isRoute2) continue;
      const method = isHttpMethodCall ? callSite.name : firstArgument.findNodes("call").find(({ name }) => HTTP_METHODS2.includes(name))?.name ?? "ANY";
      const { prefix, callees } = computeRouteContext(callSite);
      const path = joinMappingPaths(prefix, callSite.args.length > 1 ? extractPath(firstArgument) : "");
      for (const application of findOwningApplications(callSite.owner)) {
        const router = ensureRouter(project.program, builder, application, DISPATCHER_SERVLET);
        const [handleMethod] = resolveInstanceClasses(handler).flatMap(
          (type) => findMethodsByName(type, "handle")
        );
        builder.addRoute({
          router,
          method,
          path,
          handler: handleMethod ?? handler,
          site: callSite,
          callees: [handler, callees, collectPrecedingFilters(callSite)]
        });
      }
    }
  }
};

// src/frameworks/java/http/servlets.ts
var FILTER_TYPES = [
  "Filter",
  "HttpFilter",
  "OncePerRequestFilter",
  "GenericFilterBean",
  "WebFilter",
  "GlobalFilter",
  "ZuulFilter",
  "AbstractRequestLoggingFilter"
];
var FILTER_ORIGIN_PATTERN = /^(?:(?:javax|jakarta)\.servlet|org\.springframework|com\.netflix\.zuul)\..*Filter(?:Bean)?$/;
var FILTER_BEAN_TYPE_PATTERN = /^(Filter|CorsFilter|CorsWebFilter|WebFilter|GlobalFilter|CorsConfigurationSource|\w+RequestFilter)$/;
var SERVLET_METHOD_PATTERN = new RegExp(
  `^(?:do${createHttpMethodGroup({ omit: ["head", "options"], casing: "pascal" })}|service)$`
);
function declareServlet(project, builder, receiverClass, paths, registrationSite) {
  for (const handler of getInstanceMethods(receiverClass)) {
    const [handlerName, method = "ANY"] = SERVLET_METHOD_PATTERN.exec(handler.name) ?? [];
    for (const application of handlerName ? findOwningApplications(receiverClass) : []) {
      const router = ensureRouter(project.program, builder, application);
      for (const path of paths)
        builder.addRoute({ router, method, path, handler, receiverClass, site: registrationSite });
    }
  }
}
function parseRegistrationBean(bean) {
  const calls = bean.findCalls();
  const findCallArguments = (namePattern) => calls.flatMap((call) => namePattern.test(call.name) ? call.args : []);
  const [constructorArgument, ...mappings] = findCallArguments(/RegistrationBean$/);
  const patterns = [...mappings, ...findCallArguments(/^(add|set)Url(Patterns|Mappings)$/)];
  return {
    component: findCallArguments(/^set(Filter|Servlet)$/)[0] ?? constructorArgument,
    patterns: patterns.every((node) => evaluateStringLists([node]).length > 0) ? evaluateStringLists(patterns) : [],
    isEnabled: findCallArguments(/^setEnabled$/)[0]?.evaluateString() !== "false"
  };
}
function declareWebXmlComponents(project, builder, file) {
  for (const { element, type, patterns } of parseWebXmlComponents(file, "servlet")) {
    const servlet = resolveClassName(type, file);
    if (servlet) declareServlet(project, builder, servlet, patterns, element);
  }
  for (const { element, type, patterns } of parseWebXmlComponents(file, "filter")) {
    const filter = resolveClassName(type, file);
    addBeanMiddleware(builder, element.owner, [element.owner, filter && getClassCallbacks(filter)], {
      matchesRoute: createServletMatcher(patterns),
      site: element
    });
  }
}
var servletsPlugin = {
  name: "Servlets",
  language: "java",
  collectEntries(project, builder) {
    const registeredClasses = /* @__PURE__ */ new Set();
    for (const bean of findBeanMethods(project).filter(
      ({ type }) => /^(Filter|Servlet)RegistrationBean$/.test(type?.name ?? "")
    )) {
      const { component, patterns, isEnabled } = parseRegistrationBean(bean);
      for (const type of component ? resolveInstanceClasses(component) : []) {
        registeredClasses.add(type);
        declareServlet(project, builder, type, patterns, component);
      }
      if (isEnabled && bean.type.name.startsWith("Filter"))
        addBeanMiddleware(builder, bean, [bean, component && getArgumentCallbacks(component)], {
          matchesRoute: createServletMatcher(patterns)
        });
    }
    const filters = project.findSubclasses(FILTER_TYPES, FILTER_ORIGIN_PATTERN).filter((type) => isConcrete(type) && !registeredClasses.has(type));
    for (const type of filters) {
      const webFilterAnnotation = findAnnotation(type, ["WebFilter"]);
      if (findAnnotation(type, COMPONENT_ANNOTATIONS))
        addBeanMiddleware(builder, type, getClassCallbacks(type));
      else if (webFilterAnnotation)
        addBeanMiddleware(builder, type, getClassCallbacks(type), {
          matchesRoute: createServletMatcher(
            evaluateStringLists(webFilterAnnotation.getValues("value", "urlPatterns"))
          )
        });
      const factoryMethods = findReferences(type).flatMap(
        ({ owner }) => owner.findDecorator("Bean") && resolveBeanClasses(owner).includes(type) ? owner : []
      );
      for (const bean of new Set(factoryMethods))
        addBeanMiddleware(builder, bean, [bean, getClassCallbacks(type)]);
    }
    for (const bean of findBeanMethods(project))
      if (FILTER_BEAN_TYPE_PATTERN.test(bean.type?.name ?? "")) addBeanMiddleware(builder, bean, bean);
    for (const servlet of findAnnotationUses(project, ["WebServlet"])) {
      declareServlet(
        project,
        builder,
        servlet.symbol,
        evaluateStringLists(servlet.getValues("value", "urlPatterns")),
        servlet.site
      );
    }
    for (const file of project.findFilesByPath(/(^|\/)web(-fragment)?\.xml$/))
      declareWebXmlComponents(project, builder, file);
  }
};

// src/frameworks/java/http/library-exceptions.ts
var EXCEPTION_CAUSES = [
  {
    exceptionPattern: /^(BadCredentials|UsernameNotFound|Locked|Disabled|(Account|Credentials)Expired|AccountStatus)Exception$/,
    methodNames: ["authenticate"],
    annotations: []
  },
  {
    exceptionPattern: /^(IncorrectCredentials|UnknownAccount|LockedAccount)Exception$/,
    methodNames: ["login"],
    annotations: []
  },
  {
    exceptionPattern: /^(Access|Authorization)DeniedException$/,
    methodNames: [],
    annotations: ["PreAuthorize", "PostAuthorize", "Secured", "RolesAllowed", "DenyAll"]
  },
  {
    exceptionPattern: /^(NotPermission|NotRole)Exception$/,
    methodNames: ["checkPermission", "checkRole"],
    annotations: ["SaCheckPermission", "SaCheckRole"]
  },
  { exceptionPattern: /^(Mail\w*|Messaging)Exception$/, methodNames: ["send"], annotations: [] },
  { exceptionPattern: /^FeignException$/, methodNames: [], annotations: ["FeignClient"] }
];
function findThrowingSymbols(project, exceptionName) {
  const cause = EXCEPTION_CAUSES.find(({ exceptionPattern }) => exceptionPattern.test(exceptionName));
  if (!cause) return void 0;
  const calls = project.findCalls([exceptionName, ...cause.methodNames]).filter(({ callee }) => callee.findDeclarations().length === 0);
  const throwingSymbols = [
    ...calls.flatMap(({ owner, role }) => role === "decorator" ? [] : owner),
    ...findAnnotatedSymbols(project, cause.annotations).flatMap(
      (symbol) => symbol.isClass ? getInstanceMethods(symbol) : symbol
    )
  ];
  return throwingSymbols.length > 0 ? throwingSymbols : void 0;
}

// src/frameworks/java/http/spring-advice.ts
var ADVICE_ANNOTATIONS = ["ControllerAdvice", "RestControllerAdvice"];
var SCALAR_TYPE_PATTERN = new RegExp("^(String|Integer|Long|Boolean|UUID|\\p{Ll}\\w*)$", "u");
function hasGeneratedObjectParameter(handler) {
  const isGenerated = handler.hasModifier("override") && findMethodDeclarations(handler).length === 1 && !!findOpenApiOperation(handler);
  return isGenerated && handler.parameters.some(({ type }) => !SCALAR_TYPE_PATTERN.test(type?.name ?? ""));
}
var createParameterPredicate = (predicate) => ({ handler }) => !!handler && (getMergedParameters(handler).some(predicate) || hasGeneratedObjectParameter(handler));
var isHttpEntity = (type) => /^(Http|Request|Response)Entity$/.test(type?.name ?? "");
var hasRequestBody = createParameterPredicate(
  (parameter) => hasParameterAnnotation(parameter, "RequestBody", "RequestPart") || isHttpEntity(parameter.type)
);
function hasResponseBody({ handler, receiverClass }) {
  if (!handler || !receiverClass) return !!handler;
  return !!findAnnotation([handler, ...getLinearization(receiverClass)], ["ResponseBody", "RestController"]) || isHttpEntity(handler.type);
}
var hasFileParameter = createParameterPredicate(
  ({ type }) => !!type?.findNodes("name").some(({ name }) => /Multipart|Part$/.test(name))
);
var isValidated = (parameter) => parameter.decorators.some(({ name }) => name.startsWith("Valid"));
var UNBOUND_TYPE_PATTERN = /^(Model|ModelMap|Map|BindingResult|Errors|RedirectAttributes|Http\w+|Principal|Locale|ServerWebExchange)$/;
var isBindableParameter = ({ type }) => !UNBOUND_TYPE_PATTERN.test(type?.name ?? "");
var NON_CONSTRAINT_ANNOTATION_PATTERN = /^(Request\w+|PathVariable|ModelAttribute|CookieValue|Parameter|ApiParam|AuthenticationPrincipal)$/;
var hasConstrainedParameter = createParameterPredicate(
  ({ decorators }) => decorators.some(({ name }) => !NON_CONSTRAINT_ANNOTATION_PATTERN.test(name))
);
var ROUTE_PREDICATES_BY_EXCEPTION = {
  MethodArgumentNotValidException: createParameterPredicate(isValidated),
  WebExchangeBindException: createParameterPredicate(isValidated),
  HandlerMethodValidationException: hasConstrainedParameter,
  BindException: createParameterPredicate(
    (parameter) => isValidated(parameter) || (parameter.type?.findClasses().length ?? 0) > 0
  ),
  HttpMessageNotReadableException: hasRequestBody,
  MethodArgumentTypeMismatchException: createParameterPredicate(isBindableParameter),
  MissingServletRequestParameterException: createParameterPredicate(
    (parameter) => hasParameterAnnotation(parameter, "RequestParam")
  ),
  MissingPathVariableException: createParameterPredicate(
    (parameter) => hasParameterAnnotation(parameter, "PathVariable")
  ),
  MaxUploadSizeExceededException: hasFileParameter,
  MultipartException: hasFileParameter,
  MissingServletRequestPartException: hasFileParameter,
  MissingRequestHeaderException: createParameterPredicate(
    (parameter) => hasParameterAnnotation(parameter, "RequestHeader")
  ),
  TypeMismatchException: createParameterPredicate(isBindableParameter)
};
function getBindingName({ name, type, decorators }) {
  const [annotation] = decorators.filter(
    (decorator) => /^(ModelAttribute|RequestParam|PathVariable)$/.test(decorator.name)
  );
  const explicitName = annotation && getElementValues(annotation, "value", "name")[0]?.evaluateString();
  return explicitName ?? (annotation && annotation.name !== "ModelAttribute" ? name : decapitalize(type?.name ?? name));
}
function declareBinder(binder, addMiddleware) {
  const names = binder.getValues("value").flatMap((node) => node.evaluateStrings());
  const isBoundByBinder = (parameter) => isBindableParameter(parameter) && (names.length === 0 || names.includes(getBindingName(parameter)));
  addMiddleware(binder.symbol, createParameterPredicate(isBoundByBinder));
  const validatorCalls = binder.symbol.findCalls().filter(({ name }) => /^(setValidator|addValidators|replaceValidators)$/.test(name));
  for (const call of validatorCalls)
    addMiddleware(
      call.args.map(getArgumentCallbacks),
      createParameterPredicate((parameter) => isBoundByBinder(parameter) && isValidated(parameter))
    );
}
function getHandledExceptionTypes(method, handlerAnnotation) {
  const explicitTypes = handlerAnnotation?.getValues("value", "exception") ?? [];
  return explicitTypes.length > 0 ? explicitTypes : method.parameters.flatMap(({ type }) => type?.name.match(/Exception|Throwable|Error/) ? type : []);
}
function findInstantiatingSymbols(exception) {
  const instantiations = getClassAndSubclasses(exception).flatMap(findReferences).filter(
    ({ parentCall, parentMemberAccess, parent, role }) => parentCall || parentMemberAccess || role !== "decorator" && parent?.expr.kind === "call"
  );
  return instantiations.length > 0 ? instantiations.map(({ owner }) => owner) : [exception];
}
function declareExceptionHandler(method, handlerAnnotation, addMiddleware, builder) {
  const exceptionTypes = getHandledExceptionTypes(method, handlerAnnotation);
  for (const type of exceptionTypes) {
    const isFirstParty = type.findClasses().length > 0;
    const throwingSymbols = isFirstParty ? [] : builder && findThrowingSymbols(new Project(method.file.program, "java"), type.name);
    if (throwingSymbols && builder)
      for (const throwingSymbol of throwingSymbols) builder.addEdge(throwingSymbol, method);
    else addMiddleware(method, ROUTE_PREDICATES_BY_EXCEPTION[type.name]);
  }
  if (exceptionTypes.length === 0) addMiddleware(method);
}
function declareAdviceMethods(type, addMiddleware, builder) {
  for (const method of getInstanceMethods(type)) {
    const decorator = method.findDecorator("ModelAttribute", "InitBinder", "ExceptionHandler");
    const annotation = decorator && findAnnotation(method, [decorator.name]);
    if (annotation?.name === "InitBinder") declareBinder(annotation, addMiddleware);
    else if (annotation?.name === "ExceptionHandler")
      declareExceptionHandler(method, annotation, addMiddleware, builder);
    else if (annotation && !method.decorators.some(({ name }) => name.endsWith("Mapping")))
      addMiddleware(method);
  }
}
function createAdviceSelector(advice) {
  const packages = getScannedPackages(advice);
  const bases = advice.getValues("assignableTypes").flatMap((node) => node.findClasses());
  const markerAnnotationNames = advice.getValues("annotations").map(({ name }) => name);
  if (packages.length + bases.length + markerAnnotationNames.length === 0) return void 0;
  return ({ receiverClass }) => !!receiverClass && (packages.some((name) => isInPackage(receiverClass, name)) || bases.some((base) => isSubclass(receiverClass, base)) || !!findAnnotation(getLinearization(receiverClass), markerAnnotationNames));
}
var OVERRIDABLE_METHOD_PATTERN = /^(handle(Method|Http|Missing|Bind|TypeMismatch|ExceptionInternal)\w*|(before|after)Body\w+)$/;
function declareOverrides(type, addMiddleware) {
  const baseTypeNames = getLinearization(type).flatMap(({ baseTypes }) => baseTypes.map(({ name }) => name));
  const isOverride = (method) => method.hasModifier("override") || baseTypeNames.length > 0 && method.hasModifier("public") && OVERRIDABLE_METHOD_PATTERN.test(method.name);
  for (const method of getInstanceMethods(type).filter(
    (candidate) => isOverride(candidate) && !candidate.findDecorator("ExceptionHandler")
  )) {
    if (baseTypeNames.includes("ResponseBodyAdvice")) addMiddleware(method, hasResponseBody);
    else if (baseTypeNames.some((name) => name.startsWith("RequestBodyAdvice")))
      addMiddleware(method, hasRequestBody);
    else declareExceptionHandler(method, void 0, addMiddleware);
  }
}
var springAdvicePlugin = {
  name: "Spring advice",
  language: "java",
  collectEntries(project, builder) {
    const createRegistrar = (bean, selector) => (callees, routePredicate) => addBeanMiddleware(builder, bean, callees, {
      servlet: DISPATCHER_SERVLET,
      matchesRoute: (route) => (selector?.(route) ?? true) && (routePredicate?.(route) ?? true)
    });
    for (const controller of findControllers(project)) {
      declareAdviceMethods(
        controller,
        createRegistrar(controller, ({ receiverClass }) => receiverClass === controller)
      );
    }
    for (const advice of findAnnotationUses(project, ADVICE_ANNOTATIONS)) {
      const selector = createAdviceSelector(advice);
      const addMiddleware = createRegistrar(advice.symbol, selector);
      declareAdviceMethods(advice.symbol, addMiddleware, selector ? void 0 : builder);
      declareOverrides(advice.symbol, addMiddleware);
      addMiddleware(advice.symbol);
    }
  },
  collectSymbolEdges(method, builder) {
    const handlerAnnotation = method.findDecorator("ExceptionHandler") && findAnnotation(method, ["ExceptionHandler"]);
    const isGlobalAdvice = (type) => {
      const advice = findAnnotation(type, ADVICE_ANNOTATIONS);
      return !!advice && !createAdviceSelector(advice);
    };
    if (!handlerAnnotation || !getClassAndSubclasses(method.parent).some(isGlobalAdvice)) return;
    const firstPartyExceptions = getHandledExceptionTypes(method, handlerAnnotation).flatMap(
      (type) => type.findClasses()
    );
    for (const instantiatingSymbol of firstPartyExceptions.flatMap(findInstantiatingSymbols))
      builder.addEdge(instantiatingSymbol, method);
  }
};

// src/frameworks/java/http/spring-web-config.ts
var INTERCEPTOR_TYPES = [
  "HandlerInterceptor",
  "AsyncHandlerInterceptor",
  "HandlerInterceptorAdapter",
  "WebRequestInterceptor"
];
var CONVERTER_TYPES = ["Converter", "ConverterFactory", "Formatter"];
var CONFIGURER_TYPES = [
  "WebMvcConfigurer",
  "WebMvcConfigurerAdapter",
  "WebMvcConfigurationSupport",
  "WebFluxConfigurer"
];
var GLOBAL_MIDDLEWARE_TYPES = [
  "HandlerExceptionResolver",
  "ErrorWebExceptionHandler",
  "WebExceptionHandler",
  "AbstractErrorWebExceptionHandler",
  "DefaultErrorAttributes",
  "LocaleResolver",
  "ErrorViewResolver",
  "ServletRequestListener"
];
var hasBody = (route) => hasResponseBody(route) || hasRequestBody(route);
var PAGEABLE_CUSTOMIZER_TYPE = "PageableHandlerMethodArgumentResolverCustomizer";
var hasPageableParameter = createParameterPredicate(({ type }) => type?.name === "Pageable");
var ROUTE_PREDICATES_BY_BEAN_TYPE = [
  [
    /^(ObjectMapper|JsonMapper|(Simple)?Module|Jackson2ObjectMapperBuilder(Customizer)?|\w*HttpMessageConverters?)$/,
    hasBody
  ],
  [
    /(ViewResolver|TemplateResolver|TemplateEngine|Dialect|MessageSource)$/,
    (route) => !hasResponseBody(route)
  ],
  [/(LocaleResolver|ErrorAttributes|MappedInterceptor)$/, () => true],
  [/(MultipartResolver|MultipartConfigElement)$/, hasFileParameter],
  [/^(Validator|LocalValidatorFactoryBean)$/, createParameterPredicate(isValidated)],
  [new RegExp(`^${PAGEABLE_CUSTOMIZER_TYPE}$`), hasPageableParameter]
];
function createPathPredicate(includePatterns, excludePatterns) {
  const arePatternsResolved = includePatterns.length > 0 && !includePatterns.some((pattern) => pattern.startsWith("{"));
  const [isIncluded, isExcluded] = [
    createAntMatcher(includePatterns),
    createAntMatcher(
      excludePatterns.filter((pattern) => !pattern.startsWith("{")),
      true
    )
  ];
  return ({ path }) => (!arePatternsResolved || isIncluded(path)) && !isExcluded(path);
}
function declareInterceptors(project, builder) {
  const unregisteredInterceptors = new Set(findSubtypes(project, INTERCEPTOR_TYPES).filter(isConcrete));
  for (const callSite of project.findCalls(
    "addInterceptor",
    project.findCandidateFiles("InterceptorRegistry")
  )) {
    const [interceptor] = callSite.args;
    if (!interceptor) continue;
    const getChainArguments = (method) => getCallChain(callSite).flatMap((call) => call.name === method ? call.args : []);
    const arePatternsResolved = getChainArguments("addPathPatterns").every(
      (node) => evaluateStringLists([node]).length > 0
    );
    const matchesRoute = createPathPredicate(
      arePatternsResolved ? evaluateStringLists(getChainArguments("addPathPatterns")) : [],
      evaluateStringLists(getChainArguments("excludePathPatterns"))
    );
    addBeanMiddleware(
      builder,
      callSite.owner,
      [
        getArgumentCallbacks(interceptor),
        getChainArguments("addPathPatterns"),
        getChainArguments("excludePathPatterns")
      ],
      { matchesRoute, site: callSite, servlet: DISPATCHER_SERVLET }
    );
    for (const type of resolveInstanceClasses(interceptor)) unregisteredInterceptors.delete(type);
  }
  for (const element of findXmlFiles(project, "interceptors").flatMap(
    (file) => findElementsByTag(file, "interceptor")
  )) {
    const type = resolveClassName(
      getAttribute(getChildElements(element, "bean")[0], "class") ?? "",
      element.owner.file
    );
    const getMappedPaths = (tag) => getChildElements(element, tag).flatMap((child) => getAttribute(child, "path") ?? []);
    if (!type) continue;
    const matchesRoute = createPathPredicate(getMappedPaths("mapping"), getMappedPaths("exclude-mapping"));
    addBeanMiddleware(builder, element.owner, getClassCallbacks(type), {
      matchesRoute,
      site: element,
      servlet: DISPATCHER_SERVLET
    });
    unregisteredInterceptors.delete(type);
  }
  for (const type of unregisteredInterceptors) {
    const hasInterceptorReference = (path) => path !== type.file.path && !!project.program.snapshot.getText(path)?.includes(type.name);
    if (project.program.findCandidatePaths([type.name]).some(hasInterceptorReference))
      addBeanMiddleware(builder, type, getClassCallbacks(type), { servlet: DISPATCHER_SERVLET });
  }
}
function findUnmappedPatterns(type, project) {
  const callSites = project.findCalls("addInterceptor", project.findCandidateFiles("InterceptorRegistry", "addPathPatterns")).filter(({ args }) => args.slice(0, 1).flatMap(resolveInstanceClasses).includes(type));
  const patterns = evaluateStringLists(
    callSites.flatMap(getCallChain).flatMap((call) => call.name === "addPathPatterns" ? call.args : [])
  );
  const matchesPath = createAntMatcher(patterns);
  const isMapped = (controller) => findOwningApplications(controller).some(
    (application) => getInstanceMethods(controller).some(
      (handler) => getRequestMappings(handler, controller, application).some(({ path }) => matchesPath(path))
    )
  );
  const arePatternsResolved = patterns.length > 0 && patterns.every((pattern) => pattern.startsWith("/"));
  return arePatternsResolved && project.findCalls("addPathPrefix").length === 0 && !findControllers(project).some(isMapped) ? patterns : [];
}
function createResolverPredicate(type) {
  const names = findMethodsByName(type, "supportsParameter").flatMap((method) => method.roots.flatMap((root) => root.findNodes("name"))).filter(
    (node) => new RegExp("^\\p{Lu}", "u").test(node.name) && (!node.parentMemberAccess || /^(isAssignableFrom|equals)$/.test(node.parentMemberAccess.name))
  ).map(({ name }) => name);
  return createParameterPredicate(
    (parameter) => names.length === 0 || [parameter.type, ...parameter.decorators].some((node) => names.includes(node?.name ?? ""))
  );
}
function declareConverter(type, builder) {
  const [source, target = source] = findTypeArguments(type, CONVERTER_TYPES);
  if (!target || target !== source && source?.name !== "String") return;
  const [firstPartyClass] = target.findClasses();
  if (firstPartyClass) builder.addPayloadEdge(firstPartyClass, "accepted", getClassCallbacks(type));
  if (firstPartyClass)
    return builder.addPayloadEdge(firstPartyClass, "returned", findMethodsByName(type, "print"));
  const isTarget = (node) => !!node?.findNodes("name").some(({ name }) => name === target.name);
  const matchesRoute = createParameterPredicate(
    (parameter) => isTarget(parameter.type) || !!parameter.type?.findClasses().flatMap(getAllFields).some((field) => isTarget(field.type))
  );
  addBeanMiddleware(builder, type, getClassCallbacks(type), { matchesRoute, servlet: DISPATCHER_SERVLET });
}
function declareConfigurer(type, builder) {
  const converterMethods = findMethodsByName(
    type,
    "configureMessageConverters",
    "extendMessageConverters",
    "configureHttpMessageCodecs"
  );
  addBeanMiddleware(builder, type, converterMethods, { matchesRoute: hasBody });
  for (const method of findMethodsByName(type, "addCorsMappings")) {
    const patterns = evaluateStringLists(
      method.findCalls().flatMap((call) => call.name === "addMapping" ? call.args : [])
    );
    addBeanMiddleware(builder, type, method, {
      matchesRoute: createPathPredicate(patterns, []),
      servlet: DISPATCHER_SERVLET
    });
  }
}
var springWebConfigPlugin = {
  name: "Spring web configuration",
  language: "java",
  enabledByImports: ["org.springframework"],
  getSymbolEntries: ({ name, parent }, project) => name === "preHandle" ? findUnmappedPatterns(parent, project).map((pattern) => ({
    kind: "http",
    trigger: `ANY ${pattern}`
  })) : [],
  collectEntries(project, builder) {
    declareInterceptors(project, builder);
    for (const type of findSubtypes(project, ["HandlerMethodArgumentResolver"])) {
      addBeanMiddleware(builder, type, getClassCallbacks(type), {
        matchesRoute: createResolverPredicate(type),
        servlet: DISPATCHER_SERVLET
      });
    }
    for (const type of project.findSubclasses(CONVERTER_TYPES, /^org\.springframework\./))
      declareConverter(type, builder);
    for (const type of findSubtypes(project, CONFIGURER_TYPES)) declareConfigurer(type, builder);
    for (const type of findSubtypes(project, [PAGEABLE_CUSTOMIZER_TYPE]))
      addBeanMiddleware(builder, type, getClassCallbacks(type), { matchesRoute: hasPageableParameter });
    for (const type of findSubtypes(project, GLOBAL_MIDDLEWARE_TYPES))
      addBeanMiddleware(builder, type, getClassCallbacks(type));
    for (const type of findSubtypes(project, [
      "HttpMessageConverter",
      "AbstractHttpMessageConverter",
      "HandlerMethodReturnValueHandler"
    ])) {
      addBeanMiddleware(builder, type, getClassCallbacks(type), { matchesRoute: hasBody });
    }
    for (const bean of findBeanMethods(project)) {
      const [, matchesRoute] = ROUTE_PREDICATES_BY_BEAN_TYPE.find(([type]) => type.test(bean.type?.name ?? "")) ?? [];
      if (matchesRoute) addBeanMiddleware(builder, bean, bean, { matchesRoute });
    }
  }
};

// src/frameworks/java/injection/pointcut.ts
var TOKEN_PATTERN = /&&|\|\||[!()]|\b(?:and|or|not)\b(?!\.)|([@\w.$]+)\s*\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/gi;
var SIGNATURE_PATTERN = /^(.*?)(?:([^\s(]+|\([^()]*\))\.)?([\w*$]+)\s*\((.*)\)/s;
var getSimpleName = (name) => name.slice(name.lastIndexOf(".") + 1).trim();
function compileGlob(pattern) {
  const source = pattern.replace(/\.$/, "..*").replace(
    /\.\.|[^\w]/g,
    (token) => token === ".." ? "\\.(?:.*\\.)?" : token === "*" ? "[^.]*" : `\\${token}`
  );
  return new RegExp(pattern.includes(".") ? `^${source}$` : `(?:^|\\.)${source}$`);
}
var extractAnnotationNames = (pattern) => Array.from(pattern.matchAll(/(?<!!)@([\w.]+)/g), ([, name]) => getSimpleName(name));
function parseTypePattern(pattern, getTypeNames2) {
  const type = pattern.replace(/!?@[\w.]+|[\s()]/g, "") || "*";
  const namePatterns = type.split("||").map((option) => compileGlob(option.replace(/\+$/, "")));
  const matchesTypeName = (joinPoint) => (type.endsWith("+") ? joinPoint.types : getTypeNames2(joinPoint)).some(
    (name) => namePatterns.some((namePattern) => namePattern.test(name))
  );
  const annotationMatchers = extractAnnotationNames(pattern).map(
    (annotationName) => (joinPoint) => joinPoint.hasTypeAnnotation(annotationName)
  );
  return combinePointcuts([matchesTypeName, ...annotationMatchers], false);
}
function matchesParameters(parameterPattern, parameterTypes) {
  const expectedTypes = parameterPattern.split(",").map((param) => param.trim()).filter(Boolean);
  const hasWildcard = expectedTypes.includes("..");
  const leadingTypes = hasWildcard ? expectedTypes.slice(0, expectedTypes.indexOf("..")) : expectedTypes;
  return (hasWildcard ? parameterTypes.length >= leadingTypes.length : parameterTypes.length === leadingTypes.length) && leadingTypes.every(
    (type, index) => !/^[\w.]+$/.test(type) || getSimpleName(type) === parameterTypes[index]
  );
}
function parseExecution(signature) {
  const [, modifiers = "", declaringTypePattern = "*", name = "*", parameterPattern = ".."] = SIGNATURE_PATTERN.exec(signature.trim()) ?? [];
  const isPublicRequired = /(?<!!)\bpublic\b/.test(modifiers);
  const namePattern = compileGlob(name);
  const matchesMethod = ({ method }) => method && namePattern.test(method.name) && (method.isPublic || !isPublicRequired) && matchesParameters(parameterPattern, method.parameterTypes);
  const annotationMatchers = extractAnnotationNames(modifiers).map(
    (annotationName) => (joinPoint) => joinPoint.hasMethodAnnotation(annotationName)
  );
  return combinePointcuts(
    [
      parseTypePattern(
        declaringTypePattern,
        (joinPoint) => joinPoint.method?.declaringTypes ?? joinPoint.types
      ),
      matchesMethod,
      ...annotationMatchers
    ],
    false
  );
}
function parseDesignator(name, argument, scope) {
  const type = scope.getParameterType(argument.trim()) ?? argument.trim();
  switch (name) {
    case "execution":
      return parseExecution(argument);
    case "within":
      return parseTypePattern(argument, (joinPoint) => joinPoint.types.slice(0, 1));
    case "this":
    case "target":
      return type === "Object" ? () => true : parseTypePattern(type, (joinPoint) => joinPoint.types);
    case "bean":
      return ({ beanName }) => beanName === void 0 ? void 0 : compileGlob(argument.trim()).test(beanName);
    case "@annotation":
      return (joinPoint) => joinPoint.hasMethodAnnotation(getSimpleName(type));
    case "@within":
    case "@target":
      return (joinPoint) => joinPoint.hasTypeAnnotation(getSimpleName(type));
    default:
      return scope.resolvePointcut(name) ?? (() => void 0);
  }
}
function combinePointcuts(operands, shortCircuitValue) {
  return (joinPoint) => {
    const results = operands.map((operand) => operand(joinPoint));
    return results.includes(shortCircuitValue) ? shortCircuitValue : results.includes(void 0) ? void 0 : !shortCircuitValue;
  };
}
function parsePointcut(expression, scope) {
  const tokens = [...expression.matchAll(TOKEN_PATTERN)];
  const consumeToken = (...operators) => operators.includes(tokens[0]?.[0].toLowerCase() ?? "") && !!tokens.shift();
  function parseOperands(parseOperand, shortCircuitValue, ...operators) {
    const operands = [parseOperand()];
    while (consumeToken(...operators)) operands.push(parseOperand());
    return combinePointcuts(operands, shortCircuitValue);
  }
  const parseDisjunction = () => parseOperands(() => parseOperands(parseUnary, false, "&&", "and"), true, "||", "or");
  function parseUnary() {
    if (consumeToken("!", "not")) {
      const operand = parseUnary();
      return (joinPoint) => {
        const result = operand(joinPoint);
        return result === void 0 ? void 0 : !result;
      };
    }
    if (consumeToken("(")) {
      const groupedPointcut = parseDisjunction();
      consumeToken(")");
      return groupedPointcut;
    }
    const [, name = "", argument = ""] = tokens.shift() ?? [];
    return parseDesignator(name, argument, scope);
  }
  return parseDisjunction();
}

// src/frameworks/java/injection/aspects.ts
var ADVICE_ANNOTATIONS2 = ["Before", "After", "Around", "AfterReturning", "AfterThrowing"];
function resolvePointcut(method, referencedPointcuts, resolutionStack = []) {
  const expression = findAnnotation(method, [...ADVICE_ANNOTATIONS2, "Pointcut"])?.getValue("pointcut", "value")?.evaluateString() ?? "";
  return parsePointcut(expression, {
    getParameterType: (name) => method.parameters.find((parameter) => parameter.name === name)?.type?.name,
    resolvePointcut(path) {
      const [, owner, name = path] = /^(.*)\.(\w+)$/.exec(path) ?? [];
      const type = owner ? resolveClassName(owner, method.file) ?? resolveClassName(`${method.file.facts.namespace}.${owner}`, method.file) : method.parent;
      const [pointcutMethod] = type ? findMethodsByName(type, name) : [];
      if (!pointcutMethod || resolutionStack.includes(pointcutMethod)) return void 0;
      referencedPointcuts.add(pointcutMethod);
      return resolvePointcut(pointcutMethod, referencedPointcuts, [...resolutionStack, pointcutMethod]);
    }
  });
}
function createJoinPoint(type, method) {
  return {
    types: [
      ...getLinearization(type).map(getQualifiedName),
      ...getExternalBases(type).map(({ origin }) => origin.replace("()", ""))
    ],
    beanName: getBeanNames(type)[0],
    hasMethodAnnotation: (name) => !!method.findDecorator(name),
    hasTypeAnnotation: (name) => getLinearization(type).some((base) => base.findDecorator(name)),
    method: {
      name: method.name,
      isPublic: method.hasModifier("public"),
      parameterTypes: method.parameters.map((parameter) => parameter.type?.name ?? ""),
      declaringTypes: findMethodDeclarations(method, type).map(({ parent }) => getQualifiedName(parent))
    }
  };
}
function findCandidateClasses(project, pointcut, classPath) {
  const { snapshot } = project.program;
  const build = getJavaBuild(snapshot);
  const pathsByIdentifier = /* @__PURE__ */ new Map();
  const files = project.findLanguageFiles((path) => {
    const mayHaveAnnotation = (identifier) => {
      if (!pathsByIdentifier.has(identifier))
        pathsByIdentifier.set(identifier, new Set(snapshot.findCandidateFiles(identifier)));
      return pathsByIdentifier.get(identifier).has(path) ? void 0 : false;
    };
    const typeName = path.replace(/^(?:.*?\/)??src\/(?:\w+\/java\/)?|\.java$/g, "").replaceAll("/", ".");
    return pointcut({
      types: [typeName],
      hasMethodAnnotation: mayHaveAnnotation,
      hasTypeAnnotation: mayHaveAnnotation
    }) !== false;
  });
  const types = files.flatMap((file) => file.module.children).filter(({ isClass }) => isClass);
  return deduplicate(types.flatMap(getClassAndSubclasses)).filter(
    ({ file }) => classPath.includes(build.getModule(file.path))
  );
}
function isBean(project, type) {
  if (type.findDecorator("Aspect")) return false;
  const componentAnnotation = findAnnotation(type, [
    ...COMPONENT_ANNOTATIONS,
    "DubboService",
    "ControllerAdvice",
    "RestControllerAdvice"
  ]);
  const isProxy = type.hasModifier("interface") && getClassAndSubclasses(type).length === 1;
  return !!componentAnnotation || isProxy || findBeanMethods(project).some(
    (bean) => bean.type?.findClasses().some((beanClass) => getLinearization(type).includes(beanClass))
  ) || project.program.findCandidateFiles([type.name, "bean"], (path) => path.endsWith(".xml")).length > 0;
}
function declareAdvice(project, builder, aspect, advice) {
  const referencedPointcuts = /* @__PURE__ */ new Set();
  const pointcut = resolvePointcut(advice, referencedPointcuts);
  const classPath = findOwningApplications(aspect).flatMap((application) => application.classPath);
  for (const type of findCandidateClasses(project, pointcut, classPath).filter(
    (candidate) => isBean(project, candidate)
  )) {
    for (const method of getInstanceMethods(type).filter((candidate) => !candidate.hasModifier("private"))) {
      const matchResult = pointcut(createJoinPoint(type, method));
      if (matchResult !== false)
        builder.addEdge(method, [advice, aspect, ...referencedPointcuts], {
          isGuessed: matchResult === void 0
        });
    }
  }
}
function declareInterceptor(builder, aroundInvokeMethod) {
  const type = aroundInvokeMethod.parent;
  const bindings = type.decorators.flatMap((decorator) => decorator.callee.findDeclarations());
  const annotationUses = [type, ...bindings].flatMap(findReferences).filter(({ role, owner }) => role === "decorator" && owner !== type);
  for (const { owner } of annotationUses)
    for (const method of owner.isClass ? getInstanceMethods(owner) : [owner])
      builder.addEdge(method, [aroundInvokeMethod, type]);
}
var aspectsPlugin = {
  name: "Aspects",
  language: "java",
  collectEntries(project, builder) {
    for (const aspect of findAnnotatedSymbols(project, ["Aspect"])) {
      for (const advice of getInstanceMethods(aspect))
        if (advice.findDecorator(...ADVICE_ANNOTATIONS2)) declareAdvice(project, builder, aspect, advice);
    }
    for (const aroundInvokeMethod of findAnnotatedSymbols(project, ["AroundInvoke"]))
      declareInterceptor(builder, aroundInvokeMethod);
  }
};

// src/frameworks/java/injection/generic-bases.ts
var findParameterizingSubclasses = memoize(
  (type) => findReferences(type).flatMap(
    ({ role, owner, root }) => role === "super" && root.typeArgs.some(({ name }) => name === type.name) ? owner : []
  )
);
function canReceiverHaveType({ receiver }, type) {
  const firstPartyBases = getLinearization(type);
  const externalBaseNames = firstPartyBases.flatMap((base) => base.baseTypes.map(({ name }) => name)).filter((name) => !firstPartyBases.some((base) => base.name === name));
  return !!receiver?.findDeclarations().some(
    ({ type: fieldType, parent }) => !!fieldType && [...externalBaseNames, ...parent.untrackedFacts.typeParameters ?? []].includes(fieldType.name)
  );
}
var genericBasesPlugin = {
  name: "Generic base classes",
  language: "java",
  librarySummary: { inheritedFieldNames: /^(mapper|repository|dao|service)$/ },
  collectSymbolEdges(method, builder) {
    const type = method.parent;
    if (method.kind !== "function" || !type?.isClass || !method.hasModifier("public")) return;
    const inheritingClasses = findSubclasses(type).filter(
      (subclass) => findMember(subclass, method.name).includes(method)
    );
    for (const receiverClass of [...getLinearization(type), ...inheritingClasses].flatMap(
      findParameterizingSubclasses
    )) {
      for (const base of getLinearization(receiverClass).slice(1)) {
        for (const callSite of base.file.findOccurrences(method.name))
          if (callSite.owner.isWithin(base) && canReceiverHaveType(callSite, type))
            builder.addEdge(callSite.owner, method, { receiverClass });
      }
    }
  }
};

// src/frameworks/java/jobs/schedulers.ts
var JOB_TYPES = [
  "Job",
  "StatefulJob",
  "InterruptableJob",
  "QuartzJobBean",
  "IJobHandler",
  "SimpleJob",
  "BasicProcessor",
  "Tasklet",
  "AbstractScheduledService"
];
var JOB_ORIGIN_PATTERN = /^(?:org\.quartz|org\.springframework\.(?:scheduling|batch)|com\.xxl\.job|com\.dangdang|org\.apache\.shardingsphere|tech\.powerjob|com\.google\.common)\./;
var JOB_METHOD_NAMES = ["execute", "executeInternal", "process", "runOneIteration"];
var CRON_METHOD_NAMES = ["cronSchedule", "setCronExpression"];
var JOB_DETAIL_TYPE_PATTERN = /JobDetail/;
var PERIOD_ELEMENTS = ["fixedRate", "fixedRateString", "fixedDelay", "fixedDelayString", "every"];
var SCHEDULING_METHOD_NAMES = [
  "scheduleAtFixedRate",
  "scheduleWithFixedDelay",
  "addCronTask",
  "addTriggerTask",
  "addFixedRateTask",
  "addFixedDelayTask"
];
function formatSchedule(job) {
  const [cron] = evaluateConfiguredStrings(job.getValue("cron", "value"));
  const [period] = evaluateConfiguredStrings(job.getValue(...PERIOD_ELEMENTS));
  const unit = job.getValue("timeUnit")?.name.toLowerCase() ?? (/^\d+$/.test(period ?? "") ? "ms" : "");
  return cron ?? (period ? `every ${period} ${unit}`.trim() : job.symbol.label);
}
function includeTriggerBeans(project, jobDetailBeans) {
  const isTriggerOfJob = (trigger) => jobDetailBeans.some(({ name, file }) => {
    const isOnlyJobInFile = findBeanMethods(project).filter(
      (bean) => bean.file === file && JOB_DETAIL_TYPE_PATTERN.test(bean.type?.name ?? "")
    ).length === 1;
    const referencedNames = [...trigger.parameters, ...trigger.findCalls()].map(
      (parameterOrCall) => parameterOrCall.name
    );
    const qualifiers = trigger.parameters.flatMap(
      ({ decorators }) => decorators.map((decorator) => decorator.getArgument(0)?.evaluateString())
    );
    return [...referencedNames, ...qualifiers].includes(name) || isOnlyJobInFile && trigger.file === file;
  });
  return [
    ...jobDetailBeans,
    ...findBeanMethods(project).filter(
      (bean) => /Trigger/.test(bean.type?.name ?? "") && isTriggerOfJob(bean)
    )
  ];
}
function findCronArgument(calls) {
  const cronCalls = calls.filter(({ name }) => CRON_METHOD_NAMES.includes(name));
  return cronCalls.length === 1 ? cronCalls[0].getArgument(0) : void 0;
}
function findJobCron(project, type, beans) {
  return findCronArgument(beans.flatMap((bean) => bean.findCalls())) ?? findCronArgument(project.findCalls(CRON_METHOD_NAMES, project.findCandidateFiles(type.name)));
}
function declareInvokedJobs(project, builder) {
  for (const registrationSite of project.findCalls("setTargetMethod")) {
    const target = registrationSite.owner.findCalls().find(({ name }) => name === "setTargetObject")?.getArgument(0);
    const callees = includeTriggerBeans(project, [registrationSite.owner]);
    const [cron] = evaluateConfiguredStrings(findCronArgument(callees.flatMap((bean) => bean.findCalls())));
    for (const handler of (target ? resolveInstanceClasses(target) : []).flatMap(
      (type) => findMethodsByName(type, ...evaluateConfiguredStrings(registrationSite.getArgument(0)))
    ))
      builder.addEntry({
        kind: "job",
        trigger: cron ?? handler.label,
        handler,
        site: registrationSite,
        callees
      });
  }
  for (const file of findXmlFiles(project, "targetMethod")) {
    const beans = findElementsByTag(file, "bean");
    for (const registrationSite of beans) {
      const target = getBeanProperty(registrationSite, "targetObject") ?? "";
      const className = getAttribute(
        beans.find((bean) => getAttribute(bean, "id") === target),
        "class"
      );
      const types = className ? [resolveClassName(className, file) ?? []].flat() : target ? findBeansByName(project, target, registrationSite.owner).flatMap(resolveBeanClasses) : [];
      const trigger = beans.find(
        (bean) => getBeanProperty(bean, "jobDetail") === (getAttribute(registrationSite, "id") ?? "")
      );
      const cron = trigger && getBeanProperty(trigger, "cronExpression");
      for (const handler of types.flatMap(
        (type) => findMethodsByName(type, getBeanProperty(registrationSite, "targetMethod") ?? "")
      ))
        builder.addEntry({
          kind: "job",
          trigger: cron ?? handler.label,
          handler,
          site: registrationSite,
          callees: trigger?.owner
        });
    }
  }
}
function declareJobClasses(project, builder) {
  for (const receiverClass of project.findSubclasses(JOB_TYPES, JOB_ORIGIN_PATTERN).filter(isConcrete)) {
    const isQuartzJob = getExternalBases(receiverClass).some(({ origin }) => /quartz/.test(origin));
    const jobDetailBeans = (isQuartzJob ? findReferences(receiverClass) : []).map(({ owner }) => owner).filter((owner) => owner.findDecorator("Bean"));
    const callees = includeTriggerBeans(project, jobDetailBeans);
    const triggerExpression = receiverClass.findDecorator("JobHandler")?.getArgument(0, "value") ?? (isQuartzJob ? findJobCron(project, receiverClass, callees) : void 0);
    for (const handler of findMethodsByName(receiverClass, ...JOB_METHOD_NAMES).slice(0, 1)) {
      if (!handler.findDecorator("XxlJob"))
        builder.addEntry({
          kind: "job",
          trigger: evaluateConfiguredStrings(triggerExpression)[0] ?? receiverClass.label,
          handler,
          receiverClass,
          callees
        });
    }
  }
}
function declareTasks(project, builder) {
  for (const registrationSite of project.findCalls(SCHEDULING_METHOD_NAMES)) {
    const [task, schedule] = registrationSite.args;
    if (!task || registrationSite.callee.findDeclarations().length > 0) continue;
    const [runMethod] = resolveInstanceClasses(task).flatMap((type) => findMethodsByName(type, "run"));
    const trigger = registrationSite.name === "addCronTask" && evaluateConfiguredStrings(schedule)[0] || registrationSite.owner.label;
    builder.addEntry({
      kind: "job",
      trigger,
      handler: runMethod ?? task,
      site: registrationSite
    });
  }
  for (const registrationSite of findXmlFiles(project, "scheduled", "ref").flatMap(
    (file) => findElementsByTag(file, "scheduled")
  )) {
    const types = findBeansByName(
      project,
      getAttribute(registrationSite, "ref") ?? "",
      registrationSite.owner
    ).flatMap(resolveBeanClasses);
    for (const handler of types.flatMap(
      (type) => findMethodsByName(type, getAttribute(registrationSite, "method") ?? "")
    )) {
      builder.addEntry({
        kind: "job",
        trigger: getAttribute(registrationSite, "cron") ?? handler.label,
        handler,
        site: registrationSite
      });
    }
  }
}
function isNamedInExpressions(bean) {
  const { snapshot } = bean.file.program;
  return getBeanNames(bean).some(
    (name) => snapshot.findCandidateFiles(name).some((path) => /\.(java|html)$/.test(path) && snapshot.getText(path)?.includes(`@${name}.`))
  );
}
var linkReflectiveTask = (method, builder, project) => {
  const bean = method.parent;
  if (method.kind !== "function" || !method.hasModifier("public") || method.decorators.length > 0 || !bean?.isTopLevel)
    return;
  if (bean.baseTypes.length > 0 || !findAnnotation(bean, ["Component", "Service"])) return;
  if (bean.findDecorator("Aspect") || isNamedInExpressions(bean)) return;
  if (findReferences(bean).some(({ owner }) => owner.file !== bean.file)) return;
  const reflectiveModules = project.findCandidateFiles("getBean", "invoke").map(({ module }) => getBuildModule(module));
  for (const job of project.findSubclasses(JOB_TYPES, JOB_ORIGIN_PATTERN).filter((type) => reflectiveModules.includes(getBuildModule(type)))) {
    if (!isInSameApplication(bean, job)) continue;
    for (const handler of job.children)
      if (JOB_METHOD_NAMES.includes(handler.name)) builder.addEdge(handler, method, { isGuessed: true });
  }
};
var scheduledJobsPlugin = {
  name: "Scheduled jobs",
  language: "java",
  collectEntries(project, builder) {
    for (const job of findAnnotationUses(project, ["Scheduled", "XxlJob"])) {
      const lifecycleMethods = findMethodsByName(
        job.symbol.parent,
        ...["init", "destroy"].flatMap((name) => evaluateConfiguredStrings(job.getValue(name)))
      );
      builder.addEntry({
        kind: "job",
        trigger: formatSchedule(job),
        handler: job.symbol,
        site: job.site,
        callees: lifecycleMethods
      });
    }
    declareJobClasses(project, builder);
    declareInvokedJobs(project, builder);
    declareTasks(project, builder);
  },
  collectSymbolEdges: linkReflectiveTask
};

// src/frameworks/java/mapping/jackson.ts
var SERIALIZATION_RULES = [
  {
    direction: "returned",
    baseTypes: ["JsonSerializer", "ValueSerializer", "StdSerializer"],
    methodAnnotations: ["JsonValue", "JsonGetter", "JsonAnyGetter"],
    serves: hasResponseBody
  },
  {
    direction: "accepted",
    baseTypes: ["JsonDeserializer", "ValueDeserializer", "StdDeserializer"],
    methodAnnotations: ["JsonCreator", "JsonSetter", "JsonAnySetter"],
    serves: hasRequestBody
  }
];
function findClassesAnnotatedWith(symbol, visited = /* @__PURE__ */ new Set([symbol])) {
  return findReferences(symbol).flatMap(({ role, owner }) => {
    if (role !== "decorator" || visited.has(owner)) return [];
    return isAnnotationType(owner) ? findClassesAnnotatedWith(owner, visited.add(owner)) : owner.isClass ? owner : owner.parent;
  });
}
var jacksonPlugin = {
  name: "Jackson",
  language: "java",
  enabledByImports: ["com.fasterxml.jackson", "tools.jackson"],
  collectEntries(project, builder) {
    for (const { direction, baseTypes, methodAnnotations, serves: matchesRoute } of SERIALIZATION_RULES) {
      for (const method of findAnnotatedSymbols(project, methodAnnotations))
        builder.addPayloadEdge(method.parent, direction, method);
      for (const type of findSubtypes(project, baseTypes)) {
        const annotatedClasses = findClassesAnnotatedWith(type);
        const targets = annotatedClasses.length > 0 ? annotatedClasses : findTypeArguments(type, baseTypes)[0]?.findClasses() ?? [];
        for (const target of targets) builder.addPayloadEdge(target, direction, getClassCallbacks(type));
        const constructorCalls = direction === "returned" ? targets.flatMap(findCallSites) : [];
        for (const { owner } of constructorCalls)
          builder.addEdge(owner, getClassCallbacks(type), { isGuessed: true });
        if (targets.length === 0) addBeanMiddleware(builder, type, getClassCallbacks(type), { matchesRoute });
      }
    }
  }
};

// src/frameworks/java/mapping/mapstruct.ts
var CALLBACK_ANNOTATIONS = ["BeforeMapping", "AfterMapping"];
function collectTypeReferences(type, mapper) {
  const base = type?.owner.parent;
  return (type?.findNodes("name") ?? []).map((nameNode) => {
    const index = base?.untrackedFacts.typeParameters?.indexOf(nameNode.name) ?? -1;
    return index >= 0 && findTypeArguments(mapper, [base.name])[index] || nameNode;
  });
}
function parseMapperMethod(method, mapper) {
  const targetParameter = method.parameters.find(
    ({ decorators }) => decorators.some(({ name }) => name === "MappingTarget")
  );
  const literals = method.decorators.flatMap((decorator) => decorator.findNodes("string"));
  return {
    mapper,
    method,
    sources: method.parameters.flatMap(
      ({ name, type }) => name === targetParameter?.name ? [] : collectTypeReferences(type, mapper)
    ),
    targets: collectTypeReferences(targetParameter?.type ?? method.type, mapper),
    identifiers: new Set(literals.flatMap(({ expr }) => splitIdentifiers(expr.text)))
  };
}
var findMapperMethods = memoize(
  (project) => project.findDecoratedSymbols("Mapper", project.findImporters("org.mapstruct")).flatMap(
    ({ symbol }) => getInstanceMethods(symbol).flatMap(
      (method) => method.hasModifier("abstract") ? parseMapperMethod(method, symbol) : []
    )
  )
);
var resolveClasses = (types) => types.flatMap((type) => type.findClasses());
function collectTypeNames(types) {
  const fieldTypes = resolveClasses(types).flatMap(getAllFields).flatMap(({ type }) => type?.findNodes("name") ?? []);
  return [...types, ...fieldTypes].map(({ name }) => name);
}
function canCallHelper({ mapper, method, sources, targets, identifiers }, helper, helperOwner) {
  const usedMappers = getElementValues(mapper.findDecorator("Mapper"), "uses").flatMap(
    (node) => node.findClasses()
  );
  const owner = [mapper, ...usedMappers].find(
    (type) => helperOwner ? type === helperOwner : getLinearization(type).includes(helper.parent)
  );
  if (!owner || helper === method && owner === mapper) return false;
  const qualifier = helper.findDecorator("Named")?.getArgument(0, "value")?.evaluateString();
  if (qualifier) return splitIdentifiers(qualifier).every((identifier) => identifiers.has(identifier));
  if (identifiers.has(helper.name)) return true;
  const helperMapping = parseMapperMethod(helper, owner);
  if (helper.findDecorator(...CALLBACK_ANNOTATIONS))
    return [helperMapping.sources, helperMapping.targets].flatMap(resolveClasses).every(
      (type) => resolveClasses([...sources, ...targets]).flatMap(getLinearization).includes(type)
    );
  const areTypesAvailable = (requiredTypes, availableTypes) => requiredTypes.length > 0 && requiredTypes.every(({ name }) => collectTypeNames(availableTypes).includes(name));
  return helper.parameters.length === 1 && areTypesAvailable(helperMapping.sources, sources) && areTypesAvailable(helperMapping.targets, targets);
}
function isCopiedProperty({ sources, targets, identifiers }, member) {
  const accessorPrefix = parseAccessorName(member.name, ["get", "is", "set"])?.prefix;
  const propertyName = member.kind === "field" ? member.name : accessorPrefix && decapitalize(member.name.slice(accessorPrefix.length));
  if (!propertyName || member.hasModifier("static")) return false;
  const hasMember = (types) => resolveClasses(types).some((type) => getLinearization(type).includes(member.parent));
  const hasMatchingProperty = (types) => identifiers.has(propertyName) || identifiers.has(member.name) || resolveClasses(types).flatMap(getAllFields).some(({ name }) => name === propertyName);
  const [isRead, isWritten] = member.kind === "field" ? [true, true] : [accessorPrefix !== "set", accessorPrefix === "set"];
  return isRead && hasMember(sources) && hasMatchingProperty(targets) || isWritten && hasMember(targets) && hasMatchingProperty(sources);
}
var mapstructPlugin = {
  name: "MapStruct",
  language: "java",
  enabledByImports: ["org.mapstruct"],
  collectSymbolEdges(symbol, builder, project) {
    if (!symbol.parent?.isClass || symbol.isClass) return;
    const mappings = findMapperMethods(project);
    const isHelper = symbol.kind === "function" && !symbol.hasModifier("private") && !symbol.hasModifier("abstract");
    const dependentMappings = new Set(
      mappings.filter(
        (mapping) => isHelper && canCallHelper(mapping, symbol) || isCopiedProperty(mapping, symbol) || mapping.method === symbol && mapping.mapper === symbol.parent
      )
    );
    for (const { method, mapper } of dependentMappings) {
      if (method !== symbol)
        builder.addEdge(method, symbol, { receiverClass: method.parent === mapper ? void 0 : mapper });
      for (const candidate of mappings)
        if (canCallHelper(candidate, method, mapper)) dependentMappings.add(candidate);
    }
  }
};

// src/frameworks/java/mapping/reference-rules.ts
var LOMBOK_CLASS_ANNOTATION_PATTERN = /^(Data|Getter|Setter|ToString|EqualsAndHashCode|(Super)?Builder|\w+ArgsConstructor|Accessors|Slf4j)$/;
var lombokReferencesPlugin = {
  name: "Lombok references",
  language: "java",
  referenceRules: {
    isDescriptiveAnnotation: (annotationName) => LOMBOK_CLASS_ANNOTATION_PATTERN.test(annotationName),
    isWrapperAnnotation: (annotationName) => annotationName === "SneakyThrows",
    hasGeneratedDefaultConstructor: (type) => !!type.findDecorator("NoArgsConstructor"),
    hasGeneratedBuilder: (type) => !!type.findDecorator("Builder", "SuperBuilder")
  }
};
function isOmittedFromResponses2(member) {
  if (member.parameters.length > 0) return false;
  const methodNames = member.kind === "field" ? getAccessorNames(member.name) : [];
  const declarations = [
    member,
    ...methodNames.flatMap((methodName) => member.parent.getChildrenByName(methodName))
  ];
  return !declarations.some((declaration) => declaration.findDecorator("JsonProperty")) && declarations.some((declaration) => {
    const annotation = declaration.findDecorator("JsonIgnore", "JsonBackReference");
    return !!annotation && !annotation.getArgument(0, "value");
  });
}
var jacksonReferencesPlugin = {
  name: "Jackson references",
  language: "java",
  referenceRules: {
    isDescriptiveAnnotation: (annotationName) => /^Json\w+$/.test(annotationName),
    isWrapperAnnotation: (annotationName) => annotationName === "JsonIgnore",
    isOmittedFromResponses: isOmittedFromResponses2
  }
};

// src/frameworks/java/orm/jpa.ts
var SAVE_METHOD_NAMES = [
  "save",
  "saveAll",
  "saveAndFlush",
  "saveAllAndFlush",
  "persist",
  "merge",
  "saveOrUpdate",
  "update",
  "insert"
];
var DELETE_METHOD_NAMES = ["delete", "deleteAll", "deleteById", "deleteAllById", "remove"];
var LOAD_METHOD_NAMES = [
  "find",
  "findAll",
  "findById",
  "findAllById",
  "findOne",
  "getById",
  "getReferenceById"
];
var METHOD_NAMES_BY_CALLBACK = {
  PrePersist: SAVE_METHOD_NAMES,
  PostPersist: SAVE_METHOD_NAMES,
  PreUpdate: SAVE_METHOD_NAMES,
  PostUpdate: SAVE_METHOD_NAMES,
  DomainEvents: [...SAVE_METHOD_NAMES, ...DELETE_METHOD_NAMES],
  PreRemove: DELETE_METHOD_NAMES,
  PostRemove: DELETE_METHOD_NAMES,
  PostLoad: LOAD_METHOD_NAMES
};
var REPOSITORY_TYPES = [
  "",
  "Jpa",
  "Crud",
  "ListCrud",
  "PagingAndSorting",
  "Mongo",
  "ReactiveCrud",
  "ReactiveMongo",
  "R2dbc",
  "Elasticsearch"
].map((kind) => `${kind}Repository`);
var REST_ROUTES = [
  ["GET", ""],
  ["POST", ""],
  ["GET", "/{id}"],
  ["PUT", "/{id}"],
  ["PATCH", "/{id}"],
  ["DELETE", "/{id}"]
];
function getEntityClass(repository) {
  const [entityType] = findInheritedTypeArguments(repository);
  return entityType?.kind === "instance" ? entityType.classSymbol : void 0;
}
function findCascadingEntities(entity) {
  const entities = new Set(getClassAndSubclasses(entity));
  for (const type of entities) {
    for (const { role, owner } of findReferences(type)) {
      const isCascaded = owner.findDecorator("Embedded", "ElementCollection") || owner.decorators.some((decorator) => decorator.getArgument("cascade"));
      if (role === "type" && owner.kind === "field" && isCascaded) entities.add(owner.parent);
    }
  }
  return entities;
}
function findReferencingEntities(type) {
  return findReferences(type).flatMap(
    ({ role, owner }) => role !== "decorator" ? [] : owner.isClass ? owner : owner.parent
  );
}
var formatSignature2 = ({ parameters }) => parameters.map(({ type }) => type?.name).join();
function declareFragments(project, builder, repository) {
  const implementations = getLinearization(repository).flatMap(
    ({ name }) => project.findTopLevelSymbols(`${name}Impl`)
  );
  for (const method of getLinearization(repository).flatMap(({ children }) => children)) {
    const sameNamedMethods = implementations.flatMap((type) => type.getChildrenByName(method.name));
    const signatureMatches = sameNamedMethods.filter(
      (candidate) => formatSignature2(candidate) === formatSignature2(method)
    );
    builder.addEdge(method, signatureMatches.length > 0 ? signatureMatches : sameNamedMethods, {
      isZeroCost: true
    });
  }
}
function declareQueries(builder, repository, entity) {
  for (const method of repository.children.filter((member) => member.hasModifier("abstract"))) {
    const query = method.findDecorator("Query")?.getArgument(0, "value")?.evaluateString();
    const criteria = method.name.replace(/^.*?By/, "");
    const isUsedByQuery = ({ name }) => query ? splitIdentifiers(query).includes(name) : new RegExp(
      `${name.charAt(0).toUpperCase()}${name.slice(1).replaceAll("$", "")}(?!\\p{Ll})`,
      "u"
    ).test(criteria);
    builder.addEdge(method, getAllFields(entity).filter(isUsedByQuery));
  }
}
function declareResources(project, builder) {
  for (const resource of findAnnotationUses(project, ["RepositoryRestResource"])) {
    const entity = getEntityClass(resource.symbol);
    if (!entity || resource.getValue("exported")?.evaluateString() === "false") continue;
    const path = resource.getValue("path")?.evaluateString() ?? `${decapitalize(entity.name)}s`;
    for (const application of findOwningApplications(resource.symbol)) {
      const router = ensureRouter(project.program, builder, application, {
        settingKeys: ["spring.data.rest.base-path"]
      });
      const commonFields = { router, site: resource.site, responseTypes: [entity] };
      for (const [method, pathSuffix] of REST_ROUTES) {
        builder.addRoute({
          ...commonFields,
          method,
          path: path + pathSuffix,
          handler: resource.symbol,
          requestTypes: method.startsWith("P") ? [entity] : []
        });
      }
      for (const handler of getInstanceMethods(resource.symbol).filter(
        (method) => !method.hasModifier("override")
      )) {
        const name = handler.findDecorator("RestResource")?.getArgument("path")?.evaluateString() ?? handler.name;
        builder.addRoute({ ...commonFields, method: "GET", path: `${path}/search/${name}`, handler });
      }
    }
  }
}
function findRepositories(project) {
  return project.findSubclasses(REPOSITORY_TYPES, /^org\.springframework\.data\./).filter((type) => type.hasModifier("interface"));
}
function createPersistenceHookRegistrar(project, builder) {
  const repositories = findRepositories(project);
  return (entity, methods, callees) => {
    for (const type of findCascadingEntities(entity)) {
      const entityRepositories = repositories.filter((repository) => getEntityClass(repository) === type);
      const repositoryMethods = entityRepositories.flatMap(getInstanceMethods);
      const derivedQueries = repositoryMethods.filter(
        ({ name }) => /^(delete|remove)/.test(name) ? methods.includes("delete") : methods.includes("find") && !/^(save|count|exists)/.test(name)
      );
      for (const model of [type, ...entityRepositories]) builder.addLifecycleHook(model, methods, callees);
      for (const method of derivedQueries) builder.addEdge(method, callees);
    }
  };
}
function findContainingClasses(type) {
  const classes = /* @__PURE__ */ new Set([type]);
  for (const fieldType of classes) {
    for (const { role, owner } of findReferences(fieldType))
      if (role === "type" && owner.kind === "field") classes.add(owner.parent);
  }
  return classes;
}
function declareConversions(project, addPersistenceHook) {
  const persistedEntities = new Set(findRepositories(project).map(getEntityClass));
  for (const converter of project.findSubclasses("Converter", /^org\.springframework\./)) {
    const isPersistenceConverter = converter.findDecorator("ReadingConverter", "WritingConverter") || findReferences(converter).some(({ owner }) => owner.type?.name.endsWith("CustomConversions"));
    const [source, target] = isPersistenceConverter ? findTypeArguments(converter, ["Converter"]) : [];
    for (const [type, methods] of [
      [source, SAVE_METHOD_NAMES],
      [target, LOAD_METHOD_NAMES]
    ]) {
      for (const entity of type?.findClasses().flatMap((convertedClass) => [...findContainingClasses(convertedClass)]) ?? [])
        if (persistedEntities.has(entity))
          addPersistenceHook(entity, methods, findMethodsByName(converter, "convert"));
    }
  }
}
var jpaPlugin = {
  name: "JPA and Spring Data",
  language: "java",
  enabledByImports: ["javax.persistence", "jakarta.persistence", "org.springframework.data"],
  librarySummary: { disjointTypeNames: /^Page$/ },
  collectEntries(project, builder) {
    const addPersistenceHook = createPersistenceHookRegistrar(project, builder);
    for (const { symbol, name } of findAnnotationUses(project, Object.keys(METHOD_NAMES_BY_CALLBACK))) {
      const entities = symbol.parameters.length > 0 ? findReferencingEntities(symbol.parent) : [symbol.parent];
      for (const entity of entities) addPersistenceHook(entity, METHOD_NAMES_BY_CALLBACK[name], symbol);
    }
    for (const converter of findSubtypes(project, ["AttributeConverter"])) {
      const attributeReferences = findTypeArguments(converter, ["AttributeConverter"])[0]?.findClasses().flatMap(findReferences) ?? [];
      const containingEntities = attributeReferences.flatMap(
        ({ owner }) => owner.kind === "field" && getLinearization(owner.parent).some((type) => type.findDecorator("Entity")) ? owner.parent : []
      );
      for (const entity of [...findReferencingEntities(converter), ...containingEntities]) {
        addPersistenceHook(entity, SAVE_METHOD_NAMES, findMethodsByName(converter, "convertToDatabaseColumn"));
        addPersistenceHook(
          entity,
          LOAD_METHOD_NAMES,
          findMethodsByName(converter, "convertToEntityAttribute")
        );
      }
    }
    for (const auditor of findSubtypes(project, ["AuditorAware"])) {
      for (const { symbol } of findAnnotationUses(project, ["CreatedBy", "LastModifiedBy"]))
        addPersistenceHook(symbol.parent, SAVE_METHOD_NAMES, getClassCallbacks(auditor));
    }
    for (const repository of findRepositories(project)) {
      const entity = getEntityClass(repository);
      declareFragments(project, builder, repository);
      if (entity) declareQueries(builder, repository, entity);
    }
    declareConversions(project, addPersistenceHook);
    declareResources(project, builder);
  }
};

// src/frameworks/java/mapping/validation.ts
var VALIDATION_ANNOTATIONS = ["Valid", "Validated"];
var VALIDATION_METHOD_NAMES = ["validate", "validateProperty"];
var CONSTRAINT_ORIGIN_PATTERN = /^((javax|jakarta)\.validation|org\.hibernate\.validator)\.constraints\b/;
var isPersistent = (type) => !!type.findDecorator("Entity", "MappedSuperclass", "Embeddable");
function linkValidationSites(builder, type, callees, visited) {
  if (visited.has(type)) return;
  visited.add(type);
  builder.addLifecycleHook(type, VALIDATION_METHOD_NAMES, callees);
  for (const { role, owner, root } of getClassAndSubclasses(type).flatMap(findReferences)) {
    if (role !== "type") continue;
    const isContainer = root.expr.kind === "generic";
    const parameter = owner.parameters.find((candidate) => candidate.type?.expr === root.expr);
    if (owner.kind === "field" && (isContainer || owner.findDecorator("Valid")))
      linkValidationSites(builder, owner.parent, callees, visited);
    else if (parameter && (hasParameterAnnotation(parameter, ...VALIDATION_ANNOTATIONS) || isContainer && owner.parent?.findDecorator("Validated")))
      builder.addEdge(owner, callees);
  }
}
function linkConstraintUses(builder, constraint, callees, visited) {
  if (visited.has(constraint)) return;
  visited.add(constraint);
  for (const { role, owner } of findReferences(constraint)) {
    if (role !== "decorator") continue;
    if (isAnnotationType(owner)) linkConstraintUses(builder, owner, callees, visited);
    else if (owner.parameters.length > 0 && !owner.hasModifier("constructor")) builder.addEdge(owner, callees);
    else linkValidationSites(builder, owner.isClass ? owner : owner.parent, callees, visited);
  }
}
var hasGenericValidationCall = (project) => project.findCalls(
  VALIDATION_METHOD_NAMES,
  project.findImporters("javax.validation", "jakarta.validation", "org.springframework.validation")
).some(
  (call) => call.callee.findDeclarations().length === 0 && call.getArgument(0)?.findClasses().length === 0
);
function findValidatingMethods(type, project) {
  const consumers = [];
  const edgeCollector = {
    addEdge: (symbol) => consumers.push({ symbol }),
    addLifecycleHook: (model, methods) => consumers.push(
      ...findLifecycleHookUses(model, methods).map(({ site, isGuessed }) => ({
        symbol: site.owner,
        isGuessed
      }))
    )
  };
  const constrainedClasses = /* @__PURE__ */ new Set();
  linkValidationSites(edgeCollector, type, type, constrainedClasses);
  for (const constrainedClass of [...constrainedClasses].flatMap(getClassAndSubclasses).filter(isPersistent))
    createPersistenceHookRegistrar(project, edgeCollector)(constrainedClass, SAVE_METHOD_NAMES, type);
  const references = hasGenericValidationCall(project) ? [...constrainedClasses].flatMap(getClassAndSubclasses).flatMap(findReferences) : [];
  return [
    ...consumers,
    ...references.flatMap(
      ({ owner }) => owner.kind === "function" && !constrainedClasses.has(owner.parent) ? { symbol: owner, isGuessed: true } : []
    )
  ];
}
var beanValidationPlugin = {
  name: "Bean Validation",
  language: "java",
  collectEntries(project, builder) {
    for (const { symbol, decorator } of project.findDecoratedSymbols("Constraint")) {
      const validators = decorator.getArgument("validatedBy")?.findClasses() ?? [];
      const [callees, constrainedClasses] = [
        [validators.map(getClassCallbacks), symbol.children],
        /* @__PURE__ */ new Set()
      ];
      linkConstraintUses(builder, symbol, callees, constrainedClasses);
      for (const type of constrainedClasses)
        if (isPersistent(type))
          createPersistenceHookRegistrar(project, builder)(type, SAVE_METHOD_NAMES, callees);
    }
    for (const { symbol } of findAnnotationUses(project, ["AssertTrue", "AssertFalse"])) {
      if (symbol.kind === "function") linkValidationSites(builder, symbol.parent, symbol, /* @__PURE__ */ new Set());
    }
  },
  findDecoratorConsumers(field, { callee }, project) {
    const isConstraint = callee.hasExternalOrigin(CONSTRAINT_ORIGIN_PATTERN) || callee.findClasses().some((type) => type.findDecorator("Constraint"));
    return isConstraint ? findValidatingMethods(field.parent, project) : [];
  }
};

// src/frameworks/java/messaging/listeners.ts
function resolveSendCalls(callSite, args, depth = 0) {
  const { parameters } = callSite.owner;
  const parameterIndexes = args.map(
    (arg) => parameters.findIndex(({ name }) => arg?.expr.kind === "name" && name === arg.name)
  );
  const isForwarded = depth < MAX_WRAPPER_DEPTH && parameterIndexes.some((index) => index >= 0);
  const callers = isForwarded ? findCallSites(callSite.owner) : [];
  if (callers.length === 0) return [{ site: callSite, args }];
  return callers.flatMap(
    (call) => resolveSendCalls(
      call,
      args.map((arg, index) => call.getArgument(parameterIndexes[index]) ?? arg),
      depth + 1
    )
  );
}
function findCallsOnTypes(project, types, methods) {
  const originPattern = new RegExp(`\\b(?:${types.join("|")})\\(\\)\\.\\w+$`);
  const files = [...new Set(types.flatMap((type) => project.findCandidateFiles(type)))];
  return project.findCalls(methods, files).filter((call) => call.callee.hasExternalOrigin(originPattern));
}
function evaluateTopics(node) {
  const texts = evaluateConfiguredStrings(node);
  return texts.length > 0 ? texts : [`{${node?.name ?? ""}}`];
}
var createTopicSelector = (topics) => (texts) => topics.filter((topic) => texts.includes(topic));
function collectStrings2(symbol) {
  const isConstant2 = (node) => !node.parentCall && node.findDeclarations().some(({ kind }) => kind === "field");
  const stringNodes = symbol.roots.filter(({ role }) => role !== "decorator" && role !== "type").flatMap((root) => [
    ...root.findNodes("string"),
    ...[...root.findNodes("name"), ...root.findNodes("member")].filter(isConstant2)
  ]);
  return [
    ...stringNodes.flatMap((node) => evaluateConfiguredStrings(node)),
    ...symbol.children.flatMap(collectStrings2)
  ];
}
function inferTopicsFromLiterals(callSite, selectTopics) {
  const sender = callSite.owner.enclosingDeclaration;
  const senderTopics = selectTopics(collectStrings2(sender));
  const callers = senderTopics.length > 0 ? [] : findCallSites(sender);
  const callerSends = callers.map((call) => {
    const subclasses = (call.receiver?.findClasses() ?? []).filter(
      (type) => type !== sender.parent && isSubclass(type, sender.parent)
    );
    return {
      site: call,
      topics: selectTopics(
        [...subclasses, ...subclasses.length > 0 ? [] : [call.owner.enclosingDeclaration]].flatMap(
          collectStrings2
        )
      )
    };
  });
  return callerSends.some(({ topics }) => topics.length > 0) ? callerSends : [{ site: callSite, topics: senderTopics }];
}
function addPublications(builder, channel, call, topic, selectTopics) {
  for (const sendCall of resolveSendCalls(call, [topic])) {
    const explicitTopics = evaluateTopics(sendCall.args[0]);
    const isUnresolved = explicitTopics.every((text) => text.startsWith("{"));
    for (const { site: callSite, topics } of isUnresolved ? inferTopicsFromLiterals(sendCall.site, selectTopics) : [{ ...sendCall, topics: [] }])
      for (const text of topics.length > 0 ? topics : explicitTopics)
        builder.addPublication({ channel, topic: text, site: callSite });
  }
}
function getListenerHandlers({ symbol }, handlerMarker) {
  return symbol.isClass ? getInstanceMethods(symbol).filter(
    (method) => method.findDecorator(handlerMarker) || method.name === handlerMarker
  ) : [symbol];
}
function getListenerTopics(listener, ...elementNames) {
  const topics = evaluateStringLists(listener.getValues(...elementNames)).map((text) => /^#\{'(.*)'\.split\(/.exec(text)?.[1]?.split(",") ?? [text]).flat();
  return topics.length > 0 ? topics : [listener.symbol.label];
}
function addSubscriptions(project, builder, { channel, handlerMarker, beanTypePattern }, listener, subscription) {
  const { site, symbol } = listener;
  const receiverClass = symbol.isClass ? symbol : void 0;
  const callees = [subscription.callees, beanTypePattern && findBeansByType(project, beanTypePattern, symbol)];
  for (const handler of getListenerHandlers(listener, handlerMarker)) {
    builder.addSubscription({
      ...subscription,
      kind: "message",
      trigger: subscription.topic,
      channel,
      handler,
      site,
      receiverClass,
      callees
    });
  }
}

// src/frameworks/java/messaging/broker-clients.ts
var BROKER_CLIENTS = [
  { channel: "kafka", types: ["StreamsBuilder"], methods: ["stream", "table", "globalTable"] },
  { channel: "kafka", types: ["KafkaConsumer"], methods: ["subscribe"] },
  {
    channel: "rocketmq",
    types: ["DefaultMQPushConsumer", "DefaultLitePullConsumer"],
    methods: ["subscribe"]
  },
  { channel: "rabbitmq", types: ["Channel"], methods: ["basicConsume"] }
];
var brokerClientsPlugin = {
  name: "Broker clients",
  language: "java",
  enabledByImports: ["org.apache.kafka", "org.apache.rocketmq.client", "com.rabbitmq.client"],
  collectEntries(project, builder) {
    for (const { channel, types, methods } of BROKER_CLIENTS) {
      for (const call of findCallsOnTypes(project, types, methods)) {
        const handler = call.owner.enclosingDeclaration;
        const topics = evaluateStringLists(call.args.slice(0, 1));
        for (const topic of topics.length > 0 ? topics : [handler.label])
          builder.addSubscription({ kind: "message", trigger: topic, channel, topic, handler });
      }
    }
    for (const callSite of project.findCalls("to", project.findImporters("org.apache.kafka.streams"))) {
      for (const topic of evaluateConfiguredStrings(callSite.getArgument(0)))
        builder.addPublication({ channel: "kafka", topic, site: callSite });
    }
  }
};

// src/frameworks/java/messaging/brokers.ts
var BROKERS = [
  {
    channel: "jms",
    listenerAnnotations: ["JmsListener"],
    beans: /(JmsListenerContainerFactory|^MessageConverter)$/,
    templateTypes: ["JmsTemplate", "JmsMessagingTemplate", "JmsOperations"],
    sendMethods: ["convertAndSend", "send"]
  },
  {
    channel: "sqs",
    listenerAnnotations: ["SqsListener"],
    templateTypes: ["SqsTemplate", "QueueMessagingTemplate"],
    sendMethods: ["convertAndSend", "send"]
  },
  {
    channel: "pulsar",
    listenerAnnotations: ["PulsarListener"],
    templateTypes: ["PulsarTemplate"],
    sendMethods: ["send", "sendAsync"]
  },
  {
    channel: "stream",
    listenerAnnotations: ["StreamListener", "Incoming"],
    templateTypes: ["StreamBridge"],
    sendMethods: ["send"]
  }
];
var DESTINATION_ELEMENTS = ["topic", "topics", "destination", "value", "queueNames", "target"];
var LISTENER_TYPES = [
  "MessageListener",
  "ChannelAwareMessageListener",
  "MessageListenerConcurrently",
  "MessageListenerOrderly",
  "KeyExpirationEventMessageListener",
  "StreamListener",
  "RocketMQLocalTransactionListener",
  "TransactionListener"
];
function declareFunctionBindings(project, builder) {
  const findDestinations = (binding, applications) => applications.flatMap(
    (application) => findSetting(
      project.program,
      application,
      `spring.cloud.stream.bindings.${binding}.destination`
    )?.value?.evaluateString() ?? []
  );
  for (const handler of findBeanMethods(project).filter(
    ({ type }) => /^(Consumer|Function)$/.test(type?.name ?? "")
  )) {
    for (const topic of findDestinations(`${handler.name}-in-0`, findOwningApplications(handler))) {
      const matchesTopic = (publishedTopic) => [publishedTopic, ...findDestinations(publishedTopic, findBootApplications(project.program))].includes(
        topic
      );
      builder.addSubscription({
        kind: "message",
        trigger: topic,
        channel: "stream",
        topic,
        matchesTopic,
        handler
      });
    }
  }
}
var messageBrokersPlugin = {
  name: "Message brokers",
  language: "java",
  collectEntries(project, builder) {
    for (const {
      channel,
      listenerAnnotations,
      templateTypes,
      sendMethods,
      beans: beanTypePattern
    } of BROKERS) {
      const subscriptions = findAnnotationUses(project, listenerAnnotations).flatMap(
        (listener) => getListenerTopics(listener, ...DESTINATION_ELEMENTS).map((topic) => ({ listener, topic }))
      );
      for (const { listener, topic } of subscriptions)
        addSubscriptions(
          project,
          builder,
          { channel, handlerMarker: "onMessage", beanTypePattern },
          listener,
          { topic }
        );
      const selectTopics = createTopicSelector(subscriptions.map(({ topic }) => topic));
      for (const call of findCallsOnTypes(project, templateTypes, sendMethods))
        addPublications(
          builder,
          channel,
          call,
          call.args.length > 1 ? call.getArgument(0) : void 0,
          selectTopics
        );
    }
    for (const receiverClass of findSubtypes(project, LISTENER_TYPES).filter(
      (type) => !type.hasModifier("abstract")
    )) {
      for (const handler of findMethodsByName(
        receiverClass,
        "onMessage",
        "consumeMessage",
        "executeLocalTransaction",
        "checkLocalTransaction"
      )) {
        builder.addEntry({
          kind: "message",
          trigger: receiverClass.label,
          handler,
          receiverClass
        });
      }
    }
    declareFunctionBindings(project, builder);
  }
};

// src/frameworks/java/messaging/events.ts
var LISTENER_ANNOTATIONS = [
  "EventListener",
  "TransactionalEventListener",
  "ApplicationModuleListener",
  "Subscribe"
];
var OBSERVER_ANNOTATIONS = ["Observes", "ObservesAsync"];
function addEventListener(builder, handler, types, site, receiverClass) {
  for (const type of types) {
    const [firstPartyClass] = type?.findClasses().filter(({ name }) => name === type.name) ?? [];
    const trigger = type?.name ?? handler.label;
    for (const { router } of findOwningApplications(receiverClass ?? handler)) {
      builder.addSubscription({
        kind: "event",
        trigger,
        channel: router,
        topic: firstPartyClass ?? trigger,
        handler,
        site,
        receiverClass
      });
    }
  }
}
var applicationEventsPlugin = {
  name: "Application events",
  language: "java",
  collectEntries(project, builder) {
    for (const listener of findAnnotationUses(project, LISTENER_ANNOTATIONS)) {
      const eventTypes = listener.getValues("value", "classes");
      addEventListener(
        builder,
        listener.symbol,
        eventTypes.length > 0 ? eventTypes : [listener.symbol.parameters[0]?.type],
        listener.site
      );
    }
    for (const receiverClass of findSubtypes(project, ["ApplicationListener"]).filter(isConcrete)) {
      for (const handler of findMethodsByName(receiverClass, "onApplicationEvent"))
        addEventListener(
          builder,
          handler,
          [findTypeArguments(receiverClass, ["ApplicationListener"])[0]],
          void 0,
          receiverClass
        );
    }
    for (const { owner } of project.findReferences(OBSERVER_ANNOTATIONS)) {
      addEventListener(
        builder,
        owner,
        owner.parameters.filter((parameter) => hasParameterAnnotation(parameter, ...OBSERVER_ANNOTATIONS)).map(({ type }) => type)
      );
    }
    const calls = [
      ...project.findCalls(["publishEvent", "multicastEvent", "registerEvent"]),
      ...findCallsOnTypes(project, ["EventBus", "AsyncEventBus"], ["post"]),
      ...project.findCalls(["fire", "fireAsync"]).filter((call) => call.callee.hasExternalOrigin(/\.enterprise\.event\./))
    ];
    for (const {
      site,
      args: [event]
    } of calls.flatMap((call) => resolveSendCalls(call, [call.getArgument(0)]))) {
      const isConstructorCall = event?.expr.kind === "call" && event.expr.form === "new";
      const types = event?.findClasses().flatMap((type) => isConstructorCall ? type : getClassAndSubclasses(type)) ?? [];
      for (const { router } of findApplicationsByClassPath(site.owner))
        for (const topic of types) builder.addPublication({ channel: router, topic, site });
    }
  }
};

// src/frameworks/java/messaging/kafka.ts
var KAFKA_BROKER = {
  channel: "kafka",
  handlerMarker: "KafkaHandler",
  beanTypePattern: /(KafkaListenerContainerFactory|ConsumerFactory|^(Record|(String|Bytes)?Json)MessageConverter|(Common|Default)ErrorHandler)$/
};
var PRODUCER_TYPES = [
  "KafkaTemplate",
  "KafkaOperations",
  "ReactiveKafkaProducerTemplate",
  "KafkaProducer",
  "Producer"
];
var kafkaPlugin = {
  name: "Kafka",
  language: "java",
  enabledByImports: ["org.springframework.kafka", "org.apache.kafka"],
  collectEntries(project, builder) {
    const listeners = findAnnotationUses(project, ["KafkaListener"]);
    const selectTopics = createTopicSelector(
      listeners.flatMap((listener) => getListenerTopics(listener, "topics"))
    );
    for (const listener of listeners) {
      const assignedTopics = evaluateStringLists(
        listener.getValues("topicPartitions").flatMap((topicPartition) => getElementValues(topicPartition, "topic"))
      );
      for (const topic of assignedTopics.length > 0 ? assignedTopics : getListenerTopics(listener, "topics", "topicPattern")) {
        const [literalPrefix] = /^[\w-]*/.exec(topic);
        const matchesTopic = listener.getValue("topicPattern") && ((publishedTopic) => publishedTopic.startsWith(literalPrefix));
        addSubscriptions(project, builder, KAFKA_BROKER, listener, { topic, matchesTopic });
      }
      const replyAnnotation = listener.symbol.findDecorator("SendTo");
      if (replyAnnotation?.getArgument(0))
        addPublications(builder, "kafka", replyAnnotation, replyAnnotation.getArgument(0), selectTopics);
    }
    for (const call of findCallsOnTypes(project, PRODUCER_TYPES, ["send"])) {
      const record = call.getArgument(0)?.findDefinitions().find(({ name }) => name === "ProducerRecord");
      addPublications(builder, "kafka", call, (record ?? call).getArgument(0), selectTopics);
    }
  }
};

// src/frameworks/java/messaging/rabbitmq.ts
var CONVERTER_TYPE_PATTERN = /^(?!\w*Http)\w*MessageConverter$/;
var RABBITMQ_BROKER = {
  channel: "rabbitmq",
  handlerMarker: "RabbitHandler",
  beanTypePattern: new RegExp(
    `RabbitListenerContainerFactory$|^MessageRecoverer$|${CONVERTER_TYPE_PATTERN.source}`
  )
};
var TEMPLATE_TYPES = [
  "RabbitTemplate",
  "AmqpTemplate",
  "RabbitOperations",
  "AsyncRabbitTemplate",
  "RabbitMessagingTemplate"
];
var SEND_METHOD_NAMES = ["convertAndSend", "send", "convertSendAndReceive", "sendAndReceive"];
var DECLARATION_CALL_PATTERN = /^(Queue|\w+Exchange|durable|nonDurable)$/;
function resolveDeclaredName(project, node) {
  if (!node) return void 0;
  const parameter = node.owner.parameters.find(({ name: name2 }) => name2 === node.name);
  const name = parameter?.decorators.find((candidate) => candidate.name === "Qualifier")?.getArgument(0)?.evaluateString() ?? node.name;
  const beans = findBeanMethods(project).filter(({ file }) => file === node.owner.file);
  const bean = beans.find((candidate) => getBeanNames(candidate).includes(name) || candidate.name === name) ?? beans.find(({ type }) => type?.name === parameter?.type?.name);
  const calls = bean ? bean.findCalls() : node.findDefinitions().flatMap((definition) => definition.findNodes("call"));
  return evaluateConfiguredStrings(
    calls.find(
      (call) => DECLARATION_CALL_PATTERN.test(call.name) && !call.name.startsWith("deadLetter") && !/^(true|false)$/.test(call.getArgument(0)?.evaluateString() ?? "")
    )?.getArgument(0)
  )[0];
}
var findBuilderBindings = memoize((project) => {
  return project.findCalls("bind", project.findCandidateFiles("BindingBuilder")).flatMap((call) => {
    const getChainArgument = (name) => getCallChain(call).find((candidate) => candidate.name === name)?.getArgument(0);
    const [queue, exchange] = [
      resolveDeclaredName(project, call.getArgument(0)),
      resolveDeclaredName(project, getChainArgument("to"))
    ];
    return queue && exchange ? [
      {
        queue,
        exchange,
        key: evaluateConfiguredStrings(getChainArgument("with"))[0] ?? "",
        bean: call.owner
      }
    ] : [];
  });
});
function findQueueBeans(project, queue) {
  const queueBeans = findBeanMethods(project).filter(
    ({ type, returnExpressions }) => type?.name === "Queue" && resolveDeclaredName(project, returnExpressions[0]) === queue
  );
  return [
    ...queueBeans,
    ...findBuilderBindings(project).flatMap((binding) => binding.queue === queue && binding.bean || [])
  ];
}
function findDeadLetterTargets(project) {
  const queueBeans = findBeanMethods(project).filter(({ type }) => type?.name === "Queue");
  return new Map(
    queueBeans.flatMap((bean) => {
      const calls = bean.findCalls();
      const getQueueArgument = (method, name) => evaluateConfiguredStrings(
        calls.find((call) => call.name === method || call.getArgument(0)?.evaluateString() === name)?.args.at(-1)
      )[0];
      const exchange = getQueueArgument("deadLetterExchange", "x-dead-letter-exchange");
      const [queue] = evaluateConfiguredStrings(
        calls.find(({ name }) => /^(Queue|durable|nonDurable)$/.test(name))?.getArgument(0)
      );
      const key = getQueueArgument("deadLetterRoutingKey", "x-dead-letter-routing-key");
      return queue && exchange !== void 0 ? [[queue, { exchange, key }]] : [];
    })
  );
}
function declareListener(project, builder, listener) {
  const getAnnotationName = (annotation) => annotation && evaluateStringLists(getElementValues(annotation, "value", "name"))[0];
  const bindings = listener.getValues("bindings").flatMap((binding) => {
    const exchange = getAnnotationName(binding.getArgument("exchange")) ?? "";
    const queue = getAnnotationName(binding.getArgument("value")) ?? exchange;
    const keys = evaluateStringLists(getElementValues(binding, "key"));
    return (keys.length > 0 ? keys : [""]).map((key) => ({ exchange, key, queue }));
  });
  const declaredQueues = [
    ...listener.getValues("queuesToDeclare").flatMap((queue) => getAnnotationName(queue) ?? []),
    ...bindings.map(({ queue }) => queue)
  ];
  for (const queueExpression of new Set(
    declaredQueues.length > 0 ? declaredQueues : getListenerTopics(listener, "queues")
  )) {
    const [, beanName] = /^#\{@?(\w+)(?:\.name|\.getName\(\))?\}$/.exec(queueExpression) ?? [];
    const queue = beanName && resolveDeclaredName(
      project,
      findBeanMethods(project).find(({ name }) => name === beanName)?.returnExpressions[0]
    );
    const topic = queue || queueExpression;
    addSubscriptions(project, builder, RABBITMQ_BROKER, listener, {
      topic,
      callees: findQueueBeans(project, topic)
    });
  }
  return bindings;
}
function matchesRoutingKey({ key: pattern }, key) {
  const convertKeyToPath = (text) => `/${text.replaceAll(".", "/").replaceAll("#", "**")}`;
  return !pattern || matchesPlaceholderPattern(key, pattern) || createAntMatcher([convertKeyToPath(pattern)])(convertKeyToPath(key));
}
var rabbitmqPlugin = {
  name: "RabbitMQ",
  language: "java",
  enabledByImports: ["org.springframework.amqp"],
  collectEntries(project, builder) {
    const listeners = findAnnotationUses(project, ["RabbitListener"]);
    const bindings = [
      ...listeners.flatMap((listener) => declareListener(project, builder, listener)),
      ...findBuilderBindings(project)
    ];
    const deadLetterTargets = findDeadLetterTargets(project);
    const findTargetQueues = (exchange, key) => {
      const exchangeBindings = bindings.filter(
        (binding) => exchange.startsWith("{") || binding.exchange === exchange
      );
      return exchangeBindings.length > 0 ? exchangeBindings.filter((binding) => matchesRoutingKey(binding, key)).map(({ queue }) => queue) : [key];
    };
    for (const call of findCallsOnTypes(project, TEMPLATE_TYPES, SEND_METHOD_NAMES)) {
      builder.addEdge(call.owner, findBeansByType(project, CONVERTER_TYPE_PATTERN, call.owner));
      const hasExchange = call.args.length > 2 && call.getArgument(1).findClasses().length === 0;
      for (const { site: callSite, args } of resolveSendCalls(
        call,
        hasExchange ? call.args.slice(0, 2) : [call.args.length > 1 ? call.getArgument(0) : void 0]
      )) {
        for (const key of evaluateTopics(args.at(-1))) {
          const queues = new Set(
            (hasExchange ? evaluateTopics(args[0]) : [""]).flatMap(
              (exchange) => findTargetQueues(exchange, key)
            )
          );
          for (const topic of queues) {
            builder.addPublication({ channel: "rabbitmq", topic, site: callSite });
            builder.addEdge(callSite.owner, findQueueBeans(project, topic));
            const deadLetterTarget = deadLetterTargets.get(topic);
            for (const queue of deadLetterTarget ? findTargetQueues(deadLetterTarget.exchange, deadLetterTarget.key ?? key) : [])
              queues.add(queue);
          }
        }
      }
    }
  }
};

// src/frameworks/java/messaging/rocketmq.ts
var ROCKETMQ_BROKER = { channel: "rocketmq", handlerMarker: "onMessage" };
var TEMPLATE_TYPES2 = ["RocketMQTemplate", "RocketMQClientTemplate"];
var SEND_METHOD_NAMES2 = [
  "convertAndSend",
  "send",
  "syncSend",
  "asyncSend",
  "sendOneWay",
  "syncSendOrderly",
  "asyncSendOrderly",
  "sendOneWayOrderly",
  "syncSendDelayTimeSeconds",
  "syncSendDelayTimeMills",
  "syncSendDeliverTimeMills",
  "sendAndReceive",
  "sendMessageInTransaction"
];
function parseTags(selector = "*") {
  const tags = selector.split("||").map((tag) => tag.trim());
  return tags.every((tag) => /^[\w.-]+$/.test(tag)) ? tags : [];
}
var rocketmqPlugin = {
  name: "RocketMQ",
  language: "java",
  collectEntries(project, builder) {
    const subscriptions = findAnnotationUses(project, ["RocketMQMessageListener"]).flatMap((listener) => {
      const tags = parseTags(evaluateConfiguredStrings(listener.getValue("selectorExpression", "tag"))[0]);
      return getListenerTopics(listener, "topic").map((topic) => ({ listener, topic, tags }));
    });
    for (const { listener, topic, tags } of subscriptions) {
      const matchesTopic = (publishedTopic) => {
        const [name = "", tag] = publishedTopic.split(":");
        const isSelected = !tag || tag.includes("{") || tags.length === 0 || tags.includes(tag);
        return (name === topic || name.startsWith("{")) && isSelected;
      };
      addSubscriptions(project, builder, ROCKETMQ_BROKER, listener, { topic, matchesTopic });
    }
    const selectTopics = (texts) => {
      const matchingSubscriptions = subscriptions.filter(({ topic }) => texts.includes(topic));
      const taggedTopics = matchingSubscriptions.flatMap(
        ({ topic, tags }) => tags.filter((tag) => texts.includes(tag)).map((tag) => `${topic}:${tag}`)
      );
      return taggedTopics.length > 0 ? taggedTopics : matchingSubscriptions.map(({ topic }) => topic);
    };
    for (const call of findCallsOnTypes(project, TEMPLATE_TYPES2, SEND_METHOD_NAMES2))
      addPublications(
        builder,
        "rocketmq",
        call,
        call.args.length > 1 ? call.getArgument(0) : void 0,
        selectTopics
      );
  }
};

// src/frameworks/java/orm/mybatis.ts
var STATEMENT_TAGS = ["select", "insert", "update", "delete"];
var REFERENCE_ATTRIBUTES = ["refid", "resultMap", "extends", "select", "parameterMap"];
var PROVIDER_ANNOTATIONS = ["SelectProvider", "InsertProvider", "UpdateProvider", "DeleteProvider"];
var PLUGIN_TYPES = [
  "Interceptor",
  "InnerInterceptor",
  "TenantLineHandler",
  "DataPermissionHandler",
  "AbstractRoutingDataSource",
  "IdentifierGenerator",
  "StandardShardingAlgorithm",
  "ComplexKeysShardingAlgorithm",
  "PreciseShardingAlgorithm"
];
var PLUGIN_BEAN_TYPE_PATTERN = /^(MybatisPlus|Pagination|OptimisticLocker)Interceptor$/;
var SELECTIVE_PLUGIN_PATTERN = /^(IdentifierGenerator|\w+ShardingAlgorithm)$/;
var MYBATIS_PLUS_WRITE_METHODS = [
  "insert",
  "save",
  "saveBatch",
  "saveOrUpdate",
  "update",
  "updateById",
  "updateBatchById"
];
var MYBATIS_PLUS_READ_METHODS = [
  "selectById",
  "selectOne",
  "selectList",
  "selectPage",
  "selectBatchIds",
  "getById",
  "getOne",
  "list",
  "page"
];
var findDataAccessClasses = (entity) => findReferences(entity).flatMap(({ role, owner }) => role === "super" ? owner : []);
var getNamespace = (root) => getAttribute(root.value, "namespace") ?? "";
function findXmlMappers(project, ...identifiers) {
  return findXmlFiles(project, "mapper", "namespace", ...identifiers.flatMap(splitIdentifiers)).flatMap(
    (file) => file.module.getChildrenByName("mapper")
  );
}
function findElementsByAttribute(root, attributes, predicate) {
  const hasMatchingAttribute = (element) => attributes.some(
    (name) => getAttribute(element, name)?.split(",").some((text) => predicate(text.trim()))
  );
  return root.children.filter((key) => key.value?.findNodes("call").some(hasMatchingAttribute));
}
var linkMapperElement = (key, builder, project) => {
  const namespace = getNamespace(key.parent);
  const fullName = `${namespace}.${key.name}`;
  const type = resolveClassName(namespace, key.file);
  const tag = key.value?.name ?? "";
  for (const root of findXmlMappers(project, fullName)) {
    const isElementReference = (id) => id === fullName || id === key.name && getNamespace(root) === namespace;
    const isShadowed = root !== key.parent && getNamespace(root) === namespace && root.getChildrenByName(key.name).length > 0;
    for (const referencingElement of isShadowed ? [] : findElementsByAttribute(root, REFERENCE_ATTRIBUTES, isElementReference))
      builder.addEdge(referencingElement, key, { isZeroCost: true });
  }
  for (const method of type?.children ?? []) {
    const isReferenced = method.findDecorator("ResultMap")?.findNodes("string").some(({ expr }) => expr.text === key.name || expr.text === fullName);
    if (isReferenced || tag.startsWith("cache") || STATEMENT_TAGS.includes(tag) && method.name === key.name)
      builder.addEdge(method, key, { isZeroCost: true });
  }
  if (!STATEMENT_TAGS.includes(tag) || type?.getChildrenByName(key.name).length) return;
  builder.addAlias(key, { text: fullName, languages: ["java"] });
  if (type) builder.addLifecycleHook(type, [key.name], key);
};
function declareAnnotations(project, builder) {
  for (const { symbol, decorator } of project.findDecoratedSymbols(PROVIDER_ANNOTATIONS)) {
    const names = [decorator.getArgument("method")?.evaluateString() ?? symbol.name, "provideSql"];
    builder.addEdge(
      symbol,
      decorator.getArgument(0, "value", "type")?.findClasses().flatMap((type) => findMethodsByName(type, ...names))
    );
  }
  for (const { symbol, decorator } of project.findDecoratedSymbols("ResultMap")) {
    const ids = decorator.findNodes("string").map(({ expr }) => expr.text);
    const resultsMethods = symbol.parent.children.filter(
      (method) => ids.includes(method.findDecorator("Results")?.getArgument("id")?.evaluateString() ?? "")
    );
    builder.addEdge(symbol, resultsMethods);
  }
}
function declarePlugins(project, builder) {
  const findXmlMapperClasses = () => findXmlMappers(project).flatMap((root) => resolveClassName(getNamespace(root), root.file) ?? []);
  const plugins = project.findSubclasses(
    PLUGIN_TYPES,
    /^(org\.apache\.(ibatis|shardingsphere)|com\.baomidou|org\.springframework\.jdbc)\./
  );
  const factories = findBeanMethods(project).filter(
    ({ type }) => PLUGIN_BEAN_TYPE_PATTERN.test(type?.name ?? "")
  );
  const mappers = plugins.length + factories.length > 0 ? [
    ...findXmlMapperClasses(),
    ...findAnnotatedSymbols(project, ["Mapper"]),
    ...findSubtypes(project, ["BaseMapper"])
  ] : [];
  for (const factory of factories) {
    for (const mapper of new Set(mappers))
      if (isInSameApplication(factory, mapper)) builder.addEdge(mapper, factory);
  }
  for (const plugin of plugins) {
    const isGuessed = plugin.baseTypes.some(({ name }) => SELECTIVE_PLUGIN_PATTERN.test(name));
    for (const mapper of new Set(mappers))
      if (isInSameApplication(plugin, mapper))
        builder.addEdge(mapper, getClassCallbacks(plugin), { isGuessed });
  }
  for (const metaObjectHandler of findSubtypes(project, ["MetaObjectHandler"])) {
    const autoFilledFields = project.findDecoratedSymbols("TableField", project.findCandidateFiles("FieldFill")).filter(({ decorator }) => decorator.getArgument("fill"));
    for (const entity of new Set(autoFilledFields.map(({ symbol }) => symbol.parent)))
      builder.addLifecycleHook(entity, MYBATIS_PLUS_WRITE_METHODS, getClassCallbacks(metaObjectHandler));
  }
  for (const handler of findSubtypes(project, ["TypeHandler", "BaseTypeHandler"])) {
    const referencingElements = findXmlMappers(project, handler.name).flatMap(
      (root) => findElementsByAttribute(root, ["typeHandler"], (name) => name.endsWith(handler.name))
    );
    for (const key of referencingElements) builder.addEdge(key, getClassCallbacks(handler));
    const entities = findReferences(handler).flatMap(
      ({ key, owner }) => key === "typeHandler" && owner.kind === "field" ? owner.parent : []
    );
    for (const entity of entities)
      for (const dataAccessClass of findDataAccessClasses(entity)) {
        builder.addLifecycleHook(
          dataAccessClass,
          MYBATIS_PLUS_WRITE_METHODS,
          getClassCallbacks(handler).filter(({ name }) => !name.startsWith("get"))
        );
        builder.addLifecycleHook(
          dataAccessClass,
          MYBATIS_PLUS_READ_METHODS,
          getClassCallbacks(handler).filter(({ name }) => !name.startsWith("set"))
        );
      }
    for (const mapper of referencingElements.length + entities.length > 0 ? [] : findXmlMapperClasses())
      builder.addEdge(mapper, getClassCallbacks(handler), { isGuessed: true });
  }
}
var mybatisPlugin = {
  name: "MyBatis",
  language: "java",
  collectEntries(project, builder) {
    declareAnnotations(project, builder);
    declarePlugins(project, builder);
  },
  collectSymbolEdges(symbol, builder, project) {
    if (symbol.kind === "key" && symbol.parent.name === "mapper" && symbol.parent.isTopLevel)
      linkMapperElement(symbol, builder, project);
  }
};

// src/frameworks/java/orm/reference-rules.ts
var persistenceReferencesPlugin = {
  name: "Persistence references",
  language: "java",
  referenceRules: {
    // Reference rules apply to every language, so this rule also matches the same-named decorators of TypeORM and
    // MikroORM.
    isPersistentClass: (type) => !!type.findDecorator("Entity", "Embeddable", "MappedSuperclass", "Document", "TableName"),
    hasGeneratedImplementation: (type) => !!type.findDecorator("Mapper")
  }
};

// src/frameworks/java/rpc/dubbo.ts
var DUBBO_ORIGIN_PATTERN = /^(?:org\.apache|com\.alibaba)\.dubbo\./;
function findServiceClasses(project) {
  const legacyAnnotations = project.findDecoratedSymbols(
    "Service",
    project.findCandidateFiles("dubbo", "Service")
  );
  const annotatedClasses = [
    ...project.findDecoratedSymbols("DubboService"),
    ...legacyAnnotations.filter(({ decorator }) => decorator.callee.hasExternalOrigin(DUBBO_ORIGIN_PATTERN))
  ].flatMap(({ symbol }) => symbol.isClass ? symbol : symbol.type?.findClasses() ?? []);
  const xmlInterfaces = findXmlFiles(project, "dubbo", "service").flatMap(
    (file) => findElementsByTag(file, "service").flatMap(
      (element) => resolveClassName(getAttribute(element, "interface") ?? "", file) ?? []
    )
  );
  return deduplicate([...annotatedClasses, ...xmlInterfaces].flatMap(getClassAndSubclasses)).filter(
    isConcrete
  );
}
var dubboPlugin = {
  name: "Dubbo",
  language: "java",
  collectEntries(project, builder) {
    const services = findServiceClasses(project);
    const filters = services.length > 0 ? project.findSubclasses("Filter", DUBBO_ORIGIN_PATTERN) : [];
    for (const receiverClass of services) {
      const serviceInterface = getLinearization(receiverClass).find((base) => base.hasModifier("interface"));
      const callees = filters.filter((filter) => isInSameApplication(filter, receiverClass)).map(getClassCallbacks);
      for (const handler of getInstanceMethods(receiverClass)) {
        const declarations = findMethodDeclarations(handler, receiverClass);
        const isExported3 = serviceInterface ? declarations.some(({ parent }) => parent.hasModifier("interface")) : handler.hasModifier("override");
        const trigger = `${serviceInterface?.name ?? receiverClass.baseTypes[0]?.name}.${handler.name}`;
        const title = declarations.find(({ untrackedFacts }) => untrackedFacts.doc)?.untrackedFacts.doc;
        if (isExported3)
          builder.addEntry({
            kind: "rpc",
            trigger,
            title,
            handler,
            receiverClass,
            callees: [callees, declarations]
          });
      }
    }
  }
};

// src/frameworks/java/rpc/endpoints.ts
var getElementString = (annotation, ...elementNames) => evaluateConfiguredStrings(annotation?.getValue(...elementNames))[0];
var findClassAnnotation = ({ symbol }, ...names) => findAnnotation(symbol.parent, names);
function formatGraphqlField(field) {
  const operation = /Query|Mutation|Subscription/.exec(field.name)?.[0];
  const parentTypeNode = field.getValue("typeName", "parentType") ?? findClassAnnotation(field, "SchemaMapping")?.getValue("typeName");
  const generatedTypeName = parentTypeNode?.receiver?.name.replace(
    /^(Q|M|S)(UERY|UTATION|UBSCRIPTION)$/,
    (_, initial, suffix) => initial + suffix.toLowerCase()
  );
  const typeName = operation ?? parentTypeNode?.evaluateString() ?? generatedTypeName ?? field.symbol.parameters[0]?.type?.name;
  return `${typeName}.${getElementString(field, "field", "value", "name") ?? field.symbol.name}`;
}
var ANNOTATION_ENDPOINTS = [
  [
    [
      "QueryMapping",
      "MutationMapping",
      "SubscriptionMapping",
      "SchemaMapping",
      "BatchMapping",
      "DgsQuery",
      "DgsMutation",
      "DgsSubscription",
      "DgsData"
    ],
    "rpc",
    formatGraphqlField
  ],
  [
    ["MessageMapping", "SubscribeMapping"],
    "message",
    (annotation) => joinMappingPaths(
      getElementString(findClassAnnotation(annotation, "MessageMapping"), "value") ?? "",
      getElementString(annotation, "value") ?? ""
    )
  ],
  [
    ["OnOpen", "OnMessage", "OnTextMessage", "OnClose", "OnError"],
    "message",
    (annotation) => `${getElementString(findClassAnnotation(annotation, "ServerEndpoint", "WebSocket"), "value", "path") ?? annotation.symbol.parent.name} ${annotation.name}`
  ],
  [["ShellMethod"], "cli", (annotation) => getElementString(annotation, "key") ?? annotation.symbol.name],
  [
    ["ReadOperation", "WriteOperation", "DeleteOperation"],
    "rpc",
    (annotation) => `/actuator/${getElementString(findClassAnnotation(annotation, "Endpoint"), "id") ?? ""} ${annotation.name}`
  ]
];
var SUPERTYPE_ENDPOINTS = [
  [
    [
      "WebSocketHandler",
      "TextWebSocketHandler",
      "BinaryWebSocketHandler",
      "AbstractWebSocketHandler",
      "SimpleChannelInboundHandler",
      "ChannelInboundHandlerAdapter"
    ],
    "message"
  ],
  [["HealthIndicator", "AbstractHealthIndicator", "HealthCheck"], "rpc"]
];
var HANDSHAKE_TYPES = ["HandshakeInterceptor", "HttpSessionHandshakeInterceptor", "DefaultHandshakeHandler"];
var STOMP_INTERCEPTOR_TYPES = [...HANDSHAKE_TYPES, "ChannelInterceptor", "WebSocketMessageBrokerConfigurer"];
var rpcEndpointsPlugin = {
  name: "Other endpoints",
  language: "java",
  collectEntries(project, builder) {
    const findInterceptorCallbacks = (types, handler) => findSubtypes(project, types).filter((type) => isInSameApplication(type, handler)).map(getClassCallbacks);
    for (const [names, kind, formatTrigger] of ANNOTATION_ENDPOINTS) {
      for (const annotation of findAnnotationUses(project, names).filter(
        ({ symbol }) => symbol.kind === "function"
      )) {
        const configurator = annotation.name === "OnOpen" ? findClassAnnotation(annotation, "ServerEndpoint")?.getValue("configurator") : void 0;
        const callees = [
          configurator?.findClasses().map(getClassCallbacks),
          annotation.name.endsWith("Mapping") && kind === "message" ? findInterceptorCallbacks(STOMP_INTERCEPTOR_TYPES, annotation.symbol) : []
        ];
        builder.addEntry({
          kind,
          trigger: formatTrigger(annotation),
          handler: annotation.symbol,
          site: annotation.site,
          callees
        });
      }
    }
    const declareOverrides2 = (receiverClass, kind) => {
      for (const handler of getInstanceMethods(receiverClass).filter(
        (method) => method.hasModifier("override")
      )) {
        const callees = handler.name === "afterConnectionEstablished" ? findInterceptorCallbacks(HANDSHAKE_TYPES, receiverClass) : [];
        builder.addEntry({
          kind,
          trigger: `${receiverClass.label}.${handler.name}`,
          handler,
          receiverClass,
          callees
        });
      }
    };
    for (const [names, kind] of SUPERTYPE_ENDPOINTS)
      for (const type of findSubtypes(project, names).filter(isConcrete)) declareOverrides2(type, kind);
    for (const type of findAnnotatedSymbols(project, ["GrpcService", "GRpcService"]))
      if (type.isClass) declareOverrides2(type, "rpc");
  }
};

// src/frameworks/java/security/sa-token.ts
var saTokenPlugin = {
  name: "Sa-Token",
  language: "java",
  collectSymbolEdges(symbol, builder, project) {
    const [, authorityKind] = /^get(Permission|Role)List$/.exec(symbol.name) ?? [];
    const providers = authorityKind ? findSubtypes(project, ["StpInterface"]) : [];
    if (!providers.some((type) => findMethodsByName(type, symbol.name).includes(symbol))) return;
    const checkMethodNames = ["check", "has"].flatMap(
      (prefix) => ["", "And", "Or"].map((suffix) => prefix + authorityKind + suffix)
    );
    const checkingSymbols = [
      ...project.findCalls([symbol.name, ...checkMethodNames]).flatMap(({ callee, owner }) => callee.findDeclarations().length === 0 ? owner : []),
      ...findAnnotatedSymbols(project, [`SaCheck${authorityKind}`]).flatMap(
        (annotatedSymbol) => annotatedSymbol.isClass ? getInstanceMethods(annotatedSymbol) : annotatedSymbol
      )
    ];
    for (const checkingSymbol of checkingSymbols)
      if (isInSameApplication(symbol, checkingSymbol)) builder.addEdge(checkingSymbol, symbol);
  }
};

// src/frameworks/java/security/shiro.ts
var AUTHORIZATION_METHOD_NAMES = [
  "isPermitted",
  "isPermittedAll",
  "checkPermission",
  "hasRole",
  "checkRole"
];
var SESSION_TYPES = [
  "DefaultWebSessionManager",
  "AbstractSessionDAO",
  "CachingSessionDAO",
  "EnterpriseCacheSessionDAO"
];
var FILTER_TYPES2 = [
  "AccessControlFilter",
  "AuthorizationFilter",
  "AuthenticatingFilter",
  "FormAuthenticationFilter",
  "BasicHttpAuthenticationFilter",
  "PathMatchingFilter",
  "UserFilter"
];
var CREDENTIALS_MATCHER_TYPES = [
  "CredentialsMatcher",
  "SimpleCredentialsMatcher",
  "HashedCredentialsMatcher"
];
function declareFilterChain(builder, bean) {
  const mapEntries = bean.findCalls().flatMap(
    ({ name, args: [key, value] }) => /^(put|addPathDefinition)$/.test(name) && key && value ? [{ key: key.evaluateString() ?? "", value }] : []
  );
  const rules = mapEntries.filter(({ key }) => key.startsWith("/")).map(({ key, value }) => ({
    isAlwaysMatched: createAntMatcher([key], true),
    canMatch: createAntMatcher([key]),
    filters: value.evaluateStrings().join().split(/[\s,[\]]+/)
  }));
  addBeanMiddleware(builder, bean, bean);
  for (const { key, value } of mapEntries) {
    const matchesRoute = ({ path }) => {
      const lastRuleIndex = rules.findIndex(({ isAlwaysMatched }) => isAlwaysMatched(path));
      return rules.some(
        (rule, index) => (lastRuleIndex < 0 || index <= lastRuleIndex) && rule.filters.includes(key) && rule.canMatch(path)
      );
    };
    const isMapped = rules.some(({ filters }) => filters.includes(key));
    addBeanMiddleware(builder, bean, resolveInstanceClasses(value).map(getClassCallbacks), {
      matchesRoute: isMapped ? matchesRoute : void 0
    });
  }
}
function declareRealm(project, builder, realm) {
  const authorizationMethods = findMethodsByName(realm, "doGetAuthorizationInfo");
  const authenticationMethods = [realm, ...findSubtypes(project, CREDENTIALS_MATCHER_TYPES)].flatMap(
    (type) => findMethodsByName(type, "doGetAuthenticationInfo", "doCredentialsMatch")
  );
  const calls = project.findCalls(["login", "executeLogin", ...AUTHORIZATION_METHOD_NAMES]).filter(({ callee }) => callee.hasExternalOrigin("org.apache.shiro"));
  for (const { name, owner } of calls) {
    builder.addEdge(owner, /login$/i.test(name) ? authenticationMethods : authorizationMethods);
  }
  const matchesRoute = ({ handler, receiverClass }) => !!handler && !!findAnnotation([handler, receiverClass ?? handler], ["RequiresPermissions", "RequiresRoles"]);
  addBeanMiddleware(builder, realm, authorizationMethods, { matchesRoute });
}
var shiroPlugin = {
  name: "Shiro",
  language: "java",
  enabledByImports: ["org.apache.shiro"],
  collectEntries(project, builder) {
    const chains = findBeanMethods(project).filter(({ type }) => type?.name.startsWith("ShiroFilter"));
    for (const bean of chains) declareFilterChain(builder, bean);
    const globalMiddlewareTypes = [...SESSION_TYPES, ...chains.length > 0 ? [] : FILTER_TYPES2];
    for (const type of project.findSubclasses(globalMiddlewareTypes, "org.apache.shiro"))
      addBeanMiddleware(builder, type, getClassCallbacks(type));
    for (const realm of findSubtypes(project, ["AuthorizingRealm", "AuthenticatingRealm"]))
      declareRealm(project, builder, realm);
  }
};

// src/frameworks/java/security/login-routes.ts
var LOGIN_CONFIGURERS = {
  formLogin: { method: "POST", path: "/login", pathSetters: ["loginProcessingUrl", "loginPage"] },
  oauth2Login: {
    method: "GET",
    path: "/login/oauth2/code/{registrationId}",
    pathSetters: ["loginProcessingUrl"]
  },
  logout: { method: "ANY", path: "/logout", pathSetters: ["logoutRequestMatcher", "logoutUrl"] }
};
var HANDLER_SETTER_PATTERN = /^((success|failure|logoutSuccess|addLogout|authenticationSuccess|authenticationFailure)Handler|(user|oidcUser)Service|authenticationDetailsSource)$/;
var LOGIN_FILTER_TYPES = ["UsernamePasswordAuthenticationFilter", "AbstractAuthenticationProcessingFilter"];
var AUTHENTICATION_METHOD_NAMES = [
  "attemptAuthentication",
  "successfulAuthentication",
  "unsuccessfulAuthentication"
];
function isDisabled(call) {
  return call.parentMemberAccess?.name === "disable" || call.args.some(
    (arg) => [arg, ...arg.findFunctions().flatMap(({ returnExpressions }) => returnExpressions)].some(
      ({ name }) => name === "disable"
    )
  );
}
function findConfigurerCall(call) {
  if (!call) return void 0;
  if (call.expr.kind !== "call") return findConfigurerCall(call.owner.definingExpression?.parent);
  return Object.hasOwn(LOGIN_CONFIGURERS, call.name) ? call : findConfigurerCall(call.receiver);
}
var extractPath2 = (node) => [node, ...node?.args ?? []].flatMap((candidate) => evaluateConfiguredStrings(candidate)).find((text) => text.startsWith("/"));
function declareRoute(builder, bean, route) {
  for (const application of findOwningApplications(bean))
    builder.addRoute({ ...route, router: ensureRouter(bean.file.program, builder, application) });
}
function declareConfigurerRoutes(builder, filterChain, credentialChecks) {
  const calls = filterChain.findCalls();
  const routeHandlers = /* @__PURE__ */ new Set();
  for (const callSite of calls.filter((call) => findConfigurerCall(call) === call && !isDisabled(call))) {
    const { method, path, pathSetters } = LOGIN_CONFIGURERS[callSite.name];
    const configurerCalls = calls.filter((call) => findConfigurerCall(call)?.expr === callSite.expr);
    const configuredPaths = pathSetters.flatMap(
      (name) => extractPath2(configurerCalls.find((call) => call.name === name)?.getArgument(0)) ?? []
    );
    const handlers = configurerCalls.flatMap(
      (call) => HANDLER_SETTER_PATTERN.test(call.name) ? call.args : []
    );
    for (const { expr } of handlers) routeHandlers.add(expr);
    declareRoute(builder, filterChain, {
      method,
      path: configuredPaths[0] ?? path,
      location: callSite,
      title: callSite.name,
      handler: void 0,
      callees: [handlers.map(getArgumentCallbacks), callSite.name === "formLogin" ? credentialChecks : []]
    });
  }
  return routeHandlers;
}
function declareLoginFilters(project, builder) {
  const routeMethods = /* @__PURE__ */ new Set();
  for (const receiverClass of findSubtypes(project, LOGIN_FILTER_TYPES).filter(isConcrete)) {
    const findSetterCalls = (...setters) => project.findCalls(setters, project.findCandidateFiles(receiverClass.name)).filter(
      ({ owner, receiver }) => owner.isWithin(receiverClass) || receiver?.findClasses().includes(receiverClass)
    );
    const pathSetterCalls = findSetterCalls(
      "setFilterProcessesUrl",
      "setRequiresAuthenticationRequestMatcher"
    );
    const handlers = findSetterCalls(
      "setAuthenticationSuccessHandler",
      "setAuthenticationFailureHandler"
    ).flatMap(({ args }) => args.map(getArgumentCallbacks));
    const constructorArguments = [
      ...receiverClass.getChildrenByName("constructor").flatMap((constructorMethod) => constructorMethod.findCalls()),
      ...project.findCalls(receiverClass.name)
    ].flatMap(({ args }) => args.slice(0, 1).flatMap((arg) => [arg, ...arg.findDefinitions()]));
    const [configuredPath] = [
      ...pathSetterCalls.map((call) => call.getArgument(0)),
      ...constructorArguments
    ].flatMap((node) => extractPath2(node) ?? []);
    const isDefaultLoginFilter = receiverClass.baseTypes[0]?.name === LOGIN_FILTER_TYPES[0] && pathSetterCalls.length === 0;
    const path = configuredPath ?? (isDefaultLoginFilter ? "/login" : void 0);
    const authenticationMethods = findMethodsByName(receiverClass, ...AUTHENTICATION_METHOD_NAMES);
    if (!path || path.includes("*") || findMethodsByName(receiverClass, "requiresAuthentication").length > 0) {
      addBeanMiddleware(builder, receiverClass, handlers);
      continue;
    }
    for (const method of authenticationMethods) routeMethods.add(method);
    declareRoute(builder, receiverClass, {
      method: "POST",
      path,
      handler: authenticationMethods[0] ?? receiverClass,
      receiverClass,
      callees: [authenticationMethods, handlers]
    });
  }
  return routeMethods;
}

// src/frameworks/java/security/spring-security.ts
var OAUTH_TOKEN_PATH = "/oauth/token";
var CHAIN_BUILDER_TYPES = ["HttpSecurity", "ServerHttpSecurity", "WebSecurity", "WebSecurityCustomizer"];
var COMPONENT_SETTER_PATTERN = /^(addFilter\w*|\w+Handler|authenticationEntryPoint|access|(a|setA)ccessDecisionManager|setSecurityMetadataSource|securityContextRepository|authenticationManager|rememberMeServices|jwtAuthenticationConverter)$/;
var LOGIN_BEAN_TYPE_PATTERN = /(PasswordEncoder|AuthenticationProvider|UserDetailsService|UserDetailsManager)$/;
var CHAIN_BEAN_TYPE_PATTERN = /(JwtDecoder|JwtAuthenticationConverter|GrantedAuthoritiesMapper|RoleHierarchy)$/;
var AUTHENTICATOR_TYPES = [
  "UserDetailsService",
  "ReactiveUserDetailsService",
  "AuthenticationProvider",
  "DaoAuthenticationProvider",
  "UserDetailsChecker",
  "PasswordEncoder"
];
var CREDENTIAL_CHECK_METHODS = [
  "loadUserByUsername",
  "findByUsername",
  "authenticate",
  "supports",
  "check",
  "matches",
  "additionalAuthenticationChecks"
];
var USER_DETAILS_METHODS = [
  "getPassword",
  "isEnabled",
  "isAccountNonExpired",
  "isAccountNonLocked",
  "isCredentialsNonExpired"
];
function createChainPredicate(chain) {
  const isChainMatcher = ({ name, parent }) => /^(securityMatcher|antMatcher|mvcMatcher)$/.test(name) && parent?.expr.kind !== "call";
  const matcherArguments = chain.findCalls().filter(isChainMatcher).flatMap(({ args }) => args);
  if (matcherArguments.length === 0 || matcherArguments.some((node) => evaluateStringLists([node]).length === 0))
    return void 0;
  const matchesPath = createAntMatcher(evaluateStringLists(matcherArguments));
  return ({ path }) => matchesPath(path);
}
var isFeatureEnabled = (chain, feature) => chain.findCalls().some((call) => call.name === feature && !isDisabled(call));
function findCredentialChecks(project, loginMethod) {
  const firstPartyChecks = [
    ...project.findReferences("AuthenticationManagerBuilder").map(({ owner }) => owner),
    ...findSubtypes(project, AUTHENTICATOR_TYPES).flatMap(
      (type) => findMethodsByName(type, ...CREDENTIAL_CHECK_METHODS)
    ),
    ...findSubtypes(project, ["UserDetails"]).flatMap(
      (type) => findMethodsByName(type, ...USER_DETAILS_METHODS)
    )
  ];
  return [
    ...findBeansByType(project, LOGIN_BEAN_TYPE_PATTERN, loginMethod),
    ...firstPartyChecks.filter((candidate) => isInSameApplication(candidate, loginMethod))
  ];
}
function declareLogin(project, builder, chains) {
  const loginMethods = deduplicate([
    ...project.findCalls(["authenticate", "attemptAuthentication"]).filter(({ callee }) => callee.findDeclarations().length === 0).map(({ owner }) => owner),
    ...chains.filter((chain) => isFeatureEnabled(chain, "httpBasic"))
  ]);
  for (const loginMethod of loginMethods)
    builder.addEdge(loginMethod, findCredentialChecks(project, loginMethod));
  for (const chain of chains.filter((candidate) => isFeatureEnabled(candidate, "rememberMe")))
    builder.addEdge(
      chain,
      findCredentialChecks(project, chain).filter(({ name }) => name === "loadUserByUsername"),
      { isGuessed: true }
    );
  for (const server of findAnnotatedSymbols(project, ["EnableAuthorizationServer"])) {
    const callees = [findCredentialChecks(project, server), getClassCallbacks(server)];
    const pathMappingCall = server.findCalls().find(
      (call) => call.name === "pathMapping" && call.getArgument(0)?.evaluateString() === OAUTH_TOKEN_PATH
    );
    declareRoute(builder, server, {
      method: "POST",
      path: pathMappingCall?.getArgument(1)?.evaluateString() ?? OAUTH_TOKEN_PATH,
      handler: server,
      callees
    });
  }
}
var hasPermissionExpression = (symbol) => !!symbol?.decorators.some(
  (decorator) => decorator.getArgument(0)?.evaluateString()?.includes("hasPermission")
);
var springSecurityPlugin = {
  name: "Spring Security",
  language: "java",
  enabledByImports: ["org.springframework.security"],
  collectEntries(project, builder) {
    const candidates2 = project.findReferences(CHAIN_BUILDER_TYPES).flatMap(({ role, owner }) => role === "type" ? owner : []);
    const chains = deduplicate(candidates2).filter(
      (method) => method.findDecorator("Bean") || method.name === "configure"
    );
    const loginFilterMethods = declareLoginFilters(project, builder);
    for (const chain of chains) {
      const routeHandlers = declareConfigurerRoutes(builder, chain, findCredentialChecks(project, chain));
      const componentArguments = chain.findCalls().flatMap((call) => COMPONENT_SETTER_PATTERN.test(call.name) && call.getArgument(0) || []);
      const componentCallbacks = componentArguments.filter(({ expr }) => !routeHandlers.has(expr)).flatMap(resolveInstanceClasses).flatMap(getClassCallbacks);
      addBeanMiddleware(
        builder,
        chain,
        [
          chain,
          findBeansByType(project, CHAIN_BEAN_TYPE_PATTERN, chain),
          componentCallbacks.filter((candidate) => !loginFilterMethods.has(candidate))
        ],
        { matchesRoute: createChainPredicate(chain) }
      );
    }
    declareLogin(project, builder, chains);
    for (const type of findSubtypes(project, ["ResourceServerTokenServices", "OpaqueTokenIntrospector"]))
      addBeanMiddleware(builder, type, getClassCallbacks(type));
    for (const type of findSubtypes(project, ["PermissionEvaluator"])) {
      addBeanMiddleware(builder, type, getClassCallbacks(type), {
        matchesRoute: ({ handler, receiverClass }) => hasPermissionExpression(handler) || hasPermissionExpression(receiverClass)
      });
    }
  }
};

// src/frameworks/java/plugins.ts
var JAVA_PLUGINS = [
  aspectsPlugin,
  beansPlugin,
  brokerClientsPlugin,
  messageBrokersPlugin,
  dynamicTemplatesPlugin,
  javaCallbacksPlugin,
  dubboPlugin,
  rpcEndpointsPlugin,
  applicationEventsPlugin,
  feignPlugin,
  gatewayPlugin,
  genericBasesPlugin,
  jacksonPlugin,
  jaxRsPlugin,
  scheduledJobsPlugin,
  jpaPlugin,
  kafkaPlugin,
  javaLibraryPlugin,
  serviceProvidersPlugin,
  mapstructPlugin,
  mybatisPlugin,
  rabbitmqPlugin,
  rocketmqPlugin,
  routerFunctionsPlugin,
  saTokenPlugin,
  servletsPlugin,
  shiroPlugin,
  springAdvicePlugin,
  springMvcPlugin,
  springPropertiesPlugin,
  springSecurityPlugin,
  springWebConfigPlugin,
  javaStartupPlugin,
  beanValidationPlugin,
  springReferencesPlugin,
  jacksonReferencesPlugin,
  lombokReferencesPlugin,
  persistenceReferencesPlugin
];

// src/frameworks/node/application/commands.ts
import { posix as posix9 } from "node:path";

// src/frameworks/node/application/search-scope.ts
function getSearchScope(project, modules) {
  const scopeCache = getScopeCache(project);
  const key = modules.join();
  return scopeCache.get(key) ?? scopeCache.set(key, createSearchScope(project, modules)).get(key);
}
var getScopeCache = memoize(() => /* @__PURE__ */ new Map());
function createSearchScope(project, modules) {
  const { packages, snapshot } = project.program;
  const importingPackages = new Set(
    findImportingFiles(project, modules).map(({ path }) => packages.getPackage(path))
  );
  if (importingPackages.size === 0) return () => false;
  const derivedSymbols = findImportReferences(project, modules).flatMap(
    ({ owner, role }) => role === "type" ? [] : owner.enclosingDeclaration
  );
  const names = deduplicate(
    derivedSymbols.flatMap((symbol) => [symbol, ...findDerivedSymbols(symbol)]).filter(isExported2).map(({ name }) => name)
  );
  const referencingPaths = new Set(names.flatMap((name) => snapshot.findCandidateFiles(name)));
  const isDependentPackage = memoize(
    ({ manifestText }) => [...importingPackages].some(({ name }) => manifestText.includes(`"${name}":`))
  );
  return (path) => project.isLanguageFile(path) && (importingPackages.has(packages.getPackage(path)) || referencingPaths.has(path) && isDependentPackage(packages.getPackage(path)));
}
function findDerivedSymbols({ file, name }) {
  return name ? file.findOccurrences(name).flatMap(({ role, owner }) => role === "value" ? owner.enclosingDeclaration : []) : [];
}
function isExported2({ file, name }) {
  return name !== "default" && file.facts.exports.some(({ local }) => local === name);
}
function isSpecifierInModule(specifier, module) {
  return matchesOrigin(specifier.replace(/^node:/, ""), module);
}
function findImportingFiles(project, modules) {
  const findEmitterFiles = () => [["EventEmitter"], ["Emitter"], ["require", "emit"]].flatMap((identifiers) => project.findCandidateFiles("events", ...identifiers)).filter((file) => collectSpecifiers(file).some((specifier) => isSpecifierInModule(specifier, "events")));
  return deduplicate(
    modules.flatMap((module) => module === "events" ? findEmitterFiles() : project.findImporters(module))
  );
}
function findImportReferences(project, modules) {
  const isTargetModule = (specifier) => modules.some((module) => isSpecifierInModule(specifier, module));
  return findImportingFiles(project, modules).flatMap(
    (file) => file.facts.imports.flatMap(
      ({ from: specifier, local }) => isTargetModule(specifier) ? file.findOccurrences(local) : []
    )
  );
}
function createCallFinder(project, modules) {
  const isInScope = getSearchScope(project, modules);
  return (...names) => names.flatMap((name) => project.findCalls(name, project.program.findCandidateFiles([name], isInScope)));
}
function findLibraryCalls(project, modules, origin) {
  return findImportReferences(project, modules).flatMap((site) => site.parentCall ?? site.parentMemberAccess?.parentCall ?? []).filter((call) => call.hasExternalOrigin(origin));
}
function expandCallsWithOrigin(call, origin) {
  const { receiver } = call;
  if (!receiver) return [];
  if (receiver.hasExternalOrigin(origin)) return call.expandBindings();
  const hasUnknownReceiver = receiver.evaluateValues().some((value) => value.kind === "unknown");
  return hasUnknownReceiver ? call.expandBindings().filter((expansion) => expansion.receiver.hasExternalOrigin(origin)) : [];
}
function getPrecedingCalls(call, depth = 0) {
  const previousCall = depth < MAX_METHOD_CHAIN_LENGTH ? call.receiver?.findDefinitions().find(({ expr }) => expr.kind === "call") : void 0;
  return previousCall ? [previousCall, ...getPrecedingCalls(previousCall, depth + 1)] : [];
}
function formatValue(node) {
  return node ? node.evaluateString() ?? findClassName(node) ?? `{${findEnvVariableName(node) ?? node.name}}` : "";
}
function findEnvVariableName(node) {
  const value = node.findDeclarations()[0]?.value;
  const name = value?.receiver?.name === "env" && value.args.length === 0 ? value.name : value?.getArgument(0)?.evaluateString();
  return name && /^[A-Z][A-Z\d_]+$/.test(name) ? name : void 0;
}
function findClassName({ expr, name, receiver }) {
  if (expr.kind !== "member" || name !== "name") return void 0;
  return receiver.findDeclarations().find(({ isClass }) => isClass)?.name;
}
function formatValues(node) {
  return node ? node.evaluateItems().map(formatValue) : [];
}

// src/frameworks/node/application/commands.ts
var COMMANDER_ORIGIN_PATTERN = /^(commander|@commander-js\/extra-typings|cac)\b/;
var INHERITED_CONFIG_METHODS = ["hook", "option", "requiredOption", "addOption", "argument", "addArgument"];
function parseCommandName(usage) {
  return usage.replace(/\s*[<[].*|^(\$0|\*)$/, "");
}
function formatCommandTrigger(project, site, names) {
  return names.filter(Boolean).join(" ") || project.program.packages.getPackage(site.owner.file.path).name;
}
var commanderPlugin = {
  name: "Commander",
  language: "js",
  enabledByImports: ["commander", "@commander-js/extra-typings", "cac"],
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, this.enabledByImports);
    const findCommanderCalls = (name) => findCalls(name).flatMap((call) => expandCallsWithOrigin(call, COMMANDER_ORIGIN_PATTERN));
    const [addCommandCalls, configCalls] = [
      findCommanderCalls("addCommand"),
      INHERITED_CONFIG_METHODS.flatMap(findCommanderCalls)
    ];
    const findCommandRoot = (call) => [call, ...getPrecedingCalls(call)].find(isCommandCreation)?.expr;
    const collectBuilderCalls = (call, depth = 0) => {
      const chain = getPrecedingCalls(call);
      const rootExpr = chain.at(-1)?.expr;
      const addCommandCall = addCommandCalls.find(
        ({ args }) => args[0]?.findDefinitions().some((child) => findCommandRoot(child) === rootExpr)
      );
      return addCommandCall && depth < MAX_NESTING_DEPTH ? [...chain, ...collectBuilderCalls(addCommandCall, depth + 1)] : chain;
    };
    for (const site of findCommanderCalls("action")) {
      const builderCalls = collectBuilderCalls(site);
      const names = builderCalls.filter((call) => isCommandCreation(call) || call.name === "name").map((call) => parseCommandName(formatValue(call.getArgument(0))));
      const ownCalls = builderCalls.slice(0, builderCalls.findIndex(isCommandCreation) + 1 || void 0);
      const inheritedCalls = configCalls.filter(
        (call) => builderCalls.some(({ expr }) => expr === findCommandRoot(call)) || !findCommandRoot(call)
      );
      builder.addEntry({
        kind: "cli",
        trigger: formatCommandTrigger(project, site, names.reverse()),
        title: ownCalls.find(({ name }) => name === "description")?.getArgument(0)?.evaluateString(),
        handler: site.getArgument(0),
        callees: [...ownCalls, ...inheritedCalls].map(({ args }) => args),
        site
      });
    }
  }
};
function isCommandCreation({ name }) {
  return /^(command|Command|createCommand)$/.test(name);
}
var yargsPlugin = {
  name: "yargs",
  language: "js",
  enabledByImports: ["yargs"],
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, ["yargs"]);
    const hasYargsReceiver = ({ receiver }) => !!receiver && (receiver.hasExternalOrigin("yargs") || receiver.name === "yargs");
    const middleware = findCalls("middleware", "check").filter(hasYargsReceiver).map(({ args }) => args);
    const commands = findCalls("command").filter(hasYargsReceiver).flatMap((call) => call.expandBindings());
    for (const site of commands) {
      const parentCommands = commands.filter(
        (candidate) => candidate.args[2]?.findFunctions().some((builderFunction) => site.owner.isWithin(builderFunction))
      );
      const parentNames = parentCommands.map(
        (candidate) => parseCommandName(formatValues(candidate.getArgument(0))[0] ?? "")
      );
      const modules = site.args.length === 1 ? site.getArgument(0).evaluateItems() : [];
      for (const module of modules)
        addCommand(project, builder, site, parentNames, (name) => getModuleProperty(module, name), middleware);
      const getPositionalArgument = (name) => site.getArgument(["command", "describe", "builder", "handler"].indexOf(name));
      if (modules.length === 0)
        addCommand(project, builder, site, parentNames, getPositionalArgument, middleware);
    }
    for (const site of findCalls("commandDir")) {
      const directory = posix9.join(posix9.dirname(site.owner.file.path), formatValue(site.getArgument(0)));
      for (const file of project.findLanguageFiles((path) => posix9.dirname(path) === directory)) {
        const getProperty = (name) => project.resolveExport(file, name).map((symbol) => symbol.value ?? symbol)[0];
        addCommand(project, builder, site, [], getProperty, middleware);
      }
    }
  }
};
function getModuleProperty(module, name) {
  return module.evaluateField(name) ?? module.createChild({ kind: "member", operand: module.expr, name });
}
function addCommand(project, builder, site, parentNames, getProperty, middleware) {
  const [usage, description, handler] = ["command", "describe", "handler"].map(getProperty);
  if (!handler || !(usage instanceof ExprNode)) return;
  const trigger = formatCommandTrigger(project, site, [
    ...parentNames,
    parseCommandName(formatValues(usage)[0] ?? "")
  ]);
  const title = description instanceof ExprNode ? description.evaluateString() : void 0;
  builder.addEntry({
    kind: "cli",
    trigger,
    title,
    handler,
    site,
    callees: [getProperty("builder"), middleware]
  });
}

// src/frameworks/node/application/dsh.ts
var dshPlugin = {
  name: "DeepSeek Harness",
  language: "js",
  collectEntries(project, builder) {
    if (project.program.snapshot.findCandidateFiles("deepseek").length === 0) return;
    const addEntries = (kind, triggerPrefix, handlerKey, site) => {
      for (const definition of findDefinitionObjects(site)) {
        const [handler, name] = [definition.evaluateField(handlerKey), definition.evaluateField("name")];
        if (!handler || !name) continue;
        const title = definition.evaluateField("description")?.evaluateString()?.split(/\.\s|。|\n/)[0];
        const names = isParameter(name) ? name.expandBindings() : [name];
        for (const nameNode of names)
          builder.addEntry({
            kind,
            trigger: triggerPrefix + formatValue(nameNode),
            title,
            handler,
            callees: definition,
            site
          });
      }
    };
    for (const site of findRegisterCalls(project, "commands", "handler"))
      addEntries("cli", "/", "handler", site);
    const tools = [...project.findCalls("defineTool"), ...findRegisterCalls(project, "tools", "execute")];
    for (const site of tools) addEntries("rpc", "tool ", "execute", site);
    for (const site of findRegisterCalls(project, "webServer", "handler")) {
      for (const route of findDefinitionObjects(site)) {
        const path = formatValue(route.evaluateField("path")) + (route.evaluateField("kind")?.evaluateString() === "prefix" ? "/*" : "");
        if (path)
          builder.addRoute({
            router: "dsh",
            method: "ANY",
            path,
            handler: route.evaluateField("handler"),
            site
          });
      }
    }
  }
};
function isParameter(node) {
  return resolveReference(node).some((target) => "local" in target && target.local.param);
}
function findRegisterCalls(project, service, handlerKey) {
  return project.findCalls("register", project.findCandidateFiles(service, "register", handlerKey)).filter(({ receiver }) => receiver?.name === service);
}
function findDefinitionObjects(site) {
  const resolveObjects = (node, depth) => {
    if (node.expr.kind === "object") return [node];
    return node.name === "defineTool" || depth > MAX_FORWARDING_DEPTH ? [] : findDirectDefinitions(node).flatMap((source) => resolveObjects(source, depth + 1));
  };
  return site.args.slice(0, 1).flatMap((arg) => resolveObjects(arg, 0));
}

// src/frameworks/node/application/exports.ts
import { posix as posix10 } from "node:path";
var LIBRARY_MANIFEST_KEYS = ["exports", "module", "types", "typings", "files"];
var libraryExportsPlugin = {
  name: "library exports",
  language: "js",
  getSymbolEntries: findExportEntries
};
function findExportEntries(symbol, project) {
  const isMember2 = symbol.parent?.kind === "class" && !symbol.hasModifier("private") && !symbol.hasModifier("constructor");
  const declaration = isMember2 ? symbol.parent : symbol;
  if (!declaration.isTopLevel || !symbol.name || !symbol.file.isCode) return [];
  const { directory } = project.program.packages.getPackage(symbol.file.path);
  const manifest = project.program.getFile(posix10.join(directory, NPM_MANIFEST));
  const manifestFields = manifest ? getManifestFields(manifest) : /* @__PURE__ */ new Map();
  const name = manifestFields.get("name")?.evaluateString();
  const isLibrary = LIBRARY_MANIFEST_KEYS.some((key) => manifestFields.has(key));
  if (!name || !isLibrary && !manifestFields.has("main")) return [];
  const isFallback = !isLibrary || manifestFields.get("private")?.evaluateString() === "true" || declaration.kind === "type";
  const subpaths = [...manifestFields.get("exports")?.evaluateFields().keys() ?? []].filter(
    (key) => /^\.\/[^*]*$/.test(key)
  );
  for (const specifier of [name, ...subpaths.map((subpath) => name + subpath.slice(1))]) {
    const file = project.resolveImport(specifier, manifest);
    const exportName = file?.isCode ? findExportName(project, file, declaration) : void 0;
    if (exportName)
      return [
        {
          kind: "export",
          trigger: `${specifier} ${exportName}${isMember2 ? `.${symbol.name}` : ""}`,
          isFallback
        }
      ];
  }
  return [];
}
var getManifestFields = memoize(
  ({ module }) => module.value?.evaluateFields() ?? /* @__PURE__ */ new Map()
);
function findExportName(project, file, symbol) {
  const directNames = symbol.file.facts.exports.flatMap(
    ({ name, local }) => local === symbol.name ? name : []
  );
  const aliases = file.facts.exports.flatMap(
    ({ name, local }) => local === symbol.name || directNames.includes(local) ? name : []
  );
  const exportName = [...directNames, ...aliases, symbol.name].find(
    (name) => project.resolveExport(file, name).includes(symbol)
  );
  return exportName === "default" || exportName === "=" ? symbol.name : exportName;
}

// src/frameworks/node/application/package-scripts.ts
import { posix as posix11 } from "node:path";
var RUNNER_COMMAND_PATTERN = /\b(?:node|nodemon|tsx|ts-node(?:-dev|-esm)?|babel-node|bun|deno|vite-node|pm2|fastify)\s[^&|;]*/g;
var START_SCRIPT_PATTERN = /^(start|dev|serve)\b/;
function createStartupEntry(file) {
  return { kind: "cli", trigger: `start ${file.path}`, handler: file.module, isFallback: true };
}
var packageScriptsPlugin = {
  name: "package.json",
  language: "js",
  collectEntries(project, builder) {
    const manifests = ["bin", "start", "dev", "serve", "node", "tsx"].flatMap(
      (keyword) => project.program.findCandidateFiles([keyword], (path) => posix11.basename(path) === NPM_MANIFEST)
    );
    for (const manifest of /* @__PURE__ */ new Set([...manifests, ...project.findFilesByPath(/^package\.json$/)])) {
      addPrograms(
        project,
        builder,
        manifest,
        manifest.module.value?.evaluateFields() ?? /* @__PURE__ */ new Map()
      );
    }
  }
};
function addPrograms(project, builder, manifest, manifestFields) {
  const resolveScript = (path) => {
    const file = path && !path.startsWith("-") ? project.resolveImport(`./${path}`, manifest) : void 0;
    return file?.isCode ? [file] : [];
  };
  const addCliEntry = (trigger, { module }) => builder.addEntry({ kind: "cli", trigger, handler: module, isFallback: true });
  const bin = manifestFields.get("bin");
  const programs = bin?.evaluateString() ? [[posix11.basename(manifestFields.get("name")?.evaluateString() ?? ""), bin]] : bin?.evaluateFields() ?? [];
  for (const [name, path] of programs)
    for (const file of resolveScript(path.evaluateString())) addCliEntry(name, file);
  const visitedFiles = /* @__PURE__ */ new Set();
  for (const [name, command] of manifestFields.get("scripts")?.evaluateFields() ?? []) {
    for (const invocation of command.evaluateString()?.match(RUNNER_COMMAND_PATTERN) ?? []) {
      const [file] = invocation.split(/[\s'"]+/).slice(1).filter((token) => /[./]/.test(token) || START_SCRIPT_PATTERN.test(name)).flatMap(resolveScript).slice(-1);
      if (!file || visitedFiles.has(file)) continue;
      visitedFiles.add(file);
      if (START_SCRIPT_PATTERN.test(name)) builder.addEntry(createStartupEntry(file));
      else addCliEntry(`npm run ${name}`, file);
    }
  }
  const [mainFile] = manifestFields.has("exports") ? [] : resolveScript(manifestFields.get("main")?.evaluateString());
  if (mainFile && mainFile.facts.exports.length === 0) builder.addEntry(createStartupEntry(mainFile));
}

// src/frameworks/node/http/controllers.ts
import { posix as posix13 } from "node:path";

// src/frameworks/node/application/library-callbacks.ts
function getCallableMembers(symbol) {
  const methods = findAllMembers(symbol).filter((member) => member.kind === "function");
  return [
    symbol,
    ...methods.filter((method) => !method.hasModifier("private") && !method.hasModifier("constructor"))
  ];
}

// src/frameworks/node/routing/path-patterns.ts
import { posix as posix12 } from "node:path";
var WILDCARD_SEGMENT_PATTERN = /^(?:\{?\*\w*\}?|\(\.\*\)|:\w+(?:\*|\(\.\*\)|\{\.[*+]\}))$/;
function joinAllPaths(...parts) {
  return parts.reduce((path, segment) => joinPaths(path, segment), "");
}
function matchesRoutePattern(pattern, route) {
  const patternSegments = pattern.replace("{/", "/{").split("/").filter(Boolean);
  const routeSegments = route.split("/").filter(Boolean);
  for (const [index, segment] of patternSegments.entries()) {
    if (WILDCARD_SEGMENT_PATTERN.test(segment)) return true;
    if (index >= routeSegments.length) return segment.endsWith("?");
    const prefix = /^(.+?)(?:\*|\(\.\*\))$/.exec(segment)?.[1];
    if (prefix) return routeSegments[index].startsWith(prefix);
    if (segment !== routeSegments[index] && !/^[:{]/.test(segment)) return false;
  }
  return patternSegments.length === routeSegments.length;
}
var EXAMPLE_ENV_FILES = [".env.example", ".env.sample", ".env.template", ".env.defaults"];
function substituteEnvVariables(path, { program, path: sourcePath }) {
  return path.replace(/\{([A-Z][A-Z\d_]+)\}/g, (placeholder, name) => {
    const files = program.getFiles(
      EXAMPLE_ENV_FILES.map((file) => posix12.join(program.packages.getPackage(sourcePath).directory, file))
    );
    const value = files.flatMap(({ module }) => module.getChildrenByName(name))[0]?.value?.evaluateString();
    return value && /^[\w/.-]+$/.test(value) ? value : placeholder;
  });
}

// src/frameworks/node/http/controllers.ts
var MODULES = [
  "routing-controllers",
  "inversify-express-utils",
  "tsoa",
  "@tsoa/runtime",
  "awilix-express",
  "awilix-koa",
  "@overnightjs/core",
  "@decorators/express"
];
var CONTROLLER_DECORATORS = ["JsonController", "Controller", "controller", "Route", "route"];
var SERVER_FACTORIES = ["createExpressServer", "useExpressServer", "createKoaServer", "useKoaServer"];
var HTTP_METHOD_PATTERN = new RegExp(`^(?:http)?${createHttpMethodGroup({ add: ["all"] })}$`, "i");
var MIDDLEWARE_DECORATOR_PATTERN = /^(Use|before$|after$)|Middleware/;
var CHECKER_OPTION_BY_DECORATOR = /* @__PURE__ */ new Map([
  ["Authorized", "authorizationChecker"],
  ["CurrentUser", "currentUserChecker"]
]);
function getControllerRouterKey({ program, path }) {
  return `controllers of ${program.packages.getPackage(path).directory}`;
}
var controllersPlugin = {
  name: "Decorated controllers",
  language: "js",
  enabledByImports: MODULES,
  collectEntries(project, builder) {
    const files = project.findImporters(...MODULES);
    const options = [
      ...project.findCalls(SERVER_FACTORIES, files).map(({ args }) => args.at(-1)),
      ...project.findCalls("InversifyExpressServer", files).map((call) => call.getArgument(2))
    ].filter((node) => node !== void 0);
    for (const { symbol, decorator } of project.findDecoratedSymbols(CONTROLLER_DECORATORS, files)) {
      const packageOptions = options.filter(
        ({ owner }) => getControllerRouterKey(owner.file) === getControllerRouterKey(symbol.file)
      );
      if (symbol.isClass)
        addRoutes(project, builder, decorator, packageOptions.length > 0 ? packageOptions : options);
    }
    for (const { symbol } of project.findDecoratedSymbols(["Middleware", "Interceptor"], files))
      if (symbol.isClass)
        builder.addMiddleware({
          router: getControllerRouterKey(symbol.file),
          callees: getCallableMembers(symbol)
        });
  }
};
function addRoutes(project, builder, decorator, options) {
  const { owner: controller } = decorator;
  const getOption = (name) => options.flatMap((optionsObject) => optionsObject.evaluateField(name) ?? [])[0];
  const isTsoa = decorator.name === "Route";
  const prefix = getOption("routePrefix") ?? getOption("rootPath") ?? (isTsoa ? findTsoaBasePath(controller.file) : void 0);
  const getDecoratorCallees = (node) => [
    node,
    MIDDLEWARE_DECORATOR_PATTERN.test(node.name) ? node.args.flatMap((arg) => arg.findClasses()).map(getCallableMembers) : [],
    CHECKER_OPTION_BY_DECORATOR.has(node.name) ? getOption(CHECKER_OPTION_BY_DECORATOR.get(node.name)) : [],
    node.name === "Security" ? ["expressAuthentication", "koaAuthentication"].map((name) => project.findTopLevelSymbols(name)) : []
  ];
  for (const handler of findAllMembers(controller)) {
    for (const site of handler.decorators.filter(({ name }) => HTTP_METHOD_PATTERN.test(name))) {
      const methodPath = formatValue((handler.findDecorator("route") ?? site).getArgument(0));
      const routePath = joinAllPaths(formatValue(decorator.getArgument(0)), methodPath);
      builder.addRoute({
        router: getControllerRouterKey(controller.file),
        method: HTTP_METHOD_PATTERN.exec(site.name)[1].replace(/^all$/i, "ANY"),
        path: substituteEnvVariables(
          joinAllPaths(formatValue(prefix), isTsoa ? routePath.replace(/\{(\w+)\}/g, ":$1") : routePath),
          controller.file
        ),
        handler,
        callees: collectDecorators(controller, handler).map(getDecoratorCallees),
        receiverClass: controller,
        site
      });
    }
  }
}
function collectDecorators(controller, handler) {
  return [controller, handler, ...handler.parameters].flatMap(({ decorators }) => decorators);
}
function findTsoaBasePath({ program, path }) {
  const configFile = program.getFile(posix13.join(program.packages.getPackage(path).directory, "tsoa.json"));
  return configFile?.module.value?.evaluateField("routes")?.evaluateField("basePath");
}

// src/frameworks/node/routing/middleware-mounts.ts
import { posix as posix14 } from "node:path";

// src/frameworks/node/routing/route-arguments.ts
var ERROR_HANDLER_ARITY = 4;
function splitPathArgument(args, isRequired = false) {
  const items = args[0]?.evaluateItems() ?? [];
  const isPath = isRequired || items.length > 0 && items.every((item) => isPathLike(item, args.length > 1));
  return [isPath ? items.map(formatValue) : void 0, args.slice(isPath ? 1 : 0).flatMap(flattenHandlers)];
}
function flattenHandlers(arg) {
  const items = arg.evaluateItems();
  const isFactoryCall = arg.expr.kind === "call" && items[0] !== arg && arg.callee.findFunctions().length > 0;
  return isFactoryCall ? [arg, ...items] : items;
}
function isPathLike(node, hasFollowingArgs) {
  if (node.expr.kind === "call") return hasFollowingArgs && node.evaluateString()?.startsWith("/") === true;
  return node.evaluateString() !== void 0 || hasFollowingArgs && /(prefix|path|url|base|root)$/i.test(node.name) && node.findFunctions().length === 0;
}
function getArity(node) {
  const isWrapped = node.findDefinitions().some(({ expr }) => expr.kind === "call");
  const parameterCount = node.findFunctions()[0]?.parameters.length;
  return isWrapped && parameterCount !== ERROR_HANDLER_ARITY ? void 0 : parameterCount;
}
function canCallNext(node) {
  return node.findFunctions().some((symbol) => {
    const nextParameterName = symbol.parameters[2]?.name ?? "";
    return symbol.file.findOccurrences(nextParameterName).some((site) => site.owner.isWithin(symbol) && !site.parentCall?.getArgument(0));
  });
}
function createSymbolNode(handler) {
  return new ExprNode({ kind: "symbol", index: handler.index }, handler, "value", handler.line);
}

// src/frameworks/node/http/passport.ts
var MODULES2 = ["passport", "koa-passport", "@fastify/passport", "@nestjs/passport"];
var PASSPORT_ORIGIN_PATTERN = /^(koa-|@fastify\/|@nestjs\/)?passport(?![\w-])/;
var NEST_GUARD_ORIGIN_PATTERN = /^@nestjs\/passport\.AuthGuard\(\)$/;
var AUTH_METHODS = ["authenticate", "authorize", "session"];
var AUTH_CALL_ORIGIN_PATTERN = /\.(authenticate|authorize|session)(\.bind\(\))?\(\)$/;
var ROUTER_METHOD_PATTERN = new RegExp(
  `^${createHttpMethodGroup({ add: ["use", "all"], omit: ["head", "options"] })}$`
);
var [SERIALIZE_USER_KEY, DESERIALIZE_USER_KEY] = ["serializeUser", "deserializeUser"];
var passportPlugin = {
  name: "Passport",
  language: "js",
  enabledByImports: MODULES2,
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES2);
    for (const call of [
      ...findCalls(...AUTH_METHODS),
      ...findLibraryCalls(project, ["@nestjs/passport"], NEST_GUARD_ORIGIN_PATTERN)
    ]) {
      const isRouteArgument = ROUTER_METHOD_PATTERN.test(call.parent?.name ?? "") && !call.parentCall;
      if (!isRouteArgument) builder.addEdge(call.owner, resolveStrategies(project, call));
    }
    for (const call of findCalls("login", "logIn")) {
      if (/^(req|request|ctx)$/.test(call.receiver?.name ?? ""))
        builder.addEdge(call.owner, getStrategiesByName(project).get(SERIALIZE_USER_KEY));
    }
  }
};
function findInvokedStrategies(project, node) {
  if (getStrategiesByName(project).size === 0) return void 0;
  return node.findNodes("call").map(
    (call) => call.hasExternalOrigin(AUTH_CALL_ORIGIN_PATTERN) ? resolveStrategies(project, call) : void 0
  );
}
function resolveStrategies(project, call) {
  if (!call.hasExternalOrigin(PASSPORT_ORIGIN_PATTERN)) return void 0;
  const strategiesByName = getStrategiesByName(project);
  if (call.name === "session") return strategiesByName.get(DESERIALIZE_USER_KEY);
  const names = call.expandBindings().flatMap((expansion) => expansion.getArgument(0)?.evaluateItems() ?? []).flatMap((name) => name.evaluateStrings());
  const shouldCreateSession = call.name === "authenticate" && call.getArgument(1)?.evaluateField("session")?.evaluateString() !== "false";
  const strategyNames = names.length > 0 ? names : [...strategiesByName.keys()].filter((name) => !name.endsWith("erializeUser"));
  return [...strategyNames, ...shouldCreateSession ? [SERIALIZE_USER_KEY] : []].map(
    (name) => strategiesByName.get(name)
  );
}
var getStrategiesByName = memoize((project) => {
  const strategiesByName = /* @__PURE__ */ new Map();
  const findCalls = createCallFinder(project, MODULES2);
  for (const call of findCalls("use").flatMap(
    (useCall) => expandCallsWithOrigin(useCall, PASSPORT_ORIGIN_PATTERN)
  )) {
    const strategy = call.args.at(-1);
    const name = call.args.length > 1 ? call.getArgument(0).evaluateString() : inferStrategyName(strategy);
    if (strategy)
      addToGroup(strategiesByName, name ?? "", [strategy, strategy.findClasses().map(getCallableMembers)]);
  }
  for (const call of findCalls(SERIALIZE_USER_KEY, DESERIALIZE_USER_KEY))
    addToGroup(strategiesByName, call.name, call.args);
  for (const call of findCalls("PassportStrategy")) {
    addToGroup(
      strategiesByName,
      call.getArgument(1)?.evaluateString() ?? inferStrategyName(call.getArgument(0)) ?? "",
      getCallableMembers(call.owner)
    );
  }
  return strategiesByName;
});
function inferStrategyName(strategy) {
  const origin = strategy?.findExternalValues()[0]?.origin ?? "";
  const match = /passport-http\.(\w+)Strategy|passport-(?:http-)?(oauth2|[a-z]+)/.exec(origin);
  return match ? match[1]?.toLowerCase() ?? match[2] : void 0;
}

// src/frameworks/node/application/default-exports.ts
function getDefaultExports(project, file) {
  return ["default", "="].flatMap((name) => project.resolveExport(file, name));
}

// src/frameworks/node/injection/awilix.ts
var MODULES3 = ["awilix", "@fastify/awilix"];
var awilixPlugin = {
  name: "Awilix",
  language: "js",
  enabledByImports: MODULES3,
  collectEntries(project, builder) {
    for (const { name, target, isValue } of [...getResolversByName(project).values()].flat())
      if (isValue) linkCalls(project, builder, name, target.findDeclarations());
    for (const { name, factory } of [...getServicesByName(project).values()].flat())
      addService(project, builder, name, factory);
  }
};
function findInjectedCallees(project, node) {
  const { name, receiver } = node;
  const getFactories = (serviceName = "") => (getServicesByName(project).get(serviceName) ?? []).map(({ factory }) => factory);
  if (getServicesByName(project).size === 0 || node.callee.findDeclarations().some(({ kind }) => kind === "function"))
    return [];
  return [
    getFactories(receiver?.name).flatMap(getServiceMembers).filter((member) => member.name === name),
    getFactories(name).filter((factory) => getServiceMembers(factory).length === 0),
    findRegisteredValues(project, node).map((value) => value.findDeclarations())
  ];
}
var getServicesByName = memoize((project) => {
  if (!MODULES3.some((module) => project.isModuleImported(module))) return /* @__PURE__ */ new Map();
  const registeredServices = [...getResolversByName(project).values()].flat().flatMap(
    ({ name, target, isValue }) => isValue ? [] : resolveFactories(target).map((factory) => ({ name, factory }))
  );
  const loadedServices = findAutoloadedFiles(project).flatMap(
    (file) => getDefaultExports(project, file).flatMap(
      (defaultExport) => defaultExport.value ? resolveFactories(defaultExport.value) : defaultExport
    ).map((factory) => ({ name: deriveServiceName(file), factory }))
  );
  return groupBy([...registeredServices, ...loadedServices], ({ name }) => name);
});
function findRegisteredValues(project, { name }) {
  return (getResolversByName(project).get(name) ?? []).flatMap(
    ({ target, isValue }) => isValue ? target : []
  );
}
function resolveInvokedMethod(api, name) {
  const method = (api ? resolveFactories(api) : []).flatMap(getServiceMembers).find((member) => member.name === name?.evaluateString());
  return method && createSymbolNode(method);
}
var getResolversByName = memoize((project) => {
  const calls = project.findCalls(["asClass", "asFunction", "asValue"], project.findImporters(...MODULES3));
  const resolvers = calls.flatMap((call) => {
    let outermostCall = call;
    while (outermostCall.parentMemberAccess?.parentCall)
      outermostCall = outermostCall.parentMemberAccess.parentCall;
    const isProperty = !outermostCall.parent && outermostCall.owner.kind === "field";
    const name = (isProperty ? outermostCall.owner.name : outermostCall.key) ?? (outermostCall.parent?.name === "register" ? outermostCall.parent.getArgument(0)?.evaluateString() : void 0);
    const target = call.getArgument(0);
    return name && target ? [{ name, target, isValue: call.name === "asValue" }] : [];
  });
  return groupBy(resolvers, ({ name }) => name);
});
function resolveFactories(node) {
  const classes = node.findClasses();
  return classes.length > 0 ? classes : node.findFunctions();
}
function getServiceMembers(factory) {
  if (factory.isClass) return getCallableMembers(factory).slice(1);
  const ownMembers = factory.returnExpressions.flatMap((returnValue) => [
    ...[...returnValue.evaluateFields().values()].flatMap((field) => field.findFunctions()),
    ...returnValue.findClasses().flatMap(getServiceMembers)
  ]).filter((member) => member.name && !member.hasModifier("abstract") && member.parent.kind !== "type");
  const declaredMembers = (factory.type ? evaluateType(factory.type) : []).flatMap(
    (type) => type.kind === "instance" ? findAllMembers(type.classSymbol) : []
  );
  return [
    ...ownMembers,
    ...declaredMembers.filter(({ name }) => !ownMembers.some((member) => member.name === name)).flatMap(findImplementations)
  ];
}
function findImplementations({ name, parent, file }) {
  return file.program.findCandidateFiles([name, parent.name]).flatMap(({ symbols }) => symbols.filter((symbol) => symbol.name === name && symbol.kind === "function")).filter((member) => findImplementedInterfaces(member).includes(parent));
}
function addService(project, builder, name, factory) {
  const members = getServiceMembers(factory);
  if (members.length === 0) return linkCalls(project, builder, name, [factory]);
  const candidateFiles = project.findCandidateFiles(name);
  for (const member of members) {
    for (const { receiver, owner } of project.findReferences(member.name, candidateFiles))
      if (receiver?.name.replace(/^[_#]/, "") === name) builder.addEdge(owner, member);
    const returnedDefinition = member.definingExpression?.role === "return" ? member.definingExpression : void 0;
    if (returnedDefinition) builder.addRegistrationSite(returnedDefinition);
    builder.addEdge(member, [factory, returnedDefinition?.owner], { isZeroCost: true });
  }
}
function linkCalls(project, builder, name, callees) {
  for (const { callee, owner } of project.findCalls(name))
    if (callee.findDeclarations().every(({ kind }) => kind !== "function")) builder.addEdge(owner, callees);
}
function findAutoloadedFiles(project) {
  const patterns = project.findCalls("loadModules").flatMap((call) => call.getArgument(0)?.evaluateItems() ?? []).flatMap((item) => item.findNodes("string")).map(({ expr }) => expr.text).filter((text) => text.includes("*")).map(createSuffixPattern);
  return patterns.length > 0 ? project.findLanguageFiles((path) => patterns.some((pattern) => pattern.test(path))) : [];
}
function createSuffixPattern(glob) {
  const source = glob.replace(/^(\.*\/|dist\/|build\/)+|\.[^./]*$/g, "").replace(/[.()+?^$|[\]\\]/g, "\\$&").replace(/\{([^}]*)\}/g, (_, alternatives) => `(${alternatives.replaceAll(",", "|")})`).replace(/\*\*\/|\*/g, (wildcard) => wildcard === "*" ? "[^/]*" : "(.*/)?");
  return new RegExp(`(^|/)${source}\\.\\w+$`);
}
function deriveServiceName({ path }) {
  const stem = /([^/]+?)(\/index)?\.\w+$/.exec(path)[1];
  return stem.replace(/[-_.]+(.)/g, (_, letter) => letter.toUpperCase()).replace(/^./, (firstLetter) => firstLetter.toLowerCase());
}

// src/frameworks/node/routing/handlers-by-name.ts
var REQUEST_PARAMETER_PATTERN = /^_?(req|request|ctx)$/;
function findHandlersByName(project, node) {
  const members = node.name === "bind" ? [node.receiver] : node.expr.kind === "call" ? node.args : [node];
  return members.flatMap((member) => {
    if (member?.expr.kind !== "member" || member.findFunctions().length > 0) return [];
    if (!member.receiver.evaluateValues().some((value) => value.kind === "unknown")) return [];
    const candidates2 = findPackageHandlers(project, member);
    const resourceName = member.receiver.name.toLowerCase().replace(/s?(controller|ctrl|handler)?s?$/, "");
    const resourceHandlers = candidates2.filter(({ file }) => file.path.toLowerCase().includes(resourceName));
    return resourceHandlers.length > 0 ? resourceHandlers : candidates2;
  });
}
function findPackageHandlers(project, { name, owner }) {
  const { packages } = project.program;
  const ownerPackage = packages.getPackage(owner.file.path);
  const files = project.program.findCandidateFiles(
    [name],
    (path) => project.isLanguageFile(path) && packages.getPackage(path) === ownerPackage
  );
  const declarations = files.flatMap(({ symbols }) => symbols.filter((symbol) => symbol.name === name));
  const assignedValues = [
    ...declarations.flatMap(({ value }) => value ?? []),
    ...project.findReferences(name, files).flatMap(({ assignedValue }) => assignedValue ?? [])
  ];
  return deduplicate([...declarations, ...assignedValues.flatMap((node) => node.findFunctions())]).filter(
    ({ parameters }) => REQUEST_PARAMETER_PATTERN.test(parameters[0]?.name ?? "")
  );
}

// src/frameworks/node/routing/routers.ts
var lastKeyId = 0;
var getKeySegment = memoize(() => `.${++lastKeyId}`);
var RouterResolver = class {
  #dialect;
  #findInjectedValues;
  #guardCycle = createCycleGuard(1);
  #keys = /* @__PURE__ */ new Set();
  #pendingRegistrations = [];
  constructor(dialect, findInjectedValues = () => []) {
    this.#findInjectedValues = findInjectedValues;
    this.#dialect = dialect;
  }
  /** Resolves the routers to which `node` can evaluate. */
  resolveRouters(node) {
    const routers = node ? this.#resolveNode(node, "", 0) : [];
    for (const { key } of routers) this.#keys.add(key);
    return [...new Map(routers.map((router) => [`${router.key} ${router.path}`, router])).values()];
  }
  /**
   * Defers the callback `register` until `flushRegistrations`, and then calls `register` for each instance of
   * the router `key`. A registration inside a factory therefore applies to every router that the factory
   * creates.
   */
  deferRegistration(key, register) {
    this.#keys.add(key);
    this.#pendingRegistrations.push(() => this.findInstanceKeys(key).forEach((router) => register(router)));
  }
  findInstanceKeys(key) {
    const matchingKeys = [...this.#keys].filter((candidate) => candidate.endsWith(key));
    return matchingKeys.filter(
      (instanceKey) => !matchingKeys.some((candidate) => candidate !== instanceKey && candidate.endsWith(instanceKey))
    );
  }
  flushRegistrations() {
    for (const register of this.#pendingRegistrations) register();
  }
  #resolveNode(node, keyPrefix, depth) {
    const resolveSources = (nodes, keySegment = "", nextDepth = depth + 1) => nextDepth > MAX_ROUTER_DEFINITION_DEPTH ? [] : nodes.flatMap((source) => this.#resolveNode(source, keyPrefix + keySegment, nextDepth));
    const { originPattern, chainableMethodPattern, scopingMethod } = this.#dialect;
    const sources = findDirectDefinitions(node);
    if (node.expr.kind === "call" && sources.length === 0) {
      const { receiver, name } = node;
      if (receiver && chainableMethodPattern.test(name)) return resolveSources([receiver], "", depth);
      if (receiver && name === scopingMethod) {
        const path = formatValue(node.getArgument(0));
        return resolveSources([receiver], "", depth).map((router) => ({
          ...router,
          path: joinAllPaths(router.path ?? "", path)
        }));
      }
      if (node.hasExternalOrigin(originPattern))
        return [{ key: keyPrefix + getKeySegment(node.expr), allocationSite: node }];
    }
    const resolvedRouters = this.#guardCycle(node, void 0, () => {
      if (node.expr.kind === "call") return resolveSources(sources, getKeySegment(node.expr));
      return sources.length > 0 ? resolveSources(sources, getSubclassKeySegment(node)) : resolveSources(this.#findInjectedValues(node));
    });
    if (!resolvedRouters) return [];
    if (resolvedRouters.length > 0) return resolvedRouters;
    const routerClasses = node.findClasses().filter((symbol) => hasExternalBase(symbol, stripCallSuffix(originPattern)));
    if (routerClasses.length > 0)
      return routerClasses.map((symbol) => ({ key: keyPrefix + getKeySegment(symbol) }));
    return this.#resolveFromCallers(
      node,
      (expansions) => expansions.flatMap((expansion) => this.#resolveNode(expansion, keyPrefix, depth))
    );
  }
  #resolveFromCallers(node, resolveExpansions) {
    const base = getRootReceiver(node);
    const [local] = resolveReference(base).flatMap((target) => "local" in target ? [target.local] : []);
    if (!local || findBoundExpression(node.bindings, local)) return [];
    const isTyped = node.hasExternalOrigin(this.#dialect.originPattern);
    if (!isTyped && local.param?.type && base === node && !isGlobalRouterType(local.param.type, node))
      return [];
    const argumentRouters = resolveExpansions(
      node.expandBindings().filter((expansion) => findBoundExpression(expansion.bindings, local))
    );
    if (argumentRouters.length > 0 || !local.param) return argumentRouters;
    return isTyped || this.#dialect.isRouterParameter(node.name, local.owner) ? [{ key: getKeySegment(local.owner) }] : [];
  }
};
function isGlobalRouterType(type, contextNode) {
  const isGlobal = type.kind === "name" && contextNode.createChild(type).hasExternalOrigin(type.name);
  return isGlobal && /Instance|App|Router|Server/.test(type.name);
}
function getRootReceiver(node) {
  return node.expr.kind === "member" ? getRootReceiver(node.receiver) : node;
}
var stripCallSuffix = memoize(
  (origin) => new RegExp(origin.source.replace(/\\\(\\\)\$$/, "$"))
);
function getSubclassKeySegment(node) {
  const [subclass] = node.expr.kind === "member" ? node.receiver.findClasses() : [];
  const isInherited = subclass && node.findDeclarations().some(({ parent }) => parent?.isClass && parent !== subclass);
  return isInherited ? getKeySegment(subclass) : "";
}

// src/frameworks/node/routing/router-builder.ts
var ROUTER_HTTP_METHODS = selectHttpMethods({ add: ["del", "all"] });
var INVOKER_ORIGIN_PATTERN = /^awilix-\w+\.make\w*Invoker\(\)$/;
var RouterBuilder = class {
  routers;
  findCalls;
  /** Maps a router key to the prefix that the router adds to every path. */
  prefixes = /* @__PURE__ */ new Map();
  handlers = [];
  /** Finds the additional callees that run whenever `node` runs. */
  findImplicitCallees;
  #project;
  #builder;
  #modules;
  /** The routes and mounts added so far. */
  endpoints = [];
  constructor(project, builder, modules, dialect) {
    this.routers = new RouterResolver(dialect, (node) => findRegisteredValues(project, node));
    this.findCalls = createCallFinder(project, modules);
    this.findImplicitCallees = (node) => [
      findInvokedStrategies(project, node),
      findHandlersByName(project, node),
      findInjectedCallees(project, node)
    ];
    this.#project = project;
    this.#builder = builder;
    this.#modules = modules;
  }
  findRegistrations(...names) {
    return this.findCalls(...names).flatMap(
      (call) => this.#expandRegistrations(call, call.receiver, () => call.name)
    );
  }
  /** Finds the calls of HTTP methods, such as `router.get(…)` and `router[row.method](…)`. */
  findRouteRegistrations() {
    const directCalls = this.findCalls(...ROUTER_HTTP_METHODS).filter(
      (call) => call.args.length > 1 || !isLookupCall(call)
    );
    const files = this.#project.program.findCandidateFiles(
      ["method"],
      getSearchScope(this.#project, this.#modules)
    );
    const computedCalls2 = files.flatMap((file) => file.findOccurrences(COMPUTED_ACCESS_KEY)).flatMap((site) => site.parentCall ?? []);
    return [
      ...directCalls.flatMap((call) => this.#expandRegistrations(call, call.receiver, () => call.name)),
      ...computedCalls2.flatMap((call) => {
        const { expr } = call.callee;
        if (expr.kind !== "subscript" || call.args.length < 2) return [];
        return this.#expandRegistrations(
          call,
          call.callee.createChild(expr.operand),
          (expansion) => resolveHttpMethod(expansion.createChild(expr.key))
        );
      })
    ];
  }
  #expandRegistrations(call, receiver, getMethodName) {
    if (!receiver || this.routers.resolveRouters(receiver).length === 0) return [];
    return call.expandBindings().flatMap((expansion) => {
      const args = expansion.args.flatMap((arg) => arg.expr.kind === "spread" ? arg.evaluateItems() : [arg]);
      const routers = this.routers.resolveRouters(receiver.withBindings(expansion.bindings));
      return routers.map((router) => ({ call: expansion, router, name: getMethodName(expansion), args }));
    });
  }
  #resolvePath({ router, call }, instanceKey, path) {
    const prefixes = [...this.prefixes].filter(([key]) => instanceKey.endsWith(key));
    const segments = [prefixes.at(-1)?.[1] ?? "", router.path ?? "", path];
    return joinAllPaths(...segments.map((segment) => substituteEnvVariables(segment, call.owner.file)));
  }
  addRoute(registration, { method, path, handler: handlerNode, callees = [], title }) {
    const invoker = handlerNode?.callee.findExternalValues().find(({ origin }) => INVOKER_ORIGIN_PATTERN.test(origin));
    const handler = resolveInvokedMethod(invoker?.allocationSite?.getArgument(0), handlerNode?.getArgument(0)) ?? handlerNode;
    if (handler) this.handlers.push({ key: registration.router.key, code: handler });
    this.endpoints.push(registration);
    this.routers.deferRegistration(
      registration.router.key,
      (router) => this.#builder.addRoute({
        router,
        method: method === "all" ? "ANY" : method === "del" ? "DELETE" : method,
        path: this.#resolvePath(registration, router, path),
        handler,
        callees: [callees, [...callees, handler].map((node) => node && this.findImplicitCallees(node))],
        receiverClass: handler && resolveReceiverClass(handler),
        site: registration.call,
        title
      })
    );
  }
  addMount(registration, childKey, prefix, childNode) {
    this.endpoints.push(registration);
    this.#builder.addRegistrationSite(childNode);
    this.routers.deferRegistration(registration.router.key, (parent) => {
      for (const child of this.routers.findInstanceKeys(childKey)) {
        this.#builder.addMount({
          parent,
          child,
          prefix: this.#resolvePath(registration, parent, prefix),
          site: registration.call
        });
      }
    });
  }
  /** Mounts `childKey` on `parentKey` with an unknown registration order. */
  addUnorderedMount(parentKey, childKey) {
    this.routers.deferRegistration(parentKey, (parent) => {
      for (const child of this.routers.findInstanceKeys(childKey)) this.#builder.addMount({ parent, child });
    });
  }
  /**
   * Mounts the router `child` on the router `parentKey` with an unknown registration order. `child` is the id of
   * a router that another plugin declares.
   */
  addExternalMount(parentKey, child) {
    this.routers.deferRegistration(parentKey, (parent) => this.#builder.addMount({ parent, child }));
  }
  addMiddleware(registration, node, path = "", order, matchesRoute = matchesByPrefix) {
    this.routers.deferRegistration(registration.router.key, (router) => {
      const pattern = this.#resolvePath(registration, router, path);
      const callees = [node, node instanceof ExprNode ? this.findImplicitCallees(node) : void 0];
      this.#builder.addMiddleware({
        router,
        callees,
        order,
        site: registration.call,
        matchesRoute: (route) => matchesRoute(pattern, route)
      });
    });
  }
  /**
   * Whether the given registration comes after all routes and mounts of the same router in the enclosing
   * function or file. Such a registration handles unmatched requests.
   */
  isAfterAllEndpoints({ call, router }) {
    const getScope = (node) => node.owner.enclosingDeclaration.kind === "function" ? node.owner.enclosingDeclaration : node.owner.file.module;
    const scopeEndpoints = this.endpoints.filter(
      (endpoint) => endpoint.router.key === router.key && getScope(endpoint.call) === getScope(call)
    );
    return scopeEndpoints.length > 0 && scopeEndpoints.every((endpoint) => endpoint.call.line < call.line);
  }
};
var matchesByPrefix = (prefix, { path }) => matchesPathPrefix(path, prefix);
var matchesByPattern = (pattern, { path }) => matchesRoutePattern(pattern, path);
function isLookupCall(call) {
  const [firstArg] = call.args;
  return !firstArg || firstArg.expr.kind === "string" || call.receiver?.expr.kind !== "call" && !/route/i.test(call.receiver?.name ?? "");
}
function resolveHttpMethod(key) {
  const text = (key.name.endsWith("LowerCase") ? key.receiver : key)?.evaluateString()?.toLowerCase();
  return text && ROUTER_HTTP_METHODS.includes(text) ? text : "all";
}
function resolveReceiverClass(handler) {
  const method = handler.name === "bind" ? handler.receiver : handler;
  const classes = method?.expr.kind === "member" ? method.receiver.findClasses() : [];
  return classes.length === 1 && classes[0].kind === "class" ? classes[0] : void 0;
}

// src/frameworks/node/routing/middleware-mounts.ts
var guardMiddlewareCycle = createCycleGuard();
var APPLICATION_ORIGIN_PATTERN = /^(express|koa)\(\)$/;
function processUseCalls(project, routerBuilder, maxTerminalArity) {
  addParamMiddleware(routerBuilder);
  const useArguments = routerBuilder.findRegistrations("use").flatMap((registration) => {
    const [paths = [""], functions] = splitPathArgument(registration.args);
    return paths.flatMap(
      (path) => functions.flatMap((node) => unwrapMiddleware(node, path).map((part) => ({ registration, ...part })))
    );
  });
  const resolvedMounts = useArguments.flatMap(
    (useArgument) => routerBuilder.routers.resolveRouters(useArgument.node).map(({ key }) => ({ ...useArgument, child: key }))
  );
  const inferredMounts = useArguments.flatMap((useArgument) => [
    ...findDirectoryMounts(project, routerBuilder, useArgument),
    ...findMountsByName(routerBuilder, useArgument)
  ]);
  const mounts = [
    ...resolvedMounts,
    ...inferredMounts.filter(({ child }) => !resolvedMounts.some((mount) => mount.child === child))
  ];
  for (const { registration, child, path, node } of mounts)
    routerBuilder.addMount(registration, child, path, node);
  const mountedNodes = new Set(mounts.map(({ node }) => node));
  const functionArguments = useArguments.filter(({ node }) => !mountedNodes.has(node));
  const fallbackHandlers = new Set(
    functionArguments.filter(
      ({ registration, node, path }) => !path && routerBuilder.isAfterAllEndpoints(registration) && !canCallNext(node)
    )
  );
  const middleware = [];
  for (const useArgument of functionArguments) {
    const { registration, node, path } = useArgument;
    const arity = getArity(node);
    if (arity === ERROR_HANDLER_ARITY) routerBuilder.addMiddleware(registration, node, path, "earlier");
    else if (arity !== void 0 && (arity > 0 && arity <= maxTerminalArity || fallbackHandlers.has(useArgument))) {
      routerBuilder.addRoute(registration, {
        method: "all",
        path: path.endsWith("*") ? path : joinAllPaths(path, "*"),
        handler: node
      });
    } else middleware.push(useArgument);
  }
  for (const { registration, node, path } of middleware)
    routerBuilder.addMiddleware(registration, node, path, "later");
  mountOrphanRouters(routerBuilder, useArguments, mounts);
  return { mounts, middleware };
}
function mountOrphanRouters(routerBuilder, useArguments, mounts) {
  const getPackage = ({ owner: { file } }) => file.program.packages.getPackage(file.path);
  const isSameRouter = (key, otherKey) => key.endsWith(otherKey) || otherKey.endsWith(key);
  const applicationUseArguments = useArguments.filter(
    ({ registration }) => registration.router.allocationSite?.hasExternalOrigin(APPLICATION_ORIGIN_PATTERN)
  );
  const orphanRouters = new Map(
    routerBuilder.endpoints.filter(({ router }) => !router.allocationSite?.hasExternalOrigin(APPLICATION_ORIGIN_PATTERN)).filter(({ router }) => !mounts.some(({ child }) => isSameRouter(child, router.key))).map(({ router, call }) => [router.key, getPackage(call)])
  );
  for (const [applicationPackage, [firstUse, ...remainingUses]] of groupBy(
    applicationUseArguments,
    ({ registration }) => getPackage(registration.call)
  )) {
    const { router, call } = firstUse.registration;
    if (!remainingUses.every(({ registration }) => isSameRouter(registration.router.key, router.key)))
      continue;
    for (const [orphanKey, orphanPackage] of orphanRouters)
      if (orphanPackage === applicationPackage) routerBuilder.addUnorderedMount(router.key, orphanKey);
    routerBuilder.addExternalMount(router.key, getControllerRouterKey(call.owner.file));
  }
}
function findDirectoryMounts(project, routerBuilder, useArgument) {
  const importCall = [useArgument.node, ...useArgument.node.receiver ? [useArgument.node.receiver] : []].flatMap((node) => node.findDefinitions()).flatMap((node) => node.findNodes("call")).find(({ name }) => name === "require" || name === "import");
  if (!importCall) return [];
  const { file } = importCall.owner;
  const specifier = importCall.getArgument(0)?.evaluateString() ?? "";
  const directory = posix14.join(
    posix14.dirname(file.path),
    specifier.replace(/^\{[^}]*\}/, "").replace(/[^/]*\{.*/, ""),
    "."
  );
  const stripModuleSuffix = (path) => path.replace(/(\/index)?\.\w+$/, "");
  return project.findLanguageFiles((path) => path !== file.path && posix14.dirname(stripModuleSuffix(path)) === directory).flatMap((routerFile) => {
    const path = useArgument.path.replace(
      /\{[^}]*\}(?=[^{]*$)/,
      posix14.basename(stripModuleSuffix(routerFile.path))
    );
    const routers = ["=", "default"].flatMap((name) => project.resolveExport(routerFile, name)).flatMap(({ value }) => routerBuilder.routers.resolveRouters(value));
    return routers.map(({ key }) => ({ ...useArgument, path, child: key }));
  });
}
function findMountsByName(routerBuilder, useArgument) {
  const { node, path } = useArgument;
  const call = node.findNodes("call").find(({ args }) => args.length === 1 && args[0].expr.kind === "string");
  if (!path || !call || !node.evaluateValues().every((value) => value.kind === "unknown" || value.kind === "external" && value.canBeFirstParty))
    return [];
  const name = call.getArgument(0).evaluateString();
  const keys = routerBuilder.endpoints.flatMap(({ router }) => {
    const file = posix14.parse(router.allocationSite?.owner.file.path ?? "");
    const hasMatchingName = file.name.split(".")[0] === name || posix14.basename(file.dir) === name;
    return hasMatchingName && router.key !== useArgument.registration.router.key ? router.key : [];
  });
  return new Set(keys).size === 1 ? [{ ...useArgument, child: keys[0] }] : [];
}
function unwrapMiddleware(node, path) {
  return guardMiddlewareCycle(node, [], () => {
    const wrapper = node.findExternalValues().find(({ origin }) => /^koa-(mount|compose|combine-routers)\(\)(\(\))?$/.test(origin));
    const call = wrapper?.origin.endsWith("()()") ? wrapper.parent?.allocationSite : wrapper?.allocationSite;
    if (!call) return [{ node, path }];
    const [[prefix = ""] = [], wrappedArgs] = splitPathArgument(call.args);
    return wrappedArgs.flatMap((part) => unwrapMiddleware(part, joinAllPaths(path, prefix)));
  });
}
function addParamMiddleware(routerBuilder) {
  for (const registration of routerBuilder.findRegistrations("param")) {
    const names = registration.args[0]?.evaluateItems().map((name) => `:${name.evaluateString()}`) ?? [];
    const hasParameter = (_, { path }) => names.some((name) => path.match(/:\w+/g)?.includes(name));
    if (registration.args[1])
      routerBuilder.addMiddleware(registration, registration.args[1], "", void 0, hasParameter);
  }
}
function propagateMountedMiddleware(routerBuilder, mount, mounts, middleware) {
  const prefixByRouter = /* @__PURE__ */ new Map([[mount.child, mount.path]]);
  const isSameRouter = (key, router) => router.endsWith(key) || key.endsWith(router);
  const mountedMiddleware = [];
  for (const [router, prefix] of prefixByRouter) {
    for (const { registration, child, path } of mounts)
      if (isSameRouter(registration.router.key, router) && !prefixByRouter.has(child))
        prefixByRouter.set(child, joinAllPaths(prefix, path));
    for (const useArgument of middleware)
      if (isSameRouter(useArgument.registration.router.key, router))
        mountedMiddleware.push({ ...useArgument, path: joinAllPaths(prefix, useArgument.path) });
  }
  if (mountedMiddleware.length === 0) return;
  const mountedHandlers = new Set(
    routerBuilder.handlers.filter(({ key }) => [...prefixByRouter.keys()].some((router) => isSameRouter(key, router))).map(({ code: node }) => resolveHandlerSymbol({ handler: node }))
  );
  const matchesOuterRoute = (prefix, route) => !mountedHandlers.has(route.handler) && matchesByPrefix(prefix, route);
  for (const { node, path } of mountedMiddleware)
    routerBuilder.addMiddleware(mount.registration, node, path, "later", matchesOuterRoute);
}

// src/frameworks/node/http/app-locals.ts
var APP_STORAGE_PATTERN = /^(app|context|locals)$/;
var APP_RECEIVER_NAMES = ["app", "context", "ctx", "locals"];
var collectAppValueAliases = (symbol, builder) => {
  if (!symbol.isTopLevel || !symbol.name) return;
  for (const alias of findReferences(symbol).flatMap(findAppAliases)) builder.addAlias(symbol, alias);
};
function findAppAliases(site) {
  const { parent, role, key } = site;
  if (parent?.name === "set" && parent.receiver?.name === "app" && parent.getArgument(1)?.expr === site.expr) {
    const text = parent.getArgument(0).evaluateString();
    return text ? [{ text, precedingNames: ["get"] }] : [];
  }
  const statement = role === "assignment" && (!parent || key && !parent.parent) ? site.statement : void 0;
  const target = statement?.kind === "assignment" ? site.root.createChild(statement.target) : void 0;
  if (!target || !APP_STORAGE_PATTERN.test(target.receiver?.name ?? "")) return [];
  return [
    key ? { name: key, precedingNames: [target.name] } : { name: target.name, precedingNames: APP_RECEIVER_NAMES }
  ];
}

// src/frameworks/node/http/awilix-controllers.ts
function addAwilixControllers(project, routerBuilder, module) {
  for (const creationCall of project.findCalls("createController", project.findImporters(module))) {
    const chainedCalls = [];
    for (let call = creationCall.parentMemberAccess?.parentCall; call; call = call.parentMemberAccess?.parentCall)
      chainedCalls.push(call);
    const prefix = formatValue(chainedCalls.find(({ name }) => name === "prefix")?.getArgument(0));
    const middleware = chainedCalls.filter(({ name }) => name === "before" || name === "after").flatMap(({ args }) => args);
    const router = { key: getKeySegment(creationCall.expr), allocationSite: creationCall };
    for (const call of chainedCalls.filter(({ name }) => ROUTER_HTTP_METHODS.includes(name))) {
      const { name, args } = call;
      const handler = resolveInvokedMethod(creationCall.getArgument(0), args[1]) ?? args[1];
      const callees = [...middleware, ...args.slice(2)];
      routerBuilder.addRoute(
        { call, router, name, args },
        { method: name, path: joinAllPaths(prefix, formatValue(args[0])), handler, callees }
      );
    }
  }
}

// src/frameworks/node/http/route-tables.ts
import { posix as posix15 } from "node:path";
function addRouteTables(project, routerBuilder) {
  for (const mapperCall of findLibraryCalls(
    project,
    ["express-routes-mapper"],
    /^express-routes-mapper\(\)$/
  )) {
    const router = { key: getKeySegment(mapperCall.expr), allocationSite: mapperCall };
    for (const [routeKey, routeValue] of mapperCall.getArgument(0)?.evaluateFields() ?? []) {
      const [method = "", path = ""] = routeKey.split(/\s+/);
      const handler = resolveAction(project, (routeValue.evaluateField("path") ?? routeValue).evaluateString() ?? "") ?? routeValue;
      const callees = [mapperCall.getArgument(2), routeValue.evaluateField("middlewares")].flatMap(
        (middlewareList) => middlewareList?.evaluateItems() ?? []
      );
      routerBuilder.addRoute(
        { call: mapperCall, router, name: method, args: [] },
        { method, path, handler, callees }
      );
    }
  }
}
function resolveAction(project, action) {
  const [controllerName = "", name = ""] = action.split(".");
  const actionSymbol = project.program.findCandidateFiles(
    [name],
    (path) => project.isLanguageFile(path) && posix15.parse(path).name === controllerName
  ).flatMap(({ symbols }) => symbols).find((symbol) => symbol.name === name);
  return actionSymbol && createSymbolNode(actionSymbol);
}

// src/frameworks/node/http/express.ts
var MODULES4 = ["express", "express-promise-router"];
var DIALECT = {
  originPattern: /^(express(\.(Router|IRouter|Express|Application))?|express-(promise-router|routes-mapper))\(\)$/,
  chainableMethodPattern: new RegExp(
    `^(${ROUTER_HTTP_METHODS.join("|")}|use|param|set|enable|disable|engine)$`
  ),
  scopingMethod: "route",
  isRouterParameter: (name) => /^(app|router)$/.test(name)
};
var expressPlugin = {
  name: "Express",
  language: "js",
  enabledByImports: MODULES4,
  collectSymbolEdges: collectAppValueAliases,
  collectEntries(project, builder) {
    const routerBuilder = new RouterBuilder(project, builder, MODULES4, DIALECT);
    for (const registration of routerBuilder.findRouteRegistrations()) addRoute(routerBuilder, registration);
    addAwilixControllers(project, routerBuilder, "awilix-express");
    addRouteTables(project, routerBuilder);
    const { mounts, middleware } = processUseCalls(project, routerBuilder, 2);
    for (const mount of mounts) propagateMountedMiddleware(routerBuilder, mount, mounts, middleware);
    routerBuilder.routers.flushRegistrations();
  }
};
function addRoute(routerBuilder, registration) {
  const isScoped = registration.router.path !== void 0;
  const [paths = [""], functions] = isScoped ? [void 0, registration.args.flatMap(flattenHandlers)] : splitPathArgument(registration.args, true);
  const handler = functions.findLast((node) => getArity(node) !== ERROR_HANDLER_ARITY);
  if (!handler) return;
  const callees = functions.filter((node) => node !== handler);
  for (const path of paths) {
    if (registration.name === "all")
      for (const node of functions)
        routerBuilder.addMiddleware(registration, node, path, "later", matchesByPattern);
    const isMiddleware = registration.name === "all" && (canCallNext(handler) || isScoped && getArity(handler) !== 2);
    if (!isMiddleware)
      routerBuilder.addRoute(registration, { method: registration.name, path, handler, callees });
  }
}

// src/frameworks/node/http/fastify-plugins.ts
import { posix as posix16 } from "node:path";
var AUTO_HOOKS_FILE_PATTERN = /(^|\/)[_.]?auto_?hooks\.\w+$/i;
var INDEX_FILE_PATTERN = /(^|\/)index\.\w+$/;
function resolveRegisteredPlugins(call) {
  const plugins = call.expandBindings().flatMap(resolvePluginArgument);
  return { plugins, externalPlugins: plugins.length > 0 ? [] : call.args };
}
function resolvePluginArgument(call) {
  const plugin = call.getArgument(0);
  if (!plugin) return [];
  const isShared = plugin.hasExternalOrigin("fastify-plugin");
  const prefixOption = formatValue(call.getArgument(1)?.evaluateField("prefix"));
  return plugin.findFunctions().map((symbol) => ({ symbol, prefix: isShared ? "" : prefixOption, prefixOption, isShared }));
}
function resolveAutoloadedPlugins(project, call, registerCalls) {
  if (!call.getArgument(1) || !call.getArgument(0).hasExternalOrigin(/^(@fastify\/|fastify-)autoload/))
    return void 0;
  const outerCall = registerCalls.find(
    (candidate) => candidate.getArgument(1) && candidate.getArgument(0).findFunctions().includes(call.owner)
  );
  const options = (outerCall ? bindPositionalArguments(call, call.owner, [
    outerCall.receiver ?? outerCall,
    outerCall.getArgument(1)
  ]) : call).getArgument(1);
  const isOptionEnabled = (name, defaultValue = false) => (options.evaluateField(name)?.evaluateString() ?? String(defaultValue)) !== "false";
  const pathSegments = options.evaluateField("dir")?.findDefinitions()[0]?.findNodes("string") ?? [];
  const rootDirectory = `${posix16.join(posix16.dirname(call.owner.file.path), ...pathSegments.map(formatValue))}/`.replace(
    /^\.\//,
    ""
  );
  const files = project.findLanguageFiles((path) => path.startsWith(rootDirectory) && !path.endsWith(".d.ts"));
  const hookFiles = isOptionEnabled("autoHooks") ? files.filter(({ path }) => AUTO_HOOKS_FILE_PATTERN.test(path)) : [];
  const getRelativeDirectory = ({ path }) => getDirectoryPrefix(path).slice(rootDirectory.length);
  const directoriesWithIndex = new Set(
    files.filter(({ path }) => INDEX_FILE_PATTERN.test(path)).map(getRelativeDirectory)
  );
  const pluginFiles = files.filter(
    (file) => !AUTO_HOOKS_FILE_PATTERN.test(file.path) && (INDEX_FILE_PATTERN.test(file.path) || !directoriesWithIndex.has(getRelativeDirectory(file)))
  );
  const plugins = [...pluginFiles, ...hookFiles].flatMap((file) => {
    const directory = getRelativeDirectory(file);
    const directoryPrefix = (isOptionEnabled("routeParams") ? directory.replace(/(^|\/)_/g, "$1:").replaceAll("__", ":") : directory).slice(0, -1);
    const getExportedValue = (name) => project.resolveExport(file, name)[0]?.value;
    const filePrefix = getExportedValue("autoPrefix")?.evaluateString() ?? (isOptionEnabled("dirNameRoutePrefix", true) ? directoryPrefix : "");
    const basePrefix = options.evaluateField("options")?.evaluateField("prefix") ?? getExportedValue("autoConfig")?.evaluateField("prefix");
    const prefix = getExportedValue("prefixOverride")?.evaluateString() ?? joinAllPaths(formatValue(basePrefix), filePrefix);
    const hooks = hookFiles.filter(
      (hook) => isOptionEnabled("cascadeHooks") ? directory.startsWith(getRelativeDirectory(hook)) : directory === getRelativeDirectory(hook)
    ).flatMap((hook) => findDefaultExportPlugins(project, hook).map(({ symbol }) => symbol));
    return findDefaultExportPlugins(project, file).map(({ symbol, isShared }) => ({
      symbol,
      prefix: isShared ? "" : prefix,
      prefixOption: prefix,
      isShared: isShared && hooks.length === 0,
      hooks
    }));
  });
  return {
    plugins,
    externalPlugins: pluginFiles.flatMap((file) => project.resolveExport(file, "autoConfig"))
  };
}
function findDefaultExportPlugins(project, file) {
  return getDefaultExports(project, file).flatMap((defaultExport) => {
    const isShared = defaultExport.value?.hasExternalOrigin("fastify-plugin") ?? false;
    return (defaultExport.value?.findFunctions() ?? [defaultExport]).map((symbol) => ({ symbol, isShared }));
  });
}

// src/frameworks/node/http/fastify.ts
var MODULES5 = ["fastify", "fastify-plugin", "@fastify/autoload", "fastify-autoload"];
var REQUEST_HOOK_PATTERN = /^(pre(?!Close)|on(Request|Send|Response|Error|Timeout))/;
var fastifyPlugin = {
  name: "Fastify",
  language: "js",
  enabledByImports: MODULES5,
  collectEntries(project, builder) {
    const pluginsByCall = /* @__PURE__ */ new Map();
    const calls = createCallFinder(project, MODULES5)("register");
    for (const call of calls) {
      const autoloadResult = resolveAutoloadedPlugins(project, call, calls);
      pluginsByCall.set(call.expr, autoloadResult ?? resolveRegisteredPlugins(call));
      if (autoloadResult)
        builder.addEdge(
          call.owner.file.module,
          autoloadResult.plugins.map(({ symbol }) => symbol.file.module)
        );
    }
    const loadedPlugins = [...pluginsByCall.values()].flatMap(({ plugins: plugins2 }) => plugins2);
    const plugins = new Set(loadedPlugins.map(({ symbol }) => symbol));
    const routerBuilder = new RouterBuilder(project, builder, MODULES5, createDialect(plugins));
    addDecorations(routerBuilder, builder);
    addRoutes2(
      routerBuilder,
      new Map(loadedPlugins.map(({ symbol, prefixOption }) => [getKeySegment(symbol), prefixOption]))
    );
    addHooks(routerBuilder, addPlugins(routerBuilder, pluginsByCall), pluginsByCall);
    routerBuilder.routers.flushRegistrations();
  }
};
function createDialect(plugins) {
  return {
    originPattern: /^fastify(\.(fastify|Fastify|FastifyInstance))?\(\)$/,
    chainableMethodPattern: new RegExp(
      `^(${ROUTER_HTTP_METHODS.join("|")}|route|register|addHook|decorate\\w*|withTypeProvider|set\\w+)$`
    ),
    isRouterParameter: (name, owner) => name === "fastify" || plugins.has(owner) && owner.parameters[0]?.name === name
  };
}
function addRoutes2(routerBuilder, prefixOptions) {
  const resolveRoutePath = ({ router }, path) => {
    const [prefix, pathSuffix] = [
      prefixOptions.get(router.key),
      /^\{prefix\}(.*)/.exec(formatValue(path))?.[1]
    ];
    return prefix && pathSuffix !== void 0 ? joinAllPaths(prefix, pathSuffix) : formatValue(path);
  };
  for (const registration of routerBuilder.findRouteRegistrations()) {
    const [path, ...handlerArgs] = registration.args;
    const handler = handlerArgs.at(-1)?.evaluateField("handler") ?? handlerArgs.at(-1);
    const callees = handlerArgs.length > 1 || handler !== handlerArgs[0] ? handlerArgs.slice(0, 1) : [];
    if (handler)
      routerBuilder.addRoute(registration, {
        method: registration.name,
        path: resolveRoutePath(registration, path),
        handler,
        callees,
        title: getSchemaSummary(callees[0])
      });
  }
  for (const registration of routerBuilder.findRegistrations("route")) {
    const [options] = registration.args;
    const path = resolveRoutePath(
      registration,
      options?.evaluateField("url") ?? options?.evaluateField("path")
    );
    for (const method of formatValues(options?.evaluateField("method"))) {
      routerBuilder.addRoute(registration, {
        method,
        path,
        handler: options.evaluateField("handler"),
        callees: [options],
        title: getSchemaSummary(options)
      });
    }
  }
  for (const registration of routerBuilder.findRegistrations("setNotFoundHandler")) {
    routerBuilder.addRoute(registration, {
      method: "all",
      path: "*",
      handler: registration.args.at(-1),
      callees: registration.args.slice(0, -1)
    });
  }
}
function getSchemaSummary(options) {
  return options?.evaluateField("schema")?.evaluateField("summary")?.evaluateString();
}
function addPlugins(routerBuilder, pluginsByCall) {
  const sharedContexts = /* @__PURE__ */ new Map();
  for (const registration of routerBuilder.findRegistrations("register")) {
    for (const { symbol, prefix, isShared, hooks = [] } of pluginsByCall.get(registration.call.expr)?.plugins ?? []) {
      routerBuilder.addMount(registration, getKeySegment(symbol), prefix, registration.args[0]);
      if (isShared) addToGroup(sharedContexts, getKeySegment(symbol), registration.router.key);
      for (const hook of hooks) addToGroup(sharedContexts, getKeySegment(hook), getKeySegment(symbol));
    }
  }
  return sharedContexts;
}
function addHooks(routerBuilder, sharedContexts, pluginsByCall) {
  const addHook = (registration, hook) => {
    const keys = /* @__PURE__ */ new Set([registration.router.key]);
    for (const key of keys) for (const sharedKey of sharedContexts.get(key) ?? []) keys.add(sharedKey);
    for (const key of hook ? keys : [])
      routerBuilder.addMiddleware({ ...registration, router: { key } }, hook);
  };
  for (const registration of routerBuilder.findRegistrations("register")) {
    for (const externalPlugin of pluginsByCall.get(registration.call.expr)?.externalPlugins ?? [])
      addHook(registration, externalPlugin);
  }
  for (const registration of routerBuilder.findRegistrations("addHook"))
    if (REQUEST_HOOK_PATTERN.test(formatValue(registration.args[0])))
      addHook(registration, registration.args[1]);
  for (const registration of routerBuilder.findRegistrations(
    "setErrorHandler",
    "setValidatorCompiler",
    "setSerializerCompiler",
    "addContentTypeParser"
  )) {
    addHook(registration, registration.args.at(-1));
  }
}
function addDecorations(routerBuilder, builder) {
  const decorations = /* @__PURE__ */ new Map();
  for (const { args } of routerBuilder.findRegistrations("decorate", "decorateRequest", "decorateReply")) {
    const [name, value] = [args[0]?.evaluateString(), args[1]];
    if (!name || !value) continue;
    addToGroup(decorations, name, value);
    builder.addRegistrationSite(value);
    for (const symbol of value.findReferencedSymbols()) builder.addAlias(symbol, { name });
    const members = [...value.evaluateFields().values()].flatMap((field) => field.findFunctions());
    for (const member of [...members, ...value.findClasses().flatMap(({ children }) => children)]) {
      if (member.name) builder.addAlias(member, { name: member.name, precedingNames: [name] });
    }
  }
  const { findImplicitCallees: findBaseCallees } = routerBuilder;
  routerBuilder.findImplicitCallees = (node) => [
    findBaseCallees(node),
    node.findNodes("member").map(({ name }) => decorations.get(name))
  ];
}

// src/frameworks/node/http/generic-servers.ts
var SUPPORTED_SERVER_MODULES = `express express-promise-router koa @koa/router koa-router hono @hono/zod-openapi fastify fastify-plugin
  @nestjs/common next`.split(/\s+/);
var LIBRARY_INSTANCE_PATTERN = /^(?!axios|jquery|request|superagent)[^(]+\(\)/;
var genericServersPlugin = {
  name: "other servers",
  language: "js",
  disabledByImports: SUPPORTED_SERVER_MODULES,
  getSymbolEntries(symbol) {
    if (symbol.kind !== "function") return [];
    const sites = [symbol.definingExpression ?? [], symbol.name ? findReferences(symbol) : []].flat();
    return sites.flatMap((site) => site.parentCall ? [] : [...findCallTriggers(site), ...findObjectTriggers(site)]).map((trigger) => ({ kind: "http", trigger }));
  }
};
function findCallTriggers({ parent: call }) {
  if (call?.expr.kind !== "call" || !ROUTER_HTTP_METHODS.includes(call.name) || !call.receiver) return [];
  const path = call.getArgument(0)?.evaluateString();
  return path?.startsWith("/") && call.receiver.hasExternalOrigin(LIBRARY_INSTANCE_PATTERN) ? [formatRouteTrigger(call.name, path)] : [];
}
function findObjectTriggers(site) {
  const enclosingObject = site.key === "handler" ? site.parent : void 0;
  const route = /^(options|config)$/.test(enclosingObject?.key ?? "") ? enclosingObject.parent : enclosingObject;
  const path = (route?.evaluateField("path") ?? route?.evaluateField("url"))?.evaluateString();
  const methods = path?.startsWith("/") ? route.evaluateField("method")?.evaluateItems() ?? [] : [];
  return methods.map((method) => formatRouteTrigger(method.evaluateString() ?? "*", path));
}
function formatRouteTrigger(method, path) {
  return `${method.toUpperCase().replace(/^(ALL|\*)$/, "ANY").replace(/^DEL$/, "DELETE")} ${path}`;
}

// src/frameworks/node/http/hono.ts
var MODULES6 = ["hono", "@hono/zod-openapi"];
var DIALECT2 = {
  originPattern: /^(hono(\/\w+)?\.Hono|@hono\/zod-openapi\.OpenAPIHono|hono\/factory\.createFactory\(\)\.createApp)\(\)$/,
  chainableMethodPattern: new RegExp(
    `^(${ROUTER_HTTP_METHODS.join("|")}|on|use|route|openapi|onError|notFound|doc)$`
  ),
  scopingMethod: "basePath",
  isRouterParameter: (name) => name === "app"
};
var honoPlugin = {
  name: "Hono",
  language: "js",
  enabledByImports: MODULES6,
  collectEntries(project, builder) {
    const routerBuilder = new RouterBuilder(project, builder, MODULES6, DIALECT2);
    const addRoutes4 = (registration, methods, args) => {
      const [paths = findInheritedPaths(registration.call), functions] = splitPathArgument(args);
      const callees = functions.flatMap((node) => resolveHandlers(node));
      const handler = callees.pop();
      for (const method of handler ? methods : []) {
        for (const path of paths) routerBuilder.addRoute(registration, { method, path, handler, callees });
      }
    };
    for (const registration of routerBuilder.findRouteRegistrations())
      addRoutes4(registration, [registration.name], registration.args);
    for (const registration of routerBuilder.findRegistrations("on"))
      addRoutes4(registration, formatValues(registration.args[0]), registration.args.slice(1));
    for (const registration of routerBuilder.findRegistrations("openapi"))
      addOpenApiRoute(routerBuilder, registration);
    for (const registration of routerBuilder.findRegistrations("route")) {
      const [prefix, child] = registration.args;
      for (const { key } of routerBuilder.routers.resolveRouters(child))
        routerBuilder.addMount(registration, key, formatValue(prefix), child);
    }
    for (const registration of routerBuilder.findRegistrations("use")) {
      const [paths = ["*"], functions] = splitPathArgument(registration.args);
      for (const path of paths)
        for (const node of functions)
          routerBuilder.addMiddleware(registration, node, path, "later", matchesByPattern);
    }
    for (const registration of routerBuilder.findRegistrations("onError"))
      if (registration.args[0]) routerBuilder.addMiddleware(registration, registration.args[0]);
    for (const registration of routerBuilder.findRegistrations("notFound")) {
      if (registration.args[0]?.findFunctions().length)
        routerBuilder.addRoute(registration, { method: "all", path: "*", handler: registration.args[0] });
    }
    routerBuilder.routers.flushRegistrations();
  }
};
function findInheritedPaths({ receiver }) {
  return receiver?.expr.kind === "call" && ROUTER_HTTP_METHODS.includes(receiver.name) ? splitPathArgument(receiver.args)[0] ?? findInheritedPaths(receiver) : [""];
}
function resolveHandlers(node) {
  return node.findDefinitions().find(({ name }) => name === "createHandlers")?.args ?? [node];
}
function addOpenApiRoute(routerBuilder, registration) {
  const [route, handler, ...hooks] = registration.args;
  const [definition] = route?.findDefinitions() ?? [];
  const routeConfig = definition?.getArgument(0) ?? definition;
  if (!route || !routeConfig?.evaluateField("path")) return;
  routerBuilder.addRoute(registration, {
    method: routeConfig.evaluateField("method")?.evaluateString() ?? "all",
    path: formatValue(routeConfig.evaluateField("path")).replace(/\{(\w+)\}/g, ":$1"),
    title: routeConfig.evaluateField("summary")?.evaluateString(),
    handler,
    callees: [route, ...hooks]
  });
}

// src/frameworks/node/http/http-server.ts
var SERVER_ORIGIN_PATTERN = /^(https?|http2)\.create(Secure)?Server\(\)$/;
var PATH_NAME_PATTERN = /(url|path|pathname)$/i;
var httpServerPlugin = {
  name: "node:http",
  language: "js",
  collectEntries(project, builder) {
    const serverCalls = project.findCalls(["createServer", "createSecureServer"]).filter((call) => call.hasExternalOrigin(SERVER_ORIGIN_PATTERN));
    const listenerCalls = project.findCalls("on", [...new Set(serverCalls.map(({ owner }) => owner.file))]).filter(
      (call) => call.getArgument(0)?.evaluateString() === "request" && call.receiver?.hasExternalOrigin(SERVER_ORIGIN_PATTERN)
    );
    for (const site of [...serverCalls, ...listenerCalls]) {
      const handler = site.args.at(-1);
      const listeners = handler?.findFunctions() ?? [];
      if (listeners.length > 0) builder.addRoute({ router: site, method: "ANY", path: "*", handler, site });
      for (const branch of listeners.flatMap(findListenerRoutes))
        builder.addRoute({ router: site, handler, site, ...branch });
    }
  }
};
function findListenerRoutes(listener) {
  const collectExpressions = (branch) => branch?.paths.length ? [...branch.expressions, ...collectExpressions(branch.parent)] : [];
  const branches = parseBranches(listener);
  return branches.filter((branch) => !branches.some(({ parent }) => parent === branch) || branch.expressions.some(hasCall)).flatMap(
    (branch) => branch.paths.flatMap(
      (path) => branch.methods.map((method) => ({
        method,
        path,
        callees: collectExpressions(branch),
        location: branch.condition
      }))
    )
  );
}
function hasCall(node) {
  return node.findNodes("call").length > 0;
}
function parseBranches(listener) {
  const rootsByStatement = groupBy(listener.roots, ({ statement }) => statement);
  const statements = listener.facts.body ?? [];
  const branches = [];
  let currentBranch = { paths: [], methods: ["ANY"], expressions: [], endIndex: statements.length };
  for (const [index, statement] of statements.entries()) {
    while (index > currentBranch.endIndex) currentBranch = currentBranch.parent;
    const nodes = rootsByStatement.get(statement) ?? [];
    if (statement.kind !== "expression" || statement.branchLength === void 0 || statement.value.kind !== "object") {
      currentBranch.expressions.push(...nodes);
      continue;
    }
    const { fields } = statement.value;
    const findComparedStrings = (namePattern, defaults) => {
      const literals = fields.flatMap(
        (field) => namePattern.test(field.name) && field.value.kind === "string" ? field.value.text : []
      );
      return literals.length > 0 ? literals : defaults;
    };
    const [paths, methods] = [
      findComparedStrings(PATH_NAME_PATTERN, currentBranch.paths),
      findComparedStrings(/method$/i, currentBranch.methods)
    ];
    branches.push(
      currentBranch = {
        paths,
        methods,
        expressions: [],
        parent: currentBranch,
        condition: nodes[0],
        endIndex: index + statement.branchLength
      }
    );
  }
  return branches;
}

// src/frameworks/node/http/koa.ts
var MODULES7 = ["koa", "@koa/router", "koa-router", "koa-swagger-decorator"];
var DIALECT3 = {
  originPattern: /^(koa|(@koa\/|koa-)router(\.Router)?|koa-swagger-decorator\.SwaggerRouter)(\(\))?\(\)$/,
  chainableMethodPattern: new RegExp(
    `^(${ROUTER_HTTP_METHODS.join("|")}|use|on|param|prefix|routes|middleware)$`
  ),
  isRouterParameter: (name) => /^(app|router)$/.test(name)
};
var koaPlugin = {
  name: "Koa",
  language: "js",
  enabledByImports: MODULES7,
  collectSymbolEdges: collectAppValueAliases,
  collectEntries(project, builder) {
    const routerBuilder = new RouterBuilder(project, builder, MODULES7, DIALECT3);
    const routeRegistrations = routerBuilder.findRouteRegistrations();
    for (const { router } of [...routeRegistrations, ...routerBuilder.findRegistrations("use")]) {
      const prefix = router.allocationSite?.getArgument(0)?.evaluateField("prefix");
      if (prefix) routerBuilder.prefixes.set(router.key, formatValue(prefix));
    }
    for (const { router, args } of routerBuilder.findRegistrations("prefix"))
      routerBuilder.prefixes.set(router.key, formatValue(args[0]));
    for (const registration of routeRegistrations) {
      const isNamed = registration.args.length > 2 && registration.args[1].evaluateString()?.startsWith("/");
      const [paths = [], callees] = splitPathArgument(registration.args.slice(isNamed ? 1 : 0), true);
      const handler = callees.pop();
      for (const path of handler ? paths : [])
        routerBuilder.addRoute(registration, { method: registration.name, path, handler, callees });
    }
    addAwilixControllers(project, routerBuilder, "awilix-koa");
    const { mounts, middleware } = processUseCalls(project, routerBuilder, 1);
    for (const mount of mounts) {
      const isMerged = mount.registration.router.allocationSite?.hasExternalOrigin(/router/i);
      const hasPrefix = [...routerBuilder.prefixes.keys()].some((key) => mount.child.endsWith(key));
      if (isMerged && !hasPrefix)
        propagateMountedMiddleware(
          routerBuilder,
          mount,
          mounts,
          middleware.filter(({ registration }) => !routerBuilder.prefixes.has(registration.router.key))
        );
    }
    for (const registration of routerBuilder.findRegistrations("on", "once"))
      if (registration.args[0]?.evaluateString() === "error" && registration.args[1])
        routerBuilder.addMiddleware(registration, registration.args[1]);
    routerBuilder.routers.flushRegistrations();
  }
};

// src/frameworks/node/http/next.ts
import { posix as posix17 } from "node:path";
var ROUTE_HANDLER_EXPORTS = selectHttpMethods({ casing: "upper" });
var ROUTE_FILE_PATTERN = /^(?:src\/)?(app|pages)\/(.*?)([^/]+\.[jt]sx?)$/;
var PAGE_WRAPPER_PATTERN = /^(layout|template|loading|error|global-error|not-found|forbidden|unauthorized|default|_app|_document|_error)$/;
var METADATA_PATH_BY_STEM = {
  sitemap: "sitemap.xml",
  robots: "robots.txt",
  manifest: "manifest.webmanifest",
  icon: "icon",
  "apple-icon": "apple-icon",
  "opengraph-image": "opengraph-image",
  "twitter-image": "twitter-image"
};
var nextPlugin = {
  name: "Next.js",
  language: "js",
  collectEntries(project, builder) {
    const { packages, snapshot } = project.program;
    const manifests = snapshot.findCandidateFiles("next").filter((path) => posix17.basename(path) === NPM_MANIFEST);
    const roots = manifests.map((path) => packages.getPackage(path)).filter(({ manifestText }) => /"next"\s*:/.test(manifestText));
    for (const { directory } of roots) addApplication(project, builder, directory && `${directory}/`);
    if (roots.length > 0) addServerActions(project, builder);
  }
};
function addApplication(project, builder, rootDirectory) {
  const findMatchingFiles = (pattern) => project.findLanguageFiles(
    (path) => path.startsWith(rootDirectory) && pattern.test(path.slice(rootDirectory.length))
  );
  const configs = findMatchingFiles(/^next\.config\.\w+$/).flatMap(
    ({ symbols }) => symbols.flatMap(({ roots }) => roots.flatMap((node) => node.findNodes("object")))
  );
  const getConfigValues = (name) => configs.flatMap((config) => config.evaluateField(name)?.evaluateItems() ?? []).flatMap((item) => item.evaluateString() ?? []);
  const extensions = getConfigValues("pageExtensions");
  const routeFiles = findMatchingFiles(ROUTE_FILE_PATTERN).flatMap((file) => {
    const [, router2, directory, name] = ROUTE_FILE_PATTERN.exec(file.path.slice(rootDirectory.length));
    const stem = parsePageStem(name, extensions);
    return stem ? { file, router: router2, directory, stem } : [];
  });
  const router = `next ${rootDirectory}`;
  builder.addMount({
    parent: `${router} base`,
    child: router,
    prefix: getConfigValues("basePath").find(Boolean)
  });
  for (const route of routeFiles) addRoute2(project, builder, router, route, routeFiles);
  for (const file of findMatchingFiles(/^(src\/)?(middleware|proxy)(\.page)?\.[jt]s$/)) {
    const matchers = project.resolveExport(file, "config")[0]?.value?.evaluateField("matcher")?.evaluateItems();
    const patterns = matchers?.map(
      (matcher) => (matcher.evaluateField("source") ?? matcher).evaluateString() ?? "*"
    ) ?? ["*"];
    builder.addMiddleware({
      router,
      callees: getValueExports(project, file),
      matchesRoute: ({ path }) => patterns.some((pattern) => matchesMiddlewarePattern(pattern, path))
    });
  }
}
function parsePageStem(name, extensions) {
  if (!extensions.some((extension) => extension.includes("."))) return posix17.parse(name).name;
  const matchingExtensions = extensions.filter((extension) => name.endsWith(`.${extension}`));
  return matchingExtensions.length > 0 ? name.slice(0, -1 - Math.max(...matchingExtensions.map(({ length }) => length))) : void 0;
}
function matchesMiddlewarePattern(pattern, path) {
  const excludedPattern = /^\/\(\(\?!(.*)\)\.[*+]\)$/.exec(pattern)?.[1];
  if (excludedPattern !== void 0)
    return !splitAlternatives(excludedPattern).some((prefix) => path.startsWith(`/${prefix}`));
  const [group, choices] = /(?::\w+)?\(([\w|/-]+)\)/.exec(pattern) ?? [];
  if (group)
    return choices.split("|").some((choice) => matchesMiddlewarePattern(pattern.replace(group, choice), path));
  const isRegex = /\((?!\.\*\)$)/.test(pattern);
  return isRegex ? path.startsWith(/^[\w/-]*(?=\/)/.exec(pattern)?.[0] ?? "") : matchesRoutePattern(pattern.replace(/(:\w+)\+$/, "$1/*"), path);
}
function splitAlternatives(pattern) {
  const maskedPattern = pattern.replace(/\([^()]*\)/g, "#");
  return maskedPattern === pattern ? pattern.split("|") : splitAlternatives(maskedPattern);
}
function getValueExports(project, file) {
  return file.facts.exports.flatMap(({ name }) => project.resolveExport(file, name)).filter(({ kind }) => kind !== "type");
}
function addRoute2(project, builder, router, route, routeFiles) {
  const { file, directory, stem } = route;
  const isAppRouter = route.router === "app";
  if (isAppRouter ? /(^|\/)_/.test(directory) : stem.startsWith("_")) return;
  const path = toRoutePath(isAppRouter || stem === "index" ? directory : directory + stem);
  const [handler] = getDefaultExports(project, file);
  if (isAppRouter && stem === "route") {
    const settings = getValueExports(project, file).filter(
      ({ name }) => /^(dynamic|revalidate|runtime|maxDuration)$/.test(name)
    );
    for (const method of ROUTE_HANDLER_EXPORTS) {
      for (const symbol of project.resolveExport(file, method))
        builder.addRoute({ router, method, path, handler: symbol, callees: settings });
    }
  } else if (!handler) return;
  else if (isAppRouter && METADATA_PATH_BY_STEM[stem])
    builder.addRoute({
      router,
      method: "GET",
      path: joinAllPaths(path, METADATA_PATH_BY_STEM[stem]),
      handler
    });
  else if (!isAppRouter && directory.startsWith("api/"))
    builder.addRoute({ router, method: "ANY", path, handler, callees: getValueExports(project, file) });
  else if (!isAppRouter || stem === "page") {
    const wrapperFiles = routeFiles.filter(
      (candidate) => candidate.router === route.router && PAGE_WRAPPER_PATTERN.test(candidate.stem) && directory.startsWith(candidate.directory)
    );
    const callees = [route, ...wrapperFiles].map((routeFile) => getValueExports(project, routeFile.file));
    builder.addRoute({
      router,
      method: "GET",
      kind: "ui",
      path,
      handler,
      callees,
      formatTrigger: (fullPath) => `page ${fullPath}`
    });
  }
}
function toRoutePath(directory) {
  const segments = directory.split("/").filter((segment) => !/^(\(.*\)|@.*)$/.test(segment));
  return joinAllPaths(
    "/",
    ...segments.map(
      (segment) => segment.replace(/^(\(\.+\))+/, "").replace(/\[+(\.\.\.)?([^\]]+)\]+/g, (_, ellipsis, name) => `:${name}${ellipsis ? "*" : ""}`)
    )
  );
}
function addServerActions(project, builder) {
  const hasUseServerDirective = ({ untrackedFacts: { body } }) => body?.[0]?.value?.kind === "string" && body[0].value.text === "use server";
  for (const file of project.findCandidateFiles("use", "server")) {
    const actions = hasUseServerDirective(file.module) ? getValueExports(project, file) : file.symbols.filter(hasUseServerDirective);
    for (const handler of actions)
      builder.addEntry({ kind: "rpc", trigger: `action ${handler.name || handler.label}`, handler });
  }
}

// src/frameworks/node/injection/containers.ts
var MODULES8 = ["tsyringe", "inversify", "typedi"];
var BINDING_METHODS = ["register", "registerSingleton", "registerInstance", "set", "to", "toConstantValue"];
var containersPlugin = {
  name: "Containers",
  language: "js",
  enabledByImports: MODULES8,
  collectEntries(project, builder) {
    const servicesByToken = /* @__PURE__ */ new Map();
    for (const call of createCallFinder(project, MODULES8)(...BINDING_METHODS)) {
      const isChained = call.receiver?.name === "bind";
      const [token, provider] = isChained ? [call.receiver.getArgument(0), call.getArgument(0)] : call.args;
      if (!token || !provider || !(isChained || /container$/i.test(call.receiver?.name ?? ""))) continue;
      for (const service of resolveProviderClasses(provider)) {
        addToGroup(servicesByToken, resolveToken(token), service);
        for (const method of getCallableMembers(service).slice(1))
          if (method.parent === service) builder.addEdge(method, service.getChildrenByName("constructor"));
      }
    }
    for (const { symbol, decorator } of project.findDecoratedSymbols(
      ["inject", "Inject"],
      project.findImporters(...MODULES8)
    )) {
      const services = decorator.getArgument(0) && servicesByToken.get(resolveToken(decorator.getArgument(0)));
      if (services && symbol.kind === "field") builder.addInjectedValues(symbol, services);
    }
  }
};
function resolveToken(node) {
  return node.evaluateString() ?? node.findDeclarations()[0] ?? node.name;
}
function resolveProviderClasses(provider) {
  return (provider.evaluateField("useClass") ?? provider.evaluateField("useValue") ?? provider).evaluateValues().flatMap(unwrapValue).flatMap(
    (value) => value.kind === "instance" ? value.classSymbol : value.kind === "symbol" ? value.symbol : []
  ).filter(({ kind }) => kind === "class");
}

// src/frameworks/node/jobs/bull.ts
var MODULES9 = ["bullmq", "bull"];
var QUEUE_ORIGIN_PATTERN = /^(bullmq\.Queue|bull(\.Queue)?)\(\)$/;
var FLOW_PRODUCER_ORIGIN_PATTERN = /^bullmq\.FlowProducer\(\)$/;
var ENQUEUE_METHODS = ["add", "addBulk", "upsertJobScheduler"];
var bullPlugin = {
  name: "BullMQ",
  language: "js",
  enabledByImports: MODULES9,
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES9);
    const resolveProcessor = (node) => {
      if (!node || node.findFunctions().length > 0) return node;
      const file = project.resolveImport(
        `./${node.findDefinitions()[0]?.findNodes("string").map(formatValue).join("/")}`,
        node.owner.file
      );
      return file && getDefaultExports(project, file)[0];
    };
    for (const site of findLibraryCalls(project, MODULES9, /^bullmq\.Worker\(\)$/).flatMap(
      (call) => call.expandBindings()
    )) {
      builder.addSubscription({
        ...createJobSubscription(formatValue(site.getArgument(0))),
        handler: resolveProcessor(site.getArgument(1)),
        site
      });
    }
    for (const site of findCalls("add", "addBulk").flatMap(
      (call) => expandCallsWithOrigin(call, FLOW_PRODUCER_ORIGIN_PATTERN)
    )) {
      for (const job of site.getArgument(0)?.findDefinitions().flatMap((flow) => flow.findNodes("object")) ?? []) {
        const queue = job.evaluateField("queueName");
        if (queue) publishJob(builder, formatValue(queue), site, job.evaluateField("name"));
      }
    }
    for (const site of findCalls("process", ...ENQUEUE_METHODS).flatMap(
      (call) => expandCallsWithOrigin(call, QUEUE_ORIGIN_PATTERN)
    )) {
      for (const queue of site.receiver.findExternalValues().flatMap(
        ({ allocationSite }) => allocationSite ? formatValue(allocationSite.getArgument(0)) : []
      )) {
        const job = site.args.length > 1 && site.getArgument(0).evaluateString()?.match(/^\D.*/)?.[0];
        if (site.name !== "process") publishJob(builder, queue, site);
        else
          builder.addSubscription({
            ...createJobSubscription(queue, job || void 0),
            handler: resolveProcessor(site.args.at(-1)),
            site
          });
      }
    }
  }
};
function createJobSubscription(queueName, jobName) {
  return {
    kind: "job",
    trigger: ["queue", queueName, jobName].filter(Boolean).join(" "),
    channel: `bull ${queueName}`,
    topic: jobName ?? "",
    matchesTopic: (publishedTopic) => !jobName || jobName === "*" || matchesPlaceholderPattern(publishedTopic, jobName)
  };
}
function publishJob(builder, queueName, site, jobNameNode = site.getArgument(0)) {
  const topic = site.name === "add" && jobNameNode?.evaluateString() || "{job}";
  if (ENQUEUE_METHODS.includes(site.name))
    builder.addPublication({ channel: `bull ${queueName}`, topic, site });
}

// src/frameworks/node/messaging/events.ts
var MODULES10 = ["events", "eventemitter2", "eventemitter3", "emittery", "mitt", "@nestjs/event-emitter"];
var EMITTER_ORIGIN_PATTERN = /^(events|eventemitter[23]|emittery|mitt|@nestjs\/event-emitter)(\.\w*Emitter\d?)?(\(\))?$/;
var UNKNOWN_EMITTER_CHANNEL = "events";
var eventEmitterPlugin = {
  name: "EventEmitter",
  language: "js",
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES10);
    const channels = /* @__PURE__ */ new Set([UNKNOWN_EMITTER_CHANNEL]);
    for (const site of expandEmitterCalls(findCalls("on", "once", "addListener", "prependListener"))) {
      const [topic, handler] = [resolveTopic(site), site.getArgument(1)];
      const channel = resolveChannel(site.receiver);
      if (!handler?.findFunctions().length) continue;
      channels.add(channel);
      const matchesTopic = (publishedTopic) => matchesWildcards(topic, publishedTopic);
      builder.addSubscription({
        kind: "event",
        trigger: `event ${topic}`,
        handler,
        site,
        channel,
        topic,
        matchesTopic
      });
      linkCallbackToOwner(builder, site, handler);
    }
    for (const site of expandEmitterCalls(findCalls("emit", "emitAsync"))) {
      const emitterChannel = resolveChannel(site.receiver);
      for (const channel of emitterChannel === UNKNOWN_EMITTER_CHANNEL ? channels : [emitterChannel, UNKNOWN_EMITTER_CHANNEL])
        builder.addPublication({ channel, topic: resolveTopic(site), site });
    }
  }
};
function expandEmitterCalls(calls) {
  return calls.filter(({ receiver }) => receiver && resolveChannel(receiver)).flatMap((call) => isLibraryAdapterCall(call) ? [] : call.expandBindings()).filter(({ receiver }) => resolveChannel(receiver));
}
function isLibraryAdapterCall({ owner, name }) {
  return owner.name === name && !!owner.parent?.isClass && getExternalBases(owner.parent).length > 0;
}
function resolveTopic(call) {
  const topicNode = call.getArgument(0);
  return topicNode?.evaluateString() ?? (topicNode?.findDeclarations().length && topicNode.name !== "name" ? topicNode.name : formatValue(topicNode));
}
function resolveChannel(receiver) {
  const emitterClass = receiver.findClasses().flatMap(getLinearization).findLast((symbol) => hasExternalBase(symbol, EMITTER_ORIGIN_PATTERN));
  if (emitterClass) return emitterClass;
  const instances = receiver.findExternalValues().filter(({ origin }) => EMITTER_ORIGIN_PATTERN.test(origin) && origin.endsWith(")"));
  if (instances.length === 0) return void 0;
  const call = instances.find((value) => value.allocationSite)?.allocationSite;
  return call ? getKeySegment(call.expr) : UNKNOWN_EMITTER_CHANNEL;
}
function linkCallbackToOwner(builder, { owner }, handler) {
  if (owner.kind === "function" && !owner.hasModifier("constructor")) builder.addEdge(owner, handler);
}
function matchesWildcards(pattern, topic) {
  if (pattern === "*" || matchesPlaceholderPattern(topic, pattern)) return true;
  const segments = pattern.split(".").map(
    (segment) => segment === "*" ? "[^.]+" : /^(\*\*|#)$/.test(segment) ? ".*" : segment.replace(/\W/g, "\\$&")
  );
  return new RegExp(`^${segments.join("\\.").replace(/\\\.\.\*$/, "(\\..*)?")}$`).test(topic);
}

// src/frameworks/node/jobs/schedulers.ts
var MODULES11 = ["node-cron", "cron", "node-schedule", "croner"];
var SCHEDULER_ORIGIN_PATTERN = /^(node-cron\.(schedule|createTask)|cron\.(CronJob(\.from)?|job)|node-schedule\.scheduleJob|croner(\.Cron)?)\(\)$/;
var COMPONENT_FILE_PATTERN = /\.(vue|[jt]sx)$|\.component\.ts$|(^|\/)use[A-Z-][^/]*$/;
var cronPlugin = {
  name: "cron",
  language: "js",
  enabledByImports: MODULES11,
  collectEntries(project, builder) {
    for (const site of findLibraryCalls(project, MODULES11, SCHEDULER_ORIGIN_PATTERN).flatMap(
      (call) => call.expandBindings()
    )) {
      const options = site.getArgument(0)?.evaluateFields();
      const handlerIndex = site.args.findIndex((arg) => arg.findFunctions().length > 0);
      const schedule = options?.get("cronTime") ?? site.getArgument(site.name === "scheduleJob" ? handlerIndex - 1 : 0);
      const handler = options?.get("onTick") ?? site.getArgument(handlerIndex);
      if (handler)
        builder.addEntry({
          kind: "job",
          trigger: `cron ${formatValue(schedule)}`,
          handler,
          site,
          callees: [schedule, site.args.slice(handlerIndex + 1)]
        });
    }
  }
};
var agendaPlugin = {
  name: "Agenda",
  language: "js",
  enabledByImports: ["agenda", "@hokify/agenda"],
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, this.enabledByImports);
    const findAgendaCalls = (...names) => findCalls(...names).flatMap((call) => expandCallsWithOrigin(call, /^(@hokify\/)?agenda/));
    for (const site of findAgendaCalls("define")) {
      const [topic, handler] = [
        formatValue(site.getArgument(0)),
        site.args.find((arg) => arg.findFunctions().length > 0)
      ];
      builder.addSubscription({
        kind: "job",
        trigger: `job ${topic}`,
        handler,
        site,
        channel: "agenda",
        topic
      });
    }
    for (const site of findAgendaCalls("now", "schedule"))
      builder.addPublication({
        channel: "agenda",
        topic: formatValue(site.getArgument(site.name === "now" ? 0 : 1)),
        site
      });
  }
};
var timersPlugin = {
  name: "timers",
  language: "js",
  collectEntries(project, builder) {
    const files = project.program.findCandidateFiles(
      ["setInterval"],
      (path) => project.isLanguageFile(path) && !COMPONENT_FILE_PATTERN.test(path)
    );
    for (const site of project.findCalls("setInterval", files)) {
      const [handler, delay] = site.args;
      if (!handler?.findFunctions().length || !site.hasExternalOrigin(/^((globalThis|global|timers)\.)?setInterval/))
        continue;
      builder.addEntry({
        kind: "job",
        trigger: `interval ${delay?.evaluateString() ?? (delay?.name || site.owner.label)}`,
        handler,
        site,
        callees: delay
      });
      linkCallbackToOwner(builder, site, handler);
    }
  }
};

// src/frameworks/node/messaging/amqp.ts
var MODULES12 = ["amqplib", "amqp-connection-manager"];
var amqpPlugin = {
  name: "amqplib",
  language: "js",
  enabledByImports: MODULES12,
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES12);
    const findChannelCalls = (name) => findCalls(name).filter((call) => call.args.length > 1 && call.callee.findDeclarations().length === 0).flatMap((call) => call.expandBindings());
    const publishToQueue = (topic, site) => builder.addPublication({ channel: "amqp", topic, site });
    for (const site of findChannelCalls("consume")) {
      const topic = resolveQueueName(site.getArgument(0));
      builder.addSubscription({
        kind: "message",
        trigger: `queue ${topic}`,
        handler: site.getArgument(1),
        site,
        channel: "amqp",
        topic
      });
    }
    for (const site of findChannelCalls("sendToQueue"))
      publishToQueue(resolveQueueName(site.getArgument(0)), site);
    const bindings = findChannelCalls("bindQueue");
    for (const site of findChannelCalls("publish")) {
      const [exchange, routingKey] = site.args.map(formatValue);
      if (exchange === "") publishToQueue(routingKey, site);
      for (const { args } of bindings) {
        const pattern = formatValue(args[2]);
        if (formatValue(args[1]) === exchange && (!pattern || matchesWildcards(pattern, routingKey)))
          publishToQueue(resolveQueueName(args[0]), site);
      }
    }
  }
};
function resolveQueueName(node) {
  const assertQueueCall = node.findExternalValues().find(({ origin }) => origin.endsWith("assertQueue().queue"))?.parent?.allocationSite;
  return assertQueueCall ? formatValue(assertQueueCall.getArgument(0)) || `(${assertQueueCall.owner.file.module.label})` : formatValue(node);
}

// src/frameworks/node/messaging/cordis.ts
var EMIT_METHODS = ["emit", "parallel", "serial", "bail", "waterfall"];
var cordisPlugin = {
  name: "Cordis",
  language: "js",
  getSymbolEntries: (symbol) => findSubscribedEvents(symbol).map((event) => ({ kind: "event", trigger: `event ${event}` })),
  collectSymbolEdges(symbol, builder, project) {
    const { program } = project;
    for (const event of findSubscribedEvents(symbol)) {
      const ownerPackage = program.packages.getPackage(symbol.file.path);
      const files = program.findCandidateFiles(
        splitIdentifiers(event),
        (path) => project.isLanguageFile(path) && program.packages.getPackage(path) === ownerPackage
      );
      for (const call of project.findCalls(EMIT_METHODS, files).filter(hasContextReceiver)) {
        if (call.args.slice(0, 2).some((arg) => arg.evaluateString() === event))
          builder.addEdge(call.owner, symbol);
      }
    }
  }
};
function hasContextReceiver({ receiver }) {
  return /^#?\w*(ctx|Ctx)$|^(context|scope)$/.test(receiver?.name ?? "");
}
var findSubscribedEvents = memoize((symbol) => {
  const { file, name, definingExpression, kind } = symbol;
  if (kind !== "function" || !file.isCode) return [];
  const listenerCalls = (name ? file.findOccurrences(name) : definingExpression ? [definingExpression] : []).flatMap((site) => {
    const call = site.parent;
    const isListener = call && /^on(ce)?$/.test(call.name) && call.getArgument(1)?.expr === site.expr;
    return isListener && hasContextReceiver(call) && site.findDeclarations().includes(symbol) ? [call] : [];
  });
  const isPlugin = listenerCalls.length > 0 && /cordis|@deepseek-ai\/|"dsh"|koishi/.test(file.program.packages.getPackage(file.path).manifestText);
  return isPlugin ? listenerCalls.map((call) => formatValue(call.getArgument(0))) : [];
});

// src/frameworks/node/messaging/custom-buses.ts
var SUBSCRIBE_METHOD_PATTERN = /^(on|(register|subscribe|listen|handle|add)(Event|Command|Query)?(Handler|Listener|Subscriber)?)$/;
var PUBLISH_METHOD_PATTERN = /^(publish|emit|dispatch|execute|send|trigger|fire|notify|raise)/;
var LIBRARY_ORIGIN_PATTERN = /^[a-z@]/;
var customBusesPlugin = {
  name: "Own buses",
  language: "js",
  collectSymbolEdges(symbol, builder, project) {
    if (symbol.kind !== "function") return;
    const decoratorKeys = symbol.findDecorator("On")?.args ?? [];
    for (const key of [...findSubscriptionKeys(symbol), ...decoratorKeys])
      for (const { owner } of findPublishSites(project, key))
        builder.addEdge(owner, symbol, { isGuessed: true });
  }
};
function findSubscriptionKeys(handler) {
  const references = handler.name ? handler.file.findOccurrences(handler.name) : handler.definingExpression ? [handler.definingExpression] : [];
  return references.flatMap((reference) => {
    const handlerArgument = reference.parentMemberAccess?.name === "bind" ? reference.parentMemberAccess.parentCall : reference;
    const call = reference.parentCall ? void 0 : handlerArgument?.parent;
    if (!call?.receiver || call.args.length !== 2 || !SUBSCRIBE_METHOD_PATTERN.test(call.name)) return [];
    const isFirstParty = call.name === "on" ? call.callee.findDeclarations().length > 0 : !call.callee.hasExternalOrigin(LIBRARY_ORIGIN_PATTERN);
    return isFirstParty && reference.findDeclarations().includes(handler) ? call.args.filter(({ expr }) => expr !== handlerArgument.expr) : [];
  });
}
function findPublishSites(project, key) {
  const messageTypes = (key.receiver && /^(name|type)$/.test(key.name) ? key.receiver : key).findDeclarations();
  const creationCalls = messageTypes.flatMap((messageType) => findReferences(messageType)).flatMap(({ parentCall }) => parentCall ?? []);
  const text = key.evaluateString();
  if (creationCalls.length > 0 || !text) return creationCalls;
  const sites = [
    ...project.findCandidateFiles(text).flatMap((file) => file.findStringLiterals(text)),
    ...messageTypes.flatMap((messageType) => findReferences(messageType))
  ];
  return sites.filter(
    (site) => !site.parentCall && PUBLISH_METHOD_PATTERN.test(site.parent?.name ?? "") && site.evaluateString() === text
  );
}

// src/frameworks/node/messaging/kafka.ts
var MODULES13 = ["kafkajs", "@confluentinc/kafka-javascript"];
var KAFKA_ORIGIN_PATTERN = /^(kafkajs|@confluentinc\/kafka-javascript)\./;
var kafkaPlugin2 = {
  name: "KafkaJS",
  language: "js",
  enabledByImports: MODULES13,
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES13);
    const findKafkaCalls = (...names) => findCalls(...names).flatMap((call) => expandCallsWithOrigin(call, KAFKA_ORIGIN_PATTERN));
    const subscriptions = findKafkaCalls("subscribe");
    for (const site of findKafkaCalls("run")) {
      const handler = site.getArgument(0)?.evaluateField("eachMessage") ?? site.getArgument(0)?.evaluateField("eachBatch");
      const topics = subscriptions.filter((subscription) => isSameConsumer(subscription, site)).flatMap(
        ({ args: [options] }) => formatValues(options?.evaluateField("topics") ?? options?.evaluateField("topic"))
      );
      for (const topic of topics.length > 0 ? topics : ["{topic}"]) {
        const matchesTopic = (publishedTopic) => topic.startsWith("/") ? publishedTopic.includes(/\w+/.exec(topic)?.[0] ?? "") : matchesPlaceholderPattern(publishedTopic, topic);
        builder.addSubscription({
          kind: "message",
          trigger: `kafka ${topic}`,
          handler,
          site,
          channel: "kafka",
          topic,
          matchesTopic
        });
      }
    }
    for (const site of findKafkaCalls("send", "sendBatch")) {
      for (const record of site.getArgument(0)?.evaluateField("topicMessages")?.evaluateItems() ?? site.args) {
        builder.addPublication({
          channel: "kafka",
          topic: formatValue(record.evaluateField("topic")) || "{topic}",
          site
        });
      }
    }
  }
};
function isSameConsumer(left, right) {
  const leftDefinitions = new Set(left.receiver.findDefinitions().map(({ expr }) => expr));
  const hasSameName = left.owner.file === right.owner.file && left.receiver.name === right.receiver.name;
  const rightDefinitions = right.receiver.findDefinitions().filter(({ expr }) => expr.kind === "call");
  return rightDefinitions.length > 0 ? rightDefinitions.some(({ expr }) => leftDefinitions.has(expr)) : hasSameName;
}

// src/frameworks/node/messaging/sockets.ts
var SERVER_ORIGIN_PATTERN2 = /^(socket\.io(?!-)|ws\.(WebSocket)?Server\(\))/;
var socketsPlugin = {
  name: "Socket.IO",
  language: "js",
  enabledByImports: ["socket.io", "ws"],
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, this.enabledByImports);
    const middleware = findCalls("use").flatMap((call) => expandCallsWithOrigin(call, SERVER_ORIGIN_PATTERN2));
    const listeners = findCalls("on", "once").flatMap((call) => expandCallsWithOrigin(call, SERVER_ORIGIN_PATTERN2)).map((site) => ({ site, namespace: resolveNamespace(site) }));
    const resolvedCalls = new Set(
      [...middleware, ...listeners.map(({ site }) => site)].map(({ expr }) => expr)
    );
    const connectionListeners = listeners.filter(({ site }) => /^connect(ion)?$/.test(formatValue(site.getArgument(0)))).flatMap(
      ({ site, namespace }) => (site.getArgument(1)?.findFunctions() ?? []).flatMap((symbol) => findCallsOnParameter(symbol, 0)).filter(({ name, expr }) => /^on(ce)?$/.test(name) && !resolvedCalls.has(expr)).map((call) => ({ site: call, namespace }))
    );
    for (const { site, namespace } of [...listeners, ...connectionListeners]) {
      const callees = middleware.filter((useCall) => resolveNamespace(useCall) === namespace).map(({ args }) => args);
      const trigger = ["socket", namespace, formatValue(site.getArgument(0))].filter(Boolean).join(" ");
      if (site.getArgument(1))
        builder.addEntry({
          kind: "message",
          trigger,
          handler: site.args.at(-1),
          site,
          callees
        });
    }
  }
};
function findCallsOnParameter(symbol, parameterIndex, depth = 0) {
  const name = symbol.parameters[parameterIndex]?.name;
  if (!name || depth > MAX_FORWARDING_DEPTH) return [];
  return symbol.findCalls().flatMap((call) => {
    if (call.receiver?.name === name) return [call];
    const argumentIndex = call.args.findIndex((arg) => arg.name === name && arg.expr.kind === "name");
    const callees = argumentIndex < 0 ? [] : call.callee.findFunctions();
    return callees.flatMap((callee) => findCallsOnParameter(callee, argumentIndex, depth + 1));
  });
}
function resolveNamespace(call) {
  for (let value = call.receiver.findExternalValues()[0]; value; value = value.parent) {
    if (value.origin.endsWith(".of()")) return formatValue(value.allocationSite?.getArgument(0));
  }
  return void 0;
}

// src/frameworks/node/nest/config-readers.ts
var CONFIG_GETTERS = ["get", "getOrThrow"];
function findReadersByName(project, path) {
  const files = deduplicate([
    ...project.findImporters("@nestjs/config"),
    ...project.findCandidateFiles(path[0])
  ]);
  return project.findCalls(CONFIG_GETTERS, files).flatMap((call) => {
    const requestedPaths = call.getArgument(0)?.evaluateStrings().map((name) => name.split(".")) ?? [];
    return requestedPaths.filter((segments) => segments.every((segment, index) => segment === (path[index] ?? segment))).flatMap((segments) => findPathReaders(call, path.slice(segments.length)));
  });
}
function findFactoryReaders({ enclosingDeclaration }, path) {
  return findReferences(enclosingDeclaration).flatMap((site) => {
    if (site.role === "type") return [];
    if (site.parentCall) return findPathReaders(site.parentCall, path);
    if (site.role !== "decorator" || site.root.name !== "Inject") return site.owner;
    return findInjectedReferences(site).flatMap((reference) => findPathReaders(reference, path));
  });
}
function findInjectedReferences({ owner, root }) {
  if (owner.kind === "field") return findReferences(owner);
  const parameter = owner.parameters.find(
    ({ decorators }) => decorators.some(({ expr }) => expr === root.expr)
  );
  return findLocalReferences(owner, parameter?.name) ?? [];
}
function findPathReaders(node, path, depth = 0) {
  const { parent, parentMemberAccess, boundLocalName, owner } = node;
  if (path.length === 0 || depth > MAX_ALIAS_DEPTH2) return [owner];
  if (parent?.expr.kind === "cast") return findPathReaders(parent, path, depth);
  if (parentMemberAccess)
    return parentMemberAccess.name === path[0] ? findPathReaders(parentMemberAccess, path.slice(1), depth) : [];
  return findLocalReferences(owner, boundLocalName)?.flatMap(
    (alias) => findPathReaders(alias, path, depth + 1)
  ) ?? [owner];
}

// src/frameworks/node/nest/config.ts
var guardNameCycle = createCycleGuard();
var guardTextCycle = createCycleGuard();
var CONFIG_FILE_PATTERN = /\.(ya?ml|toml)$|(config|settings).*\.json$/;
var nestConfigPlugin = {
  name: "NestJS configuration",
  language: "js",
  enabledByImports: ["@nestjs/config"],
  collectEntries(project, builder) {
    for (const { name, factory, field } of getSettings(project)) {
      const alias = { text: name, precedingNames: CONFIG_GETTERS };
      builder.addAlias(factory, alias);
      if (field && isAccessedOnlyAsSetting(field, factory))
        builder.addRegistrationSite(field.definingExpression);
      else if (field) builder.addAlias(field, alias);
    }
    for (const factory of deduplicate(getSettings(project).map((setting) => setting.factory)))
      for (const returnValue of factory.returnExpressions.filter(isObjectOfFieldSymbols))
        builder.addRegistrationSite(returnValue);
  },
  collectSymbolEdges(symbol, builder, project) {
    const settings = symbol.kind === "field" && !symbol.parent.isClass ? getSettings(project) : [];
    for (const { name, factory, prefixLength } of settings.filter(({ field }) => field === symbol)) {
      const path = name.split(".");
      for (const reader of [
        ...findReadersByName(project, path),
        ...findFactoryReaders(factory, path.slice(prefixLength))
      ])
        builder.addEdge(reader, symbol);
    }
  }
};
function isAccessedOnlyAsSetting({ enclosingDeclaration }, factory) {
  return enclosingDeclaration === factory.enclosingDeclaration || findReferences(enclosingDeclaration).every(({ owner }) => owner === factory);
}
function isObjectOfFieldSymbols(node) {
  const objectExpr = node.expr.kind === "name" ? node.findDeclarations()[0]?.value?.expr : void 0;
  return objectExpr?.kind === "object" && objectExpr.fields.every(({ value }) => value.kind === "symbol") && [...node.evaluateFields().values()].every(({ owner }) => owner.kind === "field");
}
var getSettings = memoize((project) => {
  const files = project.findImporters("@nestjs/config");
  const namespacedFactories = project.findCalls("registerAs", files).map((call) => [call.getArgument(0)?.evaluateString(), call.getArgument(1)]);
  const loadedFactories = project.findCalls("forRoot", files).flatMap((call) => call.getArgument(0)?.evaluateField("load")?.evaluateItems() ?? []).filter((factory) => !factory.hasExternalOrigin("@nestjs/config"));
  return [...namespacedFactories, ...loadedFactories.map((factory) => ["", factory])].flatMap(
    ([namespace = "", node]) => (node?.findFunctions() ?? []).flatMap(
      (factory) => factory.returnExpressions.flatMap(
        (value) => flattenSetting({
          name: namespace,
          value,
          factory,
          prefixLength: namespace ? namespace.split(".").length : 0
        })
      )
    )
  );
});
function flattenSetting(setting, depth = 0) {
  const fields = depth < MAX_SETTING_DEPTH ? [...setting.value.evaluateFields()] : [];
  const declaredFields = evaluateFields(setting.value, "declared");
  const nestedSettings = fields.flatMap(([key, value]) => {
    const fieldNode = declaredFields.get(key);
    const field = fieldNode?.expr.kind === "symbol" ? fieldNode.findDeclarations().find(({ kind }) => kind === "field") : void 0;
    return flattenSetting(
      { ...setting, name: setting.name ? `${setting.name}.${key}` : key, value, field },
      depth + 1
    );
  });
  return setting.name ? [setting, ...nestedSettings] : nestedSettings;
}
function resolveSettingText(project, node) {
  return guardTextCycle(node, `{${node.name}}`, () => {
    const [definition] = node.findDefinitions();
    if (definition?.expr.kind === "concat")
      return definition.expr.parts.map((part) => resolveSettingText(project, definition.createChild(part))).join("");
    const names = resolveSettingNames(node);
    const declaredSetting = getSettings(project).find(({ name }) => names.includes(name));
    const fallback = definition && CONFIG_GETTERS.includes(definition.name) ? definition.getArgument(1) : void 0;
    return declaredSetting?.value.evaluateString() ?? names.flatMap((name) => findConfigFileValues(project, name, node.owner.file))[0] ?? fallback?.evaluateString() ?? node.evaluateString() ?? (names[0] ? `{${names[0]}}` : formatValue(node));
  });
}
function findConfigFileValues(project, name, reader) {
  const { packages } = project.program;
  const getPriority = ({ path }) => /\b(dev|development)\b/.test(path) ? 0 : /\b(prod|production|test|docker|staging)\b/.test(path) ? 2 : 1;
  return project.program.findCandidateFiles(splitIdentifiers(name), (path) => CONFIG_FILE_PATTERN.test(path)).filter(({ path }) => packages.getPackage(path).directory === packages.getPackage(reader.path).directory).sort((left, right) => getPriority(left) - getPriority(right)).flatMap(
    ({ module }) => name.split(".").reduce((keys, part) => keys.flatMap((key) => key.getChildrenByName(part)), [module])
  ).flatMap(({ value }) => value?.evaluateString() ?? []);
}
function resolveSettingNames(node) {
  return guardNameCycle(node, [], () => {
    return node.findDefinitions().flatMap((definition) => {
      if (definition.expr.kind === "member")
        return resolveSettingNames(definition.receiver).map((name) => `${name}.${definition.name}`);
      return CONFIG_GETTERS.includes(definition.name) && definition.getArgument(0)?.evaluateString() || [];
    });
  });
}

// src/frameworks/node/nest/exemptions.ts
var PUBLIC_KEY_PATTERN = /public|anon|guest|skip|ignore|bypass|(no|without)_?(auth|login|perm|token)/i;
var REQUIREMENT_KEY_PATTERN = /role|permission|polic|abilit/i;
function findCalleesBeforeExemption(guard, decorators) {
  const exit = findEarlyExits(guard).find(
    ({ key, isPublicFlag }) => isPublicFlag ? decorators.some((decorator) => isMetadataSetToTrue(decorator, key)) : isMetadataUnset(key, decorators)
  );
  return exit?.precedingNodes.flatMap((node) => node.findReferencedSymbols());
}
var findEarlyExits = memoize((guard) => {
  const roots = findMember(guard, "canActivate", "any")[0]?.roots ?? [];
  return roots.flatMap((condition, index) => {
    const precedingNodes = roots.slice(0, index);
    const hasDelegated = precedingNodes.some((root) => root.findNodes("super").length > 0);
    if (condition.role !== "expression" || condition.findNodes("call").length > 0 || hasDelegated) return [];
    const names = new Set(condition.findNodes("name").map(({ name }) => name));
    const metadataRead = names.size === 1 ? roots.find(({ boundLocalName }) => names.has(boundLocalName ?? "")) : void 0;
    const key = metadataRead?.findNodes("call").find((call) => call.hasExternalOrigin(/^@nestjs\/core\.Reflector\b/))?.getArgument(0);
    const searchText = `${metadataRead?.boundLocalName} ${key?.name} ${key?.evaluateString()}`;
    if (!key || !(PUBLIC_KEY_PATTERN.test(searchText) || REQUIREMENT_KEY_PATTERN.test(searchText))) return [];
    return { key, isPublicFlag: PUBLIC_KEY_PATTERN.test(searchText), precedingNodes };
  });
});
function isMetadataSetToTrue(decorator, key) {
  return isMetadataSetter(decorator, key) && decorator.getArgument(1)?.evaluateStrings().join() === "true";
}
function isMetadataSetter(decorator, key) {
  const decoratorKey = decorator.name === "SetMetadata" ? decorator.getArgument(0) : void 0;
  return !!decoratorKey && (decoratorKey.evaluateString() ?? decoratorKey.name) === (key.evaluateString() ?? key.name);
}
function isMetadataUnset(key, decorators) {
  return key.evaluateString() !== void 0 && decorators.every(
    (decorator) => decorator.hasExternalOrigin("@nestjs/") && !isMetadataSetter(decorator, key)
  );
}

// src/frameworks/node/nest/modules.ts
var guardForwardRefCycle = createCycleGuard();
function getModuleMetadata(module, key) {
  const dynamicModules = module.children.filter((member) => member.hasModifier("static")).flatMap(({ returnExpressions }) => returnExpressions);
  return [module.findDecorator("Module")?.getArgument(0), ...dynamicModules].flatMap((metadata) => metadata?.evaluateField(key)?.evaluateItems() ?? []).flatMap(
    (item) => item.expr.kind === "union" ? item.findDefinitions().flatMap((option) => option.evaluateItems()) : [item]
  );
}
function resolveModuleClasses(node) {
  return guardForwardRefCycle(node, [], () => {
    if (node.name === "forwardRef")
      return node.findFunctions().flatMap(({ returnExpressions }) => returnExpressions.flatMap(resolveModuleClasses));
    const receivers = node.expr.kind === "call" ? node.receiver?.findClasses() ?? [] : [];
    return receivers.length > 0 ? receivers : (node.evaluateField("module") ?? node).findClasses();
  });
}
var findAllModules = memoize(
  (project) => project.findDecoratedSymbols("Module", project.findCandidateFiles("Module", "nestjs")).map(({ symbol }) => symbol)
);
var findApplications = memoize((project) => {
  const creationCalls = project.findCalls(["create", "createMicroservice"], project.findCandidateFiles("NestFactory")).filter(({ receiver }) => receiver?.name === "NestFactory").flatMap((call) => call.expandBindings());
  const createdApplications = creationCalls.map((call) => {
    const modules = new Set(call.args.slice(0, 1).flatMap(resolveModuleClasses));
    for (const module of modules)
      for (const importedModule of getModuleMetadata(module, "imports").flatMap(resolveModuleClasses))
        modules.add(importedModule);
    const callsByName = /* @__PURE__ */ new Map();
    const findCalls = (name) => callsByName.get(name) ?? callsByName.set(name, findApplicationCalls(project, call, name)).get(name);
    return { creationCall: call, modules: [...modules], findCalls };
  });
  const loadedModules = new Set(createdApplications.flatMap(({ modules }) => modules));
  return [
    ...createdApplications,
    {
      creationCall: void 0,
      modules: findAllModules(project).filter((module) => !loadedModules.has(module)),
      findCalls: () => []
    }
  ];
});
function findApplicationCalls(project, creationCall, name) {
  const files = name === "use" ? deduplicate(
    ["NestFactory", "INestApplication", "NestExpressApplication"].flatMap(
      (identifier) => project.findCandidateFiles(identifier)
    )
  ) : void 0;
  return project.findCalls(name, files).flatMap((call) => call.expandBindings()).filter(({ receiver }) => isAliasOf(receiver, creationCall));
}
function findOwningApplications2(project, symbol) {
  const allApplications = findApplications(project);
  const owningApplications = allApplications.filter(
    (application) => application.creationCall && getRegisteredClasses(application).has(symbol)
  );
  if (owningApplications.length > 0) return owningApplications;
  const { packages } = project.program;
  const packageApplications = allApplications.filter(
    ({ creationCall }) => creationCall && packages.getPackage(creationCall.owner.file.path) === packages.getPackage(symbol.file.path)
  );
  return packageApplications.length === 1 ? packageApplications : allApplications.slice(-1);
}
var getRegisteredClasses = memoize(
  ({ modules }) => new Set(
    modules.flatMap((module) => [
      ...getModuleMetadata(module, "controllers"),
      ...getModuleMetadata(module, "providers")
    ]).flatMap(resolveModuleClasses)
  )
);

// src/frameworks/node/nest/enhancers.ts
var GLOBAL_TOKEN_BY_KIND = {
  Guards: "APP_GUARD",
  Interceptors: "APP_INTERCEPTOR",
  Pipes: "APP_PIPE",
  Filters: "APP_FILTER"
};
var UNPIPED_DECORATOR_PATTERN = /^(Req|Request|Res|Response|Next|Headers|Session|Ip|HostParam|Context|Info|Ctx|ConnectedSocket)$/;
var getExpandedDecorators = memoize(
  (symbol) => symbol.decorators.flatMap((node) => expandDecorator(node, 0))
);
function expandDecorator(decorator, depth) {
  return decorator.findDefinitions().flatMap(
    (definition) => definition.name === "applyDecorators" && depth < MAX_NESTING_DEPTH ? definition.args.flatMap((arg) => arg.evaluateItems()).flatMap((nestedDecorator) => expandDecorator(nestedDecorator, depth + 1)) : [definition]
  );
}
function findExpandedDecorator(symbol, name) {
  return getExpandedDecorators(symbol).find((decorator) => decorator.name === name);
}
function getEnhancerCallees(node) {
  const mixinArgs = node.findDefinitions().flatMap((definition) => definition.name === "mixin" ? definition.args : []);
  return [
    excludeModuleReferences(node),
    [node, ...mixinArgs].flatMap((candidate) => candidate.findClasses()).map(getCallableMembers)
  ];
}
function excludeModuleReferences(node) {
  const references = node.findReferencedSymbols();
  const nonModuleReferences = references.filter((symbol) => !symbol.findDecorator("Module"));
  return nonModuleReferences.length === references.length ? node : nonModuleReferences;
}
function findGlobalEnhancers(application, kind) {
  const appEnhancers = application.findCalls(`useGlobal${kind}`).flatMap(({ args }) => args.flatMap((arg) => arg.evaluateItems()));
  const providerEnhancers = getProviders(application).filter((provider) => provider.evaluateField("provide")?.name === GLOBAL_TOKEN_BY_KIND[kind]).flatMap(getProviderImplementations);
  return [...appEnhancers, ...providerEnhancers];
}
var getProviders = memoize(
  ({ modules }) => modules.flatMap((module) => getModuleMetadata(module, "providers"))
);
var getGlobalEnhancerCallees = memoize(
  (application) => new Map(
    Object.keys(GLOBAL_TOKEN_BY_KIND).map((kind) => [
      kind,
      findGlobalEnhancers(application, kind).map((node) => [
        getEnhancerCallees(node),
        findReturnedClasses(node).map(getCallableMembers)
      ])
    ])
  )
);
var getGlobalGuards = memoize(
  (application) => findGlobalEnhancers(application, "Guards").flatMap((node) => node.findClasses())
);
function getProviderImplementations(provider) {
  return ["useClass", "useExisting", "useValue", "useFactory"].flatMap(
    (key) => provider.evaluateField(key) ?? []
  );
}
function findReturnedClasses(factory) {
  return factory.findFunctions().flatMap(({ returnExpressions }) => returnExpressions.flatMap((returnValue) => returnValue.findClasses()));
}
function findDecoratorEnhancers(decorators, kind) {
  return decorators.flatMap(
    ({ name, args }) => name === `Use${kind}` ? args.flatMap((arg) => arg.evaluateItems()) : []
  );
}
function collectEnhancers(method, handlerClass, application) {
  const parameterDecorators = method.parameters.flatMap(({ decorators: decorators2 }) => decorators2);
  const hasPipedParameter = parameterDecorators.some(({ name }) => !UNPIPED_DECORATOR_PATTERN.test(name));
  const decorators = [...getLinearization(handlerClass), method].flatMap(getExpandedDecorators);
  const enhancerCallees = Object.keys(GLOBAL_TOKEN_BY_KIND).filter((kind) => kind !== "Pipes" || hasPipedParameter).map((kind) => [
    application && getGlobalEnhancerCallees(application).get(kind),
    findDecoratorEnhancers(decorators, kind).map(getEnhancerCallees)
  ]);
  const guards = [
    ...application ? getGlobalGuards(application) : [],
    ...findDecoratorEnhancers(decorators, "Guards").flatMap((node) => node.findClasses())
  ];
  const exemptions = guards.flatMap((guard) => {
    const precedingCallees = findCalleesBeforeExemption(guard, decorators);
    return precedingCallees ? { guard, before: precedingCallees } : [];
  });
  const parameterPipes = parameterDecorators.flatMap(({ args }) => args.filter(({ expr }) => expr.kind !== "string")).map(getEnhancerCallees);
  const activeGuardMembers = guards.filter((guard) => !exemptions.some((exemption) => exemption.guard === guard)).flatMap(getCallableMembers);
  return {
    callees: [
      enhancerCallees,
      parameterPipes,
      ...exemptions.map(({ before: precedingCallees }) => precedingCallees)
    ],
    shortCircuitedMembers: exemptions.flatMap(({ guard }) => getCallableMembers(guard)).filter((member) => !activeGuardMembers.includes(member))
  };
}
function findDecoratedSymbols(project, names) {
  const wrappers = project.findCalls(names).flatMap(
    ({ role, owner }) => role !== "decorator" && owner.kind === "function" ? owner.enclosingDeclaration : []
  );
  const decoratedSymbols = deduplicate(wrappers).flatMap(findReferences).flatMap(({ role, owner }) => role === "decorator" ? owner : []);
  const indirectMatches = deduplicate(decoratedSymbols).flatMap(
    (symbol) => getExpandedDecorators(symbol).filter(({ name, role }) => role !== "decorator" && [names].flat().includes(name)).map((decorator) => ({ symbol, decorator }))
  );
  return [...project.findDecoratedSymbols(names), ...indirectMatches];
}

// src/frameworks/node/nest/http.ts
var guardRouteCycle = createCycleGuard();
var ROUTE_DECORATOR_PATTERN = new RegExp(
  `^${createHttpMethodGroup({ add: ["search", "all", "sse"], casing: "pascal" })}$`
);
var nestHttpPlugin = {
  name: "NestJS",
  language: "js",
  enabledByImports: ["@nestjs/common"],
  collectEntries(project, builder) {
    for (const controller of findControllers2(project)) {
      for (const application of findOwningApplications2(project, controller))
        addRoutes3(project, builder, application, controller);
    }
  }
};
function findControllers2(project) {
  const decoratedControllers = project.findDecoratedSymbols("Controller").flatMap(({ symbol }) => symbol.isTopLevel ? symbol : []);
  const moduleControllers = findAllModules(project).flatMap(
    (module) => getModuleMetadata(module, "controllers").flatMap(resolveModuleClasses)
  );
  return deduplicate([...decoratedControllers, ...moduleControllers]);
}
function addRoutes3(project, builder, application, controller) {
  const options = getLinearization(controller).flatMap((base) => findExpandedDecorator(base, "Controller") ?? [])[0]?.getArgument(0);
  const basePaths = resolvePaths(options?.evaluateFields().size ? options.evaluateField("path") : options);
  const modulePath = computeModulePaths(application).get(controller) ?? "";
  for (const handler of findAllMembers(controller)) {
    const site = getExpandedDecorators(handler).find(({ name }) => ROUTE_DECORATOR_PATTERN.test(name));
    if (!site) continue;
    const method = site.name === "All" ? "ANY" : site.name === "Sse" ? "GET" : site.name.toUpperCase();
    const versions = resolveVersionSegments(
      application,
      findExpandedDecorator(handler, "Version")?.getArgument(0) ?? options?.evaluateField("version")
    );
    const { callees, shortCircuitedMembers } = collectEnhancers(handler, controller, application);
    const apiOperation = findExpandedDecorator(handler, "ApiOperation")?.getArgument(0);
    const title = (apiOperation?.evaluateField("summary") ?? apiOperation?.evaluateField("title"))?.evaluateString();
    for (const path of basePaths.flatMap(
      (base) => resolvePaths(site.getArgument(0)).map((methodPath) => joinAllPaths("/", modulePath, base, methodPath))
    )) {
      const route = { controller, method, path };
      for (const version of versions) {
        const fullPath = joinAllPaths("/", resolveGlobalPrefix(project, application, route), version, path);
        builder.addRoute({
          router: controller,
          method,
          path: fullPath,
          handler,
          receiverClass: controller,
          site,
          callees: [callees, findAdapterHooks(project), findMiddleware(application, route, fullPath)],
          shortCircuited: shortCircuitedMembers,
          title
        });
      }
    }
  }
}
function resolvePaths(node) {
  return node ? node.evaluateItems().map(formatValue) : [""];
}
function resolveVersionSegments(application, declaredVersion) {
  const [enableCall] = application.findCalls("enableVersioning");
  const options = enableCall?.getArgument(0);
  const versions = declaredVersion ?? options?.evaluateField("defaultVersion");
  if (!enableCall || !versions || (options?.evaluateField("type")?.name ?? "URI") !== "URI") return [""];
  const prefix = options?.evaluateField("prefix")?.evaluateString() ?? "v";
  return versions.evaluateItems().map(
    (version) => version.name === "VERSION_NEUTRAL" ? "" : (prefix === "false" ? "" : prefix) + formatValue(version)
  );
}
function resolveGlobalPrefix(project, application, route) {
  const [call] = application.findCalls("setGlobalPrefix");
  const prefix = call?.getArgument(0);
  const isExcluded = call?.getArgument(1)?.evaluateField("exclude")?.evaluateItems().some((excludedSelector) => matchesSelector(excludedSelector, route, false));
  return prefix && !isExcluded ? substituteEnvVariables(resolveSettingText(project, prefix), prefix.owner.file) : "";
}
function matchesSelector(selector, route, shouldMatchSubpaths) {
  const classes = selector.findClasses();
  if (classes.length > 0) return classes.includes(route.controller);
  const path = selector.evaluateField("path");
  if (!path)
    return matchesRoutePattern(
      shouldMatchSubpaths ? joinAllPaths(formatValue(selector), "*") : formatValue(selector),
      route.path
    );
  const method = selector.evaluateField("method")?.name ?? "ALL";
  return (method === "ALL" || route.method === "ANY" || method === route.method) && matchesRoutePattern(formatValue(path), route.path);
}
function findMiddleware(application, route, fullPath) {
  const globalMiddleware = application.findCalls("use").map(({ args }) => {
    const [paths = [""], functions] = splitPathArgument(args);
    return paths.some((path) => matchesPathPrefix(fullPath, path)) ? functions.map(excludeModuleReferences) : void 0;
  });
  const matchingBindings = findMiddlewareBindings(application).filter(
    ({ routes, excludedRoutes }) => routes.some((selector) => matchesSelector(selector, route, true)) && !excludedRoutes.some((selector) => matchesSelector(selector, route, false))
  );
  return [globalMiddleware, matchingBindings.map(({ callees }) => callees)];
}
var findAdapterHooks = memoize(
  (project) => project.findCalls("addHook", project.findCandidateFiles("addHook", "getInstance")).filter(
    (call) => REQUEST_HOOK_PATTERN.test(formatValue(call.getArgument(0))) && call.receiver?.hasExternalOrigin("@nestjs/")
  ).map(({ args }) => args.slice(1).map(excludeModuleReferences))
);
var findMiddlewareBindings = memoize(
  ({ modules }) => modules.flatMap((module) => module.getChildrenByName("configure").flatMap((method) => method.findCalls())).filter(({ name }) => name === "forRoutes").map((call) => {
    const chain = getPrecedingCalls(call);
    const applyIndex = chain.findIndex(({ name }) => name === "apply");
    const flattenArguments = (calls) => calls.flatMap(({ args }) => args.flatMap((arg) => arg.evaluateItems()));
    return {
      routes: flattenArguments([call]),
      excludedRoutes: flattenArguments(chain.slice(0, applyIndex)),
      callees: flattenArguments(chain.slice(applyIndex, applyIndex + 1)).map(getEnhancerCallees)
    };
  })
);
var computeModulePaths = memoize(({ modules }) => {
  const paths = /* @__PURE__ */ new Map();
  const visitRoute = (routeNode, parentPath) => {
    guardRouteCycle(routeNode, void 0, () => {
      const path = joinAllPaths(parentPath, formatValue(routeNode.evaluateField("path")));
      const controllers = resolveModuleClasses(routeNode).flatMap(
        (module) => getModuleMetadata(module, "controllers").flatMap(resolveModuleClasses)
      );
      for (const controller of controllers) paths.set(controller, path);
      for (const child of routeNode.evaluateField("children")?.evaluateItems() ?? []) visitRoute(child, path);
    });
  };
  for (const importedModule of modules.flatMap((module) => getModuleMetadata(module, "imports")).flatMap((importNode) => importNode.findDefinitions())) {
    if (importedModule.receiver?.name === "RouterModule")
      for (const routeNode of importedModule.getArgument(0)?.evaluateItems() ?? []) visitRoute(routeNode, "");
  }
  return paths;
});

// src/frameworks/node/nest/messages.ts
function createNestPlugin(name, imports, collectEntries) {
  return { name: `NestJS ${name}`, language: "js", enabledByImports: imports, collectEntries };
}
function createHandlerEntry(project, handler, kind, trigger, hasGlobalEnhancers = false) {
  const handlerClass = handler.parent;
  const applications = hasGlobalEnhancers ? findOwningApplications2(project, handlerClass) : [void 0];
  return {
    kind,
    trigger,
    handler,
    callees: applications.map((application) => collectEnhancers(handler, handlerClass, application).callees)
  };
}
function formatMessagePattern(node) {
  const fields = [...node?.evaluateFields() ?? []].map(([name, value]) => `${name}:${formatValue(value)}`);
  return fields.length > 0 ? fields.sort().join(" ") : formatValue(node);
}
var microservicesPlugin = createNestPlugin(
  "microservices",
  ["@nestjs/microservices"],
  (project, builder) => {
    const channel = "@nestjs/microservices";
    for (const { symbol, decorator } of findDecoratedSymbols(project, ["MessagePattern", "EventPattern"])) {
      for (const topic of decorator.getArgument(0)?.evaluateItems().map(formatMessagePattern) ?? []) {
        builder.addSubscription({
          ...createHandlerEntry(project, symbol, "message", `message ${topic}`, true),
          channel,
          topic
        });
      }
    }
    for (const { symbol, decorator } of project.findDecoratedSymbols([
      "GrpcMethod",
      "GrpcStreamMethod",
      "GrpcStreamCall"
    ])) {
      const name = `${decorator.getArgument(0)?.evaluateString() ?? symbol.parent.name}.${decorator.getArgument(1)?.evaluateString() ?? symbol.name}`;
      builder.addEntry(createHandlerEntry(project, symbol, "rpc", `grpc ${name}`, true));
    }
    for (const call of createCallFinder(project, [channel])("send", "emit")) {
      if (!call.receiver?.hasExternalOrigin(channel)) continue;
      for (const site of call.expandBindings())
        builder.addPublication({ channel, topic: formatMessagePattern(site.getArgument(0)), site });
    }
  }
);
var schedulePlugin = createNestPlugin("scheduling", ["@nestjs/schedule"], (project, builder) => {
  for (const { symbol, decorator } of findDecoratedSymbols(project, ["Cron", "Interval", "Timeout"])) {
    const scheduleArgument = decorator.name === "Cron" ? decorator.getArgument(0) : decorator.args.at(-1);
    builder.addEntry({
      kind: "job",
      trigger: `${decorator.name.toLowerCase()} ${scheduleArgument?.evaluateString() ?? scheduleArgument?.name ?? ""}`.trim(),
      handler: symbol
    });
  }
});
var eventsPlugin = createNestPlugin("events", ["@nestjs/event-emitter"], (project, builder) => {
  for (const { symbol, decorator } of findDecoratedSymbols(project, "OnEvent")) {
    for (const topic of formatValues(decorator.getArgument(0))) {
      const matchesTopic = (publishedTopic) => matchesWildcards(topic, publishedTopic);
      builder.addSubscription({
        kind: "event",
        trigger: `event ${topic}`,
        handler: symbol,
        channel: "events",
        topic,
        matchesTopic
      });
    }
  }
});
var queuesPlugin = createNestPlugin("queues", ["@nestjs/bull", "@nestjs/bullmq"], (project, builder) => {
  for (const { symbol, decorator } of findDecoratedSymbols(project, ["Processor", "QueueEventsListener"])) {
    const queue = formatValue(decorator.getArgument(0)?.evaluateField("name") ?? decorator.getArgument(0));
    for (const handler of findAllMembers(symbol)) {
      const processDecorator = handler.findDecorator("Process");
      const job = processDecorator?.getArgument(0)?.evaluateField("name")?.evaluateString() ?? processDecorator?.getArgument(0)?.evaluateString();
      const listener = handler.decorators.find(({ name }) => /^On(Global)?(Queue|Worker)/.test(name));
      if (processDecorator || handler.name === "process")
        builder.addSubscription({ ...createJobSubscription(queue, job), handler, receiverClass: symbol });
      else if (listener)
        builder.addEntry({
          kind: "event",
          trigger: `queue ${queue} ${listener.getArgument(0)?.evaluateString() ?? listener.name}`,
          handler
        });
    }
  }
  for (const { symbol, decorator } of findDecoratedSymbols(project, "InjectQueue")) {
    for (const call of symbol.file.findOccurrences(symbol.name).flatMap((site) => site.parentMemberAccess?.parentCall ?? [])) {
      publishJob(builder, formatValue(decorator.getArgument(0)), call);
    }
  }
});
var gatewaysPlugin = createNestPlugin("gateways", ["@nestjs/websockets"], (project, builder) => {
  for (const { symbol, decorator } of findDecoratedSymbols(project, "WebSocketGateway")) {
    const namespace = decorator.args.at(-1)?.evaluateField("namespace")?.evaluateString();
    for (const handler of findAllMembers(symbol)) {
      const message = handler.findDecorator("SubscribeMessage")?.getArgument(0);
      const event = message ? formatValue(message) : /^handle(Connection|Disconnect)$/.exec(handler.name)?.[1].toLowerCase();
      const trigger = ["socket", namespace, event].filter(Boolean).join(" ");
      if (event)
        builder.addEntry(
          message ? createHandlerEntry(project, handler, "message", trigger) : { kind: "message", trigger, handler }
        );
    }
  }
});
var resolversPlugin = createNestPlugin(
  "GraphQL",
  ["@nestjs/graphql", "type-graphql"],
  (project, builder) => {
    const files = project.findImporters("@nestjs/graphql", "type-graphql");
    for (const { symbol, decorator } of project.findDecoratedSymbols(
      ["Query", "Mutation", "Subscription", "ResolveField", "FieldResolver"],
      files
    )) {
      const name = decorator.args.at(-1)?.evaluateField("name")?.evaluateString() ?? decorator.getArgument(0)?.evaluateString() ?? symbol.name;
      const resolverTarget = symbol.parent.findDecorator("Resolver")?.getArgument(0);
      const type = resolverTarget?.findFunctions()[0]?.returnExpressions[0]?.name ?? resolverTarget?.evaluateString() ?? resolverTarget?.name ?? symbol.parent.name;
      const trigger = decorator.name.includes("Field") ? `field ${type}.${name}` : `${decorator.name.toLowerCase()} ${name}`;
      builder.addEntry(createHandlerEntry(project, symbol, "rpc", trigger, true));
    }
  }
);
var cqrsPlugin = createNestPlugin("CQRS", ["@nestjs/cqrs"], (project, builder) => {
  for (const { symbol, decorator } of project.findDecoratedSymbols([
    "CommandHandler",
    "QueryHandler",
    "EventsHandler"
  ])) {
    const [handler] = ["execute", "handle"].flatMap((name) => findMember(symbol, name));
    for (const message of decorator.args.flatMap((arg) => arg.findClasses())) {
      const dispatchCalls = project.findCalls(
        ["execute", "publish"],
        deduplicate(findReferences(message).map(({ owner }) => owner.file))
      ).filter(
        (call) => call.receiver?.hasExternalOrigin("@nestjs/cqrs") && call.getArgument(0)?.findClasses().includes(message)
      );
      for (const { owner } of [...findCallSites(message), ...dispatchCalls])
        builder.addEdge(owner, [handler, symbol], { receiverClass: symbol });
      if (decorator.name === "EventsHandler")
        builder.addEntry({ kind: "event", trigger: `event ${message.name}`, handler });
    }
  }
});
var commandsPlugin = createNestPlugin("commands", ["nest-commander"], (project, builder) => {
  for (const { symbol, decorator } of project.findDecoratedSymbols(
    ["Command", "SubCommand", "RootCommand"],
    project.findImporters("nest-commander")
  )) {
    const options = symbol.children.filter((member) => member.findDecorator("Option"));
    const trigger = decorator.getArgument(0)?.evaluateField("name")?.evaluateString() ?? symbol.name;
    builder.addEntry({
      kind: "cli",
      trigger,
      handler: findMember(symbol, "run")[0],
      callees: options,
      receiverClass: symbol
    });
  }
});
var CONSOLE_MODULES = ["nestjs-console", "nestjs-command"];
var consolesPlugin = createNestPlugin("consoles", CONSOLE_MODULES, (project, builder) => {
  for (const { symbol, decorator } of project.findDecoratedSymbols(
    "Command",
    project.findImporters(...CONSOLE_MODULES)
  )) {
    const names = [symbol.parent.findDecorator("Console"), decorator].flatMap(
      (commandDecorator) => commandDecorator?.getArgument(0)?.evaluateField("command")?.evaluateString() ?? []
    );
    builder.addEntry({
      kind: "cli",
      trigger: names.map(parseCommandName).join(" ") || symbol.name,
      handler: symbol
    });
  }
});
var NEST_MESSAGE_PLUGINS = [
  microservicesPlugin,
  schedulePlugin,
  eventsPlugin,
  queuesPlugin,
  gatewaysPlugin,
  resolversPlugin,
  cqrsPlugin,
  commandsPlugin,
  consolesPlugin
];

// src/frameworks/node/nest/providers.ts
var LIFECYCLE_HOOKS = [
  "onModuleInit",
  "onApplicationBootstrap",
  "onModuleDestroy",
  "beforeApplicationShutdown",
  "onApplicationShutdown"
];
var IGNORED_LIBRARY_PATTERN = /^@nestjs\/(common|core|config|typeorm|mongoose|sequelize|passport)$/;
var ASYNC_REGISTRATION_PATTERN = /^(subscribe|set(Interval|Timeout)|on|once|then)$/;
var MODULE_REF_LOOKUP_PATTERN = /^@nestjs\/core\.ModuleRef\(\)\.(get|resolve)\(\)$/;
var nestProvidersPlugin = {
  name: "NestJS providers",
  language: "js",
  enabledByImports: ["@nestjs/common"],
  collectEntries(project, builder) {
    const implementationsByToken = /* @__PURE__ */ new Map();
    for (const provider of findAllModules(project).flatMap(
      (module) => getModuleMetadata(module, "providers")
    )) {
      const token = provider.evaluateField("provide");
      if (token)
        for (const implementation of getProviderImplementations(provider))
          addToGroup(implementationsByToken, resolveToken2(token), implementation);
    }
    const injectToken = (field, token) => {
      for (const implementation of field.kind === "field" ? implementationsByToken.get(token) ?? [] : []) {
        const members = [...implementation.evaluateFields().values()].flatMap(
          (member) => member.findFunctions()
        );
        builder.addInjectedValues(field, [
          ...implementation.findClasses(),
          ...findReturnedClasses(implementation),
          ...members
        ]);
        builder.addEdge(field, implementation.findReferencedSymbols());
      }
    };
    for (const { symbol, decorator } of project.findDecoratedSymbols("Inject"))
      if (decorator.getArgument(0)) injectToken(symbol, resolveToken2(decorator.getArgument(0)));
    for (const token of implementationsByToken.keys()) {
      const sites = typeof token === "object" && token.isClass ? findReferences(token) : [];
      for (const { role, owner } of sites)
        if (role === "type" && !owner.findDecorator("Inject")) injectToken(owner, token);
    }
    addInjectedFields(project, builder);
    addModuleRefLookups(project, builder);
    addLibraryOptions(project, builder);
    addLifecycleHooks(project, builder);
  },
  collectSymbolEdges(symbol, builder) {
    for (const field of symbol.definingExpression ? findCallbackFields(symbol.definingExpression) : [])
      builder.addEdge(field, symbol);
  },
  isRegistrationSite: (site) => [site, ...site.assignedValue?.findNodes("symbol") ?? []].some(
    (node) => findCallbackFields(node).length > 0
  )
};
function findCallbackFields(site) {
  const { expr, role, owner, root } = site;
  if (expr.kind !== "symbol" || role !== "assignment" || !owner.hasModifier("constructor") || ASYNC_REGISTRATION_PATTERN.test(root.name))
    return [];
  const statement = owner.parent.findDecorator("Injectable") && site.statement;
  const target = statement?.kind === "assignment" ? root.createChild(statement.target) : void 0;
  return target?.receiver?.expr.kind === "this" ? target.findDeclarations().filter(({ kind }) => kind === "field") : [];
}
function addInjectedFields(project, builder) {
  for (const { symbol: field } of project.findDecoratedSymbols([
    "Inject",
    "InjectRepository",
    "InjectModel"
  ])) {
    const [constructor] = field.parent.getChildrenByName("constructor");
    const parameter = constructor?.parameters.find(({ name }) => name === field.name);
    const isUsed = field.file.findOccurrences(field.name).some(({ owner, expr }) => expr.kind === "name" && owner.enclosingDeclaration === constructor);
    if (!parameter || isUsed) continue;
    for (const node of [parameter.type ?? [], parameter.decorators].flat()) builder.addRegistrationSite(node);
  }
}
function resolveToken2(node) {
  return node.evaluateString() ?? resolveModuleClasses(node)[0] ?? node.findDeclarations()[0] ?? node.name;
}
function addModuleRefLookups(project, builder) {
  const callers = project.findCandidateFiles("ModuleRef").flatMap((file) => file.findOccurrences(COMPUTED_ACCESS_KEY)).filter(
    (site) => site.parentCall && site.expr.kind === "subscript" && site.createChild(site.expr.operand).hasExternalOrigin(MODULE_REF_LOOKUP_PATTERN)
  );
  if (callers.length === 0) return;
  const namedProviders = project.findCandidateFiles("provide").flatMap(
    ({ symbols }) => symbols.flatMap(({ roots }) => roots.flatMap((root) => root.findNodes("object")))
  ).filter((provider) => provider.evaluateField("provide")).flatMap((provider) => provider.expandBindings()).filter(
    (provider) => provider.evaluateField("provide").name === "name" || provider.evaluateField("provide").evaluateString()
  ).flatMap(
    (provider) => getProviderImplementations(provider).flatMap((implementation) => implementation.findClasses())
  );
  for (const { owner } of callers)
    builder.addEdge(owner, deduplicate(namedProviders).map(getCallableMembers), { isGuessed: true });
}
function addLibraryOptions(project, builder) {
  for (const call of findAllModules(project).flatMap((module) => getModuleMetadata(module, "imports"))) {
    const library = /^(?:@[^/]+\/)?[^./]+/.exec(call.findExternalValues()[0]?.origin ?? "")?.[0];
    if (!library || call.args.length === 0 || IGNORED_LIBRARY_PATTERN.test(library)) continue;
    const options = call.args.map(excludeModuleReferences);
    for (const { role, owner } of findImportReferences(project, [library])) {
      const isConsumer = role === "type" ? owner.kind === "field" : role === "decorator" || role === "super";
      if (isConsumer && !owner.findDecorator("Module")) builder.addEdge(owner, options);
    }
  }
}
function addLifecycleHooks(project, builder) {
  for (const { creationCall } of findApplications(project)) {
    const file = creationCall?.owner.file;
    if (file) builder.addEntry(createStartupEntry(file));
  }
  for (const name of LIFECYCLE_HOOKS) {
    for (const handler of project.findCandidateFiles(name).flatMap(
      ({ module }) => module.children.flatMap((symbol) => symbol.kind === "class" ? symbol.getChildrenByName(name) : [])
    )) {
      builder.addEntry({
        kind: "event",
        trigger: `${name} ${handler.parent.name}`,
        handler,
        isFallback: true
      });
      for (const field of findAssignedFields(handler)) builder.addEdge(field, handler);
    }
  }
}
function findAssignedFields({ roots }) {
  return roots.filter(({ role, receiver }) => role === "target" && receiver?.expr.kind === "this").flatMap((target) => target.findDeclarations());
}

// src/frameworks/node/nest/reference-rules.ts
function isInjectionReference({ role, parent, parentMemberAccess, owner }) {
  const consumer = owner.name ? parent : parent ?? owner.definingExpression?.root;
  if (role === "type" || parentMemberAccess || /^(get|Inject)$/.test(consumer?.expr.kind === "call" ? consumer.name : ""))
    return true;
  const listName = parent?.expr.kind === "list" ? parent.key ?? (parent.parent ? "" : owner.name) : "";
  return /(providers|exports|services)$/i.test(listName);
}
function isFieldSelected(call, fieldName) {
  const listedNames = call.args[1].evaluateItems().map((item) => item.evaluateString());
  return listedNames.includes(void 0) || listedNames.includes(fieldName) === call.name.startsWith("Pick");
}
var nestReferencesPlugin = {
  name: "Nest references",
  language: "js",
  referenceRules: {
    isInjectionReference,
    isContainerLookup: ({ parent }) => parent?.name === "get",
    isLifecycleMethod: (methodName) => /^(on|before)[A-Z]/.test(methodName),
    isFieldSelection: ({ name, args }) => /^(Pick|Omit)/.test(name) && args.length > 1,
    isFieldSelected,
    isValidationDecorator: (decoratorName) => /^(Validate|Transform|Type)$/.test(decoratorName)
  }
};

// src/frameworks/node/orm/class-validator.ts
var classValidatorPlugin = {
  name: "class-validator",
  language: "js",
  enabledByImports: ["class-validator"],
  collectEntries(project, builder) {
    for (const { symbol } of project.findDecoratedSymbols("ValidatorConstraint"))
      builder.addEdge(symbol, getCallableMembers(symbol).slice(1));
  }
};

// src/frameworks/node/orm/mongoose.ts
var guardModelCycle = createCycleGuard();
var MODULES14 = ["mongoose", "@nestjs/mongoose"];
var SCHEMA_ORIGIN_PATTERN = /^(mongoose\.Schema|@nestjs\/mongoose\.SchemaFactory\.createForClass)\(\)$/;
var VALIDATION_OPTION_PATTERN = /^(required|validate|enum|match|min|max|(min|max)[lL]ength|unique|default)$/;
var SAVE_METHODS = ["save", "create", "bulkSave", "insertOne"];
var FIND_METHODS = [
  "find",
  "findOne",
  "findById",
  "findOneAndUpdate",
  "findByIdAndUpdate",
  "findOneAndDelete",
  "findByIdAndDelete"
];
var UPDATE_METHODS = ["updateOne", "updateMany", "findOneAndUpdate", "findByIdAndUpdate"];
var TRIGGER_METHODS_BY_HOOK = {
  save: SAVE_METHODS,
  validate: [...SAVE_METHODS, "validate", "insertMany"],
  init: FIND_METHODS,
  findOne: ["findOne", "findById", "exists"],
  findOneAndUpdate: ["findOneAndUpdate", "findByIdAndUpdate"],
  findOneAndDelete: ["findOneAndDelete", "findByIdAndDelete"],
  findOneAndRemove: ["findOneAndRemove", "findByIdAndRemove"]
};
var HOOK_NAMES = [
  ...Object.keys(TRIGGER_METHODS_BY_HOOK),
  ..."find findOneAndReplace updateOne updateMany replaceOne deleteOne deleteMany".split(" "),
  ..."remove countDocuments aggregate insertMany".split(" ")
];
var mongoosePlugin = {
  name: "Mongoose",
  language: "js",
  enabledByImports: MODULES14,
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES14);
    const schemas = findSchemas(project, findCalls("Schema", "createForClass"), findCalls("model"));
    const schemasByPlugin = /* @__PURE__ */ new Map();
    const resolveSchemas = (node) => {
      const definitions = node?.findDefinitions() ?? [];
      const enclosingPlugins = [...schemasByPlugin].filter(
        ([plugin]) => node?.owner.isWithin(plugin) && plugin.parameters[0]?.name === node.name
      );
      return [
        ...schemas.filter(({ creationCall }) => definitions.some(({ expr }) => expr === creationCall.expr)),
        ...enclosingPlugins.flatMap(([, targetSchemas]) => targetSchemas)
      ];
    };
    for (const { receiver, args } of findCalls("plugin")) {
      const targetSchemas = receiver?.hasExternalOrigin(/^mongoose$/) ? schemas : resolveSchemas(receiver);
      for (const plugin of args[0]?.findFunctions() ?? []) {
        for (const schema of targetSchemas) {
          addToGroup(schemasByPlugin, plugin, schema);
          builder.addEdge(schema.model, plugin);
        }
      }
    }
    for (const call of findCalls("pre", "post")) {
      const triggerMethods = formatValues(call.getArgument(0)).flatMap(getTriggerMethods);
      for (const { hooks } of call.args.length > 1 ? resolveSchemas(findChainReceiver(call)) : [])
        hooks.push([triggerMethods, call.args.at(-1)]);
    }
    for (const [receiver, name, node] of findSchemaMethods(project, findCalls("method", "static"))) {
      for (const schema of resolveSchemas(receiver)) addMethod(builder, schema, name, node);
    }
    for (const call of findCalls("virtual", "set")) {
      const canAffectSerialization = call.name === "virtual" || /^to(JSON|Object)$/.test(formatValue(call.getArgument(0)));
      for (const { model } of canAffectSerialization ? resolveSchemas(call.receiver) : [])
        builder.addEdge(
          model,
          call.root.findNodes("call").flatMap(({ args }) => args)
        );
    }
    const validatedUpdateMethods = project.findCandidateFiles("runValidators").length > 0 ? UPDATE_METHODS : [];
    for (const schema of schemas) {
      addValidationRules(builder, schema, schema.creationCall.getArgument(0), validatedUpdateMethods);
      addSchemaEdges(builder, schema);
    }
    for (const call of findCalls("save", "remove", "deleteOne", "validate"))
      addGuessedHookEdges(builder, schemas, call);
  }
};
function findChainReceiver({ receiver }) {
  return receiver?.expr.kind === "call" && /^(pre|post)$/.test(receiver.name) ? findChainReceiver(receiver) : receiver;
}
function getTriggerMethods(hook) {
  if (!hook.startsWith("/")) return TRIGGER_METHODS_BY_HOOK[hook] ?? [hook];
  const fragments = hook.match(/[a-z]{3,}/gi) ?? [];
  const matchesFragment = (name, fragment) => hook.startsWith("/^") ? name.startsWith(fragment) : name.toLowerCase().includes(fragment.toLowerCase());
  return HOOK_NAMES.filter((name) => fragments.some((fragment) => matchesFragment(name, fragment))).flatMap(
    getTriggerMethods
  );
}
function findSchemas(project, schemaCalls, modelCalls) {
  const injectedFields = project.findDecoratedSymbols("InjectModel");
  return schemaCalls.filter((call) => call.hasExternalOrigin(SCHEMA_ORIGIN_PATTERN)).map((call) => {
    const schemaModelCalls = modelCalls.filter((model2) => isAliasOf(model2.getArgument(1), call));
    const [schemaClass] = call.name === "createForClass" ? call.getArgument(0)?.findClasses() ?? [] : [];
    const names = [
      ...schemaModelCalls.map((model2) => formatValue(model2.getArgument(0))),
      ...schemaClass ? [schemaClass.name] : []
    ];
    const modelVariables = [
      ...modelCalls.filter((model2) => model2.role === "value" && names.includes(formatValue(model2.getArgument(0)))).map(({ owner }) => owner),
      ...injectedFields.filter(
        ({ decorator }) => names.includes(decorator.getArgument(0)?.receiver?.name ?? formatValue(decorator.getArgument(0)))
      ).map(({ symbol }) => symbol)
    ];
    const model = schemaClass ?? schemaModelCalls.find(({ role }) => role === "value")?.owner ?? call.owner;
    return { creationCall: call, modelNames: names, model, modelVariables, methods: [], hooks: [] };
  });
}
function findSchemaMethods(project, calls) {
  const isInScope = getSearchScope(project, MODULES14);
  const tables = ["methods", "statics", "query"].flatMap(
    (name) => project.findReferences(name, project.program.findCandidateFiles([name], isInScope))
  );
  const listMethods = (receiver, table) => [...table?.evaluateFields() ?? []].map(([name, node]) => [receiver, name, node]);
  return [
    ...tables.flatMap(
      (table) => table.parentMemberAccess?.assignedValue ? [[table.receiver, table.parentMemberAccess.name, table.parentMemberAccess.assignedValue]] : listMethods(table.receiver, table.assignedValue)
    ),
    ...calls.flatMap(
      ({ receiver, args }) => args[1] ? [[receiver, formatValue(args[0]), args[1]]] : listMethods(receiver, args[0])
    )
  ];
}
function addMethod(builder, schema, name, node) {
  builder.addRegistrationSite(node);
  if (node.statement?.kind === "assignment")
    builder.addRegistrationSite(new ExprNode(node.statement.target, node.owner, "target", node.line));
  for (const method of node.findFunctions()) {
    schema.methods.push(method);
    if (method.name !== name) builder.addAlias(method, { name });
    if (name === "toJSON") builder.addEdge(schema.model, method);
  }
}
function addValidationRules(builder, schema, paths, validatedUpdateMethods) {
  for (const path of paths?.findNodes("object") ?? []) {
    const options = path.evaluateFields();
    const isPath = schema.modelVariables.length > 0 && options.has("type") && !options.get("type").evaluateField("type");
    for (const [name, option] of options) {
      const optionField = option.owner.kind === "field" && option.owner.parent === path.owner ? option.owner : void 0;
      const triggerMethods = [
        ...TRIGGER_METHODS_BY_HOOK.validate,
        .../^(unique|default)$/.test(name) ? UPDATE_METHODS : validatedUpdateMethods
      ];
      if (optionField?.definingExpression && isPath && VALIDATION_OPTION_PATTERN.test(name)) {
        builder.addRegistrationSite(optionField.definingExpression);
        schema.hooks.push([triggerMethods, optionField]);
      } else if (name === "validate") schema.hooks.push([triggerMethods, option]);
      else if (optionField) addValidationRules(builder, schema, option, validatedUpdateMethods);
    }
  }
}
function addSchemaEdges(builder, schema) {
  const { creationCall, model, modelVariables, methods, hooks } = schema;
  for (const table of ["methods", "statics"]) {
    for (const [name, node] of creationCall.getArgument(1)?.evaluateField(table)?.evaluateFields() ?? [])
      addMethod(builder, schema, name, node);
  }
  for (const modelVariable of modelVariables) {
    builder.addInjectedValues(modelVariable, [model, ...methods]);
    if (modelVariable !== model && !model.isClass) builder.addEdge(modelVariable, model);
  }
  for (const [triggerMethods, callees] of hooks)
    builder.addLifecycleHook(model, deduplicate(triggerMethods), callees);
  for (const site of hooks.length > 0 ? modelVariables.flatMap(findReferences) : [])
    linkThroughParameter(builder, schema, site);
  for (const caller of [
    ...methods,
    ...hooks.flatMap(([, callees]) => callees instanceof ExprNode ? callees.findFunctions() : [])
  ]) {
    for (const { name, receiver } of caller.findCalls()) {
      if (!receiver || !isOwnModel(receiver)) continue;
      builder.addEdge(caller, [
        methods.filter((method) => method.name === name),
        findTriggeredHooks(schema, name)
      ]);
    }
  }
}
function isOwnModel(node) {
  return guardModelCycle(node, false, () => {
    return node.findDefinitions().some(
      ({ expr, name, receiver }) => expr.kind === "this" || name === "constructor" || expr.kind === "member" && name === "model" && isOwnModel(receiver)
    );
  });
}
function addGuessedHookEdges(builder, schemas, call) {
  const documentName = call.receiver?.name.toLowerCase() ?? "";
  const matchingSchemas = schemas.filter(
    ({ modelNames }) => modelNames.some((name) => documentName.endsWith(name.toLowerCase()))
  );
  builder.addEdge(
    call.owner,
    matchingSchemas.map((schema) => findTriggeredHooks(schema, call.name)),
    { isGuessed: true }
  );
}
function findTriggeredHooks({ hooks }, methodName) {
  return hooks.flatMap(([triggerMethods, callees]) => triggerMethods.includes(methodName) ? callees : []);
}
function linkThroughParameter(builder, schema, { parent: call, expr, owner }) {
  const argumentIndex = call?.args.findIndex((arg) => arg.expr === expr) ?? -1;
  for (const callee of argumentIndex < 0 ? [] : call.callee.findFunctions()) {
    const parameterName = callee.parameters[argumentIndex]?.name;
    const calls = callee.findCalls().filter(({ receiver, name }) => receiver?.name === parameterName || name === "save");
    const callees = calls.map(({ name }) => findTriggeredHooks(schema, name));
    if (owner.kind === "statement") builder.addEdge(callee, callees, { isGuessed: true });
    else builder.addEdge(owner, callees);
  }
}

// src/frameworks/node/orm/sequelize.ts
var MODULES15 = ["sequelize", "sequelize-typescript"];
var CREATE_METHODS = ["create", "findOrCreate", "save"];
var UPDATE_METHODS2 = ["update", "save"];
var TRIGGER_METHODS_BY_EVENT = {
  Create: CREATE_METHODS,
  Update: UPDATE_METHODS2,
  Save: [...CREATE_METHODS, "update"],
  Validate: [...CREATE_METHODS, "update", "validate"],
  Destroy: ["destroy"],
  Upsert: ["upsert"],
  Find: ["findAll", "findOne", "findByPk", "findAndCountAll", "findOrCreate"],
  BulkCreate: ["bulkCreate"],
  BulkUpdate: ["update"],
  BulkDestroy: ["destroy"]
};
var HOOK_NAMES2 = Object.keys(TRIGGER_METHODS_BY_EVENT).flatMap((event) => [
  `before${event}`,
  `after${event}`
]);
var sequelizePlugin = {
  name: "Sequelize",
  language: "js",
  enabledByImports: MODULES15,
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES15);
    const addHook = (name, model, hook, callees) => {
      const triggerMethods = TRIGGER_METHODS_BY_EVENT[hook.replace(/^(before|after)/i, "")] ?? [];
      if (model) builder.addLifecycleHook(model, triggerMethods, callees);
      for (const { receiver, owner } of name ? findCalls(...triggerMethods) : []) {
        const names = receiver ? [receiver, ...receiver.findDefinitions().map((definition) => definition.receiver)].map(
          (node) => node?.name
        ) : [];
        if (names.includes(name) || receiver?.expr.kind === "this" && findOwningModelName(owner) === name)
          builder.addEdge(owner, callees);
        else if (receiver?.name.toLowerCase().endsWith(name.toLowerCase()))
          builder.addEdge(owner, callees, { isGuessed: true });
      }
    };
    const addModelHook = (model, hook, callees) => addHook(model?.name ?? "", model?.findClasses()[0], hook, callees);
    for (const { receiver, name, args } of findCalls(...HOOK_NAMES2)) addModelHook(receiver, name, args.at(-1));
    for (const { receiver, args } of findCalls("addHook"))
      addModelHook(receiver, formatValue(args[0]), args.at(-1));
    for (const call of findCalls("define", "init")) {
      addFactory(builder, call);
      addAccessors(builder, call);
      for (const [hook, callees] of call.args.at(-1)?.evaluateField("hooks")?.evaluateFields() ?? []) {
        const model = call.name === "init" ? call.receiver?.findClasses()[0] ?? call.owner.enclosingClass : void 0;
        addHook(
          model?.name ?? call.boundLocalName ?? (call.role === "value" ? call.owner.name : formatValue(call.getArgument(0))),
          model,
          hook,
          callees
        );
      }
    }
    const decoratorNames = HOOK_NAMES2.map((hook) => hook[0].toUpperCase() + hook.slice(1));
    for (const { symbol, decorator } of project.findDecoratedSymbols(
      decoratorNames,
      project.findImporters("sequelize-typescript")
    )) {
      addHook(symbol.parent.name, symbol.parent, decorator.name, symbol);
    }
  }
};
function addFactory(builder, call) {
  const { owner: factory, receiver } = call;
  const [model] = receiver?.findClasses().filter((symbol) => hasExternalBase(symbol, "sequelize")) ?? [];
  const isDefineCall = call.name === "define" && /sequelize/i.test(receiver?.name ?? "");
  if (factory.kind !== "function" || !factory.isTopLevel || !model && !isDefineCall) return;
  for (const method of factory.children) addMethod2(builder, method, model?.name ?? call.boundLocalName);
  const names = deduplicate([
    model?.name,
    call.boundLocalName,
    (call.getArgument(1)?.evaluateField("modelName") ?? call.getArgument(0))?.evaluateString()
  ]);
  for (const name of names.filter((candidate) => candidate !== void 0)) {
    const receiverNames = new RegExp("^\\p{Ll}", "u").test(name) ? ["db", "models"] : void 0;
    builder.addAlias(factory, { name, precedingNames: receiverNames });
    for (const member of model?.children ?? []) {
      if (/^(toJSON|associate)$/.test(member.name)) builder.addAlias(member, { name });
      else if (member.hasModifier("static"))
        builder.addAlias(member, { name: member.name, precedingNames: [name] });
    }
  }
}
function addMethod2(builder, method, modelName) {
  const target = findAssignmentTarget(method);
  if (!target || findOwningModelName(method) !== modelName || /^(toJSON|associate)$/.test(target.name)) return;
  const isStatic = target.receiver.name === modelName;
  builder.addRegistrationSite(method.definingExpression);
  builder.addRegistrationSite(target);
  builder.addAlias(method, {
    name: target.name,
    precedingNames: isStatic && isCommonName(target.name) ? [modelName] : void 0
  });
}
function findAssignmentTarget({ definingExpression }) {
  const statement = definingExpression?.role === "assignment" && !definingExpression.parent ? definingExpression.statement : void 0;
  return statement?.kind === "assignment" && statement.target.kind === "member" ? definingExpression.createChild(statement.target) : void 0;
}
function findOwningModelName(symbol) {
  const base = findAssignmentTarget(symbol)?.receiver;
  if (base) return (base.name === "prototype" ? base.receiver : base)?.name;
  return symbol.parent?.kind === "function" ? findOwningModelName(symbol.parent) : void 0;
}
function addAccessors(builder, call) {
  for (const [name, attribute] of call.getArgument(call.name === "init" ? 0 : 1)?.evaluateFields() ?? []) {
    const accessors = attribute.evaluateField("type") ? [attribute.evaluateField("get"), attribute.evaluateField("set")] : [];
    for (const accessor of accessors.flatMap((node) => node?.findFunctions() ?? []))
      builder.addAlias(accessor, { name });
  }
}

// src/frameworks/node/orm/typeorm.ts
var TRIGGER_METHODS_BY_EVENT2 = {
  Insert: ["save", "insert", "upsert"],
  Update: ["save", "update"],
  Remove: ["remove", "delete"],
  SoftRemove: ["softRemove", "softDelete"],
  Recover: ["recover", "restore"],
  Load: `find findBy findByIds findAndCount findAndCountBy preload getMany getManyAndCount findOne findOneBy
    findOneOrFail findOneByOrFail getOne getOneOrFail`.split(/\s+/)
};
var typeormPlugin = {
  name: "TypeORM",
  language: "js",
  enabledByImports: ["typeorm"],
  collectEntries(project, builder) {
    const files = project.findImporters("typeorm");
    const subscribers = project.findDecoratedSymbols("EventSubscriber", files).map(({ symbol }) => symbol);
    for (const { symbol, decorator } of project.findDecoratedSymbols(
      "Column",
      project.findCandidateFiles("Column", "transformer")
    )) {
      const transformers = decorator.args.at(-1)?.evaluateField("transformer")?.evaluateItems() ?? [];
      const callees = transformers.map((node) => [
        node.findReferencedSymbols(),
        node.findClasses().map(getCallableMembers)
      ]);
      builder.addLifecycleHook(
        symbol.parent,
        [
          TRIGGER_METHODS_BY_EVENT2.Insert,
          TRIGGER_METHODS_BY_EVENT2.Update,
          TRIGGER_METHODS_BY_EVENT2.Load
        ].flat(),
        callees
      );
    }
    for (const [event, triggerMethods] of Object.entries(TRIGGER_METHODS_BY_EVENT2)) {
      const entityMethods = triggerMethods.filter(
        (name) => !/^(update|delete|softDelete|restore)$/.test(name)
      );
      for (const { symbol } of project.findDecoratedSymbols([`Before${event}`, `After${event}`], files))
        builder.addLifecycleHook(symbol.parent, entityMethods, symbol);
      for (const subscriber of subscribers) {
        const subscribedEntities = subscriber.getChildrenByName("listenTo").flatMap(({ returnExpressions }) => returnExpressions.flatMap((entity) => entity.findClasses()));
        const entities = subscribedEntities.length > 0 ? subscribedEntities : project.findDecoratedSymbols("Entity", files).map(({ symbol }) => symbol);
        const methods = [`before${event}`, `after${event}`].flatMap(
          (name) => subscriber.getChildrenByName(name)
        );
        for (const entity of methods.length > 0 ? entities : [])
          builder.addLifecycleHook(entity, triggerMethods, [subscriber, methods]);
      }
    }
  }
};

// src/frameworks/node/rpc/graphql.ts
var MODULES16 = [
  "graphql",
  "graphql-tag",
  "graphql-yoga",
  "graphql-tools",
  "@graphql-tools/schema",
  "@apollo/server",
  "mercurius",
  ...["", "-express", "-koa", "-lambda", "-micro", "-fastify"].map((suffix) => `apollo-server${suffix}`)
];
var ROOT_TYPE_NAMES = ["Query", "Mutation", "Subscription"];
var graphqlPlugin = {
  name: "GraphQL",
  language: "js",
  enabledByImports: MODULES16,
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES16);
    const isInScope = getSearchScope(project, MODULES16);
    const serverCalls = findCalls(
      "ApolloServer",
      "createYoga",
      "expressMiddleware",
      "startStandaloneServer",
      "createSchema",
      "makeExecutableSchema"
    );
    const getServerOptions = (name) => serverCalls.flatMap(({ args }) => args.flatMap((arg) => arg.evaluateField(name) ?? []));
    const addResolvers = createResolverRegistrar(builder, getServerOptions("context"));
    const resolverMaps = deduplicate(
      ROOT_TYPE_NAMES.flatMap((root) => project.program.findCandidateFiles([root], isInScope))
    ).flatMap(
      ({ symbols }) => symbols.filter(
        ({ kind, enclosingDeclaration }) => kind !== "type" && enclosingDeclaration.kind !== "type"
      )
    ).flatMap(({ roots }) => roots.flatMap((root) => root.role === "type" ? [] : root.findNodes("object"))).filter(({ expr }) => expr.fields.some(({ name }) => ROOT_TYPE_NAMES.includes(name)));
    for (const resolverMap of [
      ...resolverMaps,
      ...getServerOptions("resolvers").flatMap((maps) => maps.evaluateItems())
    ]) {
      for (const [type, fields] of resolverMap.evaluateFields()) addResolvers(type, fields);
    }
    for (const call of findCalls("GraphQLObjectType")) {
      const [name, fields] = [
        call.getArgument(0)?.evaluateField("name")?.evaluateString() ?? call.owner.name,
        call.getArgument(0)?.evaluateField("fields")
      ];
      const type = ROOT_TYPE_NAMES.find((root) => new RegExp(`^(Root)?${root}(Root)?(Type)?$`).test(name)) ?? name;
      for (const fieldMap of fields ? [fields, ...fields.findFunctions().flatMap(({ returnExpressions }) => returnExpressions)] : [])
        addResolvers(type, fieldMap);
    }
  }
};
function createResolverRegistrar(builder, context) {
  return (type, fields) => {
    for (const [name, field] of fields.evaluateFields()) {
      const handler = field.evaluateField("resolve") ?? field.evaluateField("subscribe") ?? field;
      const trigger = ROOT_TYPE_NAMES.includes(type) ? `${type.toLowerCase()} ${name}` : `field ${type}.${name}`;
      if (handler.findFunctions().length > 0)
        builder.addEntry({
          kind: "rpc",
          trigger,
          handler,
          callees: [field.evaluateField("subscribe"), context]
        });
    }
  };
}

// src/frameworks/node/rpc/trpc.ts
var guardRouterCycle = createCycleGuard();
var MODULES17 = ["@trpc/server"];
var PROCEDURE_KINDS = ["query", "mutation", "subscription"];
var ROUTER_ORIGIN_PATTERN = /^@trpc\/server.*\.(router|mergeRouters)\(\)$/;
var CALLER_ORIGIN_PATTERN = /^@trpc\/.*\.(createCaller|createCallerFactory|createHydrationHelpers)\(\)/;
var trpcPlugin = {
  name: "tRPC",
  language: "js",
  enabledByImports: MODULES17,
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES17);
    const isInScope = getSearchScope(project, MODULES17);
    const findScopedReferences = (name) => project.findReferences(name, project.program.findCandidateFiles([name], isInScope));
    const aliases = ["router", "mergeRouters"].flatMap((name) => [
      name,
      ...findScopedReferences(name).flatMap(
        (site) => site.role === "value" && !site.parent ? site.owner.name : []
      )
    ]);
    const procedurePaths = /* @__PURE__ */ new Map();
    const visitRouter = (node, path) => {
      guardRouterCycle(node, void 0, () => {
        for (const definition of path.length < MAX_NESTING_DEPTH ? node.findDefinitions() : []) {
          if (definition.expr.kind === "object")
            for (const [name, field] of definition.evaluateFields()) visitRouter(field, [...path, name]);
          else if (definition.name === "lazy")
            for (const lazyRouter of resolveLazyRouters(project, definition)) visitRouter(lazyRouter, path);
          else if (definition.hasExternalOrigin(ROUTER_ORIGIN_PATTERN))
            for (const arg of definition.args) visitRouter(arg, path);
          else if (path.join(".").length > (procedurePaths.get(definition.expr)?.length ?? 0))
            procedurePaths.set(definition.expr, path.join("."));
        }
      });
    };
    for (const router of findCalls(...new Set(aliases)))
      if (router.hasExternalOrigin(ROUTER_ORIGIN_PATTERN)) visitRouter(router, []);
    const contexts = project.findImporters(...MODULES17).flatMap(({ module }) => module.findCalls()).flatMap(
      (call) => call.args.flatMap(
        (arg) => arg.expr.kind === "object" && arg.evaluateField("createContext")?.findReferencedSymbols() || []
      )
    );
    const hasCallers = ["createCaller", "createCallerFactory"].some(
      (name) => project.findReferences(name).length > 0
    );
    for (const site of findCalls(...PROCEDURE_KINDS)) {
      if (!site.receiver?.hasExternalOrigin(/^@trpc\/server[^=]*\.procedure\b[^=]*$/)) continue;
      const path = procedurePaths.get(site.expr) ?? site.key ?? site.owner.name;
      const trigger = `${site.name} ${path}`;
      for (const { owner } of hasCallers ? findServerSideCalls(project, path) : [])
        builder.addEdge(owner, [site.getArgument(0), site.receiver]);
      builder.addEntry({
        kind: "rpc",
        trigger,
        handler: site.getArgument(0),
        callees: [site.receiver, contexts],
        site
      });
    }
  }
};
function findServerSideCalls(project, path) {
  const names = path.split(".");
  return project.findReferences(names.at(-1), project.findCandidateFiles(...names)).filter((site) => {
    const caller = names.reduceRight(
      (node, name) => node?.name === name ? node.receiver : void 0,
      site
    );
    return caller?.hasExternalOrigin(CALLER_ORIGIN_PATTERN);
  });
}
function resolveLazyRouters(project, call) {
  const getReturnValues = (node) => node?.findFunctions().flatMap(({ returnExpressions }) => returnExpressions) ?? [];
  return getReturnValues(call.getArgument(0)).flatMap((loadExpression) => {
    const [importNode] = loadExpression.findNodes("import");
    const file = importNode && project.resolveImport(importNode.expr.from, call.owner.file);
    if (!file) return loadExpression;
    const selectedExports = loadExpression.name === "then" ? getReturnValues(loadExpression.getArgument(0)) : file.facts.exports;
    return selectedExports.flatMap(({ name }) => project.resolveExport(file, name)).flatMap(({ value }) => value ?? []);
  });
}

// src/frameworks/node/plugins.ts
var NODE_PLUGINS = [
  expressPlugin,
  koaPlugin,
  honoPlugin,
  fastifyPlugin,
  httpServerPlugin,
  controllersPlugin,
  awilixPlugin,
  containersPlugin,
  nestHttpPlugin,
  nestProvidersPlugin,
  nestConfigPlugin,
  ...NEST_MESSAGE_PLUGINS,
  nextPlugin,
  trpcPlugin,
  graphqlPlugin,
  socketsPlugin,
  passportPlugin,
  classValidatorPlugin,
  mongoosePlugin,
  typeormPlugin,
  sequelizePlugin,
  eventEmitterPlugin,
  customBusesPlugin,
  bullPlugin,
  kafkaPlugin2,
  amqpPlugin,
  cronPlugin,
  agendaPlugin,
  timersPlugin,
  commanderPlugin,
  yargsPlugin,
  dshPlugin,
  cordisPlugin,
  packageScriptsPlugin,
  libraryExportsPlugin,
  genericServersPlugin,
  nestReferencesPlugin
];

// src/frameworks/python/application/expressions.ts
import { posix as posix18 } from "node:path";
var splitOnWhitespace = (text) => text.trim().split(/\s+/);
function matchesClassOrigin(node, originPattern) {
  return node.callee.evaluateValues().some((value) => {
    if (value.kind === "external") return originPattern.test(value.origin);
    return value.kind === "symbol" && value.symbol.isClass && hasExternalBase(value.symbol, originPattern);
  });
}
function findConstructorCalls(node, originPattern) {
  const definitions = node?.expandBindings().flatMap((expansion) => expansion.findDefinitions()) ?? [];
  return definitions.filter(
    (definition) => definition.expr.kind === "call" && matchesClassOrigin(definition, originPattern)
  );
}
function createNameReference(file, name) {
  return new ExprNode({ kind: "name", name }, file.module, "expression", 1);
}
function isTrueLiteral(node) {
  return node?.evaluateString() === "True";
}
function evaluateStringList(list) {
  return list?.evaluateItems().flatMap((item) => item.evaluateStrings()) ?? [];
}
function getClassAttribute(owner, name) {
  return findMember(owner, name).at(-1)?.value;
}
function findMembersByName(owner, names) {
  return names.flatMap((name) => findMember(owner, name));
}
function getModuleName({ path, program }) {
  let root = posix18.dirname(path);
  while (root !== "." && program.snapshot.hasFile(`${root}/__init__.py`)) root = posix18.dirname(root);
  return posix18.relative(root, path).replace(/(?:\/__init__)?\.py$/, "").replaceAll("/", ".");
}
function selectNearest(items, file, getPath) {
  const pathSegments = file.path.split("/");
  const sharedDepths = items.map(
    (item) => getPath(item).split("/").slice(0, -1).concat("").findIndex((directory, index) => directory !== pathSegments[index])
  );
  const maxSharedDepth = Math.max(...sharedDepths);
  return items.filter((_, index) => sharedDepths[index] === maxSharedDepth);
}

// src/frameworks/python/application/applications.ts
var ApplicationRegistry = class {
  /** The calls that construct an application object. */
  constructorCalls;
  #defaultRouterId;
  #originPattern;
  constructor(project, classNames, originPattern) {
    const subclassNames = project.findSubclasses(classNames, originPattern).map(({ name }) => name);
    this.constructorCalls = project.findCalls(deduplicate([...classNames, ...subclassNames])).filter((call) => matchesClassOrigin(call, originPattern));
    this.#defaultRouterId = classNames[0];
    this.#originPattern = originPattern;
  }
  /**
   * Resolves the applications that `node` refers to. An extension receives its application as an untyped
   * parameter, so an unresolved `app` resolves to the applications in the nearest directory.
   */
  resolveRouters(node) {
    const constructorCalls = findConstructorCalls(node, this.#originPattern);
    if (constructorCalls.length > 0 || !node) return constructorCalls;
    const hasApplicationName = /^(?:\w+_)?(?:app|application)$/.test(node.name) && node.evaluateValues().every(
      (value) => value.kind === "unknown" || value.kind === "external" && value.origin.endsWith(".current_app")
    );
    const hasApplicationType = node.findExternalValues().some(({ origin }) => this.#originPattern.test(origin.replace(/\(\)$/, "")));
    return hasApplicationName || hasApplicationType ? this.findNearestRouters(node) : [];
  }
  findNearestRouters(node) {
    const nearestCalls = selectNearest(this.constructorCalls, node.owner.file, ({ owner }) => owner.file.path);
    return nearestCalls.length > 0 ? nearestCalls : [this.#defaultRouterId];
  }
};
function declareStartupEntry(builder, constructorCall, callees) {
  const { owner } = constructorCall;
  const trigger = `start ${owner.file.path}`;
  builder.addEntry({
    kind: "cli",
    trigger,
    handler: owner,
    callees: [owner.file.module, callees],
    isFallback: true
  });
}

// src/frameworks/python/application/settings.ts
import { posix as posix19 } from "node:path";
var SETTINGS_PATH_PATTERN2 = /(?:^|\/)(?:\w*settings\w*|configs?|conf)(?:\.py$|\/(?:\w+\/)?\w+\.py$)/;
var SETTING_NAME_PATTERN = /^[A-Z][A-Z\d_]*$/;
var SETTINGS_OBJECT_NAMES = ["settings", "django_settings", "dj_settings", "config", "conf"];
var DOTTED_PATH_PATTERN = /^\w+(?:[.:]\w+)+$/;
function isSetting({ name, file, kind }) {
  return (kind === "variable" || kind === "field") && SETTING_NAME_PATTERN.test(name) && SETTINGS_PATH_PATTERN2.test(file.path);
}
var groupSettingsByName = memoize((project) => {
  const scopes = project.findLanguageFiles((path) => SETTINGS_PATH_PATTERN2.test(path)).flatMap(({ module }) => [module, ...module.children.filter(({ isClass }) => isClass)]);
  return groupBy(
    scopes.flatMap((scope) => scope.children.filter(isSetting)),
    ({ name }) => name
  );
});
function findSettingSymbols(project, name, file) {
  const getNormalizedPath = (symbol) => symbol.file.path.replace(SETTINGS_PATH_PATTERN2, "/settings.py").replace(/^\//, "");
  return selectNearest(groupSettingsByName(project).get(name) ?? [], file, getNormalizedPath);
}
function findApplicationSettings(project, file) {
  return [...groupSettingsByName(project).keys()].flatMap((name) => findSettingSymbols(project, name, file));
}
function findSettingValues(project, name, file) {
  return findSettingSymbols(project, name, file).flatMap(
    (symbol) => symbol.isTopLevel ? createNameReference(symbol.file, name) : symbol.value ?? []
  );
}
function findSettingAdditions(project, name, file) {
  const directories = new Set(
    findSettingSymbols(project, name, file).map((symbol) => posix19.dirname(symbol.file.path))
  );
  const files = project.findLanguageFiles(
    (path) => SETTINGS_PATH_PATTERN2.test(path) && directories.has(posix19.dirname(path))
  );
  return project.findReferences(name, files).flatMap(({ parentMemberAccess, assignedValue }) => {
    const call = /^(?:append|insert|extend)$/.test(parentMemberAccess?.name ?? "") ? parentMemberAccess.parentCall : void 0;
    return call?.args.at(-1) ?? assignedValue ?? [];
  });
}
function evaluatePath(project, node) {
  if (!node || node.expr.kind === "constant") return "";
  const selectResolvedText = (texts) => texts.find((text) => !text.includes("{")) ?? texts[0];
  const getSettingText = (name2) => SETTING_NAME_PATTERN.test(name2) ? selectResolvedText(
    findSettingValues(project, name2, node.owner.file).flatMap((value) => value.evaluateStrings())
  ) : void 0;
  const pathTemplate = selectResolvedText(node.evaluateStrings());
  if (pathTemplate !== void 0)
    return pathTemplate.replace(/\{(\w+)\}/g, (part, name2) => getSettingText(name2) ?? part);
  const name = node.name === "get" ? node.getArgument(0)?.evaluateString() ?? "" : node.name;
  return getSettingText(name) ?? (node.evaluateValues().some((value) => value.kind === "literal") ? "" : `{${name}}`);
}
function resolveDottedPaths(project, node) {
  return (node?.evaluateItems() ?? []).flatMap(
    (item) => item.evaluateStrings().flatMap((path) => project.resolveQualifiedName(path, item.owner.file))
  );
}
var groupDottedPathsByName = memoize(
  (file) => groupBy(
    file.findOccurrences(STRING_LITERAL_KEY).filter((literal) => DOTTED_PATH_PATTERN.test(literal.evaluateString())),
    (literal) => literal.evaluateString().split(/[.:]/).at(-1)
  )
);
function findLookupsByName(project, { name }) {
  const isSettingsReader = ({ roots }) => roots.some(
    (root) => root.findNodes("subscript").some(
      (subscript) => subscript.expr.key && SETTINGS_OBJECT_NAMES.includes(subscript.createChild(subscript.expr.operand).name)
    )
  );
  return project.findCandidateFiles(name).flatMap((file) => file.findStringLiterals(name)).filter(
    ({ parent }) => parent?.expr.kind === "call" && parent.callee.findDeclarations().some(isSettingsReader)
  );
}
var pythonSettingsPlugin = {
  name: "Settings",
  language: "python",
  // Matches django-environ's `env(…)` and `env.str(…)`. Also matches python-decouple's `config(…)`.
  librarySummary: { defaultValueFunctions: /^(env|config|str)$/ },
  collectSymbolEdges(symbol, builder, project) {
    if (isSetting(symbol)) {
      builder.addAlias(symbol, {
        name: symbol.name,
        precedingNames: SETTINGS_OBJECT_NAMES,
        languages: ["python", "template"]
      });
      builder.addAlias(symbol, { text: symbol.name, precedingNames: ["get", "setdefault", "hasattr"] });
      for (const { owner } of findLookupsByName(project, symbol))
        builder.addEdge(owner, symbol, { isGuessed: true });
    }
    if (!symbol.isTopLevel || !symbol.name) return;
    for (const file of project.findCandidateFiles(symbol.name)) {
      for (const literal of groupDottedPathsByName(file).get(symbol.name) ?? []) {
        if (resolveDottedPaths(project, literal).includes(symbol)) builder.addEdge(literal.owner, symbol);
      }
    }
  }
};

// src/frameworks/python/application/template-methods.ts
var TemplateMethodResolver = class {
  #dependencies;
  #builder;
  #resolveFallback;
  /**
   * `dependencies` maps each library method name to a whitespace-separated list of the `self` members that the
   * method uses.
   */
  constructor(dependencies, builder, resolveFallback = () => void 0) {
    this.#dependencies = new Map(
      Object.entries(dependencies).map(([name, dependencyNames]) => [
        name,
        splitOnWhitespace(dependencyNames)
      ])
    );
    this.#builder = builder;
    this.#resolveFallback = resolveFallback;
  }
  /**
   * Resolves the first-party members that run when the library accesses the members `names` on an instance of
   * `owner`.
   */
  resolveCallees(owner, names) {
    this.#linkInheritedCalls(owner);
    return this.#followDependencies(owner, names, /* @__PURE__ */ new Set());
  }
  /** Whether the library's default implementation of `method` transitively uses the member `name`. */
  dependsOn(method, name) {
    const reachableNames = /* @__PURE__ */ new Set([method]);
    for (const reachableName of reachableNames)
      for (const dependency of this.#dependencies.get(reachableName) ?? []) reachableNames.add(dependency);
    return reachableNames.has(name);
  }
  #followDependencies(owner, names, visited) {
    return names.flatMap((name) => {
      if (visited.has(name)) return [];
      visited.add(name);
      const firstPartyMembers = findMember(owner, name);
      const dependencyNames = this.#dependencies.get(name);
      if (firstPartyMembers.length > 0) return [...firstPartyMembers];
      return dependencyNames ? this.#followDependencies(owner, dependencyNames, visited) : [this.#resolveFallback(name, owner) ?? []].flat();
    });
  }
  /**
   * Finds the `self` and `super()` calls to library methods in the class hierarchy of `owner`. Links each caller
   * to the members of `owner` that the library method uses.
   */
  #linkInheritedCalls = memoize((owner) => {
    const linearization = getLinearization(owner);
    for (const [index, base] of linearization.entries()) {
      for (const callSite of this.#findInheritedCalls(base.file).get(base) ?? []) {
        const searchedClasses = callSite.receiver.expr.kind === "super" ? linearization.slice(index + 1) : linearization;
        if (searchedClasses.some((candidate) => candidate.getChildrenByName(callSite.name).length > 0))
          continue;
        const callees = this.#followDependencies(
          owner,
          this.#dependencies.get(callSite.name),
          /* @__PURE__ */ new Set([callSite.name])
        );
        this.#builder.addEdge(callSite.owner, callees, { receiverClass: owner });
      }
    }
    return true;
  });
  #findInheritedCalls = memoize((file) => {
    const callSites = [...this.#dependencies.keys()].flatMap((name) => file.findOccurrences(name));
    const selfCalls = callSites.filter(
      ({ receiver }) => receiver?.expr.kind === "this" || receiver?.expr.kind === "super"
    );
    return groupBy(selfCalls, ({ owner }) => owner.enclosingClass);
  });
};
function createHandlerSpec(owner, names) {
  const handler = names.flatMap((name) => findMember(owner, name)).at(0);
  const isDeclaredByOwner = handler?.parent === owner;
  const title = isDeclaredByOwner && handler.untrackedFacts.doc || owner.untrackedFacts.doc || `${owner.name}.${names[0]}`;
  return {
    handler: handler ?? owner,
    location: isDeclaredByOwner ? handler : owner,
    receiverClass: owner,
    title
  };
}

// src/frameworks/python/http/exception-handlers.ts
function linkFirstPartyExceptionHandler(builder, callSite, callees) {
  const exceptionArgument = /error_?handler$|exception_handler$/.test(callSite.name) ? callSite.getArgument(0) : void 0;
  const firstPartyExceptions = exceptionArgument?.findDeclarations().filter(({ isClass }) => isClass) ?? [];
  if (firstPartyExceptions.length === 0) return false;
  for (const node of [callSite.receiver, ...callSite.args]) builder.addRegistrationSite(node);
  for (const exceptionClass of firstPartyExceptions) builder.addEdge(exceptionClass, callees);
  return true;
}

// src/frameworks/python/http/views.ts
function resolveViews(node, depth = 0) {
  if (!node || depth > MAX_NESTING_DEPTH) return [];
  if (node.name === "as_view" || node.name === "as_asgi")
    return (node.receiver?.findClasses() ?? []).map((symbol) => ({ symbol, asViewCall: node }));
  const wrappedViews = node.args.map((arg) => resolveViews(arg, depth + 1)).find((views2) => views2.length > 0);
  if (wrappedViews) return wrappedViews;
  const declarations = node.findDeclarations().filter(({ kind }) => kind === "function" || kind === "class");
  if (declarations.length > 0) return declarations.map((symbol) => ({ symbol }));
  const views = findDirectDefinitions(node).flatMap((definition) => resolveViews(definition, depth + 1));
  return views.length > 0 || node.expr.kind !== "call" ? views : node.findClasses().map((symbol) => ({ symbol }));
}

// src/frameworks/python/flask/flask.ts
var APPLICATION_ORIGIN_PATTERN2 = /^(?:flask|quart|apiflask)\b.*\.(?:Flask|Quart|APIFlask)$/;
var BLUEPRINT_ORIGIN_PATTERN = /^(?:flask|quart|apiflask)\w*\b.*Blueprint$/;
var ROUTER_HOOKS = splitOnWhitespace(`before_request after_request teardown_request teardown_appcontext before_first_request errorhandler
  register_error_handler context_processor url_value_preprocessor url_defaults`);
var APPLICATION_HOOKS = splitOnWhitespace(`before_app_request after_app_request teardown_app_request before_app_first_request app_errorhandler
  app_context_processor app_url_value_preprocessor app_url_defaults user_loader request_loader unauthorized_handler localeselector`);
var VIEW_DISPATCH_MEMBERS = splitOnWhitespace(
  "dispatch_request __init__ decorators method_decorators as_view"
);
var getFlaskApplications = memoize(
  (project) => new ApplicationRegistry(project, ["Flask", "Quart", "APIFlask"], APPLICATION_ORIGIN_PATTERN2)
);
function resolveFlaskRouters(project, node) {
  const blueprints = findConstructorCalls(node, BLUEPRINT_ORIGIN_PATTERN);
  return blueprints.length > 0 ? blueprints : getFlaskApplications(project).resolveRouters(node);
}
var flaskPlugin = {
  name: "Flask",
  language: "python",
  enabledByImports: ["flask", "quart", "apiflask"],
  librarySummary: { contextProxyOrigins: /\.(?:current_(?!app)\w+|g)$/ },
  collectEntries(project, builder) {
    for (const constructorCall of getFlaskApplications(project).constructorCalls)
      declareStartupEntry(
        builder,
        constructorCall,
        findApplicationSettings(project, constructorCall.owner.file)
      );
    for (const { symbol } of project.findDecoratedSymbols("shell_context_processor"))
      builder.addEntry({ kind: "cli", trigger: "flask shell", handler: symbol });
    for (const { symbol, decorator } of project.findDecoratedSymbols(["route", ...HTTP_METHODS])) {
      const routers = resolveFlaskRouters(project, decorator.receiver);
      if (routers.length > 0) builder.addRegistrationSite(decorator.receiver);
      const path = evaluatePath(project, decorator.getArgument(0, "rule"));
      for (const router of routers) declareView(builder, { router, path, site: decorator }, symbol);
    }
    for (const callSite of project.findCalls("add_url_rule").flatMap((call) => call.expandBindings()))
      addRule(project, builder, callSite);
    mountBlueprints(project, builder);
    declareHooks(project, builder);
  }
};
function addRule(project, builder, callSite) {
  const view = callSite.getArgument(2, "view_func");
  const routers = resolveFlaskRouters(project, callSite.receiver);
  const path = evaluatePath(project, callSite.getArgument(0, "rule"));
  for (const { symbol, asViewCall } of resolveViews(view)) {
    for (const router of routers.length > 0 ? routers : getFlaskApplications(project).findNearestRouters(callSite)) {
      declareView(builder, { router, path, site: callSite, callees: [view, asViewCall] }, symbol);
    }
  }
}
function declareView(builder, rule, view) {
  const { site } = rule;
  const ruleMethods = HTTP_METHODS.includes(site.name) ? [site.name] : evaluateStringList(site.getArgument("methods")).map((method) => method.toLowerCase());
  if (!view.isClass) {
    for (const method of ruleMethods.length > 0 ? ruleMethods : ["get"])
      builder.addRoute({ ...rule, method, hasTrailingSlash: true, handler: view });
    return;
  }
  const implementedMethods = HTTP_METHODS.filter((method) => findMember(view, method).length > 0);
  const classMethods = evaluateStringList(getClassAttribute(view, "methods"));
  const methods = [ruleMethods, classMethods, implementedMethods, ["get"]].find(
    (candidates2) => candidates2.length > 0
  );
  for (const method of methods.map((methodName) => methodName.toLowerCase())) {
    if (implementedMethods.length > 0 && !implementedMethods.includes(method)) continue;
    const callees = [rule.callees, findMembersByName(view, VIEW_DISPATCH_MEMBERS)];
    builder.addRoute({
      ...rule,
      method,
      hasTrailingSlash: true,
      ...createHandlerSpec(view, [method, "dispatch_request"]),
      callees
    });
  }
}
function mountBlueprints(project, builder) {
  const applications = getFlaskApplications(project);
  const mountedBlueprints = /* @__PURE__ */ new Set();
  for (const callSite of project.findCalls("register_blueprint").flatMap((call) => call.expandBindings())) {
    const blueprint = callSite.getArgument(0, "blueprint");
    const parents = resolveFlaskRouters(project, callSite.receiver);
    for (const child of findConstructorCalls(blueprint, BLUEPRINT_ORIGIN_PATTERN)) {
      const prefix = evaluatePath(
        project,
        callSite.getArgument("url_prefix") ?? child.getArgument("url_prefix")
      );
      for (const parent of parents.length > 0 ? parents : applications.findNearestRouters(callSite))
        builder.addMount({ parent, child, prefix, site: callSite });
      builder.addRegistrationSite(blueprint);
      mountedBlueprints.add(child.expr);
    }
  }
  for (const child of project.findCalls(["Blueprint", "APIBlueprint"]).filter(({ expr }) => !mountedBlueprints.has(expr))) {
    const prefix = evaluatePath(project, child.getArgument("url_prefix"));
    for (const parent of applications.findNearestRouters(child))
      builder.addMount({ parent, child, prefix, site: child });
  }
}
function declareHooks(project, builder) {
  const applications = getFlaskApplications(project);
  for (const hookReference of project.findReferences([...ROUTER_HOOKS, ...APPLICATION_HOOKS])) {
    const callSite = hookReference.parentCall ?? hookReference;
    const callees = hookReference.role === "decorator" ? hookReference.owner : callSite.args.at(-1);
    if (!callees || !hookReference.receiver) continue;
    const routers = ROUTER_HOOKS.includes(hookReference.name) ? resolveFlaskRouters(project, hookReference.receiver) : applications.findNearestRouters(hookReference);
    if (routers.length > 0 && linkFirstPartyExceptionHandler(builder, callSite, callees)) continue;
    for (const router of routers) builder.addMiddleware({ router, callees, site: callSite });
    if (routers.length > 0) builder.addRegistrationSite(hookReference.receiver);
  }
  for (const { parentMemberAccess } of project.findReferences(
    "converters",
    project.findCandidateFiles("url_map", "converters")
  )) {
    const callees = parentMemberAccess?.assignedValue?.findClasses().flatMap(findAllMembers);
    const matchesRoute = ({ path }) => path.includes(`<${parentMemberAccess.name}`);
    for (const router of callees ? applications.findNearestRouters(parentMemberAccess) : [])
      builder.addMiddleware({ router, callees, matchesRoute });
  }
  for (const callSite of project.findCalls(
    ["Babel", "init_app"],
    project.findCandidateFiles("locale_selector")
  )) {
    const callees = [callSite.getArgument("locale_selector"), callSite.getArgument("timezone_selector")];
    for (const router of callees[0] ? applications.findNearestRouters(callSite) : [])
      builder.addMiddleware({ router, callees });
  }
  for (const callSite of project.findReferences("wsgi_app")) {
    for (const router of callSite.assignedValue ? applications.resolveRouters(callSite.receiver) : [])
      builder.addMiddleware({ router, callees: callSite.assignedValue, site: callSite });
  }
}

// src/frameworks/python/application/scripts.ts
import { posix as posix20 } from "node:path";
var MANIFEST_PATH_PATTERN = createFileNamePattern(PYTHON_METADATA_FILES);
var SCRIPT_ENTRY_PATTERN = /([\w.-]+)["']?\s*=\s*["']?([\w.]+:\w+)/g;
var SCRIPTS_SECTION_PATTERN = /^\[(?:project|tool\.poetry)\.(?:gui-)?scripts\][^[]*|console_scripts["']?\s*[:=]\s*\[?[^[\]]*/gm;
var SERVER_START_PATTERN = /^(?:uvicorn|waitress|hypercorn|flask|quart|flask_socketio)\b.*\.(?:run|serve)$|^django\.core\.management\./;
var findConsoleScripts = memoize(
  (project) => project.program.snapshot.files.filter((path) => MANIFEST_PATH_PATTERN.test(path)).flatMap((path) => {
    const directory = getDirectoryPrefix(path);
    const packageInitPath = project.program.snapshot.files.find(
      (file) => file.startsWith(directory) && file.endsWith("__init__.py")
    );
    const contextFile = project.program.getFile(packageInitPath ?? path);
    const sections = project.program.snapshot.getText(path)?.match(SCRIPTS_SECTION_PATTERN) ?? [];
    return [...sections.join("\n").matchAll(SCRIPT_ENTRY_PATTERN)].flatMap(
      ([, name, target]) => (contextFile?.isCode ? project.resolveQualifiedName(target, contextFile) : []).map((handler) => ({
        name,
        handler
      }))
    );
  })
);
var isCommand = (symbol) => !!symbol.findDecorator("command", "group");
var scriptsPlugin = {
  name: "Scripts",
  language: "python",
  collectEntries(project, builder) {
    const installedScripts = findConsoleScripts(project).filter(({ handler }) => handler.kind === "function");
    for (const { name, handler } of installedScripts) {
      if (!isCommand(handler)) builder.addEntry({ kind: "cli", trigger: name, handler });
    }
    const isDeclaredCommand = (symbol) => isCommand(symbol) || installedScripts.some(({ handler }) => handler === symbol);
    for (const file of /* @__PURE__ */ new Set([
      ...project.findCandidateFiles("__main__"),
      ...project.findFilesByPath(/(?:^|\/)__main__\.py$/)
    ])) {
      declareScript(builder, file, isDeclaredCommand);
    }
  }
};
function declareScript(builder, file, isDeclaredCommand) {
  const isPackage = posix20.basename(file.path) === "__main__.py";
  const guardedBlocks = file.findOccurrences("__name__").flatMap(({ owner, parent }) => owner.kind === "statement" && isMainGuard(parent) ? owner : []);
  const blocks = guardedBlocks.length > 0 || !isPackage ? guardedBlocks : file.module.children.filter(({ kind }) => kind === "statement");
  if (blocks.length === 0) return;
  const calls = blocks.flatMap((block) => block.findCalls());
  const calledFunctions = calls.flatMap((call) => call.callee.findDeclarations()).filter(({ kind }) => kind === "function");
  const handler = calledFunctions.findLast((symbol) => symbol.file === file) ?? blocks[0];
  const isServer = [
    ...calls,
    ...createNameReference(file, "main").findFunctions().flatMap((mainFunction) => mainFunction.findCalls())
  ].some((call) => call.callee.hasExternalOrigin(SERVER_START_PATTERN));
  const isCommandWrapper = calledFunctions.some(isDeclaredCommand) || calls.some((call) => call.callee.hasExternalOrigin(/^typer\.Typer\(\)$/));
  const { directory } = file.program.packages.getPackage(file.path);
  const command = isPackage ? `-m ${getModuleName(file).replace(/\.?__main__$/, "")}` : posix20.relative(directory, file.path);
  builder.addEntry({
    kind: "cli",
    trigger: `python ${command}`,
    handler,
    callees: [blocks, file.module],
    isFallback: isServer || isCommandWrapper
  });
}
function isMainGuard(condition) {
  return condition?.expr.kind === "opaque" && condition.expr.parts.some((part) => part.kind === "string" && part.text === "__main__");
}

// src/frameworks/python/application/click.ts
var GROUP_ORIGIN_PATTERN = /^(?:\w*click|flask|typer)\b.*\.(?:Group|AppGroup|FlaskGroup|CommandCollection|Typer)$/;
var FLASK_CLI_ROUTER = "flask command";
var clickPlugin = {
  name: "click",
  language: "python",
  enabledByImports: ["click", "rich_click", "typer", "flask"],
  collectEntries(project, builder) {
    const commandCollector = new CommandCollector(project, builder);
    for (const callSite of project.findCalls(["add_command", "add_typer"]).flatMap((call) => call.expandBindings()))
      commandCollector.attachCommand(callSite);
    for (const { symbol, decorator } of project.findDecoratedSymbols(["command", "group"]))
      commandCollector.declareCommand(symbol, decorator);
    for (const { symbol, decorator } of project.findDecoratedSymbols(["callback", "result_callback"])) {
      for (const router of commandCollector.resolveGroups(decorator.receiver))
        builder.addMiddleware({ router, callees: symbol });
    }
    commandCollector.mountRootCommands();
  }
};
var getCommandName = (symbol, decorator) => decorator?.getArgument(0, "name")?.evaluateString() ?? symbol.name.replace(/_(?:command|cmd|group|grp)$/, "").replaceAll("_", "-");
var CommandCollector = class {
  #project;
  #builder;
  /** The default name of each group or command. The default name applies if the symbol has no parent group. */
  #defaultNames = /* @__PURE__ */ new Map();
  #mountedCommands = /* @__PURE__ */ new Set();
  constructor(project, builder) {
    this.#project = project;
    this.#builder = builder;
    builder.addMount({ parent: "shell", child: FLASK_CLI_ROUTER, prefix: "flask" });
  }
  /**
   * Resolves `node` to command groups. A group is identified by its decorated function or by the variable that
   * stores the group object.
   */
  resolveGroups(node) {
    const functions = node?.findFunctions().filter((symbol) => symbol.findDecorator("group")) ?? [];
    if (functions.length > 0) return functions;
    const groupCalls = findConstructorCalls(node, GROUP_ORIGIN_PATTERN);
    for (const { owner } of groupCalls)
      if (!this.#defaultNames.has(owner))
        this.#defaultNames.set(owner, groupCalls[0].getArgument(0, "name")?.evaluateString() ?? "");
    if (groupCalls.length > 0 || node?.name !== "cli" || !node.receiver)
      return groupCalls.map(({ owner }) => owner);
    const [blueprint] = findConstructorCalls(node.receiver, BLUEPRINT_ORIGIN_PATTERN);
    const prefix = blueprint?.getArgument("cli_group", 0)?.evaluateString();
    if (!prefix) return [FLASK_CLI_ROUTER];
    this.#builder.addMount({ parent: FLASK_CLI_ROUTER, child: `${FLASK_CLI_ROUTER} ${prefix}`, prefix });
    return [`${FLASK_CLI_ROUTER} ${prefix}`];
  }
  declareCommand(symbol, decorator) {
    const parents = this.resolveGroups(decorator.receiver);
    if (decorator.callee.hasExternalOrigin("flask_script")) return;
    const isClick = decorator.callee.hasExternalOrigin(/^(?:\w*click|flask|typer)\b/) || symbol.findDecorator("option", "argument");
    if (parents.length === 0 && !isClick) return;
    this.#defaultNames.set(symbol, getCommandName(symbol, decorator));
    if (parents.length > 0) this.#builder.addRegistrationSite(decorator.receiver);
    for (const parent of parents)
      this.#mountCommand(parent, symbol, getCommandName(symbol, decorator), decorator);
    if (decorator.name === "group") this.#builder.addMiddleware({ router: symbol, callees: symbol });
    if (decorator.name === "group" && !isTrueLiteral(decorator.getArgument("invoke_without_command"))) return;
    const formatTrigger = (path) => path.slice(1).replaceAll("/", " ");
    this.#builder.addRoute({
      router: symbol,
      method: "",
      path: "",
      kind: "cli",
      formatTrigger,
      handler: symbol,
      site: decorator
    });
  }
  attachCommand(callSite) {
    const argument = callSite.getArgument(0, "cmd");
    const groupCalls = findConstructorCalls(argument, GROUP_ORIGIN_PATTERN);
    const name = callSite.getArgument(1, "name")?.evaluateString();
    for (const parent of this.resolveGroups(callSite.receiver)) {
      this.#builder.addRegistrationSite(argument);
      for (const group of groupCalls)
        this.#mountCommand(
          parent,
          group.owner,
          name ?? group.getArgument(0, "name")?.evaluateString() ?? "",
          callSite
        );
      for (const command of groupCalls.length > 0 ? [] : argument?.findFunctions() ?? []) {
        this.#mountCommand(
          parent,
          command,
          name ?? getCommandName(command, command.findDecorator("command", "group")),
          callSite
        );
      }
    }
  }
  /**
   * Mounts each root command on the `shell` router. A command that is installed as a console script uses the
   * script name.
   */
  mountRootCommands() {
    for (const [symbol, name] of this.#defaultNames) {
      if (this.#mountedCommands.has(symbol)) continue;
      const script = findConsoleScripts(this.#project).find(({ handler }) => handler === symbol);
      this.#builder.addMount({
        parent: "shell",
        child: symbol,
        prefix: script?.name ?? (name || symbol.file.module.label)
      });
    }
  }
  #mountCommand(parent, child, prefix, callSite) {
    this.#mountedCommands.add(child);
    this.#builder.addMount({ parent, child, prefix, site: callSite });
  }
};

// src/frameworks/python/django/object-permissions.ts
var OBJECT_PERMISSION_METHOD = "has_object_permission";
var DETAIL_ACTIONS = splitOnWhitespace("retrieve update partial_update destroy");
var OBJECT_FETCH_METHODS = [...DETAIL_ACTIONS, "get_object", "check_object_permissions"];
var HANDLER_NAMES = /* @__PURE__ */ new Set([...HTTP_METHODS, ...DETAIL_ACTIONS, "list", "create"]);
function findObjectPermissionChecks(view, names, actionDecorator) {
  const permissionClasses = actionDecorator?.getArgument("permission_classes") ?? getClassAttribute(view, "permission_classes");
  const checks = (permissionClasses?.evaluateItems() ?? []).flatMap((item) => item.findReferencedSymbols()).flatMap((permission) => permission.isClass ? findMember(permission, OBJECT_PERMISSION_METHOD) : []);
  return checks.length > 0 && mayFetchObject(view, names) ? checks : [];
}
function mayFetchObject(view, names) {
  const isOtherHandler = (method) => !names.includes(method.name) && (HANDLER_NAMES.has(method.name) || method.name === "get_object" || !!method.findDecorator("action"));
  if (names.some((name) => DETAIL_ACTIONS.includes(name))) return true;
  return getLinearization(view).some(
    (base) => OBJECT_FETCH_METHODS.flatMap((name) => base.file.findOccurrences(name)).some(
      ({ owner, receiver }) => owner.enclosingDeclaration.parent === base && /^(?:this|super)$/.test(receiver?.expr.kind ?? "") && !isOtherHandler(owner.enclosingDeclaration)
    )
  );
}
function isRouteLinkedPermissionCheck({ name, parent }) {
  const isListed = ({ role, owner, root }) => role === "super" || owner.kind === "field" && owner.name === "permission_classes" || role === "decorator" && root.name === "action";
  const references = name === OBJECT_PERMISSION_METHOD ? [parent, ...findSubclasses(parent)].flatMap(findReferences) : [];
  return references.some(({ role }) => role !== "super") && references.every(isListed) && !isReferencedInSettings(parent);
}
function isReferencedInSettings(permission) {
  return [permission, ...findSubclasses(permission)].some(
    ({ name, file }) => file.program.findCandidateFiles([name, "REST_FRAMEWORK"], (path) => path.endsWith(".py")).some(
      (settingsFile) => settingsFile.findOccurrences(STRING_LITERAL_KEY).some((literal) => literal.evaluateString().endsWith(`.${name}`))
    )
  );
}

// src/frameworks/python/django/rest-conditions.ts
function getEnclosingConditions({ owner, statement }) {
  const statements = owner.facts.body ?? [];
  const statementIndex = statement ? statements.indexOf(statement) : -1;
  return statements.flatMap(
    (candidate, index) => candidate.kind === "expression" && candidate.value.kind === "object" && index < statementIndex && statementIndex <= index + (candidate.branchLength ?? 0) ? [candidate.value.fields] : []
  );
}
var isConditional = (node) => getEnclosingConditions(node).length > 0;
function isReachableForRequest(node, request) {
  return getEnclosingConditions(node).every((fields) => {
    const { name } = fields[0];
    const actualValue = name.endsWith("action") ? request.action : request.method?.toUpperCase();
    const isListed = fields.some(({ value }) => value.kind === "string" && value.text === actualValue);
    return actualValue === void 0 || isListed !== name.startsWith("not ");
  });
}
function findReachableNodes(view, method, request) {
  const reachableNodes = [];
  for (const { roots } of getLinearization(view).flatMap((base) => base.getChildrenByName(method))) {
    const methodNodes = roots.filter((node) => node.role !== "target" && isReachableForRequest(node, request));
    reachableNodes.push(...methodNodes);
    const hasBaseCall = methodNodes.some(
      (node) => node.findNodes("member").some(({ name }) => name === method)
    );
    if (!hasBaseCall) break;
  }
  return reachableNodes;
}
function findRequestSerializers(view, request) {
  const findDeclarations2 = (name) => getLinearization(view).flatMap((base) => base.getChildrenByName(name));
  const reachableNodes = findReachableNodes(view, "get_serializer_class", request);
  const conditionalNodes = reachableNodes.filter(isConditional);
  const canUseDefaultSerializer = conditionalNodes.length === 0 || reachableNodes.some(
    (node) => node.findNodes("member").some(({ name }) => name.endsWith("serializer_class"))
  );
  return [
    ...findDeclarations2("get_serializer_class"),
    ...canUseDefaultSerializer ? findDeclarations2("serializer_class") : [],
    ...conditionalNodes.flatMap((node) => node.findReferencedSymbols())
  ];
}

// src/frameworks/python/schemas/input-validation.ts
var SERIALIZER_ORIGIN_PATTERN = /^(?:rest_framework|drf_|dj_rest_auth|rest_auth|djoser)\w*\..*Serializer\w*$/;
var DJANGO_FORM_ORIGIN_PATTERN = /^django\..*Form(?:Set)?$/;
var WTFORMS_ORIGIN_PATTERN = /^(?:flask_wtf|wtforms)\b/;
var INPUT_CLASS_PATTERN = /(?:Serializer|Form|FormSet)$/;
var INPUT_HOOK_PATTERN = /^(?:validate|clean|filter)(?:_\w+)?$|^(?:to_internal_value|run_validation|full_clean|_post_clean|is_valid|custom_signup|get_cleaned_data|perform_create|create|update|save)$/;
var SAVE_METHOD_PATTERN = /^(?:create|update|save)$/;
var CLASS_SELECTOR_PATTERN = /^(?:get_)?(?:serializer|form)_class$/;
var VIEW_SAVE_HOOK_PATTERN = /^(?:form_valid|perform_create|perform_update)$/;
var findClassSelectors = (view) => getLinearization(view).flatMap(({ children }) => children.filter(({ name }) => CLASS_SELECTOR_PATTERN.test(name)));
var inputValidationPlugin = {
  name: "Forms and serializers",
  language: "python",
  isRegistrationSite: isSelectedClassSave,
  collectSymbolEdges(symbol, builder) {
    const owner = symbol.parent;
    if (!owner?.isClass || symbol.kind !== "function" || !INPUT_HOOK_PATTERN.test(symbol.name)) return;
    const forms = isInputClass(owner) ? [owner] : findFormsUsingMixin(owner);
    const matchesCall = (call) => {
      if (symbol.name !== "create" && symbol.name !== "update") return true;
      const instance = call.getArgument(0, "instance");
      return symbol.name === "update" ? !!instance || !!call.getArgument("...") : !instance || instance.name !== "get_object" && !isFetchedInstance(instance) && !call.getArgument("partial");
    };
    const direction = symbol.name === "create" ? "posted" : symbol.name === "update" ? "revised" : "accepted";
    const isNested = !SAVE_METHOD_PATTERN.test(symbol.name);
    for (const form of forms.filter((candidate) => isInputHook(symbol, candidate) && !isOverriddenWithoutSuper(candidate, symbol)))
      linkInputSites(builder, form, symbol, { matchesCall, direction, isNested });
  }
};
var isFetchedInstance = (instance) => instance.expr.kind === "name" && instance.findDefinitions().length > 0 && instance.findDefinitions().every(({ name }) => /^get_object(?:_or_404)?$/.test(name));
var isInputClass = (symbol) => symbol.isClass && hasExternalBase(symbol, INPUT_CLASS_PATTERN);
function findFormsUsingMixin(mixin) {
  const forms = getExternalBases(mixin).every(({ origin }) => /^(?:abc\.|object\b|typing\.)/.test(origin)) ? findSubclasses(mixin).filter(isInputClass) : [];
  return forms.filter((form) => !getLinearization(form).some((base) => base !== form && forms.includes(base)));
}
function isInputHook(member, form = member.parent) {
  if (member.kind !== "function" || !INPUT_HOOK_PATTERN.test(member.name) || !isInputClass(form)) return false;
  return !SAVE_METHOD_PATTERN.test(member.name) || !hasExternalBase(form, WTFORMS_ORIGIN_PATTERN);
}
function linkInputSites(builder, form, callee, { matchesCall, direction = "accepted", isNested, self: selfClass }) {
  const visited = /* @__PURE__ */ new Set();
  const followReferences = (symbol, subclass) => {
    if (visited.has(symbol)) return;
    visited.add(symbol);
    for (const reference of findReferences(symbol)) {
      const { owner, role, parentCall } = reference;
      const isMember2 = !!owner.parent?.isClass;
      if (role === "super" && isOverriddenWithoutSuper(owner, callee)) continue;
      if (role === "super") followReferences(owner, symbol === subclass ? owner : subclass);
      else if (reference.parent?.name === "as_view") builder.addPayloadEdge(symbol, direction, callee, selfClass);
      else if (role === "decorator" && reference.key === "serializer_class") builder.addEdge(owner, callee, { receiverClass: selfClass });
      else if (role === "type" || role === "decorator" || isNonInputReference(reference)) continue;
      else if (isMember2 && !parentCall && CLASS_SELECTOR_PATTERN.test(owner.name)) {
        const payloadSymbol = owner.name === "get_serializer_class" && isConditional(reference) ? symbol : owner;
        builder.addPayloadEdge(payloadSymbol, direction, callee, selfClass);
        for (const caller of findDirectViewCallers(owner)) builder.addEdge(caller, callee, { receiverClass: selfClass });
        for (const serializerCall of findGetSerializerCalls(owner, payloadSymbol))
          if (hasDataArgument(form, serializerCall) && (matchesCall?.(serializerCall) ?? true)) builder.addEdge(serializerCall.owner, callee, { receiverClass: selfClass });
        followReferences(owner, subclass);
      } else if (isMember2 && owner.kind === "field" && !parentCall && isClassSelectorTable(owner)) followReferences(owner, subclass);
      else if (isMember2 && owner.kind === "field" && isInputClass(owner.parent)) {
        if (isNested && !isTrueLiteral(reference.root.getArgument("read_only"))) followReferences(owner.parent, subclass);
      } else if (!parentCall || symbol.kind === "function" || hasDataArgument(form, parentCall) && (matchesCall?.(parentCall) ?? true)) {
        for (const validatingSymbol of parentCall && hasExternalBase(form, WTFORMS_ORIGIN_PATTERN) ? findValidatingSymbols(parentCall) : [owner])
          builder.addEdge(validatingSymbol, callee, { receiverClass: selfClass ?? (callee.parent === form ? subclass : void 0) });
      }
    }
  };
  followReferences(form, form);
}
function isClassSelectorTable(table) {
  const references = findReferences(table);
  return references.length > 0 && references.every(({ owner }) => CLASS_SELECTOR_PATTERN.test(owner.name));
}
function isOverriddenWithoutSuper(subclass, hook) {
  if (!hook.parent?.isClass || subclass === hook.parent || !isSubclass(subclass, hook.parent)) return false;
  return subclass.getChildrenByName(hook.name).some((override) => !override.findCalls().some(({ name }) => name === hook.name));
}
function isSelectedClassSave({ name, owner, receiver }) {
  if (name !== "save" || !VIEW_SAVE_HOOK_PATTERN.test(owner.name) || !owner.parent?.isClass) return false;
  if (receiver?.expr.kind !== "name" || receiver.name !== owner.parameters[0]?.name) return false;
  const views = [owner.parent, ...findSubclasses(owner.parent)];
  const selectors = views.flatMap(findClassSelectors);
  const hasInputClassReference = ({ roots }) => roots.some((node) => node.findClasses().some(isInputClass));
  return selectors.length > 0 && selectors.every(hasInputClassReference);
}
function isNonInputReference({ parentMemberAccess, parentCall, parent }) {
  if (parentMemberAccess) return parentMemberAccess.name === "Meta";
  return !parentCall && !!parent && (parent.expr.kind === "opaque" || /^(?:super|isinstance|issubclass)$/.test(parent.name));
}
function findValidatingSymbols(constructorCall, visited = /* @__PURE__ */ new Set()) {
  const { owner, boundLocalName } = constructorCall;
  return (findLocalReferences(owner, boundLocalName) ?? [constructorCall]).flatMap((reference) => {
    if (reference.parentMemberAccess) return /valid/.test(reference.parentMemberAccess.name) || hasValidateCall(reference.parentMemberAccess) ? [owner] : [];
    if (reference.parent) return reference.parent.name.startsWith("render") ? [] : [owner];
    if (reference.role !== "return" || findCallSites(owner).length === 0) return [owner];
    return visited.has(owner) ? [] : findCallSites(owner).flatMap((call) => findValidatingSymbols(call, new Set(visited).add(owner)));
  });
}
var hasValidateCall = (member) => member.findDeclarations().some((method) => method.findCalls().some(({ name }) => name.startsWith("validate")));
function findDirectViewCallers(selector) {
  return [selector.parent, ...findSubclasses(selector.parent)].filter((view) => findMember(view, selector.name).includes(selector)).flatMap(findReferences).flatMap(({ parentMemberAccess, owner }) => parentMemberAccess?.name === "as_view" && parentMemberAccess.parentCall?.parentCall ? owner : []);
}
function findGetSerializerCalls(selector, payloadSymbol) {
  return [selector.parent, ...findSubclasses(selector.parent)].filter((view) => findMember(view, selector.name).includes(selector)).flatMap(({ children }) => children.flatMap((method) => method.findCalls())).filter(({ name }) => name === "get_serializer").filter(({ owner }) => {
    if (owner.findDecorator("action")?.getArgument("serializer_class") && payloadSymbol.name === "serializer_class")
      return false;
    const isAction = owner.findDecorator("action") || /^(?:create|list|retrieve)$/.test(owner.name);
    return !isAction || findRequestSerializers(owner.parent, { action: owner.name }).includes(payloadSymbol);
  });
}
function hasDataArgument(form, call) {
  if (call.args.some(({ expr }) => expr.kind === "spread")) return true;
  if (hasExternalBase(form, SERIALIZER_ORIGIN_PATTERN)) return !!call.getArgument(1, "data", "...");
  return !hasExternalBase(form, DJANGO_FORM_ORIGIN_PATTERN) || !!call.getArgument(0, "data", "files", "...");
}

// src/frameworks/python/application/library-callbacks.ts
var CALLBACK_PATTERNS = [
  // Django REST framework: https://www.django-rest-framework.org/api-guide/
  [
    /^rest_framework\w*\.(?!views|viewsets|generics|mixins|routers)/,
    /^(?:has_\w*permission|authenticate\w*|render|parse|to_\w+|get_\w+|\w+_queryset|allow_request|wait|run_valid\w+|determine_\w+|build_\w+)$/
  ],
  // Django fields and widgets: https://docs.djangoproject.com/en/stable/ref/forms/fields/#creating-custom-fields
  [
    /^django\.(?:forms|db\.models)\b.*(?:Field|Widget|Input|Select\w*|Textarea)$/,
    /^(?:to_python|clean|validate|prepare_value|from_db_value|pre_save|get_\w+|value_\w+|format_value|render|formfield|label_from_instance|build_attrs|create_option|optgroups|(?:de)?compress|widget_attrs|has_changed)$/
  ],
  [/^django\.template\b.*Node$|^html\.parser\./, /^(?:render|handle_\w+)$/],
  [/^django\.db\.models\b.*Manager/, /^get_queryset$/],
  [/^django\.contrib\.admin\b.*(?:Filter|Inline)$|^django\.contrib\.(?:syndication|sitemaps)/, /^[a-z]/],
  // django-filter (https://django-filter.readthedocs.io/) and django-tables2
  // (https://django-tables2.readthedocs.io/).
  [/^django_filters\.(?!views)/, /^(?:filter\w*|qs|get_\w+)$/],
  [/^django_tables2\.(?!views)/, /^(?:render|value|order)(?:_\w+)?$|^before_render$/],
  // click parameter types and commands: https://click.palletsprojects.com/en/stable/parameter-types/
  [
    /^click\.|^flask\.cli\./,
    /^(?:convert|invoke|parse_args|get_command|list_commands|handle_parse_result|shell_complete)$/
  ],
  [/^wtforms\.(?!Form$|form\.)/, /^(?:process_\w+|pre_validate|post_validate|_value|populate_obj)$/],
  [/^marshmallow\./, /^_(?:de)?serialize$/],
  [
    /^starlette\.middleware|^fastapi\.(?:middleware|routing|responses)/,
    /^(?:dispatch|get_route_handler|render)$/
  ],
  [/^sqlalchemy\..*TypeDecorator$/, /^(?:process_\w+|load_dialect_impl)$/],
  [/^celery\..*Task$/, /^(?:on_\w+|before_start|after_return)$/],
  [/^graphene\w*\./, /^(?:resolve_\w+|mutate\w*)$/],
  [
    /^json\.|^logging\.|^threading\.Thread$|^multiprocessing\.Process$/,
    /^(?:default|emit|format|filter|run)$/
  ]
];
var DECLARATIVE_BASE_PATTERN = /^(?:rest_framework|drf_|dj_rest_auth|rest_auth|djoser|django_filters|django_tables2|wtforms|flask_wtf|(?:flask_)?marshmallow|graphene)\w*\.(?!views|viewsets|generics|mixins|routers)|^django\.forms\b|^django\..*(?:Form|Inline|Field)$/;
var pythonCallbacksPlugin = {
  name: "Library callbacks",
  language: "python",
  collectSymbolEdges(member, builder) {
    const owner = member.parent;
    if (!owner?.isClass) return;
    if (owner.name === "Meta" && owner.parent.isClass) {
      if (hasExternalBase(owner.parent, DECLARATIVE_BASE_PATTERN)) builder.addEdge(owner.parent, member);
    } else if (hasExternalBase(owner, /(?:View|ViewSet)$/)) linkOverrides(builder, member, owner);
    else if (isLibraryCallback(member, owner)) builder.addEdge(owner, member);
    else if (!hasExternalBase(owner, /^(?!abc\.|object$|typing\.)/)) {
      for (const subclass of findSubclasses(owner)) {
        if (findMember(subclass, member.name).includes(member) && isLibraryCallback(member, subclass))
          builder.addEdge(subclass, member);
      }
    }
  }
};
function linkOverrides(builder, method, view) {
  const overrides = findSubclasses(view).flatMap((subclass) => findMember(subclass, method.name));
  if (overrides.includes(method)) return;
  for (const override of overrides)
    if (override.findCalls().some(({ name }) => name === method.name)) builder.addEdge(override, method);
}
function isLibraryCallback(member, owner) {
  if (member.kind !== "function" || member.findDecorator("pre_dump", "post_dump"))
    return hasExternalBase(owner, DECLARATIVE_BASE_PATTERN);
  return !isInputHook(member) && !isRouteLinkedPermissionCheck(member) && (isReferencedByField(member, owner) || CALLBACK_PATTERNS.some(
    ([basePattern, memberPattern]) => memberPattern.test(member.name) && hasExternalBase(owner, basePattern)
  ));
}
function isReferencedByField({ name }, owner) {
  return hasExternalBase(owner, DECLARATIVE_BASE_PATTERN) && owner.children.some(
    ({ kind, value }) => kind === "field" && /Method|Filter/.test(value?.name ?? "") && value.getArgument("method_name", "method", "serialize", 0)?.evaluateString() === name
  );
}

// src/frameworks/python/application/library.ts
import { posix as posix21 } from "node:path";
var PUBLISHED_MANIFEST_PATTERN = /^\[build-system\]|\bsetup\(/m;
var NON_DISTRIBUTED_PATH_PATTERN = /(?:^|\/)(?:docs?|examples?|scripts|benchmarks?|migrations|\w*tests?\w*)\//;
var PRIVATE_PATH_PATTERN = /(?:^|\/)_(?!_init__)/;
var APPLICATION_FACTORY_NAMES = [
  "Flask",
  "FastAPI",
  "Quart",
  "get_wsgi_application",
  "get_asgi_application"
];
var pythonLibraryPlugin = {
  name: "Python libraries",
  language: "python",
  /**
   * Returns an `export` entry if `symbol` is public. The entry is a fallback unless the `__init__.py` of a
   * package exports the symbol.
   */
  getSymbolEntries(symbol, project) {
    const isMethod = symbol.kind === "function" && symbol.parent.isClass && !symbol.name.startsWith("_");
    const topLevelSymbol = isMethod ? symbol.parent : symbol;
    if (!topLevelSymbol.isTopLevel || !topLevelSymbol.name || !isInLibrary(project, symbol.file)) return [];
    for (const file of [...findEnclosingInitFiles(topLevelSymbol.file), topLevelSymbol.file]) {
      const name = PRIVATE_PATH_PATTERN.test(file.path) ? void 0 : findExportName2(project, file, topLevelSymbol);
      if (!name) continue;
      const trigger = [getModuleName(file), name, ...isMethod ? [symbol.name] : []].join(".");
      return [{ kind: "export", trigger, isFallback: !isPackageInit(file) }];
    }
    return [];
  }
};
var isPackageInit = (file) => file.path.endsWith("__init__.py");
function isInLibrary(project, file) {
  const { directory, manifestText } = project.program.packages.getPackage(file.path);
  if (!PUBLISHED_MANIFEST_PATTERN.test(manifestText) || NON_DISTRIBUTED_PATH_PATTERN.test(posix21.relative(directory, file.path)))
    return false;
  return findEnclosingInitFiles(file).length > 0 && !isRoutedViewFile(file) && !findApplicationDirectories(project).has(directory);
}
function isRoutedViewFile({ path, program }) {
  const [, directory] = /^(.*)\/views(?:\/|\.py$)/.exec(path) ?? [];
  return !!directory && program.snapshot.hasFile(`${directory}/urls.py`);
}
var findApplicationDirectories = memoize((project) => {
  const factoryCalls = project.findCalls(APPLICATION_FACTORY_NAMES).filter((call) => call.callee.findExternalValues().length > 0);
  const paths = factoryCalls.map(({ owner }) => owner.file.path).filter((path) => !NON_DISTRIBUTED_PATH_PATTERN.test(path));
  return new Set(paths.map((path) => project.program.packages.getPackage(path).directory));
});
var findEnclosingInitFiles = memoize(
  ({ path, program }) => path.split("/").flatMap((_, depth, parts) => program.getFile([...parts.slice(0, depth), "__init__.py"].join("/")) ?? [])
);
function findExportName2(project, file, symbol) {
  const aliases = file.facts.imports.filter(({ name }) => name === symbol.name).map(({ local }) => local);
  const publicNames = getPublicNames(project, file, isPackageInit(file));
  return [symbol.name, ...aliases].find(
    (name) => publicNames.includes(name) && project.resolveExport(file, name).includes(symbol)
  );
}
function getPublicNames(project, file, shouldIncludeImports) {
  if (file.module.getChildrenByName("__all__").length > 0)
    return evaluateStringList(createNameReference(file, "__all__"));
  const importedNames = (shouldIncludeImports ? file.facts.imports : []).flatMap(({ local, from }) => {
    const source = local === "*" ? project.resolveImport(from, file) : void 0;
    return source ? getPublicNames(project, source, false) : local;
  });
  return deduplicate([...file.module.children.map(({ name }) => name), ...importedNames]).filter(
    (name) => new RegExp("^\\p{L}", "u").test(name)
  );
}

// src/frameworks/python/application/metaclasses.ts
var metaclassesPlugin = {
  name: "Python metaclasses",
  language: "python",
  collectSymbolEdges(member, builder) {
    const owner = member.parent;
    const isConstantList = member.kind === "field" && /^[A-Z][A-Z\d_]*$/.test(member.name) && member.value?.expr.kind === "list";
    if (!isConstantList || !owner?.isClass || !getLinearization(owner).some(hasMetaclass)) return;
    for (const { parentMemberAccess, role, owner: referencingSymbol } of findReferences(owner)) {
      const isFieldAccess = parentMemberAccess?.findDeclarations().some(({ kind }) => kind === "field");
      if (!isFieldAccess && role !== "super" && role !== "type") builder.addEdge(referencingSymbol, member);
    }
  }
};
function hasMetaclass(base) {
  return base.roots.some(
    (root) => root.expr.kind === "object" && root.evaluateField("metaclass")?.findClasses().length
  );
}

// src/frameworks/python/application/pluggy.ts
var pluggyPlugin = {
  name: "pluggy",
  language: "python",
  enabledByImports: ["pluggy"],
  collectSymbolEdges(symbol, builder) {
    const hookDecorator = symbol.decorators.find(
      ({ callee }) => callee.hasExternalOrigin("pluggy.HookimplMarker()")
    );
    if (hookDecorator)
      builder.addAlias(symbol, {
        name: hookDecorator.getArgument("specname")?.evaluateString() ?? symbol.name,
        precedingNames: ["hook"]
      });
  }
};

// src/frameworks/python/application/registries.ts
import { posix as posix22 } from "node:path";
var registriesPlugin = {
  name: "Python registries",
  language: "python",
  collectSymbolEdges(member, builder, project) {
    if (member.isTopLevel) linkDynamicImports(builder, project, member);
    if (!member.hasModifier("constructor")) return;
    for (const { receiver, owner } of project.findReferences("__subclasses__")) {
      if (receiver?.findClasses().some((baseClass) => isSubclass(member.parent, baseClass)))
        builder.addEdge(owner, member);
    }
  },
  getInjectedValues(registry, project) {
    const initializerKind = registry.kind === "variable" ? registry.untrackedFacts.value?.kind : void 0;
    if (initializerKind !== "object" && initializerKind !== "list") return [];
    return project.findReferences(registry.name).flatMap((reference) => {
      const addedValue = getAddedValue(reference);
      if (!addedValue || !reference.findDeclarations().includes(registry)) return [];
      return addedValue.expandBindings().flatMap((expansion) => expansion.findClasses());
    });
  }
};
var DYNAMIC_IMPORT_FUNCTIONS = ["import_module", "__import__"];
function linkDynamicImports(builder, project, symbol) {
  if (!symbol.name || symbol.kind !== "function" && symbol.kind !== "variable" && !symbol.isClass) return;
  const files = deduplicate(
    DYNAMIC_IMPORT_FUNCTIONS.flatMap((functionName) => project.findCandidateFiles(functionName, symbol.name))
  );
  for (const reference of project.findReferences(symbol.name, files)) {
    const importCalls = reference.receiver?.findDefinitions().filter(({ name }) => DYNAMIC_IMPORT_FUNCTIONS.includes(name)) ?? [];
    if (importCalls.some((importCall) => mayImportFile(importCall, symbol.file)))
      builder.addEdge(reference.owner, symbol, { isGuessed: true });
  }
}
function mayImportFile(importCall, file) {
  const packageArgument = importCall.name === "import_module" ? importCall.getArgument(1, "package") : void 0;
  const packageName = packageArgument && (packageArgument.evaluateString() ?? posix22.dirname(importCall.owner.file.path).replaceAll("/", "."));
  const moduleNames = [
    getModuleName(file),
    file.path.replace(/(?:\/__init__)?\.py$/, "").replaceAll("/", ".")
  ];
  const importNames = importCall.getArgument(0, "name")?.evaluateStrings() ?? [];
  return (importNames.length > 0 ? importNames : ["{name}"]).some((text) => {
    const absoluteName = packageName && /^[.{]/.test(text) ? `${packageName}.${text.replace(/^\./, "")}` : text;
    if (/^\.?\{[^}]*\}$/.test(absoluteName))
      return findImporters(file).every(({ path }) => file.program.snapshot.isTest(path));
    return moduleNames.some(
      (name) => matchesPlaceholderPattern(absoluteName, name) || matchesPlaceholderPattern(`{root}.${absoluteName}`, name)
    );
  });
}
function getAddedValue({ parent, parentMemberAccess }) {
  return parent?.assignedValue ?? (parentMemberAccess?.name === "append" ? parentMemberAccess.parentCall?.getArgument(0) : void 0);
}

// src/frameworks/python/django/model-names.ts
var MODEL_ORIGIN_PATTERN = /^django\.(?:db\.models\b.*Model|contrib\.auth\b.*(?:User|Mixin))$|^(?!rest_framework|pydantic|sqlmodel|flask)\w+\..*models\.\w*Model$/;
var RELATION_FIELD_PATTERN = /^(?:ForeignKey|OneToOneField|ManyToManyField|\w+ForeignKey|GenericRelation)$/;
function isModel(symbol) {
  return !!symbol?.isClass && hasExternalBase(symbol, MODEL_ORIGIN_PATTERN);
}
function resolveModelReference(project, node) {
  const classes = node.findClasses();
  if (classes.length > 0) return classes;
  const { file } = node.owner;
  const isUser = node.name === "AUTH_USER_MODEL" || node.hasExternalOrigin(/\.get_user_model\(\)$/);
  const label = (isUser ? findSettingValues(project, "AUTH_USER_MODEL", file).at(0) : node)?.evaluateString() ?? "";
  if (label === "self") return node.owner.enclosingClass ? [node.owner.enclosingClass] : [];
  const [name = "", appLabel] = label.split(".").toReversed();
  const models = name ? findModelsByName(project, name, appLabel) : [];
  const appModels = models.filter((model) => `/${model.file.path}`.includes(`/${appLabel}/`));
  return selectNearest(appModels.length > 0 ? appModels : models, file, (model) => model.file.path);
}
function findModelsByName(project, name, appLabel = "") {
  const isAppModelsPath = (path) => `/${path}`.includes(`/${appLabel}/models`) && project.isLanguageFile(path);
  const appModels = project.program.findCandidateFiles([name], isAppModelsPath).flatMap(({ module }) => module.getChildrenByName(name).filter(isModel));
  return appModels.length > 0 ? appModels : project.findTopLevelSymbols(name).filter(isModel);
}
function resolveRelationTargets(project, { kind, value }) {
  const target = kind === "field" && value && RELATION_FIELD_PATTERN.test(value.name) ? value.getArgument(0, "to") : void 0;
  return target ? resolveModelReference(project, target) : [];
}
function resolveViewModel(view) {
  const modelExpression = getClassAttribute(view, "model") ?? getClassAttribute(view, "queryset");
  if (modelExpression) return resolveQueryModel(modelExpression);
  return getLinearization(view).flatMap((base) => base.getChildrenByName("get_queryset")).flatMap(({ returnExpressions }) => returnExpressions).flatMap((node) => node.expr.kind === "name" ? node.findDefinitions() : node).map(resolveQueryModel).find(Boolean);
}
function resolveMetaModel(boundClass) {
  const [meta] = findMember(boundClass, "Meta");
  return meta?.isClass ? getClassAttribute(meta, "model")?.findClasses().find(isModel) : void 0;
}
function resolveQueryModel(query) {
  let node = query;
  while (node.receiver && !isModel(node.findDeclarations()[0])) node = node.receiver;
  return node.findClasses().find(isModel);
}
function findModelsWithMember(member) {
  const model = member.parent;
  return [model, ...findSubclasses(model).filter((subclass) => findMember(subclass, member.name).length > 0)];
}
var findBoundClasses = memoize(
  (model) => deduplicate(
    findReferences(model).flatMap(({ owner, parent, role }) => {
      if (parent?.name === "register")
        return role === "decorator" ? owner : parent.getArgument(1)?.findClasses() ?? [];
      if (owner.name !== "model" || parent || !owner.parent.isClass) return [];
      return owner.parent.name === "Meta" ? owner.parent.parent : owner.parent;
    })
  )
);

// src/frameworks/python/django/model-options.ts
var VERBOSE_NAME_OPTIONS = ["verbose_name", "verbose_name_plural"];
var CONSTRAINT_OPTIONS = ["unique_together", "constraints"];
function getMetaOptions(model, names) {
  return model.getChildrenByName("Meta").flatMap((meta) => names.flatMap((name) => meta.getChildrenByName(name)));
}
function getOptionModel({ parent }) {
  const model = parent?.name === "Meta" ? parent.parent : void 0;
  return isModel(model) && findSubclasses(model).length === 0 ? model : void 0;
}
function isThroughModel(project, model) {
  return project.findReferences("ManyToManyField", project.findCandidateFiles("through", model.name)).some(({ parentCall }) => {
    const throughArgument = parentCall?.getArgument("through");
    return !!throughArgument && resolveModelReference(project, throughArgument).includes(model);
  });
}
function linkVerboseNameReaders(builder, project, option) {
  for (const { receiver, owner } of project.findReferences(
    option.name,
    project.findCandidateFiles("_meta", option.name)
  ))
    if (/^_?(?:meta|opts)$/.test(receiver?.name ?? "")) builder.addEdge(owner, option, { isGuessed: true });
  builder.addAlias(option, { name: option.name, precedingNames: ["opts", "meta"], languages: ["template"] });
}

// src/frameworks/python/messaging/signals.ts
var SIGNAL_ORIGIN_PATTERN = /[sS]ignals?\b|^django\.contrib\.auth\.user_|^flask\w*\.(?:request_|user_|template_rendered|got_request|appcontext_)|^celery\b.*\.on_(?:after_\w+|configure)$/;
var SIGNAL_IDENTIFIERS = splitOnWhitespace(
  "signals Signal signal blinker dispatch on_configure on_after_configure on_after_finalize on_after_fork"
);
var findSignalReceivers = memoize((project) => {
  const files = [
    ...new Set(
      SIGNAL_IDENTIFIERS.flatMap((identifier) => [
        ...project.findCandidateFiles(identifier, "receiver"),
        ...project.findCandidateFiles(identifier, "connect"),
        ...project.findCandidateFiles(identifier, "connect_via")
      ])
    )
  ];
  const createReceivers = (signalsNode, handlers, callSite) => (signalsNode?.evaluateItems() ?? []).filter((signal) => signal.hasExternalOrigin(SIGNAL_ORIGIN_PATTERN)).flatMap((signal) => {
    const isModelSignal = signal.hasExternalOrigin("django.db.models") && !signal.name.endsWith("_migrate");
    const sender = callSite.getArgument("sender") ?? (callSite.name === "connect" ? callSite.getArgument(1) : void 0);
    const models = isModelSignal ? resolveSenderModels(project, sender) : [];
    const isForEveryModel = isModelSignal && !sender;
    return handlers.map((handler) => ({ signal, handler, site: callSite, models, isForEveryModel }));
  });
  const decoratedReceivers = project.findDecoratedSymbols(["receiver", "connect", "connect_via"], files).flatMap(
    ({ symbol, decorator }) => createReceivers(
      decorator.name === "receiver" ? decorator.getArgument(0, "signal") : decorator.receiver,
      [symbol],
      decorator
    )
  );
  const connectCalls = project.findCalls("connect", files).filter(
    ({ role, receiver }) => role !== "decorator" && receiver?.hasExternalOrigin(SIGNAL_ORIGIN_PATTERN)
  ).flatMap((call) => call.expandBindings());
  return [
    ...decoratedReceivers,
    ...connectCalls.flatMap(
      (call) => createReceivers(call.receiver, call.getArgument(0, "receiver")?.findFunctions() ?? [], call)
    )
  ];
});
function resolveSenderModels(project, sender) {
  const model = sender?.name === "through" ? sender.receiver?.receiver : sender;
  return model ? resolveModelReference(project, model) : [];
}
var signalsPlugin = {
  name: "Signals",
  language: "python",
  enabledByImports: ["django", "blinker", "celery", "flask"],
  collectEntries(project, builder) {
    for (const { signal, handler, site, models } of findSignalReceivers(project)) {
      if (site.role !== "decorator") builder.addRegistrationSite(site.getArgument(0, "receiver"));
      if (models.length > 0) continue;
      builder.addEntry({ kind: "event", trigger: `signal ${signal.name}`, handler, site });
    }
  },
  collectSymbolEdges(symbol, builder, project) {
    if (symbol.kind !== "function") return;
    for (const { signal } of findSignalReceivers(project).filter(({ handler }) => handler === symbol)) {
      for (const { parentMemberAccess, owner } of signal.findDeclarations().flatMap(findReferences)) {
        if (/^a?send(?:_robust|_async)?$/.test(parentMemberAccess?.name ?? "")) builder.addEdge(owner, symbol);
      }
    }
  }
};

// src/frameworks/python/schemas/attribute-readers.ts
var SCHEMA_ORIGIN_PATTERN2 = /^(?:rest_framework|pydantic|sqlmodel|ninja|marshmallow|flask_marshmallow|django_tables2|graphene)\w*\.(?!views|generics)|Admin$/;
var SCHEMA_PATH_PATTERN = /serializ|schema|table|admin|dto|model|api|view|type/i;
function linkSchemas(builder, project, member) {
  const { name, parent: model } = member;
  for (const { field, schema, qualifier } of findAttributeReaders(project, name)) {
    if (schema === model) continue;
    const hasModelName = (qualifier || schema.name).toLowerCase().includes(model.name.toLowerCase().replace(/(?:model|orm|db)$/, ""));
    const isBoundToOtherModel = !qualifier && schema.getChildrenByName("Meta").some((meta) => meta.getChildrenByName("model").length > 0 && hasExternalBase(schema, /^rest_framework|^django/));
    if (!isBoundToOtherModel && (hasModelName || member.kind === "function"))
      builder.addEdge(field, member, { isGuessed: !hasModelName });
  }
}
var findAttributeReaders = memoizeByName(
  (project, name) => project.program.findCandidateFiles([name], (path) => project.isLanguageFile(path) && SCHEMA_PATH_PATTERN.test(path)).flatMap((file) => findReadersInFile(file, name))
);
function findReadersInFile(file, name) {
  const fields = file.module.children.flatMap((schema) => schema.isClass ? schema.getChildrenByName(name) : []).filter(({ kind, value }) => kind === "field" && value?.name !== "SerializerMethodField");
  return [...fields.map((field) => ({ field, qualifier: "" })), ...findSourceStrings(file, name)].flatMap(
    ({ field, qualifier }) => {
      const schema = field.parent.name === "Meta" ? field.parent.parent : field.parent;
      return schema.isClass && hasExternalBase(schema, SCHEMA_ORIGIN_PATTERN2) ? { field, schema, qualifier } : [];
    }
  );
}
function findSourceStrings(file, name) {
  return file.findStringLiteralsContaining(name).flatMap((literal) => {
    const parts = literal.evaluateString().split(/\.|__/);
    return literal.owner.kind === "field" && parts.at(-1) === name ? { field: literal.owner, qualifier: parts.at(-2) ?? "" } : [];
  });
}

// src/frameworks/python/schemas/pydantic.ts
var MODEL_ORIGIN_PATTERN2 = /^(?:pydantic|sqlmodel|ninja)\w*\./;
var VALIDATOR_DECORATORS = splitOnWhitespace("field_validator model_validator validator root_validator");
var SERIALIZER_DECORATORS = splitOnWhitespace("field_serializer model_serializer computed_field");
var PARSE_METHOD_NAMES = splitOnWhitespace("model_validate model_validate_json model_validate_strings parse_obj parse_raw from_orm");
var DUMP_METHOD_NAMES = splitOnWhitespace("model_dump model_dump_json jsonable_encoder");
var pydanticPlugin = {
  name: "Pydantic",
  language: "python",
  collectSymbolEdges(member, builder) {
    const isConfig = member.parent?.name === "Config";
    const model = isConfig ? member.parent.parent : member.parent;
    if (!model?.isClass) return;
    if (member.name === "__post_init__") return linkInstantiations(builder, model, member);
    if (!hasExternalBase(model, MODEL_ORIGIN_PATTERN2)) return;
    const isInitializationMember = isConfig || member.name === "model_config" || member.name === "model_post_init";
    if (isInitializationMember || member.findDecorator(...VALIDATOR_DECORATORS)) {
      for (const containingModel of findContainingModels(model)) {
        linkInstantiations(builder, containingModel, member);
        builder.addLifecycleHook(containingModel, PARSE_METHOD_NAMES, member);
      }
      builder.addPayloadEdge(model, "accepted", member);
      builder.addPayloadEdge(model, "returned", member);
    } else if (member.findDecorator(...SERIALIZER_DECORATORS) || member.name.startsWith("resolve_")) {
      builder.addLifecycleHook(model, DUMP_METHOD_NAMES, member);
      builder.addPayloadEdge(model, "returned", member);
    }
  }
};
function linkInstantiations(builder, model, callee) {
  const classes = [model, ...findSubclasses(model)];
  const calls = classes.flatMap(findCallSites);
  for (const call of calls) builder.addEdge(call.owner, callee);
  const factories = deduplicate(classes.flatMap(getLinearization)).flatMap(({ children }) => children.filter((member) => member.findDecorator("classmethod"))).filter((method) => method.findCalls().some(({ callee: callee2 }) => callee2.expr.kind === "this"));
  for (const factory of factories) builder.addEdge(factory, callee, { receiverClass: model });
  if (calls.length > 0 || factories.length > 0) return;
  for (const { parent, owner, role } of classes.flatMap(findReferences)) {
    const isConstructorArgument = parent?.expr.kind === "call" && parent.callee.findClasses().length > 0 && role !== "type";
    if (isConstructorArgument) builder.addEdge(owner, callee, { isGuessed: true });
  }
}
function findContainingModels(model) {
  const models = /* @__PURE__ */ new Set([model]);
  for (const fieldModel of models) {
    for (const { role, owner } of findReferences(fieldModel)) {
      if (role === "type" && owner.kind === "field" && hasExternalBase(owner.parent, MODEL_ORIGIN_PATTERN2))
        models.add(owner.parent);
    }
  }
  return models;
}

// src/frameworks/python/django/cascades.ts
function findCascadeSources(project, model) {
  const models = /* @__PURE__ */ new Set([model]);
  for (const currentModel of models) {
    for (const field of getLinearization(currentModel).flatMap(({ children }) => children)) {
      if (field.kind !== "field" || field.value?.getArgument("on_delete", 1)?.name !== "CASCADE") continue;
      for (const target of resolveRelationTargets(project, field)) models.add(target);
    }
  }
  return [...models];
}

// src/frameworks/python/django/lookups.ts
var CREATE_METHOD_NAMES = splitOnWhitespace(
  "create acreate get_or_create aget_or_create update_or_create aupdate_or_create create_user create_superuser"
);
var QUERY_FUNCTION_NAMES = /* @__PURE__ */ new Set([
  ...CREATE_METHOD_NAMES,
  ...splitOnWhitespace(`filter exclude get aget update order_by values values_list only defer select_related prefetch_related latest earliest
    distinct get_object_or_404 get_list_or_404 Q F Count Sum Avg Min Max Prefetch OuterRef`)
]);
var isColumn = (member) => member.kind === "field" && !/^(?:objects|[A-Z_\d]+)$/.test(member.name) && !isReadOnlyProperty(member);
function linkNameReferences(builder, model, member) {
  for (const boundClass of findBoundClasses(model).filter(
    (candidate) => getExternalBases(candidate).length > 0
  )) {
    for (const classAttribute of findReferencingAttributes(boundClass, member))
      builder.addEdge(classAttribute.isWithin(boundClass) ? classAttribute : boundClass, member, {
        receiverClass: model
      });
  }
  for (const owner of findReferencingQueries(model, member))
    builder.addEdge(owner, member, { receiverClass: model });
}
function findReferencingAttributes(boundClass, member) {
  return collectAttributeNames(boundClass).flatMap(([classAttribute, names]) => {
    const isListed = names.has(member.name);
    const isUsed = classAttribute.name === "exclude" ? isColumn(member) && !isListed : isListed;
    return isUsed || isColumn(member) && names.has("__all__") ? classAttribute : [];
  });
}
function findReferencingQueries(model, member) {
  return isColumn(member) ? collectModelLookups(model).flatMap(([owner, names]) => names.has(member.name) ? owner : []) : [];
}
var splitLookup = (text) => text === "__all__" ? [text] : text.replace(/^[-=^@]/, "").split(/__|\./);
var collectAttributeNames = memoize(
  (boundClass) => getLinearization(boundClass).flatMap((base) => [base, ...base.getChildrenByName("Meta")]).flatMap((scope) => scope.children.filter(({ kind }) => kind === "field")).map((field) => {
    const lookupParts = field.value?.findNodes("string").flatMap(({ expr }) => splitLookup(expr.text)) ?? [];
    return [field, /* @__PURE__ */ new Set([field.name, ...lookupParts])];
  })
);
var collectModelLookups = memoize(
  (model) => findReferences(model).filter(
    (reference) => reference.role !== "type" && (reference.parentMemberAccess || reference.parentCall || reference.parent?.name.endsWith("_or_404"))
  ).map(({ owner }) => {
    const calls = owner.findCalls().filter(({ name }) => name === model.name || QUERY_FUNCTION_NAMES.has(name));
    const lookups = calls.flatMap((call) => [
      ...call.namedArgs.keys(),
      ...call.args.flatMap(({ expr }) => expr.kind === "string" ? expr.text : [])
    ]);
    return [owner, new Set(lookups.flatMap(splitLookup))];
  })
);

// src/frameworks/python/django/model-str.ts
function linkStrMethodUses(builder, project, method) {
  for (const model of findModelsWithMember(method)) {
    const linkCaller = (caller) => builder.addEdge(caller, method, { receiverClass: model });
    const relations = findIncomingRelations(project, model);
    for (const name of deduplicate([model.name.toLowerCase(), ...relations.map((field) => field.name)])) {
      for (const file of project.program.findCandidateFiles([name], createLanguageFilter("template")))
        if (file.findOccurrences(name).some(({ parent, role }) => !parent && role === "expression"))
          linkCaller(file.module);
    }
    for (const { owner } of findReferences(model))
      if (/^Model\w*ChoiceField$/.test(owner.value?.name ?? "")) linkCaller(owner);
    for (const field of relations) {
      for (const boundClass of findBoundClasses(field.parent)) {
        const isSerializer = hasExternalBase(boundClass, /Serializer$/);
        const displayAttributes = isSerializer ? boundClass.getChildrenByName(field.name).filter(({ value }) => value?.name === "StringRelatedField") : findReferencingAttributes(boundClass, field).filter(
          ({ name }) => /^(?:fields\w*|exclude|list_display)$/.test(name)
        );
        displayAttributes.forEach(linkCaller);
      }
    }
  }
  for (const { site: callSite, isGuessed } of findLifecycleHookUses(method.parent, ["str"])) {
    const isInstance = callSite.parentCall.getArgument(0)?.evaluateValues().some((value) => value.kind === "instance");
    if (isInstance || isGuessed) builder.addEdge(callSite.owner, method, { isGuessed });
  }
}
function findIncomingRelations(project, model) {
  return project.program.findCandidateFiles([model.name], (path) => project.isLanguageFile(path) && path.includes("models")).flatMap(({ module }) => module.children.filter(isModel)).flatMap(
    ({ children }) => children.filter((field) => resolveRelationTargets(project, field).includes(model))
  );
}

// src/frameworks/python/django/models.ts
var LIBRARY_MEMBER_PATTERN = /^(?:from_db|refresh_from_db|(?:get_by_)?natural_key|has_\w*perms?|\w+_password|[A-Z]+_FIELDS?)$/;
var MANAGER_ORIGIN_PATTERN = /^django\..*(?:Manager|QuerySet)\b/;
var USER_MODEL_NAME_PATTERN = /^(?:User|AUTH_USER_MODEL|get_user_model)$/;
var ALIAS_LANGUAGES = ["python", "template"];
var djangoModelsPlugin = {
  name: "Django models",
  enabledByImports: ["django"],
  language: "python",
  isRegistrationSite: isSerializerCleanCall,
  collectSymbolEdges(symbol, builder, project) {
    for (const receiver of symbol.kind === "function" ? findSignalReceivers(project) : []) {
      if (receiver.handler !== symbol) continue;
      for (const model2 of receiver.models)
        linkModelEvent(builder, project, receiver.signal.name, model2, symbol);
      if (receiver.signal.name.endsWith("delete")) {
        for (const model2 of receiver.models.flatMap(
          (senderModel) => findCascadeSources(project, senderModel).slice(1)
        ))
          linkModelEvent(builder, project, receiver.signal.name, model2, symbol);
      }
      if (receiver.isForEveryModel) linkGlobalReceiver(builder, project, receiver);
      else if (receiver.models.length === 0) linkBuiltInUserReceiver(builder, project, receiver);
    }
    linkMetaOption(builder, project, symbol);
    const model = symbol.parent;
    if (model?.isClass && hasExternalBase(model, MANAGER_ORIGIN_PATTERN) && !LIBRARY_MEMBER_PATTERN.test(symbol.name) && /^[a-z]/.test(symbol.name)) {
      builder.addAlias(symbol, {
        name: symbol.name,
        precedingNames: ["objects", "_default_manager", "queryset"]
      });
    }
    if (!model || symbol.isClass || !isModel(model)) return;
    if (/^(?:save|delete|clean|clean_fields|full_clean|validate_unique)$/.test(symbol.name)) {
      return linkModelEvent(builder, project, symbol.name, model, symbol);
    }
    if (symbol.name === "__str__") linkStrMethodUses(builder, project, symbol);
    if (symbol.name.startsWith("__")) return;
    linkSchemas(builder, project, symbol);
    for (const inheritingModel of findModelsWithMember(symbol))
      linkNameReferences(builder, inheritingModel, symbol);
    if (!LIBRARY_MEMBER_PATTERN.test(symbol.name))
      builder.addAlias(symbol, {
        name: symbol.name,
        precedingNames: getInstanceNames(project, model),
        languages: ALIAS_LANGUAGES
      });
    if (symbol.kind === "field" && symbol.value?.expr.kind === "call")
      linkModelField(builder, model, symbol, symbol.value);
  },
  getSymbolEntries({ name, parent }) {
    const isCommand2 = name === "create_superuser" && parent.isClass && hasExternalBase(parent, MANAGER_ORIGIN_PATTERN);
    return isCommand2 ? [{ kind: "cli", trigger: "manage.py createsuperuser" }] : [];
  },
  getInjectedValues(field, project) {
    const { value, parent } = field;
    if (value?.name === "get_user_model") return resolveModelReference(project, value);
    if (field.kind !== "field" || value?.expr.kind !== "call" || !isModel(parent)) return [];
    if (RELATION_FIELD_PATTERN.test(value.name)) return resolveRelationTargets(project, field);
    if (!/manager$/i.test(value.name) && field.name !== "objects") return [];
    const isAbstract = parent.getChildrenByName("Meta").some((meta) => isTrueLiteral(getClassAttribute(meta, "abstract")));
    const overridingFields = isAbstract ? findSubclasses(parent).flatMap((subclass) => subclass.getChildrenByName(field.name)) : [];
    return [
      parent,
      ...overridingFields.flatMap((overridingField) => overridingField.value?.callee.findClasses() ?? [])
    ];
  }
};
function linkMetaOption(builder, project, option) {
  const model = [...VERBOSE_NAME_OPTIONS, ...CONSTRAINT_OPTIONS].includes(option.name) ? getOptionModel(option) : void 0;
  if (!model) return;
  if (VERBOSE_NAME_OPTIONS.includes(option.name)) return linkVerboseNameReaders(builder, project, option);
  if (isThroughModel(project, model)) return builder.addEdge(model, option);
  linkModelEvent(builder, project, "save", model, option);
  builder.addLifecycleHook(
    model,
    splitOnWhitespace(
      "update aupdate bulk_create abulk_create bulk_update abulk_update full_clean validate_unique"
    ),
    option
  );
}
function getLifecycleCallees(project, model, event) {
  if (!model) return [];
  const receivers = findSignalReceivers(project).filter(
    (receiver) => receiver.signal.name.endsWith(event) && (receiver.isForEveryModel || createReceiverModelLookup(project)(receiver).has(model))
  );
  const methods = event === "save" ? ["save", "clean", "clean_fields", "validate_unique"] : ["delete"];
  return [
    ...event === "save" ? getMetaOptions(model, CONSTRAINT_OPTIONS).filter(getOptionModel) : [],
    ...methods.flatMap((name) => findMember(model, name)),
    ...receivers.map(({ handler }) => handler)
  ];
}
var createReceiverModelLookup = memoize(
  (project) => memoize(
    ({ signal, models }) => new Set(
      signal.name.endsWith("delete") ? models.flatMap((model) => findCascadeSources(project, model)) : models
    )
  )
);
function linkGlobalReceiver(builder, project, { signal, handler }) {
  if (signal.name.endsWith("_delete")) return builder.addAlias(handler, { name: "delete" });
  if (!signal.name.endsWith("_save")) return;
  builder.addAlias(handler, { name: "save" });
  for (const name of CREATE_METHOD_NAMES) builder.addAlias(handler, { name, precedingNames: ["objects"] });
  for (const form of project.findSubclasses(["ModelForm", "ModelSerializer", "HyperlinkedModelSerializer"]))
    if (form.getChildrenByName("Meta").length > 0) linkInputSites(builder, form, handler, {});
}
function linkModelEvent(builder, project, event, model, callee) {
  const isSignal = callee.parent !== model;
  if (event.endsWith("delete"))
    return builder.addLifecycleHook(model, isSignal ? ["delete", "adelete"] : ["adelete"], callee);
  if (event.endsWith("init")) return builder.addEdge(model, callee);
  const isSave = event.endsWith("save");
  if (event === "m2m_changed") {
    const receiverNames = model.children.filter(({ value }) => value?.name === "ManyToManyField").map(({ name }) => name);
    for (const name of splitOnWhitespace("add remove set clear"))
      builder.addAlias(callee, { name, precedingNames: receiverNames });
  } else if (isSave) {
    builder.addLifecycleHook(model, [...CREATE_METHOD_NAMES, "asave", ...isSignal ? ["save"] : []], callee);
    const receiverNames = model.children.flatMap(getReverseNames);
    if (receiverNames.length > 0)
      for (const name of CREATE_METHOD_NAMES.slice(0, 6))
        builder.addAlias(callee, { name, precedingNames: receiverNames });
  } else builder.addLifecycleHook(model, ["full_clean"], callee);
  const canTriggerEvent = (form) => hasExternalBase(form, isSave || isSignal ? /Model(?:Form|Serializer)$/ : /ModelForm$/) || !isSave && getLinearization(form).some(
    (base) => project.findReferences(["full_clean", event], [base.file]).some((reference) => reference.owner.isWithin(base) && isSerializerCleanCall(reference))
  );
  for (const writtenModel of isSignal ? [model] : findModelsWithMember(callee)) {
    const selfClass = writtenModel === model ? void 0 : writtenModel;
    for (const boundClass of findBoundClasses(writtenModel)) {
      if (canTriggerEvent(boundClass)) linkInputSites(builder, boundClass, callee, { self: selfClass });
      else if (isSave && hasExternalBase(boundClass, /^factory\b.*ModelFactory$/))
        builder.addEdge(boundClass, callee, { receiverClass: selfClass });
    }
  }
}
function isSerializerCleanCall(reference) {
  if (reference.name !== "clean" && reference.name !== "full_clean") return false;
  const owner = reference.owner.enclosingClass;
  return !!reference.parentCall && !!owner && hasExternalBase(owner, /ModelSerializer$/) && reference.findDeclarations().length === 0;
}
function linkBuiltInUserReceiver(builder, project, { signal, site, handler }) {
  if (!signal.name.endsWith("_save") || !USER_MODEL_NAME_PATTERN.test(site.getArgument("sender")?.name ?? ""))
    return;
  for (const name of ["create_user", "create_superuser"]) builder.addAlias(handler, { name });
  builder.addAlias(handler, { name: "save", precedingNames: ["user", "new_user"] });
  for (const reference of project.findReferences(["User", "get_user_model", "UserCreationForm"])) {
    const { owner, role } = reference;
    const form = role === "super" ? owner : owner.name === "model" ? owner.parent.parent : void 0;
    const method = (reference.parentCall ?? reference).parentMemberAccess?.parentMemberAccess?.name ?? "";
    if (form?.isClass && hasExternalBase(form, /(?:Form|Serializer)$/))
      linkInputSites(builder, form, handler, {});
    else if (CREATE_METHOD_NAMES.includes(method) || reference.name === "UserCreationForm" && role !== "super")
      builder.addEdge(owner, handler);
  }
}
function getReverseNames(field) {
  const { value, parent } = field;
  if (field.kind !== "field" || !value || !RELATION_FIELD_PATTERN.test(value.name)) return [];
  const defaultName = parent.name.toLowerCase() + (value.name === "OneToOneField" ? "" : "_set");
  return [value.getArgument("related_name")?.evaluateString() ?? defaultName].filter(
    (name) => /^\w+$/.test(name)
  );
}
function getInstanceNames(project, model) {
  const userModels = resolveModelReference(project, createNameReference(model.file, "AUTH_USER_MODEL"));
  const reverseNames = model.children.filter(({ kind, value }) => kind === "field" && value?.name === "OneToOneField").flatMap(getReverseNames);
  const isUser = userModels.some((userModel) => getLinearization(userModel).includes(model));
  return [model.name.toLowerCase(), ...reverseNames, ...isUser ? ["user"] : []];
}
function linkModelField(builder, model, field, constructorCall) {
  for (const name of getReverseNames(field)) builder.addAlias(field, { name, languages: ALIAS_LANGUAGES });
  if (constructorCall.getArgument("choices"))
    builder.addAlias(field, { name: `get_${field.name}_display`, languages: ALIAS_LANGUAGES });
  if (!constructorCall.getArgument("default", "auto_now", "auto_now_add", "upload_to")) return;
  linkInstantiations(builder, model, field);
  builder.addLifecycleHook(model, CREATE_METHOD_NAMES, field);
}

// src/frameworks/python/django/project.ts
import { posix as posix23 } from "node:path";

// src/frameworks/python/django/library-views.ts
var DISPLAY_VIEW_PATTERN = /(?:Template|List|Detail|Redirect|Archive\w*|Filter|Table|PasswordReset(?:Done|Complete)|PasswordChangeDone)View$/;
var EDIT_VIEW_PATTERN = /(?:Form(?:Set)?|Create|Update|Delete|Inlines|Wizard|Registration|Signup|Log(?:in|out)|Password(?:Change|Reset|ResetConfirm))View$/;
var API_VIEW_ORIGIN_PATTERN = /^(?:rest_framework|dj_rest_auth|rest_auth|djoser|knox|drf_)/;
var AUTH_VIEWS = {
  LoginView: ["login/", "login.html"],
  LogoutView: ["logout/", "logged_out.html"],
  PasswordChangeView: ["password_change/", "password_change_form.html"],
  PasswordChangeDoneView: ["password_change/done/", "password_change_done.html"],
  PasswordResetView: ["password_reset/", "password_reset_form.html"],
  PasswordResetDoneView: ["password_reset/done/", "password_reset_done.html"],
  PasswordResetConfirmView: ["reset/<uidb64>/<token>/", "password_reset_confirm.html"],
  PasswordResetCompleteView: ["reset/done/", "password_reset_complete.html"]
};
var PASSWORD_RESET_EMAIL_TEMPLATES = {
  email_template_name: "password_reset_email.html",
  subject_template_name: "password_reset_subject.txt"
};
function getViewHttpMethods(origin) {
  if (API_VIEW_ORIGIN_PATTERN.test(origin)) return [];
  return EDIT_VIEW_PATTERN.test(origin) ? ["get", "post"] : DISPLAY_VIEW_PATTERN.test(origin) ? ["get"] : [];
}
function getAuthViewTemplates(origin) {
  const name = /^django\.contrib\.auth\.views\.(\w+)$/.exec(origin)?.[1] ?? "";
  const pageTemplate = AUTH_VIEWS[name]?.[1];
  const files = {
    ...pageTemplate && { template_name: pageTemplate },
    ...name === "PasswordResetView" && PASSWORD_RESET_EMAIL_TEMPLATES
  };
  return new Map(Object.entries(files).map(([attribute, file]) => [attribute, `registration/${file}`]));
}

// src/frameworks/python/django/class-views.ts
var VIEW_METHOD_DEPENDENCIES = {
  dispatch: "http_method_names test_func get_test_func has_permission handle_no_permission",
  has_permission: "get_permission_required get_permission_object",
  get_permission_required: "permission_required",
  handle_no_permission: "raise_exception login_url get_login_url redirect_field_name get_permission_denied_message",
  get: `get_queryset get_object get_context_data render_to_response get_redirect_url allow_empty get_allow_empty get_dated_items
    get_filterset_class get_filterset`,
  get_dated_items: `date_field get_date_field allow_future get_allow_future get_dated_queryset get_date_list make_object_list
    get_make_object_list year_format month_format day_format get_year get_month get_day`,
  get_filterset_class: "filterset_class filterset_fields",
  get_filterset: "get_filterset_kwargs get_queryset",
  get_table: "table_class get_table_class get_table_data get_table_kwargs table_pagination",
  post: "get_object get_form form_valid form_invalid get_redirect_url",
  get_redirect_url: "url pattern_name permanent query_string",
  get_object: "get_queryset slug_field get_slug_field slug_url_kwarg pk_url_kwarg",
  get_queryset: "queryset model ordering get_ordering",
  get_context_data: "extra_context get_form get_table paginate_by get_paginate_by paginate_queryset context_object_name get_context_object_name",
  paginate_queryset: "paginator_class get_paginator paginate_orphans page_kwarg",
  render_to_response: "get_template_names response_class content_type",
  get_template_names: "template_name",
  get_form: "get_form_class get_form_kwargs",
  get_form_class: "form_class authentication_form fields model",
  get_form_kwargs: "initial get_initial prefix get_prefix",
  form_valid: `(write) get_success_url success_message get_success_message email_template_name subject_template_name
    html_email_template_name extra_email_context from_email token_generator`,
  form_invalid: "render_to_response get_context_data",
  get_success_url: "success_url next_page get_default_redirect_url (address)"
};
var TEMPLATE_NAME_SUFFIXES = {
  List: "_list",
  Detail: "_detail",
  Create: "_form",
  Update: "_form",
  Delete: "_confirm_delete",
  Filter: "_filter",
  ArchiveIndex: "_archive",
  YearArchive: "_archive_year",
  MonthArchive: "_archive_month",
  WeekArchive: "_archive_week",
  DayArchive: "_archive_day",
  TodayArchive: "_archive_day"
};
var GENERIC_VIEW_PATTERN = new RegExp(`(${Object.keys(TEMPLATE_NAME_SUFFIXES).join("|")})View$`);
var getBaseOrigins = (view) => getExternalBases(view).map(({ origin }) => origin.replace(/\(\)$/, ""));
var ClassViewResolver = class {
  #project;
  #templateMethods;
  constructor(project, builder) {
    this.#project = project;
    this.#templateMethods = new TemplateMethodResolver(
      VIEW_METHOD_DEPENDENCIES,
      builder,
      (name, view) => this.#resolveImplicitCallees(name, view)
    );
  }
  getRoutes(view) {
    const inheritedMethods = getBaseOrigins(view).flatMap(getViewHttpMethods);
    const isEditView = inheritedMethods.includes("post");
    const methods = filterAllowedMethods(
      view,
      HTTP_METHODS.filter(
        (method) => inheritedMethods.includes(method) || findMember(view, method).length > 0
      )
    );
    if (methods.length === 0) {
      const callees = this.#templateMethods.resolveCallees(view, [
        "__init__",
        "__call__",
        "setup",
        "dispatch",
        "get",
        "post"
      ]);
      return [{ method: "ANY", ...createHandlerSpec(view, ["dispatch", "__call__"]), callees }];
    }
    const isDeleteView = hasExternalBase(view, /\.DeleteView$/);
    return methods.map((method) => ({
      method,
      ...createHandlerSpec(view, [method]),
      callees: this.#templateMethods.resolveCallees(view, [
        "__init__",
        "as_view",
        "setup",
        "dispatch",
        method,
        ...method === "post" && isDeleteView ? ["delete"] : []
      ]),
      requestTypes: isEditView && method !== "get" ? [...findClassSelectors(view), ...findMember(view, "fields")] : void 0
    }));
  }
  #resolveImplicitCallees(name, view) {
    if (name !== "(write)" && name !== "(address)" && !name.endsWith("template_name")) return void 0;
    const origins = getBaseOrigins(view);
    const defaultTemplate = origins.map((origin) => getAuthViewTemplates(origin).get(name)).find(Boolean);
    if (defaultTemplate) return findTemplatesByName(this.#project, defaultTemplate);
    if (name.endsWith("_template_name")) return void 0;
    const kind = origins.map((origin) => GENERIC_VIEW_PATTERN.exec(origin)?.[1]).find(Boolean);
    const model = kind ? resolveViewModel(view) : void 0;
    if (!model) return void 0;
    if (name === "(address)")
      return kind === "Delete" || getClassAttribute(view, "success_url") ? void 0 : findMember(model, "get_absolute_url");
    if (name === "(write)")
      return getLifecycleCallees(this.#project, model, kind === "Delete" ? "delete" : "save");
    const suffix = getClassAttribute(view, "template_name_suffix")?.evaluateString() ?? TEMPLATE_NAME_SUFFIXES[kind];
    return findTemplatesByName(this.#project, `${model.name.toLowerCase()}${suffix}.html`);
  }
};
function getLibraryViewRoutes(project, origin, asViewCall) {
  const methods = getViewHttpMethods(origin);
  const templates = getAuthViewTemplates(origin);
  for (const [name, value] of asViewCall?.namedArgs ?? [])
    if (name.endsWith("template_name")) templates.set(name, value.evaluateString() ?? "");
  return (methods.length > 0 ? methods : ["ANY"]).map((method) => ({
    method,
    handler: void 0,
    callees: [...templates].filter(([name]) => method !== "get" || name === "template_name").map(([, file]) => findTemplatesByName(project, file))
  }));
}
function addAsViewInputs(viewRoute, asViewCall) {
  const inputClasses = [...asViewCall?.namedArgs.values() ?? []].flatMap((value) => value.findClasses()).filter(isInputClass);
  if (inputClasses.length === 0 || /^(?:get|delete)$/.test(viewRoute.method)) return viewRoute;
  return { ...viewRoute, requestTypes: [...viewRoute.requestTypes ?? [], ...inputClasses] };
}
function filterAllowedMethods(view, methods) {
  const names = evaluateStringList(getClassAttribute(view, "http_method_names"));
  return names.length > 0 ? methods.filter((method) => names.includes(method)) : methods;
}
function findTemplatesByName({ program }, name) {
  return program.snapshot.files.filter((path) => `/${path}`.endsWith(`/${name}`)).map((path) => program.getFile(path)?.module);
}

// src/frameworks/python/django/rest-views.ts
var VIEW_METHOD_DEPENDENCIES2 = {
  dispatch: "http_method_names initialize_request initial handle_exception finalize_response",
  initialize_request: "get_parsers get_authenticators get_parser_context",
  initial: "get_renderers versioning_class perform_authentication check_permissions check_throttles",
  get_parsers: "parser_classes",
  get_authenticators: "authentication_classes",
  get_renderers: "renderer_classes",
  check_permissions: "get_permissions permission_denied",
  check_object_permissions: "get_permissions permission_denied",
  get_permissions: "permission_classes",
  check_throttles: "get_throttles throttle_scope",
  get_throttles: "throttle_classes",
  handle_exception: "get_exception_handler",
  finalize_response: "get_renderer_context",
  list: "get_queryset filter_queryset paginate_queryset get_serializer get_paginated_response",
  retrieve: "get_object get_serializer",
  create: "get_serializer perform_create get_success_headers get_response get_response_data process_login login",
  update: "get_object get_serializer perform_update",
  partial_update: "update",
  destroy: "get_object perform_destroy",
  perform_destroy: "(delete)",
  get_object: "get_queryset filter_queryset lookup_field lookup_url_kwarg check_object_permissions",
  get_queryset: "queryset",
  filter_queryset: "filter_backends filterset_class filter_class filterset_fields search_fields ordering_fields ordering",
  paginate_queryset: "pagination_class paginator",
  get_paginated_response: "pagination_class paginator",
  get_serializer: "get_serializer_class get_serializer_context",
  get_serializer_class: "serializer_class"
};
var DEFAULT_SETTING_KEYS = {
  ...Object.fromEntries(
    splitOnWhitespace(`parser_classes authentication_classes renderer_classes permission_classes throttle_classes versioning_class
      pagination_class filter_backends`).map((name) => [name, `DEFAULT_${name.toUpperCase()}`])
  ),
  get_exception_handler: "EXCEPTION_HANDLER",
  paginator: "PAGE_SIZE",
  throttle_scope: "DEFAULT_THROTTLE_RATES"
};
var PER_REQUEST_ATTRIBUTES = Object.keys(DEFAULT_SETTING_KEYS).filter(
  (name) => !/^pagina|^filter/.test(name)
);
var GENERIC_VIEW_EQUIVALENTS = [
  [/^(?:dj_)?rest_auth\..*UserDetailsView/, "RetrieveUpdateAPIView"],
  [/^(?:dj_)?rest_auth\..*ListView/, "ListAPIView"],
  [/^djoser\..*ViewSet/, "ModelViewSet"],
  [/^(?:(?:dj_)?rest_auth|knox)\..*View|Token\w*View|ObtainAuthToken/, "CreateAPIView"]
];
var STANDARD_ACTIONS = [
  ["list", "get", /List(?:ModelMixin|\w*APIView)|ModelViewSet/],
  ["retrieve", "get", /Retrieve(?:ModelMixin|\w*APIView)|ModelViewSet/],
  ["create", "post", /Create(?:ModelMixin|APIView)|(?<!ReadOnly)ModelViewSet/],
  ["update", "put", /Update(?:ModelMixin|\w*APIView)|(?<!ReadOnly)ModelViewSet/],
  ["partial_update", "patch", /Update(?:ModelMixin|\w*APIView)|(?<!ReadOnly)ModelViewSet/],
  ["destroy", "delete", /Destroy(?:ModelMixin|APIView)|(?<!ReadOnly)ModelViewSet/]
];
var GENERIC_VIEW_PATTERN2 = /Generic|ModelViewSet|(?:List|Create|Retrieve|Update|Destroy)APIView/;
var getBaseOrigins2 = (view) => getExternalBases(view).map(
  ({ origin }) => GENERIC_VIEW_EQUIVALENTS.find(([viewPattern]) => viewPattern.test(origin))?.[1] ?? origin
);
var hasMatchingBase = (view, basePattern) => getBaseOrigins2(view).some((base) => basePattern.test(base));
var isRestView = (view) => hasMatchingBase(view, /^rest_framework\w*\.|(?:APIView|ViewSet)(?:\(\))?$/);
function isSelfContained(view, name) {
  const [action] = view.getChildrenByName(name);
  const hasBaseDelegation = splitOnWhitespace("create update partial_update get_serializer_class").some(
    (methodName) => view.file.findOccurrences(methodName).some(
      ({ owner, receiver }) => owner.parent === view && /^(?:this|super)$/.test(receiver?.expr.kind ?? "") && !STANDARD_ACTIONS.some(([standardAction]) => standardAction === owner.name)
    )
  );
  const hasSerializingBase = getLinearization(view).some(
    (base) => base !== view && base.file.findOccurrences("get_serializer").some(({ owner }) => owner.parent === base)
  );
  return !!action && !hasBaseDelegation && !hasSerializingBase;
}
function maySerialize(view, names) {
  const isOtherAction = (method) => !names.includes(method.name) && !!method.findDecorator("action");
  const serializingMethods = splitOnWhitespace(
    "get_serializer get_serializer_class list retrieve create update partial_update"
  );
  if (/^(?:destroy|delete)$/.test(names[0]) && findMember(view, names[0]).length === 0) return false;
  return getLinearization(view).some(
    (base) => serializingMethods.flatMap((name) => base.file.findOccurrences(name)).some(({ owner, receiver }) => owner.enclosingClass === base && !!receiver && !isOtherAction(owner))
  );
}
var RestViewResolver = class {
  #project;
  #templateMethods;
  constructor(project, builder) {
    this.#project = project;
    this.#templateMethods = new TemplateMethodResolver(
      VIEW_METHOD_DEPENDENCIES2,
      builder,
      (name, view) => name === "(delete)" ? getLifecycleCallees(project, resolveViewModel(view), "delete") : this.#getDefaultCallees(view.file).get(name)
    );
  }
  /** Returns the routes of a `view` that is not a viewset. A generic view delegates each HTTP method to an action. */
  getRoutes(view) {
    const baseOrigins = getBaseOrigins2(view).filter((origin) => !origin.includes("Mixin"));
    return filterAllowedMethods(view, HTTP_METHODS).flatMap((method) => {
      const [action] = STANDARD_ACTIONS.find(
        ([, actionMethod, basePattern]) => actionMethod === method && baseOrigins.some((base) => basePattern.test(base))
      ) ?? [];
      if (findMember(view, method).length > 0) return this.#createRoute(view, method, [method], action);
      return action ? this.#createRoute(view, method, [action]) : [];
    });
  }
  /**
   * Returns the routes of the viewset `view` for the method-to-action pairs in `actions`. Skips the actions that
   * `view` does not implement.
   */
  getActionRoutes(view, actions, configurationCall) {
    return [...actions].flatMap(([method, action]) => {
      const basePattern = STANDARD_ACTIONS.find(([name]) => name === action)?.[2];
      const hasAction = findMember(view, action).length > 0 || basePattern && hasMatchingBase(view, basePattern);
      return hasAction && filterAllowedMethods(view, [method]).length > 0 ? this.#createRoute(view, method, [action], void 0, configurationCall) : [];
    });
  }
  /**
   * Returns the default policies, such as permission classes, for the `@api_view` function `view`. Omits each
   * policy that a decorator of `view` overrides.
   */
  getDefaultPolicies(view) {
    return PER_REQUEST_ATTRIBUTES.filter((name) => !view.findDecorator(name)).map(
      (name) => this.#getDefaultCallees(view.file).get(name)
    );
  }
  #createRoute(view, method, names, inheritedAction, configurationCall) {
    const handlerSpec = createHandlerSpec(view, names[0] === "partial_update" ? [...names, "update"] : names);
    const hasSuperCall = inheritedAction && findMember(view, method).some(
      (member) => member.file.findOccurrences(method).some((callSite) => callSite.owner === member && callSite.receiver?.expr.kind === "super")
    );
    const usedCallees = this.#templateMethods.resolveCallees(view, [
      "__init__",
      "dispatch",
      ...names,
      ...hasSuperCall ? [inheritedAction] : []
    ]);
    const overriddenCallees = [...configurationCall?.namedArgs.keys() ?? []].flatMap(
      (name) => [...findMember(view, name), this.#getDefaultCallees(view.file).get(name)].flat()
    );
    const canAcceptInput = method.startsWith("p") && hasMatchingBase(view, GENERIC_VIEW_PATTERN2) && !(configurationCall && isSelfContained(view, names[0]));
    const request = { method, action: hasMatchingBase(view, /ViewSet/) ? names[0] : void 0 };
    const isSerializerUsed = findMember(view, "get_serializer_class").some(
      (member) => usedCallees.includes(member) || maySerialize(view, names)
    );
    const isQuerysetUsed = names[0] !== "create" || findMembersByName(view, ["create", "perform_create"]).length > 0;
    const conditionalNodes = [
      "get_permissions",
      ...isSerializerUsed ? ["get_serializer_class"] : [],
      ...isQuerysetUsed ? ["get_queryset"] : []
    ].flatMap((name) => findReachableNodes(view, name, request)).filter(isConditional);
    return {
      method,
      ...handlerSpec,
      callees: [
        ...usedCallees.filter((callee) => !overriddenCallees.includes(callee)),
        ...conditionalNodes,
        findObjectPermissionChecks(
          view,
          [...names, ...hasSuperCall ? [inheritedAction] : []],
          configurationCall
        )
      ],
      requestTypes: canAcceptInput ? findRequestSerializers(view, request) : void 0
    };
  }
  #getDefaultCallees = memoize((file) => {
    const settingValues = findSettingValues(this.#project, "REST_FRAMEWORK", file);
    return new Map(
      Object.entries(DEFAULT_SETTING_KEYS).map(([name, key]) => {
        const values = settingValues.flatMap((settingValue) => settingValue.evaluateField(key) ?? []);
        return [
          name,
          values.flatMap((value) => [
            ...value.owner.name === key ? [value.owner] : [],
            ...resolveDottedPaths(this.#project, value)
          ])
        ];
      })
    );
  });
};

// src/frameworks/python/django/project.ts
var MIDDLEWARE_HOOKS = splitOnWhitespace(
  "__call__ __acall__ process_request process_view process_response process_exception process_template_response"
);
var BACKEND_HOOKS = splitOnWhitespace(
  "get_user has_perm has_module_perms get_all_permissions get_user_permissions get_group_permissions"
);
var DATABASE_ROUTER_HOOKS = splitOnWhitespace("db_for_read db_for_write allow_relation");
var PASSWORD_VALIDATION_CALLERS = splitOnWhitespace(
  "validate_password UserCreationForm SetPasswordForm PasswordChangeForm"
);
var COMMAND_HOOKS = splitOnWhitespace("add_arguments execute run_from_argv help");
function getProjectRouterId({ path, program }) {
  let directory = posix23.dirname(path);
  while (directory !== "." && !program.snapshot.hasFile(`${directory}/manage.py`))
    directory = posix23.dirname(directory);
  return `django ${directory}`;
}
var djangoProjectPlugin = {
  name: "Django",
  language: "python",
  enabledByImports: ["django"],
  librarySummary: { stringIdentityFunctions: /^gettext_lazy$/ },
  collectEntries(project, builder) {
    const settingsFiles = project.findTopLevelSymbols("ROOT_URLCONF").map(({ file }) => file);
    for (const file of new Map(
      settingsFiles.map((settingsFile) => [getProjectRouterId(settingsFile), settingsFile])
    ).values())
      declareSettings(project, builder, file);
    for (const file of project.findFilesByPath(/\/management\/commands\/[^_/][^/]*\.py$/)) {
      const name = posix23.basename(file.path, ".py");
      for (const command of project.resolveExport(file, "Command")) {
        const handlerSpec = createHandlerSpec(command, ["handle", "handle_label", "handle_app_config"]);
        const callees = findMembersByName(command, COMMAND_HOOKS);
        builder.addSubscription({
          channel: "manage.py",
          topic: name,
          kind: "cli",
          trigger: `manage.py ${name}`,
          ...handlerSpec,
          callees
        });
      }
    }
    for (const callSite of project.findCalls("register_converter")) {
      const matchesRoute = ({ path }) => path.includes(`<${callSite.getArgument(1, "type_name")?.evaluateString()}:`);
      const callees = callSite.getArgument(0, "converter")?.findClasses().flatMap(findAllMembers);
      builder.addMiddleware({ router: getProjectRouterId(callSite.owner.file), callees, matchesRoute });
    }
    for (const callSite of project.findCalls("call_command")) {
      for (const topic of callSite.getArgument(0)?.evaluateStrings() ?? [])
        builder.addPublication({ channel: "manage.py", topic, site: callSite });
    }
  },
  getSymbolEntries(symbol) {
    const isCheck = symbol.findDecorator("register")?.callee.hasExternalOrigin("django.core.checks");
    return isCheck ? [{ kind: "cli", trigger: "manage.py check" }] : [];
  }
};
function declareSettings(project, builder, file) {
  const router = getProjectRouterId(file);
  const resolveListSetting = (name) => deduplicate(
    [...findSettingValues(project, name, file), ...findSettingAdditions(project, name, file)].flatMap(
      (value) => resolveDottedPaths(project, value)
    )
  );
  for (const name of ["MIDDLEWARE", "MIDDLEWARE_CLASSES"]) {
    const callees = resolveListSetting(name).map((symbol) => [
      symbol,
      findMembersByName(symbol, MIDDLEWARE_HOOKS)
    ]);
    builder.addMiddleware({ router, callees: [callees, findSettingSymbols(project, name, file)] });
  }
  const databaseRouterHooks = resolveListSetting("DATABASE_ROUTERS").map(
    (databaseRouter) => findMembersByName(databaseRouter, DATABASE_ROUTER_HOOKS)
  );
  builder.addMiddleware({ router, callees: databaseRouterHooks });
  for (const backend of resolveListSetting("AUTHENTICATION_BACKENDS")) {
    builder.addMiddleware({ router, callees: findMembersByName(backend, BACKEND_HOOKS) });
    for (const method of findMembersByName(backend, ["authenticate"])) {
      for (const name of ["authenticate", "AuthenticationForm", "LoginView"])
        builder.addAlias(method, { name });
    }
  }
  const validators = findSettingValues(project, "AUTH_PASSWORD_VALIDATORS", file).flatMap((validatorList) => validatorList.evaluateItems()).flatMap((item) => resolveDottedPaths(project, item.evaluateField("NAME")));
  for (const method of validators.flatMap((validator) => findMembersByName(validator, ["validate"])))
    for (const name of PASSWORD_VALIDATION_CALLERS) builder.addAlias(method, { name });
  const processors = findSettingValues(project, "TEMPLATES", file).flatMap((engines) => engines.evaluateItems()).flatMap(
    (engine) => resolveDottedPaths(project, engine.evaluateField("OPTIONS")?.evaluateField("context_processors"))
  );
  builder.addMiddleware({ router, callees: processors, matchesRoute: mayRenderPage });
  const [rootUrlConf] = findSettingValues(project, "ROOT_URLCONF", file);
  const [startupNode = rootUrlConf] = project.findCalls(["get_wsgi_application", "get_asgi_application"]).filter(({ owner }) => getProjectRouterId(owner.file) === router);
  const readyMethods = project.findCandidateFiles("AppConfig", "ready").flatMap(
    ({ module }) => module.children.flatMap((appConfigClass) => appConfigClass.getChildrenByName("ready"))
  );
  if (startupNode)
    declareStartupEntry(builder, startupNode, [
      file.module,
      findApplicationSettings(project, file),
      readyMethods
    ]);
}
function mayRenderPage({ receiverClass: selfClass, handler }) {
  return !(selfClass && isRestView(selfClass)) && !handler?.findDecorator("api_view");
}

// src/frameworks/python/django/admin.ts
var ADMIN_METHOD_DEPENDENCIES = {
  changelist_view: `get_queryset get_list_display list_display_links list_filter get_list_filter list_editable list_per_page list_select_related
    search_fields get_search_results ordering get_ordering date_hierarchy get_actions change_list_template has_view_permission
    has_change_permission has_add_permission has_delete_permission lookup_allowed delete_queryset`,
  get_list_display: "list_display",
  get_actions: "actions",
  add_view: "changeform_view has_add_permission response_add add_form add_fieldsets get_changeform_initial_data",
  change_view: "changeform_view get_object has_change_permission has_view_permission response_change",
  changeform_view: `get_form get_fieldsets get_readonly_fields inlines get_inlines get_inline_instances save_form save_model save_related
    save_formset prepopulated_fields change_form_template render_change_form`,
  get_form: `form formfield_overrides formfield_for_dbfield formfield_for_foreignkey formfield_for_manytomany formfield_for_choice_field
    exclude raw_id_fields autocomplete_fields filter_horizontal filter_vertical`,
  get_fieldsets: "fieldsets fields get_fields",
  get_readonly_fields: "readonly_fields",
  delete_view: "get_object has_delete_permission get_deleted_objects delete_model response_delete",
  get_object: "get_queryset"
};
var ADMIN_PAGES = [
  ["changelist_view", "", ["list_display", "actions"], void 0],
  ["add_view", "add/", ["readonly_fields"], "save"],
  ["change_view", "<path:object_id>/change/", ["readonly_fields"], "save"],
  ["delete_view", "<path:object_id>/delete/", [], "delete"]
];
var getAdminRouterId = (file) => `${getProjectRouterId(file)} admin`;
var djangoAdminPlugin = {
  name: "Django admin",
  language: "python",
  enabledByImports: ["django"],
  collectEntries(project, builder) {
    const templateMethods = new TemplateMethodResolver(ADMIN_METHOD_DEPENDENCIES, builder);
    const files = project.findLanguageFiles((path) => /admin/.test(path));
    for (const siteClass of files.flatMap(({ module }) => module.children)) {
      if (!siteClass.isClass || !hasExternalBase(siteClass, /\.AdminSite$/)) continue;
      builder.addMiddleware({ router: getAdminRouterId(siteClass.file), callees: siteClass });
      for (const child of findMember(siteClass, "get_urls"))
        builder.addMount({ parent: getAdminRouterId(siteClass.file), child });
    }
    for (const callSite of project.findCalls("register", files).flatMap((call) => call.expandBindings())) {
      if (!/admin|site/i.test(callSite.receiver?.name ?? "") && !callSite.callee.hasExternalOrigin("django.contrib.admin"))
        continue;
      const isDecorator = callSite.role === "decorator";
      const [adminClass] = isDecorator ? [callSite.owner] : callSite.getArgument(1, "admin_class")?.findClasses() ?? [];
      const models = isDecorator ? callSite.args : callSite.getArgument(0)?.evaluateItems() ?? [];
      for (const model of models)
        declarePages(project, builder, templateMethods, { site: callSite, model, admin: adminClass });
    }
  }
};
function declarePages(project, builder, templateMethods, { site: callSite, model: modelNode, admin: adminClass }) {
  const [model] = modelNode.findClasses();
  const appLabel = model ? /(\w+)\/models\b/.exec(model.file.path)?.[1] : /(\w+)\.models\b/.exec(modelNode.findExternalValues()[0]?.origin ?? "")?.[1];
  const pathPrefix = `${appLabel ?? "{app}"}/${(model?.name ?? modelNode.name).toLowerCase()}/`;
  for (const child of adminClass ? findMember(adminClass, "get_urls") : [])
    builder.addMount({ parent: getAdminRouterId(callSite.owner.file), child, prefix: pathPrefix });
  const inlines = ((adminClass && getClassAttribute(adminClass, "inlines")) ?? callSite.getArgument("inlines"))?.evaluateItems() ?? [];
  const inlineModels = inlines.flatMap((inline) => inline.findClasses()).map(resolveViewModel);
  for (const [viewName, path, listAttributes, event] of ADMIN_PAGES) {
    const adminCallees = adminClass && [
      templateMethods.resolveCallees(adminClass, [viewName]),
      listAttributes.map((attributeName) => findListedMembers(adminClass, attributeName))
    ];
    builder.addRoute({
      router: getAdminRouterId(callSite.owner.file),
      method: "ANY",
      path: pathPrefix + path,
      site: callSite,
      ...adminClass ? createHandlerSpec(adminClass, [viewName]) : { handler: void 0, title: `${modelNode.name} admin` },
      callees: [
        adminCallees,
        callSite.role === "decorator" ? void 0 : callSite.args,
        [...callSite.namedArgs].map(
          ([name, value]) => templateMethods.dependsOn(viewName, name) ? value : void 0
        ),
        event && getLifecycleCallees(project, model, event),
        event === "save" ? inlineModels.map((inlineModel) => getLifecycleCallees(project, inlineModel, event)) : void 0,
        model && findMember(model, "__str__"),
        model && getVerboseNameOptions(model),
        event === "save" ? inlineModels.map((inlineModel) => inlineModel && getVerboseNameOptions(inlineModel)) : void 0
      ],
      requestTypes: model && event === "save" ? getInputSymbols(model, adminClass) : void 0
    });
  }
}
var getVerboseNameOptions = (model) => getMetaOptions(model, VERBOSE_NAME_OPTIONS).filter(getOptionModel);
function findListedMembers(adminClass, attributeName) {
  return getClassAttribute(adminClass, attributeName)?.findNodes("string").flatMap(({ expr }) => findMember(adminClass, expr.text)) ?? [];
}
function getInputSymbols(model, adminClass) {
  const fieldLists = adminClass ? findMembersByName(adminClass, ["fields", "fieldsets", "form"]) : [];
  return fieldLists.length > 0 ? fieldLists : [model];
}

// src/frameworks/python/django/field-validators.ts
var fieldValidatorsPlugin = {
  name: "Field validators",
  language: "python",
  enabledByImports: ["django", "rest_framework", "wtforms"],
  isRegistrationSite: (reference) => !!getValidatorKeyword(reference) && reference.findDeclarations().some(({ isTopLevel }) => isTopLevel),
  collectSymbolEdges(symbol, builder) {
    for (const reference of symbol.isTopLevel && symbol.file.isCode ? findReferences(symbol) : []) {
      const [keyword, field] = [getValidatorKeyword(reference), reference.owner];
      if (!keyword) continue;
      if (isInputClass(field.parent)) linkInputSites(builder, field.parent, symbol, { isNested: true });
      if (!isModel(field.parent)) continue;
      for (const model of findModelsWithMember(field)) {
        linkWriters(builder, model, field, symbol);
        if (keyword === "validators") builder.addLifecycleHook(model, ["full_clean", "clean_fields"], symbol);
        else for (const owner of findReferencingQueries(model, field)) builder.addEdge(owner, symbol);
      }
      for (const { site: fieldReference, isGuessed } of keyword === "upload_to" ? findMemberUses(field) : [])
        if (fieldReference.role === "target" || fieldReference.parentMemberAccess?.name === "save")
          builder.addEdge(fieldReference.owner, symbol, { isGuessed });
    }
  }
};
function getValidatorKeyword(reference) {
  const { kind, parent } = reference.owner;
  if (kind !== "field" || reference.parentMemberAccess) return void 0;
  const item = reference.parentCall ?? reference;
  const { key } = item.parent?.expr.kind === "list" ? item.parent : item;
  if (key !== "validators" && key !== "upload_to") return void 0;
  return isInputClass(parent) || isModel(parent) || hasExternalBase(parent, /\.Migration$/) ? key : void 0;
}
function linkWriters(builder, model, field, callee) {
  builder.addPayloadEdge(model, "accepted", callee);
  for (const boundClass of findBoundClasses(model)) {
    const referencingAttributes = findReferencingAttributes(boundClass, field);
    if (!isInputClass(boundClass)) {
      const inputAttributes = getClassAttribute(boundClass, "form") ? findMember(boundClass, "form") : referencingAttributes;
      for (const inputAttribute of inputAttributes) builder.addPayloadEdge(inputAttribute, "accepted", callee);
    } else if (referencingAttributes.length > 0)
      linkInputSites(builder, boundClass, callee, { isNested: true });
  }
}

// src/frameworks/python/django/model-instances.ts
var INSTANCE_MEMBER_NAMES = ["get_object", "object", "instance"];
var INSTANCE_PARAMETER_NAMES = ["obj", "instance", "queryset"];
var modelInstancesPlugin = {
  name: "Model instances",
  language: "python",
  enabledByImports: ["django", "rest_framework"],
  isRegistrationSite(reference) {
    const boundClass = findEnclosingBoundClass(reference);
    const models = boundClass ? resolveBoundModels(boundClass) : [];
    return models.length > 0 && models.every((model) => findMember(model, reference.name).length > 0);
  },
  collectSymbolEdges(member, builder, project) {
    if (!member.name || !isModel(member.parent)) return;
    for (const reference of project.findReferences(member.name)) {
      const boundClass = findEnclosingBoundClass(reference);
      if (!boundClass) continue;
      const isGuessed = resolveBoundModels(boundClass).length === 0;
      for (const selfClass of [boundClass, ...findSubclasses(boundClass)].flatMap(resolveBoundModels)) {
        if (findMember(selfClass, member.name).includes(member))
          builder.addEdge(reference.owner, member, { receiverClass: selfClass, isGuessed });
        else if (isSubclass(member.parent, selfClass))
          builder.addEdge(reference.owner, member, { isGuessed: true });
      }
    }
  }
};
var resolveBoundModels = memoize((boundClass) => {
  const declaredModel = resolveMetaModel(boundClass) ?? resolveViewModel(boundClass);
  if (declaredModel || !hasExternalBase(boundClass, /Admin$/)) return declaredModel ? [declaredModel] : [];
  const registrations = [
    ...boundClass.decorators,
    ...findReferences(boundClass).flatMap(({ parent }) => parent ?? [])
  ];
  return registrations.filter(({ name }) => name === "register").flatMap(({ args }) => args.flatMap((arg) => arg.findClasses())).filter(isModel);
});
var findEnclosingBoundClass = memoize(({ expr, owner, receiver }) => {
  const boundClass = owner.parent;
  if (expr.kind !== "member" || !boundClass?.isClass || owner.kind !== "function" || !receiver)
    return void 0;
  const isInstanceParameter = (node) => node.expr.kind === "name" && INSTANCE_PARAMETER_NAMES.includes(node.name) && owner.parameters.some(({ name, type }) => name === node.name && !type);
  const isModelInstance = (node) => {
    if (node.expr.kind === "subscript")
      return node.expr.operand.kind === "name" && node.expr.operand.name === "queryset" && isInstanceParameter(node.createChild(node.expr.operand));
    const receiverKind = node.receiver?.expr.kind;
    if (receiverKind === "this" || receiverKind === "super") return INSTANCE_MEMBER_NAMES.includes(node.name);
    return node.name !== "queryset" && isInstanceParameter(node) && !owner.name.startsWith("_");
  };
  const sources = receiver.expr.kind === "name" ? receiver.findDefinitions() : [receiver];
  return sources.length > 0 && sources.every(isModelInstance) ? boundClass : void 0;
});

// src/frameworks/python/django/reference-rules.ts
var djangoReferencesPlugin = {
  name: "Django references",
  language: "python",
  referenceRules: {
    isModelFieldMirror: ({ kind, parent }) => kind === "field" && /(Form|Serializer)$/.test(parent.name),
    isPassiveBaseClass: (origin) => /^django\.db\.models\.(Model|Manager|QuerySet)\(\)$/.test(origin),
    isEnumBaseClass: (origin) => origin.endsWith("Choices()"),
    // Also match `Config`, which is Pydantic's equivalent of Django's `Meta`.
    isOptionsClass: ({ name, parent }) => /^(Meta|Config)$/.test(name) && !!parent?.isClass
  }
};

// src/frameworks/python/django/rules.ts
var djangoRulesPlugin = {
  name: "django-rules",
  language: "python",
  enabledByImports: ["rules"],
  collectSymbolEdges(symbol, builder) {
    for (const { root } of symbol.isTopLevel ? findReferences(symbol) : []) {
      const text = /^(?:add|set)_(?:perm|rule)$/.test(root.name) ? root.getArgument(0)?.evaluateString() : void 0;
      if (text) builder.addAlias(symbol, { text, languages: ["python", "template"] });
    }
  }
};

// src/frameworks/python/django/auth-serializers.ts
var AUTH_SETTING_NAMES = [
  "SIMPLE_JWT",
  "REST_AUTH",
  "REST_AUTH_SERIALIZERS",
  "REST_AUTH_REGISTER_SERIALIZERS"
];
function findConfiguredSerializer(project, view) {
  const keyPrefix = view.name.replace(/(?:Pair)?View$/, "").replace(/\B[A-Z]/g, "_$&");
  return AUTH_SETTING_NAMES.flatMap((name) => findSettingValues(project, name, view.owner.file)).flatMap(
    (settingValue) => resolveDottedPaths(project, settingValue.evaluateField(`${keyPrefix.toUpperCase()}_SERIALIZER`))
  ).map((serializer) => [serializer, findAllMembers(serializer)]);
}

// src/frameworks/python/django/rest-routers.ts
var guardParentCycle = createCycleGuard();
var REST_ROUTER_ORIGIN_PATTERN = /^(?:rest_framework|drf_)\w*\b.*Router$/;
var LIST_ACTIONS = [
  ["get", "list"],
  ["post", "create"]
];
var DETAIL_ACTIONS2 = [
  ["get", "retrieve"],
  ["put", "update"],
  ["patch", "partial_update"],
  ["delete", "destroy"]
];
var RestRouterReader = class {
  #project;
  #builder;
  #viewResolver;
  #visitedRouters = /* @__PURE__ */ new Set();
  constructor(project, builder, viewResolver) {
    this.#project = project;
    this.#builder = builder;
    this.#viewResolver = viewResolver;
  }
  /** Declares the routes of the routers that `node` refers to, and returns those routers. */
  readRouters(node) {
    const routers = findConstructorCalls(node, REST_ROUTER_ORIGIN_PATTERN);
    for (const router of routers.filter(({ expr }) => !this.#visitedRouters.has(expr))) {
      this.#visitedRouters.add(router.expr);
      for (const callSite of this.#findRouterCalls(router, "register"))
        this.#registerViewSet(router, callSite);
      for (const { parentMemberAccess } of this.#findRouterCalls(router, "registry")) {
        for (const child of this.readRouters(parentMemberAccess?.parentCall?.getArgument(0)?.receiver))
          this.#builder.addMount({ parent: router, child });
      }
    }
    return routers;
  }
  #findRouterCalls(router, member) {
    const name = router.boundLocalName ?? router.owner.name;
    const files = deduplicate([
      router.owner.file,
      ...router.boundLocalName ? [] : this.#project.findCandidateFiles(name, member)
    ]);
    return this.#project.findReferences(member, files).filter(({ receiver }) => isAliasOf(receiver, router)).flatMap((reference) => reference.parentCall?.expandBindings() ?? reference);
  }
  #registerViewSet(router, callSite) {
    const viewSetArgument = callSite.getArgument(1, "viewset");
    const prefix = this.#computeNestedPrefix(router) + evaluatePath(this.#project, callSite.getArgument(0, "prefix")).replace(/^\^/, "");
    const trailingSlash = router.getArgument("trailing_slash")?.evaluateString() === "False" ? "" : "/";
    for (const view of viewSetArgument?.findClasses() ?? []) {
      const lookupName = (getClassAttribute(view, "lookup_url_kwarg") ?? getClassAttribute(view, "lookup_field"))?.evaluateString() ?? "pk";
      const addActionRoutes = (isDetail, pathSuffix, actions, actionDecorator) => {
        const parts = [prefix, isDetail ? `<${lookupName}>` : "", pathSuffix].filter(Boolean);
        const path = convertRegexToPath(parts.length > 0 ? parts.join("/") + trailingSlash : "");
        for (const viewRoute of this.#viewResolver.getActionRoutes(view, actions, actionDecorator)) {
          this.#builder.addRoute({
            ...viewRoute,
            router,
            path,
            site: callSite,
            callees: [viewSetArgument, viewRoute.callees]
          });
        }
      };
      addActionRoutes(false, "", [...LIST_ACTIONS, ...findCustomRouterActions(router)]);
      addActionRoutes(true, "", DETAIL_ACTIONS2);
      const members = findAllMembers(view);
      for (const member of members) {
        const action = member.findDecorator("action", "detail_route", "list_route");
        if (!action) continue;
        const isDetail = action.name === "detail_route" || isTrueLiteral(action.getArgument("detail", 1));
        addActionRoutes(
          isDetail,
          action.getArgument("url_path")?.evaluateString() ?? member.name,
          getExtraActions(member, action, members),
          action
        );
      }
    }
  }
  #computeNestedPrefix(router) {
    return guardParentCycle(router, "", () => {
      const [parent] = router.name.includes("Nested") ? findConstructorCalls(router.getArgument(0, "parent_router"), REST_ROUTER_ORIGIN_PATTERN) : [];
      if (!parent || parent.expr === router.expr) return "";
      const lookupName = router.getArgument("lookup")?.evaluateString() ?? "nested_1";
      return `${this.#computeNestedPrefix(parent)}${evaluatePath(this.#project, router.getArgument(1, "parent_prefix"))}/<${lookupName}_pk>/`;
    });
  }
};
function getExtraActions(member, action, members) {
  const methods = evaluateStringList(action.getArgument("methods", 0));
  const mappedActions = members.flatMap((candidate) => {
    const decorator = candidate.decorators.find(
      ({ receiver }) => receiver?.name === "mapping" && receiver.receiver?.name === member.name
    );
    return decorator ? [[decorator.name, candidate.name]] : [];
  });
  return [
    ...(methods.length > 0 ? methods : ["get"]).map((method) => [
      method.toLowerCase(),
      member.name
    ]),
    ...mappedActions
  ];
}
function findCustomRouterActions(router) {
  const calls = router.callee.findClasses().flatMap(getLinearization).flatMap((routerClass) => routerClass.findCalls());
  const mappings = calls.flatMap(
    (call) => (call.receiver?.name === "mapping" ? call.getArgument(0) : call.getArgument("mapping")) ?? []
  );
  const standardActions = new Set([...LIST_ACTIONS, ...DETAIL_ACTIONS2].map(([, action]) => action));
  return mappings.flatMap(
    (mapping) => [...mapping.evaluateFields()].map(([method, action]) => [
      method,
      action.evaluateString() ?? ""
    ])
  ).filter(([method, action]) => HTTP_METHODS.includes(method) && !standardActions.has(action));
}
function convertRegexToPath(pattern) {
  return pattern.replace(/\(\?P<(\w+)>(?:\\.|\[[^\]]*\]|\((?:\\.|[^()])*\)|[^()])*\)/g, "<$1>").replace(/^\^|(?:\/\?)?(?:\$|\\Z)$/g, "").replace(/\\([./-])/g, "$1");
}

// src/frameworks/python/django/urls.ts
var URL_FUNCTION_PATTERN = /^(?:path|re_path|url)$/;
var HTTP_METHOD_BY_DECORATOR = {
  require_GET: "GET",
  require_safe: "GET",
  require_POST: "POST",
  api_view: "GET"
};
var AUTH_URLS_MODULE = "django.contrib.auth.urls";
var PREFETCH_PATH_PATTERNS = [/\bviews\b.*\.py$/, /\b(?:models|signals)\b.*\.py$/];
var djangoUrlsPlugin = {
  name: "Django URLs",
  language: "python",
  enabledByImports: ["django", "rest_framework"],
  collectEntries(project, builder) {
    const { snapshot } = project.program;
    for (const pathPattern of PREFETCH_PATH_PATTERNS)
      snapshot.prefetchFacts(snapshot.files.filter((path) => pathPattern.test(path)));
    const reader = new UrlConfReader(project, builder);
    const urlConfs = project.findCandidateFiles("urlpatterns").filter(({ module }) => module.getChildrenByName("urlpatterns").length > 0);
    for (const file of urlConfs)
      reader.readPatterns(createNameReference(file, "urlpatterns"), { router: file.module, prefix: "" }, 0);
    for (const file of project.findCandidateFiles("websocket_urlpatterns").filter(({ module }) => module.getChildrenByName("websocket_urlpatterns").length > 0)) {
      reader.readPatterns(
        createNameReference(file, "websocket_urlpatterns"),
        { router: "channels", prefix: "" },
        0
      );
    }
    for (const file of urlConfs.filter((urlConf) => !reader.includedFiles.has(urlConf))) {
      builder.addMount({ parent: getProjectRouterId(file), child: file.module });
      for (const name of ["handler400", "handler403", "handler404", "handler500"].filter(
        (key) => file.module.getChildrenByName(key).length > 0
      )) {
        const handlerReference = createNameReference(file, name);
        for (const handler of [
          ...resolveViews(handlerReference).map(({ symbol }) => symbol),
          ...resolveDottedPaths(project, handlerReference)
        ]) {
          builder.addEntry({ kind: "http", trigger: `error page ${name.slice(-3)}`, handler });
        }
      }
    }
    for (const callSite of project.findCalls(
      ["path", "re_path", "url"],
      project.findCandidateFiles("get_urls", "admin_view")
    )) {
      if (callSite.owner.name === "get_urls")
        reader.readPatterns(callSite, { router: callSite.owner, prefix: "" }, 0);
    }
    reader.declareIndirectRoutes(urlConfs);
    reader.declareUnroutedViews();
    reader.linkCalledViews();
  }
};
var UrlConfReader = class {
  includedFiles = /* @__PURE__ */ new Set();
  #project;
  #builder;
  #classViewResolver;
  #restViewResolver;
  #routerReader;
  #routedViews = /* @__PURE__ */ new Set();
  #activeItems = /* @__PURE__ */ new Set();
  /**
   * The URL rules that a function builds from run-time values. Each rule is recorded after one failed resolution
   * and is not retried.
   */
  #unresolvedRules = /* @__PURE__ */ new Set();
  constructor(project, builder) {
    this.#project = project;
    this.#builder = builder;
    this.#classViewResolver = new ClassViewResolver(project, builder);
    this.#restViewResolver = new RestViewResolver(project, builder);
    this.#routerReader = new RestRouterReader(project, builder, this.#restViewResolver);
  }
  /**
   * Reads the URL rules in `patterns`. Accepts any valid argument of `include`: a list of rules, a module, a
   * module name or a router's `urls`.
   */
  readPatterns(patterns, mountPoint, depth) {
    if (depth > MAX_URL_PATTERN_DEPTH) return;
    const isRouter = patterns.name === "urls" && this.#routerReader.readRouters(patterns.receiver).length > 0;
    for (const item of isRouter ? [patterns] : patterns.evaluateItems()) {
      if (this.#activeItems.has(item.expr)) continue;
      this.#activeItems.add(item.expr);
      this.#readItem(item, mountPoint, depth + 1);
      this.#activeItems.delete(item.expr);
    }
  }
  #readItem(item, mountPoint, depth) {
    const isCall = item.expr.kind === "call";
    if (isCall && URL_FUNCTION_PATTERN.test(item.name)) {
      if (this.#unresolvedRules.has(item.expr)) return;
      const readResults = item.expandBindings().map((rule) => this.#readRule(rule, mountPoint, depth));
      if (!readResults.includes(true) && item.owner.kind === "function") this.#unresolvedRules.add(item.expr);
    } else if (isCall && item.name === "include") {
      const argument = item.getArgument(0);
      const [firstItem, secondItem] = argument?.expr.kind === "list" ? argument.evaluateItems() : [];
      const patterns = secondItem?.expr.kind === "string" ? firstItem : argument;
      if (patterns) this.readPatterns(patterns, mountPoint, depth);
    } else if (!this.#mountIncludedRouters(item, mountPoint)) {
      const definitions = findDirectDefinitions(item);
      const parts = item.expr.kind === "concat" ? item.expr.parts.map((part) => item.createChild(part)) : item.args;
      for (const nestedPatterns of definitions.length > 0 ? definitions : parts)
        this.readPatterns(nestedPatterns, mountPoint, depth);
    }
  }
  #mountIncludedRouters(item, { router: parent, prefix, site }) {
    const names = item.expr.kind === "string" || item.expr.kind === "concat" ? item.evaluateStrings() : [];
    const modules = item.evaluateValues().flatMap((value) => value.kind === "module" && value.module.kind === "file" ? value.module.file : []);
    const files = [
      ...names.map((name) => this.#project.resolveImport(name, item.owner.file)),
      ...modules.map((path) => this.#project.program.getFile(path))
    ];
    const children = files.flatMap((file) => file?.module ?? []);
    for (const file of files) if (file) this.includedFiles.add(file);
    if (item.name === "urls" && item.receiver && children.length === 0) {
      const routers = this.#routerReader.readRouters(item.receiver);
      children.push(
        ...routers.length > 0 ? routers : item.receiver.name.endsWith("site") ? [getAdminRouterId(item.owner.file)] : [item.receiver]
      );
    }
    if (names.includes(AUTH_URLS_MODULE)) children.push(this.#declareAuthRoutes(item));
    for (const child of children) this.#builder.addMount({ parent, child, prefix, site });
    return children.length > 0;
  }
  #declareAuthRoutes(router) {
    for (const [view, [path]] of Object.entries(AUTH_VIEWS)) {
      for (const viewRoute of getLibraryViewRoutes(this.#project, `django.contrib.auth.views.${view}`))
        this.#builder.addRoute({ ...viewRoute, router, path, site: router, title: view });
    }
    return router;
  }
  /** Declares the routes of the rule at `callSite`. Returns `false` if its view is unresolved. */
  #readRule(callSite, mountPoint, depth) {
    const rulePath = evaluatePath(this.#project, callSite.getArgument(0, "route", "regex"));
    const path = (mountPoint.prefix + (callSite.name === "path" ? rulePath : convertRegexToPath(rulePath))).replace(/\/{2,}/g, "/");
    const viewArgument = callSite.getArgument(1, "view");
    if (!viewArgument) return false;
    const isIncluded = viewArgument.name === "include" || viewArgument.name === "urls" || viewArgument.expr.kind === "list";
    if (isIncluded) {
      this.#readItem(
        viewArgument.expr.kind === "list" ? viewArgument.evaluateItems()[0] ?? viewArgument : viewArgument,
        { ...mountPoint, prefix: path, site: callSite },
        depth
      );
      return true;
    }
    const views = [
      ...resolveViews(viewArgument),
      ...resolveDottedPaths(this.#project, viewArgument).map((symbol) => ({ symbol }))
    ];
    const route = { router: mountPoint.router, path, site: callSite, hasTrailingSlash: true };
    const asViewCall = viewArgument.findNodes("call").find(({ name }) => name === "as_view");
    const templates = [...asViewCall?.namedArgs ?? []].map(
      ([name, value]) => name.endsWith("template_name") ? findTemplatesByName(this.#project, value.evaluateString() ?? "") : void 0
    );
    const extraCallees = [callSite.getArgument(2, "kwargs"), templates];
    for (const view of views) {
      for (const viewRoute of this.#getViewRoutes(view, viewArgument))
        this.#builder.addRoute({
          ...addAsViewInputs(viewRoute, asViewCall),
          ...route,
          callees: [viewArgument, extraCallees, viewRoute.callees]
        });
    }
    if (views.length > 0) return true;
    const externalView = (asViewCall?.receiver ? [asViewCall.receiver] : [viewArgument.callee, ...viewArgument.args]).flatMap((node) => node.findExternalValues()).find(({ origin }) => /^\w+\.[^)]*$/.test(origin));
    if (!externalView) return false;
    const serializer = asViewCall?.receiver && findConfiguredSerializer(this.#project, asViewCall.receiver);
    for (const viewRoute of getLibraryViewRoutes(this.#project, externalView.origin, asViewCall))
      this.#builder.addRoute({
        ...addAsViewInputs(viewRoute, asViewCall),
        ...route,
        callees: [viewArgument, callSite.getArgument(2, "kwargs"), serializer, viewRoute.callees]
      });
    return true;
  }
  #getViewRoutes({ symbol, asViewCall }, viewArgument) {
    this.#routedViews.add(symbol);
    if (asViewCall?.name === "as_asgi") {
      return [{ method: "WS", handler: symbol, receiverClass: symbol, callees: findAllMembers(symbol) }];
    }
    if (symbol.isClass) {
      if (!isRestView(symbol)) return this.#classViewResolver.getRoutes(symbol);
      const actions = [...asViewCall?.getArgument(0, "actions")?.evaluateFields() ?? []].map(
        ([method, action]) => [method, action.evaluateString() ?? ""]
      );
      return actions.length > 0 ? this.#restViewResolver.getActionRoutes(symbol, actions, asViewCall) : this.#restViewResolver.getRoutes(symbol);
    }
    const methodDecorator = [...symbol.decorators, ...viewArgument?.findNodes("call") ?? []].find(
      ({ name, args }) => name in HTTP_METHOD_BY_DECORATOR || name === "require_http_methods" && evaluateStringList(args[0]).length > 0
    );
    const allowedMethods = evaluateStringList(
      methodDecorator?.getArgument(0, "http_method_names", "request_method_list")
    );
    const callees = methodDecorator?.name === "api_view" ? this.#restViewResolver.getDefaultPolicies(symbol) : void 0;
    return (allowedMethods.length > 0 ? allowedMethods : [HTTP_METHOD_BY_DECORATOR[methodDecorator?.name ?? ""] ?? "ANY"]).map((method) => ({
      method,
      handler: symbol,
      callees
    }));
  }
  /** Links direct view calls such as `Other.as_view()(request)`, which forward a request without a URL rule. */
  linkCalledViews() {
    for (const asViewCall of this.#project.findCalls("as_view").filter(({ parentCall }) => parentCall)) {
      for (const { handler, callees, receiverClass: selfClass } of resolveViews(asViewCall).flatMap(
        (view) => this.#getViewRoutes(view)
      ))
        this.#builder.addEdge(asViewCall.owner, [handler, callees], { receiverClass: selfClass });
    }
  }
  /**
   * Declares routes for views whose URL rule is built by a first-party function or router. Searches `urlConfs`
   * for the calls that pass such views.
   */
  declareIndirectRoutes(urlConfs) {
    for (const asViewCall of this.#project.findCalls("as_view", urlConfs)) {
      const callSite = asViewCall.parent;
      if (callSite?.expr.kind !== "call" || callSite.callee.findDeclarations().length === 0) continue;
      const [router] = this.#routerReader.readRouters(callSite.receiver);
      const firstArgument = callSite.getArgument(0)?.expr;
      for (const view of resolveViews(asViewCall).filter(({ symbol }) => !this.#routedViews.has(symbol))) {
        const path = firstArgument?.kind === "string" ? convertRegexToPath(firstArgument.text) : `{${view.symbol.name}}`;
        const route = { router: router ?? callSite.owner.file.module, path, site: callSite };
        for (const viewRoute of this.#getViewRoutes(view))
          this.#builder.addRoute({ ...viewRoute, ...route, callees: [asViewCall, viewRoute.callees] });
      }
    }
  }
  /**
   * If some rules are built at run time, declares a route with a placeholder path for each view that no rule
   * references.
   */
  declareUnroutedViews() {
    if (this.#unresolvedRules.size === 0) return;
    const classes = this.#project.findLanguageFiles((path) => /\bviews(?:\/|\.py$)/.test(path)).flatMap(({ module }) => module.children);
    const views = classes.filter(
      (symbol) => symbol.isClass && hasExternalBase(symbol, /^django\.views\b.*View$/)
    );
    const bases = new Set(views.flatMap((view) => getLinearization(view).slice(1)));
    for (const symbol of views) {
      if (this.#routedViews.has(symbol) || bases.has(symbol) && symbol.decorators.length === 0) continue;
      for (const viewRoute of this.#getViewRoutes({ symbol })) {
        this.#builder.addRoute({
          ...viewRoute,
          router: getProjectRouterId(symbol.file),
          path: `{${symbol.name}}`
        });
      }
    }
  }
};

// src/frameworks/python/flask/flask-admin.ts
var ADMIN_ORIGIN_PATTERN = /^flask_admin\b.*\.Admin$/;
var PER_REQUEST_METHODS = ["__init__", "is_accessible", "inaccessible_callback", "_handle_view", "render"];
var MODEL_VIEW_PAGES = [
  ["index_view", "/", /^(?:column_|can_|get_(?:list|query|count_query)|page_size|list_|action)/],
  ["create_view", "/new/", /form|^(?:can_create|create_|(?:on|after)_model_change)/],
  ["edit_view", "/edit/", /form|^(?:can_edit|edit_|update_model|get_one|(?:on|after)_model_change)/],
  ["delete_view", "/delete/", /^(?:can_delete|delete_|get_one|(?:on|after)_model_delete)/]
];
var flaskAdminPlugin = {
  name: "Flask-Admin",
  language: "python",
  enabledByImports: ["flask_admin"],
  collectEntries(project, builder) {
    for (const callSite of project.findCalls("add_view").flatMap((call) => call.expandBindings())) {
      const [admin] = findConstructorCalls(callSite.receiver, ADMIN_ORIGIN_PATTERN);
      const [constructorCall] = callSite.getArgument(0, "view")?.findDefinitions() ?? [];
      const [view] = constructorCall?.callee.findClasses() ?? [];
      if (!constructorCall || !view || !hasExternalBase(view, "flask_admin")) continue;
      const isModelView = hasExternalBase(view, /ModelView$/);
      const name = constructorCall.getArgument("url", "endpoint")?.evaluateString() ?? (isModelView ? constructorCall.getArgument(0, "model") : view)?.name.toLowerCase();
      const basePath = admin?.getArgument("url") ? evaluatePath(project, admin.getArgument("url")) : "/admin";
      const prefix = name?.startsWith("/") ? name : `${basePath}/${name}`;
      for (const parent of getFlaskApplications(project).findNearestRouters(callSite))
        builder.addMount({ parent, child: constructorCall, prefix, site: callSite });
      declarePages2(builder, constructorCall, view, isModelView);
    }
  }
};
function declarePages2(builder, constructorCall, view, isModelView) {
  const members = findAllMembers(view);
  const perRequestMethods = findMembersByName(view, PER_REQUEST_METHODS);
  const route = { router: constructorCall, site: constructorCall, hasTrailingSlash: true };
  const exposedMethods = members.filter((member) => member.findDecorator("expose"));
  for (const handler of exposedMethods) {
    const decorator = handler.findDecorator("expose");
    const path = decorator.getArgument(0, "url")?.evaluateString() ?? "/";
    const methods = evaluateStringList(decorator.getArgument(1, "methods"));
    for (const method of methods.length > 0 ? methods : ["get"])
      builder.addRoute({
        ...route,
        ...createHandlerSpec(view, [handler.name]),
        method,
        path,
        callees: perRequestMethods
      });
  }
  for (const [page, path, memberPattern] of isModelView ? MODEL_VIEW_PAGES : []) {
    if (exposedMethods.some(({ name }) => name === page)) continue;
    const pageMembers = members.filter(
      (member) => memberPattern.test(member.name) && (page === "index_view" || !member.name.startsWith("column_")) || page === "index_view" && member.findDecorator("action")
    );
    builder.addRoute({
      ...route,
      ...createHandlerSpec(view, [page]),
      method: "ANY",
      path,
      callees: [perRequestMethods, pageMembers, constructorCall.callee]
    });
  }
}

// src/frameworks/python/flask/flask-auth.ts
var HTTP_AUTH_CALLBACK_PATTERN = /^flask_httpauth\..*\.(?:verify_\w+|error_handler|get_user_roles|get_password|hash_password)$/;
var JWT_LOADER_PATTERN = /^flask_jwt_extended\..*_loader$/;
var TOKEN_CREATION_LOADER_PATTERN = /^(?:user_identity|additional_\w+|encode_key)_loader$/;
var flaskAuthPlugin = {
  name: "Flask authentication",
  language: "python",
  enabledByImports: ["flask_httpauth", "flask_jwt_extended"],
  collectSymbolEdges(symbol, builder) {
    const registrationCalls = symbol.isTopLevel ? findReferences(symbol).flatMap(
      ({ parent, parentCall }) => !parentCall && parent?.receiver ? parent : []
    ) : [];
    for (const { callee, receiver, name } of [...symbol.decorators, ...registrationCalls]) {
      if (callee.hasExternalOrigin(HTTP_AUTH_CALLBACK_PATTERN))
        for (const auth of receiver.findDeclarations()) builder.addEdge(auth, symbol);
      if (!callee.hasExternalOrigin(JWT_LOADER_PATTERN)) continue;
      const callerNames = TOKEN_CREATION_LOADER_PATTERN.test(name) ? "create_access_token create_refresh_token" : "jwt_required verify_jwt_in_request";
      for (const callerName of splitOnWhitespace(callerNames)) builder.addAlias(symbol, { name: callerName });
    }
  }
};

// src/frameworks/python/flask/flask-restful.ts
var API_ORIGIN_PATTERN = /^flask_rest\w+\b.*\.Api$/;
var NAMESPACE_ORIGIN_PATTERN = /^flask_rest\w+\b.*\.(?:Namespace|Api\(\)\.namespace)$/;
var flaskRestfulPlugin = {
  name: "Flask-RESTful",
  language: "python",
  enabledByImports: ["flask_restful", "flask_restx", "flask_restplus"],
  collectEntries(project, builder) {
    const routers = /* @__PURE__ */ new Map();
    const resolveRouters = (node) => {
      const constructorCalls = [
        ...findConstructorCalls(node, API_ORIGIN_PATTERN),
        ...findConstructorCalls(node, NAMESPACE_ORIGIN_PATTERN)
      ];
      for (const router of constructorCalls) routers.set(router.expr, router);
      if (constructorCalls.length > 0) builder.addRegistrationSite(node);
      return constructorCalls;
    };
    const addResource = (callSite, resource, paths) => {
      const callees = callSite.role === "decorator" ? [] : [callSite.getArgument(0), ...callSite.namedArgs.values()];
      for (const router of resolveRouters(callSite.receiver)) {
        for (const path of paths.flatMap(
          (pathArgument) => pathArgument.expr.kind === "spread" ? pathArgument.evaluateItems() : pathArgument
        )) {
          declareView(
            builder,
            { router, path: evaluatePath(project, path), site: callSite, callees },
            resource
          );
        }
      }
    };
    for (const { symbol, decorator } of project.findDecoratedSymbols(["route", "resource"]))
      addResource(decorator, symbol, decorator.args);
    for (const callSite of project.findCalls("add_resource").flatMap((call) => call.expandBindings())) {
      for (const resource of callSite.getArgument(0)?.findClasses() ?? [])
        addResource(callSite, resource, callSite.args.slice(1));
    }
    const mountedNamespaces = /* @__PURE__ */ new Set();
    for (const callSite of project.findCalls("add_namespace").flatMap((call) => call.expandBindings())) {
      for (const child of resolveRouters(callSite.getArgument(0, "ns"))) {
        mountedNamespaces.add(child.expr);
        const prefix = getNamespacePath(project, child, callSite.getArgument(1, "path"));
        for (const parent of resolveRouters(callSite.receiver))
          builder.addMount({ parent, child, prefix, site: callSite });
      }
    }
    for (const { symbol, decorator } of project.findDecoratedSymbols(["errorhandler", "representation"])) {
      for (const router of resolveRouters(decorator.receiver))
        builder.addMiddleware({ router, callees: symbol, site: decorator });
    }
    for (const constructorCall of routers.values()) {
      builder.addMiddleware({
        router: constructorCall,
        callees: [constructorCall.getArgument("decorators"), constructorCall.callee.findClasses()],
        site: constructorCall
      });
      if (!/namespace/i.test(constructorCall.name)) mountApi(project, builder, constructorCall);
      else if (!mountedNamespaces.has(constructorCall.expr)) {
        const [parent = "Api"] = resolveRouters(constructorCall.receiver);
        builder.addMount({
          parent,
          child: constructorCall,
          prefix: getNamespacePath(project, constructorCall),
          site: constructorCall
        });
      }
    }
  }
};
function getNamespacePath(project, constructorCall, pathArgument = constructorCall.getArgument(2, "path")) {
  return pathArgument ? evaluatePath(project, pathArgument) : `/${constructorCall.getArgument(0, "name")?.evaluateString() ?? ""}`;
}
function mountApi(project, builder, api) {
  const initCalls = project.findCalls("init_app").filter(({ receiver }) => isAliasOf(receiver, api));
  const parentRouters = [api, ...initCalls].flatMap(
    (call) => resolveFlaskRouters(project, call.getArgument(0, "app"))
  );
  const prefix = evaluatePath(
    project,
    api.getArgument("prefix") ?? (api.hasExternalOrigin("flask_restful") ? api.getArgument(1) : void 0)
  );
  for (const parent of parentRouters.length > 0 ? parentRouters : getFlaskApplications(project).findNearestRouters(api)) {
    builder.addMount({ parent, child: api, prefix, site: api });
  }
}

// src/frameworks/python/flask/flask-script.ts
import { posix as posix24 } from "node:path";
var MANAGER_ORIGIN_PATTERN2 = /^flask(?:_|\.ext\.)script\b.*\.Manager$/;
var flaskScriptPlugin = {
  name: "Flask-Script",
  language: "python",
  enabledByImports: ["flask_script"],
  collectEntries(project, builder) {
    const addCommandCalls = project.findCalls("add_command").filter(({ receiver }) => findConstructorCalls(receiver, MANAGER_ORIGIN_PATTERN2).length > 0);
    const formatCommandPrefix = (manager, depth = 0) => {
      const [constructorCall] = findConstructorCalls(manager, MANAGER_ORIGIN_PATTERN2);
      const mountCall = addCommandCalls.find(
        (call) => findConstructorCalls(call.getArgument(1), MANAGER_ORIGIN_PATTERN2).some(
          ({ expr }) => expr === constructorCall?.expr
        )
      );
      return mountCall && depth < addCommandCalls.length ? `${formatCommandPrefix(mountCall.receiver, depth + 1)} ${mountCall.getArgument(0)?.evaluateString()}` : constructorCall && posix24.basename(constructorCall.owner.file.path);
    };
    const decoratorsByHandler = new Map(
      project.findDecoratedSymbols(["command", "option"]).map((decoratorUse) => [decoratorUse.symbol, decoratorUse.decorator])
    );
    for (const [handler, callSite] of decoratorsByHandler) {
      const commandPrefix = formatCommandPrefix(callSite.receiver);
      if (commandPrefix)
        builder.addEntry({
          kind: "cli",
          trigger: `${commandPrefix} ${handler.name}`,
          handler,
          site: callSite
        });
    }
    for (const callSite of addCommandCalls) {
      const [name, commandArgument] = [callSite.getArgument(0)?.evaluateString(), callSite.getArgument(1)];
      for (const command of commandArgument?.findClasses() ?? []) {
        const [handler = command] = findMember(command, "run");
        const trigger = `${formatCommandPrefix(callSite.receiver)} ${name}`;
        builder.addRegistrationSite(commandArgument);
        builder.addEntry({ kind: "cli", trigger, handler, callees: command, site: callSite });
      }
    }
  }
};

// src/frameworks/python/http/fastapi-users.ts
var UPDATE_HOOKS = "update validate_password on_after_update";
var ROUTES_BY_FACTORY = {
  get_auth_router: [
    ["post", "/login", "authenticate on_after_login"],
    ["post", "/logout", "get"]
  ],
  get_register_router: [["post", "/register", "create validate_password on_after_register"]],
  get_reset_password_router: [
    ["post", "/forgot-password", "forgot_password on_after_forgot_password reset_password_token_secret"],
    [
      "post",
      "/reset-password",
      "reset_password validate_password on_after_reset_password reset_password_token_secret"
    ]
  ],
  get_verify_router: [
    ["post", "/request-verify-token", "request_verify on_after_request_verify verification_token_secret"],
    ["post", "/verify", "verify on_after_verify verification_token_secret"]
  ],
  get_users_router: [
    ["get", "/me", "get"],
    ["patch", "/me", UPDATE_HOOKS],
    ["get", "/{id}", "get"],
    ["patch", "/{id}", UPDATE_HOOKS],
    ["delete", "/{id}", "delete on_before_delete on_after_delete"]
  ],
  get_oauth_router: [
    ["get", "/authorize", "get"],
    ["get", "/callback", "oauth_callback on_after_register on_after_login"]
  ]
};
function declareUserRouters(project, builder, node) {
  const routers = (node?.findDefinitions() ?? []).filter(({ name }) => Object.hasOwn(ROUTES_BY_FACTORY, name));
  for (const router of routers) {
    const managers = project.findSubclasses("BaseUserManager", "fastapi_users");
    const inputClasses = router.args.flatMap((arg) => arg.findClasses());
    for (const [method, path, hooks] of ROUTES_BY_FACTORY[router.name]) {
      const callees = [
        router,
        managers.map((manager) => findMembersByName(manager, splitOnWhitespace(hooks)))
      ];
      builder.addRoute({
        router,
        method,
        path,
        site: router,
        handler: void 0,
        requestTypes: inputClasses,
        callees
      });
    }
  }
  return routers;
}

// src/frameworks/python/http/fastapi.ts
var APPLICATION_ORIGIN_PATTERN3 = /^(?:fastapi|starlette)\b.*\.(?:FastAPI|Starlette)$/;
var ROUTER_ORIGIN_PATTERN2 = /^(?:fastapi|starlette|ninja)\w*\b.*\.\w*(?:Router|NinjaAPI)$/;
var ROUTE_DECORATORS = [
  ...HTTP_METHODS,
  "api_route",
  "api_operation",
  "route",
  "websocket",
  "websocket_route"
];
var ADD_ROUTE_METHODS = ["add_api_route", "add_route", "add_api_websocket_route", "add_websocket_route"];
var PER_REQUEST_ARGUMENTS = [
  "dependencies",
  "route_class",
  "default_response_class",
  "middleware",
  "exception_handlers",
  "auth"
];
var LIFESPAN_ARGUMENTS = ["lifespan", "on_startup", "on_shutdown"];
var fastapiPlugin = {
  name: "FastAPI",
  language: "python",
  enabledByImports: ["fastapi", "starlette", "ninja"],
  collectEntries(project, builder) {
    const reader = new FastApiReader(project, builder);
    for (const { symbol, decorator } of project.findDecoratedSymbols(ROUTE_DECORATORS))
      reader.declareRoute(decorator, symbol);
    for (const call of project.findCalls(ADD_ROUTE_METHODS).flatMap((addRouteCall) => addRouteCall.expandBindings())) {
      for (const { symbol } of resolveViews(call.getArgument(1, "endpoint", "route")))
        reader.declareRoute(call, symbol);
    }
    for (const call of project.findCalls(["include_router", "add_router", "mount"])) reader.declareMount(call);
    for (const call of project.findCalls(["add_middleware", "add_exception_handler"])) {
      reader.declareMiddleware(call, [...call.args, ...call.namedArgs.values()]);
    }
    for (const { symbol, decorator } of project.findDecoratedSymbols(["middleware", "exception_handler"])) {
      reader.declareMiddleware(decorator, [symbol]);
    }
    for (const { symbol, decorator } of project.findDecoratedSymbols("on_event")) {
      builder.addEntry({
        kind: "event",
        trigger: `${decorator.getArgument(0)?.evaluateString()} event`,
        handler: symbol,
        site: decorator
      });
    }
  }
};
var FastApiReader = class {
  #project;
  #builder;
  #applications;
  #visited = /* @__PURE__ */ new Set();
  constructor(project, builder) {
    this.#project = project;
    this.#builder = builder;
    this.#applications = new ApplicationRegistry(
      project,
      ["FastAPI", "Starlette"],
      APPLICATION_ORIGIN_PATTERN3
    );
    for (const constructorCall of this.#applications.constructorCalls) {
      declareStartupEntry(
        builder,
        constructorCall,
        findApplicationSettings(project, constructorCall.owner.file)
      );
      this.#registerRouter(constructorCall);
    }
  }
  declareRoute(callSite, handler) {
    const routers = this.#resolveRouters(callSite.receiver);
    if (routers.length === 0) return;
    const isNinja = callSite.name === "api_operation";
    const path = evaluatePath(this.#project, callSite.getArgument(isNinja ? 1 : 0, "path"));
    const explicitMethods = evaluateStringList(
      isNinja ? callSite.getArgument(0, "methods") : callSite.getArgument("methods")
    );
    const defaultMethod = callSite.name.includes("websocket") ? "WS" : HTTP_METHODS.includes(callSite.name) ? callSite.name : "GET";
    const responseClasses = callSite.getArgument("response_model", "response")?.findReferencedSymbols().filter(({ isClass }) => isClass);
    const title = callSite.getArgument("summary")?.evaluateString();
    const injectedClasses = handler.parameters.flatMap(
      ({ type, value }) => [value, ...type?.findNodes("call") ?? []].some(
        (call) => call?.name === "Depends" && !call.getArgument(0)
      ) ? type?.findClasses() ?? [] : []
    );
    const callees = [
      injectedClasses,
      callSite.role === "decorator" ? void 0 : [callSite.getArgument(1, "endpoint"), callSite.getArgument("dependencies")]
    ];
    const selfClass = handler.parent?.isClass ? handler.parent : void 0;
    this.#builder.addRegistrationSite(callSite.receiver);
    for (const router of routers) {
      for (const method of explicitMethods.length > 0 ? explicitMethods : [defaultMethod]) {
        const fullPath = this.#getRouterPrefix(router) + path;
        this.#builder.addRoute({
          router,
          method,
          path: fullPath,
          hasTrailingSlash: true,
          handler,
          site: callSite,
          title,
          requestTypes: handler.parameters.flatMap(
            (parameter) => isInjected(parameter) ? [] : parameter.type?.findClasses() ?? []
          ),
          responseTypes: responseClasses,
          callees: [callees, selfClass && getClassDependencies(selfClass)],
          receiverClass: selfClass
        });
      }
    }
  }
  declareMount(mountCall) {
    for (const callSite of mountCall.expandBindings()) {
      const isRouterFirstArgument = callSite.name === "include_router";
      const child = callSite.getArgument(isRouterFirstArgument ? 0 : 1, "router", "app");
      const prefix = evaluatePath(
        this.#project,
        isRouterFirstArgument ? callSite.getArgument("prefix") : callSite.getArgument(0, "prefix", "path")
      );
      for (const parent of this.#resolveRouters(callSite.receiver)) {
        for (const childRouter of [
          ...this.#resolveRouters(child),
          ...declareUserRouters(this.#project, this.#builder, child)
        ]) {
          this.#builder.addRegistrationSite(child);
          const callees = PER_REQUEST_ARGUMENTS.map((name) => callSite.getArgument(name));
          this.#builder.addMount({
            parent,
            child: childRouter,
            prefix: this.#getRouterPrefix(parent) + prefix,
            callees,
            site: callSite
          });
        }
      }
    }
  }
  declareMiddleware(callSite, callees) {
    const routers = this.#resolveRouters(callSite.receiver);
    if (routers.length > 0 && linkFirstPartyExceptionHandler(this.#builder, callSite, callees.at(-1))) return;
    for (const router of routers) {
      this.#builder.addMiddleware({ router, callees, site: callSite });
      this.#builder.addRegistrationSite(callSite.receiver);
    }
  }
  #resolveRouters(node) {
    const constructorCalls = findConstructorCalls(node, ROUTER_ORIGIN_PATTERN2);
    constructorCalls.forEach((router) => this.#registerRouter(router));
    return constructorCalls.length > 0 ? constructorCalls : this.#applications.resolveRouters(node);
  }
  /** Reads a Starlette route list: `routes=[Route(…), Mount(…)]`. */
  #readRouteList(router, routes) {
    for (const callSite of routes?.evaluateItems().flatMap((item) => item.findDefinitions()) ?? []) {
      if (this.#visited.has(callSite.expr)) continue;
      this.#visited.add(callSite.expr);
      const path = evaluatePath(this.#project, callSite.getArgument(0, "path"));
      const endpointArgument = callSite.getArgument(1, "endpoint", "app");
      if (callSite.name === "Mount") {
        for (const child of [callSite, ...this.#resolveRouters(endpointArgument)])
          this.#builder.addMount({
            parent: router,
            child,
            prefix: path,
            site: callSite,
            callees: callSite.getArgument("middleware")
          });
        this.#readRouteList(callSite, callSite.getArgument(2, "routes"));
        continue;
      }
      const explicitMethods = callSite.name === "WebSocketRoute" ? ["WS"] : evaluateStringList(callSite.getArgument("methods"));
      for (const { symbol } of resolveViews(endpointArgument)) {
        const implementedMethods = HTTP_METHODS.filter(
          (method) => symbol.isClass && findMembersByName(symbol, [method]).length > 0
        );
        for (const method of [explicitMethods, implementedMethods, ["GET"]].find(
          (candidates2) => candidates2.length > 0
        )) {
          const handlerSpec = symbol.isClass ? createHandlerSpec(symbol, [method.toLowerCase(), "on_receive"]) : { handler: symbol };
          this.#builder.addRoute({
            ...handlerSpec,
            router,
            method,
            path,
            hasTrailingSlash: true,
            site: callSite,
            callees: endpointArgument
          });
        }
      }
    }
  }
  #getRouterPrefix(router) {
    return typeof router === "object" && "getArgument" in router ? evaluatePath(this.#project, router.getArgument("prefix")) : "";
  }
  #registerRouter(constructorCall) {
    if (this.#visited.has(constructorCall.expr)) return;
    this.#visited.add(constructorCall.expr);
    const routerClasses = constructorCall.callee.findClasses();
    this.#builder.addMiddleware({
      router: constructorCall,
      callees: [routerClasses, PER_REQUEST_ARGUMENTS.map((name) => constructorCall.getArgument(name))],
      site: constructorCall
    });
    this.#readRouteList(constructorCall, constructorCall.getArgument("routes"));
    for (const handler of LIFESPAN_ARGUMENTS.flatMap(
      (name) => constructorCall.getArgument(name)?.evaluateItems() ?? []
    )) {
      if (handler.findFunctions().length > 0)
        this.#builder.addEntry({
          kind: "event",
          trigger: "start-up and shutdown",
          handler,
          site: constructorCall
        });
    }
  }
};
function isInjected({ type, value }) {
  return [value, ...type?.findNodes("call") ?? []].some(
    (call) => call?.name === "Depends" && call.getArgument(0)?.findDeclarations().some(({ kind }) => kind === "function")
  );
}
function getClassDependencies(owner) {
  const fields = findAllMembers(owner).filter(
    ({ kind, value }) => kind === "field" && value?.name === "Depends"
  );
  return [...findMembersByName(owner, ["__init__"]), ...fields];
}

// src/frameworks/python/http/reference-rules.ts
var ROUTE_DECORATORS2 = selectHttpMethods({ add: ["route"], omit: ["head", "options"] });
var ROUTE_FUNCTION_PATTERN = /^(url|url_for|redirect|reverse|reverse_lazy|resolve_url)$/;
function isModelMember({ parent }) {
  return parent.isClass && !/form/i.test(parent.name) && hasExternalBase(parent, /\.Model$/);
}
function isHttpErrorAttribute({ name, parent }) {
  return /^(?:status_code|code|detail|description)$/.test(name) && parent.isClass && hasExternalBase(parent, /(?:API|HTTP)Exception$/);
}
var isViewMember = memoize(
  ({ parent, decorators }) => parent.isClass && (hasExternalBase(parent, /(?:View|ViewSet|Admin|Feed)$/) || decorators.some(({ name, receiver }) => !!receiver && ROUTE_DECORATORS2.includes(name)))
);
function shouldExcludeNameMatch2({ receiver }, member) {
  const { name: receiverName, owner } = receiver;
  if (receiverName === "form" && !owner.file.isCode && isModelMember(member)) return true;
  if (isHttpErrorAttribute(member) && !/^e$|^ex|err|exc/i.test(receiverName)) return true;
  return isViewMember(member) && !/view|admin|controller/i.test(receiverName);
}
var pythonWebReferencesPlugin = {
  name: "Python web references",
  language: "python",
  referenceRules: {
    shouldExcludeNameMatch: shouldExcludeNameMatch2,
    isViewMember,
    isRouteReference: ({ parent }) => ROUTE_FUNCTION_PATTERN.test(parent?.name ?? ""),
    isRenderFunction: (functionName) => /render/i.test(functionName),
    // `views` is included because this rule also applies to Express, where `views` is the default template
    // directory.
    isTemplateDirectory: (directoryName) => /^(templates|views|jinja2)$/.test(directoryName)
  }
};

// src/frameworks/python/http/templates.ts
var DJANGO_TAG_DECORATORS = splitOnWhitespace(
  "filter simple_tag simple_block_tag inclusion_tag tag assignment_tag"
);
var FLASK_TEMPLATE_DECORATORS = ["filter", "global", "test"].flatMap((kind) => [
  `template_${kind}`,
  `app_template_${kind}`
]);
var ENVIRONMENT_REGISTRY_NAMES = ["filters", "globals", "tests"];
var templatesPlugin = {
  name: "Templates",
  language: "python",
  collectEntries(project, builder) {
    for (const call of project.findCalls(FLASK_TEMPLATE_DECORATORS.map((name) => `add_${name}`))) {
      registerTemplateCallable(
        builder,
        call.getArgument(1, "name")?.evaluateString(),
        call.getArgument(0, "f")
      );
    }
    for (const call of project.findCalls(
      DJANGO_TAG_DECORATORS,
      project.findLanguageFiles((path) => path.includes("templatetags/"))
    )) {
      if (call.role !== "decorator" && isTemplateLibraryCall(call))
        registerTemplateCallable(builder, getRegisteredName(call), call.args.at(-1));
    }
    for (const { symbol } of project.findDecoratedSymbols(["context_processor", "app_context_processor"]))
      for (const context of symbol.returnExpressions) registerContext(builder, context);
    for (const registry of findEnvironmentRegistries(project)) {
      const { parentMemberAccess } = registry;
      if (parentMemberAccess?.assignedValue) {
        registerTemplateCallable(builder, parentMemberAccess.name, parentMemberAccess.assignedValue);
        linkToRenderers(builder, registry, parentMemberAccess.assignedValue);
      }
      if (parentMemberAccess?.name !== "update" || !parentMemberAccess.parentCall) continue;
      for (const [name, value] of [
        ...parentMemberAccess.parentCall.namedArgs,
        ...parentMemberAccess.parentCall.getArgument(0)?.evaluateFields() ?? []
      ])
        registerTemplateCallable(builder, name, value);
    }
  },
  collectSymbolEdges(symbol, builder, project) {
    const [, directory, templatePath] = symbol.parent ? [] : /([^/]+)\/templates\/(.+)$/.exec(symbol.file.path) ?? [];
    if (templatePath && !templatePath.startsWith(`${directory}/`))
      builder.addAlias(symbol, { text: `${directory}/${templatePath}`, languages: ["python", "template"] });
    if (symbol.isTopLevel && symbol.file.isCode && (symbol.isClass || symbol.kind === "function"))
      linkThroughModule(builder, project, symbol);
    for (const decorator of symbol.decorators) {
      const isTag = FLASK_TEMPLATE_DECORATORS.includes(decorator.name) || DJANGO_TAG_DECORATORS.includes(decorator.name) && isTemplateLibraryCall(decorator);
      if (isTag) addTemplateAlias(builder, symbol, getRegisteredName(decorator));
    }
  }
};
function linkThroughModule(builder, { program }, symbol) {
  const moduleName = getModuleName(symbol.file).split(".").at(-1);
  for (const file of program.findCandidateFiles(
    [moduleName, symbol.name],
    createLanguageFilter("template")
  )) {
    for (const { receiver, parentCall, owner } of file.findOccurrences(symbol.name))
      if (parentCall && receiver?.name === moduleName) builder.addEdge(owner, symbol, { isGuessed: true });
  }
}
function isTemplateLibraryCall(call) {
  return call.receiver?.hasExternalOrigin(/^django\.template\b.*Library\(\)/) ?? false;
}
function getRegisteredName(call) {
  return (call.name === "inclusion_tag" ? call.getArgument("name") : call.getArgument("name", 0))?.evaluateString();
}
function findEnvironmentRegistries(project) {
  const files = new Set(
    ["jinja_env", "jinja2", "Jinja2Templates"].flatMap(
      (identifier) => project.findCandidateFiles(identifier)
    )
  );
  return project.findReferences(ENVIRONMENT_REGISTRY_NAMES, [...files]);
}
function linkToRenderers(builder, registry, value) {
  const constructorCalls = registry.receiver?.findDefinitions().filter(({ name }) => name.endsWith("Environment")) ?? [];
  if (constructorCalls.length === 0 || constructorCalls.some((call) => call.getArgument("loader"))) return;
  for (const environment of registry.receiver.findDeclarations())
    for (const symbol of value.findReferencedSymbols())
      builder.addEdge(environment, symbol, { isGuessed: true });
}
function registerTemplateCallable(builder, name, value) {
  if (!value) return;
  builder.addRegistrationSite(value);
  for (const symbol of value.findReferencedSymbols()) addTemplateAlias(builder, symbol, name);
}
function registerContext(builder, context) {
  for (const [name, value] of context.name === "dict" ? context.namedArgs : context.evaluateFields()) {
    const [declaration] = value.expr.kind === "name" ? value.findDeclarations() : [];
    if (!declaration?.isClass && declaration?.kind !== "function") continue;
    registerTemplateCallable(builder, name, value);
    for (const member of declaration.isClass ? declaration.children : [])
      builder.addAlias(member, { name: member.name, precedingNames: [name], languages: ["template"] });
  }
}
function addTemplateAlias(builder, symbol, name = symbol.name) {
  builder.addAlias(symbol, { name, languages: ["template"] });
}

// src/frameworks/python/jobs/arq.ts
var JOB_HOOKS = splitOnWhitespace("on_job_start on_job_end after_job_end");
var arqPlugin = {
  name: "arq",
  language: "python",
  enabledByImports: ["arq"],
  collectEntries(project, builder) {
    for (const worker of project.findTopLevelSymbols("WorkerSettings")) {
      const callees = findMembersByName(worker, JOB_HOOKS);
      for (const callSite of ["functions", "cron_jobs"].flatMap(
        (attributeName) => getClassAttribute(worker, attributeName)?.evaluateItems() ?? []
      )) {
        for (const handler of (callSite.getArgument(0, "coroutine") ?? callSite).findFunctions()) {
          const topic = callSite.getArgument("name")?.evaluateString() ?? handler.name;
          const trigger = `arq ${getModuleName(handler.file)}.${handler.label}`;
          builder.addSubscription({
            channel: "arq",
            topic,
            kind: "job",
            trigger,
            handler,
            callees
          });
        }
      }
      builder.addEntry({
        kind: "event",
        trigger: `start ${worker.file.path}`,
        handler: worker,
        callees: worker.children,
        isFallback: true
      });
    }
    for (const callSite of project.findCalls("enqueue_job")) {
      for (const topic of callSite.getArgument(0, "function")?.evaluateStrings() ?? [])
        builder.addPublication({ channel: "arq", topic, site: callSite });
    }
  }
};

// src/frameworks/python/jobs/celery.ts
var celeryPlugin = {
  name: "Celery",
  language: "python",
  enabledByImports: ["celery"],
  collectEntries(project, builder) {
    const scheduledNamesByTopic = groupBy(findScheduledTaskNames(project), (name) => name.evaluateString());
    const addTask = (symbol, nameArgument, handlerSpec) => {
      const topic = nameArgument?.evaluateString() ?? `${getModuleName(symbol.file)}.${symbol.name}`;
      const callees = (scheduledNamesByTopic.get(topic) ?? []).flatMap(getScheduleSymbols);
      builder.addSubscription({
        channel: "celery",
        topic,
        kind: "job",
        trigger: `celery ${topic}`,
        callees,
        ...handlerSpec
      });
    };
    for (const { symbol, decorator } of project.findDecoratedSymbols([
      "task",
      "shared_task",
      "periodic_task"
    ])) {
      if (!isCeleryDecorator(decorator)) continue;
      addTask(symbol, decorator.getArgument("name"), { handler: symbol, site: decorator });
      if (decorator.receiver) builder.addRegistrationSite(decorator.receiver);
    }
    for (const task of project.findSubclasses("Task", /^celery\b/)) {
      const [runMethod] = findMember(task, "run");
      if (!runMethod) continue;
      addTask(task, getClassAttribute(task, "name"), createHandlerSpec(task, ["run"]));
      builder.addLifecycleHook(task, ["delay", "apply_async", "apply", "s", "si"], runMethod);
    }
    for (const callSite of project.findCalls(["send_task", "signature"])) {
      for (const topic of callSite.getArgument(0, "name")?.evaluateStrings() ?? [])
        builder.addPublication({ channel: "celery", topic, site: callSite });
    }
  }
};
function isCeleryDecorator(decorator) {
  const origins = decorator.callee.findExternalValues();
  return origins.length === 0 || origins.some(({ origin }) => /celery/i.test(origin));
}
function findScheduledTaskNames(project) {
  return project.findCandidateFiles("task", "schedule").flatMap((file) => file.findOccurrences(STRING_LITERAL_KEY)).filter((literal) => literal.key === "task" || literal.owner.name === "task");
}
function getScheduleSymbols({ owner }) {
  const scheduleEntry = owner.name === "task" ? owner.parent : owner;
  return scheduleEntry.kind === "function" ? [] : [scheduleEntry, ...scheduleEntry.children];
}

// src/frameworks/python/jobs/schedulers.ts
var JOB_LIBRARIES = [
  {
    name: "rq",
    imports: ["rq", "django_rq", "flask_rq2", "rq_scheduler"],
    decorators: ["job"],
    calls: { enqueue: 0, enqueue_call: 0, enqueue_in: 1, enqueue_at: 1 }
  },
  {
    name: "apscheduler",
    imports: ["apscheduler", "flask_apscheduler"],
    decorators: ["scheduled_job", "task"],
    calls: { add_job: 0, add_schedule: 0 },
    isScheduled: true
  },
  { name: "huey", imports: ["huey"], decorators: ["task", "db_task", "periodic_task", "db_periodic_task"] },
  { name: "dramatiq", imports: ["dramatiq"], decorators: ["actor"] },
  { name: "django-q", imports: ["django_q"], calls: { async_task: 0 } },
  { name: "schedule", imports: ["schedule"], decorators: ["repeat"], calls: { do: 0 }, isScheduled: true }
];
var JOB_PLUGINS = JOB_LIBRARIES.map(
  ({ name, imports, decorators = [], calls = {}, isScheduled }) => ({
    name,
    language: "python",
    enabledByImports: imports,
    collectEntries(project, builder) {
      const addJob = (handler, callSite) => {
        const trigger = `${name} ${getModuleName(handler.file)}.${handler.label}`;
        builder.addEntry({
          kind: "job",
          trigger,
          handler,
          site: isScheduled || callSite.role === "decorator" ? callSite : void 0
        });
      };
      for (const { symbol, decorator } of project.findDecoratedSymbols(decorators)) {
        if (imports.some((moduleName) => decorator.callee.hasExternalOrigin(moduleName)))
          addJob(symbol, decorator);
      }
      for (const call of project.findCalls(Object.keys(calls))) {
        if (call.callee.findDeclarations().length > 0) continue;
        for (const callSite of call.expandBindings()) {
          const functionArgument = callSite.getArgument("func", "f") ?? callSite.getArgument(calls[callSite.name]);
          const dottedPathTargets = resolveDottedPaths(project, functionArgument);
          for (const handler of [...functionArgument?.findFunctions() ?? [], ...dottedPathTargets])
            addJob(handler, callSite);
          const candidates2 = dottedPathTargets.length === 0 ? findDynamicNameCandidates(project, functionArgument) : [];
          for (const handler of candidates2) addJob(handler, callSite);
          builder.addEdge(callSite.owner, candidates2, { isGuessed: true });
          if (isScheduled && functionArgument) builder.addRegistrationSite(functionArgument);
          else builder.addEdge(findEnqueuingSymbol(callSite), dottedPathTargets);
        }
      }
    }
  })
);
function findDynamicNameCandidates(project, functionArgument) {
  const [, moduleName] = /^([\w.]+)[.:]\{\w*\}$/.exec(functionArgument?.evaluateString() ?? "") ?? [];
  const moduleMembers = moduleName ? project.resolveImport(moduleName, functionArgument.owner.file)?.module.children : void 0;
  return moduleMembers?.filter(({ kind, name }) => kind === "function" && !name.startsWith("_")) ?? [];
}
function findEnqueuingSymbol(callSite) {
  let { owner } = callSite;
  for (let binding = callSite.bindings; binding; binding = binding.parent)
    if (binding.node.expr.kind === "string") owner = binding.node.owner;
  return owner;
}

// src/frameworks/python/messaging/socketio.ts
var SOCKETIO_MODULES = ["flask_socketio", "socketio"];
var socketioPlugin = {
  name: "python-socketio",
  language: "python",
  enabledByImports: SOCKETIO_MODULES,
  collectEntries(project, builder) {
    for (const { symbol, decorator } of project.findDecoratedSymbols(["on", "event"])) {
      if (!SOCKETIO_MODULES.some((moduleName) => decorator.callee.hasExternalOrigin(moduleName))) continue;
      const trigger = `socket ${decorator.getArgument(0)?.evaluateString() ?? symbol.name}`;
      builder.addEntry({ kind: "message", trigger, handler: symbol, site: decorator });
      builder.addRegistrationSite(decorator.receiver ?? decorator);
    }
  }
};

// src/frameworks/python/orm/migrations.ts
import { posix as posix25 } from "node:path";
var migrationsPlugin = {
  name: "Python migrations",
  language: "python",
  enabledByImports: ["alembic", "django"],
  collectSymbolEdges(symbol, builder) {
    if (symbol.parent && /\/(?:migrations|versions)\//.test(symbol.file.path)) {
      const [migrationSymbol] = ["Migration", "upgrade"].flatMap(
        (name) => symbol.file.module.getChildrenByName(name)
      );
      if (migrationSymbol && migrationSymbol !== symbol) builder.addEdge(migrationSymbol, symbol);
    }
  },
  getSymbolEntries({ name, isTopLevel, file }) {
    if (!isTopLevel) return [];
    if (name === "Migration" && file.path.includes("/migrations/")) {
      const appLabel = posix25.basename(posix25.dirname(posix25.dirname(file.path)));
      return [{ kind: "cli", trigger: `manage.py migrate ${appLabel} ${posix25.basename(file.path, ".py")}` }];
    }
    const revision = name === "upgrade" ? file.module.getChildrenByName("revision")[0]?.value?.evaluateString() : void 0;
    return revision ? [{ kind: "cli", trigger: `alembic upgrade ${revision}` }] : [];
  }
};

// src/frameworks/python/orm/reference-rules.ts
var QUERY_FUNCTION_PATTERN = /^(query|select|join|get|get_or_404|listen|listens_for|relationship|aliased|select_from)$/;
var sqlalchemyReferencesPlugin = {
  name: "SQLAlchemy references",
  language: "python",
  referenceRules: {
    isQueryArgument: ({ parent }) => QUERY_FUNCTION_PATTERN.test(parent?.name ?? ""),
    isPassiveBaseClass: (origin) => /sqlalchemy.*\.(Model|DeclarativeBase|declarative_base)\b/.test(origin)
  }
};

// src/frameworks/python/orm/sqlalchemy.ts
var COLUMN_FACTORY_PATTERN = /^(?:Column|mapped_column)$/;
var sqlalchemyPlugin = {
  name: "SQLAlchemy",
  enabledByImports: ["sqlalchemy", "flask_sqlalchemy", "sqlmodel"],
  language: "python",
  // Matches `db.Model` and `declarative_base()`.
  librarySummary: { generatedBaseOrigins: /\(\)\.|_base\(\)$/ },
  collectEntries(project, builder) {
    for (const call of project.findCalls("listen", project.findCandidateFiles("event", "listen"))) {
      if (call.callee.hasExternalOrigin(/sqlalchemy/))
        for (const arg of call.args) builder.addRegistrationSite(arg);
    }
  },
  collectSymbolEdges(symbol, builder, project) {
    if (symbol.kind === "function")
      for (const listenerRegistration of findListenerRegistrations(symbol))
        linkEventListener(builder, project, listenerRegistration, symbol);
    const model = symbol.parent;
    if (!model?.isClass) return;
    if (!symbol.name.startsWith("_") && !symbol.isClass && isMappedClass(model)) {
      const receiverNames = [
        model.name.toLowerCase(),
        ...hasExternalBase(model, /^flask_login\b/) ? ["current_user"] : []
      ];
      builder.addAlias(symbol, {
        name: symbol.name,
        precedingNames: receiverNames,
        languages: ["python", "template"]
      });
      linkSchemas(builder, project, symbol);
    }
    const validatesDecorator = symbol.findDecorator("validates");
    if (validatesDecorator?.hasExternalOrigin(/sqlalchemy/)) {
      linkInstantiations(builder, model, symbol);
      linkColumnWrites(
        builder,
        validatesDecorator.args.flatMap((name2) => model.getChildrenByName(name2.evaluateString() ?? "")),
        symbol
      );
    }
    const column = symbol.kind === "field" ? symbol.value : void 0;
    if (column && COLUMN_FACTORY_PATTERN.test(column.name) && column.getArgument("default", "server_default", "nullable", "unique")) {
      linkInstantiations(builder, model, symbol);
    }
    const backref = column?.name === "relationship" ? column.getArgument("backref") : void 0;
    const name = (backref?.getArgument(0) ?? backref)?.evaluateString();
    if (name) builder.addAlias(symbol, { name, languages: ["python", "template"] });
  },
  getInjectedValues: (field, project) => resolveRelationshipByName(project, field)
};
function isMappedClass(model) {
  return hasExternalBase(model, /sqlalchemy.*\.(?:Model|DeclarativeBase|declarative_base)$/) || model.children.some(
    ({ kind, value }) => kind === "field" && COLUMN_FACTORY_PATTERN.test(value?.name ?? "")
  );
}
function linkColumnWrites(builder, columns, callee) {
  for (const { site: reference, isGuessed } of columns.flatMap((column) => findMemberUses(column)))
    if (reference.role === "target") builder.addEdge(reference.owner, callee, { isGuessed });
}
function findListenerRegistrations(symbol) {
  const calls = symbol.name ? findReferences(symbol).flatMap(({ parent }) => parent?.name === "listen" ? parent : []) : [];
  return [...symbol.decorators.filter(({ name }) => name === "listens_for"), ...calls];
}
function linkDeletions(builder, project, model, callee) {
  const cascadingRelationships = project.findCalls("relationship").filter(
    (relationshipCall) => relationshipCall.owner.kind === "field" && /\b(?:all|delete)\b/.test(relationshipCall.getArgument("cascade")?.evaluateString() ?? "")
  );
  const models = /* @__PURE__ */ new Set([model]);
  for (const currentModel of models) {
    for (const { owner } of cascadingRelationships)
      if (resolveRelationshipTargets(project, owner).includes(currentModel)) models.add(owner.parent);
    builder.addLifecycleHook(currentModel, ["delete"], callee);
    if (!hasExternalBase(currentModel, /^flask_login\b/)) continue;
    for (const call of project.findCalls("delete", project.findCandidateFiles("delete", "current_user"))) {
      const argument = call.getArgument(0);
      const user = argument?.name === "_get_current_object" ? argument.receiver : argument;
      if (user?.name === "current_user") builder.addEdge(call.owner, callee);
    }
  }
}
function resolveRelationshipTargets(project, field) {
  const targetNode = field.value?.getArgument(0) ?? field.type;
  return [...resolveRelationshipByName(project, field), ...targetNode?.findClasses() ?? []];
}
function resolveRelationshipByName(project, field) {
  const target = field.kind === "field" && field.value?.name === "relationship" ? field.value.getArgument(0)?.evaluateString() : void 0;
  const classes = target ? project.findTopLevelSymbols(target.split(".").at(-1)).filter(({ isClass }) => isClass) : [];
  return selectNearest(classes, field.file, ({ file }) => file.path);
}
function linkEventListener(builder, project, listenerRegistration, callee) {
  const target = listenerRegistration.getArgument(0, "target");
  const event = listenerRegistration.getArgument(1, "identifier")?.evaluateString() ?? "";
  const [targetSymbol] = target?.findDeclarations() ?? [];
  if (targetSymbol?.kind === "field") {
    if (event !== "set") return builder.addEdge(targetSymbol, callee);
    linkInstantiations(builder, targetSymbol.parent, callee);
    return linkColumnWrites(builder, [targetSymbol], callee);
  }
  if (!targetSymbol?.isClass)
    return builder.addAlias(callee, { name: "commit", precedingNames: ["session", "db"] });
  if (/insert|init/.test(event)) linkInstantiations(builder, targetSymbol, callee);
  else if (event.includes("delete")) linkDeletions(builder, project, targetSymbol, callee);
  else if (!event.includes("update")) builder.addEdge(targetSymbol, callee);
  else {
    linkColumnWrites(
      builder,
      targetSymbol.children.filter(({ kind }) => kind === "field"),
      callee
    );
    builder.addLifecycleHook(targetSymbol, ["add", "merge", "setattr", "save", "update"], callee);
  }
}

// src/frameworks/python/schemas/marshmallow.ts
var DUMP_DECORATOR_PATTERN = /^marshal_|(?:^|_)(?:response|output)$/;
var marshmallowPlugin = {
  name: "marshmallow",
  language: "python",
  enabledByImports: ["marshmallow"],
  collectSymbolEdges(member, builder) {
    const schema = member.parent;
    if (!schema?.isClass || !member.findDecorator("validates", "validates_schema", "pre_load", "post_load"))
      return;
    if (!hasExternalBase(schema, /marshmallow/)) return;
    const schemaSymbols = /* @__PURE__ */ new Set([schema, ...findSubclasses(schema)]);
    for (const schemaSymbol of schemaSymbols) {
      for (const reference of findReferences(schemaSymbol)) {
        const usage = reference.parentCall ?? reference;
        if (reference.role === "super" || usage.parentMemberAccess || usage.boundLocalName) continue;
        const isDumped = DUMP_DECORATOR_PATTERN.test(usage.parent?.name ?? "") && (!usage.key || usage.key === "schema");
        if (isDumped || isTrueLiteral(reference.root.getArgument("dump_only"))) continue;
        if (reference.owner.kind === "variable" && !usage.parent) schemaSymbols.add(reference.owner);
        else if (reference.owner.kind === "field" && hasExternalBase(reference.owner.parent, /marshmallow/))
          for (const containingSchema of [reference.owner.parent, ...findSubclasses(reference.owner.parent)]) schemaSymbols.add(containingSchema);
        else builder.addEdge(reference.owner, member);
      }
      if (schemaSymbol.isClass) builder.addLifecycleHook(schemaSymbol, ["load", "loads", "validate"], member);
    }
  }
};

// src/frameworks/python/plugins.ts
var PYTHON_PLUGINS = [
  fastapiPlugin,
  flaskPlugin,
  flaskRestfulPlugin,
  flaskAdminPlugin,
  flaskAuthPlugin,
  flaskScriptPlugin,
  djangoUrlsPlugin,
  djangoProjectPlugin,
  djangoAdminPlugin,
  djangoModelsPlugin,
  fieldValidatorsPlugin,
  modelInstancesPlugin,
  djangoRulesPlugin,
  signalsPlugin,
  pythonSettingsPlugin,
  inputValidationPlugin,
  pythonCallbacksPlugin,
  pydanticPlugin,
  sqlalchemyPlugin,
  templatesPlugin,
  celeryPlugin,
  arqPlugin,
  ...JOB_PLUGINS,
  clickPlugin,
  scriptsPlugin,
  pythonLibraryPlugin,
  migrationsPlugin,
  pluggyPlugin,
  socketioPlugin,
  metaclassesPlugin,
  marshmallowPlugin,
  registriesPlugin,
  djangoReferencesPlugin,
  pythonWebReferencesPlugin,
  sqlalchemyReferencesPlugin
];

// src/frameworks/web/components/elements.ts
import { posix as posix26 } from "node:path";
var EVENT_ATTRIBUTE_PATTERN = /^(?:on([A-Z]\w*)|(?:@|v-on:|:on-)([\w:-]+).*|\(([\w.]+)\)|on([a-z]{4,})|:(before-[\w-]+|remote-method|fetch-suggestions|http-request))$/;
function isElement(node) {
  return node?.expr.kind === "call" && node.expr.form === "element";
}
function findElements(symbol) {
  return symbol.findCalls().filter(isElement);
}
function parseEventName(attribute) {
  const event = EVENT_ATTRIBUTE_PATTERN.exec(attribute)?.slice(1).find(Boolean);
  return event?.replace(/(?<=[a-z])[A-Z]/g, "-$&").toLowerCase().replace(/^ng-submit$/, "submit");
}
function getHandledEvent(node) {
  return isElement(node.parent) ? parseEventName(node.key ?? "") : void 0;
}
function getEnclosingComponent(symbol) {
  const { enclosingDeclaration, file } = symbol;
  if (file.path.endsWith(".vue") || !file.isCode || enclosingDeclaration.kind === "statement")
    return file.module;
  return enclosingDeclaration.parent?.isClass ? enclosingDeclaration.parent : enclosingDeclaration;
}
function getComponentName({ name, file }) {
  if (name && name !== "default") return name;
  const { name: stem, dir, base } = posix26.parse(file.path);
  if (!file.isCode) return base;
  return stem === "index" && dir ? posix26.basename(dir) : stem;
}

// src/frameworks/web/components/translations.ts
var LOCALE_PATH_PATTERN = /(^|[/_-])(locales?|i18n|langs?|languages|translations?)[/._-]/i;
var PREFERRED_LOCALE_PATTERNS = [/\ben(\b|_|US)/i, /\bzh(\b|_|CN)/i];
function findTranslation({ program, path }, key) {
  const unprefixedKey = key.replace(/^[\w-]+:/, "");
  const entries = getTranslationIndex(program)(program.packages.getPackage(path)).get(getLastSegment(unprefixedKey)) ?? [];
  const matchingEntries = filterByPreferredLocale(
    entries.filter((entry) => matchesKey(entry, unprefixedKey)),
    ({ enclosingDeclaration }) => enclosingDeclaration.name
  );
  const value = matchingEntries[0]?.value?.expr;
  return value?.kind === "string" ? value.text : void 0;
}
var getTranslationIndex = memoize((program) => {
  const localePaths = program.snapshot.files.filter((path) => LOCALE_PATH_PATTERN.test(path)).filter(createLanguageFilter("js", "data"));
  return memoize((ownerPackage) => {
    const packagePaths = localePaths.filter(
      (path) => program.packages.getPackage(path).directory === ownerPackage.directory
    );
    const symbols = program.getFiles(filterByPreferredLocale(packagePaths, (path) => path)).flatMap((file) => file.symbols);
    return groupBy(symbols, ({ name }) => getLastSegment(name));
  });
});
function filterByPreferredLocale(items, getName) {
  const itemsByLocale = PREFERRED_LOCALE_PATTERNS.map(
    (localePattern) => items.filter((item) => localePattern.test(getName(item)))
  );
  return itemsByLocale.find(({ length }) => length > 0) ?? items;
}
function getLastSegment(key) {
  return key.slice(key.lastIndexOf(".") + 1);
}
function matchesKey({ parent, kind, name }, key) {
  if (!parent || kind === "variable") return !key.includes(".");
  return key === name || key.endsWith(`.${name}`) && matchesKey(parent, key.slice(0, -name.length - 1));
}

// src/frameworks/web/components/labels.ts
var CAPTION_ATTRIBUTES = ["aria-label", "label", "title", "text", "placeholder", "tooltip", "alt"];
var TRANSLATE_FUNCTION_PATTERN = /^(\$?tc?|translate|transloco|instant|formatMessage|_)$/;
var MAX_LABEL_LENGTH = 40;
function findLabel(element, event) {
  const button = event.includes("submit") || event === "finish" ? element.findNodes("call").find(isSubmitButton) : void 0;
  const isClickEvent = /click|press|tap|^select$/.test(event);
  return (button && findChildLabel(button, 0)) ?? (isClickEvent ? findChildLabel(element, 0) : void 0) ?? findAttributeLabel(element, CAPTION_ATTRIBUTES) ?? findAncestorCaption(element.parent, 1) ?? findAttributeLabel(element, ["name", "formControlName", "id", "icon"]);
}
function findAncestorCaption(element, depth) {
  if (!isElement(element) || depth > MAX_LABEL_DEPTH) return void 0;
  return findAttributeLabel(element, ["label", "content"]) ?? findAncestorCaption(element.parent, depth + 1);
}
function findDialogTitle({ parent }) {
  const isDialog = isElement(parent) && /dialog|modal|drawer/i.test(parent.name);
  return (isDialog ? findAttributeLabel(parent, ["title", "header"]) : void 0) ?? (parent && findDialogTitle(parent));
}
function isSubmitButton(node) {
  if (!isElement(node)) return false;
  const type = node.getArgument("type", "htmlType", "html-type", "native-type")?.expr;
  return type ? type.kind === "string" && type.text === "submit" : node.name === "button";
}
function findAttributeLabel(element, names) {
  const values = names.flatMap((name) => element.getArgument(name, `:${name}`, `[${name}]`) ?? []);
  return findFirstLabel(values, MAX_LABEL_DEPTH);
}
function findChildLabel(element, depth) {
  return /icon$/i.test(element.name) && depth > 0 ? void 0 : findFirstLabel(element.args, depth);
}
function findFirstLabel(nodes, depth) {
  for (const node of nodes) {
    const label = evaluateLabel(node, depth);
    if (label) return label;
  }
  return void 0;
}
function evaluateLabel(node, depth) {
  const { expr } = node;
  if (expr.kind === "string") return createPlainLabel(expr.text);
  if (expr.kind === "concat") {
    const parts = expr.parts.map(
      (part) => part.kind === "string" ? part.text : evaluateLabel(node.createChild(part), depth)?.text ?? "…"
    );
    return createPlainLabel(parts.join(""));
  }
  if (expr.kind === "union")
    return findFirstLabel(expr.options.map((option) => node.createChild(option)).toReversed(), depth);
  if (isElement(node) && node.name !== "FormattedMessage")
    return depth < MAX_LABEL_DEPTH ? findChildLabel(node, depth + 1) : void 0;
  const argument = isElement(node) || TRANSLATE_FUNCTION_PATTERN.test(node.name) ? node.getArgument("id", 0) : void 0;
  const key = argument?.expr.kind === "object" ? argument.evaluateField("id") : argument;
  if (key?.expr.kind !== "string") return void 0;
  const sourceText = key.expr.text;
  return {
    text: createPlainLabel(findTranslation(node.owner.file, sourceText) ?? "")?.text ?? sourceText,
    sourceText
  };
}
function createPlainLabel(sourceText) {
  const normalizedText = sourceText.replace(/&\w+;|\{[{%][^]*?[%}]\}|\s+/g, " ").trim();
  const text = normalizedText.length > MAX_LABEL_LENGTH ? `${normalizedText.slice(0, MAX_LABEL_LENGTH)}…` : normalizedText;
  return /[\p{L}\p{N}]/u.test(text) ? { text, sourceText: text } : void 0;
}

// src/frameworks/web/components/controls.ts
var PRIMARY_EVENT_PATTERN = /^(submit|click)$/;
var MAX_LABEL_COUNT = 3;
var MAX_PARENT_COUNT = 3;
function createControl(site, event, handler) {
  const element = site.parent;
  const callees = site.expr.kind === "symbol" ? [site, handler.definingExpression?.expr === site.expr ? [] : handler] : handler;
  return {
    event,
    label: findLabel(element, event),
    tag: element.name,
    site,
    handler,
    // An expression that selects or wraps the handler is also a callee.
    callees: /^(name|member|symbol)$/.test(site.expr.kind) ? callees : site,
    component: getEnclosingComponent(site.owner)
  };
}
function resolveDelegatedHandler(site, inlineHandler, findOwnFunctions) {
  const calls = site.expr.kind === "symbol" ? inlineHandler.roots.filter(({ expr }) => expr.kind === "call") : [];
  const ownFunctions = deduplicate(calls.flatMap(({ callee }) => findOwnFunctions(callee)));
  return ownFunctions.length === 1 ? ownFunctions[0] : inlineHandler;
}
function addControls(builder, controls) {
  for (const { site } of controls) builder.addRegistrationSite(site);
  for (const componentControls of groupBy(controls, ({ component }) => component).values()) {
    for (const handlerControls of groupBy(componentControls, ({ handler }) => handler).values())
      addHandlerEntry(builder, handlerControls);
  }
}
function addHandlerEntry(builder, handlerControls) {
  const { event, label, tag, site, handler, component } = handlerControls.find((control) => PRIMARY_EVENT_PATTERN.test(control.event)) ?? handlerControls[0];
  const labels = deduplicate(
    handlerControls.flatMap(
      (control) => control.event === event && control.label ? `"${control.label.text}"` : []
    )
  );
  const name = handler.name || handler.definingExpression?.parent?.boundLocalName || (site.receiver?.expr.kind === "this" ? site.name : void 0);
  const dialogTitle = site.parent && findDialogTitle(site.parent);
  const locationText = `${dialogTitle ? `under "${dialogTitle.text}" ` : ""}in ${getComponentName(component)}`;
  builder.addEntry({
    kind: "ui",
    trigger: `${event} ${labels.slice(0, MAX_LABEL_COUNT).join(" or ") || tag} ${locationText}`,
    identity: `${getComponentName(component)} ${name ?? `${event} ${label?.sourceText ?? tag}`}`,
    handler: void 0,
    location: handler,
    callees: handlerControls.map(({ callees }) => callees),
    site: site.expr.kind === "call" ? site.callee : site,
    ownerComponent: component
  });
}
function linkCallback(builder, caller, callback) {
  const sites = findReferences(getEnclosingComponent(caller)).filter(
    ({ owner }) => owner.file !== caller.file
  );
  const parentFiles = deduplicate(sites.map(({ owner }) => owner.file));
  const isShared = parentFiles.length > 1 && sites.filter(({ parentCall }) => parentCall).length > MAX_PARENT_COUNT;
  if (parentFiles.length <= MAX_PARENT_COUNT && !isShared)
    builder.addEdge(caller, callback, { isGuessed: parentFiles.length > 1 });
}

// src/frameworks/web/angular/views.ts
import { posix as posix27 } from "node:path";
var INLINE_EVENT_PATTERN = /(\([\w.]+\))="([^"]*)"(?=(?:[^>"]|"[^"]*")*>([^<]*))/g;
var INLINE_EXPRESSION_PATTERN = /\{\{[^}]*|[\])*][\w-]*="[^"]*|@(?:if|else if|for|switch|case|let)\b[^{]*/g;
function resolveView(project, options) {
  const [url, inlineTemplate] = [
    options.evaluateField("templateUrl")?.evaluateString(),
    options.evaluateField("template")
  ];
  const file = url && project.program.getFile(posix27.join(posix27.dirname(options.owner.file.path), url));
  return file ? parseTemplateFile(file.module) : inlineTemplate && parseInlineTemplate(inlineTemplate, inlineTemplate.evaluateString() ?? "");
}
function collectReferencedNames({ roots }) {
  return roots.flatMap((root) => [
    ...root.findNodes("name"),
    ...root.findNodes("member").filter(({ receiver }) => receiver.expr.kind === "this")
  ]).map(({ name }) => name);
}
function parseTemplateFile(template) {
  const elements = findElements(template);
  const bindings = elements.flatMap(
    (element) => [...element.namedArgs.values()].flatMap((site) => {
      const event = getHandledEvent(site);
      if (!event) return [];
      return [
        {
          event,
          label: findLabel(element, event),
          tag: element.name,
          site,
          names: site.findFunctions().flatMap(collectReferencedNames)
        }
      ];
    })
  );
  const selectors = elements.flatMap(
    ({ name, namedArgs }) => [name, ...namedArgs.keys()].map((key) => key.replace(/[[\]()*]/g, ""))
  );
  return { bindings, names: new Set(collectReferencedNames(template)), selectors: new Set(selectors) };
}
function parseInlineTemplate(site, text) {
  const bindings = [...text.matchAll(INLINE_EVENT_PATTERN)].map(
    ({ 1: attribute, 2: statement, 3: content, index }) => ({
      event: parseEventName(attribute),
      label: createPlainLabel(content),
      tag: /[\w-]*/.exec(text.slice(text.lastIndexOf("<", index) + 1))[0],
      site,
      names: splitIdentifiers(statement.replace(/\.[\w$]+/g, ""))
    })
  );
  const expressionText = text.replace(INLINE_EVENT_PATTERN, "").match(INLINE_EXPRESSION_PATTERN)?.join(" ") ?? "";
  return {
    bindings,
    names: new Set(splitIdentifiers(expressionText)),
    selectors: new Set(text.match(/[\w-]+/g))
  };
}

// src/frameworks/web/angular/components.ts
var LIFECYCLE_METHOD_PATTERN2 = /^(ng(On|After|Do)[A-Z]\w+|writeValue|registerOn\w+|setDisabledState|validate)$/;
var angularPlugin = {
  name: "Angular",
  language: "js",
  enabledByImports: ["@angular/core"],
  collectEntries(project, builder) {
    const decoratedClasses = project.findDecoratedSymbols(
      ["Component", "Directive", "Pipe"],
      project.findImporters("@angular/core")
    );
    const declarables = decoratedClasses.map(({ symbol, decorator }) => parseDeclarable(symbol, decorator));
    for (const { symbol, decorator } of decoratedClasses) {
      builder.addEdge(symbol, findAllMembers(symbol).filter(isRunOnRender), { isZeroCost: true });
      addControls(builder, findHostListeners(symbol));
      const options = decorator.getArgument(0);
      const view = options && resolveView(project, options);
      if (view) addView(builder, symbol, view, declarables);
    }
    addModules(project, builder);
  }
};
function parseDeclarable(symbol, decorator) {
  const isPipe = decorator.name === "Pipe";
  const selectorText = decorator.getArgument(0)?.evaluateField(isPipe ? "name" : "selector")?.evaluateString() ?? "";
  const names = selectorText.split(",").map((selector) => /\[([\w-]+)/.exec(selector)?.[1] ?? selector.trim());
  return { names, isPipe, callees: [symbol, ...isPipe ? findMember(symbol, "transform") : []] };
}
function isRunOnRender(member) {
  const { value } = member;
  const hasCallInitializer = value?.expr.kind === "call" && value.name !== "inject";
  return hasCallInitializer || LIFECYCLE_METHOD_PATTERN2.test(member.name) || !!member.findDecorator("Input", "HostBinding");
}
function findHostListeners(component) {
  return findAllMembers(component).flatMap((handler) => {
    const site = handler.findDecorator("HostListener")?.getArgument(0);
    const [event, tag = "host"] = site?.evaluateString()?.split(":").toReversed() ?? [];
    return site && event ? { event, tag, label: void 0, site, handler, callees: handler, component } : [];
  });
}
function addView(builder, component, view, declarables) {
  const usedDeclarables = declarables.filter(
    ({ names, isPipe }) => names.some((name) => (isPipe ? view.names : view.selectors).has(name))
  );
  const members = [...view.names].flatMap((name) => findMember(component, name));
  builder.addEdge(component, [members, usedDeclarables.map(({ callees }) => callees)]);
  const controls = view.bindings.flatMap((binding) => createBindingControl(component, binding));
  addControls(builder, controls);
  for (const { tag, event, callees } of controls) {
    const children = usedDeclarables.flatMap(
      ({ names, callees: [child] }) => names.includes(tag) ? child : []
    );
    for (const emitter of children.flatMap((child) => findEmittingMethods(child, event)))
      linkCallback(builder, emitter, callees);
  }
}
function findEmittingMethods(component, event) {
  return component.findCalls().filter(({ name, receiver }) => name === "emit" && receiver?.name === toCamelCase(event)).map(({ owner }) => owner.enclosingDeclaration).filter((member) => !isRunOnRender(member) && !member.hasModifier("constructor"));
}
function createBindingControl(component, { names, ...binding }) {
  const members = names.flatMap((name) => findMember(component, name));
  const inlineHandlers = binding.site.findFunctions();
  const handler = members.find((member) => member.kind === "function" && !member.hasModifier("getter")) ?? inlineHandlers[0];
  const callees = [members, inlineHandlers.length > 0 ? binding.site : void 0];
  return handler ? [{ ...binding, handler, callees, component }] : [];
}
function addModules(project, builder) {
  for (const { decorator } of project.findDecoratedSymbols("NgModule")) {
    for (const name of ["declarations", "exports"]) {
      const declarablesList = decorator.getArgument(0)?.evaluateField(name);
      if (declarablesList) builder.addRegistrationSite(declarablesList);
    }
  }
}

// src/frameworks/web/angular/reference-rules.ts
var angularReferencesPlugin = {
  name: "Angular references",
  language: "js",
  referenceRules: {
    isClientTemplate: ({ path, program }) => path.endsWith(".html") && program.snapshot.hasFile(path.replace(/html$/, "ts"))
  }
};

// src/frameworks/web/components/alias-usages.ts
function findUsages(site, depth = 0) {
  const expression = site.parent?.expr.kind === "union" && !site.parent.parent ? site.parent : site;
  const isVariable = expression.role === "value" && !expression.parent && expression.owner.kind === "variable";
  const aliases = findLocalReferences(expression.owner, expression.boundLocalName) ?? (isVariable ? findReferences(expression.owner) : void 0);
  if (!aliases || depth > MAX_ALIAS_DEPTH2) return isInDependencyArray(site) ? [] : [site];
  return aliases.flatMap((alias) => findUsages(alias, depth + 1));
}
function isInDependencyArray({ parent: list }) {
  return list?.expr.kind === "list" && /^use[A-Z]/.test(list.parent?.name ?? "") && list.parent.getArgument(1)?.expr === list.expr;
}

// src/frameworks/web/components/components.ts
var COMPONENT_PROP_PATTERN = /^([cC]omponent|element|page|render(Content|Page)?)$/;
var ROUTE_MODULE_EXPORTS = [
  "loader",
  "clientLoader",
  "action",
  "clientAction",
  "ErrorBoundary",
  "default",
  "Component"
];
function resolveComponents(project, node, depth = 0) {
  if (depth > MAX_ALIAS_DEPTH2) return [];
  const resolveNestedComponents = (nodes) => deduplicate(nodes.flatMap((child) => resolveComponents(project, child, depth + 1)));
  const { expr } = node;
  if (expr.kind === "union")
    return resolveNestedComponents(expr.options.map((option) => node.createChild(option)));
  if (isElement(node)) return resolveNestedComponents([node.callee, ...getComponentProps(node), ...node.args]);
  if (expr.kind === "call")
    return node.name === "then" ? resolveImportedComponents(project, node) : resolveNestedComponents(getWrappedArgument(node));
  const declarations = node.findDeclarations();
  if (declarations.length === 0)
    return resolveNestedComponents(node.findDefinitions().filter((definition) => definition.expr !== expr));
  return declarations.flatMap((symbol) => {
    const isInline = expr.kind === "symbol" || !!symbol.definingExpression;
    const lazyComponents = symbol.kind === "function" && (isInline || symbol.returnExpressions.some(containsDynamicImport)) ? resolveLoaderComponents(project, symbol) : [];
    const nestedComponents = lazyComponents.length > 0 ? lazyComponents : resolveNestedComponents(getDefiningNodes(symbol, isInline));
    return nestedComponents.length > 0 ? nestedComponents : [symbol];
  });
}
function getComponentProps(element) {
  return [...element.namedArgs].flatMap(([name, node]) => COMPONENT_PROP_PATTERN.test(name) ? node : []);
}
function getWrappedArgument(call) {
  const styledCall = call.callee.findNodes("call").find(({ name }) => name === "styled");
  return (styledCall ?? call).args.slice(0, 1);
}
function getDefiningNodes(symbol, isInline) {
  if (symbol.kind === "function")
    return isInline && symbol.definingExpression?.key ? symbol.returnExpressions : [];
  const { value } = symbol;
  return value && value.expr.kind !== "object" && value.expr.kind !== "list" ? [value] : [];
}
function containsDynamicImport(node) {
  return node.findNodes("import").length > 0;
}
function resolveLoaderComponents(project, loader) {
  return loader.roots.flatMap((root) => {
    if (containsDynamicImport(root)) return resolveImportedComponents(project, root);
    const path = root.name === "require" ? root.getArgument(0)?.evaluateItems()[0]?.evaluateString() : void 0;
    const file = path ? project.resolveImport(path, loader.file) : void 0;
    return file ? project.resolveExport(file, "default") : [];
  });
}
function resolveImportedComponents(project, node) {
  const selectors = node.name === "then" && node.getArgument(0)?.expr.kind === "symbol" ? node.getArgument(0).findFunctions() : [];
  const selectedNames = selectors.flatMap(({ roots }) => roots.flatMap((root) => root.findNodes("member"))).map(({ name }) => name);
  return node.findNodes("import").flatMap(({ expr }) => {
    const file = project.resolveImport(expr.from, node.owner.file);
    const resolveExports = (names) => file ? names.flatMap((name) => project.resolveExport(file, name)) : [];
    const selectedExports = resolveExports(selectedNames);
    return selectedExports.length > 0 ? selectedExports : resolveExports(ROUTE_MODULE_EXPORTS);
  });
}

// src/frameworks/web/react/props.ts
function findPropReferences(component, name) {
  return component.file.findOccurrences(name).filter(({ owner, receiver }) => owner.isWithin(component) && /props$|^\{/i.test(receiver?.name ?? ""));
}
function findPropUsages(project, attribute, depth = 0) {
  const components = depth < MAX_FORWARDING_DEPTH ? resolveComponents(project, attribute.parent.callee) : [];
  return components.flatMap((component) => findPropReferences(component, attribute.key)).flatMap((site) => findUsages(site)).flatMap(followRenderFunction).flatMap((usage) => {
    const nestedUsages = isElement(usage.parent) && usage.key ? findPropUsages(project, usage, depth + 1) : [];
    return nestedUsages.length > 0 ? nestedUsages : [usage];
  });
}
function followRenderFunction(usage) {
  const call = usage.parent?.expr.kind === "call" && !isElement(usage.parent) ? usage.parent : void 0;
  const argumentIndex = call?.args.findIndex(({ expr }) => expr === usage.expr) ?? -1;
  const renderers = argumentIndex >= 0 && call.callee.expr.kind === "name" ? usage.owner.file.module.getChildrenByName(call.name) : [];
  const sites = renderers.flatMap(
    (renderer) => findLocalReferences(renderer, renderer.parameters[argumentIndex]?.name) ?? []
  );
  return sites.length > 0 ? sites : [usage];
}
function isConditionOnly(usage) {
  return !usage.parentCall && !getHandledEvent(usage) && (usage.parent ? /^(union|opaque)$/.test(usage.parent.expr.kind) : usage.role === "expression");
}
function isProp(node, depth = 0) {
  if (node.expr.kind === "member") return node.receiver.name === "props" || isProp(node.receiver, depth);
  const local = depth < MAX_FORWARDING_DEPTH ? findLocal(node) : void 0;
  return !!local && (!!local.param || findLocalAssignedExpressions(local, void 0).some((source) => isProp(source, depth + 1)));
}
function findLocal({ expr, owner }) {
  for (let scope = owner; expr.kind === "name" && scope.parent; scope = scope.parent) {
    const local = scope.isClass ? void 0 : getLocals(scope).get(expr.name);
    if (local) return local;
  }
  return void 0;
}

// src/frameworks/web/components/member-usages.ts
function isReturnedProperty({ key, role, parent }) {
  return !!key && role === "return" && parent.expr.kind === "object" && !parent.parent;
}
function findMemberAccesses(project, name) {
  return project.findReferences(name).flatMap(
    (site) => site.expr.kind === "member" ? { site, sources: site.receiver.findDefinitions() } : []
  );
}
function linkUsages(builder, site, callees) {
  for (const usage of findUsages(site).flatMap((directUsage) => followHookReturn(directUsage, 0)).flatMap(followProp)) {
    const event = getHandledEvent(usage);
    const handler = callees instanceof ExprNode ? callees.findFunctions()[0] ?? callees.owner : callees;
    if (event) addControls(builder, [{ ...createControl(usage, event, handler), callees }]);
    else builder.addEdge(usage.owner, callees);
  }
}
function followHookReturn(usage, depth) {
  const { key, owner } = usage;
  if (!isReturnedProperty(usage) || !/^use[A-Z]/.test(owner.name) || depth > MAX_ALIAS_DEPTH2) return [usage];
  const results = findCallSites(owner).flatMap((call) => findUsages(call));
  const callerUsages = results.flatMap(
    ({ parentMemberAccess }) => parentMemberAccess && parentMemberAccess.name === key ? findUsages(parentMemberAccess) : []
  ).flatMap((callerUsage) => followHookReturn(callerUsage, depth + 1));
  return callerUsages.length > 0 && results.every(({ parentMemberAccess }) => parentMemberAccess) ? callerUsages : [usage, ...callerUsages];
}
function followProp(usage) {
  const isProp2 = isElement(usage.parent) && !!usage.key && !getHandledEvent(usage);
  const usages = isProp2 ? findPropUsages(new Project(usage.owner.file.program, "js"), usage).filter(
    (propUsage) => !isConditionOnly(propUsage)
  ) : [];
  return usages.length > 0 ? usages : [usage];
}
function findObjectLiterals(symbols) {
  return symbols.flatMap(({ roots }) => roots.flatMap((root) => root.findNodes("object")));
}
function hasField({ expr }, ...names) {
  return expr.kind === "object" && expr.fields.some(({ name }) => names.includes(name));
}
function includeOwnerField(node) {
  return node.owner.kind === "field" && !node.parent ? [node, node.owner] : [node];
}
function getNamespaceExports(project, node) {
  return node.evaluateValues().flatMap((value) => {
    const file = value.kind === "module" && value.module.kind === "file" && project.program.getFile(value.module.file);
    if (!file) return [];
    return collectExportNames(project, file).flatMap(
      (name) => project.resolveExport(file, name).map((symbol) => [name, symbol])
    );
  });
}
function collectExportNames(project, entryFile) {
  const files = /* @__PURE__ */ new Set([entryFile]);
  for (const file of files) {
    for (const { name, from } of file.facts.exports) {
      const reexportedFile = name === "*" && from ? project.resolveImport(from, file) : void 0;
      if (reexportedFile) files.add(reexportedFile);
    }
  }
  return deduplicate(
    [...files].flatMap(({ facts }) => facts.exports.flatMap(({ name }) => name === "*" ? [] : name))
  );
}

// src/frameworks/web/components/deferred-callbacks.ts
function createDeferredCallbackPlugin(name, imports, hookName, memberNames, getCallbacks) {
  return {
    name,
    language: "js",
    enabledByImports: imports,
    collectEntries(project, builder) {
      for (const { site, sources } of memberNames.flatMap(
        (memberName) => findMemberAccesses(project, memberName)
      )) {
        const calls = sources.filter((source) => source.name === hookName);
        for (const callback of calls.flatMap(getCallbacks)) linkUsages(builder, site, callback);
      }
    }
  };
}
var tanstackQueryPlugin = createDeferredCallbackPlugin(
  "TanStack Query",
  ["@tanstack/react-query", "@tanstack/vue-query", "react-query"],
  "useMutation",
  ["mutate", "mutateAsync"],
  ({ args }) => args
);
var AUTH_HOOK_BY_OPTION = { loginFn: "useLogin", registerFn: "useRegister", logoutFn: "useLogout" };
var reactQueryAuthPlugin = {
  name: "react-query-auth",
  language: "js",
  enabledByImports: ["react-query-auth"],
  collectEntries(project, builder) {
    const memberAccesses = ["mutate", "mutateAsync"].flatMap(
      (memberName) => findMemberAccesses(project, memberName)
    );
    for (const call of project.findCalls("configureAuth")) {
      for (const [option, hookName] of Object.entries(AUTH_HOOK_BY_OPTION)) {
        const callback = call.getArgument(0)?.evaluateField(option);
        const hookAccesses = memberAccesses.filter(
          ({ sources }) => sources.some(({ name }) => name === hookName)
        );
        if (!callback || hookAccesses.length === 0) continue;
        const definingExpression = callback.owner.kind === "field" ? callback.owner.definingExpression : callback;
        if (definingExpression) builder.addRegistrationSite(definingExpression);
        for (const { site } of hookAccesses) linkUsages(builder, site, callback);
      }
    }
  }
};
var formikPlugin = createDeferredCallbackPlugin(
  "Formik",
  ["formik"],
  "useFormik",
  ["handleSubmit", "submitForm"],
  (call) => [call.getArgument(0)?.evaluateField("onSubmit") ?? []].flat()
);

// src/frameworks/web/components/dom.ts
var USER_EVENTS = `click dblclick contextmenu submit change input keydown keyup keypress focus blur focusin focusout paste drop
  dragstart dragend mousedown mouseup mousemove mouseenter mouseleave mouseover mouseout pointerdown pointerup
  pointermove touchstart touchend touchmove wheel scroll resize hashchange popstate`.split(/\s+/);
var HANDLER_PROPERTIES = ["onclick", "onsubmit", "onchange", "oninput", "onkeydown", "onkeyup"];
var domPlugin = {
  name: "DOM listeners",
  language: "js",
  collectEntries(project, builder) {
    const listenerPaths = deduplicate(
      USER_EVENTS.flatMap(
        (event) => project.program.findCandidatePaths(["addEventListener", event], isPageCode)
      )
    );
    const files = project.program.getFiles(listenerPaths);
    const controls = [
      ...findEventListenerControls(project, files),
      ...findPropertyControls(project),
      ...findJQueryControls(project)
    ];
    addControls(builder, controls);
    for (const { args } of project.findCalls("removeEventListener", files))
      if (args[1]) builder.addRegistrationSite(args[1]);
  }
};
function isPageCode(path) {
  return LANGUAGE_FILE_PATTERNS.js.test(path) || HTML_FILE_PATTERN.test(path) && !path.includes("templates/");
}
function findEventListenerControls(project, files) {
  return project.findCalls("addEventListener", files).flatMap(
    (call) => createListenerControls(
      call.receiver,
      call.getArgument(0)?.evaluateStrings() ?? [],
      call.getArgument(1)
    )
  );
}
function findPropertyControls(project) {
  return project.findReferences(HANDLER_PROPERTIES).flatMap((site) => createListenerControls(site.receiver, [site.name.slice(2)], site.assignedValue));
}
function findJQueryControls(project) {
  const files = project.program.findCandidateFiles(["$", "click"], (path) => path.endsWith(".js"));
  return project.findCalls(["on", ...USER_EVENTS], files).flatMap((call) => {
    if (!call.receiver || !/^(\$|jQuery)/.test(call.receiver.name)) return [];
    const events = call.name === "on" ? call.getArgument(0)?.evaluateString()?.split(" ") ?? [] : [call.name];
    const target = call.args.length > 2 ? call.getArgument(1) : call.receiver;
    return createListenerControls(
      target,
      events.map((event) => event.replace(/\..*/, "")),
      call.args.at(-1)
    );
  });
}
function createListenerControls(target, events, site) {
  const event = events.find((name) => USER_EVENTS.includes(name));
  if (!event || !site) return [];
  const selector = target?.findDefinitions().map((definition) => (definition.getArgument(0) ?? definition).expr).find((expr) => expr.kind === "string");
  return site.findFunctions().map((handler) => ({
    event,
    label: void 0,
    tag: selector?.text ?? (target?.name || "window"),
    site,
    handler,
    callees: site,
    component: getEnclosingComponent(site.owner)
  }));
}

// src/frameworks/web/components/hooks.ts
var HOOK_NAME_PATTERN = /^use[A-Z]/;
var HOOK_FILE_PATTERN = /(^|\/)(use[A-Z_-][^/]*|(hooks?|composables?)(\/.*|\.\w+))$/;
var EFFECT_NAME_PATTERN = /^(watch\w*|on(Before)?(Mount|Unmount|Update|Activate|Deactivate)(e?d)?)$/;
var hooksPlugin = {
  name: "hooks and composables",
  language: "js",
  enabledByImports: ["react", "preact", "vue"],
  collectEntries(project, builder) {
    for (const { module } of project.findLanguageFiles((path) => HOOK_FILE_PATTERN.test(path))) {
      for (const hook of module.children.filter(
        ({ kind, name }) => kind === "function" && HOOK_NAME_PATTERN.test(name)
      )) {
        addEffects(builder, hook);
        hook.parameters.forEach(
          ({ name }, parameterIndex) => addDeferredCallback(builder, hook, name, parameterIndex)
        );
      }
    }
  }
};
function addEffects(builder, hook) {
  const effects = hook.roots.filter(
    ({ role, name, expr }) => role === "expression" && expr.kind === "call" && EFFECT_NAME_PATTERN.test(name)
  );
  if (effects.length === 0) return;
  const callbacks = effects.flatMap(({ args }) => args).filter((arg) => arg.findFunctions().length > 0);
  const callers = deduplicate(
    findReferences(hook).map(
      ({ owner }) => owner.kind === "variable" && owner.file.path.endsWith(".vue") ? owner.file.module : owner
    )
  );
  if (callers.length === 0 || callers.some(({ file }) => file.program.packages.getPackage(file.path).manifestText.includes('"nuxt"')))
    return;
  for (const callback of callbacks) builder.addRegistrationSite(callback);
  for (const caller of callers) builder.addEdge(caller, callbacks);
}
function addDeferredCallback(builder, hook, parameterName, parameterIndex) {
  const keys = findInvokingKeys(hook, parameterName);
  for (const call of keys.length > 0 ? findCallSites(hook) : []) {
    const callback = call.getArgument(parameterIndex);
    const usages = keys.flatMap((key) => findResultMemberUsages(call, key, 0));
    if (!callback?.findFunctions().length || usages.length === 0) continue;
    if (!usages.some(isReturnedProperty)) builder.addRegistrationSite(callback);
    for (const usage of usages) linkUsages(builder, usage, callback);
  }
}
function findInvokingKeys(hook, parameterName) {
  const sites = findLocalReferences(hook, parameterName) ?? [];
  if (sites.some(({ parentCall, owner }) => !parentCall || owner.parent !== hook)) return [];
  const usages = deduplicate(sites.map(({ owner }) => owner)).flatMap((invoker) => {
    const wrapper = invoker.definingExpression?.parent;
    return wrapper?.name === "useCallback" ? findUsages(wrapper) : invoker.definingExpression ? [invoker.definingExpression] : findReferences(invoker);
  });
  return usages.every(isReturnedProperty) ? usages.map(({ key }) => key) : [];
}
function findResultMemberUsages(call, key, depth) {
  const memberAccesses = findUsages(call).flatMap(
    ({ parentMemberAccess }) => parentMemberAccess?.name === key ? parentMemberAccess : []
  );
  return memberAccesses.flatMap((memberAccess) => findUsages(memberAccess)).flatMap((usage) => {
    const callers = isReturnedProperty(usage) && depth < MAX_FORWARDING_DEPTH ? findCallSites(usage.owner) : [];
    const callerUsages = callers.flatMap((caller) => findResultMemberUsages(caller, usage.key, depth + 1));
    return callerUsages.length > 0 ? callerUsages : [usage];
  });
}

// src/frameworks/web/components/reference-rules.ts
var EVENT_HANDLER_PATTERN = /^on(load|error|message|open|close|change|click)$/;
var domReferencesPlugin = {
  name: "DOM references",
  language: "js",
  referenceRules: {
    isPlatformEventHandler: ({ definingExpression, name }) => definingExpression?.role === "assignment" && EVENT_HANDLER_PATTERN.test(name)
  }
};

// src/frameworks/web/http/interceptors.ts
var HTTP_CLIENT_METHODS = selectHttpMethods({ add: ["request"], omit: ["head", "options"] });
var axiosInterceptorsPlugin = {
  name: "axios",
  language: "js",
  enabledByImports: ["axios"],
  collectEntries(project, builder) {
    for (const site of project.findReferences("interceptors")) {
      const [client, call] = [site.receiver, site.parentMemberAccess?.parentMemberAccess?.parentCall];
      if (!client || call?.name !== "use") continue;
      const isDefaultInstance = client.findExternalValues().some(({ origin }) => origin === "axios");
      const callers = isDefaultInstance ? project.findReferences(client.name, project.findImporters("axios")).flatMap((usage) => (usage.parentCall ?? usage.parentMemberAccess?.parentCall)?.owner ?? []) : client.findDeclarations();
      for (const caller of callers) builder.addEdge(caller, call.args);
      if (call.owner.kind === "statement") for (const caller of callers) builder.addEdge(caller, call.owner);
    }
  }
};
var angularInterceptorsPlugin = {
  name: "Angular HttpClient",
  language: "js",
  enabledByImports: ["@angular/common/http"],
  collectEntries(project, builder) {
    const interceptorFunctions = project.findCalls("withInterceptors").flatMap(({ args }) => args);
    const interceptMethods = project.findSubclasses("HttpInterceptor").flatMap((symbol) => findMember(symbol, "intercept"));
    const requests = project.findCalls(HTTP_CLIENT_METHODS, project.findImporters("@angular/common/http")).filter(
      ({ receiver }) => receiver?.findExternalValues().some(({ origin }) => /HttpClient|inject/.test(origin))
    ).filter(({ receiver }) => /http|client/i.test(receiver.name));
    for (const { owner } of requests) builder.addEdge(owner, [interceptorFunctions, interceptMethods]);
  }
};

// src/frameworks/web/react/classes.ts
var LIFECYCLE_MEMBER_PATTERN = /^(render|state|(UNSAFE_)?component(Will|Did)\w+|shouldComponentUpdate|get(Derived|Snapshot)\w+|defaultProps)$/;
var reactClassesPlugin = {
  name: "React class components",
  language: "js",
  enabledByImports: ["react", "preact"],
  collectSymbolEdges(symbol, builder) {
    const { parent, name } = symbol;
    if (parent?.kind === "class" && LIFECYCLE_MEMBER_PATTERN.test(name) && hasExternalBase(parent, /^p?react\b/i)) {
      builder.addEdge(parent, symbol, { isZeroCost: true });
    }
  }
};

// src/frameworks/web/react/context.ts
var reactContextPlugin = {
  name: "React context",
  language: "js",
  enabledByImports: ["react", "preact"],
  collectEntries(project, builder) {
    const creationCalls = project.findCalls("createContext").filter(({ owner }) => owner.kind === "variable");
    for (const { owner: context } of creationCalls) {
      const providers = findReferences(context).flatMap(
        (site) => (site.name && site.parentMemberAccess?.name === "Provider" ? site.parentMemberAccess : site).parentCall ?? []
      );
      for (const value of providers.filter(isElement).flatMap((provider) => provider.getArgument("value") ?? [])) {
        for (const [name, field] of getProvidedFields(value))
          addContextFunction(project, builder, context, name, field);
      }
    }
  }
};
function getProvidedFields(value) {
  return value.findDefinitions().flatMap(
    (definition) => definition.name === "useMemo" ? definition.getArgument(0)?.findFunctions()[0]?.returnExpressions ?? [] : definition
  ).flatMap((object) => [...object.evaluateFields()]);
}
function addContextFunction(project, builder, context, name, field) {
  const functions = field.findFunctions();
  if (functions.length === 0) return;
  const consumers = findMemberAccesses(project, name).filter(
    ({ sources }) => sources.some((source) => isContextRead(source, context))
  );
  if (consumers.length > 0) builder.addRegistrationSite(field);
  for (const { site } of consumers)
    for (const providedFunction of functions) linkUsages(builder, site, providedFunction);
}
function isContextRead(source, context) {
  if (/^(useContext|use)$/.test(source.name))
    return source.getArgument(0)?.findDeclarations().includes(context) ?? false;
  const contextType = source.name === "context" ? source.owner.enclosingClass?.getChildrenByName("contextType")[0] : void 0;
  return contextType?.value?.findDeclarations().includes(context) ?? false;
}

// src/frameworks/web/react/handlers.ts
var EVENT_PROP_PATTERN = /^on|action$/i;
var CALLABLE_PROP_PATTERN = /^(?!\.\.\.|class|style|key$|aria-|data-)/;
var VALIDATION_PROPS = ["schema", "validationSchema", "validate", "validations", "resolver"];
var NON_FUNCTION_KINDS = /* @__PURE__ */ new Set(["string", "constant", "concat", "object", "list", "opaque"]);
var reactHandlersPlugin = {
  name: "React",
  language: "js",
  collectEntries(project, builder) {
    const functionProps = findJsxFiles(project).flatMap(({ module }) => findElements(module)).flatMap((element) => findFunctionProps(project, element));
    const controls = functionProps.flatMap(createPropControls);
    addControls(builder, controls);
    const handlers = new Set(controls.flatMap(({ handler, site }) => [handler, ...site.findFunctions()]));
    for (const functionProp of functionProps) linkPropUsages(builder, functionProp, handlers);
    for (const { site } of controls) registerBinding(builder, site);
    for (const control of controls) linkValidationRules(builder, control);
    for (const hook of project.findCalls(["useCallback", "useEffect", "useMemo"])) {
      const dependencies = hook.getArgument(1);
      if (dependencies) builder.addRegistrationSite(dependencies);
    }
  }
};
function linkValidationRules(builder, { event, site, handler }) {
  const rules = event === "submit" ? VALIDATION_PROPS.flatMap((name) => site.parent.getArgument(name) ?? []) : [];
  for (const rule of rules) builder.addEdge(handler, rule.findReferencedSymbols());
}
function registerBinding(builder, { owner, callee }) {
  const members = callee.receiver?.expr.kind === "this" ? owner.file.findOccurrences(callee.name) : [];
  for (const target of members.filter((member) => member.owner.hasModifier("constructor"))) {
    const { assignedValue } = target;
    if (assignedValue) builder.addRegistrationSite(target);
    if (assignedValue?.expr.kind === "symbol" || assignedValue?.name === "bind")
      builder.addRegistrationSite(assignedValue);
  }
}
function findJsxFiles(project) {
  const reactJsFiles = project.program.findCandidateFiles(["react"], (path) => path.endsWith(".js"));
  return deduplicate([...project.findLanguageFiles((path) => JSX_FILE_PATTERN.test(path)), ...reactJsFiles]);
}
function findFunctionProps(project, element) {
  const isComponent = element.callee.expr.kind !== "string";
  const attributes = element.expr.kind === "call" && element.expr.named || [];
  return attributes.flatMap(({ name, value }) => {
    if (NON_FUNCTION_KINDS.has(value.kind) || !(isComponent ? CALLABLE_PROP_PATTERN : EVENT_PROP_PATTERN).test(name))
      return [];
    const site = element.createChild(value);
    if (isElement(site) || isProp(site)) return [];
    const usages = isComponent ? findPropUsages(project, site).filter((usage) => !isConditionOnly(usage)) : [];
    const isUsed = getHandledEvent(site) || isFormAction(site) || usages.some((usage) => usage.parentCall || getHandledEvent(usage));
    const functions = isUsed ? site.findFunctions() : [];
    return functions.length > 0 ? { site, functions, usages } : [];
  });
}
function isLocalCallee(callee) {
  if (callee.receiver) return callee.receiver.expr.kind === "this";
  const local = findLocal(callee);
  return local ? local.declarations.some(({ value }) => value?.kind === "call") : callee.owner.file.getImports(callee.name).length === 0;
}
function isFormAction({ key, parent }) {
  return key === "formAction" || key === "action" && parent.name === "form";
}
function createPropControls({ site, functions, usages }) {
  const forwardedUsage = usages.find(getHandledEvent);
  const event = (forwardedUsage && getHandledEvent(forwardedUsage)) ?? getHandledEvent(site) ?? (isFormAction(site) ? "submit" : void 0);
  if (!event) return [];
  const findOwnFunctions = (callee) => isLocalCallee(callee) ? callee.findFunctions().filter((target) => target.isWithin(getEnclosingComponent(site.owner))) : [];
  return functions.map((inlineHandler) => {
    const control = createControl(site, event, resolveDelegatedHandler(site, inlineHandler, findOwnFunctions));
    return forwardedUsage && !control.label ? { ...control, label: findLabel(forwardedUsage.parent, event) } : control;
  });
}
function linkPropUsages(builder, { site, functions, usages }, handlers) {
  const findEnclosingHandler = (symbol) => !symbol || handlers.has(symbol) ? symbol : findEnclosingHandler(symbol.parent);
  const nonEventUsages = usages.filter((usage) => !getHandledEvent(usage));
  const callers = nonEventUsages.flatMap((usage) => findEnclosingHandler(usage.owner) ?? []);
  const isControl = !!getHandledEvent(site) || nonEventUsages.length < usages.length;
  if (isControl) {
    for (const caller of callers) if (caller.name) linkCallback(builder, caller, functions);
    if (nonEventUsages.some(({ owner }) => isOnMount(owner))) builder.addEdge(site.owner, functions);
  } else {
    for (const caller of callers) builder.addEdge(caller, functions);
    if (callers.length > 0 && callers.length === nonEventUsages.length) builder.addRegistrationSite(site);
  }
}
function isOnMount(symbol) {
  return /^use\w*Effect$|^componentDid/.test(symbol.name || (symbol.definingExpression?.parent?.name ?? ""));
}

// src/frameworks/web/react/redux.ts
var REDUX_TOOLKIT_MODULE = "@reduxjs/toolkit";
var LISTENER_FUNCTIONS = ["addCase", "addMatcher", "takeEvery", "takeLatest", "takeLeading"];
var reduxPlugin = {
  name: "Redux",
  language: "js",
  enabledByImports: ["redux", "react-redux", REDUX_TOOLKIT_MODULE, "@ngrx/store"],
  collectEntries(project, builder) {
    for (const slice of project.findCalls("createSlice")) addSlice(project, builder, slice);
    for (const call of project.findCalls("combineReducers"))
      addReducers(project, builder, call.getArgument(0));
    for (const call of project.findCalls("configureStore"))
      addReducers(project, builder, call.getArgument(0)?.evaluateField("reducer"));
    for (const call of project.findCalls("connect", project.findImporters("react-redux")))
      addConnectedComponent(project, builder, call);
    for (const call of project.findCalls("bindActionCreators")) addBoundActionCreators(project, builder, call);
    const listeners = [
      ...project.findCalls(LISTENER_FUNCTIONS),
      ...project.findCalls("on", project.findImporters("@ngrx/store"))
    ];
    for (const call of listeners)
      addListener(project, builder, call, call.args.slice(0, -1), call.args.at(-1));
    for (const call of project.findCalls("ofType"))
      addListener(project, builder, call, call.args, call.owner.enclosingDeclaration);
    for (const call of project.findCalls(["createApi", "injectEndpoints"]))
      addEndpoints(project, builder, call);
  }
};
var reactReducersPlugin = {
  name: "React reducers",
  language: "js",
  enabledByImports: ["react", "preact"],
  collectEntries(project, builder) {
    const reducers = project.findCalls("useReducer").flatMap((call) => call.getArgument(0)?.findFunctions() ?? []);
    for (const reducer of deduplicate(reducers)) addCases(project, builder, reducer);
  }
};
function addSlice(project, builder, slice) {
  for (const [name, reducer] of slice.getArgument(0)?.evaluateField("reducers")?.evaluateFields() ?? []) {
    const isSliceActions = (source) => source.name === "actions" && isAliasOf(source.receiver, slice);
    for (const { site, sources } of findMemberAccesses(project, name))
      if (sources.some(isSliceActions)) linkUsages(builder, site, reducer);
  }
}
function addReducers(project, builder, table) {
  for (const field of table?.evaluateFields().values() ?? []) {
    for (const reducer of field.findFunctions().filter(({ parameters }) => parameters.length === 2)) {
      const conditions = [
        ...reducer.roots.filter(({ role }) => role === "expression"),
        ...findSwitchCases(reducer).flatMap(({ args }) => args)
      ];
      const actionTypes = conditions.flatMap((root) => [...root.findNodes("name"), ...root.findNodes("member")]).filter(isConstant);
      const dispatchers = [
        ...actionTypes.flatMap((type) => findDispatchers(project, type)),
        ...findLiteralDispatchers(project, reducer)
      ];
      for (const dispatcher of deduplicate(dispatchers)) builder.addEdge(dispatcher, reducer);
      if (dispatchers.length > 0)
        for (const node of [field, ...actionTypes]) builder.addRegistrationSite(node);
      addCases(project, builder, reducer);
    }
  }
}
function findSwitchCases({ returnExpressions }) {
  return returnExpressions.filter(({ expr }) => expr.kind === "call" && expr.callee.kind === "symbol");
}
function addCases(project, builder, reducer) {
  for (const { args, callee } of findSwitchCases(reducer)) {
    const dispatchers = args.map((type) => findDispatchers(project, type));
    if (dispatchers.length === 0 || dispatchers.some(({ length }) => length === 0)) continue;
    for (const dispatcher of deduplicate(dispatchers.flat()))
      builder.addEdge(dispatcher, callee.findFunctions());
    builder.addRegistrationSite(callee.parentCall);
  }
}
function isDispatched(site) {
  const { key, parent } = site;
  if (key) return /^types?$|Type$/.test(key);
  if (parent?.expr.kind === "union" || parent?.expr.kind === "list") return isDispatched(parent);
  if (parent?.expr.kind !== "call") return !!site.boundLocalName;
  return !!site.parentCall || parent.callee.findDeclarations().some(({ kind, name }) => kind === "function" && !!name);
}
function isConstant(node) {
  return !node.parentMemberAccess && /^[A-Z][A-Z\d_]+$/.test(node.name);
}
function findLiteralDispatchers(project, reducer) {
  const caseMatches = project.program.snapshot.getText(reducer.file.path)?.matchAll(/\bcase\s+['"]([^'"\n]+)/g) ?? [];
  return [...caseMatches].flatMap(([, type]) => findTypeStringDispatchers(project, type));
}
function findTypeStringDispatchers(project, type) {
  return project.findCandidateFiles(type).flatMap((file) => file.findStringLiterals(type)).flatMap((site) => isDispatched(site) ? site.owner : []);
}
function findDispatchers(project, action) {
  if (action.expr.kind === "string") return findTypeStringDispatchers(project, action.expr.text);
  const actionReference = /^(pending|fulfilled|rejected|type)$/.test(action.name) ? action.receiver ?? action : action;
  const declarations = actionReference.findDeclarations();
  const sites = declarations.length > 0 ? declarations.flatMap(findReferences) : actionReference.receiver ? project.findReferences(actionReference.name) : [];
  return sites.flatMap((site) => isDispatched(site) ? site.owner : []);
}
function addListener(project, builder, call, actions, listener) {
  const dispatchers = actions.flatMap((action) => action.evaluateItems()).flatMap((action) => findDispatchers(project, action));
  for (const dispatcher of deduplicate(dispatchers))
    if (dispatcher !== call.owner) builder.addEdge(dispatcher, listener);
  for (const action of actions) builder.addRegistrationSite(action);
}
function addConnectedComponent(project, builder, connectCall) {
  const [table, wrappedComponent] = [connectCall.getArgument(1), connectCall.parentCall?.getArgument(0)];
  if (!table || !wrappedComponent) return;
  const objects = [
    table,
    ...table.findFunctions().flatMap(({ returnExpressions }) => returnExpressions)
  ].flatMap((object) => object.name === "bindActionCreators" ? object.getArgument(0) ?? [] : object);
  const components = resolveComponents(project, wrappedComponent);
  const tables = objects.map((object) => collectActionCreators(project, object));
  for (const module of tables.flatMap(({ modules }) => modules)) builder.addRegistrationSite(module);
  for (const [name, creator] of tables.flatMap(({ named: creators }) => creators)) {
    for (const site of components.flatMap((component) => findPropReferences(component, name)))
      linkUsages(builder, site, creator);
  }
}
function addBoundActionCreators(project, builder, call) {
  const table = call.getArgument(0);
  if (!table) return;
  const isBound = (source) => source.expr === call.expr || source.name === "useMemo" && call.owner.definingExpression?.parent?.expr === source.expr;
  const { named: creators, modules } = collectActionCreators(project, table);
  const creatorUsages = creators.flatMap(
    ([name, creator]) => findMemberAccesses(project, name).flatMap(
      ({ site, sources }) => sources.some(isBound) ? { site, creator } : []
    )
  );
  for (const { site, creator } of creatorUsages) linkUsages(builder, site, creator);
  if (creatorUsages.length > 0) for (const module of modules) builder.addRegistrationSite(module);
}
function collectActionCreators(project, table) {
  const { expr } = table;
  const spreadFields = expr.kind === "object" ? expr.fields.filter(({ name }) => name === "...") : [];
  const modules = [table, ...spreadFields.map(({ value }) => table.createChild(value))].filter(
    (node) => getNamespaceExports(project, node).length > 0
  );
  return {
    named: [...table.evaluateFields(), ...modules.flatMap((node) => getNamespaceExports(project, node))],
    modules
  };
}
function addEndpoints(project, builder, api) {
  const tables = api.getArgument(0)?.evaluateField("endpoints")?.findFunctions().flatMap(({ returnExpressions }) => returnExpressions) ?? [];
  for (const [name, endpoint] of tables.flatMap((table) => [...table.evaluateFields()])) {
    const capitalizedName = name[0].toUpperCase() + name.slice(1);
    const hooks = project.findCalls([
      `use${capitalizedName}Query`,
      `useLazy${capitalizedName}Query`,
      `use${capitalizedName}Mutation`
    ]);
    for (const hook of hooks) {
      const triggers = /^useLazy|Mutation$/.test(hook.name) ? hook.owner.file.findOccurrences("0").filter((site) => isAliasOf(site.receiver, hook)) : [];
      for (const site of triggers) linkUsages(builder, site, endpoint);
      if (triggers.length === 0) builder.addEdge(hook.owner, endpoint);
    }
  }
}

// src/frameworks/web/react/reference-rules.ts
function isExplicitProp({ owner, receiver }) {
  const { enclosingDeclaration: component } = owner;
  if (!/^[A-Z]/.test(component.name) || receiver.expr.kind !== "name") return false;
  const renderFunction = /^(memo|forwardRef)$/.test(component.value?.name ?? "") ? component.children[0] : component;
  if (renderFunction?.kind !== "function" || renderFunction.parameters[0]?.name !== receiver.name)
    return false;
  const references = findReferences(component).filter(
    ({ parentMemberAccess }) => !parentMemberAccess?.assignedValue
  );
  return references.length > 0 && references.every(
    ({ parentCall }) => parentCall?.expr.kind === "call" && parentCall.expr.form === "element" && !parentCall.namedArgs.has("...")
  );
}
function isLocallyMappedProp({ owner, receiver }, member) {
  return receiver.name === "props" && owner.file.symbols.some(
    ({ name, definingExpression }) => name === member.name && definingExpression?.role === "return"
  );
}
var WRAPPER_NAME_PATTERN = /^(use(?!\w*Effect)|debounce|throttle|memo|once)/;
function isFunctionWrapper(wrapperCall, argument, aliasReferences) {
  const { expr, owner } = argument;
  const returnedNodes = expr.kind === "symbol" ? owner.file.symbols[expr.index].returnExpressions : [];
  const isResultCallable = aliasReferences.some((reference) => reference.parentCall) || /callback|debounce|throttle/i.test(wrapperCall.name) || returnedNodes.some((node) => node.expr.kind === "call" && /^(debounce|throttle)$/.test(node.name));
  return isResultCallable && WRAPPER_NAME_PATTERN.test(wrapperCall.name);
}
var reactReferencesPlugin = {
  name: "React references",
  language: "js",
  referenceRules: {
    shouldExcludeNameMatch: (access, member) => isExplicitProp(access) || isLocallyMappedProp(access, member),
    isHookName: (functionName) => /^use[A-Z]/.test(functionName),
    isFunctionWrapper,
    isCancellationMethod: (methodName) => methodName === "cancel"
  }
};

// src/frameworks/web/routing/screens.ts
var GUARD_NAME_PATTERN = /guard|protect|private|require|auth(?!or\b)/i;
function addScreens(builder, routes, getGlobalGuards2) {
  const resolvedRoutes = findRootRoutes(routes).flatMap(
    (root) => resolveRouteTree(root, "/", getGlobalGuards2?.(root), [])
  );
  const renderedRoutes = resolvedRoutes.filter(({ route }) => route.components.length > 0);
  const layouts = groupBy(
    renderedRoutes.filter(({ route }) => route.children.length > 0),
    getPageComponent
  );
  for (const routeGroup of layouts.values()) {
    const path = getCommonPath(routeGroup);
    const isLayout = routeGroup.length > 1 || routeGroup[0].isLayout;
    addScreen(builder, isLayout ? `${path} (layout)` : path, routeGroup);
  }
  for (const page of renderedRoutes)
    if (page.route.children.length === 0) addScreen(builder, page.path, [page]);
}
function flattenRoutes(routes) {
  const allRoutes = new Set(routes);
  for (const { children } of allRoutes) for (const child of children) allRoutes.add(child);
  return [...allRoutes];
}
function getPageComponent({ route }) {
  return route.components.at(-1);
}
function addScreen(builder, path, routeGroup) {
  const [firstRoute] = routeGroup;
  const { site, title } = firstRoute.route;
  builder.addEntry({
    kind: "ui",
    trigger: `page ${path}`,
    title: routeGroup.length === 1 ? title : void 0,
    handler: void 0,
    location: getPageComponent(firstRoute),
    callees: routeGroup.map(({ route, guards }) => [
      route.callees,
      route.components.filter(isStandaloneComponent),
      routeGroup.length === 1 ? guards : []
    ]),
    site: site.callee,
    isScreen: true
  });
}
function isStandaloneComponent({ definingExpression }) {
  return !definingExpression;
}
function findRootRoutes(routes) {
  const childRoutes = new Set(routes.flatMap(({ children }) => children));
  return routes.filter((route) => {
    if (childRoutes.has(route)) return false;
    const isParentRoute = ({ components }) => components.some((component) => route.site.owner.isWithin(component));
    const parent = routes.find(
      (candidate) => candidate.site.owner !== route.site.owner && isParentRoute(candidate)
    );
    parent?.children.push(
      parent.path.endsWith("*") ? { ...route, path: route.path.replace(/^\//, "") } : route
    );
    return !parent;
  });
}
function resolveRouteTree(route, basePath, inheritedGuards, ancestors) {
  if (ancestors.includes(route) || /^\w+:\/\//.test(route.path)) return [];
  const ownPath = route.path.replace(/^\{\w*\}\/?/, "");
  const path = ownPath.startsWith("/") ? ownPath : joinPaths(basePath, ownPath) || "/";
  const guards = [inheritedGuards, route.guards];
  const childGuards = [guards, route.components.filter(isGuard)];
  const descendants = route.children.flatMap(
    (child) => resolveRouteTree(child, path.replace(/\/?\*$/, "") || "/", childGuards, [...ancestors, route])
  );
  return [
    {
      route,
      path,
      guards,
      isLayout: ownPath === "" || descendants.some((candidate) => candidate.path === path)
    },
    ...descendants
  ];
}
function isGuard(component) {
  if (component.kind !== "function") return false;
  return GUARD_NAME_PATTERN.test(component.name) || component.findCalls().some(({ name }) => /^(Navigate|Redirect)$/.test(name));
}
function getCommonPath(routeGroup) {
  const paths = deduplicate(routeGroup.map(({ path }) => path));
  return paths.length > 1 ? "/*" : paths[0];
}

// src/frameworks/web/react/tanstack-router.ts
var ROUTER_MODULE = "@tanstack/react-router";
var FILE_ROUTE_FACTORIES = ["createFileRoute", "createLazyFileRoute"];
var ROOT_ROUTE_FACTORIES = ["createRootRoute", "createRootRouteWithContext"];
var GUARD_OPTION_PATTERN = /^(beforeLoad|loader|validateSearch|context|errorComponent)$/;
var tanstackRouterPlugin = {
  name: "TanStack Router",
  language: "js",
  enabledByImports: [ROUTER_MODULE],
  collectEntries(project, builder) {
    const definitions = project.findCalls(
      [...FILE_ROUTE_FACTORIES, ...ROOT_ROUTE_FACTORIES, "createRoute"],
      project.findImporters(ROUTER_MODULE)
    ).map((call) => ({
      call: call.parentCall ?? call,
      id: ROOT_ROUTE_FACTORIES.includes(call.name) ? "" : FILE_ROUTE_FACTORIES.includes(call.name) ? call.getArgument(0)?.evaluateString() : void 0
    }));
    const parents = new Map(
      definitions.map((definition) => [definition, findParentRoute(project, definition, definitions)])
    );
    const routes = new Map(
      definitions.map((definition) => [definition, parseRoute(project, definition, parents.get(definition))])
    );
    for (const [definition, parent] of parents)
      if (parent) routes.get(parent).children.push(routes.get(definition));
    addScreens(builder, [...routes.values()]);
  }
};
function findParentRoute(project, { call, id }, definitions) {
  if (id === void 0) {
    const parentReferences = call.getArgument(0)?.evaluateField("getParentRoute")?.findFunctions().flatMap(({ returnExpressions }) => returnExpressions);
    const parentExprs = parentReferences?.flatMap((node) => node.findDefinitions()).map(({ expr }) => expr);
    return definitions.find((candidate) => parentExprs?.includes(candidate.call.expr));
  }
  const getPackageDirectory = ({ owner }) => project.program.packages.getPackage(owner.file.path).directory;
  return definitions.filter(
    (candidate) => candidate.id !== void 0 && id.startsWith(`${candidate.id}/`) && getPackageDirectory(candidate.call) === getPackageDirectory(call)
  ).toSorted((a, b) => b.id.length - a.id.length)[0];
}
function parseRoute(project, { call, id }, parent) {
  const options = call.getArgument(0)?.evaluateFields() ?? /* @__PURE__ */ new Map();
  const relativePath = id?.slice(parent?.id?.length ?? 0) ?? options.get("path")?.evaluateString() ?? "";
  const component = options.get("component");
  const selectOptions = (isGuard2) => [...options].flatMap(
    ([name, node]) => name !== "getParentRoute" && GUARD_OPTION_PATTERN.test(name) === isGuard2 ? node : []
  );
  return {
    // Pathless layouts and route groups are not part of the URL.
    path: relativePath.split("/").filter((segment) => segment && !/^_|^\(.*\)$/.test(segment)).map((segment) => segment.replace(/_$/, "").replace(/^\$$/, "*").replace("$", ":")).join("/"),
    site: call,
    components: component ? resolveComponents(project, component) : [],
    callees: selectOptions(false),
    guards: selectOptions(true),
    children: []
  };
}

// src/frameworks/web/react/zustand.ts
var zustandPlugin = {
  name: "Zustand",
  language: "js",
  enabledByImports: ["zustand"],
  collectEntries(project, builder) {
    const creationCalls = project.findCalls(["create", "createStore"], project.findImporters("zustand"));
    for (const { owner: store } of creationCalls.filter(
      ({ callee, role }) => role === "value" && callee.hasExternalOrigin("zustand")
    )) {
      const fields = store.children.flatMap(({ returnExpressions }) => returnExpressions).flatMap((state) => collectActions(state));
      for (const [name, action, group] of fields) {
        for (const site of project.findReferences(name)) {
          const usage = site.receiver && (group ? findGroupedActionUsage(group, site, store) : findActionUsage(site, store));
          if (usage) linkUsages(builder, usage, action);
          if (usage && usage !== site) builder.addRegistrationSite(site);
        }
      }
    }
  }
};
function collectActions(state, group) {
  return [...state.evaluateFields()].flatMap(([name, field]) => {
    if (field.expr.kind === "symbol") return [[name, field, group]];
    return field.expr.kind === "object" && !group ? collectActions(field, name) : [];
  });
}
function findGroupedActionUsage(group, site, store) {
  const isGroupAccess = (node) => node.name === group && !!node.receiver && !!findActionUsage(node, store);
  const isGroup = (node, depth) => isGroupAccess(node) || node.expr.kind === "call" && node.getArgument(0)?.findFunctions()[0]?.returnExpressions.some(isGroupAccess) === true || depth < MAX_FORWARDING_DEPTH && findDirectDefinitions(node).some((source) => isGroup(source, depth + 1));
  return isGroup(site.receiver, 0) ? site : void 0;
}
function findActionUsage(site, store) {
  const isStoreAccessCall = (call) => call?.expr.kind === "call" && (call.name === "getState" ? call.receiver : call.callee)?.findDeclarations().includes(store) === true;
  const selectorCall = site.role === "return" && !site.parent ? site.owner.definingExpression?.parent : void 0;
  if (isStoreAccessCall(selectorCall)) return selectorCall;
  const isInsideStore = site.owner.isWithin(store) && site.receiver.name === "get";
  return isInsideStore || site.receiver.findDefinitions().some(isStoreAccessCall) ? site : void 0;
}

// src/frameworks/web/routing/html-pages.ts
import { posix as posix28 } from "node:path";
var SERVER_TEMPLATE_PATH_PATTERN = /(^|\/)(templates|views|jinja2)\//;
var IGNORED_DIRECTORY_PATTERN = /(^|\/)(docs?|documentation|coverage|dist|build|vendor|libs?|plugins)\//;
var htmlPagesPlugin = {
  name: "HTML pages",
  language: "js",
  collectEntries(project, builder) {
    const isPage = (path) => HTML_FILE_PATTERN.test(path) && !SERVER_TEMPLATE_PATH_PATTERN.test(path) && !IGNORED_DIRECTORY_PATTERN.test(path);
    const files = deduplicate(
      ["script", "stylesheet"].flatMap((keyword) => project.program.findCandidateFiles([keyword], isPage))
    );
    for (const page of files.filter(
      (file) => ["html", "body", "script"].some((tag) => file.findOccurrences(tag).length > 0)
    )) {
      addPage(project, builder, page);
    }
  },
  collectSymbolEdges(symbol, builder) {
    const { file, name } = symbol;
    if (!symbol.isTopLevel || !name || file.semantics.isData) return;
    const { imports, exports } = file.facts;
    if (imports.length > 0 || exports.length > 0) return;
    builder.addAlias(symbol, { name, languages: ["template", "js"], precedingNames: ["", "window"] });
    if (!file.isCode && SERVER_TEMPLATE_PATH_PATTERN.test(file.path)) builder.addEdge(file.module, symbol);
  }
};
function addPage(project, builder, page) {
  const elements = findElements(page.module);
  const scriptPaths = elements.flatMap(
    (element) => element.name === "script" && element.getArgument("src")?.evaluateString() || []
  );
  const scripts = scriptPaths.flatMap(
    (scriptPath) => project.program.getFile(posix28.join(posix28.dirname(page.path), scriptPath)) ?? []
  );
  const plainScripts = scripts.filter(
    ({ facts }) => !facts.imports.some(({ from }) => /^(react-dom|vue$|@angular)/.test(from))
  );
  const callees = [page, ...plainScripts].map(({ module }) => module);
  builder.addEntry({
    kind: "ui",
    trigger: `page ${page.path}`,
    handler: page.module,
    callees,
    isFallback: true
  });
  const sites = elements.flatMap((element) => [...element.namedArgs.values()]);
  const controls = sites.flatMap((site) => {
    const event = getHandledEvent(site);
    return event ? site.findFunctions().map((handler) => createControl(site, event, handler)) : [];
  });
  addControls(builder, controls);
}

// src/frameworks/web/routing/roots.ts
var AUTO_IMPORTED_BOOTSTRAP_PATTERN = /^create(SSR)?App$/;
var EFFECT_HOOK_PATTERN = /^use(Layout)?Effect$/;
var BOOTSTRAP_FUNCTIONS = [
  ["react-dom", "createRoot", "hydrateRoot", "render", "hydrate"],
  ["react-native", "registerComponent"],
  ["preact", "render"],
  ["vue", "createApp", "createSSRApp", "Vue"],
  ["@angular/platform-browser", "bootstrapApplication", "bootstrapModule"],
  ["@angular/platform-browser-dynamic", "bootstrapModule"]
];
var rootComponentsPlugin = {
  name: "root components",
  language: "js",
  enabledByImports: BOOTSTRAP_FUNCTIONS.map(([module]) => module),
  collectEntries(project, builder) {
    for (const bootstrapCall of BOOTSTRAP_FUNCTIONS.flatMap(
      ([module, ...names]) => findBootstrapCalls(project, module, names)
    )) {
      const { owner } = bootstrapCall;
      const { module, path } = owner.file;
      const trigger = `open ${project.program.packages.getPackage(path).name.replace(/^\.$/, "the application")}`;
      builder.addEntry({
        kind: "ui",
        trigger,
        identity: "root",
        handler: module,
        callees: owner.enclosingDeclaration,
        isFallback: true
      });
      addComponents(builder, trigger, findRootComponents(project, bootstrapCall));
    }
  }
};
function addComponents(builder, triggerPrefix, components) {
  for (const component of components) {
    const callees = component === components.at(-1) ? [component] : findMountCallbacks(component);
    const trigger = `${triggerPrefix} (${getComponentName(component)})`;
    if (callees.length > 0)
      builder.addEntry({
        kind: "ui",
        trigger,
        handler: void 0,
        location: component,
        callees
      });
  }
}
function findRootComponents(project, bootstrapCall) {
  const root = bootstrapCall.getArgument(0);
  const rootNodes = root?.evaluateField("render")?.findFunctions().flatMap(({ returnExpressions }) => returnExpressions) ?? (root ? [root] : []);
  const routes = bootstrapCall.findNodes("call").filter(({ name }) => name.endsWith("Route"));
  const routedComponents = new Set(routes.flatMap((route) => resolveComponents(project, route)));
  return deduplicate(rootNodes.flatMap((node) => resolveComponents(project, node))).filter(
    (component) => component.kind !== "variable" && !routedComponents.has(component)
  );
}
function findMountCallbacks(provider) {
  return [
    ...provider.findCalls().flatMap((call) => EFFECT_HOOK_PATTERN.test(call.name) && call.getArgument(0) || []),
    ...provider.getChildrenByName("componentDidMount")
  ];
}
function findBootstrapCalls(project, module, names) {
  const files = names.flatMap((name) => project.findCandidateFiles(module, name));
  return project.findCalls(names, [...new Set(files)]).filter(
    ({ callee, args }) => args.length > 0 && (callee.hasExternalOrigin(module) || callee.hasExternalOrigin(AUTO_IMPORTED_BOOTSTRAP_PATTERN))
  );
}

// src/frameworks/web/react/route-config.ts
var guardRouteCycle2 = createCycleGuard();
var ROUTE_CONFIG_MODULE = "@react-router/dev/routes";
var GUARD_EXPORT_PATTERN = /^(client)?(loader|middleware)$/i;
function findConfigRoutes(project) {
  const tables = project.findImporters(ROUTE_CONFIG_MODULE).flatMap((file) => project.resolveExport(file, "default"));
  return tables.flatMap(({ value }) => parseRouteList(project, value));
}
function parseRouteList(project, list) {
  if (!list) return [];
  return guardRouteCycle2(list, [], () => {
    return list.evaluateItems().flatMap((call) => {
      if (!/^(route|index|layout|prefix)$/.test(call.name)) return [];
      const hasPath = call.name === "route" || call.name === "prefix";
      const modulePath = call.name === "prefix" ? void 0 : call.getArgument(hasPath ? 1 : 0)?.evaluateString();
      const file = modulePath ? project.resolveImport(`./${modulePath}`, call.owner.file) : void 0;
      const findExports = (predicate) => file?.facts.exports.flatMap(
        ({ name }) => predicate(name) ? project.resolveExport(file, name) : []
      ) ?? [];
      return [
        {
          path: (hasPath ? call.getArgument(0)?.evaluateString() ?? "" : "").replace(/^\//, ""),
          site: call,
          components: findExports((name) => name === "default"),
          callees: findExports((name) => !GUARD_EXPORT_PATTERN.test(name)),
          guards: findExports((name) => GUARD_EXPORT_PATTERN.test(name)),
          children: parseRouteList(project, call.args.at(-1))
        }
      ];
    });
  });
}

// src/frameworks/web/react/router.ts
var COMPONENT_PROPS = ["element", "component", "Component", "render", "lazy"];
var GUARD_PROPS = ["loader", "errorElement", "onEnter"];
function findElementRoutes(project, files) {
  const rootElements = files.flatMap(({ module }) => findElements(module)).filter((node) => isRoute(node) && !findParentRoute2(node));
  return rootElements.flatMap((element) => parseRouteElement(project, element));
}
function isRoute(node) {
  return isElement(node) && node.name.endsWith("Route") && (node.name === "Route" || !!node.getArgument("path"));
}
function findParentRoute2({ parent }) {
  return !parent || isRoute(parent) ? parent : findParentRoute2(parent);
}
function parseRouteElement(project, element) {
  const childElements = element.findNodes("call").filter((node) => isRoute(node) && findParentRoute2(node)?.expr === element.expr);
  const content = element.args.filter((child) => !child.findNodes("call").some(isRoute));
  const renderedNodes = [...COMPONENT_PROPS.flatMap((name) => element.getArgument(name) ?? []), ...content];
  const pathProp = element.getArgument("path");
  if (pathProp ? pathProp.evaluateStrings().length === 0 && pathProp.expr.kind !== "list" : element.getArgument("..."))
    return [];
  return (pathProp?.evaluateItems() ?? [void 0]).map((path) => ({
    path: path?.evaluateString() ?? "",
    site: element,
    components: renderedNodes.flatMap((node) => resolveComponents(project, node)),
    callees: [renderedNodes, element.getArgument("action")],
    guards: [element.callee, GUARD_PROPS.map((name) => element.getArgument(name))],
    children: childElements.flatMap((child) => parseRouteElement(project, child))
  }));
}

// src/frameworks/web/routing/route-tables.ts
import { posix as posix29 } from "node:path";
var COMPONENT_KEYS = ["component", "Component", "element", "lazy", "loadComponent", "components"];
var CHILD_ROUTE_KEYS = ["children", "routes", "loadChildren"];
var GUARD_KEY_PATTERN = /^(loader|middleware|beforeEnter|can[A-Z]\w+|resolve|providers|errorElement|ErrorBoundary|meta|data)$/;
var GUARD_METHOD_PATTERN = /^(can[A-Z]\w+|resolve)$/;
function findTableRoutes(project) {
  const files = deduplicate(
    [...COMPONENT_KEYS, "loadChildren"].flatMap((key) => project.findCandidateFiles("path", key))
  );
  const routes = /* @__PURE__ */ new Map();
  const getOrCreateRoute = (record) => {
    if (routes.has(record.expr)) return routes.get(record.expr);
    const route = parseRouteRecord(project, record);
    routes.set(record.expr, route);
    route.children.push(
      ...findChildRecords(project, record).filter(({ expr }) => expr.kind === "object").map(getOrCreateRoute)
    );
    return route;
  };
  findObjectLiterals(files.flatMap(({ symbols }) => symbols)).filter(isRouteRecord).forEach(getOrCreateRoute);
  return [...routes.values()];
}
function isRouteRecord(object) {
  const [hasComponent, hasChildren] = [
    hasField(object, ...COMPONENT_KEYS),
    hasField(object, ...CHILD_ROUTE_KEYS)
  ];
  return hasField(object, "path") ? (hasComponent || hasChildren) && object.evaluateField("path").evaluateStrings().length > 0 : hasComponent && hasChildren;
}
function parseRouteRecord(project, record) {
  const fields = [...record.evaluateFields()].filter(([name]) => name !== "children" && name !== "routes");
  const componentNodes = fields.flatMap(
    ([name, node]) => name === "components" ? [...node.evaluateFields().values()] : COMPONENT_KEYS.includes(name) ? node : []
  );
  const title = (record.evaluateField("meta")?.evaluateField("title") ?? record.evaluateField("title"))?.evaluateString();
  return {
    path: record.evaluateField("path")?.evaluateString() ?? "",
    site: record,
    components: componentNodes.flatMap(
      (node) => node.expr.kind === "string" ? resolveUmiPage(project, node) : resolveComponents(project, node)
    ),
    callees: fields.map(([name, node]) => GUARD_KEY_PATTERN.test(name) ? [] : includeOwnerField(node)),
    guards: fields.map(
      ([name, node]) => GUARD_KEY_PATTERN.test(name) ? resolveGuards(node) : name === "loadChildren" ? node : []
    ),
    title: title && createPlainLabel(title)?.text,
    children: []
  };
}
function resolveUmiPage(project, node) {
  const { file } = node.owner;
  const { directory } = project.program.packages.getPackage(file.path);
  const path = posix29.join(directory, "src/pages", node.evaluateString().replace(/^@/, ".."));
  const page = project.resolveImport(`./${posix29.relative(posix29.dirname(file.path), path)}`, file);
  return page ? project.resolveExport(page, "default") : [];
}
function resolveGuards(node) {
  const members = node.findReferencedSymbols().flatMap((symbol) => symbol.isClass ? findAllMembers(symbol) : []);
  return [includeOwnerField(node), members.filter(({ name }) => GUARD_METHOD_PATTERN.test(name))];
}
function findChildRecords(project, record) {
  const loader = record.evaluateField("loadChildren");
  const inlineRecords = (record.evaluateField("children") ?? record.evaluateField("routes"))?.evaluateItems() ?? [];
  const lazyRecords = loader ? resolveComponents(project, loader).flatMap((symbol) => findRouteRecords(symbol, 0)) : [];
  return [...inlineRecords, ...lazyRecords].flatMap((item) => item.findDefinitions());
}
function findRouteRecords(symbol, depth) {
  if (!symbol.isClass) return symbol.value?.evaluateItems() ?? [];
  const imports = symbol.findDecorator("NgModule")?.getArgument(0)?.evaluateField("imports")?.evaluateItems() ?? [];
  return imports.flatMap((item) => {
    const forChildCall = item.findDefinitions().find(({ name }) => name === "forChild");
    if (forChildCall) return forChildCall.getArgument(0)?.evaluateItems() ?? [];
    return depth < 1 ? item.findClasses().flatMap((module) => findRouteRecords(module, depth + 1)) : [];
  });
}

// src/frameworks/web/routing/unrouted-views.ts
var VIEW_FILE_PATTERN = /(?:^|\/)(?:views|pages)\/((?!(?:.*\/)?components\/).*?)(?:\/index)?\.(?:vue|[jt]sx)$/;
var FILE_ROUTING_DEPENDENCY_PATTERN = /"(nuxt|next)"\s*:/;
function addUnroutedViews(project, builder, routedComponents) {
  const isView = (path) => VIEW_FILE_PATTERN.test(path) && !FILE_ROUTING_DEPENDENCY_PATTERN.test(project.program.packages.getPackage(path).manifestText);
  const routedFiles = new Set([...routedComponents].map(({ file }) => file));
  for (const file of project.findLanguageFiles(isView)) {
    const [view] = routedFiles.has(file) || findImporters(file).length > 0 ? [] : project.resolveExport(file, "default");
    const trigger = `page ${VIEW_FILE_PATTERN.exec(file.path)[1]}`;
    if (view) builder.addEntry({ kind: "ui", trigger, handler: view, isScreen: true });
  }
}

// src/frameworks/web/routing/routers.ts
var REACT_ROUTER_MODULES = [
  "react-router",
  "react-router-dom",
  "react-router-native",
  "@reach/router",
  "wouter"
];
var clientRoutersPlugin = {
  name: "client-side routers",
  language: "js",
  enabledByImports: [
    ...REACT_ROUTER_MODULES,
    ROUTE_CONFIG_MODULE,
    "umi",
    "@umijs/max",
    "vue",
    "vue-router",
    "@angular/router"
  ],
  collectEntries(project, builder) {
    const declaredRoutes = [
      ...findElementRoutes(project, project.findImporters(...REACT_ROUTER_MODULES)),
      ...findConfigRoutes(project),
      ...findTableRoutes(project)
    ];
    const routes = flattenRoutes(declaredRoutes);
    addScreens(builder, routes, createNavigationGuardFinder(project));
    const routedComponents = new Set(routes.flatMap(({ components }) => components));
    addUnroutedViews(project, builder, routedComponents);
    for (const { site } of routes.filter(({ components }) => components.length > 0)) {
      const loaders = site.evaluateField("component")?.findFunctions().filter(({ definingExpression }) => definingExpression) ?? [];
      for (const importNode of loaders.flatMap(({ returnExpressions }) => returnExpressions).flatMap((node) => node.findNodes("import")))
        builder.addRegistrationSite(importNode);
    }
    for (const { assignedValue } of project.findReferences("component")) {
      if (assignedValue?.findDeclarations().some((symbol) => routedComponents.has(symbol)))
        builder.addRegistrationSite(assignedValue);
    }
  }
};
function createNavigationGuardFinder(project) {
  if (!project.isModuleImported("vue-router")) return () => void 0;
  const getPackageDirectory = ({ file }) => project.program.packages.getPackage(file.path).directory;
  const guards = project.findCalls(["beforeEach", "beforeResolve", "afterEach"]).filter(({ receiver }) => receiver);
  return ({ site }) => guards.filter(({ owner }) => getPackageDirectory(owner) === getPackageDirectory(site.owner)).map(({ args }) => args);
}

// src/frameworks/web/vue/globals.ts
import { posix as posix30 } from "node:path";

// src/frameworks/web/vue/options.ts
var COMPONENT_FACTORY_PATTERN = /^(defineComponent|defineNuxtComponent|extend)$/;
function findComponentDefinition({ module }) {
  return module.getChildrenByName("default")[0] ?? module.roots.find(({ boundLocalName }) => boundLocalName === "default")?.findDeclarations()[0];
}
var getComponentOptions = memoize((file) => {
  const definition = findComponentDefinition(file);
  const value = definition?.value ?? definition?.findDecorator("Component", "Options")?.getArgument(0);
  return value ? resolveOptionsWithMixins(value, 0) : [];
}, []);
function resolveOptionsWithMixins(node, depth) {
  const base = node.findDeclarations().find(({ kind }) => kind === "module");
  if (base) return getComponentOptions(base.file);
  return node.findDefinitions().flatMap((definition) => {
    const object = COMPONENT_FACTORY_PATTERN.test(definition.name) ? definition.getArgument(0) : definition;
    if (object?.expr.kind !== "object" || depth > MAX_MIXIN_DEPTH) return [];
    const mixins = [
      object.evaluateField("extends") ?? [],
      object.evaluateField("mixins")?.evaluateItems() ?? []
    ].flat();
    return [...mixins.flatMap((mixin) => resolveOptionsWithMixins(mixin, depth + 1)), object];
  });
}
function getClassComponentMembers(file) {
  const definition = findComponentDefinition(file);
  return definition?.isClass ? findAllMembers(definition) : [];
}
function getOptionMembers(options) {
  const setupResults = options.evaluateField("setup")?.findFunctions().flatMap(({ returnExpressions }) => returnExpressions) ?? [];
  const tables = ["filters", "computed", "methods"].flatMap((name) => options.evaluateField(name) ?? []);
  return [...tables, ...setupResults].flatMap((table) => [...table.evaluateFields()]);
}
function findMapHelpers(options) {
  return ["computed", "methods"].flatMap((name) => options.evaluateField(name)?.findNodes("call") ?? []).filter(({ name }) => /^map[A-Z]/.test(name));
}
function getMappedNames(helperCall) {
  const mappingArgument = helperCall.args.at(-1);
  if (!mappingArgument) return [];
  if (mappingArgument.expr.kind === "object")
    return [...mappingArgument.evaluateFields()].map(([name, value]) => [
      name,
      value.evaluateString() ?? name
    ]);
  return mappingArgument.evaluateItems().flatMap((item) => item.evaluateStrings().map((name) => [name, name]));
}

// src/frameworks/web/vue/globals.ts
var guardMemberCycle = createCycleGuard();
var INSTANCE_RECEIVER_NAMES = ["", "proxy", "that", "_this", "self", "vm"];
var APP_RECEIVER_PATTERN = /^_?(vue|app)/i;
function addGlobals(project, builder) {
  const findRegistrations = (methodName) => {
    const files = deduplicate(
      ["Vue", "app", "vueApp"].flatMap((receiver) => project.findCandidateFiles(receiver, methodName))
    );
    return project.findCalls(methodName, files).filter(({ receiver }) => APP_RECEIVER_PATTERN.test(receiver?.name ?? ""));
  };
  for (const call of findRegistrations("component").flatMap((site) => site.expandBindings())) {
    for (const component of call.args.slice(1).flatMap((node) => resolveComponents(project, node))) {
      addTagAliases(builder, component, call.getArgument(0).evaluateString() ?? getComponentName(component));
    }
  }
  for (const call of findRegistrations("directive"))
    addRegisteredAliases(project, builder, call, (name) => [`v-${name}`, `v-${toKebabCase(name)}`]);
  for (const call of findRegistrations("filter"))
    addRegisteredAliases(project, builder, call, (name) => [name]);
  for (const { args } of findRegistrations("mixin")) {
    for (const [name, node] of args.flatMap(getOptionMembers)) addMemberAliases(project, builder, node, name);
  }
  for (const site of project.findReferences(
    ["prototype", "globalProperties"],
    [...project.findCandidateFiles("Vue", "prototype"), ...project.findCandidateFiles("globalProperties")]
  )) {
    const isGlobal = site.name !== "prototype" || site.receiver?.name === "Vue";
    if (isGlobal && site.parentMemberAccess?.assignedValue)
      addMemberAliases(project, builder, site.parentMemberAccess.assignedValue, site.parentMemberAccess.name);
  }
  addAutoImportedComponents(project, builder);
}
function addTagAliases(builder, component, tag) {
  const tagNames = [tag, toPascalCase(tag), toKebabCase(tag)].filter((name) => !isNativeTag(name));
  for (const name of deduplicate(tagNames)) builder.addAlias(component, { name, precedingNames: [""] });
}
function addMemberAliases(project, builder, node, name, receiverNames = INSTANCE_RECEIVER_NAMES) {
  guardMemberCycle(node, void 0, () => {
    const fields = [...node.evaluateFields()];
    const exports = getNamespaceExports(project, node);
    for (const [key, field] of fields)
      if (key !== name) addMemberAliases(project, builder, field, key, [name]);
    for (const [key, symbol] of exports) builder.addAlias(symbol, { name: key, precedingNames: [name] });
    if (fields.length + exports.length > 0) return;
    for (const symbol of node.findReferencedSymbols())
      builder.addAlias(symbol, { name, precedingNames: receiverNames });
  });
}
function addRegisteredAliases(project, builder, site, getAliases) {
  for (const call of site.expandBindings()) {
    const [name, value] = [call.getArgument(0)?.evaluateString(), call.getArgument(1)];
    if (!value) continue;
    const namedSymbols = name ? value.findReferencedSymbols().map((symbol) => [name, symbol]) : value.findNodes("name").flatMap((module) => getNamespaceExports(project, module));
    for (const [key, symbol] of namedSymbols) {
      for (const alias of deduplicate(getAliases(key)))
        builder.addAlias(symbol, { name: alias, precedingNames: [""] });
    }
  }
}
function addAutoImportedComponents(project, builder) {
  for (const file of project.findLanguageFiles((path) => /(^|\/)components\/.*\.vue$/.test(path))) {
    if (findImporters(file).some(({ path }) => !path.endsWith(".d.ts")) && !project.program.packages.getPackage(file.path).manifestText.includes('"nuxt"'))
      continue;
    const stem = toPascalCase(getComponentName(file.module).replace(/\.(client|server|global)$/, ""));
    const directories = posix30.dirname(file.path).replace(/.*?components\/?/, "").split("/").map(toPascalCase);
    const prefix = directories.filter((_, index) => !stem.startsWith(directories.slice(index).join(""))).join("");
    const declaredName = getComponentOptions(file).at(-1)?.evaluateField("name")?.evaluateString();
    for (const tag of deduplicate([
      stem,
      prefix + stem,
      `Lazy${prefix}${stem}`,
      toPascalCase(declaredName ?? stem)
    ]))
      addTagAliases(builder, file.module, tag);
  }
}

// src/frameworks/web/vue/nuxt.ts
import { posix as posix31 } from "node:path";
var CONFIG_FILE_PATTERN2 = /(^|\/)nuxt\.config\.\w+$/;
var FILE_SUFFIX_PATTERN = /(\.global)?\.\w+$/;
var ENDPOINT_FILE_PATTERN = new RegExp(
  `^((?:api|routes)/.*?)(?:\\.${createHttpMethodGroup({ omit: ["head", "options"] })})?\\.[jt]s$`
);
function addNuxtEntries(project, builder) {
  for (const configPath of project.program.snapshot.files.filter((path) => CONFIG_FILE_PATTERN2.test(path))) {
    const rootDirectory = getDirectoryPrefix(configPath);
    const getRelativePath = (path) => path.startsWith(rootDirectory) ? path.slice(rootDirectory.length).replace(/^(app|src)\//, "") : "";
    const listDirectory = (name) => project.findLanguageFiles((path) => getRelativePath(path).startsWith(name)).map((file) => [getRelativePath(file.path).slice(name.length), file]);
    const getExports = (file) => file.facts.exports.flatMap(({ name }) => project.resolveExport(file, name));
    addPages(builder, listDirectory, getExports);
    addServerRoutes(builder, listDirectory, getExports, configPath);
    for (const [name, { module }] of listDirectory("layouts/")) {
      builder.addEntry({
        kind: "ui",
        trigger: `page /* (layout ${name.replace(FILE_SUFFIX_PATTERN, "")})`,
        handler: module,
        isScreen: true
      });
    }
    const startupFiles = [
      ...listDirectory("app.vue"),
      ...listDirectory("error.vue"),
      ...listDirectory("plugins/"),
      ...listDirectory("nuxt.config.")
    ].map(([, file]) => file);
    builder.addEntry({
      kind: "ui",
      trigger: "open the application",
      handler: startupFiles[0]?.module,
      callees: startupFiles.map((file) => [file.module, getExports(file)]),
      isFallback: true
    });
    for (const [, file] of ["composables/", "utils/", "stores/", "server/utils/"].flatMap(listDirectory)) {
      for (const symbol of getExports(file)) {
        const name = symbol.name === "default" ? toCamelCase(posix31.parse(file.path).name) : symbol.name;
        builder.addAlias(symbol, { name, precedingNames: [""] });
      }
    }
  }
}
function addPages(builder, listDirectory, getExports) {
  const pages = listDirectory("pages/").filter(([name]) => name.endsWith(".vue"));
  const middleware = listDirectory("middleware/");
  const globalMiddleware = listDirectory("nuxt.config.").flatMap(
    ([, file]) => getExports(file)[0]?.value?.evaluateField("router")?.evaluateField("middleware")?.evaluateItems() ?? []
  );
  for (const [name, file] of pages) {
    const stem = name.replace(FILE_SUFFIX_PATTERN, "");
    const parents = pages.filter(
      ([candidatePath]) => name === candidatePath || name.startsWith(`${candidatePath.replace(FILE_SUFFIX_PATTERN, "")}/`)
    );
    const pageOptions = parents.flatMap(([, page]) => [
      ...getComponentOptions(page),
      ...page.findOccurrences("definePageMeta").flatMap(({ parentCall }) => parentCall?.args ?? [])
    ]);
    const middlewareNames = [
      ...globalMiddleware,
      ...pageOptions.flatMap((options) => options.evaluateField("middleware")?.evaluateItems() ?? [])
    ].flatMap((item) => item.evaluateStrings().map(toKebabCase));
    const guards = middleware.filter(
      ([candidatePath]) => candidatePath.includes(".global.") || middlewareNames.includes(toKebabCase(candidatePath.replace(FILE_SUFFIX_PATTERN, "")))
    );
    const isLayout = pages.some(([candidatePath]) => candidatePath === `${stem}/index.vue`);
    builder.addEntry({
      kind: "ui",
      trigger: `page ${toRoutePath2(stem)}${isLayout ? " (layout)" : ""}`,
      handler: file.module,
      callees: guards.map(([, guard]) => getExports(guard)),
      isScreen: true
    });
  }
}
function addServerRoutes(builder, listDirectory, getExports, router) {
  for (const [name, file] of listDirectory("server/")) {
    const [, stem, method = "ANY"] = ENDPOINT_FILE_PATTERN.exec(name) ?? [];
    if (stem)
      builder.addRoute({
        router,
        method,
        path: toRoutePath2(stem.replace(/^routes\//, "")),
        handler: getExports(file).find((symbol) => symbol.name === "default")
      });
    else if (name.startsWith("middleware/")) builder.addMiddleware({ router, callees: getExports(file) });
  }
}
function toRoutePath2(stem) {
  const segments = stem.split("/").filter((segment) => !/^(index|\(.*\))$/.test(segment));
  const path = segments.map((segment) => segment.replace(/^_(?=\w)/, ":").replace(/^_$/, "*")).join("/");
  return `/${path.replace(/\[+(\.\.\.)?(\w+)\]+/g, (_, ellipsis, name) => `:${name}${ellipsis ? "*" : ""}`)}`;
}

// src/frameworks/web/vue/pinia.ts
var guardStoreCycle = createCycleGuard();
function addPinia(project, builder) {
  for (const store of project.findCalls("defineStore")) {
    for (const [name, member] of getStoreMembers(store)) {
      builder.addRegistrationSite(member);
      for (const site of project.findReferences(name)) {
        if (site.receiver && isStoreInstance(site.receiver, store)) linkUsages(builder, site, member);
      }
    }
  }
}
function resolvePiniaMember(hook, name) {
  const stores = hook?.findDefinitions().filter((definition) => definition.name === "defineStore") ?? [];
  return stores.flatMap((store) => getStoreMembers(store).get(name) ?? []);
}
function getStoreMembers(store) {
  const [setup] = store.getArgument(1)?.findFunctions() ?? [];
  if (setup) {
    const returnedFields = setup.returnExpressions.flatMap((object) => [...object.evaluateFields()]);
    return new Map(
      returnedFields.filter(
        ([, member]) => member.findDeclarations().some(({ kind }) => kind === "function")
      )
    );
  }
  const options = store.args.at(-1);
  return new Map(
    ["getters", "actions"].flatMap((optionName) => [
      ...options?.evaluateField(optionName)?.evaluateFields() ?? []
    ])
  );
}
function isStoreInstance(receiver, store) {
  return guardStoreCycle(receiver, false, () => {
    if (receiver.expr.kind === "this") return receiver.owner.isWithin(store.owner);
    return receiver.findDefinitions().some((definition) => {
      if (definition.name === "storeToRefs")
        return definition.args.some((argument) => isStoreInstance(argument, store));
      if (definition.expr.kind !== "call") return false;
      return definition.name === store.owner.name || isAliasOf(definition.callee, store);
    });
  });
}

// src/frameworks/web/vue/vuex.ts
import { posix as posix32 } from "node:path";
var STORE_SECTIONS = ["actions", "mutations", "getters", "state"];
var STORE_FILE_PATTERN = /(^|\/)(stores?|vuex)(\/.*|\.\w+)$/;
function addVuex(project, builder) {
  const members = [...getMembersByName(project).values()].flat();
  if (members.length === 0) return;
  for (const [methodName, section] of [
    ["dispatch", "actions"],
    ["commit", "mutations"]
  ]) {
    for (const call of project.findCalls(methodName)) {
      const type = call.getArgument(0)?.evaluateField("type") ?? call.getArgument(0);
      for (const path of type?.evaluateStrings() ?? [])
        builder.addEdge(call.owner, findStoreCallees(project, section, path, call.owner.file));
    }
  }
  for (const { section, name, callees } of members.filter(
    (member) => /^(getters|state)$/.test(member.section)
  )) {
    const readers = project.findReferences(name).filter((site) => isSectionReceiver(site.receiver, section));
    for (const site of readers) for (const callee of callees) linkUsages(builder, site, callee);
  }
  for (const file of project.findLanguageFiles((path) => path.endsWith(".vue"))) {
    for (const helperCall of getComponentOptions(file).flatMap(findMapHelpers).filter(({ name }) => /Getters|State/.test(name))) {
      builder.addEdge(
        file.module,
        getMappedNames(helperCall).map(([, storeName]) => resolveVuexMembers(project, helperCall, storeName))
      );
    }
  }
  for (const store of project.findCalls(["Store", "createStore"], project.findImporters("vuex"))) {
    for (const [name, option] of store.getArgument(0)?.evaluateFields() ?? [])
      if (name !== "plugins") builder.addRegistrationSite(option);
  }
}
function resolveVuexMembers(project, helperCall, name) {
  const namespace = helperCall.args.length > 1 ? helperCall.getArgument(0).evaluateString() : void 0;
  return findStoreCallees(
    project,
    helperCall.name.slice("map".length).toLowerCase(),
    namespace ? `${namespace}/${name}` : name,
    helperCall.owner.file
  );
}
function isSectionReceiver(receiver, section) {
  return !!receiver && (receiver.name.toLowerCase().endsWith(section) || section === "state" && receiver.receiver?.name === section);
}
function findStoreCallees(project, section, path, callerFile) {
  const [name, namespace] = path.split("/").toReversed();
  const sameNamedMembers = [
    ...getMembersByName(project).get(name) ?? [],
    ...namespace ? getMembersByName(project).get(path) ?? [] : []
  ];
  const candidates2 = sameNamedMembers.filter((member) => member.section === section);
  const namespaceMatches = candidates2.filter(
    ({ file }) => namespace ? file.path.split(/[/.]/).includes(namespace) : file === callerFile
  );
  return (namespaceMatches.length > 0 ? namespaceMatches : candidates2).flatMap(({ callees }) => callees);
}
var getMembersByName = memoize((project) => {
  const importers = project.findImporters("vuex").filter(({ path }) => !path.endsWith(".vue"));
  const isVuexUsed = project.isModuleImported("vuex") || project.findCandidateFiles("$store").length > 0;
  const files = isVuexUsed ? deduplicate([...importers, ...project.findLanguageFiles((path) => STORE_FILE_PATTERN.test(path))]) : [];
  return groupBy(files.flatMap(collectStoreMembers), ({ name }) => name);
});
function collectStoreMembers(file) {
  const stem = posix32.parse(file.path).name;
  const modules = findObjectLiterals(file.symbols).filter(
    (object) => hasField(object, ...STORE_SECTIONS) && object.parent?.name !== "defineStore"
  );
  return STORE_SECTIONS.flatMap((section) => {
    const declarations = [section, ...stem === section ? ["default"] : []].flatMap(
      (name) => file.module.getChildrenByName(name)
    );
    const sectionNodes = [
      ...modules.flatMap((module) => module.evaluateField(section) ?? []),
      ...declarations.flatMap((symbol) => symbol.value ?? symbol.returnExpressions)
    ];
    const objects = sectionNodes.flatMap(
      (node) => section === "state" ? [node, ...node.findFunctions().flatMap(({ returnExpressions }) => returnExpressions)] : node
    );
    const fields = new Map(
      objects.flatMap((object) => [...object.evaluateFields()]).map(([name, node]) => [node.expr, [name, node]])
    );
    const exportedFunctions = stem === section ? file.module.children.filter(({ kind }) => kind === "function") : [];
    return [
      ...[...fields.values()].map(([name, node]) => ({
        section,
        name,
        callees: node.role === "return" ? [node.owner] : includeOwnerField(node),
        file: node.owner.file
      })),
      ...exportedFunctions.map((symbol) => ({ section, name: symbol.name, callees: [symbol], file }))
    ];
  });
}

// src/frameworks/web/vue/components.ts
var THIS_ALIAS_PATTERN = /^_*(this|that|self|vm|me)$/;
var EAGER_CALL_PATTERN = /^(use(?!\w*(Fn|Store)$)[A-Z]|watch)/;
var LIFECYCLE_HOOK_PATTERN = /^(before[A-Z]\w+|created|mounted|updated|(de)?activated|destroyed|unmounted|render)$/;
var vuePlugin = {
  name: "Vue",
  language: "js",
  collectEntries(project, builder) {
    const files = project.findLanguageFiles((path) => path.endsWith(".vue"));
    if (files.length === 0) return;
    const getMembers = memoize((file) => collectComponentMembers(project, file));
    const controls = files.flatMap((file) => findTemplateControls(file, getMembers(file)));
    const handlers = new Set(controls.map(({ handler }) => handler));
    controls.push(...files.flatMap((file) => findPropControls(project, file, getMembers(file), handlers)));
    addControls(builder, controls);
    for (const control of controls) linkEmitters(project, builder, control, handlers);
    const handlerExprs = new Set(controls.map(({ site }) => site.expr));
    for (const file of files) {
      addRenderEdges(builder, file);
      addReactiveMethods(builder, file);
      linkMembers(builder, file, getMembers(file), handlerExprs);
      linkRefs(project, builder, file, getMembers);
      linkValidationRules2(builder, file);
    }
    for (const addExtension of [addGlobals, addVuex, addPinia, addNuxtEntries]) addExtension(project, builder);
  }
};
function collectComponentMembers(project, file) {
  const members = new Map(
    getClassComponentMembers(file).map((member) => [member.name, [member]])
  );
  for (const options of getComponentOptions(file)) {
    for (const [name, node] of getOptionMembers(options)) members.set(name, includeOwnerField(node));
    for (const helper of findMapHelpers(options)) {
      for (const [name, storeName] of getMappedNames(helper)) {
        members.set(name, [
          ...resolveVuexMembers(project, helper, storeName),
          ...resolvePiniaMember(helper.getArgument(0), storeName)
        ]);
      }
    }
  }
  return members;
}
function addRenderEdges(builder, file) {
  const { module } = file;
  const eagerSymbols = module.children.filter(
    ({ kind, value }) => kind === "statement" || value?.expr.kind === "call" && EAGER_CALL_PATTERN.test(value.name)
  );
  const hooks = getClassComponentMembers(file).filter(
    (member) => LIFECYCLE_HOOK_PATTERN.test(member.name) || member.findDecorator("Watch")
  );
  builder.addEdge(module, [findComponentDefinition(file), eagerSymbols, hooks], { isZeroCost: true });
  for (const options of getComponentOptions(file)) {
    const methods = options.evaluateField("methods");
    if (methods) builder.addRegistrationSite(methods);
    for (const [, node] of getOptionMembers(options))
      if (node.role === "return" && node.findFunctions().length > 0) builder.addRegistrationSite(node);
  }
  for (const { parentCall } of file.findOccurrences("defineExpose"))
    if (parentCall) builder.addRegistrationSite(parentCall);
}
function addReactiveMethods(builder, file) {
  for (const { parentCall, owner } of file.findOccurrences("reactive")) {
    if (!parentCall || parentCall.parent || owner.kind !== "variable") continue;
    const methods = [...parentCall.getArgument(0)?.evaluateFields().values() ?? []].filter(
      ({ expr }) => expr.kind === "symbol"
    );
    if (methods.length === 0 || !file.findOccurrences(owner.name).every(({ parentMemberAccess }) => parentMemberAccess))
      continue;
    for (const method of methods) builder.addRegistrationSite(method);
  }
}
function isInTemplate({ owner: { enclosingDeclaration } }) {
  return enclosingDeclaration.kind === "function" && !enclosingDeclaration.name;
}
function linkMembers(builder, file, members, handlerExprs) {
  const options = getComponentOptions(file);
  const files = deduplicate([file, ...options.map(({ owner }) => owner.file)]);
  const watchers = options.flatMap((definition) => [
    ...definition.evaluateField("watch")?.evaluateFields().values() ?? []
  ]);
  for (const watcher of watchers)
    builder.addEdge(
      file.module,
      members.get((watcher.evaluateField("handler") ?? watcher).evaluateString() ?? "")
    );
  for (const [name, member] of members) {
    for (const site of files.flatMap((sourceFile) => sourceFile.findOccurrences(name))) {
      const { receiver, owner } = site;
      const isMemberReference = receiver ? receiver.expr.kind === "this" || THIS_ALIAS_PATTERN.test(receiver.name) : isInTemplate(site);
      if (!isMemberReference || handlerExprs.has(site.expr)) continue;
      const isCallback = owner.file !== file && member.some((definition) => getMemberFile(definition) === file);
      builder.addEdge(isCallback ? file.module : owner, member);
    }
  }
}
function getMemberFile(member) {
  return (member instanceof ExprNode ? member.owner : member).file;
}
function resolveMemberFunctions(members) {
  return members.flatMap(
    (member) => member instanceof ExprNode ? member.findFunctions() : member.kind === "function" ? member : []
  );
}
function findTemplateControls(file, members) {
  const findMember2 = (node) => node.expr.kind === "name" ? members.get(node.name) : void 0;
  const resolveFunctions = (node) => resolveMemberFunctions(findMember2(node) ?? [node]);
  const findOwnFunctions = (node) => resolveFunctions(node).filter((callee) => callee.file === file || findMember2(node));
  const sites = findElements(file.module).flatMap((element) => [...element.namedArgs.values()]);
  return sites.flatMap((site) => {
    const event = getHandledEvent(site);
    if (!event || /^(hook|vue):/.test(event)) return [];
    return resolveFunctions(site).map((inlineHandler) => {
      const control = createControl(
        site,
        event,
        resolveDelegatedHandler(site, inlineHandler, findOwnFunctions)
      );
      return { ...control, callees: findMember2(site) ?? control.callees };
    });
  });
}
function findPropControls(project, file, members, handlers) {
  const isHandler = (symbol) => !!symbol && (handlers.has(symbol) || isHandler(symbol.parent));
  const sites = findElements(file.module).flatMap((element) => [...element.namedArgs.values()]);
  return sites.flatMap((site) => {
    if (!site.key?.startsWith(":") || site.expr.kind !== "name" || getHandledEvent(site)) return [];
    const member = members.get(site.name);
    const functions = resolveMemberFunctions(member ?? file.module.getChildrenByName(site.name));
    const prop = toCamelCase(site.key.slice(1));
    const child = functions.length > 0 ? resolveChildComponent(project, site.parent) ?? findAutoImportedComponent(project, site.parent) : void 0;
    const usages = child?.findOccurrences(prop).filter((usage) => usage.parentCall || usage.key) ?? [];
    if (usages.length === 0 || !usages.every((usage) => getHandledEvent(usage) || isHandler(usage.owner)))
      return [];
    return functions.map((handler) => {
      const control = createControl(site, site.key.slice(1), handler);
      return { ...control, callees: member ?? control.callees };
    });
  });
}
function findAutoImportedComponent(project, { name }) {
  const isComponentFile = (path) => toPascalCase(/components\/(?:.*\/)?([^/]+)\.vue$/.exec(path)?.[1] ?? "") === toPascalCase(name);
  const [file, secondMatch] = name ? project.findLanguageFiles(isComponentFile) : [];
  return secondMatch ? void 0 : file;
}
function resolveChildComponent(project, element) {
  const { callee, owner, name } = element;
  const registeredComponents = getComponentOptions(owner.file).flatMap(
    (options) => options.evaluateField("components")?.evaluateField(toPascalCase(name)) ?? []
  );
  return [callee, ...registeredComponents].flatMap((node) => resolveComponents(project, node)).find(({ kind }) => kind === "module")?.file;
}
function linkEmitters(project, builder, { site, event, callees }, handlers) {
  const child = resolveChildComponent(project, site.parent);
  for (const emitCall of child ? project.findCalls(["emit", "emits", "$emit"], [child]) : []) {
    if (toCamelCase(emitCall.getArgument(0)?.evaluateString() ?? "") !== toCamelCase(event)) continue;
    let emitter = emitCall.owner;
    while (emitter.parent && !emitter.name) emitter = emitter.parent;
    if (handlers.has(emitter)) linkCallback(builder, emitter, callees);
  }
}
function linkRefs(project, builder, file, getMembers) {
  for (const element of findElements(file.module)) {
    const refName = element.getArgument("ref")?.evaluateString();
    const child = refName && resolveChildComponent(project, element);
    if (!child) continue;
    for (const site of file.findOccurrences(refName)) {
      const memberAccess = site.parentMemberAccess?.name === "value" ? site.parentMemberAccess.parentMemberAccess : site.parentMemberAccess;
      if (memberAccess)
        builder.addEdge(
          memberAccess.owner,
          getMembers(child).get(memberAccess.name) ?? child.module.getChildrenByName(memberAccess.name)
        );
    }
  }
}
function linkValidationRules2(builder, file) {
  for (const form of file.findOccurrences("validate").length > 0 ? findElements(file.module) : []) {
    const [refName, rules] = [form.getArgument("ref")?.evaluateString(), form.getArgument(":rules")];
    if (!refName || !rules) continue;
    const dataFunctions = getComponentOptions(file).flatMap(
      (options) => options.evaluateField("data")?.findFunctions() ?? []
    );
    const ruleDefinitions = dataFunctions.flatMap(
      ({ returnExpressions }) => returnExpressions.flatMap((table) => table.evaluateField(rules.name) ?? [])
    );
    const validators = [rules, ...ruleDefinitions].flatMap((node) => node.findReferencedSymbols());
    for (const { receiver, parentCall, owner } of file.findOccurrences("validate")) {
      const formRef = receiver?.name === "value" ? receiver.receiver : receiver;
      if (parentCall && (formRef?.name === refName || formRef?.expr.kind === "subscript"))
        builder.addEdge(owner, validators);
    }
  }
}

// src/frameworks/web/vue/reference-rules.ts
function isUnrelatedComponent(userFile, componentPath) {
  const componentName = /([^/]+?)(?:\/index)?\.vue$/.exec(componentPath)?.[1];
  if (!componentName || !userFile.path.endsWith(".vue")) return false;
  const sourceText = userFile.program.snapshot.getText(userFile.path) ?? "";
  return !/<component\b|inject\(|\$parent/i.test(sourceText) && !normalizeName(sourceText).includes(normalizeName(componentName));
}
var vueReferencesPlugin = {
  name: "Vue references",
  language: "js",
  referenceRules: {
    shouldExcludeNameMatch: ({ owner, receiver }, member) => receiver.name !== "props" && member.parent.kind === "module" && isUnrelatedComponent(owner.file, member.file.path)
  }
};

// src/frameworks/web/plugins.ts
var WEB_PLUGINS = [
  reactHandlersPlugin,
  reactClassesPlugin,
  reactContextPlugin,
  reduxPlugin,
  reactReducersPlugin,
  zustandPlugin,
  tanstackQueryPlugin,
  formikPlugin,
  reactQueryAuthPlugin,
  hooksPlugin,
  tanstackRouterPlugin,
  vuePlugin,
  angularPlugin,
  clientRoutersPlugin,
  axiosInterceptorsPlugin,
  angularInterceptorsPlugin,
  domPlugin,
  htmlPagesPlugin,
  rootComponentsPlugin,
  reactReferencesPlugin,
  vueReferencesPlugin,
  angularReferencesPlugin,
  domReferencesPlugin
];

// src/frameworks/plugins.ts
var FRAMEWORK_PLUGINS = [
  ...NODE_PLUGINS,
  ...WEB_PLUGINS,
  ...PYTHON_PLUGINS,
  ...JAVA_PLUGINS
];

export {
  ExprNode,
  getJavaBuild,
  formatAccessChain,
  STRING_LITERAL_KEY,
  COMPUTED_ACCESS_KEY,
  parseSymbolId,
  createLanguageFilter,
  evaluateType,
  getLinearization,
  getExternalBases,
  isSubclass,
  findSubclasses,
  findMember,
  findAllMembers,
  findAssignedMemberNames,
  flattenCallees,
  locateDeclaration,
  resolveModule,
  resolveTopLevelName,
  resolveExport,
  hasRule,
  matchesRule,
  matchesGlobalRule,
  ATTRIBUTE_LOOKUP_LANGUAGES,
  getReferenceSemantics,
  findImporters,
  findDependencyKeyReferences,
  findDependencyReferences,
  Project,
  findSymbols,
  isInSignature,
  bindArguments,
  createCycleGuard,
  findExpandoAssignment,
  canAcceptCall,
  evaluateExpression,
  resolveReference,
  getBoundLocal,
  findReferencesToLocal,
  MAX_WRAPPER_DEPTH,
  isMember,
  findReferencesByName,
  resolveAccess,
  mayHaveExternalCallers,
  isNonEscapingClass,
  hasOnlyKnownCallers,
  isUnreferencedModelMethod,
  hasOnlyExplicitConstructions,
  isLikelyInjected,
  isPlausibleNameMatch,
  isAmbiguousNameMatch,
  findMemberUses,
  isCallbackOption,
  findReferences,
  findCallSites,
  findModuleReferences,
  MAX_FOLLOWED_CALL_DEPTH,
  findLifecycleHookUses,
  findAliasReferences,
  isValidationRule,
  isExported,
  getPayloadAspects,
  isOmittedFromResponses,
  isConfigurationMember,
  isRepresentationMethod,
  isEnumerableConstant,
  getRouterKeys,
  resolveHandlerSymbol,
  joinPaths,
  RouteTable,
  createHttpMethodGroup,
  createRequestMatcher,
  findDynamicUses,
  matchesPlaceholderPattern,
  createProgram,
  isElement,
  FRAMEWORK_PLUGINS
};
