// Where a graph's edges run. Points here have y downwards, as SVG does.

import type { Graph, Vertex } from "../solver";

export type Point = readonly [x: number, y: number];
/** A cubic Bézier curve. */
type Curve = readonly [Point, Point, Point, Point];
export type Box = readonly [left: number, top: number, right: number, bottom: number];

export interface Route {
  curve: Curve;
  /** Where its button and its badge go, clear of other edges'. */
  handle: Point;
}

export const radius = 17;
const mostLetters = 24;
/** How far to bend an edge, in the order tried. */
const bends = [0, 14, -14, 28, -28, 42, -42, 60, -60, 82, -82];

export const placeOf = ({ at }: Vertex): Point => [at[0], -at[1]];
export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const angle = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0]);
const mix = (a: Point, b: Point, t: number): Point => [
  a[0] + (b[0] - a[0]) * t,
  a[1] + (b[1] - a[1]) * t,
];

function step([x, y]: Point, direction: number, length: number): Point {
  return [x + Math.cos(direction) * length, y + Math.sin(direction) * length];
}

export function along([a, b, c, d]: Curve, t: number): Point {
  const middle = mix(b, c, t);
  return mix(mix(mix(a, b, t), middle, t), mix(middle, mix(c, d, t), t), t);
}

export const pathOf = ([a, b, c, d]: Curve): string => `M${a}C${b} ${c} ${d}`;
/** The direction in which a curve ends, in degrees. */
export const heading = ([, , c, d]: Curve): number => (angle(c, d) * 180) / Math.PI;

export function shownName({ name }: Vertex): string {
  const letters = Array.from(name);
  return letters.length > mostLetters ? `${letters.slice(0, mostLetters - 1).join("")}…` : name;
}

/** About how wide a name is in the type of a named vertex. */
export function textWidth(vertex: Vertex): number {
  const letters = Array.from(shownName(vertex));
  return letters.reduce((sum, letter) => sum + (letter > "\u2e7f" ? 15 : 8.4), 0);
}

/** Half the width of a vertex, which a long name stretches into a pill. */
export const halfWidth = (vertex: Vertex): number => Math.max(radius, textWidth(vertex) / 2 + 8);

function bent(from: Point, to: Point, bend: number): Curve {
  const side = angle(from, to) + Math.PI / 2;
  const control = (t: number) => step(mix(from, to, t), side, (bend * 4) / 3);
  return [from, control(1 / 3), control(2 / 3), to];
}

export function routes(graph: Graph): Route[] {
  const isPlant = graph.skin === "plants";
  const places = graph.vertices.map(placeOf);
  const widths = graph.vertices.map((vertex) => (isPlant ? 0 : halfWidth(vertex) - radius));
  const room = isPlant ? 15 : radius + 9;
  const gap = (point: Point, index: number) => {
    const [x, y] = places[index] ?? point;
    return Math.hypot(Math.max(Math.abs(point[0] - x) - (widths[index] ?? 0), 0), point[1] - y);
  };
  // The ground is not in the way, nor is a vertex that has been fused into another.
  const obstacles = isPlant
    ? [...new Set(graph.edges.flatMap(({ ends }) => ends))].filter((index) => index > 0)
    : places.map((_, index) => index);
  /** How near a curve comes to a vertex that is not one of its ends. */
  const clearance = (curve: Curve, ends: number[]) => {
    const length = distance(curve[0], curve[3]);
    const count = Math.min(Math.ceil(length / 12), 60);
    let least = room;
    for (let sample = 1; sample < count; sample++) {
      const point = along(curve, sample / count);
      for (const index of obstacles) {
        const isNear = Math.abs((places[index]?.[1] ?? 0) - point[1]) < least;
        if (isNear && !ends.includes(index)) least = Math.min(least, gap(point, index));
      }
    }
    return least;
  };

  const curves = new Map<number, Curve>();
  for (const [[low, high], members] of bundles(graph)) {
    const [from, to] = [places[low], places[high]];
    if (!from || !to || low === high) continue;
    const foot = isPlant && low === 0 ? to[0] + lean(graph, high) : undefined;
    const shape = (bend: number) =>
      foot === undefined ? bent(from, to, bend) : bent([foot + bend * 1.3, 0], to, bend * 0.4);
    // The stalks of a reduction have no names, and may pass where a vertex used to be.
    const mayCross = graph.vertices[high]?.name === "";
    const spacing = Math.min(28, 160 / members.length);
    const fan = (middle: number) =>
      members.map((_, rank) => shape(middle + (rank - (members.length - 1) / 2) * spacing));
    let [best, widest] = [fan(0), -1];
    for (const middle of mayCross ? [] : bends) {
      const tried = fan(middle);
      const own = Math.min(...tried.map((curve) => clearance(curve, [low, high])));
      if (own > widest + 1) [best, widest] = [tried, own];
      if (own >= room) break;
    }
    for (const [rank, [a, b, c, d]] of best.entries()) {
      const index = members[rank] ?? 0;
      curves.set(index, graph.edges[index]?.ends[0] === low ? [a, b, c, d] : [d, c, b, a]);
    }
  }
  addLoops(graph, curves);

  const handles: Point[] = [];
  return graph.edges.map(({ ends }, index) => {
    const whole = curves.get(index) ?? bent([0, 0], [0, 0], 0);
    const curve = isPlant
      ? whole
      : trimmed(whole, (point, end) => gap(point, ends[end]) > radius + 2);
    const choices = [0.5, 0.34, 0.66, 0.22, 0.78].map((t) => along(curve, t));
    const isFree = (point: Point) => handles.every((other) => distance(point, other) > 19);
    const handle = choices.find(isFree) ?? along(curve, 0.5);
    handles.push(handle);
    return { curve, handle };
  });
}

