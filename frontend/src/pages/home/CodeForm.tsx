import { useLocation } from "preact-iso";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { holdEnterWhileComposing } from "../../ui/inputMethod";

interface Props {
  label: string;
  submit: string;
  /** The path that the code is added to. */
  to: string;
  /** A code to correct. */
  typed?: string;
}

export function CodeForm({ label, submit, to, typed }: Props) {
  const { route } = useLocation();
  return (
    <form
      class="code-form"
      onKeyDown={holdEnterWhileComposing}
      onSubmit={(event) => {
        event.preventDefault();
        const entered = String(new FormData(event.currentTarget).get("code"));
        // People paste the whole link as often as they type the code.
        const code = entered.replace(/.*\/join\/|[^\p{L}\p{N}]/gu, "").toUpperCase();
        if (code) route(`${to}/${encodeURIComponent(code)}`);
      }}
    >
      <label for="code">{label}</label>
      <input
        id="code"
        name="code"
        class="input"
        required
        defaultValue={typed}
        placeholder={t({ message: "CODE", comment: "Where a table’s code is typed." })}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="go"
      />
      <Button type="submit">{submit}</Button>
    </form>
  );
}
