"""Write the index of the shipped families, and the matrix in the docs: `make index`."""

import matrix

from converters.planning import family_index
from converters.tables import resources

if __name__ == "__main__":
    resources.INDEX.write_text(family_index.as_text())
    matrix.PAGE.write_text(matrix.page(), encoding="utf-8")
