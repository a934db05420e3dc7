import { listTurns } from "../../../api/notifications";
import { t } from "../../../locales/i18n";
import { LinkButton } from "../../../ui/Button";
import { useFresh } from "../../../ui/useLoad";
import { CHECK_IN_MS } from "../../notifications/unread";

/** Leads to the most urgent other game that is waiting for the viewer, if there is one. */
export function NextGame({ after }: { after: string }) {
  const next = useFresh(listTurns, [after], CHECK_IN_MS).value?.results.find(
    ({ id }) => id !== after,
  );
  if (!next) return null;
  return (
    <LinkButton kind="primary" href={`/tables/${next.id}`}>
      {t("Next game")}
    </LinkButton>
  );
}
