import { words } from "../lang/language";
import type { Page } from "./Help";

export const questions = words<{ question: string; answer: string; more?: Page }[]>(
  [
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
      question: "Deli olup olmadığımı nasıl anlarım?",
      answer:
        "Telefonundan anlayamazsın: Deli'nin ekranı Gözcü'nünkiyle aynıdır. Gerçek, ölümünden sonra rolün açıklanırsa ya da oyun bitince ortaya çıkar.",
      more: "roles",
    },
    {
      question: "Fısıltı ne işe yarar?",
      answer:
        "Gece bütün ekranlar aynı görünür. Ne yapacağını, vampirsen takımının seçimlerini de, yalnızca Fısıltı'ya basılı tutarken görürsün.",
    },
    {
      question: "Gece neden koyun sayıyorum?",
      answer:
        "Seçimi olmayanlar da telefona dokunsun, kimin rolü olduğu uzaktan anlaşılmasın diye. Koyunların oyuna etkisi yoktur.",
    },
    {
      question: "Telefonum kilitlendi ya da sayfa kapandı. Yerim gitti mi?",
      answer:
        "Hayır. Aynı tarayıcıda QR kodu yeniden okut ya da oda kodunu yaz; oda kilitli olsa da yerin, rolün ve seçimin geri gelir.",
    },
    {
      question: "Seçimimin ulaştığını nasıl bilirim?",
      answer:
        "Altta “Alındı” yazıyorsa kaydedilmiştir. Süre bitene kadar başka bir seçeneğe dokunup değiştirebilirsin.",
    },
    {
      question: "Puan tablosu nerede?",
      answer:
        "İlk oyun bittikten sonra moderatör sunum ekranında açabilir. Kazanan takımın ölüsü de dirisi de 1 puan alır; asılan Joker de öyle.",
    },
    {
      question: "Hikâye neden sessiz oynuyor?",
      answer:
        "Telefonlardan ses çıkmaz. Sunum ekranında “Sesi etkinleştir”e basılmış, moderatörün efekt seviyesi de açık olmalı.",
    },
  ],
  [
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
      question: "How do I know whether I am the Fool?",
      answer:
        "Your phone will not tell you: a Fool's screen is a Seer's. The truth comes out if your role is revealed after your death, or when the game ends.",
      more: "roles",
    },
    {
      question: "What is Whisper for?",
      answer:
        "Every screen looks alike at night. Your task, and a vampire's view of the pack's picks, show only while you hold Whisper.",
    },
    {
      question: "Why am I counting sheep at night?",
      answer:
        "So that everyone is tapping, and nobody can tell from across the room who has a night role. The sheep do not affect the game.",
    },
    {
      question: "My phone locked, or the page closed. Have I lost my seat?",
      answer:
        "No. Scan the QR code again or type the room code in the same browser. Your seat, role and choice come back, even in a locked room.",
    },
    {
      question: "How do I know that my choice arrived?",
      answer:
        "It is stored once the screen says “Received”. Until time is up you can tap another option to change it.",
    },
    {
      question: "Where is the scoreboard?",
      answer:
        "The moderator can put it on the TV once the first game has ended. Everyone on the winning team scores 1, dead or alive, and so does a hanged Jester.",
    },
    {
      question: "Why does the story play in silence?",
      answer:
        "Phones make no sound. Someone must press “Enable sound” on the TV, and the moderator's effects level must be up.",
    },
  ],
);
