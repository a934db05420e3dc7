import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cell } from "../../../api/types";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { prefersStillness } from "../../../ui/motion";
import { Art, Base } from "../art/Art";
import { baseColour, useFacts } from "../facts";
import { spaceNamed } from "./geometry";
import "./Token.css";

export const STEP_MS = 260;

/** Everything on the board is one cell in size, so a translation of 100% moves it by one cell. */
export function standingAt({ x, y }: Cell) {
  return { translate: `${x * 100}% ${y * 100}%` };
}

export interface Tap {
  label: string;
  onTap: () => void;
  /** Set for a pawn that can be picked to move. */
  picked?: boolean;
  /** The viewer has already looked under this token. */
  again?: boolean;
}

interface Props {
  id: string;
  at: Cell;
  /** The footprints of the walk that has just brought it here. */
  path?: string[] | null;
  lifted: boolean;
  /** Its base, once every base is known. */
  base?: string;
  tap?: Tap;
}

/** A pawn or a piece of furniture, on its base. */
export function Token({ id, at, path, lifted, base, tap }: Props) {
  const facts = useFacts();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!path || prefersStillness()) return;
    const walk = element.current?.animate(
      path.map((space) => ({ ...standingAt(spaceNamed(facts, space)), easing: "ease-in-out" })),
      (path.length - 1) * STEP_MS,
    );
    return () => walk?.cancel();
  }, [facts, path]);
  const colour = baseColour(facts, id);
  return (
    <div
      ref={element}
      class={classes(
        "cake-token",
        colour,
        path && "walking",
        lifted && "lifted",
        tap && "tappable",
        tap?.picked && "picked",
        tap?.again && "again",
      )}
      style={{ ...standingAt(at), "--row": at.y }}
      data-token={id}
    >
      <span class="cake-plinth" />
      <Art id={id} />
      {lifted && (
        <span class="cake-spyglass">
          <Art id="magnifier" />
        </span>
      )}
      {base && <Base colour={colour} shows={base} />}
      {tap?.again && <Seen />}
      {tap && (
        <button
          type="button"
          aria-label={tap.label}
          aria-pressed={tap.picked}
          onClick={tap.onTap}
          data-next
        />
      )}
    </div>
  );
}

export function Seen() {
  return (
    <span class="cake-seen">
      <Icon name="check" />
    </span>
  );
}
