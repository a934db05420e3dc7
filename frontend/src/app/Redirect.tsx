import { useLayoutEffect } from "preact/hooks";
import { useLocation } from "preact-iso";

/** Replaces the current history entry, so that Back does not land here and redirect again. */
export function Redirect({ to }: { to: string }) {
  const { route } = useLocation();
  useLayoutEffect(() => (to.startsWith("/admin/") ? location.replace(to) : route(to, true)), [to]);
  return null;
}
