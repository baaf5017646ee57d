import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useHud } from "../hud";
import { t } from "../locales";
import { Button } from "../parts/Button";
import "./Panel.css";

interface Props {
  title: string;
  picture: ComponentChildren;
  /** Under the title. */
  summary?: ComponentChildren;
  footer?: ComponentChildren;
  /** For the panel that a wide screen shows when nothing is chosen. */
  permanent?: boolean;
  children: ComponentChildren;
}

export function Panel({ title, picture, summary, footer, permanent, children }: Props) {
  const hud = useHud();
  return (
    <section class="hud-panel" aria-label={title}>
      <div class="hud-panel-head">
        <div class="hud-niche">{picture}</div>
        <div>
          <h2>{title}</h2>
          {summary}
        </div>
        {!permanent && (
          <Button class="plain" aria-label={t("panel.close")} onPress={() => hud.show()}>
            <X size="1.3em" />
          </Button>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard too */}
      <div class="hud-panel-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="hud-panel-foot">{footer}</div>}
    </section>
  );
}

export function Lines({ of }: { of: string[] }) {
  return (
    <ul class="hud-lines">
      {of.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
