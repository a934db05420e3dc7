import { useState } from "preact/hooks";
import { said } from "../../api/view";
import { SeatContext } from "../../app/seatContext";
import { t } from "../../locales/i18n";
import { Button, IconButton } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { UserText } from "../../ui/UserText";
import type { LiveTable } from "../table/liveTable";
import { Replay } from "./Replay";
import { ReplayBanner } from "./ReplayBanner";
import { recordingOf } from "./recording";
import type { Together } from "./useTogether";

interface Props {
  live: LiveTable;
  together: Together;
}

/** The replay in place of a table, on the table's own connection, so that its chat goes on. */
export function ReplayTogether({ live, together }: Props) {
  const close = together.leading ? t("End the replay for everyone") : t("Back to the table");
  return (
    <SeatContext.Provider value={{ table: live.id, seat: live.view.you }}>
      <Replay
        recording={recordingOf(live, live.chat.messages.value)}
        moment={together.moment}
        onMoment={together.goTo}
        playback={together.playback}
        banner={<WhoLeads live={live} together={together} />}
        exit={<IconButton icon="close" label={close} onClick={together.close} />}
        live={live}
      />
    </SeatContext.Provider>
  );
}

function WhoLeads({ live, together }: Props) {
  const [handing, setHanding] = useState(false);
  const name = said(together.leaderName);
  if (together.mayTakeOver) {
    return (
      <ReplayBanner text={t("{name} has gone.", { name })}>
        <Button onClick={together.lead}>{t("Take the lead")}</Button>
      </ReplayBanner>
    );
  }
  if (together.brokenAway) {
    return (
      <ReplayBanner text={t("You are watching by yourself.")}>
        <Button onClick={together.rejoin}>{t("Rejoin")}</Button>
      </ReplayBanner>
    );
  }
  if (!together.leading)
    return <ReplayBanner text={t("{name} is leading the replay.", { name })} />;
  const others = live.presence?.players.filter(({ player }) => player !== together.leader) ?? [];
  return (
    <ReplayBanner text={t("You are leading the replay.")}>
      {others.length > 0 && <Button onClick={() => setHanding(true)}>{t("Hand over")}</Button>}
      {handing && (
        <Sheet title={t("Who should lead?")} onClose={() => setHanding(false)}>
          {others.map(({ player, name }) => (
            <Button
              key={player}
              onClick={() => {
                setHanding(false);
                void together.handOver(player);
              }}
            >
              <UserText text={name} />
            </Button>
          ))}
        </Sheet>
      )}
    </ReplayBanner>
  );
}
