import { GraduationCap, Square } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Action } from "../../../../screens/host/controls/Action";
import { PRIMER_MS } from "../../view";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";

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
      label={running ? t("primerButton.stop") : t("primerButton.show")}
      onClick={() => desk.send({ type: "show_primer", shown: !running })}
    />
  );
}
