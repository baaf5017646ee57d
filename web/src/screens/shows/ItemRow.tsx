import { ArrowDown, ArrowUp, ChevronDown, Trash2 } from "lucide-preact";
import { LONGEST_BREAK_MINUTES, LONGEST_SLIDE_TEXT } from "../../platform/constants";
import { refusalTexts } from "../../platform/i18n/refusals";
import { PicturePicker } from "../../platform/media/PicturePicker";
import type { GameItem, ShowItemCheck, SlideItem } from "../../protocol";
import { Action } from "../host/controls/Action";
import { Stepper } from "../host/controls/Stepper";
import { TextLine } from "../host/controls/TextLine";
import { Warning } from "../host/controls/Warning";
import { WeightChoice } from "../host/evening/WeightChoice";
import { iconOf, nameOf } from "../host/order/items";
import { t as orderText } from "../host/order/locales";
import { usualHeading } from "../slides/words";
import { times } from "../standings/scores";
import type { Item } from "./draft";
import type { Games } from "./itemParts";
import { t } from "./locales";
import "./ItemRow.css";

interface Props {
  item: Item;
  games: Games;
  seats: number;
  check: ShowItemCheck | undefined;
  open: boolean;
  ends: [first: boolean, last: boolean];
  onToggle(): void;
  onChange(part: Partial<SlideItem> | Partial<GameItem>): void;
  onMove(by: number): void;
  onRemove(): void;
}

export function ItemRow({
  item,
  games,
  seats,
  check,
  open,
  ends,
  onToggle,
  onChange,
  onMove,
  onRemove,
}: Props) {
  const [Icon, name] = [iconOf(item), nameOf(item)];
  const part = item.kind === "game" ? games.parts[item.game] : undefined;
  const minutes = item.kind === "game" ? check?.minutes : item.minutes;
  const facts =
    item.kind === "game"
      ? [check?.label, part?.summary(item.settings), item.weight !== 1 && times(item.weight)]
      : [item.heading];
  const trouble = check?.problem ?? check?.warning;
  // Not `disabled`, which would drop the focus of whoever moves an item to the end by keyboard.
  const move = (by: number, barred: boolean, label: string, Arrow: typeof ArrowUp) => (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      aria-disabled={barred}
      onClick={() => barred || onMove(by)}
    >
      <Arrow size={20} />
    </button>
  );

  return (
    <li class="shows-item" data-open={open}>
      <div class="shows-item-head">
        <button type="button" class="desk-row" aria-expanded={open} onClick={onToggle}>
          <Icon size={22} />
          <span class="desk-grow">
            {name}{" "}
            <span class="desk-hint">
              {[...facts, minutes && orderText("minutes", { minutes })].filter(Boolean).join(" · ")}
            </span>
          </span>
          <ChevronDown size={20} />
        </button>
        {move(-1, ends[0], t("order.up", { item: name }), ArrowUp)}
        {move(1, ends[1], t("order.down", { item: name }), ArrowDown)}
      </div>
      {trouble && <Warning grave={Boolean(check?.problem)}>{refusalTexts()[trouble]}</Warning>}
      {open && (
        <div class="desk-stack shows-item-body">
          {item.kind === "game" ? (
            <>
              {part && (
                <part.Editor
                  settings={item.settings}
                  seats={seats}
                  onChange={(settings) => onChange({ settings })}
                />
              )}
              <WeightChoice
                legend={t("order.weight")}
                value={item.weight}
                onChange={(weight) => onChange({ weight })}
              />
            </>
          ) : (
            <SlideFields slide={item} onChange={onChange} />
          )}
          <Action kind="quiet" icon={Trash2} label={t("order.remove")} onClick={onRemove} />
        </div>
      )}
    </li>
  );
}

function SlideFields({ slide, onChange }: { slide: SlideItem; onChange(part: Partial<SlideItem>): void }) {
  const { kind } = slide;
  return (
    <>
      <p class="desk-hint">{t(`slides.${kind}`)}</p>
      {kind !== "standings" && (
        <>
          <TextLine
            label={t("slide.heading")}
            placeholder={kind === "welcome" ? undefined : usualHeading(kind)}
            value={slide.heading}
            onChange={(heading) => onChange({ heading })}
          />
          <label class="desk-labelled">
            {t("slide.text")}
            <textarea
              class="field"
              rows={2}
              maxLength={LONGEST_SLIDE_TEXT}
              value={slide.text}
              onInput={(event) => onChange({ text: event.currentTarget.value })}
            />
          </label>
        </>
      )}
      {kind !== "standings" && kind !== "welcome" && (
        <PicturePicker
          label={t("slide.picture")}
          value={slide.picture}
          onChange={(picture) => onChange({ picture })}
        />
      )}
      <Stepper
        label={kind === "break" ? t("slide.countdown") : t("slide.minutes")}
        value={slide.minutes}
        min={1}
        max={LONGEST_BREAK_MINUTES}
        onChange={(minutes) => onChange({ minutes })}
      />
    </>
  );
}
