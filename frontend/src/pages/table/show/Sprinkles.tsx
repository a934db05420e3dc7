import { seatColour } from "../../../ui/Avatar";
import "./Finale.css";

const SPRINKLES = Array.from({ length: 40 }, (_, n) => n);

export function Sprinkles() {
  return (
    <div class="sprinkles">
      {SPRINKLES.map((n) => (
        <i
          key={n}
          style={{
            background: seatColour(n),
            left: `${(n * 37) % 100}%`,
            top: `${(n * 53) % 97}%`,
            rotate: `${n * 47}deg`,
            animationDelay: `${(n % 9) * 110}ms`,
          }}
        />
      ))}
    </div>
  );
}
