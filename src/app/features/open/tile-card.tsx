import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { cached } from "../../../core/cached.ts";
import { likeliestFor } from "../../../formats/io/named-files.ts";
import type { Surveyed } from "../../../formats/tiles/survey.ts";
import { formatNumber } from "../../state/wording.ts";
import type { NamedBlob } from "../../worker/messages.ts";

const SIDE = 96;

const bitmapOf = cached((blob: Blob) => createImageBitmap(blob).catch(() => undefined));

interface TileCardProps {
  readonly entry: Surveyed;
  /** Among which its picture may be. */
  readonly files: readonly NamedBlob[];
  readonly isPicked: boolean;
  toggle(name: string): void;
}

/** A tile or a layer to pick. It shows its own picture if that was given, and else where on the map it lies. */
export function TileCard({ entry, files, isPicked, toggle }: TileCardProps): JSX.Element {
  const { name, label, cells, isWall, picture } = entry;
  const canvas = useRef<HTMLCanvasElement>(null);
  const blob = picture && likeliestFor(picture.path, files)[0]?.blob;
  useEffect(() => {
    let isCurrent = true;
    Promise.resolve(blob && bitmapOf(blob)).then((bitmap) => {
      if (isCurrent && canvas.current) draw(canvas.current, entry, bitmap);
    });
    return () => {
      isCurrent = false;
    };
  }, [entry, blob]);
  return (
    <label class="tile-card" title={isWall ? `${label}: the file marks it as a wall` : label}>
      <input type="checkbox" checked={isWall || isPicked} disabled={isWall} onChange={() => toggle(name)} />
      <canvas ref={canvas} width={SIDE} height={SIDE} />
      <span>{label}</span> <small>{cells === 1 ? "1 cell" : `${formatNumber(cells)} cells`}</small>
    </label>
  );
}

function draw(canvas: HTMLCanvasElement, { picture, spread, colour }: Surveyed, bitmap: ImageBitmap | undefined): void {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const fitTo = (width: number, height: number): void => {
    const scale = SIDE / Math.max(width, height);
    context.setTransform(scale, 0, 0, scale, (SIDE - width * scale) / 2, (SIDE - height * scale) / 2);
    context.imageSmoothingEnabled = scale < 1;
  };
  context.reset();
  if (bitmap && picture) {
    const [width, height] = [picture.width || bitmap.width, picture.height || bitmap.height];
    fitTo(width, height);
    context.drawImage(bitmap, picture.x, picture.y, width, height, 0, 0, width, height);
    return;
  }
  fitTo(spread.width, spread.cells.length / spread.width);
  for (const [at, isThere] of spread.cells.entries()) {
    if (isThere) context.rect(at % spread.width, Math.floor(at / spread.width), 1, 1);
  }
  context.fillStyle = colour ?? getComputedStyle(canvas).color;
  context.fill();
}
