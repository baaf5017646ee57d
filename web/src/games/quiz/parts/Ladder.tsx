import { ArrowUp } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { HouseArt } from "../../../platform/art/HouseArt";
import { reducedMotion } from "../../../platform/ui/motion";
import type { Leader } from "../../../protocol";
import { FittedName } from "../../../screens/tv/FittedName";
import { t } from "../locales";
import { CountUp } from "./CountUp";
import { COUNT_AT_MS, MOVE_AT_MS } from "./timing";
import { figure } from "./wording";
import "./Ladder.css";

/** A wall of gold would single nobody out. */
const MOST_GILDED = 3;

interface Props {
  leaders: Leader[];
  label: string;
  /** The viewer's own seat. */
  own?: string;
}

/** A leaderboard that opens as it stood before the question, counts the points up, and then changes places. */
export function Ladder({ leaders, label, own }: Props) {
  const before = useMemo(() => [...leaders].sort((a, b) => a.was - b.was), [leaders]);
  const most = Math.max(1, ...leaders.map(({ points }) => points));
  // Before the first points everyone was first, and nobody has risen or fallen.
  const opening = leaders.every(({ was }) => was === 1);
  const after = (ms: number) => `${reducedMotion.value ? 0 : ms}ms`;
  return (
    <ol
      class="quiz-ladder"
      aria-label={label}
      style={{ "--count-at": after(COUNT_AT_MS), "--move-at": after(MOVE_AT_MS) }}
    >
      {leaders.map((leader, row) => {
        const { id, name, rank, was, points, gained, out } = leader;
        const rowBefore = Math.min(leaders.length, Math.max(was - 1, before.indexOf(leader)));
        return (
          <li
            key={id}
            data-first={rank === 1 && points > 0 && leaders[MOST_GILDED]?.rank !== 1}
            data-new={rowBefore === leaders.length}
            data-out={out}
            data-own={id === own}
            style={{ "--from": rowBefore - row, "--had": (points - gained) / most, "--has": points / most }}
          >
            <span class="quiz-ladder-rank">
              <span aria-hidden="true" data-was={opening ? "" : was} />
              <b>{rank}</b>
            </span>{" "}
            <HouseArt seed={id} lit={!out} />
            <FittedName name={name} /> {out && <small>{t("terms.out")}</small>}
            {was > rank && (
              <span class="quiz-ladder-rise" role="img" aria-label={t("ladder.rose", { places: was - rank })}>
                <ArrowUp size="1em" strokeWidth={3.5} aria-hidden="true" />
                {was - rank}
              </span>
            )}{" "}
            <span class="quiz-ladder-gain">{gained > 0 && `+${figure(gained)}`}</span>{" "}
            <strong>
              <CountUp from={points - gained} to={points} delay={COUNT_AT_MS} />
              <span class="visually-hidden"> {t("terms.points")}</span>
            </strong>
          </li>
        );
      })}
    </ol>
  );
}
