export const MAX_BOARD_SIDE = 4096;
export const MAX_NODES = 4_000_000;
export const MAX_EDGES = 16_000_000;
export const MAX_UNPACKED_BYTES = 256 * 2 ** 20;
export const MIN_CITY_NODES = 100;
export const MAX_CITY_NODES = 250_000;
export const MAX_STREET_NAMES = 500_000;
/** In all the turn restrictions of one map. */
export const MAX_RESTRICTION_NODES = 500_000;
