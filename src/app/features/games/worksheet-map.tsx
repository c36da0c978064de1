import type { JSX } from "preact";
import type { GraphLists } from "../../../graph/lists.ts";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import type { World } from "../../../scene/scene.ts";
import { kindOf } from "../../kinds/catalogue.ts";
import { between } from "../../state/plane.ts";
import type { Exercise } from "./exercise.ts";

/** The side of a cell in the drawing, which is about how far apart a graph's nodes lie. */
const CELL = 100;

interface WorksheetMapProps {
  readonly exercise: Exercise;
  /** By node: the links to draw heavily. */
  readonly from: readonly number[];
}

/** The exercise's map in black and white, for paper. */
export function WorksheetMap({ exercise: { kind, scene, nodes, names }, from }: WorksheetMapProps): JSX.Element {
  const { world } = scene;
  const scale = kind === "grid" ? CELL : 1;
  const { left, top, right, bottom } = kindOf(world).bounds;
  const box = [left * scale - 2, top * scale - 2, (right - left) * scale + 4, (bottom - top) * scale + 4];
  return (
    <svg viewBox={box.join(" ")} role="img" aria-label="The map">
      {nodes
        .filter((node) => from[node] >= 0)
        .map((node) => (
          <path key={node} class="heavy" d={lineBetween(world, from[node], node, scale)} />
        ))}
      {kind === "grid" ? <Cells layers={world as BoardLayers} /> : <Edges lists={world as GraphLists} />}
      {nodes.map((node) => {
        const { x, y } = kindOf(world).centreOf(node);
        return (
          <g key={node} transform={`translate(${x * scale} ${y * scale}) scale(${kind === "grid" ? 1.4 : 1})`}>
            {node === scene.start && <circle r="16" />}
            <circle r="13" />
            <text font-weight="700">{names[node]}</text>
          </g>
        );
      })}
    </svg>
  );
}

function Edges({ lists }: { readonly lists: GraphLists }): JSX.Element {
  return (
    <>
      {Array.from(lists.weight, (weight, edge) => {
        const [tail, head] = [lists.from[edge], lists.to[edge]];
        const { x, y } = between(kindOf(lists).centreOf(tail), kindOf(lists).centreOf(head), 0.5);
        return (
          <g key={`${tail} ${head}`}>
            <path d={lineBetween(lists, tail, head, 1)} />
            <circle class="plate" cx={x} cy={y} r="9" />
            <text {...{ x, y }}>{weight}</text>
          </g>
        );
      })}
    </>
  );
}

function Cells({ layers: { width, ground, walls } }: { readonly layers: BoardLayers }): JSX.Element {
  return (
    <>
      {[...ground.keys()].map((node) => (
        <g key={node} transform={`translate(${(node % width) * CELL} ${Math.floor(node / width) * CELL})`}>
          <rect width={CELL} height={CELL} fill={walls[node] ? "#444" : "none"} />
          <text x="17" y="18" font-size="21">
            {!walls[node] && ground[node]}
          </text>
        </g>
      ))}
    </>
  );
}

function lineBetween(world: World, tail: number, head: number, scale: number): string {
  return `M${[tail, head].map((node) => kindOf(world).centreOf(node)).map(({ x, y }) => `${x * scale} ${y * scale}`)}`;
}
