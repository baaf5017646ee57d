"""A round of pictures and sounds."""

from random import Random

from PIL import Image, ImageDraw

from tests.browser.screens.quiz import LONGEST
from tests.media import saved, tone, upload
from vampir_common.contracts.media import Picture
from vampir_quiz.contracts import questions as q

NAMES = ["Ayşe", "Şemsinur Büyükçekmeceli", "Can", "Gül Hanım", "Mehmet Ali", "Öykü"]
UPRIGHT, WIDE = (900, 1200), (1600, 900)


def face(seed, size=UPRIGHT):
    chance, (width, height) = Random(seed), size
    image = Image.new("RGB", size, f"hsl({chance.randrange(360)}, 45%, 62%)")
    pen, x, y, r = ImageDraw.Draw(image), width / 2, height / 2, min(size) / 3
    pen.circle((x, y + 2.2 * r), 1.4 * r, f"hsl({chance.randrange(360)}, 60%, 35%)")
    pen.circle((x, y - r / 5), r, "saddlebrown")
    pen.circle((x, y), r * 0.95, "peachpuff")
    for side in (-1, 1):
        pen.circle((x + side * r / 3, y - r / 8), r / 10, "black")
    pen.arc((x - r / 2, y - r / 4, x + r / 2, y + r / 2), 20, 160, "firebrick", int(r / 12))
    return image


def from_a_phone(kind="JPEG", size=(3000, 4000)):
    """Stored on its side, with the tag that turns it upright."""
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(face(0, size).rotate(90, expand=True), kind, exif=exif.tobytes())


async def picture_round(host):
    faces = [await upload(host, saved(face(n, WIDE if n == 2 else UPRIGHT))) for n in range(6)]
    upright, wide, sound = faces[0], faces[2], await upload(host, tone(3), "sounds")
    long = {"seconds": 240}

    def among(count, pictures=True):
        return {"options": NAMES[:count], "pictures": faces[:count] if pictures else [], **long}

    return [
        q.SlideQuestion(question="Bebeklik turu", explanation="Kim kimdi?", picture=wide, **long),
        q.ChoiceQuestion(
            question="Bu bebek kim?", picture=upright, gradual=True, correct=[1], **among(4, False)
        ),
        q.ChoiceQuestion(question="Hangisi genel müdürümüz?", pictures_only=True, correct=[2], **among(4)),
        q.OrderingQuestion(question="Küçükten büyüğe sırala.", correct=[1, 2, 3, 4, 5, 6], **among(6)),
        q.SelectAllQuestion(
            question="Hangileri onun kardeşi?",
            picture=wide,
            sound=sound,
            correct=[1, 3],
            explanation="Üç kardeş, üçü de bizde çalışıyor.",
            **among(6),
        ),
        q.PollQuestion(question="En tatlısı hangisi?", **among(2)),
        q.PollQuestion(question="Kime benziyor?", picture=wide, **among(6, False)),
        q.TypedQuestion(question="Bu ses kimin?", accepted=["Kapadokya"], picture=wide, sound=sound, **long),
        q.EstimateQuestion(question="Burada kaç aylık?", target=18, unit="ay", picture=wide, **long),
        q.RatingQuestion(
            question="Yeni maskot nasıl?", top=10, low="Eh", high="Harika", picture=wide, **long
        ),
        q.CloudQuestion(question="Ona bir ad bul.", picture=upright, **long),
        LONGEST.model_copy(update={"picture": Picture(**wide)}),
    ]
