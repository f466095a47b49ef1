def gettext_noop(sentence: str) -> str:
    """Marks words that listeners read, for the translators. They are translated when a card is built."""
    return sentence
