import { choices, choose } from "../choices";
import { t } from "../locales";
import { Page } from "../parts/Page";
import { Resume } from "../parts/Resume";
import { campaignOf, type MenuProps } from "../profile";
import { Difficulties } from "./Difficulties";
import { MapCard } from "./MapCard";
import { SandboxSwitch } from "./SandboxSwitch";
import "./Campaign.css";

export function Campaign({ catalogue, profile }: MenuProps) {
  const maps = campaignOf(catalogue);
  return (
    <Page title={t("campaign.title")} map={maps[0]}>
      {profile.run && <Resume run={profile.run} />}
      <div class="menus-terms">
        <Difficulties
          of={catalogue.difficulties}
          value={choices.value.difficulty}
          onChange={(difficulty) => choose({ difficulty })}
        />
        <SandboxSwitch />
      </div>
      <ol class="menus-cards">
        {maps.map((map, index) => (
          <MapCard
            key={map.id}
            map={map}
            number={index + 1}
            difficulties={catalogue.difficulties}
            bests={profile.progress.bests[map.id] ?? {}}
            lockedBy={
              choices.value.sandboxed || profile.open_maps.includes(map.id) ? undefined : maps[index - 1]?.id
            }
          />
        ))}
      </ol>
    </Page>
  );
}
