import "./styles/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { measureKeyboard } from "./app/keyboard";

measureKeyboard();
render(<App />, document.body);
