import { t } from "../locales";
import { Fold } from "./Fold";
import "./LostPassword.css";

export function LostPassword({ name }: { name: string }) {
  // Only a name that no shell would read as anything else is written into the command.
  const shown = /^[\p{L}\p{N}][\p{L}\p{N} .'_-]*$/u.test(name.trim()) ? name.trim() : t("lostPassword.name");
  return (
    <Fold title={t("lostPassword.title")}>
      <p>{t("lostPassword.how")}</p>
      <code class="desk-command">vampir reset-password "{shown}"</code>
      <p class="desk-hint">{t("lostPassword.after")}</p>
    </Fold>
  );
}
