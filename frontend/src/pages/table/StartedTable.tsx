import { useState } from "preact/hooks";
import { hasEnded, offered } from "../../api/view";
import { t } from "../../locales/i18n";
import { ActionBar } from "../../ui/ActionBar";
import { Button, IconButton, IconLink } from "../../ui/Button";
import { Prompt } from "../../ui/Prompt";
import { hasTeamChat, TeamChat } from "../chat/TeamChat";
import type { Together } from "../replay/useTogether";
import { absentSeats } from "./absence";
import { AudienceBar } from "./audience/AudienceBar";
import { Clock } from "./Clock";
import { NextGame } from "./correspondence/NextGame";
import { GameOverActions } from "./GameOverActions";
import { standInPrompt, tablePrompt } from "./labels";
import { isWatching, type LiveTable } from "./liveTable";
import { NoSeat, whyKeptOut } from "./NoSeat";
import { Finale, hasWinner } from "./show/Finale";
import "./StartedTable.css";

interface Props extends LiveTable {
  inScene: boolean;
  together: Together;
}

/** A table whose game is being played or has ended. The finale waits for the last scene. */
export function StartedTable({ inScene, together, ...live }: Props) {
  const { game, view, happened, presence, send } = live;
  const [boardWanted, wantBoard] = useState(false);
  const ended = hasEnded(view);
  const away = offered(view, "join");
  const keptOut = whyKeptOut(view);
  const playing = view.you !== null && !away && !ended;
  const finale = hasWinner(view) && !inScene && !boardWanted;
  return (
    <>
      {!finale && <TablePrompt {...live} playing={playing} />}
      <div class="stage">
        {finale ? (
          <Finale {...live} />
        ) : (
          view.play && (
            <game.Board
              view={view}
              happened={happened}
              send={playing ? send : undefined}
              size="hand"
              teamChat={playing && hasTeamChat(live) && <TeamChat {...live} />}
              absent={absentSeats(view, presence)}
            />
          )
        )}
      </div>
      {isWatching(live) && <AudienceBar {...live} />}
      <ActionBar>
        {away && keptOut && <NoSeat advice={keptOut} />}
        {away && !keptOut && (
          <Button big kind="primary" onClick={() => send({ type: "join" })}>
            {t("Take my seat back")}
          </Button>
        )}
        {ended && (
          <div class="after-the-game">
            {hasWinner(view) && (
              <Button icon={boardWanted ? "crown" : "eye"} onClick={() => wantBoard(!boardWanted)}>
                {boardWanted ? t("See the podium") : t("See the board")}
              </Button>
            )}
            <GameOverActions {...live} together={together} />
          </div>
        )}
      </ActionBar>
    </>
  );
}

function TablePrompt({ playing, ...live }: LiveTable & { playing: boolean }) {
  const { id, view, version, send, socket } = live;
  const yours = playing && !view.pause && view.waiting.includes(view.you ?? -1);
  const away = offered(view, "join") && !view.pause;
  return (
    <Prompt text={away ? standInPrompt(view) : tablePrompt(live)} yours={yours}>
      <Clock view={view} now={socket.now} ticks={yours} />
      {view.options.correspondence && playing && !yours && !view.pause && <NextGame after={id} />}
      {offered(view, "hurry_bots") && (
        // It is sent quietly, because a refusal only means that the bots have already moved.
        <Button
          icon="skip"
          aria-label={t("Hurry the bots")}
          onClick={() => void socket.send({ type: "hurry_bots" })}
        >
          {t({ message: "Hurry", comment: "Short for “Hurry the bots”." })}
        </Button>
      )}
      {offered(view, "start_clock") && view.waiting.some((seat) => !view.seats[seat]?.bot) && (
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
      {isWatching(live) && !hasEnded(view) && (
        <IconLink
          icon="replay"
          label={t("Step back through the game")}
          href={`/tables/${id}/replay?step=${version - 1}`}
        />
      )}
    </Prompt>
  );
}
