import type { Result } from "../../../platform/net/api";
import { setPolled, useApi } from "../../../platform/net/query";
import { fetchProfile } from "../net/api";
import type { Catalogue, Profile } from "../protocol";

const KEY = ["defence profile", "own"] as const;

/** What every menu is given. */
export interface MenuProps {
  catalogue: Catalogue;
  profile: Profile;
}

/** Asked for anew by each component that starts to use it. */
export const useProfile = () => useApi(KEY, fetchProfile);

export const showProfile = (value: Profile) => setPolled<Result<Profile>>(KEY, { value });

export const campaignOf = (catalogue: Catalogue) => catalogue.maps.filter(({ arena }) => !arena);
