import { Smartphone, Users, WandSparkles } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import type { Plan } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { occupied } from "../../../../screens/host/roster";
import { sizeOf } from "../setup/deck";
import { useWerewolfDesk } from "../useWerewolfDesk";

const PEOPLE_AT_A_TABLE = 10;

const text = words(
  {
    sizes: (roles: number, seats: number) => `Destede ${roles} rol, odada ${seats} koltuk var.`,
    refit: "Desteyi gelenlere uydur",
    classic: "Klasik geceyi gözü açık biri yönetmeli; sen de oynarken bu olmaz.",
    byPhone: "Geceyi telefondan oyna",
    inGroups: "Gruplarla oyna",
    grouping: {
      title: "Gruplarla oynansın mı?",
      body: "Her masa bir rolü paylaşır. Sonra herkesi tek dokunuşla gruplara dağıtabilirsin.",
      verb: "Gruplara geç",
    },
  },
  {
    sizes: (roles, seats) => `The deck has ${roles} roles and the room has ${seats} seats.`,
    refit: "Fit the deck to who came",
    classic: "A classic night needs someone with open eyes, and you are playing.",
    byPhone: "Play the night by phone",
    inGroups: "Play in groups",
    grouping: {
      title: "Play in groups?",
      body: "Each table shares a role. You can then scatter everyone into groups at once.",
      verb: "Switch to groups",
    },
  },
);

export const classicNeedsEyes = () => text().classic;

/** What stands in the way of dealing, with the one tap that mends it. */
export function StartProblem({ plan: { problem, refit, setup, deck } }: { plan: Plan }) {
  const t = text();
  const desk = useWerewolfDesk();
  const seats = occupied(desk.view).length;
  const configure = (change: Partial<Plan["setup"]>) =>
    desk.send({ type: "configure", setup: { ...setup, ...change } });

  if (problem === "host_is_playing") {
    const byPhone = () => configure({ rules: { ...setup.rules, night: "phone" } });
    return (
      <>
        <Warning>{t.classic}</Warning>
        <Action kind="primary" icon={Smartphone} label={t.byPhone} onClick={byPhone} />
      </>
    );
  }
  if (problem === "too_many_seats") {
    const expected_groups = Math.ceil(seats / PEOPLE_AT_A_TABLE);
    const group = () =>
      desk.confirm({ ...t.grouping, command: { type: "set_seating", seating: "groups", expected_groups } });
    return (
      <>
        <Warning>{refusalTexts()[problem]}</Warning>
        <Action kind="primary" icon={Users} label={t.inGroups} onClick={group} />
      </>
    );
  }
  if (!problem || !refit) return null;
  return (
    <>
      <Warning>
        {problem === "deck_mismatch" ? t.sizes(sizeOf(deck), seats) : refusalTexts()[problem]}
      </Warning>
      <Action kind="primary" icon={WandSparkles} label={t.refit} onClick={() => configure({ deck: refit })} />
    </>
  );
}
