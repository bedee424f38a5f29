"""JSON in the browser's storage, packed so that a term of classes fits in it."""

import base64
import hashlib
import json
import zlib

from ..model.link import pack
from ..shell.storage import Storage, parsed

DIGEST_LENGTH = 24


class PackedStorage(Storage):
    def read(self, key: str) -> str:
        """The text under a key. Empty if there is none, or it is damaged."""
        try:
            return zlib.decompress(base64.urlsafe_b64decode(f"{self.get(key) or ''}==")).decode()
        except (zlib.error, ValueError):
            return ""

    def write(self, key: str, text: str) -> None:
        self[key] = pack(text)

    def load(self, key: str) -> object:
        return parsed(self.read(key))

    def dump(self, key: str, value: object) -> None:
        self.write(key, json.dumps(value, separators=(",", ":")))

    def keys(self, *prefixes: str) -> list[str]:
        return sorted(key for key in self if key.startswith(prefixes))

    def delete(self, *prefixes: str) -> None:
        for key in self.keys(*prefixes):
            del self[key]


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:DIGEST_LENGTH]
