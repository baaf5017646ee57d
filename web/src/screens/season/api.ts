import { addRefusalTexts } from "../../platform/i18n/refusals";
import { call } from "../../platform/net/api";
import { refresh, useApi } from "../../platform/net/query";
import type { SeasonCard } from "../../protocol";
import { t } from "./locales";

const seasonRefusals = () => t.group("refusals");

export type SeasonRefusal = keyof ReturnType<typeof seasonRefusals>;

addRefusalTexts(seasonRefusals);

/** The last answer stays while the next is on its way. `reload` asks for all of them again. */
export const useSeasonApi = <T>(path: string | null) =>
  useApi(
    ["season", path],
    (of) => call<T>("GET", of),
    (last) => last,
  );

export const reload = () => refresh("season");

export const useSeasons = () => useSeasonApi<SeasonCard[]>("seasons");

export const change = (method: string, season: string, path = "", body?: object) =>
  call<null>(method, `seasons/${season}${path}`, body);
