import type { Link } from "../api/types";
import { common } from "../strings/en/common";
import { CopyField } from "./CopyField";
import { Failure, Loading } from "./Notice";
import { QrCode } from "./QrCode";
import { Sheet } from "./Sheet";
import { useLoad } from "./useLoad";

interface Props {
  title: string;
  hint: string;
  make: () => Promise<Link>;
  onClose: () => void;
}

/** A link for another device, made when this is opened. */
export function LinkToScan({ title, hint, make, onClose }: Props) {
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
