import { MoonStar } from "lucide-preact";
import { inGroups } from "../../../../platform/net/reading";
import type { View } from "../../../../protocol";
import { matesOf } from "../../../../screens/player/Mates";
import { wakesAs } from "../../roles";
import { nameIn } from "../choosing/NameList";
import { t } from "../locales";
import { type Seat, villageOf } from "../seat";
import { Hold } from "../secrets/Hold";
import { whyBarred } from "./bars";
import { actsTonight, isNightOfPairs, mayName } from "./taps";
import "./NightTask.css";

/** All that differs by role at night. */
export function NightTask(seat: Seat) {
  const { read, markRead } = seat.task;
  return (
    <Hold
      label={t("nightTask.hold")}
      icon={<MoonStar aria-hidden="true" />}
      beckoning={!read}
      onRead={markRead}
    >
      <Task {...seat} />
    </Hold>
  );
}

function Task(seat: Seat) {
  const { view, choice, phase } = seat;
  const acts = actsTonight(view);
  const asked = (acts && view.card && wakesAs(view.card.role)) || "idle";
  const { pair, options, spent } = (acts && view.task) || {};
  const left = spent ? "option" : options ? "both" : "name";
  const half = pair && choice.barred && mayName(view, choice.barred);
  const village = villageOf(view);
  const nameOf = (id?: string) => nameIn(village, id);
  const barred = Object.keys(view.task?.reasons ?? {}).filter((id) => !view.dead?.[id]);
  const bar = (id: string) => t("nightTask.barred", { name: nameOf(id) ?? "", why: whyBarred(seat, id) });
  return (
    <section class="phone-task" aria-label={t("nightTask.task")}>
      <h2>{t(`nightQuestions.${asked}.question`, { left })}</h2>
      <p class="muted">{t(`nightQuestions.${asked}.aside`, { left })}</p>
      {isNightOfPairs(view, phase.round) && !pair && <p class="muted">{t("nightTask.twice")}</p>}
      {choice.barred && (
        <p class="phone-task-warning">
          {half ? t("nightTask.half", { name: nameOf(choice.barred) ?? "" }) : bar(choice.barred)}
        </p>
      )}
      {choice.value ? (
        <p class="phone-task-choice">
          {choice.pending ? t("nightTask.pending") : acts ? t("nightTask.pick") : t("nightTask.suspect")}:{" "}
          <b>{nameOf(choice.value)}</b>
        </p>
      ) : view.voided ? (
        <p class="phone-task-warning">{t("voided", { name: view.voided.name })}</p>
      ) : (
        !half && <p class="phone-task-choice">{pair ? t("nightTask.noPair") : t("nightTask.none")}</p>
      )}
      {barred.map((id) => id !== choice.barred && <p key={id}>{bar(id)}</p>)}
      {acts && view.pack && view.pack.length > 1 && <PackPicks view={view} />}
      {acts && inGroups(view) && (
        <Picks
          title={`${t("nightTask.group")}: ${nameOf(view.decision) ?? t("nightTask.open")}`}
          picks={matesOf(view).map(({ id, name }) => [name, nameOf(view.choices?.[id])])}
        />
      )}
    </section>
  );
}

function PackPicks({ view }: { view: View }) {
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
      title={`${first && first.count === second?.count ? t("nightTask.tied") : t("nightTask.pack")}: ${counts || t("nightTask.open")}`}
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
