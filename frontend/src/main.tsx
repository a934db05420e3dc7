import "./styles/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { measureKeyboard } from "./app/onScreenKeyboard";

measureKeyboard();
render(<App />, document.body);
