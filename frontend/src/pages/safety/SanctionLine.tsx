import type { ListedSanction } from "../../api/types";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";
import { UserText } from "../../ui/UserText";
import { describeSanction } from "./labels";
import "./safety.css";

/** Names one sanction: what it is, why and when it was given, and whether it still holds. */
export function SanctionLine(sanction: ListedSanction) {
  const { at, reason } = sanction;
  return (
    <p class="notice-subject">
      <b>{describeSanction(sanction)}</b> {reason && <UserText text={reason} />}
      <small>{[formatTime(at), status(sanction)].filter(Boolean).join(" · ")}</small>
    </p>
  );
}

function status({ kind, lifted, in_force }: ListedSanction): string {
  if (lifted) return t({ message: "Lifted", comment: "A mute or a ban was ended early." });
  if (kind === "warn") return "";
  return in_force ? t("In force") : t({ message: "Over", comment: "A mute or a ban has run out." });
}
