import { Lazy } from "../../../../platform/ui/Lazy";
import { EveningSheet } from "../../../../screens/player/standings/EveningSheet";
import type { WerewolfLink } from "../../view";
import { PRIMER_MS } from "../../view";
import type { Seat } from "../seat";

const loadLessons = () => import("./Lessons");

/** What the moderator lays over the TV opens here as a sheet, which each guest may close. */
export function Shown({ link, view, phase }: Seat & { link: WerewolfLink }) {
  const { show } = view;
  // At night the sheet would keep those who have a task from it, and their hurry would show.
  if (!show || phase.name === "night") return null;
  if (show.scoreboard) return <EveningSheet view={view} />;
  const began = show.primer;
  if (began === null || link.now() > began + PRIMER_MS) return null;
  return (
    <Lazy key={began} load={loadLessons}>
      {({ Lessons }) => <Lessons link={link} began={began} />}
    </Lazy>
  );
}
