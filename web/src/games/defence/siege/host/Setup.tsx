import { inGroups } from "../../../../platform/net/reading";
import type { SiegeRules } from "../../../../protocol";
import { Choice } from "../../../../screens/host/controls/Choice";
import { Stepper } from "../../../../screens/host/controls/Stepper";
import { useDraft } from "../../../../screens/host/controls/useDraft";
import { Step, useGathered } from "../../../../screens/host/lobby/Step";
import { StageCard } from "../../../../screens/host/presentation/StageCard";
import { Crowd } from "../../../../screens/host/setup/Crowd";
import { useDesk } from "../../../../screens/host/useDesk";
import { SIEGE_FEWEST_MINUTES, SIEGE_MOST_MINUTES } from "../../constants";
import { MapPicture } from "../../menus/parts/MapPicture";
import type { Catalogue } from "../../protocol";
import { difficultyName, mapFeature, mapName } from "../../texts/names/names";
import { useCatalogue } from "../parts/useCatalogue";
import { t } from "./locales";
import { useDeskSiege } from "./useDeskSiege";
import "./Setup.css";

const DIFFICULTIES = ["easy", "normal", "hard", "nightmare"] as const;

/** The lobby's steps after joining. */
export function LobbyTab() {
  const view = useDeskSiege();
  const { rules, waves } = view.siege;
  const map = useCatalogue()?.maps.find(({ id }) => id === rules.map);
  const stepsDone = useGathered() ? 2 : 0;
  return (
    <>
      <Step place={2} title={t("lobby.field")} stepsDone={stepsDone}>
        <div class="siege-chosen">
          <span>{map && <MapPicture map={map} />}</span>
          <p>
            <strong>{mapName(rules.map)}</strong>
            {difficultyName(rules.difficulty)} · {t("lobby.length", { minutes: rules.minutes, waves })}
          </p>
        </div>
        <p class="desk-hint">{t("lobby.change")}</p>
      </Step>
      <Step place={3} title={t("lobby.starting")} stepsDone={stepsDone}>
        <p>{t(`setup.${inGroups(view) ? "groups" : "individual"}.hint`)}</p>
        <p class="desk-hint">{t("lobby.primer")}</p>
      </Step>
      {view.show?.game && <StageCard />}
    </>
  );
}

export function SetupTab() {
  const desk = useDesk();
  const { siege, tables_foreseen } = useDeskSiege();
  const [rules, setRules] = useDraft(siege.rules, (rules) => desk.send({ type: "configure_siege", rules }));
  return (
    <>
      <MapCard rules={rules} onChange={setRules} />
      <div class="desk-stack">
        <RulesCard rules={rules} waves={siege.waves} onChange={setRules} />
        <section class="desk-card" aria-label={t("setup.crowd")}>
          <h2>{t("setup.crowd")}</h2>
          <Crowd
            seatings={{
              individual: [t("setup.individual.name"), t("setup.individual.hint")],
              groups: [t("setup.groups.name"), t("setup.groups.hint")],
            }}
          />
          {Boolean(tables_foreseen) && <p>{t("foreseen", { count: tables_foreseen ?? 0 })}</p>}
        </section>
      </div>
    </>
  );
}

interface CardProps {
  rules: SiegeRules;
  onChange(rules: SiegeRules): void;
}

export function MapCard({ rules, onChange }: CardProps) {
  const catalogue = useCatalogue();
  return (
    <section class="desk-card" aria-label={t("setup.map")}>
      <h2>{t("setup.map")}</h2>
      {catalogue && (
        <Maps catalogue={catalogue} chosen={rules.map} onChange={(map) => onChange({ ...rules, map })} />
      )}
      <p class="desk-hint">{mapFeature(rules.map)}</p>
    </section>
  );
}

export function RulesCard({ rules, waves, onChange }: CardProps & { waves?: number }) {
  const change = (part: Partial<SiegeRules>) => onChange({ ...rules, ...part });
  const difficulties = DIFFICULTIES.map((id) => [id, [difficultyName(id), t(`setup.difficulties.${id}`)]]);
  return (
    <section class="desk-card" aria-label={t("setup.rules")}>
      <h2>{t("setup.rules")}</h2>
      <Stepper
        label={t("setup.minutes")}
        value={rules.minutes}
        min={SIEGE_FEWEST_MINUTES}
        max={SIEGE_MOST_MINUTES}
        step={5}
        onChange={(minutes) => change({ minutes })}
      />
      {waves && <p class="desk-hint">{t("setup.waves", { waves })}</p>}
      <Choice<SiegeRules["difficulty"]>
        legend={t("setup.difficulty")}
        options={Object.fromEntries(difficulties)}
        value={rules.difficulty}
        onChange={(difficulty) => change({ difficulty })}
      />
    </section>
  );
}

type MapId = SiegeRules["map"];

function Maps(props: { catalogue: Catalogue; chosen: MapId; onChange(map: MapId): void }) {
  const { catalogue, chosen, onChange } = props;
  return (
    <div class="siege-maps" role="radiogroup" aria-label={t("setup.map")}>
      {catalogue.maps
        .filter(({ players }) => players === 1)
        .map((map) => (
          <label key={map.id}>
            <MapPicture map={map} />
            <span>
              <input
                type="radio"
                name="map"
                checked={map.id === chosen}
                onChange={() => onChange(map.id as MapId)}
              />
              {mapName(map.id)}
            </span>
          </label>
        ))}
    </div>
  );
}
