import { Undo2, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import "./NoticeLine.css";

const NOTICE_MS = 4_000;
const NOTICE_TO_ACT_ON_MS = 12_000;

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
              label={notice.undoLabel ?? t("noticeLine.undo")}
              onClick={async () => (await desk.send(undo)) && dismiss()}
            />
          )}
          <button
            type="button"
            class="desk-notice-close"
            aria-label={t("noticeLine.dismiss")}
            onClick={dismiss}
          >
            <X size={20} />
          </button>
        </div>
      )}
    </div>
  );
}
