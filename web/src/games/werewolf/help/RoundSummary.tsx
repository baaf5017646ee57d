import type { DeckRole } from "../../../protocol";
import { ROLES } from "../constants";
import { LISTED_ROLES } from "../roles";
import { roleName } from "../terms";
import { t } from "./locales";

const STEPS = ["jail", "go_out", "bind", "protect", "bite", "attack", "ask"] as const;

/** In the order in which they are checked, each with the role that makes it possible. */
const WINS = [
  ["lovers", "cupid"],
  ["killer", "killer"],
  ["village", null],
  ["vampires", null],
  ["jester", "jester"],
  ["avenger", "avenger"],
  ["wanderer", "wanderer"],
] as const;

/** The endings and the round of the game being played, or outside one, of every role. */
export function RoundSummary({ inPlay, autopilot }: { inPlay: DeckRole[]; autopilot?: boolean }) {
  const roles = inPlay.length ? inPlay : LISTED_ROLES;
  const night = STEPS.map((step) => ({ step, awake: roles.filter((role) => ROLES[role].step === step) }));
  const [shot, trial, verdict] = t.list("roundSummary.steps");
  const day = [shot, autopilot ? t("roundSummary.unmoderated") : trial, verdict];
  return (
    <>
      <p>{t("roundSummary.premise")}</p>
      <section>
        <h3>{t("roundSummary.winning")}</h3>
        <dl class="help-cases">
          {WINS.filter(([, role]) => !role || roles.includes(role)).map(([who]) => (
            <div key={who}>
              <dt>{t(`roundSummary.wins.${who}.who`)}</dt>
              <dd>{t(`roundSummary.wins.${who}.when`)}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section>
        <h3>{t("roundSummary.night")}</h3>
        <ol class="help-steps">
          {night
            .filter(({ awake }) => awake.length)
            .map(({ step, awake }) => (
              <li key={step}>
                <span>
                  <b>{awake.map(roleName).join(", ")}</b>
                  {t(`nightSteps.${step}`)}
                </span>
              </li>
            ))}
        </ol>
        <p class="muted">{t("roundSummary.together")}</p>
      </section>
      <section>
        <h3>{t("roundSummary.day")}</h3>
        <ol class="help-steps">
          {day.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <p class="muted">{t("roundSummary.dead")}</p>
      </section>
    </>
  );
}
