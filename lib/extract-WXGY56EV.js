import {
  blankComments,
  load,
  parseTemplateStatements
} from "./chunk-2O4YIZES.js";
import "./chunk-2W5KEKR3.js";
export {
  blankComments,
  load,
  parseTemplateStatements
};
