import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { CakeView, ToldStep } from "../../../api/types";
import { t } from "../../../locales/i18n";
import { classes } from "../../../ui/classes";
import { Art, Base } from "../art/Art";
import { useFacts } from "../facts";
import { moveLabel } from "../sentences";
import { FloorPlan } from "./FloorPlan";
import "./Mansion.css";
import { latest, type Option, type Options } from "../cakeView";
import { lookLabel, stopLabel } from "../sentences";
import { CELL, middle, OUTER_WALL, spaceNamed } from "./geometry";
import { Seen, STEP_MS, standingAt, type Tap, Token } from "./Token";

interface Props {
  play: CakeView;
  happened: ToldStep[];
  options: Options;
  /** The pawn whose footprints are lit. */
  picked: string | null;
  onPick: (pawn: string | null) => void;
  onChoose: (option: Option) => void;
  /** Overlays, such as the result of a look. */
  children: ComponentChildren;
}

export function Mansion({ play, happened, options, picked, onPick, onChoose, children }: Props) {
  const facts = useFacts();
  const plan = useMemo(() => <FloorPlan facts={facts} />, [facts]);
  const pieces = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (picked) {
      pieces.current?.querySelector<HTMLElement>(".cake-stop")?.focus({ preventScroll: true });
    }
  }, [picked]);

  const tapOn = (token: string): Tap | undefined => {
    const look = options.looks.get(token);
    if (look) {
      return { label: lookLabel(facts, look), again: look.again, onTap: () => onChoose(look) };
    }
    const stops = options.stops.get(token);
    const fresh = stops?.flatMap(({ lifts, again }) => (lifts && !again ? lifts : []));
    return (
      fresh && {
        label: moveLabel(facts, token, [...new Set(fresh)]),
        picked: picked === token,
        onTap: () => onPick(picked === token ? null : token),
      }
    );
  };
  const walk = latest(happened, "pawn_moved");
  const steps = walk?.path ? walk.path.length - 1 : 0;
  const tokens = [
    ...facts.suspects.flatMap(({ id }) => {
      const space = play.pawns[id];
      return space ? { id, at: spaceNamed(facts, space) } : [];
    }),
    ...facts.rooms.map((room) => ({ id: room.furniture, at: room.furniture_at })),
  ];
  const centre = middle(facts);

  return (
    <section
      class={classes(
        "cake-mansion",
        latest(happened, "die_rolled") && "just-rolled",
        latest(happened, "looked") && "just-looked",
        options.looks.size + options.stops.size > 0 && "choosing",
        picked && "pawn-picked",
      )}
      aria-label={t("The mansion")}
      style={{
        "--columns": facts.columns,
        "--rows": facts.rows,
        "--wall": OUTER_WALL / CELL,
        "--steps": steps,
        "--step": `${STEP_MS}ms`,
      }}
    >
      {plan}
      <div class="cake-pieces" ref={pieces}>
        <div class="cake-centre" style={standingAt({ x: centre.x - 0.5, y: centre.y })}>
          <Base colour="white" shows={play.solution?.time} />
          <Base colour="yellow" shows={play.solution?.drink} />
        </div>
        {tokens.map(({ id, at }) => (
          <Token
            key={id}
            id={id}
            at={at}
            path={walk?.pawn === id ? walk.path : null}
            lifted={play.look?.token === id}
            base={play.bases?.[id]}
            tap={tapOn(id)}
          />
        ))}
        {options.stops.get(picked ?? "")?.map((stop) => (
          <button
            key={`${picked} ${stop.space.id}`}
            type="button"
            class={classes("cake-stop", stop.space.colour, stop.again && "again")}
            style={standingAt(stop.space)}
            aria-label={stopLabel(facts, stop)}
            onClick={() => onChoose(stop)}
          >
            <Art id={stop.lifts ?? "footprint_black"} />
            {stop.again && <Seen />}
          </button>
        ))}
      </div>
      {children}
    </section>
  );
}
