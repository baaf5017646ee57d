import { useEffect, useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { Sheet } from "../../../platform/ui/Sheet";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { endsTheGame, mightEndTheGame } from "../roster";
import { type OpenQuestion, useDesk } from "../useDesk";

const text = words(
  {
    cancel: "Vazgeç",
    ends: "Dikkat: bunu yaparsan oyun hemen biter.",
    might: "Rolüne göre bu, oyunu hemen bitirebilir.",
  },
  {
    cancel: "Cancel",
    ends: "Careful: doing this ends the game at once.",
    might: "Depending on their role, this may end the game at once.",
  },
);

/** Asks before what cannot be undone. The question belongs to the phase in which it was put. */
export function Confirmation({ question }: { question: OpenQuestion }) {
  const desk = useDesk();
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
          <Action label={text().cancel} disabled={agreed} onClick={() => close(false)} />
          <Action kind={danger ? "danger" : "primary"} label={verb} onClick={agree} />
        </>
      }
    >
      <div class="desk-stack">
        <p>{body}</p>
        {warning && <Warning>{warning}</Warning>}
        {endsTheGame(desk.view, command) && <Warning grave>{text().ends}</Warning>}
        {mightEndTheGame(desk.view, command) && <Warning>{text().might}</Warning>}
      </div>
    </Sheet>
  );
}
