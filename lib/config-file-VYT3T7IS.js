import {
  parseConfig,
  readConfigText
} from "./chunk-6SS3SCWR.js";
import "./chunk-UONN5CEV.js";
import "./chunk-YJHL3QBS.js";
import "./chunk-UAIRV7JC.js";
import "./chunk-SOEV2CYP.js";
import "./chunk-JCSIINHU.js";
import "./chunk-7N2LF5E4.js";
import "./chunk-MMZ7CGHG.js";
export {
  parseConfig,
  readConfigText
};
