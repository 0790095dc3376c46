// The limits that bound recursion and result sizes in resolution and evaluation.

/**
 * The maximum nesting depth of evaluation. A deeper expression evaluates to an unknown value, whose members are
 * matched by name.
 */
export const MAX_EVALUATION_DEPTH = 150
/** The maximum number of nested calls for which a function body is re-evaluated with the call's arguments. */
export const MAX_CALL_DEPTH = 3
/** The maximum nesting depth of wrapped values. A recursive function can wrap its own result indefinitely. */
export const MAX_WRAPPING_DEPTH = 60
/** The maximum length of an alias chain that is followed to a definition. */
export const MAX_DEFINITION_DEPTH = 24
/** The maximum number of caller levels through which `expandBindings` binds parameters. */
export const MAX_CALLER_DEPTH = 4
/** The maximum number of steps in one `expandBindings` call. Variables that are not reached stay unbound. */
export const MAX_EXPANSION_STEP_COUNT = 2000
/** The maximum number of alternative bindings for one variable in `expandBindings`. */
export const MAX_BINDING_COUNT = 2000
/**
 * The maximum number of abstract values for one expression. Further values are replaced by one unknown value.
 * The limit is needed because each container access can double the count.
 */
export const MAX_VALUE_COUNT = 48
/** The maximum number of strings that one concatenation evaluates to. */
export const MAX_STRING_COUNT = 64
/** The length beyond which the origin of a third-party value is not extended. */
export const MAX_ORIGIN_LENGTH = 200
