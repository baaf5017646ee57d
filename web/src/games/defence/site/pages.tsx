/** The site's pages, which are fetched when the first is opened. */

import type { SiteInfo } from "../../../protocol";
import { Home } from "../menus/home/Home";
import type { Place } from "../menus/places";
import type { MenuProps } from "../menus/profile";
import { Account } from "./account/Account";
import { Forum } from "./forum/Forum";
import { Topic } from "./forum/Topic";
import { Membership } from "./membership/Membership";
import { Boards } from "./scores/Boards";
import "./pages.css";

export { EntrySheet } from "./account/Entry";

export function Pages({ place, site, ...menu }: MenuProps & { place: Place; site: SiteInfo }) {
  if (place.name === "account") return <Account site={site} />;
  if (place.name === "scores") return <Boards site={site} of={place.of} />;
  if (!site.public) return <Home {...menu} />;
  if (place.name === "membership") return <Membership {...menu} site={site} />;
  if (place.name === "topic" && place.of)
    return <Topic key={place.of} site={site} id={place.of} page={place.page} />;
  return <Forum site={site} />;
}
