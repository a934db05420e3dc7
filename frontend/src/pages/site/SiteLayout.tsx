import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { me, site } from "../../app/session";
import { t } from "../../locales/i18n";
import { Confirm } from "../../ui/Confirm";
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
  /** If it is given, turning the switch on asks first, with these words. */
  warning?: string;
}

export function SiteSwitch({ setting, hint, warning }: SwitchProps) {
  // The switch shows the wish at once, and goes back if the site refuses it.
  const [wanted, setWanted] = useState<boolean | null>(null);
  const [asking, setAsking] = useState(false);
  async function change(on: boolean) {
    setWanted(on);
    await changeSite({ [setting]: on }).catch(toastFailure);
    setWanted(null);
  }
  return (
    <div>
      <Switch
        label={SETTING_NAMES[setting]}
        on={asking || (wanted ?? site.value[setting])}
        onChange={(on) => (on && warning ? setAsking(true) : change(on))}
      />
      <p class="soft">{hint}</p>
      {asking && (
        <Confirm
          title={SETTING_NAMES[setting]}
          yes={t("Turn it on")}
          onYes={() => change(true)}
          onClose={() => setAsking(false)}
        >
          <p>{warning}</p>
        </Confirm>
      )}
    </div>
  );
}
