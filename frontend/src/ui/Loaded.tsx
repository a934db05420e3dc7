import type { ComponentChildren } from "preact";
import { Failure, Loading } from "./StatusMessage";
import type { Load } from "./useLoad";

interface Props<T> {
  load: Load<T>;
  children: (value: T) => ComponentChildren;
}

/** Part of a page that has to be fetched first. */
export function Loaded<T>({ load: { value, problem, retry }, children }: Props<T>) {
  if (value !== undefined) return <>{children(value)}</>;
  return problem ? <Failure problem={problem} retry={retry} /> : <Loading />;
}
