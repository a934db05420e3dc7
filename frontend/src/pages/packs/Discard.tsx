import { useState } from "preact/hooks";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";

export function Discard({ label, onYes }: { label: string; onYes: () => void }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="quiet" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Confirm
          title={t("Discard your changes?")}
          yes={t("Discard")}
          onYes={onYes}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
