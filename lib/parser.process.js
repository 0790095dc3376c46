import {
  findExtractor
} from "./chunk-IX7NO36Y.js";
import "./chunk-OWT4F2YT.js";
import {
  createSource
} from "./chunk-2W5KEKR3.js";

// src/workspace/parsing/parser.process.ts
import { buffer } from "node:stream/consumers";
var file = process.argv[2];
var extractFacts = await (await findExtractor(file).importModule()).load();
process.stdout.write(JSON.stringify(extractFacts(createSource(file, await buffer(process.stdin)))));
