import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso";
import { NameDoor } from "../pages/account/NameDoor";
import { Redirect } from "./Redirect";
import { doorTo } from "./returning";
import type { PageRoute } from "./routes";
import { player, site } from "./session";

/** Asks for whatever a page needs of its visitor, and then lets them through. */
export function Door({
  needs,
  children,
}: Pick<PageRoute, "needs"> & { children: ComponentChildren }) {
  const { url } = useLocation();
  const admitted = needs === "account" ? player.value?.kind === "account" : player.value;
  if (!needs || admitted) return <>{children}</>;
  if (needs === "name" && site.value.guests) return <NameDoor />;
  return <Redirect to={doorTo(needs === "login" ? "/login" : "/signup", url)} />;
}
