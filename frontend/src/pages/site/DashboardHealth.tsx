import type { FailingJobs, SiteHealth } from "../../api/types";
import { formatList, formatNumber, formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Section } from "../../ui/Section";

interface Fault {
  what: string;
  advice: string;
}

/** Whatever is wrong, the worst first, with what to do about it. */
export function Faults({ health }: { health: SiteHealth }) {
  const faults = faultsOf(health);
  if (!faults.length) return <p class="form-word good">{t("Nothing needs your attention.")}</p>;
  return (
    <Section title={t("Needs your attention")}>
      <ul class="dashboard-faults">
        {faults.map(({ what, advice }, n) => (
          <li key={n}>
            <strong>{what}</strong>
            <p>{advice}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Facts({ health }: { health: SiteHealth }) {
  const { version, database_bytes, disk, last_backup } = health;
  const space = disk && { free: size(disk.free_bytes), total: size(disk.total_bytes) };
  const facts = [
    [t("Version"), version],
    [t("Database"), size(database_bytes)],
    [t("Disk"), space ? t("{free} free of {total}", space) : t("The data folder cannot be read")],
    [t("Last backup"), last_backup ? formatTime(last_backup) : t("None recorded")],
  ];
  return (
    <Section title={t("The server")}>
      <dl class="dashboard-facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

function faultsOf(health: SiteHealth): Fault[] {
  const { disk, stalled_projections, failing_jobs, backup_due, last_backup } = health;
  const faults: Fault[] = [];
  if (disk?.low) {
    faults.push({
      what: t("The disk has only {size} free.", { size: size(disk.free_bytes) }),
      advice: t("Make room for 1 GB or more. No game can be played once the disk is full."),
    });
  }
  if (stalled_projections.length) {
    faults.push({
      what: t("Some lists and statistics have stopped updating: {names}.", {
        names: formatList(stalled_projections),
      }),
      advice: t(
        "Games go on, and nothing is lost. The server’s log says why. Mend that, then run the “rebuild” command.",
      ),
    });
  }
  faults.push(...failing_jobs.map(faultOfJobs));
  if (backup_due) {
    faults.push({
      what: last_backup
        ? t("There has been no backup since {time}.", { time: formatTime(last_backup) })
        : t("No backup has been recorded."),
      advice: t(
        "Run the “backup” command, or set CRUMBTABLE_BACKUP_DIR for one every night. Backups made with other tools do not show here.",
      ),
    });
  }
  return faults;
}

function faultOfJobs({ task, retrying, given_up }: FailingJobs): Fault {
  const counts = { task, retrying, given_up };
  const mail = t("Check EMAIL_URL and your mail server. The “doctor” command tests both.");
  const known: Record<string, Fault> = {
    account_mail: {
      what: t("Mail to players is failing: {retrying} to retry, {given_up} given up.", counts),
      advice: mail,
    },
    alert_mail: {
      what: t("Mail to moderators is failing: {retrying} to retry, {given_up} given up.", counts),
      advice: mail,
    },
    alert_webhook: {
      what: t("The report webhook is failing: {retrying} to retry, {given_up} given up.", counts),
      advice: t("Check CRUMBTABLE_REPORT_WEBHOOK. The reports themselves are in the queue."),
    },
  };
  return (
    known[task] ?? {
      what: t("The job “{task}” is failing: {retrying} to retry, {given_up} given up.", counts),
      advice: t("The server’s log says why."),
    }
  );
}

function size(bytes: number): string {
  const [unit, each] = bytes < 1e9 ? ["megabyte", 1e6] : ["gigabyte", 1e9];
  const value = bytes / each;
  return formatNumber(value, { style: "unit", unit, maximumFractionDigits: value < 10 ? 1 : 0 });
}
