import { call } from "../../platform/net/api";
import type { PhoneCheck, PhoneReport, Rehearsal, Venue } from "../../protocol";

export const venue = () => call<Venue>("GET", "venue");
export const chooseAddress = (ip: string | null) => call<Venue>("PUT", "venue/address", { ip });
export const askForAPhone = () => call<PhoneCheck>("POST", "venue/checks");
export const phoneCheck = (id: string) => call<PhoneCheck>("GET", `venue/checks/${id}`);
export const report = (id: string, found: PhoneReport) =>
  call<null>("PUT", `venue/checks/${encodeURIComponent(id)}`, found);
export const rehearsalOf = (room: string) => call<Rehearsal | null>("GET", `rooms/${room}/rehearsal`);
export const rehearse = (room: string, bots: number) =>
  call<Rehearsal>("POST", `rooms/${room}/rehearsal`, { bots });
export const endRehearsal = (room: string) => call<null>("DELETE", `rooms/${room}/rehearsal`);
