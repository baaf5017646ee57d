import type { Durations, Plan, View } from "../../../../protocol";
import type { QuickStart } from "../../../../screens/host/hostPart";
import { t } from "./locales";

/** Round a table, a first look at a role takes longer than in a hall, and a night less long. */
const DURATIONS: Partial<Durations> = { intro: 90, night: 40, extra: 15 };

export const quickStart: QuickStart<View> = {
  words: () => ({ label: t("quickStart.label"), hint: t("quickStart.hint") }),
  capacity: 20,
  setUp(view) {
    const { setup } = view.plan as Plan;
    // The truce, so that no friend is out before saying a word.
    const rules = { ...setup.rules, autopilot: true, truce: true };
    return { type: "configure", setup: { ...setup, rules, durations: { ...setup.durations, ...DURATIONS } } };
  },
};
