import { Backpack } from "lucide-preact";
import { powerIcon } from "../../art/icons";
import type { PowerId } from "../../protocol";
import { describePower, powerName } from "../../texts";
import { useHud } from "../hud";
import { t } from "../locales";
import { Button } from "../parts/Button";
import { Entry } from "../parts/marks";
import { Panel } from "./Panel";

const AIMED: PowerId[] = ["spike_trap", "glue_trap", "meteor"];

export function BagPanel() {
  const hud = useHud();
  const bag = hud.state.me.value?.bag ?? {};
  const held = hud.catalogue.powers.filter(({ id }) => bag[id]);
  async function use(power: PowerId) {
    if (AIMED.includes(power)) hud.show({ tool: { kind: "power", power } });
    else if (await hud.order({ type: "use_power", power, at: null })) hud.show();
  }
  return (
    <Panel title={t("bag.title")} picture={<Backpack size="1.8em" />}>
      {held.length === 0 && <p>{t("bag.empty")}</p>}
      {held.map((power) => {
        const verb = t(AIMED.includes(power.id) ? "bag.aim" : "bag.use");
        return (
          <div key={power.id} class="hud-offer">
            <Entry icon={powerIcon(power.id)} name={`${powerName(power.id)} ×${bag[power.id]}`}>
              <br />
              {describePower(power, hud.catalogue)}
            </Entry>
            <Button
              class="hud-buy lit"
              aria-label={`${verb}: ${powerName(power.id)}`}
              onPress={() => use(power.id)}
            >
              {verb}
            </Button>
          </div>
        );
      })}
    </Panel>
  );
}
