import { useEffect } from "preact/hooks";

const IDLE_AFTER_MS = 5000;

/** Marks the page once the mouse is left alone. It outlasts a game, or the pointer would come back with each. */
export function useIdle() {
  useEffect(() => {
    const page = document.documentElement.classList;
    let timer: number | undefined;
    const wake = () => {
      page.remove("stage-idle");
      clearTimeout(timer);
      timer = window.setTimeout(() => page.add("stage-idle"), IDLE_AFTER_MS);
    };
    wake();
    addEventListener("pointermove", wake);
    addEventListener("pointerdown", wake);
    return () => {
      removeEventListener("pointermove", wake);
      removeEventListener("pointerdown", wake);
      clearTimeout(timer);
      page.remove("stage-idle");
    };
  }, []);
}
