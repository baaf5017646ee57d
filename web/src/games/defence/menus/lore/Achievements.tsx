import { Check } from "lucide-preact";
import { achievementIcon, markIcon } from "../../art/icons";
import { achievementName, describeAchievement } from "../../texts";
import { t } from "../locales";
import { Entry } from "../parts/Entry";
import { Fact } from "../parts/Facts";
import { Page } from "../parts/Page";
import type { MenuProps } from "../profile";
import "./Achievements.css";

export function Achievements({ catalogue, profile }: MenuProps) {
  const all = catalogue.achievements.map((one) => ({ ...one, reached: profile.achievements[one.id] ?? 0 }));
  const earned = all.filter(({ reached, at_least }) => reached >= at_least);
  return (
    <Page title={t("achievements.title")} map={catalogue.maps[7]}>
      <h2 class="menus-heading">{t("achievements.count", { earned: earned.length, all: all.length })}</h2>
      <ul class="menus-cards">
        {all.map((one) => (
          <li key={one.id} class={`menus-feat ${earned.includes(one) ? "menus-paper" : "menus-board"}`}>
            <Entry icon={achievementIcon(one.id)} name={achievementName(one.id)}>
              <p>{describeAchievement(one)}</p>
            </Entry>
            <div class="menus-feat-bar" aria-hidden="true">
              <div style={{ width: `${(100 * one.reached) / one.at_least}%` }} />
            </div>
            <p class="menus-feat-foot">
              <b>
                {earned.includes(one) && <Check aria-hidden="true" />}
                {earned.includes(one)
                  ? t("achievements.earned")
                  : t("achievements.progress", { reached: one.reached, goal: one.at_least })}
              </b>
              <Fact icon={markIcon("hero_point")}>{t("knowledge.points", { points: one.points })}</Fact>
            </p>
          </li>
        ))}
      </ul>
    </Page>
  );
}
