import { Eye } from "lucide-preact";
import type { Oracle } from "../../../../protocol";
import { RankRow } from "../../../../screens/player/standings/RankRow";
import { oracleTexts } from "./honours";

/** The best guessers. */
export function Oracles({ oracles, member }: { oracles: Oracle[]; member: string }) {
  if (oracles.length === 0) return null;
  const say = oracleTexts();
  return (
    <section class="phone-stack" aria-label={say.title}>
      <h2 class="phone-label">{say.title}</h2>
      <ol class="phone-ranks">
        {oracles.map(({ id, name, hits, guesses }) => (
          <RankRow
            key={id}
            rank={<Eye size={18} aria-hidden="true" />}
            name={name}
            own={id === member}
            detail={say.score(hits, guesses)}
          />
        ))}
      </ol>
      <small class="muted">{say.aside}</small>
    </section>
  );
}
