import { StoryRemote } from "../../story/StoryRemote";
import { CeremonyButton } from "../ceremony/CeremonyButton";
import { hostPartIn } from "../hostPart";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import { ScoreboardButton } from "./ScoreboardButton";

/** What the moderator can lay over the TV. */
export function StageCard() {
  const { link, view } = useDesk();
  const { StageTools } = hostPartIn(view);
  return (
    <section class="desk-card" aria-label={t("stageCard.title")}>
      <h2>{t("stageCard.title")}</h2>
      <StoryRemote link={link} />
      {view.customs?.board_on_phones && view.show?.game && (
        <p class="desk-hint">{t("stageCard.needsScreen")}</p>
      )}
      {StageTools && <StageTools />}
      <ScoreboardButton />
      <CeremonyButton />
    </section>
  );
}
