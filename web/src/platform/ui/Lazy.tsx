import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../i18n/language";
import "./Lazy.css";

const texts = words(
  {
    loading: "Yükleniyor…",
    failed: "Yüklenemedi. Wi-Fi bağlantına bakıp sayfayı yenile; yerin seni bekler.",
    reload: "Sayfayı yenile",
  },
  {
    loading: "Loading…",
    failed: "This could not be loaded. Check your Wi-Fi and reload; your place is kept.",
    reload: "Reload the page",
  },
);

interface Props<T> {
  /** An `import()`, declared outside any component. */
  load(): Promise<T>;
  children(module: T): ComponentChildren;
}

/** Draws code that is fetched when first needed. Browsers remember a failed import, so the cure is a reload. */
export function Lazy<T extends object>({ load, children }: Props<T>) {
  const [module, setModule] = useState<T | "failed" | null>(null);
  useEffect(() => {
    load().then(setModule, () => setModule("failed"));
  }, [load]);

  if (module === null) {
    return (
      <p class="lazy muted" role="status">
        {texts().loading}
      </p>
    );
  }
  if (module !== "failed") return <>{children(module)}</>;
  return (
    <div class="lazy">
      <p role="alert">{texts().failed}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {texts().reload}
      </button>
    </div>
  );
}
