import {
  MAX_PROGRAM_BYTES,
  findDialect,
  readExpression,
  readProgram
} from "./chunk-72NJZ4FJ.js";
import "./chunk-3TAUUUF6.js";
import "./chunk-FSTCISX3.js";
import "./chunk-OWT4F2YT.js";
export {
  MAX_PROGRAM_BYTES,
  findDialect,
  readExpression,
  readProgram
};
