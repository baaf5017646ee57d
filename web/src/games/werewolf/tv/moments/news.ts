import { inGroups } from "../../../../platform/net/reading";
import type { House, News, View } from "../../../../protocol";
import type { HeadlineText } from "../../../../screens/tv/scenes/Headline";
import type { StampKind } from "../../art/Stamp";
import { roleName } from "../../terms";
import { t } from "../locales";

const MOST_NAMES_IN_A_LINE = 6;

export const STAMP_OF: Partial<Record<News["kind"], StampKind>> = {
  dawn: "died",
  shot: "shot",
  hanged: "hanged",
  spared: "spared",
  tied: "tied",
  pardoned: "pardoned",
  grief: "died",
  declared: "declared",
};

function unmasking(house?: House): string | undefined {
  if (house?.jester_won) return t("news.jester");
  return house?.role && t("news.role", { role: roleName(house.role) });
}

export function headlineOfNews({ kind, seats, shooter }: News, view: View): HeadlineText {
  const [first] = seats;
  const name = first?.name ?? "";
  switch (kind) {
    case "dawn": {
      if (!first)
        return {
          motif: "sunrise",
          title: t("news.quiet.title"),
          aside: t("news.quiet.aside"),
          ...(view.phase?.truce && { aside: t("news.truce") }),
        };
      if (seats.length === 1)
        return { motif: "grave", title: t("news.died", { name }), aside: unmasking(first) };
      const names = seats.slice(0, MOST_NAMES_IN_A_LINE).map((house) => house.name);
      const aside = names.join(" · ") + (seats.length > names.length ? " …" : "");
      return {
        motif: "grave",
        title: t("news.manyDied", { count: seats.length, groups: inGroups(view) }),
        aside,
      };
    }
    case "shot":
      return first
        ? {
            motif: "crossbow",
            title: t("news.shot", { name }),
            aside: t("news.shooter", { name: shooter?.name ?? "" }),
          }
        : { motif: "crossbow", title: t("news.unfired", { name: shooter?.name ?? "" }) };
    case "reveal":
      return {
        title: t("news.reveal", { name, role: roleName(first?.role ?? "villager") }),
        aside: first?.jester_won && t("news.jester"),
      };
    case "grief":
    case "declared":
    case "pardoned":
      return { title: t(`news.${kind}`, { name }), aside: t(`newsAsides.${kind}`) };
    case "no_trial":
      return { motif: "scales", title: t("news.no_trial") };
    case "cancelled":
    case "tied":
      return { motif: "scales", title: t(kind === "tied" ? "news.tied" : "news.cancelled") };
    default:
      return { title: t(`news.${kind}`, { name }), aside: unmasking(first) };
  }
}
