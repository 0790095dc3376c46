// src/impact/formats/markup.ts
function sanitizeLine(text) {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, " ");
}

export {
  sanitizeLine
};
