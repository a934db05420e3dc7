import "./ShortName.css";
import { UserText } from "./UserText";

/** A name that may be cut short. It keeps a mark, as in "Alex… #417", or a made-up name's number. */
export function ShortName({ name }: { name: string | null | undefined }) {
  const [, own, mark] = name?.match(/^(.+)( #\d+| \d\d)$/) ?? [];
  if (!mark) return <UserText text={name} />;
  return (
    <span class="short-name">
      <UserText text={own} />
      <span>{mark}</span>
    </span>
  );
}
