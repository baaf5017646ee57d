/** The site's requests that both a game's pages and the admin's make. */

import { addRefusalTexts } from "../../platform/i18n/refusals";
import { call } from "../../platform/net/api";
import { useApi } from "../../platform/net/query";
import type { MemberChange, SiteInfo, UserRow } from "../../protocol";
import { t } from "./locales";

const refusals = () => t.group("refusals");
export type SiteRefusal = keyof ReturnType<typeof refusals>;
addRefusalTexts(refusals);

const fetchSite = () => call<SiteInfo>("GET", "site");

/** Asked for anew by each component that starts to use it, and by `refresh("site")`. */
export const useSite = () => useApi(["site", "own"], fetchSite);

export const changeMember = (id: string, change: Partial<MemberChange>) =>
  call<UserRow>("PATCH", `site/admin/users/${id}`, change);
export const removePost = (id: string) => call<null>("DELETE", `site/forum/posts/${id}`);
