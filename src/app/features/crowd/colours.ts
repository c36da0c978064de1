/** Of the spawn points in turn, and of the units from each. They are drawn as light, so that a crush glows white. */
export const STREAMS = ["#2fd4ff", "#ffa52e", "#b98bff", "#4dff9d", "#ff6fd0", "#5c8dff"] as const;
export const STRANDED = "#ff2a2a";
