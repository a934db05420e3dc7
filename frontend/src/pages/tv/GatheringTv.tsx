import { useEffect, useRef } from "preact/hooks";
import { enterGathering, getGathering } from "../../api/gatherings";
import type { Gathering, GatheringView } from "../../api/types";
import { said } from "../../api/view";
import { Pending, useTitle } from "../../app/Page";
import { Redirect } from "../../app/Redirect";
import { ensureLogin } from "../../app/session";
import icon from "../../art/icon.svg";
import { t } from "../../locales/i18n";
import { play } from "../../sound/speaker";
import { useWakeOnTap } from "../../sound/useWakeOnTap";
import { Fitted } from "../../ui/Fitted";
import { Prompt } from "../../ui/Prompt";
import { Ranking } from "../../ui/Ranking";
import { UserText } from "../../ui/UserText";
import { useFresh, useLoad } from "../../ui/useLoad";
import { withParent } from "../account/ParentPrompt";
import { Crowd } from "../gathering/Crowd";
import { GatheringPodium } from "../gathering/GatheringPodium";
import { hasPodium, headcount, ranked, statusLine } from "../gathering/labels";
import { useLiveGathering } from "../gathering/liveGathering";
import { TableCard } from "../gathering/TableCard";
import { connectionAlert } from "../table/labels";
import { Dismissed } from "../table/Unavailable";
import "./GatheringTv.css";
import { CodeBoard } from "./JoinInstructions";
import { StayAwake } from "./StayAwake";
import { TvTools } from "./TvTools";

// Nobody can scroll a TV, so it shows this much at most.
const NAMES = 48;
const TABLES_IN_FULL = 12;
const LEADERS = 10;
const LEADERS_BETWEEN_ROUNDS = 30;

export function GatheringTv({ code }: { code: string }) {
  const loaded = useLoad(async () => {
    await ensureLogin();
    const { id } = await withParent((consent) => enterGathering(code, { ...consent, watch: true }));
    return getGathering(id, "public");
  }, [code]);
  return loaded.value ? <Screen gathering={loaded.value} /> : <Pending load={loaded} />;
}

/** A TV that shows one table of a gathering goes over to the whole of it when the next round starts. */
export function BackToTheGathering({ id, table }: { id: string; table: string }) {
  const { value } = useFresh(() => getGathering(id, "public"), [id]);
  const movedOn = value && (value.view.status === "finished" || !value.view.tables.includes(table));
  return movedOn ? <Redirect to={`/tv/${value.code}`} /> : null;
}

function Screen({ gathering }: { gathering: Gathering }) {
  const { code, view, socket } = useLiveGathering(gathering, "public");
  useTitle(said(view.name));
  useFanfare(hasPodium(view));
  if (socket.dismissal.value) return <Dismissed closing={socket.dismissal.value} />;
  const finished = view.status === "finished";
  return (
    <div class="tv-screen tv-gathering">
      <StayAwake />
      <div class="table-alert" role="alert">
        {connectionAlert(socket)}
      </div>
      <main class="stage">
        <header class="tv-header">
          <h1>
            <img src={icon} alt="" />
            <UserText text={view.name} />
          </h1>
          <div class="tv-words">{!hasPodium(view) && <Prompt text={statusLine(view)} />}</div>
          {view.round > 0 && !finished && <CodeBoard small code={code} />}
          <TvTools />
        </header>
        {hasPodium(view) ? (
          <GatheringPodium view={view} />
        ) : view.round === 0 && !finished ? (
          <div class="tv-waiting">
            <CodeBoard code={code} />
            <Fitted>
              <h2>{headcount(view)}</h2>
              <Crowd members={view.members} most={NAMES} />
            </Fitted>
          </div>
        ) : (
          <Round view={view} />
        )}
      </main>
    </div>
  );
}

function Round({ view }: { view: GatheringView }) {
  const playing = view.status === "playing";
  const scored = ranked(view);
  const shown = scored.slice(0, playing ? LEADERS : LEADERS_BETWEEN_ROUNDS);
  const brief = view.progress.length > TABLES_IN_FULL;
  return (
    <div class="tv-round">
      {playing && (
        <Fitted name="tv-tables">
          <ul class={brief ? "table-cards brief" : "table-cards"}>
            {view.progress.map((table, index) => (
              <TableCard key={table.id} table={table} number={index + 1} brief={brief} />
            ))}
          </ul>
        </Fitted>
      )}
      {scored.length > 0 && (
        <Fitted name={playing ? "tv-standings card" : "tv-standings card whole"}>
          <h2>{t("Standings")}</h2>
          <Ranking places={shown} />
          {scored.length > shown.length && (
            <p class="soft">{t("and {count} more", { count: scored.length - shown.length })}</p>
          )}
        </Fitted>
      )}
    </div>
  );
}

function useFanfare(won: boolean) {
  useWakeOnTap();
  const played = useRef(won);
  useEffect(() => {
    if (won && !played.current) play("win");
  }, [won]);
}
