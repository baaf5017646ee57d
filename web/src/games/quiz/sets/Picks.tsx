import { useEffect, useMemo, useState } from "preact/hooks";
import { search } from "../../../platform/i18n/names";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { useApi } from "../../../platform/net/query";
import { SearchField } from "../../../platform/ui/SearchList";
import { MOST_QUESTIONS } from "../constants";
import { questionTitles } from "./api";
import { t } from "./locales";
import { usePages } from "./usePages";
import "./Picks.css";

const PAGE = 50;

interface Props {
  set: string;
  picks: string[];
  onChange(picks: string[]): void;
}

/** A set's questions to search and tick. They are played in the order of ticking. */
export function Picks({ set, picks, onChange }: Props) {
  const titles = useApi(["titles", set], questionTitles).data;
  const [typed, setTyped] = useState("");
  /** Those that were ticked when the list was narrowed to them, so that unticking one does not hide it. */
  const [reviewed, setReviewed] = useState<string[] | null>(null);
  const all = useMemo(
    () => (titles?.value ?? []).map(({ id, question }) => ({ id, name: question })),
    [titles],
  );
  const found = useMemo(
    () => search(reviewed?.flatMap((id) => all.filter((one) => one.id === id)) ?? all, typed),
    [all, typed, reviewed],
  );
  const pages = usePages(found, PAGE);
  const full = picks.length >= MOST_QUESTIONS;

  useEffect(() => {
    if (all.length) onChange(picks.filter((id) => all.some((one) => one.id === id)));
  }, [all]);

  if (!titles?.value)
    return <p role="status">{titles?.refusal ? refusalTexts()[titles.refusal] : t("sets.loading")}</p>;
  const find = (text: string) => {
    setTyped(text);
    pages.restart();
  };
  return (
    <>
      <SearchField label={t("sets.search")} value={typed} onChange={find} />
      <button
        type="button"
        class="button"
        disabled={!reviewed && !picks.length}
        onClick={() => {
          setReviewed(reviewed ? null : picks);
          find("");
        }}
      >
        {reviewed ? t("picks.all") : t("picks.ticked", { questions: picks.length })}
      </button>
      <p class="desk-hint" role="status">
        {!found.length
          ? t("sets.noMatch")
          : full
            ? t("selection.most", { most: MOST_QUESTIONS })
            : t("picks.order")}
      </p>
      {pages.above}
      <ul class="sets-picks">
        {pages.shown.map(({ id, name }) => {
          const place = picks.indexOf(id) + 1;
          return (
            <li key={id}>
              <button
                type="button"
                class="search-row"
                aria-pressed={place > 0}
                disabled={full && !place}
                onClick={() => onChange(place ? picks.filter((one) => one !== id) : [...picks, id])}
              >
                <b>{place || ""}</b>
                <span>{name}</span>
              </button>
            </li>
          );
        })}
      </ul>
      {pages.below}
    </>
  );
}
