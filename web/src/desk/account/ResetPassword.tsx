import { words } from "../../lang/language";
import { checkResetLink, resetPassword } from "../../net/api";
import { useFetched } from "../../net/useFetched";
import { DeadLink } from "./DeadLink";
import { deadResetLink, NewPasswordForm } from "./NewPasswordForm";
import { Porch } from "./Porch";

const text = words(
  { title: "Yeni bir parola seç", account: "Kullanıcı adın:" },
  { title: "Choose a new password", account: "Your user name:" },
);

/** Where an admin's reset link leads. Looking at it uses nothing up. */
export function ResetPassword({ secret, onLeave }: { secret: string; onLeave(): void }) {
  const t = text();
  const account = useFetched(secret, checkResetLink);
  if (!account) return <Porch />;
  if (account.refusal) return <DeadLink why={deadResetLink()} onLeave={onLeave} />;
  const { name } = account.value;
  return (
    <Porch>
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
    </Porch>
  );
}
