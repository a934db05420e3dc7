import { hasEnded, offered } from "../../api/view";
import { table as say } from "../../strings/en/table";
import { ActionBar } from "../../ui/ActionBar";
import { Button, IconButton, IconLink } from "../../ui/Button";
import { Prompt } from "../../ui/Prompt";
import { Huddle, hasHuddle } from "../chat/Huddle";
import { Afterwards } from "./Afterwards";
import { Clock } from "./Clock";
import { Result } from "./Result";
import type { Visit } from "./visit";

/** A table from its start onwards. */
export function Playing(visit: Visit) {
  const { id, game, view, version, happened, send, socket } = visit;
  const ended = hasEnded(view);
  const away = offered(view, "join");
  const playing = view.you !== null && !away && !ended;
  const prompt = view.pause ? say.paused : away ? say.standingIn : game.prompt(view);
  return (
    <>
      {ended ? (
        <Result view={view} />
      ) : (
        <Prompt
          text={prompt}
          yours={playing && !view.pause && view.waiting.includes(view.you ?? -1)}
        >
          <Clock view={view} now={socket.now} />
          {offered(view, "start_clock") && (
            <IconButton
              icon="clock"
              label={say.startClock}
              onClick={() => send({ type: "start_clock" })}
            />
          )}
          {offered(view, "resume") && (
            <Button icon="play" onClick={() => send({ type: "resume" })}>
              {say.resume}
            </Button>
          )}
          {view.you === null && (
            <IconLink
              icon="replay"
              label={say.stepBack}
              href={`/tables/${id}/replay?step=${version - 1}`}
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
            huddle={playing && hasHuddle(visit) && <Huddle {...visit} />}
          />
        )}
      </div>
      <ActionBar>
        {away && (
          <Button big kind="primary" onClick={() => send({ type: "join" })}>
            {say.takeSeatBack}
          </Button>
        )}
        {ended && <Afterwards {...visit} />}
      </ActionBar>
    </>
  );
}
