import { ChevronDown } from "lucide-preact";
import { enemyFigure } from "../../art/enemies";
import { markIcon, mutatorIcon, templateIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import { describeEnemy, describeMutator, enemyName, mutatorName, templateName } from "../../texts";
import { threats } from "../bars/threats";
import { useHud } from "../hud";
import { t } from "../locales";
import { Entry } from "../parts/marks";
import { Portrait } from "../parts/Portrait";
import { Switch } from "../settings/Switch";
import { Lines, Panel } from "./Panel";

export function WavePanel({ permanent }: { permanent: boolean }) {
  const { state, mode } = useHud();
  const next = state.next.value;
  return (
    <Panel
      title={next ? t("waves.next", { wave: next.number }) : t("waves.last")}
      picture={<Picture of={markIcon("wave")} />}
      permanent={permanent}
      footer={mode === "solo" && <Switch of="autoWave" />}
    >
      {threats(state).map(({ kind, unanswered }) => (
        <Entry key={kind} icon={markIcon(kind)} name={`${t(`threat.${kind}.name`)}:`}>
          {t(`threat.${kind}.text`)}{" "}
          {unanswered && kind !== "boss" && <b class="hud-alarm">{t(`threat.${kind}.unanswered`)}</b>}
        </Entry>
      ))}
      {next ? <Twists {...next} /> : <p>{t("waves.noMore")}</p>}
      {next?.groups.map(([id, count]) => (
        <Group key={id} id={id} count={count} />
      ))}
      <Current />
    </Panel>
  );
}

function Group({ id, count }: { id: string; count: number }) {
  const { catalogue } = useHud();
  const kind = catalogue.enemies.find((one) => one.id === id);
  if (!kind) return null;
  const traits = [
    kind.rank !== "normal" && t("threat.boss.name"),
    kind.flying && t("threat.flying.name"),
    kind.camouflaged && t("threat.camouflaged.name"),
    ...(["physical", "magic"] as const).map(
      (type) => kind[type] && t(`waves.${type}`, { percent: kind[type] }),
    ),
  ];
  return (
    <details class="hud-group">
      <summary class="hud-entry">
        <Portrait of={enemyFigure(id)} />
        <span>
          <strong>{`${count} × ${enemyName(id)}`}</strong> {traits.filter(Boolean).join(" · ")}
        </span>
        <ChevronDown size="1.2em" />
      </summary>
      <Lines of={describeEnemy(kind, catalogue)} />
    </details>
  );
}

function Current() {
  const run = useHud().state.run.value;
  if (!run?.template && !run?.mutators.length) return null;
  return (
    <>
      <h3>{t("waves.current")}</h3>
      <Twists {...run} />
    </>
  );
}

function Twists({ template, mutators }: { template: string | null; mutators: string[] }) {
  const { catalogue } = useHud();
  return (
    <>
      {template && <Entry icon={templateIcon(template)} name={templateName(template)} />}
      {catalogue.mutators
        .filter(({ id }) => mutators.includes(id))
        .map((mutator) => (
          <Entry key={mutator.id} icon={mutatorIcon(mutator.id)} name={mutatorName(mutator.id)}>
            {describeMutator(mutator)}
          </Entry>
        ))}
    </>
  );
}
