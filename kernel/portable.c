/* The loops for any processor, in C that compilers turn into its usual vector instructions. */

#include "elements.h"

#define LOOP static
#ifdef __GNUC__
#define INLINE static inline __attribute__((always_inline))
#else
#define INLINE static inline
#endif
#define BLOCK_HEIGHT_BYTES 16

/* Clang, and GCC from version 12, have vectors for any processor. */
#ifdef __has_builtin
#if __has_builtin(__builtin_shufflevector)
#define HAS_VECTORS
#endif
#endif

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

/* Plain C has no way to. Lines are copied singly, as GCC's inlined memcpy is slow for this. */
INLINE void copy_past_cache(char *to, const char *from, size_t length) {
    size_t done = 0;
    for (; done + CACHE_LINE <= length; done += CACHE_LINE) {
        memcpy(to + done, from + done, CACHE_LINE);
    }
    if (done < length) {
        memcpy(to + done, from + done, length - done);
    }
}

INLINE void finish_copies_past_cache(void) {}

#ifdef HAS_VECTORS

typedef uint8_t Row __attribute__((vector_size(16)));

/* Which of the 32 bytes of two rows comes to a place, when their elements take turns. */
#define TURN(place, size) ((place) / size % 2 * 16 + (place) / size / 2 * size + (place) % size)
#define FOUR(at, size) TURN(at, size), TURN(at + 1, size), TURN(at + 2, size), TURN(at + 3, size)
#define TURNS(at, size) FOUR(at, size), FOUR(at + 4, size), FOUR(at + 8, size), FOUR(at + 12, size)

INLINE void riffle(Row result[2], Row first, Row second, const int itemsize) {
    if (itemsize == 1) {
        result[0] = __builtin_shufflevector(first, second, TURNS(0, 1));
        result[1] = __builtin_shufflevector(first, second, TURNS(16, 1));
    } else if (itemsize == 2) {
        result[0] = __builtin_shufflevector(first, second, TURNS(0, 2));
        result[1] = __builtin_shufflevector(first, second, TURNS(16, 2));
    } else {
        result[0] = __builtin_shufflevector(first, second, TURNS(0, 4));
        result[1] = __builtin_shufflevector(first, second, TURNS(16, 4));
    }
}

/* A square whose side is 2 to the power n is transposed by n riffles of its two halves. */
INLINE void transpose_block(char *result, ptrdiff_t result_stride, const char *source,
                            ptrdiff_t source_stride, const int itemsize) {
    const int side = 16 / itemsize;
    Row rows[16], riffled[16];
    for (int row = 0; row < side; row++) {
        memcpy(&rows[row], source + row * source_stride, 16);
    }
    for (int done = 1; done < side; done *= 2) {
        for (int row = 0; row < side / 2; row++) {
            riffle(riffled + 2 * row, rows[row], rows[side / 2 + row], itemsize);
        }
        for (int row = 0; row < side; row++) {
            rows[row] = riffled[row];
        }
    }
    for (int row = 0; row < side; row++) {
        memcpy(result + row * result_stride, &rows[row], 16);
    }
}

#else

INLINE void transpose_block(char *result, ptrdiff_t result_stride, const char *source,
                            ptrdiff_t source_stride, const int itemsize) {
    for (int row = 0; row < 16 / itemsize; row++) {
        for (int column = 0; column < 16 / itemsize; column++) {
            memcpy(result + row * result_stride + column * itemsize,
                   source + column * source_stride + row * itemsize, (size_t)itemsize);
        }
    }
}

#endif

#include "arithmetic.h"
#include "moving.h"

const Loops PORTABLE_LOOPS = {
    transpose, unpack_along_rows, pick_nibble, cast, add_scaled, dequantise, NULL,
};
