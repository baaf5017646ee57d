import type { Settings } from "../../settings";
import { t } from "../locales";

type Keys = Settings["keys"];
export type KeyAction = keyof Keys;

/** These always walk, go back, move the focus or confirm, or belong to the browser. */
const RESERVED = /^(Arrow|Escape|Tab|Enter|NumpadEnter|Shift|Control|Alt|Meta|OS|CapsLock|F\d|$)/;

export const canBind = (code: string) => !RESERVED.test(code);

/** An action that had the key gets this one's old key. */
export function rebound(keys: Keys, action: KeyAction, code: string): Keys {
  const rival = (Object.keys(keys) as KeyAction[]).find((other) => keys[other] === code);
  return { ...keys, ...(rival && { [rival]: keys[action] }), [action]: code };
}

export const keyName = (code: string) =>
  code === "Space" ? t("settings.space") : code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
