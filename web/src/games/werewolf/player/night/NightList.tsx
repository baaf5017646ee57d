import { useRef, useState } from "preact/hooks";
import { isPaused } from "../../../../platform/net/reading";
import { newestFirst } from "../../view";
import { NameList } from "../choosing/NameList";
import { t } from "../locales";
import { type Seat, villageOf } from "../seat";
import { useDelay } from "../useDelay";
import { commandFor, isNightOfPairs } from "./taps";

const TAP_SHOWN_MS = 1500;

/** The night of every living seat. Nothing that it draws may depend on the role, or outlast a tap. */
export function NightList({ view, phase, choice, task }: Seat) {
  const { tapped, show, listRef, searchKey } = useBriefTap();
  const taps = useRef<string[]>([]).current;
  const opening = useRef(view.clock?.length).current;
  // Everyone is told of what may have voided a pick or tied the pack, so that looking gives nobody away.
  const changed = newestFirst(view.news).some(
    (news) => news.phase === phase.id && (news.kind === "removal" || news.kind === "reveal"),
  );
  const hint =
    view.clock?.length !== opening
      ? t("nightList.longer")
      : changed
        ? t("nightList.changed")
        : isNightOfPairs(view, phase.round)
          ? t("nightList.pairs")
          : t("nightList.hint");
  const receipt = choice.pending ? t("nightList.pending") : tapped ? t("nightList.sent") : "";

  function choose(target: string) {
    show(target);
    choice.choose(commandFor(view, target, taps));
    taps.push(target);
  }

  return (
    <NameList
      title={phase.truce ? t("nightList.truce") : t("nightList.title")}
      hint={task.read ? hint : t("nightList.unread")}
      options={villageOf(view)}
      marked={tapped}
      pending={choice.pending}
      disabled={isPaused(view) || !task.read}
      noteOf={(id) => (view.dead?.[id] ? t("nightList.dead") : "")}
      receipt={
        <p class="phone-receipt" role="status">
          {task.read ? receipt : t("nightList.locked")}
        </p>
      }
      searchKey={searchKey}
      listRef={listRef}
      onChoose={choose}
    />
  );
}

/** Shows a tap for a moment, then wipes what would point to it: the mark, a search and the focus. */
function useBriefTap() {
  const listRef = useRef<HTMLDivElement>(null);
  const [tap, setTap] = useState<{ target: string } | null>(null);
  const [searchKey, setSearchKey] = useState(0);
  useDelay(tap, TAP_SHOWN_MS, () => {
    const list = listRef.current;
    setTap(null);
    if (list?.contains(document.activeElement)) list.focus({ preventScroll: true });
    if (list?.querySelector("input")?.value) setSearchKey((key) => key + 1);
  });
  return { tapped: tap?.target, show: (target: string) => setTap({ target }), listRef, searchKey };
}
