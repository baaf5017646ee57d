import { ChevronDown } from "lucide-preact";
import { useState } from "preact/hooks";
import type { VillagesRecap, VillageTale } from "../../../../protocol";
import type { BookProps } from "../../../../screens/story/storyBook";
import { Book } from "../../story/Book";
import { t } from "./locales";
import { inOrder, playedIn, summaryOf } from "./tales";
import "./TalesBook.css";

/** Each village's story under its name. The reader's own lies open. */
export function TalesBook({ story, heading, view }: BookProps<VillagesRecap>) {
  const reader = view?.me?.id;
  return (
    <div class="tales">
      {inOrder(story, reader).map((village) => (
        <Fold
          key={village.table.id}
          village={village}
          heading={heading}
          opened={story.villages.length === 1 || playedIn(village, reader)}
          saved={!view}
        />
      ))}
    </div>
  );
}

interface Props extends Pick<BookProps<never>, "heading"> {
  village: VillageTale;
  opened: boolean;
  /** Nothing can be drawn later. A phone draws only what is opened, since forty books would stall it. */
  saved: boolean;
}

function Fold({ village, heading, opened, saved }: Props) {
  const [open, setOpen] = useState(opened);
  const { table, story, best } = village;
  return (
    <details
      class="tale"
      data-winner={story.winner}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <span>
          <bdi>{table.name}</bdi> <small>{summaryOf(village)}</small>{" "}
          {best && <small>{t("best", { name: best.name })}</small>}
        </span>
        <ChevronDown aria-hidden="true" />
      </summary>
      {(open || saved) && <Book story={story} heading={heading} />}
    </details>
  );
}
