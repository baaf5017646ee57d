import { UserRound } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { isHero } from "../../art/heroes";
import { Picture } from "../../art/Picture";
import { posed } from "../../art/pose";
import { figureOf } from "../../menus/team/Portrait";
import type { Member } from "../../menus/team/teams";
import "./Avatar.css";

/** Head and shoulders. */
const BUST: [number, number, number, number] = [-21, -49, 42, 42];

export const memberOf = (id: string): Member => ({ kind: isHero(id) ? "hero" : "class", id });

/** A class or a hero in a round frame, by its id, or a plain figure. It is `--avatar` wide. Its neighbouring text names it. */
export function Avatar({ of }: { of?: string | null }) {
  const bust = useMemo(() => {
    if (!of) return <UserRound aria-hidden="true" />;
    const figure = figureOf(memberOf(of));
    return <Picture of={posed(figure, "idle", 0)} box={BUST} />;
  }, [of]);
  return <span class="site-avatar">{bust}</span>;
}
