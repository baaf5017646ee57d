"""`reset-password`: the way back in for whoever can reach the server's data."""

from pydantic import ValidationError

from vampir_cli.maintenance import Place
from vampir_common.contracts.accounts import Credentials
from vampir_common.errors import Unavailable
from vampir_gateway.accounts import Accounts
from vampir_gateway.passwords import SHORTEST_PASSWORD

MOST_NAMES_SHOWN = 20


async def reset(place: Place, name: str, password: str) -> str:
    _check(name, password)
    async with place.opened(existing=True) as ports:
        accounts = Accounts(ports.store)
        account = await accounts.by_name(name)
        if account is None:
            raise Unavailable(f"No account is named {name}. {await _choices(accounts)}")
        account = await accounts.set_password(account.id, password)
    done = f"{account.name} has a new password, and is signed out everywhere."
    return f"{done} The account is still disabled: an admin can enable it." if account.disabled else done


def _check(name: str, password: str) -> None:
    try:
        Credentials(name=name, password=password)
    except ValidationError as error:
        field = error.errors()[0]["loc"][0]
        raise Unavailable(f"The {field} must be valid text of at most 256 characters.") from None
    if len(password) < SHORTEST_PASSWORD:
        raise Unavailable(f"The password must have at least {SHORTEST_PASSWORD} characters.")


async def _choices(accounts: Accounts) -> str:
    first = [await accounts.founder(), *await accounts.alphabetical(MOST_NAMES_SHOWN)]
    known = list(dict.fromkeys(one.name for one in first if one))[:MOST_NAMES_SHOWN]
    if not known:
        return "There is none yet: start the server, and open the link that it prints."
    more = await accounts.count() - len(known)
    return f"The accounts are: {', '.join(known)}{f' and {more} more' if more > 0 else ''}."
