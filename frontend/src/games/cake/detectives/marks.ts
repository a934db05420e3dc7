import type { CakeView } from "../../../api/types";
import { preference } from "../../../app/preferences";
import { useSeatKey } from "../../../app/seatContext";
import type { Mark } from "../art/Art";

type Pencil = Partial<Record<string, Mark>>;

const SHEETS_KEPT = 24;

/** The sheets that players on this device mark for themselves, by table and seat. */
const ownSheets = preference<Record<string, Pencil>>("own detective sheets", {});

export interface Marks {
  of: (id: string) => Mark | undefined;
  /** The player marks the sheet, and their looks do not. */
  own: boolean;
  /** Absent in a replay. */
  setOwn?: (own: boolean) => void;
  /** Moves a picture on from unmarked to crossed, to ringed, and back. */
  next: (id: string) => void;
}

export function useMarks({ sheet }: CakeView): Marks {
  const key = useSeatKey();
  const learnt: Pencil = Object.fromEntries(
    (sheet?.crossed_off ?? []).map((id) => [id, "crossed"]),
  );
  if (sheet?.culprit) learnt[sheet.culprit] = "ringed";
  const own = key === null ? undefined : ownSheets.value[key];

  function keep(pencil: Pencil | null) {
    const others = Object.entries(ownSheets.value).filter(([each]) => each !== key);
    ownSheets.value = Object.fromEntries(
      [...others, ...(pencil ? [[key, pencil]] : [])].slice(-SHEETS_KEPT),
    );
  }
  const after = (mark?: Mark) => (mark ? (mark === "crossed" ? "ringed" : undefined) : "crossed");
  return {
    of: (id) => (own ?? learnt)[id],
    own: Boolean(own),
    setOwn: key === null ? undefined : (on) => keep(on ? learnt : null),
    next: (id) => keep({ ...own, [id]: after(own?.[id]) }),
  };
}
