import { useEffect, useState } from "preact/hooks";
import { asProblem, type Problem } from "../api/http";

export interface Load<T> {
  /** It is kept during a reload and after a failed one, and dropped as soon as `inputs` change. */
  value?: T;
  problem?: Problem;
  retry: () => void;
}

export function useLoad<T>(load: () => Promise<T>, inputs: (string | number | null)[]): Load<T> {
  const key = JSON.stringify(inputs);
  const [tries, setTries] = useState(0);
  const [latest, setLatest] = useState<{ key: string; value?: T; problem?: Problem }>({ key });

  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLatest({ key, value }),
      (error) =>
        wanted &&
        setLatest((last) => ({
          ...(last.key === key ? last : { key }),
          problem: asProblem(error),
        })),
    );
    return () => {
      wanted = false;
    };
  }, [key, tries]);

  const { value, problem }: Omit<Load<T>, "retry"> = latest.key === key ? latest : {};
  // A browser remembers that a script failed until the page is reloaded.
  const retry = () =>
    problem?.code === "script_failed" ? location.reload() : setTries((n) => n + 1);
  return { value, problem, retry };
}

const REFRESH_MS = 4000;

/** Like `useLoad`, but it reloads a few seconds after each answer, so requests never overlap. */
export function useFresh<T>(
  load: () => Promise<T>,
  inputs: (string | number | null)[],
  ms = REFRESH_MS,
): Load<T> {
  const latest = useLoad(load, inputs);
  const { value, problem, retry } = latest;
  useEffect(() => {
    const refresh = () => (value || problem) && !document.hidden && retry();
    const timer = setInterval(refresh, ms);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [value, problem]);
  return latest;
}
