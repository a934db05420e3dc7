import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Pack } from "../../api/types";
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
import { deletePack, getPack } from "./client";
import { Discard } from "./Discard";
import { type Draft, draftOfSaved, useUnsaved } from "./draft";
import { Editor } from "./Editor";
import { NewPackForm } from "./NewPackForm";
import { ShareSheet } from "./ShareSheet";
import { saveOverNewer } from "./saveOverNewer";
import { useAttempt } from "./useAttempt";
import { usePlay } from "./usePlay";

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
  const [saved, setSaved] = useState(() => draftOfSaved(pack));
  const [draft, setDraft] = useUnsaved(pack.id);
  const [deleting, setDeleting] = useState(false);
  const { busy, problem, attempt } = useAttempt();
  const [sharing, setSharing] = useState(false);
  const [link, setLink] = useState(pack.link);
  const play = usePlay(pack.id, saved);

  async function save(ready: Draft) {
    const { replaced, merged } = await saveOverNewer(pack.id, ready, setDraft);
    setSaved(draftOfSaved(replaced));
    setDraft(null);
    toast(merged ? t("Saved, together with changes that were made elsewhere.") : t("Saved."));
  }

  async function remove() {
    await deletePack(pack.id);
    setDraft(null);
    route("/packs", true);
  }

  return (
    <Page title={saved.name}>
      <div class="pack-heading">
        <h1>
          <UserText text={saved.name} />
        </h1>
        <Button icon="share" onClick={() => setSharing(true)}>
          {link ? t("Shared by a link") : t("Share the pack")}
        </Button>
      </div>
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
      {sharing && (
        <ShareSheet
          pack={pack.id}
          link={link}
          onChange={setLink}
          onClose={() => setSharing(false)}
        />
      )}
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
