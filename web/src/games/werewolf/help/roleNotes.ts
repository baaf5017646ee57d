import { tonedWords } from "../../../platform/i18n/wording";
import type { DeckRole } from "../../../protocol";

export const NIGHT_ORDER: Partial<Record<DeckRole, number>> = {
  escort: 1,
  doctor: 2,
  vampire: 3,
  seer: 4,
  fool: 4,
  medium: 4,
  hunter: 5,
};

export const roleNotes = tonedWords<Record<DeckRole, { ability: string; caution: string }>>(
  (either) => ({
    vampire: {
      ability: "Takımını baştan tanır. Her gece bir kurban önerir; en çok önerilen kişiye saldırılır.",
      caution: "Seçimler eşitse ek sürede anlaşın. Eşitlik yine bozulmazsa köy o gece rahat uyur.",
    },
    villager: {
      ability: "Özel bir gücü yoktur. Dinler, çelişki yakalar, oy verir.",
      caution:
        "Gece herkesle aynı listeden bir şüpheli seçer. Tahmini oyunu etkilemez; iyi bilenler finalde açıklanır.",
    },
    doctor: {
      ability: "Her gece bir kapıda nöbet tutar. Vampirler o kapıyı seçerse elleri boş döner.",
      caution:
        "Ayarlar değişmediyse kendini seçebilir, ama dün gece koruduğu kişi bu gece listesinde çıkmaz.",
    },
    seer: {
      ability: "Her gece birine bakar. Sabah notunda “Vampir” ya da “Vampir değil” yazar.",
      caution: either(
        "Engellendiği ya da öldüğü gece yanıt alamaz. Oyunda Deli varsa, o Deli kendisi de olabilir.",
        "Engellendiği ya da öldüğü gece yanıt alamaz. Oyunda Hayalci varsa, o Hayalci kendisi de olabilir.",
      ),
    },
    escort: {
      ability: either(
        "Geceyi bir başkasının evinde geçirir; ev sahibi yeteneğini kullanamaz. Vampirler onu evinde bulamaz.",
        "Gece birine çaya gider, sabaha kadar lafa tutar; ev sahibi yeteneğini kullanamaz. Vampirler onu evinde bulamaz.",
      ),
      caution: "Vampiri durduramaz ve onun evinden sağ çıkamaz. Ev sahibi o gece öldürülürse o da ölür.",
    },
    cursed: {
      ability: "Köylü olarak başlar. Isırık onu öldürmez, vampir yapar; takımıyla ertesi gece tanışır.",
      caution: "Dönüştüğünü yalnızca kendi sabah notu söyler. Doktor o gece kapısındaysa lanet tutmaz.",
    },
    medium: {
      ability: "Her gece, rolü hâlâ sır olan bir ölüyle konuşur ve onun gerçekte kim olduğunu öğrenir.",
      caution:
        "Konuşacak ölü yoksa geceyi pas geçer. Rollerin her ölümde açıklandığı oyunlarda desteye girmez.",
    },
    fool: {
      ability: "Kartında Gözcü yazar, o da Gözcü gibi birine bakar. Aldığı yanıtı ise yazı tura belirler.",
      caution: "Aynı kişiye yeniden bakınca aynı yanıtı alır. Gerçeği, rolü herkese açıklandığında öğrenir.",
    },
    jester: {
      ability: either(
        "Kimsenin tarafında değildir. Köy onu asarsa kendi zaferini kazanır; ötekiler oynamayı sürdürür.",
        "Kimsenin tarafında değildir. Köy onu sürgün ederse kendi zaferini kazanır; ötekiler oynamayı sürdürür.",
      ),
      caution: either(
        "Başka türlü ölürse eli boş kalır. Yaşarken, vampirlerin yetişmesi gereken sayıya dahildir.",
        "Başka türlü elenirse eli boş kalır. Yaşarken, vampirlerin yetişmesi gereken sayıya dahildir.",
      ),
    },
    hunter: {
      ability: either(
        "Gece öldürülür, asılır ya da vurulursa son okunu atar; seçtiği kişi de ölür.",
        "Gece öldürülür, sürgün edilir ya da vurulursa son okunu atar; seçtiği kişi de ölür.",
      ),
      caution: "Yayını gerdiği an rolünü herkes öğrenir. Moderatör onu oyundan çıkarırsa atış yapamaz.",
    },
  }),
  (either) => ({
    vampire: {
      ability:
        "Knows the pack from the start. Proposes a victim each night; the one most proposed is attacked.",
      caution:
        "Use the extra time to break a tie. If it still stands, the village sleeps in peace that night.",
    },
    villager: {
      ability: "Has no special power. Listens, catches contradictions and votes.",
      caution:
        "Names a suspect at night, from the same list as everyone. It changes nothing, but the final names the best guessers.",
    },
    doctor: {
      ability: "Keeps watch at one door each night. If the vampires pick that door, they leave hungry.",
      caution:
        "With the usual settings may pick their own door, but last night's patient is missing from the list.",
    },
    seer: {
      ability: "Looks at one person each night. The morning note says “Vampire” or “Not a vampire”.",
      caution: either(
        "Gets no answer on a night when blocked or killed. If a Fool is in the game, it may be them.",
        "Gets no answer on a night when blocked or killed. If a Dreamer is in the game, it may be them.",
      ),
    },
    escort: {
      ability: either(
        "Spends the night with someone, who cannot use their ability. The vampires find her own house empty.",
        "Drops in for tea and chats till dawn, so her host cannot use their ability. The vampires find her own house empty.",
      ),
      caution:
        "Cannot stop a vampire, and never leaves his house alive. If her host is killed, she dies too.",
    },
    cursed: {
      ability:
        "Starts with the village. A bite makes them a vampire instead of a corpse; they meet the pack next night.",
      caution:
        "Only their own morning note tells of the change. With the Doctor at the door, the curse does not take.",
    },
    medium: {
      ability: "Speaks each night with one dead player whose role is still secret, and learns who they were.",
      caution:
        "Passes when there is nobody to speak with. Stays out of games in which every death is revealed.",
    },
    fool: {
      ability: "Holds a card that says Seer, and looks at someone as a Seer does. A coin decides the answer.",
      caution:
        "Asking about the same person brings the same answer. Learns the truth when the whole room does.",
    },
    jester: {
      ability: either(
        "Is on nobody's side. Wins alone if the village hangs them, and the others play on.",
        "Is on nobody's side. Wins alone if the village banishes them, and the others play on.",
      ),
      caution: either(
        "Any other death wins nothing. While alive, counts among those whom the vampires must match.",
        "Any other end wins nothing. While alive, counts among those whom the vampires must match.",
      ),
    },
    hunter: {
      ability: either(
        "When killed at night, hanged or shot, looses a last arrow, and the one chosen dies too.",
        "When killed at night, banished or shot, looses a last arrow, and the one chosen dies.",
      ),
      caution: "Everyone learns the role as the bow is drawn. Gets no shot if removed by the moderator.",
    },
  }),
);
