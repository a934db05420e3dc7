import { cake } from "../../strings/en/cake";
import { HowToSteps } from "../../ui/HowToSteps";
import { Icon } from "../../ui/Icon";
import { Art, Base, Marked } from "./art/Art";
import { Face } from "./turn/Die";
import "./HowToPlay.css";
import { AccusationPictures } from "./accusation/AccusationPictures";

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
  return (
    <HowToSteps steps={steps.map((step) => ({ picture: PICTURES[step], ...cake.howTo[step] }))} />
  );
}
