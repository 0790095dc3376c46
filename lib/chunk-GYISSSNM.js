// src/base/atomic-write.ts
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync
} from "node:fs";
import { open, rm } from "node:fs/promises";
import { dirname } from "node:path";
var PRIVATE_FILE_MODE = 384;
function writeFileAtomic(path, text, { newMode = PRIVATE_FILE_MODE, flush: shouldFlush = true } = {}) {
  const targetPath = existsSync(path) ? realpathSync(path) : path;
  const mode = statSync(targetPath, { throwIfNoEntry: false })?.mode ?? newMode;
  mkdirSync(dirname(targetPath), { recursive: true, mode: 448 });
  writeChunksAtomic(targetPath, [text], { mode, flush: shouldFlush });
}
function writeChunksAtomic(path, chunks, { mode, flush: shouldFlush }) {
  const temporaryPath = `${path}.${process.pid}.draft`;
  try {
    rmSync(temporaryPath, { force: true });
    const descriptor = openSync(temporaryPath, "wx", mode);
    try {
      for (const chunk of chunks) writeFileSync(descriptor, chunk);
      if (shouldFlush) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporaryPath, path);
  } finally {
    rmSync(temporaryPath, { force: true });
  }
}
async function replaceFileAtomic(path, temporaryPath, bytes, options) {
  try {
    await rm(temporaryPath, { force: true });
    await writeTemporaryFile(temporaryPath, bytes, options);
    if (options.canCommit?.() === false) return false;
    renameSync(temporaryPath, path);
    return true;
  } finally {
    await rm(temporaryPath, { force: true }).catch(() => {
    });
  }
}
async function writeTemporaryFile(path, bytes, { mode, owner }) {
  const fileHandle = await open(path, "wx", PRIVATE_FILE_MODE);
  try {
    await fileHandle.writeFile(bytes);
    if (owner) await fileHandle.chown(owner.uid, owner.gid).catch(() => {
    });
    await fileHandle.chmod(mode).catch(() => {
    });
    await fileHandle.sync();
  } finally {
    await fileHandle.close();
  }
}

export {
  writeFileAtomic,
  writeChunksAtomic,
  replaceFileAtomic
};
