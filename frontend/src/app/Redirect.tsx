import { useLayoutEffect } from "preact/hooks";
import { useLocation } from "preact-iso";

/** Leaves no entry in the history, so that Back does not bounce. */
export function Redirect({ to }: { to: string }) {
  const { route } = useLocation();
  useLayoutEffect(() => (to.startsWith("/admin/") ? location.replace(to) : route(to, true)), [to]);
  return null;
}
