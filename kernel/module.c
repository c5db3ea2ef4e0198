/* converters.tensors._kernel: checks that arrays fit one another, and runs a loop without the GIL.

   Each function first takes the name of a set of loops, one of instruction_sets(). */

#define Py_LIMITED_API 0x030A0000
#include <Python.h>
#include <string.h>

#include "kernel.h"

/* What an array's __array_struct__ holds. The stable ABI has buffers only from Python 3.11. */
typedef struct {
    int two;
    int axes;
    char kind;
    int itemsize;
    int flags;
    Py_intptr_t *shape;
    Py_intptr_t *strides;
    void *data;
} ArrayInterface;

#define IS_WRITEABLE 0x400

static int require(bool condition, const char *message) {
    if (!condition) {
        PyErr_SetString(PyExc_ValueError, message);
    }
    return condition;
}

static bool have_one_shape(Matrix first, Matrix second) {
    return first.rows == second.rows && first.columns == second.columns;
}

/* Converters for PyArg_ParseTuple. The arguments keep the arrays alive during the call. */

static int as_loops(PyObject *name, const Loops **loops) {
    bool is_text = PyUnicode_Check(name);
    *loops = NULL;
    if (is_text && PyUnicode_CompareWithASCIIString(name, "portable") == 0) {
        *loops = &PORTABLE_LOOPS;
    }
#ifdef HAS_AVX2_LOOPS
    if (is_text && PyUnicode_CompareWithASCIIString(name, "AVX2") == 0) {
        *loops = &AVX2_LOOPS;
    }
#endif
    return require(*loops != NULL, "there are no such loops");
}

static int matrix_with_flags(PyObject *array, Matrix *matrix, int flags) {
    PyObject *capsule = PyObject_GetAttrString(array, "__array_struct__");
    if (capsule == NULL) {
        return 0;
    }
    const ArrayInterface *found = PyCapsule_GetPointer(capsule, NULL);
    int fits = found != NULL && require(found->axes == 2, "an array is no matrix") &&
               require((found->flags & flags) == flags, "the result is read-only") &&
               require(found->shape[1] < 2 || found->strides[1] == found->itemsize,
                       "a matrix has gaps in its rows");
    if (fits) {
        *matrix = (Matrix){found->data, found->shape[0], found->shape[1], found->strides[0],
                           found->itemsize};
    }
    Py_DECREF(capsule);
    return fits;
}

static int as_matrix(PyObject *array, Matrix *matrix) {
    return matrix_with_flags(array, matrix, 0);
}

static int as_result(PyObject *array, Matrix *matrix) {
    return matrix_with_flags(array, matrix, IS_WRITEABLE);
}

static int as_format(PyObject *number, Format *format) {
    long value = PyLong_AsLong(number);
    *format = (Format)value;
    return !PyErr_Occurred() && require(FLOAT32 <= value && value <= BFLOAT16, "unknown format");
}

static int holds_its_format(Floats floats) {
    int itemsize = floats.format == FLOAT32 ? 4 : 2;
    return require(floats.matrix.itemsize == itemsize, "a matrix is not of its format");
}

static int is_aligned_row(Matrix matrix, ptrdiff_t length, int itemsize) {
    return require(matrix.rows == 1 && matrix.columns == length && matrix.itemsize == itemsize &&
                       (uintptr_t)matrix.data % (uintptr_t)itemsize == 0,
                   "a table has a wrong shape, type or alignment");
}

/* From (values, rows, width, skipped), which must have a float for each of the codes. */
static int read_spread(PyObject *parts, Spread *spread, Matrix codes) {
    Matrix rows;
    Py_ssize_t width, skipped;
    if (!require(PyTuple_Check(parts), "a spread is no tuple") ||
        !PyArg_ParseTuple(parts, "O&O&nn", as_matrix, &spread->values, as_matrix, &rows, &width,
                          &skipped) ||
        !is_aligned_row(rows, codes.rows, 8)) {
        return 0;
    }
    spread->rows = (const int64_t *)rows.data;
    spread->width = width;
    spread->skipped = skipped;
    bool covers = spread->values.itemsize == 4 && 0 <= skipped && skipped < width &&
                  width < PY_SSIZE_T_MAX / 4 &&
                  (skipped + codes.columns - 1) / width < spread->values.columns;
    for (ptrdiff_t row = 0; row < codes.rows; row++) {
        covers = covers && 0 <= spread->rows[row] && spread->rows[row] < spread->values.rows;
    }
    return require(covers, "a spread does not cover the codes");
}

