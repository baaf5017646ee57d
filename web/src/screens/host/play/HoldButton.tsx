import type { LucideIcon } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Command } from "../../../protocol";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import "./HoldButton.css";

const HOLD_MS = 800;

export interface HoldButtonProps {
  label: string;
  icon: LucideIcon;
  kind?: "primary" | "stacked";
  /** What ends the phase. */
  command: Command;
  /** What a screen reader's user is asked. */
  body?: string;
}

/**
 * Ends the phase once it has been held, by finger, mouse, Space or Enter; letting go early cancels. A screen
 * reader cannot hold, so its click asks instead. Key it by phase, so that no hold outlives its own.
 */
export function HoldButton({ label, icon: Icon, kind = "primary", command, ...given }: HoldButtonProps) {
  const desk = useDesk();
  const [state, setState] = useState<"idle" | "held" | "sent">("idle");
  const timer = useRef<number | undefined>(undefined);
  const phase = desk.view.phase?.id;
  const { body = t("holdButton.body") } = given;

  useEffect(() => () => clearTimeout(timer.current), []);

  const press = () => {
    if (timer.current !== undefined || state === "sent") return;
    setState("held");
    timer.current = window.setTimeout(async () => {
      timer.current = undefined;
      desk.notice.value = null;
      setState("sent");
      await desk.send(command, phase);
      setState("idle");
    }, HOLD_MS);
  };
  const release = () => {
    if (timer.current === undefined) return;
    clearTimeout(timer.current);
    timer.current = undefined;
    setState("idle");
    desk.notice.value = { text: t("holdButton.longer") };
  };
  const onKey = (act: () => void) => (event: KeyboardEvent) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) act();
  };

  return (
    <button
      type="button"
      class={`button holdable desk-hold ${kind}`}
      style={{ "--hold": `${HOLD_MS}ms` }}
      data-state={state}
      onPointerDown={(event) => event.button === 0 && press()}
      // Or lifting the finger would tap whichever button the next phase has put under it.
      onTouchStart={(event) => event.preventDefault()}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onBlur={release}
      onKeyDown={onKey(press)}
      onKeyUp={onKey(release)}
      onContextMenu={(event) => event.preventDefault()}
      onClick={(event) => event.detail === 0 && desk.confirm({ title: label, body, verb: label, command })}
    >
      <Icon size="1.25em" />
      <span>
        {label} <small>{t("holdButton.hold")}</small>
      </span>
    </button>
  );
}
