import { t } from "../../locales/i18n";
import "./Warnings.css";

export function Warnings({ warnings }: { warnings: string[] }) {
  if (!warnings.length) return null;
  return (
    <details class="pack-warnings" open>
      <summary>
        {t("{count, plural, one {# thing to check} other {# things to check}}", {
          count: warnings.length,
        })}
      </summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <ul tabIndex={0}>
        {warnings.map((warning, at) => (
          <li key={at}>{warning}</li>
        ))}
      </ul>
    </details>
  );
}
