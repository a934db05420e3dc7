import { useEffect, useState } from "preact/hooks";
import { acceptInvitation, command } from "../../api/client";
import { hasEnded } from "../../api/view";
import { Page, Pending, useTitle } from "../../app/Page";
import { codeShown } from "../../app/preferences";
import { Redirect } from "../../app/Redirect";
import type { PageProps } from "../../app/routes";
import { becomeSomeone, me } from "../../app/session";
import icon from "../../art/icon.svg";
import { table } from "../../strings/en/table";
import { tv as say } from "../../strings/en/tv";
import { IconButton } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { Prompt } from "../../ui/Prompt";
import { useLoad } from "../../ui/useLoad";
import { Overheard } from "../chat/Overheard";
import { Clock } from "../table/Clock";
import { Terms } from "../table/Invitation";
import { Result } from "../table/Result";
import { Seats } from "../table/Seats";
import "../table/TableFrame.css";
import { type Arrival, arriveAt, useVisit, type Visit } from "../table/visit";
import { waitingPrompt } from "../table/WaitingRoom";
import { Billboard } from "./Billboard";
import { StayAwake } from "./StayAwake";
import "./TvPage.css";

export function TvPage({ code }: PageProps<"code">) {
  const [rematch, follow] = useState<string | null>(null);
  const arrival = useLoad(async () => {
    await becomeSomeone();
    return arriveAt(rematch ?? (await acceptInvitation(code)).id, "public");
  }, [code, rematch]);
  if (arrival.problem?.code === "parent_needed") return <Redirect to={`/join/${code}/parent`} />;
  if (!arrival.value) return <Pending load={arrival} />;
  return <Screen {...arrival.value} follow={follow} />;
}

function Screen({ follow, ...arrival }: Arrival & { follow: (rematch: string) => void }) {
  const visit = useVisit(arrival, "public");
  const { game, code, view, happened, presence, chat, socket } = visit;
  useTitle(game.name);
  useHandOver(visit);
  useEffect(() => {
    if (view.rematch) follow(view.rematch);
  }, [view.rematch]);

  if (socket.dismissal.value) {
    return (
      <Page>
        <Notice title={table.dismissed} text={socket.dismissal.value.detail} />
      </Page>
    );
  }
  const open = view.status === "open";
  const toggleCode = () => {
    codeShown.value = !codeShown.value;
  };
  return (
    <div class="tv-screen">
      <StayAwake />
      <div class="table-alert" role="alert">
        {socket.trouble.value && table.trouble[socket.trouble.value]}
      </div>
      <header>
        <h1>
          <img src={icon} alt="" />
          {game.name}
        </h1>
        {hasEnded(view) ? (
          <Result view={view} />
        ) : (
          <Prompt text={open ? prompt(visit) : view.pause ? table.paused : game.prompt(view)}>
            <Clock view={view} now={socket.now} />
          </Prompt>
        )}
        {!open && <Billboard small code={code} />}
        <span class="tv-tools">
          <IconButton
            icon="eye"
            label={codeShown.value ? say.hideCode : say.showCode}
            onClick={toggleCode}
          />
          {document.fullscreenEnabled && (
            <IconButton icon="tv" label={say.fullScreen} onClick={toggleFullScreen} />
          )}
        </span>
      </header>
      <main class="stage">
        {view.play ? (
          <game.Board view={view} happened={happened} size="tv" />
        ) : (
          <div class="tv-waiting">
            <Billboard code={code} />
            <section class="stack">
              <h2>{table.seats(view.seats.length, view.max_seats)}</h2>
              <Terms view={view} />
              <Seats view={view} presence={presence} />
            </section>
          </div>
        )}
        <Overheard message={chat.latest.value?.channel === "table" ? chat.latest.value : null} />
      </main>
    </div>
  );
}

/** What the public may do is not for a screen that takes no seat. */
const prompt = ({ view }: Visit) => waitingPrompt({ ...view, actions: [] });

function toggleFullScreen() {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

/** A TV is hard to press, so one that opened a table gives it to the first person who sits. */
function useHandOver({ id, view }: Visit) {
  const mine = me.value?.id;
  const keeping = view.host === mine && !view.seats.some((seat) => seat.player === mine);
  const seat = view.seats.find((seat) => seat.player && !seat.bot)?.seat;
  useEffect(() => {
    // If this fails, the server replaces an absent host soon enough.
    if (keeping && seat !== undefined) command(id, { type: "make_host", seat }).catch(() => {});
  }, [keeping, seat]);
}
