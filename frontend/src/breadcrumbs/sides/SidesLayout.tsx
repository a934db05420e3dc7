import type { ComponentChildren } from "preact";
import type { Send, View } from "../../api/types";
import { choices, nameOf, offered } from "../../api/view";
import type { BoardProps } from "../../games";
import { pieces } from "../../strings/en/breadcrumbs";
import { sides as say } from "../../strings/en/sides";
import { Button } from "../../ui/Button";
import { Advice } from "../pieces/Advice";
import { Layout } from "../pieces/Layout";
import { PhraseCard, SecretPhrase } from "../pieces/PhraseCard";
import type { Sides } from "./play";
import "./SidesLayout.css";
import { TeamScores } from "./TeamScores";

/** The last round stays on the table until the next has a phrase. */
export function decidedRound<P extends Sides>(play: P): P["last_round"] {
  return play.phase === "choose_phrase" || play.phase === "over" ? play.last_round : null;
}

interface Props extends BoardProps {
  play: Sides;
  controls: ComponentChildren;
  children: ComponentChildren;
}

export function SidesLayout({ view, play, send, size, huddle, controls, children }: Props) {
  const decided = decidedRound(play);
  const giving = view.you === play.cluegiver;
  const card = play.phase === "choose_phrase" && play.card;
  const side = (
    <>
      <TeamScores view={view} play={play} />
      {decided && <RoundEnd key={decided.round} round={decided} />}
      {card && (
        <PhraseCard
          phrases={card}
          onPick={send && ((index) => send({ type: "choose_phrase", index }))}
        />
      )}
      {send && <HandOver view={view} send={send} />}
      {!decided && !card && (
        <SecretPhrase
          label={giving ? pieces.yourPhrase : pieces.secretPhrase}
          phrase={play.phrase}
        />
      )}
      {send && giving && <Advice />}
      {huddle}
    </>
  );
  return (
    <Layout
      size={size}
      round={play.round}
      goal={play.points_to_win}
      side={side}
      controls={controls}
    >
      {children}
    </Layout>
  );
}

export function RoundEnd({ round }: { round: NonNullable<Sides["last_round"]> }) {
  return (
    <section class="round-end">
      <SecretPhrase label={pieces.phraseWas} phrase={round.phrase} />
      <p>{say.outcome(round.outcome, round.winner)}</p>
    </section>
  );
}

function HandOver({ view, send }: { view: View; send: Send }) {
  const mates = choices<number>(offered(view, "make_cluegiver"), "seat");
  if (!mates.length) return null;
  return (
    <p class="row hand-over">
      {mates.map((seat) => (
        <Button key={seat} onClick={() => send({ type: "make_cluegiver", seat })}>
          {say.handOver(nameOf(view, seat))}
        </Button>
      ))}
    </p>
  );
}
