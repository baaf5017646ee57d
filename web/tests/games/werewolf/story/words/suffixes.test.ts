import { expect, test } from "vitest";
import { suffix } from "../../../../../src/games/werewolf/story/words/suffixes";

const CASES = ["i", "e", "de", "den", "in", "le"] as const;

/** Turkish suffixes after whatever a guest calls themselves. */
const TABLE = {
  // Vowel harmony and buffer letters
  Ali: "yi ye de den nin yle",
  Ayşe: "yi ye de den nin yle",
  Fatma: "yı ya da dan nın yla",
  Cansu: "yu ya da dan nun yla",
  Ülkü: "yü ye de den nün yle",
  Can: "ı a da dan ın la",
  Onur: "u a da dan un la",
  Gül: "ü e de den ün le",
  Oğuz: "u a da dan un la",
  Çağatay: "ı a da dan ın la",
  Su: "yu ya da dan yun yla",
  // Hard consonants
  Mehmet: "i e te ten in le",
  Zeynep: "i e te ten in le",
  Burak: "ı a ta tan ın la",
  Barış: "ı a ta tan ın la",
  Yusuf: "u a ta tan un la",
  Fatih: "i e te ten in le",
  Tunç: "u a ta tan un la",
  Enes: "i e te ten in le",
  // Said with a front vowel
  Kemal: "i e de den in le",
  HİLAL: "i e de den in le",
  Resul: "ü e de den ün le",
  Gökalp: "i e te ten in le",
  Kartal: "ı a da dan ın la",
  Erol: "u a da dan un la",
  Kâmuran: "ı a da dan ın la",
  // Capitals, and letters that stand alone
  IŞIK: "ı a ta tan ın la",
  İSMAİL: "i e de den in le",
  NUR: "u a da dan un la",
  MERT: "i e te ten in le",
  AY: "ı a da dan ın la",
  "Ali K.": "yi ye de den nin yle",
  "Ayşe y": "yi ye de den nin yle",
  "M.A.": "yı ya da dan nın yla",
  "Takım Ö": "yü ye de den nün yle",
  "Bay X": "i e te ten in le",
  İK: "yi ye de den nin yle",
  THY: "yi ye de den nin yle",
  ABD: "yi ye de den nin yle",
  ODTÜ: "yü ye de den nün yle",
  // Numbers
  "Masa 0": "ı a da dan ın la",
  "Masa 1": "i e de den in le",
  "Masa 2": "yi ye de den nin yle",
  "Masa 3": "ü e te ten ün le",
  "Masa 4": "ü e te ten ün le",
  "Masa 5": "i e te ten in le",
  "Masa 6": "yı ya da dan nın yla",
  "Masa 7": "yi ye de den nin yle",
  "Masa 8": "i e de den in le",
  "Masa 9": "u a da dan un la",
  "Masa 10": "u a da dan un la",
  "Masa 20": "yi ye de den nin yle",
  "Masa 30": "u a da dan un la",
  "Masa 40": "ı a ta tan ın la",
  "Masa 50": "yi ye de den nin yle",
  "Masa 60": "ı a ta tan ın la",
  "Masa 70": "i e te ten in le",
  "Masa 80": "i e de den in le",
  "Masa 90": "ı a da dan ın la",
  "Masa 200": "ü e de den ün le",
  ali2000: "i e de den in le",
  "100000": "i e de den in le",
  "1000000": "u a da dan un la",
  "007": "yi ye de den nin yle",
  "Masa 3A": "yı ya da dan nın yla",
  "Masa IV": "ü e te ten ün le",
  // Emoji and punctuation are silent
  "Ece ❤️": "yi ye de den nin yle",
  "Burak!!!": "ı a ta tan ın la",
  "🦇 Onur 🧛‍♂️": "u a da dan un la",
  "(Masa 6)": "yı ya da dan nın yla",
  // Already possessive
  "Ali'nin Masası": "nı na nda ndan nın yla",
  "Can’ın Küçük Adamı": "nı na nda ndan nın yla",
  "Gecenin Sonu": "nu na nda ndan nun yla",
  "Gece Kuşları 🦉": "nı na nda ndan nın yla",
  "Kurtlar Vadisi": "ni ne nde nden nin yle",
  "SATIŞ EKİBİ": "ni ne nde nden nin yle",
  "Sarımsak Kulübü": "nü ne nde nden nün yle",
  "Köylü Birliği": "ni ne nde nden nin yle",
  Köroğlu: "nu na nda ndan nun yla",
  // Only look it
  "Mehmet Ali": "yi ye de den nin yle",
  "Aydın Avcı": "yı ya da dan nın yla",
  "Ece İleri": "yi ye de den nin yle",
  "Ela Göksu": "yu ya da dan nun yla",
  "Ali'nin Masası 2": "yi ye de den nin yle",
  // From abroad
  José: "yi ye de den nin yle",
  Tony: "yi ye de den nin yle",
  Max: "ı a ta tan ın la",
};

test.each(Object.entries(TABLE))("a suffix follows how %s is said", (name, suffixes) => {
  expect(CASES.map((wanted) => suffix(name, wanted)).join(" ")).toBe(suffixes);
});
