import { type Motif, Vignette } from "../../art/Vignette";
import "./Headline.css";

export interface Billing {
  motif?: Motif;
  title: string;
  aside?: string;
}

const LONG_TITLE = 30;

/** The one big line on the screen. It makes a new entrance whenever its title changes. */
export function Headline({ motif, title, aside }: Billing) {
  return (
    <div key={title} class="stage-headline" data-long={title.length > LONG_TITLE}>
      {motif && (
        <div class="stage-headline-motif">
          <Vignette motif={motif} />
        </div>
      )}
      <div>
        <h1>{title}</h1>
        {aside && <p>{aside}</p>}
      </div>
    </div>
  );
}
