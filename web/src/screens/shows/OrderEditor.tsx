import { Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { MOST_ITEMS } from "../../platform/constants";
import { randomId } from "../../platform/net/storage";
import type { ShowCheck, SlideKind } from "../../protocol";
import { Action } from "../host/controls/Action";
import { Warning } from "../host/controls/Warning";
import { iconOf, nameOf, SLIDE_ICONS } from "../host/order/items";
import type { Item, PlanProps } from "./draft";
import { ItemRow } from "./ItemRow";
import type { Games } from "./itemParts";
import { t } from "./locales";
import "./OrderEditor.css";

const USUAL_MINUTES: Record<SlideKind, number> = {
  welcome: 10,
  break: 10,
  sponsor: 1,
  standings: 2,
  ceremony: 5,
};

interface Props extends PlanProps {
  games: Games;
  checks: ShowCheck["items"];
  selected: string | null;
  onSelect(id: string | null): void;
}

const inserted = (items: Item[], place: number, item: Item) => [
  ...items.slice(0, place),
  item,
  ...items.slice(place),
];

export function OrderEditor({ plan, games, checks, selected, onSelect, onChange }: Props) {
  const { items, tables, capacity } = plan;
  const [removed, setRemoved] = useState<{ item: Item; place: number } | null>(null);
  const change = (make: (items: Item[]) => Item[]) => onChange((plan) => ({ items: make(plan.items) }));
  const without = (all: Item[], { id }: Item) => all.filter((item) => item.id !== id);
  const full = items.length >= MOST_ITEMS;
  const offers: Item[] = [
    ...Object.entries(games.firsts)
      .filter(([game]) => game in games.parts)
      .map(([game, settings]): Item => ({ id: game, kind: "game", game, weight: 1, settings })),
    ...(Object.keys(SLIDE_ICONS) as SlideKind[]).map((kind) => ({
      id: kind,
      kind,
      heading: "",
      text: "",
      picture: null,
      minutes: USUAL_MINUTES[kind],
    })),
  ];

  /** The ceremony stays last. */
  function add(offer: Item) {
    const id = randomId(6);
    change((all) =>
      inserted(all, all.length - Number(all[all.length - 1]?.kind === "ceremony"), { ...offer, id }),
    );
    onSelect(id);
  }

  return (
    <section class="desk-card" aria-label={t("order.title")}>
      <h2>{t("order.title")}</h2>
      {items.length === 0 && <Warning grave>{t("order.empty")}</Warning>}
      <ol class="desk-rows">
        {items.map((item, place) => (
          <ItemRow
            key={item.id}
            item={item}
            games={games}
            seats={tables.length || capacity}
            check={checks[item.id]}
            open={item.id === selected}
            ends={[place === 0, place === items.length - 1]}
            onToggle={() => onSelect(item.id === selected ? null : item.id)}
            onChange={(part) =>
              change((all) => all.map((one) => (one.id === item.id ? ({ ...one, ...part } as Item) : one)))
            }
            onMove={(by) => change((all) => inserted(without(all, item), place + by, item))}
            onRemove={() => {
              setRemoved({ item, place });
              change((all) => without(all, item));
            }}
          />
        ))}
      </ol>
      {removed && (
        <Action
          icon={Undo2}
          label={t("order.restore", { item: nameOf(removed.item) })}
          disabled={full}
          onClick={() => {
            change((all) => inserted(without(all, removed.item), removed.place, removed.item));
            setRemoved(null);
          }}
        />
      )}
      <fieldset class="shows-offers" disabled={full}>
        <legend>{full ? t("order.full", { most: MOST_ITEMS }) : t("order.add")}</legend>
        {offers.map((offer) => (
          <Action key={offer.id} icon={iconOf(offer)} label={nameOf(offer)} onClick={() => add(offer)} />
        ))}
      </fieldset>
    </section>
  );
}
