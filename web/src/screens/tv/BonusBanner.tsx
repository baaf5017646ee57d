import { useComputed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Link } from "../../platform/net/link";
import { speaker } from "../../platform/sound/speaker";
import { signed } from "../standings/scores";
import "./BonusBanner.css";

const SHOWN_MS = 7000;

/** Tells the hall of bonus points as they are given, over whatever holds the screen. */
export function BonusBanner({ link }: { link: Link }) {
  const bonus = useComputed(() => link.view.value?.evening?.last_bonus).value;
  const [over, setOver] = useState<string>();
  const left = bonus && bonus.id !== over ? bonus.at + SHOWN_MS - link.now() : 0;
  useEffect(() => {
    if (!bonus || left <= 0) return;
    speaker.peek()?.play([[0, bonus.points > 0 ? "kindle" : "gavel"]]);
    const timer = setTimeout(() => setOver(bonus.id), left);
    return () => clearTimeout(timer);
  }, [bonus?.id]);

  if (!bonus || left <= 0) return null;
  return (
    <p key={bonus.id} class="stage-bonus" role="status" data-taken={bonus.points < 0}>
      <b>{signed(bonus.points)}</b>{" "}
      <span>
        <bdi>{bonus.to.name}</bdi> <bdi>{bonus.reason}</bdi>
      </span>
    </p>
  );
}
