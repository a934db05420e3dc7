import { site } from "../../app/session";
import { table as say } from "../../strings/en/table";
import { CopyField } from "../../ui/CopyField";
import { Icon } from "../../ui/Icon";
import "./Invitation.css";
import type { Visit } from "./visit";

export function Invitation({ id, code, view }: Visit) {
  const isPublic = view.visibility === "public";
  // Anyone may open a public table's own address, with no account.
  const path = isPublic ? `/tables/${id}` : `/join/${code}`;
  return (
    <section class="invitation">
      <h2>{say.invite}</h2>
      <figure class="invitation-code" aria-label={say.code}>
        {code}
      </figure>
      <p>{say.inviteHint}</p>
      <CopyField label={say.link} text={(site.value.url ?? location.origin) + path} />
      <p class="row">
        <Icon name={isPublic ? "eye" : "lock"} />
        {isPublic ? say.isPublic : say.isPrivate}
        <Icon name="clock" />
        {say.clock(view.options.timer_seconds ?? null)}
      </p>
    </section>
  );
}
