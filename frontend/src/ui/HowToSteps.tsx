import type { ComponentChildren } from "preact";
import "./HowToSteps.css";

interface Step {
  picture: ComponentChildren;
  title: string;
  text: string;
}

/** The illustrated steps of a game's how-to-play. */
export function HowToSteps({ steps }: { steps: Step[] }) {
  return (
    <ol class="how-to">
      {steps.map(({ picture, title, text }) => (
        <li key={title}>
          <div class="how-to-picture" aria-hidden="true" inert>
            {picture}
          </div>
          <h3>{title}</h3>
          <p>{text}</p>
        </li>
      ))}
    </ol>
  );
}
