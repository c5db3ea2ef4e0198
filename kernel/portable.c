/* The loops for any processor, in plain C that compilers turn into its usual vector instructions. */

#include "elements.h"

#define LOOP static
#ifdef __GNUC__
#define INLINE static inline __attribute__((always_inline))
#else
#define INLINE static inline
#endif
#define BLOCK_HEIGHT_BYTES 16

LOOP void widen_float16(float *restrict values, const char *restrict halves, ptrdiff_t count) {
    for (ptrdiff_t index = 0; index < count; index++) {
        values[index] = from_float16(load_16(halves, index));
    }
}

LOOP void narrow_to_float16(char *restrict halves, const float *restrict values, ptrdiff_t count) {
    for (ptrdiff_t index = 0; index < count; index++) {
        store_16(halves, index, to_float16(values[index]));
    }
}

INLINE void unpack_16(uint8_t *restrict codes, const uint8_t *restrict bytes,
                      const uint8_t *restrict order) {
    uint8_t nibbles[16];
    for (int index = 0; index < 8; index++) {
        nibbles[2 * index] = bytes[index] & 15;
        nibbles[2 * index + 1] = bytes[index] >> 4;
    }
    for (int place = 0; place < 16; place++) {
        codes[place] = nibbles[order[place]];
    }
}

/* Plain C has no way to. */
INLINE void copy_past_cache(char *to, const char *from, size_t length) {
    memcpy(to, from, length);
}

INLINE void finish_copies_past_cache(void) {}

/* The two halves of a block's elements take turns, as in a riffle of cards. */
INLINE void riffle(char *restrict result, const char *restrict block, const int itemsize) {
    const int half = 16 / itemsize * 16 / 2;
    for (int place = 0; place < half; place += itemsize) {
        memcpy(result + 2 * place, block + place, (size_t)itemsize);
        memcpy(result + 2 * place + itemsize, block + half + place, (size_t)itemsize);
    }
}

/* A square whose side is 2 to the power n is transposed by n riffles. */
INLINE void transpose_block(char *result, ptrdiff_t result_stride, const char *source,
                            ptrdiff_t source_stride, const int itemsize) {
    const int side = 16 / itemsize;
    char blocks[2][16 * 16];
    int newest = 0;
    for (int row = 0; row < side; row++) {
        memcpy(blocks[0] + 16 * row, source + row * source_stride, 16);
    }
    for (int done = 1; done < side; done *= 2, newest = !newest) {
        riffle(blocks[!newest], blocks[newest], itemsize);
    }
    for (int row = 0; row < side; row++) {
        memcpy(result + row * result_stride, blocks[newest] + 16 * row, 16);
    }
}

#include "arithmetic.h"
#include "moving.h"

const Loops PORTABLE_LOOPS = {
    transpose, unpack_along_rows, pick_nibble, cast, add_scaled, dequantise, NULL,
};
