import { Stepper } from "../../../../screens/host/controls/Stepper";
import { Toggle } from "../../../../screens/host/controls/Toggle";
import { LAST_WAVE } from "../../constants";
import { choices, choose } from "../choices";
import { t } from "../locales";

const FIGURES = {
  gold: { min: 0, max: 999_999, step: 500 },
  lives: { min: 1, max: 9999, step: 10 },
  first_wave: { min: 1, max: LAST_WAVE, step: 1 },
};

export function SandboxSwitch() {
  const { sandboxed, sandbox } = choices.value;
  return (
    <>
      <div class="menus-sandbox menus-board">
        <Toggle label={t("sandbox.unranked")} on={sandboxed} onChange={(on) => choose({ sandboxed: on })} />
      </div>
      {sandboxed && (
        <div class="menus-figures menus-board">
          <p>{t("sandbox.hint")}</p>
          {(Object.keys(FIGURES) as (keyof typeof FIGURES)[]).map((name) => (
            <Stepper
              key={name}
              label={t(`sandbox.figures.${name}`)}
              value={sandbox[name]}
              {...FIGURES[name]}
              onChange={(value) => choose({ sandbox: { ...choices.value.sandbox, [name]: value } })}
            />
          ))}
        </div>
      )}
    </>
  );
}
