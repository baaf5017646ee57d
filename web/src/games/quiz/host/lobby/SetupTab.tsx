import { Crowd } from "../../../../screens/host/setup/Crowd";
import { t } from "../locales";
import { RuleSwitches } from "../RuleSwitches";
import { Questions } from "./Questions";

export function SetupTab() {
  return (
    <>
      <div class="desk-stack">
        <section class="desk-card" aria-label={t("setupTab.questions")}>
          <h2>{t("setupTab.questions")}</h2>
          <Questions />
        </section>
        <section class="desk-card" aria-label={t("setupTab.crowd")}>
          <h2>{t("setupTab.crowd")}</h2>
          <Crowd
            seatings={{
              individual: [t("crowd.seatings.individual.name"), t("crowd.seatings.individual.hint")],
              groups: [t("crowd.seatings.groups.name"), t("crowd.seatings.groups.hint")],
            }}
          />
        </section>
      </div>
      <RuleSwitches />
    </>
  );
}
