import {
  sendToParent,
  serveRequests
} from "./chunk-B2KLRD6Z.js";
import {
  spawnGit
} from "./chunk-NEUOHHKE.js";

// src/workspace/git/spawner.process.ts
serveRequests(spawnGit);
sendToParent("ready");