static PyObject *transpose(PyObject *module, PyObject *arguments) {
    const Loops *loops;
    Matrix result, source;
    if (!PyArg_ParseTuple(arguments, "O&O&O&", as_loops, &loops, as_result, &result, as_matrix,
                          &source) ||
        !require(result.rows == source.columns && result.columns == source.rows, "wrong shape") ||
        !require(result.itemsize == source.itemsize, "the types differ") ||
        !require(source.itemsize == 1 || source.itemsize == 2 || source.itemsize == 4,
                 "elements must have 1, 2 or 4 bytes")) {
        return NULL;
    }
    char *memory = PyMem_Malloc(sizeof(TileRoom) + CACHE_LINE);
    if (memory == NULL) {
        return PyErr_NoMemory();
    }
    TileRoom *room = (TileRoom *)(memory + CACHE_LINE - (uintptr_t)memory % CACHE_LINE);
    Py_BEGIN_ALLOW_THREADS
    loops->transpose(result, source, room);
    Py_END_ALLOW_THREADS
    PyMem_Free(memory);
    Py_RETURN_NONE;
}

static PyObject *unpack_along_rows(PyObject *module, PyObject *arguments) {
    const Loops *loops;
    Matrix codes, bytes, order;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&", as_loops, &loops, as_result, &codes, as_matrix,
                          &bytes, as_matrix, &order) ||
        !require(codes.itemsize == 1 && bytes.itemsize == 1, "wrong type") ||
        !require(codes.rows == bytes.rows && codes.columns == 2 * bytes.columns, "wrong shape") ||
        !is_aligned_row(order, 16, 1)) {
        return NULL;
    }
    const uint8_t *nibbles = (const uint8_t *)order.data;
    const ptrdiff_t last_codes = codes.columns % 16;
    for (int place = 0; place < 16; place++) {
        if (!require(nibbles[place] < (place < last_codes ? last_codes : 16), "wrong order")) {
            return NULL;
        }
    }
    Py_BEGIN_ALLOW_THREADS
    loops->unpack_along_rows(codes, bytes, nibbles);
    Py_END_ALLOW_THREADS
    Py_RETURN_NONE;
}

static PyObject *pick_nibble(PyObject *module, PyObject *arguments) {
    const Loops *loops;
    Matrix codes, words;
    int nibble;
    if (!PyArg_ParseTuple(arguments, "O&O&O&i", as_loops, &loops, as_result, &codes, as_matrix,
                          &words, &nibble) ||
        !require(codes.itemsize == 1 && words.itemsize == 4, "wrong type") ||
        !require(have_one_shape(codes, words), "wrong shape") ||
        !require(0 <= nibble && nibble < 8, "a word has no such nibble")) {
        return NULL;
    }
    Py_BEGIN_ALLOW_THREADS
    loops->pick_nibble(codes, words, nibble);
    Py_END_ALLOW_THREADS
    Py_RETURN_NONE;
}

static PyObject *cast(PyObject *module, PyObject *arguments) {
    const Loops *loops;
    Floats result, source;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&O&", as_loops, &loops, as_result, &result.matrix,
                          as_format, &result.format, as_matrix, &source.matrix, as_format,
                          &source.format) ||
        !holds_its_format(result) || !holds_its_format(source) ||
        !require(have_one_shape(result.matrix, source.matrix), "wrong shape")) {
        return NULL;
    }
    bool is_finite;
    Py_BEGIN_ALLOW_THREADS
    is_finite = loops->cast(result, source);
    Py_END_ALLOW_THREADS
    return PyBool_FromLong(is_finite);
}

