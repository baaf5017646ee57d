import { words } from "../../../platform/i18n/language";
import type { AnyView } from "../../../platform/net/view";
import { namesOf } from "../people/namesOf";

const text = words(
  (names: string) => `Telefonu bağlı olmayan: ${names}.`,
  (names) => `Phone offline: ${names}.`,
);

/** Said in place of "ready" while someone would miss the start. */
export const whoIsOffline = (view: AnyView) =>
  view.offline?.length ? text()(namesOf(view, view.offline, 2)) : undefined;
