import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../locales/i18n";
import { IconButton } from "../../ui/Button";
import { counts, type Line, lacksClues } from "./draft";
import { PhraseRow } from "./PhraseRow";
import "./PhraseList.css";

const PAGE_SIZE = 25;

interface Props {
  lines: Line[];
  onChange: (lines: Line[]) => void;
  /** The line to show and focus. Pass a new object each time. */
  sought?: { at: number };
  children: ComponentChildren;
}

/**
 * Shows one page of phrases at a time, so that a pack of 5,000 is as quick to edit as one of ten.
 */
export function PhraseList({ lines, onChange, sought, children }: Props) {
  const section = useRef<HTMLElement>(null);
  const [{ search, clueless, page }, setShown] = useState({ search: "", clueless: false, page: 0 });
  const [focused, setFocused] = useState<Props["sought"]>();
  // The search does not run on every edit, or a line would vanish as soon as it stopped matching.
  const found = useMemo(() => matching(lines, search, clueless), [lines.length, search, clueless]);
  const pages = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  const current = Math.min(page, pages - 1);
  const someLackClues = lines.some(lacksClues) && lines.some((line) => line.clues);

  useEffect(() => {
    if (sought) setShown({ search: "", clueless: false, page: Math.floor(sought.at / PAGE_SIZE) });
    setFocused(sought);
  }, [sought]);

  useEffect(() => {
    section.current?.querySelector<HTMLElement>(`[data-at="${focused?.at}"] input`)?.focus();
  }, [focused]);

  function turn(by: number) {
    setShown({ search, clueless, page: current + by });
    section.current?.scrollIntoView();
  }

  return (
    <section ref={section} class="card stack phrases">
      <h2>
        {t("{count, plural, one {# phrase} other {# phrases}}", {
          count: lines.filter(counts).length,
        })}
      </h2>
      {(lines.length > PAGE_SIZE || search) && (
        <input
          class="input"
          type="search"
          aria-label={t("Find a phrase or a row")}
          placeholder={t("Find a phrase or a row")}
          value={search}
          onInput={(event) => setShown({ search: event.currentTarget.value, clueless, page: 0 })}
        />
      )}
      {(someLackClues || clueless) && (
        <label class="phrases-filter">
          <input
            type="checkbox"
            checked={clueless}
            onChange={() => setShown({ search, clueless: !clueless, page: 0 })}
          />
          {t("Only those without clues")}
        </label>
      )}
      <ol>
        {found.slice(current * PAGE_SIZE, (current + 1) * PAGE_SIZE).map((at) => (
          <PhraseRow
            key={at}
            at={at}
            line={lines[at] as Line}
            onChange={(line) => onChange(lines.map((old, place) => (place === at ? line : old)))}
          />
        ))}
      </ol>
      {found.length === 0 && <p class="soft">{t("No phrase matches.")}</p>}
      {pages > 1 && (
        <div class="row">
          <IconButton
            icon="back"
            label={t("Earlier phrases")}
            disabled={current === 0}
            onClick={() => turn(-1)}
          />
          <span role="status">{t("Page {page} of {pages}", { page: current + 1, pages })}</span>
          <IconButton
            icon="forward"
            label={t("Later phrases")}
            disabled={current === pages - 1}
            onClick={() => turn(1)}
          />
        </div>
      )}
      <div class="row">{children}</div>
    </section>
  );
}

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function matching(lines: Line[], search: string, clueless: boolean): number[] {
  const wanted = plain(search.trim());
  const matches = (line: Line, at: number) =>
    !wanted || wanted === String(at + 1) || plain(`${line.text}\n${line.aliases}`).includes(wanted);
  return lines.flatMap((line, at) =>
    matches(line, at) && (!clueless || lacksClues(line)) ? [at] : [],
  );
}
