import type { ComponentChildren } from "preact";

interface TileProps {
  id: string;
  size: number;
  ground: string;
  turn?: number;
  children: ComponentChildren;
}

function Tile({ id, size, ground, turn = 0, children }: TileProps) {
  return (
    <pattern
      id={`floor-${id}`}
      width={size}
      height={size}
      patternUnits="userSpaceOnUse"
      patternTransform={`rotate(${turn})`}
    >
      <rect width={size} height={size} fill={ground} />
      {children}
    </pattern>
  );
}

/** The floors' patterns. All are pale, so that black footprints stand out on them. */
export function FloorPatterns() {
  return (
    <defs>
      <Tile id="boards" size={100} ground="#e3b985">
        <path
          d="M0 12h100M0 37h100M0 62h100M0 87h100M20 12v25M70 37v25M40 62v25M88 87v13M88 0v12"
          stroke="#c8985f"
          stroke-width="2"
        />
      </Tile>
      <Tile id="parquet" size={48} ground="#dfae78" turn={45}>
        <path d="M0 0h24v24H0zM24 24h24v24H24z" fill="#e9c08e" />
        <path d="M0 12h24M24 36h24M36 0v24M12 24v24" stroke="#c8985f" stroke-width="1.5" />
      </Tile>
      <Tile id="marble" size={70.71} ground="#fbf3e4" turn={45}>
        <path d="M0 0h35.4v35.4H0zM35.4 35.4h35.4v35.4H35.4z" fill="#eadbc4" />
      </Tile>
      <Tile id="lilac" size={34} ground="#d9c8ee" turn={45}>
        <path d="M0 17h34M17 0v34" stroke="#c9b3e6" stroke-width="3" />
      </Tile>
      <Tile id="blue" size={50} ground="#cfe5f7">
        <path d="M25 7l18 18l-18 18L7 25z" fill="#b9d7f1" />
        <path d="M0 0h50v50H0z" fill="none" stroke="#eef7ff" stroke-width="3" />
      </Tile>
      <Tile id="tartan" size={50} ground="#b3d9c8">
        <path d="M0 25h50M25 0v50" stroke="#7fbba4" stroke-width="16" opacity=".35" />
        <path d="M0 4h50M4 0v50" stroke="#e2f3e8" stroke-width="1.5" />
      </Tile>
      <Tile id="rose" size={36} ground="#f8d3d3" turn={45}>
        <path d="M18 14v8M14 18h8" stroke="#efb0b8" stroke-width="5" stroke-linecap="round" />
      </Tile>
      <Tile id="flagstones" size={66} ground="#b9d693">
        <g fill="#dde9bf">
          <rect x="2" y="2" width="36" height="28" rx="9" />
          <rect x="42" y="2" width="22" height="28" rx="9" />
          <rect x="2" y="34" width="22" height="30" rx="9" />
          <rect x="28" y="34" width="36" height="30" rx="9" />
        </g>
      </Tile>
      <Tile id="slate" size={50} ground="#dcdfe6">
        <path d="M0 0h25v25H0zM25 25h25v25H25z" fill="#c9cedb" />
      </Tile>
    </defs>
  );
}
