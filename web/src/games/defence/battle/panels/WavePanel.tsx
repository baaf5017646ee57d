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
import { Panel } from "./Panel";

export function WavePanel({ permanent }: { permanent: boolean }) {
  const { state, catalogue } = useHud();
  const next = state.next.value;
  return (
    <Panel
      title={next ? t("waves.next", { wave: next.number }) : t("waves.last")}
      picture={<Picture of={markIcon("wave")} />}
      permanent={permanent}
      footer={<Switch of="autoWave" />}
    >
      {threats(state).map(({ kind, unanswered }) => (
        <Entry key={kind} icon={markIcon(kind)} name={t(`threat.${kind}.name`)}>
          {t(`threat.${kind}.text`)}{" "}
          {unanswered && kind !== "boss" && <b class="hud-alarm">{t(`threat.${kind}.unanswered`)}</b>}
        </Entry>
      ))}
      {next ? <Twists {...next} /> : <p>{t("waves.noMore")}</p>}
      {next?.groups.map(([id, count]) => {
        const kind = catalogue.enemies.find((one) => one.id === id);
        return (
          <div key={id} class="hud-entry">
            <Portrait of={enemyFigure(id)} />
            <p>
              <strong>{`${count} × ${enemyName(id)}`}</strong>
              <br />
              {kind && describeEnemy(kind, catalogue).join(" ")}
            </p>
          </div>
        );
      })}
      <Current />
    </Panel>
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
