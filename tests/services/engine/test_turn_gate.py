import asyncio

from vampir_engine.turn_gate import LONG_TURN, TurnGate


async def play(seconds):
    """Three rooms are ready at once. Each one's update takes a few iterations of the loop to leave."""
    gate, happened = TurnGate(), []

    async def room(name):
        await gate.wait()
        happened.append(f"turn {name}")
        gate.passed(seconds)
        for _ in range(4):
            await asyncio.sleep(0)
        happened.append(f"sent {name}")

    await asyncio.gather(*map(room, "abc"))
    return happened


async def test_a_long_turns_update_leaves_before_the_next_rooms_turn():
    assert await play(2 * LONG_TURN) == ["turn a", "sent a", "turn b", "sent b", "turn c", "sent c"]


async def test_short_turns_stay_together_so_that_they_share_a_write():
    assert await play(LONG_TURN / 2) == ["turn a", "turn b", "turn c", "sent a", "sent b", "sent c"]
