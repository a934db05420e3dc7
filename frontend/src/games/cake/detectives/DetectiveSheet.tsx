import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CakeView } from "../../../api/types";
import { preference } from "../../../app/preferences";
import { t } from "../../../locales/i18n";
import { IconButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Sheet } from "../../../ui/Sheet";
import { Switch } from "../../../ui/Switch";
import { Art, Marked } from "../art/Art";
import { useFacts } from "../facts";
import { GROUP_TITLES } from "../labels";
import { finding, markedName } from "../sentences";
import "./DetectiveSheet.css";
import { type Marks, useMarks } from "./marks";

/** Pawns hide times and furniture hides drinks, so each pair shares a line. */
const GROUPS = ["suspects", "times", "furniture", "drinks"] as const;

const hidden = preference<boolean>("detective sheet hidden", false);

interface Props {
  play: CakeView;
  /** What else the opened sheet should show, such as wrong accusations. */
  children: ComponentChildren;
}

/** The sheet in small, beside the board. A tap opens it large. */
export function DetectiveSheet({ play, children }: Props) {
  const facts = useFacts();
  const marks = useMarks(play);
  const [open, setOpen] = useState(false);
  const toggle = () => {
    hidden.value = !hidden.value;
  };
  return (
    <>
      <section class="cake-sheet" aria-label={t("Detective sheet")}>
        {hidden.value ? (
          <p class="cake-sheet-cover">
            <Art id="notebook" />
            {t("Hidden. No peeking!")}
          </p>
        ) : (
          <Page marks={marks} />
        )}
        <button type="button" title={t("Open my sheet")} onClick={() => setOpen(true)}>
          {marks.own && play.look?.base ? (
            <span class="cake-sheet-reminder">
              <Icon name="pencil" />
              {t("Mark my sheet")}
            </span>
          ) : (
            <span class="visually-hidden">{t("Open my sheet")}</span>
          )}
        </button>
      </section>
      <IconButton
        icon={hidden.value ? "eye" : "lock"}
        label={hidden.value ? t("Show my sheet") : t("Hide my sheet")}
        onClick={toggle}
      />
      {open && (
        <Sheet title={t("Detective sheet")} onClose={() => setOpen(false)}>
          {play.look?.base && <strong>{finding(facts, play.look.token, play.look.base)}</strong>}
          <div class="cake-sheet large">
            <Page marks={marks} markable={marks.own} />
          </div>
          {marks.setOwn && (
            <div>
              <Switch label={t("I mark my own sheet")} on={marks.own} onChange={marks.setOwn} />
              {marks.own && (
                <p class="soft">{t("Tap a picture to cross it out, and again to ring it.")}</p>
              )}
            </div>
          )}
          {children}
        </Sheet>
      )}
    </>
  );
}

function Page({ marks, markable }: { marks: Marks; markable?: boolean }) {
  const facts = useFacts();
  return (
    <div class="cake-sheet-page">
      {GROUPS.map((group) => (
        <div key={group}>
          <h3>{GROUP_TITLES[group]}</h3>
          <ul>
            {facts[group].map(({ id, name }) => {
              const entry = (
                <>
                  <Marked id={id} mark={marks.of(id)} />
                  <span class="visually-hidden">{markedName(name, marks.of(id))}</span>
                </>
              );
              return (
                <li key={id} title={name}>
                  {markable ? (
                    <button type="button" onClick={() => marks.next(id)}>
                      {entry}
                    </button>
                  ) : (
                    entry
                  )}
                </li>
              );
            })}
          </ul>
        </div>
      ))}
    </div>
  );
}
