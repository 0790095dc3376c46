#!/usr/bin/env node
const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// required:node:fs?mkdirSync,readFileSync,statSync
var require_node_fs = __commonJS({
  "required:node:fs?mkdirSync,readFileSync,statSync"(exports, module) {
    var library;
    module.exports = { get mkdirSync() {
      return (library ??= __require("node:fs")).mkdirSync;
    }, get readFileSync() {
      return (library ??= __require("node:fs")).readFileSync;
    }, get statSync() {
      return (library ??= __require("node:fs")).statSync;
    } };
  }
});

// required:node:module?
var require_node_module = __commonJS({
  "required:node:module?"(exports, module) {
    module.exports = __require("node:module");
  }
});

// required:node:path?join
var require_node_path = __commonJS({
  "required:node:path?join"(exports, module) {
    var library;
    module.exports = { get join() {
      return (library ??= __require("node:path")).join;
    } };
  }
});

// required:node:vm?constants,Script
var require_node_vm = __commonJS({
  "required:node:vm?constants,Script"(exports, module) {
    var library;
    module.exports = { get constants() {
      return (library ??= __require("node:vm")).constants;
    }, get Script() {
      return (library ??= __require("node:vm")).Script;
    } };
  }
});

// required:node:path?resolve
var require_node_path2 = __commonJS({
  "required:node:path?resolve"(exports, module) {
    var library;
    module.exports = { get resolve() {
      return (library ??= __require("node:path")).resolve;
    } };
  }
});

// required:cachedir?
var require_cachedir = __commonJS({
  "required:cachedir?"(exports, module) {
    module.exports = __require("cachedir");
  }
});

// required:node:fs?closeSync,fstatSync,openSync,readSync
var require_node_fs2 = __commonJS({
  "required:node:fs?closeSync,fstatSync,openSync,readSync"(exports, module) {
    var library;
    module.exports = { get closeSync() {
      return (library ??= __require("node:fs")).closeSync;
    }, get fstatSync() {
      return (library ??= __require("node:fs")).fstatSync;
    }, get openSync() {
      return (library ??= __require("node:fs")).openSync;
    }, get readSync() {
      return (library ??= __require("node:fs")).readSync;
    } };
  }
});

// required:node:zlib?crc32
var require_node_zlib = __commonJS({
  "required:node:zlib?crc32"(exports, module) {
    var library;
    module.exports = { get crc32() {
      return (library ??= __require("node:zlib")).crc32;
    } };
  }
});

// required:node:fs?closeSync,existsSync,fsyncSync,mkdirSync,openSync,realpathSync,renameSync,rmSync,statSync,writeFileSync
var require_node_fs3 = __commonJS({
  "required:node:fs?closeSync,existsSync,fsyncSync,mkdirSync,openSync,realpathSync,renameSync,rmSync,statSync,writeFileSync"(exports, module) {
    var library;
    module.exports = { get closeSync() {
      return (library ??= __require("node:fs")).closeSync;
    }, get existsSync() {
      return (library ??= __require("node:fs")).existsSync;
    }, get fsyncSync() {
      return (library ??= __require("node:fs")).fsyncSync;
    }, get mkdirSync() {
      return (library ??= __require("node:fs")).mkdirSync;
    }, get openSync() {
      return (library ??= __require("node:fs")).openSync;
    }, get realpathSync() {
      return (library ??= __require("node:fs")).realpathSync;
    }, get renameSync() {
      return (library ??= __require("node:fs")).renameSync;
    }, get rmSync() {
      return (library ??= __require("node:fs")).rmSync;
    }, get statSync() {
      return (library ??= __require("node:fs")).statSync;
    }, get writeFileSync() {
      return (library ??= __require("node:fs")).writeFileSync;
    } };
  }
});

