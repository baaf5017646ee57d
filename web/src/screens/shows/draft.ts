import { LONGEST_HEADING } from "../../platform/constants";
import type { GameItem, Show, ShowPlan, SlideItem } from "../../protocol";
import type { DocumentKind, Revised } from "../host/drafts/documents";
import { openShow, saveShow, showTemplate } from "../host/order/api";
import { showName } from "../host/order/items";
import { t } from "./locales";

export type Item = SlideItem | GameItem;

export interface Draft extends Revised {
  plan: ShowPlan;
}

export interface PlanProps {
  plan: ShowPlan;
  /** Applied to the latest plan, since an upload may end after other edits. */
  onChange(change: (plan: ShowPlan) => Partial<ShowPlan>): void;
}

const inKeyOrder = (_: string, value: unknown) =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const SHOWS: DocumentKind<Show, Draft> = {
  storage: "show-drafts",
  missing: "no_such_show",
  changed: "show_changed",
  open: openShow,
  save: (id, { plan }, edit) => saveShow(id, { plan, ...edit }),
  draftOf: ({ plan, revision }) => ({ plan, revision }),
  async blank() {
    const template = await showTemplate();
    return template.refusal ? template : { value: { plan: template.value.plan, revision: 0 } };
  },
  copyOf(draft) {
    const kept = [...showName(draft.plan)]
      .slice(0, LONGEST_HEADING - t("copy", { name: "" }).length)
      .join("");
    return { ...draft, plan: { ...draft.plan, name: t("copy", { name: kept }) } };
  },
  contentOf: ({ plan }) => JSON.stringify(plan, inKeyOrder),
};
