import { useFit } from "../../../platform/ui/useFit";
import { Subtitle } from "../scenes/Subtitle";
import "./Billing.css";

interface Props {
  /** Called once for each language that the TV shows. */
  title(): string;
  names?: string;
  aside?: string;
}

/** An honour, and a breath later who has won it, as large as there is room for. */
export function Billing({ title, names, aside }: Props) {
  const ref = useFit<HTMLDivElement>(`${title()} ${names} ${aside}`);
  return (
    <div class="ceremony-billing" ref={ref} data-alone={!names}>
      <div class="fit-text">
        <h1>{title()}</h1>
        <Subtitle say={title} />
        {names && (
          <p class="ceremony-names">
            <bdi>{names.replace(/ (?=\d)/g, "\u00a0")}</bdi>
          </p>
        )}
        {aside && (
          <p class="ceremony-aside">
            <bdi>{aside}</bdi>
          </p>
        )}
      </div>
    </div>
  );
}
