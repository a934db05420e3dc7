import { useState } from "preact/hooks";
import { choices, nameOf, offered, said } from "../../api/view";
import { site } from "../../app/session";
import { solo as say } from "../../strings/en/breadcrumbs";
import { ActionBar } from "../../ui/ActionBar";
import { Button } from "../../ui/Button";
import { Composer } from "../../ui/Composer";
import { Confirm } from "../../ui/Confirm";
import { Typed } from "../../ui/Typed";
import { SLOTS } from "../pieces/Breadboard";
import { Quote } from "../pieces/PhraseCard";
import "./Controls.css";
import { guessOf, nextClue, type SoloProps } from "./round";

/** The fields stay while others move, so that nobody loses a draft or their keyboard. */
export function Controls(props: SoloProps) {
  const { view, play } = props;
  if (play.phase === "reveal") return <AtTheReveal {...props} />;
  if (play.phase !== "clue" && play.phase !== "guess") return null;
  if (view.you === play.cluegiver) return <ClueControls {...props} />;
  return play.clues.length && !guessOf(play, view.you) ? <GuessControls {...props} /> : null;
}

function ClueControls({ view, play, send }: SoloProps) {
  const [draft, setDraft] = useState("");
  async function give(text: string) {
    const answer = await send({ type: "give_clue", text });
    if (answer.accepted) setDraft((now) => (now.trim() === text ? "" : now));
  }
  const mayGive = offered(view, "give_clue");
  if (!mayGive && (play.last_call || nextClue(play) > SLOTS.length)) return null;
  return (
    <ActionBar>
      <Composer
        label={say.writeClue(nextClue(play))}
        submit={say.giveClue}
        maxLength={site.value.clue_length}
        draft={draft}
        onDraft={setDraft}
        onSubmit={mayGive && give}
      />
    </ActionBar>
  );
}

function GuessControls({ view, send }: SoloProps) {
  const [draft, setDraft] = useState("");
  const [asking, setAsking] = useState<string | null>(null);
  return (
    <>
      <ActionBar>
        {offered(view, "wait") && (
          <Button icon="clock" onClick={() => send({ type: "wait" })}>
            {say.wait}
          </Button>
        )}
        <Composer
          label={say.writeGuess}
          submit={say.guess}
          maxLength={site.value.guess_length}
          draft={draft}
          onDraft={setDraft}
          onSubmit={offered(view, "guess") && setAsking}
        />
      </ActionBar>
      {asking && (
        <Confirm
          title={say.guessTitle}
          yes={say.guessYes}
          onYes={() => send({ type: "guess", text: asking })}
          onClose={() => setAsking(null)}
        >
          <Quote>
            <Typed text={asking} />
          </Quote>
          <p class="soft">{say.guessWarning}</p>
        </Confirm>
      )}
    </>
  );
}

function AtTheReveal({ view, play, send }: SoloProps) {
  const [seat] = choices<number>(offered(view, "vote"), "seat");
  if (seat !== undefined) {
    return (
      <ActionBar>
        <p class="appeal-question">
          {say.appealQuestion(nameOf(view, seat), said(guessOf(play, seat)?.text))}
        </p>
        <Button big icon="close" onClick={() => send({ type: "vote", seat, accept: false })}>
          {say.no}
        </Button>
        <Button big icon="check" onClick={() => send({ type: "vote", seat, accept: true })}>
          {say.aye}
        </Button>
      </ActionBar>
    );
  }
  return (
    <ActionBar>
      {offered(view, "appeal") && (
        <Button onClick={() => send({ type: "appeal" })}>{say.appeal}</Button>
      )}
      {offered(view, "continue") ? (
        <Button big kind="primary" onClick={() => send({ type: "continue" })}>
          {say.continue}
        </Button>
      ) : (
        offered(view, "move_on") && (
          <Button onClick={() => send({ type: "move_on" })}>{say.moveOn}</Button>
        )
      )}
    </ActionBar>
  );
}
