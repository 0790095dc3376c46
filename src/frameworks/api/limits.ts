// The limits that bound recursion in framework plugins.

/** The maximum number of variable assignments to follow when searching for the usages or the definition of a value. */
export const MAX_ALIAS_DEPTH = 6
/** The maximum number of functions, hooks or components through which a forwarded value is followed. */
export const MAX_FORWARDING_DEPTH = 4
/** The maximum number of first-party wrappers that are expanded around a third-party function or annotation. */
export const MAX_WRAPPER_DEPTH = 3
/** The maximum nesting depth of subcommands, routers, composed decorators and wrapped views. */
export const MAX_NESTING_DEPTH = 8
/** The maximum number of calls that are collected from one method chain. */
export const MAX_METHOD_CHAIN_LENGTH = 32
/** The maximum number of definitions that are followed from an expression to the creation of a router. */
export const MAX_ROUTER_DEFINITION_DEPTH = 24
/**
 * The maximum number of expressions that can enclose a Spring router function. Each call in a method chain
 * counts as one enclosing expression.
 */
export const MAX_ROUTER_FUNCTION_DEPTH = 200
/** The maximum nesting depth of Django URL pattern lists. */
export const MAX_URL_PATTERN_DEPTH = 12
/** The maximum nesting depth of the objects in a configuration factory's result. */
export const MAX_SETTING_DEPTH = 4
/** The maximum number of placeholder substitutions or nested expressions that are resolved for one setting's value. */
export const MAX_PLACEHOLDER_DEPTH = 6
/** The maximum nesting depth of Vue mixins. */
export const MAX_MIXIN_DEPTH = 4
/** The maximum number of element levels that are searched for a control's label. */
export const MAX_LABEL_DEPTH = 3
