import { getReplay } from "../../../api/client";
import type { SeatView } from "../../../api/types";
import { nameOf } from "../../../api/view";
import type { LastLook } from "../../../games/contract";
import { t } from "../../../locales/i18n";
import { Button } from "../../../ui/Button";
import { Loaded } from "../../../ui/Loaded";
import { useLoad } from "../../../ui/useLoad";
import type { LiveTable } from "../liveTable";
import { PassDeviceCurtain } from "./PassDeviceCurtain";
import { useOpened } from "./useOpened";

interface Props {
  live: LiveTable;
  Dialog: LastLook["Dialog"];
  seat: SeatView;
  version: number;
  onDone: () => void;
}

/**
 * Shows a seat the secret that it learnt as the device passed on. The device may have changed hands
 * before the server answered, so the secret has a curtain of its own.
 */
export function LastLookCurtain({ live, Dialog, seat, version, onDone }: Props) {
  const [opened, open] = useOpened(version);
  const steps = useLoad(() => getReplay(live.id, `seat:${seat.seat}`, version), [version]);
  const skip = <Button onClick={onDone}>{t("Go on without looking")}</Button>;
  if (!opened) {
    const title = t("One last secret for {name}", { name: nameOf(live.view, seat.seat) });
    return (
      <PassDeviceCurtain live={live} seat={seat} title={title} onOpen={open}>
        {skip}
      </PassDeviceCurtain>
    );
  }
  return (
    <main class="curtain">
      <Loaded load={steps}>
        {([step]) => step && <Dialog view={step.view} onClose={onDone} />}
      </Loaded>
      {!steps.value && skip}
    </main>
  );
}
