import { useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { hostTable } from "../../api/client";
import type { Pack } from "../../api/types";
import { uuid } from "../../api/uuid";
import { Page, Pending } from "../../app/Page";
import type { PageProps } from "../../app/pageRoute";
import { isolate } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { toast } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import { TablesToLeave } from "../hosting/TablesToLeave";
import { deletePack, getPack, replacePack } from "./client";
import { Discard } from "./Discard";
import { type Draft, draftOf, edited, useUnsaved } from "./draft";
import { Editor } from "./Editor";
import { NewPackForm } from "./NewPackForm";
import { useAttempt } from "./useAttempt";

/** Only the answer to a save has the pack's warnings, so it is kept here for the next page. */
const justAdded = new Map<string, Pack>();

export function NewPack() {
  const { route } = useLocation();
  const [draft, setDraft] = useUnsaved("new");

  function open(pack: Pack) {
    justAdded.set(pack.id, pack);
    route(`/packs/${pack.id}`, true);
    toast(t("Saved."));
  }

  return (
    <Page narrow={!draft} title={t("A new pack")}>
      <h1>{t("A new pack")}</h1>
      <NewPackForm draft={draft} onChange={setDraft} onSaved={open} />
    </Page>
  );
}

export function SavedPack({ id }: PageProps<"id">) {
  const loaded = useLoad(async () => {
    const added = justAdded.get(id);
    justAdded.clear();
    return added ?? getPack(id);
  }, [id]);
  return loaded.value ? <Revising pack={loaded.value} /> : <Pending load={loaded} />;
}

function Revising({ pack }: { pack: Pack }) {
  const { route } = useLocation();
  const [saved, setSaved] = useState(() => draftOf(pack.name, pack));
  const [draft, setDraft] = useUnsaved(pack.id);
  const [deleting, setDeleting] = useState(false);
  const { busy, problem, attempt } = useAttempt();
  const tableId = useMemo(uuid, [saved]);

  async function save(ready: Draft) {
    const replaced = await replacePack(pack.id, edited(ready));
    setSaved(draftOf(replaced.name, replaced));
    setDraft(null);
    toast(t("Saved."));
  }

  async function play() {
    const options = { pack: pack.id, timer_seconds: null };
    const table = await hostTable({ id: tableId, game: "breadcrumbs", options });
    route(`/tables/${table.id}`);
  }

  async function remove() {
    await deletePack(pack.id);
    setDraft(null);
    route("/packs", true);
  }

  return (
    <Page title={saved.name}>
      <h1>
        <UserText text={saved.name} />
      </h1>
      <Editor
        draft={draft ?? saved}
        onChange={setDraft}
        busy={busy}
        problem={problem}
        action={draft ? t("Save the pack") : t("Play with this pack")}
        onAction={() => attempt(draft ? () => save(draft) : play)}
      >
        {draft && <Discard label={t("Discard changes")} onYes={() => setDraft(null)} />}
        <Button kind="quiet" onClick={() => setDeleting(true)}>
          {t("Delete the pack")}
        </Button>
      </Editor>
      <TablesToLeave problem={problem} />
      {deleting && (
        <Confirm
          title={t("Delete {pack}?", { pack: isolate(saved.name) })}
          yes={t("Delete")}
          onYes={() => attempt(remove)}
          onClose={() => setDeleting(false)}
        >
          <p>{t("Games that used it keep their phrases.")}</p>
        </Confirm>
      )}
    </Page>
  );
}
