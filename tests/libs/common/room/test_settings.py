from tests.hall import FIVE
from tests.scene import DESK, TV, Scene
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import Setup


def test_a_name_reaches_nobody_but_its_owner_and_the_desks_until_it_is_approved():
    scene = Scene()
    scene.seat_groups(["Masa"], 2)
    scene.change_settings(approve_names=True, board_on_phones=True)
    scene.join("Rude")
    scene.send("Rude", room.JoinGroup(seat=scene.seat("Masa")))
    scene.send("Masa 2", room.FoundGroup(name="Ruder"))
    for viewer in (TV, "Masa 1"):
        assert "Rude" not in "".join(scene.frames[viewer])
    veiled = scene.views[DESK]["veiled"]
    assert [(one["name"], one["alias"]) for one in veiled.values()] == [("Rude", "#4"), ("Ruder", "#5")]
    assert scene.views["Rude"]["me"]["alias"] == "#4"
    assert scene.send("Twin", room.Join(name="rude")) == "name_taken"
    assert scene.send("Masa 1", room.FoundGroup(name="RUDER")) == "group_name_taken"

    scene.order(room.ShowNames(ids=[scene.member("Rude")], shown=False))
    scene.change_settings(approve_names=False)
    assert {seat["name"] for seat in scene.views[TV]["seats"].values()} == {"Masa", "Ruder"}
    assert {mate["name"] for mate in scene.views["Masa 1"]["mates"].values()} == {"Masa 1", "#4"}


def test_a_name_hidden_in_mid_game_leaves_every_screen_and_a_new_one_is_shown():
    scene = Scene.playing(FIVE)
    ali = scene.seat("Ali")
    scene.night({"Mehmet": "Ali", "Gül": "Ali"})
    scene.order(room.ShowNames(ids=[ali], shown=False))
    assert not any("Ali" in str(scene.views[viewer]) for viewer in (TV, "Gül", "Can"))
    scene.order(room.Rename(member=ali, name="Servi"))
    assert scene.views[TV]["houses"][ali]["name"] == "Servi"


def test_the_cap_binds_guests_and_the_automatic_seating_but_not_the_host():
    scene = Scene()
    scene.seat_groups(["A", "B"], 1)
    scene.change_settings(group_cap=2, player_groups=False)
    scene.join("X", "Y", "Z")
    assert scene.send("X", room.FoundGroup(name="Mine")) == "groups_by_host"
    assert [scene.send(name, room.JoinGroup(seat=scene.seat("A"))) for name in "XXY"] == [
        None,
        None,
        "group_full",
    ]
    assert scene.send(DESK, room.Scatter(groups=2, label="T")) == "group_full"
    scene.order(room.SeatWaiting())
    assert (scene.views["Y"]["me"]["seat"]["name"], scene.views["Z"]["me"]["seat"]) == ("B", None)
    assert scene.send(DESK, room.SeatWaiting()) == "group_full"
    scene.order(room.Move(members=[scene.member("Z")], seat=scene.seat("A")))


def test_a_table_card_seats_nobody_in_a_running_game_since_the_seat_would_show_its_role():
    scene = Scene.playing(FIVE, group_size=1)
    scene.join("Late")
    assert scene.send("Late", room.JoinGroup(seat=scene.seat("Mehmet"))) == "wrong_phase"


def test_a_host_who_plays_has_no_way_to_a_role():
    scene = Scene()
    scene.join(*FIVE)
    scene.order(commands.Deal())
    as_ali = scene.stand_in(scene.member("Ali"))
    scene.change_settings(host_plays=True)
    assert (scene.views[as_ali], scene.views[DESK]["plan"]["problem"]) == ({}, "roles_not_dealt")
    assert scene.send(DESK, commands.AssignRole(seat=scene.seat("Ali"), role="vampire")) == "host_is_playing"
    scene.order(commands.Deal())
    scene.change_settings(host_plays=False)
    assert "roles" not in scene.views[DESK]
    scene.change_settings(host_plays=True)
    for command in (commands.Deal(), room.Start()):
        scene.order(command)
    off = room.SetRoomSettings(customs=scene.room.settings.model_copy(update={"host_plays": False}))
    assert scene.send(DESK, off) == "wrong_phase"


def test_with_no_tv_a_phone_has_all_that_the_tv_would():
    scene = Scene.playing(FIVE)
    scene.change_settings(board_on_phones=True)
    scene.night({"Mehmet": "Ali"})
    assert scene.views["Can"] | scene.views[TV] == scene.views["Can"]


def test_more_than_200_people_play_vampir_by_tables_only():
    scene = Scene()
    scene.order(room.SetCapacity(capacity=500))
    scene.turn(*(scene.envelope(f"P{n}", room.Join(name=f"P{n}")) for n in range(201)))
    assert scene.send(DESK, commands.Deal()) == scene.send(DESK, room.Start()) == "too_many_seats"
    for command in (
        room.SetSeating(seating="groups", expected_groups=20),
        room.Scatter(groups=20, label="T"),
        commands.Deal(),
        room.Start(),
    ):
        scene.order(command)


def test_the_tv_is_told_of_a_name_hidden_after_its_game_even_if_the_guest_is_gone():
    scene = Scene.playing(FIVE)
    scene.order(room.EndEarly())
    for command in (
        room.Kick(member=scene.member("Ali")),
        room.ShowNames(ids=[scene.member("Ali")], shown=False),
    ):
        scene.order(command)
    assert scene.views[TV]["names"] == {scene.member("Ali"): "#4"}


def test_a_hidden_tables_name_stays_hidden_after_the_table_is_gone():
    scene = Scene.playing(FIVE, group_size=1)
    table = scene.seat("Ali")
    for command in (
        room.EndEarly(),
        room.ShowNames(ids=[table], shown=False),
        room.Rematch(),
        room.SetSeating(seating="individual", expected_groups=5),
    ):
        scene.order(command)
    assert scene.views[TV]["names"] == {table: "#4"}


def test_ending_approval_shows_no_kicked_guests_name_and_nobody_can_pass_for_an_alias():
    scene = Scene.playing(FIVE)
    scene.change_settings(approve_names=True)
    scene.join("Rude")
    scene.order(room.Kick(member=scene.member("Rude")))
    scene.change_settings(approve_names=False)
    assert "Rude" not in "".join(scene.frames[TV])
    assert scene.send("Other", room.Join(name="#6")) == "name_taken"


def test_a_host_who_plays_can_neither_probe_the_deal_nor_carry_a_guest_round_the_tables():
    scene = Scene()
    scene.change_settings(host_plays=True)
    scene.seat_groups(FIVE, 1)
    for command in (
        room.AddGuest(name="Nine"),
        commands.Configure(setup=Setup(deck={"vampire": 2, "villager": 3})),
        commands.Deal(),
    ):
        scene.order(command)
    scene.order(commands.Configure(setup=Setup(deck={"vampire": 1, "villager": 3})))
    for name in FIVE:
        scene.order(room.Kick(member=scene.member(f"{name} 1")))
        assert scene.views[DESK]["plan"]["problem"] == "roles_not_dealt"
        scene.order(room.Readmit(member=scene.member(f"{name} 1")))
    for command in (commands.Configure(setup=Setup()), commands.Deal(), room.Start()):
        scene.order(command)
    carrying = [room.Move(members=[scene.seat("Nine")], seat=scene.seat("Ali")), room.SeatWaiting()]
    assert {scene.send(DESK, command) for command in carrying} == {"host_is_playing"}
