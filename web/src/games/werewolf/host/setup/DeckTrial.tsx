import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Setup } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { t } from "../locales";
import { useEstimate } from "./api";
import type { Deck } from "./deck";
import { Prospects } from "./Prospects";

/** Once asked, it follows each change to the deck. */
export function DeckTrial({ deck, setup }: { deck: Deck; setup: Setup }) {
  const [trying, setTrying] = useState(false);
  const estimate = useEstimate(trying ? { ...setup, deck, slot_minutes: null } : null);
  if (trying) return <Prospects {...estimate} />;
  return <Action icon={Dices} label={t("deckTrial.label")} onClick={() => setTrying(true)} />;
}
