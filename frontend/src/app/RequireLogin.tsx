import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso";
import { GuestNameForm } from "../pages/account/GuestNameForm";
import type { PageRoute } from "./pageRoute";
import { Redirect } from "./Redirect";
import { withReturnTo } from "./returnAddress";
import { player, site } from "./session";

/** Shows its children once the visitor has the name, login or account that the page needs. */
export function RequireLogin({
  needs,
  children,
}: Pick<PageRoute, "needs"> & { children: ComponentChildren }) {
  const { url } = useLocation();
  const admitted = needs === "account" ? player.value?.kind === "account" : player.value;
  if (!needs || admitted) return <>{children}</>;
  if (needs === "name" && site.value.guests) return <GuestNameForm />;
  return <Redirect to={withReturnTo(needs === "login" ? "/login" : "/signup", url)} />;
}
