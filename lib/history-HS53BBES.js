import {
  migrateHistory,
  readHistory,
  readTicks,
  recordBug,
  recordTick
} from "./chunk-XJNOBTQ5.js";
import "./chunk-3DESZ46Y.js";
import "./chunk-UAIRV7JC.js";
import "./chunk-LUFFZ5S2.js";
import "./chunk-3XXSWDEU.js";
import "./chunk-2CDXTV2R.js";
import "./chunk-GYISSSNM.js";
import "./chunk-MMZ7CGHG.js";
import "./chunk-2W5KEKR3.js";
export {
  migrateHistory,
  readHistory,
  readTicks,
  recordBug,
  recordTick
};
