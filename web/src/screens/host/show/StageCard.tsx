import { words } from "../../../platform/i18n/language";
import { StoryRemote } from "../../story/StoryRemote";
import { hostPartIn } from "../hostPart";
import { useDesk } from "../useDesk";
import { ScoreboardButton } from "./ScoreboardButton";

const title = words("Sunum ekranı", "On the stage");
const needsScreen = words(
  "Hikâye ve özet telefonlarda okunur ama oynamaz; oynatmak için bir sunum ekranı aç.",
  "Phones can read a story or a recap. To play it, open a stage.",
);

/** What the moderator can lay over the TV. */
export function StageCard() {
  const { link, view } = useDesk();
  const { StageTools } = hostPartIn(view);
  return (
    <section class="desk-card" aria-label={title()}>
      <h2>{title()}</h2>
      <StoryRemote link={link} />
      {view.customs?.board_on_phones && view.show?.game && <p class="desk-hint">{needsScreen()}</p>}
      {StageTools && <StageTools />}
      <ScoreboardButton />
    </section>
  );
}
