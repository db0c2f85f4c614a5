"""Turn a file's bytes into text."""

import re

import chardet

from .refusal import Refusal

# Left to choose among all encodings, a detector misreads the few letters that a table has.
ENCODINGS = {
    **{name: name.upper() for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")},
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "gb18030": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "cp932": "Japanese",
    "cp949": "Korean",
}
DOCUMENTS = {
    r"<(!doctype|!--|html|head|meta|style|body|div|table)\b|mime-version:": "a web page",
    r"\{\s*\"|\[\s*[{\[\n]": "JSON",
    r"<\?xml|%pdf|\{\\rtf": "a document",
}


def decode(content: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    if encoding is None:
        # In a whole table, digits and English would outweigh the few words that tell.
        parts = dict.fromkeys(re.findall(rb"[@-~\x80-\xff]+", content))
        telling = sorted(parts, key=bytes.isascii)[: 6 * sum(not p.isascii() for p in parts)]
        sample = content if b"\0" in content else b"\n".join(telling[:5000])
        encoding = chardet.detect(sample, include_encodings=ENCODINGS)["encoding"] or "utf-8"
    try:
        words = content.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise Refusal(f"There is no encoding {encoding!r}. Try 'utf-8' or 'gbk'.") from None
    except UnicodeError:
        words = "\0"
    if "\0" in words:
        raise Refusal(
            f"The file has bytes that are not text in the encoding {encoding}. Save it as CSV "
            "UTF-8 or as xlsx, or choose its encoding.",
            "For example, give encoding='gbk'.",
        )
    for start, kind in DOCUMENTS.items():
        if re.match(rf"\s*({start})", words, re.IGNORECASE):
            raise Refusal(
                f"The file is {kind}, not a table, whatever its name says. "
                "Bring its table into a spreadsheet, and save that as CSV or xlsx."
            )
    return words.removesuffix("\x1a"), encoding


def doubt(words: str, encoding: str) -> str:
    """What to tell a reader whose file's encoding was guessed, or "" if it is Unicode."""
    if encoding.lower().startswith("utf") or not (
        letters := re.search(r"[^\W\d_]{0,12}[^\0-\x7f]+\w{0,12}", words)
    ):
        return ""
    return (
        f"The file is not UTF-8, so its encoding was guessed as {encoding}, which gives "
        f"{letters[0][:30]!r}. If that looks wrong, save it as CSV UTF-8, or choose the encoding."
    )
