import {
  buildReport
} from "./chunk-K6RRGNPS.js";
import "./chunk-C4NY4GFB.js";
import "./chunk-YP2BX4S2.js";
import "./chunk-FSLE4PCL.js";
import "./chunk-UAIRV7JC.js";
import "./chunk-LUFFZ5S2.js";
import "./chunk-3XXSWDEU.js";
import "./chunk-AOZF4UIS.js";
import "./chunk-PNOWQXHM.js";
import "./chunk-7N2LF5E4.js";
import "./chunk-YFMUW6RF.js";
import "./chunk-MMZ7CGHG.js";
import "./chunk-OWT4F2YT.js";
import "./chunk-2W5KEKR3.js";
export {
  buildReport
};
