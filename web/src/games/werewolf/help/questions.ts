import { tonedWords } from "../../../platform/i18n/wording";
import type { Page } from "./Help";

export const questions = tonedWords<{ question: string; answer: string; more?: Page }[]>(
  (either) => [
    {
      question: "Grubum anlaşamazsa ne olur?",
      answer:
        "En çok üyenin seçtiği geçerli olur. Başa baş kalırsanız ya da kimse seçmezse gece pas geçer, oylamada çekimser kalır, Avcıysanız ok atmazsınız.",
      more: "round",
    },
    {
      question: "Medyum neden desteye eklenemiyor?",
      answer:
        "Roller her ölümde açıklanıyorsa Medyum'a soracak sır kalmaz. Moderatör başka bir açıklama ayarı seçince eklenebilir.",
      more: "roles",
    },
    {
      question: either("Deli olup olmadığımı nasıl anlarım?", "Hayalci olup olmadığımı nasıl anlarım?"),
      answer: either(
        "Telefonundan anlayamazsın: Deli'nin ekranı Gözcü'nünkiyle aynıdır. Gerçek, ölümünden sonra rolün açıklanırsa ya da oyun bitince ortaya çıkar.",
        "Telefonundan anlayamazsın: Hayalci'nin ekranı Gözcü'nünkiyle aynıdır. Gerçek, ölümünden sonra rolün açıklanırsa ya da oyun bitince ortaya çıkar.",
      ),
      more: "roles",
    },
    {
      question: "Gece seçtiğim isim neden kayboluyor?",
      answer:
        "Gece bütün ekranlar aynı görünür. Görevini, seçimini, bir ismin neden seçilemediğini ve takımının seçimlerini yalnızca görev düğmesine basılı tutarken görürsün. Seçemeyeceğin bir isme dokunursan önceki seçimin geçerli kalır.",
    },
    {
      question: "Yeteneğim yokken gece neden birini seçiyorum?",
      answer:
        "Herkes telefonuna dokunsun, kimin rolü olduğu anlaşılmasın diye. Vampir sandığın kişiyi seç: oyunu etkilemez, ama en iyi bilenler finalde açıklanır.",
    },
    {
      question: "İlk gece neden kimse ölmedi?",
      answer:
        "Moderatör ateşkesi açtıysa ilk gece saldırı olmaz: vampirler ve Doktor uyur, öteki roller işini yapar. Ateşkes herkese duyurulur; duyurulmadıysa saldırı olmamış ya da boşa gitmiştir.",
      more: "examples",
    },
    {
      question: either("Öldüm. Şimdi ne yapacağım?", "Öldüm ya da sürüldüm. Şimdi ne yapacağım?"),
      answer:
        "Sessiz kal ve “Vampirleri tahmin et”e dokun. Her tur, destedeki vampir sayısı kadar (en çok 3) isim seçebilirsin. Tahminlerini başka oyuncu görmez, tutup tutmadığını sen de finale kadar öğrenemezsin. En çok isabet alanlar finalde alkışlanır; puanlar değişmez.",
    },
    {
      question: "Telefonum kilitlendi ya da sayfa kapandı. Yerim gitti mi?",
      answer:
        "Hayır. Aynı tarayıcıda QR kodu yeniden okut ya da oda kodunu yaz; oda kilitli olsa da yerin, rolün ve seçimin geri gelir.",
    },
    {
      question: "Telefonum kayboldu ya da şarjı bitti. Ne yapayım?",
      answer:
        "Bir telefon ödünç al ve moderatörden yeni bir QR kod iste. Okutunca yerin, rolün ve puanın o telefona geçer; eskisi oyundan çıkar. Kod tek kullanımlıktır, 10 dakika geçerlidir. Telefon bulamazsan seçimlerini moderatör girebilir.",
    },
    {
      question: "Seçimimin ulaştığını nasıl bilirim?",
      answer:
        "Altta “Alındı” yazıyorsa kaydedilmiştir; gece ise görev düğmesine basılı tutup bak. Süre bitene kadar başka bir seçeneğe dokunup değiştirebilirsin.",
    },
    {
      question: "Televizyon yoksa köyü nereden izlerim?",
      answer:
        "Moderatör perdeyi telefonlara taşıyabilir. O zaman evler, haberler ve oylar kendi ekranında görünür; bir liste açıkken “Pano”ya dokun.",
    },
    {
      question: "Puan tablosu nerede?",
      answer: either(
        "İlk oyun bittikten sonra moderatör sunum ekranında, televizyonsuz odada ise telefonlarda açabilir. Kazanan takımın ölüsü de dirisi de 1 puan alır; asılan Joker de öyle.",
        "İlk oyun bittikten sonra moderatör sunum ekranında, televizyonsuz odada ise telefonlarda açabilir. Kazanan takımın ölüsü de dirisi de 1 puan alır; sürgün edilen Joker de öyle.",
      ),
    },
    {
      question: "Hikâye neden sessiz oynuyor?",
      answer:
        "Ses yalnızca sunum ekranından çıkar; televizyonsuz odada oyun sessizdir. O ekranda “Sesi etkinleştir”e basılmış, moderatörün efekt seviyesi de açık olmalı.",
    },
  ],
  (either) => [
    {
      question: "What if my group cannot agree?",
      answer:
        "What most members chose stands. If you are level, or nobody chooses, you pass at night, abstain in a vote, and hold fire as a Hunter.",
      more: "round",
    },
    {
      question: "Why can't the Medium be added to the deck?",
      answer:
        "If every death reveals a role, the Medium has no secret to ask about. The moderator can choose another reveal setting.",
      more: "roles",
    },
    {
      question: either("How do I know whether I am the Fool?", "How do I know whether I am the Dreamer?"),
      answer: either(
        "Your phone will not tell you: a Fool's screen is a Seer's. The truth comes out if your role is revealed after your death, or when the game ends.",
        "Your phone will not tell you: a Dreamer's screen is a Seer's. The truth comes out if your role is revealed after your death, or when the game ends.",
      ),
      more: "roles",
    },
    {
      question: "Why does the name that I chose at night disappear?",
      answer:
        "Every screen looks alike at night. Your task, your choice, why a name cannot be chosen and the pack's picks show only while you hold the task button. A tap on a name that you cannot choose leaves your earlier choice standing.",
    },
    {
      question: "Why do I choose someone at night when I have no ability?",
      answer:
        "So that everyone is tapping, and nobody can tell from across the room who has a night role. Name whoever you take for a vampire: it changes nothing, but the final names the best guessers.",
    },
    {
      question: "Why did nobody die on the first night?",
      answer:
        "If the moderator has called a truce, the first night has no attack: the vampires and the Doctor sleep, and the other roles do their work. A truce is announced to everyone. If none was, there was no attack, or it failed.",
      more: "examples",
    },
    {
      question: either("I am dead. What now?", "I am dead or banished. What now?"),
      answer:
        "Keep silent and tap “Guess the vampires”. Each round you may name as many as the deck has vampires, up to 3. No other player sees your guesses, and you learn nothing of them until the final. It honours those with the most hits; points do not change.",
    },
    {
      question: "My phone locked, or the page closed. Have I lost my seat?",
      answer:
        "No. Scan the QR code again or type the room code in the same browser. Your seat, role and choice come back, even in a locked room.",
    },
    {
      question: "My phone is lost or flat. What can I do?",
      answer:
        "Borrow one and ask the moderator for a rescue QR code. Scanning it moves your seat, role and points to that phone, and the old one leaves the game. The code works once, for 10 minutes. With no phone to borrow, the moderator can enter your choices.",
    },
    {
      question: "How do I know that my choice arrived?",
      answer:
        "It is stored once the screen says “Received”; at night, hold the task button to see it. Until time is up you can tap another option to change it.",
    },
    {
      question: "There is no TV. Where do I see the village?",
      answer:
        "The moderator can put the stage on the phones. The houses, the news and the votes then show on your own screen; while a list is open, tap “Board”.",
    },
    {
      question: "Where is the scoreboard?",
      answer: either(
        "Once the first game has ended, the moderator can put it on the TV, or on the phones in a room without one. Everyone on the winning team scores 1, dead or alive, and so does a hanged Jester.",
        "Once the first game has ended, the moderator can put it on the TV, or on the phones in a room without one. Everyone on the winning team scores 1, dead or alive, and so does a banished Jester.",
      ),
    },
    {
      question: "Why does the story play in silence?",
      answer:
        "Only the TV makes sound, so a room without one is silent. Someone must press “Enable sound” on it, and the moderator's effects level must be up.",
    },
  ],
);
