import pytest

pytest.register_assert_rewrite("tests.hall", "tests.scene", "tests.browser.devices")
