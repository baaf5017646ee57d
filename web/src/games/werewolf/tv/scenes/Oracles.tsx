import { Eye } from "lucide-preact";
import type { Oracle } from "../../../../protocol";
import { FittedHeadline } from "../../../../screens/tv/scenes/Headline";
import { oracleTexts } from "../../player/dead/honours";
import "./Oracles.css";

/** Those who saw through the vampires, best first. */
export function Oracles({ oracles }: { oracles: Oracle[] }) {
  const { title, aside, score } = oracleTexts();
  const [best] = oracles;
  return (
    <div class="stage-sky stage-oracles">
      <FittedHeadline motif="eye" title={title} aside={aside} />
      <ol aria-label={title}>
        {oracles.map(({ id, name, hits, guesses }, place) => (
          <li
            key={id}
            data-best={hits === best?.hits && guesses === best.guesses}
            style={{ "--turn": place }}
          >
            <Eye size="1em" aria-hidden="true" />
            <b class="stage-one-line">{name}</b> <span>{score(hits, guesses)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
