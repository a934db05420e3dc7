import { t } from "../../locales/i18n";
import { Loaded } from "../../ui/Loaded";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import { PhraseCards } from "../packs/PhraseCards";
import { ActionButton } from "./ActionButton";
import { getReportedPack } from "./client";
import { ACTION_NAMES } from "./labels";

export function ReportedPack({ report, onAct }: { report: string; onAct: () => void }) {
  const load = useLoad(() => getReportedPack(report), [report]);
  return (
    <Loaded load={load}>
      {({ id, name, language, phrases, shareable }) => (
        <section class="card stack">
          <h2>
            <UserText text={name} />
          </h2>
          <p class="soft">
            {t("This is the pack as it was when it was reported.")}{" "}
            {!shareable && t("It can no longer be shared.")}
          </p>
          {shareable && (
            <ActionButton
              label={ACTION_NAMES.unshare}
              path={`packs/${id}/unshare`}
              shown
              onDone={() => {
                load.retry();
                onAct();
              }}
            />
          )}
          <PhraseCards phrases={phrases} language={language} />
        </section>
      )}
    </Loaded>
  );
}
