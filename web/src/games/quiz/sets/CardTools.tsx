import { ArrowDown, ArrowUp, Copy, Trash2 } from "lucide-preact";
import { t } from "./locales";

interface Props {
  first: boolean;
  last: boolean;
  onMove(by: number): void;
  onCopy?(): void;
  onDelete(): void;
}

/** The arrows are never `disabled`, which would drop the keyboard's focus at the end of the list. */
export function CardTools({ first, last, onMove, onCopy, onDelete }: Props) {
  const arrows = [
    { by: -1, Icon: ArrowUp, label: t("cardTools.up"), stuck: first },
    { by: 1, Icon: ArrowDown, label: t("cardTools.down"), stuck: last },
  ];
  return (
    <div class="sets-tools">
      {arrows.map(({ by, Icon, label, stuck }) => (
        <button
          key={by}
          type="button"
          class="button quiet"
          data-move={by}
          aria-disabled={stuck}
          onClick={() => stuck || onMove(by)}
        >
          <Icon size={20} aria-hidden="true" />
          {label}
        </button>
      ))}
      <button type="button" class="button quiet" disabled={!onCopy} onClick={onCopy}>
        <Copy size={20} aria-hidden="true" />
        {t("cardTools.copy")}
      </button>
      <button type="button" class="button quiet" onClick={onDelete}>
        <Trash2 size={20} aria-hidden="true" />
        {t("cardTools.delete")}
      </button>
    </div>
  );
}
