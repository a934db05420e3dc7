import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { nameOf } from "../../api/view";
import type { GameFrontEnd } from "../../games/contract";
import { t } from "../../locales/i18n";
import { ActionBar } from "../../ui/ActionBar";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import "./PassDeviceCurtain.css";

interface Props {
  needed: boolean;
  game: GameFrontEnd;
  view: View;
  children: ComponentChildren;
}

/**
 * Hides a seat's view while a shared device is passed on. Its children are not rendered until then.
 */
export function PassDeviceCurtain({ needed, game, view, children }: Props) {
  const [opened, setOpened] = useState(false);
  const seat = view.seats[view.you ?? -1];
  if (!needed || opened || !seat) return <>{children}</>;
  const name = nameOf(view, seat.seat);
  return (
    <main class="curtain">
      <div class="curtain-call" role="alert">
        <Avatar seat={seat} />
        <h1>{game.passTo(name)}</h1>
        <p>{t("Everyone else, look away!")}</p>
      </div>
      <ActionBar>
        <Button big onClick={() => setOpened(true)}>
          {t("I’m {name}", { name })}
        </Button>
      </ActionBar>
    </main>
  );
}
