import type { Signal } from "@preact/signals";
import { Button } from "./Button";
import "./Composer.css";
import { classes } from "./classes";
import { holdEnterWhileComposing } from "./inputMethod";

interface Props {
  label: string;
  submit: string;
  maxLength: number;
  draft: Signal<string>;
  /** Without it, the player can write ahead but not yet send. */
  onSubmit?: (text: string) => void;
  /** Draws a smaller button, for text that is not a move, such as chat. */
  minor?: boolean;
}

/** One line to type in and a button to send it. */
export function Composer({ label, submit, maxLength, draft, onSubmit, minor }: Props) {
  const text = draft.value.trim();
  return (
    <form
      class={classes("composer", minor && "minor")}
      onSubmit={(event) => {
        event.preventDefault();
        if (text) onSubmit?.(text);
      }}
    >
      <input
        class="input"
        dir="auto"
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        enterkeyhint="send"
        maxLength={maxLength}
        value={draft.value}
        onInput={(event) => {
          draft.value = event.currentTarget.value;
        }}
        onKeyDown={holdEnterWhileComposing}
      />
      <Button type="submit" kind={minor ? "plain" : "primary"} big={!minor} disabled={!onSubmit}>
        {submit}
      </Button>
    </form>
  );
}
