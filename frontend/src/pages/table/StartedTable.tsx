import { hasEnded, offered } from "../../api/view";
import { t } from "../../locales/i18n";
import { ActionBar } from "../../ui/ActionBar";
import { Button, IconButton, IconLink } from "../../ui/Button";
import { Prompt } from "../../ui/Prompt";
import { hasTeamChat, TeamChat } from "../chat/TeamChat";
import { Clock } from "./Clock";
import { GameOverActions } from "./GameOverActions";
import type { LiveTable } from "./liveTable";
import { WinnerBanner } from "./WinnerBanner";

/** A table whose game is being played or has ended. */
export function StartedTable(live: LiveTable) {
  const { id, game, view, version, happened, send, socket } = live;
  const ended = hasEnded(view);
  const away = offered(view, "join");
  const playing = view.you !== null && !away && !ended;
  const prompt = view.pause
    ? t("The game is paused.")
    : away
      ? t("A bot is playing your seat.")
      : game.prompt(view);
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
              label={t("Hurry them: start a clock")}
              onClick={() => send({ type: "start_clock" })}
            />
          )}
          {offered(view, "resume") && (
            <Button icon="play" onClick={() => send({ type: "resume" })}>
              {t({ message: "Go on", comment: "Resume a paused game." })}
            </Button>
          )}
          {view.you === null && (
            <IconLink
              icon="replay"
              label={t("Step back through the game")}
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
            {t("Take my seat back")}
          </Button>
        )}
        {ended && <GameOverActions {...live} />}
      </ActionBar>
    </>
  );
}
