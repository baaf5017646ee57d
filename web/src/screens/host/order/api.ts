import { language } from "../../../platform/i18n/language";
import { call } from "../../../platform/net/api";
import type {
  RoomCard,
  Show,
  ShowCard,
  ShowCheck,
  ShowEdit,
  ShowPlan,
  ShowTemplate,
} from "../../../protocol";

export const myShows = () => call<ShowCard[]>("GET", "shows");
export const showTemplate = () => call<ShowTemplate>("GET", `show-template?lang=${language.value}`);
export const checkShow = (plan: ShowPlan) => call<ShowCheck>("POST", "show-check", plan);
export const openShow = (id: string) => call<Show>("GET", `shows/${encodeURIComponent(id)}`);
export const showChangedAt = (id: string) => call<number>("GET", `shows/${id}/changed-at`);
export const saveShow = (id: string, edit: ShowEdit) => call<Show>("PUT", `shows/${id}`, edit);
export const deleteShow = (id: string) => call<null>("DELETE", `shows/${id}`);
export const openRoomFrom = (id: string) => call<RoomCard>("POST", `shows/${id}/rooms`);
export const applyShow = (id: string, room: string) => call<null>("POST", `shows/${id}/apply`, { room });
