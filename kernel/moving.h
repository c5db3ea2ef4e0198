/* The loops that only move bits. They are compiled once for each kind of processor, by a file that
   has defined LOOP, INLINE, BLOCK_HEIGHT_BYTES and the functions that are not defined here.

   A block is 16 bytes wide in the source, and BLOCK_HEIGHT_BYTES wide in the result. */

/* A larger result is not read again while the cache still has it. */
#define CACHED_BYTES (1 << 20)

/* Rows whose length is a power of two all fall on the same few places in the cache. So a tile is
   first copied to where its rows do not, and the result is written in long runs. At an edge, blocks
   reach past the tile, and what they find there is not written out. */
INLINE void transpose_tile(Matrix result, Matrix source, TileRoom *room, bool is_large,
                           const int itemsize) {
    const int block_rows = BLOCK_HEIGHT_BYTES / itemsize, block_columns = 16 / itemsize;
    for (ptrdiff_t row = 0; row < source.rows; row++) {
        memcpy(room->held[row], row_of(source, row), (size_t)source.columns * itemsize);
    }
    for (ptrdiff_t column = 0; column < source.columns; column += block_columns) {
        for (ptrdiff_t row = 0; row < source.rows; row += block_rows) {
            transpose_block(room->turned[0] + row * itemsize, sizeof room->turned[0],
                            room->held[row] + column * itemsize, sizeof room->held[0], itemsize);
        }
        for (ptrdiff_t row = 0; row < least(block_columns, source.columns - column); row++) {
            char *place = row_of(result, column + row);
            if (is_large) {
                copy_past_cache(place, room->turned[row], (size_t)source.rows * itemsize);
            } else {
                memcpy(place, room->turned[row], (size_t)source.rows * itemsize);
            }
        }
    }
}

static inline Matrix part_of(Matrix matrix, ptrdiff_t row, ptrdiff_t rows, ptrdiff_t column,
                             ptrdiff_t columns) {
    matrix.data = row_of(matrix, row) + column * matrix.itemsize;
    matrix.rows = least(rows, matrix.rows - row);
    matrix.columns = least(columns, matrix.columns - column);
    return matrix;
}

INLINE void transpose_tiles(Matrix result, Matrix source, TileRoom *room, const int itemsize) {
    const ptrdiff_t columns = TILE_ROW_BYTES / itemsize, rows = least(TILE_ROWS, columns);
    bool is_large = result.rows * result.stride > CACHED_BYTES;
    for (ptrdiff_t row = 0; row < source.rows; row += rows) {
        for (ptrdiff_t column = 0; column < source.columns; column += columns) {
            transpose_tile(part_of(result, column, columns, row, rows),
                           part_of(source, row, rows, column, columns), room, is_large, itemsize);
        }
    }
    finish_copies_past_cache();
}

/* Each size gets a copy of the loop, in which it is a constant. */
LOOP void transpose(Matrix result, Matrix source, TileRoom *room) {
    if (source.itemsize == 1) {
        transpose_tiles(result, source, room, 1);
    } else if (source.itemsize == 2) {
        transpose_tiles(result, source, room, 2);
    } else {
        transpose_tiles(result, source, room, 4);
    }
}

LOOP void pick_nibble(Matrix codes, Matrix words, int nibble) {
    for (ptrdiff_t row = 0; row < words.rows; row++) {
        uint8_t *restrict to = (uint8_t *)row_of(codes, row);
        const char *restrict from = row_of(words, row);
        for (ptrdiff_t index = 0; index < words.columns; index++) {
            to[index] = load_32(from, index) >> 4 * nibble & 15;
        }
    }
}

/* Of each 16 codes, the one at `place` is the nibble order[place] of their 8 bytes. */
LOOP void unpack_along_rows(Matrix codes, Matrix bytes, const uint8_t order[16]) {
    for (ptrdiff_t row = 0; row < codes.rows; row++) {
        uint8_t *to = (uint8_t *)row_of(codes, row);
        const uint8_t *from = (const uint8_t *)row_of(bytes, row);
        ptrdiff_t index = 0;
        for (; index + 16 <= codes.columns; index += 16) {
            unpack_16(to + index, from + index / 2, order);
        }
        for (int place = 0; index + place < codes.columns; place++) {
            to[index + place] = nibble_at(from + index / 2, order[place]);
        }
    }
}
