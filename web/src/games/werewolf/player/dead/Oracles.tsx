import { Eye } from "lucide-preact";
import type { Final } from "../../../../protocol";
import { RankRow } from "../../../../screens/player/standings/RankRow";
import { t } from "../locales";

/** The best guessers. */
export function Oracles({ final: { oracles, winner }, member }: { final: Final; member: string }) {
  if (oracles.length === 0) return null;
  return (
    <section class="phone-stack" aria-label={t("oracle.title")}>
      <h2 class="phone-label">{t("oracle.title")}</h2>
      <ol class="phone-ranks">
        {oracles.map(({ id, name, hits, guesses }) => (
          <RankRow
            key={id}
            rank={<Eye size={18} aria-hidden="true" />}
            name={name}
            own={id === member}
            detail={t("oracle.score", { guesses, hits })}
          />
        ))}
      </ol>
      <small class="muted">{t("oracle.aside", { scored: winner !== null })}</small>
    </section>
  );
}
