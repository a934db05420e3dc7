import { useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router, useLocation, useRoute } from "preact-iso";
import { asProblem } from "../api/http";
import { Banned } from "../pages/safety/pages";
import { Tidings } from "../pages/safety/Tidings";
import { Failure, Loading } from "../ui/Notice";
import { Toasts } from "../ui/Toasts";
import { useLoad } from "../ui/useLoad";
import { Door } from "./Door";
import { NotFound, Page, Pending } from "./Page";
import { type PageRoute, ROUTES } from "./routes";
import { me, refreshSession } from "./session";

export function App() {
  const session = useLoad(refreshSession, []);
  if (session.problem) return <Failure problem={session.problem} retry={session.retry} />;
  if (!session.value) return <Loading />;
  return (
    <LocationProvider>
      <Router>
        {[
          ...ROUTES.map((page) => (
            <Route key={page.path} path={page.path} component={Visit} page={page} />
          )),
          <Route key="" default component={NotFound} />,
        ]}
      </Router>
      <Tidings />
      <Toasts />
    </LocationProvider>
  );
}

function Visit({ page }: { page: PageRoute }) {
  const { path } = useLocation();
  if (me.value?.banned_until && !page.despiteBan) return <Banned />;
  return (
    <Door needs={page.needs}>
      <OnDemand key={path} page={page} />
    </Door>
  );
}

function OnDemand({ page }: { page: PageRoute }) {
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
