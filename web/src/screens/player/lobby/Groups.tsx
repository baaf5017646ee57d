import { Check, Lock, Plus } from "lucide-preact";
import type { RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { byName } from "../../../platform/i18n/names";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { SearchList } from "../../../platform/ui/SearchList";
import { Sheet } from "../../../platform/ui/Sheet";
import type { Refusal } from "../../../protocol";
import { matesOf } from "../Mates";
import { NameForm } from "../NameForm";
import type { SeatedProps } from "../Seated";
import { sitAt } from "./choosing";
import "../choosing/Chooser.css";
import "./Groups.css";

const SEARCH_FROM = 7;

const texts = words(
  {
    choose: "Grubunu seç",
    none: "Henüz grup yok. İlkini sen kur, ya da moderatörü bekle.",
    unmade: "Henüz grup yok. Moderatör kurunca burada görünecek.",
    groups: "Gruplar",
    size: (people: number, cap?: number | null) => `${people}${cap ? `/${cap}` : ""} kişi`,
    full: "Dolu",
    allFull: "Bütün gruplar dolu. Moderatörden ya da bir yardımcısından yer iste; beklediğini görüyorlar.",
    filled: "Bu grup az önce doldu. Başka bir grup seç.",
    gone: "Bu grup artık yok. Başka bir grup seç.",
    join: "Katıl",
    change: "Geç",
    yours: "Senin grubun",
    found: "Yeni Grup Kur",
    name: "Grubun adı",
    create: "Kur ve katıl",
  },
  {
    choose: "Choose your group",
    none: "There is no group yet. Start the first, or wait for the moderator.",
    unmade: "There is no group yet. They will show here once the moderator makes them.",
    groups: "Groups",
    size: (people, cap) => (cap ? `${people}/${cap} people` : people === 1 ? "1 person" : `${people} people`),
    full: "Full",
    allFull:
      "Every group is full. Ask the moderator or a helper for a place; they can see that you are waiting.",
    filled: "That group has just filled up. Choose another.",
    gone: "That group is gone. Choose another.",
    join: "Join",
    change: "Switch",
    yours: "Your group",
    found: "Start a new group",
    name: "Group name",
    create: "Create and join",
  },
);

export interface LobbyProps extends SeatedProps {
  /** Tells a guest who has a place what comes next. */
  wait: string;
  /** What it means to be a group in this game. */
  groupHint: string;
}

export function Groups({ link, view, me, wait, groupHint, children }: RenderableProps<LobbyProps>) {
  const [founding, setFounding] = useState(false);
  const [joining, setJoining] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const groups = Object.values(view.groups ?? {}).sort(byName);
  const action = me.seat ? texts().change : texts().join;
  const cap = view.room?.group_cap;
  const mayFound = view.customs?.player_groups !== false && view.phase?.name === "lobby";
  const stranded = !me.seat && groups.length > 0 && groups.every(({ size }) => cap && size >= cap);
  const reasons = { ...refusalTexts(), group_full: texts().filled, no_such_seat: texts().gone };

  async function join(seat: string) {
    setJoining(seat);
    setRefusal(await sitAt(link, seat));
    setJoining(null);
  }

  async function found(name: string) {
    const refusal = await link.send({ type: "found_group", name });
    if (!refusal) setFounding(false);
    return refusal;
  }

  return (
    <section class="phone-panel phone-chooser phone-groups">
      <div class="phone-chooser-head">
        <h1 class="phone-line">{me.seat?.name ?? texts().choose}</h1>
        <p class="muted">{me.seat ? wait : groupHint}</p>
      </div>
      <div class="phone-chooser-list">
        {groups.length === 0 && <p class="search-none">{mayFound ? texts().none : texts().unmade}</p>}
        <SearchList items={groups} label={texts().groups} searchFrom={SEARCH_FROM}>
          {({ id, name, size }) => (
            <div class="search-row phone-group" data-own={id === me.seat?.id}>
              <span class="phone-option">
                <bdi>{name}</bdi> <small class="phone-line">{texts().size(size, cap)}</small>
              </span>
              {id === me.seat?.id ? (
                <>
                  <span class="phone-group-own">
                    <Check size={18} aria-hidden="true" /> {texts().yours}
                  </span>
                  <p class="phone-group-mates">
                    {matesOf(view)
                      .map((mate) => mate.name)
                      .join(", ")}
                  </p>
                </>
              ) : cap && size >= cap ? (
                <span class="phone-group-own phone-group-full">
                  <Lock size={16} aria-hidden="true" /> {texts().full}
                </span>
              ) : (
                <button
                  type="button"
                  class="button"
                  aria-label={`${action}: ${name}`}
                  aria-busy={joining === id}
                  onClick={() => join(id)}
                >
                  {action}
                </button>
              )}
            </div>
          )}
        </SearchList>
      </div>
      <p class="refusal" role="alert">
        {stranded ? texts().allFull : refusal && reasons[refusal]}
      </p>
      <div class="phone-group-tools">
        {mayFound && (
          <button type="button" class="button" onClick={() => setFounding(true)}>
            <Plus size={20} aria-hidden="true" />
            {texts().found}
          </button>
        )}
        {children}
      </div>
      {founding && mayFound && (
        <Sheet title={texts().found} tall onClose={() => setFounding(false)}>
          <NameForm label={texts().name} action={texts().create} autofocus onSubmit={found} />
        </Sheet>
      )}
    </section>
  );
}
