import {
  FRAMEWORK_PLUGINS,
  createProgram,
  findAllMembers,
  findSubclasses,
  getExternalBases,
  getLinearization,
  isSubclass,
  resolveTopLevelName
} from "./chunk-6GLN5E6B.js";
import "./chunk-QED64NMY.js";
import {
  isolateFailure
} from "./chunk-FSLE4PCL.js";
import {
  memoize
} from "./chunk-3XXSWDEU.js";
import "./chunk-ZBMFQPPP.js";
import "./chunk-AOZF4UIS.js";
import {
  groupBy
} from "./chunk-YFMUW6RF.js";
import "./chunk-MMZ7CGHG.js";
import {
  GRADLE_MANIFESTS,
  JS_EXTENSION_SOURCE,
  MAVEN_MANIFEST,
  NPM_MANIFEST,
  PYTHON_PROJECT_FILES
} from "./chunk-OWT4F2YT.js";

// src/impact/test-runners/test-commands.ts
import { quote as posixQuote } from "shlex";

// src/impact/test-runners/java.ts
import { posix as posix2 } from "node:path";

// src/impact/test-runners/project-files.ts
import { posix } from "node:path";
var ProjectFiles = class {
  program;
  #isWindows;
  #textCache = /* @__PURE__ */ new Map();
  constructor(snapshot, isWindows) {
    this.program = createProgram(snapshot, FRAMEWORK_PLUGINS);
    this.#isWindows = isWindows;
  }
  /** Returns the ancestor directories of `file` that contain one of `names`, nearest first. */
  findDirectories(file, ...names) {
    const directory = posix.dirname(file);
    const matchingDirectories = names.some(
      (name) => this.program.snapshot.hasFile(posix.join(directory, name))
    ) ? [directory] : [];
    return directory === "." ? matchingDirectories : [...matchingDirectories, ...this.findDirectories(directory, ...names)];
  }
  /** Returns the text of the file `name` in `directory`, or an empty string if the file does not exist. */
  readText(directory, name) {
    const file = posix.join(directory, name);
    if (!this.#textCache.has(file)) this.#textCache.set(file, this.program.snapshot.getText(file) ?? "");
    return this.#textCache.get(file);
  }
  /**
   * Returns the command that starts a build tool. The command is the wrapper script `wrapperName`, such as
   * `mvnw`, if `directory` contains that script. Otherwise the command is `installedProgram`.
   */
  getBuildTool(directory, wrapperName, installedProgram) {
    if (!this.program.snapshot.hasFile(posix.join(directory, wrapperName))) return installedProgram;
    return this.#isWindows ? `.\\${wrapperName}` : `./${wrapperName}`;
  }
  hasImport(file, module) {
    return this.program.snapshot.getFacts(file)?.imports.some(({ from }) => from === module) ?? false;
  }
};
var formatPathArgument = (path) => /^[-@]/.test(path) ? `./${path}` : path;
var getRelativePath = (directory, file) => directory === "." ? file : file.slice(directory.length + 1);

// src/impact/test-runners/java.ts
var TEST_FILE_PATTERN = /\/(?:Test\w*|\w*(?:Tests?|TestCase|IT))\.java$/;
var TEST_ANNOTATION_PATTERN = /Test(?:Factory|Template)?$|^(?:Theory|Property|Example)$/;
var MAVEN_GOAL = "test -Dsurefire.failIfNoSpecifiedTests=false";
var hasTestAnnotation = ({ decorators }) => decorators.flatMap((decorator) => [
  decorator,
  ...decorator.callee.findDeclarations().flatMap((type) => type.decorators)
]).some(({ name }) => TEST_ANNOTATION_PATTERN.test(name));
function hasTests(type) {
  return getExternalBases(type).some(({ origin }) => /Test|Spec/.test(origin)) || getLinearization(type).some(
    (base) => base.findDecorator("Test", "Suite", "RunWith") !== void 0 || base.children.some((member) => !member.isClass && hasTestAnnotation(member))
  );
}
var hasNestedTests = ({ children }) => children.some((member) => member.isClass && member.findDecorator("Nested") !== void 0);
function findTestClasses(file, files) {
  const [type] = files.program.getFile(file)?.module.getChildrenByName(posix2.basename(file, ".java")) ?? [];
  const isConcrete = (symbol) => !symbol.hasModifier("abstract") && !symbol.hasModifier("interface");
  const candidates = !type ? [] : isConcrete(type) ? [type] : findSubclasses(type).filter(isConcrete);
  return candidates.filter(
    (symbol) => symbol.isTopLevel && (hasTests(symbol) || getLinearization(symbol).some(hasNestedTests))
  );
}
var readPom = (directory, files) => files.readText(directory, MAVEN_MANIFEST).replace(/<!--[^]*?-->/g, "");
function findReactorDirectory(pomDirectories, files) {
  const includesModule = (directory) => {
    const visitedDirectories = /* @__PURE__ */ new Set([directory]);
    for (const aggregator of visitedDirectories) {
      const pom = readPom(aggregator, files).replace(/<profiles>[^]*?<\/profiles>/g, "");
      for (const [, path] of pom.matchAll(/<module>\s*([^<]+?)(?:\/(?:pom\.xml)?)?\s*<\/module>/g))
        visitedDirectories.add(posix2.join(aggregator, path));
    }
    return visitedDirectories.has(pomDirectories[0]);
  };
  return pomDirectories.findLast(includesModule);
}
function createMavenRun(name, pomDirectories, files) {
  const directory = findReactorDirectory(pomDirectories, files);
  const poms = pomDirectories.map((path) => readPom(path, files).replace(/<profiles>[^]*?<\/profiles>/g, ""));
  const surefireSkipValue = poms.map((pom) => /maven-surefire-plugin(?:(?!<\/plugin>)[^])*?<skip(?:Tests)?>\s*(\w+)/.exec(pom)?.[1]).find((value) => value !== void 0);
  if (surefireSkipValue === "true") return [];
  const options = poms.flatMap((pom) => [...pom.matchAll(/<(skipTests|maven\.test\.skip)>\s*true\b/g)]).map(([, property]) => `-D${property}=false`);
  return [
    {
      directory,
      program: `${files.getBuildTool(directory, "mvnw", "mvn")} ${MAVEN_GOAL}`,
      options: [...new Set(options)],
      listPrefix: "-Dtest=",
      args: [name]
    }
  ];
}
function createGradleRun(file, name, files) {
  const [module] = files.findDirectories(file, ...GRADLE_MANIFESTS);
  if (!module) return [];
  const [directory = module] = files.findDirectories(file, "settings.gradle", "settings.gradle.kts");
  const projectPath = module === directory ? "" : `:${getRelativePath(directory, module).replaceAll("/", ":")}`;
  if (!/^[\w:.-]*$/.test(projectPath)) return [];
  const task = /^src\/(?!androidTest\/)(\w+Test)\//.exec(getRelativePath(module, file))?.[1] ?? "test";
  const program = `${files.getBuildTool(directory, "gradlew", "gradle")} ${projectPath}:${task}`;
  return [{ directory, program, args: ["--tests", name] }];
}
function findJavaRuns(file, files) {
  if (!TEST_FILE_PATTERN.test(`/${file}`)) return [];
  return findTestClasses(file, files).flatMap((type) => {
    const { path, facts } = type.file;
    const name = [facts.namespace, type.name].filter(Boolean).join(".");
    const mavenDirectories = files.findDirectories(path, MAVEN_MANIFEST);
    return mavenDirectories.length > 0 ? createMavenRun(name, mavenDirectories, files) : createGradleRun(path, name, files);
  });
}

// src/impact/test-runners/javascript.ts
var TEST_FILE_PATTERN2 = new RegExp(`[.-](?:test|spec|e2e)${JS_EXTENSION_SOURCE}$`);
var TEST_DIRECTORY_FILE_PATTERN = new RegExp(
  String.raw`/(?:__tests__|tests?)/[^]*(?<!\.cy)${JS_EXTENSION_SOURCE}$`
);
var TEST_FUNCTIONS = ["test", "it", "describe", "suite", "specify"];
var RUNNERS = [
  ["node:test", "node --test"],
  ["vitest", "npx vitest run"],
  ["jest", "npx jest --runTestsByPath"],
  ["@jest/globals", "npx jest --runTestsByPath"],
  ["react-scripts", "npx react-scripts test --watchAll=false --runTestsByPath"],
  ["mocha", "npx mocha"],
  ["@playwright/test", "npx playwright test"]
];
function isTestFile(file, files) {
  if (TEST_FILE_PATTERN2.test(file)) return true;
  const sourceFile = TEST_DIRECTORY_FILE_PATTERN.test(`/${file}`) ? files.program.getFile(file) : void 0;
  return TEST_FUNCTIONS.some(
    (name) => sourceFile?.findOccurrences(name).some(
      ({ expr, parentCall, parentMemberAccess }) => expr.kind === "name" && (parentCall ?? parentMemberAccess)
    )
  );
}
function findJavaScriptRun(file, files) {
  if (!isTestFile(file, files)) return void 0;
  const packageDirectories = files.findDirectories(file, NPM_MANIFEST);
  const findDependentPackage = (module2) => packageDirectories.find((directory2) => files.readText(directory2, NPM_MANIFEST).includes(`"${module2}"`));
  const [module, program] = RUNNERS.find(([name]) => files.hasImport(file, name)) ?? RUNNERS.find(([name]) => findDependentPackage(name)) ?? [];
  if (!module || !program) return void 0;
  const directory = findDependentPackage(module) ?? packageDirectories[0] ?? ".";
  const path = formatPathArgument(getRelativePath(directory, file));
  if (module === "node:test" && /[*?[{(]/.test(path))
    return { directory, program: "node", options: [path], args: [] };
  return { directory, program, args: [path] };
}

// src/impact/test-runners/python.ts
import { posix as posix3 } from "node:path";
var TEST_FILE_PATTERN3 = /\/(?:test[^/]*|[^/]*_test)\.py$/;
var PYTEST_CONFIG_PATTERNS = {
  "pytest.toml": /^/,
  ".pytest.toml": /^/,
  "pytest.ini": /^/,
  ".pytest.ini": /^/,
  "pyproject.toml": /^\s*\[tool\.pytest\b/m,
  "tox.ini": /^\[pytest\]/m,
  "setup.cfg": /^\[tool:pytest\]/m,
  "conftest.py": /^/
};
var PROJECT_FILES = ["pytest.toml", "pytest.ini", ...PYTHON_PROJECT_FILES];
var DEPENDENCY_FILE_PATTERN = /(?:^|\/)(?:[^/]*requirements[^/]*\.(?:txt|in)|requirements\/[^/]+\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|tox\.ini|Pipfile)$/;
var DJANGO_MANAGE_SCRIPT_PATTERN = /^\s*(?:from|import)\s+django\b|DJANGO_SETTINGS_MODULE/m;
var DJANGO_SETTINGS_PATTERN = /^[^#\n]*(?:DJANGO_SETTINGS_MODULE|--ds\b|settings\.configure\(|django\.setup\()/m;
var NON_TEST_BASE_PATTERN = /^(?:object|abc\.|typing\.)/;
function findTestDefinitions(sourceFile) {
  const isTest = ({ name, isClass }) => !isClass && name.startsWith("test");
  const getBases = (type) => getExternalBases(type).map(({ origin }) => origin).filter((origin) => !NON_TEST_BASE_PATTERN.test(origin));
  const declaredSymbols = sourceFile.module.children;
  const importedSymbols = sourceFile.facts.imports.flatMap(({ local }) => local ? resolveTopLevelName(sourceFile, local) : []).flatMap((target) => "symbol" in target ? target.symbol : []);
  const classes = [...declaredSymbols, ...importedSymbols].filter(
    (symbol) => symbol.isClass && findAllMembers(symbol).some(isTest)
  );
  return {
    needsPytest: sourceFile.facts.imports.some(({ from }) => from === "pytest") || declaredSymbols.some(
      (symbol) => symbol.kind === "function" && /^test(?:_|[A-Z]|$)/.test(symbol.name)
    ) || classes.some(
      (type) => type.name.startsWith("Test") && getBases(type).length === 0 && !classes.some((candidate) => candidate !== type && isSubclass(candidate, type))
    ),
    testCaseBases: classes.flatMap(getBases),
    hasDynamicTests: sourceFile.getImports("*").length > 0 || sourceFile.module.getChildrenByName("load_tests").length > 0
  };
}
function readPytestConfigs(file, files) {
  return Object.entries(PYTEST_CONFIG_PATTERNS).flatMap(
    ([name, headerPattern]) => files.findDirectories(file, name).flatMap((directory) => {
      const text = files.readText(directory, name);
      const startOffset = text.search(headerPattern);
      if (startOffset < 0) return [];
      return name === "tox.ini" || name === "setup.cfg" ? text.slice(startOffset).split(/\n\[/)[0] : text.slice(startOffset);
    })
  );
}
var listDependencyFiles = memoize(
  ({ program }) => program.snapshot.files.filter((path) => DEPENDENCY_FILE_PATTERN.test(path))
);
function hasDependency(file, files, dependencyPattern) {
  return listDependencyFiles(files).some((path) => {
    const directory = posix3.dirname(path).replace(/(?:^|\/)requirements$/, "") || ".";
    return (directory === "." || file.startsWith(`${directory}/`)) && dependencyPattern.test(files.readText(".", path));
  });
}
function findProjectDirectory(file, files) {
  const [directory = "."] = [
    ...files.findDirectories(file, ...PROJECT_FILES),
    ...files.findDirectories(file, "tox.ini", "Pipfile", "requirements.txt").filter((path) => !/(?:^|\/)tests?(?:\/|$)/.test(path))
  ];
  return directory;
}
function findPythonRun(file, files) {
  const sourceFile = TEST_FILE_PATTERN3.test(`/${file}`) ? files.program.getFile(file) : void 0;
  if (!sourceFile) return void 0;
  const { needsPytest, testCaseBases, hasDynamicTests } = findTestDefinitions(sourceFile);
  const pytestConfigs = readPytestConfigs(file, files);
  const directory = findProjectDirectory(file, files);
  const args = [formatPathArgument(getRelativePath(directory, file))];
  const pytestRun = { directory, program: "python -m pytest", args };
  const djangoDirectory = files.findDirectories(file, "manage.py").find((path) => DJANGO_MANAGE_SCRIPT_PATTERN.test(files.readText(path, "manage.py")));
  if (djangoDirectory === void 0) {
    const isUnittest = testCaseBases.length > 0 && testCaseBases.every((origin) => origin.startsWith("unittest."));
    const isPytestProject = needsPytest || pytestConfigs.length > 0 || hasDependency(file, files, /\bpytest\b/i);
    return isUnittest && !isPytestProject ? { directory, program: "python -m unittest", args } : pytestRun;
  }
  if (pytestConfigs.some((text) => DJANGO_SETTINGS_PATTERN.test(text))) return pytestRun;
  const hasDjangoPlugin = hasDependency(file, files, /\bpytest[-_]django\b/i);
  if (needsPytest || hasDjangoPlugin && pytestConfigs.length > 0) {
    const script = files.readText(djangoDirectory, "manage.py");
    const settingsModule = /DJANGO_SETTINGS_MODULE["']\]?\s*[,=]\s*["']([\w.]+)["']/.exec(script)?.[1];
    return hasDjangoPlugin && settingsModule ? { ...pytestRun, options: [`--ds=${settingsModule}`] } : pytestRun;
  }
  if (testCaseBases.length === 0 && !hasDynamicTests) return void 0;
  const label = getRelativePath(djangoDirectory, file).slice(0, -".py".length).replaceAll("/", ".");
  return { directory: djangoDirectory, program: "python manage.py test", args: [formatPathArgument(label)] };
}

// src/impact/test-runners/test-commands.ts
var WINDOWS_UNQUOTABLE_PATTERN = /["%$`!“”„]/;
function buildTestCommands(testFiles, snapshot, platform = process.platform) {
  const isWindows = platform === "win32";
  const quoteArgument = (argument) => !isWindows ? posixQuote(argument) : /^\w[\w./:-]*$|^-[\w-]+$/.test(argument) ? argument : `"${argument}"`;
  const files = new ProjectFiles(snapshot, isWindows);
  const findRuns = (file) => findJavaScriptRun(file, files) ?? findPythonRun(file, files) ?? findJavaRuns(file, files);
  const isQuotable = (argument) => !new RegExp("\\p{Cc}", "u").test(argument) && !(isWindows && WINDOWS_UNQUOTABLE_PATTERN.test(argument));
  const runs = testFiles.flatMap((file) => isolateFailure(file, [], () => findRuns(file))).filter(({ directory, options = [], args }) => [directory, ...options, ...args].every(isQuotable));
  const getCommandKey = ({ directory, program, options }) => JSON.stringify([directory, program, options]);
  return [...groupBy(runs, getCommandKey).values()].map((group) => {
    const { directory, program, options = [], listPrefix } = group[0];
    const args = [...new Map(group.map((run) => [run.args.join("\0"), run.args])).values()].flat();
    const commandArgs = [...options, ...listPrefix ? [listPrefix + args.join(",")] : args];
    const command = [program, ...commandArgs.map(quoteArgument)].join(" ");
    if (directory === ".") return command;
    const commandInDirectory = `cd ${quoteArgument(formatPathArgument(directory))} && ${command}`;
    return isWindows ? commandInDirectory : `(${commandInDirectory})`;
  });
}
export {
  buildTestCommands
};
