import {
  reportFailures
} from "./chunk-YP2BX4S2.js";
import "./chunk-FSLE4PCL.js";
import "./chunk-7N2LF5E4.js";
import "./chunk-YFMUW6RF.js";
import "./chunk-MMZ7CGHG.js";
export {
  reportFailures
};
