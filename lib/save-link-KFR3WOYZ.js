import {
  parseConfig,
  readConfigText
} from "./chunk-6SS3SCWR.js";
import {
  createInputError
} from "./chunk-UONN5CEV.js";
import {
  CONFIG_VERSION,
  linkSchema
} from "./chunk-YJHL3QBS.js";
import {
  hasConfigFile
} from "./chunk-DYOKU6SJ.js";
import {
  withFileLock
} from "./chunk-3DESZ46Y.js";
import "./chunk-UAIRV7JC.js";
import {
  CONFIG_FILE
} from "./chunk-SOEV2CYP.js";
import "./chunk-JCSIINHU.js";
import "./chunk-7N2LF5E4.js";
import {
  writeFileAtomic
} from "./chunk-GYISSSNM.js";
import {
  UserError
} from "./chunk-MMZ7CGHG.js";

// src/impact/inputs/save-link.ts
import { findNodeAtLocation, parseTree } from "jsonc-parser";
import { accessSync, constants } from "node:fs";
import { join } from "node:path";
async function saveLink(root, input) {
  const link = linkSchema.safeParse(input).data;
  if (!link) throw createInputError((messages) => messages.badLink);
  try {
    return await withFileLock(join(root, CONFIG_FILE), () => appendLink(root, link));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw createInputError(
      (messages) => messages.unwritable(CONFIG_FILE, error.code ?? String(error))
    );
  }
}
function appendLink(root, link) {
  const hasFile = hasConfigFile(root);
  const text = hasFile ? readConfigText(root) : "";
  const { links = [] } = parseConfig(text);
  const isSameLink = ({ symbol, title, caller }) => symbol === link.symbol && title === link.title && caller === link.caller;
  if (links.some(isSameLink)) return false;
  const path = join(root, CONFIG_FILE);
  accessSync(hasFile ? path : root, constants.W_OK);
  writeFileAtomic(path, insertLink(text, link), { newMode: 438 });
  return true;
}
function insertLink(text, link) {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formatLineBreak = (level) => newline + indent.repeat(level);
  const tree = parseTree(text);
  if (!tree) {
    const comments = text.trim() && text + newline;
    return insertLink(
      `${comments}{${formatLineBreak(1)}"version": ${CONFIG_VERSION}${newline}}${newline}`,
      link
    );
  }
  const appendItem = (parent, item, level) => {
    const lastItem = parent.children.at(-1);
    const lastItemEnd = lastItem ? lastItem.offset + lastItem.length : parent.offset + 1;
    const closeOffset = parent.offset + parent.length - 1;
    const trailingText = text.slice(lastItemEnd, closeOffset);
    const comma = lastItem && !trailingText.replace(/\/\/.*|\/\*[^]*?\*\//g, "").includes(",") ? "," : "";
    return text.slice(0, lastItemEnd) + comma + trailingText.trimEnd() + formatLineBreak(level) + item + formatLineBreak(level - 1) + text.slice(closeOffset);
  };
  const linkJson = JSON.stringify(link, void 0, 1).replace(/\n */g, " ");
  const linksNode = findNodeAtLocation(tree, ["links"]);
  return linksNode ? appendItem(linksNode, linkJson, 2) : appendItem(tree, `"links": [${formatLineBreak(2)}${linkJson}${formatLineBreak(1)}]`, 1);
}
export {
  saveLink
};
