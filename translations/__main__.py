"""`make languages`: brings each CODE.po up to date with the English, and compiles it."""

import sys

from babel import Locale, UnknownLocaleError

from translations import catalogues, compiling


def main(new: list[str]) -> str | int:
    for code in new:
        try:
            Locale.parse(code)
        except (UnknownLocaleError, ValueError):
            return f'"{code}" is not the code of a language, such as nl or pt_BR'
    read = {code: catalogues.updated(code) for code in sorted({*catalogues.codes(), *new})}
    for code, catalogue in read.items():
        catalogues.file_of(code).write_bytes(catalogues.as_po(catalogue))
    files, clashes = compiling.compiled(read)
    for file, data in files.items():
        file.write_bytes(data)
    faults = [f"{code}.po: {each}" for code in read for each in catalogues.faults(read[code])]
    print(*faults, *clashes, sep="\n")
    return bool(faults or clashes)


sys.exit(main(sys.argv[1:]))
