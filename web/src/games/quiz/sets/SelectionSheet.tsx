import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Sheet } from "../../../platform/ui/Sheet";
import type { Selection, SetCard } from "../../../protocol";
import { Choice } from "../../../screens/host/controls/Choice";
import { Stepper } from "../../../screens/host/controls/Stepper";
import { MOST_QUESTIONS, USUAL_DRAW } from "../constants";
import { t } from "./locales";
import { Picks } from "./Picks";

/** Too large to be played whole. */
export const isBank = ({ count }: Pick<SetCard, "count">) => count > MOST_QUESTIONS;

interface Props {
  set: Pick<SetCard, "id" | "title" | "count">;
  /** What was chosen before. */
  value?: Selection;
  busy?: boolean;
  onChoose(selection: Selection): void;
  onClose(): void;
  /** A refusal, shown above the button. */
  children?: ComponentChildren;
}

/** Asks which of a set's questions a quiz is to play: all, so many at random, or those that the host ticks. */
export function SelectionSheet({ set, value, busy, onChoose, onClose, children }: Props) {
  const most = Math.min(set.count, MOST_QUESTIONS);
  const whole = value && !value.draw && !isBank(set);
  const [way, setWay] = useState<"all" | "draw" | "pick">(value?.picks ? "pick" : whole ? "all" : "draw");
  const [draw, setDraw] = useState(Math.min(value?.draw ?? (most > USUAL_DRAW ? USUAL_DRAW : 10), most));
  const [picks, setPicks] = useState<string[]>(value?.picks ?? []);
  const questions = { all: set.count, draw, pick: picks.length }[way];
  const selection = { draw: way === "draw" ? draw : null, picks: way === "pick" ? picks : null } as Selection;

  const footer = (
    <>
      {children}
      <button
        type="button"
        class="button primary"
        disabled={busy || !questions}
        onClick={() => onChoose(selection)}
      >
        {questions ? t("selection.use", { questions }) : t("selection.tick")}
      </button>
    </>
  );
  return (
    <Sheet title={set.title} tall={way === "pick"} footer={footer} onClose={onClose}>
      <div class="desk-stack">
        <Choice
          legend={t("selection.which", { questions: set.count })}
          value={way}
          barred={isBank(set) && "all"}
          options={{
            draw: [t("selection.draw"), t("selection.drawHint")],
            pick: [t("selection.pick")],
            all: [t("selection.all"), isBank(set) ? t("selection.most", { most }) : ""],
          }}
          onChange={setWay}
        />
        {way === "draw" && (
          <Stepper label={t("selection.howMany")} value={draw} min={1} max={most} onChange={setDraw} />
        )}
        {way === "pick" && <Picks set={set.id} picks={picks} onChange={setPicks} />}
      </div>
    </Sheet>
  );
}
