/** How deep DOT's braces and YAML's collections may nest. */
export const MAX_DEPTH = 100;

export const TOO_DEEP = `The nesting is deeper than the limit of ${MAX_DEPTH} levels. Flatten it.`;
