"""A question of each kind, as a company's party might have them."""

from tests.browser.screens.quiz import PROSE
from vampir_quiz.contracts import questions as q

_LONG = {"seconds": 240}
PARTY = [
    q.SlideQuestion(
        question="Birinci tur: genel kültür", explanation="Telefonlar hazır mı?\nOn soru, tek şampiyon."
    ),
    q.ChoiceQuestion(
        question="$\\vec{v} = \\frac{\\sqrt{x^2+9}}{2}$ ve $x = 4$ ise\n$v$ kaçtır? Ödül $5 ya da $10.",
        options=["$\\frac{5}{2}$", "$\\sqrt{5}$", "3", "$2\\pi$", "5", "Bilinemez"],
        correct=[1],
        explanation="$\\sqrt{25} = 5$",
        **_LONG,
    ),
    q.TrueFalseQuestion(question="Yarasalar kördür.", truth=False, base=2000, **_LONG),
    q.SelectAllQuestion(
        question="Hangilerinin denize kıyısı var?",
        options=["Sinop", "Çanakkale", "Hatay", "Kahramanmaraş", "Eskişehir", "Afyonkarahisar"],
        correct=[1, 2, 3],
        **_LONG,
    ),
    q.OrderingQuestion(
        question="Eskiden yeniye sırala.",
        options=["Göbeklitepe", "Efes Kütüphanesi", "Ayasofya", "Selimiye Camii", "Boğaziçi Köprüsü"],
        correct=[1, 2, 3, 4, 5],
        **_LONG,
    ),
    q.TypedQuestion(
        question="Peribacalarıyla ünlü bölge hangisi?", accepted=["Kapadokya", "Cappadocia"], **_LONG
    ),
    q.EstimateQuestion(
        question="Bu yıl ofiste günde kaç bardak çay içildi?",
        target=165,
        unit="bardak",
        explanation="Çaycımız saydı.",
        **_LONG,
    ),
    q.PollQuestion(
        question="Seneye nereye gidelim?", options=["Kaş", "Kars", "Mardin", "Ayder Yaylası"], **_LONG
    ),
    q.RatingQuestion(question="Bu yıl nasıl geçti?", top=10, low="Sorma", high="Şahane", **_LONG),
    q.CloudQuestion(question="Ekibimizi üç kelimeyle anlat.", words=3, **_LONG),
    q.ChoiceQuestion(
        question=(PROSE * 2)[:699] + "?",
        options=[PROSE[start : start + 199] + "." for start in (0, 6, 15, 29, 34, 40)],
        correct=[1],
        explanation=PROSE[:300],
        **_LONG,
    ),
]
