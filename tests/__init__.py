import os
import sys

import pytest

# Many containers forbid bytecode files. Each worker and server would then compile all the source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

pytest.register_assert_rewrite("tests.hall", "tests.scene", "tests.browser.devices")
