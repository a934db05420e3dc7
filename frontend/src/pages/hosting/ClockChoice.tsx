import { hosting as say } from "../../strings/en/hosting";
import { Choice } from "../../ui/Choice";

const CLOCKS = [null, 30, 60, 120];

interface Props {
  value: number | null;
  onChange: (seconds: number | null) => void;
}

export function ClockChoice(props: Props) {
  const options = CLOCKS.map((value) => ({ value, label: say.seconds(value) }));
  return <Choice label={say.clock} options={options} {...props} />;
}
