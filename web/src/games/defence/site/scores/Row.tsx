import { Play } from "lucide-preact";
import type { BoardRow } from "../../../../protocol";
import { medalIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import { addressOf } from "../../menus/places";
import type { DifficultyId } from "../../protocol";
import { difficultyName, mapName } from "../../texts";
import { Avatar } from "../parts/Avatar";
import { Badge } from "../parts/Badge";
import { TOKEN } from "./icons";
import { t } from "./locales";

const MEDALS = ["gold", "silver", "bronze"] as const;

export const nameOf = ({ person, guest }: BoardRow) => person?.name ?? guest ?? t("boards.guest");

/** Without an avatar, the hero of the run. */
export const faceOf = ({ person, score }: BoardRow) => person?.avatar ?? score.hero;

export const storyOf = ({ score }: BoardRow) =>
  t("boards.story", {
    map: mapName(score.map),
    difficulty: difficultyName(score.difficulty as DifficultyId),
    waves: score.waves,
  });

export function Row({ row, own }: { row: BoardRow; own: boolean }) {
  const { rank, person, score } = row;
  const medal = rank ? MEDALS[rank - 1] : undefined;
  return (
    <div class={`scores-row ${own ? "menus-paper" : "menus-board"}`}>
      <b class="scores-rank">
        {medal && <Picture of={medalIcon(medal)} />}
        {rank && t("boards.rank", { rank })}
      </b>
      <Avatar of={faceOf(row)} />
      <p class="scores-name">
        <b>{rank ? nameOf(row) : t("boards.you")}</b>
        <Badge tier={person?.tier} />
        {own && rank && <i>{t("boards.you")}</i>}
      </p>
      <b class="scores-points">{t("boards.points", { points: score.points })}</b>
      <p class="scores-story muted">
        {storyOf(row)}
        {score.revived && (
          <span>
            <Picture of={TOKEN} />
            {t("boards.revived")}
          </span>
        )}
      </p>
      {row.replay && (
        <a
          class="scores-watch menus-board menus-pressable"
          href={addressOf("replay", row.run)}
          aria-label={t("boards.watch", { name: nameOf(row) })}
        >
          <Play aria-hidden="true" />
        </a>
      )}
    </div>
  );
}
