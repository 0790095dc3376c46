import {
  UserError
} from "./chunk-MMZ7CGHG.js";

// src/base/failures.ts
var activeFailures;
function collectFailures(operation) {
  const outerFailures = activeFailures;
  const failures = activeFailures = [];
  try {
    return { result: operation(), failures };
  } finally {
    activeFailures = outerFailures;
    for (const failure of failures) outerFailures?.push(failure);
  }
}
function isolateFailure(origin, fallback, operation) {
  try {
    return operation();
  } catch (error) {
    if (!activeFailures || error instanceof UserError || process.env.DSH_IMPACT_STRICT) throw error;
    activeFailures.push({ ...typeof origin === "string" ? { file: origin } : origin(), error });
    return fallback;
  }
}

export {
  collectFailures,
  isolateFailure
};
