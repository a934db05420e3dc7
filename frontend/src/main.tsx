import "./styles/base.css";
import { render } from "preact";
import { GAMES } from "./games";

render(
  GAMES.map((game) => <game.Picture key={game.id} />),
  document.body,
);
