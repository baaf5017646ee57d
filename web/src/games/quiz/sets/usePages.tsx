import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { t } from "./locales";
import "./usePages.css";

/** One page of a long list, and the control that turns it, which belongs just above the list. */
export function usePages<T>(items: readonly T[], size: number, startAt = 0) {
  const [wanted, setPage] = useState(Math.floor(Math.max(startAt, 0) / size));
  const top = useRef<HTMLDivElement>(null);
  const count = Math.max(1, Math.ceil(items.length / size));
  const page = Math.min(wanted, count - 1);
  const turn = (to: number) => {
    setPage(to);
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
    /** Turns to the page that holds this place. */
    show: (place: number) => setPage(Math.floor(place / size)),
    above: count > 1 && (
      <div ref={top} class="sets-pages">
        {buttons}
      </div>
    ),
    below: count > 1 && <div class="sets-pages">{buttons}</div>,
  };
}
