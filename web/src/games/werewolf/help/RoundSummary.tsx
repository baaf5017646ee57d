import { tonedWords } from "../../../platform/i18n/wording";
import { DECK_ROLES, roleSummaries, SIDE_OF, sideNames } from "../roles";
import { roleNames } from "../terms";
import { NIGHT_ORDER } from "./roleNotes";

const texts = tonedWords(
  (either) => ({
    premise: either(
      "Köyde vampirler saklanıyor. Onlar her gece birini avlar; köy her gündüz bir şüpheliyi asabilir.",
      "Köyde vampirler saklanıyor. Onlar her gece birini avlar; köy her gündüz bir şüpheliyi sürgün edebilir.",
    ),
    winning: "Kim kazanır?",
    wins: [
      ["Köy", "Son vampir de ölünce."],
      ["Vampirler", "Sayıları, hayattaki diğer herkese yetişince."],
      [
        "Joker",
        either(
          "Asılırsa, tek başına. Oyun ötekiler için sürer.",
          "Sürgün edilirse, tek başına. Oyun ötekiler için sürer.",
        ),
      ],
    ],
    dead: "Ölenler oy veremez ama takımıyla kazanır. Her tur vampirleri gizlice tahmin ederler; en iyi bilenler finalde açıklanır.",
    round: "Yedi adımda bir tur",
    steps: [
      either(
        "Fahişe yola çıkar; gittiği evin sahibi o gece iş göremez.",
        "Komşu çaya gider; gittiği evin sahibi o gece iş göremez.",
      ),
      "Doktor seçtiği kapıda nöbete durur.",
      "Vampirler kurbanlarına saldırır. Ateşkes varsa ilk gece onlar da Doktor da uyur.",
      either("Gözcü, Deli ve Medyum yanıtlarını alır.", "Gözcü, Hayalci ve Medyum yanıtlarını alır."),
      "Gece bir Avcı öldüyse, sabah duyurusunun hemen ardından okunu atar.",
      "Köy kimin öldüğünü öğrenmiştir; tartışır ve moderatörün oylamaya çıkardığı kişiyi oylar.",
      either(
        "“Asılsın” ağır basarsa suçlanan ölür, Avcıysa okunu atar. Kazanan yoksa yine gece olur.",
        "“Sürülsün” ağır basarsa suçlanan köyden gider ve ölmüş sayılır; Avcıysa okunu atar. Kazanan yoksa yine gece olur.",
      ),
    ],
    glance: "Bir bakışta roller",
    deck: "Deste, oyuncu sayısına ve ayarlara göre değişir: kimi rol hiç çıkmaz, kiminden birkaç tane olur.",
    columns: ["Rol ve takım", "Sıra", "Ne yapar"],
  }),
  (either) => ({
    premise: either(
      "Vampires are hiding in the village. Each night they hunt; each day the village may hang a suspect.",
      "Vampires are hiding in the village. Each night they hunt; each day the village may banish a suspect.",
    ),
    winning: "Who wins?",
    wins: [
      ["The village", "When the last vampire dies."],
      ["The vampires", "When they are as many as everyone else alive."],
      [
        "The Jester",
        either(
          "Alone, by being hanged. The others play on.",
          "Alone, by being banished. The others play on.",
        ),
      ],
    ],
    dead: "The dead have no vote, but still win with their team. Each round they guess the vampires in secret, and the final names the best guessers.",
    round: "A round in seven steps",
    steps: [
      either(
        "The Escort sets out, and her host gets nothing done that night.",
        "The Neighbour drops in for tea, and her host gets nothing done that night.",
      ),
      "The Doctor stands watch at one door.",
      "The vampires attack their victim. With a truce, they and the Doctor sleep through the first night.",
      either(
        "The Seer, the Fool and the Medium get their answers.",
        "The Seer, the Dreamer and the Medium get their answers.",
      ),
      "A Hunter who died in the night shoots right after the morning announcement.",
      "Knowing who died, the village talks, then votes on whoever the moderator puts on trial.",
      either(
        "If “Hang” leads, the accused dies, and shoots if a Hunter. With no winner yet, night falls again.",
        "If “Banish” leads, the accused leaves and counts as dead, shooting first if a Hunter. With no winner yet, night falls again.",
      ),
    ],
    glance: "The roles at a glance",
    deck: "The deck depends on the crowd and the settings: some roles are left out, and others come more than once.",
    columns: ["Role and team", "Order", "What they do"],
  }),
);

export function RoundSummary() {
  return (
    <>
      <p>{texts().premise}</p>
      <section>
        <h3>{texts().winning}</h3>
        <dl class="help-cases">
          {texts().wins.map(([who, when]) => (
            <div key={who}>
              <dt>{who}</dt>
              <dd>{when}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section>
        <h3>{texts().round}</h3>
        <ol class="help-steps">
          {texts().steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <p>{texts().dead}</p>
      </section>
      <section>
        <h3>{texts().glance}</h3>
        <p class="muted">{texts().deck}</p>
        <table class="help-table">
          <thead>
            <tr>
              {texts().columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {DECK_ROLES.map((role) => (
              <tr key={role}>
                <th scope="row">
                  {roleNames()[role]} <small class="muted">{sideNames()[SIDE_OF[role]]}</small>
                </th>
                <td>{NIGHT_ORDER[role] ?? "–"}</td>
                <td>{roleSummaries()[role]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