static PyObject *add_scaled(PyObject *module, PyObject *arguments) {
    const Loops *loops;
    Floats result, base;
    Matrix change;
    float scale;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&O&O&f", as_loops, &loops, as_result, &result.matrix,
                          as_format, &result.format, as_matrix, &base.matrix, as_format,
                          &base.format, as_matrix, &change, &scale) ||
        !holds_its_format(result) || !holds_its_format(base) ||
        !holds_its_format((Floats){change, FLOAT32}) ||
        !require(have_one_shape(result.matrix, base.matrix), "wrong shape") ||
        !require(have_one_shape(result.matrix, change), "wrong shape")) {
        return NULL;
    }
    bool is_finite;
    Py_BEGIN_ALLOW_THREADS
    is_finite = loops->add_scaled(result, base, change, scale);
    Py_END_ALLOW_THREADS
    return PyBool_FromLong(is_finite);
}

static PyObject *dequantise(PyObject *module, PyObject *arguments) {
    const Loops *loops;
    Floats result;
    Quantised weights;
    Matrix table;
    PyObject *zeros, *scales;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&O&OOff", as_loops, &loops, as_result, &result.matrix,
                          as_format, &result.format, as_matrix, &weights.codes, as_matrix, &table,
                          &zeros, &scales, &weights.shift, &weights.divisor) ||
        !holds_its_format(result) || !is_aligned_row(table, 256, 4) ||
        !require(weights.codes.itemsize == 1, "wrong type") ||
        !require(have_one_shape(result.matrix, weights.codes), "wrong shape") ||
        !read_spread(scales, &weights.scales, weights.codes) ||
        (zeros != Py_None && !read_spread(zeros, &weights.zeros, weights.codes))) {
        return NULL;
    }
    weights.table = (const float *)table.data;
    weights.has_zeros = zeros != Py_None;
    bool is_finite;
    Py_BEGIN_ALLOW_THREADS
    is_finite = loops->dequantise(result, &weights);
    Py_END_ALLOW_THREADS
    return PyBool_FromLong(is_finite);
}

static PyObject *fold_crc32(PyObject *module, PyObject *arguments) {
    const Loops *loops;
    Matrix data;
    unsigned int start;
    if (!PyArg_ParseTuple(arguments, "O&O&I", as_loops, &loops, as_matrix, &data, &start) ||
        !require(data.itemsize == 1 && data.rows == 1, "wrong type") ||
        !require(data.columns > 0 && data.columns % FOLDED_BYTES == 0, "wrong length")) {
        return NULL;
    }
    if (loops->fold_crc32 == NULL) {
        Py_RETURN_NONE;
    }
    char folded[FOLDED_BYTES];
    Py_BEGIN_ALLOW_THREADS
    loops->fold_crc32(folded, data.data, data.columns, start);
    Py_END_ALLOW_THREADS
    return PyBytes_FromStringAndSize(folded, FOLDED_BYTES);
}

/* Those that this processor can run, the fastest first. */
static PyObject *instruction_sets(PyObject *module, PyObject *no_arguments) {
#ifdef HAS_AVX2_LOOPS
    if (processor_has_avx2()) {
        return Py_BuildValue("(ss)", "AVX2", "portable");
    }
#endif
    return Py_BuildValue("(s)", "portable");
}

static PyMethodDef FUNCTIONS[] = {
    {"instruction_sets", instruction_sets, METH_NOARGS, NULL},
    {"transpose", transpose, METH_VARARGS, NULL},
    {"unpack_along_rows", unpack_along_rows, METH_VARARGS, NULL},
    {"pick_nibble", pick_nibble, METH_VARARGS, NULL},
    {"cast", cast, METH_VARARGS, NULL},
    {"add_scaled", add_scaled, METH_VARARGS, NULL},
    {"dequantise", dequantise, METH_VARARGS, NULL},
    {"fold_crc32", fold_crc32, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef MODULE = {PyModuleDef_HEAD_INIT, .m_name = "_kernel", .m_methods = FUNCTIONS};

PyMODINIT_FUNC PyInit__kernel(void) {
    return PyModuleDef_Init(&MODULE);
}
