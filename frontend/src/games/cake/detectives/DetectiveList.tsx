import type { View } from "../../../api/types";
import { t } from "../../../locales/i18n";
import { Avatar } from "../../../ui/Avatar";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { ShortName } from "../../../ui/ShortName";
import { AccusationPictures } from "../accusation/AccusationPictures";
import { Art } from "../art/Art";
import "./DetectiveList.css";
import { playOf } from "../cakeView";

/** Who is playing, and what each has been seen to look under. */
export function DetectiveList({ view, absent }: { view: View; absent: number[] }) {
  const { turn, out, looked, accusations } = playOf(view);
  return (
    <ul
      class={classes("cake-detectives", view.seats.length > 3 && "crowded")}
      aria-label={t("Detectives")}
    >
      {view.seats.map((sitter) => {
        const tokens = looked[sitter.seat] ?? [];
        const playing = view.status === "playing" && sitter.seat === turn;
        const won = view.result?.winners.includes(sitter.seat);
        const isOut = out.includes(sitter.seat);
        const wrong = accusations.find(({ seat, right }) => seat === sitter.seat && !right);
        return (
          <li
            key={sitter.seat}
            class={classes(
              (playing || won) && "lit",
              isOut && "out",
              absent.includes(sitter.seat) && "away",
            )}
          >
            <Avatar seat={sitter} />
            <span class="cake-detective-name">
              <ShortName name={sitter.name} />
            </span>
            <span class="cake-trail">
              {tokens.map((token) => (
                <Art key={token} id={token} />
              ))}
            </span>
            {wrong && <AccusationPictures {...wrong} />}
            <span class="cake-tally" aria-hidden="true">
              {won ? <Icon name="crown" /> : isOut ? <Icon name="close" /> : <Art id="magnifier" />}
              {isOut
                ? t({ message: "out", comment: "A player who accused wrongly is out of the game." })
                : !won && tokens.length}
            </span>
            <span class="visually-hidden">{standing(tokens.length, playing, isOut)}</span>
          </li>
        );
      })}
    </ul>
  );
}

function standing(looks: number, playing: boolean, out: boolean): string {
  if (out) return t("{looks, plural, one {# look, out} other {# looks, out}}", { looks });
  return playing
    ? t("{looks, plural, one {# look, playing now} other {# looks, playing now}}", { looks })
    : t("{looks, plural, one {# look} other {# looks}}", { looks });
}
