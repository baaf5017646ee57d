/** Each menu has an address in the fragment, such as `#/team/old_dungeon`. Any other fragment shows the home. */

import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../../platform/ui/history";

const NAMES = [
  "home",
  "campaign",
  "team",
  "battle",
  "arena",
  "muster",
  "match",
  "knowledge",
  "achievements",
  "codex",
  "account",
  "membership",
  "forum",
  "topic",
  "scores",
  "replay",
] as const;

export interface Place {
  name: (typeof NAMES)[number];
  /** A map, a run, a lobby or a chapter. */
  of: string;
  /** Of a list that has pages, from 1. */
  page: number;
}

function read(): Place {
  const [, name, of = "", page = 1] =
    /^#\/(\w+)(?:\/([\w-]+))?(?:\/([1-9]\d{0,5}))?$/.exec(location.hash) ?? [];
  return { name: NAMES.find((one) => one === name) ?? "home", of, page: Number(page) };
}

export const addressOf = (name: Place["name"], of?: string) => (of ? `#/${name}/${of}` : `#/${name}`);

export const goTo = (name: Place["name"], of?: string) => navigate(addressOf(name, of));

/** For a place that Back should not return to. */
export const replaceWith = (name: Place["name"], of?: string) => navigate(addressOf(name, of), "replace");

export function usePlace(): Place {
  const [place, setPlace] = useState(read);
  useEffect(() => {
    const follow = () => setPlace(read());
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return place;
}
