import { box, cut, type Drawing, line } from "./paper";

/** The outlines of a timber house that overhangs its stone floor. It stands on the origin, 96 wide and high. */
interface House {
  stone: string;
  plaster: string;
  roof: string;
  timber: string;
  windows: string;
  door: string;
}

const windows = (y: number, height: number, ...lefts: number[]) =>
  lefts.map((x) => box(x, y, 12, height)).join("");
const bars = (y: number, height: number, ...lefts: number[]) =>
  lefts.map((x) => `M${x + 6} ${y}v${height}M${x} ${y + 6}h12`).join("");
const door = (x: number) => `M${x - 8} 0v-16q0-6 8-10q8 4 8 10v16z`;

const mansion: House = {
  stone: `${box(-28, -36, 56, 36)}M15-74v-17h-2l6-4 6 4h-2v17z`,
  plaster: box(-38, -66, 76, 32),
  roof: "M-48-64q14-6 26-20h44q12 14 26 20v2h-96z",
  timber: `M-38-35h76M-36-34l8 11M36-34l-8 11${bars(-58, 18, -30, -6, 18)}`,
  windows: windows(-58, 18, -30, -6, 18),
  door: door(0),
};

const bayed: House = {
  stone: `${box(-36, -32, 72, 32)}M-30-66v-19h-2l6-4 6 4h-2v19z`,
  plaster: "M-38-60h18v-10l20-12 20 12v10h18v30h-76z",
  roof: "M-47-57l15-17h10l22-16 22 16h10l15 17h-27v-11l-20-12-20 12v11z",
  timber: `M-38-31h76M-20-58v27l6 8M20-58v27l-6 8M-36-33l14-22M36-33l-14-22M0-73v3${bars(-62, 24, -14, 2)}`,
  windows: `${windows(-62, 24, -14, 2)}${box(20, -22, 9, 11)}${box(-29, -22, 9, 11)}`,
  door: door(0),
};

const tall: House = {
  stone: box(-19, -30, 38, 30),
  plaster: "M-33-78h66v26h-7v24h-52v-24h-7z",
  roof: "M-43-76q24-6 43-20q19 14 43 20v2h-86z",
  timber: `M-33-52h66M-26-29h52M-32-51l6 9M32-51l-6 9M-25-28l6 9M25-28l-6 9M-22-31l11-19M22-31l-11-19${bars(-71, 15, -25, -6, 13)}${bars(-48, 15, -6)}`,
  windows: windows(-71, 15, -25, -6, 13) + windows(-48, 15, -6),
  door: door(0),
};

const walled: House = {
  stone: "M-26-38h46v10h23v28h-69zM-25-78v-14h-2l6-4 6 4h-2v14z",
  plaster: box(-39, -70, 61, 34),
  roof: "M-48-68q14-6 24-18h32q10 12 24 18v2h-80zM20-38h14q6 7 14 9v3h-28z",
  timber: `M-39-37h61M-38-36l12 14M-31-36l5 6M5-66v29l15-27${bars(-62, 20, -32, -14)}`,
  windows: `${windows(-62, 20, -32, -14)}${box(22, -20, 12, 11)}`,
  door: door(-4),
};

const HOUSES = [mansion, bayed, tall, walled];

export const houseNumbered = (number: number) => HOUSES[number % HOUSES.length] as House;

export function paintHouse(house: House, paint: Record<Exclude<keyof House, "door">, string>): Drawing {
  return {
    stone: cut(paint.stone, house.stone),
    plaster: cut(paint.plaster, house.plaster),
    windows: cut(paint.windows, house.windows),
    timber: line(paint.timber, house.timber, 1.6),
    door: cut(paint.timber, house.door),
    roof: cut(paint.roof, house.roof),
  };
}
