import type { Link } from "../api/types";
import { t } from "../locales/i18n";
import { CopyField } from "./CopyField";
import { QrCode } from "./QrCode";
import { Sheet } from "./Sheet";
import { Failure, Loading } from "./StatusMessage";
import { useLoad } from "./useLoad";

interface Props {
  title: string;
  hint: string;
  make: () => Promise<Link>;
  onClose: () => void;
}

/** A dialog that makes a link for another device, and shows it as a QR code and as text. */
export function QrLinkSheet({ title, hint, make, onClose }: Props) {
  const { value, problem, retry } = useLoad(make, []);
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{hint}</p>
      {problem ? <Failure problem={problem} retry={retry} /> : !value && <Loading />}
      {value && <QrCode text={value.url} label={t("QR code of the link")} />}
      {value && (
        <CopyField label={t({ message: "Link", comment: "A web address." })} text={value.url} />
      )}
    </Sheet>
  );
}
