import pytest

from tests.games.quiz.scene import QuizScene, questions
from tests.scene import TV


@pytest.mark.parametrize(
    ("options", "lettered"),
    [
        (["Fig", "Quince", "Both A and B"], True),
        (["İncir", "Ayva", "A ve B"], True),
        (["Fig", "Quince", "All of the above"], False),
        (["A) Fig", "B) Quince", "C) A and B"], False),
        (["Vitamin A", "Vitamin B"], False),
    ],
)
def test_options_get_letters_only_where_one_speaks_of_them(options, lettered):
    scene = QuizScene.asking(["Ali"], questions(1, options=options))
    assert {"lettered" in option for option in scene.views[TV]["asked"]["options"]} == {lettered}
