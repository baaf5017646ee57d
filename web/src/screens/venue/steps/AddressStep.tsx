import { Router } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import type { Refusal } from "../../../protocol";
import { Choice } from "../../host/controls/Choice";
import { Warning } from "../../host/controls/Warning";
import { refreshAddress } from "../address";
import { chooseAddress, venue } from "../api";
import { usePolled } from "../usePolled";
import { Step } from "./Step";

const AUTOMATIC = "automatic";
const THIS_MACHINE = /^https?:\/\/(127\.|localhost[:/]|\[::1\])/;

const text = words(
  {
    title: "Adres",
    inCodes: "Bütün QR kodlarda ve masa kartlarında bu adres var. Değişirse kartları yeniden yazdır.",
    legend: "Konukların bağlanacağı ağ",
    automatic: ["Otomatik", "En olası ağ seçilir."],
    public_url: "Adres, sunucu başlatılırken --public-url ile belirlenmiş; buradan değişmez.",
    host: "Sunucu --host ile yalnızca bu adreste başlatılmış; buradan değişmez.",
    virtual: "VPN ya da sanal ağ: telefonlar büyük olasılıkla ulaşamaz",
    no_router: "modemden adres alamamış",
    loopback: "yalnızca bu bilgisayar",
    gone: (ip: string) => `Seçtiğin ${ip} şu an yok. Geri gelene kadar en olası ağ kullanılıyor.`,
    stale: "Bu ağ artık yok. Başka birini seç.",
    alone: "Bu adrese hiçbir telefon ulaşamaz. Bilgisayarı salonun ağına bağla.",
  },
  {
    title: "Address",
    inCodes: "Every QR code and table card holds this address. If it changes, print the cards again.",
    legend: "The network that guests will be on",
    automatic: ["Automatic", "The likeliest network is used."],
    public_url: "It was set with --public-url when the server started, and cannot be changed here.",
    host: "The server was started on this address alone with --host, so it cannot be changed here.",
    virtual: "a VPN or virtual network: phones are unlikely to reach it",
    no_router: "no router has given it an address",
    loopback: "this computer only",
    gone: (ip) => `${ip}, which you chose, is gone. Until it is back, the likeliest network is used.`,
    stale: "That network is gone. Choose another.",
    alone: "No phone can reach this address. Connect the computer to the hall's network.",
  },
);

export function AddressStep() {
  const t = text();
  const [found, setFound] = usePolled("venue", venue, 2000);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [tapped, setTapped] = useState<string | null>(null);
  useEffect(() => void refreshAddress(), [found?.address]);

  async function choose(option: string) {
    setTapped(option);
    const result = await chooseAddress(option === AUTOMATIC ? null : option);
    if (result.value) setFound(result.value);
    setRefusal(result.refusal ?? null);
    setTapped(null);
  }

  if (!found) return null;
  const { address, fixed_by, networks, chosen } = found;
  const options: Record<string, string[]> = { [AUTOMATIC]: t.automatic };
  for (const { ip, adapter, doubt } of networks) {
    if (doubt !== "loopback" || ip === chosen)
      options[ip] = [ip, doubt ? `${adapter} · ${t[doubt]}` : adapter];
  }
  const gone = !fixed_by && chosen && !options[chosen];
  return (
    <Step title={t.title} icon={Router}>
      <p class="venue-address">{address.replace("http://", "")}</p>
      <p class="desk-hint">{fixed_by ? t[fixed_by] : t.inCodes}</p>
      {THIS_MACHINE.test(address) && <Warning grave>{t.alone}</Warning>}
      {gone && <Warning>{t.gone(chosen)}</Warning>}
      {!fixed_by && (
        <Choice legend={t.legend} options={options} value={tapped ?? chosen ?? AUTOMATIC} onChange={choose} />
      )}
      {refusal && (
        <p class="refusal" role="alert">
          {refusal === "bad_target" ? t.stale : refusalTexts()[refusal]}
        </p>
      )}
    </Step>
  );
}
