import {
  CONFIG_FILE,
  DEFAULT_CONFIG
} from "./chunk-SOEV2CYP.js";

// src/impact/inputs/config.ts
import { lstatSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
function hasConfigFile(root) {
  return lstatSync(join(root, CONFIG_FILE), { throwIfNoEntry: false }) !== void 0;
}
async function loadConfig(root, userSettings = {}) {
  const userConfig = mergeConfig(DEFAULT_CONFIG, userSettings);
  return hasConfigFile(root) ? mergeConfig(userConfig, await readFileSettings(root)) : userConfig;
}
async function readFileSettings(root) {
  const { getCacheDirectory } = await import("./cache-directory-2H3ZI7EF.js");
  const cachePath = join(getCacheDirectory(root), "config.json");
  const path = join(root, CONFIG_FILE);
  try {
    const { text: text2, settings: settings2 } = JSON.parse(readFileSync(cachePath, "utf8"));
    const stats = lstatSync(path);
    const hasSameSize = stats.isFile() && stats.size === Buffer.byteLength(text2);
    if (hasSameSize && settings2 && readFileSync(path).equals(Buffer.from(text2))) return settings2;
  } catch {
  }
  const { parseConfig, readConfigText } = await import("./config-file-VYT3T7IS.js");
  const text = readConfigText(root);
  const settings = parseConfig(text);
  try {
    writeFileSync(cachePath, JSON.stringify({ text, settings }));
  } catch {
  }
  return settings;
}
function mergeConfig(base, overrides) {
  const keys = Object.keys(DEFAULT_CONFIG);
  const mergedConfig = Object.fromEntries(
    keys.map((key) => [key, overrides[key] ?? base[key]])
  );
  return {
    ...mergedConfig,
    model: {
      enabled: base.model.enabled && (overrides.model?.enabled ?? true),
      timeoutSeconds: overrides.model?.timeoutSeconds ?? base.model.timeoutSeconds
    }
  };
}

export {
  hasConfigFile,
  loadConfig,
  mergeConfig
};
