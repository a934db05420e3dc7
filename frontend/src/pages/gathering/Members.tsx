import { useState } from "preact/hooks";
import type { GatheringMember } from "../../api/types";
import { said } from "../../api/view";
import { t } from "../../locales/i18n";
import { IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Section } from "../../ui/Section";
import { UserText } from "../../ui/UserText";
import { Crowd } from "./Crowd";
import { headcount, tableName } from "./labels";
import { type LiveGathering, may } from "./liveGathering";

const NAMES_SHOWN = 60;

export function Members(live: LiveGathering) {
  const { view } = live;
  return (
    <Section title={headcount(view)}>
      {may(view, "remove") ? (
        <Register {...live} />
      ) : (
        <Crowd members={view.members} most={NAMES_SHOWN} />
      )}
    </Section>
  );
}

/** The organiser's list, from which someone can be removed. */
export function Register({ view, send }: LiveGathering) {
  const [removing, setRemoving] = useState<GatheringMember | null>(null);
  return (
    <>
      <ul class="register">
        {view.members.map((member) => (
          <li key={member.player}>
            <p>
              <UserText text={member.name} />
              <small>
                {view.status === "playing" && member.table && (
                  <span>{tableName(view.tables.indexOf(member.table) + 1)}</span>
                )}
                {member.here === false && (
                  <b>{t({ message: "Away", comment: "A player who is not connected." })}</b>
                )}
              </small>
            </p>
            {member.player !== view.organiser && (
              <IconButton
                icon="close"
                label={t("Remove {name}", { name: said(member.name) })}
                onClick={() => setRemoving(member)}
              />
            )}
          </li>
        ))}
      </ul>
      {removing && (
        <Confirm
          title={t("Remove {name}?", { name: said(removing.name) })}
          yes={t("Send them away")}
          onYes={() => send({ type: "remove", player: removing.player })}
          onClose={() => setRemoving(null)}
        >
          <p>{t("They lose their points and cannot come back. A bot finishes their game.")}</p>
        </Confirm>
      )}
    </>
  );
}
