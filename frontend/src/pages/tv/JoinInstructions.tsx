import { codeShown } from "../../app/preferences";
import { site } from "../../app/session";
import { t } from "../../locales/i18n";
import { classes } from "../../ui/classes";
import { QrCode } from "../../ui/QrCode";
import { ParentFirst } from "../table/Invitation";
import { awaitsParent, type LiveTable } from "../table/liveTable";
import "../table/Invitation.css";

/** How to get to this table from a phone. */
export function JoinInstructions({ live, small }: { live: LiveTable; small?: boolean }) {
  const { code } = live;
  const { url } = site.value;
  if (awaitsParent(live)) {
    return small ? null : (
      <div class="invitation join-instructions">
        <ParentFirst code={code} />
      </div>
    );
  }
  if (!codeShown.value) {
    return small ? null : <p class="invitation join-instructions">{t("The code is hidden.")}</p>;
  }
  return (
    <div class={classes("invitation join-instructions", small && "small")}>
      <div>
        {!small && <h2>{t("Join on your phone")}</h2>}
        {url && <p>{new URL(url).host}</p>}
        <figure class="invitation-code" aria-label={t("Table code")}>
          <span translate={false}>{code}</span>
        </figure>
      </div>
      {url ? (
        <QrCode text={`${url}/join/${code}`} label={t("QR code for joining this table")} />
      ) : (
        !small && (
          <p>
            {t({
              message:
                "Phones cannot reach this site yet. Start it with “serve --lan”, or give it an address with CRUMBTABLE_URL.",
              comment: "Do not translate “serve --lan” or CRUMBTABLE_URL.",
            })}
          </p>
        )
      )}
    </div>
  );
}
