import { ChevronLeft, ChevronRight } from "lucide-preact";
import { t } from "./locales";
import "./Pager.css";

interface Props {
  /** From 1. */
  page: number;
  /** If it is known. */
  pages?: number;
  more: boolean;
  onTurn(page: number): void;
}

/** Shows nothing for a list of one page. */
export function Pager({ page, pages, more, onTurn }: Props) {
  if (page === 1 && !more) return null;
  const turn = (to: number) => () => {
    onTurn(to);
    scrollTo(0, 0);
  };
  return (
    <nav class="pager" aria-label={t("pager.label")}>
      <button
        type="button"
        class="button"
        aria-label={t("pager.previous")}
        disabled={page === 1}
        onClick={turn(page - 1)}
      >
        <ChevronLeft aria-hidden="true" />
      </button>
      <span role="status">{pages ? t("pager.pageOf", { page, pages }) : t("pager.page", { page })}</span>
      <button
        type="button"
        class="button"
        aria-label={t("pager.next")}
        disabled={!more}
        onClick={turn(page + 1)}
      >
        <ChevronRight aria-hidden="true" />
      </button>
    </nav>
  );
}
