import "./QrCode.css";
import { useLoad } from "./useLoad";

/** The blank margin that scanners need, in squares. */
const QUIET_ZONE = 4;

async function draw(text: string) {
  const { encode } = await import("uqr");
  const { data, size } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { size, path: squares.join("") };
}

/** A square as wide as `--qr-size`. Always show the address as well: not everyone can scan. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { value, problem } = useLoad(() => draw(text), [text]);
  if (problem) return null;
  const size = value?.size ?? 1;
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={value?.path} />
    </svg>
  );
}
