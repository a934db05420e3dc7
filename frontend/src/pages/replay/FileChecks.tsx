import type { OpenedExport } from "../../api/types";
import { t } from "../../locales/i18n";
import { classes } from "../../ui/classes";
import { Sheet } from "../../ui/Sheet";
import "./FileChecks.css";

export type Checks = Pick<OpenedExport, "signed_by" | "fingerprint" | "findings">;

/** Stays above the replay of a file, so it is as short as it can be. */
export function ChecksNotice({ signed_by, fingerprint }: Checks) {
  const text = {
    this_site: t("Signed by this site. Moves, names and words are checked."),
    another_key: t("Moves are checked; names and words are not. Unknown key: {key}", {
      key: fingerprint ?? "",
    }),
    nobody: t("Not signed. Moves are checked; names and words are not."),
  }[signed_by];
  return (
    <p class={classes("checks-notice", signed_by !== "this_site" && "partial")} role="status">
      {text}
    </p>
  );
}

export function ChecksSheet({ findings, onClose }: Checks & { onClose: () => void }) {
  return (
    <Sheet title={t("What was checked")} onClose={onClose}>
      {findings.map((finding) => (
        <p key={finding}>{finding}</p>
      ))}
    </Sheet>
  );
}
