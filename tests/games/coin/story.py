from tests.games.coin.contracts import CoinTossed


def story_of(happened, finished):
    side = next(event.side for event in happened if isinstance(event, CoinTossed))
    winners = [{"id": seat, "name": score.name} for seat, score in finished.scores.items() if score.points]
    return {"game": finished.game, "side": side, "winners": sorted(winners, key=lambda seat: seat["name"])}
