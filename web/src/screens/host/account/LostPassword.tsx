import { words } from "../../../platform/i18n/language";
import { Fold } from "./Fold";

const text = words(
  {
    title: "Parolanı mı unuttun?",
    how: "Bir yöneticiden parola sıfırlama bağlantısı iste. Sunucuyu çalıştıran kişi de o bilgisayarda şu komutla sana yeni bir parola verebilir:",
    name: "Kullanıcı adın",
    after: "Oyunu durdurmak gerekmez. Odaların yerinde kalır; açık oturumların kapanır.",
  },
  {
    title: "Lost your password?",
    how: "Ask an admin for a reset link. Whoever runs the server can also give you a new password, with this command on that computer:",
    name: "Your user name",
    after: "The game need not stop. Your rooms stay as they are, and you are signed out everywhere.",
  },
);

export function LostPassword({ name }: { name: string }) {
  const t = text();
  // Only a name that no shell would read as anything else is written into the command.
  const shown = /^[\p{L}\p{N}][\p{L}\p{N} .'_-]*$/u.test(name.trim()) ? name.trim() : t.name;
  return (
    <Fold title={t.title}>
      <p>{t.how}</p>
      <code class="desk-command">vampir reset-password "{shown}"</code>
      <p class="desk-hint">{t.after}</p>
    </Fold>
  );
}