// required:node:fs/promises?open,rm
var require_promises = __commonJS({
  "required:node:fs/promises?open,rm"(exports, module) {
    var library;
    module.exports = { get open() {
      return (library ??= __require("node:fs/promises")).open;
    }, get rm() {
      return (library ??= __require("node:fs/promises")).rm;
    } };
  }
});

// required:node:path?dirname
var require_node_path3 = __commonJS({
  "required:node:path?dirname"(exports, module) {
    var library;
    module.exports = { get dirname() {
      return (library ??= __require("node:path")).dirname;
    } };
  }
});

// src/cli/launch.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
var import_node_module = __toESM(require_node_module(), 1);
var import_node_path3 = __toESM(require_node_path(), 1);
var import_node_vm = __toESM(require_node_vm(), 1);

// src/workspace/cache/cache-home.ts
var import_node_path = __toESM(require_node_path2(), 1);
var import_cachedir = __toESM(require_cachedir(), 1);
function getCacheRoot() {
  return (0, import_node_path.resolve)(process.env.DSH_IMPACT_CACHE_DIR || (0, import_cachedir.default)("dsh-impact"));
}

// src/workspace/cache/segment.ts
var import_node_fs2 = __toESM(require_node_fs2(), 1);
var import_node_zlib = __toESM(require_node_zlib(), 1);

