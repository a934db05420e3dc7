import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { ListedCase } from "../../api/types";
import { said } from "../../api/view";
import type { PageProps } from "../../app/pageRoute";
import { me } from "../../app/session";
import { listings } from "../../strings/en/listings";
import { moderation as say } from "../../strings/en/moderation";
import { Button } from "../../ui/Button";
import { Loaded } from "../../ui/Loaded";
import { toastFailure } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { useFresh } from "../../ui/useLoad";
import { ActionButton } from "./ActionButton";
import { standing } from "./CaseQueue";
import { ConsoleLayout, PlayerLink } from "./ConsoleLayout";
import { act, getCase } from "./client";
import { PlayerFile } from "./PlayerFile";
import { TableFile } from "./TableFile";

export function CasePage({ id }: PageProps<"id">) {
  const load = useFresh(() => getCase(id), [id]);
  const [acts, setActs] = useState(0);
  const title = load.value?.sanction ? say.appealBy : say.reportAbout;
  return (
    <ConsoleLayout
      title={load.value ? title(said(load.value.player.name ?? say.erased)) : say.queue}
    >
      <Loaded load={load}>
        {(found) => (
          <div class="console-columns">
            <div class="stack">
              <Summary found={found} onDone={load.retry} />
              {found.table && (
                <TableFile id={found.table} about={found} onAct={() => setActs(acts + 1)} />
              )}
            </div>
            <PlayerFile key={acts} id={found.player.id} />
          </div>
        )}
      </Loaded>
    </ConsoleLayout>
  );
}

function Summary({ found, onDone }: { found: ListedCase; onDone: () => void }) {
  const { route } = useLocation();
  const { id, reason, reporter, player, named_then, at, status, sanction, moderator } = found;
  const path = `reports/${id}/decision`;
  const words = sanction ? say.appealDecisions : say.reportDecisions;
  const claim = () =>
    act(path, { decision: "claim", reason: say.claimReason }).then(onDone, toastFailure);
  return (
    <section class="card stack">
      <p class="quoted">
        <UserText text={reason} />
      </p>
      <p class="soft">
        <PlayerLink {...reporter} /> · {listings.when(at)} · {standing(found)}
        {named_then && named_then !== player.name && ` · ${say.namedThen(said(named_then))}`}
      </p>
      {status === "open" && (
        <div class="tiles">
          {moderator?.id !== me.value?.id && <Button onClick={claim}>{say.claim}</Button>}
          {(["dismiss", "resolve"] as const).map((decision) => (
            <ActionButton
              key={decision}
              {...words[decision]}
              primary={decision === "resolve"}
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
