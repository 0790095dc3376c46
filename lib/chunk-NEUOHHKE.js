// src/workspace/git/spawner.ts
import { spawn } from "node:child_process";
var spawnGit = ({ args, cwd, env, input }, onChunk, signal) => new Promise((resolve, reject) => {
  const child = spawn("git", args, {
    cwd,
    env,
    signal,
    stdio: [input === void 0 ? "ignore" : "pipe", "pipe", "pipe"],
    windowsHide: true
  });
  let stderr = "";
  child.stdout.on("data", onChunk);
  child.stderr.on("data", (chunk) => stderr += chunk);
  child.stdin?.on("error", () => {
  }).end(input);
  child.on(
    "error",
    (error) => error.code === "ENOENT" ? resolve({ code: "missing", stderr }) : reject(error)
  );
  child.on("close", (code) => resolve({ code, stderr }));
});

export {
  spawnGit
};
