import { Check, ChevronLeft } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../../platform/i18n/language";
import { MAX_NAME_LENGTH } from "../../../../platform/i18n/names";
import { SearchList } from "../../../../platform/ui/SearchList";
import type { DeckRole } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { counts } from "../../../../screens/host/lobby/headcount";
import { DeskSheet } from "../../../../screens/host/overlays/DeskSheet";
import { namesOf } from "../../../../screens/host/people/namesOf";
import { useSelection } from "../../../../screens/host/people/useSelection";
import { people } from "../../../../screens/host/roster";
import { DECK_ROLES } from "../../roles";
import { roleNames } from "../../terms";
import { RoleRows } from "../controls/RoleRows";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { knowledgeWarning } from "./warnings";

const text = words(
  {
    title: "Yeni grup aç",
    name: "Grubun adı",
    members: "Üyeler",
    waits: "bekliyor",
    next: "Rolünü seç",
    back: "Geri",
    noMedium: "her ölüm açıklanıyor",
    asking: (name: string, role: string, who: string) => ({
      title: `${name} oyuna girsin mi?`,
      body: `Rolü: ${role}. ${who}, sonraki aşamadan itibaren bu rolle oynar.`,
      verb: "Grubu aç",
    }),
    balance: "Oyunun dengesi değişir: kimin kazandığı artık bu grupla birlikte hesaplanır.",
  },
  {
    title: "Open a new group",
    name: "The group's name",
    members: "Members",
    waits: "waiting",
    next: "Choose its role",
    back: "Back",
    noMedium: "every death is revealed",
    asking: (name, role, who) => ({
      title: `Bring ${name} into the game?`,
      body: `Role: ${role}. ${who} will play it from the next phase on.`,
      verb: "Open the group",
    }),
    balance: "The balance of the game changes: from now on this group counts toward who wins.",
  },
);

/** Brings a group into the running game: first its name and people, then its role. */
export function NewGroupSheet(first: { members: string[]; name?: string; onDone?(): void }) {
  const t = text();
  const desk = useWerewolfDesk();
  const { view } = desk;
  const [name, setName] = useState(first.name ?? "");
  const [casting, setCasting] = useState(false);
  const { chosen, toggle } = useSelection(first.members);
  const members = [...chosen];
  const who = namesOf(view, members);

  const add = async (role: DeckRole) => {
    const question = {
      ...t.asking(name.trim(), roleNames()[role], who),
      warning: [t.balance, knowledgeWarning(view, members)].filter(Boolean).join(" "),
      command: { type: "add_group", name, role, members } as const,
    };
    if (await desk.closeAfter(desk.confirm(question))) first.onDone?.();
  };

  if (casting) {
    const barred = (role: DeckRole) => role === "medium" && view.setup?.rules.reveal === "always";
    const back = <Action icon={ChevronLeft} label={t.back} onClick={() => setCasting(false)} />;
    return (
      <DeskSheet tall title={name} footer={back}>
        <RoleRows
          roles={DECK_ROLES}
          note={(role) => (barred(role) ? t.noMedium : "")}
          barred={barred}
          onPick={add}
        />
      </DeskSheet>
    );
  }

  const onTop = (id: string) => Number(first.members.includes(id));
  const everyone = people(view).sort((a, b) => onTop(b.id) - onTop(a.id));
  const ready = name.trim() !== "" && members.length > 0;
  const next = <Action kind="primary" label={t.next} disabled={!ready} onClick={() => setCasting(true)} />;
  return (
    <DeskSheet tall title={t.title} footer={next}>
      <label class="desk-labelled">
        {t.name}
        <input
          class="field"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <p role="status">
        {t.members}: {who || counts().people(0)}
      </p>
      <SearchList items={everyone} label={t.members} searchFrom={9}>
        {({ id, name: person, seat }) => (
          <button type="button" class="search-row" aria-pressed={chosen.has(id)} onClick={() => toggle([id])}>
            {chosen.has(id) && <Check size={20} />}
            <span class="desk-grow">{person}</span>{" "}
            <span class="desk-hint">{seat ? view.seats?.[seat]?.name : t.waits}</span>
          </button>
        )}
      </SearchList>
    </DeskSheet>
  );
}
