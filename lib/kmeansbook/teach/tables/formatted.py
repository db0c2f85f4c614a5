"""A workbook's number, with the format that the sheet shows it in."""


class Formatted(float):
    """A number whose `code` is its number format. `str` gives it as the sheet shows it."""

    __slots__ = ("code",)
    code: str

    def __new__(cls, value: float, code: str) -> "Formatted":
        number = super().__new__(cls, value)
        number.code = code
        return number

    def __str__(self) -> str:
        return repr(self).removesuffix(".0")
