import { useLocation } from "preact-iso";
import { goToProvider } from "../../api/credentials";
import type { Provider } from "../../api/types";
import { said } from "../../api/view";
import { destination } from "../../app/returnAddress";
import { site } from "../../app/session";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { toastFailure } from "../../ui/Toasts";
import { rememberGuest } from "./GuestGamesOffer";

/** The address to which a provider sends the browser back, on its way to `next`. */
export const returnAddress = (next: string) => `/login/provider?${new URLSearchParams({ next })}`;

export function ProviderButtons() {
  const { url } = useLocation();
  async function go(provider: Provider["id"]) {
    await rememberGuest();
    await goToProvider({ provider, next: returnAddress(destination(url)) });
  }
  if (!site.value.providers.length) return null;
  return (
    <div class="tiles providers">
      {site.value.providers.map(({ id, name }) => (
        <Button key={id} onClick={() => go(id).catch(toastFailure)}>
          {t("Continue with {provider}", { provider: said(name) })}
        </Button>
      ))}
    </div>
  );
}
