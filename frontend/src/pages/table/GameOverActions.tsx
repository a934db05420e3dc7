import { useState } from "preact/hooks";
import { nameOf, offered } from "../../api/view";
import type { GameEntry } from "../../games/contract";
import { GAMES } from "../../games/registry";
import { table as say } from "../../strings/en/table";
import { Button, LinkButton } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { Switch } from "../../ui/Switch";
import type { LiveTable } from "./liveTable";

/** The ways on from a game that has ended. */
export function GameOverActions(live: LiveTable) {
  const { id, view } = live;
  const [choosing, setChoosing] = useState(false);
  const mayCall = offered(view, "rematch");
  return (
    <>
      <LinkButton icon="replay" href={`/tables/${id}/replay`}>
        {say.watchReplay}
      </LinkButton>
      {view.play && (
        <LinkButton icon="chart" href={`/tables/${id}/replay#insight`}>
          {say.insight}
        </LinkButton>
      )}
      {mayCall && (
        <Button big kind="primary" onClick={() => setChoosing(true)}>
          {say.rematch}
        </Button>
      )}
      {!mayCall && (
        <LinkButton big kind="primary" href={view.rematch ? `/tables/${view.rematch}` : "/"}>
          {view.rematch ? say.toRematch : say.playAgain}
        </LinkButton>
      )}
      {choosing && <RematchSheet {...live} onClose={() => setChoosing(false)} />}
    </>
  );
}

function RematchSheet({ game, view, send, onClose }: LiveTable & { onClose: () => void }) {
  const [crowded, setCrowded] = useState<GameEntry | null>(null);
  const [watchers, setWatchers] = useState<number[]>([]);
  const people = view.seats.filter((seat) => !seat.bot);
  const call = (next: GameEntry) => send({ type: "rematch", game: next.id, watchers });

  if (crowded) {
    const over = people.length - watchers.length - crowded.seats;
    return (
      <Sheet title={say.whoWatches} onClose={onClose}>
        <p>{say.tooMany(crowded.name, crowded.seats, people.length - crowded.seats)}</p>
        <div>
          {people.map(({ seat }) => (
            <Switch
              key={seat}
              label={say.willWatch(nameOf(view, seat))}
              on={watchers.includes(seat)}
              onChange={(on) =>
                setWatchers(on ? [...watchers, seat] : watchers.filter((other) => other !== seat))
              }
            />
          ))}
        </div>
        <Button big kind="primary" disabled={over > 0} onClick={() => call(crowded)}>
          {say.switchTo(crowded.name)}
        </Button>
      </Sheet>
    );
  }
  return (
    <Sheet title={say.rematch} onClose={onClose}>
      <p>{say.rematchHint}</p>
      <Button big kind="primary" onClick={() => call(game)}>
        {say.again(game.name)}
      </Button>
      {GAMES.filter(({ id }) => id !== game.id).map((other) => (
        <Button
          key={other.id}
          big
          onClick={() => (people.length > other.seats ? setCrowded(other) : call(other))}
        >
          {say.switchTo(other.name)}
        </Button>
      ))}
    </Sheet>
  );
}
