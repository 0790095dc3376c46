import {
  getCacheDirectory,
  removeOldCaches
} from "./chunk-OYF5EITB.js";
export {
  getCacheDirectory,
  removeOldCaches
};
