import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { ListedCase } from "../../api/types";
import { uuid } from "../../api/uuid";
import { said } from "../../api/view";
import type { PageProps } from "../../app/pageRoute";
import { me } from "../../app/session";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { Loaded } from "../../ui/Loaded";
import { toastFailure } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { useFresh } from "../../ui/useLoad";
import { SanctionLine } from "../safety/SanctionLine";
import { ActionButton } from "./ActionButton";
import { standing } from "./CaseQueue";
import { ConsoleLayout, PlayerLink } from "./ConsoleLayout";
import { act, getCase } from "./client";
import { PlayerDetails } from "./PlayerDetails";
import { ReportedPack } from "./ReportedPack";
import { TableDetails } from "./TableDetails";

const APPEAL_DECISIONS = {
  resolve: { label: t("Grant and lift"), usual: [t("It was a mistake"), t("A second chance")] },
  dismiss: { label: t("Refuse"), usual: [t("The sanction was fair")] },
};

const REPORT_DECISIONS = {
  resolve: { label: t("Resolve"), usual: [t("Acted on it"), t("Already dealt with")] },
  dismiss: { label: t("Dismiss"), usual: [t("No rule was broken"), t("Not enough to go on")] },
};

export function CasePage({ id }: PageProps<"id">) {
  const load = useFresh(() => getCase(id), [id]);
  const [acts, setActs] = useState(0);

  return (
    <ConsoleLayout title={load.value ? titleOf(load.value) : t("Reports and appeals")}>
      <Loaded load={load}>
        {(found) => (
          <div class="console-columns">
            <div class="stack">
              <Summary found={found} onDone={load.retry} />
              {found.pack && <ReportedPack report={found.id} onAct={() => setActs(acts + 1)} />}
              {found.table && (
                <TableDetails id={found.table} about={found} onAct={() => setActs(acts + 1)} />
              )}
            </div>
            <PlayerDetails key={acts} id={found.player.id} />
          </div>
        )}
      </Loaded>
    </ConsoleLayout>
  );
}

function titleOf({ player, sanction }: ListedCase): string {
  const name = said(player.name ?? t("An erased account"));
  return sanction ? t("An appeal by {name}", { name }) : t("A report about {name}", { name });
}

function Summary({ found, onDone }: { found: ListedCase; onDone: () => void }) {
  const { route } = useLocation();
  const { id, reason, reporter, player, named_then, at, status, sanction, against, moderator } =
    found;
  const path = `reports/${id}/decision`;
  const words = sanction ? APPEAL_DECISIONS : REPORT_DECISIONS;
  const [claimId, setClaimId] = useState(uuid);
  async function claim() {
    await act(path, { decision: "claim", reason: t("Looking into it"), id: claimId });
    setClaimId(uuid());
    onDone();
  }
  const aboutMe = player.id === me.value?.id;
  return (
    <section class="card stack">
      <p class="quoted">
        <UserText text={reason} />
      </p>
      <p class="soft">
        {aboutMe ? (
          t("You see this because the site has no other staff")
        ) : (
          <PlayerLink {...reporter} />
        )}{" "}
        · {formatTime(at)} · {standing(found)}
        {named_then &&
          named_then !== player.name &&
          ` · ${t("Then called {name}", { name: said(named_then) })}`}
      </p>
      {found.gathering_name && (
        <p>{t("They organise the gathering “{name}”.", { name: said(found.gathering_name) })}</p>
      )}
      {against && (
        <div>
          <p class="soft">
            {t("The appeal is against this sanction. Granting it lifts no other.")}
          </p>
          <SanctionLine {...against} />
        </div>
      )}
      {status === "open" && (
        <div class="tiles">
          {moderator?.id !== me.value?.id && (
            <Button onClick={() => claim().catch(toastFailure)}>
              {t({ message: "Claim", comment: "A moderator takes on a report." })}
            </Button>
          )}
          {(["dismiss", "resolve"] as const).map((decision) => (
            <ActionButton
              key={decision}
              {...words[decision]}
              primary={decision === "resolve"}
              shown={Boolean(sanction)}
              path={path}
              fields={{ decision }}
              onDone={() => route("/moderation")}
            />
          ))}
        </div>
      )}
    </section>
  );
}
