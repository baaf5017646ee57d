import { Check, Lock, Plus } from "lucide-preact";
import type { RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { byName } from "../../../platform/i18n/names";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { SearchList } from "../../../platform/ui/SearchList";
import { Sheet } from "../../../platform/ui/Sheet";
import type { Refusal } from "../../../protocol";
import { t } from "../locales";
import { matesOf } from "../Mates";
import { NameForm } from "../NameForm";
import type { SeatedProps } from "../Seated";
import { sitAt } from "./choosing";
import "../choosing/Chooser.css";
import "./Groups.css";

const SEARCH_FROM = 7;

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
  const action = me.seat ? t("groups.change") : t("groups.join");
  const cap = view.room?.group_cap ?? 0;
  const mayFound = view.customs?.player_groups !== false && view.phase?.name === "lobby";
  const stranded = !me.seat && groups.length > 0 && groups.every(({ size }) => cap && size >= cap);
  const reasons = { ...refusalTexts(), group_full: t("groups.filled"), no_such_seat: t("groups.gone") };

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
        <h1 class="phone-line">{me.seat?.name ?? t("groups.choose")}</h1>
        <p class="muted">{me.seat ? wait : groupHint}</p>
      </div>
      <div class="phone-chooser-list">
        {groups.length === 0 && <p class="search-none">{mayFound ? t("groups.none") : t("groups.unmade")}</p>}
        <SearchList items={groups} label={t("groups.groups")} searchFrom={SEARCH_FROM}>
          {({ id, name, size }) => (
            <div class="search-row phone-group" data-own={id === me.seat?.id}>
              <span class="phone-option">
                <bdi>{name}</bdi> <small class="phone-line">{t("groups.size", { people: size, cap })}</small>
              </span>
              {id === me.seat?.id ? (
                <>
                  <span class="phone-group-own">
                    <Check size={18} aria-hidden="true" /> {t("groups.yours")}
                  </span>
                  <p class="phone-group-mates">
                    {matesOf(view)
                      .map((mate) => mate.name)
                      .join(", ")}
                  </p>
                </>
              ) : cap && size >= cap ? (
                <span class="phone-group-own phone-group-full">
                  <Lock size={16} aria-hidden="true" /> {t("groups.full")}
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
        {stranded ? t("groups.allFull") : refusal && reasons[refusal]}
      </p>
      <div class="phone-group-tools">
        {mayFound && (
          <button type="button" class="button" onClick={() => setFounding(true)}>
            <Plus size={20} aria-hidden="true" />
            {t("groups.found")}
          </button>
        )}
        {children}
      </div>
      {founding && mayFound && (
        <Sheet title={t("groups.found")} tall onClose={() => setFounding(false)}>
          <NameForm label={t("groups.name")} action={t("groups.create")} autofocus onSubmit={found} />
        </Sheet>
      )}
    </section>
  );
}
