import type { ComponentChildren } from "preact";
import { t } from "../../../locales/i18n";
import type { BoardProps } from "../../contract";
import { BoardLayout } from "../pieces/BoardLayout";
import { PhrasePicker, SecretPhrase } from "../pieces/PhraseCard";
import { roundOnShow } from "../pieces/rounds";
import { HandOver } from "./HandOver";
import { describeOutcome } from "./sentences";
import { TeamScores } from "./TeamScores";
import "./TwoTeamLayout.css";
import type { TwoTeamView } from "./twoTeamView";

interface Props extends BoardProps {
  play: TwoTeamView;
  /** The clues and guesses of the previous round. */
  previous: ComponentChildren;
  tip?: ComponentChildren;
  controls: ComponentChildren;
  children: ComponentChildren;
}

export function TwoTeamLayout({ play, previous, tip, controls, children, ...board }: Props) {
  const { view, send, absent = [] } = board;
  const decided = roundOnShow(play);
  const choosing = play.phase === "choose_phrase";
  const card = choosing && play.card;
  const side = (
    <>
      <TeamScores view={view} play={play} absent={absent} />
      {decided && <RoundEnd key={decided.round} round={decided} />}
      {!decided && !card && (
        <SecretPhrase
          label={view.you === play.cluegiver ? t("Your secret phrase") : t("The secret phrase")}
          phrase={play.phrase}
        />
      )}
      {tip}
    </>
  );
  return (
    <BoardLayout
      {...board}
      teamChat={!card && board.teamChat}
      previous={
        <>
          {play.last_round && <RoundEnd round={play.last_round} />}
          {previous}
        </>
      }
      side={side}
      controls={choosing ? send && <HandOver view={view} send={send} /> : controls}
    >
      {card ? <PhrasePicker phrases={card} send={send} /> : children}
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
