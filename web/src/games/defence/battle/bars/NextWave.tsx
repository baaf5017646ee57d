import type { ReadonlySignal } from "@preact/signals";
import { enemyFigure } from "../../art/enemies";
import { mutatorIcon, templateIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import { useHud } from "../hud";
import { layout } from "../layout";
import { t } from "../locales";
import { Button } from "../parts/Button";
import { Key, Mark } from "../parts/marks";
import { Portrait } from "../parts/Portrait";
import { Countdown } from "../together/Countdown";
import { Ready } from "../together/Ready";
import { threats } from "./threats";
import "./NextWave.css";

const GROUPS_SHOWN = { tall: 3, narrow: 2, low: 6, wide: 5 };

export function NextWave({ seconds }: { seconds?: ReadonlySignal<number | null> }) {
  const { mode, setsPace } = useHud();
  return (
    <div class="hud-next">
      <Preview />
      {mode === "siege" && <Countdown seconds={seconds} />}
      {setsPace && (mode === "arena" ? <Ready /> : <Call />)}
    </div>
  );
}

function Preview() {
  const hud = useHud();
  const next = hud.state.next.value;
  const warnings = threats(hud.state);
  const words = warnings.map(({ kind, unanswered }) => t(`threat.${kind}.name`) + (unanswered ? "!" : ""));
  const shown = GROUPS_SHOWN[layout.value];
  return (
    <Button
      class="hud-preview"
      label={[t("waves.title"), ...words].join(", ")}
      aria-expanded={hud.drawer.value === "waves"}
      onPress={() => hud.toggleDrawer("waves")}
    >
      <span class="hud-groups" aria-hidden="true">
        {next?.groups.slice(0, shown).map(([kind, count]) => (
          <span key={kind}>
            <Portrait of={enemyFigure(kind)} />
            <b>{count}</b>
          </span>
        )) ?? <Mark of="wave" />}
        {next && next.groups.length > shown && <small>+</small>}
      </span>
      <span class="hud-warnings" aria-hidden="true">
        {warnings.map(({ kind, unanswered }) => (
          <span key={kind} data-unanswered={unanswered}>
            <Mark of={kind} />
            {unanswered && "!"}
          </span>
        ))}
        {next?.template && <Picture class="hud-mark" of={templateIcon(next.template)} />}
        {next?.mutators.map((id) => (
          <Picture key={id} class="hud-mark" of={mutatorIcon(id)} />
        ))}
      </span>
    </Button>
  );
}

function Call() {
  const hud = useHud();
  const { next, call, seat } = hud.state;
  const [wave, bonus] = [next.value?.number, call.value?.bonus?.[seat]];
  const barred = !wave || !!call.value?.denial;
  const early = !barred && bonus !== undefined;
  return (
    <Button
      class="hud-call lit"
      aria-disabled={barred}
      data-due={!hud.fighting.value}
      onPress={() => hud.callWave()}
    >
      <strong>
        {t(!wave ? "waves.last" : barred ? "waves.wait" : early ? "waves.early" : "waves.start")}
      </strong>{" "}
      {early ? (
        <small>
          <Mark of="gold" />+{bonus}
        </small>
      ) : (
        wave && <small>{t("top.endlessWave", { wave })}</small>
      )}
      <Key of="wave" />
    </Button>
  );
}
