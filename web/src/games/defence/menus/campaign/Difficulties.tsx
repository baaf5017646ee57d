import { difficultyIcon, markIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import type { Difficulty } from "../../protocol";
import { play } from "../../sound";
import { describeDifficulty, difficultyName } from "../../texts";
import { choices, choose } from "../choices";
import { t } from "../locales";
import { Fact } from "../parts/Facts";

export function Difficulties({ of }: { of: Difficulty[] }) {
  const chosen = of.find(({ id }) => id === choices.value.difficulty);
  return (
    <div class="menus-difficulties" role="radiogroup" aria-label={t("campaign.difficulty")}>
      {of.map(({ id, waves, lives }) => (
        <label key={id} class="menus-difficulty menus-pressable">
          <input
            type="radio"
            name="difficulty"
            checked={id === chosen?.id}
            onChange={() => {
              play("select");
              choose({ difficulty: id });
            }}
          />
          <span class={id === chosen?.id ? "menus-paper" : "menus-board"}>
            <Picture of={difficultyIcon(id)} />
            <b>{difficultyName(id)}</b>
            <small>
              <Fact icon={markIcon("wave")}>{t("campaign.waves", { waves })}</Fact>
              <Fact icon={markIcon("life")}>{t("campaign.lives", { lives })}</Fact>
            </small>
          </span>
        </label>
      ))}
      <p>{chosen && describeDifficulty(chosen)}</p>
    </div>
  );
}
