import { words } from "../../platform/i18n/language";

export const serviceTexts = words(
  {
    gateway: {
      name: "Ağ geçidi",
      job: "Telefonları ve ekranları oyuna bağlar.",
      without: "Kimse oyuna bağlanamaz.",
    },
    engine: {
      name: "Oyun motoru",
      job: "Kuralları işletir, her hamleyi kaydeder.",
      without: "Oyunlar olduğu yerde bekler; onaylanan hiçbir hamle kaybolmaz.",
    },
    timer: {
      name: "Zamanlayıcı",
      job: "Süreleri uzatır ve bitirir.",
      without: "Süreler kendiliğinden dolmaz; aşamaları moderatör kapatabilir.",
    },
    scoreboard: {
      name: "Puan tablosu",
      job: "Biten oyunların puanlarını toplar.",
      without: "Oyun sürer; puanlar servis dönünce gelir.",
    },
    story: {
      name: "Hikâye",
      job: "Biten oyunu baştan anlatır.",
      without: "Oyun sürer; hikâye servis dönünce gelir.",
    },
  },
  {
    gateway: { name: "Gateway", job: "Connects phones and screens.", without: "Nobody can connect." },
    engine: {
      name: "Engine",
      job: "Applies the rules and records every move.",
      without: "Games wait where they are; no confirmed move is lost.",
    },
    timer: {
      name: "Timer",
      job: "Extends clocks and runs them out.",
      without: "Clocks do not run out; the moderator can close phases by hand.",
    },
    scoreboard: {
      name: "Scoreboard",
      job: "Adds up the points of finished games.",
      without: "Play goes on; the standings come when it is back.",
    },
    story: {
      name: "Story",
      job: "Retells a finished game.",
      without: "Play goes on; the story comes when it is back.",
    },
  },
);

export const conditionLabels = words(
  { well: "Çalışıyor", missing: "Yanıt yok", cut_off: "Bağlantısı kopuk", short: "Eksik", slow: "Yavaş" },
  { well: "Running", missing: "No answer", cut_off: "Cut off", short: "Incomplete", slow: "Slow" },
);

export const advice = words(
  {
    missing: "Servisi yeniden başlat.",
    cut_off: "Bir kopyası NATS’e ya da Redis’e ulaşamıyor. İkisinin de çalıştığına bak.",
    short: (unheld: number) =>
      `${unheld} dilim sahipsiz; oradaki odalar bu servisi bekliyor. Birkaç saniyede geçmezse servisi yeniden başlat.`,
    slow: "Son bir dakikada işleri yarım saniyeden fazla bekletti. Sunucuyu yoran başka program varsa kapat.",
  },
  {
    missing: "Start it again.",
    cut_off: "A copy cannot reach NATS or Redis. Check that both are running.",
    short: (unheld) =>
      `Partitions with no holder: ${unheld}. Their rooms wait for this service. If it lasts over a few seconds, restart it.`,
    slow: "It kept work waiting over half a second in the last minute. Close whatever else is loading the server.",
  },
);

export const outageTexts = words(
  {
    no_server: {
      title: "Sunucu yanıt vermiyor",
      advice: "Bu cihazın ağ bağlantısına ve sunucunun açık olduğuna bak. Sayfa denemeyi sürdürüyor.",
    },
    no_store: {
      title: "Veri deposuna ulaşılamıyor",
      advice: "Oyunlar bekliyor. Kümede Redis’i başlat; tek bilgisayarda diskte yer olduğuna bak.",
    },
    no_broker: {
      title: "NATS’e ulaşılamıyor",
      advice: "Servisler birbirini duyamıyor, oyunlar bekliyor. NATS’i başlat; kaldıkları yerden sürerler.",
    },
  },
  {
    no_server: {
      title: "The server does not answer",
      advice: "Check this device's network, and that the server is on. This page keeps trying.",
    },
    no_store: {
      title: "The store cannot be reached",
      advice: "Games are waiting. In a cluster, start Redis; on one computer, check that the disk has room.",
    },
    no_broker: {
      title: "NATS cannot be reached",
      advice: "The services cannot hear each other, so games are waiting. Start NATS and they will go on.",
    },
  },
);
