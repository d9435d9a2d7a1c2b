"""Bytes to text, in the encodings that editors and spreadsheets save."""

import codecs


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", errors="replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    # English in UTF-16 has a zero in every other byte.
    for encoding, high_bytes in (("utf-16-le", data[1:4096:2]), ("utf-16-be", data[0:4096:2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return data.decode(encoding, errors="replace")
    text = data.decode("utf-8-sig", errors="replace")
    # A UTF-8 file with one damaged record still has other characters that decode.
    is_utf8 = "\ufffd" not in text or not text.replace("\ufffd", "").isascii()
    return text if is_utf8 else data.decode("cp1252", errors="replace")
