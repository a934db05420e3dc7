import { useLocation } from "preact-iso";
import { readChat } from "../../api/client";
import type { Message } from "../../api/types";
import { hasEnded } from "../../api/view";
import { Page } from "../../app/Page";
import type { PageProps } from "../../app/pageRoute";
import { withReturnTo } from "../../app/returnAddress";
import { me, player } from "../../app/session";
import { t } from "../../locales/i18n";
import { Button, IconLink, LinkButton } from "../../ui/Button";
import { StatusMessage } from "../../ui/StatusMessage";
import { useLoad } from "../../ui/useLoad";
import { FollowGathering } from "../gathering/following";
import { type LiveTable, type LoadedTable, loadTable, useLiveTable } from "../table/liveTable";
import { Dismissed, PendingTable } from "../table/Unavailable";
import { useNewRematch } from "../table/useRematch";
import { Replay } from "./Replay";
import { ReplayBanner } from "./ReplayBanner";
import { ReplayTogether } from "./ReplayTogether";
import { recordingOf } from "./recording";
import { useMoment } from "./replayAddress";
import { useTogether } from "./useTogether";

export function TableReplay({ id }: PageProps<"id">) {
  const loaded = useLoad(
    async () => ({ ...(await loadTable(id)), chat: await readChat(id) }),
    [id],
  );
  if (loaded.problem?.status === 404) return <PrivateGame />;
  return loaded.value ? <ConnectedReplay {...loaded.value} /> : <PendingTable load={loaded} />;
}

function ConnectedReplay({ chat, ...loaded }: LoadedTable & { chat: Message[] }) {
  const opened = loaded.table;
  // A player who looks back in mid-game is not at the table, and must not keep its clock running.
  const playing = opened.view.you !== null && !hasEnded(opened.view);
  const live = useLiveTable(loaded, playing ? "public" : "me");
  const together = useTogether(live);
  useNewRematch(live, together.shown);
  const [moment, setMoment] = useMoment();
  if (live.socket.dismissal.value) return <Dismissed closing={live.socket.dismissal.value} />;

  const view = playing ? { ...live.view, you: opened.view.you } : live.view;
  const following = moment.step === Number.POSITIVE_INFINITY;
  const follow = () => setMoment({ ...moment, step: Number.POSITIVE_INFINITY });
  const movedOn = !hasEnded(opened.view) && live.version > opened.version;
  return (
    <>
      <FollowGathering {...live} />
      {together.shown ? (
        <ReplayTogether live={live} together={together} />
      ) : (
        <Replay
          recording={{ ...recordingOf(live, chat), view }}
          moment={moment}
          onMoment={setMoment}
          playback={String(following)}
          banner={movedOn && <MovedOn live={live} onFollow={following ? undefined : follow} />}
          exit={
            <IconLink icon="close" label={t("Back to the table")} href={`/tables/${live.id}`} />
          }
        />
      )}
    </>
  );
}

function MovedOn({ live, onFollow }: { live: LiveTable; onFollow?: () => void }) {
  const ended = hasEnded(live.view);
  if (!onFollow)
    return <ReplayBanner text={ended ? t("The game ended.") : t("You are following the game.")} />;
  return (
    <ReplayBanner text={ended ? t("The game ended.") : t("The game has moved on.")}>
      <Button icon="skip" onClick={onFollow}>
        {ended ? t("Go to the end") : t("Follow it")}
      </Button>
    </ReplayBanner>
  );
}

/** The site does not say whether there is such a table, so neither does this. */
function PrivateGame() {
  const { url } = useLocation();
  return (
    <Page>
      <StatusMessage
        title={me.value ? t("This game is not open to you") : t("This device is logged out")}
        text={t(
          "A private game opens only for the people who were there. One of its players can make you a link, under “Share this moment”.",
        )}
      >
        {!player.value && (
          <LinkButton kind="primary" href={withReturnTo("/login", url)}>
            {t("Log in")}
          </LinkButton>
        )}
        <LinkButton href="/">{t("Back to the games")}</LinkButton>
      </StatusMessage>
    </Page>
  );
}
