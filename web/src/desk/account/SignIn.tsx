import { useState } from "preact/hooks";
import { words } from "../../lang/language";
import { MAX_NAME_LENGTH } from "../../lang/names";
import { register, signIn } from "../../net/api";
import type { Host } from "../../protocol";
import { Toggle } from "../controls/Toggle";
import { Porch } from "./Porch";
import { useRequest } from "./useRequest";

const text = words(
  {
    titles: { found: "İlk hesabı kur", invited: "Moderatör hesabını aç", back: "Tekrar hoş geldin" },
    unfounded:
      "Bu sunucuda henüz hesap yok. Oyunu başlattığın terminaldeki bağlantıyı aç ya da oradaki QR kodu okut.",
    name: "Kullanıcı adı",
    password: "Parola",
    advice: "En az 8 karakter. Oyuncuların hesaba ihtiyacı yok.",
    show: "Parolayı göster",
    register: "Hesabı oluştur",
    signIn: "Giriş yap",
    decline: "Zaten hesabım var",
    guest: "Oynamaya mı geldin? Oda koduyla katıl",
  },
  {
    titles: { found: "Create the first account", invited: "Create your host account", back: "Welcome back" },
    unfounded:
      "This server has no account yet. Open the link, or scan the QR code, in the terminal where you started it.",
    name: "User name",
    password: "Password",
    advice: "At least 8 characters. Players need no account.",
    show: "Show the password",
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
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [legible, setLegible] = useState(false);
  const request = useRequest();

  const submit = (event: Event) => {
    event.preventDefault();
    request.run(invitation ? register(invitation, name, password) : signIn(name, password), onEnter);
  };

  if (!founded && !invitation) {
    return (
      <Porch>
        <section class="desk-card">
          <h2>{t.titles.found}</h2>
          <p>{t.unfounded}</p>
        </section>
      </Porch>
    );
  }
  return (
    <Porch>
      <form class="desk-card" onSubmit={submit}>
        <h2>{t.titles[invitation ? (founded ? "invited" : "found") : "back"]}</h2>
        <label class="desk-labelled">
          {t.name}
          <input
            class="field"
            autocomplete="username"
            autocapitalize="none"
            required
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <label class="desk-labelled">
          {t.password}
          <input
            class="field"
            {...(legible ? { type: "text" } : { type: "password" })}
            autocomplete={invitation ? "new-password" : "current-password"}
            autocapitalize="none"
            required
            maxLength={256}
            value={password}
            onInput={(event) => setPassword(event.currentTarget.value)}
          />
        </label>
        {invitation && <p class="desk-hint">{t.advice}</p>}
        <Toggle label={t.show} on={legible} onChange={setLegible} />
        {request.refusal}
        <button type="submit" class="button primary" disabled={request.busy}>
          {invitation ? t.register : t.signIn}
        </button>
      </form>
      {invitation && founded && (
        <button type="button" class="button quiet" onClick={onDecline}>
          {t.decline}
        </button>
      )}
      <a class="button quiet" href="/">
        {t.guest}
      </a>
    </Porch>
  );
}
