"""Why a file could not be written, in the player's language where the cause is a common one."""

import errno

from game.words.catalogue import Catalogue


def cause_of(error: OSError, words: Catalogue) -> str:
    match error.errno:
        case errno.ENOSPC | errno.EDQUOT:
            return words("failure.full")
        case errno.EACCES | errno.EPERM | errno.EROFS:
            return words("failure.forbidden")
        case errno.ENOENT | errno.ENOTDIR | errno.EEXIST:
            return words("failure.no_folder")
    return error.strerror or str(error)
