import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { withTexts } from "../i18n/loading";
import { t } from "../locales";
import "./Lazy.css";

interface Props<T> {
  /** An `import()`, declared outside any component. */
  load(): Promise<T>;
  children(module: T): ComponentChildren;
}

/** Draws code that is fetched when first needed. Browsers remember a failed import, so the cure is a reload. */
export function Lazy<T extends object>({ load, children }: Props<T>) {
  const [module, setModule] = useState<T | "failed" | null>(null);
  useEffect(() => {
    withTexts(load()).then(setModule, () => setModule("failed"));
  }, [load]);

  if (module === null) {
    return (
      <p class="lazy muted" role="status">
        {t("lazy.loading")}
      </p>
    );
  }
  if (module !== "failed") return <>{children(module)}</>;
  return (
    <div class="lazy">
      <p role="alert">{t("lazy.failed")}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t("lazy.reload")}
      </button>
    </div>
  );
}
