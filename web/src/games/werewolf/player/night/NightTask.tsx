import { MoonStar } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import { inGroups } from "../../../../platform/net/reading";
import type { Role, View } from "../../../../protocol";
import { matesOf } from "../../../../screens/player/Mates";
import { voidedText } from "../choosing/Chooser";
import { nameIn } from "../choosing/NameList";
import { openTargets, type Seat, villageOf } from "../seat";
import { Hold } from "../secrets/Hold";
import { whyBarred } from "./bars";
import "./NightTask.css";

type Question = [question: string, aside: string];

const questions = words<Partial<Record<Role, Question>> & Record<"vampire" | "idle", Question>>(
  {
    doctor: ["Kimi koruyacaksın?", "Bu gece saldırıya uğrarsa kurtulur."],
    seer: ["Kimi sorgulayacaksın?", "Vampir olup olmadığını sabah notunda bulursun."],
    escort: ["Kimi ziyaret edeceksin?", "Bu gece yeteneğini kullanamaz."],
    medium: ["Hangi ölüye soracaksın?", "Rolünü sabah notunda bulursun."],
    vampire: ["Kime saldıracaksın?", "Vampirlerin en çok seçtiği isim kurban olur."],
    idle: [
      "Sence kim vampir?",
      "Bu gece yeteneğin yok. Tahminin oyunu etkilemez; iyi bilenler finalde açıklanır.",
    ],
  },
  {
    doctor: ["Whom will you protect?", "If they are attacked tonight, they live."],
    seer: ["Whom will you ask about?", "Your morning note tells whether they are a vampire."],
    escort: ["Whom will you visit?", "They cannot use their ability tonight."],
    medium: ["Which of the dead will you ask?", "Your morning note tells their role."],
    vampire: ["Whom will you attack?", "The name that most vampires choose is the victim."],
    idle: [
      "Who do you think is a vampire?",
      "You have no ability tonight. A guess changes nothing; the final names the best guessers.",
    ],
  },
);

const texts = words(
  {
    hold: "Görevini görmek için basılı tut",
    task: "Bu geceki görevin",
    none: "Henüz seçmedin. Bırak ve listeden bir isme dokun.",
    pending: "Gönderiliyor",
    pick: "Seçimin",
    suspect: "Şüphelin",
    barred: (name: string, why: string) => `${name} seçilemez: ${why}.`,
    pack: "Takımın seçimi",
    tied: "Eşitliği bozun",
    group: "Grubun kararı",
    open: "henüz yok",
  },
  {
    hold: "Hold to see your task",
    task: "Your task tonight",
    none: "No choice yet. Let go, and tap a name in the list.",
    pending: "Sending",
    pick: "Your choice",
    suspect: "Your suspect",
    barred: (name, why) => `${name} cannot be chosen: ${why}.`,
    pack: "The pack's choice",
    tied: "Break the tie",
    group: "Group decision",
    open: "none yet",
  },
);

/** All that differs by role at night. */
export function NightTask(seat: Seat) {
  const { read, markRead } = seat.task;
  return (
    <Hold label={texts().hold} icon={<MoonStar aria-hidden="true" />} beckoning={!read} onRead={markRead}>
      <Task {...seat} />
    </Hold>
  );
}

function Task(seat: Seat) {
  const { view, choice } = seat;
  const t = texts();
  const acts = openTargets(view).length > 0;
  const all = questions();
  const [question, aside] = acts ? (all[view.card?.role ?? "vampire"] ?? all.vampire) : all.idle;
  const village = villageOf(view);
  const nameOf = (id?: string) => nameIn(village, id);
  const patients = Object.keys(view.task?.reasons ?? {}).filter((id) => !view.dead?.[id]);
  const bar = (id: string) => t.barred(nameOf(id) ?? "", whyBarred(seat, id));
  return (
    <section class="phone-task" aria-label={t.task}>
      <h2>{question}</h2>
      <p class="muted">{aside}</p>
      {choice.barred && <p class="phone-task-warning">{bar(choice.barred)}</p>}
      {choice.value ? (
        <p class="phone-task-choice">
          {choice.pending ? t.pending : acts ? t.pick : t.suspect}: <b>{nameOf(choice.value)}</b>
        </p>
      ) : view.voided ? (
        <p class="phone-task-warning">{voidedText()(view.voided.name)}</p>
      ) : (
        <p class="phone-task-choice">{t.none}</p>
      )}
      {patients.map((id) => id !== choice.barred && <p key={id}>{bar(id)}</p>)}
      {acts && view.pack && view.pack.length > 1 && <PackPicks view={view} />}
      {acts && inGroups(view) && (
        <Picks
          title={`${t.group}: ${nameOf(view.decision) ?? t.open}`}
          picks={matesOf(view).map(({ id, name }) => [name, nameOf(view.choices?.[id])])}
        />
      )}
    </section>
  );
}

function PackPicks({ view }: { view: View }) {
  const t = texts();
  const village = villageOf(view);
  const bites = Object.values(view.bites ?? {});
  const picked = village
    .map(({ id, name }) => ({ name, count: bites.filter((bite) => bite === id).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  const [first, second] = picked;
  const counts = picked.map(({ name, count }) => `${name} (${count})`).join(", ");
  const living = (view.pack ?? []).filter(({ id }) => !view.dead?.[id]);
  return (
    <Picks
      title={`${first && first.count === second?.count ? t.tied : t.pack}: ${counts || t.open}`}
      picks={living.map(({ id, name }) => [name, nameIn(village, view.bites?.[id])])}
    />
  );
}

function Picks({ title, picks }: { title: string; picks: [chooser: string, chosen: string | undefined][] }) {
  return (
    <div class="phone-stack phone-task-picks">
      <h3>{title}</h3>
      <ul class="phone-chips">
        {picks.map(([chooser, chosen]) => (
          <li key={chooser}>
            <bdi>{chooser}</bdi>
            {chosen && <span> » {chosen}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}
