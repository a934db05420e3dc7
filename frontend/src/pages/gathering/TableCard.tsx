import type { ComponentChildren } from "preact";
import type { TableProgress } from "../../api/types";
import { t } from "../../locales/i18n";
import { Avatar } from "../../ui/Avatar";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { ShortName } from "../../ui/ShortName";
import { shortTeamName } from "../../ui/teamNames";
import { tableName } from "./labels";
import "./TableCard.css";

interface Props {
  table: TableProgress;
  number: number;
  /** Leaves out who is sitting there. */
  brief?: boolean;
  children?: ComponentChildren;
}

/** How one table of a round is getting on. */
export function TableCard({ table, number, brief, children }: Props) {
  const { ended, goal, seats, turn, waiting } = table;
  const best = Math.max(...seats.map(({ score }) => score));
  const stage = goal
    ? t(
        {
          message: "{best} of {goal}",
          comment: "The best score at a table, and the score that wins.",
        },
        { best, goal },
      )
    : t("Turn {turn}", { turn });
  const byTeam = seats
    .map((sitter, seat) => ({ sitter, seat }))
    .sort((one, other) => (one.sitter.team ?? 0) - (other.sitter.team ?? 0));
  return (
    <li class={classes("table-card", ended && "ended")}>
      <header>
        <h3>{brief ? number : tableName(number)}</h3>
        {ended ? <Icon name="check" /> : !(brief && goal) && <span>{stage}</span>}
        {ended && <span class={brief ? "visually-hidden" : undefined}>{t("Done")}</span>}
      </header>
      {goal && <progress max={goal} value={ended ? goal : best} aria-label={stage} />}
      {!brief && (
        <ul>
          {byTeam.map(({ sitter, seat }, row) => (
            <li
              key={seat}
              class={classes(
                waiting.includes(seat) && "awaited",
                row > 0 && byTeam[row - 1]?.sitter.team !== sitter.team && "other-team",
              )}
            >
              <Avatar seat={{ ...sitter, seat }} />
              <span>
                <ShortName name={sitter.name ?? (sitter.bot ? t("A bot") : null)} />
              </span>
              {sitter.team !== null && <small>{shortTeamName(sitter.team)}</small>}
              {goal && <b>{sitter.score}</b>}
            </li>
          ))}
        </ul>
      )}
      {children}
    </li>
  );
}
