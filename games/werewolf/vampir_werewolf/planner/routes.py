"""The planner, for any signed-in host."""

from fastapi import APIRouter

from vampir_gateway.callers import Staff
from vampir_werewolf.contracts.planning import Estimate, Occasion, OwnGame, Proposal
from vampir_werewolf.planner.estimates import Estimator

routes = APIRouter()

_estimator = Estimator()


@routes.post("/planner/plan")
async def plan(occasion: Occasion, account: Staff) -> Proposal:
    return await _estimator.plan(occasion, account.id)


@routes.post("/planner/estimate")
async def estimate(game: OwnGame, account: Staff) -> Estimate:
    return await _estimator.estimate(game, account.id)
