import { words } from "../../lang/language";
import { refusalTexts } from "../../lang/refusals";
import { Action } from "../controls/Action";
import { Porch } from "./Porch";

const onward = words("Odalarına git", "Go to your rooms");

/** Says at once, in place of its form, that an invitation or a link will not work. */
export function DeadLink({ why, onLeave }: { why?: string; onLeave(): void }) {
  return (
    <Porch>
      <section class="desk-card">
        <p class="refusal" role="alert">
          {why ?? refusalTexts().bad_invitation}
        </p>
        <Action label={onward()} onClick={onLeave} />
      </section>
    </Porch>
  );
}
