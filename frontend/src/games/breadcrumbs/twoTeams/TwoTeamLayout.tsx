import type { ComponentChildren } from "preact";
import type { Send, View } from "../../../api/types";
import { choices, nameOf, offered } from "../../../api/view";
import { t } from "../../../locales/i18n";
import { Button } from "../../../ui/Button";
import type { BoardProps } from "../../contract";
import { BoardLayout } from "../pieces/BoardLayout";
import { ClueAdvice } from "../pieces/ClueAdvice";
import { PhraseCard, SecretPhrase } from "../pieces/PhraseCard";
import { describeOutcome } from "./sentences";
import type { TwoTeamView } from "./twoTeamView";
import "./TwoTeamLayout.css";
import { TeamScores } from "./TeamScores";

/** The last round stays on the table until the next has a phrase. */
export function decidedRound<P extends TwoTeamView>(play: P): P["last_round"] {
  return play.phase === "choose_phrase" || play.phase === "over" ? play.last_round : null;
}

interface Props extends BoardProps {
  play: TwoTeamView;
  controls: ComponentChildren;
  children: ComponentChildren;
}

export function TwoTeamLayout({ view, play, send, size, teamChat, controls, children }: Props) {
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
          label={giving ? t("Your secret phrase") : t("The secret phrase")}
          phrase={play.phrase}
        />
      )}
      {send && giving && <ClueAdvice />}
      {teamChat}
    </>
  );
  return (
    <BoardLayout
      size={size}
      round={play.round}
      goal={play.points_to_win}
      side={side}
      controls={controls}
    >
      {children}
    </BoardLayout>
  );
}

export function RoundEnd({ round }: { round: NonNullable<TwoTeamView["last_round"]> }) {
  return (
    <section class="round-end">
      <SecretPhrase
        label={t({ message: "The phrase was", comment: "A label above the phrase." })}
        phrase={round.phrase}
      />
      <p>{describeOutcome(round.outcome, round.winner)}</p>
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
          {t("Let {name} give the clues", { name: nameOf(view, seat) })}
        </Button>
      ))}
    </p>
  );
}
