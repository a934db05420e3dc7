import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { site } from "../../app/session";
import { modeNames } from "../../strings/en/games";
import { table as say } from "../../strings/en/table";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Icon } from "../../ui/Icon";
import { QrCode } from "../../ui/QrCode";
import { UserText } from "../../ui/UserText";
import "./Invitation.css";
import type { LiveTable } from "./liveTable";

export function Invitation({ code, view }: LiveTable) {
  const [scanning, setScanning] = useState(false);
  const link = `${site.value.url ?? location.origin}/join/${code}`;
  return (
    <section class="invitation">
      <h2>{say.invite}</h2>
      <div class="invitation-ways">
        <figure class="invitation-code" aria-label={say.code}>
          {code}
        </figure>
        <Button icon="qr" aria-expanded={scanning} onClick={() => setScanning(!scanning)}>
          {say.qr}
        </Button>
      </div>
      {scanning &&
        (site.value.url ? <QrCode text={link} label={say.qrLabel} /> : <p>{say.noAddress}</p>)}
      <CopyField label={say.link} text={link} />
      <Terms view={view} />
    </section>
  );
}

/** What is to be played, and how. */
export function Terms({ view }: { view: View }) {
  const isPublic = view.visibility === "public";
  return (
    <p class="terms">
      {"mode" in view.options && <span>{modeNames[String(view.options.mode)]}</span>}
      {view.pack && (
        <span>
          <Icon name="story" />
          <UserText text={view.pack.name} />
        </span>
      )}
      <span>
        <Icon name={isPublic ? "eye" : "lock"} />
        {isPublic ? say.isPublic : say.isPrivate}
      </span>
      <span>
        <Icon name="clock" />
        {say.clock(view.options.timer_seconds ?? null)}
      </span>
    </p>
  );
}
