import pytest

from support.app_packages import PLATFORMS, built, driver


@pytest.fixture(scope="module", params=PLATFORMS)
def platform(request):
    return request.param


@pytest.fixture(scope="module")
def ask(platform, tmp_path_factory):
    """An error of any other type stops the driver, and so fails the test."""
    with driver(platform, built(platform, tmp_path_factory)) as function:
        yield function
