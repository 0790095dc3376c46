import {
  createStringEntry
} from "./chunk-F4EHE4RL.js";
import "./chunk-2W5KEKR3.js";

// src/workspace/redaction/markup-data.ts
import { Parser } from "htmlparser2";
function parseMarkupData(text, isXml) {
  const openElementStack = [[]];
  const parser = new Parser(
    {
      onopentagname(tag) {
        const entries = [];
        const name = isXml ? tag.slice(tag.indexOf(":") + 1) : "";
        openElementStack.at(-1).push({ name, start: parser.startIndex, end: parser.endIndex, value: { kind: "mapping", entries } });
        openElementStack.push(entries);
      },
      onattribute(name, value, quote) {
        if (/^(?:[:@#[(*]|v-|th:)/.test(name)) return;
        const end = parser.endIndex - (quote ? 1 : 0);
        openElementStack.at(-1).push(
          createStringEntry(name.slice(name.indexOf(":") + 1), value, { start: end - value.length, end })
        );
      },
      ontext(content) {
        if (!isXml || !content.trim()) return;
        const start = text.indexOf(content, parser.startIndex);
        openElementStack.at(-1).push(createStringEntry("value", content, { start, end: start + content.length }));
      },
      onclosetag() {
        if (openElementStack.length > 1) openElementStack.pop();
      }
    },
    { xmlMode: isXml, decodeEntities: false, lowerCaseAttributeNames: false, recognizeSelfClosing: true }
  );
  parser.end(text);
  return { kind: "mapping", entries: openElementStack[0] };
}
export {
  parseMarkupData
};
