import {
  buildKeyFacts,
  createStringEntry
} from "./chunk-F4EHE4RL.js";
import {
  EMPTY_HASH,
  mixText
} from "./chunk-2W5KEKR3.js";

// src/languages/data/gradle.ts
var STRING_OR_COMMENT_PATTERN = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\/.*|\/\*[^]*?\*\//g;
var COORDINATES_PATTERN = /^\s*\w+[\s(]+(?:\w+\()?['"]([\w.-]+:[\w.-]+)(?::([^'"]*))?['"]/;
var MAP_NOTATION_PATTERN = /group\s*[:=]\s*['"](.+?)['"],\s*name\s*[:=]\s*['"](.+?)['"](?:,\s*version\s*[:=]\s*['"]?([^'",)]+))?/;
var PROJECT_PATTERN = /^\s*\w+[\s(]+project\(\s*(?:path\s*[:=]\s*)?['"]:?([\w:.-]+)['"]/;
var PROJECT_ACCESSOR_PATTERN = /^\s*\w+[\s(]+projects\.([\w.]+)/;
function parseDependency(line) {
  const [, project] = PROJECT_PATTERN.exec(line) ?? [];
  if (project) return [`:${project}`, ""];
  const [, accessor] = PROJECT_ACCESSOR_PATTERN.exec(line) ?? [];
  if (accessor) return [`:${accessor.replaceAll(".", ":").replace(/[A-Z]/g, "-$&").toLowerCase()}`, ""];
  const mapNotation = MAP_NOTATION_PATTERN.exec(line);
  if (mapNotation) return [`${mapNotation[1]}:${mapNotation[2]}`, mapNotation[3] ?? ""];
  const coordinates = COORDINATES_PATTERN.exec(line);
  return coordinates && !/^\s*include/.test(line) ? [coordinates[1], coordinates[2] ?? ""] : void 0;
}
function extractFacts(source) {
  const code = source.text.replace(
    STRING_OR_COMMENT_PATTERN,
    (match, stringLiteral) => stringLiteral ?? match.replace(/./g, " ")
  );
  const entries = [];
  let extraHash = EMPTY_HASH;
  for (const { 0: line, index: start } of code.matchAll(/.+/g)) {
    const dependency = parseDependency(line);
    const tokens = line.replaceAll("'", '"').match(/"[^"]*"|\w+|[^\s()]/g) ?? [];
    if (dependency) {
      const entry = createStringEntry(...dependency, { start, end: start + line.length });
      entries.push({ ...entry, extraHash: tokens.reduce(mixText, EMPTY_HASH) });
    } else extraHash = tokens.reduce(mixText, extraHash);
  }
  return buildKeyFacts(source, [{ kind: "mapping", entries }], extraHash);
}
var load = async () => extractFacts;
export {
  load
};
