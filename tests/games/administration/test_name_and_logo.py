from html.parser import HTMLParser
from io import BytesIO

import pytest
from PIL import Image

from config.setup import ui_build
from tests.support.clients import Client, sign_up
from tests.support.servers import CHECKOUT, wait_until

NAME = '"><script>Zoë’s & {co}'


def picture(kind, mode="RGB", size=(300, 100), **options):
    Image.new(mode, size, "red" if mode == "RGB" else 1).save(file := BytesIO(), kind, **options)
    return file.getvalue()


def preview(site, path):
    """The page's HTML, and the tags that a chat app reads from it."""
    tags, parser = {}, HTMLParser()
    parser.handle_starttag = lambda _, attributes: tags.update(
        {dict(attributes).get("property"): dict(attributes).get("content")}
    )
    parser.feed(html := Client(site).request("GET", site.url + path).text)
    return html, tags


def test_a_link_to_a_table_unfurls_with_the_sites_name_and_logo_and_nothing_of_the_table(
    site, owner
):
    ui_build.build(CHECKOUT)
    table = owner.host()
    usual = preview(site, f"/join/{table['code']}")[1]
    assert Client(site).request("GET", usual["og:image"]).headers["Content-Type"] == "image/png"

    owner.request("PATCH", "site", json={"name": NAME, "members_only": True}).raise_for_status()
    owner.request("PUT", "site/logo", content=picture("JPEG")).raise_for_status()
    wait_until(lambda: "logo" in preview(site, "/")[1]["og:image"])
    html, tags = preview(site, f"/join/{table['code']}")
    assert (tags["og:site_name"], tags["og:title"]) == (NAME, f"Come and play · {NAME}")
    assert "<script>Z" not in html
    assert html == preview(site, "/join/NOSUCH")[0]
    assert preview(site, f"/tables/{table['id']}")[0] == preview(site, "/tables/other")[0]
    fetched = Client(site).request("GET", tags["og:image"], headers={"Accept": "image/*"})
    assert Image.open(BytesIO(fetched.content)).size == (512, 512)
    assert Client(site).get(f"{site.url}/manifest.json")["name"] == NAME

    owner.request("DELETE", "site/logo").raise_for_status()
    owner.request("PATCH", "site", json={"name": " "}).raise_for_status()
    assert [owner.get("site")[key] for key in ("name", "logo")] == ["Crumbtable", None]


def test_a_logo_is_read_as_cameras_and_editors_save_it_and_keeps_none_of_its_tags(site, owner):
    turned = Image.Exif()
    turned[0x0112], turned[0x010E] = 6, "Taken at my home"
    files = [
        *(picture(kind) for kind in ("PNG", "WEBP", "GIF")),
        *(picture("PNG", mode) for mode in ("1", "P", "LA", "I;16")),
        picture("PNG", size=(4000, 1)),
        picture("JPEG", "CMYK"),
        picture("JPEG", exif=turned),
    ]
    for file in files:
        owner.request("PUT", "site/logo", content=file).raise_for_status()
    stored = owner.request("GET", "site/logo").content
    left, top, right, bottom = Image.open(BytesIO(stored)).getbbox()
    assert bottom - top > 2 * (right - left), "the picture stands upright, as the camera meant"
    assert b"my home" not in stored


@pytest.mark.parametrize(
    ("make", "refusal"),
    [
        (lambda: b"", (400, "bad_file")),
        (lambda: b"<svg onload='alert(1)'/>", (400, "bad_file")),
        (lambda: picture("JPEG")[:-200], (400, "bad_file")),
        (lambda: picture("PNG", "1", (8000, 8000)), (413, "too_large")),
        (lambda: bytes(10 * 2**20 + 1), (413, "too_large")),
    ],
)
def test_a_bad_logo_is_refused(server, make, refusal):
    [owner] = sign_up(server, 1, "administrator")
    assert owner.problem("PUT", "site/logo", content=make()) == refusal


def test_the_owners_pages_keep_their_lines_and_have_limits(site, owner):
    text = "Write to us:\r\n\r\n<b>us@bakery.example</b>"
    owner.request("PATCH", "site", json={"contact": text, "privacy": "é" * 20_000})
    shown = {"contact": text.replace("\r", ""), "privacy": "é" * 20_000}
    assert Client(site).get("site/pages") == shown
    for bad in ({"privacy": "x" * 20_001}, {"name": "x" * 41}, {"contact": "nul \0"}):
        assert owner.problem("PATCH", "site", json=bad)[0] == 400
    assert Client(site).get("site/pages") == shown
