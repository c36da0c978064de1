export const MAX_STOPS = 500_000;
export const MAX_LINES = 100_000;
/** Each start of a trip that repeats counts as one. */
export const MAX_TRIPS = 1_000_000;
export const MAX_CALLS_A_TRIP = 1000;
export const MAX_STOP_TIMES = 10_000_000;
/** Of the calendars, the frequencies or the transfers. */
export const MAX_RULES = 2_000_000;
export const MAX_WALKS = 16_000_000;
export const MAX_WALK_METRES = 10_000;
/** A time in a feed is below 1,000 hours. */
export const MAX_SECONDS = 3_600_000;
