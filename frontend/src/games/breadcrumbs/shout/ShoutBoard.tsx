import type { ShoutView } from "../../../api/types";
import type { BoardProps } from "../../contract";
import { roundOnShow } from "../pieces/rounds";
import { TwoTeamLayout } from "../twoTeams/TwoTeamLayout";
import { ShoutControls } from "./ShoutControls";
import { ShoutFeed } from "./ShoutFeed";

export function ShoutBoard(props: BoardProps) {
  const { view, send } = props;
  const play = view.play as ShoutView;
  const shown = roundOnShow(play) ?? play;
  const controls = send && <ShoutControls view={view} play={play} send={send} />;
  const previous = play.last_round && <ShoutFeed whole view={view} round={play.last_round} />;
  return (
    <TwoTeamLayout {...props} play={play} previous={previous} controls={controls} teamChat={null}>
      <ShoutFeed key={shown.round} view={view} round={shown} />
    </TwoTeamLayout>
  );
}
