import { useState } from "preact/hooks";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { InviteFriends } from "../friends/InviteFriends";
import { WaysIn } from "../table/Invitation";
import { headcount } from "./labels";
import type { LiveGathering } from "./liveGathering";
import { Register } from "./Members";

/** Once tables fill the page, the organiser still has the code and the people one tap away. */
export function People(live: LiveGathering) {
  const [open, setOpen] = useState<"invite" | "people" | null>(null);
  const close = () => setOpen(null);
  return (
    <div class="row">
      <Button icon="qr" onClick={() => setOpen("invite")}>
        <span translate={false}>{live.code}</span>
      </Button>
      <Button icon="people" onClick={() => setOpen("people")}>
        {t("{count, plural, one {# person} other {# people}}", { count: live.view.members.length })}
      </Button>
      {open && (
        <Sheet
          title={open === "invite" ? t("Gathering code") : headcount(live.view)}
          onClose={close}
        >
          {open === "invite" ? <Invite {...live} /> : <Register {...live} />}
        </Sheet>
      )}
    </div>
  );
}

export function Invite({ id, code, view }: LiveGathering) {
  return (
    <section class="invitation">
      <h2>{t("Invite everyone")}</h2>
      <WaysIn code={code} />
      <InviteFriends
        to={`gatherings/${id}`}
        here={[view.organiser, ...view.members.map(({ player }) => player)]}
      />
      <a class="button plain" href={`/tv/${code}`} target="_blank" rel="noopener">
        <Icon name="tv" />
        {t("Show as a TV screen")}
      </a>
    </section>
  );
}
