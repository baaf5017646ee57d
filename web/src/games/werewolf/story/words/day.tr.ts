import type { Either } from "../../../../platform/i18n/wording";

export const dayTr = (either: Either) => ({
  hanged_vampire: [
    either(
      "Köy {spare'e} karşı {hang} oyla {target'i} astı ve yanılmadı: o bir vampirdi.",
      "Köy {spare'e} karşı {hang} oyla {target'i} sürgün etti ve yanılmadı: o bir vampirdi.",
    ),
    "{target} çok dil döktü ama oylar {hang'e} {spare} çıktı. Bir vampir eksildi.",
    either(
      "Çoğunluk {target'i} gösterdi. İsabet: ipin ucunda bir vampir vardı.",
      "Çoğunluk {target'i} gösterdi. İsabet: yola düşen bir vampirdi.",
    ),
  ],
  hanged_jester: [
    either(
      "Köy {spare'e} karşı {hang} oyla {target'i} astı. O ise gülüyordu: Joker'di.",
      "Köy {spare'e} karşı {hang} oyla {target'i} sürgün etti. O ise gülüyordu: Joker'di.",
    ),
    either(
      "Oylar {hang'e} {spare} çıktı ve {target} asıldı. Joker'in istediği de buydu.",
      "Oylar {hang'e} {spare} çıktı ve {target} sürgün edildi. Joker'in istediği de buydu.",
    ),
    either(
      "Çoğunluk {target'in} oyununa geldi; bir vampiri değil, Joker'i astı.",
      "Çoğunluk {target'in} oyununa geldi; bir vampiri değil, Joker'i sürgün etti.",
    ),
  ],
  hanged_innocent: [
    either(
      "Köy {spare'e} karşı {hang} oyla {target'i} astı. Oysa o masumdu.",
      "Köy {spare'e} karşı {hang} oyla {target'i} sürgün etti. Oysa o masumdu.",
    ),
    either(
      "{target} kimseyi inandıramadı; oylar {hang'e} {spare} çıktı. Köy bir masumu astı.",
      "{target} kimseyi inandıramadı; oylar {hang'e} {spare} çıktı. Köyden bir masum sürüldü.",
    ),
    either(
      "Çoğunluk {target'den} şüphelendi ve yanıldı. İpe giden, köyün kendi insanıydı.",
      "Çoğunluk {target'den} şüphelendi ve yanıldı. Sürgüne giden, köyün kendi insanıydı.",
    ),
  ],
  spared_vampire: [
    "Köy {hang'e} karşı {spare} oyla {target'i} bağışladı. Bir vampir elini kolunu sallayarak gitti.",
    either(
      "{target} öyle güzel konuştu ki çoğunluk ona inandı. Vampir, ipten döndü.",
      "{target} öyle güzel konuştu ki çoğunluk ona inandı. Vampir, sürgünden kıl payı kurtuldu.",
    ),
    "Oylar {spare'e} {hang}, {target'den} yana çıktı. Köy bir vampiri elinden kaçırdı.",
  ],
  spared_jester: [
    "Köy {hang'e} karşı {spare} oyla {target'i} bağışladı. Joker buna hiç sevinmedi.",
    either(
      "{target} asılmak için elinden geleni yaptı ama çoğunluk Joker'e kanmadı.",
      "{target} sürgün edilmek için elinden geleni yaptı ama çoğunluk Joker'e kanmadı.",
    ),
    "Oylar {spare'e} {hang} çıktı; {target} kurtuldu, Joker'in hevesi kursağında kaldı.",
  ],
  spared_innocent: [
    "Köy {hang'e} karşı {spare} oyla {target'i} bağışladı. İyi ki de öyle yaptı: masumdu.",
    either(
      "{target} derdini anlattı, çoğunluk ona inandı. Bir masum ipten döndü.",
      "{target} derdini anlattı, çoğunluk ona inandı. Bir masum sürgünden kıl payı kurtuldu.",
    ),
    "Oylar {spare'e} {hang}, {target'den} yana çıktı. Köy bu kez haksızlık etmedi.",
  ],
  tied: [
    "{target} için oylar {hang'e} {spare} eşit çıktı; köy yeniden oylamaya gitti.",
    "Köy {target} yüzünden ikiye bölündü. Eşitlik bozulmayınca oylar baştan alındı.",
    "Terazi kıpırdamadı: {hang'e} {spare}. {target'in} kaderi yeni oylamaya kaldı.",
  ],
  tied_silent: [
    either(
      "{target} için ne asılsın diyen çıktı ne asılmasın. Oylama yinelendi.",
      "{target} için ne gitsin diyen çıktı ne kalsın. Oylama yinelendi.",
    ),
    "Kimse taraf tutmadı; {target'in} kaderi yeni oylamaya kaldı.",
    "Meydanda çıt çıkmadı. Sıfıra sıfır da eşitliktir: {target} yeniden oylandı.",
  ],
  shot_vampire: [
    either(
      "Avcı {actor} son nefesinde {target'i} vurdu. Tam isabet: bir vampir!",
      "Avcı {actor} giderayak {target'i} vurdu. Tam isabet: bir vampir!",
    ),
    "{actor} yalnız gitmedi; son atışıyla vampir {target'i} de götürdü.",
    "{actor'in} son bir atış hakkı vardı. {target'e} nişan aldı ve bir vampiri devirdi.",
  ],
  shot_hunter: [
    "{actor} son atışıyla {target'i} vurdu. Ama o da Avcı'ydı; sıra ona geçti.",
    "Avcı, Avcı'yı vurdu: {actor'in} atışıyla düşen {target} silahına uzandı.",
    "{actor}, {target'e} nişan aldı. Vurulan da Avcı olunca bir atış daha doğdu.",
  ],
  shot_jester: [
    either(
      "{actor} son atışıyla {target'i} vurdu. Joker asılmadığı için zafer kazanamadı.",
      "{actor} son atışıyla {target'i} vurdu. Joker sürülmediği için zafer kazanamadı.",
    ),
    either(
      "{target} ipi bekliyordu, {actor'in} son atışı geldi. Vurulan Joker'e zafer yok.",
      "{target} bohçasını hazırlamıştı, {actor'in} son atışı geldi. Vurulan Joker'e zafer yok.",
    ),
    "Avcı {actor} giderken {target'i} de götürdü; Joker'in oyunu yarım kaldı.",
  ],
  shot_innocent: [
    either(
      "Avcı {actor} son nefesinde {target'i} vurdu. Yazık: o masumdu.",
      "Avcı {actor} giderayak {target'i} vurdu. Yazık: o masumdu.",
    ),
    "{actor} son atışını {target'e} sakladı ama vurduğu, köyün kendi insanıydı.",
    "{actor} yalnız gitmedi; son atışı {target'i}, bir masumu buldu.",
  ],
  shot_held: [
    "{actor} son atışı için kimseyi seçmedi; silahı elinden kayıp düştü.",
    "Avcı {actor} nişan aldı ama tetiği çekmedi. Vurulan olmadı.",
    "{actor} son atış hakkını kullanmadı ve yalnız gitti.",
  ],
  removal: [
    "Moderatör {target'i} oyundan çıkardı; evinin ışığı söndü.",
    "{target} moderatörün kararıyla köyden ayrıldı.",
    "{target'in} hikâyesi burada bitti: moderatör onu oyundan aldı.",
  ],
  jester_won: [
    either(
      "Son gülen {target} oldu: Joker kendini astırdı ve kendi oyununu kazandı.",
      "Son gülen {target} oldu: Joker kendini sürgün ettirdi ve kendi oyununu kazandı.",
    ),
    either(
      "{target} baştan beri ipi istiyordu. Asılan Joker, kişisel zaferini aldı.",
      "{target} baştan beri gitmek istiyordu. Sürgün edilen Joker, kişisel zaferini aldı.",
    ),
    either(
      "Köy, {target'e} istediğini verdi: Joker asılınca tek başına kazanır.",
      "Köy, {target'e} istediğini verdi: Joker sürgün edilince tek başına kazanır.",
    ),
  ],
  quiet: [
    either(
      "Çok konuşuldu ama bir karar çıkmadı; o gün kimse asılmadı.",
      "Çok konuşuldu ama bir karar çıkmadı; o gün kimse sürgün edilmedi.",
    ),
    either(
      "Köy hiçbir oylamayı sonuca bağlamadı; darağacı boş kaldı.",
      "Köy hiçbir oylamayı sonuca bağlamadı; kimseye yol görünmedi.",
    ),
    "Çaylar içildi, şüpheler tartıldı; kimse hüküm giymedi.",
  ],
  village: [
    "Son vampir de düştü. Köy bu gece kapısını kilitlemeden uyuyacak.",
    "Köyde tek bir vampir kalmadı; fenerler artık şenlik için yanıyor.",
    "Vampirlerin sonuncusu da gidince köyün üstüne güneş doğdu.",
  ],
  vampires: [
    "Vampirler sayıca köye yetişti. Artık bu köyde sabah olmayacak.",
    "Karşı koyacak kadar köylü kalmadı; fenerler birer birer söndü.",
    "Köy çoğunluğunu yitirdi. Bu damların altında artık vampirler uyuyor.",
  ],
  early: [
    "Moderatör oyunu erken bitirdi; bu hikâyenin kazananı yok.",
    "Perde erken kapandı. Oyun yarıda kaldığı için kazanan olmadı.",
    "Oyun sonuna varmadan bitti; köyün hesabı başka geceye kaldı.",
  ],
});
