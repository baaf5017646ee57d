import { Eye } from "lucide-preact";
import type { Oracle } from "../../../../protocol";
import { RankRow } from "../../../../screens/player/standings/RankRow";
import { t } from "../locales";

/** The best guessers. */
export function Oracles({ oracles, member }: { oracles: Oracle[]; member: string }) {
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
      <small class="muted">{t("oracle.aside")}</small>
    </section>
  );
}
