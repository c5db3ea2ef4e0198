/* What module.c asks of the loops. There is one set of them for each kind of processor. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__x86_64__) && defined(__GNUC__)
#define HAS_AVX2_LOOPS
#endif

/* Each row's elements follow one another. They need not be aligned. */
typedef struct {
    char *data;
    ptrdiff_t rows;
    ptrdiff_t columns;
    ptrdiff_t stride; /* in bytes, from one row to the next */
    int itemsize;
} Matrix;

/* In the order of FLOATS in kernel.py. */
typedef enum { FLOAT32, FLOAT16, BFLOAT16 } Format;

typedef struct {
    Matrix matrix;
    Format format;
} Floats;

/* Floats of which each stands for many. That for a row and a column is
   values[rows[row]][(skipped + column) / width]. */
typedef struct {
    Matrix values;
    const int64_t *rows;
    ptrdiff_t width;
    ptrdiff_t skipped;
} Spread;

/* A weight is (table[code] - zero - shift) * scale / divisor. */
typedef struct {
    Matrix codes;
    const float *table; /* of 256 */
    bool has_zeros;
    Spread zeros;
    Spread scales;
    float shift;
    float divisor;
} Quantised;

#define CACHE_LINE 64
#define FOLDED_BYTES 64
#define TILE_ROWS 256
#define TILE_ROW_BYTES 512

/* What a transpose works in. It is too large for a thread's stack on some systems. */
typedef struct {
    _Alignas(CACHE_LINE) char held[TILE_ROWS][TILE_ROW_BYTES + CACHE_LINE];
    char turned[16][TILE_ROW_BYTES];
} TileRoom;

/* A loop that writes floats tells whether all were finite. If not, what it wrote is of no use:
   processors differ in the bits of a NaN, so those are left to NumPy. */
typedef struct {
    void (*transpose)(Matrix result, Matrix source, TileRoom *room);
    void (*unpack_along_rows)(Matrix codes, Matrix bytes, const uint8_t order[16]);
    void (*pick_nibble)(Matrix codes, Matrix words, int nibble);
    bool (*cast)(Floats result, Floats source);
    bool (*add_scaled)(Floats result, Floats base, Matrix change, float scale);
    bool (*dequantise)(Floats result, const Quantised *weights);
    /* NULL where the processor has no means for it. */
    void (*fold_crc32)(char *folded, const char *data, ptrdiff_t length, uint32_t start);
} Loops;

extern const Loops PORTABLE_LOOPS;

#ifdef HAS_AVX2_LOOPS
extern const Loops AVX2_LOOPS;
bool processor_has_avx2(void);
#endif

static inline char *row_of(Matrix matrix, ptrdiff_t row) {
    return matrix.data + row * matrix.stride;
}

static inline ptrdiff_t least(ptrdiff_t first, ptrdiff_t second) {
    return first < second ? first : second;
}
