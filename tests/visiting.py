"""A GM's requests, as the app's script would send them."""

import html
import re
from pathlib import Path

import chasegen
from chasegen.app.config import Config
from chasegen.web.serving import gm_app
from chasegen.web.site import Site


class Visitor:
    def __init__(self):
        self.site = Site(Path("kits").resolve(), Config(paper="letter"))
        self.app = gm_app(self.site, 1)
        self.app.config.update(SERVER_NAME="127.0.0.1:1", PROPAGATE_EXCEPTIONS=True)
        self.client = self.app.test_client()
        self.client.get(f"/?key={self.site.gm_secret}")

    def get(self, address, **more):
        return self.client.get(address, follow_redirects=True, **more)

    def post(self, address, page=None, **data):
        """From this page, or else from the address as it now is."""
        version = value_of(page or self.get(address), "version") or ""
        return self.client.post(address, data={"version": version, **data}, follow_redirects=True)


def fields_of(page):
    """Each named field's value, as the page shows it."""
    found = dict(re.findall(r'<input [^>]*?name="([^"]+)" value="([^"]*)"', page.text))
    found |= re.findall(r'(?s)<textarea [^>]*?name="([^"]+)"[^>]*>\n(.*?)</textarea>', page.text)
    for name, options in re.findall(r'(?s)<select [^>]*?name="([^"]+)"(.*?)</select>', page.text):
        found[name] = "".join(re.findall(r'value="([^"]*)" selected', options))
    return {html.unescape(name): html.unescape(value) for name, value in found.items()}


def value_of(page, name):
    return fields_of(page).get(name)


def messages_of(page):
    parts = re.findall(r'(?s)<(div|span|p) class="(?:notice|error)[^>]*>(.*?)</\1>', page.text)
    return html.unescape(re.sub("<[^>]+>", " ", " ".join(words for _, words in parts)))


def kit(**options):
    chasegen.save(chasegen.roll("zones", "spy", **options), "kits/k/scene.yaml")
    return Path("kits/k/scene.yaml")
