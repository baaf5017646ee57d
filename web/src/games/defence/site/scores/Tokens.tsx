import { Check } from "lucide-preact";
import { Answer } from "../../../../screens/site/Answer";
import { Picture } from "../../art/Picture";
import { QUEST_WAVE, TOKEN_GOLD, TOKEN_LIVES } from "../../constants";
import { useWallet } from "./api";
import { TOKEN } from "./icons";
import { t } from "./locales";
import "./Tokens.css";

type QuestId = "nightmare" | "flawless" | "endless";

/** A signed-in player's Life Tokens, and the quests that earn them. */
export function Tokens() {
  return (
    <section class="site-panel menus-board scores-tokens">
      <Answer to={useWallet()}>
        {({ tokens, quests }) => (
          <>
            <header>
              <Picture of={TOKEN} />
              <div>
                <h2>{t("tokens.balance", { tokens })}</h2>
                <p class="muted">{t("tokens.effect", { lives: TOKEN_LIVES, gold: TOKEN_GOLD })}</p>
              </div>
            </header>
            <h3 class="menus-heading">{t("tokens.quests")}</h3>
            <ul>
              {quests.map(({ id, done }) => (
                <li key={id} class={done ? "menus-paper" : ""}>
                  <span>{t(`quests.${id as QuestId}`, { wave: QUEST_WAVE })}</span>
                  <b>
                    {done ? <Check aria-hidden="true" /> : <Picture of={TOKEN} />}
                    {done ? t("tokens.earned") : "+1"}
                  </b>
                </li>
              ))}
            </ul>
            <p class="muted">{t("tokens.terms")}</p>
          </>
        )}
      </Answer>
    </section>
  );
}