// src/base/atomic-write.ts
var import_node_fs = __toESM(require_node_fs3(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_path2 = __toESM(require_node_path3(), 1);
function writeChunksAtomic(path, chunks, { mode, flush: shouldFlush }) {
  const temporaryPath = `${path}.${process.pid}.draft`;
  try {
    (0, import_node_fs.rmSync)(temporaryPath, { force: true });
    const descriptor = (0, import_node_fs.openSync)(temporaryPath, "wx", mode);
    try {
      for (const chunk of chunks) (0, import_node_fs.writeFileSync)(descriptor, chunk);
      if (shouldFlush) (0, import_node_fs.fsyncSync)(descriptor);
    } finally {
      (0, import_node_fs.closeSync)(descriptor);
    }
    (0, import_node_fs.renameSync)(temporaryPath, path);
  } finally {
    (0, import_node_fs.rmSync)(temporaryPath, { force: true });
  }
}

// src/workspace/cache/segment.ts
var FORMAT_MAGIC = 1146308865;
var HEADER_BYTES = 20;
var CHECKSUM_START_OFFSET = 8;
var ROW_BYTES = 16;
var NO_BODY_LENGTH = 4294967295;
function openSegment(path) {
  let fileDescriptor;
  const closeFile = () => {
    if (fileDescriptor !== void 0) (0, import_node_fs2.closeSync)(fileDescriptor);
    fileDescriptor = void 0;
  };
  try {
    fileDescriptor = (0, import_node_fs2.openSync)(path, "r");
    const { size: size2 } = (0, import_node_fs2.fstatSync)(fileDescriptor);
    const readRange = (start, length) => {
      if (fileDescriptor === void 0 || start + length > size2) return void 0;
      const bytes = Buffer.allocUnsafe(length);
      return (0, import_node_fs2.readSync)(fileDescriptor, bytes, 0, length, start) === length ? bytes : void 0;
    };
    const header = readRange(0, HEADER_BYTES);
    const table = header?.readUInt32LE(0) === FORMAT_MAGIC ? readRange(0, HEADER_BYTES + header.readUInt32LE(16)) : void 0;
    if (table && (0, import_node_zlib.crc32)(table.subarray(CHECKSUM_START_OFFSET)) === table.readUInt32LE(4)) {
      return { path, size: size2, rows: parseRows(table, readRange), close: closeFile };
    }
  } catch {
  }
  closeFile();
  return void 0;
}
function parseRows(table, readRange) {
  const tableView = new DataView(table.buffer, table.byteOffset);
  const rowCount = tableView.getUint32(8, true);
  let headOffset = HEADER_BYTES + rowCount * ROW_BYTES + tableView.getUint32(12, true);
  let bodyOffset = table.length;
  const keys = table.toString("utf8", HEADER_BYTES + rowCount * ROW_BYTES, headOffset).split("\0", rowCount);
  return keys.map((key, index) => {
    const rowOffset = HEADER_BYTES + index * ROW_BYTES;
    const head = new Uint8Array(
      table.buffer,
      table.byteOffset + headOffset,
      tableView.getUint32(rowOffset + 4, true)
    );
    const length = tableView.getUint32(rowOffset + 8, true);
    const start = bodyOffset;
    const readBody = () => {
      const bytes = readRange(start, length);
      return bytes && (0, import_node_zlib.crc32)(bytes) === tableView.getUint32(rowOffset + 12, true) ? bytes : void 0;
    };
    headOffset += head.length;
    if (length !== NO_BODY_LENGTH) bodyOffset += length;
    return {
      key,
      tag: tableView.getUint32(rowOffset, true),
      head,
      body: length === NO_BODY_LENGTH ? void 0 : readBody
    };
  });
}
function writeSegment(path, rows) {
  const bodies = rows.map(({ body }) => body?.());
  const fixedFields = Buffer.alloc(HEADER_BYTES + rows.length * ROW_BYTES);
  for (const [index, { tag, head }] of rows.entries()) {
    const body = bodies[index];
    const fieldValues = [tag, head.length, body?.length ?? NO_BODY_LENGTH, body ? (0, import_node_zlib.crc32)(body) : 0];
    for (const [fieldIndex, value] of fieldValues.entries())
      fixedFields.writeUInt32LE(value, HEADER_BYTES + index * ROW_BYTES + fieldIndex * 4);
  }
  const keys = Buffer.from(rows.map(({ key }) => key).join("\0"));
  const table = Buffer.concat([fixedFields, keys, ...rows.map(({ head }) => head)]);
  table.writeUInt32LE(FORMAT_MAGIC, 0);
  table.writeUInt32LE(rows.length, 8);
  table.writeUInt32LE(keys.length, 12);
  table.writeUInt32LE(table.length - HEADER_BYTES, 16);
  table.writeUInt32LE((0, import_node_zlib.crc32)(table.subarray(CHECKSUM_START_OFFSET)), 4);
  writeChunksAtomic(path, [table, ...bodies.filter((body) => body !== void 0)], {
    mode: 384,
    flush: false
  });
}

// src/cli/launch.ts
var MIN_RECACHE_UPTIME_SECONDS = 1;
var cacheDirectory = (0, import_node_path3.join)(getCacheRoot(), "compiled");
import_node_module.default.enableCompileCache?.(cacheDirectory);
var requireModule = import_node_module.default.createRequire(import.meta.url);
var filename = requireModule.resolve("./main.cjs");
var { size, ctimeMs } = (0, import_node_fs3.statSync)(filename);
var cacheKey = `${filename} ${size} ${ctimeMs}`;
var segmentPath = (0, import_node_path3.join)(cacheDirectory, `main-${process.version}.pack`);
var segment = openSegment(segmentPath);
var cachedData = segment?.rows.find((row) => row.key === cacheKey)?.body?.();
segment?.close();
var source = (0, import_node_fs3.readFileSync)(filename, "utf8").replace(/^#!/, "//");
var script = new import_node_vm.Script(`(function (require, __filename) {${source}
})`, {
  filename,
  cachedData,
  importModuleDynamically: import_node_vm.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER
});
process.once("exit", () => {
  if (script.cachedDataRejected === false && process.uptime() < MIN_RECACHE_UPTIME_SECONDS) return;
  try {
    (0, import_node_fs3.mkdirSync)(cacheDirectory, { recursive: true });
    writeSegment(segmentPath, [
      { key: cacheKey, tag: 0, head: new Uint8Array(), body: () => script.createCachedData() }
    ]);
  } catch {
  }
});
script.runInThisContext()(requireModule, filename);
