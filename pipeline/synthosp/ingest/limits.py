"""How much a source may hold. Sizes are checked before anything is unpacked."""

import io
import zipfile

from synthosp.support.errors import SynthospError

MEGABYTE = 2**20
LARGEST_FILE = 256 * MEGABYTE
LARGEST_UNPACKED = 512 * MEGABYTE
# Text packs about five to one, so a file that unpacks far beyond that is a bomb.
MOST_PACKING = 100
ALWAYS_UNPACKED = 16 * MEGABYTE
MOST_RECORDS = 500_000
MOST_COLUMNS = 256
MOST_PAGES = 5_000
LARGEST_PAGE = 2 * MEGABYTE
LONGEST_RECORD = 1_000_000  # characters
LONGEST_QUESTION = 20_000  # characters
MOST_OPTIONS = 26
# The tokenizer and the abbreviation detector take quadratic time over brackets, matched or not.
MOST_BRACKETS = 400


class Unreadable(SynthospError):
    """Why a whole file cannot be read. `read_records` puts the file's name before it."""


def unpacking_allowance(packed: int) -> int:
    return min(LARGEST_UNPACKED, max(ALWAYS_UNPACKED, MOST_PACKING * packed))


def check_unpacked(unpacked: int, packed: int) -> None:
    if unpacked > (allowance := unpacking_allowance(packed)):
        raise Unreadable(
            f"it unpacks to more than {allowance // MEGABYTE} MB, the limit for a file of its size"
        )


def check_record_count(count: int) -> None:
    if count > MOST_RECORDS:
        raise Unreadable(f"it has more than {MOST_RECORDS:,} records; split it")


def open_archive(data: bytes) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(data))
    # Only these methods are unpacked piece by piece, and so stop at the size that a member declares.
    methods = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if any(member.compress_type not in methods for member in archive.infolist()):
        raise Unreadable("it uses an unusual ZIP compression method; open it and save it again")
    check_unpacked(sum(member.file_size for member in archive.infolist()), len(data))
    return archive
