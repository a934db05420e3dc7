import { useState } from "preact/hooks";
import type { OpenQuestion, Tally } from "../../api/types";
import { nameOf } from "../../api/view";
import { t } from "../../locales/i18n";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import type { PredictProps } from "../contract";
import { LineUps, PARTS } from "./accusation/LineUps";
import type { Draft } from "./cakeView";
import { useFacts } from "./facts";
import { sentence } from "./sentences";

export function PlayAlong(props: PredictProps) {
  const { view, answers, predict } = props;
  const [open, setOpen] = useState<string | null>(null);
  const question = view.questions.find(({ id }) => id === open);
  const close = () => setOpen(null);
  const sheet = question && {
    ...props,
    question,
    onClose: close,
    answer(answer: Record<string, unknown>) {
      predict(question.id, answer);
      close();
    },
  };
  return (
    <>
      <Button icon={answers.winner && "check"} onClick={() => setOpen("winner")}>
        {t("Who will win?")}
      </Button>
      <Button icon={answers.solution && "check"} onClick={() => setOpen("solution")}>
        {t("Who did it?")}
      </Button>
      {sheet && (open === "winner" ? <BackSheet {...sheet} /> : <SolutionSheet {...sheet} />)}
    </>
  );
}

interface SheetProps extends PredictProps {
  question: OpenQuestion;
  answer: (answer: Record<string, unknown>) => void;
  onClose: () => void;
}

function BackSheet({ view, answers, question, answer, onClose }: SheetProps) {
  const backed = answers.winner?.seat as number | undefined;
  const out = view.play?.mode === "cake" ? view.play.out : [];
  const standing = view.seats.filter(({ seat }) => !out.includes(seat));
  return (
    <Sheet title={t("Who will win?")} onClose={onClose}>
      {backed !== undefined ? (
        <p>{t("You are backing {name}.", { name: nameOf(view, backed) })}</p>
      ) : (
        <>
          <p>
            {t(
              "{points, plural, one {Back one detective, for # point.} other {Back one detective, for # points.}}",
              { points: question.worth },
            )}
          </p>
          {standing.map((sitter) => (
            <Button key={sitter.seat} onClick={() => answer({ seat: sitter.seat })}>
              <Avatar seat={sitter} />
              {nameOf(view, sitter.seat)}
            </Button>
          ))}
        </>
      )}
    </Sheet>
  );
}

function SolutionSheet({ answers, question, answer, onClose }: SheetProps) {
  const facts = useFacts();
  const [draft, setDraft] = useState<Draft>({});
  const { suspect, time, drink } = draft;
  return (
    <Sheet title={t("Who did it?")} onClose={onClose}>
      {answers.solution ? (
        <p>{sentence(facts, answers.solution)}</p>
      ) : (
        <>
          <LineUps draft={draft} onChange={setDraft} />
          <p role="status">{sentence(facts, draft)}</p>
          <p class="soft">
            {t(
              "{points, plural, one {Each right part earns # point.} other {Each right part earns # points.}}",
              { points: question.worth / PARTS.length },
            )}
          </p>
          <Button
            big
            kind="primary"
            disabled={!(suspect && time && drink)}
            onClick={() => answer({ suspect, time, drink })}
          >
            {t("That’s my answer")}
          </Button>
        </>
      )}
    </Sheet>
  );
}

export const tally = ({ question, right, answers }: Tally) =>
  question === "winner"
    ? t("Audience: {right} of {answers} backed the winner", { right, answers })
    : t("Audience: {right} of {answers} solved it", { right, answers });
