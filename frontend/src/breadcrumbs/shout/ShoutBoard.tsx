import type { ShoutView } from "../../api/types";
import type { BoardProps } from "../../games";
import { decidedRound, SidesLayout } from "../sides/SidesLayout";
import { Controls } from "./Controls";
import { Din } from "./Din";

export function ShoutBoard(props: BoardProps) {
  const { view, send } = props;
  const play = view.play as ShoutView;
  const shown = decidedRound(play) ?? play;
  const controls = send && <Controls view={view} play={play} send={send} />;
  return (
    <SidesLayout {...props} play={play} controls={controls} huddle={null}>
      <Din key={shown.round} view={view} round={shown} />
    </SidesLayout>
  );
}
