import { useEffect, useRef, useState } from "preact/hooks";
import { useRoute } from "preact-iso";
import { asProblem } from "../api/http";
import type { Order, Solution } from "../api/types";
import { hasEnded, offered } from "../api/view";
import type { BoardProps } from "../games";
import { sharesDevice } from "../pages/table/visit";
import { cake } from "../strings/en/cake";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { toast } from "../ui/Toasts";
import { Accuse, type Draft } from "./Accuse";
import { showPartingGlimpse } from "./parting";
import "./Board.css";
import { BoardList } from "./BoardList";
import { Controls, Onlooking } from "./Controls";
import { DetectiveSheet } from "./DetectiveSheet";
import { Detectives } from "./Detectives";
import { Ending, EveryBase } from "./Ending";
import { useFacts } from "./facts";
import { Look } from "./Look";
import { LookAgain } from "./LookAgain";
import { Mansion } from "./Mansion";
import { Mistake, WhatISaw } from "./Mistakes";
import { latest, NO_OPTIONS, type Option, optionsOf, playOf } from "./play";
import { Voice } from "./Voice";
import { narration } from "./words";

/** State that is dropped when the turn moves on, as it may by the clock or on another device. */
function useUntil<T>(moment: string): [T | null, (value: T | null) => void] {
  const [held, hold] = useState<{ moment: string; value: T | null }>();
  return [held?.moment === moment ? held.value : null, (value) => hold({ moment, value })];
}

export function Board({ view, happened, send, size }: BoardProps) {
  const facts = useFacts();
  const table = useRoute().params.id;
  const play = playOf(view);
  const moment = `${play.turn_number} ${play.phase}`;
  const [picked, setPicked] = useUntil<string>(moment);
  const [repeat, setRepeat] = useUntil<Option>(moment);
  const [draft, setDraft] = useUntil<Draft>(moment);
  const [listing, setListing] = useState(false);
  const mine = play.accusations.find(({ seat, right }) => seat === view.you && !right);
  const [glimpsed, setGlimpsed] = useState(Boolean(mine) || !send || sharesDevice(view));

  const ended = hasEnded(view);
  const myTurn = Boolean(send && offered(view, "accuse"));
  const options = myTurn ? optionsOf(facts, view) : NO_OPTIONS;
  const tumbling = Boolean(latest(happened, "die_rolled"));
  const accused = latest(happened, "accused")?.accusation;

  const sending = useRef(false);
  const order = async (what: Order) => {
    if (sending.current) return;
    sending.current = true;
    const answer = await send?.(what);
    sending.current = false;
    return answer;
  };
  const accuse = async (named: Solution) => {
    const answer = await order({ type: "accuse", ...named });
    if (!answer?.accepted || !sharesDevice(view) || !table) return;
    showPartingGlimpse(facts, table, play.turn, happened.at(-1)?.version).catch((error) =>
      toast(asProblem(error).message),
    );
  };
  const choose = (option: Option) => {
    setListing(false);
    if (option.again) setRepeat(option);
    else order(option.order);
  };

  // Each step removes the control that took it, which would strand a keyboard at the page's top.
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
    (find(":not(.again) > [data-next]") ?? find("[data-next]"))?.focus({ preventScroll: true });
  }, [moment]);

  return (
    <div ref={root} class={classes("cake", size, !send && "watched")}>
      <div class="cake-top">
        {ended && play.solution && (
          <Ending view={view} solution={play.solution} fresh={happened.length > 0} />
        )}
        <Detectives view={view} />
      </div>
      <Mansion
        play={play}
        happened={happened}
        options={options}
        picked={picked}
        onPick={setPicked}
        onChoose={choose}
      >
        {play.look?.base && !play.bases && (
          <Look
            token={play.look.token}
            base={play.look.base}
            onPutBack={myTurn ? () => order({ type: "end_turn" }) : undefined}
          />
        )}
        {accused && !ended && accused.seat !== view.you && (
          <div key={accused.seat} class="cake-news" aria-hidden="true">
            <Mistake view={view} accusation={accused} />
          </div>
        )}
      </Mansion>
      <div class="cake-notes">
        {play.bases ? (
          <EveryBase bases={play.bases} />
        ) : (
          play.sheet && <DetectiveSheet play={play} />
        )}
        {play.accusations.map(
          (accusation) =>
            !accusation.right && (
              <Mistake key={accusation.seat} view={view} accusation={accusation} />
            ),
        )}
        <div class="cake-tools">
          <Voice line={narration(facts, view, draft, repeat)} />
          {size === "hand" && (
            <Button kind="quiet" icon="story" onClick={() => setListing(true)}>
              {cake.list.open}
            </Button>
          )}
          {mine && !ended && (
            <Button kind="quiet" icon="eye" onClick={() => setGlimpsed(false)}>
              {cake.glimpse.reopen}
            </Button>
          )}
        </div>
      </div>
      {myTurn ? (
        <Controls
          view={view}
          tumbling={tumbling}
          pawnPicked={picked !== null}
          onOrder={order}
          onAccuse={() => setDraft({})}
        />
      ) : (
        !ended && <Onlooking view={view} tumbling={tumbling} />
      )}

      {listing && (
        <BoardList
          view={view}
          options={options}
          onChoose={choose}
          onClose={() => setListing(false)}
        />
      )}
      {myTurn && repeat?.lifts && (
        <LookAgain
          token={repeat.lifts}
          onYes={() => order(repeat.order)}
          onClose={() => setRepeat(null)}
        />
      )}
      {myTurn && draft && (
        <Accuse play={play} draft={draft} onChange={setDraft} onAccuse={accuse} />
      )}
      {mine?.glimpse && !glimpsed && !ended && (
        <WhatISaw accusation={mine} glimpse={mine.glimpse} onClose={() => setGlimpsed(true)} />
      )}
    </div>
  );
}
