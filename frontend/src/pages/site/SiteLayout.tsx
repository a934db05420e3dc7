import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { me, site } from "../../app/session";
import { t } from "../../locales/i18n";
import { StatusMessage } from "../../ui/StatusMessage";
import { Switch } from "../../ui/Switch";
import { toastFailure } from "../../ui/Toasts";
import { ConsoleLayout } from "../moderation/ConsoleLayout";
import { SETTING_NAMES } from "../moderation/labels";
import { changeSite } from "./client";
import "./site.css";

const RULES = "/moderation/site";
const PAGES: Record<string, string> = {
  "/moderation/site/dashboard": t("Dashboard"),
  "/moderation/site/members": t("Members"),
  "/moderation/site/logins": t("Logging in"),
  "/moderation/site/name": t("Name and pages"),
  [RULES]: t("Rules and notices"),
};

/** The layout of the console's Site section. All but its rules are for administrators. */
export function SiteLayout({ children }: { children: ComponentChildren }) {
  const { path } = useLocation();
  const administrator = me.value?.role === "administrator";
  const menu = administrator && (
    <nav class="site-menu" aria-label={t("The site")}>
      {Object.entries(PAGES).map(([href, label]) => (
        <a key={href} href={href} aria-current={href === path ? "page" : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
  return (
    <ConsoleLayout title={PAGES[path] ?? t("The site")} menu={menu}>
      {administrator || path === RULES ? (
        children
      ) : (
        <StatusMessage
          title={t("For administrators")}
          text={t("Only an administrator can open this page.")}
        />
      )}
    </ConsoleLayout>
  );
}

interface SwitchProps {
  setting: "guests" | "signups" | "members_only" | "spam_check";
  hint: string;
}

export function SiteSwitch({ setting, hint }: SwitchProps) {
  // The switch shows the wish at once, and goes back if the site refuses it.
  const [wanted, setWanted] = useState<boolean | null>(null);
  async function change(on: boolean) {
    setWanted(on);
    await changeSite({ [setting]: on }).catch(toastFailure);
    setWanted(null);
  }
  return (
    <div>
      <Switch label={SETTING_NAMES[setting]} on={wanted ?? site.value[setting]} onChange={change} />
      <p class="soft">{hint}</p>
    </div>
  );
}
