import { me } from "../app/session";
import { formatNumber } from "../locales/format";
import { t } from "../locales/i18n";
import { classes } from "./classes";
import "./Ranking.css";
import { ShortName } from "./ShortName";

interface Place {
  player: string;
  name: string | null;
  points: number;
  rank: number;
}

/** People and their points, best first. Those who are level have the same rank. */
export function Ranking({ places }: { places: Place[] }) {
  return (
    <ol class="ranking">
      {places.map(({ player, name, points, rank }) => (
        <li key={player} value={rank} class={classes(player === me.value?.id && "mine")}>
          <b data-rank={rank}>{formatNumber(rank)}</b>
          <span>
            <ShortName name={name} />
          </span>
          <span aria-hidden="true">{formatNumber(points)}</span>
          <span class="visually-hidden">
            {t("{points, plural, one {# point} other {# points}}", { points })}
          </span>
        </li>
      ))}
    </ol>
  );
}
