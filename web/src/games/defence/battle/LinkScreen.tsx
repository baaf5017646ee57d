import { markIcon } from "../art/icons";
import { Picture } from "../art/Picture";
import { t } from "./locales";

/** In place of a battle that cannot be shown. */
export function LinkScreen(props: { status: "connecting" | "gone" | "full"; onExit?(): void }) {
  const { status, onExit } = props;
  return (
    <main class="hud-link" data-status={status}>
      <Picture of={markIcon("wave")} />
      <div role="status">
        <h1>{t(`link.${status}.title`)}</h1>
        <p class="muted">{t(`link.${status}.text`)}</p>
      </div>
      {onExit && (
        <button type="button" class={status === "connecting" ? "button" : "button primary"} onClick={onExit}>
          {t("menu.exit")}
        </button>
      )}
    </main>
  );
}
