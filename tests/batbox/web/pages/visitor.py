"""A visitor with no browser."""

import html
import re
from urllib.error import HTTPError
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

_WITH_A_FILE = {"Content-Type": "multipart/form-data; boundary=edge"}


class Visitor:
    def __init__(self, url):
        self.url = url
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def get(self, address, status=200, **query):
        return self._open(address + f"?{urlencode(query)}" * bool(query), None, status)

    def post(self, address, status=200, **form):
        return self._open(address, urlencode(form).encode(), status)

    def upload(self, address, name, data, status=200, **form):
        """Post a form that has a file, in the field `file`."""
        parts = [f'name="{field}"\r\n\r\n{value}'.encode() for field, value in form.items()]
        parts.append(f'name="file"; filename="{name}"\r\n\r\n'.encode() + data)
        body = b"".join(b"--edge\r\nContent-Disposition: form-data; %s\r\n" % p for p in parts)
        return self._open(address, body + b"--edge--\r\n", status, _WITH_A_FILE)

    def download(self, address):
        with self._opener.open(urljoin(self.url, address), timeout=30) as response:
            assert response.headers.get_content_disposition() == "attachment"
            return response.read()

    def press(self, status=200, **button):
        """One of the buttons on a crew's page."""
        revision = re.search(r'name="revision" value="(\w+)"', self.source)[1]
        return self.post(self.url, status, revision=revision, **button)

    def values(self, name):
        found = re.findall(f'<button[^>]* name="{name}" value="(.*?)"', self.source)
        return list(map(html.unescape, found))

    def status(self, address, body=None, headers=()):
        try:
            request = Request(urljoin(self.url, address), body, dict(headers))
            response = self._opener.open(request, timeout=30)
        except HTTPError as error:
            response = error
        with response:
            self.url, self.source = response.url, response.read().decode()
        return response.status

    def _open(self, address, body, status, headers=()):
        """Returns the page's words."""
        assert self.status(address, body, headers) == status, self.source
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", self.source)).split())
