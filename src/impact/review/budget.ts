// The size limits of one model review. Source code averages 3 to 4 bytes per token.

export const MAX_BATCHES = 4
export const MAX_BATCH_BYTES = 24_000
export const MAX_REPLY_TOKENS = 4000
