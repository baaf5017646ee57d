import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../../platform/i18n/language";
import type { Setup } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { useEstimate } from "./api";
import type { Deck } from "./deck";
import { Prospects } from "./Prospects";

const label = words("Bu desteyi botlarla dene", "Try this deck with bots");

/** Once asked, it follows each change to the deck. */
export function DeckTrial({ deck, setup }: { deck: Deck; setup: Setup }) {
  const [trying, setTrying] = useState(false);
  const estimate = useEstimate(trying ? { ...setup, deck, slot_minutes: null } : null);
  if (trying) return <Prospects {...estimate} />;
  return <Action icon={Dices} label={label()} onClick={() => setTrying(true)} />;
}
