/* The loops over floats. They are compiled once for each kind of processor, by a file that has
   defined LOOP, INLINE, widen_float16 and narrow_to_float16.

   Each takes a row in steps that stay in the first cache, so the weights pass through memory once.
   Each operation rounds to float32 by itself, as NumPy's do. */

#define STEP 512

/* While a step is worked on, nothing else would ask memory for the next ones. */
INLINE void fetch_ahead(const char *step, ptrdiff_t length) {
#ifdef __GNUC__
    for (ptrdiff_t place = 0; place < length; place += CACHE_LINE) {
        __builtin_prefetch((const void *)((uintptr_t)step + 2 * length + place));
    }
#endif
}

LOOP void widen(float *restrict values, Floats source, ptrdiff_t row, ptrdiff_t first,
                ptrdiff_t count) {
    const char *elements = row_of(source.matrix, row) + first * source.matrix.itemsize;
    fetch_ahead(elements, count * source.matrix.itemsize);
    if (source.format == FLOAT32) {
        memcpy(values, elements, 4 * (size_t)count);
    } else if (source.format == FLOAT16) {
        widen_float16(values, elements, count);
    } else {
        for (ptrdiff_t index = 0; index < count; index++) {
            values[index] = float_of(load_16(elements, index) << 16);
        }
    }
}

LOOP bool all_below(const float *values, ptrdiff_t count, int32_t limit) {
    /* A difference is negative for each value that is below the limit. */
    int32_t signs = -1;
    for (ptrdiff_t index = 0; index < count; index++) {
        signs &= (int32_t)(bits_of(values[index]) & MAGNITUDE) - limit;
    }
    return signs < 0;
}

LOOP bool narrow(Floats result, ptrdiff_t row, ptrdiff_t first, const float *restrict values,
                 ptrdiff_t count) {
    char *elements = row_of(result.matrix, row) + first * result.matrix.itemsize;
    if (result.format == FLOAT32) {
        memcpy(elements, values, 4 * (size_t)count);
        return all_below(values, count, FLOAT32_INFINITE);
    }
    if (result.format == FLOAT16) {
        narrow_to_float16(elements, values, count);
        return all_below(values, count, FLOAT16_INFINITE);
    }
    for (ptrdiff_t index = 0; index < count; index++) {
        store_16(elements, index, to_bfloat16(values[index]));
    }
    return all_below(values, count, BFLOAT16_INFINITE);
}

LOOP bool cast(Floats result, Floats source) {
    float values[STEP];
    for (ptrdiff_t row = 0; row < result.matrix.rows; row++) {
        for (ptrdiff_t first = 0; first < result.matrix.columns; first += STEP) {
            ptrdiff_t count = least(STEP, result.matrix.columns - first);
            widen(values, source, row, first, count);
            if (!narrow(result, row, first, values, count)) {
                return false;
            }
        }
    }
    return true;
}

LOOP bool add_scaled(Floats result, Floats base, Matrix change, float scale) {
    float values[STEP];
    for (ptrdiff_t row = 0; row < result.matrix.rows; row++) {
        for (ptrdiff_t first = 0; first < result.matrix.columns; first += STEP) {
            ptrdiff_t count = least(STEP, result.matrix.columns - first);
            widen(values, base, row, first, count);
            for (ptrdiff_t index = 0; index < count; index++) {
                float scaled = load_float(row_of(change, row), first + index) * scale;
                values[index] += scaled;
            }
            if (!narrow(result, row, first, values, count)) {
                return false;
            }
        }
    }
    return true;
}

/* The float of each of `count` columns: where they lie, or else written out in `room`. */
LOOP const char *spread_out(float *restrict room, const Spread *spread, ptrdiff_t row,
                            ptrdiff_t first, ptrdiff_t count) {
    const char *values = row_of(spread->values, (ptrdiff_t)spread->rows[row]);
    ptrdiff_t column = spread->skipped + first;
    if (spread->width == 1) {
        return values + 4 * column;
    }
    ptrdiff_t group = column / spread->width;
    ptrdiff_t group_end = spread->width - column % spread->width;
    for (ptrdiff_t index = 0; index < count; group++, group_end += spread->width) {
        float value = load_float(values, group);
        for (ptrdiff_t end = least(group_end, count); index < end; index++) {
            room[index] = value;
        }
    }
    return (const char *)room;
}

LOOP void look_up(float *restrict values, const float *restrict table,
                  const uint8_t *restrict codes, ptrdiff_t count) {
    for (ptrdiff_t index = 0; index < count; index++) {
        values[index] = table[codes[index]];
    }
}

LOOP void decode(float *restrict values, const Quantised *weights, ptrdiff_t row, ptrdiff_t first,
                 ptrdiff_t count) {
    float room[STEP];
    const float shift = weights->shift, divisor = weights->divisor;
    look_up(values, weights->table, (const uint8_t *)row_of(weights->codes, row) + first, count);
    if (weights->has_zeros) {
        const char *zeros = spread_out(room, &weights->zeros, row, first, count);
        for (ptrdiff_t index = 0; index < count; index++) {
            values[index] -= load_float(zeros, index);
        }
    }
    const char *scales = spread_out(room, &weights->scales, row, first, count);
    for (ptrdiff_t index = 0; index < count; index++) {
        values[index] = (values[index] - shift) * load_float(scales, index);
    }
    if (divisor != 1) {
        for (ptrdiff_t index = 0; index < count; index++) {
            values[index] /= divisor;
        }
    }
}

LOOP bool dequantise(Floats result, const Quantised *weights) {
    float values[STEP];
    for (ptrdiff_t row = 0; row < result.matrix.rows; row++) {
        for (ptrdiff_t first = 0; first < result.matrix.columns; first += STEP) {
            ptrdiff_t count = least(STEP, result.matrix.columns - first);
            decode(values, weights, row, first, count);
            if (!narrow(result, row, first, values, count)) {
                return false;
            }
        }
    }
    return true;
}
