import { useComputed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Link } from "../../platform/net/link";
import { scatter } from "../../platform/ui/motion";
import type { ReactionRow } from "../../protocol";
import { EmoteArt } from "./emotes";
import "./Floats.css";

const AFLOAT_MS = 3200;

/** Reactions rise along the sides of the nearest positioned ancestor, and leave its middle to the game. */
export function Floats({ link }: { link: Link }) {
  const latest = useComputed(() => link.view.value?.reactions).value;
  const [afloat, setAfloat] = useState<Record<string, ReactionRow>>({});
  useEffect(() => {
    // The view holds only the latest few, and a full hall sends more while one rises.
    const prune = (more = {}) =>
      setAfloat((old) => {
        const all = Object.entries<ReactionRow>({ ...old, ...more });
        return Object.fromEntries(all.filter(([, one]) => link.now() - one.at < AFLOAT_MS));
      });
    prune(latest);
    const timer = setTimeout(() => prune(), AFLOAT_MS + 100);
    return () => clearTimeout(timer);
  }, [latest, link]);

  return (
    <div class="talk-floats" aria-hidden="true">
      {Object.entries(afloat).map(([n, { emote, name }]) => (
        <div
          key={n}
          class="talk-float"
          style={{
            [Number(n) % 2 ? "right" : "left"]: `${1 + 16 * scatter(Number(n), 1)}%`,
            "--sway": `${24 * scatter(Number(n), 3) - 12}deg`,
            "--height": scatter(Number(n), 2),
          }}
        >
          <EmoteArt emote={emote} />
          <bdi>{name}</bdi>
        </div>
      ))}
    </div>
  );
}
