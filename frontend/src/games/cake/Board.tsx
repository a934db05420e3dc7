import { useEffect, useRef, useState } from "preact/hooks";
import type { Order } from "../../api/types";
import { hasEnded, offered, sharesDevice } from "../../api/view";
import { t } from "../../locales/i18n";
import { useSpoken } from "../../sound/speech";
import { Button, IconButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Fitted } from "../../ui/Fitted";
import type { BoardProps } from "../contract";
import { AccusationSheet } from "./accusation/AccusationSheet";
import { WhatISaw, WrongAccusation } from "./accusation/WrongAccusation";
import "./Board.css";
import { type Draft, latest, NO_OPTIONS, type Option, optionsOf, playOf } from "./cakeView";
import { DetectiveList } from "./detectives/DetectiveList";
import { DetectiveSheet } from "./detectives/DetectiveSheet";
import { EveryBase } from "./Ending";
import { useFacts } from "./facts";
import { BoardList } from "./mansion/BoardList";
import { Mansion } from "./mansion/Mansion";
import { ReadAloudOffer, ReadAloudSwitch } from "./ReadAloud";
import { narration, sentence } from "./sentences";
import { ConfirmSecondLook } from "./turn/ConfirmSecondLook";
import { LookResult } from "./turn/LookResult";
import { OtherPlayersTurn, TurnControls } from "./turn/TurnControls";

/** State that resets when `moment` changes, even if the clock or another device changed it. */
function useUntil<T>(moment: string): [T | null, (value: T | null) => void] {
  const [held, hold] = useState<{ moment: string; value: T | null }>();
  return [held?.moment === moment ? held.value : null, (value) => hold({ moment, value })];
}

export function Board({ view, happened, send, size, header, absent = [] }: BoardProps) {
  const facts = useFacts();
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
  const choose = (option: Option) => {
    setListing(false);
    if (option.again) setRepeat(option);
    else order(option.order);
  };

  // A move removes the button that made it, so the keyboard's focus is moved to the next control.
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
    (find(":not(.again) > [data-next]") ?? find("[data-next]"))?.focus({ preventScroll: true });
  }, [moment]);

  useSpoken(ended ? null : narration(facts, view, draft, repeat));
  const wrong = play.accusations.filter(({ right }) => !right);
  const starting =
    send && play.turn_number <= view.seats.length && (!myTurn || play.phase === "roll");

  return (
    <div ref={root} class={classes("cake", size)}>
      {header}
      <div class="cake-top">
        <Fitted>
          <DetectiveList view={view} absent={absent} />
        </Fitted>
      </div>
      <div class="cake-house">
        <Mansion
          play={play}
          happened={happened}
          options={options}
          picked={picked}
          onPick={setPicked}
          onChoose={choose}
        >
          {play.look?.base && !play.bases && (
            <LookResult
              token={play.look.token}
              base={play.look.base}
              onPutBack={myTurn ? () => order({ type: "end_turn" }) : undefined}
            />
          )}
          {accused && !ended && accused.seat !== view.you && (
            <div class="cake-news" aria-hidden="true">
              <WrongAccusation view={view} accusation={accused} />
            </div>
          )}
          {starting && <ReadAloudOffer />}
        </Mansion>
      </div>
      <div class="cake-notes">
        {play.bases ? (
          <EveryBase bases={play.bases} />
        ) : (
          play.sheet && (
            <DetectiveSheet play={play}>
              {wrong.map((accusation) => (
                <WrongAccusation key={accusation.seat} view={view} accusation={accusation} />
              ))}
            </DetectiveSheet>
          )
        )}
        <ReadAloudSwitch />
        {size === "hand" && (
          <IconButton
            icon="story"
            label={t("The board in words")}
            onClick={() => setListing(true)}
          />
        )}
      </div>
      {myTurn ? (
        <TurnControls
          view={view}
          tumbling={tumbling}
          pawnPicked={picked !== null}
          onOrder={order}
          onAccuse={() => setDraft({})}
        />
      ) : (
        !ended && (
          <OtherPlayersTurn view={view} tumbling={tumbling}>
            {mine?.glimpse && (
              <Button icon="eye" onClick={() => setGlimpsed(false)}>
                {t("What I saw")}
              </Button>
            )}
          </OtherPlayersTurn>
        )
      )}
      {ended && play.solution && <p class="cake-other-turn">{sentence(facts, play.solution)}</p>}

      {listing && (
        <BoardList
          view={view}
          options={options}
          onChoose={choose}
          onClose={() => setListing(false)}
        />
      )}
      {myTurn && repeat?.lifts && (
        <ConfirmSecondLook
          token={repeat.lifts}
          onYes={() => order(repeat.order)}
          onClose={() => setRepeat(null)}
        />
      )}
      {myTurn && draft && (
        <AccusationSheet
          play={play}
          draft={draft}
          onChange={setDraft}
          onAccuse={(named) => order({ type: "accuse", ...named })}
        />
      )}
      {mine?.glimpse && !glimpsed && !ended && (
        <WhatISaw view={view} onClose={() => setGlimpsed(true)} />
      )}
    </div>
  );
}
