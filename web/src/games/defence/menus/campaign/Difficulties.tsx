import { difficultyIcon, markIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import type { Difficulty, DifficultyId } from "../../protocol";
import { play } from "../../sound";
import { describeDifficulty, difficultyName } from "../../texts";
import { t } from "../locales";
import { Fact } from "../parts/Facts";

interface Props {
  of: Difficulty[];
  value: DifficultyId;
  disabled?: boolean;
  onChange(id: DifficultyId): void;
}

export function Difficulties({ of, value, disabled, onChange }: Props) {
  const chosen = of.find(({ id }) => id === value);
  return (
    <div class="menus-difficulties" role="radiogroup" aria-label={t("campaign.difficulty")}>
      {of.map(({ id, waves, lives }) => (
        <label key={id} class="menus-difficulty menus-pressable">
          <input
            type="radio"
            name="difficulty"
            checked={id === chosen?.id}
            disabled={disabled}
            onChange={() => {
              play("select");
              onChange(id);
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
