import { useEffect, useState } from "preact/hooks";
import { stored } from "../../app/stored";
import type { GameOptions } from "../../games/contract";
import { gameEntry } from "../../games/registry";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";
import { ownLanguage } from "../../locales/languageNames";
import { Button, DownloadButton } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { Section } from "../../ui/Section";
import { Sheet } from "../../ui/Sheet";
import { PackInForce, packOf } from "../packs/packInForce";
import { Terms } from "../table/Invitation";
import { comingTime } from "./labels";
import { type LiveGathering, may } from "./liveGathering";
import { sendOrThrow } from "./OrganiserBar";
import { type Plan, PlanFields } from "./PlanFields";
import { TimeField, timeIn } from "./TimeField";

/** What the next round plays and when, which the organiser can change. */
export function NextRound(live: LiveGathering) {
  const { id, view } = live;
  const [open, setOpen] = useState<"plan" | "time" | null>(null);
  const close = () => setOpen(null);
  const time = comingTime(view);
  return (
    <Section title={t("Next round: {game}", { game: gameEntry(view.plan.game)?.name ?? "" })}>
      <Terms view={view.plan} />
      <p class="soft">
        {t("Tables of up to {size}.", { size: view.plan.table_size })} {time && formatTime(time)}
      </p>
      <div class="tiles">
        {time && (
          <DownloadButton href={`/api/v1/gatherings/${id}/calendar.ics`}>
            {t("Add to my calendar")}
          </DownloadButton>
        )}
        {may(view, "set_plan") && (
          <Button icon="sliders" onClick={() => setOpen("plan")}>
            {t("Change the game")}
          </Button>
        )}
        {may(view, "set_time") && (
          <Button icon="clock" onClick={() => setOpen("time")}>
            {t("Set a time")}
          </Button>
        )}
      </div>
      {open === "plan" && <PlanSheet {...live} onClose={close} />}
      {open === "time" && (
        <Sheet title={t("Set a time")} onClose={close}>
          <Form
            submit={t("Save the time")}
            onSubmit={(field) =>
              sendOrThrow(live, { type: "set_time", starts_at: timeIn(field) }).then(close)
            }
          >
            <TimeField time={time} />
          </Form>
        </Sheet>
      )}
    </Section>
  );
}

function PlanSheet({ onClose, ...live }: LiveGathering & { onClose: () => void }) {
  const { game, options, table_size } = live.view.plan;
  // A game that is put aside for some rounds comes back with its options, such as its pack.
  const earlier = stored<Record<string, GameOptions>>("localStorage", `options ${live.id}`, {});
  useEffect(() => {
    earlier.value = { ...earlier.value, [game]: { ...options } };
  }, []);
  const [plan, setPlan] = useState<Plan>({ game, options: { ...options }, table_size });
  return (
    <Sheet title={t("Change the game")} onClose={onClose}>
      <Form
        submit={t("Save the options")}
        onSubmit={() =>
          sendOrThrow(live, { type: "set_plan", language: ownLanguage(), ...plan }).then(onClose)
        }
      >
        <PackInForce.Provider value={packOf(live.view.plan)}>
          <PlanFields plan={plan} onChange={setPlan} earlier={earlier.value} />
        </PackInForce.Provider>
      </Form>
    </Sheet>
  );
}
