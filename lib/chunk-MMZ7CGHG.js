// src/contracts/user-error.ts
var UserError = class extends Error {
  localize;
  constructor(localize) {
    super(localize("en"));
    this.localize = localize;
  }
};

export {
  UserError
};
