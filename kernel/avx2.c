/* The loops for x86-64 processors with AVX2, F16C and PCLMUL. Only they are compiled for those. */

#include "elements.h"

#ifdef HAS_AVX2_LOOPS

#include <cpuid.h>
#include <immintrin.h>

#define LOOP static __attribute__((target("avx2,f16c,pclmul")))
#define INLINE LOOP inline __attribute__((always_inline))
#define BLOCK_HEIGHT_BYTES 32

bool processor_has_avx2(void) {
    unsigned int eax, ebx, ecx, edx;
    /* The builtin also asks whether the system saves the registers. Older ones know no F16C. */
    return __builtin_cpu_supports("avx2") && __get_cpuid(1, &eax, &ebx, &ecx, &edx) &&
           (ecx & bit_F16C) && (ecx & bit_PCLMUL);
}

INLINE __m128i load_128(const void *place) {
    return _mm_loadu_si128((const __m128i *)place);
}

LOOP void widen_float16(float *restrict values, const char *restrict halves, ptrdiff_t count) {
    ptrdiff_t index = 0;
    for (; index + 8 <= count; index += 8) {
        _mm256_storeu_ps(values + index, _mm256_cvtph_ps(load_128(halves + 2 * index)));
    }
    for (; index < count; index++) {
        values[index] = from_float16(load_16(halves, index));
    }
}

LOOP void narrow_to_float16(char *restrict halves, const float *restrict values, ptrdiff_t count) {
    ptrdiff_t index = 0;
    for (; index + 8 <= count; index += 8) {
        __m128i rounded = _mm256_cvtps_ph(_mm256_loadu_ps(values + index), _MM_FROUND_TO_NEAREST_INT);
        _mm_storeu_si128((__m128i *)(halves + 2 * index), rounded);
    }
    for (; index < count; index++) {
        store_16(halves, index, to_float16(values[index]));
    }
}

INLINE void unpack_16(uint8_t *codes, const uint8_t *bytes, const uint8_t *order) {
    __m128i packed = _mm_loadl_epi64((const __m128i *)bytes);
    __m128i nibbles = _mm_unpacklo_epi8(packed, _mm_srli_epi16(packed, 4));
    nibbles = _mm_and_si128(nibbles, _mm_set1_epi8(15));
    _mm_storeu_si128((__m128i *)codes, _mm_shuffle_epi8(nibbles, load_128(order)));
}

/* Whole lines go straight to memory, which spares reading what they held before. */
INLINE void copy_past_cache(char *to, const char *from, size_t length) {
    size_t done = (size_t)least(-(uintptr_t)to % CACHE_LINE, length);
    if (done) {
        memcpy(to, from, done);
    }
    for (; done + CACHE_LINE <= length; done += CACHE_LINE) {
        const __m256i *line = (const __m256i *)(from + done);
        _mm256_stream_si256((__m256i *)(to + done), _mm256_loadu_si256(line));
        _mm256_stream_si256((__m256i *)(to + done) + 1, _mm256_loadu_si256(line + 1));
    }
    if (done < length) {
        memcpy(to + done, from + done, length - done);
    }
}

/* Only after this is another thread sure to see them. */
INLINE void finish_copies_past_cache(void) {
    _mm_sfence();
}

/* The elements of two rows take turns, in each half of the registers by itself. */
INLINE void riffle(__m256i result[2], __m256i first, __m256i second, const int itemsize) {
    if (itemsize == 1) {
        result[0] = _mm256_unpacklo_epi8(first, second);
        result[1] = _mm256_unpackhi_epi8(first, second);
    } else if (itemsize == 2) {
        result[0] = _mm256_unpacklo_epi16(first, second);
        result[1] = _mm256_unpackhi_epi16(first, second);
    } else {
        result[0] = _mm256_unpacklo_epi32(first, second);
        result[1] = _mm256_unpackhi_epi32(first, second);
    }
}

/* Two squares, one in each half of the registers, are transposed as in portable.c. */
INLINE void transpose_block(char *result, ptrdiff_t result_stride, const char *source,
                            ptrdiff_t source_stride, const int itemsize) {
    const int side = 16 / itemsize;
    __m256i rows[16], riffled[16];
    for (int row = 0; row < side; row++) {
        __m256i upper = _mm256_castsi128_si256(load_128(source + row * source_stride));
        __m128i lower = load_128(source + (side + row) * source_stride);
        rows[row] = _mm256_inserti128_si256(upper, lower, 1);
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
        _mm256_storeu_si256((__m256i *)(result + row * result_stride), rows[row]);
    }
}

/* Shortens data to FOLDED_BYTES that have the same CRC-32. Multiplying a stretch by a power of x,
   modulo the CRC's polynomial, moves it on to the next, to which it is added. */
LOOP void fold_crc32(char *folded, const char *data, ptrdiff_t length, uint32_t start) {
    /* x to the powers 512 - 32 and 512 + 32, with their bits reversed as the CRC's are. */
    const __m128i powers = _mm_set_epi64x(0x1C6E41596, 0x154442BD4);
    __m128i sums[FOLDED_BYTES / 16];
    memcpy(sums, data, FOLDED_BYTES);
    sums[0] = _mm_xor_si128(sums[0], _mm_cvtsi32_si128((int)start));
    for (ptrdiff_t done = FOLDED_BYTES; done < length; done += FOLDED_BYTES) {
        for (int lane = 0; lane < FOLDED_BYTES / 16; lane++) {
            __m128i low = _mm_clmulepi64_si128(sums[lane], powers, 0x00);
            __m128i high = _mm_clmulepi64_si128(sums[lane], powers, 0x11);
            sums[lane] = _mm_xor_si128(_mm_xor_si128(low, high), load_128(data + done + 16 * lane));
        }
    }
    memcpy(folded, sums, FOLDED_BYTES);
}

#include "arithmetic.h"
#include "moving.h"

const Loops AVX2_LOOPS = {
    transpose, unpack_along_rows, pick_nibble, cast, add_scaled, dequantise, fold_crc32,
};

#endif
