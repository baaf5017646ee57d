import { Check, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../lang/language";
import { byName } from "../../lang/names";
import { refusalTexts } from "../../lang/refusals";
import type { Link } from "../../net/link";
import type { Me, Refusal, View } from "../../protocol";
import { SearchList } from "../../ui/SearchList";
import { Sheet } from "../../ui/Sheet";
import { matesOf } from "../Company";
import { NameForm } from "../NameForm";
import "./Groups.css";

const SEARCH_FROM = 7;

const texts = words(
  {
    choose: "Grubunu seç",
    hint: "Bir grup tek bir rolü paylaşır; herkes kendi telefonundan oy verir.",
    settled: "Yerin hazır. Moderatör başlatınca grubunun rolü buraya gelecek.",
    none: "Henüz grup yok. İlkini sen kur, ya da moderatörü bekle.",
    groups: "Gruplar",
    size: (people: number) => `${people} kişi`,
    join: "Katıl",
    change: "Geç",
    yours: "Senin grubun",
    found: "Yeni Grup Kur",
    name: "Grubun adı",
    create: "Kur ve katıl",
  },
  {
    choose: "Choose your group",
    hint: "A group shares one role, and each member votes from their own phone.",
    settled: "You are in. Your group's role arrives here when the game starts.",
    none: "There is no group yet. Found the first, or wait for the moderator.",
    groups: "Groups",
    size: (people: number) => (people === 1 ? "1 person" : `${people} people`),
    join: "Join",
    change: "Switch",
    yours: "Your group",
    found: "Found a new group",
    name: "Group name",
    create: "Found and join",
  },
);

export function Groups({ link, view, me }: { link: Link; view: View; me: Me }) {
  const [founding, setFounding] = useState(false);
  const [joining, setJoining] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const groups = Object.values(view.groups ?? {}).sort(byName);
  const action = me.seat ? texts().change : texts().join;

  async function join(seat: string) {
    setJoining(seat);
    setRefusal(await link.send({ type: "join_group", seat }));
    setJoining(null);
  }

  async function found(name: string) {
    const refusal = await link.send({ type: "found_group", name });
    if (!refusal) setFounding(false);
    return refusal;
  }

  return (
    <section class="phone-panel phone-chooser">
      <div class="phone-chooser-head">
        <h1 class="phone-line">{me.seat?.name ?? texts().choose}</h1>
        <p class="muted">{me.seat ? texts().settled : texts().hint}</p>
      </div>
      <div class="phone-chooser-list">
        {groups.length === 0 && <p class="search-none">{texts().none}</p>}
        <SearchList items={groups} label={texts().groups} searchFrom={SEARCH_FROM}>
          {({ id, name, size }) => (
            <div class="search-row phone-group" data-own={id === me.seat?.id}>
              <span class="phone-option">
                <bdi>{name}</bdi> <small class="phone-line">{texts().size(size)}</small>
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
        {refusal && refusalTexts()[refusal]}
      </p>
      <button type="button" class="button" onClick={() => setFounding(true)}>
        <Plus size={20} aria-hidden="true" />
        {texts().found}
      </button>
      {founding && (
        <Sheet title={texts().found} tall onClose={() => setFounding(false)}>
          <NameForm label={texts().name} action={texts().create} autofocus onSubmit={found} />
        </Sheet>
      )}
    </section>
  );
}
