import { words } from "../../../platform/i18n/language";
import { checkResetLink, resetPassword } from "../../../platform/net/api";
import { useFetched } from "../../../platform/net/useFetched";
import { AccountPage } from "./AccountPage";
import { DeadLink } from "./DeadLink";
import { deadResetLink, NewPasswordForm } from "./NewPasswordForm";

const text = words(
  { title: "Yeni bir parola seç", account: "Kullanıcı adın:" },
  { title: "Choose a new password", account: "Your user name:" },
);

/** Where an admin's reset link leads. Looking at it uses nothing up. */
export function ResetPassword({ secret, onLeave }: { secret: string; onLeave(): void }) {
  const t = text();
  const account = useFetched(secret, checkResetLink);
  if (!account) return <AccountPage />;
  if (account.refusal) return <DeadLink why={deadResetLink()} onLeave={onLeave} />;
  const { name } = account.value;
  return (
    <AccountPage>
      <section class="desk-card">
        <h2>{t.title}</h2>
        <p>
          {t.account}{" "}
          <strong>
            <bdi>{name}</bdi>
          </strong>
        </p>
        <NewPasswordForm name={name} send={(password) => resetPassword(secret, password)} onSaved={onLeave} />
      </section>
    </AccountPage>
  );
}
