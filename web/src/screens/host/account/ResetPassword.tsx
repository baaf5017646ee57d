import { checkResetLink, resetPassword } from "../../../platform/net/api";
import { useApi } from "../../../platform/net/query";
import { t } from "../locales";
import { AccountPage } from "./AccountPage";
import { DeadLink } from "./DeadLink";
import { NewPasswordForm } from "./NewPasswordForm";

/** Where an admin's reset link leads. Looking at it uses nothing up. */
export function ResetPassword({ secret, onLeave }: { secret: string; onLeave(): void }) {
  const account = useApi(["resetLink", secret], checkResetLink).data;
  if (!account) return <AccountPage />;
  if (account.refusal) return <DeadLink why={t("deadResetLink")} onLeave={onLeave} />;
  const { name } = account.value;
  return (
    <AccountPage>
      <section class="desk-card">
        <h2>{t("resetPassword.title")}</h2>
        <p>
          {t("resetPassword.account")}{" "}
          <strong>
            <bdi>{name}</bdi>
          </strong>
        </p>
        <NewPasswordForm name={name} send={(password) => resetPassword(secret, password)} onSaved={onLeave} />
      </section>
    </AccountPage>
  );
}
