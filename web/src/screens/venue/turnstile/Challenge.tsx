import { useEffect, useRef, useState } from "preact/hooks";
import { language } from "../../../platform/i18n/language";
import type { Widget } from "../../../protocol";
import { t } from "../locales";
import type { Proof } from "./useProof";
import "./Challenge.css";

const SCRIPT_PATIENCE_MS = 8000;
const WIDE_WIDGET_PX = 300;
/** No token, but the server still asks Cloudflare, and lets the guest in if it cannot reach it either. */
const NO_WIDGET = "unavailable";

interface Turnstile {
  render(box: HTMLElement, options: object): string;
  reset(widget: string): void;
  remove(widget: string): void;
}

let loading: Promise<Turnstile | undefined> | undefined;

function load(src: string): Promise<Turnstile | undefined> {
  loading ??= new Promise((done) => {
    const over = () => done((window as { turnstile?: Turnstile }).turnstile);
    document.head.append(
      Object.assign(document.createElement("script"), { src, onload: over, onerror: over }),
    );
  });
  return loading;
}

export function Challenge({ widget, proof }: { widget: Widget; proof: Proof }) {
  const box = useRef<HTMLDivElement>(null);
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    const settle = (token: string) => {
      setFailed(token === NO_WIDGET);
      proof.set(token);
    };
    const fail = () => {
      settle(NO_WIDGET);
      return true; // Tells the widget that its error has been dealt with.
    };
    proof.set(undefined);
    const slow = setTimeout(fail, SCRIPT_PATIENCE_MS);
    let remove = () => {};
    load(widget.script).then((turnstile) => {
      clearTimeout(slow);
      if (!box.current) return;
      if (!turnstile) return fail();
      const id = turnstile.render(box.current, {
        sitekey: widget.site_key,
        theme: "dark",
        language: language.peek(),
        size: box.current.clientWidth < WIDE_WIDGET_PX ? "compact" : "flexible",
        callback: settle,
        "expired-callback": () => proof.set(undefined),
        "error-callback": fail,
        "unsupported-callback": fail,
      });
      proof.renew = () => {
        setFailed(false);
        proof.set(undefined);
        turnstile.reset(id);
      };
      remove = () => {
        proof.renew = () => {};
        turnstile.remove(id);
      };
    });
    return () => {
      clearTimeout(slow);
      remove();
    };
  }, [widget, proof]);

  return (
    <div class="challenge">
      <div ref={box} />
      <div role="status">
        {failed && <p class="door-word">{t("challenge.failed")}</p>}
        {proof.awaited.value && <p class="muted">{t("challenge.awaited")}</p>}
      </div>
    </div>
  );
}
