import {
  createInputError,
  readInput
} from "./chunk-UONN5CEV.js";
import {
  CONFIG_VERSION,
  configFileSchema
} from "./chunk-YJHL3QBS.js";
import {
  INPUT_MESSAGES
} from "./chunk-UAIRV7JC.js";
import {
  CONFIG_FILE
} from "./chunk-SOEV2CYP.js";
import {
  UserError
} from "./chunk-MMZ7CGHG.js";

// src/impact/inputs/config-file.ts
import { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode } from "jsonc-parser";
import { realpathSync } from "node:fs";
import { join, sep } from "node:path";
import * as z from "zod";
var MAX_MEGABYTES = 4;
var LOCALES = { en: z.locales.en, zh: z.locales.zhCN };
function readConfigText(root) {
  const path = join(root, CONFIG_FILE);
  const text = readInput(path, CONFIG_FILE, MAX_MEGABYTES);
  if (!realpathSync(path).startsWith(join(realpathSync(root), sep)))
    throw createInputError((messages) => messages.outside(CONFIG_FILE));
  return text;
}
function parseConfig(text) {
  const tree = parseJsonTree(text);
  if (!tree) return {};
  if (tree.type !== "object") throw createInputError((messages) => messages.notAnObject(CONFIG_FILE));
  const value = getNodeValue(tree);
  if (typeof value.version === "number" && value.version > CONFIG_VERSION) {
    throw createInputError((messages) => messages.unsupportedVersion(CONFIG_FILE, value.version));
  }
  const { data } = configFileSchema.safeParse(value);
  if (!data) throw new UserError((lang) => formatFirstIssue(text, tree, lang));
  assertUniqueKeys(text, tree);
  const { $schema: _, version: __, ...settings } = data;
  return settings;
}
function formatLocation(text, offset) {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `${CONFIG_FILE}:${lines.length}:${lines.at(-1).length + 1}`;
}
function parseJsonTree(text) {
  const errors = [];
  try {
    const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [firstError] = errors;
    if (!firstError) return tree;
    const errorDescription = printParseErrorCode(firstError.error).replace(/\B[A-Z]/g, " $&").toLowerCase();
    const tokenSuffix = firstError.length > 0 ? `: ${JSON.stringify(text[firstError.offset])}` : "";
    throw createInputError(
      (messages) => messages.badJson(formatLocation(text, firstError.offset), errorDescription + tokenSuffix)
    );
  } catch (error) {
    throw error instanceof RangeError ? createInputError((messages) => messages.badJson(CONFIG_FILE, messages.tooDeep)) : error;
  }
}
function assertUniqueKeys(text, node) {
  const seenKeys = /* @__PURE__ */ new Set();
  for (const child of node.children ?? []) {
    const key = child.type === "property" ? JSON.stringify(child.children[0].value) : void 0;
    if (key && seenKeys.has(key))
      throw createInputError((messages) => messages.repeatedKey(formatLocation(text, child.offset), key));
    if (key) seenKeys.add(key);
    assertUniqueKeys(text, child);
  }
}
function formatFirstIssue(text, tree, lang) {
  const messages = INPUT_MESSAGES[lang];
  const { issues } = configFileSchema.safeParse(getNodeValue(tree), {
    error: LOCALES[lang]().localeError
  }).error;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const path = issue.path;
  if (issue.code === "unrecognized_keys") {
    const key = issue.keys[0];
    const { offset: offset2 } = findNodeAtLocation(tree, [...path, key])?.parent ?? tree;
    return messages.unknownKey(
      formatLocation(text, offset2),
      JSON.stringify(key),
      getAllowedKeys(path).join(", ")
    );
  }
  const { offset } = findNodeAtLocation(tree, path) ?? findNodeAtLocation(tree, path.slice(0, -1)) ?? tree;
  const errorDescription = issue.code === "custom" ? messages.oneOf(issue.params.oneOf.join(", ")) : issue.message;
  return messages.badSetting(formatLocation(text, offset), z.core.toDotPath(path), errorDescription);
}
function getAllowedKeys([section]) {
  const { entries, links, model } = configFileSchema.shape;
  const sections = { entries: entries.unwrap().element, links: links.unwrap().element, model: model.unwrap() };
  return Object.keys((sections[section] ?? configFileSchema).shape);
}

export {
  readConfigText,
  parseConfig
};
