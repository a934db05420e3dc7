import type { GatheringStanding, GatheringView } from "../../api/types";
import { said } from "../../api/view";
import crown from "../../art/crown.svg";
import { formatList, formatNumber } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Avatar } from "../../ui/Avatar";
import { Fitted } from "../../ui/Fitted";
import { PodiumStep } from "../table/show/Podium";
import { Sprinkles } from "../table/show/Sprinkles";
import { colourNumber } from "./Crowd";
import { ranked } from "./labels";

const RANKS = [1, 2, 3];
const MOST_IN_A_HEADLINE = 3;
const MOST_NAMES = 8;
const RUNNERS_UP = 6;

export function GatheringPodium({ view }: { view: GatheringView }) {
  const played = ranked(view);
  const runnersUp = played.filter(({ rank }) => !RANKS.includes(rank)).slice(0, RUNNERS_UP);
  const steps = RANKS.map((rank) => played.filter((place) => place.rank === rank));
  const [winners = []] = steps;
  return (
    <section class="finale">
      <Sprinkles />
      <Fitted>
        <div class="winner-banner" role="status">
          <h2>
            {winners.length > MOST_IN_A_HEADLINE
              ? t("{count} players share first place!", { count: winners.length })
              : t("{count, plural, one {{names} wins!} other {{names} win!}}", {
                  count: winners.length,
                  names: names(winners),
                })}
          </h2>
        </div>
        <div class="finale-parts">
          <div class="podium">
            <ol aria-label={t("Podium")}>
              {steps.map(
                (places) =>
                  places[0] && <Step key={places[0].rank} {...places[0]} sharing={places} />,
              )}
            </ol>
            {runnersUp.length > 0 && (
              <ul>
                {runnersUp.map(({ player, name, rank, points }) => (
                  <li key={player}>
                    <b>{formatNumber(rank)}</b>
                    {t("{name} ({points})", { name: said(name), points })}
                  </li>
                ))}
              </ul>
            )}
          </div>
        </div>
      </Fitted>
    </section>
  );
}

function Step({ rank, points, sharing }: GatheringStanding & { sharing: GatheringStanding[] }) {
  const shown = sharing.slice(0, MOST_NAMES);
  return (
    <li style={{ "--sharing": Math.min(shown.length, 3), "--people": shown.length }}>
      {rank === 1 && <img class="podium-crown" src={crown} alt="" />}
      <span class="podium-avatars">
        {shown.map(({ player, name }) => (
          <Avatar key={player} seat={{ seat: colourNumber(player), name }} />
        ))}
      </span>
      <strong>{names(sharing)}</strong>
      <PodiumStep
        place={rank}
        note={t("{points, plural, one {# point} other {# points}}", { points })}
      />
    </li>
  );
}

function names(places: GatheringStanding[]): string {
  // A line breaks between names, and not within one.
  const named = places.slice(0, MOST_NAMES).map(({ name }) => said(name).replaceAll(" ", "\u00a0"));
  const count = places.length - MOST_NAMES;
  return formatList(count > 0 ? [...named, t("{count} more", { count })] : named);
}
