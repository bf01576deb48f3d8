"""QR codes for links that a phone should open."""

from functools import lru_cache

import segno


def qr_image(url: str) -> str:
    """A `data:` address, dark on white in either theme so that cameras can read it."""
    return str(segno.make(url, micro=False).svg_data_uri(light="#fff", border=3, omitsize=True))


#: For a link that is shown again and again, and signs nobody in.
invite_qr_image = lru_cache(maxsize=256)(qr_image)
