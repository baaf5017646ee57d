"""Cloudflare Turnstile's check on joining. It keeps scripts out, and never a hall that is cut off from it."""

import asyncio
import uuid

from prometheus_client import Counter
from pydantic import BaseModel, Field, ValidationError

from vampir_common.contracts import bus
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.commands import Claim, Join
from vampir_common.contracts.venue import Widget
from vampir_common.errors import Unavailable
from vampir_common.ports.broker import Broker
from vampir_common.shell import engine_client
from vampir_common.shell.logs import log

CLOUDFLARE = "https://challenges.cloudflare.com"
TIMEOUT = 4.0
AT_ONCE = 32

CHECKS = Counter("vampir_turnstile_checks", "Joins, registrations and posts put to Turnstile", ["outcome"])


class Verdict(BaseModel):
    success: bool
    errors: list[str] = Field([], alias="error-codes")


class Turnstile:
    def __init__(self, broker: Broker, site_key: str, secret: str, origin: str | None) -> None:
        import httpx  # A gateway with no check is spared its memory.

        self.origin = (origin or CLOUDFLARE).rstrip("/")
        self.widget = Widget(site_key=site_key, script=f"{self.origin}/turnstile/v0/api.js?render=explicit")
        self._broker, self._secret = broker, secret
        self._http = httpx.AsyncClient(timeout=None, trust_env=origin is None)
        self._network_errors = (httpx.HTTPError, TimeoutError)
        self._turns = asyncio.Semaphore(AT_ONCE)
        self._timeouts = 0

    async def judge(self, envelope: bus.Envelope) -> Refusal | None:
        proof = envelope.command.proof if isinstance(envelope.command, Join | Claim) else None
        if proof and await self.passes(f"{envelope.room} {envelope.sender}", proof, room=envelope.room):
            return None
        # A guest who is in may repeat a join whose answer was lost, long after its token has expired.
        try:
            view = await engine_client.fetch_view(self._broker, envelope.room, envelope.sender)
        except Unavailable:
            return Refusal.UNAVAILABLE
        return None if isinstance(view, dict) and "me" in view else Refusal.CHECK_FAILED

    async def passes(self, purpose: str, proof: str, room: str | None = None) -> bool:
        # The same on any gateway, so the token may be brought again for this purpose, and for no other.
        key = uuid.uuid5(uuid.NAMESPACE_URL, f"{purpose} {proof}")
        try:
            verdict = await self._verify({"response": proof, "idempotency_key": str(key)})
        except Unavailable as trouble:
            CHECKS.labels("unreachable").inc()
            log.warning("turnstile_unreachable", room=room, cause=str(trouble))
            return True
        CHECKS.labels("passed" if verdict.success else "failed").inc()
        if any(error.endswith("-secret") for error in verdict.errors):
            log.error("turnstile_secret_refused")
        return verdict.success

    async def _verify(self, form: dict[str, str]) -> Verdict:
        timeouts = self._timeouts
        async with self._turns:
            # Or a hall would queue up to wait for a verifier that hangs, each in turn.
            if self._timeouts > timeouts:
                raise Unavailable("TimeoutError")
            try:
                async with asyncio.timeout(TIMEOUT):
                    response = await self._http.post(
                        f"{self.origin}/turnstile/v0/siteverify", data={"secret": self._secret, **form}
                    )
            except self._network_errors as error:
                self._timeouts += isinstance(error, TimeoutError)
                raise Unavailable(type(error).__name__) from None
        try:
            verdict = Verdict.model_validate_json(response.content)
        except ValidationError:
            raise Unavailable(f"No verdict, with status {response.status_code}") from None
        if response.is_server_error or "internal-error" in verdict.errors:
            raise Unavailable(f"Internal error, with status {response.status_code}")
        return verdict
