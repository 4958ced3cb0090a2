"""HLS over HTTPS, fetched by Python: FFmpeg does not pass its `ca_file` on to what a playlist names."""

import re
import ssl
from http.client import HTTPException
from io import BytesIO
from urllib import request
from urllib.parse import unquote, urljoin, urlsplit

LARGEST_PIECE_BYTES = 2**28
# Each line that is no comment is an address, and so is each URI attribute.
ADDRESSES = re.compile(r'^[^#\s]\S*|(?<=URI=")[^"]+', re.MULTILINE)


class PlaylistFetcher:
    """For PyAV's `io_open`. It speaks HTTP and HTTPS alone, so a playlist cannot name a local file."""

    def __init__(self, ca_file: str | None, timeout_s: float) -> None:
        self._timeout_s, self._passwords = timeout_s, request.HTTPPasswordMgrWithDefaultRealm()
        self._opener = request.OpenerDirector()
        for handler in (
            request.ProxyHandler(),
            request.UnknownHandler(),
            request.HTTPHandler(),
            request.HTTPSHandler(context=ssl.create_default_context(cafile=ca_file)),
            request.HTTPRedirectHandler(),
            request.HTTPCookieProcessor(),
            request.HTTPBasicAuthHandler(self._passwords),
            request.HTTPDefaultErrorHandler(),
            request.HTTPErrorProcessor(),
        ):
            self._opener.add_handler(handler)
        self.failure: str | None = None  # of the latest fetch

    def __call__(self, address: str, _flags: int, options: dict[str, str]) -> BytesIO:
        """What cannot be fetched is empty. PyAV would raise an error from here only at some later call."""
        try:
            self.failure = None
            return BytesIO(self._fetched(address, options))
        except (OSError, HTTPException, ValueError) as error:
            # A ValueError would quote the address, with its key.
            self.failure = (
                "an address is not valid" if type(error) is ValueError else str(getattr(error, "reason", error))
            )
            return BytesIO()

    def _fetched(self, address: str, options: dict[str, str]) -> bytes:
        parts = urlsplit(address)
        bare = parts._replace(netloc=parts.netloc.rpartition("@")[2])
        if parts.username:
            site = f"{bare.scheme}://{bare.netloc}"
            self._passwords.add_password(None, site, unquote(parts.username), unquote(parts.password or ""))
        asked = request.Request(bare.geturl())
        if "end_offset" in options:
            asked.add_header("Range", f"bytes={options['offset']}-{int(options['end_offset']) - 1}")
        with self._opener.open(asked, timeout=self._timeout_s) as response:
            content: bytes = response.read(LARGEST_PIECE_BYTES)
            if not content.startswith(b"#EXTM3U"):
                return content
            # FFmpeg would not know of a redirection.
            return ADDRESSES.sub(lambda found: urljoin(response.url, found[0]), content.decode()).encode()
