import { Shuffle } from "lucide-preact";
import { MOST_GROUPS } from "../../../../platform/constants";
import { Action } from "../../../../screens/host/controls/Action";
import { t as hostText } from "../../../../screens/host/locales";
import { LARGEST_TABLE, SMALLEST_TABLE } from "../../constants";
import { t } from "./locales";
import { useCompere } from "./useCompere";

/** The number of tables nearest to `wanted` at which none is too small or too large. */
export function tablesFor(people: number, wanted: number): number {
  const [fewest, most] = [Math.ceil(people / LARGEST_TABLE), Math.floor(people / SMALLEST_TABLE)];
  return Math.max(1, Math.min(Math.max(wanted, fewest), most, MOST_GROUPS));
}

export const scatterOver = (groups: number) =>
  ({ type: "scatter", groups, label: hostText("scatterSheet.label") }) as const;

export function ReshuffleButton({ size }: { size: number }) {
  const desk = useCompere();
  const { headcount = 0 } = desk.view;
  const count = tablesFor(headcount, Math.ceil(headcount / size));
  const ask = () =>
    desk.confirm({
      title: t("reshuffle.title", { count }),
      body: t("reshuffle.body"),
      verb: t("reshuffle.verb"),
      command: scatterOver(count),
    });
  return (
    <Action
      icon={Shuffle}
      label={t("next.reshuffle.name")}
      disabled={headcount < SMALLEST_TABLE}
      onClick={ask}
    />
  );
}
