import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Sheet } from "../../../../platform/ui/Sheet";
import type { CatalogueMap } from "../../protocol";
import { play } from "../../sound";
import { mapName } from "../../texts";
import { choose, chosenTeam } from "../choices";
import { t } from "../locales";
import { Page } from "../parts/Page";
import type { MenuProps } from "../profile";
import { Enlist } from "./Enlist";
import { Lineup } from "./Lineup";
import { nameOf } from "./Portrait";
import { Preview } from "./Preview";
import { Roster } from "./Roster";
import { StartBar } from "./StartBar";
import { type Member, type Team, toggled } from "./teams";
import "./Loadout.css";

/** Where the preview has room beside the roster. Elsewhere it opens as a sheet. */
const ROOMY = matchMedia("(min-width: 1000px) and (min-height: 560px)");

function useRoomy(): boolean {
  const [roomy, setRoomy] = useState(ROOMY.matches);
  useEffect(() => {
    const follow = () => setRoomy(ROOMY.matches);
    follow();
    ROOMY.addEventListener("change", follow);
    return () => ROOMY.removeEventListener("change", follow);
  }, []);
  return roomy;
}

interface Props extends MenuProps {
  map: CatalogueMap;
  /** For a team that is not the campaign's: the address to go back to, and what ends the choice. */
  back?: string;
  bar?(team: Team): ComponentChildren;
}

export function Loadout({ catalogue, profile, map, back, bar }: Props) {
  const { locked } = profile;
  const team = chosenTeam(catalogue, locked);
  const roomy = useRoomy();
  const [shown, show] = useState<Member>({ kind: "hero", id: team.hero });
  const [reading, setReading] = useState(false);

  function change(next: Team | null) {
    play(next ? "select" : "refused");
    if (next) choose({ team: next });
    setReading(false);
  }

  /** A finger has no hover, so its tap only shows. */
  function press(member: Member, byFinger = true) {
    show(member);
    if (!roomy) setReading(true);
    else if (!byFinger) change(locked[member.id] ? null : toggled(team, member));
  }

  const preview = <Preview key={shown.id} catalogue={catalogue} member={shown} />;
  const enlist = <Enlist team={team} member={shown} locked={locked} onChange={change} />;
  return (
    <Page title={mapName(map.id)} parent="campaign" back={back} map={map}>
      <div class={roomy ? "menus-loadout roomy" : "menus-loadout"}>
        <div class="menus-muster">
          <Lineup catalogue={catalogue} team={team} locked={locked} onShow={press} onChange={change} />
          <Roster
            catalogue={catalogue}
            team={team}
            locked={locked}
            shown={roomy ? shown : null}
            onShow={show}
            onPress={press}
          />
        </div>
        {roomy && (
          <aside class="menus-aside menus-board" aria-label={t("team.preview")}>
            {preview}
            {enlist}
          </aside>
        )}
        {bar?.(team) ?? <StartBar catalogue={catalogue} profile={profile} map={map.id} team={team} />}
      </div>
      {reading && !roomy && (
        <Sheet title={nameOf(shown)} onClose={() => setReading(false)} footer={enlist} tall>
          {preview}
        </Sheet>
      )}
    </Page>
  );
}
