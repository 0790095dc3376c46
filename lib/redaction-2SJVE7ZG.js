import {
  redactFindings
} from "./chunk-UVEURAHK.js";
import "./chunk-Y6ZVDMMK.js";
import "./chunk-PNOWQXHM.js";
import "./chunk-FSTCISX3.js";
import "./chunk-OWT4F2YT.js";
import "./chunk-F4EHE4RL.js";
import "./chunk-2W5KEKR3.js";
export {
  redactFindings
};
