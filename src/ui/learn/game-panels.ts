import type { FunctionComponent } from "preact";

export const GAME_PANELS: Record<string, FunctionComponent> = {};
