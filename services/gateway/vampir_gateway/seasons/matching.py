"""Which regulars may be one and the same. Pure."""

from collections import defaultdict

from vampir_common import names
from vampir_common.contracts.seasons import SEASON_PAGE, Appearance, Matching, Regular
from vampir_gateway.seasons.ledger import Accounts, Ledger, merge, name_of


def suggestions(ledger: Ledger, accounts: Accounts) -> list[list[int]]:
    """Namesakes who never met on an evening, have no two accounts, and were not told apart."""
    regulars, known = ledger.regulars(), ledger.accounts_by_regular(accounts)
    called = {regular: name_of(regular, results) for regular, results in regulars.items()}

    def may_be_one(one: int, other: int) -> bool:
        return (
            regulars[one].keys().isdisjoint(regulars[other])
            and not (known[one] and known[other] and known[one].isdisjoint(known[other]))
            and (min(one, other), max(one, other)) not in ledger.apart
        )

    namesakes = defaultdict[str, list[list[int]]](list)
    for regular, name in called.items():
        if all(result.name for result in regulars[regular].values()):
            groups = namesakes["".join(filter(str.isalnum, names.searchable(name)))]
            fitting = [group for group in groups if all(may_be_one(regular, other) for other in group)]
            if fitting:
                # Where Gül and Gul came on one evening, the next Gül is the first of them.
                max(fitting, key=lambda group: called[group[0]] == name).append(regular)
            else:
                groups.append([regular])
    found = [group for groups in namesakes.values() for group in groups if len(group) > 1]
    return sorted(found, key=lambda group: names.alphabetical(called[group[0]]))


def merge_suggested(ledger: Ledger, accounts: Accounts) -> None:
    merge(ledger, suggestions(ledger, accounts))


def matching(ledger: Ledger, accounts: Accounts, search: str, offset: int) -> Matching:
    regulars, known = ledger.regulars(), ledger.accounts_by_regular(accounts)
    called = {regular: name_of(regular, results) for regular, results in regulars.items()}

    def described(regular: int) -> Regular:
        results = regulars[regular]
        named = all(result.name for result in results.values())
        return Regular(
            id=regular,
            name=called[regular],
            signed_in=bool(known[regular]),
            appearances=[
                Appearance(room=room, name=result.name if named else called[regular])
                for room, result in results.items()
            ],
        )

    groups, wanted = suggestions(ledger, accounts), names.searchable(search)
    found = [regular for regular, name in called.items() if wanted in names.searchable(name)]
    found.sort(key=lambda regular: names.alphabetical(called[regular]))
    return Matching(
        suggested=len(groups),
        suggestions=[[*map(described, group)] for group in groups[:SEASON_PAGE]],
        count=len(found),
        regulars=[*map(described, found[offset : offset + SEASON_PAGE])],
    )
