"""The planner, for any signed-in host."""

from fastapi import APIRouter

from vampir_common.contracts.refusals import Refusal
from vampir_gateway.callers import Staff
from vampir_gateway.refusing import Refuse
from vampir_werewolf.contracts.planning import Estimate, Occasion, OwnGame, Proposal
from vampir_werewolf.planner import plans
from vampir_werewolf.planner.estimates import Estimator

routes = APIRouter()

_estimator = Estimator()


@routes.post("/planner/plan")
async def plan(occasion: Occasion, _: Staff) -> Proposal:
    return plans.plan(occasion.people, occasion.minutes, occasion.rules, occasion.tables)


@routes.post("/planner/estimate")
async def estimate(game: OwnGame, account: Staff) -> Estimate:
    found = await _estimator.estimate(game, account.id)
    if isinstance(found, Refusal):
        raise Refuse(found)
    return found
