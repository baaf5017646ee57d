import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { t } from "./locales";
import "./usePages.css";

/** One page of a long list, and the controls that turn it. Given `jumpTo`, it turns to that place. */
export function usePages<T>(items: readonly T[], size: number, jumpTo = -1) {
  // A ref, so that a page can be turned while its list is being drawn.
  const wanted = useRef(0);
  const [, redraw] = useState({});
  if (jumpTo >= 0) wanted.current = Math.floor(jumpTo / size);
  const top = useRef<HTMLDivElement>(null);
  const count = Math.max(1, Math.ceil(items.length / size));
  const page = Math.min(wanted.current, count - 1);
  const turn = (to: number) => {
    wanted.current = to;
    redraw({});
    top.current?.scrollIntoView({ block: "nearest" });
  };
  const range = (at: number) =>
    t("pages.range", {
      first: at * size + 1,
      last: Math.min(items.length, (at + 1) * size),
      all: items.length,
    });
  const buttons = (
    <>
      <button
        type="button"
        class="button"
        aria-label={t("pages.previous")}
        disabled={page === 0}
        onClick={() => turn(page - 1)}
      >
        <ChevronLeft aria-hidden="true" />
      </button>
      <select
        class="field"
        aria-label={t("pages.page")}
        value={page}
        onChange={(event) => turn(Number(event.currentTarget.value))}
      >
        {Array.from({ length: count }, (_, at) => (
          <option key={at} value={at}>
            {range(at)}
          </option>
        ))}
      </select>
      <button
        type="button"
        class="button"
        aria-label={t("pages.next")}
        disabled={page === count - 1}
        onClick={() => turn(page + 1)}
      >
        <ChevronRight aria-hidden="true" />
      </button>
    </>
  );
  return {
    shown: items.slice(page * size, (page + 1) * size),
    /** For a list that has just been narrowed. */
    restart: () => {
      wanted.current = 0;
    },
    above: count > 1 && (
      <div ref={top} class="sets-pages">
        {buttons}
      </div>
    ),
    below: count > 1 && <div class="sets-pages">{buttons}</div>,
  };
}
