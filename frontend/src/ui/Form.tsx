import { type ComponentChildren, createContext, type InputHTMLAttributes } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import { asProblem, type Problem } from "../api/http";
import { Button } from "./Button";
import { holdEnterWhileComposing } from "./inputMethod";
import "./Form.css";

const Fault = createContext<Problem | null>(null);

interface Props {
  submit: string;
  /** Reads each field by name. It may return a success message, or throw a `Problem`. */
  onSubmit: (field: (name: string) => string) => Promise<unknown>;
  /** Draws a smaller button, for a form that is not the page's main one. */
  minor?: boolean;
  children?: ComponentChildren;
}

export function Form({ submit, onSubmit, minor, children }: Props) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [done, setDone] = useState("");

  async function handle(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget;
    const data = new FormData(form);
    setBusy(true);
    setProblem(null);
    setDone("");
    try {
      const outcome = await onSubmit((name) => String(data.get(name) ?? ""));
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
    <form class="stack" onSubmit={handle} onKeyDown={holdEnterWhileComposing} aria-busy={busy}>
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
