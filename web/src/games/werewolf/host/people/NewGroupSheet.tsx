import { Check, ChevronLeft } from "lucide-preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../../../platform/constants";
import { SearchList } from "../../../../platform/ui/SearchList";
import type { DeckRole } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { t as hostText } from "../../../../screens/host/locales";
import { DeskSheet } from "../../../../screens/host/overlays/DeskSheet";
import { namesOf } from "../../../../screens/host/people/namesOf";
import { useSelection } from "../../../../screens/host/people/useSelection";
import { people } from "../../../../screens/host/roster";
import { ROLES } from "../../constants";
import { LISTED_ROLES } from "../../roles";
import { roleName } from "../../terms";
import { RoleRows } from "../controls/RoleRows";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { knowledgeWarning } from "./warnings";

/** Brings a group into the running game: first its name and people, then its role. */
export function NewGroupSheet(first: { members: string[]; name?: string; onDone?(): void }) {
  const desk = useWerewolfDesk();
  const { view } = desk;
  const [name, setName] = useState(first.name ?? "");
  const [casting, setCasting] = useState(false);
  const { chosen, toggle } = useSelection(first.members);
  const members = [...chosen];
  const who = namesOf(view, members);

  const add = async (role: DeckRole) => {
    const question = {
      title: t("newGroupSheet.asking.title", { name: name.trim() }),
      body: t("newGroupSheet.asking.body", { role: roleName(role), who }),
      verb: t("newGroupSheet.asking.verb"),
      warning: [t("newGroupSheet.balance"), knowledgeWarning(view, members)].filter(Boolean).join(" "),
      command: { type: "add_group", name, role, members } as const,
    };
    if (await desk.closeAfter(desk.confirm(question))) first.onDone?.();
  };

  if (casting) {
    const barred = (role: DeckRole) => role === "medium" && view.setup?.rules.reveal === "always";
    const tooLate = (role: DeckRole) => ROLES[role].firstNightOnly && Boolean(view.phase?.round);
    const back = (
      <Action icon={ChevronLeft} label={t("newGroupSheet.back")} onClick={() => setCasting(false)} />
    );
    return (
      <DeskSheet tall title={name} footer={back}>
        <RoleRows
          roles={[...LISTED_ROLES].sort((a, b) => Number(!view.deck?.[a]) - Number(!view.deck?.[b]))}
          note={(role) =>
            barred(role) ? t("newGroupSheet.noMedium") : tooLate(role) ? t("newGroupSheet.firstNight") : ""
          }
          barred={barred}
          onPick={add}
        />
      </DeskSheet>
    );
  }

  const onTop = (id: string) => Number(first.members.includes(id));
  const everyone = people(view).sort((a, b) => onTop(b.id) - onTop(a.id));
  const ready = name.trim() !== "" && members.length > 0;
  const next = (
    <Action
      kind="primary"
      label={t("newGroupSheet.next")}
      disabled={!ready}
      onClick={() => setCasting(true)}
    />
  );
  return (
    <DeskSheet tall title={t("newGroupSheet.title")} footer={next}>
      <label class="desk-labelled">
        {t("newGroupSheet.name")}
        <input
          class="field"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <p role="status">
        {t("newGroupSheet.members")}: {who || hostText("counts.people", { count: 0 })}
      </p>
      <SearchList items={everyone} label={t("newGroupSheet.members")} searchFrom={9}>
        {({ id, name: person, seat }) => (
          <button type="button" class="search-row" aria-pressed={chosen.has(id)} onClick={() => toggle([id])}>
            {chosen.has(id) && <Check size={20} />}
            <span class="desk-grow">{person}</span>{" "}
            <span class="desk-hint">{seat ? view.seats?.[seat]?.name : t("newGroupSheet.waits")}</span>
          </button>
        )}
      </SearchList>
    </DeskSheet>
  );
}
