import { Crown } from "lucide-preact";
import { Village } from "../../../../platform/art/Village";
import type { VillageTale } from "../../../../protocol";
import { RolePortrait } from "../../art/RolePortrait";
import { skyOf } from "../../art/sky";
import { roleName } from "../../terms";
import { t } from "./locales";
import { summaryOf, vampiresOf } from "./tales";
import "./TalePage.css";

const MOST_VAMPIRES = 4;

export function TalePage({ village }: { village: VillageTale }) {
  const { table, story, best } = village;
  const champion = story.cast.filter(({ id }) => id === best?.id);
  const vampires = vampiresOf(village).filter(({ id }) => id !== best?.id);
  return (
    <div class="story-page tale-page">
      <div class="story-backdrop">
        <Village sky={skyOf("final", story.winner)} />
      </div>
      <h2>
        <bdi>{table.name}</bdi>
      </h2>
      <p>{summaryOf(village)}</p>
      <ul>
        {[...champion, ...vampires.slice(0, MOST_VAMPIRES)].map(({ id, name, role }, place) => (
          <li key={id} data-best={id === best?.id} style={{ "--turn": place }}>
            <div class="stage-card">
              <RolePortrait role={role} />
            </div>
            <p>
              <bdi>{name}</bdi>{" "}
              <small>
                {id === best?.id && <Crown size="1em" role="img" aria-label={t("best", { name })} />}{" "}
                {roleName(role)}
              </small>
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
