import { useState } from "preact/hooks";
import { makeSeatLink } from "../../api/client";
import type { Order, SeatView } from "../../api/types";
import { choices, nameOf, offered } from "../../api/view";
import { me, player } from "../../app/session";
import { t } from "../../locales/i18n";
import { Button, IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { QrLinkSheet } from "../../ui/QrLinkSheet";
import { Sheet } from "../../ui/Sheet";
import { teamName } from "../../ui/teamNames";
import { ReportButton, ReportSheet } from "../safety/ReportButton";
import { awaitsParent, type LiveTable } from "./liveTable";

/** One button that opens everything that the viewer can do about a seat. */
export function SeatMenu({ sitter, ...live }: LiveTable & { sitter: SeatView }) {
  const { id, view, send } = live;
  const [open, setOpen] = useState<"menu" | "kick" | "link" | "report" | null>(null);
  const close = () => setOpen(null);
  const { seat } = sitter;
  const name = nameOf(view, seat);
  const may = (type: Order["type"]) => choices<number>(offered(view, type), "seat").includes(seat);
  const hosting = view.host === me.value?.id;

  const team = 1 - (sitter.team ?? 0);
  const mayMove = offered(view, "choose_team") && hosting;
  const mayLink =
    hosting &&
    sitter.bot &&
    view.status === "playing" &&
    view.visibility === "private" &&
    !awaitsParent(live);
  const orders = [
    mayMove && {
      label: t("Move to {team}", { team: teamName(team) }),
      order: { type: "choose_team", seat, team },
    },
    may("make_host") && { label: t("Make them the host"), order: { type: "make_host", seat } },
    may("call_stand_in") && {
      label: t("Have a bot stand in"),
      order: { type: "call_stand_in", seat },
    },
    may("remove_seat") && {
      label: t("Remove {name}", { name }),
      order: { type: "remove_seat", seat },
    },
  ].filter(Boolean) as { label: string; order: Order }[];

  if (may("remove_seat") && orders.length === 1) {
    const remove = () => send({ type: "remove_seat", seat });
    return <IconButton icon="close" label={t("Remove {name}", { name })} onClick={remove} />;
  }
  const other = player.value && sitter.player !== player.value.id ? sitter.player : null;
  if (!orders.length && !mayLink && !may("kick")) {
    return other ? <ReportButton player={other} name={sitter.name} table={id} /> : null;
  }
  return (
    <>
      <IconButton
        icon="dots"
        label={t("More for {name}", { name })}
        onClick={() => setOpen("menu")}
      />
      {open === "menu" && (
        <Sheet title={name} onClose={close}>
          {orders.map(({ label, order }) => (
            <Button key={label} onClick={() => send(order).then(close)}>
              {label}
            </Button>
          ))}
          {mayLink && (
            <Button onClick={() => setOpen("link")}>{t("Give this seat to someone")}</Button>
          )}
          {may("kick") && <Button onClick={() => setOpen("kick")}>{t("Send them away")}</Button>}
          {other && <Button onClick={() => setOpen("report")}>{t("Report or block")}</Button>}
        </Sheet>
      )}
      {open === "report" && other && (
        <ReportSheet player={other} name={sitter.name} table={id} onClose={close} />
      )}
      {open === "link" && (
        <QrLinkSheet
          title={t("Give this seat to someone")}
          hint={t("Whoever opens this link first takes the seat, with all that it knows.")}
          make={() => makeSeatLink(id, seat)}
          onClose={close}
        />
      )}
      {open === "kick" && (
        <Confirm
          title={t("Send {name} away?", { name })}
          yes={t("Send them away")}
          onYes={() => send({ type: "kick", seat })}
          onClose={close}
        >
          <p>{t("They cannot come back to this table.")}</p>
        </Confirm>
      )}
    </>
  );
}