/** The edges between each pair of vertices. */
function bundles({ edges }: Graph): Iterable<[[number, number], number[]]> {
  const found = new Map<string, [[number, number], number[]]>();
  for (const [index, { ends }] of edges.entries()) {
    const pair: [number, number] = [Math.min(...ends), Math.max(...ends)];
    const bundle = found.get(`${pair}`) ?? [pair, []];
    bundle[1].push(index);
    found.set(`${pair}`, bundle);
  }
  return found.values();
}

/** A stem stands a little away from what it carries, so that an arch has its legs apart. */
function lean({ vertices, edges }: Graph, index: number): number {
  const x = (vertex: number) => vertices[vertex]?.at[0] ?? 0;
  const others = edges.flatMap(({ ends: [a, b] }) => (a === index ? b : b === index ? a : []));
  const pulls = others.filter((other) => other !== 0).map((other) => x(index) - x(other));
  const mean = pulls.reduce((sum, pull) => sum + pull / pulls.length, 0);
  return Math.max(-14, Math.min(mean * 0.25, 14));
}

/** Loops are petals in the widest gap between a vertex's edges, or nested arches on the ground. */
function addLoops(graph: Graph, curves: Map<number, Curve>): void {
  for (const [[index, other], members] of bundles(graph)) {
    const vertex = graph.vertices[index];
    if (!vertex || index !== other) continue;
    const at = placeOf(vertex);
    const taken = graph.edges.flatMap(({ ends }, edge) => {
      const curve = ends.includes(index) && curves.get(edge);
      return curve ? angle(at, curve[ends[0] === index ? 1 : 2]) : [];
    });
    taken.sort((a, b) => a - b);
    let [start, width] = [Math.PI / 2, taken.length > 0 ? 0 : 2 * Math.PI];
    for (const [rank, from] of taken.entries()) {
      const gap = (taken[rank + 1] ?? (taken[0] ?? 0) + 2 * Math.PI) - from;
      if (gap > width) [start, width] = [from, gap];
    }
    const share = width / (members.length + 1);
    const spread = Math.min(share * 0.62, 0.75);
    const length = (graph.skin === "plants" ? 46 : 70) / Math.cos(spread);
    for (const [rank, edge] of members.entries()) {
      const direction = start + share * (rank + 1);
      const petal = (side: number) => step(at, direction + side * spread, length);
      const [x, half, top] = [at[0] + 10 * members.length - 10, 10 + 10 * rank, -48 - 28 * rank];
      const arch: Curve = [
        [x - half, 0],
        [x - half - 12, top],
        [x + half + 12, top],
        [x + half, 0],
      ];
      curves.set(
        edge,
        graph.skin === "plants" && index === 0 ? arch : [at, petal(-1), petal(1), at],
      );
    }
  }
}

/** The part of a curve that lies outside the vertices at its ends. */
function trimmed(curve: Curve, isOutside: (point: Point, end: 0 | 1) => boolean): Curve {
  const reach = (end: 0 | 1) => {
    let [inside, outside] = [end as number, 0.5];
    for (let round = 0; round < 10; round++) {
      const middle = (inside + outside) / 2;
      if (isOutside(along(curve, middle), end)) outside = middle;
      else inside = middle;
    }
    return inside;
  };
  const [a, b, c, d] = curve;
  // The control points of a stretch of a cubic are its blossom's values at the stretch's ends.
  const blossom = (r: number, s: number, t: number) => {
    const middle = mix(b, c, r);
    return mix(mix(mix(a, b, r), middle, s), mix(middle, mix(c, d, r), s), t);
  };
  const [u, v] = [reach(0), reach(1)];
  return [blossom(u, u, u), blossom(u, u, v), blossom(u, v, v), blossom(v, v, v)];
}

/** What the vertices and edges cover, with room for their badges. */
export function bounds(graph: Graph, routes: Route[]): Box {
  const isPlant = graph.skin === "plants";
  const points = routes.flatMap(({ curve }) => [0, 0.25, 0.5, 0.75, 1].map((t) => along(curve, t)));
  for (const vertex of graph.vertices.slice(Number(isPlant))) {
    const [[x, y], half] = [placeOf(vertex), halfWidth(vertex) - radius];
    const reach = isPlant ? 1.6 * half : half;
    points.push([x - reach, y], [x + reach, y]);
  }
  if (points.length === 0) points.push([-40, -40], [40, 0]);
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const margin = isPlant ? 38 : 44;
  const bottom = isPlant ? 18 : Math.max(...ys) + 34;
  return [Math.min(...xs) - margin, Math.min(...ys) - 34, Math.max(...xs) + margin, bottom];
}
