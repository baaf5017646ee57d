import { useEffect, useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { Sheet } from "../../../platform/ui/Sheet";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { hostPartIn } from "../hostPart";
import { t } from "../locales";
import { type OpenQuestion, useDesk } from "../useDesk";

/** Asks before what cannot be undone. The question belongs to the phase in which it was put. */
export function Confirmation({ question }: { question: OpenQuestion }) {
  const desk = useDesk();
  const { CommandWarning } = hostPartIn(desk.view);
  const { title, body, warning, verb, danger, command, phase, close } = question;
  const [agreed, setAgreed] = useState(false);
  const overtaken = !agreed && desk.view.phase?.id !== phase;

  useEffect(() => {
    if (!overtaken) return;
    desk.notice.value = { text: refusalTexts().too_late, refused: true };
    close(false);
  }, [overtaken, desk, close]);

  const agree = async () => {
    setAgreed(true);
    close(await desk.send(command, phase));
  };

  return (
    <Sheet
      title={title}
      onClose={() => close(false)}
      footer={
        <>
          <Action label={t("confirmation.cancel")} disabled={agreed} onClick={() => close(false)} />
          <Action kind={danger ? "danger" : "primary"} label={verb} onClick={agree} />
        </>
      }
    >
      <div class="desk-stack">
        <p>{body}</p>
        {warning && <Warning>{warning}</Warning>}
        {CommandWarning && <CommandWarning command={command} />}
      </div>
    </Sheet>
  );
}
