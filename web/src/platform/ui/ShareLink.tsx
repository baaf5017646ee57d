import { Copy, Mail, MessageSquare, Share2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../locales";
import "./ShareLink.css";

/** A link to pass on. Plain http has no clipboard or share API, so neither is relied on. */
export function ShareLink({ label, message, url }: { label: string; message: string; url: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "selected" | null>(null);
  const body = encodeURIComponent(`${message} ${url}`);

  const copy = () => {
    field.current?.focus();
    field.current?.setSelectionRange(0, url.length);
    setOutcome(document.execCommand("copy") ? "copied" : "selected");
  };
  // Closing the share sheet rejects, and needs no answer.
  const share = () => navigator.share({ text: message, url }).catch(() => undefined);

  return (
    <div class="share-link">
      <input ref={field} class="field" readOnly aria-label={label} value={url} />
      <div class="share-link-ways">
        <button type="button" class="button" onClick={copy}>
          <Copy />
          {t("shareLink.copy")}
        </button>
        {"share" in navigator ? (
          <button type="button" class="button" onClick={share}>
            <Share2 />
            {t("shareLink.share")}
          </button>
        ) : (
          <>
            <a class="button" href={`sms:?&body=${body}`}>
              <MessageSquare />
              SMS
            </a>
            <a class="button" href={`mailto:?body=${body}`}>
              <Mail />
              {t("shareLink.mail")}
            </a>
          </>
        )}
      </div>
      <p class="muted" role="status">
        {outcome && t(`shareLink.${outcome}`)}
      </p>
    </div>
  );
}
