import {
  load,
  readStyle
} from "./chunk-Q4LMQJ7I.js";
import "./chunk-24LRCVA2.js";
import "./chunk-2W5KEKR3.js";
export {
  load,
  readStyle
};
