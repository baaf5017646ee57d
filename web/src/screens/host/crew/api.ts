import { call } from "../../../platform/net/api";
import type { CrewInvitation, CrewOffer, CrewProgress, Host } from "../../../protocol";

export type InvitedDuty = CrewOffer["duty"];

export const inviteCrew = (room: string, duty: InvitedDuty) =>
  call<CrewInvitation>("POST", `rooms/${room}/invitations`, { duty });
export const followInvitation = (id: string) => call<CrewProgress>("GET", `crew/invitations/${id}`);
export const withdrawInvitation = (id: string) => call<null>("DELETE", `crew/invitations/${id}`);
export const readOffer = (invitation: string) => call<CrewOffer>("POST", "crew/offer", { invitation });
export const registerCrew = (invitation: string, name: string, password: string) =>
  call<Host>("POST", "crew/accounts", { invitation, name, password });
export const joinCrew = (invitation: string) => call<CrewOffer>("POST", "crew", { invitation });
