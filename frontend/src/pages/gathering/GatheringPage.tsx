import { useEffect, useState } from "preact/hooks";
import { enterGathering, getGathering } from "../../api/gatherings";
import type { Gathering } from "../../api/types";
import { said } from "../../api/view";
import { Page } from "../../app/Page";
import type { PageProps } from "../../app/pageRoute";
import { me, player } from "../../app/session";
import { t } from "../../locales/i18n";
import { ActionBar } from "../../ui/ActionBar";
import { Button, LinkButton } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Prompt } from "../../ui/Prompt";
import { Section } from "../../ui/Section";
import { toastFailure } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import { markRead } from "../notifications/unread";
import { ReportButton } from "../safety/ReportButton";
import { connectionAlert } from "../table/labels";
import "../table/TableFrame.css";
import { Dismissed, PendingTable } from "../table/Unavailable";
import { StayAwake } from "../tv/StayAwake";
import { useMoveToMySeat } from "./following";
import "./GatheringPage.css";
import { GatheringPodium } from "./GatheringPodium";
import { comingTime, hasPodium, statusLine, withOwnNames } from "./labels";
import { type LiveGathering, may, myMembership, myTable, useLiveGathering } from "./liveGathering";
import { Members } from "./Members";
import { NextRound } from "./NextRound";
import { OrganiserBar } from "./OrganiserBar";
import { Invite, People } from "./People";
import { Standings } from "./Standings";
import { TablesInPlay, TablesToWatch } from "./Tables";

export function GatheringPage({ id }: PageProps<"id">) {
  const loaded = useLoad(() => getGathering(id), [id, me.value?.id ?? null]);
  return loaded.value ? <Connected gathering={loaded.value} /> : <PendingTable load={loaded} />;
}

function Connected({ gathering }: { gathering: Gathering }) {
  const connected = useLiveGathering(gathering);
  const live = { ...connected, view: withOwnNames(connected.view) };
  const { view, socket } = live;
  useMoveToMySeat(view);
  useEffect(() => {
    if (me.value?.kind === "account") markRead({ gathering: live.id });
  }, []);
  // What matters now is at the top: the tables, the standings or the podium.
  useEffect(() => void scrollTo(0, 0), [view.status]);
  if (socket.dismissal.value)
    return <Dismissed closing={socket.dismissal.value} title={said(view.name)} />;
  const organising = view.organiser === me.value?.id;
  const [playing, finished] = [view.status === "playing", view.status === "finished"];
  const begun = view.round > 0;
  return (
    <Page title={said(view.name)}>
      {/* A phone that went to sleep while it waited would count as away. */}
      {!finished && !comingTime(view) && <StayAwake />}
      <div class="table-alert" role="alert">
        {connectionAlert(socket)}
      </div>
      <header class="gathering-header">
        <h1>
          <UserText text={view.name} />
        </h1>
        {!hasPodium(view) && <Prompt text={statusLine(view)} />}
        <MyPlace {...connected} />
        {organising && begun && !finished && <People {...live} />}
      </header>
      {hasPodium(view) && (
        <div class="gathering-podium">
          <GatheringPodium view={connected.view} />
        </div>
      )}
      {playing && organising && <TablesInPlay {...live} />}
      <div class="gathering-columns">
        <div class="stack">
          {playing && !organising && !myTable(view) && view.tables.length > 0 && (
            <Section title={t("Watch a table, and play along")}>
              <TablesToWatch view={view} />
            </Section>
          )}
          {begun && <Standings {...live} organising={organising} />}
          {!begun && !finished && organising && <Invite {...live} />}
          {!begun && !finished && <NextRound {...live} />}
        </div>
        {!finished && (
          <div class="stack">
            {begun && <NextRound {...live} />}
            {!(organising && begun) && <Members {...live} />}
            <JoinOrLeave {...live} />
          </div>
        )}
      </div>
      {!organising && (
        <div class="organised-by soft">
          {t("Organised by {name}", { name: said(view.organiser_name) })}
          <ReportButton player={view.organiser} name={view.organiser_name} gathering={live.id} />
        </div>
      )}
      {organising ? <OrganiserBar {...live} /> : <MemberBar {...live} />}
    </Page>
  );
}

function MyPlace({ view }: LiveGathering) {
  const member = myMembership(view);
  const place = view.standings.find(({ player }) => player === me.value?.id);
  if (!member) return null;
  const name = said(member.name);
  const late = view.status === "playing" && view.tables.length > 0 && !member.table;
  return (
    <p class="my-place">
      <strong>
        {place?.rounds
          ? t(
              "{points, plural, one {{name}, you are number {rank} with # point.} other {{name}, you are number {rank} with # points.}}",
              { name, rank: place.rank, points: place.points },
            )
          : t("You’re in, as {name}!", { name })}
      </strong>
      {late &&
        (may(view, "take_seat")
          ? t("This round started without you. Take over from a bot, or wait for the next one.")
          : t("This round started without you. You will have a seat in the next one."))}
      {view.status === "open" && t("Keep this page open. It takes you to your table.")}
      {myTable(view) && view.organiser === member.player && (
        <LinkButton href={`/tables/${member.table}`}>{t("Go to my table")}</LinkButton>
      )}
    </p>
  );
}

function MemberBar({ view, send }: LiveGathering) {
  const table = myTable(view);
  return (
    <ActionBar>
      {table && (
        <LinkButton big kind="primary" href={`/tables/${table}`}>
          {t("Go to my table")}
        </LinkButton>
      )}
      {may(view, "take_seat") && (
        <Button big kind="primary" onClick={() => send({ type: "take_seat" })}>
          {t("Take a bot’s seat now")}
        </Button>
      )}
    </ActionBar>
  );
}

function JoinOrLeave({ code, view, send }: LiveGathering) {
  const [leaving, setLeaving] = useState(false);
  if (!player.value) return <LinkButton href={`/join/${code}`}>{t("Join in and play")}</LinkButton>;
  if (!may(view, "leave")) {
    return (
      <Button icon="plus" onClick={() => enterGathering(code).catch(toastFailure)}>
        {t("Join in and play")}
      </Button>
    );
  }
  return (
    <>
      <Button kind="quiet" icon="leave" onClick={() => setLeaving(true)}>
        {t("Stop playing")}
      </Button>
      {leaving && (
        <Confirm
          title={t("Stop playing?")}
          yes={t("Stop playing")}
          onYes={() => send({ type: "leave" })}
          onClose={() => setLeaving(false)}
        >
          <p>
            {t("You get no seat in later rounds. You keep your points, and can join in again.")}
          </p>
        </Confirm>
      )}
    </>
  );
}
