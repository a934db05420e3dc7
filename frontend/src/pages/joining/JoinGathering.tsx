import { useLocation } from "preact-iso";
import { enterGathering } from "../../api/gatherings";
import type { Problem } from "../../api/http";
import { said } from "../../api/view";
import { Pending } from "../../app/Page";
import { Redirect } from "../../app/Redirect";
import { withReturnTo } from "../../app/returnAddress";
import { ensureLogin, player, site } from "../../app/session";
import { t } from "../../locales/i18n";
import { useLoad } from "../../ui/useLoad";
import { GuestNameForm } from "../account/GuestNameForm";
import { WrongCode } from "./WrongCode";

/** Someone who comes after the end is let in to see the results. */
export const joinGathering = (code: string, parent_password?: string) =>
  enterGathering(code, { parent_password }).catch((problem: Problem) => {
    if (problem.code !== "gathering_over") throw problem;
    return enterGathering(code, { parent_password, watch: true });
  });

/** A visitor without a name is first let in to watch, so that a wrong code is noticed at once. */
export function JoinGathering({ code }: { code: string }) {
  const { path } = useLocation();
  const named = Boolean(player.value);
  const entered = useLoad(
    () =>
      named ? joinGathering(code) : ensureLogin().then(() => enterGathering(code, { watch: true })),
    [code, Number(named)],
  );
  if (entered.problem?.code === "parent_needed") return <Redirect to={`${path}/parent`} />;
  if (entered.problem?.status === 404) return <WrongCode code={code} />;
  if (!entered.value) return <Pending load={entered} />;
  const { id, view } = entered.value;
  if (named || view.status === "finished") return <Redirect to={`/gatherings/${id}`} />;
  if (!site.value.guests) return <Redirect to={withReturnTo("/signup", path)} />;
  return <GuestNameForm lead={t("You are joining “{name}”.", { name: said(view.name) })} />;
}
