import { useEffect, useErrorBoundary, useMemo } from "preact/hooks";
import { LocationProvider, Route, Router, useLocation, useRoute } from "preact-iso";
import { asProblem } from "../api/http";
import { GuestGamesOffer } from "../pages/account/GuestGamesOffer";
import { MembersOnly } from "../pages/account/MembersOnly";
import { ParentPrompt } from "../pages/account/ParentPrompt";
import { renewPush } from "../pages/notifications/push";
import { Banned } from "../pages/safety/Banned";
import { Notices } from "../pages/safety/Notices";
import { Failure, Loading } from "../ui/StatusMessage";
import { Toasts } from "../ui/Toasts";
import { useLoad } from "../ui/useLoad";
import { languageHasChanged } from "./languageChoice";
import { NotFound, Page, Pending } from "./Page";
import type { PageRoute } from "./pageRoute";
import { RequireLogin } from "./RequireLogin";
import { ROUTES } from "./routes";
import { me, outsider, refreshSession, site } from "./session";

export function App() {
  const session = useLoad(refreshSession, []);
  const logo = session.value && site.value.logo;
  useEffect(() => {
    for (const icon of logo ? document.querySelectorAll("link[rel$=icon]") : []) {
      icon.setAttribute("href", String(logo));
    }
  }, [logo]);
  const player = me.value?.id;
  useEffect(() => {
    if (player) renewPush(player).catch(() => {});
  }, [player]);
  if (session.problem) return <Failure problem={session.problem} retry={session.retry} />;
  if (!session.value) return <Loading />;
  return (
    <LocationProvider>
      <Pages />
      <Notices />
      <GuestGamesOffer />
      <ParentPrompt />
      <Toasts />
    </LocationProvider>
  );
}

/**
 * A login may bring another language, which needs a reload. That waits until the next page is about
 * to open, because a page may have used up its link, or be showing something only once.
 */
function Pages() {
  const { path } = useLocation();
  const reloading = useMemo(languageHasChanged, [path]);
  useEffect(() => {
    if (reloading) location.reload();
  }, [reloading]);
  if (reloading) return <Loading />;
  return (
    <Router>
      {[
        ...ROUTES.map((page) => (
          <Route key={page.path} path={page.path} component={GuardedPage} page={page} />
        )),
        <Route key="" default component={NotFound} />,
      ]}
    </Router>
  );
}

function GuardedPage({ page }: { page: PageRoute }) {
  const { path } = useLocation();
  if (me.value?.banned_until && !page.despiteBan) return <Banned />;
  if (outsider.value && !page.forOutsiders) return <MembersOnly />;
  return (
    <RequireLogin needs={page.needs}>
      <LazyPage key={path} page={page} />
    </RequireLogin>
  );
}

function LazyPage({ page }: { page: PageRoute }) {
  const { params } = useRoute();
  const [crash] = useErrorBoundary((error) => reportError(error));
  const code = useLoad(page.load, []);
  if (crash) {
    return (
      <Page>
        <Failure problem={asProblem(crash)} retry={() => location.reload()} />
      </Page>
    );
  }
  return code.value ? <code.value {...params} /> : <Pending load={code} />;
}
