/** A Turkish suffix follows how a name is said, not how it is written. */

const UNITS = ["", "bir", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz", "dokuz"];
const TENS = ["", "on", "yirmi", "otuz", "kırk", "elli", "altmış", "yetmiş", "seksen", "doksan"];
const THOUSANDS = ["yüz", "bin", "milyon", "milyar", "trilyon"];
const ROMAN = ["", "", "II", "III", "IV", "", "VI", "VII", "VIII", "IX"];
const LETTERS: Record<string, string> = { q: "kü", x: "iks" };

/** Loanwords whose last syllable is written with a back vowel and said with a front one. */
const FRONT_ENDINGS =
  /(kemal|cemal|celal|[bh]ilal|iclal|[nz][iuü]hal|ikbal|meral|şevval|iqbal|resul|istiklal|hayal|ideal|sinyal|final|sosyal|dijital|global|kristal|metal|normal|festival|kontrol|petrol|alkol|[dlnt]bol|ampul|alp|saat|dikkat|şefkat|harf|âl|ûl|^[gr]ol|^hal)$/;

/** Two capitals are initials, unless they make one of these words. */
const SHORT_WORDS = /^(a[dfklnstyzş]|e[klnrstvş]|i[lnpzş]|o[kntyz]|ö[nz]|u[çnsz]|ü[çns])$/;
const UNSAYABLE_END = /([bcçdgjpqtvwx][^aeıioöuü]|k[^aeıioöuüs])$/;

/** The last word of a name as it is said, in plain Turkish letters. Emoji and punctuation are silent. */
export function lastSound(name: string): string {
  const last = name.match(/[0-9]+|[\p{L}][\p{L}\p{Mn}]*/gu)?.pop() ?? "";
  if (/^[0-9]/.test(last)) return lastNumberWord(last);
  if (ROMAN.indexOf(last) > 0) return lastNumberWord(String(ROMAN.indexOf(last)));
  const lower = last.toLocaleLowerCase("tr");
  const word = withoutForeignMarks(lower);
  if (FRONT_ENDINGS.test(lower)) return word.replace(/a/g, "e").replace(/o/g, "ö").replace(/u/g, "ü");
  if (isSpelledOut(last, word)) return letterName(word.slice(-1));
  return word.replace(/([^aeıioöuü])y$/, "$1i").replace(/x$/, "ks");
}

function lastNumberWord(digits: string): string {
  const significant = digits.replace(/0+$/, "");
  if (!significant) return "sıfır";
  const zeros = digits.length - significant.length;
  const digit = Number(significant.slice(-1));
  return (zeros === 0 ? UNITS[digit] : zeros === 1 ? TENS[digit] : THOUSANDS[Math.floor(zeros / 3)]) ?? "yon";
}

function withoutForeignMarks(word: string): string {
  return word.replace(/[^a-zçğıöşü]/gu, (letter) =>
    letter === "ä" || letter === "ə" ? "e" : letter.normalize("NFKD").replace(/\p{M}/gu, ""),
  );
}

function isSpelledOut(written: string, word: string): boolean {
  if (!/[aeıioöuü]|[^aeıioöuü]y./.test(word) && !/\p{Ll}y$/u.test(written)) return true;
  if (/\p{Ll}/u.test(written) || word.length > 4) return false;
  return word.length === 2 ? !SHORT_WORDS.test(word) : UNSAYABLE_END.test(word) && !/y$/.test(word);
}

function letterName(letter: string): string {
  return /[aeıioöuü]/.test(letter) ? letter : (LETTERS[letter] ?? `${letter}e`);
}
