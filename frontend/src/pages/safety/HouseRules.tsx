import { Page } from "../../app/Page";
import { site } from "../../app/session";
import { safety as say } from "../../strings/en/safety";

export function HouseRules() {
  return (
    <Page narrow title={say.rules}>
      <h1>{say.rules}</h1>
      <div class="card stack">
        <ol class="site-rules">
          {site.value.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ol>
        <p class="soft">{say.howToReport}</p>
      </div>
    </Page>
  );
}
