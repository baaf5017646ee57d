import { useEffect, useRef, useState } from "preact/hooks";
import { fetchProfile } from "../../net/api";
import type { Achievement, Catalogue, Profile } from "../../protocol";
import { play } from "../../sound";

export interface Gains {
  achievements: Achievement[];
  maps: string[];
  points: number;
}

function compare(catalogue: Catalogue, before: Profile, after: Profile): Gains {
  const has = (profile: Profile, { id, at_least }: Achievement) =>
    (profile.achievements[id] ?? 0) >= at_least;
  return {
    achievements: catalogue.achievements.filter((one) => has(after, one) && !has(before, one)),
    maps: after.open_maps.filter((id) => !before.open_maps.includes(id)),
    points: after.points - before.points,
  };
}

/** What the player has earned between the start of play on this page and the run's end. */
export function useGains(catalogue: Catalogue, playing: boolean): Gains | null {
  const before = useRef<Profile | undefined>(undefined);
  const [gains, setGains] = useState<Gains | null>(null);
  useEffect(() => {
    let current = true;
    setGains(null);
    fetchProfile().then(({ value: profile }) => {
      if (!current || !profile) return;
      if (playing) before.current = profile;
      else if (before.current) {
        const found = compare(catalogue, before.current, profile);
        if (found.achievements.length) play("achievement");
        setGains(found);
      }
    });
    return () => {
      current = false;
    };
  }, [catalogue, playing]);
  return gains;
}
