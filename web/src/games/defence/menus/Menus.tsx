import { useEffect, useLayoutEffect } from "preact/hooks";
import { withTexts } from "../../../platform/i18n/loading";
import type { Catalogue } from "../protocol";
import { SiteFrame, SitePage } from "../site/SiteFrame";
import { setMood } from "../sound";
import { Arena } from "./arena/Arena";
import { LobbyPage } from "./arena/LobbyPage";
import { loadBattle } from "./BattlePage";
import { Campaign } from "./campaign/Campaign";
import { choices } from "./choices";
import { Home } from "./home/Home";
import { Achievements } from "./lore/Achievements";
import { Codex } from "./lore/Codex";
import { Knowledge } from "./lore/Knowledge";
import { Waiting } from "./parts/Waiting";
import type { Place } from "./places";
import { campaignOf, useProfile } from "./profile";
import { Loadout } from "./team/Loadout";
import "./Menus.css";

type Props = { place: Place; catalogue: Catalogue };

export const Menus = (props: Props) => (
  <SiteFrame>
    <Menu {...props} />
  </SiteFrame>
);

function Menu({ place, catalogue }: Props) {
  const { data, failureCount } = useProfile();
  const choosing = ["campaign", "team", "arena"].includes(place.name) || Boolean(data?.value?.run);

  useLayoutEffect(() => {
    setMood("menu");
    // On the root, so that sheets grow with the screen too.
    document.documentElement.classList.add("menus-open");
    return () => document.documentElement.classList.remove("menus-open");
  }, []);
  useEffect(() => {
    // The battle reports its own failure to load.
    if (choosing) withTexts(Promise.all([loadBattle(), import("../field/Battlefield")])).catch(() => {});
  }, [choosing]);

  if (!data?.value) return <Waiting refusal={data?.refusal} failing={failureCount > 0} />;
  const props = { catalogue, profile: data.value };
  switch (place.name) {
    case "campaign":
      return <Campaign {...props} />;
    case "team": {
      const map = campaignOf(catalogue).find(({ id }) => id === place.of);
      const open = choices.value.sandboxed || data.value.open_maps.includes(place.of);
      return map && open ? <Loadout {...props} map={map} /> : <Campaign {...props} />;
    }
    case "arena":
    case "muster": {
      // Signing in may make them another player.
      const key = `${place.of} ${data.value.account}`;
      if (!place.of) return <Arena {...props} />;
      return <LobbyPage key={key} {...props} code={place.of} mustering={place.name === "muster"} />;
    }
    case "knowledge":
      return <Knowledge {...props} />;
    case "achievements":
      return <Achievements {...props} />;
    case "codex":
      return <Codex catalogue={catalogue} chapter={place.of} />;
    case "account":
    case "membership":
    case "forum":
    case "topic":
    case "scores":
      return <SitePage {...props} place={place} />;
    default:
      return <Home {...props} />;
  }
}
