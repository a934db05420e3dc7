import type { Link } from "../api/types";
import { common } from "../strings/en/common";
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

/** A link for another device, made when this is opened. */
export function QrLinkSheet({ title, hint, make, onClose }: Props) {
  const { value, problem, retry } = useLoad(make, []);
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{hint}</p>
      {problem ? <Failure problem={problem} retry={retry} /> : !value && <Loading />}
      {value && <QrCode text={value.url} label={common.qrCode} />}
      {value && <CopyField label={common.link} text={value.url} />}
    </Sheet>
  );
}
