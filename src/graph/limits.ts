// The recursion limits of searches in the graph.

/** The maximum number of calls through which an argument or a registration is followed. */
export const MAX_FOLLOWED_CALL_DEPTH = 3
