import { useState } from "preact/hooks";
import { listRounds } from "../../api/gatherings";
import type { GatheringRound } from "../../api/types";
import { said } from "../../api/view";
import { gameEntry } from "../../games/registry";
import { formatList } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Button, IconLink } from "../../ui/Button";
import { Loaded } from "../../ui/Loaded";
import { Rows } from "../../ui/Rows";
import { Sheet } from "../../ui/Sheet";
import { useLoad } from "../../ui/useLoad";
import { tableName } from "./labels";

/** Every round that has been played, each table's points, and the way to its replay. */
export function RoundsButton({ id }: { id: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="replay" onClick={() => setOpen(true)}>
        {t("Rounds and replays")}
      </Button>
      {open && (
        <Sheet title={t("Rounds and replays")} onClose={() => setOpen(false)}>
          <Rounds id={id} />
        </Sheet>
      )}
    </>
  );
}

function Rounds({ id }: { id: string }) {
  const load = useLoad(() => listRounds(id), [id]);
  return (
    <Loaded load={load}>
      {(rounds) =>
        rounds.map((round, index) => <Round key={round.number} round={round} open={index === 0} />)
      }
    </Loaded>
  );
}

function Round({ round, open }: { round: GatheringRound; open: boolean }) {
  const game = gameEntry(round.plan.game)?.name ?? "";
  return (
    <details class="gathering-round" open={open}>
      <summary>{t("Round {round}: {game}", { round: round.number, game })}</summary>
      <Rows>
        {round.tables.map(({ id, seats }, index) => (
          <li key={id}>
            <p>
              <b>{tableName(index + 1)}</b>
              <small>
                {formatList(
                  seats.flatMap(({ player, name, points }) => {
                    if (!player) return [];
                    return points === null
                      ? said(name)
                      : t("{name} ({points})", { name: said(name), points });
                  }),
                )}
              </small>
            </p>
            <IconLink
              icon="replay"
              label={t("Replay table {number}", { number: index + 1 })}
              href={`/tables/${id}/replay`}
            />
          </li>
        ))}
      </Rows>
    </details>
  );
}
