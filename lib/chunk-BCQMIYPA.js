// src/impact/review/budget.ts
var MAX_BATCHES = 4;
var MAX_BATCH_BYTES = 24e3;
var MAX_REPLY_TOKENS = 4e3;

export {
  MAX_BATCHES,
  MAX_BATCH_BYTES,
  MAX_REPLY_TOKENS
};
