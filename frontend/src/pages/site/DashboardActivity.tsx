import type { DayOfActivity } from "../../api/types";
import { formatDay, formatNumber } from "../../locales/format";
import { t } from "../../locales/i18n";
import { BarChart } from "../../ui/Chart";
import { Section } from "../../ui/Section";
import { StatusMessage } from "../../ui/StatusMessage";

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const most = (values: number[]) => Math.max(...values);

const FIGURES = [
  // People are told apart only within a day, so their days cannot be added up.
  {
    id: "people",
    title: t("People who played"),
    headline: t("Most people in a day"),
    total: most,
    colour: "var(--crust)",
  },
  { id: "games_started", title: t("Games started"), colour: "var(--focus)" },
  { id: "games_finished", title: t("Games finished"), colour: "var(--good)" },
  { id: "reports", title: t("Reports filed"), colour: "var(--bad)" },
].map((figure) => ({
  headline: figure.title,
  total: sum,
  ...figure,
  id: figure.id as Exclude<keyof DayOfActivity, "day">,
}));

export function Activity({ days }: { days: DayOfActivity[] }) {
  const figures = FIGURES.map((figure) => ({ ...figure, values: days.map((d) => d[figure.id]) }));
  if (!figures.some(({ values }) => values.some(Boolean))) {
    return (
      <StatusMessage
        title={t("No games in these days")}
        text={t("The charts appear here once someone starts a game.")}
      />
    );
  }
  const dates = days.map(({ day }) => formatDay(day));
  return (
    <>
      <dl class="dashboard-headlines">
        {figures.map(({ id, headline, total, values }) => (
          <div key={id} class="card">
            <dt>{headline}</dt>
            <dd>{formatNumber(total(values))}</dd>
          </div>
        ))}
      </dl>
      <div class="dashboard-charts">
        {figures.map(({ id, title, values, colour }) => (
          <Section key={id} title={title}>
            {most(values) ? (
              <BarChart
                label={t("{title}, by day. Today: {today, number}. Highest: {most, number}.", {
                  title,
                  today: values.at(-1) ?? 0,
                  most: most(values),
                })}
                names={dates}
                values={values}
                colour={colour}
              />
            ) : (
              <p class="soft">{t("None in these days.")}</p>
            )}
          </Section>
        ))}
      </div>
      <details class="card dashboard-table">
        <summary>{t("Every day, as a table")}</summary>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("Day")}</th>
              {FIGURES.map(({ id, title }) => (
                <th key={id} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...days].reverse().map((day) => (
              <tr key={day.day}>
                <th scope="row">{formatDay(day.day)}</th>
                {FIGURES.map(({ id }) => (
                  <td key={id}>{formatNumber(day[id])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}
