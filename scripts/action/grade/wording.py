"""Messages in the two languages of the judge."""

import os


def tr(english: str, korean: str) -> str:
    return korean if os.environ.get("INPUT_LOCALE") == "ko" else english


class ActionError(Exception):
    """Ends the step with a message that says what to do next."""

    def __init__(self, english: str, korean: str) -> None:
        super().__init__(tr(english, korean))
