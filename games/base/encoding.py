"""JSON as the site sends it."""

from django.core.serializers.json import DjangoJSONEncoder
from msgspec.json import Encoder

#: The hook translates lazy text.
json_bytes = Encoder(enc_hook=DjangoJSONEncoder().default).encode
