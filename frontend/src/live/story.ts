import { signal } from "@preact/signals";
import type { Happening, ReplayStep, ToldStep, Update, View } from "../api/types";

export interface Line {
  key: string;
  version: number;
  /** The seat that acted, if any. */
  seat: number | null;
  text: string;
  /** Someone typed something at this step, which may be reported. */
  typed?: boolean;
  /** The phrase, clue or guess that `text` quotes, and the language that it was played in. */
  quote?: { text: string; language: string | null };
  /** It is a message from the chat. */
  spoken?: boolean;
}

const TYPED = ["clue_given", "guess_placed", "loaf_placed", "guess_shouted"];

export type Teller = (happening: Happening, view: View) => string | null;

export function linesOf(steps: ToldStep[], view: View, tell: Teller): Line[] {
  return steps.flatMap(({ version, events }) =>
    events.flatMap((event, n) => {
      const text = tell(event, view);
      // Seats are renumbered until the game starts, so an earlier number may now be someone else's.
      const seat = view.status !== "open" && "seat" in event ? (event.seat ?? null) : null;
      const typed = TYPED.includes(event.type) && { typed: true };
      const quoted = "text" in event && event.text;
      const quote = quoted ? { quote: { text: quoted, language: view.language } } : {};
      return text ? [{ key: `${version}.${n}`, version, seat, text, ...typed, ...quote }] : [];
    }),
  );
}

/** A table's story from one perspective. Steps that did not come in an update are fetched. */
export class Story {
  readonly lines = signal<Line[]>([]);
  readonly failed = signal(false);
  private told = 0;
  private wanted = 0;
  private fetching = false;

  constructor(
    private readonly tell: Teller,
    private readonly fetchFrom: (version: number) => Promise<ReplayStep[]>,
  ) {}

  follow({ version, view, happened }: Pick<Update, "version" | "view" | "happened">) {
    this.wanted = version;
    this.append(happened, view);
    return this.catchUp();
  }

  private append(steps: ToldStep[], view: View) {
    const fresh = steps.filter((step) => step.version > this.told);
    if (fresh[0]?.version !== this.told + 1) return;
    this.told += fresh.length;
    this.lines.value = [...this.lines.peek(), ...linesOf(fresh, view, this.tell)];
  }

  private async catchUp() {
    if (this.fetching || this.told >= this.wanted) return;
    const before = this.told;
    this.fetching = true;
    const steps = await this.fetchFrom(before + 1).catch(() => null);
    this.fetching = false;
    this.failed.value = steps === null;
    for (const step of steps ?? []) this.append(step.happened, step.view);
    if (this.told > before) await this.catchUp();
  }
}
