import { Undo2, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { Action } from "../controls/Action";
import { useDesk } from "../useDesk";
import "./overlays.css";

const NOTICE_MS = 4_000;
const NOTICE_TO_ACT_ON_MS = 12_000;

const text = words({ undo: "Geri al", dismiss: "Bildirimi kapat" }, { undo: "Undo", dismiss: "Dismiss" });

/** What has just been done or refused. */
export function NoticeLine() {
  const desk = useDesk();
  const notice = desk.notice.value;
  const undo = notice?.undo;
  const dismiss = () => {
    desk.notice.value = null;
  };

  useEffect(() => {
    if (!notice) return;
    const lasts = notice.refused || notice.undo ? NOTICE_TO_ACT_ON_MS : NOTICE_MS;
    const timer = setTimeout(() => {
      desk.notice.value = null;
    }, lasts);
    return () => clearTimeout(timer);
  }, [notice, desk]);

  return (
    <div class="desk-notices" role="alert">
      {notice && (
        <div class={notice.refused ? "desk-notice refused" : "desk-notice"}>
          <p class="desk-grow">{notice.text}</p>
          {undo && (
            <Action
              icon={Undo2}
              label={notice.undoLabel ?? text().undo}
              onClick={async () => (await desk.send(undo)) && dismiss()}
            />
          )}
          <button type="button" class="desk-notice-close" aria-label={text().dismiss} onClick={dismiss}>
            <X size={20} />
          </button>
        </div>
      )}
    </div>
  );
}
