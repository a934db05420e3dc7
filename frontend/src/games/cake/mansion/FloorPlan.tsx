/** Everything on the board that never moves. */

import type { Area } from "../../../api/types";
import { picture } from "../art/Art";
import type { Facts } from "../facts";
import { FloorPatterns } from "./FloorPatterns";
import { CELL, type Edge, innerEdges, middle, OUTER_WALL, spaceNamed, windows } from "./geometry";

interface Furnishing {
  floor: string;
  rug?: [field: string, border: string];
  /** Stands against the outer wall. */
  alongWall?: string;
  /** Stands where four cells meet, which no footprint or pawn needs. */
  ornament?: string;
}

const FURNISHINGS: Record<string, Furnishing> = {
  study: {
    floor: "parquet",
    rug: ["#f3dfae", "#c0563f"],
    alongWall: "bookcase",
    ornament: "globe",
  },
  music_room: { floor: "lilac", rug: ["#efe6fa", "#a68ddb"], alongWall: "sofa", ornament: "drum" },
  dining_room: { floor: "blue", alongWall: "sideboard", ornament: "tea" },
  billiard_room: { floor: "tartan", alongWall: "cues", ornament: "balls" },
  parlour: { floor: "rose", rug: ["#fdeee2", "#e58a9c"], alongWall: "hearth", ornament: "cat" },
  conservatory: { floor: "flagstones", alongWall: "flowerbed", ornament: "pond" },
  gallery: { floor: "marble", rug: ["#cfe5df", "#6aa79c"], ornament: "fern" },
  great_hall: { floor: "marble" },
  entrance_hall: { floor: "slate", rug: ["#f0b9a0", "#c0563f"], ornament: "fern" },
};

const WALL = "#6b4034";

function Furnished({ area, columns }: { area: Area; columns: number }) {
  const { floor, rug, alongWall, ornament } = FURNISHINGS[area.id] ?? { floor: "boards" };
  const [width, height] = [area.width * CELL, area.height * CELL];
  // Rooms in the east wing are drawn as mirror images, so the outer wall is always on the left.
  const east = area.x + area.width === columns;
  const left = area.x * CELL + (east ? width : 0);
  const inset = alongWall ? 34 : 20;
  return (
    <g transform={`translate(${left} ${area.y * CELL}) scale(${east ? -1 : 1} 1)`}>
      <rect width={width} height={height} fill={`url(#floor-${floor})`} />
      {rug && (
        <g fill={rug[0]} stroke={rug[1]}>
          <rect
            x={inset}
            y="20"
            width={width - inset - 20}
            height={height - 40}
            rx="10"
            stroke-width="5"
          />
          <rect
            x={inset + 8}
            y="28"
            width={width - inset - 36}
            height={height - 56}
            rx="5"
            stroke-width="2"
            stroke-dasharray="6 5"
          />
        </g>
      )}
      {alongWall && (
        <image href={picture(`decor/${alongWall}`)} y={CELL - 60} width="24" height="120" />
      )}
      {ornament && (
        <image
          href={picture(`decor/${ornament}`)}
          x={width - CELL - 24}
          y={height - CELL - 24}
          width="48"
          height="48"
        />
      )}
    </g>
  );
}

/** A carpet runs down each corridor as far as its doorways. */
function Runners({ facts }: { facts: Facts }) {
  const path = facts.spaces
    .filter((space) => space.area === null)
    .flatMap(({ x, y, links }) =>
      links.map((link) => {
        const next = spaceNamed(facts, link);
        return `M${(x + 0.5) * CELL} ${(y + 0.5) * CELL}l${(next.x - x) * CELL} ${(next.y - y) * CELL}`;
      }),
    )
    .join("");
  return (
    <g stroke-linecap="square">
      <path d={path} stroke="#c0563f" stroke-width="62" />
      <path d={path} stroke="#f0b9a0" stroke-width="53" />
    </g>
  );
}

