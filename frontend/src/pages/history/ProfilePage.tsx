import { getProfile } from "../../api/history";
import type { Standing } from "../../api/types";
import { Page, Pending } from "../../app/Page";
import type { PageProps } from "../../app/pageRoute";
import { me } from "../../app/session";
import { formatNumber } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Avatar } from "../../ui/Avatar";
import { Chart } from "../../ui/Chart";
import { Rows } from "../../ui/Rows";
import { Section } from "../../ui/Section";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import "../account/account.css";
import { FriendButton } from "../friends/FriendButton";
import { useFriends } from "../friends/useFriends";
import { ReportButton } from "../safety/ReportButton";
import { gameModeName } from "./gameModes";
import { PlayerGames } from "./PlayerGames";

const FIRST_RATING = 1000;
const RATING_STEP = 100;

export function ProfilePage({ id }: PageProps<"id">) {
  const profile = useLoad(() => getProfile(id), [id]);
  if (!profile.value) return <Pending load={profile} />;
  const { name, guest, records, rivals } = profile.value;
  return (
    <Page title={name ?? undefined}>
      <header class="name-plate">
        <Avatar seat={{ seat: 2, name }} />
        <div>
          <h1>
            <UserText text={name} />
          </h1>
          <p class="soft">{describeScope(id === me.value?.id, guest)}</p>
        </div>
        <ReportButton player={id} name={name} />
      </header>
      {!guest && id !== me.value?.id && <Befriend player={id} />}
      <div class="shelf">
        {records.map((record) => (
          <Totals key={`${record.game} ${record.mode}`} {...record} />
        ))}
        {rivals.length > 0 && (
          <Section title={t("Head to head")}>
            <Rows>
              {rivals.map(({ player, name, games, wins, losses }) => (
                <li key={player}>
                  <a href={`/players/${player}`}>
                    <UserText text={name} />
                  </a>
                  <span>
                    {t(
                      "{games, plural, one {{wins}–{losses} in # game} other {{wins}–{losses} in # games}}",
                      { wins, losses, games },
                    )}
                  </span>
                </li>
              ))}
            </Rows>
          </Section>
        )}
      </div>
      <h2>{t("Games")}</h2>
      <PlayerGames player={id} rivals={rivals} />
    </Page>
  );
}

function Befriend({ player }: { player: string }) {
  return (
    <div class="row">
      <FriendButton player={player} friends={useFriends()} />
    </div>
  );
}

function Totals({
  game,
  mode,
  games,
  wins,
  streak,
  best_streak,
  feats,
  rating,
  ratings,
}: Standing) {
  const per = (sum?: number, times?: number) => (times ? (sum ?? 0) / times : null);
  const figures: [string, string | number | null][] = [
    [t("Rating"), rating],
    [t("Games"), games],
    [t({ message: "Wins", comment: "The number of games won." }), wins],
    [
      t("Streak / best"),
      t(
        { message: "{current} / {best}", comment: "A player’s winning streaks." },
        { current: streak, best: best_streak },
      ),
    ],
    [t("Targets hit"), percent(per(feats.targets_hit, feats.targets))],
    [t("Clues to a right guess"), oneDecimal(per(feats.clues_heard, feats.right_guesses))],
    [t("Turns to solve"), oneDecimal(per(feats.turns_to_solve, feats.solved))],
  ];
  const values = [FIRST_RATING, ...ratings.map((point) => point.rating)].slice(-100);
  const low = Math.floor(Math.min(...values) / RATING_STEP) * RATING_STEP;
  const high = Math.floor(Math.max(...values) / RATING_STEP + 1) * RATING_STEP;
  return (
    <Section title={gameModeName(game, mode)}>
      <dl class="figures">
        {figures.map(
          ([label, figure]) =>
            figure !== null && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{figure}</dd>
              </div>
            ),
        )}
      </dl>
      {ratings.length > 1 && (
        <Chart
          label={t("Rating")}
          levels={[low, (low + high) / 2, high]}
          across={t("Rated games")}
          series={[
            { seat: 5, name: t("Rating"), values, marks: [{ at: values.length - 1, sign: "" }] },
          ]}
        />
      )}
    </Section>
  );
}

function describeScope(mine: boolean, guest: boolean): string {
  const scope = mine ? t("Only you see your private games here.") : t("Public games only.");
  return guest ? `${t("A guest.")} ${scope}` : scope;
}

function percent(share: number | null): string | null {
  return share === null ? null : formatNumber(share, { style: "percent" });
}

function oneDecimal(mean: number | null): string | null {
  return mean === null
    ? null
    : formatNumber(mean, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
