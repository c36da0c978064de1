import type { Point } from "../../../board/board.ts";
import type { Rect } from "../../state/plane.ts";
import { type Figure, PAPER, type Pen, type Shape } from "./figure.ts";
import { boxOf } from "./sheet.ts";

/** A file that stands alone, with no script, style sheet or link in it. */
export function svgOf({ box, shapes }: Figure, title: string): string {
  const [x, y, width, height] = sidesOf(box);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}pt" height="${height}pt" viewBox="${x} ${y} ${width} ${height}" role="img"`,
    ' font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">',
    `<title>${escaped(title)}</title>`,
    rectOf(box),
    ...shapes.map(elementOf),
    "</svg>\n",
  ].join("\n");
}

function elementOf(shape: Shape): string {
  switch (shape.is) {
    case "lines":
      return `<path d="${shape.lines.map(pathOf).join("")}" fill="none"${strokeOf(shape.pen)}/>`;
    case "areas":
      return `<path d="${shape.areas.map(pathOf).join("Z")}Z" fill="${shape.fill}"${strokeOf(shape.pen)}/>`;
    case "disc": {
      const { at, radius, fill = "none", pen } = shape;
      return `<circle cx="${rounded(at.x)}" cy="${rounded(at.y)}" r="${rounded(radius)}" fill="${fill}"${strokeOf(pen)}/>`;
    }
    case "text": {
      const { text, at, size, colour, bold, plated } = shape;
      // Many programs that import SVG ignore dominant-baseline, so the baseline is placed here.
      const place = `x="${rounded(at.x)}" y="${rounded(at.y + 0.35 * size)}"`;
      const look = `font-size="${rounded(size)}" fill="${colour}"${bold ? ' font-weight="bold"' : ""}`;
      return `${plated ? rectOf(boxOf(shape)) : ""}<text ${place} ${look}>${escaped(text)}</text>`;
    }
  }
}

function rectOf(rect: Rect): string {
  const [x, y, width, height] = sidesOf(rect);
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${PAPER.white}"/>`;
}

function sidesOf({ left, top, right, bottom }: Rect): number[] {
  return [left, top, right - left, bottom - top].map(rounded);
}

function pathOf(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join(" ")}`;
}

function strokeOf(pen?: Pen): string {
  if (!pen) return "";
  return ` stroke="${pen.colour}" stroke-width="${rounded(pen.width)}"${pen.dashed ? ' stroke-dasharray="3 3"' : ""}`;
}

export function rounded(length: number): number {
  return Math.round(100 * length) / 100;
}

/** XML has no way to write a control character or half a surrogate pair. */
function escaped(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ").replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
