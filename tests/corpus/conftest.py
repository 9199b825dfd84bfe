import pytest

from tests.corpus.opening import corpora


@pytest.fixture(params=corpora(), ids=lambda corpus: corpus.name)
def corpus(request):
    return request.param
