"""The orders in which accounts are listed. Each is an index whose values are accounts' ids."""

from vampir_common import names
from vampir_common.contracts.base import Millis
from vampir_common.ports.indexes import INDEX, sortable

ALPHABETICAL = f"{INDEX}accounts:alphabetical"
SEARCHABLE = f"{INDEX}accounts:searchable"
"""The alphabet pads numbers and tells i from ı, so it is no good for finding a name by its beginning."""
BY_DATE = f"{INDEX}accounts:registered"
ADMINS = f"{INDEX}accounts:admins"


def places(account: str, name: str, registered_at: Millis | None) -> dict[str, str]:
    """The account's name in each index. The first release kept no dates."""
    return {
        ALPHABETICAL: "\0".join(names.alphabetical(name)),
        SEARCHABLE: f"{names.searchable(name)}\x01{account}",
        BY_DATE: sortable(registered_at or 0) + account,
    }
