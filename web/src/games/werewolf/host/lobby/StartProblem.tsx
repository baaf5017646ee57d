import { Smartphone, Users, WandSparkles } from "lucide-preact";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import type { Plan } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { occupied } from "../../../../screens/host/roster";
import { t } from "../locales";
import { sizeOf } from "../setup/deck";
import { useWerewolfDesk } from "../useWerewolfDesk";

const PEOPLE_AT_A_TABLE = 10;

export const classicNeedsEyes = () => t("startProblem.classic");

/** What stands in the way of dealing, with the one tap that mends it. */
export function StartProblem({ plan: { problem, refit, setup, deck } }: { plan: Plan }) {
  const desk = useWerewolfDesk();
  const seats = occupied(desk.view).length;
  const configure = (change: Partial<Plan["setup"]>) =>
    desk.send({ type: "configure", setup: { ...setup, ...change } });

  if (problem === "host_is_playing") {
    const byPhone = () => configure({ rules: { ...setup.rules, night: "phone" } });
    return (
      <>
        <Warning>{t("startProblem.classic")}</Warning>
        <Action kind="primary" icon={Smartphone} label={t("startProblem.byPhone")} onClick={byPhone} />
      </>
    );
  }
  if (problem === "too_many_seats") {
    const expected_groups = Math.ceil(seats / PEOPLE_AT_A_TABLE);
    const group = () =>
      desk.confirm({
        title: t("startProblem.grouping.title"),
        body: t("startProblem.grouping.body"),
        verb: t("startProblem.grouping.verb"),
        command: { type: "set_seating", seating: "groups", expected_groups },
      });
    return (
      <>
        <Warning>{refusalTexts()[problem]}</Warning>
        <Action kind="primary" icon={Users} label={t("startProblem.inGroups")} onClick={group} />
      </>
    );
  }
  if (!problem || !refit) return null;
  return (
    <>
      <Warning>
        {problem === "deck_mismatch"
          ? t("startProblem.sizes", { roles: sizeOf(deck), seats })
          : refusalTexts()[problem]}
      </Warning>
      <Action
        kind="primary"
        icon={WandSparkles}
        label={t("startProblem.refit")}
        onClick={() => configure({ deck: refit })}
      />
    </>
  );
}
