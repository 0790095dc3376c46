import {
  INPUT_MESSAGES
} from "./chunk-UAIRV7JC.js";
import {
  transcodeToUtf8
} from "./chunk-JCSIINHU.js";
import {
  UserError
} from "./chunk-MMZ7CGHG.js";

// src/impact/inputs/read.ts
import { readFileSync, statSync } from "node:fs";
var createInputError = (formatMessage) => new UserError((lang) => formatMessage(INPUT_MESSAGES[lang]));
function readInput(path, name, maxMegabytes) {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw createInputError((messages) => messages.notAFile(name));
    if (stats.size > maxMegabytes * 2 ** 20)
      throw createInputError((messages) => messages.tooLarge(name, maxMegabytes));
    const text = new TextDecoder("utf-8", { fatal: true }).decode(transcodeToUtf8(readFileSync(path)));
    if (text.includes("\0")) throw createInputError((messages) => messages.notText(name));
    return text;
  } catch (error) {
    const { code } = error;
    if (code === void 0) throw error;
    if (code === "ENOENT" || code === "ENOTDIR") throw createInputError((messages) => messages.missing(name));
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA")
      throw createInputError((messages) => messages.notText(name));
    throw createInputError((messages) => messages.unreadable(name, code));
  }
}
function parseGeneratedJson(text, name) {
  try {
    return JSON.parse(text);
  } catch {
    throw createInputError((messages) => text.trim() ? messages.damagedJson(name) : messages.empty(name));
  }
}
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export {
  createInputError,
  readInput,
  parseGeneratedJson,
  isRecord
};
