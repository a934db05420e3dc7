import { common } from "../strings/en/common";

/** A name or anything else that a person typed. It is null once hidden or erased. */
export function UserText({ text }: { text: string | null | undefined }) {
  return <bdi>{text ?? common.withheld}</bdi>;
}
