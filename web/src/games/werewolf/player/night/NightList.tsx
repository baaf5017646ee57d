import { useRef, useState } from "preact/hooks";
import { words } from "../../../../platform/i18n/language";
import { isPaused } from "../../../../platform/net/reading";
import { newestFirst } from "../../view";
import { NameList } from "../choosing/NameList";
import { openTargets, type Seat, villageOf } from "../seat";
import { useDelay } from "../useDelay";

const TAP_SHOWN_MS = 1500;

const texts = words(
  {
    title: "Köy uyuyor",
    truce: "Ateşkes gecesi",
    unread: "Önce alttaki görev düğmesine basılı tut. Görevini okuyunca liste açılır.",
    hint: "Bir isme dokun. Seçimin yalnızca görev düğmesine basılı tutarken görünür.",
    longer: "Süre uzadı. Görevine yeniden bak; seçimini değiştirebilirsin.",
    changed: "Listede değişiklik oldu. Görevine basılı tutup seçimini kontrol et.",
    locked: "Önce görevini oku",
    pending: "Gönderiliyor…",
    sent: "Gönderildi. Basılı tutup kontrol et.",
    dead: "Öldü",
  },
  {
    title: "The village sleeps",
    truce: "A night of truce",
    unread: "First hold the task button below. The list opens once you have read it.",
    hint: "Tap a name. Your choice shows only while you hold the task button.",
    longer: "Time was added. Look at your task again; you can still change your choice.",
    changed: "The list has changed. Hold the task button to check your choice.",
    locked: "Read your task first",
    pending: "Sending…",
    sent: "Sent. Hold to check it.",
    dead: "Dead",
  },
);

/** The night of every living seat. Nothing that it draws may depend on the role, or outlast a tap. */
export function NightList({ view, phase, choice, task }: Seat) {
  const t = texts();
  const { tapped, show, listRef, searchKey } = useBriefTap();
  const opening = useRef(view.clock?.length).current;
  // Everyone is told of what may have voided a pick or tied the pack, so that looking gives nobody away.
  const changed = newestFirst(view.news).some(
    (news) => news.phase === phase.id && (news.kind === "removal" || news.kind === "reveal"),
  );
  const hint = view.clock?.length !== opening ? t.longer : changed ? t.changed : t.hint;
  const receipt = choice.pending ? t.pending : tapped ? t.sent : "";

  function choose(target: string) {
    show(target);
    choice.choose({ type: openTargets(view).length > 0 ? "pick" : "name_suspect", target });
  }

  return (
    <NameList
      title={phase.truce ? t.truce : t.title}
      hint={task.read ? hint : t.unread}
      options={villageOf(view)}
      marked={tapped}
      pending={choice.pending}
      disabled={isPaused(view) || !task.read}
      noteOf={(id) => (view.dead?.[id] ? t.dead : "")}
      receipt={
        <p class="phone-receipt" role="status">
          {task.read ? receipt : t.locked}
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
