import { useState } from "preact/hooks";
import { asProblem, type Problem } from "../../api/http";

/** Runs one request at a time, and keeps why the last one failed. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  async function attempt(work: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    setProblem(null);
    await work().catch((error) => setProblem(asProblem(error)));
    setBusy(false);
  }
  return { busy, problem, attempt };
}
