import { words } from "../../../platform/i18n/language";
import { checkInvitation, register, signIn } from "../../../platform/net/api";
import { useFetched } from "../../../platform/net/useFetched";
import type { Host } from "../../../protocol";
import { AccountForm } from "./AccountForm";
import { AccountPage } from "./AccountPage";
import { DeadLink } from "./DeadLink";

const text = words(
  {
    titles: { found: "İlk hesabı kur", invited: "Moderatör hesabını aç", back: "Tekrar hoş geldin" },
    unfounded:
      "Bu sunucuda henüz hesap yok. Oyunu başlattığın terminaldeki bağlantıyı aç ya da oradaki QR kodu okut.",
    register: "Hesabı oluştur",
    signIn: "Giriş yap",
    decline: "Zaten hesabım var",
    guest: "Oynamaya mı geldin? Oda koduyla katıl",
  },
  {
    titles: { found: "Create the first account", invited: "Create your host account", back: "Welcome back" },
    unfounded:
      "This server has no account yet. Open the link, or scan the QR code, in the terminal where you started it.",
    register: "Create the account",
    signIn: "Sign in",
    decline: "I already have an account",
    guest: "Here to play? Join with a room code",
  },
);

interface Props {
  invitation: string | null;
  founded: boolean;
  onEnter(host: Host): void;
  onDecline(): void;
}

/** Signs a host in or, given an invitation, registers one. */
export function SignIn({ invitation, founded, onEnter, onDecline }: Props) {
  const t = text();
  const checked = useFetched(invitation, checkInvitation);
  if (invitation && !checked) return <AccountPage />;
  if (checked?.refusal) return <DeadLink onLeave={onDecline} />;
  if (!founded && !invitation) {
    return (
      <AccountPage>
        <section class="desk-card">
          <h2>{t.titles.found}</h2>
          <p>{t.unfounded}</p>
        </section>
      </AccountPage>
    );
  }
  return (
    <AccountPage>
      <AccountForm
        title={t.titles[invitation ? (founded ? "invited" : "found") : "back"]}
        verb={invitation ? t.register : t.signIn}
        registers={!!invitation}
        send={invitation ? (name, password) => register(invitation, name, password) : signIn}
        onEnter={onEnter}
      />
      {invitation && founded && (
        <button type="button" class="button quiet" onClick={onDecline}>
          {t.decline}
        </button>
      )}
      <a class="button quiet" href="/">
        {t.guest}
      </a>
    </AccountPage>
  );
}
