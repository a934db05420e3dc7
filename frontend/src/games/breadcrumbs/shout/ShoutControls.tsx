import { useEffect, useState } from "preact/hooks";
import type { Send, ShoutView, View } from "../../../api/types";
import { choices, offered } from "../../../api/view";
import { useDraft } from "../../../app/drafts";
import { site } from "../../../app/session";
import { t } from "../../../locales/i18n";
import { ActionBar } from "../../../ui/ActionBar";
import { Button } from "../../../ui/Button";
import { Composer } from "../../../ui/Composer";
import { Confirm } from "../../../ui/Confirm";
import { shortTeamName, teamName } from "../../../ui/teamNames";
import { ClueComposer } from "../pieces/ClueComposer";

interface Props {
  view: View;
  play: ShoutView;
  send: Send;
}

export function ShoutControls(props: Props) {
  const { view, play } = props;
  return view.you === play.cluegiver ? <Giving {...props} /> : <Shouting {...props} />;
}

function Giving({ view, play, send }: Props) {
  const [asking, setAsking] = useState<number | null>(null);
  return (
    <>
      <ActionBar>
        {choices<number>(offered(view, "award"), "team").map((team) => (
          <Button key={team} onClick={() => setAsking(team)}>
            {t("{team} said it", { team: shortTeamName(team) })}
          </Button>
        ))}
        <ClueComposer view={view} send={send} round={play.round} slot={play.clues_given + 1} />
      </ActionBar>
      {asking !== null && (
        <Confirm
          title={t("Give {team} the point?", { team: teamName(asking) })}
          yes={t("Give the point")}
          onYes={() => send({ type: "award", team: asking })}
          onClose={() => setAsking(null)}
        >
          <p>{t("For a guess called out loud, or one that was near enough. It ends the round.")}</p>
        </Confirm>
      )}
    </>
  );
}

const MOST_HELD = 3;

/** Guesses made too soon after the last are held and sent in turn, so that nobody has to retype. */
function Shouting({ view, play, send }: Props) {
  const draft = useDraft(`guess ${play.round}`);
  const [held, setHeld] = useState<string[]>([]);
  const [coolingDown, setCoolingDown] = useState(false);

  useEffect(() => {
    const [text] = held;
    if (text === undefined || coolingDown) return;
    setHeld((now) => now.slice(1));
    setCoolingDown(true);
    send({ type: "guess", text }).then((answer) => {
      if (!answer.accepted) draft.value ||= text;
      const pause = answer.accepted ? play.seconds_between_guesses * 1000 : 0;
      setTimeout(() => setCoolingDown(false), pause);
    });
  }, [held, coolingDown]);

  function shout(text: string) {
    setHeld((now) => [...now, text]);
    draft.value = "";
  }

  const full = held.length >= MOST_HELD;
  return (
    <ActionBar>
      {coolingDown && held.length > 0 && (
        <p class="action-note" role="status">
          {t("{count, plural, one {# guess is on its way…} other {# guesses are on their way…}}", {
            count: held.length,
          })}
        </p>
      )}
      <Composer
        label={t("Your guess")}
        submit={
          full
            ? t({
                message: "Breathe…",
                comment: "Shown on the button until the next guess may be sent.",
              })
            : t({ message: "Shout", comment: "A button that sends a guess." })
        }
        maxLength={site.value.guess_length}
        draft={draft}
        onSubmit={offered(view, "guess") && !full ? shout : undefined}
      />
    </ActionBar>
  );
}
