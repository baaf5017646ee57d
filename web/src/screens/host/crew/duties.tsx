import { Check, HandHelping, KeyRound, Mic, X } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import type { Duty } from "../../../protocol";
import { Badge } from "../account/Badge";
import "./crew.css";

export const DUTY_ICONS = { owner: KeyRound, cohost: Mic, helper: HandHelping };

export const dutyTexts = words<Record<Duty, { name: string; can: string[]; cannot: string[] }>>(
  {
    owner: {
      name: "Oda sahibi",
      can: ["Ortak moderatörün yaptığı her şeyi yapar.", "Ekipten herkesi çıkarabilir."],
      cannot: ["Odadan ayrılamaz. 21 gün uğramazsa bir ortak moderatör odayı devralabilir."],
    },
    cohost: {
      name: "Ortak moderatör",
      can: [
        "Oyunu yönetir; bütün rolleri ve cevapları görür.",
        "Ekibe davet eder, yardımcıları çıkarır.",
        "Odayı sabitler, dışa aktarır, silebilir.",
      ],
      cannot: ["Oda sahibini ve öteki ortak moderatörleri çıkaramaz."],
    },
    helper: {
      name: "Salon yardımcısı",
      can: [
        "İsimleri düzeltir ve onaylar, misafirleri gruplara yerleştirir.",
        "Telefonsuz misafir ekler, bir misafiri başka telefona taşır.",
      ],
      cannot: [
        "Masasında rol ya da doğru cevap görmez.",
        "Oyunu yönetemez, kimseyi çıkaramaz.",
        "21 gün uğramazsa ekipten düşer.",
      ],
    },
  },
  {
    owner: {
      name: "Owner",
      can: ["Does all that a co-host does.", "Can remove anyone from the crew."],
      cannot: ["Cannot leave. After 21 days away, a co-host may take the room over."],
    },
    cohost: {
      name: "Co-host",
      can: [
        "Runs the game, and sees every role and answer.",
        "Invites crew, and removes helpers.",
        "Can pin, export and erase the room.",
      ],
      cannot: ["Cannot remove the owner or another co-host."],
    },
    helper: {
      name: "Floor helper",
      can: [
        "Corrects and approves names, and seats guests in groups.",
        "Adds a guest with no phone, or moves a guest to another phone.",
      ],
      cannot: [
        "Sees no role or right answer on their desk.",
        "Cannot run the game or remove anyone.",
        "Drops out of the crew after 21 days away.",
      ],
    },
  },
);

export function DutyBadge({ duty }: { duty: Duty }) {
  return <Badge icon={DUTY_ICONS[duty]} label={dutyTexts()[duty].name} tone={duty === "owner" && "lit"} />;
}

/** What a duty can and cannot do. */
export function Powers({ duty }: { duty: Duty }) {
  const { can, cannot } = dutyTexts()[duty];
  return (
    <ul class="crew-powers">
      {[...can, ...cannot].map((line) => (
        <li key={line}>
          {can.includes(line) ? <Check class="can" size={18} /> : <X size={18} />}
          {line}
        </li>
      ))}
    </ul>
  );
}
