import { signal } from "@preact/signals";
import { asProblem, type Problem } from "../../api/http";
import type { Consent } from "../../api/types";
import { t } from "../../locales/i18n";
import { Field, Form } from "../../ui/Form";
import { Sheet } from "../../ui/Sheet";

const asking = signal<{ answer: (password: string) => Promise<void>; cancel: () => void } | null>(
  null,
);

/** Sends a request. If the site wants a parent's password for it, this asks, and sends it again. */
export async function withParent<T>(send: (consent: Consent) => Promise<T>): Promise<T> {
  try {
    return await send({});
  } catch (error) {
    const problem = asProblem(error);
    if (problem.code !== "parent_needed") throw problem;
    return ask(send, problem).finally(() => {
      asking.value = null;
    });
  }
}

function ask<T>(send: (consent: Consent) => Promise<T>, refusal: Problem) {
  return new Promise<T>((resolve, reject) => {
    asking.value = {
      cancel: () => reject(refusal),
      answer: (parent_password) =>
        send({ parent_password }).then(resolve, (problem: Problem) => {
          // A wrong password is shown in the dialog, and any other fault by whoever asked.
          if (problem.code === "wrong_password") throw problem;
          reject(problem);
        }),
    };
  });
}

export function ParentPrompt() {
  if (!asking.value) return null;
  const { answer, cancel } = asking.value;
  return (
    <Sheet title={t("Ask a parent")} onClose={cancel}>
      <p>{t("This account is in child mode, so a parent has to say yes first.")}</p>
      <Form submit={t("Allow it")} onSubmit={(field) => answer(field("parent"))}>
        <Field
          name="parent"
          type="password"
          label={t("Parent’s password")}
          autocomplete="off"
          autofocus
        />
      </Form>
    </Sheet>
  );
}
