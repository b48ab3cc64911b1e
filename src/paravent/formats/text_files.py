"""Text as people really save it, made into clean text."""

import codecs
import re
import unicodedata
from pathlib import Path

from paravent.engine.errors import suggestion
from paravent.engine.faults import printable
from paravent.engine.names import closest
from paravent.engine.phrases import Phrase, phrase
from paravent.formats.problems import BadFile, Problem

MAX_BYTES = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad\ud800-\udfff]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_ACCENTED = re.compile("[\0-\x7f]?[^\0-\x7f]{1,250}")
_NOT_ASCII = re.compile("[^\0-\x7f]")


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """Enough of the file to know whether it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise BadFile(str(path), [Problem(_why_unreadable(path, error))]) from None


def decode(data: bytes, source: str) -> str:
    """Reads UTF-8, UTF-16 or Windows-1252, with or without a byte order mark."""
    check_size(data, source)
    try:
        text = data.decode(encoding) if (encoding := _wide_encoding(data)) else _decode_narrow(data)
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise BadFile(source, [Problem(Phrase("file-not-text"))])
    return text


def check_size(content: bytes | str, source: str) -> None:
    if len(content) > MAX_BYTES:
        raise BadFile(source, [Problem(phrase("file-too-large", megabytes=MAX_BYTES // 1_000_000))])


def tidy(text: str) -> str:
    """The text with one kind of line end and of space, composed accents, and nothing invisible."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))
    # A piece at a time: composing takes minutes on one endless run of accents.
    return _ACCENTED.sub(lambda piece: unicodedata.normalize("NFC", piece[0]), text)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 gives itself away by the zero in each Latin letter.
    for zeros, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return encoding
    return None


def _decode_narrow(data: bytes) -> str:
    """A file edited with two programs may mix both encodings: most of its accents decide."""
    text = data.decode("utf-8", "surrogateescape")
    if 2 * len(_STRAY_BYTE.findall(text)) > len(_NOT_ASCII.findall(text)):
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252")
    return _STRAY_BYTE.sub(lambda stray: stray[0].encode("utf-8", "surrogateescape").decode("cp1252"), text)


def _why_unreadable(path: Path, error: Exception) -> Phrase:
    try:
        if path.is_dir():
            return Phrase("file-is-folder")
        if isinstance(error, FileNotFoundError):
            meant = closest(path.name, (printable(other.name) for other in path.parent.glob("*")))
            hint = suggestion(meant, [meant]) if meant else Phrase("file-check-path")
            return phrase("file-not-found", hint=hint)
    except (OSError, ValueError):
        pass
    return phrase("file-unreadable", cause=str(getattr(error, "strerror", error)))
