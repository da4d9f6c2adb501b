"""Skjul det pandas ville lest feil: «007» som 7, og «1 2» som 12.

Nuller foran og tusenskiller på feil plass byttes med styretegn, så cellen blir tekst for pandas.
"""

from collections.abc import Callable

import numpy as np

from linreg.data.reading.sheet import Shortcut

# pandas tåler \v etter et tall, slik det tåler mellomrom, men ikke inni det.
MASKS = {"0": "\x01", ".": "\x02", ",": "\x03", " ": "\v"}
_STRIDE = 2**20  # lite nok for hurtigminnet, og stort nok til at trådene ikke venter på hverandre


def masked(block: bytes, sep: str, shortcut: Shortcut) -> bytes:
    if not shortcut.thousands and not shortcut.codes:
        return block
    signs = np.frombuffer(block, np.uint8)
    digit, zero = _between("0", "9", signs), _bits(lambda part: part == ord("0"), signs)
    after_digit, before_digit = _at(digit, -1), _at(digit, 1)
    group, misread = np.zeros_like(digit), {}
    if shortcut.thousands:
        group = _bits(lambda part: part == ord(shortcut.thousands), signs) & after_digit
        three = after_digit & digit & before_digit  # midt i tre sifre
        too_many = _at(digit, 4) | _at(three, -3)
        wrong = ~_at(three, 2) | too_many | _at(zero & ~after_digit, -1)
        misread[shortcut.thousands] = group & wrong
    if shortcut.codes:
        in_number = _between("-" if sep == "," else ",", ":", signs) | group
        misread["0"] = zero & before_digit & ~_at(in_number, -1)
    for sign, bits in misread.items():
        if bits.any():
            places = np.flatnonzero(np.unpackbits(bits.view(np.uint8), bitorder="little"))
            is_clock = signs.take(places + 2, mode="clip") == ord(":")  # 09:30
            signs = signs.copy()
            signs[places[~is_clock]] = ord(MASKS[sign])
    return signs.tobytes() if signs.flags.writeable else block


def unmasked(texts: list[str]) -> list[str]:
    joined = "\0".join(texts)
    for sign, mask in MASKS.items():
        joined = joined.replace(mask, sign)
    return joined.split("\0")


def _bits(test: Callable[[np.ndarray], np.ndarray], signs: np.ndarray) -> np.ndarray:
    """Én bit for hvert tegn, så hver regneoperasjon tar 64 tegn om gangen."""
    parts = (test(signs[start : start + _STRIDE]) for start in range(0, len(signs), _STRIDE))
    packed = [np.packbits(part, bitorder="little") for part in parts]
    return np.concatenate([*packed, np.zeros(16 - len(packed[-1]) % 8, np.uint8)]).view("<u8")


def _between(low: str, high: str, signs: np.ndarray) -> np.ndarray:
    return _bits(lambda part: part - np.uint8(ord(low)) <= ord(high) - ord(low), signs)


def _at(bits: np.ndarray, k: int) -> np.ndarray:
    """For hvert tegn, biten til tegnet k plasser til høyre."""
    if k > 0:
        return bits >> k | np.roll(bits, -1) << 64 - k
    return bits << -k | np.roll(bits, 1) >> 64 + k
