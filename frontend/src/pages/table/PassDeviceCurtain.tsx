import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { nameOf } from "../../api/view";
import type { GameFrontEnd } from "../../games/contract";
import { table as say } from "../../strings/en/table";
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

/** Until it is opened, its children are not in the page at all. */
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
        <p>{say.lookAway}</p>
      </div>
      <ActionBar>
        <Button big onClick={() => setOpened(true)}>
          {say.itsMe(name)}
        </Button>
      </ActionBar>
    </main>
  );
}
