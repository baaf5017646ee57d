import { KeyRound, LogOut, UserPlus } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { byName } from "../../../platform/i18n/names";
import { navigate } from "../../../platform/ui/history";
import type { Duty } from "../../../protocol";
import { Fold } from "../account/Fold";
import { Action } from "../controls/Action";
import { useDesk } from "../useDesk";
import { Colleague } from "./Colleague";
import { dutyTexts, Powers } from "./duties";
import { RecruitSheet } from "./RecruitSheet";

const RANKS: Duty[] = ["owner", "cohost", "helper"];

const text = words(
  {
    title: "Ekip",
    alone: "Kalabalık bir salonda işi paylaş: masaya bir ortak moderatör, salona yardımcılar çağır.",
    invite: "Ekibe davet et",
    duties: "Kim ne yapabilir?",
    away: "Oda sahibi 21 gündür uğramadı.",
    takeOver: {
      verb: "Odayı devral",
      title: "Odayı devralıyor musun?",
      body: "Oda sahibi sen olursun. Eski sahibi ortak moderatör olarak ekipte kalır.",
    },
    leave: {
      verb: "Ekipten ayrıl",
      title: "Ekipten ayrılıyor musun?",
      body: "Bu odanın masası sana kapanır. Geri dönmek için yeni bir davet gerekir.",
    },
  },
  {
    title: "Crew",
    alone: "Share the work in a crowded hall: bring a co-host to the desk, and helpers to the floor.",
    invite: "Invite to the crew",
    duties: "Who can do what?",
    away: "The owner has been away for 21 days.",
    takeOver: {
      verb: "Take over the room",
      title: "Take over the room?",
      body: "You become its owner. The former owner stays in the crew as a co-host.",
    },
    leave: {
      verb: "Leave the crew",
      title: "Leave the crew?",
      body: "This room's desk closes to you. Coming back takes a new invitation.",
    },
  },
);

export function CrewCard() {
  const t = text();
  const desk = useDesk();
  const { post, crew = [] } = desk.view;
  if (!post) return null;
  const ranked = [...crew].sort((a, b) => RANKS.indexOf(a.duty) - RANKS.indexOf(b.duty) || byName(a, b));

  const takeOver = () => desk.confirm({ ...t.takeOver, command: { type: "take_over" } });
  const leave = async () => {
    if (await desk.confirm({ ...t.leave, danger: true, command: { type: "dismiss", host: post.host } }))
      navigate("/host", "replace");
  };

  return (
    <section class="desk-card" aria-label={t.title}>
      <h2>{t.title}</h2>
      {crew.length === 1 && <p class="desk-hint">{t.alone}</p>}
      <ul class="desk-rows">
        {ranked.map((one) => (
          <Colleague key={one.host} one={one} post={post} />
        ))}
      </ul>
      {post.may_take_over && (
        <>
          <p>{t.away}</p>
          <Action icon={KeyRound} label={t.takeOver.verb} onClick={takeOver} />
        </>
      )}
      {post.duty !== "helper" && (
        <Action icon={UserPlus} label={t.invite} onClick={() => desk.open(<RecruitSheet />)} />
      )}
      <Fold title={t.duties}>
        {RANKS.map((duty) => (
          <div key={duty} class="desk-stack">
            <h3>{dutyTexts()[duty].name}</h3>
            <Powers duty={duty} />
          </div>
        ))}
      </Fold>
      {post.duty !== "owner" && <Action kind="quiet" icon={LogOut} label={t.leave.verb} onClick={leave} />}
    </section>
  );
}
