import type { View } from "../../api/types";
import { nameOf } from "../../api/view";
import { formatList } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Avatar, seatColour } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { Prompt } from "../../ui/Prompt";
import { teamName } from "../../ui/teamNames";
import "./WinnerBanner.css";
import { sharesDevice } from "../../api/view";

const SPRINKLES = Array.from({ length: 28 }, (_, n) => n);

export function WinnerBanner({ view }: { view: View }) {
  const winners = view.seats.filter(({ seat }) => view.result?.winners.includes(seat));
  if (!winners.length) return <Prompt text={t("This game ended with no winner")} />;
  const yours = winners.some(({ seat }) => seat === view.you) && !sharesDevice(view);
  const team = winners[0]?.team ?? null;
  const names = team === null ? winners.map(({ seat }) => nameOf(view, seat)) : [teamName(team)];
  return (
    <div class="winner-banner" role="status">
      {SPRINKLES.map((n) => (
        <i
          key={n}
          style={{
            background: seatColour(n),
            left: `${(n * 37) % 100}%`,
            top: `${(n * 53) % 90}%`,
            rotate: `${n * 47}deg`,
            animationDelay: `${(n % 7) * 90}ms`,
          }}
        />
      ))}
      {winners.map((seat) => (
        <span key={seat.seat} class="winner-banner-winner">
          <Icon name="crown" />
          <Avatar seat={seat} />
        </span>
      ))}
      <h2>
        {yours
          ? team !== null
            ? t("Your team wins!")
            : t("You win!")
          : t("{count, plural, one {{names} wins!} other {{names} win!}}", {
              count: names.length,
              names: formatList(names),
            })}
      </h2>
    </div>
  );
}
