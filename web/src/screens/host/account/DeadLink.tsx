import { refusalTexts } from "../../../platform/i18n/refusals";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { AccountPage } from "./AccountPage";

/** Says at once, in place of its form, that an invitation or a link will not work. */
export function DeadLink({ why, onLeave }: { why?: string; onLeave(): void }) {
  return (
    <AccountPage>
      <section class="desk-card">
        <p class="refusal" role="alert">
          {why ?? refusalTexts().bad_invitation}
        </p>
        <Action label={t("deadLink.onward")} onClick={onLeave} />
      </section>
    </AccountPage>
  );
}
