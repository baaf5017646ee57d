import { lastSound } from "./pronounce";

/** Each case goes by the form that it takes after "ev": evi, eve, evde, evden, evin, evle. */
export type Case = "i" | "e" | "de" | "den" | "in" | "le";

const HIGH_VOWEL: Record<string, string> = { a: "ı", ı: "ı", o: "u", u: "u", ö: "ü", ü: "ü" };

/** Heads of team names, whose possessive ending looks like the end of any other word. */
const HEADS =
  /^(ekibi|takımı|grubu|kulübü|birimi|bölümü|departmanı|ofisi|servisi|şirketi|sınıfı|kurulu|meclisi|konseyi|klanı|timi|köyü|evi|yolu|kuşu|kurdu|kızı|gücü|yıldızı|kralı|vampiri|hanedanı|merkezi|katı)$/;
const POSSESSIVE_ENDING = /(..ları|..leri|[aı]sı|[ei]si|[ou]su|[öü]sü|..[aı]ğı|.[ei]ği|..[ou]ğu|.[öü]ğü)$/;
const OWNER = /(['’]n?[ıiuü]n|\p{L}{2}(n[ıiuü]n|ların|lerin))\s/u;

/** What follows the apostrophe after a name: Ayşe'yi, Masa 3'ü, Ali'nin Masası'nı. */
export function suffix(name: string, wanted: Case): string {
  const sound = lastSound(name);
  const vowel = sound.match(/[aeıioöuü]/g)?.pop() ?? "e";
  const high = HIGH_VOWEL[vowel] ?? "i";
  const low = "aıou".includes(vowel) ? "a" : "e";
  const open = sound.endsWith(vowel);
  const owned = open && vowel === high && endsInPossessive(name, sound);
  const buffer = owned ? "n" : open ? "y" : "";
  const d = owned ? "nd" : /[çfhkpqsşt]$/.test(sound) ? "t" : "d";
  switch (wanted) {
    case "i":
      return buffer + high;
    case "e":
      return buffer + low;
    case "de":
      return d + low;
    case "den":
      return `${d}${low}n`;
    case "in":
      return `${sound === "su" ? "y" : open ? "n" : ""}${high}n`;
    case "le":
      return `${open ? "y" : ""}l${low}`;
  }
}

/** "Gece Kuşları" and "Köroğlu" do; "Mehmet Ali" and "Ali'nin Masası 2" do not. */
function endsInPossessive(name: string, sound: string): boolean {
  const lower = name.toLocaleLowerCase("tr");
  const parts = lower.match(/[\p{L}0-9]+/gu) ?? [];
  if (sound.length < 3 || /[0-9]$/.test(parts[parts.length - 1] ?? "")) return false;
  if (sound.endsWith("oğlu")) return true;
  return parts.length > 1 && (OWNER.test(lower) || HEADS.test(sound) || POSSESSIVE_ENDING.test(sound));
}
