import { type Random, randomInteger } from "../../core/random.ts";

type Span = readonly [first: number, last: number];

/** Halves the floor again and again. Walls lie on odd lines and doors on even ones, so no wall blocks a door. */
export function rooms(width: number, height: number, random: Random): Uint8Array {
  const walls = new Uint8Array(width * height);
  const largestRoom = Math.max(4, Math.round(2 * Math.sqrt(Math.min(width, height))));
  const floors: [Span, Span][] = [
    [
      [0, width - 1],
      [0, height - 1],
    ],
  ];
  for (let floor = floors.pop(); floor; floor = floors.pop()) {
    const [columns, rows] = floor;
    const upright = lengthOf(columns) >= lengthOf(rows);
    const [cut, along] = upright ? [columns, rows] : [rows, columns];
    if (lengthOf(cut) <= largestRoom) continue;

    const line = cut[0] + 1 + 2 * Math.floor(((0.3 + 0.4 * random()) * (lengthOf(cut) - 2)) / 2);
    const doors = [0, 1].map(() => along[0] + 2 * randomInteger(random, 0, (lengthOf(along) - 1) >> 1));
    for (let at = along[0]; at <= along[1]; at++) {
      if (!doors.includes(at)) walls[upright ? at * width + line : line * width + at] = 1;
    }
    const halves: Span[] = [
      [cut[0], line - 1],
      [line + 1, cut[1]],
    ];
    for (const half of halves) floors.push(upright ? [half, rows] : [columns, half]);
  }
  return walls;
}

function lengthOf([first, last]: Span): number {
  return last - first + 1;
}
