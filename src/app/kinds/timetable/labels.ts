import type { Point } from "../../../board/board.ts";
import { NONE, type TimetableColumns } from "../../../timetable/feed.ts";
import { placesIn } from "../../../timetable/layout.ts";
import { toMap, toPane, visibleRect } from "../../state/camera.ts";
import { between, distance } from "../../state/plane.ts";
import { shortened } from "../../state/wording.ts";
import { ABOVE, BELOW, LEFT, type OverlayCanvas, RIGHT, type TextStyle } from "../../view/overlay/canvas.ts";
import type { Picture } from "../../view/picture.ts";
import { sizesOf } from "./draw.ts";
import { stagesOf } from "./journey.ts";
import { drawBadge } from "./marks.ts";
import { spreadOf } from "./spread.ts";
import { type Tracks, tracksOf } from "./tracks.ts";
import { minuteOf } from "./words.ts";

const LONGEST_NAME = 28;
/** Every station is named once those in view have this many square pixels each. Until then, a few ends of lines are. */
const ROOM_FOR_A_NAME = 5500;
const MOST_TERMINI = 14;
/** In pixels. A stop nearer than this to one that is named is not named too. */
const CROWDED = 22;
const CORNERS = [-0.8, 0.8].flatMap((y) => [0.92, -0.92].map((x) => ({ x, y })));
const SIDES = [RIGHT, LEFT, ABOVE, BELOW, ...CORNERS];

/** Names: those of the journey's ends and changes first, and then as many others as there is room for. */
export class Labels {
  private readonly tracks: Tracks;
  private readonly radius: number;
  private readonly named: number[] = [];

  constructor(
    private readonly canvas: OverlayCanvas,
    private readonly picture: Picture,
    private readonly world: TimetableColumns,
  ) {
    this.tracks = tracksOf(world.feed);
    this.radius = sizesOf(this.tracks, picture.projection.scale).station;
  }

  draw(): void {
    this.nameJourney();
    this.nameStations();
  }

  private nameJourney(): void {
    const { canvas, world } = this;
    const { scene, search, surface, projection } = this.picture;
    const solved = search?.traced === 1 ? spreadOf(search).world : null;
    const stages = search && solved ? stagesOf(solved.feed, search.recording) : [];
    const rides = stages.filter(({ line }) => line !== NONE);
    const name = (node: number, time?: number): void => {
      const text = (time === undefined ? "" : `${minuteOf(time)}  `) + this.nameOf(node);
      this.write(text, node, 13, { size: 12.5, colour: surface.background, plate: surface.text });
      this.named.push(node);
    };
    const end = scene.toEveryNode ? null : scene.end;
    for (const node of [scene.start, end]) if (node !== null) canvas.reserve(this.placeOf(node), 9);
    if (scene.start !== null) name(scene.start, stages[0] && solved?.depart);
    if (end !== null) name(end, stages.at(-1)?.arrive);
    for (const { from, depart } of rides) {
      if (this.isCrowded(from, CROWDED)) continue;
      const { x, y } = this.placeOf(from);
      const ring = (): void => canvas.context.arc(x, y, this.radius + 3, 0, 2 * Math.PI);
      canvas.stroke(ring, surface.text, 2.5, surface.background);
      canvas.reserve({ x, y }, 6);
      name(from, depart);
    }
    for (const { line, course } of rides) {
      const middle = (course.length - 1) >> 1;
      const at = between(course[middle], course[middle + 1] ?? course[middle], 0.5);
      drawBadge(canvas, world, line, toPane(projection, at), 13);
    }
  }

  private nameStations(): void {
    const { projection, surface, search } = this.picture;
    const { stations, geometry } = this.tracks;
    const inView = geometry.nodesIn(visibleRect(projection));
    const hasRoom = inView.length * ROOM_FOR_A_NAME <= projection.width * projection.height;
    if (!hasRoom && search) return;
    const wanted = hasRoom ? inView : inView.filter((station) => stations.termini.has(station));
    wanted.sort((one, other) => stations.lines[other].length - stations.lines[one].length || one - other);
    const spread = search && spreadOf(search);
    const now = search && spread ? spread.now(search) : -1;
    const journey = new Set(this.named.map((node) => stations.at(node)));
    for (const station of hasRoom ? inView : [])
      this.canvas.reserve(this.placeOf(stations.place[station]), this.radius);
    for (const station of wanted) {
      const node = stations.place[station];
      if (
        journey.has(station) ||
        (!hasRoom && (this.named.length >= MOST_TERMINI || this.isCrowded(node, 3 * CROWDED)))
      )
        continue;
      const time = spread && spread.reached[station] <= now && minuteOf(spread.world.depart + spread.seconds[station]);
      const colour = time || (hasRoom && !search) ? surface.text : surface.quietText;
      const text = this.nameOf(node) + (time ? ` ${time}` : "");
      this.write(text, node, this.radius + 4, { size: 11.5, colour, halo: surface.background });
      this.named.push(node);
    }
  }

  /** On the side where it is in view and lies across fewest lines. */
  private write(text: string, node: number, gap: number, style: TextStyle): void {
    const { projection } = this.picture;
    const at = this.placeOf(node);
    const half = { x: this.canvas.widthOf(text, style.size) / 2 + 0.36 * style.size, y: 0.7 * style.size };
    const faultsOf = (side: Point): number => {
      const [x, y] = [at.x + side.x * (gap + half.x), at.y + side.y * (gap + half.y)];
      const cut = Math.max(0, half.x - x, x + half.x - projection.width, half.y - y, y + half.y - projection.height);
      const corner = (across: number, down: number): Point =>
        toMap(projection, { x: x + across * half.x, y: y + down * half.y });
      const crossed = [1, -1].flatMap((tilt) => this.tracks.geometry.edgesCrossed(corner(-1, -tilt), corner(1, tilt)));
      return 10 * cut + crossed.length;
    };
    const ranked = SIDES.map((side) => ({ side, faults: faultsOf(side) })).sort(
      (one, other) => one.faults - other.faults,
    );
    this.canvas.textBeside(
      text,
      at,
      gap,
      ranked.map(({ side }) => side),
      style,
    );
  }

  private isCrowded(node: number, pixels: number): boolean {
    return this.named.some((other) => distance(this.placeOf(node), this.placeOf(other)) < pixels);
  }

  private placeOf(node: number): Point {
    return toPane(this.picture.projection, this.tracks.stations.pointOf(node));
  }

  private nameOf(node: number): string {
    return shortened(placesIn(this.world.feed).nameOf(node), LONGEST_NAME);
  }
}
