"""Turn a file's bytes into text."""

import re

import chardet

# Left to choose among all encodings, a detector misreads the few letters that a table has.
# Even cp1250, cp1251 or Big5 would each claim some short cp1252 or GBK files, such as "Genève".
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
ENCODINGS = [*UNICODE, "cp1252", "gb18030", "cp932"]


def decode(content: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    if encoding is None:
        # In a whole table the digits outweigh the few letters, and GBK passes for cp1252.
        telling = b" ".join(re.findall(rb"[ -~]{0,4}[\x80-\xff]+[ -~]{0,4}", content)[:5000])
        sample = content if b"\0" in content or not telling else telling
        encoding = chardet.detect(sample, include_encodings=ENCODINGS)["encoding"] or "utf-8"
    try:
        words = content.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise ValueError(f"There is no encoding {encoding!r}. Try 'utf-8' or 'gbk'.") from None
    except UnicodeError:
        words = "\0"
    if "\0" in words:
        raise ValueError(
            f"The file has bytes that are not text in the encoding {encoding}. Save it as "
            "CSV UTF-8 or as xlsx, or name its encoding, such as encoding='gbk'."
        )
    return words.removesuffix("\x1a"), encoding


def doubt(words: str, encoding: str) -> str:
    """What to tell a reader whose file's encoding was guessed, or "" if it is Unicode."""
    letters = re.search(r"[^\W\d_]{0,12}[^\0-\x7f]+\w{0,12}", words)
    if encoding.lower() in UNICODE or not letters:
        return ""
    return (
        f"The file is not UTF-8, so its encoding was guessed as {encoding}, which gives "
        f"{letters[0][:30]!r}. If that looks wrong, save it as CSV UTF-8, or give encoding=, such "
        "as 'cp1250' (Central European), 'cp1251' (Cyrillic), 'big5' or 'cp949' (Korean)."
    )
