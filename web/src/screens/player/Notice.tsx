import { signal } from "@preact/signals";
import { type LucideIcon, X } from "lucide-preact";
import type { RenderableProps, VNode } from "preact";
import { t } from "./locales";
import "./Notice.css";

/** While the game shows a notice, the room's lesser ones wait. */
export const gameNoticeUp = signal(false);

/** Tells a guest that they are known by their account. It comes with the game, after the first load. */
export const accountNotice = signal<VNode | null>(null);

interface Props {
  icon: LucideIcon;
  action?: { label: string; act(): void };
  onDismiss?(): void;
}

export function Notice({ icon: Icon, action, onDismiss, children }: RenderableProps<Props>) {
  return (
    <p class="phone-notice">
      <Icon size={20} aria-hidden="true" />
      <span>{children}</span>
      {action && (
        <button type="button" class="button primary" onClick={action.act}>
          {action.label}
        </button>
      )}
      {onDismiss && (
        <button type="button" aria-label={t("notice.dismiss")} onClick={onDismiss}>
          <X size={20} aria-hidden="true" />
        </button>
      )}
    </p>
  );
}
