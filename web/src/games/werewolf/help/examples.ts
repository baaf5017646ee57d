import { tonedWords } from "../../../platform/i18n/wording";

interface Examples {
  cast: string;
  sets: { title: string; cases: [given: string, outcome: string][] }[];
}

export const examples = tonedWords<Examples>(
  (either) => ({
    cast: either(
      "Bu köyde Feride Fahişe, Derya Doktor, Levent Lanetli, Volkan Vampir, Gül Gözcü, Kemal de Köylü.",
      "Bu köyde Feride Komşu, Derya Doktor, Levent Lanetli, Volkan Vampir, Gül Gözcü, Kemal de Köylü.",
    ),
    sets: [
      {
        title: "Feride yola çıkınca",
        cases: [
          ["Feride Kemal'e misafirken vampirler kapıyı çalar.", "Sabah iki isim okunur: Feride ve Kemal."],
          ["Aynısı olur, ama Derya Kemal'in kapısında nöbettedir.", "Ev sahibi de misafiri de kurtulur."],
          [
            "Feride Levent'e misafirken Levent ısırılır.",
            "Levent vampir olur. Evde ölen olmadığı için Feride de yaşar.",
          ],
          ["Feride bilmeden Volkan'ın kapısını çalar.", "Sabaha çıkamaz. Volkan yine de ava gider."],
          ["Aynısı olur, ama ateşkes gecesidir.", "Feride evine sağ salim döner; o gece kimse ölmez."],
          ["Vampirler Feride'yi seçer, o ise misafirliktedir.", "Boş bir ev bulurlar; ölen olmaz."],
          [
            either("Feride geceyi Derya'da geçirir.", "Feride Derya'ya çaya gider."),
            "Derya nöbete gidemez, kurban kurtulamaz. Derya ertesi gece aynı kişiyi yine seçebilir.",
          ],
          [
            "Feride Gül'ü oyalar.",
            either(
              "Gül'ün sabah notunda yanıt çıkmaz. Deli ve Medyum için de böyledir.",
              "Gül'ün sabah notunda yanıt çıkmaz. Hayalci ve Medyum için de böyledir.",
            ),
          ],
          [
            either("Feride'nin gittiği kişi de Fahişedir.", "Feride'nin gittiği kişi de Komşudur."),
            "Ev sahibi dışarı çıkamaz, kimseyi de engelleyemez.",
          ],
        ],
      },
      {
        title: "Nöbet, lanet ve bakış",
        cases: [
          ["Derya kendi kapısını seçer.", "Moderatör bu ayarı kapatmadıysa olur."],
          [
            "Derya dün koruduğu Kemal'i listede arar.",
            "Bulamaz; bir gece ara vermelidir. Moderatör bu sınırı kaldırabilir ya da kişi başı bire indirebilir.",
          ],
          ["Levent'e saldırılır, Derya da oradadır.", "Isırık olmaz; Levent köyde kalır."],
          [
            "Gül, Levent'e tam ısırıldığı gece bakar.",
            "Notunda “Vampir değil” yazar. Bir gece sonra baksa “Vampir” yazardı.",
          ],
          ["Gül birine baktığı gece öldürülür.", "Yanıtı hiç öğrenemez."],
        ],
      },
      {
        title: "Eşitlikler ve son sözler",
        cases: [
          [
            "İki vampir iki ayrı kurbanda diretir.",
            "Gece bir kez uzar. Uzlaşmazlarsa, ya da kimseyi seçmezlerse, saldırı olmaz.",
          ],
          ["Oylama 3–3 biter, ya da kimse oy vermez.", "Sandık boşaltılır, aynı kişi yeniden oylanır."],
          [
            "Joker ısırılır, vurulur ya da oyundan çıkarılır.",
            either("Kazanamaz. Ona yalnızca darağacı yarar.", "Kazanamaz. Ona yalnızca sürgün yarar."),
          ],
          [
            "Vampirler Avcıyı öldürüp sayıca köye yetişir.",
            "Oyun henüz bitmez. Önce Avcı atar, kazanana sonra bakılır.",
          ],
          [
            "Avcının oku ikinci bir Avcıya değer.",
            "Sıra ona geçer. Biri pas geçene ya da ok başka bir role değene kadar sürer.",
          ],
        ],
      },
    ],
  }),
  (either) => ({
    cast: either(
      "In this village Esra is the Escort, Derya the Doctor, Cem the Cursed, Volkan a Vampire, Selin the Seer and Kemal a Villager.",
      "In this village Esra is the Neighbour, Derya the Doctor, Cem the Cursed, Volkan a Vampire, Selin the Seer and Kemal a Villager.",
    ),
    sets: [
      {
        title: "When Esra goes out",
        cases: [
          ["Esra is Kemal's guest when the vampires knock.", "Two names are read at dawn: Esra and Kemal."],
          ["The same, but Derya is watching Kemal's door.", "Host and guest both live."],
          ["Esra is Cem's guest when Cem is bitten.", "Cem turns. Nobody died in the house, so Esra lives."],
          ["Esra unwittingly calls on Volkan.", "She does not see the morning. Volkan still goes hunting."],
          ["The same, but on a night of truce.", "Esra comes home safe. Nobody dies that night."],
          ["The vampires choose Esra while she is out.", "They find an empty house, and nobody dies."],
          [
            either("Esra spends the night at Derya's.", "Esra drops in on Derya for tea."),
            "Derya cannot keep watch, so the victim dies. She may choose the same person the next night.",
          ],
          [
            either("Esra keeps Selin busy.", "Esra keeps Selin talking."),
            either(
              "Selin's morning note holds no answer. The same goes for a Fool or a Medium.",
              "Selin's morning note holds no answer. The same goes for a Dreamer or a Medium.",
            ),
          ],
          [
            either("Esra's host is an Escort too.", "Esra's host is a Neighbour too."),
            "The host stays in and blocks nobody.",
          ],
        ],
      },
      {
        title: "The watch, the curse and the gaze",
        cases: [
          ["Derya chooses her own door.", "She may, unless the moderator has switched that off."],
          [
            "Derya looks for Kemal, whom she protected last night.",
            "He is off her list for a night. The moderator can lift this limit, or make it once per person.",
          ],
          ["Cem is attacked while Derya is there.", "There is no bite, and Cem stays with the village."],
          [
            "Selin looks at Cem on the night he is bitten.",
            "Her note says “Not a vampire”. A night later it would say “Vampire”.",
          ],
          ["Selin is killed on a night when she looked at someone.", "She never learns the answer."],
        ],
      },
      {
        title: "Ties and last words",
        cases: [
          [
            "Two vampires insist on two different victims.",
            "The night is extended once. If they still differ, or choose nobody, there is no attack.",
          ],
          [
            "A vote ends 3–3, or nobody votes.",
            "The ballots are cleared and the same nominee is voted on again.",
          ],
          [
            "The Jester is bitten, shot or removed.",
            either("No victory. Only the gallows will do.", "No victory. Only banishment will do."),
          ],
          [
            "The vampires kill the Hunter and draw level with the village.",
            "The game is not over yet. The Hunter shoots first, and then the winner is checked.",
          ],
          [
            "The Hunter's arrow hits a second Hunter.",
            "Now that one shoots. It goes on until one passes or hits another role.",
          ],
        ],
      },
    ],
  }),
);
