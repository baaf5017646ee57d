import { checkInvitation, register, signIn } from "../../../platform/net/api";
import { useApi } from "../../../platform/net/query";
import type { Host } from "../../../protocol";
import { t } from "../locales";
import { AccountForm } from "./AccountForm";
import { AccountPage } from "./AccountPage";
import { DeadLink } from "./DeadLink";

interface Props {
  invitation: string | null;
  founded: boolean;
  onEnter(host: Host): void;
  onDecline(): void;
}

/** Signs a host in or, given an invitation, registers one. */
export function SignIn({ invitation, founded, onEnter, onDecline }: Props) {
  const checked = useApi(["invitation", invitation], checkInvitation).data;
  if (invitation && !checked) return <AccountPage />;
  if (checked?.refusal) return <DeadLink onLeave={onDecline} />;
  if (!founded && !invitation) {
    return (
      <AccountPage>
        <section class="desk-card">
          <h2>{t("signIn.titles.found")}</h2>
          <p>{t("signIn.unfounded")}</p>
        </section>
      </AccountPage>
    );
  }
  return (
    <AccountPage>
      <AccountForm
        title={t(`signIn.titles.${invitation ? (founded ? "invited" : "found") : "back"}`)}
        verb={invitation ? t("signIn.register") : t("signIn.signIn")}
        registers={!!invitation}
        send={invitation ? (name, password) => register(invitation, name, password) : signIn}
        onEnter={onEnter}
      />
      {invitation && founded && (
        <button type="button" class="button quiet" onClick={onDecline}>
          {t("signIn.decline")}
        </button>
      )}
      <a class="button quiet" href="/">
        {t("signIn.guest")}
      </a>
    </AccountPage>
  );
}
