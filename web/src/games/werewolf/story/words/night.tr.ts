import type { Either } from "../../../../platform/i18n/wording";

/** `{target'in}` is a name with its suffix: see `Case`. Each wording says why, and is short enough to read aloud. */
export const nightTr = (either: Either) => ({
  visit_blocked: [
    either(
      "{actor} geceyi {target'de} geçirdi; misafir ağırlayan {target} kendi işine bakamadı.",
      "{actor} çaya geldi, kalkmak bilmedi; misafir ağırlayan {target} kendi işine bakamadı.",
    ),
    "{actor}, {target'i} sabaha kadar lafa tuttu; yeteneğini kullanmasına fırsat vermedi.",
    "{target'in} kapısını {actor} çaldı. Sohbet uzayınca gecenin işi yattı.",
  ],
  visit_idle: [
    "{actor}, {target'e} misafir oldu. Bu ziyaret hiçbir işe engel olmadı.",
    "{actor} geceyi {target'le} çay içerek geçirdi; o evde bozulan bir plan olmadı.",
    "{actor}, {target'i} oyaladı ama boşuna: o gece bununla hiçbir şey değişmedi.",
  ],
  visit_truce: [
    "{actor} bir vampirle çay içti ve sağ çıktı: {target} ateşkese uydu.",
    "Başka bir gece olsa {target'in} evinden çıkamazdı; {actor'i} ateşkes kurtardı.",
    "{target} ateşkes gereği dişlerini sakladı; {actor} hiçbir şey sezmeden evine döndü.",
  ],
  visit_kept_home: [
    either(
      "{actor}, {target'e} gidecekti; başka bir Fahişe onu seçince evde kaldı.",
      "{actor}, {target'e} gidecekti; başka bir Komşu onu seçince evde kaldı.",
    ),
    either(
      "{actor} tam çıkıyordu ki başka bir Fahişe'ye takıldı. {target} boşuna bekledi.",
      "{actor} tam çıkıyordu ki başka bir Komşu'ya takıldı. {target} boşuna bekledi.",
    ),
    either(
      "Bir başka Fahişe {actor'i} evde tuttu; {target'e} yapacağı ziyaret suya düştü.",
      "Bir başka Komşu {actor'i} evde tuttu; {target'e} yapacağı ziyaret suya düştü.",
    ),
  ],
  visit_met_vampire: [
    "{actor} yanlış kapıyı çaldı: {target} vampirdi. O evden bir daha çıkamadı.",
    "{target} kapıyı gülümseyerek açtı. {actor} sivri dişleri çok geç gördü ve öldü.",
    "{actor}, {target'in} vampir olduğunu bilmiyordu; bu ziyaret canına mal oldu.",
  ],
  visit_died_with_host: [
    "Vampirler geldiğinde {actor} misafirlikteydi; {target'le} birlikte can verdi.",
    "{actor} misafirlik için en kötü geceyi seçti: vampirler {target'i} alırken onu da aldı.",
    "{target'in} evi o gece basıldı. İçerideki misafir, {actor}, sabahı göremedi.",
  ],
  protection_blocked: [
    either(
      "{actor} çantasını hazırlamıştı ama Fahişe kapıya dayandı; kimseyi koruyamadı.",
      "{actor} çantasını hazırlamıştı ama Komşu kapıya dayandı; kimseyi koruyamadı.",
    ),
    either(
      "Fahişe, {actor'i} bütün gece oyaladı; Doktor'un nöbeti hiç başlamadı.",
      "Komşu, {actor'i} bütün gece lafa tuttu; Doktor'un nöbeti hiç başlamadı.",
    ),
    either(
      "{actor'in} misafiri vardı. Fahişe gitmek bilmeyince koruma da olmadı.",
      "{actor'in} misafiri vardı. Komşu gitmek bilmeyince koruma da olmadı.",
    ),
  ],
  protection_saved: [
    "{actor}, {target'in} kapısında nöbete durdu. Vampirler de tam o kapıyı seçmişti.",
    "{actor'in} içine doğdu: o gece {target'i} korudu ve saldırının önüne geçti.",
    "{actor} doğru evi buldu; vampirlerin gözü {target'de}, Doktor'un kalkanı da oradaydı.",
  ],
  protection_saved_self: [
    "{actor} o gece kendini korudu. İyi de etti: vampirlerin hedefi oydu.",
    "Önce can, dedi {actor}; kendi kapısını sürgüledi ve saldırıdan kurtuldu.",
    "{actor} ilacı kendine sakladı. Vampirler gelince hayatını bu kurtardı.",
  ],
  protection_unneeded: [
    "{actor} sabaha kadar {target'i} bekledi ama vampirler o kapıya uğramadı.",
    "{actor}, {target'in} evini korudu. Oraya saldıran olmadı; nöbet sakin geçti.",
    "{actor} fenerini {target'in} eşiğine koydu; o eve saldırı gelmediği için gerek kalmadı.",
  ],
  protection_unneeded_self: [
    "{actor} kendini korudu ama o gece kapısına gelen olmadı.",
    "{actor} işi sağlama alıp kendi evini bekledi; vampirlerin hedefi o değildi.",
    "{actor} kendi kapısını sürgüledi. Saldıran olmayınca sürgüye iş düşmedi.",
  ],
  protection_in_vain: [
    "{actor}, {target'in} evini korudu ama tehlike başka bir kapıdaydı.",
    "{actor} boş bir evi bekledi: {target} misafirliğe gitmişti, yardım oraya ulaşmadı.",
    "{actor'in} kalkanı {target'in} evine yetti ama gittiği eve yetmedi.",
  ],
  attack_killed: [
    "Vampirler {target'in} kapısına dayandı. Koruyan yoktu; pencerenin ışığı söndü.",
    "Vampirler {target'i} seçti. Yardıma yetişen olmayınca {target} sabahı göremedi.",
    "{target} evinde, korumasız uyuyordu. Vampirler geldi; bir daha uyanmadı.",
    "Gölgeler {target'in} evine süzüldü. Kapıda Doktor yoktu; köy bir can yitirdi.",
  ],
  attack_saved: [
    "Vampirler {target'e} saldırdı ama Doktor oradaydı; elleri boş döndüler.",
    "Pençeler {target'in} kapısında Doktor'un kalkanına çarptı. İçeri giren olmadı.",
    "Vampirler {target'den} bir damla bile alamadı: Doktor onlardan önce gelmişti.",
  ],
  attack_turned: [
    "Vampirler {target'i} ısırdı ama o Lanetli'ydi: ölmedi, onlardan biri oldu.",
    "Isırık, {target'in} kanındaki laneti uyandırdı. Köyde artık bir vampir daha vardı.",
    "Vampirler {target'de} kurban ararken kardeş buldu: Lanetli, vampire dönüştü.",
  ],
  attack_away: [
    either(
      "Vampirler {target'in} evini boş buldu; Fahişe o gece misafirlikteydi.",
      "Vampirler {target'in} evini boş buldu; Komşu o gece misafirlikteydi.",
    ),
    "Vampirler {target'e} geldi ama kapıyı açan olmadı: o, başka bir evdeydi.",
    either(
      "{target} geceyi dışarıda geçiriyordu; vampirlerin saldırısı boş yatağa denk geldi.",
      "{target} çaya gitmişti; vampirlerin saldırısı boş bir eve denk geldi.",
    ),
  ],
  no_attack: [
    "Vampirler kimseye dokunmadı; o gece hiçbir eve saldırı olmadı.",
    "Vampirler ava çıkmadı. Hedef olmayınca saldırı da olmadı.",
    "Yarasalar damlarda dolandı ama vampirler kimseye saldırmadı.",
  ],
  no_attack_truce: [
    "İlk gece ateşkes vardı; vampirler kimseye saldırmadı.",
    "Vampirler açtı ama ateşkes sabaha kadar bozulmadı.",
    "Ateşkes gecesi hiçbir kapıya dokunulamazdı; vampirler ertesi geceyi bekledi.",
  ],
  no_attack_tied: [
    "Vampirler kime gideceklerinde anlaşamadı. Onlar tartışırken sabah oldu.",
    "Vampirler ayrı kapıları gösterdi; oylar eşit kalınca saldırı olmadı.",
    "Ek süre de yetmedi: vampirler hedefte birleşemedi ve aç yattı.",
  ],
  query_blocked: [
    either(
      "{actor}, {target'i} soracaktı ama Fahişe araya girdi; yanıt gelmedi.",
      "{actor}, {target'i} soracaktı ama Komşu araya girdi; yanıt gelmedi.",
    ),
    either(
      "{actor'in} aklı {target'de}, kapısında ise Fahişe vardı. Hiçbir şey öğrenemedi.",
      "{actor'in} aklı {target'de}, kapısında ise Komşu vardı. Hiçbir şey öğrenemedi.",
    ),
    either(
      "Fahişe, {actor'i} oyalayınca {target'in} sırrı karanlıkta kaldı.",
      "Komşu, {actor'i} lafa tutunca {target'in} sırrı karanlıkta kaldı.",
    ),
  ],
  query_killed: [
    "{actor}, {target'i} sordu ama yanıtı duyamadan öldürüldü.",
    "{actor} o gece can verdi; {target'le} ilgili sorusu yanıtsız kaldı.",
    "{target'in} sırrına ramak kalmıştı. Vampirler {actor'e} yanıttan önce ulaştı.",
  ],
  seer_vampire: [
    "{actor}, {target'e} baktı ve sivri dişleri gördü: bir vampir!",
    "Gözcü'nün gözünden kaçmadı: {actor}, {target'in} vampir olduğunu öğrendi.",
    "{actor}, {target'den} şüphelenmekte haklıydı. Yanıt açıktı: vampir.",
  ],
  seer_clear: [
    "{actor}, {target'e} uzun uzun baktı ve içi rahat etti: vampir değildi.",
    "{actor}, {target'i} sorguladı. Karanlıktan iz yoktu, çünkü o vampir değildi.",
    "{actor'in} listesinden bir isim silindi: {target} vampir çıkmadı.",
  ],
  seer_cursed: [
    "{actor}, {target'i} temiz gördü; çünkü gece başlarken lanet henüz uyuyordu.",
    "{actor} baktığında {target} henüz vampir değildi. Lanet, Gözcü'ye görünmez.",
    "{actor}, {target'de} vampirlik bulamadı: Lanetli, dönüşene kadar köylü görünür.",
  ],
  fool_rightly_accuses: [
    "Kendini Gözcü sanan {actor}, {target'i} vampir gördü. Rastgeleydi ama tuttu!",
    either(
      "{actor} aslında Deli'ydi; {target'in} vampir olduğunu tamamen şans eseri bildi.",
      "{actor} aslında Hayalci'ydi; {target'in} vampir olduğunu tamamen şans eseri bildi.",
    ),
    either(
      "Bozuk saat bile bazen doğruyu gösterir: Deli {actor}, {target'e} vampir dedi.",
      "Bozuk saat bile bazen doğruyu gösterir: Hayalci {actor}, {target'e} vampir dedi.",
    ),
  ],
  fool_wrongly_accuses: [
    either(
      "{actor}, {target'i} vampir gördü. Oysa kendisi Deli'ydi, gördüğü de hayaldi.",
      "{actor}, {target'i} vampir gördü. Oysa kendisi Hayalci'ydi, gördüğü de bir rüyaydı.",
    ),
    "Kendini Gözcü sanan {actor} emindi: {target} vampir! Değildi; yanıt rastgeleydi.",
    either(
      "Deli'nin falı şaştı: {actor}, {target'i} boş yere vampir sandı.",
      "Hayalci'nin falı şaştı: {actor}, {target'i} boş yere vampir sandı.",
    ),
  ],
  fool_rightly_clears: [
    "Kendini Gözcü sanan {actor}, {target'i} temiz gördü. Şans eseri doğruydu.",
    either(
      "{actor}, {target'in} vampir olmadığını gördü. Deli'nin yazı turası bu kez tuttu.",
      "{actor}, {target'in} vampir olmadığını gördü. Hayalci'nin yazı turası bu kez tuttu.",
    ),
    either(
      "Deli {actor} attı, tuttu: {target} gerçekten de vampir değildi.",
      "Hayalci {actor} attı, tuttu: {target} gerçekten de vampir değildi.",
    ),
  ],
  fool_wrongly_clears: [
    either(
      "{actor}, {target'i} temiz gördü. Ne yazık ki biri Deli'ydi, öteki vampir.",
      "{actor}, {target'i} temiz gördü. Ne yazık ki biri Hayalci'ydi, öteki vampir.",
    ),
    "Kendini Gözcü sanan {actor}, {target'e} güvendi. Rastgele yanıt bir vampiri akladı.",
    either(
      "Deli'nin falı şaştı: {actor}, karşısındaki vampiri, {target'i} masum sandı.",
      "Hayalci'nin falı şaştı: {actor}, karşısındaki vampiri, {target'i} masum sandı.",
    ),
  ],
  medium_vampire: [
    "{actor}, {target'in} ruhunu çağırdı. Ruh itiraf etti: o bir vampirdi.",
    "Ölüler Medyum'a yalan söyleyemez: {actor}, {target'in} vampir olduğunu öğrendi.",
    "{actor}, {target'in} mezarına kulak verdi ve bir vampirin sesini duydu.",
  ],
  medium_clear: [
    "{actor}, {target'in} ruhunu çağırdı ve gerçek rolünü öğrendi: {role}.",
    "Ölüler Medyum'a yalan söyleyemez. {target}, {actor'e} rolünü fısıldadı: {role}.",
    "{actor}, {target'in} mezarına kulak verdi. Orada bir {role} yatıyordu.",
  ],
});
