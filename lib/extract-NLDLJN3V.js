import {
  extractScripts,
  load,
  readSnippet
} from "./chunk-V7EWWFLD.js";
import "./chunk-24LRCVA2.js";
import "./chunk-OWT4F2YT.js";
import "./chunk-2W5KEKR3.js";
export {
  extractScripts,
  load,
  readSnippet
};
