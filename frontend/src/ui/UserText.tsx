import { t } from "../locales/i18n";

/** A name or anything else that a person typed. It is null once hidden or erased. */
export function UserText({ text }: { text: string | null | undefined }) {
  return (
    <bdi>
      {text ?? t({ message: "(hidden)", comment: "Stands for text that was hidden or erased." })}
    </bdi>
  );
}
