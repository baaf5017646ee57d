import { signal } from "@preact/signals";
import type { Host, Invitation, MyRoom, Refusal, RoomCard, Standings, Whoami } from "../../protocol";
import { recall, remember } from "./storage";

export type Result<T> = { value: T; refusal?: undefined } | { value?: undefined; refusal: Refusal };

export type Standing = NonNullable<Whoami["standing"]>;

async function ask<T>(
  path: string,
  request: RequestInit,
  read: (response: Response) => Promise<T>,
): Promise<Result<T>> {
  try {
    const response = await fetch(`/api/${path}`, request);
    if (response.ok) return { value: await read(response) };
    return { refusal: (await response.json()).refusal ?? "unavailable" };
  } catch {
    return { refusal: "unavailable" };
  }
}

export function call<T>(method: string, path: string, body?: object): Promise<Result<T>> {
  const json = body && { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return ask<T>(path, { method, ...json }, (response) => response.json());
}

export const fetchFile = (path: string) => ask(path, {}, (response) => response.blob());

export const whoami = () => call<Whoami>("GET", "session");
export const signIn = (name: string, password: string) => call<Host>("POST", "session", { name, password });
export const signOut = () => call<null>("DELETE", "session");
export const register = (invitation: string, name: string, password: string) =>
  call<Host>("POST", "accounts", { invitation, name, password });
export const invite = () => call<Invitation>("POST", "invitations");
export const checkInvitation = (secret: string) => call<null>("POST", "invitations/check", { secret });
export const changePassword = (old: string, chosen: string) =>
  call<Host>("PUT", "password", { old, new: chosen });
export const checkResetLink = (secret: string) => call<Host>("POST", "password/reset/check", { secret });
export const resetPassword = (secret: string, password: string) =>
  call<Host>("POST", "password/reset", { secret, password });
export const myRooms = () => call<MyRoom[]>("GET", "rooms");
export const roomById = (id: string) => call<RoomCard>("GET", `rooms/${encodeURIComponent(id)}`);
export const openRoom = (capacity: number, game: string, name: string) =>
  call<RoomCard>("POST", "rooms", { capacity, game, name });
export const nameRoom = (room: string, name: string) => call<null>("PUT", `rooms/${room}/name`, { name });
export const pinRoom = (room: string, pinned: boolean) => call<null>("PUT", `rooms/${room}/pin`, { pinned });
export const standings = (room: string, query: string) =>
  call<Standings>("GET", `rooms/${room}/standings${query}`);
export const standingsSheet = (room: string, lang: string) => `/api/rooms/${room}/standings.csv?lang=${lang}`;
export const qrImage = (room: string) => `/api/rooms/${room}/qr.svg`;

/** A room that is already gone, as after an answer that was lost, counts as erased. */
export async function eraseRoom(room: string): Promise<Result<null>> {
  const result = await call<null>("DELETE", `rooms/${room}`);
  return result.refusal === "no_such_room" ? { value: null } : result;
}

/** What a guest typed, as a room code. */
export const asCode = (typed: string) => typed.toUpperCase().replace(/[^A-Z]/g, "");

/** The id of the room that this page shows, which is the last that it found. */
export const foundRoom = signal<string | null>(null);

/**
 * Finds a room by its code. Wrong codes are rate-limited for each address, so a page that knows the room's id,
 * from the QR code or an earlier visit, asks by that and is never held up by a neighbour's guessing.
 */
export async function findRoom(typed: string): Promise<Result<RoomCard>> {
  const code = asCode(typed);
  if (!code) return { refusal: "no_such_room" };
  const id = new URLSearchParams(location.search).get("r") ?? recall(`room:${code}`);
  const known = id ? await roomById(id) : undefined;
  const found = known?.value?.code === code ? known : await call<RoomCard>("GET", `codes/${code}`);
  if (found.value) {
    remember(`room:${code}`, found.value.id);
    foundRoom.value = found.value.id;
  }
  return found;
}
