import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { QrCode } from "../../ui/QrCode";
import { Sheet } from "../../ui/Sheet";
import { sharePack, unsharePack } from "./client";
import { useAttempt } from "./useAttempt";

interface Props {
  pack: string;
  link: string | null;
  onChange: (link: string | null) => void;
  onClose: () => void;
}

export function ShareSheet({ pack, link, onChange, onClose }: Props) {
  const { busy, problem, attempt } = useAttempt();
  const share = async () => onChange((await sharePack(pack)).url);
  const withdraw = () => unsharePack(pack).then(() => onChange(null));
  return (
    <Sheet title={t("Share the pack")} onClose={onClose}>
      <p>
        {t("Anyone with the link can see your name and the phrases, play them, or take a copy.")}
      </p>
      {link && <QrCode text={link} label={t("QR code of the link")} />}
      {link && <CopyField label={t({ message: "Link", comment: "A web address." })} text={link} />}
      {problem && (
        <p class="form-word bad" role="alert">
          {problem.message}
        </p>
      )}
      <Button
        kind={link ? "quiet" : "primary"}
        big={!link}
        aria-busy={busy}
        // The second tap of a double tap would undo the first.
        onClick={(event) => event.detail < 2 && attempt(link ? withdraw : share)}
      >
        {link ? t("Withdraw the link") : t("Make a link")}
      </Button>
    </Sheet>
  );
}
