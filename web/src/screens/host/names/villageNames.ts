import { words } from "../../../platform/i18n/language";
import { identity } from "../people/pastedNames";

const lists = words(
  {
    person:
      "Değirmenci, Çömlekçi, Arıcı, Fırıncı, Çoban, Nalbant, Bağcı, Kilimci, Fenerci, Sepetçi, Bakırcı, Saatçi, Şerbetçi, Postacı, Bahçıvan, Ozan, Terzi, Marangoz, Balıkçı, Masalcı",
    group:
      "Çınaraltı, Çeşmebaşı, Değirmen, Harman Yeri, Saat Kulesi, Taş Köprü, Zeytinlik, Kervansaray, Bağ Evi, Yayla, Dut Ağacı, Güvercinlik",
  },
  {
    person:
      "Miller, Potter, Beekeeper, Baker, Shepherd, Farrier, Vintner, Weaver, Lamplighter, Basket Maker, Coppersmith, Clockmaker, Sherbet Seller, Postie, Gardener, Minstrel, Tailor, Carpenter, Fisher, Storyteller",
    group:
      "Plane Tree, Fountain, Old Mill, Threshing Floor, Clock Tower, Stone Bridge, Olive Grove, Caravanserai, Vineyard, High Pasture, Mulberry Tree, Dovecote",
  },
);

/** A trade or a corner of the village that nobody goes by. They are numbered once all are taken. */
export function villageName(kind: "person" | "group", taken: string[]): string {
  const used = new Set(taken.map(identity));
  const names = lists()[kind].split(", ");
  for (let round = 1; ; round++) {
    const free = names
      .map((name) => (round > 1 ? `${name} ${round}` : name))
      .filter((name) => !used.has(identity(name)));
    const drawn = free[Math.floor(Math.random() * free.length)];
    if (drawn) return drawn;
  }
}
