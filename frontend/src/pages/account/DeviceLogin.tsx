import { useLocation } from "preact-iso";
import { logInByLink } from "../../api/client";
import { Pending } from "../../app/Page";
import type { PageProps } from "../../app/pageRoute";
import { Redirect } from "../../app/Redirect";
import { destination } from "../../app/returnAddress";
import { refreshSession } from "../../app/session";
import { useLoad } from "../../ui/useLoad";
import { rememberGuest } from "./GuestGamesOffer";

export function DeviceLogin({ secret }: PageProps<"secret">) {
  const { url } = useLocation();
  const login = useLoad(
    () =>
      rememberGuest()
        .then(() => logInByLink(secret))
        .then(refreshSession),
    [secret],
  );
  return login.value ? <Redirect to={destination(url)} /> : <Pending load={login} />;
}
