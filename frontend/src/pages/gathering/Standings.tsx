import { useState } from "preact/hooks";
import { me } from "../../app/session";
import { t } from "../../locales/i18n";
import { Button, DownloadButton } from "../../ui/Button";
import { Ranking } from "../../ui/Ranking";
import { Section } from "../../ui/Section";
import { ranked } from "./labels";
import type { LiveGathering } from "./liveGathering";
import { RoundsButton } from "./Rounds";

const LEADERS = 10;

export function Standings({ id, view, organising }: LiveGathering & { organising: boolean }) {
  const files = `/api/v1/gatherings/${id}`;
  const [all, showAll] = useState(false);
  const places = ranked(view);
  const scored = places.length > 0;
  const shown = places.filter(
    ({ player }, index) => all || index < LEADERS || player === me.value?.id,
  );
  return (
    <Section title={t("Standings")}>
      <div class="tiles">
        <RoundsButton id={id} />
        {organising && scored && (
          <DownloadButton href={`${files}/results.csv`}>{t("Download the results")}</DownloadButton>
        )}
        {organising && scored && view.used_a_pack && (
          <DownloadButton href={`${files}/phrases.csv`}>
            {t("How each phrase fared")}
          </DownloadButton>
        )}
      </div>
      {scored && <Ranking places={shown} />}
      {shown.length < places.length && (
        <Button kind="quiet" onClick={() => showAll(true)}>
          {t("Show all {count}", { count: places.length })}
        </Button>
      )}
      <p class="soft">
        {t("Each round gives up to 100 points: the share of your table’s rivals that you beat.")}
      </p>
    </Section>
  );
}
