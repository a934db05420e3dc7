import { hasEnded, offered } from "../../api/view";
import { table as say } from "../../strings/en/table";
import { ActionBar } from "../../ui/ActionBar";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { Prompt } from "../../ui/Prompt";
import { Clock } from "./Clock";
import { Result } from "./Result";
import type { Visit } from "./visit";

/** A table from its start onwards. */
export function Playing({ id, game, view, happened, send, now }: Visit) {
  const ended = hasEnded(view);
  const away = offered(view, "join");
  const playing = view.you !== null && !away && !ended;
  return (
    <>
      {ended ? (
        <Result view={view} />
      ) : (
        <Prompt
          text={away ? say.standingIn : game.prompt(view)}
          yours={playing && view.waiting.includes(view.you ?? -1)}
        >
          {view.deadline && <Clock deadline={view.deadline} now={now} />}
          {offered(view, "start_clock") && (
            <IconButton
              icon="clock"
              label={say.startClock}
              onClick={() => send({ type: "start_clock" })}
            />
          )}
        </Prompt>
      )}
      <div class="stage">
        {view.play && (
          <game.Board
            view={view}
            happened={happened}
            send={playing ? send : undefined}
            size="hand"
          />
        )}
      </div>
      <ActionBar>
        {away && (
          <Button big kind="primary" onClick={() => send({ type: "join" })}>
            {say.takeSeatBack}
          </Button>
        )}
        {ended && (
          <>
            <LinkButton href="/">{say.playAgain}</LinkButton>
            <LinkButton big kind="primary" href={`/tables/${id}/replay`}>
              {say.watchReplay}
            </LinkButton>
          </>
        )}
      </ActionBar>
    </>
  );
}
