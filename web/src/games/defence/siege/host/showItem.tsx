import type { SiegeRules } from "../../../../protocol";
import { defineShowItem } from "../../../../screens/host/hostPart";
import { difficultyName, mapName } from "../../texts/names/names";
import { MapCard, RulesCard } from "./Setup";

export const showItem = defineShowItem<SiegeRules>({
  summary: ({ map, difficulty }) => `${mapName(map)} · ${difficultyName(difficulty)}`,
  Editor: ({ settings, onChange }) => (
    <>
      <MapCard rules={settings} onChange={onChange} />
      <RulesCard rules={settings} onChange={onChange} />
    </>
  ),
});
