import { asProblem } from "../../api/http";
import { getPack, replacePack } from "./client";
import { type Draft, draftOfSaved, edited } from "./draft";
import { merge } from "./merge";

/**
 * Saves a draft. If the pack has changed since, it saves both sets of changes. `onMerged` gets them
 * first, so that the page shows the rows that a refusal would name.
 */
export async function saveOverNewer(id: string, draft: Draft, onMerged: (draft: Draft) => void) {
  const save = (ready: Draft) => replacePack(id, { ...edited(ready), version: ready.was?.version });
  try {
    return { replaced: await save(draft), merged: false };
  } catch (error) {
    if (asProblem(error).code !== "pack_changed") throw error;
    const both = merge(draft, draftOfSaved(await getPack(id)));
    onMerged(both);
    return { replaced: await save(both), merged: true };
  }
}
