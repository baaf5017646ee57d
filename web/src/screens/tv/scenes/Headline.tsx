import { type Motif, Vignette } from "../../../platform/art/Vignette";
import { useFit } from "../../../platform/ui/useFit";
import { inSecondLanguage } from "../secondLanguage";
import { Subtitle } from "./Subtitle";
import "./Headline.css";

export interface HeadlineText {
  motif?: Motif;
  title: string;
  aside?: string;
}

interface Props {
  /** Called once for each language that the TV shows. */
  say: () => HeadlineText;
}

const LONG_TITLE = 30;
/** "Table 7" is not broken in two. */
const BEFORE_A_NUMBER = / (?=\d)/g;

/** The one big line on the screen. It makes a new entrance whenever its title changes. */
export function Headline({ say }: Props) {
  const { motif, title, aside } = say();
  return (
    <div key={title} class="stage-headline" data-long={title.length > LONG_TITLE}>
      {motif && (
        <div class="stage-headline-motif">
          <Vignette motif={motif} />
        </div>
      )}
      <div>
        <h1>{title.replace(BEFORE_A_NUMBER, "\u00a0")}</h1>
        <Subtitle say={() => say().title} />
        {aside && <p>{aside}</p>}
      </div>
    </div>
  );
}

/** A headline in the largest type that the room left to it can hold. */
export function FittedHeadline({ say }: Props) {
  const { motif, title, aside } = say();
  const subtitle = inSecondLanguage(() => say().title);
  // A count that runs in the aside is no reason to measure again.
  const ref = useFit<HTMLDivElement>(`${motif} ${title} ${subtitle} ${aside?.length}`);
  return (
    <div class="stage-billing" ref={ref}>
      <div class="fit-text">
        <Headline say={say} />
      </div>
    </div>
  );
}
