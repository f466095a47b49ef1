"""The contract for language-model hosts. Each render is another arrangement, so it judges them as sets."""
