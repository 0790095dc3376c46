import {
  writeFileAtomic
} from "./chunk-GYISSSNM.js";

// src/base/versioned-json.ts
import { readFileSync } from "node:fs";
function readVersionedJson(path, expectedVersion) {
  let value;
  try {
    value = JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError) return { kind: "invalid" };
    const { code } = error;
    return code === "ENOENT" || code === "ENOTDIR" ? { kind: "missing" } : { kind: "unreadable", error };
  }
  if (value?.version === expectedVersion) return { kind: "current", value };
  const version = value?.version ?? 0;
  return version > expectedVersion ? { kind: "newer", version } : { kind: "invalid" };
}
function writeVersionedJson(path, version, value, options) {
  writeFileAtomic(path, JSON.stringify({ version, ...value }), options);
}

export {
  readVersionedJson,
  writeVersionedJson
};
