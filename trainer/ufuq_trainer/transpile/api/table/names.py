"""Names in the user's language."""

from ..rows import Call

_LANGUAGE = """
A language is a tag such as "tr" or "en-US". One that there are no words in gives English."""


def _name(
    signature: str, word_of: str, key: str, doc: str, only: str = "", without: str = ""
) -> Call:
    body = f"""
    word = core.{word_of}(_language_of(language), {key})
    if word == "":
        raise ValueError(f"there is no name for {{{key}}}")
    return word
    """
    return Call(signature, body, doc + _LANGUAGE, labels="_", only=only, without=without)


_PRAYER_NAME = 'prayer_name(name: str, language: str = "en") -> str'
_OF_EVENT = 'The name of a time or an event, such as "isha", "last_third" or "isha_iqamah".'

ROWS = (
    Call(
        "_language_of(tag: str) -> int",
        """
        language = core.language_of_tag(tag)
        if language == core.NO_LANGUAGE:
            raise ValueError(f"unknown language {tag}; give a tag such as en-US")
        return language
        """,
    ),
    Call(
        "language_names() -> list[str]",
        "[tag for tag in core.LANGUAGE_TAGS]",
        "The tags of the languages that there are words in.",
    ),
    _name(_PRAYER_NAME, "prayer_word", "name", _OF_EVENT, without="javascript"),
    _name(_PRAYER_NAME, "prayer_word", "snake_case(name)", _OF_EVENT, only="javascript"),
    _name(
        'hijri_month_name(month: int, language: str = "en") -> str',
        "hijri_month_word",
        "month",
        "The name of a Hijri month, from 1 to 12.",
    ),
    _name(
        'main_day_name(name: str, language: str = "en") -> str',
        "main_day_word",
        "name",
        'The title of a main day, such as "eid_al_fitr".',
    ),
)
