import { type ComponentChildren, createContext, type InputHTMLAttributes } from "preact";
import { useContext, useId, useRef, useState } from "preact/hooks";
import { asProblem, type Problem } from "../api/http";
import { uuid } from "../api/uuid";
import { Button } from "./Button";
import { holdEnterWhileComposing } from "./inputMethod";
import "./Form.css";

const Fault = createContext<Problem | null>(null);

export type Fields = (name: string) => string;

interface Props {
  submit: string;
  /**
   * Reads each field by name. It may return a success message, or throw a `Problem`. `id` stays the
   * same while a failed form is sent again unchanged.
   */
  onSubmit: (field: Fields, id: string) => Promise<unknown>;
  /** Draws a smaller button, for a form that is not the page's main one. */
  minor?: boolean;
  children?: ComponentChildren;
}

export function Form({ submit, onSubmit, minor, children }: Props) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [done, setDone] = useState("");
  const id = useRef("");
  const forgetId = () => {
    id.current = "";
  };

  async function handle(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget;
    const data = new FormData(form);
    setBusy(true);
    setProblem(null);
    setDone("");
    try {
      id.current ||= uuid();
      const outcome = await onSubmit((name) => String(data.get(name) ?? ""), id.current);
      forgetId();
      if (typeof outcome === "string") setDone(outcome);
      for (const field of form.querySelectorAll<HTMLInputElement>("[type=password]")) {
        field.value = "";
      }
    } catch (error) {
      setProblem(asProblem(error));
    }
    setBusy(false);
  }

  return (
    <form
      class="stack"
      onSubmit={handle}
      onInput={forgetId}
      onKeyDown={holdEnterWhileComposing}
      aria-busy={busy}
    >
      <Fault.Provider value={problem}>{children}</Fault.Provider>
      {problem && (
        <p class="form-word bad" role="alert">
          {problem.message}
        </p>
      )}
      {done && (
        <p class="form-word good" role="status">
          {done}
        </p>
      )}
      <Button type="submit" kind={minor ? "plain" : "primary"} big={!minor}>
        {submit}
      </Button>
    </form>
  );
}

type FieldProps = { label: string; name: string; hint?: string } & InputHTMLAttributes;

export function Field({ label, hint, ...native }: FieldProps) {
  const id = useId();
  const atFault = useContext(Fault)?.field === native.name;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="input"
        required
        aria-invalid={atFault}
        aria-describedby={hint && `${id}-hint`}
        {...native}
      />
      {hint && (
        <p id={`${id}-hint`} class="soft">
          {hint}
        </p>
      )}
    </div>
  );
}

interface TextAreaProps extends Pick<FieldProps, "label" | "name" | "hint"> {
  text: string;
}

export function TextArea({ label, name, hint, text }: TextAreaProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        class="input"
        name={name}
        rows={6}
        defaultValue={text}
        aria-describedby={hint && `${id}-hint`}
      />
      {hint && (
        <p id={`${id}-hint`} class="soft">
          {hint}
        </p>
      )}
    </div>
  );
}
