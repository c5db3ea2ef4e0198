/* Reading, writing and rounding one element, with no branch that would keep a loop scalar. */

#include <string.h>

#include "kernel.h"

#define MAGNITUDE 0x7FFFFFFFu
/* The bits of the least float32 that rounds to infinity in each format. */
#define FLOAT32_INFINITE 0x7F800000
#define FLOAT16_INFINITE 0x477FF000
#define BFLOAT16_INFINITE 0x7F7F8000
/* What a float32's exponent has more than a float16's, and the least normal float16. */
#define EXPONENT_GAP 0x38000000u
#define FLOAT16_LEAST_NORMAL 0x38800000

static inline uint32_t load_16(const char *elements, ptrdiff_t index) {
    uint16_t bits;
    memcpy(&bits, elements + 2 * index, 2);
    return bits;
}

static inline uint32_t load_32(const char *elements, ptrdiff_t index) {
    uint32_t bits;
    memcpy(&bits, elements + 4 * index, 4);
    return bits;
}

static inline void store_16(char *elements, ptrdiff_t index, uint32_t bits) {
    uint16_t low_bits = (uint16_t)bits;
    memcpy(elements + 2 * index, &low_bits, 2);
}

static inline uint32_t bits_of(float value) {
    uint32_t bits;
    memcpy(&bits, &value, 4);
    return bits;
}

static inline float float_of(uint32_t bits) {
    float value;
    memcpy(&value, &bits, 4);
    return value;
}

static inline float load_float(const char *elements, ptrdiff_t index) {
    return float_of(load_32(elements, index));
}

static inline uint32_t choose(bool condition, uint32_t if_so, uint32_t if_not) {
    uint32_t mask = 0u - (uint32_t)condition;
    return (if_so & mask) | (if_not & ~mask);
}

static inline float from_float16(uint32_t half) {
    int32_t magnitude = (int32_t)(half & 0x7FFF);
    uint32_t normal = ((uint32_t)magnitude << 13) + EXPONENT_GAP;
    uint32_t subnormal = bits_of((float)magnitude * 0x1p-24f);
    uint32_t finite = choose(magnitude < 0x0400, subnormal, normal);
    return float_of((half & 0x8000) << 16 | choose(magnitude < 0x7C00, finite, FLOAT32_INFINITE));
}

/* Both round to nearest, ties to even, and hold only where the result is finite. */

static inline uint32_t to_float16(float value) {
    uint32_t bits = bits_of(value);
    uint32_t magnitude = bits & MAGNITUDE;
    uint32_t normal = (magnitude - EXPONENT_GAP + 0x0FFF + (magnitude >> 13 & 1)) >> 13;
    /* The last bit of 0.5 is worth the least float16, so this addition does the rounding. */
    uint32_t subnormal = bits_of(float_of(magnitude) + 0.5f) - bits_of(0.5f);
    bool is_subnormal = (int32_t)magnitude < FLOAT16_LEAST_NORMAL;
    return (bits >> 16 & 0x8000) | choose(is_subnormal, subnormal, normal);
}

static inline uint32_t to_bfloat16(float value) {
    uint32_t bits = bits_of(value);
    return (bits + 0x7FFF + (bits >> 16 & 1)) >> 16;
}

/* A byte's low nibble counts first. */
static inline uint8_t nibble_at(const uint8_t *bytes, int nibble) {
    return bytes[nibble / 2] >> nibble % 2 * 4 & 15;
}
