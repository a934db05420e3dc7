import { t } from "../locales/i18n";

interface Props {
  text: string | null | undefined;
  /** The text's language, if that is known. */
  language?: string | null;
}

/** A name or anything else that a person typed. It is null once hidden or erased. */
export function UserText({ text, language }: Props) {
  return (
    <bdi lang={(text && language) || undefined}>
      {text ?? t({ message: "(hidden)", comment: "Stands for text that was hidden or erased." })}
    </bdi>
  );
}
