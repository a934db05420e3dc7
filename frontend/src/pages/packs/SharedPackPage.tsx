import { useMemo, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Consent, SharedPack } from "../../api/types";
import { uuid } from "../../api/uuid";
import { said } from "../../api/view";
import { Page, Pending } from "../../app/Page";
import type { PageProps } from "../../app/pageRoute";
import { me } from "../../app/session";
import { t } from "../../locales/i18n";
import { ActionBar } from "../../ui/ActionBar";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import { withParent } from "../account/ParentPrompt";
import { TablesToLeave } from "../hosting/TablesToLeave";
import { ReportSheet } from "../safety/ReportButton";
import { copyPack, openSharedPack } from "./client";
import "./Editor.css";
import { PackFacts } from "./PackFacts";
import { PhraseCards } from "./PhraseCards";
import { useAttempt } from "./useAttempt";
import { usePlay } from "./usePlay";

export function SharedPackPage({ secret }: PageProps<"secret">) {
  // A parent who lets a child see the pack is not asked again for a copy of that version.
  const consent = useRef<Consent>({});
  const loaded = useLoad(
    () =>
      withParent((given) => {
        consent.current = given;
        return openSharedPack({ key: secret, ...given });
      }),
    [secret],
  );
  if (!loaded.value) return <Pending load={loaded} />;
  return <Shown pack={loaded.value} consent={consent.current} />;
}

function Shown({ pack, consent }: { pack: SharedPack; consent: Consent }) {
  const { route } = useLocation();
  const { busy, problem, attempt } = useAttempt();
  const [reporting, setReporting] = useState(false);
  const play = usePlay(pack.id, pack.version);
  const copyId = useMemo(uuid, [pack.id]);
  const child = Boolean(consent.parent_password);

  async function copy() {
    const seen = child ? { ...consent, version: pack.version } : {};
    const copied = await copyPack(pack.id, { id: copyId, ...seen });
    route(`/packs/${copied.id}`);
    toast(t("Saved."));
  }

  return (
    <Page title={pack.name}>
      <div class="pack-heading">
        <div>
          <h1>
            <UserText text={pack.name} />
          </h1>
          <p>{t("Shared by {name}", { name: said(pack.owner_name) })}</p>
          <PackFacts {...pack} />
        </div>
        {pack.owner !== me.value?.id && (
          <Button kind="quiet" icon="flag" onClick={() => setReporting(true)}>
            {t("Report this pack")}
          </Button>
        )}
      </div>
      <PhraseCards phrases={pack.phrases} language={pack.language} />
      <TablesToLeave problem={problem} />
      <ActionBar>
        {problem && (
          <p class="form-word bad pack-problem" role="alert">
            {problem.message}
          </p>
        )}
        <Button kind={child ? "primary" : "plain"} big={child} onClick={() => attempt(copy)}>
          {t("Take a copy")}
        </Button>
        {!child && (
          <Button kind="primary" big aria-busy={busy} onClick={() => attempt(play)}>
            {t("Play with this pack")}
          </Button>
        )}
      </ActionBar>
      {reporting && (
        <ReportSheet
          player={pack.owner}
          name={pack.owner_name}
          pack={pack.id}
          onClose={() => setReporting(false)}
        />
      )}
    </Page>
  );
}