/** An SVG path that covers the given stretches of every edge. A stretch is `[from, to]`. */
function along(edges: Edge[], ...parts: [number, number][]): string {
  const stroke = ({ x, y, runs }: Edge, [from, to]: [number, number]) =>
    runs === "down"
      ? `M${x * CELL} ${y * CELL + from}v${to - from}`
      : `M${x * CELL + from} ${y * CELL}h${to - from}`;
  return edges.flatMap((edge) => parts.map((part) => stroke(edge, part))).join("");
}

function Walls({ facts }: { facts: Facts }) {
  const { walls, doorways } = innerEdges(facts);
  const [width, height] = [facts.columns * CELL, facts.rows * CELL];
  const inner = along(walls, [0, CELL]) + along(doorways, [0, 11], [89, CELL]);
  const glass = windows(facts).map((edge) => {
    const outwards = (at: number) => at + ((at ? 0.5 : -0.5) * OUTER_WALL) / CELL;
    return edge.runs === "down"
      ? { ...edge, x: outwards(edge.x) }
      : { ...edge, y: outwards(edge.y) };
  });
  return (
    <g fill="none" stroke-linecap="round">
      <path d={along(doorways, [11, 89])} stroke="#fff6e3" stroke-width="7" opacity=".8" />
      <path
        d={`${inner}M0 ${height}V0h${width}`}
        stroke="#3a2523"
        stroke-width="14"
        opacity=".16"
        transform="translate(3 5)"
      />
      <path d={inner} stroke={WALL} stroke-width="13" />
      <path d={inner} stroke="#96604b" stroke-width="4" />
      <rect
        x={-OUTER_WALL / 2}
        y={-OUTER_WALL / 2}
        width={width + OUTER_WALL}
        height={height + OUTER_WALL}
        rx="8"
        stroke={WALL}
        stroke-width={OUTER_WALL}
      />
      <g stroke-linecap="butt">
        <path d={along(glass, [20, 80])} stroke="#fff6e3" stroke-width="11" />
        <path d={along(glass, [23, 48], [52, 77])} class="cake-glass" stroke-width="6" />
      </g>
    </g>
  );
}

function CakeTable({ facts }: { facts: Facts }) {
  const { x, y } = middle(facts);
  return (
    <g transform={`translate(${x * CELL} ${y * CELL})`}>
      <circle cx="3" cy="6" r="94" fill="#3a2523" opacity=".18" />
      <circle
        r="87"
        fill="none"
        stroke="#d9718a"
        stroke-width="17"
        stroke-linecap="round"
        stroke-dasharray="0 15.18"
      />
      <circle r="87" fill="#f9cdd6" stroke="#d9718a" stroke-width="3" />
      <circle
        r="77"
        fill="none"
        stroke="#fff"
        stroke-width="4"
        stroke-linecap="round"
        stroke-dasharray="0 11"
      />
      <image href={picture("stand")} x="-65" y="-92" width="130" height="130" />
    </g>
  );
}

export function FloorPlan({ facts }: { facts: Facts }) {
  const [width, height] = [facts.columns * CELL, facts.rows * CELL];
  return (
    <svg
      class="cake-plan"
      viewBox={`${-OUTER_WALL} ${-OUTER_WALL} ${width + 2 * OUTER_WALL} ${height + 2 * OUTER_WALL}`}
      aria-hidden="true"
    >
      <FloorPatterns />
      <rect width={width} height={height} fill="url(#floor-boards)" />
      <Runners facts={facts} />
      {[...facts.halls, ...facts.rooms].map((area) => (
        <Furnished key={area.id} area={area} columns={facts.columns} />
      ))}
      <rect class="cake-dusk" width={width} height={height} />
      {facts.spaces.map(({ id, x, y, colour }) => (
        <image
          key={id}
          href={picture(`footprint_${colour}`)}
          x={x * CELL + 6}
          y={y * CELL + 6}
          width={CELL - 12}
          height={CELL - 12}
        />
      ))}
      <CakeTable facts={facts} />
      <Walls facts={facts} />
    </svg>
  );
}
