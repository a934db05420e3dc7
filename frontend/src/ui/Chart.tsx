import { formatNumber } from "../locales/format";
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
        <Levels levels={levels} y={y} />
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

interface BarProps {
  label: string;
  /** What each bar stands for. Only a few are written out, counting back from the last. */
  names: string[];
  /** Whole numbers, none below 0. */
  values: number[];
  colour: string;
}

const BARS_BOTTOM = 130;
const MOST_NAMES = 5;

export function BarChart({ label, names, values, colour }: BarProps) {
  const levels = levelsUpTo(Math.max(1, ...values));
  const y = (value: number) => BARS_BOTTOM - ((BARS_BOTTOM - TOP) * value) / (levels.at(-1) ?? 1);
  const width = (RIGHT - LEFT) / values.length;
  const x = (bar: number) => LEFT + width * bar;
  // Whole weeks apart, if the bars are days.
  const stride = 7 * Math.ceil(values.length / MOST_NAMES / 7);
  return (
    <figure class="chart bar-chart">
      <svg viewBox={`0 0 360 ${BARS_BOTTOM + 22}`} role="img" aria-label={label}>
        <Levels levels={levels} y={y} />
        {values.map((value, bar) => (
          <g key={names[bar]} class="chart-bar" style={{ color: colour }}>
            <title>{`${names[bar]}: ${formatNumber(value)}`}</title>
            <rect
              class="chart-column"
              x={x(bar)}
              y={TOP}
              width={width}
              height={BARS_BOTTOM - TOP}
            />
            <rect
              x={x(bar + 0.12)}
              y={y(value)}
              width={width * 0.76}
              height={BARS_BOTTOM - y(value)}
              rx={width / 6}
            />
            {(values.length - 1 - bar) % stride === 0 && (
              <>
                <path class="chart-tick" d={`M${x(bar + 0.5)} ${BARS_BOTTOM}v5`} />
                <text x={x(bar + 0.5)} y={BARS_BOTTOM + 18}>
                  {names[bar]}
                </text>
              </>
            )}
          </g>
        ))}
      </svg>
    </figure>
  );
}

/** Round whole numbers from 0, in at most four equal steps, of which the last reaches `most`. */
function levelsUpTo(most: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 4)));
  const step = power * ([1, 2, 5].find((times) => 4 * times * power >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, n) => n * step);
}

function Levels({ levels, y }: { levels: number[]; y: (value: number) => number }) {
  return (
    <>
      {levels.map((level) => (
        <g key={level} class="chart-level">
          <path d={`M${LEFT} ${y(level)}H${RIGHT}`} />
          <text x={LEFT - 6} y={y(level) + 4}>
            {formatNumber(level)}
          </text>
        </g>
      ))}
    </>
  );
}
