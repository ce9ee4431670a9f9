import base64
import gzip
import json
from io import BytesIO

from PIL import Image

from game.bots.worker import InlineThinker
from game.files.games import make_rules
from game.files.packs.loading import find_packs
from game.paths import CARDS
from game.phones.kit import PACK_PICTURE_SIDE, Kit
from game.table.starting import new_table
from tests.table.helpers import seated


def test_a_pack_s_pictures_reach_phones_as_small_bitmaps_and_its_paths_do_not():
    pack = next(pack for pack in find_packs("seas") if pack.id == "treasure-fleet")
    table = new_table(make_rules("seas", 2, cards=pack.cards), seated("pp"), InlineThinker())
    text = gzip.decompress(Kit(table).zipped).decode()
    kit = json.loads(text)
    kind, content = kit["pictures"]["card/M14"]
    picture = Image.open(BytesIO(base64.b64decode(content)))
    assert (kind, max(picture.size)) == ("image/png", PACK_PICTURE_SIDE) and picture.getbbox()
    assert all(content for _, content in kit["pictures"].values())
    assert "M14" in kit["faces"]["zh"] and CARDS.as_posix() not in text
