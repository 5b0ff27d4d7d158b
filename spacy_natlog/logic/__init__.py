"""Natural logic over a language-neutral phrase tree."""
