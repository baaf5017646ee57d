import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { Sheet } from "../../../platform/ui/Sheet";
import type { AccountRow } from "../../../protocol";
import { Handout } from "../../host/account/Handout";
import { useRequest } from "../../host/account/useRequest";
import { Action } from "../../host/controls/Action";
import { issueResetLink, withdrawResetLink } from "./api";

const text = words(
  {
    title: (name: string) => `Parola sıfırlama: ${name}`,
    advice:
      "Bağlantıyı açan kişi bu hesaba yeni bir parola seçer; yalnızca hesabın sahibine ver. Bir kez kullanılır, 24 saat geçerlidir ve önceki bağlantının yerini alır.",
    issue: "Bağlantı oluştur",
    withdraw: "Bağlantıyı geri çek",
    withdrawn: "Bu hesabın artık geçerli bir bağlantısı yok.",
    qr: "Bağlantının QR kodu",
    link: "Parola sıfırlama bağlantısı",
    message: "Vampir Köylü hesabın için yeni parolanı buradan seçebilirsin:",
  },
  {
    title: (name) => `Password reset: ${name}`,
    advice:
      "Whoever opens the link chooses this account's new password, so give it only to its holder. It works once, for 24 hours, and replaces any earlier link.",
    issue: "Make a link",
    withdraw: "Withdraw the link",
    withdrawn: "This account has no working link now.",
    qr: "The link's QR code",
    link: "Password reset link",
    message: "Choose a new password for your Vampir Köylü account here:",
  },
);

export function ResetLinkSheet({ account, onClose }: { account: AccountRow; onClose(): void }) {
  const t = text();
  const [link, setLink] = useState<{ url: string } | "withdrawn" | null>(null);
  const request = useRequest();
  const url = link !== "withdrawn" && link?.url;
  const issue = () => request.run(issueResetLink(account.id), setLink);
  const withdraw = () => request.run(withdrawResetLink(account.id), () => setLink("withdrawn"));
  const footer = (
    <>
      {link !== "withdrawn" && <Action label={t.withdraw} onClick={withdraw} />}
      {!url && <Action kind="primary" label={t.issue} onClick={issue} />}
    </>
  );
  return (
    <Sheet title={t.title(account.name)} onClose={onClose} footer={footer}>
      <div class="desk-stack">
        <p class="desk-hint">{t.advice}</p>
        {url && <Handout url={url} qr={t.qr} link={t.link} message={t.message} />}
        <p role="status">{link === "withdrawn" && t.withdrawn}</p>
        {request.refusal}
      </div>
    </Sheet>
  );
}
