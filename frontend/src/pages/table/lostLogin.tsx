/**
 * A public table and the TV screen work without a login. So that a player does not become a
 * spectator unawares, each tab remembers the page at which it was last logged in.
 */

import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Page } from "../../app/Page";
import { me } from "../../app/session";
import { stored } from "../../app/stored";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { LoggedOut } from "../../ui/StatusMessage";

const loggedInAt = stored<string | null>("sessionStorage", "logged in at", null);

/** Whether this tab was logged in at this page, and is no longer. */
export function useLostLogin(): boolean {
  const { path } = useLocation();
  useEffect(() => {
    if (me.value) loggedInAt.value = path;
  }, [me.value?.id]);
  return !me.value && loggedInAt.value === path;
}

export function LostLogin() {
  const forget = () => {
    loggedInAt.value = null;
  };
  return (
    <Page>
      <LoggedOut>
        <Button onClick={forget}>{t("Watch without logging in")}</Button>
      </LoggedOut>
    </Page>
  );
}
