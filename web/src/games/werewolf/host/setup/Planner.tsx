import { Check, Sparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { MOST_GROUPS, MOST_PEOPLE } from "../../../../platform/constants";
import { inGroups } from "../../../../platform/net/reading";
import type { Occasion, Plan } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Stepper } from "../../../../screens/host/controls/Stepper";
import { Toggle } from "../../../../screens/host/controls/Toggle";
import { DeskSheet } from "../../../../screens/host/overlays/DeskSheet";
import { seats } from "../../../../screens/host/roster";
import { FEWEST_SEATS } from "../../constants";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { adopt } from "./adopt";
import { useProposal } from "./api";
import { Proposed } from "./Proposed";
import { SLOT, USUAL_SLOT } from "./slot";

const PEOPLE_AT_A_TABLE = 8;
/** More people than this play in groups, so the host is asked for the tables. */
const A_HALL = 40;

export function PlannerCard() {
  const desk = useWerewolfDesk();
  return (
    <section class="desk-card" aria-label={t("planner.title")}>
      <h2>{t("planner.title")}</h2>
      <p class="desk-hint">{t("planner.pitch")}</p>
      <Action icon={Sparkles} label={t("planner.ask")} onClick={() => desk.open(<PlannerSheet />)} />
    </section>
  );
}

/** A sheet, so that applying the plan is the one primary action in view. */
export function PlannerSheet() {
  const { plan } = useWerewolfDesk().view;
  return plan ? <Planner rules={plan.setup.rules} /> : null;
}

/** Until the host changes them, its numbers are the room's. */
function Planner({ rules }: Pick<Plan["setup"], "rules">) {
  const desk = useWerewolfDesk();
  const { room, customs, headcount = 0 } = desk.view;
  const [typed, setTyped] = useState<Partial<Occasion>>({});
  const change = (changed: Partial<Occasion>) => setTyped({ ...typed, ...changed });

  const fewest = Math.max(FEWEST_SEATS, headcount);
  const people = Math.max(fewest, typed.people ?? room?.capacity ?? 0);
  const minutes = typed.minutes ?? customs?.slot_minutes ?? USUAL_SLOT;
  const made = inGroups(desk.view) ? seats(desk.view).length : 0;
  const guessedTables = Math.max(FEWEST_SEATS, Math.ceil(people / PEOPLE_AT_A_TABLE));
  const { tables = made >= FEWEST_SEATS ? made : people > A_HALL ? guessedTables : null } = typed;
  const { individual = false, truce = true } = typed;
  const occasion = { people, minutes, tables, individual, truce, rules };
  const answer = useProposal(occasion);

  const apply = async () => {
    if (answer.value && (await desk.closeAfter(adopt(desk, occasion, answer.value))))
      desk.notice.value = { text: t("planner.applied") };
  };
  const footer = (
    <Action
      kind="primary"
      icon={Check}
      label={t("planner.apply")}
      disabled={answer.stale || !answer.value}
      onClick={apply}
    />
  );
  return (
    <DeskSheet tall title={t("planner.title")} footer={footer}>
      <Stepper
        label={t("planner.people")}
        value={people}
        min={fewest}
        max={MOST_PEOPLE}
        onChange={(people) => change({ people })}
      />
      <Stepper
        label={t("planner.minutes")}
        value={minutes}
        {...SLOT}
        onChange={(minutes) => change({ minutes })}
      />
      <Toggle
        label={t("planner.seated")}
        on={tables !== null}
        onChange={(on) => change({ tables: on ? guessedTables : null })}
      />
      {tables !== null && (
        <Stepper
          label={t("planner.tables")}
          value={tables}
          min={FEWEST_SEATS}
          max={MOST_GROUPS}
          onChange={(tables) => change({ tables })}
        />
      )}
      <Toggle
        label={t("planner.individual")}
        hint={t("planner.individualHint")}
        on={individual}
        onChange={(individual) => change({ individual })}
      />
      <Toggle
        label={t("setupTab.truce")}
        hint={t("planner.truceHint")}
        on={truce}
        onChange={(truce) => change({ truce })}
      />
      <Proposed answer={answer} minutes={minutes} />
    </DeskSheet>
  );
}
