/** Colours as `#rrggbb`. Those that must be told apart also differ in lightness or in shape. */
export const COLOURS = {
  wall: "#060608",
  margin: "#33262a",
  /** Greener and darker than the search's blue. */
  water: "#12696b",
  terrain: ["#4f5653", "#8f8a72", "#d9ccab"],
  /** From the lowest ground to the highest. */
  heights: ["#8fb088", "#b5c296", "#d6cd9f", "#d0b08c", "#e3dcd3"],
  noData: "#2b2e38",
  tooSteep: "#b3301f",
  /** From near the start to far from it. */
  settled: ["#1f46e0", "#2ba3ff"],
  /** Deep enough for a white name. */
  settledNode: ["#2450e6", "#1b83e0"],
  /** For the search that runs from the end. */
  backward: ["#6a35e0", "#b184ff"],
  frontier: "#fff3b0",
  route: "#34e878",
  routeOutline: "#06301a",
  smoothed: "#ffffff",
  portal: "#ff7ae6",
  repaired: "#ffbe1a",
  start: "#1fd065",
  end: "#f5333f",
  rival: "#ffa52e",
  focus: "#ffffff",
  onSettled: "#ffffff",
  onFrontier: "#1b1a14",
  warning: "#ff4d5e",
  /** Dark enough for white text. */
  alarm: "#c81e31",
} as const;

export interface Surface {
  readonly background: string;
  readonly edge: string;
  /** The widest roads. */
  readonly road: string;
  readonly node: string;
  readonly text: string;
  readonly quietText: string;
  /** On a graph the frontier lies on the background, so it follows the theme. */
  readonly frontier: string;
}

export const SURFACES: Record<"light" | "dark", Surface> = {
  dark: {
    background: "#141823",
    edge: "#626d86",
    road: "#aab2c6",
    node: "#262d3e",
    text: "#f2f4f9",
    quietText: "#b9c1d3",
    frontier: "#ffe680",
  },
  light: {
    background: "#eeebe3",
    edge: "#aaa69b",
    road: "#6f6b62",
    node: "#ffffff",
    text: "#191d27",
    quietText: "#484e5c",
    frontier: "#ffbe1a",
  },
};

/** Red, green and blue, each from 0 to 1. */
export type Rgb = [number, number, number];

export function rgbOf(colour: string): Rgb {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255) as Rgb;
}

export function mix(a: Rgb, b: Rgb, share: number): Rgb {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share];
}
