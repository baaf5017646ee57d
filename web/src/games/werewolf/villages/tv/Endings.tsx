import { useComputed } from "@preact/signals";
import { Crown } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { textWidth } from "../../../../platform/ui/textWidth";
import type { Team, VillageRow } from "../../../../protocol";
import { FittedHeadline } from "../../../../screens/tv/scenes/Headline";
import { endingText } from "../../terms";
import { WinnersFestival } from "../../tv/scenes/WinnersFestival";
import { Hamlet } from "../parts/Hamlet";
import { titleOf } from "../parts/words";
import { leadingSide, type VillagesLink, villagesOf } from "../view";
import { t } from "./locales";
import "./Endings.css";

const SHOWN_MS = 6000;
const MOST_AT_ONCE = 3;

/**
 * The villages whose victory holds the screen now: a few at a time, until Escape or the right arrow.
 * What ended before this TV was opened is not played, and nothing over the story.
 */
export function useEndings(link: VillagesLink): VillageRow[] {
  useComputed(() => link.view.value?.villages).value;
  const covered = useComputed(() => {
    const { phase, show } = link.view.value ?? {};
    return Boolean(!phase || phase.on_stage || show?.story);
  }).value;
  const won = villagesOf(link.view.peek() ?? {}).filter(({ winner }) => winner);
  const played = useRef<string[] | null>(null);
  const [, redraw] = useState(0);
  if (covered || won.length === 0 || !played.current) played.current = won.map(({ id }) => id);

  const shown = won.filter(({ id }) => !played.current?.includes(id)).slice(0, MOST_AT_ONCE);
  const ids = shown.map(({ id }) => id);
  useLayoutEffect(() => {
    if (ids.length === 0) return;
    const end = () => redraw(played.current?.push(...ids) ?? 0);
    const skip = ({ key }: KeyboardEvent) => ["Escape", "ArrowRight"].includes(key) && end();
    const timer = setTimeout(end, SHOWN_MS);
    addEventListener("keydown", skip);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", skip);
    };
  }, [ids.join()]);
  return shown;
}

export function Endings({ link, villages }: { link: VillagesLink; villages: VillageRow[] }) {
  const view = link.view.value ?? {};
  const side = leadingSide(villages);
  return (
    <div class="stage-layer valley-endings" aria-live="polite">
      {side && <WinnersFestival of={side} />}
      <FittedHeadline say={() => ({ title: t("ended", { count: villages.length }) })} />
      <ul style={{ "--count": villages.length }}>
        {villages.map((village, place) => (
          <li key={village.id} data-winner={village.winner} style={{ "--turn": place }}>
            <div>
              <Hamlet houses={view.village_houses?.[village.id] ?? []} winner={village.winner} abreast={5} />
            </div>
            <h2 class="stage-one-line" style={{ "--ems": textWidth(titleOf(village, view)) }}>
              <bdi>{titleOf(village, view)}</bdi>
            </h2>
            <strong>{endingText(village.winner as Team)}</strong>
            <p>
              <Crown size="1em" role="img" aria-label={t("best")} />
              <bdi class="stage-one-line">{village.best?.name}</bdi>
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
