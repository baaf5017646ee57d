import { Smartphone } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { language, words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { useFetched } from "../../../platform/net/useFetched";
import { Qr } from "../../../platform/ui/Qr";
import { useDesk } from "../../host/useDesk";
import { askForAPhone, phoneCheck } from "../api";
import { usePolled } from "../usePolled";
import { Verdict } from "../Verdict";
import { Step } from "./Step";

const text = words(
  {
    title: "Bir telefonla dene",
    qr: "Deneme QR kodu",
    how: "Konukların kullanacağı Wi-Fi’a bağlı bir telefonun kamerasıyla okut. Telefon odaya katılmaz.",
    waiting: "Telefon bekleniyor…",
    trouble: "Telefonda sayfa açılmıyor mu?",
    cures: [
      "Telefon ile bilgisayar aynı Wi-Fi’da olsun. Telefonda mobil veriyi ve VPN’i kapat.",
      "Ağın bir giriş sayfası varsa iki cihazda da önce onu geç.",
      "Bilgisayarın güvenlik duvarında gelen bağlantılara izin ver.",
      "Misafir ağları çoğu zaman cihazları birbirinden ayırır. Salondan personel ağını iste ya da kendi modemini kur.",
      "Hiçbiri olmazsa oyunu internetteki bir sunucuda çalıştır; konuklar mobil veriyle katılır.",
    ],
  },
  {
    title: "Try one phone",
    qr: "QR code for the test",
    how: "Scan it with the camera of a phone on the Wi-Fi that guests will use. The phone does not join the room.",
    waiting: "Waiting for a phone…",
    trouble: "The page does not open on the phone?",
    cures: [
      "Put the phone and the computer on the same Wi-Fi. Turn off the phone's mobile data and VPN.",
      "If the network has a sign-in page, get past it on both first.",
      "Allow incoming connections in the computer's firewall.",
      "Guest networks often keep devices apart. Ask the venue for its staff network, or set up your own router.",
      "If nothing helps, run the game on a server on the internet, and guests join on mobile data.",
    ],
  },
);

export function PhoneStep() {
  const t = text();
  const { room } = useDesk();
  const asked = useFetched(room.address, askForAPhone);
  const id = asked?.value?.id;
  const [check] = usePolled(id, phoneCheck, 700);
  const report = check?.id === id && check?.report;
  const outcome = useRef<HTMLDivElement>(null);
  const stage = report && (report.speeds ? "measured" : "arrived");
  useEffect(() => void (stage && outcome.current?.scrollIntoView({ block: "nearest" })), [stage]);
  if (asked?.refusal) {
    return (
      <Step title={t.title} icon={Smartphone}>
        <p class="refusal" role="alert">
          {refusalTexts()[asked.refusal]}
        </p>
      </Step>
    );
  }
  return (
    <Step title={t.title} icon={Smartphone}>
      <div class="venue-scan">
        <div>{id && <Qr text={`${room.address}/check?lang=${language.value}#${id}`} label={t.qr} />}</div>
        <p class="desk-hint">{t.how}</p>
      </div>
      <div role="status" ref={outcome}>
        {report ? <Verdict report={report} /> : <p class="venue-waiting">{t.waiting}</p>}
      </div>
      <details class="venue-trouble">
        <summary>{t.trouble}</summary>
        <ol>
          {t.cures.map((cure) => (
            <li key={cure}>{cure}</li>
          ))}
        </ol>
      </details>
    </Step>
  );
}
