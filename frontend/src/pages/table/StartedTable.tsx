import { hasEnded, offered } from "../../api/view";
import { table as say } from "../../strings/en/table";
import { ActionBar } from "../../ui/ActionBar";
import { Button, IconButton, IconLink } from "../../ui/Button";
import { Prompt } from "../../ui/Prompt";
import { hasTeamChat, TeamChat } from "../chat/TeamChat";
import { Clock } from "./Clock";
import { GameOverActions } from "./GameOverActions";
import type { LiveTable } from "./liveTable";
import { WinnerBanner } from "./WinnerBanner";

/** A table from its start onwards. */
export function StartedTable(live: LiveTable) {
  const { id, game, view, version, happened, send, socket } = live;
  const ended = hasEnded(view);
  const away = offered(view, "join");
  const playing = view.you !== null && !away && !ended;
  const prompt = view.pause ? say.paused : away ? say.standingIn : game.prompt(view);
  return (
    <>
      {ended ? (
        <WinnerBanner view={view} />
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
            teamChat={playing && hasTeamChat(live) && <TeamChat {...live} />}
          />
        )}
      </div>
      <ActionBar>
        {away && (
          <Button big kind="primary" onClick={() => send({ type: "join" })}>
            {say.takeSeatBack}
          </Button>
        )}
        {ended && <GameOverActions {...live} />}
      </ActionBar>
    </>
  );
}
