import type { House } from "../../../../protocol";
import { roleName } from "../../terms";
import { newestFirst } from "../../view";
import { t } from "../locales";
import type { Seat } from "../seat";
import { newsText } from "./news";
import "./scenes.css";
import "./Announcements.css";

const SHOWN = 3;

/** What has lately happened in public, for those who cannot see the TV. */
export function Announcements({ view, phase }: Seat) {
  const lately = newestFirst(view.news).filter(
    ({ round }) => round >= phase.round - Number(phase.name === "night"),
  );
  if (lately.length === 0) return null;
  return (
    <ul class="phone-news" aria-label={t("announcements.label")}>
      {lately.slice(0, SHOWN).map((news) => (
        <li key={news.index}>{newsText(news)}</li>
      ))}
    </ul>
  );
}

/** A seat's name, writ large, with its role if that is public. */
export function Nameplate({ name, role }: Pick<House, "name" | "role">) {
  return (
    <p class="phone-name">
      <bdi>{name}</bdi> {role && <small>{roleName(role)}</small>}
    </p>
  );
}
