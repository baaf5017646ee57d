import { Eye } from "lucide-preact";
import type { Final } from "../../../../protocol";
import { FittedHeadline } from "../../../../screens/tv/scenes/Headline";
import { t } from "../../player/locales";
import "./Oracles.css";
import "./sky.css";

/** Those who saw through the vampires, best first. */
export function Oracles({ final: { oracles, winner } }: { final: Final }) {
  const [best] = oracles;
  return (
    <div class="stage-sky stage-oracles">
      <FittedHeadline
        say={() => ({
          motif: "eye",
          title: t("oracle.title"),
          aside: t("oracle.aside", { scored: winner !== null }),
        })}
      />
      <ol aria-label={t("oracle.title")}>
        {oracles.map(({ id, name, hits, guesses }, place) => (
          <li
            key={id}
            data-best={hits === best?.hits && guesses === best.guesses}
            style={{ "--turn": place }}
          >
            <Eye size="1em" aria-hidden="true" />
            <b class="stage-one-line">{name}</b> <span>{t("oracle.score", { guesses, hits })}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
