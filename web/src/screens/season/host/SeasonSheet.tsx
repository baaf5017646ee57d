import { useState } from "preact/hooks";
import { LONGEST_SEASON_NAME, MOST_EVENINGS } from "../../../platform/constants";
import { call } from "../../../platform/net/api";
import type { SeasonCard } from "../../../protocol";
import { Stepper } from "../../host/controls/Stepper";
import { Toggle } from "../../host/controls/Toggle";
import { Ask } from "../../site/Ask";
import { TextField } from "../../site/TextField";
import { reload } from "../api";
import { t } from "../locales";

const USUAL_BEST = 8;

interface Props {
  /** Without it, a new season is opened. */
  card?: SeasonCard;
  onOpened?(card: SeasonCard): void;
  onClose(): void;
}

export function SeasonSheet({ card, onOpened, onClose }: Props) {
  const [name, setName] = useState(card?.name ?? "");
  const [best, setBest] = useState(card?.best ?? null);
  return (
    <Ask
      title={card ? t("form.change") : t("list.open")}
      verb={card ? t("form.save") : t("form.open")}
      wording={{ malformed: t("form.blank") }}
      send={() =>
        call<SeasonCard>(card ? "PUT" : "POST", card ? `seasons/${card.id}` : "seasons", { name, best })
      }
      onDone={onOpened ?? reload}
      onClose={onClose}
    >
      <TextField
        label={t("form.name")}
        placeholder={t("form.example")}
        required
        maxLength={LONGEST_SEASON_NAME}
        value={name}
        onChange={setName}
      />
      <Toggle
        label={t("form.onlyBest")}
        hint={t("form.onlyBestHint")}
        on={best !== null}
        onChange={(on) => setBest(on ? USUAL_BEST : null)}
      />
      {best !== null && (
        <Stepper label={t("form.best")} value={best} min={1} max={MOST_EVENINGS} onChange={setBest} />
      )}
    </Ask>
  );
}
