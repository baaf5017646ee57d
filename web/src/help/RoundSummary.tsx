import { words } from "../lang/language";
import { DECK_ROLES, roleSummaries, SIDE_OF, sideNames } from "../lang/roles";
import { roleNames } from "../lang/terms";
import { NIGHT_ORDER } from "./roleNotes";

const texts = words(
  {
    premise:
      "Köyde vampirler saklanıyor. Onlar her gece birini avlar; köy her gündüz bir şüpheliyi asabilir.",
    winning: "Kim kazanır?",
    wins: [
      ["Köy", "Son vampir de ölünce."],
      ["Vampirler", "Sayıları, hayattaki diğer herkese yetişince."],
      ["Joker", "Asılırsa, tek başına. Oyun ötekiler için sürer."],
    ],
    round: "Yedi adımda bir tur",
    steps: [
      "Fahişe yola çıkar; gittiği evin sahibi o gece iş göremez.",
      "Doktor seçtiği kapıda nöbete durur.",
      "Vampirler kurbanlarına saldırır.",
      "Gözcü, Deli ve Medyum yanıtlarını alır.",
      "Gece bir Avcı öldüyse, sabah duyurusunun hemen ardından okunu atar.",
      "Köy kimin öldüğünü öğrenmiştir; tartışır ve moderatörün gösterdiği adayı oylar.",
      "“Asılsın” ağır basarsa aday ölür, Avcıysa okunu atar. Kazanan yoksa yine gece olur.",
    ],
    glance: "Bir bakışta roller",
    columns: ["Rol ve takım", "Sıra", "Ne yapar"],
  },
  {
    premise:
      "Vampires are hiding in the village. Each night they hunt; each day the village may hang a suspect.",
    winning: "Who wins?",
    wins: [
      ["The village", "When the last vampire dies."],
      ["The vampires", "When they are as many as everyone else alive."],
      ["The Jester", "Alone, by being hanged. The others play on."],
    ],
    round: "A round in seven steps",
    steps: [
      "The Escort sets out, and her host gets nothing done that night.",
      "The Doctor stands watch at one door.",
      "The vampires attack their victim.",
      "The Seer, the Fool and the Medium get their answers.",
      "A Hunter who died in the night shoots right after the morning announcement.",
      "Knowing who died, the village talks, then votes on the moderator's nominee.",
      "If “Hang” leads, the nominee dies, and shoots if a Hunter. With no winner yet, night falls again.",
    ],
    glance: "The roles at a glance",
    columns: ["Role and team", "Order", "What they do"],
  },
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
      </section>
      <section>
        <h3>{texts().glance}</h3>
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
