import { useState } from "preact/hooks";
import { changeChoices } from "../../api/notifications";
import type { NotificationChange, NotificationChoices, QuietHours } from "../../api/types";
import { me, site } from "../../app/session";
import { formatHour } from "../../locales/format";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { Section } from "../../ui/Section";
import { Select } from "../../ui/Select";
import { Switch } from "../../ui/Switch";
import { toastFailure } from "../../ui/Toasts";
import { ConfirmAddress } from "../account/ConfirmAddress";
import "./Choices.css";
import { PushSwitch } from "./PushSwitch";

type Topic = NotificationChoices["push"][number];

const TOPICS: [Topic, string][] = [
  ["turns", t("It is my move")],
  ["reminders", t("My time is nearly up")],
  ["endings", t("A game has ended")],
  ["invitations", t("I am invited")],
  ["friends", t("Friend requests")],
  ["gatherings", t("A gathering is about to start")],
];
const CHANNELS = {
  push: t({ message: "Device", comment: "Notifications that are pushed to a phone or computer." }),
  mail: t({ message: "Email", context: "channel of notifications" }),
};
const HOURS = Array.from({ length: 24 }, (_, hour): [string, string] => [
  `${String(hour).padStart(2, "0")}:00`,
  formatHour(hour),
]);

/** Each change is saved at once. */
export function Choices({ first }: { first: NotificationChoices }) {
  const [choices, setChoices] = useState(first);
  const channels = choices.can_be_mailed ? (["push", "mail"] as const) : (["push"] as const);

  function change(changes: NotificationChange) {
    setChoices({ ...choices, ...changes });
    changeChoices(changes).catch((error) => {
      setChoices(choices);
      toastFailure(error);
    });
  }

  function toggle(channel: "push" | "mail", topic: Topic, on: boolean) {
    const others = choices[channel].filter((each) => each !== topic);
    change({ [channel]: on ? [...others, topic] : others });
  }

  return (
    <>
      <Section title={t("When I am away")}>
        <PushSwitch />
        <table class="topics">
          <thead>
            <tr>
              <td />
              {channels.map((channel) => (
                <th key={channel} scope="col">
                  {CHANNELS[channel]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {TOPICS.map(([topic, label]) => (
              <tr key={topic}>
                <th scope="row">{label}</th>
                {channels.map((channel) => (
                  <td key={channel}>
                    <label class="switch">
                      <input
                        type="checkbox"
                        aria-label={`${label} · ${CHANNELS[channel]}`}
                        checked={choices[channel].includes(topic)}
                        onChange={(event) => toggle(channel, topic, event.currentTarget.checked)}
                      />
                    </label>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {site.value.mail && !choices.can_be_mailed && <WayToMail />}
      </Section>
      <Quiet hours={choices.quiet_hours} onChange={(quiet_hours) => change({ quiet_hours })} />
    </>
  );
}

function WayToMail() {
  if (me.value?.email) return <ConfirmAddress email={me.value.email} />;
  return (
    <LinkButton href={me.value?.kind === "account" ? "/account" : "/signup?next=/notifications"}>
      {t("Add an email address to be told by email")}
    </LinkButton>
  );
}

interface QuietProps {
  hours: QuietHours | null;
  onChange: (hours: QuietHours | null) => void;
}

function Quiet({ hours, onChange }: QuietProps) {
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = new Set([hours?.time_zone ?? here, here, ...Intl.supportedValuesOf("timeZone")]);
  return (
    <Section title={t("Quiet hours")}>
      <Switch
        label={t("Hold notifications at night")}
        on={hours !== null}
        onChange={(on) => onChange(on ? { start: "22:00", end: "08:00", time_zone: here } : null)}
      />
      {hours && (
        <div class="quiet-hours">
          <Select
            label={t({ message: "From", comment: "The time at which quiet hours start." })}
            options={HOURS}
            value={hours.start}
            onChange={(start) => onChange({ ...hours, start })}
          />
          <Select
            label={t({ message: "Until", comment: "The time at which quiet hours end." })}
            options={HOURS}
            value={hours.end}
            onChange={(end) => onChange({ ...hours, end })}
          />
          <Select
            label={t("Time zone")}
            options={[...zones].map((zone) => [zone, zone.replaceAll("_", " ")])}
            value={hours.time_zone}
            onChange={(time_zone) => onChange({ ...hours, time_zone })}
          />
        </div>
      )}
      <p class="soft">
        {t("What is still true afterwards is sent then. Your clocks keep running.")}
      </p>
    </Section>
  );
}
