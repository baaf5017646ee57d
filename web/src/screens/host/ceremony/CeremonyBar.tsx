import { ArrowLeft, X } from "lucide-preact";
import type { Ceremony, CeremonyStep } from "../../../protocol";
import { t } from "../../ceremony/locales";
import { awardWords, listed, placeTitle } from "../../ceremony/words";
import { Action } from "../controls/Action";
import { placeIn } from "../order/place";
import { useStep } from "../order/Steps";
import { Say } from "../play/Say";
import { useDesk } from "../useDesk";

const MOST_READ_OUT = 4;

/** The line to say, and the one button. It names the step, so a second desk or tap cannot skip one. */
export function CeremonyBar({ ceremony: { steps } }: { ceremony: Ceremony }) {
  const desk = useDesk();
  const [before, step] = [steps[steps.length - 2], steps[steps.length - 1] as CeremonyStep];
  const next = desk.view.ceremony_script?.[steps.length];
  const cue = (to?: CeremonyStep) => desk.send({ type: "cue_ceremony", step: to?.id ?? null });
  // A show's ceremony that was stepped to too soon is left by the way that one came.
  const { running_order: order, slide } = desk.view;
  const item = order && slide?.kind === "ceremony" ? placeIn(order).before : undefined;
  const stepShow = useStep();
  return (
    <>
      <Say>{line(step)}</Say>
      <div class="desk-actions" key={step.id}>
        <Action
          kind="stacked"
          icon={ArrowLeft}
          label={t("desk.back")}
          disabled={!before && !item}
          onClick={() => (before ? cue(before) : stepShow(item))}
        />
        {next && <Action kind="stacked" icon={X} label={t("desk.close")} onClick={() => cue()} />}
        <Action kind="primary" label={next ? name(next) : t("desk.end")} onClick={() => cue(next)} />
      </div>
    </>
  );
}

function name({ id, award, place }: CeremonyStep): string {
  if (award) return awardWords(award).title;
  if (place) return placeTitle(place);
  return id === "drumroll" ? t("desk.drumroll") : t("desk.everyone");
}

function line({ id, award, place }: CeremonyStep): string {
  if (award) {
    const { title, deed } = awardWords(award);
    return t("say.award", { title, deed, names: listed(award.winners, MOST_READ_OUT) });
  }
  if (place) {
    const { rank, total, seats } = place;
    return t("say.place", { rank, total, count: seats.length, names: listed(seats, MOST_READ_OUT) });
  }
  return id === "opening" ? t("say.opening") : id === "drumroll" ? t("say.drumroll") : t("say.everyone");
}
