import type { AnyView } from "../../../platform/net/view";
import { t } from "../locales";
import { namesOf } from "../people/namesOf";

/** Said in place of "ready" while someone would miss the start. */
export const whoIsOffline = (view: AnyView) =>
  view.offline?.length ? t("offline.label", { names: namesOf(view, view.offline, 2) }) : undefined;
