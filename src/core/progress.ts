/** Hears how far long work has come, from 0 to 1. It may be called often, so a listener does its own throttling. */
export type OnProgress = (fraction: number) => void;
