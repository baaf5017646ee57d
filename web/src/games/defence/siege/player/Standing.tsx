import type { Signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Link } from "../../../../platform/net/link";
import { useCountdown } from "../../../../platform/ui/countdown";
import { asSiege } from "../view";
import { t } from "./locales";
import "./Standing.css";

/** The table's name and rank, in the battle's top bar. It also hands the room's clock to the battle. */
export function Standing({ link, nextWaveIn }: { link: Link; nextWaveIn: Signal<number | null> }) {
  const { team, phase, siege } = asSiege(link.view.value);
  const clock = useCountdown(link);
  const seconds = clock && phase?.round !== siege?.waves ? clock.seconds : null;
  useLayoutEffect(() => {
    nextWaveIn.value = seconds;
  }, [seconds, nextWaveIn]);

  if (!team) return null;
  return (
    <p class="siege-standing">
      <bdi>{team.name}</bdi>{" "}
      {team.score > 0 && (
        <b key={team.rank}>
          {t("ordinal", { rank: team.rank })} <small>/ {team.of}</small>
        </b>
      )}
    </p>
  );
}
