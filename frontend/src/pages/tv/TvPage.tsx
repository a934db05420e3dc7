import { useEffect, useState } from "preact/hooks";
import { acceptInvitation, command } from "../../api/client";
import { isGatheringCode } from "../../api/gatherings";
import type { Message } from "../../api/types";
import { hasEnded, said } from "../../api/view";
import { Pending, useTitle } from "../../app/Page";
import type { PageProps } from "../../app/pageRoute";
import { Redirect } from "../../app/Redirect";
import { SeatContext } from "../../app/seatContext";
import { ensureLogin, me } from "../../app/session";
import { t } from "../../locales/i18n";
import { Fitted } from "../../ui/Fitted";
import { Failure, Loading } from "../../ui/StatusMessage";
import { useLoad } from "../../ui/useLoad";
import { ChatPreview } from "../chat/ChatPreview";
import { ReplayStage } from "../replay/ReplayStage";
import { recordingOf, useRecording } from "../replay/recording";
import { type Together, useTogether } from "../replay/useTogether";
import { absentSeats } from "../table/absence";
import { useReveal } from "../table/audience/useReveal";
import { Terms } from "../table/Invitation";
import { connectionAlert } from "../table/labels";
import { Seats } from "../table/Seats";
import { Finale, hasWinner } from "../table/show/Finale";
import { SceneDialog } from "../table/show/SceneDialog";
import { useShow } from "../table/show/useShow";
import { BackToTheGathering, GatheringTv } from "./GatheringTv";
import "../table/TableFrame.css";
import { useLocation } from "preact-iso";
import { type LiveTable, type LoadedTable, loadTable, useLiveTable } from "../table/liveTable";
import { LostLogin, useLostLogin } from "../table/lostLogin";
import { Dismissed, parentPage } from "../table/Unavailable";
import { useRematch } from "../table/useRematch";
import { JoinInstructions } from "./JoinInstructions";
import { StayAwake } from "./StayAwake";
import { TvHeader } from "./TvHeader";
import "./TvPage.css";

const NO_CHAT: Message[] = [];

export function TvPage({ code }: PageProps<"code">) {
  if (useLostLogin()) return <LostLogin />;
  return isGatheringCode(code) ? <GatheringTv code={code} /> : <TableWithCode code={code} />;
}

function TableWithCode({ code }: { code: string }) {
  const [rematch, follow] = useState<string | null>(null);
  const { url } = useLocation();
  const loaded = useLoad(async () => {
    await ensureLogin();
    return loadTable(rematch ?? (await acceptInvitation(code)).id, "public");
  }, [code, rematch]);
  if (loaded.problem?.code === "parent_needed") return <Redirect to={parentPage(code, url)} />;
  if (!loaded.value) return <Pending load={loaded} />;
  return <Screen {...loaded.value} follow={follow} />;
}

function Screen({ follow, ...loaded }: LoadedTable & { follow: (rematch: string) => void }) {
  const live = useLiveTable(loaded, "public");
  const { game, view, happened, presence, chat, socket } = live;
  useTitle(game.name);
  useHandOver(live);
  const showing = useShow(live);
  useRematch(socket, view.rematch, follow);
  const together = useTogether(live);
  const reveal = useReveal(live);

  if (socket.dismissal.value) return <Dismissed closing={socket.dismissal.value} />;
  const finale = hasWinner(view) && !showing;
  const header = <TvHeader live={live} finale={finale} news={reveal.lines} />;
  return (
    <SeatContext.Provider value={{ table: live.id, seat: null }}>
      <div class="tv-screen">
        <StayAwake />
        {view.gathering && hasEnded(view) && (
          <BackToTheGathering id={view.gathering} table={live.id} />
        )}
        <div class="table-alert" role="alert">
          {connectionAlert(socket)}
        </div>
        <main class="stage">
          {together.shown ? (
            <TvReplay live={live} together={together} />
          ) : view.play && !finale ? (
            <game.Board
              view={view}
              happened={happened}
              size="tv"
              header={header}
              absent={absentSeats(view, presence)}
            />
          ) : (
            <>
              {header}
              {finale ? <Finale {...live} /> : <WhoIsHere {...live} />}
            </>
          )}
        </main>
        <ChatPreview message={chat.latest.value?.channel === "table" ? chat.latest.value : null} />
        {showing && <SceneDialog key={showing.began} {...showing} now={socket.now} />}
      </div>
    </SeatContext.Provider>
  );
}

function TvReplay({ live, together }: { live: LiveTable; together: Together }) {
  const { moment, leaderName } = together;
  const { load, step, told } = useRecording(recordingOf(live, NO_CHAT), moment);
  if (load.problem) return <Failure problem={load.problem} retry={load.retry} />;
  // A spectator may be leading, and their name is not for the screen.
  const played = live.view.seats.some(({ player }) => player === together.leader);
  const news = played
    ? t("{name} is leading the replay.", { name: said(leaderName) })
    : t({ message: "Replay", context: "badge on a replay" });
  return step ? (
    <ReplayStage
      key={moment.perspective}
      game={live.game}
      step={step}
      lines={told}
      tvHeader={(caption) => <TvHeader live={live} caption={caption} news={[news]} />}
    />
  ) : (
    <Loading />
  );
}

function WhoIsHere(live: LiveTable) {
  const { view, presence } = live;
  return (
    <div class="tv-waiting">
      <JoinInstructions live={live} />
      <Fitted>
        <h2>
          {t("At the table: {taken} of {most}", { taken: view.seats.length, most: view.max_seats })}
        </h2>
        <Terms view={view} />
        <Seats view={view} presence={presence} />
      </Fitted>
    </div>
  );
}

/**
 * A TV is awkward to operate, so if it opened the table it makes the first person seated the host.
 */
function useHandOver({ id, view }: LiveTable) {
  const mine = me.value?.id;
  const keeping = view.host === mine && !view.seats.some((seat) => seat.player === mine);
  const seat = view.seats.find((seat) => seat.player && !seat.bot)?.seat;
  useEffect(() => {
    // If this fails, the server replaces an absent host soon enough.
    if (keeping && seat !== undefined) command(id, { type: "make_host", seat }).catch(() => {});
  }, [keeping, seat]);
}
