import type { Final, House, Named, Team } from "../../../../protocol";
import type { HeadlineText } from "../../../../screens/tv/scenes/Headline";
import { roleSummary } from "../../roles";
import { endingText, roleName } from "../../terms";
import { t } from "../locales";

const MOST_NAMED = 4;

/** Those whom one scene of the final crowns. */
export interface Honour {
  festival: Team | "alone" | null;
  seats: House[];
  say(): HeadlineText;
}

function namesOf(seats: Named[]): string {
  const named = seats.slice(0, MOST_NAMED).map(({ name }) => name);
  return named.join(", ") + (seats.length > named.length ? ` +${seats.length - named.length}` : "");
}

/** The winners first, then each role that has won by a rule of its own. */
export function honoursOf(
  { winner, jesters, loners = [], victors, scorers }: Final,
  houses: House[],
): Honour[] {
  const ending = winner ?? "early";
  const apart = [...jesters, ...loners].map(({ id }) => id);
  const survivors = namesOf(victors?.filter(({ alive }) => alive) ?? []);
  const honours: Honour[] = [
    {
      festival: winner,
      seats: houses.filter(({ id }) => scorers.includes(id) && !apart.includes(id)),
      say: () => ({ title: endingText(ending), aside: t(`final.${ending}`, { names: survivors }) }),
    },
  ];
  if (jesters.length > 0) {
    honours.push({
      festival: "alone",
      seats: houses.filter((house) => house.jester_won),
      say: () => ({ title: t("final.jester"), aside: t("final.fooled", { names: namesOf(jesters) }) }),
    });
  }
  for (const role of new Set(loners.flatMap((house) => house.role ?? []))) {
    const seats = loners.filter((house) => house.role === role);
    honours.push({
      festival: "alone",
      seats,
      say: () => ({
        title: t("final.loner", { role: roleName(role) }),
        aside: `${namesOf(seats)}: ${roleSummary(role)}`,
      }),
    });
  }
  return honours;
}
