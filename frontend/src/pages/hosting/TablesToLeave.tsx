import { useState } from "preact/hooks";
import { listTables } from "../../api/client";
import type { Problem } from "../../api/http";
import { t } from "../../locales/i18n";
import { Loaded } from "../../ui/Loaded";
import { Sheet } from "../../ui/Sheet";
import { useLoad } from "../../ui/useLoad";
import { TableList } from "../history/TableList";

/** If `problem` is that the player hosts too many tables, this opens a sheet that links to them. */
export function TablesToLeave({ problem }: { problem?: Problem | null }) {
  const [dismissed, dismiss] = useState<Problem | null>(null);
  if (problem?.code !== "too_many_tables" || problem === dismissed) return null;
  return (
    <Sheet title={t("Your unfinished tables")} onClose={() => dismiss(problem)}>
      <p>{problem.message}</p>
      <p class="soft">{t("Open a table, and choose “Leave the table” from its menu.")}</p>
      <HostedTables />
    </Sheet>
  );
}

function HostedTables() {
  const tables = useLoad(() => listTables({ hosting: "true" }), []);
  return <Loaded load={tables}>{({ results }) => <TableList tables={results} />}</Loaded>;
}
