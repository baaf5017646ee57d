import { useLayoutEffect, useState } from "preact/hooks";
import { change, DEFAULT_KEYS, settings } from "../../settings";
import { t } from "../locales";
import { canBind, type KeyAction, keyName, rebound } from "./keys";

function labelOf(action: KeyAction): string {
  const number = action.slice(-1);
  if (action.startsWith("class")) return t("settings.classKey", { number });
  if (action.startsWith("path")) return t("settings.pathKey", { number });
  return t(`keys.${action as Exclude<KeyAction, `class${number}` | `path${number}`>}`);
}

export function KeyBindings() {
  const { keys } = settings.value;
  const [waiting, setWaiting] = useState<KeyAction | null>(null);
  const [note, setNote] = useState("");

  useLayoutEffect(() => {
    if (!waiting) return;
    const take = (event: KeyboardEvent) => {
      if (event.code !== "Tab") event.preventDefault();
      if (event.repeat) return;
      setWaiting(null);
      if (!canBind(event.code)) return setNote(event.code === "Escape" ? "" : t("settings.reserved"));
      const after = rebound(keys, waiting, event.code);
      const rival = (Object.keys(keys) as KeyAction[]).find(
        (one) => one !== waiting && keys[one] !== after[one],
      );
      setNote(rival ? t("settings.swapped", { action: labelOf(rival), key: keyName(after[rival]) }) : "");
      change({ keys: after });
    };
    addEventListener("keydown", take, true);
    return () => removeEventListener("keydown", take, true);
  }, [waiting, keys]);

  return (
    <div class="hud-bindings">
      <p class="muted">{t("settings.keysText")}</p>
      {(Object.keys(DEFAULT_KEYS) as KeyAction[]).map((action) => (
        <button
          key={action}
          type="button"
          aria-pressed={waiting === action}
          onClick={() => setWaiting(waiting === action ? null : action)}
          // Firefox clicks when Space is let go, even if it has just been taken as the new key.
          onKeyUp={(event) => event.code === keys[action] && event.preventDefault()}
        >
          {labelOf(action)} <kbd>{waiting === action ? t("settings.press") : keyName(keys[action])}</kbd>
        </button>
      ))}
      <p role="status">{note}</p>
      <button type="button" class="button" onClick={() => change({ keys: DEFAULT_KEYS })}>
        {t("settings.reset")}
      </button>
    </div>
  );
}
