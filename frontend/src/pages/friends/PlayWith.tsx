import { useState } from "preact/hooks";
import type { Friend } from "../../api/types";
import { said } from "../../api/view";
import { GAMES } from "../../games/registry";
import { t } from "../../locales/i18n";
import { Button, LinkButton } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";

/** Leads to a new table, to which the friend is invited as it opens. */
export function PlayWith({ player, name, online }: Friend) {
  const [open, setOpen] = useState(false);
  const title = t("Play with {name}", { name: said(name) });
  const query = new URLSearchParams({ invite: player, ...(!online && { pace: "slow" }) });
  return (
    <>
      <Button aria-label={title} onClick={() => setOpen(true)}>
        {t({ message: "Play", context: "start a game with a friend" })}
      </Button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {GAMES.map((game) => (
            <LinkButton key={game.id} big href={`/host/${game.id}?${query}`}>
              {game.name}
            </LinkButton>
          ))}
        </Sheet>
      )}
    </>
  );
}
