import { initial, seatColour } from "./Avatar";
import "./Chart.css";
import { UserText } from "./UserText";

export interface Series {
  /** The seat whose colour it takes. */
  seat: number;
  name: string | null;
  /** One for each step along the chart, from 0. */
  values: number[];
  marks?: { at: number; sign: string }[];
}

interface Props {
  label: string;
  series: Series[];
  /** The values that get a line across, lowest first. The chart spans just these. */
  levels: number[];
  across: string;
  /** Uses a logarithmic scale, which suits a count that falls from many to one. */
  logarithmic?: boolean;
  legend?: { sign: string; meaning: string }[];
}

const [LEFT, RIGHT, TOP, BOTTOM] = [36, 342, 14, 180];
const MOST_TICKS = 8;
/** Lines that run together are drawn a little apart, so that none is hidden. */
const APART = 2.2;

export function Chart({ label, series, levels, across, logarithmic, legend }: Props) {
  const scale = logarithmic ? Math.log : (value: number) => value;
  const [low, high] = [scale(levels[0] ?? 0), scale(levels.at(-1) ?? 1)];
  const last = Math.max(1, ...series.map(({ values }) => values.length - 1));
  const x = (step: number) => LEFT + ((RIGHT - LEFT) * step) / last;
  const y = (value: number) => BOTTOM - ((BOTTOM - TOP) * (scale(value) - low)) / (high - low || 1);
  const stride = Math.ceil(last / MOST_TICKS);
  const ticks = Array.from({ length: Math.floor(last / stride) + 1 }, (_, n) => n * stride);
  const inWords = series.map(({ name, values }) => `${name ?? ""}: ${values.join(", ")}`);
  return (
    <figure class="chart">
      <svg viewBox="0 0 360 220" role="img" aria-label={[label, ...inWords].join(". ")}>
        {levels.map((level) => (
          <g key={level} class="chart-level">
            <path d={`M${LEFT} ${y(level)}H${RIGHT}`} />
            <text x={LEFT - 6} y={y(level) + 4}>
              {level}
            </text>
          </g>
        ))}
        {ticks.map((tick) => (
          <text key={tick} x={x(tick)} y={BOTTOM + 22}>
            {tick}
          </text>
        ))}
        <text x={(LEFT + RIGHT) / 2} y={BOTTOM + 37}>
          {across}
        </text>
        {series.map(({ seat, name, values, marks }, n) => {
          const points = values.map((value, step) => `${x(step)},${y(value)}`).join(" ");
          const signs = marks?.length ? marks : [{ at: values.length - 1, sign: initial(name) }];
          return (
            <g
              key={seat}
              class="chart-series"
              style={{ color: seatColour(seat) }}
              transform={`translate(0 ${(n - (series.length - 1) / 2) * APART})`}
            >
              <polyline class="chart-edge" points={points} />
              <polyline points={points} />
              {signs.map(({ at, sign }) => (
                <g key={`${at} ${sign}`} transform={`translate(${x(at)} ${y(values[at] ?? 0)})`}>
                  <circle r="7.5" />
                  <text y="3.6">{sign}</text>
                </g>
              ))}
            </g>
          );
        })}
      </svg>
      <figcaption>
        {series.length > 1 &&
          series.map(({ seat, name }) => (
            <span key={seat}>
              <i style={{ background: seatColour(seat) }}>{initial(name)}</i>
              <UserText text={name} />
            </span>
          ))}
        {legend?.map(({ sign, meaning }) => (
          <span key={sign}>
            <i>{sign}</i>
            {meaning}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
