import ssl
from types import SimpleNamespace

import aiohttp
import discord
import pytest

from bot.delivery.errors import explain


def test_a_certificate_that_is_not_trusted_names_the_remedy():
    failure = aiohttp.ClientConnectorCertificateError(None, ssl.SSLCertVerificationError())
    assert "SSL_CERT_FILE" in explain(failure, "token")


@pytest.mark.parametrize(
    ("pasted", "name"),
    [("9" * 19, "application ID"), ("a1" * 32, "public key"), ("Xy" * 16, "client secret")],
)
def test_another_value_from_the_portal_is_named_but_not_shown(pasted, name):
    line = explain(discord.LoginFailure(), pasted)
    assert name in line and pasted not in line


def test_discords_reason_keeps_its_details_on_one_line():
    errors = {"0": {"description": {"_errors": [{"code": "X", "message": "Too long."}]}}}
    body = {"code": 50035, "message": "Invalid Form Body", "errors": errors}
    refusal = discord.HTTPException(SimpleNamespace(status=400, reason="Bad Request"), body)
    (line,) = explain(refusal, "token").splitlines()
    assert "0.description: Too long" in line
