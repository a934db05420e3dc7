import { listGatherings } from "../../api/gatherings";
import { me } from "../../app/session";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Icon } from "../../ui/Icon";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import "../history/TableList.css";

const OPEN_SHOWN = 2;

/** The viewer's gatherings: the latest that are still open or, with `all`, a whole page of them. */
export function MyGatherings({ all }: { all?: boolean }) {
  const player = me.value?.id ?? null;
  const filters: Record<string, string> = all ? {} : { finished: "false" };
  const { value } = useLoad(async () => (player ? listGatherings(filters) : null), [player]);
  const gatherings = value?.results.slice(0, all ? undefined : OPEN_SHOWN);
  if (!gatherings?.length) return null;
  return (
    <section class="lobby my-seats" aria-label={t("Your gatherings")}>
      <h2>{t("Your gatherings")}</h2>
      <ul class="table-list">
        {gatherings.map(({ id, name, starts_at, opened_at, finished }) => (
          <li key={id}>
            <a class="listing" href={`/gatherings/${id}`}>
              <span class="gathering-mark">
                <Icon name={finished ? "crown" : "people"} />
              </span>
              <span class="listing-words">
                <strong>
                  <UserText text={name} />
                </strong>
                <span class="soft">{formatTime((!finished && starts_at) || opened_at)}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
