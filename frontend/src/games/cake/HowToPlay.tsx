import { t } from "../../locales/i18n";
import { HowToSteps } from "../../ui/HowToSteps";
import { Icon } from "../../ui/Icon";
import { Art, Base, Marked } from "./art/Art";
import { Face } from "./turn/Die";
import "./HowToPlay.css";
import { AccusationPictures } from "./accusation/AccusationPictures";

const STEPS = {
  mystery: {
    title: t("Somebody ate the cake!"),
    text: t(
      "Find out who did it, at what time, and with which drink. The time and the drink are hidden in the middle of the house.",
    ),
  },
  colours: {
    title: t("Roll, and look"),
    text: t(
      "Roll yellow to look under any furniture. Roll white to look under any pawn. Only you see what is there.",
    ),
  },
  walk: {
    title: t("Or walk any pawn"),
    text: t(
      "On a number, walk a pawn up to that many steps. Stop on yellow to look under that room’s furniture, or on white to look under the pawn. Pawns can’t pass each other.",
    ),
  },
  sheet: {
    title: t("Cross things out"),
    text: t(
      "A time or a drink that you find is not the answer, so your sheet crosses it out. Whoever is standing on the crumbs ate the cake.",
    ),
  },
  accuse: {
    title: t("Say who did it"),
    text: t(
      "Accuse at any point in your turn. Get all three right and you win. Get one wrong and you’re out.",
    ),
  },
};

const then = <Icon name="forward" />;

const PICTURES = {
  mystery: (
    <div class="cake-lesson large">
      <Art id="stand" />
      <Base colour="white" />
      <Base colour="yellow" />
    </div>
  ),
  colours: (
    <div class="cake-lesson">
      <div>
        <Face face="yellow" /> {then} <Art id="chair" /> <Base colour="yellow" shows="lemonade" />
      </div>
      <div>
        <Face face="white" /> {then} <Art id="plum" /> <Base colour="white" shows="two_oclock" />
      </div>
    </div>
  ),
  walk: (
    <div class="cake-lesson">
      <div>
        <Face face={2} /> <Art id="footprint_black" /> <Art id="footprint_yellow" /> {then}
        <Art id="piano" />
      </div>
      <div>
        <Face face={2} /> <Art id="footprint_black" /> <Art id="footprint_white" /> {then}
        <Art id="green" />
      </div>
    </div>
  ),
  sheet: (
    <div class="cake-lesson">
      <div>
        <Base colour="yellow" shows="cola" /> {then} <Marked id="cola" mark="crossed" />
      </div>
      <div>
        <Base colour="white" shows="crumbs" /> {then} <Marked id="mustard" mark="ringed" />
      </div>
    </div>
  ),
  accuse: (
    <div class="cake-lesson">
      <div>
        <Art id="pointing" />{" "}
        <AccusationPictures suspect="mustard" time="five_oclock" drink="water" />
      </div>
    </div>
  ),
};

export function HowToPlay() {
  const steps = Object.keys(PICTURES) as (keyof typeof PICTURES)[];
  return <HowToSteps steps={steps.map((step) => ({ picture: PICTURES[step], ...STEPS[step] }))} />;
}
