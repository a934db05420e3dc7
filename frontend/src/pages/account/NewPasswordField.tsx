import { t } from "../../locales/i18n";
import { Field } from "../../ui/Form";

export function NewPasswordField({ name, label }: { name: string; label: string }) {
  return (
    <Field
      name={name}
      type="password"
      label={label}
      hint={t("At least 8 characters.")}
      autocomplete="new-password"
    />
  );
}
