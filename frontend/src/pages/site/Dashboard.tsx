import { useState } from "preact/hooks";
import { request } from "../../api/http";
import type { SiteDashboard } from "../../api/types";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import "../../ui/Form.css";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import "./Dashboard.css";
import { Activity } from "./DashboardActivity";
import { Facts, Faults } from "./DashboardHealth";

const PERIODS = [30, 90];

/** The site's health and use, for its administrators. */
export function Dashboard() {
  // The longer period holds the shorter, so switching between them needs no request.
  const load = useLoad(() => request<SiteDashboard>("GET", "site/dashboard?days=90"), []);
  const [period, setPeriod] = useState(30);
  return (
    <Loaded load={load}>
      {({ health, days, counting }) => (
        <div class="stack">
          <Faults health={health} />
          <Choice
            label={t("Use of the site")}
            options={PERIODS.map((count) => ({
              value: count,
              label: t("{count, plural, one {Last # day} other {Last # days}}", { count }),
            }))}
            value={period}
            onChange={setPeriod}
            hint={t("Days begin at midnight UTC. Each person counts once a day, and bots never.")}
          />
          {counting ? (
            <div class="card stack" role="status">
              <p>{t("Past games are still being counted. The site works as usual meanwhile.")}</p>
              <Button onClick={load.retry}>{t("Look again")}</Button>
            </div>
          ) : (
            <Activity days={days.slice(-period)} />
          )}
          <Facts health={health} />
        </div>
      )}
    </Loaded>
  );
}
