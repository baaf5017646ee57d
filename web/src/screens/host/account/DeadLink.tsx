import { words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { Action } from "../controls/Action";
import { AccountPage } from "./AccountPage";

const onward = words("Odalarına git", "Go to your rooms");

/** Says at once, in place of its form, that an invitation or a link will not work. */
export function DeadLink({ why, onLeave }: { why?: string; onLeave(): void }) {
  return (
    <AccountPage>
      <section class="desk-card">
        <p class="refusal" role="alert">
          {why ?? refusalTexts().bad_invitation}
        </p>
        <Action label={onward()} onClick={onLeave} />
      </section>
    </AccountPage>
  );
}
