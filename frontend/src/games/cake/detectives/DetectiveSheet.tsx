import type { CakeView } from "../../../api/types";
import { t } from "../../../locales/i18n";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { Art, Marked } from "../art/Art";
import { GROUP_TITLES } from "../labels";
import { markedName } from "../sentences";
import "./DetectiveSheet.css";
import { markOf } from "../cakeView";
import { useFacts } from "../facts";
import { useStoredSwitch } from "../useStoredSwitch";

/** Pawns hide times and furniture hides drinks, so each pair shares a line. */
const GROUPS = ["suspects", "times", "furniture", "drinks"] as const;

export function DetectiveSheet({ play }: { play: CakeView }) {
  const facts = useFacts();
  const [folded, setFolded] = useStoredSwitch("cake.sheet-folded");
  return (
    <section class={classes("cake-sheet", folded && "folded")} aria-labelledby="cake-sheet-title">
      <h2 id="cake-sheet-title">{t("Detective sheet")}</h2>
      <button type="button" aria-expanded={!folded} onClick={() => setFolded(!folded)}>
        <Icon name={folded ? "eye" : "lock"} />
        {folded
          ? t({ message: "Open", context: "unfold the detective sheet" })
          : t({ message: "Fold", comment: "Hide the detective sheet." })}
      </button>
      {folded ? (
        <p class="cake-sheet-cover">
          <Art id="notebook" />
          {t("Folded away. No peeking!")}
        </p>
      ) : (
        <div class="cake-sheet-page">
          {GROUPS.map((group) => (
            <div key={group} class={group}>
              <h3>{GROUP_TITLES[group]}</h3>
              <ul>
                {facts[group].map(({ id, name }) => (
                  <li key={id} title={name}>
                    <Marked id={id} mark={markOf(play, id)} />
                    <span class="visually-hidden">{markedName(name, markOf(play, id))}</span>
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </div>
      )}
    </section>
  );
}
