import { Plus, Undo2 } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { SearchField } from "../../../platform/ui/SearchList";
import type { Question } from "../../../protocol";
import { MOST_IN_SET } from "../constants";
import { CardForm } from "./CardForm";
import { CardHead } from "./CardHead";
import { CardTools } from "./CardTools";
import { type Card, cardOf, isBlank, isWritten, newKey, undeleted } from "./draft";
import { FileButton } from "./ImportButton";
import { t } from "./locales";
import { useFound } from "./useFound";
import "./sets.css";
import "./CardList.css";

interface Props {
  cards: Card[];
  /** The key of the card being written. */
  open: string | null;
  /** How many saves have failed the check. After one, what is lacking is pointed out. */
  checked: number;
  onOpen(key: string | null): void;
  onChange(edit: (cards: Card[]) => Card[]): void;
}

const replaced = (cards: Card[], card: Card, ...by: Card[]) =>
  cards.flatMap((one) => (one.key === card.key ? by : [one]));

/** The blank card that stands in an empty set gives way to the first real one. */
const withoutStandIn = (cards: Card[]) =>
  undeleted(cards).length > 1 ? cards : cards.filter((card) => !isBlank(card));

export function CardList({ cards, open, checked, onOpen, onChange }: Props) {
  const [overflow, setOverflow] = useState(false);
  const [focus, setFocus] = useState<{ on: string } | null>(null);
  const live = undeleted(cards);
  const full = live.length >= MOST_IN_SET;
  const found = useFound(cards, open, checked);

  useLayoutEffect(() => {
    const target = focus && document.querySelector<HTMLElement>(focus.on);
    target?.closest("li")?.scrollIntoView({ block: "nearest" });
    target?.focus();
  }, [focus]);

  // Closing a card above would otherwise carry the opened one out of sight.
  const unfold = (key: string | null) => {
    onOpen(key);
    if (key) setFocus({ on: ".sets-head[aria-expanded='true']" });
  };
  const insert = (card: Card, after?: Card) => {
    onChange((cards) => (after ? replaced(cards, after, after, card) : [...withoutStandIn(cards), card]));
    onOpen(card.key);
    setFocus({ on: ".sets-question" });
  };
  const move = (card: Card, by: number) => {
    const other = live[live.indexOf(card) + by];
    if (other) onChange((cards) => cards.map((one) => (one === card ? other : one === other ? card : one)));
    found.reveal(card.key);
    setFocus({ on: `.sets-card [data-move="${by}"]` });
  };
  const remove = (card: Card) => {
    const trace = isBlank(card) ? [] : [{ ...card, deleted: true }];
    onChange((cards) => replaced(cards, card, ...trace, ...(live.length > 1 ? [] : [cardOf()])));
    setFocus({ on: trace.length ? `[data-undo="${card.key}"]` : ".sets-ways button" });
  };
  const restore = (card: Card) => {
    onChange((cards) => replaced(withoutStandIn(cards), card, { ...card, deleted: false }));
    setFocus({ on: `[data-card="${card.key}"] .sets-head` });
  };
  const append = async (questions: Question[]) => {
    const fits = cards.filter(isWritten).length + questions.length <= MOST_IN_SET;
    const added = questions.map((one) => cardOf(one));
    if (fits) onChange((cards) => [...cards.filter((card) => !isBlank(card)), ...added]);
    if (fits) found.reveal(added[0]?.key);
    setOverflow(!fits);
    return { value: null };
  };

  const rows = found.shown.map((card) => {
    const place = live.indexOf(card);
    return card.deleted ? (
      <li key={card.key} class="sets-undo">
        <span id={card.key} class="desk-grow">
          {t("cardList.deleted")} <b>{card.question}</b>
        </span>
        <button
          type="button"
          class="button"
          data-undo={card.key}
          aria-describedby={card.key}
          disabled={full}
          onClick={() => restore(card)}
        >
          <Undo2 size={20} aria-hidden="true" />
          {t("cardList.undo")}
        </button>
      </li>
    ) : (
      <li key={card.key} class="sets-card" data-card={card.key}>
        <CardHead card={card} place={place} open={card.key === open} onOpen={unfold} />
        {card.key === open && (
          <CardForm
            card={card}
            checked={checked > 0}
            onChange={(edit) =>
              onChange((cards) => cards.map((one) => (one.key === card.key ? edit(one) : one)))
            }
          >
            <CardTools
              first={place === 0}
              last={place === live.length - 1}
              onMove={(by) => move(card, by)}
              onCopy={full ? undefined : () => insert({ ...card, key: newKey() }, card)}
              onDelete={() => remove(card)}
            />
          </CardForm>
        )}
      </li>
    );
  });

  // The next question most often wants the time of the one before.
  const next = () => ({ ...cardOf(), seconds: (live[live.length - 1] ?? cardOf()).seconds });
  return (
    <>
      {found.searchable && (
        <SearchField label={t("sets.search")} value={found.typed} onChange={found.search} />
      )}
      {found.above}
      <ol class="desk-stack">{rows}</ol>
      {rows.length === 0 && (
        <p class="search-none" role="status">
          {t("sets.noMatch")}
        </p>
      )}
      {found.below}
      <div class="desk-buttons sets-ways">
        <button type="button" class="button" disabled={full} onClick={() => insert(next())}>
          <Plus aria-hidden="true" />
          {t("cardList.add")}
        </button>
        <FileButton label={t("cardList.import")} accept={t("cardList.accept")} onRead={append} />
      </div>
      {(full || overflow) && (
        <p class={overflow ? "refusal" : "muted"} role="status">
          {t("cardList.full", { mostQuestions: MOST_IN_SET })} {overflow && t("cardList.overflow")}
        </p>
      )}
    </>
  );
}
