import { useState } from "preact/hooks";
import type { Send, View } from "../../../api/types";
import { offered } from "../../../api/view";
import { site } from "../../../app/session";
import { pieces as say } from "../../../strings/en/breadcrumbs";
import { ActionBar } from "../../../ui/ActionBar";
import { Button } from "../../../ui/Button";
import { Composer } from "../../../ui/Composer";
import { Confirm } from "../../../ui/Confirm";
import { UserText } from "../../../ui/UserText";
import { Quote } from "./PhraseCard";

interface Props {
  view: View;
  send: Send;
  words: { writeGuess: string; wait: string; guessWarning: string };
}

/** For a guess that is laid face down, and cannot be taken back. */
export function GuessControls({ view, send, words }: Props) {
  const [draft, setDraft] = useState("");
  const [asking, setAsking] = useState<string | null>(null);
  async function lay(text: string) {
    if ((await send({ type: "guess", text })).accepted) setDraft("");
  }
  return (
    <>
      <ActionBar>
        {offered(view, "wait") && (
          <Button icon="clock" onClick={() => send({ type: "wait" })}>
            {words.wait}
          </Button>
        )}
        <Composer
          label={words.writeGuess}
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
          onYes={() => lay(asking)}
          onClose={() => setAsking(null)}
        >
          <Quote>
            <UserText text={asking} />
          </Quote>
          <p class="soft">{words.guessWarning}</p>
        </Confirm>
      )}
    </>
  );
}
