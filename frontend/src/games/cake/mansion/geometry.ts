/** The mansion's walls, doorways and windows, worked out from its footprints and rooms. */

import type { Area, Cell, Space } from "../../../api/types";
import type { Facts } from "../facts";

/** A cell's side and the outer wall's thickness, in the drawing's units. */
export const CELL = 100;
export const OUTER_WALL = 14;

/** One side of a cell. It starts at that cell's top left corner and runs down or across. */
export interface Edge extends Cell {
  runs: "down" | "across";
}

export function areaAt(facts: Facts, { x, y }: Cell): Area | undefined {
  return [...facts.rooms, ...facts.halls].find(
    (area) => x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height,
  );
}

export function spaceNamed(facts: Facts, id: string): Space {
  const space = facts.spaces.find((each) => each.id === id);
  if (!space) throw new Error(`The mansion has no footprint called ${id}.`);
  return space;
}

function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

function between(facts: Facts, one: Cell, other: Cell): "wall" | "doorway" | "floor" {
  const [here, there] = [one, other].map(({ x, y }) =>
    facts.spaces.find((space) => space.x === x && space.y === y),
  );
  const sameArea = areaAt(facts, one) === areaAt(facts, other);
  if (!here || !there) return sameArea ? "floor" : "wall";
  if (!here.links.includes(there.id)) return "wall";
  return sameArea ? "floor" : "doorway";
}

export function innerEdges(facts: Facts): { walls: Edge[]; doorways: Edge[] } {
  const found: Record<ReturnType<typeof between>, Edge[]> = { wall: [], doorway: [], floor: [] };
  for (const y of range(facts.rows)) {
    for (const x of range(facts.columns)) {
      if (x > 0) found[between(facts, { x: x - 1, y }, { x, y })].push({ x, y, runs: "down" });
      if (y > 0) found[between(facts, { x, y: y - 1 }, { x, y })].push({ x, y, runs: "across" });
    }
  }
  return { walls: found.wall, doorways: found.doorway };
}

/**
 * Every other edge of the outer wall, counted from the nearer corner to keep the house symmetric.
 */
export function windows({ columns, rows }: Facts): Edge[] {
  const alternate = (length: number) =>
    range(length).filter((index) => Math.min(index, length - 1 - index) % 2 === 0);
  return [
    ...alternate(columns).flatMap((x) => [0, rows].map((y): Edge => ({ x, y, runs: "across" }))),
    ...alternate(rows).flatMap((y) => [0, columns].map((x): Edge => ({ x, y, runs: "down" }))),
  ];
}

/** The middle of the cells that hold the cake stand, measured in cells from the top left. */
export function middle({ centre }: Facts): Cell {
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  return { x: mean(centre.map(({ x }) => x)) + 0.5, y: mean(centre.map(({ y }) => y)) + 0.5 };
}
