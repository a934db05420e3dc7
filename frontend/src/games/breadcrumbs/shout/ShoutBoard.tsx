import type { ShoutView } from "../../../api/types";
import type { BoardProps } from "../../contract";
import { decidedRound, TwoTeamLayout } from "../twoTeams/TwoTeamLayout";
import { ShoutControls } from "./ShoutControls";
import { ShoutFeed } from "./ShoutFeed";

export function ShoutBoard(props: BoardProps) {
  const { view, send } = props;
  const play = view.play as ShoutView;
  const shown = decidedRound(play) ?? play;
  const controls = send && <ShoutControls view={view} play={play} send={send} />;
  return (
    <TwoTeamLayout {...props} play={play} controls={controls} teamChat={null}>
      <ShoutFeed key={shown.round} view={view} round={shown} />
    </TwoTeamLayout>
  );
}
