import pytest

pytest.register_assert_rewrite("tests.hall", "tests.rules.scene", "tests.browser.devices")
