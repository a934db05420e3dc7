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

/** A guess made too soon after the last is held and sent later, so that nobody has to retype it. */
function Shouting({ view, play, send }: Props) {
  const draft = useDraft(`guess ${play.round}`);
  const [held, setHeld] = useState<string | null>(null);
  const [coolingDown, setCoolingDown] = useState(false);

  useEffect(() => {
    if (held === null || coolingDown) return;
    setHeld(null);
    setCoolingDown(true);
    send({ type: "guess", text: held }).then((answer) => {
      if (!answer.accepted) draft.value ||= held;
      const pause = answer.accepted ? play.seconds_between_guesses * 1000 : 0;
      setTimeout(() => setCoolingDown(false), pause);
    });
  }, [held, coolingDown]);

  function shout(text: string) {
    setHeld(text);
    draft.value = "";
  }

  return (
    <ActionBar>
      <Composer
        label={t("Your guess")}
        submit={
          held === null
            ? t({ message: "Shout", comment: "A button that sends a guess." })
            : t({
                message: "Breathe…",
                comment: "Shown on the button until the next guess may be sent.",
              })
        }
        maxLength={site.value.guess_length}
        draft={draft}
        onSubmit={offered(view, "guess") && held === null ? shout : undefined}
      />
    </ActionBar>
  );
}
