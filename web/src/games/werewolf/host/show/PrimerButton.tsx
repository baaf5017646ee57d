import { GraduationCap, Square } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../../../platform/i18n/language";
import { Action } from "../../../../screens/host/controls/Action";
import { PRIMER_MS } from "../../view";
import { useWerewolfDesk } from "../useWerewolfDesk";

const text = words(
  { show: "Nasıl oynanır? (1 dk)", stop: "Anlatımı durdur" },
  { show: "How to play (1 min)", stop: "Stop the introduction" },
);

export function PrimerButton() {
  const desk = useWerewolfDesk();
  const began = desk.view.show?.primer;
  const [, setEnded] = useState<number>();
  const left = began ? began + PRIMER_MS - desk.link.now() : 0;
  const running = left > 0;

  // The room is not told when the minute is up.
  useEffect(() => {
    const timer = running ? setTimeout(() => setEnded(Date.now()), left) : undefined;
    return () => clearTimeout(timer);
  });

  return (
    <Action
      icon={running ? Square : GraduationCap}
      label={running ? text().stop : text().show}
      onClick={() => desk.send({ type: "show_primer", shown: !running })}
    />
  );
}
