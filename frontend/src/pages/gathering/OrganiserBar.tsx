import { useState } from "preact/hooks";
import { Problem } from "../../api/http";
import type { GatheringOrder, StartRound } from "../../api/types";
import { t } from "../../locales/i18n";
import { ActionBar } from "../../ui/ActionBar";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Confirm } from "../../ui/Confirm";
import { Form } from "../../ui/Form";
import { Sheet } from "../../ui/Sheet";
import { Switch } from "../../ui/Switch";
import { Crowd } from "./Crowd";
import { type LiveGathering, may } from "./liveGathering";

const AWAY_SHOWN = 12;

/** The buttons that run a gathering, which stay in the window however long its page is. */
export function OrganiserBar(live: LiveGathering) {
  const { view, send } = live;
  const [open, setOpen] = useState<"start" | "end" | "finish" | null>(null);
  const close = () => setOpen(null);
  const next = t("Start round {round}", { round: view.round + 1 });
  const needsChoices = view.round > 0 || view.members.some(({ here }) => here === false);
  return (
    <>
      <ActionBar>
        {may(view, "pause") && (
          <Button big icon="pause" onClick={() => send({ type: "pause" })}>
            {t("Pause all")}
          </Button>
        )}
        {may(view, "resume") && (
          <Button big kind="primary" icon="play" onClick={() => send({ type: "resume" })}>
            {t({ message: "Go on", comment: "Resume a paused game." })}
          </Button>
        )}
        {may(view, "end_round") && (
          <Button big icon="clock" onClick={() => setOpen("end")}>
            {t("End the round")}
          </Button>
        )}
        {view.status === "open" && (
          <>
            <Button big icon={view.round ? "crown" : "close"} onClick={() => setOpen("finish")}>
              {t({ message: "Finish", comment: "A button that ends a gathering." })}
            </Button>
            <Button
              big
              kind="primary"
              disabled={!may(view, "start_round") || view.scoring}
              onClick={() => (needsChoices ? setOpen("start") : send({ type: "start_round" }))}
            >
              {next}
            </Button>
          </>
        )}
      </ActionBar>
      {open === "start" && <StartSheet {...live} title={next} onClose={close} />}
      {open === "end" && (
        <Confirm
          title={t("End the round?")}
          yes={t("End the round")}
          onYes={() => send({ type: "end_round" })}
          onClose={close}
        >
          <p>{t("Every game stops now, and is scored as it stands.")}</p>
        </Confirm>
      )}
      {open === "finish" && (
        <Confirm
          title={t("Finish the gathering?")}
          yes={t({ message: "Finish", comment: "A button that ends a gathering." })}
          onYes={() => send({ type: "finish" })}
          onClose={close}
        >
          <p>
            {t(
              "There will be no more rounds. The standings, replays and results stay on this page.",
            )}
          </p>
        </Confirm>
      )}
    </>
  );
}

/** Sends an order for a form, which shows a refusal itself. */
export async function sendOrThrow(
  { socket }: Pick<LiveGathering, "socket">,
  order: GatheringOrder,
) {
  const answer = await socket.send(order);
  if (!answer.accepted) throw new Problem(409, answer.code, answer.detail, answer.params);
}

function StartSheet({
  title,
  onClose,
  ...live
}: LiveGathering & { title: string; onClose: () => void }) {
  const [seating, setSeating] = useState<StartRound["seating"]>("mix");
  const [seatAway, setSeatAway] = useState(false);
  const away = live.view.members.filter(({ here }) => here === false);
  const without = seatAway ? [] : away.map(({ player }) => player);
  const start = () => sendOrThrow(live, { type: "start_round", seating, without }).then(onClose);
  return (
    <Sheet title={title} onClose={onClose}>
      <Form
        submit={t("{count, plural, one {Seat # person} other {Seat # people}}", {
          count: live.view.members.length - without.length,
        })}
        onSubmit={start}
      >
        {live.view.round > 0 && (
          <Choice
            label={t("Who sits together?")}
            options={[
              { value: "mix" as const, label: t("Mix people up") },
              { value: "standing" as const, label: t("By standing") },
            ]}
            value={seating}
            onChange={setSeating}
          />
        )}
        {away.length > 0 && (
          <div>
            <Switch
              label={t(
                "{count, plural, one {Also seat the # who is away} other {Also seat the # who are away}}",
                { count: away.length },
              )}
              on={seatAway}
              onChange={setSeatAway}
            />
            <Crowd members={away} most={AWAY_SHOWN} />
            <p class="soft">{t("Someone whose phone has gone to sleep counts as away.")}</p>
          </div>
        )}
      </Form>
    </Sheet>
  );
}
