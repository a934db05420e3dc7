import { t } from "../../locales/i18n";
import { Dashboard } from "./Dashboard";
import { SiteLayout } from "./SiteLayout";

export function DashboardPage() {
  return (
    <SiteLayout>
      <Dashboard />
      <p>
        <a href="/admin/" target="_top">
          {t("Browse accounts and ended games in the database")}
        </a>
      </p>
    </SiteLayout>
  );
}
