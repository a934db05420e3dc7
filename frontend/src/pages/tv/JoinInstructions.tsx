import { codeShown } from "../../app/preferences";
import { site } from "../../app/session";
import { table } from "../../strings/en/table";
import { tv as say } from "../../strings/en/tv";
import { classes } from "../../ui/classes";
import { QrCode } from "../../ui/QrCode";
import "../table/Invitation.css";

/** How to get to this table from a phone. */
export function JoinInstructions({ code, small }: { code: string; small?: boolean }) {
  const { url } = site.value;
  if (!codeShown.value)
    return small ? null : <p class="invitation join-instructions">{say.hidden}</p>;
  return (
    <div class={classes("invitation join-instructions", small && "small")}>
      <div>
        {!small && <h2>{say.join}</h2>}
        {url && <p>{new URL(url).host}</p>}
        <figure class="invitation-code" aria-label={table.code}>
          {code}
        </figure>
      </div>
      {url ? (
        <QrCode text={`${url}/join/${code}`} label={table.qrLabel} />
      ) : (
        !small && <p>{table.noAddress}</p>
      )}
    </div>
  );
}
